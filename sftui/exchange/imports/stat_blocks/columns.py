"""Headings that stand side by side, and which of them each part of a row is under."""

from collections.abc import Sequence

from msgspec import Struct

from sftui.exchange.imports.stat_blocks.tokens import CELL, WIDE, Token
from sftui.rules.core.vocabulary import Meaning

_MOST = 12
_SLACK = 6
"""How far a heading may stand from the one above it, and still be in the same column."""


class Place(Struct, frozen=True):
    """The heading that something stands under."""

    heading: str = ""
    sections: tuple[str, ...] = ()
    group: str = ""
    is_block: bool = False
    """The heading has a line to itself."""
    is_table: bool = False

    @classmethod
    def under(cls, label: Meaning, is_block: bool) -> "Place":
        both = ("backgrounds", "techniques") if label.key == "advantages" else ()
        return cls(label.key, (label.section,) if label.section else both, label.group, is_block)


class Columns:
    def __init__(self) -> None:
        self._heads: list[tuple[Token | None, Place]] = [(None, Place())]
        self._longest: Place | None = None
        """The column that outlasts the others, in a text that has lost its indents."""

    @property
    def only(self) -> Place | None:
        return self._heads[0][1] if len(self._heads) == 1 else None

    def set(self, place: Place) -> None:
        self._heads, self._longest = [(None, place)], None

    def open(self, heads: list[tuple[Token, Place]], is_whole_row: bool) -> None:
        """A heading among other things takes over only its own column."""
        is_indented = heads[0][0].cell > 1 or heads[0][0].span.start > 2 * _SLACK
        kept = [] if is_whole_row and (self.only or not is_indented) else self._heads
        kept = [old for old in kept if not any(_is_above(old[0], new) for new, _ in heads[:_MOST])]
        self._heads = sorted([*kept, *heads], key=lambda head: _position(head[0]))[:_MOST]
        self._longest = None

    def parted(self, tokens: list[Token]) -> list[tuple[list[Token], Place]]:
        if self.only is not None:
            return [(tokens, self.only)]
        is_aligned = any(head and head.gap >= WIDE for head, _ in self._heads[1:])
        entries = _entries(tokens)
        if len(entries) == len(self._heads):
            return [(entry, place) for entry, (_, place) in zip(entries, self._heads, strict=True)]
        has_value_cells = any(each.gap >= CELL and each.is_rating for each in tokens[1:])
        placed = [(entry, self._over(entry[0], has_value_cells)) for entry in entries]
        if len(entries) == 1 and placed[0][1] is self._heads[0][1]:
            return [(tokens, self._for_a_lone(tokens, is_aligned))]
        return placed if is_aligned else [(entry, self._any()) for entry in entries]

    def _over(self, token: Token, has_value_cells: bool) -> Place:
        places = [(_position(head), place) for head, place in self._heads]
        first, last = places[0][0][0], places[-1][0][0]
        if last == first:
            return min(places, key=lambda each: abs(each[0][1] - token.span.start))[1]
        cell = token.cell
        if has_value_cells and last - first == len(places) - 1:  # two cells under each heading
            cell = first + (cell - first) // 2
        return next((place for (at, _), place in reversed(places) if at <= cell), places[0][1])

    def _for_a_lone(self, tokens: list[Token], is_aligned: bool) -> Place:
        sections = {each.section for each in tokens[0].meanings if each.kind == "trait"}
        homes = [place for _, place in self._heads if sections & {*place.sections}]
        if len(homes) == 1 and len(sections) == 1:
            self._longest = homes[0]
        return self._longest or (self._heads[0][1] if is_aligned else self._any())

    def _any(self) -> Place:
        sections = (section for _, place in self._heads for section in place.sections)
        return Place(sections=tuple(dict.fromkeys(sections)), is_block=True)


def _position(head: Token | None) -> tuple[int, int]:
    return (head.cell, head.span.start) if head else (0, 0)


def _is_above(old: Token | None, new: Token) -> bool:
    cell, start = _position(old)
    return cell == new.cell and (cell > 0 or abs(start - new.span.start) <= _SLACK)


def _entries(tokens: Sequence[Token]) -> list[list[Token]]:
    """Each name with its rating."""
    leads = tokens[0].is_rating and tokens[-1].is_word
    is_of_values = not any(token.is_word for token in tokens)
    entries: list[list[Token]] = []
    for before, token in zip([None, *tokens], tokens, strict=False):
        if before is None:
            starts = True
        elif leads or is_of_values:
            starts = token.is_rating and (token.gap >= WIDE or before.is_word)
        else:
            is_a_name = (token.is_word and not token.says("none")) or token.text[0] == "_"
            is_rated = before.is_rating or before.says("none")
            starts = is_a_name and (token.gap >= WIDE or (is_rated and not token.meaning("pool")))
        if starts:
            entries.append([])
        entries[-1].append(token)
    return entries
