"""What a language must say about awarding, granting and paying.

Patterns match whole words of a text in lower case without accents. A space stands for any white space.
"""

from dataclasses import dataclass

from actum.lang.topics import load_topic
from actum.lang.values import NEVER


@dataclass(frozen=True, kw_only=True)
class StanceWords:
    """Whether a passage decides, proposes or recalls."""

    #: Alone on a line or before a colon, these open and close the operative part of an act.
    operative: str = NEVER
    after_operative: str = NEVER
    #: An operative part that is only a draft.
    draft: str = NEVER
    vote: str = NEVER
    #: Opens an article of a decision.
    article: str = NEVER
    #: Adopts a proposal as it stands.
    adopts: str = NEVER
    #: With a capital, it opens the decision even where the recitals end with a comma.
    assembly: str = NEVER
    decides: str
    proposes: str
    #: Opens a clause at the start of a line, or after `and_`.
    clause_verb: str
    and_: str
    #: `and_`, where it opens a new clause.
    and_then: str
    recital: str
    recalls: str
    rejects: str
    #: Heads the decisions that a mayor took under delegated powers.
    delegated: str = NEVER
    #: Announces a list or a table.
    following: str
    #: Points to a table elsewhere in the document.
    annexed: str


@dataclass(frozen=True, kw_only=True)
class DealWords:
    """What is done, and what kind of deal it is."""

    #: Chooses a contractor, whatever else the clause says.
    awards: str
    #: Gives money, as a rule for nothing in return.
    gives: str
    pays: str
    #: Counts only beside a contract, a grant or a sum.
    approves: str
    #: Sets money aside. That repeats a payment more often than it makes one.
    budgets: str
    contract: str
    #: What is bought, or what a grant is for.
    goods: str
    grant: str
    offer: str
    amendment: str
    settlement: str
    instalment: str
    incoming: str
    #: Opens a clause in which the issuer asks for money.
    asks: str = NEVER
    other_deal: str
    lowest: str
    lot: str
    #: Introduces the purpose.
    purpose: str


@dataclass(frozen=True, kw_only=True)
class PartyWords:
    """Words around a name."""

    firm: str
    club: str
    #: Like `firm`, but part of the name.
    trade: str
    #: Legal forms that follow a name, as they are written.
    closing_form: str
    #: Bodies that are known by a common noun, such as a village's festival committee.
    common_names: str = NEVER
    #: A title that shows that a person works for a fee, and one that does not.
    professional: str
    courtesy: str
    office: str
    articles: str
    #: Follows a name, even with a capital and no comma.
    after_name: str
    #: Joins the words of a name.
    links: str
    #: Before a recipient. The weak ones stand before many other names too.
    to: str
    weakly_to: str
    #: Labels the recipient in a form.
    field: str
    #: After a name that is the subject of an award.
    receives: str
    #: Before a name that only stands by.
    aside: str
    #: Bodies that fund or supervise, and are recipients only where the text is explicit.
    authorities: str
    #: Towns and their unions, which pay as often as they are paid.
    local_bodies: str
    #: Recipients that are spoken of, but not named.
    unnamed: str
    #: Opens what is never a recipient.
    nobody: str
    #: Turns from the winner to the others.
    contrast: str
    consortium: str
    each: str


@dataclass(frozen=True, kw_only=True)
class SumWords:
    """Words that say what a figure is. All but `per_unit` and `tax` stand before it."""

    amount: str
    #: Prepositions and verbs that tie a figure into a sentence.
    in_prose: str
    total: str
    increment: str
    revised: str
    #: Estimates, ceilings set by law, earlier sums, parts.
    aside: str
    asked: str
    #: The cost of the whole measure, which may or may not be the payment.
    cost: str = NEVER
    #: The expected value of an order. It is the payment where a clause awards and gives no other sum.
    estimate: str = NEVER
    tax: str
    per_unit: str
    #: A sum that recurs, on either side of it.
    periodic: str
    #: Between a net figure and its gross one.
    that_is: str
    vat_rates: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class TableWords:
    """Column heads, and what else stands in tables."""

    winner: str
    #: A winner, unless the table lists offers.
    supplier: str
    firm: str
    beneficiary: str
    #: Heads a group of rows.
    groups: str
    purpose: str
    ranking: str
    rank: str
    scores: str
    #: Columns of numbers that are no money.
    counts: str
    voted: str
    proposed: str
    asked: str
    earlier: str
    #: Costs and estimates, beside the money that is given.
    cost: str
    #: Kinds of grant, each with a column of its own.
    grant_kinds: str
    net: str
    gross: str
    #: Budgets, price lists and financing plans.
    accounts: str
    #: Opens a row of a financing plan.
    funders: str
    #: A remark or a vote, which is no part of a name.
    remark: str
    chosen: str
    refused: str


@dataclass(frozen=True, kw_only=True)
class PaymentWords:
    stance: StanceWords
    deals: DealWords
    parties: PartyWords
    sums: SumWords
    tables: TableWords


def payment_words(lang: str) -> PaymentWords:
    words: PaymentWords = load_topic(lang, "payments").WORDS
    return words
