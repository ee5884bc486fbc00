"""A fighter's own view, cut down to what a decision needs. The autopilot reads nothing else
of other fighters. Like `table_view`, it lists what it shows."""

from math import ceil

from msgspec import Struct

from sftui.rules.basics import hexes
from sftui.rules.combat import reach
from sftui.rules.core.fight import Fight
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.state import Play


class Glimpse(Struct, frozen=True):
    name: str
    gap: int
    vigour: float
    """Health, in eighths, as on the players' bar."""
    is_helpless: bool
    """Dizzy or held, and so with no card this turn."""
    speed_change: int
    """What last turn's Block or knockdown, which everyone saw, does to their Speed."""
    off_the_rows: int
    """How far they stand from the nearest of the six rows of hexes that lead to the viewer."""


def opponents_in_sight(fight: Fight, name: str) -> list[Glimpse]:
    state, seen = fight.state, []
    for foe in state.opponents(name):
        if not foe.hidden:
            left, full = fight.ruleset.wounds.health(foe)
            change = _speed_change(foe.history[-1]) if foe.history else 0
            helpless = foe.loses_turn == state.turn or bool(state.holds_on(foe.name))
            gap = reach.gap(fight, name, foe.name)
            here, vigour = fight[name].at, ceil(8 * left / full) / 8
            aside = hexes.off_the_rows(here, foe.at) if here and foe.at else 0
            seen.append(Glimpse(foe.name, gap, vigour, helpless, change, aside))
    return seen


def _speed_change(last: Play) -> int:
    change = 2 if last.blocked else 0
    if last.down and last.progress != "lost":
        change -= 2
    return change


def card_on_show(fight: Fight, name: str) -> Maneuver | None:
    """The maneuver of a card that is face up. Its figures come from a sheet, and are not shown."""
    play = fight.play(name)
    return fight.deck(name).cards[play.card].maneuver if play.shown and play.card else None
