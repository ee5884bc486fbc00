"""A sheet's teachers and teaching rolls, as lists of inline tables."""

from collections.abc import Iterable

from sftui.rules.basics import limits
from sftui.rules.core.creation import Offer
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.library import Library
from sftui.rules.model.teachers import BOTCH, ROLES, SENSEI, Lesson, Teacher
from sftui.store.disk.fields import Fields
from sftui.store.sheet_lists import entry_of, written


def read_teachers(file: Fields, ruleset: Ruleset, library: Library) -> tuple[Teacher, ...]:
    teachers = []
    for line in file.tables("teachers"):
        teaches = subjects_of(line.texts("teaches"), ruleset, library)
        dice = line.number("dice", 0, high=limits.DICE)
        teachers.append(Teacher(line.name("name"), line.word("role", ROLES, SENSEI), dice, teaches))
        line.refuse_unknown()
    return tuple(teachers)


def subjects_of(typed: Iterable[str], ruleset: Ruleset, library: Library) -> dict[str, int]:
    """As "Physical" or "Drive 4". A name that the game lacks may be a Trait of the table's own."""
    return dict(entry_of(text, subjects_in(ruleset), library) for text in typed)


def subjects_in(ruleset: Ruleset) -> list[Offer]:
    """What staff can teach: a group of Attributes, an Attribute or an Ability (B17)."""
    traits = [trait for trait in ruleset.traits if trait.section in ("attributes", "abilities")]
    groups = [trait.group for trait in traits if trait.section == "attributes"]
    return [Offer(name) for name in dict.fromkeys([*groups, *(trait.label for trait in traits)])]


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
