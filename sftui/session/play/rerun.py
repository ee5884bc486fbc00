"""Running stored steps again, to learn what was being asked at each."""

from collections.abc import Iterator

from sftui.rules.basics.errors import InputError
from sftui.rules.engine import Engine
from sftui.rules.model.answers import Proceed
from sftui.rules.model.events.facts import facts
from sftui.rules.model.questions import Choose
from sftui.session.play.timeline import Timeline
from sftui.store.sessions.entries import Entry


def engine_after(timeline: Timeline, steps: int) -> Engine:
    """The engine after so many steps. Only an open turn is run again, from its answers."""
    state = timeline.state_at(steps)
    if state.phase in ("idle", "between turns"):  # not prose
        return Engine(state)
    start = timeline.turn_start(steps)
    engine = Engine(timeline.state_at(start))
    for number in range(start, steps):
        # A question that is answered in the next step is put to nobody.
        is_answered = number + 1 < steps and timeline.steps[number + 1].answer is not None
        engine.fight.heeded = (lambda *_: ()) if is_answered else None
        if not feed(engine, timeline.steps[number]):
            return Engine(state)
    return engine


def before_each(timeline: Timeline, first: int) -> Iterator[tuple[int, Engine]]:
    """Each step from `first` on, with the engine just before it. That changes in place.

    Where today's rules give other facts, it has no question until the next turn.
    """
    engine = engine_after(timeline, first)
    for number, step in enumerate(timeline.steps[first:], first):
        yield number, engine
        is_asked = engine.question or step.override or isinstance(step.answer, Proceed)
        if not (is_asked and feed(engine, step)):
            engine = Engine(timeline.state_at(number + 1))


def feed(engine: Engine, step: Entry) -> bool:
    """Run a stored step again. False if the rules no longer give the stored facts."""
    try:
        events = engine.answer(step.answer) if step.answer else engine.override(step.override)
        # A choice that was not yet offered when the step was stored went by its default.
        while len(events) < len(step.events) and isinstance(asked := engine.question, Choose):
            if not (more := engine.answer(asked.default)):
                break
            events += more
    except InputError:
        return False
    return tuple(events) == step.events or list(map(facts, events)) == list(map(facts, step.events))
