"""The text as rows of tokens: a line, or those that were wrapped from one."""

from collections.abc import Iterator

from msgspec import Struct, structs

from sftui.exchange.imports.stat_blocks.lexicon import (
    COUNTED,
    FIGURES,
    LABELS,
    Lexicon,
    is_rated_at,
)
from sftui.exchange.imports.stat_blocks.markup import bare_lines
from sftui.exchange.imports.stat_blocks.tokens import (
    CELL,
    COLONS,
    WIDE,
    Habits,
    Kind,
    Token,
    cut_before,
    leaves,
    tokens_of,
    trimmed,
    with_remarks,
)

_LOOK = 12
"""How many tokens on each side of a line's end can show that it was wrapped."""
_FULL_LINE = 50


class Row(Struct):
    tokens: list[Token]
    line: int
    is_bulleted: bool = False
    stands_out: bool = False
    is_chatter: bool = False
    follows_a_blank: bool = False


def rows_of(lines: list[str], lexicon: Lexicon) -> list[Row]:
    rows = list(_unwrapped(_lines(lines, lexicon), lexicon))
    for row in rows:
        row.tokens = _unbracketed(with_remarks(lexicon.named(row.tokens)))
    return list(_with_labels_from_above(rows))


def _lines(lines: list[str], lexicon: Lexicon) -> list[Row]:
    habits, rows, is_apart = Habits.of("\n".join(lines)), [], False
    for number, bare in enumerate(bare_lines(lines, lexicon.is_known)):
        tokens = tokens_of(bare.text, number, habits)
        if all(token.is_sign for token in tokens):  # blank, or ruled
            is_apart = is_apart or ("|" not in bare.text and not bare.text.startswith("\0\0\0\0"))
            continue
        rows.append(Row(tokens, number, *bare[1:], is_apart))
        is_apart = False
    if len(rows) > 3 and all(row.follows_a_blank for row in rows[1:]):  # double-spaced throughout
        for above, row in zip(rows, rows[1:], strict=False):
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
    if tokens[1].is_rating:
        return len(tokens[0].text) == 1 and tokens[1].kind is Kind.NUMBER
    is_rated = any(token.kind is Kind.NUMBER or token.text in COLONS for token in tokens[1:6])
    return max(leads_near) == 1 or is_rated or trimmed(tokens)[-1].is_rating


def _unwrapped(lines: list[Row], lexicon: Lexicon) -> Iterator[Row]:
    row: Row | None = None
    for line in lines:
        is_close = not (line.follows_a_blank or line.is_bulleted or line.is_chatter)
        if row and is_close and _runs_on(row.tokens, line.tokens, lexicon):
            line.tokens[0].gap = int(row.tokens[-1].text != "-" or row.tokens[-1].gap > 0)
            row.tokens += line.tokens
            continue
        if row:
            yield row
        row = line
    if row:
        yield row


def _runs_on(above: list[Token], below: list[Token], lexicon: Lexicon) -> bool:
    end, start = above[-_LOOK:], below[:_LOOK]
    if any(token.gap >= CELL for token in (*end[1:], *start)):
        return False
    tail, head = lexicon.named(end), lexicon.named(start)
    last, first = tail[-1], head[0]
    has_cards = any(token.meaning("maneuver") for token in tail)
    if last.kind is Kind.ARROW or first.kind is Kind.ARROW:
        return has_cards or any(token.kind is Kind.ARROW for token in tail[:-1])
    if has_cards and (last.says("then") or last.text in ("+", "-", "–") or first.says("then")):
        return not any(token.text in COLONS for token in head[:3])
    if first.text == "+" or (first.text == "(" and len(head) > 1 and head[1].says("dizzy")):
        return True
    if _is_left_open(end, start):
        return True
    is_a_list = any(
        t.text in (",", ";", *COLONS) or t.says("then") or t.kind is Kind.ARROW for t in tail
    )
    is_labelled = any(token.text in COLONS for token in head[:4]) or bool(first.meaning(*LABELS))
    if _splits_a_name(end, start, lexicon):
        return not first.meanings or not last.meanings or (is_a_list and not is_labelled)
    if is_labelled or not last.is_word:
        return False
    hangs = WIDE <= below[0].gap <= 2 * WIDE and not above[0].gap and last.span.end > _FULL_LINE
    if hangs and lexicon.named(above[:3])[0].meaning(*LABELS):
        return True
    return is_a_list and first.is_word and _splits_an_unknown_name(tail, head, lexicon)


def _is_left_open(end: list[Token], start: list[Token]) -> bool:
    before, after = ([t.text for t in side if t.text in ("(", ")")] for side in (end, start))
    return before[-1:] == ["("] and after[:1] == [")"]


def _splits_a_name(end: list[Token], start: list[Token], lexicon: Lexicon) -> bool:
    if not start[0].is_word or not (end[-1].is_word or end[-1].text == "-"):
        return False
    both = lexicon.named([*end, structs.replace(start[0], gap=1), *start[1:]])
    return any(t.parts and t.span.line < start[0].span.line <= t.parts[-1].span.line for t in both)


def _splits_an_unknown_name(tail: list[Token], head: list[Token], lexicon: Lexicon) -> bool:
    """A list that is broken with no comma, where the two halves are not both whole names."""
    last, first = tail[-1], head[0]
    has_links = any(token.kind is Kind.ARROW or token.says("then") for token in tail)
    if has_links and (lexicon.library.is_jump(last.text) or last.meaning("weapon")):
        return bool(first.meaning("maneuver"))
    is_running = any(token.text in (",", ";") for token in tail)
    if not is_running or last.meaning("maneuver", "weapon", *COUNTED) or is_rated_at(head, 0):
        return False
    if any(token.is_rating for token in tail):
        is_rated = any(is_rated_at(tail, place, "trait") for place in range(len(tail)))
        return is_rated and tail[-2].text == "," and any(token.is_rating for token in head[:3])
    if not any(token.meaning("maneuver") for token in tail):
        return False
    goes_on = any(token.text in (",", ";") for token in head[:4])
    is_half = tail[-2].text == "," or tail[-2].kind is Kind.ARROW or tail[-2].says("then")
    is_a_blow = bool(first.meaning("trait"))  # as "Kick" or "Punch"
    if first.says("hello", "the") or (first.meaning("maneuver") and not is_a_blow):
        return False
    is_alike = first.text.islower() == last.text.islower()
    return is_alike and (is_a_blow or (is_half and (goes_on or len(trimmed(head)) == 1)) or goes_on)


def _unbracketed(tokens: list[Token]) -> list[Token]:
    """A heading may stand in brackets, as "[Techniques]"."""
    bare: list[Token] = []
    for token in tokens:
        inside = trimmed(token.inside)
        if len(inside) == 1 and inside[0].meaning("heading") and (not bare or token.gap >= WIDE):
            token = structs.replace(inside[0], gap=token.gap)
        bare.append(token)
    return bare


def _with_labels_from_above(rows: list[Row]) -> Iterator[Row]:
    """Under "Name | Style | Chi", each row is read as "Name: … | Style: … | Chi: …"."""
    labels: list[Token] = []
    for row, below in zip(rows, [*rows[1:], None], strict=False):
        if labels and (cells := _cells_under(labels, row)):
            row.tokens = [token for label, cell in cells for token in _labelled(label, cell)]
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
    by_cell = {label.cell: label for label in labels} if has_bars else {}
    if row.follows_a_blank or any(cell[0].cell not in by_cell for cell in cells):
        return []
    return [(by_cell[cell[0].cell], cell) for cell in cells]


def _labelled(label: Token, cell: list[Token]) -> list[Token]:
    colon = Token(Kind.SIGN, ":", label.span)
    return [structs.replace(label, gap=CELL), colon, structs.replace(cell[0], gap=1), *cell[1:]]


def lines_of(rows: list[Row]) -> set[int]:
    return {token.span.line for row in rows for token in leaves(row.tokens)}
