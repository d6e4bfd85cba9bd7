"""Splits administrative and legal text into sentences.

A sentence ends at its stop, or where the layout says so: after a heading, or before a new paragraph. A list that
completes its stem stays in one sentence, as lawyers count it.
"""

import re
from collections.abc import Iterator
from functools import cache

from actum.analyse.values.matching import loose
from actum.lang.sentences import PAGE_NUMBER, SentenceWords, sentence_words

_STOP = re.compile(r"([.!?…](?<![.!?…].)[.!?…]*+)(?:[\"'»”“’)\]]|[ \u00a0\u202f]»)*+(?=\s|[A-ZÀ-Ý][a-zà-ÿ'’])")
_NEXT = re.compile(r"\s*+(?P<opening>(?:[\"'«„“‘(\[]\s?)*+)(?P<word>\w{0,30}+)")
_LAST_WORD = re.compile(r"[\w.]*\Z")
_LINE = re.compile(r"\S(?:[^\n\f]*\S)?")
_NUMBERING = re.compile(r"\d{1,3}[a-z]?(?:\.\d{1,3})*|[IVX]{1,5}|[A-Za-z]")
_LIST_ITEM = re.compile(r"(?:\d{1,3}[a-z]?[.)]|[a-z]{1,2}[.)]|[-–•·▪\uf000-\uf8ff])(?:\s|\Z)")
_PARAGRAPH = re.compile(r"\(\d{1,3}[a-z]?\)\s+[A-ZÀ-Ý(§]")
_PAGE_NUMBER = re.compile(PAGE_NUMBER)
_ROW = re.compile(r"\S[^\t]*(?<![.)•–-])\t")  # a tab after a list's number parts no cells
_ADDRESS = re.compile(r"(?i)\w\.(?:fr|de|it|eu|ch|com|org|net)\Z")
_SEMICOLON = re.compile(r";(?=\s)")
_LONGEST_HEADING = 160
_SHORT_LINE = 45


@cache
def _patterns(lang: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    words = sentence_words(lang)
    heading = loose(
        rf"(?:{words.heading})(?!\w)\.?(?: ?\Z| ?[-–:(]| (?!{words.not_a_title}|[A-Z]\w*[A-Z]\b[^\w\s])[A-ZÀ-Ý])"
    )
    return heading, loose(rf"(?:{words.recital})(?!\w)")


def split_sentences(text: str, lang: str, *, clauses: bool = False) -> list[tuple[int, int]]:
    """The start and end of each sentence. Together they hold every character but the white space between them.

    With `clauses`, a semicolon ends a sentence too.
    """
    words = sentence_words(lang)
    cuts = {len(text), *_cuts_by_layout(text, lang)}
    cuts.update(stop.end() for stop in _STOP.finditer(text) if _ends_sentence(text, stop, words))
    if clauses:
        cuts.update(mark.end() for mark in _SEMICOLON.finditer(text))
    sentences = []
    start = 0
    for end in sorted(cuts):
        piece = text[start:end]
        if stripped := piece.strip():
            first = end - len(piece.lstrip())
            sentences.append((first, first + len(stripped)))
        start = end
    return sentences


def _ends_sentence(text: str, stop: re.Match[str], words: SentenceWords) -> bool:
    after = _NEXT.match(text, stop.end())
    before = _LAST_WORD.search(text, max(0, stop.start() - 24), stop.start())
    if after is None or before is None:
        return False
    word, following = before[0].lstrip("."), after["word"]
    new_line = "\n" in after[0]
    if following[:1].islower() and not (new_line and _LIST_ITEM.match(text, after.start("word"))):
        return False
    if stop[1] != ".":
        return stop[1][-1] in "!?" or following[:1].isupper()
    if after.start("word") == stop.end():  # no space: only "…fin.Le début"
        return (
            len(word) > 3
            and word.isalpha()
            and word.islower()
            and word not in words.leading
            and following.lower() in words.starters
        )
    is_plain_word = word in words.also_words and len(following) > 1 and following.lower() in words.starters
    if word.lower() in words.leading and not (is_plain_word and following.istitle()):
        return False
    if _NUMBERING.fullmatch(word) and _starts_line(text, before.start(), words):
        return False
    is_ordinal = words.dotted_ordinals and _NUMBERING.fullmatch(word) and word[-1:].isalnum() and not word[1:].islower()
    is_abbreviation = (
        (len(word) == 1 and word.isalpha() and text[before.start() - 1 : before.start()] not in ("°", "/"))
        or word.lower() in words.closing
        or ("." in word and len(word.rpartition(".")[2]) < 4 and word[-1].isalpha() and not _ADDRESS.search(word))
    )
    if is_ordinal or is_abbreviation:
        is_initial = len(following) == 1 and text.startswith(".", after.end())
        opens = following[:1].isupper() and following.lower() in words.starters and not is_initial
        return opens or bool(new_line and _PARAGRAPH.match(text, after.start("opening")))
    return new_line or not following[:1].isdigit() or len(word) > 4


def _starts_line(text: str, position: int, words: SentenceWords) -> bool:
    """Whether a number stands where a list or a heading would put it, and does not just close a wrapped sentence."""
    lead = text[max(0, position - 80) : position]
    line = lead.rpartition("\n")[2].strip("#*").rstrip('"“«(')
    if line.strip():
        return line.strip().lower() in words.before_number or line.rstrip()[-1] in ":;"
    return lead.rstrip().rpartition(" ")[2].lower() not in words.before_number


def _cuts_by_layout(text: str, lang: str) -> Iterator[int]:
    words = sentence_words(lang)
    heading, recital = _patterns(lang)
    previous, previous_end, in_heading, at_start = "", 0, False, True
    for match in _LINE.finditer(text):
        line = match[0]
        if len(line) < _SHORT_LINE and _PAGE_NUMBER.fullmatch(line):
            yield from match.span()
            continue
        last_word = previous[-30:].rpartition(" ")[2]
        unfinished = previous.endswith((",", "-", "'", "’")) or last_word.lower() in words.connectors
        apart = text.count("\n", previous_end, match.start()) > 1
        capital = line[0].isupper()
        is_heading = heading.match(line) is not None and len(line) < _LONGEST_HEADING and not unfinished
        is_heading = (
            is_heading and (apart or in_heading or at_start or previous[-1] in ".:;)") and not _reads_as_prose(line)
        )
        if _ROW.match(line) or _ROW.match(previous):
            cut = True
        elif in_heading:
            # A long heading may run on to a second line, which is short and has no stop.
            runs_on = (
                unfinished
                or line[0].islower()
                or (len(previous) > 85 and len(line) < 70 and line[-1].isalpha() and line[0].isalpha())
            )
            cut = is_heading or _PARAGRAPH.match(line) is not None or not runs_on
            is_heading = is_heading or not cut
        elif (
            is_heading
            or (not unfinished and (_PARAGRAPH.match(line) or recital.match(line)))
            or (previous.endswith(",") and recital.match(line))
        ):
            cut = True
        elif (
            unfinished
            or _LIST_ITEM.fullmatch(previous)
            or (last_word[:-1].lower() in words.leading and last_word[-1:] == ".")
        ):
            cut = False
        elif apart:
            cut = not line[0].islower() and not (previous.endswith((":", ";")) and _LIST_ITEM.match(line))
        else:
            is_title = at_start and len(previous) < _SHORT_LINE and not previous.endswith(":")
            cut = capital and is_title and (not words.capital_nouns or line.split()[0].lower() in words.starters)
        if cut:
            yield previous_end
        at_start = cut or not previous or previous[-1] in ".!?"
        previous, previous_end, in_heading = line, match.end(), is_heading


def _reads_as_prose(line: str) -> bool:
    return line.endswith((".", ",")) and len(line) > _SHORT_LINE
