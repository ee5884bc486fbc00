"""Events that only house rules cause."""

from msgspec import structs

from sftui.rules.model.events.base import Event
from sftui.rules.model.sheet import Gains, added_to
from sftui.rules.model.state import State

WATCHED, DRILLS = "watched", "drills"
"""The list, on a sheet, of how often its fighter has seen each maneuver that they do not know."""


class Watched(Event, frozen=True):
    maneuver: str
    by: tuple[str, ...]

    def apply(self, state: State) -> None:
        once = {WATCHED: {self.maneuver: 1}}
        for name in self.by:
            sheet = state.fighters[name].sheet
            sheet = structs.replace(sheet, lists=added_to(sheet.lists, once))
            state.change_fighter(name, sheet=sheet)
            if state.fighters[name].source:
                state.gain(name, lists=added_to(state.gains.get(name, Gains()).lists, once))


class Mastered(Event, frozen=True):
    """A Special Maneuver takes the place of a roll."""

    fighter: str
    maneuver: str
    successes: int


class HouseRulesSet(Event, frozen=True):
    """The table's, until a fight brings its own."""

    house_rules: tuple[str, ...]

    def apply(self, state: State) -> None:
        state.terms = structs.replace(state.terms, house_rules=self.house_rules)
