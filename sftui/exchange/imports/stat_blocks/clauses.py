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
from sftui.exchange.imports.stat_blocks.tokens import (
    CELL,
    COLONS,
    DASHES,
    STOPS,
    WIDE,
    Kind,
    Row,
    Token,
    is_dash,
)
from sftui.rules.core.vocabulary import Meaning

LISTS = ("maneuvers", "combos", "team_combos", "weapons")
_LISTED = {
    "maneuvers": "maneuver",
    "combos": "maneuver",
    "weapons": "weapon",
    "weapon": "weapon",
    "style": "style",
    "division": "division",
}
"""The kind of name that shows a label to be one, even with no colon."""
_ALSO_PLAIN_WORDS = ("name", "rules", "weapon")
_OF_A_TITLE = ("style", "concept", "signature")
_AFTER_A_LABEL = ":=：_.…-–—→>»"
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
    """The label that stands here, if one does, and where it ends."""
    tokens = row.tokens
    if not tokens[place].meaning(*LABELS):
        return None, place
    end = _end_of_label(tokens, place)
    after = tokens[end : end + _LOOK]
    label = _meant(tokens[place], after)
    if label is None:
        return None, place
    word = _Word(row, place, label, tokens[place + 1 : end], after)
    return (label, end) if word.is_a_label(clause, is_in_a_list) else (None, place)


class _Word:
    """One that can be a label, and what stands round it."""

    def __init__(
        self, row: Row, place: int, label: Meaning, signs: list[Token], after: list[Token]
    ) -> None:
        self.row, self.place, self.label, self.signs, self.after = row, place, label, signs, after
        self.token, self.before = row.tokens[place], row.tokens[max(0, place - 1)]
        self.has_colon = any(sign.text in COLONS for sign in signs)
        is_first = place == 0 or (place == 1 and self.before.is_sign)
        self.opens_a_cell = is_first or self.token.gap >= WIDE
        self.is_parted = self.opens_a_cell or not self.before.is_word

    def is_a_label(self, clause: Clause, is_in_a_list: bool) -> bool:
        label, after, outer = self.label, self.after, clause.label
        is_in_text = outer is not None and outer.kind != "heading"
        if is_in_text and self._is_part_of_the_text(clause):
            return False
        if self.has_colon:
            is_sure = self.is_parted or not self.token.text.islower() or _fits(label, after)
            is_sure = is_sure or (self.place == 1 and label.key in LISTS)  # "Planned combos:"
            return is_sure or (outer is not None and outer.kind != "prose")
        if _fits(label, after):
            is_in_a_phrase = (
                outer is not None and is_in_text and outer.key not in (*_LISTED, "name")
            )
            is_talked_of = label.kind != "heading" and is_small(self.before)
            return self.is_parted or not (is_in_a_phrase or is_talked_of)
        if not after or after[0].gap >= WIDE or after[0].meaning("heading"):
            ends_the_row = not after and label.kind == "heading" and self.before.is_rating
            return self.opens_a_cell or ends_the_row or (outer is not None and not clause.tokens)
        if self.signs and self.signs[-1].is_sign:
            return self.opens_a_cell or (self.is_parted and not is_in_text)
        return self.is_parted and self._needs_only_a_space(is_in_a_list)

    def _is_part_of_the_text(self, clause: Clause) -> bool:
        """As in "Player: NPC", or anywhere in the notes."""
        if clause.label and clause.label.key == "notes":
            return self.token.gap < CELL
        if clause.tokens or self.has_colon or (self.opens_a_cell and not self.after):
            return False
        return clause.head[-1].text in COLONS or self.label.key == "name" or not self.opens_a_cell

    def _needs_only_a_space(self, is_in_a_list: bool) -> bool:
        """As `sftui sheet` prints "Concept A retired cook"."""
        label, after, first = self.label, self.after, self.after[0]
        is_lower = first.text.islower()
        if first.says("none"):
            return True
        if first.text == "-" or (is_small(first) and is_lower and label.key != "concept"):
            return False
        if label.kind == "prose":
            return self.opens_a_cell and first.kind is Kind.NUMBER
        if label.kind == "heading" and label.key in LISTS:
            return not (self.place or is_in_a_list or is_sentence(after))
        if label.kind == "heading":
            is_rated = any(token.is_rating for token in after[:5])
            return not self.place and label.section != "attributes" and is_rated
        if is_in_a_list or (first.is_rating and label.key != "dice"):
            return False
        if label.key in _ALSO_PLAIN_WORDS:
            is_plain = len(self.token.text) != len(label.key) and label.key == "name"  # "Fighter"
            return not (self.place or is_plain or is_lower or is_sentence(after))
        if self.token.text.islower():
            return label.key in _OF_A_TITLE or (self.opens_a_cell and not is_sentence(after))
        is_prose = is_lower and (self.row.follows_a_blank or is_sentence(after))
        return self.opens_a_cell and (self.row.stands_out or not is_prose)


def _end_of_label(tokens: Sequence[Token], place: int) -> int:
    """It may have a remark or a number before its colon: "Talents (9):", "Combo 2:"."""
    end, heading = place + 1, tokens[place].meaning("heading")
    ahead = tokens[end : end + 3]
    if ahead and ahead[0].kind is Kind.REMARK:
        is_all = len(ahead) == 1 or ahead[1].gap >= WIDE
        is_a_value = sum(token.is_rating for token in ahead[0].inside) > 1
        end += not is_all or (heading is not None and not is_a_value)
    elif heading and heading.key == "maneuvers" and _is_a_last_word(ahead):
        end += 1
    elif heading and heading.key in LISTS:
        sharp = int(bool(ahead) and ahead[0].text == "#")
        if len(ahead) > sharp + 1 and ahead[sharp].is_rating and ahead[sharp + 1].is_sign:
            end += sharp + 1
    while end < len(tokens) and tokens[end].text[0] in _AFTER_A_LABEL:
        if (
            tokens[end].text == "-"
            and not is_dash(tokens, end)
            and end == place + 1 < len(tokens) - 1
        ):
            break
        end += 1
    return end


def _is_a_last_word(ahead: Sequence[Token]) -> bool:
    """Of a label, as in "Manobras Novas:"."""
    if len(ahead) < 2 or ahead[1].text != ":":
        return False
    return ahead[0].is_word and (not ahead[0].meanings or ahead[0].says("homebrew"))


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
        return any(token.is_rating or token.meaning(*COUNTED) for token in after[1:3])
    return is_rated_at(after, 0)


def _ends(clause: Clause, tokens: Sequence[Token], place: int) -> bool:
    """Whether something with no label of its own starts here."""
    token, before, label = tokens[place], tokens[place - 1], clause.label
    if label is None:
        return False
    if label.kind == "heading":
        is_a_cost = before.kind is Kind.NUMBER or before.text in DASHES
        is_a_pool = is_rated_at(tokens, place, "pool", "tally") and not is_a_cost
        return label.key in LISTS and bool(clause.tokens) and is_a_pool
    is_rated = is_rated_at(tokens, place)
    if not clause.tokens:
        return label.key != "notes" and token.gap >= WIDE and is_rated
    if token.gap >= CELL:
        return True
    is_parted = token.gap >= WIDE or before.text in (*STOPS, *DASHES, "/", "•")
    if label.kind == "prose" or label.key == "notes":
        is_a_figure = len(clause.tokens) < 6 and clause.tokens[0].is_rating
        is_apart = token.gap >= WIDE or (is_a_figure and is_parted)
        is_a_value = token.gap > WIDE and token.is_rating
        return is_apart and (is_rated or is_a_value or _is_an_unknown_label(tokens, place))
    if label.key in ("division", "style") and clause.tokens[0].meaning(label.key):
        is_next = len(clause.tokens) == 1 or is_parted
        if is_next and (token.is_rating or token.meaning(*COUNTED)) and not token.meaning("style"):
            return True
    if is_rated:
        words = [each for each in tokens[place + 1 : place + 4] if each.is_word]
        is_among_others = all(each.meanings for each in words[:1])
        is_in_a_run = len(words) == 1 and is_rated_at(tokens, min(place + 2, len(tokens) - 1))
        return tokens[place + 1].text in COLONS or (is_parted and is_among_others) or is_in_a_run
    is_listed = token.gap >= WIDE or before.text in (",", ";", "·")
    return is_listed and _is_an_unknown_label(tokens, place)


def _is_an_unknown_label(tokens: Sequence[Token], place: int) -> bool:
    for token in tokens[place + 1 : place + 4]:
        if not token.is_word or token.gap >= WIDE or token.meaning(*LABELS, *COUNTED):
            return token.text == ":" and tokens[place].is_word
    return False
