"""Making a fighter, or the rest of one. The audit judges every step, so the result is legal."""

from collections.abc import Callable, Container, Iterable, Iterator
from random import Random

from msgspec import structs

from sftui.analysis import generator_weights
from sftui.analysis.generator_combos import combos
from sftui.analysis.generator_weights import in_order
from sftui.analysis.leanings import (
    BARE_HANDED,
    FOCUS,
    WAYS_TO_ATTACK,
    fights,
    has_powers_by_birth,
    leaning_of,
    straying,
)
from sftui.analysis.training import train
from sftui.rules.core.traits import free_trait
from sftui.rules.creation.advancement import EXPERIENCE
from sftui.rules.creation.audit import FREEBIES, POWER_POINTS, RENOWN, audit_new, problems_of
from sftui.rules.creation.builder import UNNAMED, Builder
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.weapons import named_on, with_weapon

FREE_FORM_TRAITS, FREE_FORM_DOTS = 3, 6
"""A sheet with fewer of both gets more Traits, so that its points have somewhere to go."""
SIGNATURE_FREEBIES = 9
"""The most that a first maneuver may take beyond its budgets: a Technique dot and a Power Point."""
COMBO_FREEBIES = 4
"""The same for a first combo: a Power Point."""
HIGHEST_RANK = 10
MOST_STEPS = 2000
"""Of making a fighter. Whatever costs nothing could go on for ever."""


def experience_for(rank: int) -> int:
    """What a fighter of a Rank has earned. The book gives no figure, so this is our ruling."""
    return 30 * (rank - 1) + 4 * (rank - 1) ** 2


def generate(
    builder: Builder, seed: int, style: str = "", rank: int = 1, name: str = UNNAMED
) -> Sheet:
    """A whole fighter. The same arguments give the same one."""
    blank = builder.blank(name)
    styled = builder.with_free_dots(builder.styled(blank, style), blank)
    return finish_at(builder, styled, seed, rank)


def finish_at(builder: Builder, sheet: Sheet, seed: int, rank: int) -> Sheet:
    """As `finish`, and then with the experience of a Rank spent, and its Renown."""
    sheet = builder.rated(finish(builder, sheet, seed), EXPERIENCE, experience_for(rank))
    if rank > 1:
        sheet = train(builder, sheet, seed, saving=False)
    sheet = _renowned(builder, structs.replace(sheet, ledger=()), Random(seed), rank - 1)
    return builder.rated(sheet, "rank", rank) if "rank" in builder.ruleset.career.tallies else sheet


def _renowned(builder: Builder, sheet: Sheet, random: Random, dots: int) -> Sheet:
    """With more Renown, mostly of the kind that they have."""
    keys = builder.charter(sheet).renown_keys
    for _ in range(dots):
        now = {key: builder.rating(sheet, key) for key in keys}
        room = {k: 1.0 + max(0, n) for k, n in now.items() if n < (builder.rules.ceiling(k) or 0)}
        for key in in_order(room, random)[:1]:
            sheet = builder.rated(sheet, key, now[key] + 1)
    return sheet


def finish(builder: Builder, sheet: Sheet, seed: int) -> Sheet:
    """Spend whatever is left of each budget. Nothing that is on the sheet is taken off it."""
    maker = _Maker(builder, sheet, seed)
    maker.finish()
    return maker.sheet


class _Maker:
    def __init__(self, builder: Builder, sheet: Sheet, seed: int) -> None:
        self.builder, self.random = builder, Random(f"{seed} {sheet.style}")
        self.sheet, self.audit = sheet, audit_new(builder, sheet)
        self.leaning = leaning_of(builder, sheet)
        self.steps_left = MOST_STEPS

    def finish(self) -> None:
        self._fill_in_the_person()
        if fights(self.builder, self.sheet):
            self._choose_maneuvers()
        self._spend_allowances()
        keys = self.builder.charter(self.sheet).renown_keys
        for _ in range(self.audit.budget(RENOWN).left if keys else 0):
            self._set(self._raised(self.random.choice(keys)))
        while self.audit.budget(FREEBIES).left > 0 and self._try_any(self._dots(), 99):
            self._spend_allowances()  # a dot may have reordered the priorities

    def _fill_in_the_person(self) -> None:
        builder, sheet = self.builder, self.sheet
        if sheet.name == UNNAMED:
            sheet = structs.replace(sheet, name=generator_weights.name(self.random))
        if not sheet.style and fights(builder, sheet):
            styles = [style.name for style in builder.library.styles if not style.restricted]
            sheet = self._fittest(
                builder.with_free_dots(builder.styled(sheet, s), sheet) for s in styles
            )
        for detail, choices in builder.choices(sheet).items():  # such as an Elemental's element
            if detail not in sheet.details:
                options = (builder.described(sheet, detail, choice) for choice in choices)
                # One that changes the budgets, such as a role, is for the player to make.
                alike = [o for o in options if builder.charter(o) == builder.charter(sheet)]
                chief = leaning_of(builder, sheet).chief  # a favorite attack is the style's
                alike = [o for o in alike if o.details[detail].lower() == chief] or alike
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
        if (style := builder.library.style(sheet.style)) and style.restricted:
            self._qualify()

    def _qualify(self) -> None:
        """Take the entry of a list, such as a merit, without which the style is closed."""
        builder, sheet = self.builder, self.sheet
        if closed := [problem for problem in self.audit.problems if problem.about == "style"]:
            entered = (
                builder.entered(sheet, kind.key, offer.name, offer.points[0])
                for kind in builder.lists(sheet)
                for offer in builder.rules.offers(kind.key, sheet, builder.library)
            )
            opened = (s for s in entered if closed[0] not in problems_of(builder, s, new=True))
            self._try_any(opened, 99)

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

        def learn(freebies: int, keep: int, only: Callable[[Maneuver], bool] = bool) -> bool:
            most = 99 if freebies else self.audit.budget(POWER_POINTS).left - keep
            wanted = filter(only, self._maneuvers(most) if most > 0 else ())
            sheets = (builder.learned_with_chain(self.sheet, m) for m in wanted)
            return self._try_any(sheets, freebies, keep)

        def drill(freebies: int) -> bool:
            if not freebies and self.audit.budget(POWER_POINTS).left < 1:
                return False
            wanted = in_order(combos(builder, self.sheet, self.leaning), self.random)
            return self._try_any((builder.with_combo(self.sheet, c) for c in wanted), freebies)

        self._lean()
        for role, dots in generator_weights.footing(self.leaning).items():
            key = builder.ruleset.traits.role(role)
            while self.sheet.rating(key) < dots and self._try_any([self._raised(key)], 0):
                pass
        if self.audit.budget(POWER_POINTS).used < 3:
            learn(SIGNATURE_FREEBIES, 0, lambda m: m.name in self.leaning.signatures)
        if has_powers_by_birth(builder, self.sheet) and not self._knows_a_power():
            learn(SIGNATURE_FREEBIES, 0, lambda m: m.technique == FOCUS)
        while learn(0, keep=1):
            pass
        self._spend_allowances()
        if not self.sheet.combos and not drill(0):
            drill(COMBO_FREEBIES)
        while learn(0, keep=0) or drill(0):
            pass
        if self.audit.budget(POWER_POINTS).left == 1 and not drill(COMBO_FREEBIES):
            learn(COMBO_FREEBIES, keep=0)  # one more point, so that the last is not wasted

    def _lean(self) -> None:
        """Where the style says nothing, chance does. A weapon comes with its Technique."""
        builder = self.builder
        ways = self.random.sample(WAYS_TO_ATTACK, len(WAYS_TO_ATTACK))
        self.leaning = leaning_of(builder, self.sheet, ways)
        chief = self.leaning.chief
        weapons = [weapon.name for weapon in builder.library.weapons if weapon.technique == chief]
        if weapons and chief not in BARE_HANDED and not named_on(self.sheet):
            self._set(with_weapon(self.sheet, self.random.choice(weapons)))

    def _knows_a_power(self) -> bool:
        known = map(self.builder.library.maneuver, self.sheet.maneuvers)
        return any(maneuver and maneuver.technique == FOCUS for maneuver in known)

    def _spend_allowances(self) -> None:
        charter = self.builder.charter(self.sheet)
        for allowance in reversed(charter.allowances):  # Techniques decide which Attributes matter
            keys = {key for group in allowance.groups.values() for key in group}
            while any(b.left > 0 for b in self.audit.budgets if b.title == allowance.title):
                if not self._try_any(self._dots(keys), 0):
                    break

    def _try_any(self, sheets: Iterable[Sheet], freebies: int, keep: int | None = None) -> bool:
        """Take the first sheet that is as true to its style, adds no problem, costs at most so
        many more freebies, and leaves Power Points to `keep`."""
        if not self.steps_left:  # every loop of the making comes through here
            return False
        self.steps_left -= 1
        purse = self.audit.budget(FREEBIES)
        most = purse.used + min(freebies, max(0, purse.left))
        strays = straying(self.builder, self.sheet, self.leaning)
        for sheet in sheets:
            if straying(self.builder, sheet, self.leaning) > strays:
                continue
            audit = audit_new(self.builder, sheet)
            keeps = keep is None or audit.budget(POWER_POINTS).left >= keep
            fits = keeps and audit.freebies_spent <= most
            if fits and len(audit.problems) <= len(self.audit.problems):
                self.sheet, self.audit = sheet, audit
                return True
        return False

    def _set(self, sheet: Sheet) -> None:
        self.sheet, self.audit = sheet, audit_new(self.builder, sheet)

    def _raised(self, key: str) -> Sheet:
        return self.builder.rated(self.sheet, key, self.builder.rating(self.sheet, key) + 1)

    def _maneuvers(self, most: int) -> Iterator[Maneuver]:
        weights = generator_weights.maneuvers(self.builder, self.sheet, self.leaning, most)
        return filter(None, map(self.builder.library.maneuver, in_order(weights, self.random)))

    def _dots(self, among: Container[str] | None = None) -> Iterator[Sheet]:
        """With one more dot, the likeliest first."""
        every = among is not None
        weights = generator_weights.ratings(self.builder, self.sheet, self.leaning, every=every)
        wanted = {key: w for key, w in weights.items() if among is None or key in among}
        return map(self._raised, in_order(wanted, self.random))
