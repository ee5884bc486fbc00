"""The steps that set ratings: a digit sets one and moves on."""

from functools import partial

from msgspec import structs

from sftui.exchange.layout import dots, pad
from sftui.rules import limits
from sftui.rules.creation.advancement import EXPERIENCE
from sftui.rules.errors import InputError
from sftui.rules.names import match
from sftui.rules.rulesets.base import Trait
from sftui.session.spans import Line
from sftui.tui.creation.desk import CreationDesk
from sftui.tui.creation.step import Row, Step
from sftui.tui.keys import Key
from sftui.tui.prompts.dialogs import Finder, Item, ask_any_number
from sftui.tui.prompts.digits import ONE_DIGIT, Usual, begin_number, usual_rating
from sftui.tui.prompts.typed_text import whole_name

_HINTS = [("0-9", "set and move on"), ("+ -", "a dot"), ("/", "find")]
_BUYING = [("+", "buy a dot"), ("-", "take it back"), ("/", "find")]
_COUNTING = [("=", "type a number"), ("+ -", "a point"), ("/", "find")]
_RARE = "Supplements"


class Ratings(Step):
    """`groups` gives the keys under each heading."""

    def __init__(self, desk: CreationDesk, title: str, groups: dict[str, list[str]]) -> None:
        super().__init__(desk, title)
        self.groups = groups
        self._rows: tuple[object, list[Row]] = (None, [])

    def rows(self) -> list[Row]:
        desk = self.desk
        now = desk.sheet, desk.is_spending, desk.is_taught
        if self._rows[0] != now:
            self._rows = (now, self._make_rows())
        return self._rows[1]

    def _make_rows(self) -> list[Row]:
        return [
            self._row(key, self._heading(group) if place == 0 else [])
            for group, keys in self.groups.items()
            for place, key in enumerate(keys)
        ]

    def press(self, key: Key) -> bool:
        rating = self.row.key
        now = self.desk.builder.rating(self.desk.sheet, rating)
        if not rating:
            return super().press(key)
        if key.digit is not None:
            begin_number(self.desk, key.digit, self._usual(rating), self._set_and_move_on)
        elif key.name in ("+", "-"):
            self._set(now + (1 if key.name == "+" else -1))
        elif key.name == "=":
            label = self.desk.builder.ruleset.label(rating)
            ask_any_number(self.desk, self.word, f"{label}:", self._set_and_move_on)
        else:
            return super().press(key)
        return True

    def _usual(self, key: str) -> Usual:
        desk = self.desk
        if desk.bench.is_new and key in desk.builder.ruleset.tallies:
            return ONE_DIGIT  # a new character has only a few dots of Renown to share out
        return usual_rating(desk.builder.ruleset, key)

    def _set(self, to: int) -> None:
        ruleset, key = self.desk.builder.ruleset, self.row.key
        is_track = any(pool.key == key and pool.is_track for pool in ruleset.pools)
        is_tally = key in ruleset.tallies
        low, high = (-limits.TALLY, limits.TALLY) if is_tally else (int(is_track), limits.RATING)
        if not low <= to <= high:
            raise InputError(f"{ruleset.label(key)} must be from {low} to {high}.")
        self.desk.rate(key, to)

    def _set_and_move_on(self, to: int) -> None:
        self._set(to)
        if not self.desk.is_spending:
            self.move_on()

    def _heading(self, group: str) -> Line:
        budgets = self.desk.audit.budgets if self.desk.bench.is_new else ()
        budget = next((b for b in budgets if group in (b.name, b.title)), None)
        if budget is None:
            return [(group, "heading")]
        over = f", {self.desk.builder.rules.coins(budget.freebies)}" if budget.freebies else ""
        spent = f"  {budget.used} of {budget.of}{over}"
        return [(group, "heading"), (spent, "muted" if budget.left else "good")]

    def _row(self, key: str, heading: Line) -> Row:
        desk, builder = self.desk, self.desk.builder
        rating, label = builder.rating(desk.sheet, key), builder.ruleset.label(key)
        label = label[0].upper() + label[1:]
        is_trait = any(trait.key == key for trait in builder.ruleset.traits_of(desk.sheet))
        line: Line = [(pad(label, 17), "" if rating else "muted"), (f"{rating:>3} ", "name")]
        if is_trait and rating <= 10:
            line += dots(rating, max(5, rating))
        price = builder.rules.dot_price(desk.sheet, key, taught=desk.is_taught)
        if desk.is_spending and price is not None:
            line.append((f"  {price} xp", "good" if price <= desk.experience else "muted"))
        help_line: Line = [(f"{label}: ", "name"), (builder.library.help.get(key, ""), "")]
        is_earned = key in builder.ruleset.tallies and not desk.bench.is_new
        hints = _COUNTING if is_earned else _BUYING if desk.is_spending else _HINTS
        return Row(line, help_line, hints, key=key, heading=heading)


class FreeForm(Ratings):
    """A section whose Traits the player names. One that falls to 0 is gone."""

    def __init__(self, desk: CreationDesk, section: str) -> None:
        super().__init__(desk, section.title(), {})
        self.section = section

    def _make_rows(self) -> list[Row]:
        self.groups = {self.title: [trait.key for trait in self._own()]}
        about: Line = [(self.desk.builder.library.help.get(self.section, ""), "")]
        rows = [
            structs.replace(
                row,
                help=[row.help[0], *about],
                hints=[*row.hints, ("⌫", "drop it")],
                remove=partial(self.desk.rate, row.key, 0),
            )
            for row in super()._make_rows()
        ]
        heading = [] if rows else self._heading(self.title)
        return [*rows, Row([("Add…", "muted")], about, [("⏎", "add")], self._add, heading=heading)]

    def _own(self) -> list[Trait]:
        return [t for t in self.desk.builder.traits(self.desk.sheet) if t.section == self.section]

    def _add(self) -> None:
        def typed(name: str) -> list[Item]:
            is_new = name and not match(name, suggested)
            return [Item(name, partial(self._take, name), detail="your own")] if is_new else []

        suggested = self.desk.builder.ruleset.free_form[self.section]
        items = [Item(name, partial(self._take, name)) for name in suggested]
        self.desk.ask(Finder(self.desk, self.word, "Type any name:", items, typed))

    def _take(self, name: str) -> None:
        name = whole_name(name)
        name = match(name, [trait.label for trait in self._own()]) or name
        trait = self.desk.builder.ruleset.named_trait(self.section, name)
        self.desk.rate(trait.key, max(1, self.desk.sheet.rating(trait.key)))
        self.point_at([row.key for row in self.rows()].index(trait.key))


def find_rating(desk: CreationDesk) -> None:
    def go(step: int, place: int) -> None:
        desk.step = step
        if isinstance(found := desk.resting_prompt, Step):
            found.point_at(place)

    items = [
        Item(desk.builder.ruleset.label(row.key), partial(go, number, place), detail=step.title)
        for number, step in enumerate(desk.steps)
        if isinstance(step, Ratings)
        for place, row in enumerate(step.rows())
        if row.key
    ]
    desk.ask(Finder(desk, "FIND", "Go to:", items))


def trait_steps(desk: CreationDesk) -> list[Step]:
    """A step for each section of the sheet. The supplements' Traits come last in theirs."""
    sections: dict[str, dict[str, list[str]]] = {}
    for trait in sorted(desk.builder.traits(desk.sheet), key=lambda trait: trait.is_supplement):
        group = f"{_RARE}: {trait.group}" if trait.is_supplement else trait.group
        sections.setdefault(trait.section, {}).setdefault(group, []).append(trait.key)
    order = ("attributes", "abilities", "backgrounds", "techniques")
    free_form = desk.builder.ruleset.free_form
    return [
        FreeForm(desk, section)
        if section in free_form
        else Ratings(desk, desk.builder.ruleset.heading(section), sections[section])
        for section in order
        if section in sections or section in free_form
    ]


def finishing_step(desk: CreationDesk) -> Step:
    ruleset, renown = desk.builder.ruleset, desk.builder.charter(desk.sheet).renown_keys
    pools = [pool for pool in ruleset.pools if pool.default is not None and not pool.is_derived]
    earned = [tally for tally in ruleset.tallies if tally not in renown]
    if desk.bench.is_new:
        earned = [tally for tally in earned if tally not in ("rank", EXPERIENCE)]
    groups = {
        "Renown": list(renown),
        "Pools": [pool.key for pool in sorted(pools, key=lambda pool: pool.is_track)],
        "A head start" if desk.bench.is_new else "Earned in play": earned,
    }
    return Ratings(desk, "Renown" if renown else "Pools", groups)
