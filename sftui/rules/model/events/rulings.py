"""Events that only the storyteller causes: rulings, notes, and rolls outside a turn."""

from typing import Literal

from msgspec import Struct, structs

from sftui.rules.model.events.base import Event
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.state import HealthShown, Play, State
from sftui.words.message import Words


class PoolSet(Event, frozen=True):
    fighter: str
    pool: str
    to: int

    def apply(self, state: State) -> None:
        pools = state.fighters[self.fighter].pools
        state.change_fighter(self.fighter, pools={**pools, self.pool: self.to})


class SpeedSet(Event, frozen=True):
    fighter: str
    to: int

    def apply(self, state: State) -> None:
        state.change_play(self.fighter, speed=self.to, tie=())


class SideChanged(Event, frozen=True):
    fighter: str
    side: str

    def apply(self, state: State) -> None:
        state.change_fighter(self.fighter, side=self.side)


class SheetChanged(Event, frozen=True):
    fighter: str
    sheet: Sheet

    def apply(self, state: State) -> None:
        state.change_fighter(self.fighter, sheet=self.sheet)


class CardTakenBack(Event, frozen=True):
    """A played card is unknown again, because the sheet that it came from has been replaced."""

    fighter: str

    def apply(self, state: State) -> None:
        state.change_play(self.fighter, card=None, together=(), shown=False)


class HidingChanged(Event, frozen=True):
    fighter: str
    hidden: bool

    def apply(self, state: State) -> None:
        state.change_fighter(self.fighter, hidden=self.hidden, stays_hidden=False)


class Recovered(Event, frozen=True):
    fighter: str
    condition: Literal["dizzy", "down"]

    def apply(self, state: State) -> None:
        if self.condition == "down":
            state.change_play(self.fighter, down=False)
        else:
            state.change_fighter(self.fighter, dizzied_on=None, loses_turn=None)


class Readied(Event, frozen=True):
    """A fighter has this turn's action back: a card to choose, or the one that was lost."""

    fighter: str

    def apply(self, state: State) -> None:
        if state.phase == "cards":
            state.plays[self.fighter] = Play()
        else:
            state.change_play(self.fighter, progress="waiting")


class TurnLimitSet(Event, frozen=True):
    to: int

    def apply(self, state: State) -> None:
        state.terms = structs.replace(state.terms, turn_limit=self.to)


class FightResumed(Event, frozen=True):
    def apply(self, state: State) -> None:
        state.result, state.phase = None, "between turns"  # not prose


class Seeded(Event, frozen=True):
    """The seed for the program's dice, and the game, until a fight brings its own."""

    seed: int
    ruleset: str = "sf20"

    def apply(self, state: State) -> None:
        state.terms = structs.replace(state.terms, seed=self.seed, ruleset=self.ruleset)


class HealthShownAs(Event, frozen=True):
    shown: HealthShown

    def apply(self, state: State) -> None:
        state.health_shown = self.shown


class Noted(Event, frozen=True):
    text: str
    public: bool = False


class TraitRoll(Struct, frozen=True, omit_defaults=True):
    """A roll of an Attribute and an Ability, or of any Traits, outside the turn's own."""

    who: tuple[str, ...]
    traits: tuple[str, ...]
    difficulty: int = 6
    kind: Literal["simple", "resisted", "extended", "teamwork"] = "simple"
    willpower: tuple[str, ...] = ()
    """Who buys a success."""
    against: str = ""
    """Who resists. With nobody named, `against_dice` do."""
    against_traits: tuple[str, ...] = ()
    against_dice: int = 0
    goal: int = 0
    so_far: dict[str, int] = {}
    """Each roller's successes in the earlier rolls of an extended one."""
    adds: int = 0
    """Bonus dice for each of `who`."""
    maneuvers: dict[str, str] = {}
    """The Special Maneuver that someone uses in place of their dice."""


class RollCalled(Event, frozen=True):
    roll: TraitRoll
    words: Words


class RollSettled(Event, frozen=True):
    """`totals` is for those who may roll on in an extended roll."""

    outcomes: tuple[Words, ...]
    totals: dict[str, int] = {}
    who: tuple[str, ...] = ()
