"""Tables whose labels stand apart from their values, retold as rows of "label: value"."""

from collections.abc import Iterator

from msgspec import structs

from sftui.exchange.imports.stat_blocks.lexicon import COUNTED, FIGURES, LABELS
from sftui.exchange.imports.stat_blocks.tokens import (
    CELL,
    COLONS,
    WIDE,
    Kind,
    Row,
    Token,
    cut_before,
    trimmed,
)
from sftui.rules.core.vocabulary import Meaning

_NAME = Meaning("header", "name", "Name")
_PROOF = 3
"""How many rows of ratings show that a table has a column for each fighter."""
_MOST_FIGHTERS, _MOST_COLUMNS = 12, 80
Cells = list[list[Token]]


def untabled(rows: list[Row]) -> list[Row]:
    return list(_with_labels_from_above(list(_one_fighter_at_a_time(rows))))


def _one_fighter_at_a_time(rows: list[Row]) -> Iterator[Row]:
    """Fighters may stand side by side, each in a column under their name."""
    place = 0
    while place < len(rows):
        head, names = rows[place], _names_across(rows[place])
        end = place + 1
        while names and end < len(rows) and _is_in_the_table(rows[end]):
            end += 1
        body = rows[place + 1 : end]
        if sum(_rates_each(_cells(row), len(names)) for row in body) < _PROOF:
            yield from rows[place:end]
            place = end
            continue
        has_bars = names[-1][0].gap >= CELL
        for number, name in enumerate(names):
            label = structs.replace(name[0], meanings=[_NAME])
            yield Row(_labelled([label], name), head.line, follows_a_blank=True)
            for label_cell, *cells in map(_cells, body):
                under = [cell for cell in cells if _is_under(cell[0], name[0], has_bars)]
                under = [cells[number]] if len(cells) == len(names) else under
                if under or not cells:
                    yield Row(_labelled(label_cell, under[0]) if cells else label_cell, head.line)
        place = end


def _cells(row: Row) -> Cells:
    has_bars = any(token.gap >= CELL for token in row.tokens[1:])
    return cut_before(row.tokens, CELL if has_bars else WIDE)


def _names_across(row: Row) -> Cells:
    cells = _cells(row)
    names = cells[1:] if len(cells[0]) == 1 and cells[0][0].meaning(*LABELS) else cells
    is_plain = all(
        cell[0].is_word
        and (len(cell) > 1 or not cell[0].meaning(*COUNTED, *LABELS, "word", "style"))
        for cell in names
    )
    is_rated = any(token.text in COLONS or token.kind is Kind.DOTS for token in row.tokens)
    return names if is_plain and not is_rated and 1 < len(names) <= _MOST_FIGHTERS else []


def _is_in_the_table(row: Row) -> bool:
    cells = _cells(row)
    if cells[0][0].meaning(*LABELS, *COUNTED):
        return len(cells) > 1 or len(trimmed(cells[0])) == 1
    return len(cells) > 1 and not row.follows_a_blank and cells[-1][0].is_rating


def _rates_each(cells: Cells, fighters: int) -> bool:
    is_rated = all(cell[0].is_rating for cell in cells[1:]) and len(cells) == fighters + 1
    return (
        is_rated
        and bool(cells[0][0].meaning("trait", "heading"))
        and not cells[0][0].meaning("maneuver")
    )


def _is_under(token: Token, head: Token, has_bars: bool) -> bool:
    if has_bars:
        return token.cell == head.cell
    return -1 <= token.span.start - head.span.start <= len(head.text)


def _with_labels_from_above(rows: list[Row]) -> Iterator[Row]:
    """Under "Name | Style | Chi", each row is read as "Name: … | Style: … | Chi: …"."""
    labels: list[Token] = []
    for row, below in zip(rows, [*rows[1:], None], strict=False):
        if labels and (cells := _cells_under(labels, row)):
            row.tokens = [token for label, cell in cells for token in _labelled([label], cell)]
        elif (labels := _row_of_labels(row)) and below and _cells_under(labels, below):
            continue
        yield row


def _row_of_labels(row: Row) -> list[Token]:
    labels = [token for token in row.tokens if not token.is_sign]
    is_one = (
        len(labels) > 1
        and all(token.gap >= WIDE and token.is_word for token in labels[1:])
        and sum(bool(token.meaning(*LABELS, *COUNTED)) for token in labels)
        > max(1, len(labels) / 2)
        and any(token.meaning("header") for token in labels)
        and not any(token.says(*FIGURES) or token.meaning("style") for token in labels)
    )
    return labels if is_one else []


def _cells_under(labels: list[Token], row: Row) -> list[tuple[Token, list[Token]]]:
    has_bars = labels[1].gap >= CELL
    cells = cut_before(row.tokens, CELL if has_bars else WIDE)
    lone = [cell[0] for cell in cells if len(trimmed(cell)) == 1]
    if sum(bool(token.meaning("heading", "header", *COUNTED)) for token in lone) > len(cells) / 2:
        return []
    if len(cells) < 2 or any(token.text in COLONS for token in row.tokens[:4]):
        return []
    if len(cells) == len(labels):
        return list(zip(labels, cells, strict=True))
    placed = [
        (label, cell)
        for cell in cells[:_MOST_COLUMNS]
        for label in [
            each for each in labels[:_MOST_COLUMNS] if _is_under(cell[0], each, has_bars)
        ][-1:]
    ]
    return placed if len(placed) == len(cells) and not row.follows_a_blank else []


def _labelled(label: list[Token], cell: list[Token]) -> list[Token]:
    first, *rest = trimmed(label) or label
    colon = Token(Kind.SIGN, ":", first.span)
    opening = [structs.replace(first, gap=CELL), *rest, colon]
    return [*opening, structs.replace(cell[0], gap=1), *cell[1:]]
