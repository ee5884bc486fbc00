"""Telling whether a line is the rest of the one above it."""

from msgspec import structs

from sftui.exchange.imports.stat_blocks.lexicon import (
    COUNTED,
    LABELS,
    Lexicon,
    count_rated,
    is_link,
    is_rated_at,
)
from sftui.exchange.imports.stat_blocks.tokens import CELL, COLONS, WIDE, Kind, Token, trimmed

_LOOK = 12
"""How many tokens on each side of a line's end can show that it was wrapped."""
_FULL_LINE, _LONG_LINE = 50, 30


def runs_on(above: list[Token], below: list[Token], lexicon: Lexicon) -> bool:
    end, start = above[-_LOOK:], below[:_LOOK]
    if any(token.gap >= CELL for token in (*end[1:], *start)):
        return False
    tail, head = lexicon.named(end), lexicon.named(start)
    last, first = tail[-1], head[0]
    if _splits_a_combo(tail, head) or _splits_a_remark(end, start):
        return True
    is_a_list = any(token.text in (",", ";", *COLONS) or is_link(token) for token in tail)
    is_labelled = any(token.text in COLONS for token in head[:4]) or bool(first.meaning(*LABELS))
    if _splits_a_known_name(end, start, lexicon):
        return not first.meanings or not last.meanings or (is_a_list and not is_labelled)
    label = lexicon.named(above[:3])[0].meaning(*LABELS)
    is_indented = WIDE <= below[0].gap <= 2 * WIDE and not above[0].gap
    if label and is_indented and last.span.end + len(first.text) > _FULL_LINE:
        return not any(token.text in COLONS for token in head[:4])
    if is_labelled or not first.is_word:
        return False
    if label and label.key in ("concept", "signature", "notes") and last.span.end > _LONG_LINE:
        is_plain = (
            not count_rated(head) and not first.meaning("maneuver") and not first.says("hello")
        )
        return is_plain and first.text.islower() and last.text != "."
    return last.is_word and is_a_list and _splits_an_unknown_name(tail, head, lexicon)


def _splits_a_combo(tail: list[Token], head: list[Token]) -> bool:
    last, first = tail[-1], head[0]
    has_cards = any(token.meaning("maneuver") for token in tail)
    if Kind.ARROW in (last.kind, first.kind):
        return has_cards or any(token.kind is Kind.ARROW for token in tail[:-1])
    if (
        last.says("then")
        or first.says("then")
        or (last.text in ("+", "-", "–") and not tail[-2:][0].is_rating)
    ):
        is_open = has_cards or (last.says("then") and bool(first.meaning("maneuver")))
        return is_open and not any(token.text in COLONS for token in head[:3])
    return first.text == "+" or (first.text == "(" and len(head) > 1 and head[1].says("dizzy"))


def _splits_a_remark(end: list[Token], start: list[Token]) -> bool:
    before, after = ([t.text for t in side if t.text in ("(", ")")] for side in (end, start))
    is_open = before[-1:] == ["("] and after[:1] == [")"]
    return is_open or (start[0].text == "(" and any(token.text == "," for token in end))


def _splits_a_known_name(end: list[Token], start: list[Token], lexicon: Lexicon) -> bool:
    if not start[0].is_word or not (end[-1].is_word or end[-1].text == "-"):
        return False
    both = lexicon.named([*end, structs.replace(start[0], gap=1), *start[1:]])
    return any(t.parts and t.span.line < start[0].span.line <= t.parts[-1].span.line for t in both)


def _splits_an_unknown_name(tail: list[Token], head: list[Token], lexicon: Lexicon) -> bool:
    """A list that is broken with no comma, where the two halves are not both whole names."""
    last, first = tail[-1], head[0]
    opens_an_item = any(token.text in (",", ";", ":") or is_link(token) for token in tail[-2:-1])
    is_a_chain = any(map(is_link, tail)) or any(map(is_link, head[:2]))
    if is_a_chain and (lexicon.library.is_jump(last.text) or last.meaning("weapon")):
        return bool(first.meaning("maneuver"))
    if last.meaning("maneuver", "weapon", "style", *COUNTED) or is_rated_at(head, 0):
        return False
    if any(token.is_rating for token in tail):
        is_rated = any(token.is_rating for token in head[:3])
        return is_rated and count_rated(tail, "trait") > 0 and any(t.text == "," for t in tail[-3:])
    is_running = is_a_chain or any(token.text in (",", ";") for token in tail)
    if not is_running or not any(token.meaning("maneuver") for token in tail):
        return False
    is_a_blow = bool(first.meaning("trait"))  # as "Kick" or "Punch"
    if first.says("hello") or (first.meaning("maneuver") and not is_a_blow):
        return False
    goes_on = any(token.text in (",", ";", "(") or is_link(token) for token in head[:4])
    is_half = opens_an_item and len(trimmed(head)) == 1
    is_alike = (
        first.text.islower() == last.text.islower()
        or last.says("of", "the")
        or first.says("of", "the")
    )
    return is_alike and (is_a_blow or goes_on or is_half or last.says("of", "the"))
