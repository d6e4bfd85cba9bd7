"""Words as they were meant, not as they were typeset."""

import re
import unicodedata
from collections import Counter

from actum.lang.pages import all_words
from actum.read.numerals import BULLET

SOFT_HYPHEN = "\xad"

# Symbol and Wingdings have their characters at U+F000 plus their code. Those not named here are bullets.
_SYMBOLS = {
    **{0xF000 + ord(same): same for same in " %()+,./0123456789:;=[]_"},
    **dict.fromkeys((0xF06F, 0xF0A8), "☐"),
    **dict.fromkeys((0xF078, 0xF0FD, 0xF0FE), "☒"),
    0xF02D: "-",
    0xF0B0: "°",
}
_PLAIN = {
    **dict.fromkeys(range(0xF000, 0xF100), BULLET),
    **_SYMBOLS,
    **{code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)},
    0xF001: "fi",
    0xF002: "fl",
    **dict.fromkeys((0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000), " "),
    **dict.fromkeys((0x2010, 0x2011), "-"),
    **dict.fromkeys((0x0B, 0x85, 0x2028, 0x2029), "\n"),
    **dict.fromkeys((*range(0x09), *range(0x0E, 0x20), 0x7F, 0xAD, *range(0x200B, 0x2010), 0x2060, 0xFEFF), ""),
}
_UNUSUAL = re.compile("[" + "".join(map(chr, _PLAIN)) + "]")
_PRIVATE_BULLET = re.compile(r"(?<!\S)[\ue000-\uf8ff](?!\S)")
# TeX and its kin print an accent as a character of its own, before its letter.
_LOOSE_ACCENT = re.compile(r"(?<=[^\W\d])(¨(?=[aeıiouAOU])|ˆ(?=[aeıiou]))(.)")
_COMBINING = {"¨": "\u0308", "ˆ": "\u0302"}
_DOTLESS = re.compile("ı(?=[\u0300-\u0308])")

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_LAST_PART = re.compile(r"[^\W\d_]*\Z")
_FIRST_PART = re.compile(r"[^\W\d_]*")
_BROKEN_LINE = re.compile(r"(?<=\S)[-\xad] ?\n {0,3}(?=\w)")
_COLUMN_GAP = re.compile(r"\S(?: {3}| *\t)")
_ADDRESS = re.compile(r"://|www\.|@")
_CONJUNCTIONS, _COMPOUNDS = all_words("conjunctions"), all_words("compounds")
_COMPOUND_STARTS, _COMPOUND_ENDS = all_words("compound_starts"), all_words("compound_ends")
_LONGEST_LINE = 300


def clean(text: str) -> str:
    """Plain characters, and whole words where a line's end broke them."""
    return plain(_rejoin(text) if "\n" in text else text)


def plain(text: str) -> str:
    """Composed accents, and no ligatures, special spaces, invisible characters or private-use bullets."""
    text = _UNUSUAL.sub(lambda found: _PLAIN[ord(found[0])], text)
    if text.isascii():
        return text
    text = _LOOSE_ACCENT.sub(lambda found: found[2] + _COMBINING[found[1]], _PRIVATE_BULLET.sub(BULLET, text))
    return unicodedata.normalize("NFC", _DOTLESS.sub("i", text))


def is_broken(word: str) -> bool:
    """Whether the last word of a line ends in a hyphen, rather than in a dash."""
    if word.endswith(SOFT_HYPHEN):
        return len(word) > 1
    return word[-1:] == "-" and (word[-2:-1].isalnum() or (word[-2:-1] == "." and word[-3:-2].isalpha()))


class Spelling:
    """The words of one document, which tell a compound from a word that was broken to fit its line."""

    def __init__(self) -> None:
        self._seen: Counter[str] = Counter()
        self._breaks_words = False

    def learn(self, text: str) -> None:
        self._seen.update(_WORD.findall(text))

    def joint(self, before: str, after: str) -> str:
        """What takes the place of the hyphen that ends `before` and of the line break: nothing, `-` or `- `."""
        if before.endswith(SOFT_HYPHEN):
            return ""
        last, first = _LAST_PART.search(before[-60:-1]), _FIRST_PART.match(after)
        head, tail = last[0] if last else "", first[0] if first else ""
        if self._knows(head + tail) and head and tail and not (head[-1].islower() and tail[0].isupper()):
            self._breaks_words = True
            return ""
        if after.lower().rstrip(".,").partition("/")[0] in _CONJUNCTIONS and (head or tail not in _COMPOUND_ENDS):
            return "- "
        if len(head) < 2 or len(tail) < 2 or not tail[0].islower() or head.isupper() or _ADDRESS.search(before + after):
            return "-"
        return "-" if self._is_compound(head, tail, before[:-1], after) else ""

    def _is_compound(self, head: str, tail: str, before: str, after: str) -> bool:
        compound = f"{head}-{tail}"
        if self._knows(compound) or compound.lower() in _COMPOUNDS:
            return True
        if before.lower().rpartition("'")[2].rpartition("’")[2].lstrip('(«"“') == "ci":
            return True
        if (head.lower() in _COMPOUND_STARTS and len(tail) > 3) or tail in _COMPOUND_ENDS:
            return True
        # Linking words of place names and numbers: Aix-en-Provence, Vic-sur-Aisne.
        if len(tail) <= 4 and after[len(tail) : len(tail) + 1] == "-" and after[len(tail) + 1 :][:1].isupper():
            return True
        # Each half is counted once where it stands, so a second time makes it a word of its own.
        return not self._breaks_words and min(len(head), len(tail)) > 3 and min(self._seen[head], self._seen[tail]) > 1

    def _knows(self, word: str) -> bool:
        return any(form in self._seen for form in (word, word.lower(), word.capitalize()))


def _rejoin(text: str) -> str:
    if not _BROKEN_LINE.search(text):
        return text
    spelling = Spelling()
    spelling.learn(text)

    def mend(found: re.Match[str]) -> str:
        line = text[max(found.start() - _LONGEST_LINE, 0) : found.start() + 1].rpartition("\n")[2]
        following = text[found.end() : found.end() + _LONGEST_LINE].partition("\n")[0]
        before = line.split()[-1]
        # In a table, the word goes on under its own cell and not at the start of the next line.
        if not is_broken(before) or _COLUMN_GAP.search(line) or _COLUMN_GAP.search(following):
            return found[0]
        return spelling.joint(before, following.split()[0])

    return _BROKEN_LINE.sub(mend, text)
