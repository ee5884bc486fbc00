"""Asking a question: taking calls, and noticing what changed while it was open."""

from collections.abc import Callable
from typing import Any

from sftui.rules.basics.errors import InputError, refuse
from sftui.rules.combat import hand, ladder, outcome
from sftui.rules.combat.harm import release_hold, spend
from sftui.rules.combat.late_aborts import waive_price
from sftui.rules.combat.ties import SIMULTANEOUS, act_together, settle_ties
from sftui.rules.core.fight import Fight
from sftui.rules.model.answers import Abort, Answer, BuySuccess, Call, Count, Interrupt, Pick
from sftui.rules.model.events import Aborted, Ruled, SuccessPromised
from sftui.rules.model.questions import Choose, ChooseNumber, Opening, Option, Question, Steps
from sftui.words.message import Words, listed, msg, named


class FightOver(Exception):
    """A win ends the turn at once (C25)."""


class ActionOver(Exception):
    """The innermost action was lost or aborted while it was suspended."""


class Disturbed(Exception):
    """Someone cut in between the naming of a target and the roll, so the attack starts over."""


def ask(fight: Fight, build: Callable[[], Question | None]) -> Steps[Any]:
    """Ask until there is an answer, or nothing left to ask.

    After a call or a ruling the question is built afresh.
    """
    while (question := build()) is not None:
        answer = yield from put(fight, question)
        if answer is not None and not isinstance(answer, Call):
            return answer
        yield from take(fight, answer)
        aiming = ladder.is_open(fight) and fight.action.target is not None
        if aiming and not isinstance(answer, BuySuccess):
            raise Disturbed
    return None


def put(fight: Fight, question: Question) -> Steps[Answer | None]:
    """Put a question once. None comes back when a ruling has changed the state instead."""
    question.calls = fight.heeded(fight, question) if fight.heeded else ladder.calls(fight)
    answer: Answer | None = yield question
    if answer is not None and not isinstance(answer, Call | question.answered_by):
        raise InputError(msg("That does not answer the question."))
    return answer


def take(fight: Fight, call: Call | None) -> Steps[None]:
    """Carry out a call, then make sure that there is still an action to go on with."""
    match call:
        case Interrupt():
            yield from _interrupt(fight, call.fighter)
        case Abort():
            yield from _abort(fight, call)
        case BuySuccess():
            refuse(ladder.buy_breaks(fight, call.fighter))
            yield SuccessPromised(call.fighter)
    check_going(fight)


def check_going(fight: Fight) -> None:
    if outcome.is_decided(fight):
        raise FightOver
    if fight.state.actions and fight.action.over:
        raise ActionOver


def opening(fight: Fight, question: Opening) -> Steps[None]:
    """Offer a chance to cut in, for as long as anyone could use it."""
    while matters(fight, question):
        answer = yield from put(fight, question)
        if answer is not None and not isinstance(answer, Call):
            break
        yield from take(fight, answer)
    if question.target and fight.has_rule(SIMULTANEOUS):
        yield from act_together(fight, question.target)
        check_going(fight)


def choose(fight: Fight, name: str, topic: str, text: Words, *values: str) -> Steps[str]:
    """One of a few words. The first is the default."""
    options = tuple(map(Option, values))
    answer: Pick = yield from ask(
        fight,
        lambda: Choose(
            fighter=name, topic=topic, text=text, options=options, default=Pick(values[0])
        ),
    )
    if answer.value not in values:
        raise InputError(msg("The choices are {choices}.", choices=listed(map(named, values))))
    return answer.value


def choose_number(
    fight: Fight, name: str, topic: str, text: Words, low: int, high: int, *, default: int
) -> Steps[int]:
    if low >= high:
        return low
    answer: Count = yield from ask(
        fight,
        lambda: ChooseNumber(
            fighter=name, topic=topic, text=text, low=low, high=high, default=Count(default)
        ),
    )
    if not low <= answer.number <= high:
        raise InputError(
            msg(
                "{name}'s {topic} must be from {low} to {high}.",
                name=name,
                topic=named(topic),
                low=low,
                high=high,
            )
        )
    return answer.number


def allow(reason: Words) -> Steps[None]:
    """Log it as a ruling when an answer breaks a rule."""
    if reason:
        yield Ruled(msg("allowed, though {reason}", reason=reason))


def matters(fight: Fight, question: Opening) -> bool:
    """Whether anyone could interrupt here, or the target could abort."""
    if question.target and ladder.can_change_card(fight, question.target):
        return True
    return any(not ladder.interrupt_breaks(fight, name) for name in ladder.waiting(fight))


def _interrupt(fight: Fight, name: str) -> Steps[None]:
    if not ladder.is_open(fight):
        raise InputError(msg("There is no action to interrupt just now."))
    if fight.play(name).progress != "waiting":
        raise InputError(msg("{name} has no action left to interrupt with.", name=name))
    yield from allow(ladder.interrupt_breaks(fight, name))
    yield from fight.act(fight, name)


def _abort(fight: Fight, call: Abort) -> Steps[None]:
    name = call.fighter
    if not ladder.is_open(fight) or not ladder.can_change_card(fight, name):
        raise InputError(msg("It is too late for {name} to abort.", name=name))
    card = hand.abort_card(fight, name, call.card)
    yield from allow(ladder.abort_breaks(fight, name) or hand.abort_breaks(fight, name, card.name))
    speed = card.speed if call.speed is None else call.speed
    yield Aborted(name, card.name, speed, fight.ruleset.traits.figure_words[0])
    yield from spend(fight, name, {fight.ruleset.traits.role("effort"): 1}, msg("the abort"))
    yield from release_hold(fight, name, msg("lets go"))
    yield from settle_ties(fight)
    yield from waive_price(fight, name)
