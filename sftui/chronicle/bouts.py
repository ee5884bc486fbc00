"""A tournament's bouts: playing one, simulating it, giving its result, or clearing that."""

from contextlib import suppress
from pathlib import Path

from msgspec import structs

from sftui.analysis.simulation import play_fights
from sftui.chronicle.books import Books
from sftui.chronicle.claims import Owner
from sftui.chronicle.enrolling import enrol
from sftui.chronicle.games import bout_title, is_the_same
from sftui.chronicle.ledger import Ledger
from sftui.chronicle.seating import Seating
from sftui.rules.basics.errors import InputError
from sftui.rules.career import aftermath, time
from sftui.rules.career.tournament import (
    DRAW,
    Entry,
    Pairing,
    Tournament,
    champion,
    for_the_players,
    with_game,
)
from sftui.rules.model import events as ev
from sftui.rules.model.sheet import Record
from sftui.rules.model.state import Game, Seat, State, Terms
from sftui.rules.rulesets import ruleset_named
from sftui.rules.rulings.lineup import Entrant, join
from sftui.session.play.branching import origin_of
from sftui.session.play.driver import Session
from sftui.session.play.rolling import fresh_seed
from sftui.session.play.starting import Bout, after, beginning, entrant_of, seeding
from sftui.store.arenas import default_arena
from sftui.store.disk.files import in_file, relative
from sftui.store.disk.ids import digest, usual_id
from sftui.store.roster import Roster
from sftui.store.sheets import SheetFile
from sftui.store.tournaments import load_tournament, save_tournament
from sftui.words.message import (
    msg,
)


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
        self.tournament = _with_games_of(self.session.state, load_tournament(self.path), self.id)

    @property
    def is_drawn(self) -> bool:
        """Once a bout has begun, the entries and their seeds hold."""
        state = self.session.state
        game, is_on = state.terms.game, not state.is_settled
        is_ours = state.terms.tournament == self.id or (game and game[0] == self.path.name)
        return any(self.tournament.games.values()) or bool(is_ours and is_on)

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

    def members(self, entry: str) -> list[Entrant]:
        """A guest who is not here tonight has none."""
        (found,) = (each for each in self.tournament.entries if each.name == entry)
        if found.is_guest:
            state = self.session.state
            here = (
                f
                for f in state.fighters.values()
                if f.sheet.guest and entry in (f.name, f.sheet.name)
            )
            return [structs.replace(entrant_of(state, guest), side=entry) for guest in here]
        files = members_of(found, self.path, self.roster, self.ledger.books())
        return [structs.replace(self._seated(file.entrant), side=entry) for file in files]

    def guests(self, pairing: Pairing) -> list[str]:
        return [e.name for e in self.tournament.entries if e.is_guest and e.name in pairing.sides]

    def play(self, pairing: Pairing) -> None:
        bout = self._bout(pairing)
        if self.tournament.rest and self.session.state.fight:
            self.session.override(time.rest(self.session.fight))
        self.seating.start_fight(bout)

    def simulate(self, pairing: Pairing) -> None:
        """One game between rested autopilots. It leaves a record, and no wounds."""
        if guests := self.guests(pairing):
            problem = msg(
                "{name}'s sheet is on paper, so the autopilot cannot fight this bout.",
                name=guests[0],
            )
            raise InputError(problem)
        state = State()
        for event in beginning(state, self._bout(pairing)):
            event.apply(state)
        tally = play_fights(state, fresh_seed(), range(1))
        winner = next(iter(tally.wins), DRAW)
        self.give(pairing, winner, by_knockout=not tally.on_time, how="simulated")

    def give(
        self, pairing: Pairing, winner: str, *, by_knockout: bool = False, how: str = "given"
    ) -> None:
        refreshing, entrants = self.seating.seat(self._entrants(pairing))
        state = self.session.state
        newcomers = [
            structs.replace(entrant, side="")
            for entrant in entrants
            if entrant.source and entrant.name not in state.fighters
        ]
        events = [*seeding(state, newcomers), ev.BoutDecided(self._title(pairing), winner, how)]
        events += refreshing
        events += join(after(state, events), newcomers)
        fighters = after(state, events).fighters
        for entrant in entrants:
            record = Record(draws=1) if not winner else Record(losses=1)
            if entrant.side == winner:
                record = Record(wins=1, knockouts=int(by_knockout))
            fighter = fighters.get(entrant.name or entrant.sheet.name)
            is_ranked = "rank" in ruleset_named(entrant.sheet.ruleset).career.tallies
            if fighter and is_ranked and (entrant.source or entrant.party):
                foes = [other.sheet for other in entrants if other.side != entrant.side]
                events += aftermath.recorded(fighter, self.tournament.division, record, foes)
        game = self._game(pairing, len(pairing.games), winner)
        self._record([*events, *_recorded(self.tournament, game)])

    def clear(self, pairing: Pairing) -> None:
        """Take back the last game of a pairing, and what it gave its fighters."""
        self._need_no_fight()
        game = self._game(pairing, len(pairing.games) - 1, pairing.games[-1], is_cleared=True)
        shown = for_the_players(with_game(self.tournament, game))
        voids = _results_of(self.ledger, game, self._title(pairing))
        self._record([ev.GameRecorded(game, voids), *self.seating.careers_without(voids), shown])

    def _record(self, events: list[ev.Event]) -> None:
        self.session.override(events)
        self.ledger.deliver()
        self.read()

    def _game(
        self, pairing: Pairing, number: int, winner: str, *, is_cleared: bool = False
    ) -> Game:
        first, second = pairing.sides
        assert first and second
        game = Game(
            "", self.id, self.tournament.name, self.path.name, (first, second), number, winner
        )
        return _numbered(self.session, structs.replace(game, is_cleared=is_cleared))

    def _entrants(self, pairing: Pairing) -> tuple[Entrant, ...]:
        self._need_no_fight()
        return tuple(entrant for side in pairing.sides if side for entrant in self.members(side))

    def _bout(self, pairing: Pairing) -> Bout:
        t, entrants = self.tournament, self._entrants(pairing)
        if absent := [guest for guest in self.guests(pairing) if not self.members(guest)]:
            raise InputError(
                msg(
                    "{name} is a guest, and is not here. Add them again, or say who won.",
                    name=absent[0],
                )
            )
        terms = Terms(
            self._title(pairing),
            entrants[0].sheet.ruleset,
            self.roster.house_rules,
            t.turn_limit,
            division=t.division,
            game=(self.path.name, pairing.id, len(pairing.games)),
            tournament=self.id,
        )
        return Bout(entrants, default_arena(len(entrants)), terms)

    def _title(self, pairing: Pairing) -> str:
        return bout_title(self.tournament.name, pairing.sides)

    def _seated(self, entrant: Entrant) -> Entrant:
        """Whoever is at the table already keeps their seat."""
        fighters = self.session.state.fighters
        same = (f for f in fighters.values() if f.character and f.character == entrant.sheet.id)
        here = next(same, None) or fighters.get(entrant.sheet.name)
        if here is None or here.character not in ("", entrant.sheet.id):
            return structs.replace(entrant, seat=Seat())
        return structs.replace(entrant, seat=here.seat, party=here.party)

    def _need_no_fight(self) -> None:
        if self.session.state.phase != "idle":
            raise InputError(msg("Finish the fight that is on first."))


def members_of(entry: Entry, path: Path, roster: Roster, books: Books) -> list[SheetFile]:
    """An entry's sheets, whatever their files are called by now."""
    files = []
    for member, character in zip(
        entry.members, entry.ids or [""] * len(entry.members), strict=True
    ):
        was = (path.parent / member).resolve()
        owner = books.known.get(character or usual_id(entry.name, was))
        if owner is None and character:
            owner = Owner(character, entry.name, member)
        if owner is None or not member.lower().endswith(".toml"):
            files.append(roster.find(member, path.parent))
            continue
        search = books.search(books.account_at(owner, was.parent))
        if search.found is None:
            raise InputError(in_file(entry.name, search.cause))
        files.append(roster.find(str(search.found.path)))
    return files


def last_bracket(ledger: Ledger) -> Path | None:
    """The file of the tournament that the last fight was a bout of."""
    assert ledger.session
    terms, folder = ledger.session.state.terms, ledger.chronicle.tournaments
    if terms.game is None:
        return None
    was = folder / Path(terms.game[0]).name
    if not terms.tournament:
        return was if was.exists() else None
    shelf = ledger.books().shelf(folder, "bracket")
    holders = [label.path for label in shelf.holders(terms.tournament)]
    return was if was in holders else next(iter(holders), None)


def game_just_fought(ledger: Ledger) -> list[ev.Event]:
    """The last fight's result for its bracket, if it was a bout. With no bracket, it waits."""
    assert ledger.session
    state = ledger.session.state
    if not (state.terms.game and state.result):
        return []
    file, _, number = state.terms.game
    winner = state.result.winner or DRAW
    began = ledger.session.timeline.state_at(ledger.session.timeline.fight_start())
    first, second, *_ = dict.fromkeys(
        f.side for f in began.fighters.values() if f.status != "aside"
    )
    tournament, its_id = Tournament(Path(file).stem), state.terms.tournament
    with suppress(InputError):
        if path := last_bracket(ledger):
            its_id = its_id or enrol(ledger, ledger.books(), path, "bracket", is_picked=False)
            tournament, file = _with_games_of(state, load_tournament(path), its_id), path.name
    its_id = its_id or usual_id(tournament.name, Path(file))
    game = Game("", its_id, tournament.name, file, (first, second), number, winner)
    events: list[ev.Event] = []
    # A branch fights a game again, and its result takes the place of the one that is there.
    if origin_of(ledger.session.timeline) and (other := _in_its_place(tournament, game)):
        cleared = _numbered(ledger.session, other)
        events.append(
            ev.GameRecorded(cleared, _results_of(ledger, cleared, str(state.terms.title)))
        )
        tournament = with_game(tournament, cleared)
    return [*events, *_recorded(tournament, _numbered(ledger.session, game))]


def _in_its_place(tournament: Tournament, game: Game) -> Game | None:
    """What would clear another result of that game, if there is one and it can be cleared."""
    for winner in {*game.sides, DRAW} - {game.winner}:
        other = structs.replace(game, winner=winner, is_cleared=True)
        with suppress(InputError):
            if with_game(tournament, other) != tournament:
                return other
    return None


def _results_of(ledger: Ledger, game: Game, title: str) -> tuple[str, ...]:
    """What that game gave its fighters. Format 1 kept no games, so there the title tells."""
    books = ledger.books(as_if_closed=True)
    wanted = [
        line for each in books.accounts.values() for line in each.lines.values() if line.is_wanted
    ]
    wanted.sort(key=lambda line: line.number)
    by_game = [line for line in wanted if is_the_same(line.posting.game, game)]
    by_title = [
        line
        for line in wanted
        if line.claim.title == title and not any(p.game for p in line.claim.postings)
    ]
    if not (found := by_game or by_title):
        return ()
    claim = found[-1].claim
    return tuple(p.id for p in claim.postings if p.id in claim.verdict and not p.game)


def _recorded(tournament: Tournament, game: Game) -> list[ev.Event]:
    """The game, the bracket with it, and the news if it makes a champion."""
    events: list[ev.Event] = [ev.GameRecorded(game)]
    with suppress(InputError):  # the ledger lists one that does not fit
        tournament = with_game(tournament, game)
        events.append(for_the_players(tournament))
        if crowned := champion(tournament):
            events.append(ev.TournamentWon(tournament.name, crowned))
    return events


def _with_games_of(state: State, tournament: Tournament, its_id: str) -> Tournament:
    for game in state.games:
        if game.tournament == its_id and game.id not in tournament.applied:
            with suppress(InputError):
                tournament = with_game(tournament, game)
    return tournament


def _numbered(session: Session, game: Game) -> Game:
    state = session.state
    return structs.replace(
        game, id=digest([game, session.sitting, state.terms.seed, len(state.games)])
    )
