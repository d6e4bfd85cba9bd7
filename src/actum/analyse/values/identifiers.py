"""Register numbers. One that fails its checksum is not reported."""

import re
from collections.abc import Callable
from functools import cache
from importlib import import_module

from actum.analyse.values.matching import Before, Text, loose
from actum.document import Identifier
from actum.lang.values import IdentifierKind, value_words

_SEPARATORS = re.compile(r"[\s.-]")
_CPV_WEIGHTS = (3, 7, 1, 3, 7, 1, 3, 7)


def _is_cig(code: str) -> bool:
    """The three generations of Italy's tender code: numeric, "smart" (V to Z) and, since 2023, A to U."""
    if code[0] >= "V":
        serial, check, modulus = int(code[3:], 16), code[1:3], 251
    elif code[0] >= "A":
        serial, check, modulus = int(code[1:7], 16) + ord(code[0]) - ord("A") + 1, code[7:], 4091
    elif code[:7].isdigit():
        serial, check, modulus = int(code[:7]), code[7:], 4091
    else:
        return False
    return serial > 0 and serial * 211 % modulus == int(check, 16)


def _is_cpv(code: str) -> bool:
    """The ninth digit, where it is given, checks the other eight."""
    total = sum(int(digit) * weight for digit, weight in zip(code, _CPV_WEIGHTS, strict=False))
    return code[len(_CPV_WEIGHTS) :] in ("", str(total % 10))


def _stdnum(module: str) -> Callable[[str], bool]:
    # Imported on first use: stdnum is slow to load, and many texts hold no identifier.
    return lambda code: any(digit in code for digit in "123456789") and import_module(f"stdnum.{module}").is_valid(code)


_CHECKS: dict[str, Callable[[str], bool]] = {
    "SIREN": _stdnum("fr.siren"),
    "SIRET": _stdnum("fr.siret"),
    "VAT": _stdnum("eu.vat"),
    "FISCAL_CODE": _stdnum("it.codicefiscale"),
    "CIG": _is_cig,
    "CPV": _is_cpv,
}


class _Kind:
    def __init__(self, kind: IdentifierKind) -> None:
        self.label, self._prefix = kind.label, kind.prefix
        self.shape = loose(rf"(?:{kind.shape})(?![0-9a-z]|,[0-9]{{2}}(?![0-9]))")
        self._unmistakable = loose(kind.unmistakable)
        self._keyword = Before(rf"(?:{kind.keyword})(?![a-z])[^0-9]{{0,60}}", 80)

    def value(self, match: re.Match[str], previous: Identifier | None) -> str | None:
        folded, start = match.string, match.start()
        in_a_list = previous and previous.label == self.label == "CPV" and start - previous.end < 6
        if not (self._unmistakable.fullmatch(match[0]) or in_a_list or self._keyword(folded, start)):
            return None
        code = self._prefix + _SEPARATORS.sub("", match[0]).upper()
        if self.label in _CHECKS and not _CHECKS[self.label](code):
            return None
        return code[: len(_CPV_WEIGHTS)] if self.label == "CPV" else code  # one value with or without the check digit


@cache
def _kinds(lang: str) -> tuple[re.Pattern[str], list[_Kind]]:
    kinds = value_words(lang).identifiers
    shapes = "|".join(kind.shape for kind in kinds)
    return loose(f"(?<![0-9a-z])(?={shapes})"), [_Kind(kind) for kind in kinds]


def identifiers_in(text: Text) -> list[Identifier]:
    """The identifiers in `text`, in order."""
    anchor, kinds = _kinds(text.lang)
    folded = text.folded
    found: list[Identifier] = []
    for candidate in anchor.finditer(folded):
        start, previous = candidate.start(), found[-1] if found else None
        if previous and start < previous.end:
            continue
        for kind in kinds:
            if (match := kind.shape.match(folded, start)) and (value := kind.value(match, previous)):
                end = match.end()
                found.append(Identifier(label=kind.label, start=start, end=end, text=text.raw[start:end], value=value))
                break
    return found
