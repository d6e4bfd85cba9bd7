"""One tree for HTML and for the XML vocabularies that resemble it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field


@dataclass(slots=True)
class Node:
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: "list[Node | str]" = field(default_factory=list)

    def elements(self) -> "list[Node]":
        return [child for child in self.children if isinstance(child, Node)]

    def has_class(self, name: str) -> bool:
        return name in self.attributes.get("class", "").split()

    def outermost(self, wanted: "Callable[[Node], bool]") -> "Iterator[Node]":
        """The wanted nodes below this one, without those inside another wanted one."""
        pending = self.elements()[::-1]
        while pending:
            node = pending.pop()
            if wanted(node):
                yield node
            else:
                pending += node.elements()[::-1]

    def of_class(self, *names: str) -> "list[Node]":
        return list(self.outermost(lambda node: any(map(node.has_class, names))))
