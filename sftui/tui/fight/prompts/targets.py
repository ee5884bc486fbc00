"""Naming a target."""

from sftui.rules.basics import hexes
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.combat import hand
from sftui.rules.model.answers import Pick, PickSome
from sftui.rules.model.questions import ChooseSome, ChooseTarget
from sftui.rules.rulings.friendly_fire import on_a_friend
from sftui.session.play.groups import planned_on_a_friend
from sftui.session.telling.phrases import together
from sftui.tui.kit.controller import Hint, Marks, Prompt
from sftui.tui.kit.keys import Key
from sftui.tui.table.table import Table
from sftui.words.message import Words, joined, keyword, msg
from sftui.words.styled import Line, styled


class TargetPrompt(Prompt):
    word = keyword("TARGET")
    fighter: str

    def __init__(self, table: Table, question: ChooseTarget) -> None:
        self.table, self.fighter, self.question = table, question.fighter, question
        self.names = [option.value for option in question.options]
        friend = planned_on_a_friend(table.fight, self.fighter)
        self.chosen = friend if friend in self.names else question.default.value

    def text(self) -> Line:
        card = key_words(self.question.card)
        if self.question.optional:
            asked = msg("{name}'s {card} hurts whom?", name=self.fighter, card=card)
        else:
            asked = msg("{name}'s {card} on whom?", name=self.fighter, card=card)
        line = styled(asked, name="name", card="card")
        if warning := self._on_a_friend(self.chosen):
            line += [(" ", ""), *styled(msg("Careful: {reason}.", reason=warning), "warning")]
        return line

    def hints(self) -> list[Hint]:
        return [
            ("⏎", self._choice()),
            (msg("tag"), msg("or ↑↓ for another")),
            (self.table.keymap["no"], msg("nobody")),
        ]

    def _choice(self) -> Words:
        option = next((o for o in self.question.options if o.value == self.chosen), None)
        if self._on_a_friend(self.chosen):
            return msg("{choice}, as a ruling", choice=self.chosen)
        if option and option.warns:
            return joined(", ", [self.chosen, option.warns])
        if option and option.breaks:
            return msg("{choice}, as a ruling: {reason}", choice=self.chosen, reason=option.breaks)
        return self.chosen or msg("nobody")

    def _on_a_friend(self, name: str) -> Words:
        """Not where the rules themselves pick one, as for a fighter who is thrown onto another."""
        is_usual = name == self.question.default.value or name not in self.names
        return "" if is_usual else on_a_friend(self.table.fight, self.fighter, name)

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
            self._pick(self.chosen if key.name == "enter" else "")
        else:
            return self.click(key.name)
        return True

    def click(self, what: object) -> bool:
        name = self.table.tagged(what)
        if name is None:
            return False
        if self._on_a_friend(name) and name != self.chosen:
            self.chosen = name
        else:
            self._pick(name)
        return True

    def _pick(self, name: str) -> None:
        reason = self._on_a_friend(name)
        ruling = msg("allowed, though {reason}", reason=reason) if reason else ""
        self.table.answer(Pick(name), ruling=ruling)


class CaughtPrompt(Prompt):
    """Any number of fighters. The first tag starts a new list, and each one after it toggles."""

    word = keyword("TARGET")

    def __init__(self, table: Table, question: ChooseSome) -> None:
        self.table, self.fighter, self.question = table, question.fighter, question
        self.typed: list[str] | None = None

    def text(self) -> Line:
        return styled(self.question.text)

    def hints(self) -> list[Hint]:
        chosen = together(self._chosen()) or msg("nobody")
        return [
            ("⏎", chosen),
            (msg("tags"), msg("others")),
            (self.table.keymap["no"], msg("nobody")),
        ]

    def marks(self) -> Marks:
        return Marks(cursor=self.table.fight[self.fighter].at if self.fighter else None)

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
