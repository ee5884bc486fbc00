"""The party between fights: a line each, with Health and what they have left to spend."""

from textual.geometry import Size

from sftui.rules.views.table_view import FighterView, TableView
from sftui.tui.panes import gauges
from sftui.tui.panes.pane import Pane, more
from sftui.words.columns import cell_len, pad, right, width_of
from sftui.words.language import show
from sftui.words.message import msg
from sftui.words.styled import Line

_BAR, _LEAST_NAME = 3, 10


def party_of(view: TableView) -> list[FighterView]:
    return [fighter for fighter in view.fighters.values() if fighter.party]


class PartyPane(Pane):
    def show(self, size: Size, view: TableView) -> None:
        if self.is_drawn_from(size, view):
            return
        party, width = party_of(view), size.width - 3
        health = max(len(_health(view, fighter)) for fighter in party) + 1
        pools = [gauges.pools_left(view, fighter) for fighter in party]
        labels = list(dict.fromkeys(label for each in pools for label in each))
        spent = [_columns(labels, each) for each in pools]
        room = width - _BAR - health - 2
        if room - width_of(spent[0]) < _LEAST_NAME:
            labels, spent = [], [[] for _ in party]
        room -= width_of(spent[0])
        names = min(room, max(cell_len(fighter.name) for fighter in party))
        lines: list[Line] = [
            [
                (f" {pad(fighter.name, names)} ", "name"),
                *gauges.bar(fighter.vigour or 0, _BAR + room - names),
                (right(_health(view, fighter), health), ""),
                *its,
            ]
            for fighter, its in zip(party, spent, strict=True)
        ]
        heads = " ".join(right(label, 4) for label in labels)
        title = [(show(msg("Party")), "heading")]
        self.paint_framed(size, title, lines, heads, more(0, size.height - 2, len(lines)))


def _health(view: TableView, fighter: FighterView) -> str:
    """With any aggravated damage after a "!", as on the party's page."""
    wounds = (f" !{taken}" for taken, _ in gauges.wounds(view, fighter).values())
    return gauges.left(view, fighter) + "".join(wounds)


def _columns(labels: list[str], pools: dict[str, tuple[int, int]]) -> Line:
    return [(right(str(pools[label][0]) if label in pools else "", 5), "dot") for label in labels]
