"""The steps of a session that stand, and the state after any number of them."""

from array import array
from bisect import bisect_right
from collections.abc import Iterable

from msgspec import Struct

from sftui.rules.basics.errors import Unreadable
from sftui.rules.model.answers import Proceed
from sftui.rules.model.events import (
    DaysPassed,
    Event,
    FightBegan,
    GameRecorded,
    Noted,
    SeasonPassed,
    WrittenBack,
)
from sftui.rules.model.state import State
from sftui.store.sessions.entries import Entry
from sftui.words.message import msg

_STEPS_APART = 500
"""Between the checkpoints of older turns. Folding so many takes a few milliseconds."""


class Correction(Struct, frozen=True):
    """Where a late correction's steps lie, and those that they replaced."""

    start: int
    end: int
    replaced: list[Entry]
    last_by_person: Entry


def is_a_note(step: Entry) -> bool:
    return [*map(type, step.override)] == [Noted]


class Timeline:
    """A step is an answer or an override, with its events. Folding events runs no rule."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.steps: list[Entry] = []
        self.undone: list[Entry] = []
        """Steps and corrections that a redo would bring back, the next one last."""
        self.events: list[Event] = []
        self.ends = array("I", [0])
        """How many events there are after each number of steps. A list would be far larger."""
        self.opening: Entry | None = None
        """The first step in its file, even if that has been undone."""
        self.sitting = 0
        """The last in which anything was done here."""
        self.games: list[GameRecorded] = []
        """Every one that was ever sent to a bracket, whether or not it has been undone."""
        self.passings: list[DaysPassed] = []
        self.seasons: list[SeasonPassed] = []
        """The same for the calendar and the circuit."""
        self._corrections: list[Correction] = []
        self._checkpoints = [(0, State())]
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        if entry.sitting > self.sitting:
            self.sitting = entry.sitting
        if entry.instead:
            self._correct(entry)
            self.undone.clear()
        elif entry.restores:
            self._restore()
        elif entry.undo:
            self._undo(entry.undo)
        elif entry.redo:
            for _ in range(min(entry.redo, len(self.undone))):
                step = self.undone.pop()
                (self._correct if step.instead else self._push)(step)
        elif entry.answer or entry.override or entry.events:
            self.undone.clear()
            self.opening = self.opening or entry
            if entry.override:
                self.games += [e for e in entry.override if isinstance(e, GameRecorded)]
                self.passings += [e for e in entry.override if isinstance(e, DaysPassed)]
                self.seasons += [e for e in entry.override if isinstance(e, SeasonPassed)]
            self._push(entry)

    def state_at(self, steps: int) -> State:
        """A state of the caller's own, rebuilt from the nearest checkpoint.

        The first fold to pass them keeps one at the start of its last turns, and of a few others.
        """
        nearest = bisect_right(self._checkpoints, steps, key=lambda checkpoint: checkpoint[0]) - 1
        start, checkpoint = self._checkpoints[nearest]
        state = checkpoint.checkpoint()
        for number in range(start, steps):
            if isinstance(self.steps[number].answer, Proceed):
                apart = 1 if steps - number < _STEPS_APART else _STEPS_APART
                if number >= self._checkpoints[-1][0] + apart:
                    self._checkpoints.append((number, state.checkpoint()))
            try:
                for event in self.events[self.ends[number] : self.ends[number + 1]]:
                    event.apply(state)
            except LookupError:
                raise Unreadable(
                    msg(
                        "step {step} of the session does not fit those before it. "
                        "Has the file been edited?",
                        step=number + 1,
                    )
                ) from None
        return state

    def last_passing(self) -> DaysPassed | None:
        """Of those that stand."""
        events = reversed(self.events) if self.passings else ()
        return next((event for event in events if isinstance(event, DaysPassed)), None)

    def last_season(self) -> str:
        """The id of the last that stands."""
        events = reversed(self.events) if self.seasons else ()
        return next((event.id for event in events if isinstance(event, SeasonPassed)), "")

    def is_written_after(self, steps: int) -> bool:
        return any(isinstance(event, WrittenBack) for event in self.events[self.ends[steps] :])

    def turn_start(self, steps: int) -> int:
        """The step that started the last turn among the first `steps`."""
        starts = (n for n in reversed(range(steps)) if isinstance(self.steps[n].answer, Proceed))
        return next(starts, 0)

    def step_of(self, place: int) -> int:
        """The step that has the event at `place`."""
        return bisect_right(self.ends, place) - 1

    def fight_start(self) -> int:
        """How many steps there are up to the one that began the last fight, or 0."""
        for number in reversed(range(len(self.steps))):
            if any(isinstance(event, FightBegan) for event in self.steps[number].override):
                return number + 1
        return 0

    def last_by_person(self) -> int | None:
        numbers = reversed(range(len(self.steps)))
        return next((number for number in numbers if not self.steps[number].automatic), None)

    def last_correction(self) -> Correction | None:
        """If a late correction is the last thing that a person did."""
        if self._corrections and (number := self.last_by_person()) is not None:
            last = self.steps[number]
            return next((c for c in reversed(self._corrections) if c.last_by_person is last), None)
        return None

    def notes_undone(self) -> list[Entry]:
        """The notes that undo went past on its way to an earlier step, the first taken first."""
        passed = self.undone[:-1]
        return [step for step in reversed(passed) if is_a_note(step)]

    def _push(self, step: Entry) -> None:
        self.steps.append(step)
        self.events += step.override + step.events
        self.ends.append(len(self.events))

    def _correct(self, entry: Entry) -> None:
        replaced = self._cut(entry.undo)
        start = len(self.steps)
        for step in entry.instead:
            self._push(step)
        last = next((step for step in reversed(entry.instead) if not step.automatic), entry)
        self._corrections.append(Correction(start, len(self.steps), replaced, last))

    def _restore(self) -> None:
        if (correction := self.last_correction()) is None:
            return
        self._undo(max(0, len(self.steps) - correction.end))
        instead = self._cut(len(self.steps) - correction.start)
        for step in correction.replaced:
            self._push(step)
        self.undone.append(Entry(undo=len(correction.replaced), instead=tuple(instead)))

    def _undo(self, count: int) -> None:
        self.undone += reversed(self._cut(count))

    def _cut(self, count: int) -> list[Entry]:
        kept = max(0, len(self.steps) - count)
        gone = self.steps[kept:]
        del self.steps[kept:], self.ends[kept + 1 :], self.events[self.ends[kept] :]
        while self._checkpoints[-1][0] > kept:
            self._checkpoints.pop()
        return gone
