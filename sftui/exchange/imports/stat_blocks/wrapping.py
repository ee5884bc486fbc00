"""Telling whether a line is the rest of the one above it."""

from itertools import pairwise

from msgspec import structs

from sftui.exchange.imports.stat_blocks.lexicon import (
    COUNTED,
    LABELS,
    Lexicon,
    count_rated,
    is_link,
    is_rated_at,
    is_sentence,
    is_small,
)
from sftui.exchange.imports.stat_blocks.tokens import (
    CELL,
    COLONS,
    WIDE,
    Kind,
    Token,
    cut_before,
    trimmed,
)

_LOOK = 12
"""How many tokens on each side of a line's end can show that it was wrapped."""
_FULL_LINE, _LONG_LINE = 50, 30


def wrapped_at(lines: list[list[Token]]) -> int:
    """The width at which a program has broken the lines, or 0 if there is no sign of that."""
    width = max((line[-1].span.end for line in lines), default=0)
    breaks = [
        below[0].text.islower() or above[-1].text == ","
        for above, below in pairwise(lines)
        if _is_full(above[-_LOOK:], below[:_LOOK], width)
    ]
    return width if width >= _LONG_LINE and len(breaks) + any(breaks) > 2 else 0


def _is_full(end: list[Token], start: list[Token], width: int) -> bool:
    """Whether the next line's first word would not have fitted on this one."""
    if any(token.gap > WIDE for token in (*end[1:], *start[1:])):
        return False
    word = cut_before(start, 1)[0]
    if any(token.text in COLONS for token in start[:3]) and word[-1].text in COLONS:
        return False
    return 0 < width <= end[-1].span.end + sum(len(token.text) for token in word)


def runs_on(above: list[Token], below: list[Token], lexicon: Lexicon, width: int) -> bool:
    end, start = above[-_LOOK:], below[:_LOOK]
    if any(token.gap >= CELL for token in (*end[1:], *start)):
        return False
    tail, head = lexicon.named(end), lexicon.named(start)
    last, first = tail[-1], head[0]
    if _splits_a_track(last, start) or _splits_a_combo(tail, head) or _splits_a_remark(end, start):
        return True
    is_a_list = any(token.text in (",", ";", *COLONS) or is_link(token) for token in tail)
    is_labelled = any(token.text in COLONS for token in head[:4]) or bool(first.meaning(*LABELS))
    if _splits_a_known_name(end, start, lexicon):
        return not first.meanings or not last.meanings or (is_a_list and not is_labelled)
    if _is_full(end, start, width) and _breaks_off(tail, head):
        return True
    label = lexicon.named(above[:3])[0].meaning(*LABELS)
    is_indented = WIDE <= below[0].gap <= 2 * WIDE and not above[0].gap
    if label and is_indented and last.span.end + len(first.text) > _FULL_LINE:
        return not any(token.text in COLONS for token in head[:4])
    is_labelled = is_labelled and not any(token.text in (",", ".", "/") for token in head[:3])
    if is_labelled or not first.is_word:
        return False
    if label and label.key in ("concept", "signature", "notes") and last.span.end > _LONG_LINE:
        is_plain = (
            not count_rated(head) and not first.meaning("maneuver") and not first.says("hello")
        )
        return is_plain and first.text.islower() and last.text != "."
    return last.is_word and is_a_list and _splits_an_unknown_name(tail, head, lexicon)


def _breaks_off(tail: list[Token], head: list[Token]) -> bool:
    """Whether a full line stops short of the end of what it says."""
    last, first = tail[-1], head[0]
    if first.meaning(*LABELS) and not first.meaning("trait") and not first.text.islower():
        return False
    is_mid_sentence = (
        last.text != "." and is_sentence(tail) and (first.text.islower() or first.meanings)
    )
    if first.says("dizzy") or is_small(last) or is_mid_sentence:
        return True
    if last.kind is Kind.NUMBER:  # as in "2 Appearance" or "6 wins"
        return bool(first.meaning(*COUNTED)) and not is_rated_at(head, 0)
    if last.meaning("maneuver", "weapon"):
        return [token.text.lower() for token in head[1:2]] == ["x"] or first.text in ("x", "-", "–")
    if not last.is_word or not first.is_word or last.meaning(*COUNTED) or is_rated_at(head, 0):
        return False
    is_one_word = any(not token.is_word or is_small(token) for token in tail[-2:-1])
    if first.meaning("maneuver"):
        return is_one_word and any(token.meaning("maneuver") for token in tail)
    is_listed = any(token.is_sign for token in tail) and not is_sentence(tail)
    return first.text.islower() or (is_listed and (is_one_word or len(head) == 1))


def _splits_a_track(last: Token, start: list[Token]) -> bool:
    """Twenty dots of Health are often drawn as two rows of ten."""
    is_full = last.kind in (Kind.DOTS, Kind.BOXES) and last.value >= 5 and last.value % 5 == 0
    is_drawn = len(start) == 1 and start[0].kind is last.kind and start[0].text[0] != "*"
    return is_full and is_drawn and len(last.text.replace(" ", "")) == last.value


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
    opens_an_item = any(
        token.text in (",", ";", ":", "/") or is_link(token) or token.says("and")
        for token in tail[-2:-1]
    )
    is_a_chain = any(map(is_link, tail)) or any(map(is_link, head[:2]))
    if is_a_chain and (lexicon.library.is_jump(last.text) or last.meaning("weapon")):
        return bool(first.meaning("maneuver"))
    if last.meaning("maneuver", "weapon", "style", *COUNTED) or is_rated_at(head, 0):
        return False
    if any(token.is_rating for token in tail):
        is_rated = any(token.is_rating for token in head[:3])
        return is_rated and count_rated(tail, "trait") > 0 and any(t.text == "," for t in tail[-3:])
    is_running = is_a_chain or any(token.text in (",", ";", "/") for token in tail)
    if not is_running or not any(token.meaning("maneuver") for token in tail):
        return False
    is_a_blow = bool(first.meaning("trait"))  # as "Kick" or "Punch"
    if first.says("hello") or (first.meaning("maneuver") and not is_a_blow):
        return False
    goes_on = any(token.text in (",", ";", "(", "/") or is_link(token) for token in head[:4])
    is_half = opens_an_item and (len(trimmed(head)) == 1 or head[1].text == ".")
    is_alike = (
        first.text.islower() == last.text.islower()
        or last.says("of", "the")
        or first.says("of", "the")
    )
    return is_alike and (is_a_blow or goes_on or is_half or last.says("of", "the"))
