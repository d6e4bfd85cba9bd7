"""What a language must say about amounts, dates, durations and identifiers, and what all of them share.

Patterns here and in each `values` and `citations` module match folded text: lower case, no accents, plain
apostrophes and hyphens. A space in a pattern stands for any run of white space, and " ?" for an optional one.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from actum.lang.topics import load_topic

NEVER = "(?!)"

# A bare $ is left out: in converted documents it mostly opens a formula.
CURRENCIES = {
    "EUR": r"€(?:uros?)?|euro\(s\)|euros?|eur",
    "CHF": "chf",
    "USD": r"us ?\$|\$ ?us|usd|dollars?",
    "GBP": "£|gbp",
}


@dataclass(frozen=True, kw_only=True)
class NumberWords:
    #: Words that join the parts of a number: vingt *et* un.
    joiners: str
    #: Inflected forms of "one", which text2num does not read.
    one: str
    #: Halves, by their value.
    fractions: Mapping[str, str]
    and_a_half: str = NEVER
    #: The decimal mark in words.
    point: str
    #: Multipliers, by their power of ten.
    scales: Mapping[int, str]
    #: Before digits, shows that they name something and are no group of thousands: *lot* 2 450 €.
    labels: str
    #: Before digits, shows that a quantity starts there, even if a line break follows.
    introducers: str


@dataclass(frozen=True, kw_only=True)
class AmountWords:
    currencies: Mapping[str, str]
    currency_first: bool
    #: Between a multiplier and the currency: millions *d'*euros.
    of: str = NEVER
    #: Glued before a currency that precedes its number: *T*EUR 394.
    thousands_letter: str = "k"
    cents: str
    #: Before four digits, shows that they are a year and no sum.
    year_words: str
    net: str
    gross: str
    #: The name of VAT itself.
    tax: str
    #: Opens a rate, which a mark may follow: 10 € *par* an HT.
    per: str
    #: Between a mark and the amount after it: HT *du marché* : 10 €.
    mark_to_amount: str
    #: Tax marks that make a figure an amount even with no currency.
    tax_marks: str = NEVER


@dataclass(frozen=True, kw_only=True)
class DateWords:
    #: The twelve months in order; an abbreviation counts only next to a day or a year in digits.
    months: tuple[str, ...]
    abbreviations: tuple[str, ...]
    ordinal_mark: str
    first: str
    #: Between day and month: 3 *del mese di* marzo.
    of_month: str = NEVER
    #: Between month and year: marzo *dell'anno* 2020.
    of_year: str
    #: "du 3 au 5 mars": the words before and between the two days.
    first_day_lead: str
    day_joiner: str
    #: The opening of minutes, which gives the year first: *l'an* deux mille vingt, *le* trois mars.
    year_lead: str = NEVER
    year_to_day: str = NEVER
    #: Before "1.3.24" or "31.12.", shows that it is a date.
    lead: str
    #: Before a date, shows that it is something else: a street's name or a section's number.
    streets: str
    sections: str


@dataclass(frozen=True, kw_only=True)
class DurationWords:
    #: By ISO 8601 designator, with T before those of time.
    units: Mapping[str, str]
    #: Units that are written in one word with their number: drei*monatig*.
    endings: Mapping[str, str] = field(default_factory=dict)
    #: Units that may precede their number: *giorni* 30.
    leading_units: str = NEVER
    working: str
    calendar: str
    #: Before a unit that names a form's field: durée *en* mois : 48.
    field_lead: str
    #: A form of "one" that is only an article, unless `length_lead` precedes it: *innerhalb* *eines* Monats.
    article: str = NEVER
    length_lead: str = NEVER
    #: Before or after a number of hours, show that it is the time of day.
    clock_lead: str = NEVER
    clock_tail: str = NEVER


@dataclass(frozen=True, kw_only=True)
class IdentifierKind:
    label: str
    shape: str
    #: Must precede the number, unless the number also has the `unmistakable` shape.
    keyword: str = NEVER
    unmistakable: str = NEVER
    #: Put before the value.
    prefix: str = ""


_VAT = (
    r"fr\s?[0-9a-z]{2}(?:[\s.]?\d{3}){3}|it\s?\d{11}|de(?:\s?\d{3}){3}|atu\s?\d{8}|be\s?[01]\d{3}(?:[\s.]?\d{3}){2}"
    r"|lu\s?\d{8}|nl\s?\d{9}b\d\d|es[0-9a-z]\d{7}[0-9a-z]"
)
EU_VAT = IdentifierKind(label="VAT", shape=_VAT, unmistakable=_VAT)
CPV = IdentifierKind(
    label="CPV",
    shape=r"(?:0[39]|1[4-689]|2[24]|3[0-57-9]|4[1-58]|5[015]|6[03-6]|7[0-35-79]|8[05]|9[028])\d{6}(?:\s?-\s?\d)?",
    keyword="cpv",
    unmistakable=r"\d{8}-\d",
)


@dataclass(frozen=True, kw_only=True)
class ValueWords:
    numbers: NumberWords
    amounts: AmountWords
    dates: DateWords
    durations: DurationWords
    identifiers: tuple[IdentifierKind, ...]
    #: Words before which a hyphen at the end of a line is a true one. They match the text as written.
    after_true_hyphen: str = NEVER


def value_words(lang: str) -> ValueWords:
    words: ValueWords = load_topic(lang, "values").WORDS
    return words
