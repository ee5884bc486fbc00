"""The hand: a fighter's Combat Cards, with today's figures."""

from collections.abc import Iterable

from rich.cells import cell_len
from textual.geometry import Size

from sftui.analysis.odds import Odds
from sftui.exchange.text.card_text import abbreviated, card_notes, cost, figure
from sftui.exchange.text.chances import percent
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.sums import total
from sftui.rules.model.library import JUMPING
from sftui.rules.views.hand_view import CardView
from sftui.tui.kit.controller import Holding
from sftui.tui.panes.pane import Pane, lit, more, window
from sftui.words.columns import flow, pad, width_of
from sftui.words.language import show
from sftui.words.message import Words, joined, msg
from sftui.words.numbers import decimal
from sftui.words.styled import Line

_ROOMY = 64
"""The width from which there is room for every column."""
_BRIEF_FIGURES, _ALL_FIGURES = 20, 43
"""The cells of a row beside its name, below that width and from it up."""
_NO_FIGURES = 15
"""Likewise for a guest, whose figures are on paper."""
_EDGE = 4
"""The cells of the bottom edge that hold no words."""
_LEAST_NOTES = 14
"""Notes with less room than this beside their card go under it."""


def in_hand_order(cards: Iterable[CardView]) -> list[CardView]:
    """The jumping forms go last: they repeat the figures of the plain ones."""
    return sorted(cards, key=_is_a_jumping_form)


def _is_a_jumping_form(row: CardView) -> bool:
    return row.card.name.startswith(JUMPING) and not row.card.maneuver.is_learned


class HandPane(Pane):
    _names: list[str] = []
    _top = 0

    def show(self, size: Size, held: Holding | None) -> None:
        if self.is_drawn_from(size, held):
            return
        if held is None:
            self._names = []
            self.paint_framed(size, [(show(msg("Hand")), "heading")], [])
            return
        hand, width, rows = held.hand, size.width - 2, size.height - 2
        cards = in_hand_order(hand.cards)
        name_width = _name_width(held, width)
        names = [row.card.name for row in cards]
        cursor = names.index(held.cursor) if held.cursor in names else None
        self._top = window(len(cards), rows, cursor, 0 if cursor is None else self._top)
        self._names, lines, spare = [], [], rows - len(cards)
        for row in cards[self._top : self._top + rows]:
            spare = 0 if _is_a_jumping_form(row) else spare
            parts = _noted(_row(held, row, name_width, width), _notes(held, row), width, spare)
            spare -= len(parts) - 1
            if row.card.name == held.cursor:
                parts[0][0] = "▸", "key"
                parts = [lit(part, width) for part in parts]
            lines += parts
            self._names += [row.card.name] * len(parts)
        heads = " ".join(map(abbreviated, hand.figure_words))
        title: Line = [
            (name := pad(hand.fighter, name_width + 1).rstrip(), "heading"),
            (" " + "─" * (name_width + 1 - cell_len(name)) + " ", "border"),
            (f"{heads} {_against(held, width)}".rstrip(), "muted"),
        ]
        odds = held.odds.get(held.cursor or "") if width < _ROOMY else None
        notes = chances(odds) if odds else [held.note]
        foot = _foot(notes, more(self._top, rows, len(cards)), size.width)
        self.paint_framed(size, title, lines, foot=foot)

    def thing_at(self, x: int, y: int) -> object:
        return self._names[y] if 0 <= y < len(self._names) else None


def _name_width(held: Holding, width: int) -> int:
    """The longest name with its cost, or as much of it as the figures leave room for."""
    names = [
        f"{show(key_words(row.card.name))} {show(cost(row.card))}".rstrip()
        for row in held.hand.cards
    ]
    longest = max([cell_len(held.hand.fighter) - 1, *map(cell_len, names)])
    figures = _BRIEF_FIGURES if width < _ROOMY else _ALL_FIGURES
    return max(12, min(longest, width - (_NO_FIGURES if held.hand.is_guest else figures)))


def _notes(held: Holding, row: CardView) -> str:
    if row.is_together or held.hand.is_guest or row.card.maneuver.kind == "stunt":
        return ""
    return f"✗ {show(row.breaks)}" if row.breaks else ", ".join(card_notes(row.card))


def _noted(line: Line, notes: str, width: int, spare: int) -> list[Line]:
    """A card's row with its notes, which run on into rows that the pane can spare."""
    start = width_of(line) + 1
    room = width - start
    if cell_len(notes) > room:
        beside = room >= _LEAST_NOTES
        indent = start if beside else 5
        flowed = flow([(notes, "muted")], width - indent)
        first, *rest = flowed if beside else [[], *flowed]
        if len(rest) <= spare:
            return [[*line, (" ", ""), *first], *([(" " * indent, ""), *more] for more in rest)]
    is_legible = room >= min(cell_len(notes), 6) or notes.startswith("✗")
    return [[*line, (f" {notes}" if notes and is_legible else "", "muted")]]


def _row(held: Holding, row: CardView, name_width: int, width: int) -> Line:
    card, printed = row.card, row.printed
    name, price = show(key_words(card.name)), show(cost(card))
    name = pad(name, name_width - len(price) - 1) + " " if price else pad(name, name_width)
    line: Line = [
        (" ", ""),
        (f"{held.keys.get(card.name) or ' '} ", "key"),
        (name, "faint" if row.breaks else "card"),
        (price, "danger" if row.breaks else "dot"),
    ]
    if row.is_blank:
        mark = show(msg("no figures yet"))
        is_roomy = width_of(line) + 2 + cell_len(mark) <= width
        return [*line, (f"  {mark}" if is_roomy else "  ?   ?   ?", "warning")]
    if row.is_together:
        if card.name in held.hand.together:
            return [*line, (f"  ✓ {show(msg('added'))}", "good")]
        return [*line, (f"  {show(msg('with a card'))}", "muted")]
    if held.hand.is_guest or card.maneuver.kind == "stunt":
        how = msg("as you say") if card.maneuver.kind == "stunt" else msg("on paper")
        return [*line, (f"  {show(how)}", "faint")]
    line += _figure(card.speed, printed.speed)
    line += _figure(card.damage, printed.damage)
    line += _figure(card.move if card.move_terms else None, printed.move)
    if row.breaks:
        return line
    odds = held.odds.get(card.name)
    if width < _ROOMY:
        brief = ""
        if odds:
            brief = show(decimal(odds.mean)).rjust(4)
        elif row.pool and not held.odds:  # the column has one meaning
            brief = show(msg("{dice}d", dice=total(row.pool))).rjust(4)
        return [*line, (brief.ljust(4) if width_of(line) + 4 <= width else "", "muted")]
    if _rolls_to_hit(held):
        line.append((f"{max(0, total(row.to_hit)):>3} " if row.to_hit else " " * 4, ""))
    line.append((f"{total(row.pool):>4}" if row.pool else " " * 4, ""))
    if held.odds:
        chances = (odds.dizzy, odds.knockdown, odds.knockout) if odds else (0, 0, 0)
        line.append((show(decimal(odds.mean) if odds else "").rjust(5), "name"))
        for chance in chances:
            line.append(
                (f"{percent(chance) if chance else '':>5}", "good" if chance >= 0.3 else "muted")
            )
    return [*line, (" ", "")]


def _against(held: Holding, width: int) -> str:
    """The heads of the columns that depend on the target."""
    if held.hand.target is None:
        return ""
    if width < _ROOMY:
        has_room = _name_width(held, width) + _BRIEF_FIGURES <= width
        return show(msg("avg")) if held.odds and has_room else ""
    heads = f"{show(msg('hit')):>3} " if _rolls_to_hit(held) else ""
    heads += f"{show(msg('dice')):>4}"
    if held.odds:
        for head in (msg("avg"), msg("diz"), msg("down"), msg("KO")):
            heads += f" {show(head):>4}"
    target = msg("on {target}", target=held.hand.target)
    return f"{heads}  {show(target)}"


def _rolls_to_hit(held: Holding) -> bool:
    return any(row.to_hit for row in held.hand.cards)


def chances(odds: Odds) -> list[Words]:
    every = [
        msg("hit {chance}", chance=percent(odds.hit)) if odds.hit else "",
        msg("dizzy {chance}", chance=percent(odds.dizzy)) if odds.dizzy else "",
        msg("down {chance}", chance=percent(odds.knockdown)) if odds.knockdown else "",
        msg("KO {chance}", chance=percent(odds.knockout)) if odds.knockout else "",
    ]
    return [chance for chance in every if chance]


def _foot(notes: list[Words], out_of_sight: Words, width: int) -> Words:
    """A figure that is cut would be misread, so the first chances make way for the weightier."""
    while notes[1:] and cell_len(show(joined(" ", [*notes, out_of_sight]))) > width - _EDGE:
        notes = notes[1:]
    return joined(" ", [*notes, out_of_sight])


def _figure(today: int | None, printed: int | None) -> Line:
    if today is None or printed is None or today == printed:
        return [(f"{figure(today):>3} ", "faint" if today is None else "")]
    return [(f"{today:>3}▲", "good") if today > printed else (f"{today:>3}▼", "warning")]
