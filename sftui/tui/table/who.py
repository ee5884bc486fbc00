"""Picking a fighter by their tag."""

from collections.abc import Callable, Sequence
from functools import partial

from sftui.rules.basics.errors import InputError
from sftui.tui.kit.controller import Hint, Panel
from sftui.tui.kit.dialogs import BACK, Dialog
from sftui.tui.kit.keys import Key
from sftui.tui.table.table import Table
from sftui.words.message import Words, msg

_WHO = msg("Who?")


class Who(Dialog):
    """`likely` are on show, and Enter takes the first. Any other fighter's tag works too."""

    def __init__(
        self,
        table: Table,
        word: str,
        question: Words,
        likely: Sequence[str],
        done: Callable[[str], None],
    ) -> None:
        super().__init__(table, word, question)
        self.table, self.likely, self.done = table, list(likely), done
        self.fighter = next(iter(likely), None)

    def hints(self) -> list[Hint]:
        fighters = self.table.view.fighters
        first = [("⏎", self.fighter)] if self.fighter else []
        if len(self.likely) > 5 or not self.likely:
            return [*first, (msg("tag"), msg("or ↑↓ for another") if first else msg("who")), BACK]
        tags = [(fighters[name].tag, name) for name in self.likely if not fighters[name].is_away]
        return [*tags, *first, BACK]

    def press(self, key: Key) -> bool:
        if key.name in ("up", "down") and self.fighter:
            place = self.likely.index(self.fighter) + (1 if key.name == "down" else -1)
            self.fighter = self.likely[place % len(self.likely)]
            return True
        if key.name == "enter" and self.fighter:
            return self.finish(partial(self.done, self.fighter))
        return self.click(key.name)

    def click(self, what: object) -> bool:
        name = self.table.tagged(what)
        return name is not None and self.finish(lambda: self.done(name))


class WhoListed(Who):
    """Between fights no ladder shows the tags, so it lists them."""

    def panel(self, width: int) -> Panel | None:
        view = self.table.view
        if view.phase != "idle" or not view.fighters:
            return None
        lines = [[(f"{view.fighters[name].tag} ", "key"), (name, "")] for name in self._listed()]
        return Panel(self.question, lines)

    def click(self, what: object) -> bool:
        names = self._listed()
        if isinstance(what, int) and what < len(names):
            return self.finish(lambda: self.done(names[what]))
        return super().click(what)

    def _listed(self) -> list[str]:
        """As they came to the table: the order of the last turn of a fight means nothing now."""
        view = self.table.view
        return [name for name in view.fighters if name in view.on_show]


class WhoOrParty(WhoListed):
    """One fighter by their tag, or with Enter the whole party, if there is one."""

    def __init__(
        self, table: Table, word: str, question: Words, done: Callable[[tuple[str, ...]], None]
    ) -> None:
        self.party = tuple(fighter.name for fighter in table.fight.state.party())
        likely = self.party or list(table.fight.state.fighters)
        super().__init__(table, word, question, likely, lambda name: done((name,)))
        self.picked = done

    def hints(self) -> list[Hint]:
        if self.party:
            return [("⏎", msg("the party")), (msg("tag"), msg("one character")), BACK]
        return super().hints() if self.likely else [BACK]

    def press(self, key: Key) -> bool:
        if key.name == "enter" and self.party:
            return self.finish(lambda: self.picked(self.party))
        return super().press(key)


def for_whom(table: Table, word: str, done: Callable[[str], None], question: Words = _WHO) -> None:
    """Ask about anyone. Enter takes the fighter whose sheet is up."""
    if table.shown is None:
        raise nobody_here(table)
    names = dict.fromkeys([table.shown.name, *table.view.fighters])
    table.ask(WhoListed(table, word, question, list(names), done))


def nobody_here(table: Table) -> InputError:
    return InputError(
        msg("Nobody is in the party yet. {key} adds a character.", key=table.keymap["add"])
    )
