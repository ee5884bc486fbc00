"""The command palette: everything that can be done where you are, with its key."""

from collections.abc import Sequence
from functools import partial

from sftui.tui.kit.controller import Controller, Hint
from sftui.tui.kit.dialogs import Finder, Item
from sftui.tui.kit.keycaps import keys_in
from sftui.tui.kit.keys import ACTIONS, Action
from sftui.words.language import show
from sftui.words.message import keyword, msg


def palette(controller: Controller, answers: Sequence[Action] = ()) -> None:
    """`answers` are actions that the prompts take themselves, such as cards."""
    actions = [a for a in ACTIONS if a in answers or controller.works(a.id)]
    taken = {controller.key_for(action.id) for action in actions}
    items = [
        Item(label, partial(controller.press, keys[0][1]), show(key))
        for key, label in _own_keys(controller)
        if (keys := keys_in(show(key))) and key not in taken
    ]
    items += [
        Item(controller.title_for(a), partial(controller.run, a.id), controller.key_for(a.id))
        for a in actions
        if a.id != "palette"
    ]
    controller.ask(Finder(controller, keyword("DO"), msg("Find an action:"), items))


def _own_keys(controller: Controller) -> list[Hint]:
    prompt = controller.prompt
    return prompt.hints() if prompt.is_modal else controller.more_keys()
