"""Making a fighter, or the rest of one. The audit judges every step, so the result is legal."""

from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import TypeVar

from msgspec import structs

from sftui.analysis import generator_weights
from sftui.rules.core.traits import free_trait
from sftui.rules.creation import advancement
from sftui.rules.creation.advancement import EXPERIENCE
from sftui.rules.creation.audit import FREEBIES, POWER_POINTS, RENOWN, audit_new, problems_of
from sftui.rules.creation.builder import UNNAMED, Builder
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.sheet import Sheet

T = TypeVar("T")
FREE_FORM_TRAITS, FREE_FORM_DOTS = 3, 6
"""A sheet with fewer of both gets more Traits, so that its points have somewhere to go."""
SIGNATURE_FREEBIES = 9
"""The most that a first maneuver may take beyond its budgets: a Technique dot and a Power Point."""
HIGHEST_RANK = 10
MOST_STEPS = 2000
"""Of making a fighter, and again of advancing one. Whatever costs nothing could go on for ever."""


def experience_for(rank: int) -> int:
    """What a fighter of a Rank has earned. The book gives no figure, so this is our ruling."""
    return 20 * (rank - 1) + 3 * (rank - 1) ** 2


def generate(
    builder: Builder, seed: int, style: str = "", rank: int = 1, name: str = UNNAMED
) -> Sheet:
    """A whole fighter. The same arguments give the same one."""
    blank = builder.blank(name)
    styled = builder.with_free_dots(builder.styled(blank, style), blank)
    return finish_at(builder, styled, seed, rank)


def finish_at(builder: Builder, sheet: Sheet, seed: int, rank: int) -> Sheet:
    """As `finish`, and then with the experience of a Rank spent."""
    maker = _Maker(builder, sheet, seed)
    maker.finish()
    maker.advance(experience_for(rank))
    sheet = structs.replace(maker.sheet, ledger=())
    return builder.rated(sheet, "rank", rank) if "rank" in builder.ruleset.career.tallies else sheet


def finish(builder: Builder, sheet: Sheet, seed: int) -> Sheet:
    """Spend whatever is left of each budget. Nothing that is on the sheet is taken off it."""
    maker = _Maker(builder, sheet, seed)
    maker.finish()
    return maker.sheet


class _Maker:
    def __init__(self, builder: Builder, sheet: Sheet, seed: int) -> None:
        self.builder, self.random = builder, Random(f"{seed} {sheet.style}")
        self.sheet, self.audit = sheet, audit_new(builder, sheet)
        self.steps_left = MOST_STEPS

    def finish(self) -> None:
        self._fill_in_the_person()
        if self.builder.charter(self.sheet).is_fighter:
            self._choose_maneuvers()
        self._spend_allowances()
        keys = self.builder.charter(self.sheet).renown_keys
        for _ in range(self.audit.budget(RENOWN).left if keys else 0):
            self._set(self._raised(self.random.choice(keys)))
        while self._try_any(
            map(self._raised, self._in_order(generator_weights.ratings(self.builder, self.sheet))),
            99,
        ):
            self._spend_allowances()  # a dot may have reordered the priorities

    def advance(self, experience: int) -> None:
        builder = self.builder
        self.sheet = builder.rated(self.sheet, EXPERIENCE, experience)
        known = len(problems_of(builder, self.sheet))

        def affordable(sheet: Sheet) -> bool:
            return (
                builder.rating(sheet, EXPERIENCE) >= 0 and len(problems_of(builder, sheet)) <= known
            )

        for _ in range(MOST_STEPS):
            if (bought := next(filter(affordable, self._purchases()), None)) is None:
                break
            self.sheet = bought

    def _purchases(self) -> Iterator[Sheet]:
        """Things to buy, the likeliest first."""
        builder, sheet, dice = self.builder, self.sheet, self.random.random()
        if dice < 0.2:
            for maneuver in self._maneuvers()[:8]:
                yield advancement.learn_with_chain(builder, sheet, maneuver)
        elif dice < 0.26 and (combos := self._in_order(generator_weights.combos(builder, sheet))):
            yield advancement.drill(builder, sheet, combos[0])
        for key in self._in_order(generator_weights.ratings(builder, sheet)):
            if builder.rules.dot_price(sheet, key, taught=False) is not None:
                yield advancement.raise_to(builder, sheet, key, builder.rating(sheet, key) + 1)

    def _fill_in_the_person(self) -> None:
        builder, sheet = self.builder, self.sheet
        if sheet.name == UNNAMED:
            sheet = structs.replace(sheet, name=generator_weights.name(self.random))
        if not sheet.style and builder.charter(sheet).is_fighter:
            styles = [style.name for style in builder.library.styles if not style.restricted]
            sheet = self._fittest(
                builder.with_free_dots(builder.styled(sheet, s), sheet) for s in styles
            )
        for detail, choices in builder.choices(sheet).items():  # such as an Elemental's element
            if detail not in sheet.details:
                options = (builder.described(sheet, detail, choice) for choice in choices)
                # One that changes the budgets, such as a role, is for the player to make.
                alike = [o for o in options if builder.charter(o) == builder.charter(sheet)]
                sheet = min(sheet, self._fittest(alike or [sheet]), key=self._faults)
        for maneuver in filter(None, map(builder.library.maneuver, sheet.maneuvers)):
            if builder.price(sheet, maneuver):
                sheet = builder.learned_with_chain(sheet, maneuver)
        for section, names in builder.ruleset.traits.free_form.items():
            own = [t.key for t in builder.ruleset.traits.traits_of(sheet) if t.section == section]
            if len(own) < FREE_FORM_TRAITS and sum(map(sheet.rating, own)) < FREE_FORM_DOTS:
                keys = (free_trait(section, name).key for name in names)
                others = [key for key in keys if key not in own]
                for key in self.random.sample(others, FREE_FORM_TRAITS - len(own)):
                    sheet = builder.rated(sheet, key, 1)
        charter = builder.charter(sheet)
        for key, least in (*charter.free.items(), *charter.least.items()):
            sheet = builder.rated(sheet, key, max(least, builder.rating(sheet, key)))
        self._set(sheet)

    def _fittest(self, sheets: Iterable[Sheet]) -> Sheet:
        """Any one of those that go best with what has been chosen."""
        shuffled = list(sheets)
        self.random.shuffle(shuffled)
        return min(shuffled, key=self._faults)

    def _faults(self, sheet: Sheet) -> tuple[int, int]:
        audit = audit_new(self.builder, sheet)
        return len(audit.problems), len(audit.notes)

    def _choose_maneuvers(self) -> None:
        """A signature maneuver, the dots that it needs, others that suit them, and a combo."""
        builder = self.builder

        def learn(freebies: int, keep: int) -> bool:
            sheets = (builder.learned_with_chain(self.sheet, m) for m in self._maneuvers())
            return self._try_any(sheets, freebies, lambda left: left >= keep)

        def drill() -> bool:
            combos = self._in_order(generator_weights.combos(builder, self.sheet))
            return self._try_any((builder.with_combo(self.sheet, combo) for combo in combos), 0)

        for role, dots in generator_weights.FOOTING.items():
            key = builder.ruleset.traits.role(role)
            while self.sheet.rating(key) < dots and self._try_any([self._raised(key)], 0):
                pass
        if self.audit.budget(POWER_POINTS).used < 3:
            learn(SIGNATURE_FREEBIES, keep=0)
        while learn(0, keep=1):
            pass
        self._spend_allowances()
        if not self.sheet.combos and not drill():
            combos = sorted(
                generator_weights.combos(builder, self.sheet).items(),
                key=lambda c: (c[0].dizzy, -c[1]),
            )
            self._try_any((builder.with_combo(self.sheet, combo) for combo, _ in combos[:1]), 4)
        while learn(0, keep=0) or drill():
            pass

    def _spend_allowances(self) -> None:
        charter = self.builder.charter(self.sheet)
        for allowance in reversed(charter.allowances):  # Techniques decide which Attributes matter
            keys = {key for group in allowance.groups.values() for key in group}
            while any(b.left > 0 for b in self.audit.budgets if b.title == allowance.title):
                weights = generator_weights.ratings(self.builder, self.sheet, every=True)
                wanted = self._in_order({key: w for key, w in weights.items() if key in keys})
                if not self._try_any(map(self._raised, wanted), 0):
                    break

    def _try_any(
        self,
        sheets: Iterable[Sheet],
        freebies: int,
        points_left: Callable[[int], bool] = lambda _: True,
    ) -> bool:
        """Take the first sheet that adds no problem, and costs at most so many more freebies."""
        if not self.steps_left:  # every loop of the making comes through here
            return False
        self.steps_left -= 1
        purse = self.audit.budget(FREEBIES)
        most = purse.used + min(freebies, max(0, purse.left))
        for sheet in sheets:
            audit = audit_new(self.builder, sheet)
            fits = audit.freebies_spent <= most and points_left(audit.budget(POWER_POINTS).left)
            if fits and len(audit.problems) <= len(self.audit.problems):
                self.sheet, self.audit = sheet, audit
                return True
        return False

    def _set(self, sheet: Sheet) -> None:
        self.sheet, self.audit = sheet, audit_new(self.builder, sheet)

    def _raised(self, key: str) -> Sheet:
        return self.builder.rated(self.sheet, key, self.builder.rating(self.sheet, key) + 1)

    def _maneuvers(self) -> list[Maneuver]:
        names = self._in_order(generator_weights.maneuvers(self.builder, self.sheet))
        return list(filter(None, map(self.builder.library.maneuver, names)))

    def _in_order(self, weights: dict[T, float]) -> list[T]:
        """A shuffle in which the heavier tend to come first."""
        return sorted(weights, key=lambda each: self.random.expovariate(weights[each]))
