"""Tell the lines that open a row from those that continue its cells, where no rule does."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from itertools import pairwise

from actum.read.layout.figures import is_figure, is_money, is_unit
from actum.read.layout.grid import Extent, GridCell
from actum.read.layout.lines import Phrase, find_lines, lines_of
from actum.read.layout.rules import Stroke

#: The phrase in each column that has one. A strip is one line of a table, or several that make a row.
Strip = dict[int, Phrase]

# The widest space between two lines of one cell, and the least difference between two spaces that is meant.
_LEADING, _NOTICEABLE = 0.75, 0.15


def find_rows(strips: list[Strip], columns: Sequence[Extent], rules: Sequence[Stroke] = ()) -> list[Strip]:
    """A figure never wraps, so each line with one makes a row, and the other lines join the row that they fit."""
    anchors = _anchors(strips)
    ruled = {index for index in range(1, len(strips)) if _is_ruled_off(strips[index - 1], strips[index], rules)}
    gaps = [0.0, *(_gap(above, below) for above, below in pairwise(strips))]
    cuts = {0, len(strips), *ruled, *(index for index, gap in enumerate(gaps) if gap > _LEADING)}
    cuts.update(index for index in range(1, len(strips)) if _clash(strips[index - 1], strips[index]))
    for above, below in pairwise([-1, *anchors, len(strips)]):
        between = range(max(above, 0) + 1, min(below, len(strips) - 1) + 1)
        if not between or (len(ruled) > 2 and not ruled.isdisjoint(between)):
            continue
        widest = max(between, key=gaps.__getitem__)
        others = [gaps[index] for index in between if index != widest]
        if above >= 0 and below < len(strips) and others and gaps[widest] - max(others) > _NOTICEABLE:
            cuts.add(widest)
            continue
        breaks = [index for index in between if not _continues(strips[index - 1], strips[index], columns)]
        if below in between:
            # Its figure stands beside the last line of a row only if that line cannot open one.
            hangs = _is_tail(strips[below], strips[below - 1]) and below - 1 > above
            breaks = [index for index in breaks if index != below] + [below] * (not hangs)
            if hangs and above >= 0 and not breaks:
                breaks = [above + 1]
        cuts.update(breaks)
    return [reduce(_stacked, strips[start:end]) for start, end in pairwise(sorted(cuts))]


def split_band(cells: list[GridCell], columns: Sequence[Extent]) -> list[Strip]:
    """The rows between two rules, if a cell lists figures that each have their own label. Else none."""
    if not any(_may_list_figures(cell) for cell in cells) or any(word.turns for cell in cells for word in cell.words):
        return []
    phrases = [(cell.column, Phrase.of(line.words)) for cell in cells for line in lines_of(cell.words)]
    column_of = {id(word): column for column, phrase in phrases for word in phrase.words}
    strips = []
    for line in find_lines(phrase for _, phrase in phrases):
        words: dict[int, list[Phrase]] = {}
        for word in line.words:
            words.setdefault(column_of[id(word)], []).append(Phrase.of([word]))
        strips.append({column: reduce(Phrase.plus, parts) for column, parts in words.items()})
    column = _figure_column(strips)
    listed = [strip for strip in strips if column in strip and is_figure(strip[column].text)]
    if column is None or len(listed) < 2:
        return []
    labelled = sum(any(not is_figure(phrase.text) for phrase in strip.values()) for strip in listed)
    # A net sum over a gross sum is one cell.
    units = {"".join(filter(str.isalpha, strip[column].text)) for strip in listed}
    if len(listed) == 2 and (len(units) > 1 or not all(is_money(strip[column].text) for strip in listed)):
        return []
    return find_rows(strips, columns) if labelled >= max(2, 0.6 * len(listed)) else []


def _may_list_figures(cell: GridCell) -> bool:
    heights = [word.top for word in cell.words if word.text[-1].isdigit() or word.text[0].isdigit()]
    first = cell.words[0]
    return len(heights) > 1 and max(heights) - min(heights) > 0.7 * (first.bottom - first.top)


def _figure_column(strips: list[Strip]) -> int | None:
    counts: Counter[int] = Counter()
    for strip in strips:
        counts.update({column: 1 + is_money(phrase.text) for column, phrase in strip.items() if is_figure(phrase.text)})
    return max(counts, key=lambda column: (counts[column], column), default=None)


def _anchors(strips: list[Strip]) -> list[int]:
    """The lines of which no two belong to one row."""
    column = _figure_column(strips)
    with_figures = [
        index
        for index, strip in enumerate(strips)
        if any(is_money(phrase.text) or (at == column and is_figure(phrase.text)) for at, phrase in strip.items())
    ]
    if 3 * len(with_figures) >= sum(len(strip) > 1 for strip in strips):
        return with_figures
    opening = (index for index, strip in enumerate(strips) if len(strip) > 1 and 0 in strip)
    return sorted({*with_figures, *(index for index in opening if not strips[index][0].text[0].islower())})


def _clash(above: Strip, below: Strip) -> bool:
    """A sum shares its cell with no heading and no other sum."""
    return any(
        is_money(phrase.text)
        or (is_money(above[column].text) and phrase.text[0].isupper() and not is_unit(phrase.text))
        for column, phrase in below.items()
        if column in above and not is_unit(above[column].text)
    )


def _continues(above: Strip, below: Strip, columns: Sequence[Extent]) -> bool:
    if any(not phrase.text.strip("_-=") for strip in (above, below) if len(strip) == 1 for phrase in strip.values()):
        return False
    if min(below) > min(above):
        return True
    if len(below) > 1 and next(iter(below.values())).text[0].isdigit():
        return False
    return all(column in above and _wraps(above[column], phrase, columns[column]) for column, phrase in below.items())


def _wraps(above: Phrase, below: Phrase, column: Extent) -> bool:
    if below.text[0].islower() or below.text[0] == "(" or above.text[-1] in ",-’'/&":
        return True
    first = below.words[0]
    no_room = above.width + first.right - first.left > column[1] - column[0] - above.size
    return no_room and not below.text.endswith(":") and below.left > above.left - above.size / 2 and " " in above.text


def _is_tail(strip: Strip, above: Strip) -> bool:
    labels = [column for column in above if not is_figure(above[column].text)]
    if not labels or above[labels[0]].text.endswith(":"):
        return False
    if labels[0] not in strip:
        return len(above) == 1
    return min(strip) == labels[0] and (strip[labels[0]].text[0].islower() or above[labels[0]].text[-1] in ",-’'")


def _gap(above: Strip, below: Strip) -> float:
    space = min(phrase.top for phrase in below.values()) - max(phrase.bottom for phrase in above.values())
    return space / max(phrase.size for phrase in below.values())


def _is_ruled_off(above: Strip, below: Strip, rules: Sequence[Stroke]) -> bool:
    upper, lower = next(iter(above.values())), next(iter(below.values()))
    return any(upper.top + upper.size / 2 < rule.at < lower.bottom - lower.size / 2 for rule in rules)


def _stacked(above: Strip, below: Strip) -> Strip:
    return above | {
        column: above[column].plus(phrase) if column in above else phrase for column, phrase in below.items()
    }
