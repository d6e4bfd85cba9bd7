"""XML as text: one `name: value` line for each value, under the path of the element that holds it."""

from collections.abc import Iterable

from actum.document import Document
from actum.errors import InputError
from actum.read.builder import TextBuilder
from actum.read.words import clean
from actum.read.xml_tree import Element, text_of

_WRAPPERS = {"UBLExtensions", "UBLExtension", "ExtensionContent", "EformsExtension"}
_CURRENCY = ("currencyID", "CURRENCY", "DEVISE")
_VALUE = ("VALUE", "CODE")
_NOT_SHOWN = {*_CURRENCY, "schemaLocation", "noNamespaceSchemaLocation", "schemeName", "languageID", "listName"}


def currency_of(element: Element) -> str | None:
    """A range states its currency once, above its two ends."""
    holders = [element] if (parent := element.getparent()) is None else [element, parent]
    return next((code for holder in holders for name in _CURRENCY if (code := holder.get(name))), None)


class Outline:
    """`places` has the range of each element's value, its currency included."""

    def __init__(self, roots: Iterable[Element]) -> None:
        self.places: dict[Element, tuple[int, int]] = {}
        self._builder = TextBuilder()
        self._heading: Element | None = None
        for root in roots:
            for line_break in root.iter("BR", "br"):
                line_break.text = line_break.text or "\n"
            self._write(root, root, [])

    def document(self, id: str) -> Document:
        document = self._builder.document(id)
        if not document.text:
            raise InputError(id, "the XML holds no text", "Export it again")
        return document

    def _write(self, element: Element, holder: Element, path: list[str], prefix: str = "") -> None:
        """A chain of only children goes on one line. An element with several opens a paragraph."""
        name = prefix + _name(element)
        if _is_value(element):
            if holder is not self._heading:
                self._heading = holder
                self._builder.end_paragraph()
                self._builder.line(" > ".join(path[1:] or path))
            self._write_value(element, name)
        elif len(element) == 1:
            self._write(element[0], holder, path, prefix if element.tag in _WRAPPERS else f"{name} > ")
        else:
            inner_path = path if element.tag in _WRAPPERS and not prefix else [*path, name]
            for child in element:
                self._write(child, element, inner_path)

    def _write_value(self, element: Element, name: str) -> None:
        self._builder.end_line()
        value = value_of(element)
        self._builder.write(f"{name}: " if value else name)
        if value:
            currency = currency_of(element) if value[-1].isdigit() else None
            self.places[element] = self._builder.write(f"{value} {currency}" if currency else value)


def value_of(element: Element) -> str:
    if len(element) and all(child.tag == "P" for child in element) and not (element.text or "").strip():
        lines = [text for child in element for text in (text_of(child), child.tail or "")]
    else:
        lines = "".join(map(str, element.itertext())).splitlines()
    text = "\n".join(filter(None, (" ".join(clean(line).split()) for line in lines)))
    return text or next((value for name in _VALUE if (value := element.get(name))), "")


def _is_value(element: Element) -> bool:
    return (
        all(child.tag == "P" for child in element)
        or bool((element.text or "").strip())
        or any((child.tail or "").strip() for child in element)
    )


def _name(element: Element) -> str:
    is_empty = not len(element) and not element.text
    shown = [
        f"{name!s}={value!s}"
        for name, value in element.items()
        if name not in _NOT_SHOWN and not (is_empty and name in _VALUE)
    ]
    return f"{element.tag} ({', '.join(shown)})" if shown else element.tag
