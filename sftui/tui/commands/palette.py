"""The command palette: every action, with its key."""

from functools import partial

from sftui.tui.desk import Desk
from sftui.tui.keys import ACTIONS
from sftui.tui.prompts.dialogs import Finder, Item


def palette(desk: Desk) -> None:
    items = [
        Item(action.title, partial(desk.run, action.id), desk.keymap[action.id])
        for action in ACTIONS
        if action.id != "palette"
    ]
    desk.ask(Finder(desk, "DO", "Find an action:", items))
