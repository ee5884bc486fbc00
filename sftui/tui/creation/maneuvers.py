"""Choosing Special Maneuvers."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from sftui.exchange.text.sheet_text import card_notes, cost, figure
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import count, listed
from sftui.rules.core.cards import card_of
from sftui.rules.creation import advancement
from sftui.rules.creation.audit import POWER_POINTS
from sftui.rules.model.maneuver import Maneuver
from sftui.tui.creation.controller import CreationController
from sftui.tui.creation.step import Row, Step
from sftui.tui.kit.controller import Hint, Panel
from sftui.tui.kit.dialogs import Finder, Item
from sftui.tui.kit.keys import Key
from sftui.tui.kit.typed_text import Typing
from sftui.words.columns import pad, wrapped
from sftui.words.styled import Line


class Maneuvers(Step):
    def __init__(self, controller: CreationController) -> None:
        super().__init__(controller, "Maneuvers")

    def arrive(self) -> None:
        if self.controller.bench.is_new and not self.controller.audit.budget(POWER_POINTS).used:
            self.pick()

    def pick(self) -> None:
        self.controller.ask(Picker(self))

    def rows(self) -> list[Row]:
        controller, rows = self.controller, []
        for name in controller.sheet.maneuvers:
            maneuver = controller.builder.library.maneuver(name)
            price = (
                f"{controller.builder.charged(controller.sheet, maneuver)} PP"
                if maneuver
                else "unknown"
            )
            lacks = maneuver is not None and bool(
                controller.builder.lacks(controller.sheet, maneuver)
            )
            line: Line = [(pad(name, 26), "card"), (price, "muted"), (" !" * lacks, "warning")]
            text = maneuver.help if maneuver else "No pack defines it, so it has no card."
            is_free = name in controller.builder.granted(controller.sheet)
            hints = [("+", "add what it needs")] * lacks + [("⌫", "drop it")] * (not is_free)
            hints.append(("⏎", "add another"))
            rows.append(
                Row(
                    line,
                    [(f"{name}: ", "name"), (text, "")],
                    hints,
                    self.pick,
                    partial(self.drop, name),
                )
            )
        text = "Special Maneuvers cost Power Points, at a price that depends on the style."
        purses = [
            b for b in controller.audit.budgets if b.title == POWER_POINTS and b.group and b.of
        ]
        if purses:
            text = "Power Points left: " + ", ".join(f"{b.group} {b.left}" for b in purses) + "."
        return [*rows, Row([("Add a maneuver…", "muted")], [(text, "")], [("⏎", "add")], self.pick)]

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
            learn = advancement.learn_with_chain if with_chain else advancement.learn
            controller.change(learn(builder, sheet, maneuver, taught=controller.is_taught))
        elif with_chain:
            controller.change(builder.learned_with_chain(sheet, maneuver))
        else:
            controller.change(builder.learned(sheet, maneuver.name))

    def drop(self, name: str) -> None:
        controller = self.controller
        if name in controller.builder.granted(controller.sheet):
            raise InputError(f"{name} comes with {controller.sheet.style}, and costs nothing.")
        if controller.is_spending:
            place = controller.purchase_of(name, controller.sheet)
            controller.change(advancement.take_back(controller.builder, controller.sheet, place))
        else:
            controller.change(controller.builder.forgot(controller.sheet, name))


class Picker(Finder):
    """It stays open from one maneuver to the next. Those within reach are listed first."""

    def __init__(self, step: Maneuvers) -> None:
        super().__init__(step.controller, "MANEUVER", "Type to search:", [])
        self.step, self.bench_controller = step, step.controller
        self._list()

    def hints(self) -> list[Hint]:
        maneuver, controller = self._current(), self.bench_controller
        hints: list[Hint] = []
        if maneuver and maneuver.name in controller.sheet.maneuvers:
            hints = [("⏎", "drop it")]
        elif maneuver:
            needs = controller.builder.needs(controller.sheet, maneuver)
            hints = (
                [("+", "add with what it needs"), ("⏎", "add alone")] if needs else [("⏎", "add")]
            )
        return [*hints, ("tab", "next step"), ("esc", "close")]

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

    def panel(self, width: int) -> Panel:
        panel, maneuver = super().panel(width), self._current()
        return (
            structs.replace(panel, footer=wrapped(self._about(maneuver), width))
            if maneuver
            else panel
        )

    def _current(self) -> Maneuver | None:
        items = self.offered()
        return (
            self.bench_controller.builder.library.maneuver(items[self.cursor].label)
            if items
            else None
        )

    def _take(self, maneuver: Maneuver, *, with_chain: bool = False) -> None:
        controller = self.bench_controller
        if maneuver.name in controller.sheet.maneuvers and not with_chain:
            self.step.drop(maneuver.name)
        else:
            self.step.learn(maneuver, with_chain=with_chain)
        if not controller.message:
            controller.say(f"Knows {listed(controller.sheet.maneuvers) or 'none'}.", "good")

    def _list(self) -> None:
        builder, sheet = self.bench_controller.builder, self.bench_controller.sheet
        ranked = []
        for maneuver in (m for m in builder.library.maneuvers if m.is_learned):
            price, lacks = builder.price(sheet, maneuver), builder.lacks(sheet, maneuver)
            if maneuver.name in sheet.maneuvers:
                rank, state = 1, "✓ known"
            elif price is None:
                rank, state = 3, f"only for {builder.open_to(maneuver)}"
            else:
                rank, state = (2, f"needs {builder.words(sheet, lacks)}") if lacks else (0, "")
            points = " – " if price is None else self._price_words(price)
            detail = f"{points:>5}  {builder.ruleset.label(maneuver.technique):<10}{state}"
            item = Item(maneuver.name, partial(self._take, maneuver), detail=detail)
            ranked.append(((rank, price or 0, maneuver.name), item))
        self.items = [item for _, item in sorted(ranked, key=lambda pair: pair[0])]

    def matches(self, item: Item) -> str:
        """Names and Techniques, but not prerequisites, which would match half the list."""
        maneuver = self.bench_controller.builder.library.maneuver(item.label)
        return (
            " ".join([item.label, maneuver.technique, *maneuver.also]) if maneuver else item.label
        )

    def _price_words(self, points: int) -> str:
        controller = self.bench_controller
        if controller.is_spending:
            return (
                f"{points * controller.builder.rules.point_price(taught=controller.is_taught)} xp"
            )
        return f"{points} PP"

    def _about(self, maneuver: Maneuver) -> list[Line]:
        builder, sheet = self.bench_controller.builder, self.bench_controller.sheet
        lines: list[Line] = [[(maneuver.help, "")]]
        if maneuver.has_card:
            card = card_of(maneuver, builder.learned_with_chain(sheet, maneuver), builder.ruleset)
            values = card.speed, figure(card.damage), card.move
            figures = [
                f"{word} {value}"
                for word, value in zip(builder.ruleset.figure_words, values, strict=True)
            ]
            lines.append(
                [(", ".join(filter(None, [*figures, cost(card), *card_notes(card)])), "card")]
            )
        if needs := builder.needs(sheet, maneuver):
            earlier = filter(None, map(builder.library.maneuver, needs.maneuvers))
            points = sum(builder.charged(sheet, each) for each in (*earlier, maneuver))
            text = (
                f"Missing: {builder.words(sheet, needs)}. In all, {count(points, 'Power Point')}."
            )
            lines.append([(text, "warning")])
        return lines + [[]] * (3 - len(lines))
