"""Events of the table: fights, who is in them, and what the storyteller says."""

from msgspec import structs

from sftui.rules.basics.names import key
from sftui.rules.model import sapping
from sftui.rules.model.arena import Arena, Obstacle
from sftui.rules.model.events.base import Event
from sftui.rules.model.fan import FAN, respelt
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.sheet import Gains
from sftui.rules.model.state import Fighter, Play, Result, Seat, State, Status, Terms
from sftui.rules.model.weapons import named_on
from sftui.words.message import Words


def see_sides(state: State) -> None:
    """A side keeps its place, and so its colour, whoever comes into view later."""
    seen = (f.side for f in state.fighters.values() if f.is_fighting and not f.hidden)
    state.change_story(sides=tuple(dict.fromkeys((*state.story.sides, *seen))))


class FightBegan(Event, frozen=True):
    terms: Terms
    arena: Arena | None = None

    def apply(self, state: State) -> None:
        # Those with a career stand aside, with their records, and may join later.
        staying = [f for f in state.fighters.values() if f.party or f.source]
        known = {name for fighter in staying for name in fighter.sheet.maneuvers}
        same_game = self.terms.ruleset == state.terms.ruleset
        kept = {n: m for n, m in state.maneuvers.items() if n in known or not m.is_learned}
        if not any(named_on(fighter.sheet) for fighter in staying):
            kept = {n: m for n, m in kept.items() if m.kind not in ("weapon", "armed")}
        state.maneuvers = kept if same_game else {}
        state.terms, state.arena, state.result = self.terms, self.arena, None
        state.is_settled = False
        # What was read aloud before a fight is out of date after it.
        lasting = tuple(x for x in state.story.on_show if x.what in ("title", "person"))
        state.change_story(is_up=False, on_show=lasting, sides=())
        state.fight, state.turn, state.phase = state.fight + 1, 0, "between turns"  # not prose
        state.actions, state.holds, state.zones, state.loose = (), (), (), ()
        state.fighters = {
            f.name: Fighter(
                f.name,
                f.tag,
                f.side,
                f.sheet,
                f.pools,
                "aside",
                seat=f.seat,
                party=f.party,
                hidden=f.hidden and not f.party,
                lasting=sapping.carried_on(f.lasting),
                source=f.source,
                character=f.character,
                edition=f.edition,
            )
            for f in staying
            if same_game
        }
        state.plays = dict.fromkeys(state.fighters, Play("no card"))  # not prose


class Recorded(Event, frozen=True):
    """The session takes its own copy of a maneuver, and plays from that."""

    maneuver: Maneuver

    def apply(self, state: State) -> None:
        state.maneuvers = {**state.maneuvers, self.maneuver.name: self.maneuver}


class Figured(Event, frozen=True):
    """A maneuver that sheets have as `typed` gets its figures, or proves to be a known one."""

    maneuver: Maneuver
    typed: str

    def apply(self, state: State) -> None:
        Recorded(self.maneuver).apply(state)
        for name, fighter in state.fighters.items():
            if (sheet := respelt(fighter.sheet, self._record_of)) != fighter.sheet:
                # Last, so that the other cards keep their keys for the rest of the fight.
                is_new = (
                    self.maneuver.book != FAN and self.maneuver.name not in fighter.sheet.maneuvers
                )
                order = sorted(sheet.maneuvers, key=lambda n: is_new and n == self.maneuver.name)
                state.change_fighter(name, sheet=structs.replace(sheet, maneuvers=tuple(order)))

    def _record_of(self, name: str) -> Maneuver | None:
        return self.maneuver if key(name) == key(self.typed) else None


class Joined(Event, frozen=True):
    fighter: Fighter

    def apply(self, state: State) -> None:
        state.fighters[self.fighter.name] = self.fighter
        choosing = state.phase == "cards" and self.fighter.is_fighting
        state.plays[self.fighter.name] = Play("choosing" if choosing else "no card")  # not prose
        see_sides(state)


class StatusChanged(Event, frozen=True):
    """Knocked out, fled, surrendered, or back in the fight."""

    fighter: str
    status: Status

    def apply(self, state: State) -> None:
        state.change_fighter(self.fighter, status=self.status)
        if self.status in ("out", "fled", "surrendered"):
            state.last_gone = self.status


class Seated(Event, frozen=True):
    fighter: str
    seat: Seat
    party: bool

    def apply(self, state: State) -> None:
        state.change_fighter(self.fighter, seat=self.seat, party=self.party)


class ObstacleSet(Event, frozen=True):
    obstacle: Obstacle

    def apply(self, state: State) -> None:
        if state.arena:
            state.arena = state.arena.with_obstacle(self.obstacle)


class Earned(Event, frozen=True):
    """Renown or experience, won or lost."""

    fighter: str
    tally: str
    amount: int
    reason: Words
    tournaments: tuple[str, ...] = ()
    """The ids of those whose experience point is in it."""
    is_floor: bool = False
    """It only makes up what a loss took below 0, and is no gain."""

    def apply(self, state: State) -> None:
        sheet = state.fighters[self.fighter].sheet
        tallies = {**sheet.tallies, self.tally: sheet.tallies.get(self.tally, 0) + self.amount}
        state.change_fighter(self.fighter, sheet=structs.replace(sheet, tallies=tallies))
        gained = state.gains.get(self.fighter, Gains()).tallies
        total = gained.get(self.tally, 0) + self.amount
        state.gain(self.fighter, tallies={**gained, self.tally: total})


class Ruled(Event, frozen=True):
    """The storyteller set a rule aside. The events that follow carry the ruling out."""

    text: Words


class Warned(Event, frozen=True):
    """Something looks wrong, and play goes on all the same."""

    text: Words


class Reminded(Event, frozen=True):
    """What a maneuver leaves to the storyteller."""

    maneuver: Words
    reminders: tuple[Words, ...]


class FightEnded(Event, frozen=True):
    result: Result

    def apply(self, state: State) -> None:
        state.result, state.phase, state.actions = self.result, "idle", ()
