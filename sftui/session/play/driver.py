"""The one driver: take an answer, run on to the next question for a person, append, and sync."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import structs

from sftui.analysis.autopilot import answer_for_all
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import plain
from sftui.rules.combat.bounds import Endless
from sftui.rules.combat.scoring import occasion
from sftui.rules.core.fight import Fight
from sftui.rules.engine import Engine
from sftui.rules.model.answers import Answer, Throw
from sftui.rules.model.events import Event, Joined, Ruled
from sftui.rules.model.questions import Question, Roll
from sftui.rules.model.state import State
from sftui.session.play.corruption import sound_entries
from sftui.session.play.going_back import need_nothing_after_the_results, need_unwritten
from sftui.session.play.rerun import before_each, engine_after
from sftui.session.play.standing import autopilot_for_all, standing_answer
from sftui.session.play.timeline import Timeline
from sftui.store.disk.fields import at
from sftui.store.disk.files import relative
from sftui.store.sessions.entries import Entry
from sftui.store.sessions.journal import Journal
from sftui.words.message import Words, msg

if TYPE_CHECKING:
    from sftui.session.play.correction.earlier import Earlier
    from sftui.session.play.correction.giving_again import Corrected

Responder = Callable[[Fight, Question | None], Answer | None]
"""Answers what needs no person. It is asked with no question whether to start a turn."""
MOST_AUTOMATIC = 200_000
"""Answers in a row with no person asked: more than the largest fight gives in 100 turns."""


class Session:
    """A session, in memory alone or kept in a file. A refused answer changes nothing."""

    def __init__(
        self,
        journal: Journal | None = None,
        entries: Sequence[Entry] = (),
        responder: Responder = standing_answer,
    ) -> None:
        self.journal = journal
        self.timeline = Timeline(entries)
        self.notices: list[Words] = []
        self.next_sitting: Callable[[], int] | None = None
        """Gives this sitting its number, when the first thing is done in it."""
        self.reopened: Earlier | None = None
        """The answer that is being corrected. The state and the question are as they were then."""
        self.corrected: Corrected | None = None
        """How the last correction went."""
        self._ruling = Entry()
        self._ahead: list[Entry] = []
        """What was made so while correcting, and is written with the new answer."""
        self._sitting = self.timeline.sitting
        self._responder = responder
        self._typed: dict[tuple[object, ...], Throw] = {}
        self._engine = self._rebuild(len(self.timeline.steps))
        # A crash may have cut off the program's own answers. After an undo, though, the
        # question is left for the person, whoever would usually answer it.
        if not (entries and entries[-1].undo) or self._engine.can_proceed:
            self._run_on()

    @classmethod
    def open(cls, path: Path) -> "Session":
        """Open or start a session file, and hold its lock until `close`."""
        journal, entries, notices = Journal.open(path)
        try:
            try:
                session = cls(journal, entries)
            except (InputError, LookupError, ValueError):
                journal.close()
                read_from = journal.path if journal.path.exists() else path
                journal, entries, notices = Journal.open(read_from, sound_entries(entries))
                with at(str(path)):
                    session = cls(journal, entries)
        except BaseException:
            journal.close()
            raise
        session.notices += notices
        return session

    @property
    def saved_in(self) -> Path | None:
        """Its file, unless it has none or the latest steps could not be written."""
        return self.journal.path if self.journal and not self.journal.trouble else None

    def close(self) -> None:
        if self.reopened:
            self.leave_as_it_was()
        if self.journal:
            self.journal.append(())  # one more try at anything unsaved
            self.journal.close()

    def save_as(self, path: Path) -> None:
        """Carry on in a new file. An existing file is never overwritten."""
        journal = Journal.create(path, self.journal.folder if self.journal else None)
        journal.append(self.timeline.steps)
        if journal.trouble:
            journal.close()
            raise InputError(journal.trouble)
        if self.journal:
            moved_to = relative(str(path.resolve()), self.journal.path.resolve().parent)
            self.journal.append([Entry(moved_to=moved_to)])
        self.close()
        self.journal = journal
        self.timeline.undone.clear()
        self.timeline.opening = next(iter(self.timeline.steps), None)

    @property
    def sitting(self) -> int:
        if self.next_sitting:
            self._sitting, self.next_sitting = self.next_sitting(), None
        return self._sitting

    def take_up(self) -> None:
        """Make this the last session played, though nothing has been done in it yet."""
        self._record([Entry(sitting=self.sitting)])

    @property
    def state(self) -> State:
        return self._engine.state

    @property
    def fight(self) -> Fight:
        return self._engine.fight

    @property
    def question(self) -> Question | None:
        return self.reopened.question if self.reopened else self._engine.question

    def answer(
        self,
        *answers: Answer,
        back_to: int | None = None,
        automatic: bool = False,
        ruling: Words = "",
    ) -> None:
        """Give answers that one undo takes back, first undoing all but `back_to` steps."""
        with self._change(back_to) as steps:
            if ruling:
                steps.append(Entry(override=(Ruled(ruling),)))
            for answer in answers:
                steps.append(self._step(answer, automatic=automatic or bool(steps)))

    def play_out(self) -> None:
        """Let the autopilot fight the rest of the bout, as one step that undo takes back."""
        if self.question is not None:
            usual, self._responder = self._responder, autopilot_for_all
            try:
                self.answer(answer_for_all(self.fight, self.question))
            finally:
                self._responder = usual

    def override(self, events: Sequence[Event], *, automatic: bool = False) -> None:
        """Make something so, whatever is being asked. The question is then asked afresh.

        Undo takes back an `automatic` one together with the step before it.
        """
        with self._change() as steps:
            caused = self._engine.override(events)
            steps.append(Entry(override=tuple(events), events=tuple(caused), automatic=automatic))

    def undo(self) -> bool:
        """Take back the last answer or correction that a person made. False if there is none."""
        if correction := self.timeline.last_correction():
            need_unwritten(self.timeline, correction.start)
            self._record([Entry(undo=len(self.timeline.steps) - correction.start, restores=True)])
            self._restore()
            return True
        step = self.timeline.last_by_person()
        if step is not None:
            self.rewind(step)
        return step is not None

    def rewind(self, steps: int) -> None:
        """Undo all but the first `steps`. The question there waits for a person."""
        if steps < len(self.timeline.steps):
            need_unwritten(self.timeline, steps)
            self._record([Entry(undo=len(self.timeline.steps) - steps)])
            self._restore()

    def redo(self) -> bool:
        undone = self.timeline.undone
        if not undone:
            return False
        count = 1
        while count < len(undone) and undone[-count - 1].automatic:
            count += 1
        self._record([Entry(redo=count)])
        self._restore()
        return True

    def reopen(self, earlier: "Earlier", ruling: Words) -> None:
        """Ask an earlier question again. Nothing is written until it is answered.

        The next answer then replaces the old one, and the later steps are taken again.
        `ruling` is what the log says of that.
        """
        need_unwritten(self.timeline, earlier.number)
        need_nothing_after_the_results(self.timeline, earlier.number)
        self._engine, self.reopened = self._rebuild(earlier.number), earlier
        self._ruling = Entry(automatic=True, override=(Ruled(ruling),))

    def ahead_of_the_correction(self, events: Sequence[Event]) -> None:
        """Make something so that the new answer needs. It goes if the correction is given up."""
        caused = self._engine.override(events)
        self._ahead.append(Entry(automatic=True, override=tuple(events), events=tuple(caused)))

    def leave_as_it_was(self) -> None:
        """Give up the correction that `reopen` began."""
        self._restore()

    def typed_before(self) -> Throw | None:
        """The real dice that were typed for this same roll, before an undo."""
        roll = self.question
        return self._typed.get(self._occasion(roll)) if isinstance(roll, Roll) else None

    def recent(self) -> Iterator[tuple[int, Question]]:
        """Each question answered since a person last spoke, the latest first, with its step."""
        first = self.timeline.last_by_person()
        if first is None or self.reopened:
            return
        asked = [(number, engine.question) for number, engine in before_each(self.timeline, first)]
        for number, question in reversed(asked):
            if question and self.timeline.steps[number].answer:
                yield number, question

    def fight_at(self, steps: int) -> Fight:
        return Engine(self.timeline.state_at(steps)).fight

    @contextmanager
    def _change(self, back_to: int | None = None) -> Iterator[list[Entry]]:
        """Collect steps, run on, and write them with one sync. On any error, none of it stands."""
        steps = list(self._ahead)
        before, reopened = len(self.timeline.steps), self.reopened
        need_unwritten(self.timeline, before if back_to is None else back_to)
        try:
            if back_to is not None:
                self._engine = self._rebuild(back_to)
            yield steps
            if reopened:
                self._give_again(reopened.number, steps)
            while (answer := self._automatic(self._engine)) is not None:
                _need_an_end(steps)
                steps.append(self._step(answer, automatic=True))
        except BaseException:
            self._engine = self._rebuild(reopened.number if reopened else before)
            for step in self._ahead:
                self._engine.override(step.override)
            raise
        self.reopened, self._ahead = None, []
        if reopened:
            self._record([Entry(undo=before - reopened.number, instead=(self._ruling, *steps))])
        elif back_to is not None and back_to < before:
            self._record([Entry(undo=before - back_to), *steps])
        else:
            self._record(steps)

    def _give_again(self, start: int, steps: list[Entry]) -> None:
        from sftui.session.play.correction.giving_again import GivingAgain  # seldom needed

        again = GivingAgain(self.timeline, start, self._engine, steps)
        for key, throw in again.typed().items():  # offered again, if play comes to that roll
            self._typed.setdefault(key, throw)
        while again.go_on(self._automatic):
            _need_an_end(steps)
        self._engine, self.corrected = again.engine, again.finish()

    def _run_on(self) -> None:
        try:
            self.answer()
        except Endless as error:  # the question is left for the person
            self.notices.append(error.words)

    def _automatic(self, engine: Engine) -> Answer | None:
        if engine.question is None and not engine.can_proceed:
            return None
        return self._responder(engine.fight, engine.question)

    def _step(self, answer: Answer, *, automatic: bool) -> Entry:
        roll = self.question
        key = self._occasion(roll) if isinstance(roll, Roll) else None
        entry = Entry(answer, automatic, events=tuple(self._engine.answer(answer)))
        if key and isinstance(answer, Throw) and answer.is_typed:
            self._typed[key] = answer
        return entry

    def _occasion(self, roll: Roll) -> tuple[object, ...]:
        return *occasion(self.state, roll.fighter, roll.purpose), roll.pool

    def _record(self, entries: list[Entry]) -> None:
        written = []
        for entry in entries:
            # A new step ends the chance to redo, and would take the notes with it.
            is_new = entry.answer or entry.override or entry.instead
            notes = self.timeline.notes_undone() if is_new else []
            for each in (entry, *(structs.replace(note, automatic=True) for note in notes)):
                each = self._stamped(each)
                self.timeline.add(each)
                written.append(each)
        if self.journal:
            self.journal.append(written)

    def _stamped(self, entry: Entry) -> Entry:
        if entry.instead:
            entry = structs.replace(entry, instead=tuple(map(self._stamped, entry.instead)))
        if entry.override or self.sitting > self.timeline.sitting:
            entry = structs.replace(entry, sitting=self.sitting)
        if self.journal and not entry.file and any(map(_seats_a_character, entry.override)):
            entry = structs.replace(entry, file=plain(self.journal.path.name))
        return entry

    def _restore(self) -> None:
        self.reopened, self._ahead = None, []
        self._engine = self._rebuild(len(self.timeline.steps))
        if self._engine.can_proceed and self.state.phase != "between turns":  # not prose
            self._run_on()  # the rules have changed under a half-played turn

    def _rebuild(self, steps: int) -> Engine:
        return engine_after(self.timeline, steps)


def _need_an_end(steps: Sequence[Entry]) -> None:
    if len(steps) > MOST_AUTOMATIC:
        raise Endless(msg("The program's own answers go on without end. Answer by hand."))


def _seats_a_character(event: Event) -> bool:
    return isinstance(event, Joined) and bool(event.fighter.character)
