"""What a language must say about how its administrations head their acts.

Patterns match folded text (lower case, no accents), and a space in one is any run of white space.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from actum.lang.topics import load_topic

Kind = Literal[
    "minutes",
    "deliberation",
    "decision",
    "order",
    "collection",
    "procurement_notice",
    "consultation_rules",
    "ccap",
    "cctp",
    "law",
]
Level = Literal["town", "union", "county", "region", "state", "agency"]

MEETINGS: frozenset[Kind | None] = frozenset({"minutes", "deliberation"})
TENDERS: frozenset[Kind | None] = frozenset({"procurement_notice", "consultation_rules", "ccap", "cctp"})
SIGNED: frozenset[Kind | None] = TENDERS | {"decision", "order", "law", None}

#: The start of a line, with any bullet or stray mark.
LINE = r"(?<![^\n\t])[^a-z0-9§\n]{0,120}+"
LINE_END = r"(?=[^a-z0-9\n]{0,120}+(?:\n|\Z))"


@dataclass(frozen=True)
class Body:
    """The words that open the name of a public body."""

    pattern: str
    level: Level
    #: What to write for them. With None they stay as they are, and with "" the name stands alone.
    written: str | None = None
    #: Whether they name an organ or its holder, as in "the mayor of".
    organ: bool = False
    #: Whether the proper name comes first: "Rennes Métropole".
    name_first: bool = False
    #: For words that only lead to a place, as in "done at": the link to write, and its form before a vowel.
    links: tuple[str, str] | None = None


@dataclass(frozen=True)
class DateClue:
    """Words around a date that make it the document's own. The weights of a date's clues add up."""

    before: str
    weight: int
    after: str = ""
    #: The kinds of document that it holds for, if not all.
    kinds: frozenset[Kind | None] | None = None
    #: Whether it still counts once the body has begun.
    in_body: bool = False
    #: Whether the last date that fits is meant, and not the first.
    last: bool = False


@dataclass(frozen=True, kw_only=True)
class KindWords:
    #: What a document calls itself. Of two that match at the same place, the first wins.
    names: Mapping[Kind, str]
    #: What suggests a kind where the heading names none.
    hints: Mapping[Kind, str]
    #: Says that a council met.
    sitting: str
    #: The verb, alone on its line, that opens the operative part.
    verbs: Mapping[Kind, str]
    #: Opens a recital.
    recital: str
    #: Ends the heading, as a recital does: the list of those present, the first article.
    body: str


@dataclass(frozen=True, kw_only=True)
class IssuerWords:
    bodies: tuple[Body, ...]
    #: The councils and offices that exist at one level only.
    organs: Mapping[Level, str]
    #: Words that present the next body as the author: "the council of the".
    author: str
    #: Labels of a form's field that holds the buyer's name and nothing else.
    name_labels: str
    #: Labels that the buyer is named soon after.
    buyer_labels: str
    #: End the name of a company.
    legal_forms: str
    #: Small words inside a name.
    links: frozenset[str]
    #: Small words that open the name of a town, and then take a capital.
    articles: frozenset[str]
    #: Words that open many names, and so tell none apart.
    prefixes: frozenset[str]
    #: Words that are never part of a name.
    stops: frozenset[str]
    #: Links and other words that are never part of a town's name.
    town_stops: frozenset[str]
    #: Where every noun has a capital: the only links that can carry a town's name on inside a sentence.
    town_links: frozenset[str] | None = None


@dataclass(frozen=True, kw_only=True)
class ActWords:
    #: "No."
    number_sign: str
    #: Labels of an act's number.
    number_labels: str
    #: Labels of the number in the general register, which counts before a department's own.
    register: str = "(?!)"
    #: Words after which a heading speaks of its subject or of another act.
    subject_openers: str
    #: In a law's title, shows that a date is that of another law.
    amending: str
    #: Joins an act to its date.
    dated: str
    weekday: str
    date_clues: tuple[DateClue, ...]
    #: Marks the date that follows on its line as another: of a convocation, a stamp, earlier minutes.
    other_date: str
    #: The place and day of signing, up to the date.
    dateline: str
    #: Labels of the title.
    title_labels: str
    #: Opens a line that is no longer part of a title.
    title_end: str
    #: Opens the line below an unlabelled title.
    below_title: str = "(?!)"


@dataclass(frozen=True, kw_only=True)
class ItemWords:
    #: Words before an item's number.
    leads: str
    #: Shows that something was put to the vote.
    vote: str
    #: Opens the text under an item's heading.
    report: str
    #: Opens a line that heads no item: a clause of a decision, a person, a lot.
    no_title: str
    #: Heads the last item, often without a number.
    other_business: str
    #: Heads an act inside a collection.
    act: str
    #: In the caption of a deliberation, shows that there may be several.
    register: str = "(?!)"


@dataclass(frozen=True, kw_only=True)
class MetadataWords:
    kinds: KindWords
    issuers: IssuerWords
    acts: ActWords
    items: ItemWords


def metadata_words(lang: str) -> MetadataWords:
    words: MetadataWords = load_topic(lang, "metadata").WORDS
    return words
