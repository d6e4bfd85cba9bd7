"""What a language must say about the ends of sentences."""

from dataclasses import dataclass

from actum.lang.topics import load_topic
from actum.lang.values import NEVER

PAGE_NUMBER = r"(?i)[-–\s]*(?:seite|page|pagina|pag\.)\s*\d+(?:\s*(?:von|sur|di|/)\s*\d+)?[-–\s]*|[-–] ?\d+ ?[-–]"


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


@dataclass(frozen=True, kw_only=True)
class SentenceWords:
    """Words are in lower case, and abbreviations without their last dot."""

    #: Abbreviations that something always follows: Abs., art., Dott.
    leading: frozenset[str]
    #: Those of them that, written just so, are also whole words: German "Art", French "m".
    also_words: frozenset[str] = frozenset()
    #: Abbreviations that may close a sentence: etc., ff., S.r.l.
    closing: frozenset[str]
    #: Words that have a capital only at the start of a sentence. They settle a doubtful dot.
    starters: frozenset[str]
    #: Words that no heading or sentence ends with.
    connectors: frozenset[str]
    #: Words, with their dot, that a provision's number follows.
    before_number: frozenset[str]
    #: Opens a heading. It matches the text as written.
    heading: str
    #: After a heading's number, shows that it is a citation.
    not_a_title: str = NEVER
    #: Opens a recital or a decision, which stands as a sentence at the start of a line.
    recital: str
    #: Whether "3." can be an ordinal number.
    dotted_ordinals: bool = False
    #: Whether a capital at the start of a line says little, since every noun has one.
    capital_nouns: bool = False


def sentence_words(lang: str) -> SentenceWords:
    words: SentenceWords = load_topic(lang, "sentences").WORDS
    return words
