"""What an ODT paragraph takes from its styles: automatic numbers, page breaks, raised text."""

import re
from collections.abc import Iterable

from actum.read.blocks import whole_number
from actum.read.numerals import BULLET, numeral
from actum.read.xml_tree import Element

_PLACEHOLDER = re.compile(r"%(\d\d?)%")


class Styles:
    def __init__(self, roots: Iterable[Element]) -> None:
        found = [element for root in roots for element in root.iter("style", "list-style", "outline-style")]
        self._styles = {element.get("name"): element for element in found if element.tag == "style"}
        self._lists = {element.get("name"): element for element in found if element.tag != "style"}
        self.outline = next((element for element in found if element.tag == "outline-style"), None)

    def list_style(self, name: str | None) -> Element | None:
        return self._lists.get(name)

    def inherited(self, element: Element, name: str) -> str | None:
        """An attribute of the element's style or of its properties, from the nearest style that has it."""
        style_name, seen = element.get("style-name"), set()
        while style_name in self._styles and style_name not in seen:
            seen.add(style_name)
            style = self._styles[style_name]
            for holder in (style, *style):
                if (value := holder.get(name)) is not None:
                    return value
            style_name = style.get("parent-style-name")
        return None


class Numbering:
    """The running numbers of one list, or of the headings."""

    def __init__(self) -> None:
        self._counts: dict[int, int] = {}

    def next_label(self, style: Element | None, depth: int, start: str | None = None) -> str:
        levels = {} if style is None else {whole_number(level.get("level"), 1): level for level in style}
        level = levels.get(depth)
        if level is None or level.tag not in ("list-level-style-number", "outline-level-style"):
            return BULLET
        following = self._counts[depth] + 1 if depth in self._counts else whole_number(level.get("start-value"), 1)
        self._counts = {outer: count for outer, count in self._counts.items() if outer < depth}
        self._counts[depth] = whole_number(start, following)

        def written(shown: int) -> str:
            if shown not in levels:
                return ""
            count = self._counts.setdefault(shown, whole_number(levels[shown].get("start-value"), 1))
            # Formats beyond the basic ones are named by example: "01, 02, 03, ...".
            return numeral(count, levels[shown].get("num-format", "").partition(",")[0])

        if pattern := level.get("num-list-format"):
            return _PLACEHOLDER.sub(lambda placeholder: written(int(placeholder[1])), pattern).strip()
        first_shown = max(1, depth - whole_number(level.get("display-levels"), 1) + 1)
        numbers = map(written, range(first_shown, depth + 1))
        return f"{level.get('num-prefix', '')}{'.'.join(filter(None, numbers))}{level.get('num-suffix', '')}".strip()
