"""A tournament's bouts: playing one, simulating it, or just giving its result."""

from pathlib import Path

from msgspec import structs

from sftui.analysis.simulation import play_fights
from sftui.rules import events as ev
from sftui.rules.career import aftermath, time
from sftui.rules.career.tournament import DRAW, Pairing, Tournament, champion, pairings, with_game
from sftui.rules.errors import InputError
from sftui.rules.lineup import Entrant, join
from sftui.rules.rulesets import ruleset_named
from sftui.rules.sheet import Record
from sftui.rules.state import Seat, State, Terms
from sftui.session.driver import Session
from sftui.session.rolling import fresh_seed
from sftui.session.starting import Bout, anchored, beginning, start_fight
from sftui.store.arenas import default_arena
from sftui.store.roster import Roster
from sftui.store.tournaments import load_tournament, save_tournament


class Bouts:
    """The file is read afresh for each change, so that an edit by hand is never overwritten."""

    def __init__(self, path: Path, session: Session, roster: Roster) -> None:
        self.path, self.session, self.roster = path, session, roster
        self.tournament = load_tournament(path)

    def change(self, **changes: object) -> None:
        self._save(structs.replace(load_tournament(self.path), **changes))

    def members(self, entry: str) -> list[Entrant]:
        (found,) = (each for each in self.tournament.entries if each.name == entry)
        entrants = [self.roster.find(member, self.path.parent).entrant for member in found.members]
        return [structs.replace(self._seated(entrant), side=entry) for entrant in entrants]

    def play(self, pairing: Pairing) -> None:
        self._need_no_fight()
        if self.tournament.rest and self.session.state.fight:
            self.session.override(time.rest(self.session.fight))
        start_fight(self.session, self._bout(pairing))

    def simulate(self, pairing: Pairing) -> None:
        """One game between rested autopilots. It leaves a record, and no wounds."""
        state = State()
        for event in beginning(state, self._bout(pairing)):
            event.apply(state)
        tally = play_fights(state, fresh_seed(), range(1))
        winner = next(iter(tally.wins), DRAW)
        self.give(pairing, winner, by_knockout=not tally.on_time, how="simulated")

    def give(
        self, pairing: Pairing, winner: str, *, by_knockout: bool = False, how: str = "given"
    ) -> None:
        self._need_no_fight()
        session, division = self.session, self.tournament.division
        sides = [side for side in pairing.sides if side]
        scratch = session.state.checkpoint()
        events: list[ev.Event] = [ev.BoutDecided(self._title(pairing), winner, how)]
        for side in sides:
            record = Record(draws=1) if not winner else Record(losses=1)
            record = Record(wins=1, knockouts=int(by_knockout)) if side == winner else record
            for entrant in anchored(session, self.members(side)):
                name = entrant.sheet.name
                if name not in scratch.fighters and entrant.source:
                    events += (joining := join(scratch, [structs.replace(entrant, side="")]))
                    for event in joining:
                        event.apply(scratch)
                is_ranked = "rank" in ruleset_named(entrant.sheet.ruleset).tallies
                if name in scratch.fighters and is_ranked and (entrant.source or entrant.party):
                    foes = [
                        e.sheet for other in sides if other != side for e in self.members(other)
                    ]
                    events += aftermath.recorded(scratch.fighters[name], division, record, foes)
        session.override([*events, *self.record(pairing.id, len(pairing.games), winner)])

    def record(self, pairing: str, game: int, winner: str) -> list[ev.Event]:
        """Enter a game in the bracket. Returns the news, if it has made a champion."""
        self._save(with_game(load_tournament(self.path), pairing, game, winner))
        crowned = champion(self.tournament)
        return [ev.TournamentWon(self.tournament.name, crowned)] if crowned else []

    def clear(self, pairing: Pairing) -> None:
        """Take back the last game of a pairing. The fighters' records keep it."""
        now = load_tournament(self.path)
        if now.system == "single elimination" and any(
            later.round > pairing.round and later.games and pairing.winner in later.sides
            for later in pairings(now)
        ):
            raise InputError(f"{pairing.winner} has fought on since. Clear that result first.")
        self.change(games={**now.games, pairing.id: pairing.games[:-1]})

    def _save(self, tournament: Tournament) -> None:
        save_tournament(self.path, tournament)
        self.tournament = tournament

    def _bout(self, pairing: Pairing) -> Bout:
        self._need_no_fight()
        t = self.tournament
        entrants = tuple(
            entrant for side in pairing.sides if side for entrant in self.members(side)
        )
        terms = Terms(
            self._title(pairing),
            entrants[0].sheet.ruleset,
            self.roster.house_rules,
            t.turn_limit,
            division=t.division,
            game=(self.path.name, pairing.id, len(pairing.games)),
        )
        return Bout(entrants, default_arena(len(entrants)), terms)

    def _title(self, pairing: Pairing) -> str:
        return f"{self.tournament.name}, {pairing.sides[0]} vs {pairing.sides[1]}"

    def _seated(self, entrant: Entrant) -> Entrant:
        """Whoever is at the table already keeps their seat."""
        here = self.session.state.fighters.get(entrant.sheet.name)
        if here is None:
            return structs.replace(entrant, seat=Seat())
        return structs.replace(entrant, seat=here.seat, party=here.party)

    def _need_no_fight(self) -> None:
        if self.session.state.phase != "idle":
            raise InputError("Finish the fight that is on first.")
