"""Choosing Special Maneuvers."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from sftui.exchange.layout import pad, wrapped
from sftui.exchange.sheet_text import card_notes, cost, figure
from sftui.rules.cards import card_of
from sftui.rules.creation import advancement
from sftui.rules.creation.audit import POWER_POINTS
from sftui.rules.errors import InputError
from sftui.rules.maneuver import Maneuver
from sftui.rules.names import count, listed
from sftui.session.spans import Line
from sftui.tui.creation.desk import CreationDesk
from sftui.tui.creation.step import Row, Step
from sftui.tui.desk import Hint, Panel
from sftui.tui.keys import Key
from sftui.tui.prompts.dialogs import Finder, Item


class Maneuvers(Step):
    def __init__(self, desk: CreationDesk) -> None:
        super().__init__(desk, "Maneuvers")

    def arrive(self) -> None:
        if self.desk.bench.is_new and not self.desk.audit.budget(POWER_POINTS).used:
            self.pick()

    def pick(self) -> None:
        self.desk.ask(Picker(self))

    def rows(self) -> list[Row]:
        desk, rows = self.desk, []
        for name in desk.sheet.maneuvers:
            maneuver = desk.builder.library.maneuver(name)
            price = f"{desk.builder.charged(desk.sheet, maneuver)} PP" if maneuver else "unknown"
            lacks = maneuver is not None and bool(desk.builder.lacks(desk.sheet, maneuver))
            line: Line = [(pad(name, 26), "card"), (price, "muted"), (" !" * lacks, "warning")]
            text = maneuver.help if maneuver else "No pack defines it, so it has no card."
            is_free = name in desk.builder.granted(desk.sheet)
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
        purses = [b for b in desk.audit.budgets if b.title == POWER_POINTS and b.group and b.of]
        if purses:
            text = "Power Points left: " + ", ".join(f"{b.group} {b.left}" for b in purses) + "."
        return [*rows, Row([("Add a maneuver…", "muted")], [(text, "")], [("⏎", "add")], self.pick)]

    def press(self, key: Key) -> bool:
        if key.name != "+" and key.action != "find":
            return super().press(key)
        builder, sheet = self.desk.builder, self.desk.sheet
        maneuver = builder.library.maneuver((*sheet.maneuvers, "")[self.cursor])
        if key.name == "+" and maneuver and builder.lacks(sheet, maneuver):
            self.learn(maneuver, with_chain=True)
        else:
            self.pick()
        return True

    def learn(self, maneuver: Maneuver, *, with_chain: bool) -> None:
        desk = self.desk
        builder, sheet = desk.builder, desk.sheet
        if desk.is_spending:
            learn = advancement.learn_with_chain if with_chain else advancement.learn
            desk.change(learn(builder, sheet, maneuver, taught=desk.is_taught))
        elif with_chain:
            desk.change(builder.learned_with_chain(sheet, maneuver))
        else:
            desk.change(builder.learned(sheet, maneuver.name))

    def drop(self, name: str) -> None:
        desk = self.desk
        if name in desk.builder.granted(desk.sheet):
            raise InputError(f"{name} comes with {desk.sheet.style}, and costs nothing.")
        if desk.is_spending:
            place = desk.purchase_of(name, desk.sheet)
            desk.change(advancement.take_back(desk.builder, desk.sheet, place))
        else:
            desk.change(desk.builder.forgot(desk.sheet, name))


class Picker(Finder):
    """It stays open from one maneuver to the next. Those within reach are listed first."""

    def __init__(self, step: Maneuvers) -> None:
        super().__init__(step.desk, "MANEUVER", "Type to search:", [])
        self.step, self.bench_desk = step, step.desk
        self._list()

    def hints(self) -> list[Hint]:
        maneuver, desk = self._current(), self.bench_desk
        hints: list[Hint] = []
        if maneuver and maneuver.name in desk.sheet.maneuvers:
            hints = [("⏎", "drop it")]
        elif maneuver:
            needs = desk.builder.needs(desk.sheet, maneuver)
            hints = (
                [("+", "add with what it needs"), ("⏎", "add alone")] if needs else [("⏎", "add")]
            )
        return [*hints, ("tab", "next step"), ("esc", "close")]

    def press_other(self, key: Key) -> bool:
        if key.name == "tab":
            self.desk.finish(self, self.step.next_step)
        elif key.name == "+" and (maneuver := self._current()):
            self.finish(partial(self._take, maneuver, with_chain=True))
        else:
            return super().press_other(key)
        return True

    def finish(self, then: Callable[[], object]) -> bool:
        then()
        self.typing.text, self.cursor = "", 0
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
        return self.bench_desk.builder.library.maneuver(items[self.cursor].label) if items else None

    def _take(self, maneuver: Maneuver, *, with_chain: bool = False) -> None:
        desk = self.bench_desk
        if maneuver.name in desk.sheet.maneuvers and not with_chain:
            self.step.drop(maneuver.name)
        else:
            self.step.learn(maneuver, with_chain=with_chain)
        if not desk.message:
            desk.say(f"Knows {listed(desk.sheet.maneuvers) or 'none'}.", "good")

    def _list(self) -> None:
        builder, sheet = self.bench_desk.builder, self.bench_desk.sheet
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
        maneuver = self.bench_desk.builder.library.maneuver(item.label)
        return (
            " ".join([item.label, maneuver.technique, *maneuver.also]) if maneuver else item.label
        )

    def _price_words(self, points: int) -> str:
        desk = self.bench_desk
        if desk.is_spending:
            return f"{points * desk.builder.rules.point_price(taught=desk.is_taught)} xp"
        return f"{points} PP"

    def _about(self, maneuver: Maneuver) -> list[Line]:
        builder, sheet = self.bench_desk.builder, self.bench_desk.sheet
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
