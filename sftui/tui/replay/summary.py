"""The summary on screen, ready to be copied into a chat."""

from sftui.exchange.text.summary import summary
from sftui.rules.views.table_view import PUBLIC
from sftui.session.telling.account import Account
from sftui.tui.kit.controller import Hint
from sftui.tui.kit.dialogs import Page
from sftui.tui.kit.fight_controller import FightController
from sftui.tui.kit.keys import Key
from sftui.words.message import keyword, msg


def show_summary(controller: FightController) -> None:
    controller.ask(_Summary(controller))


class _Summary(Page):
    """It is for handing on, so it has only what the players saw."""

    def __init__(self, controller: FightController) -> None:
        super().__init__(controller, keyword("SUMMARY"), "", [], "summary")
        self.timeline = controller.timeline
        self.account = Account(self.timeline, PUBLIC)
        self._tell(None)

    def hints(self) -> list[Hint]:
        other = msg("the whole night") if self.only else msg("only the last fight")
        switch: list[Hint] = [("f", other)] if self.account.fights else []
        return [("c", msg("copy")), *switch, *super().hints()]

    def press(self, key: Key) -> bool:
        if key.name == "c":
            self.controller.copy(self.told)
            copied = msg("Copied, if this terminal allows it. A replay's x saves it to a file.")
            self.controller.say(copied, "good")
        elif key.name == "f" and self.account.fights:
            self._tell(None if self.only else len(self.account.fights))
        else:
            return super().press(key)
        return True

    def _tell(self, only: int | None) -> None:
        self.only, self.top = only, 0
        self.told = summary(self.timeline, self.account, only)
        self.question = msg("The last fight") if only else msg("The night")
        self.lines = [
            [(line, "title" if line[:2] == "**" else "")] for line in self.told.split("\n")
        ]
