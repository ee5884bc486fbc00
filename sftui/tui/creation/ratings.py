"""The steps that set ratings: a digit sets one and moves on."""

from functools import partial

from msgspec import Struct, structs

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import match
from sftui.rules.career.teaching import dots_up_to
from sftui.rules.core.budgets import POWER_POINTS
from sftui.rules.core.traits import Trait
from sftui.rules.core.vocabulary import RATED, vocabulary_of
from sftui.rules.creation.advancement import EXPERIENCE, take_back
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.trait import OPEN_SECTIONS, OTHER, free_section, namesake
from sftui.store.sheet_traits import trait_to_add
from sftui.tui.creation.controller import CreationController
from sftui.tui.creation.lessons import buy
from sftui.tui.creation.step import DROP, Row, Step, adding_row, explained
from sftui.tui.kit.controller import Hint
from sftui.tui.kit.dialogs import Finder, Item, Menu, TextField, ask_any_number
from sftui.tui.kit.digits import ONE_DIGIT, Usual, begin_number, usual_rating
from sftui.tui.kit.keys import Key
from sftui.tui.kit.typed_text import whole_name
from sftui.words.columns import dots, pad
from sftui.words.language import alphabetical, language, show
from sftui.words.message import joined, keyword, msg, named
from sftui.words.styled import Line

_FIND: Hint = ("/", msg("find"))
_ADD: Hint = ("a", msg("add your own"))
_OWN = msg("One of your own. A pack can declare it, with a line of help.")
_HINTS: list[Hint] = [("0-9", msg("set and move on")), ("+ -", msg("a dot")), _FIND]
_BUYING: list[Hint] = [("+", msg("buy a dot")), ("-", msg("take it back")), _FIND]
_COUNTING: list[Hint] = [("=", msg("type a number")), ("+ -", msg("a point")), _FIND]


class Group(Struct, frozen=True):
    """What a heading stands over. A budget of the same name pays for it."""

    name: str
    is_supplement: bool = False


class Ratings(Step):
    """`groups` gives the keys under each heading."""

    def __init__(
        self, controller: CreationController, title: str, groups: dict[Group, list[str]]
    ) -> None:
        super().__init__(controller, title)
        self.groups = groups
        self._rows: tuple[object, list[Row]] = (None, [])

    def rows(self) -> list[Row]:
        controller = self.controller
        now = controller.sheet, controller.is_spending, controller.is_taught, language()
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
        now = self.controller.builder.rating(self.controller.sheet, rating)
        if not rating:
            return super().press(key)
        if key.digit is not None:
            begin_number(self.controller, key.digit, self._usual(rating), self._set_and_move_on)
        elif key.name in ("+", "-"):
            self._set(now + (1 if key.name == "+" else -1))
        elif key.name == "=":
            question = msg(
                "{label}:", label=named(self.controller.builder.ruleset.traits.label(rating))
            )
            ask_any_number(self.controller, self.word, question, self._set_and_move_on)
        else:
            return super().press(key)
        return True

    def _usual(self, key: str) -> Usual:
        controller = self.controller
        if controller.bench.is_new and key in controller.builder.ruleset.career.tallies:
            return ONE_DIGIT  # a new character has only a few dots of Renown to share out
        return usual_rating(controller.builder.ruleset, key)

    def _set(self, to: int) -> None:
        ruleset, key = self.controller.builder.ruleset, self.row.key
        is_track = any(pool.key == key and pool.is_track for pool in ruleset.pools)
        is_tally = key in ruleset.career.tallies
        low, high = (-limits.TALLY, limits.TALLY) if is_tally else (int(is_track), limits.RATING)
        if not low <= to <= high:
            raise InputError(
                msg(
                    "{rating} must be from {least} to {most}.",
                    rating=named(ruleset.traits.label(key)),
                    least=low,
                    most=high,
                )
            )
        _rate(self.controller, key, to)

    def _set_and_move_on(self, to: int) -> None:
        self._set(to)
        if self.controller.is_spending:
            return
        if self.cursor + 1 < len(self.rows()):
            self.move_on()
        else:  # one digit too many must not land on another step
            self.controller.say_too(msg("That was the last row. Enter goes on."), "muted")

    def _heading(self, group: Group) -> Line:
        if group.is_supplement:
            return [(show(msg("Supplements: {group}", group=named(group.name))), "heading")]
        heading = (show(named(group.name)), "heading")
        budgets = self.controller.audit.budgets if self.controller.has_budgets else ()
        of_dots = (budget for budget in budgets if budget.title != POWER_POINTS)
        budget = next((b for b in of_dots if group.name in (b.name, b.title)), None)
        if budget is None:
            return [heading]
        spent = msg("{used} of {budget}", used=budget.used, budget=budget.of)
        over = self.controller.builder.rules.coins(budget.freebies) if budget.freebies else ""
        return [
            heading,
            (f"  {show(joined(', ', [spent, over]))}", "muted" if budget.left else "good"),
        ]

    def _row(self, key: str, heading: Line) -> Row:
        controller, builder = self.controller, self.controller.builder
        rating, label = (
            builder.rating(controller.sheet, key),
            show(named(builder.ruleset.traits.label(key))),
        )
        label = label[0].upper() + label[1:]
        is_trait = free_section(key) or any(trait.key == key for trait in builder.ruleset.traits)
        line: Line = [(pad(label, 17), "" if rating else "muted"), (f"{rating:>3} ", "name")]
        if is_trait and rating <= 10:
            line += dots(rating, max(5, rating))
        price = builder.rules.dot_price(controller.sheet, key, taught=controller.is_taught)
        if controller.is_spending and price is not None:
            cost = show(msg("{points} xp", points=price))
            line.append((f"  {cost}", "good" if price <= controller.experience else "muted"))
        help_line = explained(label, named(builder.library.help.get(key, "")))
        is_earned = key in builder.ruleset.career.tallies and not controller.bench.is_new
        hints = _COUNTING if is_earned else _BUYING if controller.is_spending else _HINTS
        return Row(line, help_line, hints, key=key, heading=heading)


class Section(Ratings):
    """Abilities, Backgrounds or Techniques: the game's, and any of the table's own.

    One that only this sheet has is gone when it falls to 0.
    """

    def __init__(self, controller: CreationController, section: str) -> None:
        super().__init__(controller, controller.builder.ruleset.traits.heading(section), {})
        self.section = section

    def press(self, key: Key) -> bool:
        if key.name == _ADD[0]:
            self._add()
        return key.name == _ADD[0] or super().press(key)

    def _make_rows(self) -> list[Row]:
        builder = self.controller.builder
        traits = _traits_in(self.controller, self.section)
        if builder.ruleset.traits.groups(self.section):
            self.groups = _grouped(traits)
            return list(map(self._with_keys, super()._make_rows()))
        self.groups = {Group(self.title): [trait.key for trait in traits]}
        rows = list(map(self._with_keys, super()._make_rows()))
        about = named(builder.library.help.get(self.section, ""))
        heading = [] if rows else self._heading(Group(self.title))
        return [*rows, adding_row(msg("Add…"), about, self._add, heading)]

    def _with_keys(self, row: Row) -> Row:
        if not free_section(row.key):
            return structs.replace(row, hints=[*row.hints, _ADD])
        lines = self.controller.builder.library.help
        about = lines.get(row.key) or lines.get(self.section)
        return structs.replace(
            row,
            help=[row.help[0], (show(named(about) if about else _OWN), "")],
            hints=[*row.hints, DROP],
            remove=partial(_rate, self.controller, row.key, 0),
        )

    def _add(self) -> None:
        def typed(name: str) -> list[Item]:
            is_new = name and not match(name, suggested)
            return [Item(name, partial(self._name, name), detail=msg("your own"))] if is_new else []

        suggested = self.controller.builder.ruleset.traits.free_form.get(self.section, ())
        in_turn = sorted(suggested, key=lambda name: alphabetical(named(name)))
        items = [Item(named(name), partial(self._name, name)) for name in in_turn]
        question = msg("Type any name:")
        self.controller.ask(
            Finder(self.controller, self.word, question, items, typed)
            if items
            else TextField(self.controller, self.word, question, self._name)
        )

    def _name(self, typed: str) -> None:
        if not typed.strip():
            raise InputError(msg("Type a name."))
        builder, sheet = self.controller.builder, self.controller.sheet
        trait = trait_to_add(self.section, whole_name(typed), builder.ruleset, builder.library)
        trait = namesake(sheet, trait.key) or trait
        groups = builder.ruleset.traits.groups(self.section)
        # An Ability's group says which dots pay for it, and who may roll it untrained.
        if self.section == "abilities" and groups and trait not in builder.traits(sheet):
            items = [
                Item(
                    named(group),
                    partial(self._take, structs.replace(trait, group=group)),
                    key=str(n),
                )
                for n, group in enumerate((*groups, OTHER), 1)
            ]
            question = msg("{trait} is one of the:", trait=trait.label)
            self.controller.ask(Menu(self.controller, self.word, question, items))
        else:
            self._take(trait)

    def _take(self, trait: Trait) -> None:
        controller, builder, sheet = self.controller, self.controller.builder, self.controller.sheet
        if trait.is_free and not sheet.rating(trait.key):
            sheet = builder.grouped(sheet, trait.key, trait.group)
            _rate(controller, trait.key, 1, sheet)
        keys = [row.key for row in self.rows()]
        self.point_at(keys.index(trait.key) if trait.key in keys else self.cursor)


def _rate(controller: CreationController, key: str, to: int, sheet: Sheet | None = None) -> None:
    """Set a rating. While spending, buy it up, or take back what was bought."""
    builder, sheet = controller.builder, sheet or controller.sheet
    if not controller.is_spending or key in builder.ruleset.career.tallies:
        controller.change(builder.rated(sheet, key, to))
        return
    while builder.rating(sheet, key) > to:
        sheet = take_back(builder, sheet, controller.purchase_of(key, sheet))
    buy(controller, sheet, dots_up_to(builder, sheet, key, to))


def _traits_in(controller: CreationController, section: str) -> list[Trait]:
    return [t for t in controller.builder.traits(controller.sheet) if t.section == section]


def _grouped(traits: list[Trait]) -> dict[Group, list[str]]:
    """The supplements' Traits come last."""
    groups: dict[Group, list[str]] = {}
    for trait in sorted(traits, key=lambda trait: trait.is_supplement):
        groups.setdefault(Group(trait.group, trait.is_supplement), []).append(trait.key)
    return groups


def find_rating(controller: CreationController) -> None:
    def go(step: int, place: int) -> None:
        controller.step = step
        if isinstance(found := controller.resting_prompt, Step):
            found.point_at(place)

    words = vocabulary_of(controller.builder.ruleset, controller.builder.library)
    items = [
        Item(
            named(controller.builder.ruleset.traits.label(row.key)),
            partial(go, number, place),
            detail=named(step.title),
            also=words.names_of(row.key, *RATED),
        )
        for number, step in enumerate(controller.steps)
        if isinstance(step, Ratings)
        for place, row in enumerate(step.rows())
        if row.key
    ]
    controller.ask(Finder(controller, keyword("FIND"), msg("Go to:"), items))


def trait_steps(controller: CreationController) -> list[Step]:
    """A step for each section that the game or the sheet has."""
    traits = controller.builder.ruleset.traits
    attributes = _grouped(_traits_in(controller, "attributes"))
    return [
        Ratings(controller, traits.heading("attributes"), attributes),
        *(
            Section(controller, section)
            for section in OPEN_SECTIONS
            if section in traits.free_form or _traits_in(controller, section)
        ),
    ]


def finishing_step(controller: CreationController) -> Step:
    ruleset, renown = (
        controller.builder.ruleset,
        controller.builder.charter(controller.sheet).renown_keys,
    )
    pools = [pool for pool in ruleset.pools if pool.default is not None and not pool.is_derived]
    earned = [tally for tally in ruleset.career.tallies if tally not in renown]
    if controller.bench.is_new:
        earned = [tally for tally in earned if tally not in ("rank", EXPERIENCE)]
    tallies = keyword("A head start") if controller.bench.is_new else keyword("Earned in play")
    groups = {
        Group(keyword("Renown")): list(renown),
        Group(keyword("Pools")): [
            pool.key for pool in sorted(pools, key=lambda pool: pool.is_track)
        ],
        Group(tallies): earned,
    }
    return Ratings(controller, "Renown" if renown else "Pools", groups)
