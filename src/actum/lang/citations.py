"""What a language must say about legal citations. Patterns follow the conventions of `actum.lang.values`."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from actum.lang.topics import load_topic
from actum.lang.values import NEVER

LATIN = (
    "(?:un|duo|ter|quater|quin(?:quies)?|sex(?:ies)?|septies|octies|novies)?(?:decies|vicies)"
    "|bis|ter|quater|quinquies|sexies|septies|octies|no[nv]ies"
)
#: 2-bis, 2 bis or 2bis
LATIN_SUFFIX = rf"(?: ?[-/]? ?(?:{LATIN})(?![a-z]))?"


@dataclass(frozen=True, kw_only=True)
class Unit:
    """One level of an act's structure."""

    #: Its name in an id and in `Reference.path`.
    key: str
    #: How a provision prints it.
    shown: str
    #: 0 for an article, more for what lies inside.
    depth: int
    words: str
    number: str
    #: A form that needs no word, such as "3°".
    wordless: str = NEVER


@dataclass(frozen=True, kw_only=True)
class EuropeanWords:
    #: By CELEX letter: R regulation, L directive, D decision.
    kinds: Mapping[str, str]
    names: Mapping[str, str]
    #: Acts and treaties that are cited by name: CELEX number -> (name, pattern).
    known: Mapping[str, tuple[str, str]]
    #: What may follow the number and still belongs to the citation.
    authors: str


@dataclass(frozen=True, kw_only=True)
class CitationWords:
    units: tuple[Unit, ...]
    #: The unit words that can open a citation, and those of them that announce several provisions.
    openers: str
    plural: str
    ordinals: Mapping[int, str] = field(default_factory=dict)
    conjunctions: str
    range_words: str
    following: str
    #: Between a provision and its act, or an inner unit and its article: *du*, *de la*.
    of: str
    #: Joins two provisions that need not be of the same act.
    read_with: str = NEVER
    #: Between an act and a provision that follows it: Code civil*, notamment son* article 9.
    act_to_provision: str
    #: After a number, shows that it counts something and continues no list.
    counted: str
    #: Before an article, shows that it is a budget line.
    budget_lines: str = NEVER
    #: An article that is glued to the opening word when its apostrophe is lost: *l*article.
    elided: str = NEVER
    #: Names the citing text itself.
    this_text: str
    #: Names the act cited last; its group `kind` says which kind of act.
    same_act: str = NEVER
    european: EuropeanWords


def citation_words(lang: str) -> CitationWords:
    words: CitationWords = load_topic(lang, "citations").WORDS
    return words
