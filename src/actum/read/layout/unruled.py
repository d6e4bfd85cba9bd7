"""Tables that only the alignment of their cells shows, and blocks of text that stand side by side."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from actum.read.layout.aligned import as_cells, column_span, find_columns, gutters_of, is_row, lines_up, narrow, place
from actum.read.layout.figures import is_figure, is_marker, is_money
from actum.read.layout.grid import Extent, Grid, GridCell
from actum.read.layout.leaders import without_leader
from actum.read.layout.lines import Line, Phrase, by_left, in_reading_order, is_justified, lines_of
from actum.read.layout.rows import Strip, find_rows
from actum.read.layout.rules import Stroke

# In heights of the type.
_WIDEST_ROW_GAP, _NARROWEST_GUTTER, _WIDE_GUTTER = 3.0, 0.35, 4.0
# Lines in a row that have text in the first column alone.
_MOST_LONE_LINES = 3
_TALLEST_SIGNATURE = 5
# Points from the top of the page.
_LETTERHEAD = 120


def find_tables(lines: list[Line], rules: Sequence[Stroke], above: Sequence[Extent] = ()) -> Iterator[Line | Grid]:
    """One column of text, with tables in place of their lines. `above` are the columns of a table just before."""
    tiers = _tiers(lines)
    start = 0
    while start < len(tiers):
        tier = tiers[start]
        run = _run(tiers, start) if is_row(tier.phrases) else [tier]
        found = _read_run(run, rules, above if start == 0 else ()) if is_row(tier.phrases) else None
        if found is None:
            # A table may start further down. Long runs are tried again in large steps, which keeps the time linear.
            run = run[: max(len(run) // 8, 1)]
            found = [tier.grid] if tier.grid else [line for each in run for line in _unstacked(each)]
        yield from found
        start += len(run)


def _tiers(lines: list[Line]) -> list[Line]:
    """Lines with their cells. Those that interlock, as a figure does with two lines of its label, become one."""
    tiers: list[Line] = []
    for before, line in zip([None, *lines], lines, strict=False):
        cells = line.phrases if line.grid else [part for phrase in line.phrases for part in without_leader(phrase)]
        if len(cells) > 1:
            cells = [Phrase.of(line.words)] if is_justified(cells) else as_cells(cells)
        if before and _interlock(before, line) and (stacked := _stack(tiers[-1].phrases, cells)):
            tiers[-1] = Line(stacked, tiers[-1].top, line.bottom, line.size)
        else:
            tiers.append(Line(cells, line.top, line.bottom, line.size, line.grid))
    return tiers


def _interlock(above: Line, below: Line) -> bool:
    if above.grid or below.grid or above.bottom - below.top < 0.1 * below.size:
        return False
    return not any(upper.overlaps(lower.left, lower.right) for upper in above.phrases for lower in below.phrases)


def _stack(above: list[Phrase], below: list[Phrase]) -> list[Phrase] | None:
    cells = list(above)
    for cell in below:
        over = [index for index, upper in enumerate(cells) if upper.overlaps(cell.left, cell.right)]
        if len(over) > 1 or (over and is_figure(cell.text) and is_figure(cells[over[0]].text)):
            return None
        if over:
            cells[over[0]] = cells[over[0]].plus(cell)
        else:
            cells.append(cell)
    return sorted(cells, key=by_left)


def _is_stacked(tier: Line) -> bool:
    return any(cell.bottom - cell.top > 1.7 * cell.size for cell in tier.phrases)


def _is_stacked_row(tier: Line) -> bool:
    return _is_stacked(tier) and is_money(tier.phrases[-1].text)


def _unstacked(tier: Line) -> list[Line]:
    return [line for cell in tier.phrases for line in lines_of(cell.words)] if _is_stacked(tier) else [tier]


def _run(tiers: list[Line], start: int) -> list[Line]:
    """The lines from `start` on that leave a gutter open."""
    run, rows, lone = [tiers[start]], 1, 0
    gutters = gutters_of(run[0].phrases)
    # The gap after a number is also that of every numbered paragraph.
    gutters = gutters[1:] if len(gutters) > 1 and is_marker(run[0].phrases[0].text) else gutters
    for index in range(start + 1, len(tiers)):
        tier = tiers[index]
        if tier.grid or tier.top - run[-1].bottom > _WIDEST_ROW_GAP * tier.size:
            break
        cells = [part for cell in tier.phrases for part in _cut(cell, gutters)]
        left = narrow(gutters, cells, _NARROWEST_GUTTER * tier.size)
        lone = lone + 1 if not is_row(cells) and cells[0].left < gutters[0][0] else 0
        if not left or lone > _MOST_LONE_LINES:
            break
        run.append(Line(cells, tier.top, tier.bottom, tier.size))
        if is_row(cells):
            gutters, rows = left, len(run)
    while rows < len(run) and _trails(run[rows - 1], run[rows], run[0]):
        rows += 1
    return run[:rows]


def _cut(cell: Phrase, gutters: list[Extent]) -> list[Phrase]:
    """A long label comes closer to the next cell than a wide gap, but not as close as a space."""
    words = cell.words
    if len(words) < 3 or not any(cell.left < end < cell.right for _, end in gutters):
        return [cell]
    gaps = [after.left - before.right for before, after in pairwise(words)]
    least = max(_NARROWEST_GUTTER * cell.size, 1.5 * sorted(gaps)[(len(gaps) - 1) // 2])
    cuts = [
        index
        for index, gap in enumerate(gaps, 1)
        if gap > least and any(start < words[index].left and words[index - 1].right < end for start, end in gutters)
    ]
    return [Phrase.of(words[start:end]) for start, end in pairwise([0, *cuts, len(words)])] if cuts else [cell]


def _trails(above: Line, line: Line, first: Line) -> bool:
    """Whether a line under the last row still belongs to it."""
    cell = line.phrases[0]
    if line.top - above.bottom > 0.6 * line.size or len(line.phrases) > 1:
        return False
    over = [upper for upper in above.phrases if upper.overlaps(cell.left, cell.right)]
    if len(over) != 1 or not lines_up(over[0], cell):
        return False
    return cell.left > first.phrases[0].right or cell.text[0].islower() or cell.text[0] == "(" or is_figure(cell.text)


def _read_run(run: list[Line], rules: Sequence[Stroke], above: Sequence[Extent]) -> Sequence[Line | Grid] | None:
    columns = find_columns([line.phrases for line in run])
    if len(columns) < 2:
        return None
    strips = [place(line.phrases, columns) for line in run]
    _join_minus_signs(strips, columns)
    rows = [strip for strip in strips if len(strip) > 1]
    has_money = any(is_money(cell.text) for strip in rows for cell in strip.values())
    if not has_money and _are_blocks(run, rows, columns):
        return [line for column in range(len(columns)) for line in _block(strips, column)]
    left, right = columns[0][0], columns[-1][1]
    across = [rule for rule in rules if min(rule.end, right) - max(rule.start, left) > 0.8 * (right - left)]
    cells = [
        GridCell(number, column, in_reading_order(cell.words), 1, column_span(cell, column, row, columns))
        for number, row in enumerate(find_rows(strips, columns, across))
        for column, cell in row.items()
    ]
    grid = Grid.compact(cells, columns)
    if len(rows) < 2:
        return [grid] if has_money and (_is_stacked_row(run[0]) or (above and grid.under(above))) else None
    aligned = sum(_are_aligned(upper, lower) for upper, lower in pairwise(rows))
    return [grid] if has_money or 2 * aligned >= len(rows) - 1 else None


def _join_minus_signs(strips: list[Strip], columns: list[Extent]) -> None:
    """A spreadsheet's accounting format sets the sign far to the left, where it seems a column with no head.

    A dash in every row is a separator, and one among figures stands for nothing.
    """
    for column in range(1, len(columns) - 1):
        signed = [strip for strip in strips if column in strip]
        paid = sum(column + 1 in strip and is_money(strip[column + 1].text) for strip in strips)
        if len(signed) < paid and all(
            strip[column].text in ("-", "−") and column + 1 in strip and is_money(strip[column + 1].text)
            for strip in signed
        ):
            for strip in signed:
                strip[column + 1] = strip.pop(column).plus(strip[column + 1])


def _are_aligned(above: Strip, below: Strip) -> bool:
    first = min(below)
    return any(column > first and column in above and lines_up(above[column], cell) for column, cell in below.items())


def _are_blocks(run: list[Line], rows: list[Strip], columns: list[Extent]) -> bool:
    """A letterhead's two sides keep their own line spacing, and each signature is centred under its title."""
    if len(columns) > 3 or any(is_figure(cell.text) for row in rows for cell in list(row.values())[1:]):
        return False
    size = run[0].size
    if any(after[0] - before[1] < 1.5 * size for before, after in pairwise(columns)):
        return False
    bottoms = [[cell.bottom for cell in row.values()] for row in rows]
    if 2 * sum(max(each) - min(each) > 0.25 * size for each in bottoms) > len(rows):
        return len(run) > 1
    if len(run) > _TALLEST_SIGNATURE or len(rows) < 2 or columns[-1][0] - columns[-2][1] < _WIDE_GUTTER * size:
        return False
    if all(cell.text.endswith(",") for cell in rows[0].values()):
        return True
    last = [row[max(row)] for row in rows]
    if run[0].top < _LETTERHEAD and len(columns) == 2 and max(x.left for x in last) - min(x.left for x in last) > size:
        return True
    pairs = [(upper[0], lower[0]) for upper, lower in pairwise(rows) if 0 in upper and 0 in lower]
    centred = all(abs(upper.centre - lower.centre) < size for upper, lower in pairs)
    return centred and any(abs(upper.left - lower.left) > size / 2 for upper, lower in pairs)


def _block(strips: list[Strip], column: int) -> list[Line]:
    return lines_of(word for strip in strips if column in strip for word in strip[column].words)
