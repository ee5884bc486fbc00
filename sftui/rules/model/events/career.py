"""Events of what outlasts a fight."""

from msgspec import structs

from sftui.rules.model.events.base import Event
from sftui.rules.model.events.table import see_sides
from sftui.rules.model.sheet import Change, Gains, Record, Standing
from sftui.rules.model.state import Game, Play, State
from sftui.rules.model.tournament import Departure, Prize, System
from sftui.words.message import Words


class Arrived(Event, frozen=True):
    """Reinforcements, on the turn that they were due."""

    fighter: str

    def apply(self, state: State) -> None:
        hidden = state.fighters[self.fighter].stays_hidden
        state.change_fighter(self.fighter, status="fighting", hidden=hidden, arrives=0)
        state.plays[self.fighter] = Play()
        see_sides(state)


class FightSettled(Event, frozen=True):
    declined: bool = False
    """The storyteller wants no results from it."""

    def apply(self, state: State) -> None:
        state.is_settled = True
        state.change_story(is_up=True)


class MatchRecorded(Event, frozen=True):
    """`home_rank` is for the sheet. `new_rank` is in this division, if the match changed it."""

    fighter: str
    division: str
    record: Record
    home_rank: int
    new_rank: int = 0
    standing: Standing | None = None

    def apply(self, state: State) -> None:
        def plus(records: dict[str, Record]) -> dict[str, Record]:
            return {**records, self.division: records.get(self.division, Record()) + self.record}

        sheet, gains = state.fighters[self.fighter].sheet, state.gains.get(self.fighter, Gains())
        tallies = {**sheet.tallies, "rank": self.home_rank}
        now = {self.division: self.standing} if self.standing else {}
        sheet = structs.replace(
            sheet, records=plus(sheet.records), standings=sheet.standings | now, tallies=tallies
        )
        state.change_fighter(self.fighter, sheet=sheet)
        state.gain(self.fighter, records=plus(gains.records), standings=gains.standings | now)


class Ripened(Event, frozen=True):
    """Which kinds of Renown have ended a story at 10 points or more."""

    fighter: str
    kinds: tuple[str, ...]

    def apply(self, state: State) -> None:
        sheet = structs.replace(state.fighters[self.fighter].sheet, ripening=self.kinds)
        state.change_fighter(self.fighter, sheet=sheet)
        state.gain(self.fighter, ripening=self.kinds)


class TimePassed(Event, frozen=True):
    text: Words
    days: int = 0


class BoutDecided(Event, frozen=True):
    """A tournament's bout that was not played. With no winner it was a draw."""

    title: str
    winner: str
    how: Words


class GameRecorded(Event, frozen=True):
    game: Game
    voids: tuple[str, ...] = ()
    """With a game that is cleared: the ids of the results that it gave its fighters."""

    def apply(self, state: State) -> None:
        state.games = (*state.games, self.game)


class BracketShown(Event, frozen=True):
    """The session's own copy of a bracket as it then stood, so that it needs no other file."""

    name: str
    system: System
    best_of: int
    entries: tuple[str, ...]
    """The top seed first."""
    games: dict[str, tuple[str, ...]] = {}
    third_place: bool = False
    groups: int = 0
    advance: int = 2
    departures: tuple[Departure, ...] = ()
    forfeits: tuple[str, ...] = ()


class TournamentWon(Event, frozen=True):
    """Whatever follows it in its step is the prize."""

    tournament: str
    winner: str
    who: tuple[str, ...] = ()
    """The members of that entry."""
    prize: Prize = Prize()
    id: str = ""
    """The tournament's."""


class Recalled(Event, frozen=True):
    """The last session's recap."""

    recap: str


class NightClosed(Event, frozen=True):
    recap: str
    is_first: bool = False
    """Its awards are the night's own, which count once. Those of a later close come on top."""

    def apply(self, state: State) -> None:
        state.change_story(is_up=state.phase == "idle")


class WrittenBack(Event, frozen=True):
    """All that came before is now due to the sheets, with these wounds. So undo stops here."""

    changes: tuple[Change, ...]

    def apply(self, state: State) -> None:
        for change in self.changes:
            sheet = state.fighters[change.fighter].sheet
            spent = {pool: sheet.spent.get(pool, 0) + by for pool, by in change.spent.items()}
            state.change_fighter(
                change.fighter, sheet=structs.replace(sheet, spent=sheet.spent | spent)
            )
            state.gains = {name: g for name, g in state.gains.items() if name != change.fighter}


class Branched(Event, frozen=True):
    """The first event of a session that plays on from part-way through the file `parent`."""

    parent: str
    where: Words
    what_if: bool = False
    """Nothing new in it reaches a sheet."""
    was_closed: bool = False
    """The parent's night has ended, and its experience has been given."""
