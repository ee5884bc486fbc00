"""The text as rows of tokens: a line, or those that were wrapped from one."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import structs

from sftui.exchange.imports.stat_blocks.lexicon import Lexicon
from sftui.exchange.imports.stat_blocks.markup import bare_lines
from sftui.exchange.imports.stat_blocks.tables import untabled
from sftui.exchange.imports.stat_blocks.tokens import (
    CELL,
    COLONS,
    WIDE,
    Habits,
    Kind,
    Row,
    Token,
    leaves,
    tokens_of,
    trimmed,
    with_remarks,
)
from sftui.exchange.imports.stat_blocks.wrapping import runs_on, wrapped_at


def rows_of(lines: list[str], lexicon: Lexicon) -> list[Row]:
    rows = list(_unwrapped(_lines(lines, lexicon), lexicon))
    for row in rows:
        row.tokens = _unbracketed(with_remarks(lexicon.named(row.tokens)))
    return untabled(rows)


def _lines(lines: list[str], lexicon: Lexicon) -> list[Row]:
    habits, rows, is_apart = Habits.of("\n".join(lines)), [], False
    for number, bare in enumerate(bare_lines(lines, lexicon.is_known)):
        tokens = tokens_of(bare.text, number, habits)
        if all(token.is_sign for token in tokens):  # blank, or ruled
            is_of_markup = "|" in bare.text or lines[number].rstrip().endswith("]")
            is_apart = is_apart or not is_of_markup
            continue
        rows.append(Row(tokens, number, *bare[1:], is_apart))
        is_apart = False
    if len(rows) > 3 and all(row.follows_a_blank for row in rows[1:]):  # double-spaced throughout
        for above, row in pairwise(rows):
            row.follows_a_blank = row.line - above.line > 2
    leads = [_leading_dots(row.tokens) for row in rows]
    for place, row in enumerate(rows):
        if leads[place] and _is_a_bullet(row.tokens, leads[max(0, place - 3) : place + 4]):
            row.tokens, row.is_bulleted = row.tokens[1:], True
    return rows


def _leading_dots(tokens: list[Token]) -> int:
    is_drawn = tokens[0].kind in (Kind.DOTS, Kind.BOXES)
    return len(tokens[0].text) if is_drawn and len(tokens) > 1 and tokens[1].gap < CELL else 0


def _is_a_bullet(tokens: list[Token], leads_near: list[int]) -> bool:
    """ "• Punch" is a rating only among such lines as "••• Kick"."""
    if not tokens[1].is_word:
        return len(tokens[0].text) == 1 and tokens[1].kind is Kind.NUMBER
    is_rated = any(token.kind is Kind.NUMBER or token.text in COLONS for token in tokens[1:6])
    return max(leads_near) == 1 or is_rated or trimmed(tokens)[-1].is_rating


def _unwrapped(lines: list[Row], lexicon: Lexicon) -> Iterator[Row]:
    width = wrapped_at([line.tokens for line in lines])
    row: Row | None = None
    for line in lines:
        is_close = not (line.follows_a_blank or line.is_bulleted or line.is_chatter)
        if row and is_close and runs_on(row.tokens, line.tokens, lexicon, width):
            line.tokens[0].gap = int(row.tokens[-1].text != "-" or row.tokens[-1].gap > 0)
            row.tokens += line.tokens
            continue
        if row:
            yield row
        row = line
    if row:
        yield row


def _unbracketed(tokens: list[Token]) -> list[Token]:
    """A heading may stand in brackets, as "[Techniques]"."""
    bare: list[Token] = []
    for token in tokens:
        inside = trimmed(token.inside)
        if len(inside) == 1 and inside[0].meaning("heading") and (not bare or token.gap >= WIDE):
            token = structs.replace(inside[0], gap=token.gap)
        bare.append(token)
    return bare


def lines_of(rows: list[Row]) -> set[int]:
    return {token.span.line for row in rows for token in leaves(row.tokens)}
