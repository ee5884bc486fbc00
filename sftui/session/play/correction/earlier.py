"""The answers of the last fight that can be changed."""

from collections.abc import Sequence

from msgspec import Struct, structs

from sftui.rules.model import events as ev
from sftui.rules.model.answers import Call, Interrupt, Pass, Pick, PlayCard, Walk
from sftui.rules.model.questions import (
    ChooseCard,
    ChooseMove,
    ChooseTarget,
    Opening,
    Question,
    Roll,
    ShowCard,
)
from sftui.rules.model.state import State
from sftui.session.play.rerun import before_each
from sftui.session.play.timeline import Timeline
from sftui.store.sessions.entries import Entry


class Earlier(Struct, frozen=True):
    number: int
    step: Entry
    question: Question
    turn: int
    is_routine: bool
    """A standing answer or a tie die, from a while ago. A list can leave it out."""
    names: tuple[str, ...] = ()
    """Whose answer it is. The members of a group play one card together."""


def is_a_decision(step: Entry) -> bool:
    """An answer, or the targets that were given for a group."""
    return step.answer is not None or any(isinstance(e, ev.Planned) for e in step.override)


def earlier_answers(timeline: Timeline) -> list[Earlier]:
    """The latest first."""
    found: list[Earlier] = []
    recent = timeline.last_by_person() or 0
    for number, engine in before_each(timeline, timeline.fight_start()):
        step, question, state = timeline.steps[number], engine.question, engine.state
        if question is None or not is_a_decision(step):
            continue
        name = step.answer.fighter if isinstance(step.answer, PlayCard | Call) else question.fighter
        if found and _joins(found[-1], number, step, state):
            found[-1] = _asking(found[-1], (*found[-1].names, name))
        elif not (step.automatic and step.answer == Pass() and _is_a_start(question)):
            is_routine = number < recent and _is_routine(step, question, state)
            found.append(_asking(Earlier(number, step, question, state.turn, is_routine), (name,)))
    return found[::-1]


def _asking(earlier: Earlier, names: tuple[str, ...]) -> Earlier:
    """Anyone may lay a card first, but it is these whose card is asked for again."""
    question = earlier.question
    if isinstance(question, ChooseCard) and isinstance(earlier.step.answer, PlayCard):
        question = structs.replace(question, fighter=names[0], waiting=names)
    return structs.replace(earlier, question=question, names=names)


def _joins(last: Earlier, number: int, step: Entry, state: State) -> bool:
    """Whether it is a group's card, which the step before played with the same key."""
    card, first = step.answer, last.step.answer
    return (
        step.automatic
        and number == last.number + len(last.names)
        and isinstance(last.question, ChooseCard)
        and isinstance(card, PlayCard)
        and isinstance(first, PlayCard)
        and (card.card, card.speed) == (first.card, first.speed)
        and state.fighters[card.fighter].group == state.fighters[first.fighter].group != ""
    )


def _is_a_start(question: Question) -> bool:
    """Every action opens with a chance to interrupt, and comes to a better one later."""
    return isinstance(question, Opening) and question.moment == "start"


def _is_routine(step: Entry, question: Question, state: State) -> bool:
    if not step.automatic:
        return False
    match step.answer, question:
        case Walk(path), _:
            return not path
        case Pick(), ChooseTarget():
            is_chosen = state.fighters[question.fighter].seat.cards == "autopilot"
            return not (is_chosen and question.options[1:])
        case (Pass(), _) | (_, Roll(purpose="tie")):
            return True
    return False


def behind(timeline: Timeline, answers: Sequence[Earlier], place: int) -> list[Earlier]:
    """Those of `answers` that the event at `place` comes of, the latest first."""
    event, step = timeline.events[place], timeline.step_of(place)
    if step < timeline.fight_start():
        return []
    turn = timeline.turn_start(step + 1)
    before = [each for each in answers if turn <= each.number <= step]
    after = [each for each in answers if each.number > step]

    def latest(name: str, *kinds: type[Question]) -> list[Earlier]:
        return [e for e in before if name in e.names and isinstance(e.question, kinds)][:1]

    match event:
        case ev.TurnBegan(number):
            return [each for each in after if each.turn == number]
        case ev.SpeedsAnnounced():
            return [each for each in before if isinstance(each.question, ChooseCard)]
        case ev.TieBroken():
            return [
                e for e in before if isinstance(e.question, Roll) and e.question.purpose == "tie"
            ]
        case ev.Moved(name):
            return latest(name, ChooseMove) or before[:1]
        case ev.TargetNamed(name):
            chance = [
                e for e in after[-1:] if isinstance(e.question, Opening) and e.question.target
            ]
            plans = [e for e in before if ev.Planned(name, event.target) in e.step.override]
            aimed = latest(name, ChooseTarget) or plans[:1]
            return chance + aimed + latest(name, ChooseCard, ShowCard)
        case ev.Performed(name) | ev.SatOut(name, ""):
            return latest(name, ChooseCard, ShowCard)
        case ev.ActionBegan(name):
            return [e for e in before if isinstance(e.step.answer, Interrupt) and name in e.names][
                :1
            ]
    # A note or a ruling comes of no answer.
    return before[:1] if timeline.steps[step].answer else []
