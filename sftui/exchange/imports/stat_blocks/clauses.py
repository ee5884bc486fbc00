"""Cutting a row at its labels: "Style: Boxing | Rank 3 | Maneuvers: Jump" is three clauses."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from sftui.exchange.imports.stat_blocks.lexicon import (
    COUNTED,
    LABELS,
    is_figure,
    is_rated_at,
    is_sentence,
    is_small,
)
from sftui.exchange.imports.stat_blocks.rows import Row
from sftui.exchange.imports.stat_blocks.tokens import (
    CELL,
    COLONS,
    DASHES,
    STOPS,
    WIDE,
    Kind,
    Token,
)
from sftui.rules.core.vocabulary import Meaning

LISTS = ("maneuvers", "combos", "team combos", "weapons")
_LISTED = {
    "maneuvers": "maneuver",
    "combos": "maneuver",
    "weapons": "weapon",
    "weapon": "weapon",
    "style": "style",
    "division": "division",
}
"""The kind of name that shows a label to be one, even with no colon."""
_ONLY_WITH_A_COLON = ("name", "rules", "posts")
_LOOK = 8


class Clause(Struct):
    label: Meaning | None
    head: list[Token]
    """The label, as far as its colon."""
    tokens: list[Token]


def clauses_of(row: Row, is_in_a_list: bool) -> Iterator[Clause]:
    """`is_in_a_list` is whether names are being listed one to a line, such as "Weapon Sweep"."""
    tokens, place = row.tokens, 0
    clause = Clause(None, [], [])
    has_figures = False
    while place < len(tokens):
        token = tokens[place]
        label, end = _label_at(row, place, clause, is_in_a_list)
        if label or (not has_figures and _ends(clause, tokens, place)):
            if clause.label or clause.tokens:
                yield clause
            clause = Clause(label, tokens[place:end] if label else [], [])
        if label:
            place = end
            continue
        has_figures = has_figures or is_figure(token)
        clause.tokens.append(token)
        place += 1
    yield clause


def _label_at(
    row: Row, place: int, clause: Clause, is_in_a_list: bool
) -> tuple[Meaning | None, int]:
    tokens = row.tokens
    token = tokens[place]
    if not token.meaning(*LABELS):
        return None, place
    end, has_colon = _past_the_colon(tokens, place)
    after = tokens[end : end + _LOOK]
    label = _meant(token, after)
    if label is None:
        return None, place
    before = tokens[place - 1] if place else None
    opens_a_cell = before is None or token.gap >= WIDE or (place == 1 and before.is_sign)
    is_parted = opens_a_cell or before is None or not before.is_word
    is_in_text = clause.label is not None and clause.label.kind != "heading"
    if is_in_text and not clause.tokens and not (has_colon or (opens_a_cell and not after)):
        is_value = clause.head[-1].text in COLONS or label.key == "name"
        if is_value or token.gap < WIDE:
            return None, place  # as in "Player: NPC"
    if clause.label and clause.label.key == "notes" and token.gap < CELL:
        return None, place
    if has_colon:
        is_capital = not token.text.islower()
        is_sure = is_parted or is_capital or _fits(label, after)
        is_one = is_sure or (clause.label is not None and clause.label.kind != "prose")
    elif _fits(label, after):
        is_worded = is_in_text and not is_parted and clause.label.key not in _LISTED  # type: ignore[union-attr]
        is_one = not is_worded and (
            is_parted or label.kind == "heading" or not is_small(before or token)
        )
    elif not after or after[0].gap >= WIDE or after[0].meaning("heading"):
        is_after_a_label = clause.label is not None and not clause.tokens
        is_one = (
            opens_a_cell
            or is_after_a_label
            or (not after and label.kind == "heading" and before is not None and before.is_rating)
        )
        is_one = is_one and (label.key != "name" or token.gap >= CELL or bool(after) or not place)
    elif end > place + 1 and tokens[end - 1].is_sign:
        is_one = opens_a_cell or (is_parted and not is_in_text)
    else:
        is_one = is_parted and _reads_as_one(row, place, label, after, is_in_a_list, opens_a_cell)
    return (label, end) if is_one else (None, place)


def _past_the_colon(tokens: Sequence[Token], place: int) -> tuple[int, bool]:
    """A label may have a remark or a number before its colon: "Talents (9):", "Combo 2:"."""
    end = place + 1
    ahead = tokens[end : end + 3]
    if ahead and ahead[0].kind is Kind.REMARK:
        is_all = len(ahead) == 1 or ahead[1].gap >= WIDE
        is_a_value = is_all and (len(ahead[0].inside) > 2 and ahead[0].inside[0].is_rating)
        is_a_value = is_a_value and ahead[0].inside[2].is_rating
        end += not is_a_value and (bool(tokens[place].meaning("heading")) or not is_all)
    elif ahead and (heading := tokens[place].meaning("heading")) and heading.key in LISTS:
        numbered = next((n for n, token in enumerate(ahead[:2]) if token.is_rating), None)
        if numbered is not None and any(t.text in (*COLONS, *DASHES) for t in ahead[numbered:][:2]):
            end += numbered + 1 if not numbered or ahead[0].is_sign else 0
    has_colon = False
    while (
        end < len(tokens)
        and tokens[end].is_sign
        and tokens[end].text not in ('"', "“", "(", ",", ";")
    ):
        sign = tokens[end]
        is_hyphen = (
            sign.text == "-" and not sign.gap and end + 1 < len(tokens) and not tokens[end + 1].gap
        )
        if (has_colon and sign.text[0] not in "_.-=–—:") or is_hyphen or sign.text == "/":
            break
        has_colon = has_colon or sign.text in COLONS
        end += 1
    return end, has_colon


def _meant(token: Token, after: Sequence[Token]) -> Meaning | None:
    """ "Appearance" and "Background" are labels of prose unless ratings follow."""
    prose = token.meaning("prose")
    if token.meaning("trait"):
        return prose if after and not _is_a_rating(after) else None
    heading = token.meaning("heading")
    if prose and heading and after:
        is_rated = any(each.is_rating and each.value < 10 for each in after[:4])
        is_a_list = is_rated_at(after, 0) or after[0].says("none") or after[0].meaning("heading")
        return heading if is_a_list or (is_rated and not any(map(is_small, after))) else prose
    return heading or token.meaning("header") or prose


def _is_a_rating(after: Sequence[Token]) -> bool:
    """ "3" is one, and so is nothing before the next Trait. "3 scars" and "1,80m" are not."""
    first, *rest = after
    if first.kind is not Kind.NUMBER:
        return not first.is_word or first.says("none") or bool(first.meaning(*COUNTED))
    if not rest or rest[0].gap >= WIDE or rest[0].text == "/":
        return first.value <= 10
    is_a_measure = rest[0].is_sign and len(rest) > 1 and rest[1].is_rating and not rest[1].gap
    is_counted = rest[0].is_word and not (rest[0].meaning(*COUNTED, *LABELS) or rest[0].says("and"))
    return first.value <= 10 and not is_a_measure and not is_counted


def _fits(label: Meaning, after: Sequence[Token]) -> bool:
    """Whether what follows is just what the label promises."""
    if not after or label.kind == "prose":
        return False
    if kind := _LISTED.get(label.key):
        return bool(after[0].meaning(kind))
    if label.kind == "header":
        return False
    if after[0].is_rating:
        return len(after) > 2 and (
            after[1].is_rating or after[2].is_rating or bool(after[1].meaning(*COUNTED))
        )
    return is_rated_at(after, 0)


def _reads_as_one(
    row: Row,
    place: int,
    label: Meaning,
    after: Sequence[Token],
    is_in_a_list: bool,
    opens_a_cell: bool,
) -> bool:
    """With nothing but a space after it, as `sftui sheet` prints "Concept A retired cook"."""
    token, first = row.tokens[place], after[0]
    if first.says("none"):
        return True
    if first.text == "-" or (is_small(first) and first.text.islower() and label.key != "concept"):
        return False
    if label.kind == "prose":
        return opens_a_cell and first.kind is Kind.NUMBER
    if label.kind == "heading":
        if label.key in LISTS:
            return not place and not is_in_a_list and not is_sentence(after)
        return not place and label.section != "attributes" and any(t.is_rating for t in after[:5])
    if row.stands_out and opens_a_cell and not is_in_a_list and label.key != "name":
        return first.is_word
    if is_in_a_list or label.key == "weapon" or (first.is_rating and label.key != "dice"):
        return False
    if label.key in _ONLY_WITH_A_COLON:
        return not place and token.text.lower() in (label.key, "nome") and not is_sentence(after)
    if token.text.islower():
        return (opens_a_cell and not is_sentence(after)) or label.key in (
            "concept",
            "signature",
            "style",
        )
    return opens_a_cell and (
        not first.text.islower() or not (row.follows_a_blank or is_sentence(after))
    )


def _ends(clause: Clause, tokens: Sequence[Token], place: int) -> bool:
    """Whether something with no label of its own starts here."""
    token, label = tokens[place], clause.label
    if not clause.tokens:
        is_text = label is not None and label.kind != "heading" and label.key != "notes"
        return is_text and token.gap >= WIDE and is_rated_at(tokens, place)
    before = tokens[place - 1]
    is_parted = token.gap >= WIDE or before.text in (*STOPS, *DASHES, "/", "•")
    if label is None or label.kind == "heading":
        is_a_list = label is not None and (label.key in LISTS and len(clause.tokens) > 0)
        is_a_cost = before.kind is Kind.NUMBER or before.text in DASHES
        return is_a_list and not is_a_cost and is_rated_at(tokens, place, "pool", "tally")
    if token.gap >= CELL:
        return True
    ahead = tokens[place : place + 4]
    is_labelled = token.is_word and any(each.text == ":" for each in ahead)
    if label.kind == "prose" or label.key == "notes":
        is_a_figure = len(clause.tokens) < 6 and clause.tokens[0].is_rating
        is_apart = token.gap >= WIDE or (is_a_figure and is_parted)
        return is_apart and (
            is_labelled or is_rated_at(tokens, place) or (token.gap > WIDE and token.is_rating)
        )
    if label.key in ("division", "style") and clause.tokens[0].meaning(label.key):
        is_next = len(clause.tokens) == 1 or is_parted
        if is_next and (token.is_rating or token.meaning(*COUNTED)) and not token.meaning("style"):
            return True
    if is_rated_at(tokens, place):
        tail = [each for each in tokens[place + 1 : place + 4] if each.is_word]
        return ahead[1].text in COLONS or (is_parted and all(each.meanings for each in tail[:1]))
    return is_labelled and (token.gap >= WIDE or before.text in (",", ";", "·"))
