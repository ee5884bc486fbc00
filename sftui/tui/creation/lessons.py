"""Buying with experience, a purchase at a time, with a teaching roll where someone can make one."""

from collections.abc import Iterable
from functools import partial

from sftui.rules.basics.dice import Score
from sftui.rules.basics.errors import InputError
from sftui.rules.career.teaching import Subject, Tutor, is_in_use
from sftui.rules.creation import advancement
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.teachers import BOTCH, Lesson
from sftui.tui.creation.controller import CreationController
from sftui.tui.kit.controller import Hint
from sftui.tui.kit.dialogs import BACK, Item, Menu, TextField
from sftui.tui.kit.digits import TEENS, Usual, begin_number
from sftui.tui.kit.keys import Key
from sftui.words.message import Words, joined, keyword, msg, named, plural, sentences

WORD = keyword("TEACHING")


def buy(controller: CreationController, sheet: Sheet, subjects: Iterable[Subject]) -> None:
    """`sheet` is the controller's own, with any change that goes with the purchases."""
    if is_in_use(sheet) and not controller.is_taught:
        _Course(controller, sheet, list(subjects)).go_on()
        return
    builder, taught = controller.builder, controller.is_taught
    for subject in subjects:
        if subject.to:
            sheet = advancement.raise_to(builder, sheet, subject.what, subject.to, taught=taught)
        elif maneuver := builder.library.maneuver(subject.what):
            sheet = advancement.learn(builder, sheet, maneuver, taught=taught)
    controller.change(sheet)


class _Course:
    def __init__(self, controller: CreationController, sheet: Sheet, subjects: list[Subject]):
        self.controller, self.sheet, self.subjects = controller, sheet, subjects
        self.teaching = controller.bench.teaching()
        self._told: list[Words] = []
        self._role = "good"

    def go_on(self) -> None:
        """As far as the next roll."""
        teaching = self.teaching
        while self.subjects:
            subject = self.subjects[0]
            lesson = teaching.lesson(self.sheet, subject)
            is_lost = lesson is not None and teaching.is_lost(lesson)
            if lesson and not is_lost:
                self._buy(sentences(msg("The earlier roll stands."), self._outcome(lesson)))
                continue
            tutors = teaching.tutors(self.sheet, subject)
            if lesson and not teaching.check_the_wait(lesson):
                self._save()
                self._ask_about_the_month(lesson, tutors)
                return
            if tutors:
                self._save()
                self.controller.ask(_Roll(self, tutors))
                return
            self._buy_unrolled()
        self._save()

    def without_a_roll(self) -> None:
        self._buy_unrolled()
        self.go_on()

    def roll(self, tutor: Tutor, faces: tuple[int, ...] = ()) -> None:
        dice = self.controller.builder.ruleset.dice
        faces = faces or self.teaching.faces(self.sheet, self.subjects[0], tutor)
        self.score(tutor, dice.read(faces, dice.difficulty), " ".join(map(str, faces)))

    def score(self, tutor: Tutor, score: Score, faces: str = "") -> None:
        self.sheet = self.teaching.rolled(self.sheet, self.subjects[0], tutor, score)
        lesson = self.sheet.lessons[-1]
        outcome = sentences(f"[{faces}]" if faces else "", self._outcome(lesson))
        if self.teaching.is_lost(lesson):
            self.subjects, self._role = [], "warning"
            self._told += [outcome, msg("Nothing is learned or spent. Try again in a month.")]
        else:
            self._buy(outcome)
        self.go_on()

    def _ask_about_the_month(self, lesson: Lesson, tutors: list[Tutor]) -> None:
        again = partial(self.controller.ask, _Roll(self, tutors)) if tutors else self.without_a_roll
        items = [
            Item(msg("Not yet"), lambda: None, "n"),
            Item(msg("A month has passed: try again"), again, "y"),
        ]
        question = msg(
            "{teacher} failed to teach {maneuver}. Has a month passed?",
            teacher=lesson.teacher,
            maneuver=named(lesson.what),
        )
        self.controller.ask(Menu(self.controller, WORD, question, items))

    def _outcome(self, lesson: Lesson) -> Words:
        result: Words = plural("{n} success", "{n} successes", lesson.successes)
        if lesson.successes == BOTCH:
            result = named(self.controller.builder.ruleset.dice.botch_word)
        return msg("{teacher}: {result}.", teacher=lesson.teacher, result=result)

    def _buy_unrolled(self) -> None:
        subject = self.subjects[0]
        warning = self.teaching.warning(self.sheet, subject)
        self._buy("", self.teaching.source(self.sheet, subject))
        if warning:
            self._told.append(warning)
            self._role = "warning"

    def _buy(self, roll: Words, source: Words = "") -> None:
        self.sheet = self.teaching.bought(self.sheet, self.subjects[0])
        label, cost = self.teaching.label(self.subjects.pop(0)), self.sheet.ledger[-1].cost
        if roll or source:
            what = joined(", ", [label, source])
            self._told += [roll, msg("{purchase}: {points} xp.", purchase=what, points=cost)]

    def _save(self) -> None:
        controller = self.controller
        controller.message = []
        controller.change(self.sheet)
        problem, told, self._told = controller.message, sentences(*self._told), []
        if told:
            controller.say(told, self._role)
            controller.message += [(" ", ""), *problem] if problem else []


class _Roll(Menu):
    """Enter has the program roll for the teacher under the cursor. Real dice are typed."""

    def __init__(self, course: _Course, tutors: list[Tutor]) -> None:
        teaching, sheet, subject = course.teaching, course.sheet, course.subjects[0]
        full = teaching.price(sheet, subject, taught=False)
        question = plural(
            "{purchase}: {taught} xp with {n} success, or else {full}. One roll.",
            "{purchase}: {taught} xp with {n} successes, or else {full}. One roll.",
            subject.successes,
            purchase=teaching.label(subject),
            taught=teaching.price(sheet, subject, taught=True),
            full=full,
        )
        items = [
            Item(
                tutor.name,
                partial(course.roll, tutor),
                detail=joined(", ", [named(tutor.role), plural("{n} die", "{n} dice", tutor.dice)]),
            )
            for tutor in tutors
        ]
        detail = joined(", ", [teaching.source(sheet, subject), msg("{points} xp", points=full)])
        items.append(Item(msg("No roll"), course.without_a_roll, "n", detail))
        super().__init__(course.controller, WORD, question, items)
        self.course, self.tutors = course, tutors
        self.dice = course.controller.builder.ruleset.dice

    def hints(self) -> list[Hint]:
        if self.cursor == len(self.tutors):
            return super().hints()
        return [
            ("⏎", msg("roll")),
            ("0-9", msg("successes")),
            ("-", named(self.dice.botch_word)),
            (self.controller.keymap["faces"], msg("faces")),
            ("↑↓", msg("choose")),
            BACK,
        ]

    def press_other(self, key: Key) -> bool:
        if self.cursor == len(self.tutors):
            return super().press_other(key)
        tutor = self.tutors[self.cursor]
        if key.digit is not None:
            usual = Usual(min(tutor.dice, TEENS.most), in_a_row=True)
            begin_number(self.controller, key.digit, usual, partial(self._typed, tutor))
        elif key.name == "-":
            self.finish(partial(self.course.score, tutor, Score(0, botch=True)))
        elif key.action == "faces":
            faces = plural("{n} face", "{n} faces", tutor.dice)
            question = (
                msg("{name}'s {faces}, the Wild Die first:", name=tutor.name, faces=faces)
                if self.dice.has_wild_die
                else msg("{name}'s {faces}, 0 for 10:", name=tutor.name, faces=faces)
            )
            done = partial(self._faces, tutor)
            self.controller.ask(TextField(self.controller, WORD, question, done))
        else:
            return super().press_other(key)
        return True

    def _typed(self, tutor: Tutor, successes: int) -> None:
        if successes > tutor.dice + self.dice.has_wild_die:
            raise self._not_the_pool(tutor)
        self.finish(partial(self.course.score, tutor, Score(successes)))

    def _faces(self, tutor: Tutor, text: str) -> None:
        if len(faces := self.dice.parse(text)) != tutor.dice:
            raise self._not_the_pool(tutor)
        self.finish(partial(self.course.roll, tutor, faces))

    def _not_the_pool(self, tutor: Tutor) -> InputError:
        return InputError(
            plural("{name} rolls {n} die.", "{name} rolls {n} dice.", tutor.dice, name=tutor.name)
        )
