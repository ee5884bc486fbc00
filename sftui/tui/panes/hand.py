"""The hand: a fighter's Combat Cards, with today's figures."""

from collections.abc import Iterable

from textual.geometry import Size

from sftui.exchange.layout import pad
from sftui.exchange.sheet_text import card_notes, cost, figure
from sftui.rules.hand_view import CardView
from sftui.rules.library import JUMPING
from sftui.rules.names import count
from sftui.rules.sums import total
from sftui.session.spans import Line
from sftui.tui.desk import Holding
from sftui.tui.panes.pane import Pane, lit, more, window

_ABBREVIATED = {"Speed": "Spd", "Damage": "Dmg", "Move": "Mov"}


def in_hand_order(cards: Iterable[CardView]) -> list[CardView]:
    """The jumping forms go last: they repeat the figures of the plain ones."""
    return sorted(
        cards,
        key=lambda row: row.card.name.startswith(JUMPING) and not row.card.maneuver.is_learned,
    )


class HandPane(Pane):
    _names: list[str] = []
    _top = 0

    def show(self, size: Size, held: Holding | None) -> None:
        if self.is_drawn_from(size, held):
            return
        if held is None:
            self._names = []
            self.paint_framed(size, [("Hand", "heading")], [])
            return
        hand, width, rows = held.hand, size.width - 2, size.height - 2
        cards = in_hand_order(hand.cards)
        name_width = min(24, max(12, width - 20))
        self._names = [row.card.name for row in cards]
        cursor = self._names.index(held.cursor) if held.cursor in self._names else None
        self._top = window(len(cards), rows, cursor, 0 if cursor is None else self._top)
        lines = []
        for row in cards[self._top : self._top + rows]:
            line = _row(held, row, name_width, width)
            lines.append(
                lit([("▸", "key"), *line[1:]], width) if row.card.name == held.cursor else line
            )
        heads = " ".join(_ABBREVIATED.get(word, word[:3]) for word in hand.figure_words)
        against = f"on {hand.target}" if width >= 56 else ""
        title: Line = [
            (name := pad(hand.fighter, name_width + 1).rstrip(), "heading"),
            (" " + "─" * (name_width + 1 - len(name)) + " ", "border"),
            (f"{heads} {against if hand.target else ''}".rstrip(), "muted"),
        ]
        foot = " ".join(filter(None, [held.note, more(self._top, rows, len(cards))]))
        self.paint_framed(size, title, lines, foot=foot)

    def thing_at(self, x: int, y: int) -> object:
        return self._names[y + self._top] if 0 <= y < len(self._names) - self._top else None


def _row(held: Holding, row: CardView, name_width: int, width: int) -> Line:
    card, printed = row.card, row.printed
    price = cost(card)
    name = (
        pad(card.name, name_width - len(price) - 1) + " " if price else pad(card.name, name_width)
    )
    line: Line = [
        (" ", ""),
        (f"{held.keys.get(card.name) or ' '} ", "key"),
        (name, "faint" if row.breaks else "card"),
        (price, "danger" if row.breaks else "dot"),
    ]
    if row.is_together:
        added = card.name in held.hand.together
        return [*line, ("  ✓ added" if added else "  with a card", "good" if added else "muted")]
    if held.hand.is_guest or card.maneuver.kind == "stunt":
        return [*line, ("  as you say" if card.maneuver.kind == "stunt" else "  on paper", "faint")]
    line += _figure(card.speed, printed.speed)
    line += _figure(card.damage, printed.damage)
    line += _figure(card.move if card.move_terms else None, printed.move)
    if row.breaks:
        return [*line, (f" ✗ {row.breaks}", "muted")]
    dice = total(row.pool) if row.pool else None
    if width < 56:
        return [*line, ("" if dice is None else f"{dice:>2}d", "muted")]
    pool = "" if dice is None else count(dice, "die", "dice")
    return [*line, (f" {pool:<8}", ""), (", ".join(card_notes(card)), "muted")]


def _figure(today: int | None, printed: int | None) -> Line:
    if today is None or printed is None or today == printed:
        return [(f"{figure(today):>3} ", "faint" if today is None else "")]
    return [(f"{today:>3}▲", "good") if today > printed else (f"{today:>3}▼", "warning")]
