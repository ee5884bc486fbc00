"""What a fighter is given to keep."""

from sftui.rules.model.events.base import Event
from sftui.rules.model.sheet import Award, Gains
from sftui.rules.model.state import State


class Awarded(Event, frozen=True):
    """A title, or a prize that teaches. Cash is `Earned`."""

    fighter: str
    award: Award

    def apply(self, state: State) -> None:
        sheet, gains = state.fighters[self.fighter].sheet, state.gains.get(self.fighter, Gains())
        state.change_fighter(self.fighter, sheet=sheet.with_award(self.award))
        state.gain(self.fighter, awards=(*gains.awards, self.award))
