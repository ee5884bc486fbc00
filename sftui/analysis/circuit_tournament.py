"""One fixture of the circuit, fought off screen to its champion. Its results are kept.

Unlike a `TournamentTrial`, it seeds each bout by who meets in it, so that a wish changes only what
rests on it, and nobody forfeits.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from msgspec import structs

from sftui.analysis.off_screen import Breaks, Outcome, fight_bout
from sftui.analysis.rivals import World
from sftui.rules.career.calendar import Fixture
from sftui.rules.career.rank import rank_in
from sftui.rules.career.tournament import (
    Entry,
    Pairing,
    champion,
    judges_choice,
    pairings,
    played_out,
)
from sftui.rules.model.season import Bout, Corner, Held, Wishes
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.state import Terms
from sftui.rules.rulings.lineup import Entrant


class CircuitTournament:
    """Entries and fighters go by their ids, so neither a namesake nor a new name changes a die."""

    def __init__(
        self,
        world: World,
        fixture: Fixture,
        field: Sequence[Sequence[Sheet]],
        wishes: Wishes,
        last_day: int,
    ) -> None:
        """`field` has the fighters of each entry, the top seed first."""
        self.world, self.fixture, self.wishes, self.last_day = world, fixture, wishes, last_day
        self.sheets = {sheet.id: sheet for team in field for sheet in team}
        """As each now is."""
        self.teams = {team[0].id: tuple(sheet.id for sheet in team) for team in field}
        entries = tuple(Entry(leader, ()) for leader in self.teams)
        self.tournament = structs.replace(fixture.terms, entries=entries)
        self._bouts: list[Bout] = []
        self._meetings = Counter[tuple[str, ...]]()
        self._breaks = Breaks(self.tournament)

    def fought(self, report: Callable[[float], None]) -> Held:
        """`report` is told before each bout how much is done, from 0 to 1."""
        t = self.tournament
        expected = t.best_of * sum(not any(pairing.byes) for pairing in pairings(t))

        def decide(pairing: Pairing) -> str:
            report(min(1, len(self._bouts) / expected))
            self._bouts.append(bout := self._bout(pairing))
            return bout.winner

        t = played_out(t, decide)
        return Held(
            self.fixture.id,
            t.name,
            self.fixture.day,
            t.division,
            t.grade,
            t.system,
            t.place,
            (*self.teams,),
            (*self._bouts,),
            champion(t) or "",
            best_of=t.best_of,
            third_place=t.third_place,
            groups=t.groups,
            advance=t.advance,
            mates={leader: team[1:] for leader, team in self.teams.items() if team[1:]},
        )

    def _bout(self, pairing: Pairing) -> Bout:
        t, pair = self.tournament, tuple(sorted(filter(None, pairing.sides)))
        self._meetings[pair] += 1
        its_id = Random(f"{self.fixture.id} {pair} {self._meetings[pair]}").randbytes(4).hex()
        before = {
            side: self._breaks.before(
                pairing.stage, side, [self.sheets[s] for s in self.teams[side]]
            )
            for side in pair
        }
        fight = partial(self._fight, its_id, before)
        outcome = fight(judges_choice(t, pairing))
        wished = self.wishes.winners.get(its_id)
        if overturned := wished in pair and wished != outcome.winner:
            outcome = fight(wished)
        self.sheets |= {sheet.id: sheet for sheet in outcome.sheets}
        (first, *firsts), (second, *seconds) = (
            [self._corner(was) for was in before[side]] for side in filter(None, pairing.sides)
        )
        day = min(self.fixture.day + t.day_apart * (pairing.stage - 1), self.last_day)
        knockout = outcome.by_knockout and bool(outcome.winner)
        corners, mates = (first, second), ((*firsts,), (*seconds,))
        return Bout(its_id, pairing.id, day, corners, outcome.winner, knockout, overturned, mates)

    def _corner(self, was: Sheet) -> Corner:
        division = self.tournament.division
        return Corner(was.id, rank_in(was, division), rank_in(self.sheets[was.id], division))

    def _fight(self, bout: str, sides: dict[str, list[Sheet]], winner: str | None) -> Outcome:
        t, builder = self.fixture.terms, self.world.builder
        terms = Terms(
            ruleset=builder.ruleset.name,
            house_rules=tuple(sorted(builder.library.house_rules)),
            turn_limit=t.turn_limit,
            seed=Random(f"{self.world.seed} {self.wishes.throw} {bout}").getrandbits(48),
            division=t.division,
        )
        entrants = [
            Entrant(sheet, builder.library.records_for(sheet), sheet.id, side)
            for side, team in sides.items()
            for sheet in team
        ]
        arena, doctor = self.world.arena, t.ring_doctor
        fight = partial(fight_bout, entrants, terms, arena, doctor=doctor, winner=winner)
        return self.world.once(("fought", sides, terms, doctor, winner), fight)
