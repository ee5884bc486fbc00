"""Drilling combos, with the cards' own keys."""

from functools import partial

from sftui.rules.basics.errors import InputError
from sftui.rules.creation import advancement
from sftui.rules.creation.builder import combo_price
from sftui.rules.model.sheet import Combo
from sftui.tui.creation.controller import CreationController
from sftui.tui.creation.step import Row, Step
from sftui.tui.kit.controller import Hint
from sftui.tui.kit.dialogs import BACK, Dialog, Finder, Item
from sftui.tui.kit.keys import Key
from sftui.words.styled import Line

_ABOUT = "Each card after a combo's first has +2 Speed. In a dizzy combo, damage adds up."


class Combos(Step):
    def __init__(self, controller: CreationController) -> None:
        super().__init__(controller, "Combos")

    def rows(self) -> list[Row]:
        about: Line = [(self.controller.builder.ruleset.worded(_ABOUT), "")]
        hints = [("⌫", "drop it"), ("⏎", "add another")]
        rows = [
            Row(
                [(f"{combo_price(combo)} PP  ", "muted"), (str(combo), "card")],
                about,
                hints,
                self._add,
                partial(self._drop, combo),
            )
            for combo in self.controller.sheet.combos
        ]
        return [*rows, Row([("Add a combo…", "muted")], about, [("⏎", "add")], self._add)]

    def _add(self) -> None:
        self.controller.ask(_Drill(self.controller))

    def _drop(self, combo: Combo) -> None:
        controller = self.controller
        if controller.is_spending:
            place = controller.purchase_of(str(combo), controller.sheet)
            controller.change(advancement.take_back(controller.builder, controller.sheet, place))
        else:
            controller.change(controller.builder.without_combo(controller.sheet, combo))


class _Drill(Dialog):
    def __init__(self, controller: CreationController) -> None:
        super().__init__(controller, "COMBO", "")
        self.bench_controller = controller
        self.steps: tuple[str, ...] = ()
        self.dizzy = False
        cards = [card for card in controller.deck.cards.values() if card.maneuver.kind != "stunt"]
        self.keys = controller.keymap.card_keys(cards)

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
            self.controller.ask(Finder(self.controller, "FIND", "Which card?", items))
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
        controller, combo = self.bench_controller, Combo(self.steps, self.dizzy)
        if controller.is_spending:
            controller.change(advancement.drill(controller.builder, controller.sheet, combo))
        else:
            controller.change(controller.builder.with_combo(controller.sheet, combo))
