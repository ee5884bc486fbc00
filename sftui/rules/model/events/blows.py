"""Events of an exchange: rolls, damage, and the conditions that follow."""

from msgspec import structs

from sftui.rules.basics.dice import D10, Dice, WildDice
from sftui.rules.basics.sums import Sum
from sftui.rules.model.events.base import Event
from sftui.rules.model.state import Hold, Lasting, Play, State, Zone
from sftui.words.message import Words


class SuccessPromised(Event, frozen=True):
    """The fighter will buy a success on their next roll this turn."""

    fighter: str

    def apply(self, state: State) -> None:
        state.change_play(self.fighter, success="promised")


class Rolled(Event, frozen=True):
    """A typed roll may have no faces. `successes` includes a bought one."""

    fighter: str
    purpose: str
    pool: int
    successes: int
    terms: Sum = ()
    faces: tuple[int, ...] = ()
    difficulty: int = 6
    botch: bool = False
    bought: bool = False
    boost: str = ""
    """What was bought in place of a success, such as "an extra die"."""
    wild: bool = False
    """The first face is a Wild Die."""

    @property
    def was_called(self) -> bool:
        """Whether it is of Traits or a power that the storyteller called for.

        Its `purpose` is then their name, while the rules' own keys are all in lower case.
        """
        return not self.purpose.islower()

    @property
    def dice(self) -> Dice:
        return WildDice() if self.wild else D10()

    def apply(self, state: State) -> None:
        play = state.plays.get(self.fighter)
        if play is None:  # the storyteller's dice, for someone who is not at the table
            state.other_rolls += 1
            return
        success = "bought" if self.bought or self.boost else play.success
        state.change_play(self.fighter, rolls=(*play.rolls, self.purpose), success=success)


class Spent(Event, frozen=True):
    fighter: str
    pool: str
    amount: int
    on: Words

    def apply(self, state: State) -> None:
        pools = state.fighters[self.fighter].pools
        state.change_fighter(
            self.fighter, pools={**pools, self.pool: pools[self.pool] - self.amount}
        )
        state.change_play(self.fighter, spent=(*state.plays[self.fighter].spent, self.pool))


class Blocked(Event, frozen=True):
    fighter: str

    def apply(self, state: State) -> None:
        state.change_play(self.fighter, blocked=True)


class Dodged(Event, frozen=True):
    fighter: str
    attacker: str

    def apply(self, state: State) -> None:
        for action in state.actions:
            if action.fighter == self.attacker:
                dodged, at = (*action.dodged, self.fighter), state.fighters[self.fighter].at
                state.change_action(self.attacker, dodged=dodged, aimed_at=at)


class Missed(Event, frozen=True):
    fighter: str
    card: str
    why: Words
    """A clause to follow the card: "hits empty air"."""
    reason: Words = ""
    """What lies behind it. It may tell of a sheet, so the players learn only their own."""


class Damaged(Event, frozen=True):
    """`tracks` holds each track that changed, before and after."""

    fighter: str
    amount: int
    tracks: dict[str, tuple[int, int]] = {}
    by: str = ""
    card: str = ""
    adds_up: bool = False
    """It counts towards a dizzy combo."""

    def apply(self, state: State) -> None:
        now = {track: after for track, (_, after) in self.tracks.items()}
        state.change_fighter(self.fighter, pools=state.fighters[self.fighter].pools | now)
        if self.amount and not state.plays[self.fighter].wounded:
            state.change_play(self.fighter, wounded=True)
        if self.adds_up:
            dealt = state.plays[self.by].dealt
            so_far = dealt.get(self.fighter, 0)
            state.change_play(self.by, dealt={**dealt, self.fighter: so_far + self.amount})


class Dizzied(Event, frozen=True):
    fighter: str
    loses_turn: int | None = None
    why: Words = ""
    in_full: Words = ""
    """The same with the rating that was beaten, which the players learn only of their own."""

    def apply(self, state: State) -> None:
        state.change_fighter(self.fighter, dizzied_on=state.turn, loses_turn=self.loses_turn)
        for name, other in state.fighters.items():
            state.plays[name] = self._restart_total(state.plays[name])
            state.change_fighter(name, history=tuple(map(self._restart_total, other.history)))

    def _restart_total(self, play: Play) -> Play:
        if self.fighter not in play.dealt:
            return play
        return structs.replace(play, dealt={**play.dealt, self.fighter: 0})


class KnockedDown(Event, frozen=True):
    fighter: str
    why: Words = ""

    def apply(self, state: State) -> None:
        state.change_play(self.fighter, down=True)


class Held(Event, frozen=True):
    holder: str
    victim: str
    card: str

    def apply(self, state: State) -> None:
        state.holds += (Hold(self.holder, self.victim, self.card, state.turn),)


class Released(Event, frozen=True):
    holder: str
    victim: str
    why: Words

    def apply(self, state: State) -> None:
        pair = self.holder, self.victim
        state.holds = tuple(hold for hold in state.holds if (hold.holder, hold.victim) != pair)


class EffectBegan(Event, frozen=True):
    """It takes the place of any effect of the same name."""

    fighter: str
    lasting: Lasting

    def apply(self, state: State) -> None:
        others = [x for x in state.fighters[self.fighter].lasting if x.name != self.lasting.name]
        state.change_fighter(self.fighter, lasting=(*others, self.lasting))


class EffectEnded(Event, frozen=True):
    """Before its time. One that runs out needs no event."""

    fighter: str
    name: str

    def apply(self, state: State) -> None:
        others = tuple(x for x in state.fighters[self.fighter].lasting if x.name != self.name)
        state.change_fighter(self.fighter, lasting=others)


class Restored(Event, frozen=True):
    """Some of a pool or a track comes back. With a negative amount, it is drained."""

    fighter: str
    pool: str
    amount: int
    by: str = ""

    def apply(self, state: State) -> None:
        pools = state.fighters[self.fighter].pools
        state.change_fighter(
            self.fighter, pools={**pools, self.pool: pools[self.pool] + self.amount}
        )


class ZoneLaid(Event, frozen=True):
    """It takes the place of any zone of the same name. One with no hexes clears it."""

    zone: Zone

    def apply(self, state: State) -> None:
        others = tuple(zone for zone in state.zones if zone.name != self.zone.name)
        state.zones = (*others, self.zone) if self.zone.hexes else others


class Told(Event, frozen=True):
    """Something that a fighter does, which changes no state: "Ana" "catches the knife"."""

    fighter: str
    text: Words
    secret: bool = False
