"""Asking the storyteller whether one of their own fighters interrupts."""

from sftui.rules.basics.names import count
from sftui.rules.combat import hand
from sftui.rules.model.answers import Interrupt, Pass
from sftui.rules.model.questions import Opening
from sftui.session.play.standing import offered
from sftui.tui.kit.controller import Hint, Marks, Prompt
from sftui.tui.kit.keys import Key
from sftui.tui.table.table import Table
from sftui.words.styled import Line


class InterruptPrompt(Prompt):
    word = "INTERRUPT"

    def __init__(self, table: Table, opening: Opening) -> None:
        self.table, self.opening = table, opening
        self.could = [call.fighter for call in opening.calls if isinstance(call, Interrupt)]
        self.fighter = next(iter(offered(table.fight, opening) or self.could), None)
        self.after = len(opening.path)

    def text(self) -> Line:
        opening = self.opening
        actor: Line = [(opening.fighter, "name")]
        card = hand.played(self.table.fight, opening.fighter)
        if opening.target and card:
            about_to = f" is about to hit {opening.target}."
            return [*actor, ("'s ", ""), (card.name, "card"), (about_to, "")]
        if opening.path:
            return [*actor, (f" is moving {count(len(opening.path), 'hex', 'hexes')}.", "")]
        return [*actor, (" is about to act.", "")]

    def hints(self) -> list[Hint]:
        keys, fight = self.table.keymap, self.table.fight
        no = "let it land" if self.opening.target else "let it go on"
        if self.fighter is None:
            return [("⏎", no)]
        card = fight.play(self.fighter).card
        when = f" after hex {self.after}" if self.opening.path else f" with {card}" if card else ""
        hints = [("⏎", f"{self.fighter} interrupts{when}"), (keys["no"], no)]
        if self.opening.path:
            hints.append(("←→", "sooner or later"))
        elif fight.play(self.opening.fighter).hexes_moved:
            hints.append((keys["interrupt_move"], "during the move"))
        return hints + [("tag", "someone else")] * (len(self.could) > 1)

    def marks(self) -> Marks:
        path = self.opening.path
        start = self.table.fight[self.opening.fighter].at
        return Marks(path=path, cursor=(start, *path)[self.after] if path else None)

    def press(self, key: Key) -> bool:
        if key.action == "no" or (key.name == "enter" and self.fighter is None):
            self.table.answer(Pass())
        elif self.fighter and (
            key.name == "enter" or (key.action == "interrupt" and len(self.could) == 1)
        ):
            self.table.answer(Interrupt(self.fighter, self.after))
        elif key.name in ("left", "right") and self.opening.path:
            step = 1 if key.name == "right" else -1
            self.after = max(0, min(self.after + step, len(self.opening.path)))
        else:
            return self.click(key.name)
        return True

    def click(self, what: object) -> bool:
        name = self.table.tagged(what)
        if name is not None:
            self.table.answer(Interrupt(name, self.after))
        return name is not None
