"""A sheet's teachers and teaching rolls, as lists of inline tables."""

from sftui.rules.basics import limits
from sftui.rules.basics.names import match
from sftui.rules.core.creation import Offer
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.library import Library
from sftui.rules.model.teachers import BOTCH, ROLES, SENSEI, Lesson, Teacher
from sftui.store.disk.fields import Fields
from sftui.store.sheet_lists import entry_of, written


def read_teachers(file: Fields, ruleset: Ruleset, library: Library) -> tuple[Teacher, ...]:
    teachers = []
    for line in file.tables("teachers"):
        offers = [Offer(trait.key) for trait in ruleset.traits]
        labels = {trait.label: trait.key for trait in ruleset.traits}
        subjects = (entry_of(text, offers, library) for text in line.texts("teaches"))
        teaches = {labels.get(match(name, labels) or "", name): n for name, n in subjects}
        dice = line.number("dice", 0, high=limits.DICE)
        teachers.append(Teacher(line.name("name"), line.word("role", ROLES, SENSEI), dice, teaches))
        line.refuse_unknown()
    return tuple(teachers)


def read_lessons(file: Fields) -> tuple[Lesson, ...]:
    lessons = []
    for line in file.tables("lessons"):
        successes = line.number("successes", low=BOTCH, high=limits.DICE)
        day = line.number("day", high=limits.CASH) if "day" in line else None
        what, teacher = line.text("what"), line.name("teacher")
        lessons.append(Lesson(what, teacher, successes, line.number("to", 0), day))
        line.refuse_unknown()
    return tuple(lessons)


def teacher_line(teacher: Teacher) -> dict[str, object]:
    line = {"name": teacher.name, "role": teacher.role, "dice": teacher.dice}
    return {k: v for k, v in (line | {"teaches": written(teacher.teaches)}).items() if v}
