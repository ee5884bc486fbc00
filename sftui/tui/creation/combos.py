"""Drilling combos, with the cards' own keys."""

from functools import partial

from sftui.rules.basics.errors import InputError
from sftui.rules.core.vocabulary import vocabulary_of
from sftui.rules.creation import advancement
from sftui.rules.creation.builder import combo_price
from sftui.rules.model.sheet import Combo, combo_words
from sftui.rules.views.hand_view import printed_view
from sftui.tui.creation.controller import CreationController
from sftui.tui.creation.step import ADD_ANOTHER, DROP, Row, Step, adding_row
from sftui.tui.kit.controller import Hint
from sftui.tui.kit.dialogs import BACK, Dialog, Finder, Item
from sftui.tui.kit.keys import Key
from sftui.words.language import show
from sftui.words.message import keyword, msg, named
from sftui.words.styled import Line


class Combos(Step):
    def __init__(self, controller: CreationController) -> None:
        super().__init__(controller, keyword("Combos"))

    def rows(self) -> list[Row]:
        about = msg(
            "Each card after a combo's first has +2 {speed}. In a dizzy combo, damage adds up.",
            speed=named(self.controller.builder.ruleset.traits.figure_words[0]),
        )
        rows = [
            Row(
                [(f"{_price(combo)}  ", "muted"), (show(combo_words(combo)), "card")],
                [(show(about), "")],
                [DROP, ADD_ANOTHER],
                self._add,
                partial(self._drop, combo),
                subject=str(combo),
            )
            for combo in self.controller.sheet.combos
        ]
        return [*rows, adding_row(msg("Add a combo…"), about, self._add)]

    def _add(self) -> None:
        self.controller.ask(_Drill(self.controller))

    def _drop(self, combo: Combo) -> None:
        controller = self.controller
        if controller.is_spending:
            place = controller.purchase_of(str(combo), controller.sheet)
            controller.change(advancement.take_back(controller.builder, controller.sheet, place))
        else:
            controller.change(controller.builder.without_combo(controller.sheet, combo))


def _price(combo: Combo) -> str:
    return show(msg("{points} PP", points=combo_price(combo)))


class _Drill(Dialog):
    def __init__(self, controller: CreationController) -> None:
        super().__init__(controller, keyword("COMBO"), "")
        self.bench_controller = controller
        self.steps: tuple[str, ...] = ()
        self.dizzy = False
        rows = printed_view("", controller.deck, controller.builder.ruleset).cards
        keys = controller.keymap.card_keys(row.card for row in rows)
        self.keys = {row.card.name: keys[row.card.name] for row in rows}

    def text(self) -> Line:
        combo = Combo(self.steps, self.dizzy)
        if not self.steps:
            return [(show(msg("Press the keys of two or three cards, in order.")), "")]
        price = f"  {_price(combo)}" if len(self.steps) > 1 else ""
        return [(show(combo_words(combo)), "card"), (price, "muted")]

    def hints(self) -> list[Hint]:
        done = [("⏎", msg("done"))] if len(self.steps) > 1 else []
        return [
            *done,
            ("*", msg("plain") if self.dizzy else msg("dizzy")),
            ("/", msg("find")),
            ("⌫", msg("rub out")),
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
            builder, weapon = self.bench_controller.builder, self.bench_controller.deck.weapon
            words = vocabulary_of(builder.ruleset, builder.library)
            items = [
                Item(named(name), partial(self.click, name), also=words.card_names(name, weapon))
                for name in self.keys
            ]
            self.controller.ask(Finder(self.controller, keyword("FIND"), msg("Which card?"), items))
        else:
            return self.click(next((name for name, k in self.keys.items() if k == key.name), None))
        return True

    def click(self, what: object) -> bool:
        if what not in self.keys:
            return False
        if len(self.steps) == 3:
            raise InputError(msg("A combo has at most three cards."))
        self.steps += (str(what),)
        return True

    def _keep(self) -> None:
        if len(self.steps) < 2:
            raise InputError(msg("A combo has two or three cards."))
        controller, combo = self.bench_controller, Combo(self.steps, self.dizzy)
        if controller.is_spending:
            controller.change(advancement.drill(controller.builder, controller.sheet, combo))
        else:
            controller.change(controller.builder.with_combo(controller.sheet, combo))
