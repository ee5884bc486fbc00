"""One way that the rest of a tournament could go. Nobody keeps anything from it."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from msgspec import structs

from sftui.analysis.off_screen import fight_bout, rested
from sftui.rules.career.fielding import Member, first_choice, forfeiter
from sftui.rules.career.tournament import DRAW, Pairing, Tournament, game_of, pairings, with_game
from sftui.rules.engine import fight_of
from sftui.rules.model.arena import Arena
from sftui.rules.model.state import Game, State, Terms
from sftui.rules.rulings.lineup import Entrant, join

MOST_DRAWS = 3
"""Of one pairing. Then the judges give the game to the higher seed."""


class Trial:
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
        self._last_stage: dict[str, int] = {}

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
            self._recover(side, pairing.stage)
        members = [self._member(entrant) for side in sides for entrant in self.teams[side]]
        if loser := forfeiter(members):
            return structs.replace(game_of(t, pairing, sides[sides[0] == loser]), is_forfeit=True)
        fielded = [member.entrant for member in first_choice(members, t.fielded)]
        is_stuck = pairing.part != "table" and pairing.games.count(DRAW) >= MOST_DRAWS
        outcome = fight_bout(
            fielded,
            structs.replace(self.terms, seed=self._random.getrandbits(48)),
            self.arena_for(len(fielded)),
            doctor=t.ring_doctor,
            winner=sides[0] if is_stuck else None,
        )
        for entrant, sheet in zip(fielded, outcome.sheets, strict=True):
            if entrant.source:
                team = self.teams[entrant.side]
                team[team.index(entrant)] = structs.replace(entrant, sheet=sheet)
        return game_of(t, pairing, outcome.winner)

    def _recover(self, side: str, stage: int) -> None:
        days = stage - self._last_stage.get(side, stage) if self.tournament.day_apart else 0
        self._last_stage[side] = stage
        if days or self.tournament.rest:
            team = self.teams[side]
            team[:] = [structs.replace(each, sheet=rested(each.sheet, days)) for each in team]

    def _member(self, entrant: Entrant) -> Member:
        state = State(self.terms)
        for event in join(state, [entrant]):
            event.apply(state)
        (fighter,), wounds = state.fighters.values(), fight_of(state).ruleset.wounds
        return Member(entrant, *wounds.health(fighter), not wounds.is_out(fighter))
