"""Entering a game in its bracket, and what follows from that: a champion, and the prize."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct, structs

from sftui.chronicle.claims import prize_of
from sftui.chronicle.enrolling import enrol
from sftui.chronicle.entrants import entrants_of
from sftui.chronicle.games import is_the_same
from sftui.chronicle.gathering import claims_of
from sftui.chronicle.ledger import Ledger
from sftui.chronicle.seating import Seating
from sftui.rules.basics.errors import InputError
from sftui.rules.career.prizes import prize_for
from sftui.rules.career.tournament import (
    DRAW,
    Prize,
    Tournament,
    champion,
    for_the_players,
    may_meet_again,
    with_game,
)
from sftui.rules.model import events as ev
from sftui.rules.model.state import Game, State
from sftui.rules.rulings.lineup import Entrant, join
from sftui.session.play.branching import origin_of
from sftui.session.play.starting import after, seeding
from sftui.session.play.timeline import Timeline
from sftui.session.telling.recap import earnings
from sftui.store.disk.ids import digest, usual_id
from sftui.store.roster import Roster
from sftui.store.tournaments import load_tournament


class Scoring(Struct):
    """One step of the session, as it is put together."""

    ledger: Ledger
    roster: Roster
    path: Path
    tournament: Tournament
    events: list[ev.Event]

    def enter(self, game: Game, title: str = "", *, is_checked: bool = True) -> None:
        """A game that is cleared takes with it what it gave, which `title` helps to find.

        Unless it `is_checked`, one that does not fit is recorded, and the ledger lists it.
        """
        session = Seating(self.ledger).session
        state, was = session.state, self.tournament
        game = structs.replace(
            game, id=digest([game, session.sitting, state.terms.seed, len(state.games)])
        )
        try:
            self.tournament = with_game(was, game)
        except InputError:
            if is_checked:
                raise
            self.events.append(ev.GameRecorded(game))
            return
        crowned, deposed = champion(self.tournament), champion(was)
        is_a_result = game.is_cleared and not (game.why or game.is_forfeit)
        voids = _results_of(self.ledger, game, title) if is_a_result else ()
        voids += _prizes_of(self.ledger, game.tournament) if deposed not in (None, crowned) else ()
        refreshing = Seating(self.ledger).careers_without(voids) if voids and is_checked else []
        self.events += [ev.GameRecorded(game, voids), *refreshing, for_the_players(self.tournament)]
        if crowned and crowned != deposed:
            self._crown(crowned, game.tournament)

    def _crown(self, crowned: str, its_id: str) -> None:
        t, seating = self.tournament, Seating(self.ledger)
        state = after(seating.session.state, self.events)
        entry = next(each for each in t.entries if each.name == crowned)
        members: list[Entrant] = []
        try:
            entrants = entrants_of(entry, self.path, self.roster, self.ledger.books(), state)
            members = seating.seat(entrants)[1]
        except InputError:
            if t.prize != Prize():  # or it would never be paid
                raise
        names = tuple(each.name or each.sheet.name for each in members)
        joining = arriving(state, members) if t.prize != Prize() else []
        self.events += [ev.TournamentWon(t.name, crowned, names, t.prize, its_id), *joining]
        here = after(state, joining).fighters
        kept = {name for name in names if name in here and not here[name].sheet.guest}
        self.events += prize_for(t, names, kept)


def arriving(state: State, seated: Sequence[Entrant]) -> list[ev.Event]:
    """Those with a file come into the session, standing aside, so that results can reach them."""
    new = [structs.replace(e, side="") for e in seated if e.source and e.name not in state.fighters]
    first = seeding(state, new)
    return [*first, *join(after(state, first), new)]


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


def game_just_fought(ledger: Ledger, roster: Roster, results: Sequence[ev.Event]) -> list[ev.Event]:
    """What follows the last fight's `results`, if it was a bout. With no bracket, it waits."""
    assert ledger.session
    state, timeline = ledger.session.state, ledger.session.timeline
    if not (state.terms.game and state.result):
        return []
    file, pairing, number = state.terms.game
    began = timeline.state_at(timeline.fight_start())
    first, second, *_ = dict.fromkeys(f.side for f in began.entered())
    path, tournament, its_id = Path(file), Tournament(Path(file).stem), state.terms.tournament
    with suppress(InputError):
        if found := last_bracket(ledger):
            its_id = its_id or enrol(ledger, ledger.books(), found, "bracket", is_picked=False)
            tournament, path = with_games_of(state, load_tournament(found), its_id), found
    its_id = its_id or usual_id(tournament.name, path)
    where = pairing if may_meet_again(tournament) or not tournament.entries else ""
    winner = state.result.winner or DRAW
    game = Game(
        "", its_id, tournament.name, path.name, (first, second), number, winner, False, where
    )
    scoring = Scoring(ledger, roster, path, tournament, [*results])
    # A branch fights a game again, and its result takes the place of the one that is there.
    if origin_of(timeline) and (other := _in_its_place(tournament, game)):
        scoring.enter(other, str(state.terms.title), is_checked=False)
    scoring.enter(game, is_checked=False)
    return scoring.events[len(results) :]


def earned_in(timeline: Timeline) -> dict[str, Counter[str]]:
    """By name and tally, less what went with a game that was cleared or a title that was lost."""
    earned = earnings(timeline.events)
    if any(isinstance(event, ev.GameRecorded) and event.voids for event in timeline.events):
        claims = claims_of(timeline)
        names = {its_id: name for name, its_id in claims.owner_ids.items()}
        for posting in (each for claim in claims.latest for each in claim.postings):
            if posting.id in claims.voids and (name := names.get(posting.owner, "")) in earned:
                earned[name].subtract(posting.gains.tallies)
    return earned


def with_games_of(state: State, tournament: Tournament, its_id: str) -> Tournament:
    for game in state.games:
        if game.tournament == its_id and game.id not in tournament.applied:
            with suppress(InputError):
                tournament = with_game(tournament, game)
    return tournament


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


def _prizes_of(ledger: Ledger, tournament: str) -> tuple[str, ...]:
    accounts = ledger.books(as_if_closed=True).accounts.values()
    lines = (line for account in accounts for line in account.lines.values())
    return tuple(line.posting.id for line in lines if line.claim.occasion == prize_of(tournament))
