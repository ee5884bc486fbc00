"""Drilling combos, with the cards' own keys."""

from functools import partial

from sftui.rules.creation import advancement
from sftui.rules.creation.builder import combo_price
from sftui.rules.errors import InputError
from sftui.rules.sheet import Combo
from sftui.session.spans import Line
from sftui.tui.creation.desk import CreationDesk
from sftui.tui.creation.step import Row, Step
from sftui.tui.desk import Hint
from sftui.tui.keys import Key
from sftui.tui.prompts.dialogs import BACK, Dialog, Finder, Item

_ABOUT = "Each card after a combo's first has +2 Speed. In a dizzy combo, damage adds up."


class Combos(Step):
    def __init__(self, desk: CreationDesk) -> None:
        super().__init__(desk, "Combos")

    def rows(self) -> list[Row]:
        about: Line = [(self.desk.builder.ruleset.worded(_ABOUT), "")]
        hints = [("⌫", "drop it"), ("⏎", "add another")]
        rows = [
            Row(
                [(f"{combo_price(combo)} PP  ", "muted"), (str(combo), "card")],
                about,
                hints,
                self._add,
                partial(self._drop, combo),
            )
            for combo in self.desk.sheet.combos
        ]
        return [*rows, Row([("Add a combo…", "muted")], about, [("⏎", "add")], self._add)]

    def _add(self) -> None:
        self.desk.ask(_Drill(self.desk))

    def _drop(self, combo: Combo) -> None:
        desk = self.desk
        if desk.is_spending:
            place = desk.purchase_of(str(combo), desk.sheet)
            desk.change(advancement.take_back(desk.builder, desk.sheet, place))
        else:
            desk.change(desk.builder.without_combo(desk.sheet, combo))


class _Drill(Dialog):
    def __init__(self, desk: CreationDesk) -> None:
        super().__init__(desk, "COMBO", "")
        self.bench_desk = desk
        self.steps: tuple[str, ...] = ()
        self.dizzy = False
        cards = [card for card in desk.deck.cards.values() if card.maneuver.kind != "stunt"]
        self.keys = desk.keymap.card_keys(cards)

    def text(self) -> Line:
        combo = Combo(self.steps, self.dizzy)
        if not self.steps:
            return [("Press the keys of two or three cards, in order.", "")]
        return [
            (str(combo), "card"),
            (f"  {combo_price(combo)} PP" * (len(self.steps) > 1), "muted"),
        ]

    def hints(self) -> list[Hint]:
        done = [("⏎", "done")] * (len(self.steps) > 1)
        return [
            *done,
            ("*", "plain" if self.dizzy else "dizzy"),
            ("/", "find"),
            ("⌫", "rub out"),
            BACK,
        ]

    def press(self, key: Key) -> bool:
        if key.name == "enter":
            self.finish(self._keep)
        elif key.name == "*":
            self.dizzy = not self.dizzy
        elif key.name == "backspace":
            self.steps = self.steps[:-1]
        elif key.action == "find":
            items = [Item(name, partial(self.click, name)) for name in self.keys]
            self.desk.ask(Finder(self.desk, "FIND", "Which card?", items))
        else:
            return self.click(next((name for name, k in self.keys.items() if k == key.name), None))
        return True

    def click(self, what: object) -> bool:
        if what not in self.keys:
            return False
        if len(self.steps) == 3:
            raise InputError("A combo has at most three cards.")
        self.steps += (str(what),)
        return True

    def _keep(self) -> None:
        if len(self.steps) < 2:
            raise InputError("A combo has two or three cards.")
        desk, combo = self.bench_desk, Combo(self.steps, self.dizzy)
        if desk.is_spending:
            desk.change(advancement.drill(desk.builder, desk.sheet, combo))
        else:
            desk.change(desk.builder.with_combo(desk.sheet, combo))
