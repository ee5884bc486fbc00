"""One fixture, fought off screen to its champion."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from msgspec import structs

from sftui.analysis.leanings import FOCUS
from sftui.analysis.off_screen import Outcome, fight_bout, rested
from sftui.analysis.rivals import World
from sftui.rules.career.calendar import Fixture
from sftui.rules.career.rank import rank_in
from sftui.rules.career.tournament import Entry, Pairing, champion, pairings, played_out
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.season import Bout, Corner, Held, Wishes
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.state import Terms
from sftui.rules.rulings.lineup import Entrant

MOST_DRAWS = 3
"""Of one pairing. Then the judges give it to the higher seed."""


class Contest:
    """Entries and fighters go by their ids, so neither a namesake nor a new name changes a die."""

    def __init__(
        self, world: World, fixture: Fixture, field: Sequence[Sheet], wishes: Wishes, last_day: int
    ) -> None:
        self.world, self.fixture, self.wishes, self.last_day = world, fixture, wishes, last_day
        self.sheets = {sheet.id: sheet for sheet in field}
        """The top seed first, as each now is."""
        self._bouts: list[Bout] = []
        self._meetings = Counter[tuple[str, ...]]()
        self._stage_of: dict[str, int] = {}

    def fought(self, report: Callable[[float], None]) -> Held:
        """`report` is told before each bout how much is done, from 0 to 1."""
        t = structs.replace(self.fixture.terms, entries=(*(Entry(who, ()) for who in self.sheets),))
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
            (*self.sheets,),
            (*self._bouts,),
            champion(t) or "",
            best_of=t.best_of,
            third_place=t.third_place,
            groups=t.groups,
            advance=t.advance,
        )

    def _bout(self, pairing: Pairing) -> Bout:
        t, pair = self.fixture.terms, tuple(sorted(filter(None, pairing.sides)))
        self._meetings[pair] += 1
        its_id = Random(f"{self.fixture.id} {pair} {self._meetings[pair]}").randbytes(4).hex()
        before = [self._recovered(who, pairing.stage) for who in pair]
        fight = partial(self._fight, its_id, before)
        is_stuck = pairing.games.count("") >= MOST_DRAWS
        outcome = fight(next(who for who in self.sheets if who in pair) if is_stuck else None)
        wished = self.wishes.winners.get(its_id)
        if overturned := wished in pair and wished != outcome.winner:
            outcome = fight(wished)
        self.sheets |= zip(pair, outcome.sheets, strict=True)
        first, second = (
            Corner(was.id, rank_in(was, t.division), rank_in(now, t.division))
            for was, now in zip(before, outcome.sheets, strict=True)
        )
        corners = (first, second) if first.id == pairing.sides[0] else (second, first)
        day = min(self.fixture.day + t.day_apart * (pairing.stage - 1), self.last_day)
        knockout = outcome.by_knockout and bool(outcome.winner)
        return Bout(its_id, pairing.id, day, corners, outcome.winner, knockout, overturned)

    def _recovered(self, who: str, stage: int) -> Sheet:
        t, sheet = self.fixture.terms, self.sheets[who]
        days = t.day_apart * (stage - self._stage_of.get(who, stage))
        self._stage_of[who] = stage
        return rested(sheet, days) if t.rest or days else sheet

    def _fight(self, bout: str, sheets: Sequence[Sheet], winner: str | None) -> Outcome:
        t, builder = self.fixture.terms, self.world.builder
        terms = Terms(
            ruleset=builder.ruleset.name,
            house_rules=tuple(sorted(builder.library.house_rules)),
            turn_limit=t.turn_limit,
            seed=Random(f"{self.world.seed} {self.wishes.throw} {bout}").getrandbits(48),
            division=t.division,
        )
        entrants = [Entrant(sheet, self._allowed(sheet), sheet.id, sheet.id) for sheet in sheets]
        arena, doctor = self.world.arena, t.ring_doctor
        fight = partial(fight_bout, entrants, terms, arena, doctor=doctor, winner=winner)
        return self.world.once(("fought", sheets, terms, doctor, winner), fight)

    def _allowed(self, sheet: Sheet) -> dict[str, Maneuver]:
        """The Traditional division bars Focus maneuvers."""
        records = self.world.builder.library.records_for(sheet)
        if self.fixture.terms.division != "traditional":
            return records
        return {name: m for name, m in records.items() if m.technique != FOCUS or not m.is_learned}
