"""Choosing Special Maneuvers."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from sftui.exchange.text.card_text import card_notes, cost, figure
from sftui.exchange.text.maneuver_text import technique_words
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key, match
from sftui.rules.career.teaching import Subject, chain_to
from sftui.rules.core.cards import card_of
from sftui.rules.creation import advancement
from sftui.rules.creation.audit import POWER_POINTS
from sftui.rules.model.maneuver import Maneuver
from sftui.tui.creation.controller import CreationController
from sftui.tui.creation.lessons import buy
from sftui.tui.creation.step import ADD_ANOTHER, DROP, Row, Step, adding_row, explained
from sftui.tui.kit.controller import Hint, Panel
from sftui.tui.kit.dialogs import Finder, Item
from sftui.tui.kit.keys import Key
from sftui.tui.kit.typed_text import Typing, whole_name
from sftui.words.columns import left, pad, wrapped
from sftui.words.language import alphabetical, show
from sftui.words.message import Words, joined, keyword, listed, msg, named, plural, sentences
from sftui.words.styled import Line


class Maneuvers(Step):
    def __init__(self, controller: CreationController) -> None:
        super().__init__(controller, keyword("Maneuvers"))

    def arrive(self) -> None:
        if self.controller.bench.is_new and not self.controller.audit.budget(POWER_POINTS).used:
            self.pick()

    def pick(self) -> None:
        self.controller.ask(Picker(self))

    def rows(self) -> list[Row]:
        rows = [self._row(name) for name in self.controller.sheet.maneuvers]
        adding = adding_row(msg("Add a maneuver…"), self._about_adding(), self.pick)
        return [*rows, structs.replace(adding, subject=POWER_POINTS)]

    def _row(self, name: str) -> Row:
        builder, sheet = self.controller.builder, self.controller.sheet
        price, about = msg("no figures yet"), msg("No pack defines it, so its card is blank.")
        if maneuver := builder.library.maneuver(name):
            price = msg("{points} PP", points=builder.charged(sheet, maneuver))
            about = named(maneuver.help)
        line: Line = [
            (pad(show(named(name)), 26 if maneuver else 21), "card"),
            (show(price), "muted"),
        ]
        hints: list[Hint] = []
        if maneuver and builder.lacks(sheet, maneuver):
            hints.append(("+", msg("add what it needs")))
        if name not in builder.granted(sheet):
            hints.append(DROP)
        hints.append(ADD_ANOTHER if maneuver else ("⏎", msg("give it figures")))
        return Row(
            line,
            explained(named(name), about),
            hints,
            self.pick if maneuver else partial(self.controller.give_figures, name),
            partial(self.drop, name),
            subject=name,
        )

    def _about_adding(self) -> Words:
        purses = [
            joined(" ", [named(budget.group), budget.left])
            for budget in self.controller.audit.budgets
            if budget.title == POWER_POINTS and budget.group and budget.of
        ]
        if purses:
            return msg("Power Points left: {purses}.", purses=joined(", ", purses))
        return msg("Special Maneuvers cost Power Points, at a price that depends on the style.")

    def press(self, key: Key) -> bool:
        if key.name != "+" and key.action != "find":
            return super().press(key)
        builder, sheet = self.controller.builder, self.controller.sheet
        maneuver = builder.library.maneuver((*sheet.maneuvers, "")[self.cursor])
        if key.name == "+" and maneuver and builder.lacks(sheet, maneuver):
            self.learn(maneuver, with_chain=True)
        else:
            self.pick()
        return True

    def learn(self, maneuver: Maneuver, *, with_chain: bool) -> None:
        controller = self.controller
        builder, sheet = controller.builder, controller.sheet
        if controller.is_spending:
            chain = chain_to(builder, sheet, maneuver) if with_chain else [Subject(maneuver.name)]
            buy(controller, sheet, chain)
        elif with_chain:
            controller.change(builder.learned_with_chain(sheet, maneuver))
        else:
            controller.change(builder.learned(sheet, maneuver.name))

    def drop(self, name: str) -> None:
        controller = self.controller
        if name in controller.builder.granted(controller.sheet):
            raise InputError(
                msg(
                    "{maneuver} comes with {style}, and costs nothing.",
                    maneuver=named(name),
                    style=named(controller.sheet.style),
                )
            )
        if controller.is_spending:
            place = controller.purchase_of(name, controller.sheet)
            controller.change(advancement.take_back(controller.builder, controller.sheet, place))
        else:
            controller.change(controller.builder.forgot(controller.sheet, name))


class Picker(Finder):
    """It stays open from one maneuver to the next. Those within reach are listed first."""

    def __init__(self, step: Maneuvers) -> None:
        super().__init__(
            step.controller, keyword("MANEUVER"), msg("Type to search:"), [], self._as_typed
        )
        self.step, self.bench_controller = step, step.controller
        self._list()

    def hints(self) -> list[Hint]:
        maneuver, controller = self._current(), self.bench_controller
        hints: list[Hint] = []
        if maneuver and maneuver.name in controller.sheet.maneuvers:
            hints = [("⏎", msg("drop it"))]
        elif maneuver and controller.builder.needs(controller.sheet, maneuver):
            hints = [("+", msg("add with what it needs")), ("⏎", msg("add alone"))]
        elif self.offered():
            hints = [("⏎", msg("add"))]
        return [*hints, ("tab", msg("next step")), ("esc", msg("close"))]

    def press_other(self, key: Key) -> bool:
        if key.name == "tab":
            self.controller.finish(self, self.step.next_step)
        elif key.name == "+" and (maneuver := self._current()):
            self.finish(partial(self._take, maneuver, with_chain=True))
        else:
            return super().press_other(key)
        return True

    def finish(self, then: Callable[[], object]) -> bool:
        then()
        self.typing, self.cursor = Typing(), 0
        self._list()
        return True

    def offered(self) -> list[Item]:
        if self._listed != self.bench_controller.sheet:  # a teaching roll has come between
            self._list()
        return super().offered()

    def panel(self, width: int) -> Panel:
        panel, maneuver = super().panel(width), self._current()
        return (
            structs.replace(panel, footer=wrapped(self._about(maneuver), width))
            if maneuver
            else panel
        )

    def _current(self) -> Maneuver | None:
        items = self.offered()
        return self._maneuvers.get(items[self.cursor].label) if items else None

    def _as_typed(self, typed: str) -> list[Item]:
        """Experience cannot buy what has no price."""
        controller = self.bench_controller
        builder, sheet = controller.builder, controller.sheet
        is_known = builder.library.card_name(typed) or match(typed, sheet.maneuvers)
        if is_known or controller.is_spending or not key(typed).isalnum():
            return []

        def add() -> None:
            controller.change(builder.learned(sheet, whole_name(typed)))
            controller.say(msg("{name} is on the sheet, with no figures yet.", name=typed), "good")

        return [Item(typed, add, detail=msg("a fan maneuver, as typed"))]

    def _take(self, maneuver: Maneuver, *, with_chain: bool = False) -> None:
        controller = self.bench_controller
        if maneuver.name in controller.sheet.maneuvers and not with_chain:
            self.step.drop(maneuver.name)
        else:
            self.step.learn(maneuver, with_chain=with_chain)
        if not controller.message and controller.prompt is self:
            known = listed(map(named, controller.sheet.maneuvers))
            controller.say(
                msg("Knows {maneuvers}.", maneuvers=known) if known else msg("Knows none."), "good"
            )

    def _list(self) -> None:
        builder, sheet = self.bench_controller.builder, self.bench_controller.sheet
        self._listed = sheet
        self._maneuvers: dict[Words, Maneuver] = {
            named(m.name): m for m in builder.library.maneuvers if m.is_learned
        }
        ranked = []
        for label, maneuver in self._maneuvers.items():
            price = builder.price(sheet, maneuver)
            rank, state = self._standing(maneuver, price)
            points = " – " if price is None else show(self._price_words(price))
            technique = show(named(builder.ruleset.traits.label(maneuver.technique)))
            detail = f"{points:>5}  {left(technique, 11)} {show(state)}"
            item = Item(
                label,
                partial(self._take, maneuver),
                detail=detail,
                also=builder.library.names_of(maneuver),
            )
            ranked.append(((rank, price or 0, alphabetical(label)), item))
        self.items = [item for _, item in sorted(ranked, key=lambda pair: pair[0])]

    def _standing(self, maneuver: Maneuver, price: int | None) -> tuple[int, Words]:
        """How far down the list it goes, and why."""
        builder, sheet = self.bench_controller.builder, self.bench_controller.sheet
        if maneuver.name in sheet.maneuvers:
            return 1, msg("✓ known")
        if price is None:
            return 3, msg("only for {styles}", styles=builder.open_to(maneuver))
        if lacks := builder.lacks(sheet, maneuver):
            return 2, msg("needs {prerequisites}", prerequisites=builder.words(sheet, lacks))
        return 0, ""

    def matches(self, item: Item) -> Words:
        """Names and Techniques, but not prerequisites, which would match half the list."""
        maneuver = self._maneuvers[item.label]
        return joined(" ", [item.label, technique_words(maneuver), *map(named, maneuver.also)])

    def _price_words(self, points: int) -> Words:
        controller = self.bench_controller
        if controller.is_spending:
            each = controller.builder.rules.point_price(taught=controller.is_taught)
            return msg("{points} xp", points=points * each)
        return msg("{points} PP", points=points)

    def _about(self, maneuver: Maneuver) -> list[Line]:
        builder, sheet = self.bench_controller.builder, self.bench_controller.sheet
        lines: list[Line] = [[(show(named(maneuver.help)), "")]]
        if maneuver.has_card:
            card = card_of(maneuver, builder.learned_with_chain(sheet, maneuver), builder.ruleset)
            values = str(card.speed), figure(card.damage), str(card.move)
            figures = [
                joined(" ", [named(word), value])
                for word, value in zip(builder.ruleset.traits.figure_words, values, strict=True)
            ]
            lines.append([(show(joined(", ", [*figures, cost(card), *card_notes(card)])), "card")])
        if needs := builder.needs(sheet, maneuver):
            earlier = filter(None, map(builder.library.maneuver, needs.maneuvers))
            points = sum(builder.charged(sheet, each) for each in (*earlier, maneuver))
            missing = msg("Missing: {prerequisites}.", prerequisites=builder.words(sheet, needs))
            in_all = plural("In all, {n} Power Point.", "In all, {n} Power Points.", points)
            lines.append([(show(sentences(missing, in_all)), "warning")])
        return lines + [[]] * (3 - len(lines))
