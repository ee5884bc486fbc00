"""Events that only the storyteller causes: rulings, notes, and rolls outside a turn."""

from typing import Literal

from msgspec import Struct, structs

from sftui.rules.model.events.base import Event
from sftui.rules.model.events.table import see_sides
from sftui.rules.model.renaming import Renaming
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
        see_sides(state)


class Retagged(Event, frozen=True):
    """Someone who stands aside has given their tag up to someone in the fight."""

    fighter: str
    tag: str

    def apply(self, state: State) -> None:
        state.change_fighter(self.fighter, tag=self.tag)


class Renamed(Event, frozen=True):
    """Later events know the fighter by the new name. Earlier ones stay as they were told."""

    fighter: str
    to: str
    with_side: bool = False

    @property
    def renaming(self) -> Renaming:
        return Renaming(self.fighter, self.to, self.with_side)

    def apply(self, state: State) -> None:
        if self.fighter not in state.fighters:
            raise KeyError(self.fighter)
        for field, value in structs.asdict(self.renaming.of(state)).items():
            setattr(state, field, value)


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
        see_sides(state)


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
    text: Words
    public: bool = False


class Share(Struct, frozen=True):
    """One action of a split pool, and the dice that it gets."""

    traits: tuple[str, ...]
    dice: int


class TraitRoll(Struct, frozen=True, omit_defaults=True):
    """A roll of any Traits, or with none of a bare pool, outside the turn's own."""

    who: tuple[str, ...]
    """Fighters, people in the scene, or anybody else."""
    traits: tuple[str, ...]
    difficulty: int = 6
    kind: Literal["simple", "resisted", "extended", "teamwork", "split"] = "simple"
    willpower: tuple[str, ...] = ()
    """Who buys a success."""
    against: str = ""
    """Who resists. With nobody named, `against_dice` do."""
    against_traits: tuple[str, ...] = ()
    against_dice: int = 0
    goal: int = 0
    """With one, a resisted roll or teamwork is extended too."""
    so_far: dict[str, int] = {}
    """Each roller's successes in the earlier rolls of an extended one."""
    adds: int = 0
    """Bonus dice for each of `who`."""
    maneuvers: dict[str, str] = {}
    """The Special Maneuver that someone uses in place of their dice."""
    is_secret: bool = False
    dice: dict[str, int] = {}
    """Someone's pool, where it is not made of Traits."""
    against_so_far: dict[str, int] = {}
    """What the other side has gained on each roller."""
    is_automatic: bool = False
    """Whoever may takes one success, and does not roll."""
    failures: dict[str, int] = {}
    """How often each has failed at this."""
    is_retry: bool = False
    """Those failures make it harder."""
    shares: tuple[Share, ...] = ()
    backgrounds: dict[str, str] = {}
    """What someone rolls in place of an Ability that their game does not have."""
    title: str = ""
    """The name of the set roll that it is."""


class RollCalled(Event, frozen=True):
    roll: TraitRoll
    words: Words
    """The terms, which the players may hear."""


class SuccessTaken(Event, frozen=True):
    """An automatic success, in place of rolling `pool`."""

    fighter: str
    pool: int


class RollSettled(Event, frozen=True):
    """The last event of a roll. The totals are for those who may roll on in an extended one."""

    outcomes: tuple[Words, ...]
    totals: dict[str, int] = {}
    who: tuple[str, ...] = ()
    against_totals: dict[str, int] = {}
    scores: dict[str, int] = {}
    """The successes that each has to show for it, whoever resisted included."""
    failed: tuple[str, ...] = ()
    """Who may try again."""
    is_secret: bool = False


class RollGave(Event, frozen=True):
    """What a set roll's successes give. It is for the storyteller to tell."""

    who: tuple[str, ...]
    gives: tuple[Words, ...]


class SeenCard(Struct, frozen=True):
    name: str
    figures: Words


class Scouted(Event, frozen=True):
    """What one roll has taught about a fighter, which may be nothing."""

    scout: str
    subject: str
    """The name on their sheet."""
    character: str = ""
    """Its id, if it has one."""
    style: str = ""
    cards: tuple[SeenCard, ...] = ()
    title: str = ""
    """The set roll."""
