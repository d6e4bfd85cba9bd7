"""Many documents as one graph: the same body is one node, with its official codes, and the same award counts once."""

from actum.territory.bodies import Body
from actum.territory.gathering import Source, digest
from actum.territory.graph import Link, Row, Territory, Total, build_territory, connect
from actum.territory.registers.files import Register, open_register

__all__ = [
    "Body",
    "Link",
    "Register",
    "Row",
    "Source",
    "Territory",
    "Total",
    "build_territory",
    "connect",
    "digest",
    "open_register",
]
