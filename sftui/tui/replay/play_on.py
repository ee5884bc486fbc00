"""Playing on from a place in a replay, in a new session."""

from functools import partial

from sftui.rules.basics.errors import InputError
from sftui.session.play import branching
from sftui.tui.kit.destinations import (
    OpenTable,
    Source,
)
from sftui.tui.kit.dialogs import Item, Menu
from sftui.tui.kit.fight_controller import FightController


def play_on(controller: FightController, steps: int, where: str, source: Source | None) -> None:
    timeline = controller.timeline
    if controller.is_public:
        raise InputError("Playing on is for the storyteller's view.")
    if not steps:
        raise InputError("Nothing has happened yet. Step on to where you want to play from.")
    if source is None:
        save = controller.keymap["save_as"]
        raise InputError(f"Save this session first, with {save} at the table.")
    for_keeps, what_if = (
        partial(_branch, controller, steps, where, source, choice) for choice in (False, True)
    )
    items = [Item("Play on from here", for_keeps, "p", "in a new session")]
    if branching.has_stakes(timeline, steps):
        told = (
            "A fight that is fought again counts once: the result that is accepted last replaces "
            "the other. What was earned in later fights stays."
        )
        items = [
            Item("Play on, for keeps", for_keeps, "p", "results reach the sheets", [[(told, "")]]),
            Item("Play on, as a what-if", what_if, "w", "no sheet or bracket changes"),
        ]
        if branching.is_written_after(timeline, steps):  # Enter alone should change no sheet
            items.reverse()
    question = f"From {where}? {source.path.name} stays as it is."
    controller.ask(Menu(controller, "BRANCH", question, items))


def _branch(
    controller: FightController, steps: int, where: str, source: Source, what_if: bool
) -> None:
    roster = source.roster()
    session = branching.branch(source.path, controller.timeline, steps, where, what_if=what_if)
    controller.close()
    table = controller.go_to(OpenTable(session, roster))
    session.take_up()
    assert session.journal
    table.message.insert(0, (f"From here on everything goes to {session.journal.path}. ", "good"))
