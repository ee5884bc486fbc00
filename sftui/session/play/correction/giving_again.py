"""After a corrected answer, giving the later ones again for as long as they fit.

The engine leads. Each question takes the old answer to that same question, so a change in the
order of actions loses nothing, and the answers of an action that no longer happens are passed by.
"""

from collections.abc import Callable

from msgspec import Struct, structs

from sftui.rules.basics.errors import InputError
from sftui.rules.combat.scoring import occasion
from sftui.rules.engine import Engine
from sftui.rules.model.answers import Answer, Call, PlayCard, Proceed, Throw
from sftui.rules.model.events import Event
from sftui.rules.model.questions import ChooseCard, Roll
from sftui.session.play.correction import fitting
from sftui.session.play.correction.earlier import is_a_decision
from sftui.session.play.correction.fitting import Later, topic_of
from sftui.session.play.going_back import settles
from sftui.session.play.rerun import before_each, engine_after, feed
from sftui.session.play.timeline import Timeline, is_a_note
from sftui.store.sessions.entries import Entry


class Corrected(Struct, frozen=True):
    """What became of the later steps that a person had taken."""

    kept: int
    dropped: int
    rulings_dropped: int
    is_back: bool
    """Whether play is at the question that it was at before."""
    took_back_results: bool


class GivingAgain:
    """`steps` begins as the new answer, which `engine` has had, and grows to the whole of it."""

    def __init__(self, timeline: Timeline, start: int, engine: Engine, steps: list[Entry]) -> None:
        self.timeline, self.start, self.engine, self.steps = timeline, start, engine, steps
        self.waiting: list[Later] = []
        self._passed_by: list[Later] = []
        self._kept = 0
        self._furthest = start
        for number, then in before_each(timeline, start):
            step = timeline.steps[number]
            if not (isinstance(step.answer, Proceed) or fitting.was_worked_out(step, then)):
                self.waiting.append(fitting.later(number, step, then))
        self._was_at = engine_after(timeline, len(timeline.steps))
        # A new shout is no answer to the question, which is asked again once it has been heard.
        was, now = timeline.steps[start].answer, steps[-1].answer
        if isinstance(was, Call) or not isinstance(now, Call):
            self.waiting = [old for old in self.waiting if old.number != start]

    def typed(self) -> dict[tuple[object, ...], Throw]:
        """The real dice among the later steps, by their occasion and pool."""
        return {
            (*old.occasion, old.question.pool): old.step.answer
            for old in self.waiting
            if isinstance(old.question, Roll)
            and isinstance(old.step.answer, Throw)
            and old.step.answer.is_typed
        }

    def go_on(self, standing: Callable[[Engine], Answer | None]) -> bool:
        """Take or pass by one more step. False once a question is left for a person."""
        if old := self._asked_before():
            ruling = next((each for each in self.waiting if each.step.override), None)
            if ruling and ruling.number <= old.number:
                self._rule_again(ruling)
            else:
                self._answer_again(old)
        elif (answer := standing(self.engine)) is not None:
            self.steps.append(Entry(answer, True, events=tuple(self.engine.answer(answer))))
        elif ruling := self._ruling_next():
            self._rule_again(ruling)
        else:
            return False
        return True

    def finish(self) -> Corrected:
        """Notes and figures are never lost: those that play has not reached come last."""
        for old in sorted(self._passed_by + self.waiting, key=lambda old: old.number):
            if fitting.gives_figures(old.step):
                caused = tuple(self.engine.override(old.step.override))
                self.steps.append(structs.replace(old.step, automatic=True, events=caused))
        left = sorted(self._passed_by + self.waiting, key=lambda old: old.number)
        self.steps += [structs.replace(o.step, automatic=True) for o in left if is_a_note(o.step)]
        lost = [old.step for old in left if not (old.step.automatic or is_a_note(old.step))]
        lost = [step for step in lost if not fitting.gives_figures(step)]
        settled = [step for step in lost if settles(step)]
        answers = sum(map(is_a_decision, lost))
        is_back = _asks_the_same(self._was_at, self.engine)
        rulings = len(lost) - answers - len(settled)
        return Corrected(self._kept, answers, rulings, is_back, bool(settled))

    def _asked_before(self) -> Later | None:
        topic, question = topic_of(self.engine), self.engine.question
        same = [old for old in self.waiting if old.topic == topic]
        if isinstance(question, ChooseCard):
            same = [old for old in same if _card_laid_by(old) in (None, *question.waiting)]
        if isinstance(question, Roll):  # an area has a roll for each who is caught in it
            aimed = [
                o
                for o in same
                if isinstance(o.question, Roll) and o.question.target == question.target
            ]
            same = aimed or same
        return same[0] if same else None

    def _ruling_next(self) -> Later | None:
        """One that followed the last answer given, though at a question that is no longer asked."""
        ahead = (old for old in self.waiting if old.number > self._furthest)
        first = next((old for old in ahead if old.step.override or not old.step.automatic), None)
        if first and first.step.override:
            return first
        # After a new name, no question is known by its old answer until that has been given.
        renamings = (old for old in self.waiting if fitting.renames(old.step))
        return next(
            (o for o in renamings if o.state and o.state.turn <= self.engine.state.turn), None
        )

    def _answer_again(self, old: Later) -> None:
        question = self.engine.question
        answer = fitting.answer_now(old, self.engine.fight, question) if question else None
        events = self._tried(old, answer) if answer else None
        if events is not None:
            self._take(old, Entry(answer, old.step.automatic, events=tuple(events)))
        elif isinstance(old.step.answer, Call):
            self._pass_by([old])
        else:  # the next answer of its kind was to another question
            is_a_card = isinstance(question, ChooseCard)
            alike = [o for o in self.waiting if o.topic == old.topic and o.step.answer]
            self._pass_by([old] if is_a_card else alike)

    def _tried(self, old: Later, answer: Answer) -> list[Event] | None:
        try:
            events = self.engine.answer(answer)
            if not fitting.bends_a_rule(old, events):
                return events
        except InputError:
            pass
        self.engine = engine_after(self.timeline, self.start)
        for step in self.steps:
            feed(self.engine, step)
        return None

    def _rule_again(self, old: Later) -> None:
        match fitting.ruling_now(old, self.engine.state):
            case "fits":
                caused = self.engine.override(old.step.override)
                self._take(old, structs.replace(old.step, events=tuple(caused)))
            case "moot":
                self._pass_by([old])
            case "unfit":  # whatever followed was played on the strength of it
                self._pass_by([each for each in self.waiting if each.number >= old.number])

    def _take(self, old: Later, step: Entry) -> None:
        self.waiting = [each for each in self.waiting if each is not old]
        self.steps.append(step)
        self._furthest = max(self._furthest, old.number)
        self._kept += is_a_decision(step) and not step.automatic

    def _pass_by(self, olds: list[Later]) -> None:
        numbers = {old.number for old in olds}
        self.waiting = [each for each in self.waiting if each.number not in numbers]
        self._passed_by += olds


def _asks_the_same(then: Engine, now: Engine) -> bool:
    """A turn's cards are one topic, and so are the rolls of one attack."""
    if topic_of(then) != topic_of(now):
        return False
    match then.question, now.question:
        case ChooseCard(waiting=were), ChooseCard(waiting=are):
            return set(are) <= set(were)
        case Roll(fighter=name, purpose=purpose), _:
            return occasion(then.state, name, purpose) == occasion(now.state, name, purpose)
    return True


def _card_laid_by(old: Later) -> str | None:
    answer = old.step.answer
    if isinstance(old.question, ChooseCard) and isinstance(answer, PlayCard):
        return answer.fighter
    return None
