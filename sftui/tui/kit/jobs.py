"""The jobs of the desk, as lines for a menu."""

from functools import partial

from sftui.tui.kit.controller import Controller
from sftui.tui.kit.dialogs import Item
from sftui.tui.kit.keys import ACTIONS

_KEYS = {
    "print": "p",
    "stat_block": "t",
    "export": "e",
    "import": "i",
    "generate": "g",
    "simulate": "s",
    "check": "k",
}


def job_items(controller: Controller) -> list[Item]:
    return [
        Item(action.title, partial(controller.run, action.id), _KEYS[action.id])
        for action in ACTIONS
        if action.id in _KEYS
    ]
