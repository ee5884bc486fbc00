"""Asking the storyteller whether one of their own fighters interrupts."""

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.combat import hand
from sftui.rules.model.answers import Interrupt, Pass
from sftui.rules.model.questions import Opening
from sftui.session.play.standing import falls_short, offered
from sftui.tui.kit.controller import Hint, Marks, Prompt
from sftui.tui.kit.keys import Key
from sftui.tui.table.dice import interrupt_words
from sftui.tui.table.table import Table
from sftui.words.message import Words, keyword, msg, plural
from sftui.words.styled import Line, styled


class InterruptPrompt(Prompt):
    word = keyword("INTERRUPT")

    def __init__(self, table: Table, opening: Opening) -> None:
        self.table, self.opening = table, opening
        self.could = [call.fighter for call in opening.calls if isinstance(call, Interrupt)]
        self.fighter = next(iter(offered(table.fight, opening) or self.could), None)
        self.after = len(opening.path)
        self.is_in_vain = (
            self.fighter is not None
            and self.fighter == opening.target
            and falls_short(table.fight, self.fighter, opening.fighter)
        )

    def text(self) -> Line:
        opening, name = self.opening, self.opening.fighter
        card = hand.played(self.table.fight, self.table.fight.action.owner)
        if opening.target and card:
            said = msg(
                "{name}'s {card} is about to hit {target}.",
                name=name,
                card=key_words(card.name),
                target=opening.target,
            )
        elif opening.path:
            said = plural(
                "{name} is moving {n} hex.",
                "{name} is moving {n} hexes.",
                len(opening.path),
                name=name,
            )
        else:
            said = msg("{name} is about to act.", name=name)
        return styled(said, name="name", card="card")

    def hints(self) -> list[Hint]:
        keys, fight = self.table.keymap, self.table.fight
        no = msg("let it land") if self.opening.target else msg("let it go on")
        if self.fighter is None:
            return [("⏎", no)]
        hints: list[Hint] = [("⏎", self._interrupts(self.fighter)), (keys["no"], no)]
        if self.is_in_vain:
            anyway = msg("{interrupt}, out of reach", interrupt=self._interrupts(self.fighter))
            hints = [("⏎", no), (keys["interrupt"], anyway)]
        if self.opening.path:
            hints.append(("←→", msg("sooner or later")))
        elif fight.play(self.opening.fighter).hexes_moved:
            hints.append((keys["interrupt_move"], msg("during the move")))
        if len(self.could) > 1:
            hints.append((msg("tag"), msg("someone else")))
        return hints

    def _interrupts(self, name: str) -> Words:
        if self.opening.path:
            return msg("{name} interrupts after hex {number}", name=name, number=self.after)
        return interrupt_words(self.table.fight, name)

    def marks(self) -> Marks:
        path = self.opening.path
        start = self.table.fight[self.opening.fighter].at
        return Marks(path=path, cursor=(start, *path)[self.after] if path else None)

    def press(self, key: Key) -> bool:
        lets_it_be = self.fighter is None or self.is_in_vain
        if key.action == "no" or (key.name == "enter" and lets_it_be):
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
