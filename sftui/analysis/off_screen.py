"""A bout that is not played at the table, settled as if it had been."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec import Struct, structs

from sftui.analysis.autopilot import answer_for_all, heeded
from sftui.analysis.simulation import LONGEST
from sftui.rules.career import ring_doctor, time
from sftui.rules.career.changes import unwritten
from sftui.rules.career.renown import Conduct
from sftui.rules.career.settlement import Settlement
from sftui.rules.career.tournament import Tournament, allowed_in
from sftui.rules.core.fight import Fight
from sftui.rules.engine import Engine, fight_of
from sftui.rules.model import events as ev
from sftui.rules.model.answers import Proceed
from sftui.rules.model.arena import Arena
from sftui.rules.model.sheet import Gains, Sheet
from sftui.rules.model.state import State, Terms
from sftui.rules.rulings.lineup import Entrant, begin_fight, join

_KEPT = "off screen"  # not prose: only a fighter with a source has a career and old wounds


class Outcome(Struct, frozen=True):
    winner: str
    """The side that won. Empty for a draw."""
    by_knockout: bool
    turns: int
    sheets: tuple[Sheet, ...]
    """In the entrants' order, with the record, Rank and Renown, and the wounds in `spent`."""
    gains: tuple[Gains, ...]
    """What the bout added to each."""


def fight_bout(
    entrants: Sequence[Entrant],
    terms: Terms,
    arena: Arena | None,
    *,
    doctor: int = 0,
    winner: str | None = None,
) -> Outcome:
    """Between autopilots, with the results that the charts suggest. `terms.seed` decides it.

    Each entrant needs a `side`, and starts with the wounds of their sheet. The rest is as
    for `play_out`.
    """
    state = State()
    _apply(state, begin_fight(state, terms, arena, [_kept(each) for each in entrants]))
    settlement = play_out(state, doctor, winner)
    state = settlement.fight.state
    _apply(state, settlement.accepted())
    assert state.result
    return Outcome(
        state.result.winner or "",
        state.result.ended == "knockout",
        state.turn if winner is None else 0,
        _sheets(state),
        tuple(state.gains.get(name, Gains()) for name in state.fighters),
    )


def rested(sheet: Sheet, days: int = 0) -> Sheet:
    """After the rest between two bouts, or after so many days."""
    if not sheet.spent:
        return sheet
    return _after(sheet, partial(time.days, number=min(days, 999)) if days else time.rest)


class Breaks:
    """The rest or the days that each entry has between its bouts of one tournament (B31)."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self._last_stage: dict[str, int] = {}

    def before(self, stage: int, entry: str, sheets: Sequence[Sheet]) -> list[Sheet]:
        days = self.tournament.day_apart * (stage - self._last_stage.get(entry, stage))
        self._last_stage[entry] = stage
        return [rested(sheet, days) if days or self.tournament.rest else sheet for sheet in sheets]


def story_ended(sheet: Sheet) -> Sheet:
    """With full pools, and any Renown that has ripened."""
    return _after(sheet, time.end_story)


def _after(sheet: Sheet, ruling: Callable[[Fight], Sequence[ev.Event]]) -> Sheet:
    state = State(Terms(ruleset=sheet.ruleset))
    _apply(state, join(state, [_kept(Entrant(sheet, {}))]))
    _apply(state, ruling(fight_of(state)))
    return _sheets(state)[0]


def play_out(state: State, doctor: int = 0, winner: str | None = None) -> Settlement:
    """Autopilots finish the fight that has begun in `state`, which is changed in place.

    `doctor` is the ring doctor's dice. With a `winner`, nothing is fought: that side wins on
    time, as on paper.
    """
    _apply(state, ring_doctor.patched_up(fight_of(state), doctor))
    if winner is not None:
        return Settlement.on_paper(fight_of(state), winner, by_knockout=False)
    state.maneuvers = allowed_in(state.terms.division, state.maneuvers)
    state.terms = structs.replace(state.terms, turn_limit=state.terms.turn_limit or LONGEST)
    before, engine = state.checkpoint(), Engine(state)
    engine.fight.heeded = heeded
    events: list[ev.Event] = []
    while state.result is None:
        question = engine.question
        events += engine.answer(answer_for_all(engine.fight, question) if question else Proceed())
    return Settlement.proposed(engine.fight, Conduct(_each_with_its_state(before, events)))


def _each_with_its_state(state: State, events: list[ev.Event]) -> Iterator[tuple[ev.Event, State]]:
    for event in events:
        yield event, state
        event.apply(state)


def _kept(entrant: Entrant) -> Entrant:
    name = entrant.name or entrant.sheet.name
    return structs.replace(
        entrant, source=_KEPT, character=f"{entrant.side} {name} {entrant.sheet.id}"
    )


def _sheets(state: State) -> tuple[Sheet, ...]:
    ev.WrittenBack(tuple(unwritten(fight_of(state)))).apply(written := state.checkpoint())
    return tuple(
        structs.replace(f.sheet, spent={pool: n for pool, n in f.sheet.spent.items() if n})
        for f in written.fighters.values()
    )


def _apply(state: State, events: Sequence[ev.Event]) -> None:
    for event in events:
        event.apply(state)
