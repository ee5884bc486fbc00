"""Asking for a change of someone's cash, at the table or on their page."""

from collections.abc import Callable

from sftui.rules.career.cash import change_for
from sftui.rules.model.sheet import CASH, Sheet
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.dialogs import TextField
from sftui.words.message import keyword, msg
from sftui.words.money import dollars


def ask_cash(controller: Controller, name: str, sheet: Sheet, done: Callable[[int], None]) -> None:
    """`done` is given the difference."""

    def typed(text: str) -> None:
        done(change := change_for(sheet, text))
        controller.say(msg("{name} has {cash}.", name=name, cash=dollars(now + change)), "good")

    now = sheet.tallies.get(CASH, 0)
    question = msg(
        "{name} has {cash}. A sum sets it; + or - first adds or takes:",
        name=name,
        cash=dollars(now),
    )
    controller.ask(TextField(controller, keyword("CASH"), question, typed))
