"""Events of a turn: cards, the ladder, actions and movement."""

from msgspec import structs

from sftui.rules.basics import hexes
from sftui.rules.basics.hexes import Hex
from sftui.rules.model.events.base import Event
from sftui.rules.model.state import Action, Play, State
from sftui.words.message import Words


class TurnBegan(Event, frozen=True):
    turn: int

    def apply(self, state: State) -> None:
        for name, fighter in state.fighters.items():
            lasting = tuple(x for x in fighter.lasting if x.until is None or x.until >= self.turn)
            history = (*fighter.history[-1:], state.plays[name])
            state.change_fighter(name, lasting=lasting, history=history)
            state.plays[name] = Play("choosing" if fighter.is_fighting else "no card")  # not prose
        state.zones = tuple(z for z in state.zones if z.until is None or z.until >= self.turn)
        state.turn, state.phase = self.turn, "cards"


class SatOut(Event, frozen=True):
    """No card this turn."""

    fighter: str
    why: str = ""

    def apply(self, state: State) -> None:
        state.change_play(self.fighter, progress="no card")  # not prose


class CardChosen(Event, frozen=True):
    """In secret. For a paper card, only its Speed is known."""

    fighter: str
    speed: int
    card: str | None = None
    together: tuple[str, ...] = ()
    ruled: bool = False

    def apply(self, state: State) -> None:
        state.change_play(
            self.fighter,
            progress="waiting",
            speed=self.speed,
            card=self.card,
            together=self.together,
            ruled=self.ruled,
        )


class SpeedsAnnounced(Event, frozen=True):
    speeds: dict[str, int]
    word: str = "Speed"
    """What the game calls it."""

    def apply(self, state: State) -> None:
        state.phase = "acting"


class TieBroken(Event, frozen=True):
    dice: dict[str, tuple[int, ...]]

    def apply(self, state: State) -> None:
        for name, dice in self.dice.items():
            state.change_play(name, tie=dice)


class ActionBegan(Event, frozen=True):
    fighter: str
    interrupts: str | None = None

    def apply(self, state: State) -> None:
        interrupted = state.actions[-1].number if state.actions else None
        state.actions_begun += 1
        began_at = state.fighters[self.fighter].at
        state.actions += (Action(state.actions_begun, self.fighter, began_at=began_at),)
        state.change_play(self.fighter, progress="acting", interrupted=interrupted)


class Planned(Event, frozen=True):
    """A fighter means to attack someone. Nobody else knows until the target is named."""

    fighter: str
    target: str

    def apply(self, state: State) -> None:
        state.change_play(self.fighter, plan=self.target)


class Moved(Event, frozen=True):
    fighter: str
    path: tuple[Hex, ...]
    cost: int

    def apply(self, state: State) -> None:
        play = state.plays[self.fighter]
        start = state.fighters[self.fighter].at or self.path[0]
        heading = hexes.step((start, *self.path)[-2], self.path[-1])
        state.change_fighter(self.fighter, at=self.path[-1], heading=heading)
        state.change_play(
            self.fighter,
            move_spent=play.move_spent + self.cost,
            hexes_moved=play.hexes_moved + len(self.path),
            passed=(*play.passed, start, *self.path) if state.loose else (),
        )


class Displaced(Event, frozen=True):
    """Somewhere else, at no cost in Move. With no map there is no hex, only a gap."""

    fighter: str
    how: str
    to: Hex | None = None

    def apply(self, state: State) -> None:
        if self.to is not None:
            state.change_fighter(self.fighter, at=self.to)
            return
        state.change_play(self.fighter, displaced=True)
        state.actions = tuple(
            structs.replace(action, parted=True)
            if action.target and self.fighter in (action.fighter, action.target)
            else action
            for action in state.actions
        )


class CardShown(Event, frozen=True):
    fighter: str
    card: str
    together: tuple[str, ...] = ()
    ruled: bool = False

    def apply(self, state: State) -> None:
        state.change_play(
            self.fighter, card=self.card, together=self.together, shown=True, ruled=self.ruled
        )


class TargetNamed(Event, frozen=True):
    fighter: str
    target: str
    card: str
    in_group: bool = False

    def apply(self, state: State) -> None:
        top = state.actions[-1] if state.actions else None
        warned = () if top is None else top.warned if top.committed else (*top.warned, self.target)
        state.change_action(self.fighter, target=self.target, warned=warned)
        state.change_play(self.fighter, target=self.target)


class Threatened(Event, frozen=True):
    """A second-hand attack is coming at someone who can still answer it.

    It stands as an action of its own, already paid for, until an `ActionEnded`. It has the
    number of the action that set it off, so an answer to it holds for the rest of that action.
    """

    fighter: str
    target: str
    card: str

    def apply(self, state: State) -> None:
        *earlier, cause = state.actions
        warned: tuple[str, ...] = (self.target,)
        if cause.fighter == self.fighter:
            warned += cause.warned
            cause = structs.replace(cause, warned=warned)
        threat = Action(
            cause.number,
            self.fighter,
            self.target,
            paid=True,
            warned=warned,
            source=cause.owner,
        )
        state.actions = (*earlier, cause, threat)


class ThreatClosed(Event, frozen=True):
    """The dice of a second-hand attack are rolling. From here it is too late to answer it."""

    fighter: str

    def apply(self, state: State) -> None:
        state.change_action(self.fighter, committed=True)


class Aimed(Event, frozen=True):
    """The hexes that an area attack is about to cover."""

    fighter: str
    area: tuple[Hex, ...]

    def apply(self, state: State) -> None:
        state.change_action(self.fighter, area=self.area)


class PaidEarly(Event, frozen=True):
    """Against a dodge, both sides pay for their cards before the roll (C6)."""

    fighter: str

    def apply(self, state: State) -> None:
        state.change_action(self.fighter, paid=True)


class Performed(Event, frozen=True):
    """The card is carried out. From here it is too late to interrupt it."""

    fighter: str
    card: str
    is_attack: bool = True
    resumed: bool = False
    """Someone cut in before it."""

    def apply(self, state: State) -> None:
        state.change_action(self.fighter, paid=True, committed=True)
        state.change_play(self.fighter, performed=True)


class Aborted(Event, frozen=True):
    fighter: str
    card: str
    speed: int
    word: str = "Speed"

    def apply(self, state: State) -> None:
        state.change_action(self.fighter, over=True)
        state.change_play(
            self.fighter,
            progress="waiting",
            card=self.card,
            speed=self.speed,
            shown=True,
            aborted=True,
            tie=(),
            target=None,
            interrupted=None,
        )


class ActionLost(Event, frozen=True):
    fighter: str
    why: Words = ""
    card: Words = ""
    """Its name, if the program knows it. It may never have been shown."""

    def apply(self, state: State) -> None:
        state.change_action(self.fighter, over=True)
        state.change_play(self.fighter, progress="lost")


class ActionEnded(Event, frozen=True):
    fighter: str

    def apply(self, state: State) -> None:
        if not (state.actions[-1].over or state.actions[-1].source):
            state.change_play(self.fighter, progress="done")
        state.actions = state.actions[:-1]


class ActionsDropped(Event, frozen=True):
    """The rules have changed since a half-played turn was saved, so its open actions end."""

    def apply(self, state: State) -> None:
        for action in state.actions:
            if not action.over:
                state.change_play(action.fighter, progress="done")
        state.actions = ()


class LadderEnded(Event, frozen=True):
    def apply(self, state: State) -> None:
        state.phase = "ending"


class TurnEnded(Event, frozen=True):
    def apply(self, state: State) -> None:
        state.phase, state.actions = "between turns", ()  # not prose
