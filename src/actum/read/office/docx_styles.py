"""What a Word paragraph takes from its style: its heading level and its automatic number."""

import re
from collections import defaultdict

from actum.read.blocks import whole_number
from actum.read.numerals import BULLET, numeral
from actum.read.xml_tree import Element

_NUMERALS = {
    "none": "",
    "decimalZero": "01",
    "lowerLetter": "a",
    "upperLetter": "A",
    "lowerRoman": "i",
    "upperRoman": "I",
}
_HEADING_STYLE = re.compile(r"heading ([1-9])", re.IGNORECASE)
_PLACEHOLDER = re.compile(r"%([1-9])")
_BODY_TEXT_LEVEL = 9


def setting(element: Element | None, path: str) -> str | None:
    found = None if element is None else element.find(path)
    return None if found is None else found.get("val", "true")


def _by(root: Element | None, tag: str, key: str) -> dict[str | None, Element]:
    return {} if root is None else {element.get(key): element for element in root.iterfind(tag)}


class Styles:
    """Counts list items, so paragraphs must be given in order."""

    def __init__(self, styles: Element | None, numbering: Element | None) -> None:
        self._styles = _by(styles, "style", "styleId")
        self._lists = _by(numbering, "num", "numId")
        self._definitions = _by(numbering, "abstractNum", "abstractNumId")
        self._counts: defaultdict[Element, dict[int, int]] = defaultdict(dict)
        self._begun: set[Element] = set()

    def inherited(self, paragraph: Element, path: str) -> str | None:
        """The paragraph's own setting, or that of its nearest style."""
        value, style_id = setting(paragraph, path), setting(paragraph, "pPr/pStyle")
        seen = set()
        while value is None and style_id in self._styles and style_id not in seen:
            seen.add(style_id)
            value, style_id = setting(self._styles[style_id], path), setting(self._styles[style_id], "basedOn")
        return value

    def heading_level(self, paragraph: Element) -> int:
        if named := _HEADING_STYLE.fullmatch(self.inherited(paragraph, "name") or ""):
            return int(named[1])
        level = whole_number(self.inherited(paragraph, "pPr/outlineLvl"), _BODY_TEXT_LEVEL)
        return level + 1 if 0 <= level < _BODY_TEXT_LEVEL else 0

    def next_label(self, paragraph: Element) -> str | None:
        """The number or bullet that Word prints before the paragraph, if it is in a list."""
        instance = self._lists.get(self.inherited(paragraph, "pPr/numPr/numId"))
        if instance is None or (definition := self._definition(instance)) is None:
            return None
        levels = _by(definition, "lvl", "ilvl") | _by(instance, "lvlOverride/lvl", "ilvl")
        depth = whole_number(self.inherited(paragraph, "pPr/numPr/ilvl"), 0)
        if setting(levels.get(str(depth)), "numFmt") == "bullet":
            return BULLET
        # Lists that share a definition share its count, unless one says where it starts.
        counts = self._counts[definition]
        if instance not in self._begun:
            self._begun.add(instance)
            for level, override in _by(instance, "lvlOverride", "ilvl").items():
                if (start := setting(override, "startOverride")) is not None:
                    counts[whole_number(level, 0)] = whole_number(start, 1) - 1

        def first(level: int) -> int:
            return whole_number(setting(levels.get(str(level)), "start"), 0)

        def written(placeholder: re.Match[str]) -> str:
            level = int(placeholder[1]) - 1
            style = _NUMERALS.get(setting(levels.get(str(level)), "numFmt") or "", "1")
            return numeral(counts.setdefault(level, first(level)), style)

        counts[depth] = counts.get(depth, first(depth) - 1) + 1
        for deeper in [level for level in counts if level > depth]:
            del counts[deeper]
        return _PLACEHOLDER.sub(written, setting(levels.get(str(depth)), "lvlText") or "").strip()

    def _definition(self, instance: Element) -> Element | None:
        definition = self._definitions.get(setting(instance, "abstractNumId"))
        if style_id := setting(definition, "numStyleLink"):
            linked = self._lists.get(setting(self._styles.get(style_id), "pPr/numPr/numId"))
            return self._definitions.get(setting(linked, "abstractNumId"))
        return definition
