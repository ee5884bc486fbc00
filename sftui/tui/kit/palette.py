"""The command palette: every action, with its key."""

from functools import partial

from sftui.tui.kit.controller import Controller
from sftui.tui.kit.dialogs import Finder, Item
from sftui.tui.kit.keys import ACTIONS
from sftui.words.message import keyword, msg


def palette(controller: Controller) -> None:
    items = [
        Item(action.title, partial(controller.run, action.id), controller.keymap[action.id])
        for action in ACTIONS
        if action.id != "palette"
    ]
    controller.ask(Finder(controller, keyword("DO"), msg("Find an action:"), items))
