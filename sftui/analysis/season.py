"""Working out a season: the fixtures that the party missed, and what they did to everyone.

Every roll is seeded by what it is for, never by what came before it. So a wish changes only what
rests on it.
"""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain
from math import ceil
from random import Random

from msgspec import structs

from sftui.analysis import off_screen
from sftui.analysis.circuit_tournament import CircuitTournament
from sftui.analysis.entrants import field_for
from sftui.analysis.rivals import World, newcomer, talent
from sftui.analysis.training import train
from sftui.rules.basics.names import key
from sftui.rules.career.calendar import Fixture
from sftui.rules.career.fields import by_seed, can_fight, is_free
from sftui.rules.career.growth import growth_between
from sftui.rules.career.prizes import with_prize
from sftui.rules.career.rank import home_division, rank_in
from sftui.rules.creation.advancement import EXPERIENCE
from sftui.rules.creation.builder import Builder
from sftui.rules.model.season import Held, Season, Wishes
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.tournament import Prize

Progress = Callable[[int, int], object]
"""Is told how many steps are done, and of how many. It stops the work by raising."""

FOR_A_BOUT, FOR_A_WIN = 3, 6
"""A rival's experience. It keeps newcomers in step with fighters generated at their Rank."""
PRIME = 45
"""The matches after which a rival learns half as fast."""
GIVING_UP, SETTLED = 0.075, 12
"""The chance that one who loses two bouts in three retires, after so many. At even it is 0."""
WEARING_OUT, VETERAN = 0.025, 70
"""The chance that any rival does, at so many matches. It grows with their square."""
NO_WISHES = Wishes()
_STEPS = 100
"""Of progress, for each fixture."""


def season_of(
    world: World,
    sheets: Iterable[Sheet],
    fixtures: Iterable[Fixture],
    start: int,
    end: int,
    wishes: Wishes = NO_WISHES,
    progress: Progress = lambda done, total: None,
) -> Season:
    """`sheets` are everyone's, each with an id of its own. A fixture needs two to be held."""
    circuit = _Circuit(world, sheets, start, end, wishes)
    due = sorted((f for f in fixtures if f.id not in wishes.struck), key=lambda f: (f.day, f.id))
    for number, fixture in enumerate(due):
        circuit.hold(fixture, partial(_report, progress, number, len(due)))
        progress((number + 1) * _STEPS, len(due) * _STEPS)
    return circuit.season()


def _report(progress: Progress, number: int, fixtures: int, share: float) -> None:
    progress(int((number + share) * _STEPS), fixtures * _STEPS)


class _Circuit:
    """Everyone's sheets, from one fixture to the next."""

    def __init__(
        self, world: World, sheets: Iterable[Sheet], start: int, end: int, wishes: Wishes
    ) -> None:
        self.world, self.start, self.end, self.wishes = world, start, end, wishes
        self.was = {sheet.id: sheet for sheet in sheets}
        self.now = {
            who: structs.replace(sheet, pinned=wishes.pinned.get(who, sheet.pinned))
            for who, sheet in self.was.items()
        }
        self.held: list[Held] = []
        self.last_fought: dict[str, int] = {}
        self.sent: set[str] = set()
        """Those who have fought, and are not rivals."""

    def hold(self, fixture: Fixture, report: Callable[[float], None]) -> None:
        field = self._field(fixture)
        if len(field) < 2:
            return
        last_day = max(fixture.day, self.end - 1)
        tournament = CircuitTournament(self.world, fixture, field, self.wishes, last_day)
        held = tournament.fought(report)
        retiring, arriving = [], []
        for before in chain.from_iterable(field):
            who, sheet = before.id, tournament.sheets[before.id]
            self.last_fought[who] = max(b.day for b in held.bouts if who in b.fighters)
            if not is_free(self.world.builder, sheet):
                self.sent.add(who)
                self.now[who] = self._rewarded(before, sheet, held, fixture.terms.prize)
                continue
            self.now[who] = sheet = self._trained(sheet, held)
            if who not in held.champions and self._luck(fixture, who) < _chance_of_retiring(sheet):
                self.now[who] = structs.replace(sheet, retired=True)
                retiring.append(who)
                arriving.append(self._successor(sheet, fixture))
        self.held.append(structs.replace(held, retiring=(*retiring,), arriving=(*arriving,)))

    def season(self) -> Season:
        growth = []
        for who, was in self.was.items():
            now = self.now[who]
            if who in self.sent:
                # The days heal the old wounds anyway, so only the new ones are the season's.
                was, now = _healed(was, self.end - self.start), self._on(self.end, now)
            if now != was:
                growth.append(growth_between(was, now))
        newcomers = tuple(sheet for who, sheet in self.now.items() if who not in self.was)
        named = [*self.last_fought, *(g.id for g in growth), *(new.id for new in newcomers)]
        names = {who: self.now[who].name for who in named}
        return Season(self.start, self.end, names, (*self.held,), (*growth,), newcomers)

    def _field(self, fixture: Fixture) -> list[list[Sheet]]:
        """The entries. Whoever is sent has a place. No rival is in two places on one day."""
        builder, wished = self.world.builder, self.wishes.sent.get(fixture.id, ())
        sent = [s for who, s in self.now.items() if who in wished and can_fight(builder, s)]
        others = (
            sheet
            for who, sheet in self.now.items()
            if who not in wished and self.last_fought.get(who, -1) < fixture.day
        )
        size = min(fixture.team, fixture.terms.fielded or fixture.team)  # with no substitutes
        rivals = field_for(
            builder, others, fixture, self.world.seed, fixture.size * size - len(sent)
        )
        come = [self._on(fixture.day, sheet) for sheet in (*sent, *rivals)]
        teams = [come[n * size : (n + 1) * size] for n in range(len(come) // size)]
        return by_seed(teams, fixture.terms.division)

    def _on(self, day: int, sheet: Sheet) -> Sheet:
        """A rival comes fresh. Anyone else has only had the days to heal."""
        if is_free(self.world.builder, sheet):
            return structs.replace(sheet, spent={})
        return _healed(sheet, day - self.last_fought.get(sheet.id, self.start))

    def _rewarded(self, before: Sheet, sheet: Sheet, held: Held, prize: Prize) -> Sheet:
        """A character who was sent has the point for doing well in a tournament (B32)."""
        if any(now > was for was, now in zip(_fame(before, held), _fame(sheet, held), strict=True)):
            sheet = _earning(self.world.builder, sheet, 1)
        return with_prize(sheet, prize, held.champions) if sheet.id in held.champions else sheet

    def _trained(self, sheet: Sheet, held: Held) -> Sheet:
        """For a rival each tournament is a story, and their own wounds are the table's affair."""
        builder, own = self.world.builder, [b for b in held.bouts if sheet.id in b.fighters]
        points = FOR_A_BOUT * len(own) + sum(FOR_A_WIN for bout in own if sheet.id in bout.winners)
        pace = talent(self.world, sheet.id) / (1 + (sheet.whole_record.matches / PRIME) ** 2)
        sheet = _earning(builder, off_screen.story_ended(sheet), ceil(points * pace))
        seed = Random(f"{self.world.seed} {sheet.id}").getrandbits(32)
        sheet = self.world.once(("trained", sheet), partial(train, builder, sheet, seed))
        return structs.replace(sheet, spent=self.now[sheet.id].spent)

    def _luck(self, fixture: Fixture, who: str) -> float:
        seed = f"{self.world.seed} {self.wishes.throw} {fixture.id} {who} stays"  # not prose
        return Random(seed).random()

    def _successor(self, retired: Sheet, fixture: Fixture) -> str:
        taken = {key(name) for each in self.now.values() for name in (each.name, *each.also)}
        sheet = newcomer(self.world, home_division(retired), f"{fixture.id} {retired.id}", taken)
        self.now[sheet.id] = sheet
        return sheet.id


def _healed(sheet: Sheet, days: int) -> Sheet:
    return off_screen.rested(sheet, max(0, days))


def _earning(builder: Builder, sheet: Sheet, points: int) -> Sheet:
    return builder.rated(sheet, EXPERIENCE, builder.rating(sheet, EXPERIENCE) + points)


def _fame(sheet: Sheet, held: Held) -> tuple[int, int]:
    return rank_in(sheet, held.division), sheet.tallies.get("temporary_glory", 0)


def _chance_of_retiring(sheet: Sheet) -> float:
    """After a tournament that they did not win. Losers give up, and everyone wears out."""
    record = sheet.whole_record
    behind = min(1, 3 * max(0, record.losses - record.wins) / record.matches)
    giving_up = GIVING_UP * behind if record.matches >= SETTLED else 0
    return giving_up + WEARING_OUT * (record.matches / VETERAN) ** 2
