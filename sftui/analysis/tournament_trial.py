"""One way that the rest of a tournament could go. Nobody keeps anything from it.

Unlike a `CircuitTournament`, it takes a bracket as it stands, and draws its bouts' seeds in turn.
"""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from msgspec import structs

from sftui.analysis.off_screen import Breaks, fight_bout
from sftui.rules.career.fielding import Member, first_choice, forfeiter
from sftui.rules.career.tournament import (
    Pairing,
    Tournament,
    game_of,
    judges_choice,
    pairings,
    with_game,
)
from sftui.rules.engine import fight_of
from sftui.rules.model.arena import Arena
from sftui.rules.model.state import Game, State, Terms
from sftui.rules.rulings.lineup import Entrant, join


class TournamentTrial:
    """As at the table, an entrant with a `source` carries wounds on, and a stock one does not."""

    def __init__(
        self,
        tournament: Tournament,
        teams: Mapping[str, Sequence[Entrant]],
        terms: Terms,
        arena_for: Callable[[int], Arena | None],
    ) -> None:
        """A team with no members has its sheets on paper. `terms.seed` decides everything."""
        self.tournament, self.terms, self.arena_for = tournament, terms, arena_for
        self.teams = {
            side: [structs.replace(each, side=side) for each in team]
            for side, team in teams.items()
        }
        self._random = Random(terms.seed)
        self._breaks = Breaks(tournament)

    def to_the_end(self) -> Tournament:
        while ready := next((p for p in pairings(self.tournament) if p.is_ready), None):
            self.tournament = with_game(self.tournament, self._game(ready))
        return self.tournament

    def _game(self, pairing: Pairing) -> Game:
        t = self.tournament
        sides = [side for side in map(t.successor, t.seeds) if side in pairing.sides]
        if not all(self.teams[side] for side in sides):
            return game_of(t, pairing, self._random.choice(sides))
        for side in sides:
            team = self.teams[side]
            sheets = self._breaks.before(pairing.stage, side, [each.sheet for each in team])
            team[:] = [structs.replace(e, sheet=s) for e, s in zip(team, sheets, strict=True)]
        members = [self._member(entrant) for side in sides for entrant in self.teams[side]]
        if loser := forfeiter(members):
            return structs.replace(game_of(t, pairing, sides[sides[0] == loser]), is_forfeit=True)
        fielded = [member.entrant for member in first_choice(members, t.fielded)]
        outcome = fight_bout(
            fielded,
            structs.replace(self.terms, seed=self._random.getrandbits(48)),
            self.arena_for(len(fielded)),
            doctor=t.ring_doctor,
            winner=judges_choice(t, pairing),
        )
        for entrant, sheet in zip(fielded, outcome.sheets, strict=True):
            if entrant.source:
                team = self.teams[entrant.side]
                team[team.index(entrant)] = structs.replace(entrant, sheet=sheet)
        return game_of(t, pairing, outcome.winner)

    def _member(self, entrant: Entrant) -> Member:
        state = State(self.terms)
        for event in join(state, [entrant]):
            event.apply(state)
        (fighter,), wounds = state.fighters.values(), fight_of(state).ruleset.wounds
        return Member(entrant, *wounds.health(fighter), not wounds.is_out(fighter))
