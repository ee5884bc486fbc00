"""A tournament's bouts: playing one, simulating it, giving its result, or clearing that."""

from collections.abc import Container, Iterable, Sequence
from pathlib import Path

from msgspec import Struct, structs

from sftui.analysis.off_screen import play_out
from sftui.chronicle.enrolling import enrol
from sftui.chronicle.entrants import entrants_of, members_of
from sftui.chronicle.games import bout_title
from sftui.chronicle.ledger import Ledger
from sftui.chronicle.scoring import Scoring, arriving, with_games_of
from sftui.chronicle.seating import Seating
from sftui.chronicle.wounds import unwounded, wounds_of
from sftui.rules.basics.errors import InputError
from sftui.rules.career import ring_doctor, time
from sftui.rules.career.fielding import Member, first_choice, forfeiter
from sftui.rules.career.settlement import Settlement
from sftui.rules.career.tournament import (
    DRAW,
    Departure,
    Entry,
    Leaving,
    Pairing,
    game_of,
    judges_choice,
    leaving,
    pairings,
    returning,
    still_in,
)
from sftui.rules.engine import fight_of
from sftui.rules.model import events as ev
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.state import Game, State, Terms
from sftui.rules.rulesets import ruleset_named
from sftui.rules.rulings.lineup import Entrant
from sftui.session.play.starting import Bout, after, beginning
from sftui.store.arenas import default_arena
from sftui.store.disk.files import relative
from sftui.store.disk.ids import digest
from sftui.store.roster import Roster
from sftui.store.sheets import SheetFile
from sftui.store.tournaments import load_tournament, save_tournament
from sftui.words.message import keyword, msg


class Seats(Struct, frozen=True):
    refreshing: list[ev.Event]
    """What brings those who are in the session already up to date with their files."""
    entrants: list[Entrant]

    def only(self, members: Iterable[Member]) -> "Seats":
        return Seats(self.refreshing, [member.entrant for member in members])


class Unplayed(Struct, frozen=True):
    """A bout on paper or a simulated one, of which the session knows nothing until accepted."""

    pairing: Pairing
    how: str
    first: list[ev.Event]
    """What brings its fighters into the session."""
    settlement: Settlement

    def switch_knockout(self) -> None:
        """Of one on paper: between a knockout and a win on time. The deeds stay as they are."""
        fight = self.settlement.fight
        assert fight.state.result and fight.state.result.winner
        was_on_time = fight.state.result.ended == "time"
        other = Settlement.on_paper(fight, fight.state.result.winner, by_knockout=was_on_time)
        self.settlement.conduct, fight.state.result = other.conduct, other.fight.state.result


class Bouts:
    """Results go through the session and the ledger. Only the terms are written from here."""

    def __init__(self, path: Path, ledger: Ledger, roster: Roster) -> None:
        self.path, self.ledger, self.roster = path.resolve(), ledger, roster
        self.seating = Seating(ledger)
        self.session = self.seating.session
        load_tournament(path)
        self.id = enrol(ledger, ledger.books(), self.path, "bracket", is_picked=False)
        self.read()

    def read(self) -> None:
        """With this session's games, whether or not they have reached the file."""
        self.tournament = with_games_of(self.session.state, load_tournament(self.path), self.id)

    @property
    def is_drawn(self) -> bool:
        """Once a bout has begun, the entries and their seeds hold."""
        state, t = self.session.state, self.tournament
        game, is_on = state.terms.game, not state.is_settled
        is_ours = state.terms.tournament == self.id or (game and game[0] == self.path.name)
        return any(t.games.values()) or bool(t.departures) or bool(is_ours and is_on)

    def change(self, **changes: object) -> None:
        """The file is read afresh, so that an edit by hand is never overwritten."""
        self.ledger.need_for_keeps()
        save_tournament(self.path, structs.replace(load_tournament(self.path), **changes))
        self.read()

    def entry_of(self, name: str, files: list[SheetFile]) -> Entry:
        self.ledger.need_for_keeps()
        books, origins = self.ledger.books(), [file.entrant.origin for file in files]
        ids = [
            enrol(self.ledger, books, Path(origin), "sheet", is_picked=False)
            if Path(origin).is_absolute()
            else ""
            for origin in origins
        ]
        members = tuple(relative(origin, self.path.parent) for origin in origins)
        return Entry(name, members, tuple(ids) if any(ids) else ())

    def guests(self, pairing: Pairing) -> list[str]:
        return [e.name for e in self.tournament.entries if e.is_guest and e.name in pairing.sides]

    def players(self) -> set[str]:
        """The entries that are still in, and have a player's character."""
        active = still_in(self.tournament)
        books, party = self.ledger.books(), self.session.state.party()
        bundled = {fighter.sheet.name for fighter in party if not fighter.source}
        ids = {fighter.character for fighter in party} - {""}

        def is_played(file: SheetFile) -> bool:
            if self.roster.is_own(file):
                return file.sheet.is_played or file.sheet.id in ids
            return file.sheet.name in bundled

        return {
            entry.name
            for entry in self.tournament.entries
            if entry.name in active
            if entry.is_guest
            or any(map(is_played, members_of(entry, self.path, self.roster, books)))
        }

    def seat(self, names: Container[str | None]) -> Seats:
        """These entries, as their sheets stand. It is slow: it reads every file."""
        self._need_no_fight()
        books, state = self.ledger.books(), self.session.state
        entrants = [
            entrant
            for entry in self.tournament.entries
            if entry.name in names
            for entrant in entrants_of(entry, self.path, self.roster, books, state)
            or [self._stand_in(entry.name)]
        ]
        return Seats(*self.seating.seat(entrants))

    def members(self, pairing: Pairing, seats: Seats) -> list[Member]:
        """Of both entries, as they would start the bout."""
        entrants = [e for side in pairing.sides for e in seats.entrants if e.side == side]
        _, state, begins = self._beginning(pairing, Seats(seats.refreshing, entrants))
        wounds = fight_of(after(state, begins)).ruleset.wounds
        entered = (event.fighter for event in begins if isinstance(event, ev.Joined))
        return [
            Member(entrant, *wounds.health(fighter), fighter.is_fighting)
            for entrant, fighter in zip(entrants, entered, strict=True)
        ]

    def is_a_day_due(self, pairing: Pairing) -> bool:
        """Whether it opens a stage, and this session has seen no day pass since the last (B31)."""
        fought = [each.stage for each in pairings(self.tournament) if each.games]
        if not (self.tournament.day_apart and fought and pairing.stage > max(fought)):
            return False
        for event in reversed(self.session.timeline.events):
            if isinstance(event, ev.TimePassed) and event.days:
                return False
            if isinstance(event, ev.GameRecorded) and self._stands(event.game):
                return True
        return True

    def play(self, pairing: Pairing, seats: Seats) -> None:
        entrants = seats.entrants
        if absent := [each.side for each in entrants if each.sheet.guest and not each.records]:
            raise InputError(
                msg(
                    "{name} is a guest, and is not here. Add them again, or say who won.",
                    name=absent[0],
                )
            )
        if self.tournament.rest:
            first = self._arrival(seats)
            rest = time.rest(fight_of(after(self.session.state, first)))
            if self.session.state.fight or rest[1:]:
                self.session.override([*first, *rest])
        self.seating.start_fight(self._bout(pairing, entrants))
        if patched := ring_doctor.patched_up(self.session.fight, self.tournament.ring_doctor):
            self.session.override(patched, automatic=True)

    def simulated(self, pairing: Pairing, seats: Seats) -> Unplayed:
        if guests := self.guests(pairing):
            problem = msg(
                "{name}'s sheet is on paper, so the autopilot cannot fight this bout.",
                name=guests[0],
            )
            raise InputError(problem)
        first, state = self._begun(pairing, seats)
        t = self.tournament
        settlement = play_out(state, t.ring_doctor, judges_choice(t, pairing))
        state = settlement.fight.state
        for ruling in (ring_doctor.worn_off, *[time.rest] * t.rest):
            for event in ruling(settlement.fight):
                event.apply(state)
        return Unplayed(pairing, keyword("simulated"), first, settlement)

    def on_paper(self, pairing: Pairing, seats: Seats, winner: str) -> Unplayed:
        first, state = self._begun(pairing, seats)
        settlement = Settlement.on_paper(fight_of(state), winner, by_knockout=True)
        return Unplayed(pairing, keyword("given"), first, settlement)

    def accept(self, bout: Unplayed, results: Sequence[ev.Event], *, goes_on: bool = False) -> None:
        """As one step. If it `goes_on` from the last, undo takes both back, and the file waits."""
        ended, here = bout.settlement.fight.state, after(self.session.state, bout.first)
        assert ended.result
        winner = ended.result.winner or DRAW
        events = [*bout.first, ev.BoutDecided(self._title(bout.pairing), winner, bout.how)]
        events += wounds_of(here, ended)
        absent = ended.fighters.keys() - here.fighters.keys()  # a guest's stand-in
        for event in results:
            if not (isinstance(event, ev.FightSettled) or getattr(event, "fighter", "") in absent):
                events.append(event)
        self._record(game_of(self.tournament, bout.pairing, winner), events, goes_on=goes_on)

    def forfeit(self, pairing: Pairing, loser: str, *, goes_on: bool = False) -> None:
        """It goes on nobody's record."""
        winner = next(side for side in pairing.sides if side and side != loser)
        game = structs.replace(game_of(self.tournament, pairing, winner), is_forfeit=True)
        self._record(game, goes_on=goes_on)

    def simulate_the_rest(self, *, is_next_day: bool = False) -> int:
        """Every bout that can be fought today and has no player's character. Returns how many."""
        players, done = self.players(), set[str]()
        seats = self.seat({*still_in(self.tournament)} - players)
        while pairing := self.next_without(players):
            if self.is_a_day_due(pairing) and (done or not is_next_day):
                break
            members = self.members(pairing, seats)
            if loser := forfeiter(members):
                self.forfeit(pairing, loser, goes_on=bool(done))
            else:
                chosen = seats.only(first_choice(members, self.tournament.fielded))
                bout = self.simulated(pairing, chosen)
                self.accept(bout, bout.settlement.accepted(), goes_on=bool(done))
                seats = Seats([], seats.entrants)
            done.add(pairing.id)
        self._deliver()
        return len(done)

    def next_without(self, players: set[str]) -> Pairing | None:
        """With stages a day apart, none is begun until the one before is over."""
        ready = [each for each in pairings(self.tournament) if each.is_ready]
        if self.tournament.day_apart:
            ready = [each for each in ready if each.stage == ready[0].stage]
        return next((each for each in ready if players.isdisjoint(each.sides)), None)

    def clear(self, pairing: Pairing) -> bool:
        """Take back a pairing's last game and what it gave. Returns whether its wounds stay."""
        game = game_of(self.tournament, pairing, is_cleared=True)
        healing = unwounded(self.session, structs.replace(game, tournament=self.id))
        self._record(game, healing or (), self._title(pairing))
        return healing is None

    def leave(self, name: str, why: Leaving, newcomer: Entry | None = None) -> None:
        self._record(leaving(self.tournament, name, why, newcomer))

    def reinstate(self, departure: Departure) -> None:
        self._record(returning(self.tournament, departure))

    def _record(
        self, game: Game, first: Sequence[ev.Event] = (), title: str = "", *, goes_on: bool = False
    ) -> None:
        self._need_no_fight()
        scoring = Scoring(self.ledger, self.roster, self.path, self.tournament, [*first])
        scoring.enter(structs.replace(game, tournament=self.id, file=self.path.name), title)
        self.session.override(scoring.events, automatic=goes_on)
        self.tournament = scoring.tournament
        if not goes_on:
            self._deliver()

    def _deliver(self) -> None:
        self.ledger.deliver()
        self.read()

    def _stands(self, game: Game) -> bool:
        met = (each for each in pairings(self.tournament) if {*each.sides} == {*game.sides})
        is_ours = game.tournament == self.id and not (game.why or game.is_cleared)
        return is_ours and any(len(each.games) > game.number for each in met)

    def _arrival(self, seats: Seats) -> list[ev.Event]:
        state = after(self.session.state, seats.refreshing)
        return [*seats.refreshing, *arriving(state, seats.entrants)]

    def _begun(self, pairing: Pairing, seats: Seats) -> tuple[list[ev.Event], State]:
        first, state, begins = self._beginning(pairing, seats)
        return first, after(state, begins)

    def _beginning(
        self, pairing: Pairing, seats: Seats
    ) -> tuple[list[ev.Event], State, list[ev.Event]]:
        """The arrivals, a copy of the state once all have rested, and what would start the bout.

        Its dice are the same until the session has another game, so undo never rerolls.
        """
        now = self.session.state
        seed = int(digest([self.id, pairing.id, now.terms.seed, len(now.games)]), 16)
        first = self._arrival(seats)
        state = after(now, first)
        if self.tournament.rest:
            state = after(state, time.rest(fight_of(state)))
        bout = structs.replace(self._bout(pairing, seats.entrants), seed=seed)
        return first, state, beginning(state, bout)

    def _stand_in(self, guest: str) -> Entrant:
        """For one who is not here, and whose result can only be given."""
        ruleset = ruleset_named(self.roster.ruleset)
        pools = {pool.key: 1 for pool in ruleset.pools if pool.default is not None}
        sheet = ruleset.pools.completed(Sheet(guest, ruleset.name, pools=pools, guest=True))
        return Entrant(sheet, {}, side=guest, party=True)

    def _bout(self, pairing: Pairing, entrants: Sequence[Entrant]) -> Bout:
        t = self.tournament
        terms = Terms(
            self._title(pairing),
            entrants[0].sheet.ruleset,
            self.roster.house_rules,
            t.turn_limit,
            division=t.division,
            game=(self.path.name, pairing.id, len(pairing.games)),
            tournament=self.id,
        )
        return Bout(tuple(entrants), default_arena(len(entrants)), terms)

    def _title(self, pairing: Pairing) -> str:
        return bout_title(self.tournament.name, pairing.sides)

    def _need_no_fight(self) -> None:
        if self.session.state.phase != "idle":
            raise InputError(msg("Finish the fight that is on first."))
