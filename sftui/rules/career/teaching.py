"""Spending experience with named teachers: who can teach what, and what their roll comes to."""

from collections.abc import Callable, Iterator

from msgspec import Struct, structs

from sftui.rules.basics.dice import Score
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import match
from sftui.rules.career.dates import MONTH, date_words
from sftui.rules.creation import advancement
from sftui.rules.creation.builder import Builder
from sftui.rules.model.events.house import WATCHED
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.sheet import Award, Sheet
from sftui.rules.model.teachers import BOTCH, FELLOW, MANAGER, SENSEI, STAFF, Lesson, Teacher
from sftui.words.message import Words, keyword, msg, named

BASE_POOL, STAFF_POOL, USUAL_RATING = 3, 6, 3
"""For someone who has no sheet or pool of their own (B16)."""
MASTERS_DOTS = 5
HIGHEST_TAUGHT = 5
NEW_ABILITY = 2
WATCHINGS = 3
STUDY = keyword("study")
_FELLOWS_TEACH = ("abilities", "techniques")
_ROLLS = {
    SENSEI: ("charisma", "instruction"),
    STAFF: ("intelligence", "instruction"),
    MANAGER: ("intelligence", "manage"),
}


class Subject(Struct, frozen=True):
    """One purchase: a maneuver, or the dot `to` of a rating."""

    what: str
    to: int = 0

    @property
    def successes(self) -> int:
        """What its teaching roll needs: the pupil's rating, and at least 1 (B17, B18)."""
        return max(1, self.to - 1)


class Tutor(Struct, frozen=True):
    """Someone who can roll to teach a subject."""

    name: str
    role: str
    dice: int


def has_teacher(sheet: Sheet) -> bool:
    """With one, rolls take the place of the tick."""
    return any(each.role != MANAGER for each in sheet.teachers)


def is_in_use(sheet: Sheet) -> bool:
    return bool(has_teacher(sheet) or sheet.scrolls or sheet.studies or sheet.lessons)


class Teaching(Struct, frozen=True):
    builder: Builder
    sheet_of: Callable[[str], Sheet | None] = lambda _: None
    """Finds a teacher's own."""
    day: int | None = None

    def pool(self, pupil: Sheet, teacher: Teacher) -> int:
        """The one that the pupil's sheet gives, or their own sheet's, or else the role's."""
        traits, own = self.builder.ruleset.traits, self.sheet_of(teacher.name)
        if teacher.role == FELLOW:
            return 0
        if teacher.dice:
            return teacher.dice
        if own and own.has_stats:
            return max(1, sum(traits.rating(own, trait) for trait in _ROLLS[teacher.role]))
        if own and own.dice:
            return own.dice
        if teacher.role == STAFF:
            return STAFF_POOL
        return BASE_POOL + traits.rating(pupil, teacher.role)

    def tutors(self, pupil: Sheet, subject: Subject) -> list[Tutor]:
        """The best first. Nobody rolls where a success would save nothing."""
        if self.price(pupil, subject, taught=True) >= self.price(pupil, subject, taught=False):
            return []
        able = (each for each in pupil.teachers if self._rolls_for(pupil, each, subject))
        tutors = [Tutor(each.name, each.role, self.pool(pupil, each)) for each in able]
        tutors.sort(key=lambda tutor: -tutor.dice)
        masters = () if subject.to else dict.fromkeys(pupil.studies)
        # A prize is used up, so it is never the one that is proposed over a sensei.
        return tutors + [Tutor(name, STUDY, BASE_POOL + MASTERS_DOTS) for name in masters]

    def price(self, pupil: Sheet, subject: Subject, *, taught: bool) -> int:
        builder = self.builder
        if not subject.to:
            points = builder.charged(pupil, self._maneuver(subject))
            return points * builder.rules.point_price(taught=taught)
        price = builder.rules.dot_price(pupil, subject.what, taught=taught) or 0
        is_new_ability = subject.to == 1 and self._fields(pupil, subject)[0] == "abilities"
        return min(price, NEW_ABILITY) if taught and is_new_ability else price

    def lesson(self, pupil: Sheet, subject: Subject) -> Lesson | None:
        """The last roll that was made for it."""
        return next(reversed(_lessons(pupil, subject)), None)

    def is_lost(self, lesson: Lesson) -> bool:
        """A botch teaches no maneuver. For a rating it is only a failure."""
        return lesson.successes == BOTCH and not lesson.to

    def check_the_wait(self, lesson: Lesson) -> bool:
        """After a botch. Returns whether a calendar could tell that the month has passed."""
        if self.day is None or lesson.day is None:
            return False
        if self.day < lesson.day + MONTH:
            raise InputError(
                msg(
                    "{teacher} failed to teach {maneuver}. It can be tried again from {date}.",
                    teacher=lesson.teacher,
                    maneuver=named(lesson.what),
                    date=date_words(lesson.day + MONTH),
                )
            )
        return True

    def faces(self, pupil: Sheet, subject: Subject, tutor: Tutor) -> tuple[int, ...]:
        """The program's dice rest on the purchase, so a lost file does not reroll them either."""
        occasion = pupil.id or pupil.name, subject.what, subject.to, len(_lessons(pupil, subject))
        return self.builder.ruleset.dice.throw(tutor.dice, "teaching", *occasion)

    def rolled(self, pupil: Sheet, subject: Subject, tutor: Tutor, score: Score) -> Sheet:
        """With the roll written down. Nothing is bought yet."""
        successes = BOTCH if score.botch else score.successes
        lesson = Lesson(subject.what, tutor.name, successes, subject.to, self.day)
        if tutor.role == STUDY:
            pupil = pupil.without_award(Award("studies", tutor.name))
        return structs.replace(pupil, lessons=(*pupil.lessons, lesson))

    def bought(self, pupil: Sheet, subject: Subject) -> Sheet:
        """At the price that its roll gave, or in full if there was none."""
        lesson = self.lesson(pupil, subject)
        taught = lesson is not None and lesson.successes >= subject.successes
        if not subject.to:
            return advancement.learn(self.builder, pupil, self._maneuver(subject), taught=taught)
        if not taught:
            return advancement.raise_to(self.builder, pupil, subject.what, subject.to)
        price = self.price(pupil, subject, taught=True)
        return advancement.buy_dot(self.builder, pupil, subject.what, price, taught=True)

    def source(self, pupil: Sheet, subject: Subject) -> Words:
        """What teaches it at full price, with no roll (B19, B32, B41)."""
        library, traits = self.builder.library, self.builder.ruleset.traits
        if not subject.to:
            if match(subject.what, (library.card_name(each) or each for each in pupil.scrolls)):
                return msg("from a scroll")
            if pupil.entries(WATCHED).get(subject.what, 0) >= WATCHINGS:
                return msg("by watching")
        is_teachable = not subject.to or self._fields(pupil, subject)[0] in _FELLOWS_TEACH
        for teacher in pupil.teachers if is_teachable else ():
            if teacher.role == FELLOW and (own := self.sheet_of(teacher.name)):
                knows = traits.rating(own, subject.what) or subject.what in own.maneuvers
                if min(knows, traits.rating(own, "instruction")) >= max(1, subject.to):
                    return msg("from {teacher}", teacher=own.name)
        return ""

    def warning(self, pupil: Sheet, subject: Subject) -> Words:
        """For one that is learned with no roll."""
        if subject.to or self.source(pupil, subject):
            return ""
        builder, maneuver = self.builder, self._maneuver(subject)
        if not builder.rules.needs_teacher(pupil, maneuver, builder.library):
            return ""
        has_sensei = any(each.role == SENSEI for each in pupil.teachers)
        if has_sensei and not self.tutors(pupil, subject):  # there was no roll to pass up
            return ""
        return msg("{maneuver} should have a teacher, and had none.", maneuver=named(maneuver.name))

    def label(self, subject: Subject) -> Words:
        if subject.to:
            return msg("{rating} {dots}", rating=self.builder.label(subject.what), dots=subject.to)
        return named(subject.what)

    def _rolls_for(self, pupil: Sheet, teacher: Teacher, subject: Subject) -> bool:
        if not subject.to:
            return teacher.role == SENSEI
        section, *names = self._fields(pupil, subject)
        listed = next(filter(None, (match(name, teacher.teaches) for name in names)), None)
        if teacher.role != STAFF or listed is None or subject.to > HIGHEST_TAUGHT:
            return False
        if section == "attributes":
            return subject.to <= (teacher.teaches[listed] or HIGHEST_TAUGHT)
        own = self.sheet_of(teacher.name)
        traits = self.builder.ruleset.traits
        usual = traits.rating(own, subject.what) if own and own.has_stats else USUAL_RATING
        return subject.to <= (teacher.teaches[listed] or usual)

    def _fields(self, pupil: Sheet, subject: Subject) -> tuple[str, ...]:
        """A rating's section, and then each name by which a teacher may list it."""
        sheet = self.builder.rated(pupil, subject.what, subject.to)
        traits = self.builder.ruleset.traits.traits_of(sheet)
        trait = next((each for each in traits if each.key == subject.what), None)
        if trait is None:
            return ("",)
        groups = (trait.group, *trait.group.split("/")) if trait.section == "attributes" else ()
        return trait.section, trait.label, trait.key, *groups

    def _maneuver(self, subject: Subject) -> Maneuver:
        maneuver = self.builder.library.maneuver(subject.what)
        assert maneuver, "experience buys only what a pack has"
        return maneuver


def dots_up_to(builder: Builder, sheet: Sheet, key: str, to: int) -> list[Subject]:
    return [Subject(key, dot) for dot in range(builder.rating(sheet, key) + 1, to + 1)]


def chain_to(builder: Builder, sheet: Sheet, maneuver: Maneuver) -> Iterator[Subject]:
    """All that a maneuver needs, in the order in which it is bought, and then itself."""
    needs = builder.needs(sheet, maneuver)
    for trait, dots in needs.traits.items():
        yield from dots_up_to(builder, sheet, trait, dots)
    for each in (*filter(None, map(builder.library.maneuver, needs.maneuvers)), maneuver):
        if each.name not in sheet.maneuvers:
            yield Subject(each.name)


def _lessons(pupil: Sheet, subject: Subject) -> list[Lesson]:
    return [each for each in pupil.lessons if Subject(each.what, each.to) == subject]
