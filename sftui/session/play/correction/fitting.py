"""Whether a step that was taken before a correction still fits after it."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from sftui.rules.basics.hexes import Hex
from sftui.rules.combat.scoring import occasion
from sftui.rules.core.fight import Fight
from sftui.rules.engine import Engine
from sftui.rules.model import events as ev
from sftui.rules.model.answers import Answer, Pass, Throw, Walk
from sftui.rules.model.questions import (
    Choose,
    ChooseCard,
    ChooseMove,
    ChooseNumber,
    ChooseTarget,
    Describe,
    Opening,
    Question,
    Roll,
)
from sftui.rules.model.state import State
from sftui.session.play.standing import offered, standing_answer
from sftui.session.play.timeline import is_a_note
from sftui.store.sessions.entries import Entry

Topic = tuple[object, ...]
_NAMING = ("fighter", "target", "holder", "victim")


class Later(Struct, frozen=True):
    """A step that came after the one being corrected, and how things stood at it."""

    number: int
    step: Entry
    topic: Topic
    question: Question | None
    state: State | None = None
    """Kept for a ruling."""
    at: Hex | None = None
    could_interrupt: frozenset[str] = frozenset()
    occasion: tuple[object, ...] = ()
    """Of a roll."""


def topic_of(engine: Engine) -> Topic:
    """What is being asked. It is the same question even if other things now come before it."""
    state, question = engine.state, engine.question
    if question is None:
        return (state.phase == "idle",)
    if isinstance(question, ChooseCard):
        return state.turn, ChooseCard
    detail = ""
    match question:
        case Roll():
            detail = question.purpose
        case Opening():
            detail = question.moment
        case Choose() | ChooseNumber() | Describe():
            detail = question.topic
    actor = state.actions[-1].fighter if state.actions else None
    return state.turn, type(question), question.fighter, actor, detail


def later(number: int, step: Entry, engine: Engine) -> Later:
    fight, question, topic = engine.fight, engine.question, topic_of(engine)
    if step.override or question is None:
        return Later(
            number, step, topic, question, engine.state.checkpoint() if step.override else None
        )
    name = question.fighter
    return Later(
        number,
        step,
        topic,
        question,
        at=fight[name].at,
        could_interrupt=frozenset(
            offered(fight, question) if isinstance(question, Opening) else ()
        ),
        occasion=occasion(fight.state, name, question.purpose)
        if isinstance(question, Roll)
        else (),
    )


def was_worked_out(step: Entry, engine: Engine) -> bool:
    """Whether the program took the one plain move or target, and so should look afresh."""
    question, fight = engine.question, engine.fight
    return (
        step.automatic
        and isinstance(question, ChooseMove | ChooseTarget)
        and fight[question.fighter].seat.cards != "autopilot"
        and step.answer == question.default == standing_answer(fight, question)
    )


def answer_now(old: Later, fight: Fight, question: Question) -> Answer | None:
    """The old answer as it is given now, or None if this is no longer what it answered."""
    answer, asked = old.step.answer, old.question
    match answer, question:
        case Throw(), Roll() if isinstance(asked, Roll):
            return _same_dice(old, answer, asked, question, fight.state)
        case Walk(path), _ if path and fight[question.fighter].at != old.at:
            return None
        case Pass(), Opening() if not old.could_interrupt >= set(offered(fight, question)):
            return None
    return answer


def _same_dice(old: Later, throw: Throw, was: Roll, roll: Roll, state: State) -> Throw | None:
    if throw.is_typed:
        if roll.is_open:  # nobody knows the pool, only the Soak that came off it
            return throw if roll.target == was.target else None
        is_read_again = throw.faces is not None or roll.difficulty == was.difficulty
        return throw if roll.pool == was.pool and is_read_again else None
    # The program's dice depend on how many such rolls came before, which may have changed.
    if roll.pool == was.pool and occasion(state, roll.fighter, roll.purpose) != old.occasion:
        fell = (event.faces for event in old.step.events if isinstance(event, ev.Rolled))
        return Throw(faces=next(fell, None) or None)
    return throw


def bends_a_rule(old: Later, events: Iterable[ev.Event]) -> bool:
    """Whether an answer needs a ruling or a warning that it did not need before."""

    def bent(events: Iterable[ev.Event]) -> int:
        return sum(isinstance(event, ev.Ruled | ev.Warned) for event in events)

    return bent(events) > bent(old.step.events)


def ruling_now(old: Later, now: State) -> Literal["fits", "moot", "unfit"]:
    """A ruling was worked out from how its fighters stood, which must not have changed."""
    then, events = old.state, old.step.override
    assert then is not None
    if is_a_note(old.step) or gives_figures(old.step):
        return "fits"
    if any(isinstance(event, ev.FightSettled) for event in events):
        return "unfit"
    names = {name for event in events for name in _named_by(event) if name in then.fighters}
    if not names <= now.fighters.keys():
        return "unfit"
    if renames(old.step):
        return "fits"
    if names and all(then.fighters[n].is_fighting > now.fighters[n].is_fighting for n in names):
        return "moot"
    is_bare = all(isinstance(event, ev.Ruled | ev.Planned) for event in events)
    if _moment(then) != _moment(now):
        return "moot" if is_bare else "unfit"
    if is_bare:
        return "fits"
    is_alike = all(_standing(then, name) == _standing(now, name) for name in names) and all(
        _replaced(then, event) == _replaced(now, event) for event in events
    )
    return "fits" if is_alike else "unfit"


def gives_figures(step: Entry) -> bool:
    return any(isinstance(event, ev.Figured) for event in step.override)


def renames(step: Entry) -> bool:
    return any(isinstance(event, ev.Renamed) for event in step.override)


def _moment(state: State) -> object:
    return "idle" if state.phase == "idle" else (state.turn, state.phase)


def _named_by(event: ev.Event) -> list[str]:
    return [name for field in _NAMING if isinstance(name := getattr(event, field, None), str)]


def _standing(state: State, name: str) -> object:
    holds = [hold for hold in state.holds if name in (hold.holder, hold.victim)]
    return state.fighters[name].status, state.plays[name].progress, holds


def _replaced(state: State, event: ev.Event) -> object:
    """What an event overwrites."""
    fighter = state.fighters.get(next(iter(_named_by(event)), ""))
    match event:
        case ev.Joined(joining):
            there = state.fighters.get(joining.name)
            return there and there.pools
        case ev.FightEnded() | ev.FightResumed():
            return state.result
        case _ if fighter is None:
            return None
        case ev.PoolSet(pool=pool) | ev.Restored(pool=pool) | ev.Spent(pool=pool):
            return fighter.pools[pool]
        case ev.Damaged():
            return fighter.pools
        case ev.SpeedSet():
            return state.plays[fighter.name].speed
        case ev.SheetChanged():
            return fighter.sheet
    return None
