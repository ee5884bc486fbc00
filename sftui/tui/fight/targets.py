"""Naming a target."""

from sftui.rules.basics import hexes
from sftui.rules.combat import hand
from sftui.rules.model.answers import Pick, PickSome
from sftui.rules.model.questions import ChooseSome, ChooseTarget
from sftui.session.telling.narration import together
from sftui.tui.kit.controller import Hint, Marks, Prompt
from sftui.tui.kit.keys import Key
from sftui.tui.table.table import Table
from sftui.words.styled import Line


class TargetPrompt(Prompt):
    word = "TARGET"
    fighter: str

    def __init__(self, table: Table, question: ChooseTarget) -> None:
        self.table, self.fighter, self.question = table, question.fighter, question
        self.names = [option.value for option in question.options]
        self.chosen = question.default.value

    def text(self) -> Line:
        return [
            (self.fighter, "name"),
            ("'s ", ""),
            (self.question.card, "card"),
            (" hurts whom?" if self.question.optional else " on whom?", ""),
        ]

    def hints(self) -> list[Hint]:
        option = next((o for o in self.question.options if o.value == self.chosen), None)
        catch = option and (option.warns or (option.breaks and f"as a ruling: {option.breaks}"))
        first = f"{self.chosen}, {catch}" if catch else self.chosen or "nobody"
        return [("⏎", first), ("tag", "or ↑↓ for another"), (self.table.keymap["no"], "nobody")]

    def marks(self) -> Marks:
        fight = self.table.fight
        card, at = hand.played(fight, self.fighter), fight[self.fighter].at
        around = hexes.within(at, min(card.reach, 30)) if card and at else []
        return Marks(
            in_range=frozenset(around), cursor=fight[self.chosen].at if self.chosen else at
        )

    def press(self, key: Key) -> bool:
        if key.name in ("up", "down", "left", "right"):
            step = 1 if key.name in ("down", "right") else -1
            place = self.names.index(self.chosen) + step if self.chosen else 0
            self.chosen = self.names[place % len(self.names)]
        elif key.name == "enter" or key.action == "no":
            self.table.answer(Pick(self.chosen if key.name == "enter" else ""))
        else:
            return self.click(key.name)
        return True

    def click(self, what: object) -> bool:
        name = self.table.tagged(what)
        if name is not None:
            self.table.answer(Pick(name))
        return name is not None


class CaughtPrompt(Prompt):
    """Any number of fighters. The first tag starts a new list, and each one after it toggles."""

    word = "TARGET"

    def __init__(self, table: Table, question: ChooseSome) -> None:
        self.table, self.fighter, self.question = table, question.fighter, question
        self.typed: list[str] | None = None

    def text(self) -> Line:
        return [(self.question.text, "")]

    def hints(self) -> list[Hint]:
        chosen = together(self._chosen()) or "nobody"
        return [("⏎", chosen), ("tags", "others"), (self.table.keymap["no"], "nobody")]

    def press(self, key: Key) -> bool:
        if key.name == "enter" or key.action == "no":
            self.table.answer(PickSome(tuple(self._chosen()) if key.name == "enter" else ()))
        elif key.name == "escape" and self.typed is not None:
            self.typed = None
        else:
            return self.click(key.name)
        return True

    def click(self, what: object) -> bool:
        name = self.table.tagged(what)
        if name not in self.question.options:
            return False
        chosen = {*(self.typed or [])} ^ {name}
        self.typed = [other for other in self.question.options if other in chosen]
        return True

    def _chosen(self) -> list[str]:
        return list(self.question.default.values) if self.typed is None else self.typed
