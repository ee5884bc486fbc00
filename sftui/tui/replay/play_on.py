"""Playing on from a place in a replay, in a new session."""

from functools import partial

from sftui.rules.basics.errors import InputError
from sftui.session.play import branching
from sftui.tui.kit.destinations import OpenTable, Source
from sftui.tui.kit.dialogs import Item, Menu
from sftui.tui.kit.fight_controller import FightController
from sftui.words.language import show
from sftui.words.message import Words, keyword, msg
from sftui.words.styled import styled


def play_on(controller: FightController, steps: int, where: Words, source: Source | None) -> None:
    timeline = controller.timeline
    if controller.is_public:
        raise InputError(msg("Playing on is for the storyteller's view."))
    if not steps:
        raise InputError(msg("Nothing has happened yet. Step on to where you want to play from."))
    if source is None:
        save = controller.keymap["save_as"]
        raise InputError(msg("Save this session first, with {key} at the table.", key=save))
    branch = partial(_branch, controller, steps, where, source)
    for_keeps, what_if = partial(branch, what_if=False), partial(branch, what_if=True)
    items = [Item(msg("Play on from here"), for_keeps, "p", msg("in a new session"))]
    if branching.has_stakes(timeline, steps):
        told = msg(
            "A fight that is fought again counts once: the result that is accepted last replaces "
            "the other. What was earned in later fights stays."
        )
        items = [
            Item(
                msg("Play on, for keeps"),
                for_keeps,
                "p",
                msg("results reach the sheets"),
                [styled(told)],
            ),
            Item(msg("Play on, as a what-if"), what_if, "w", msg("no sheet or bracket changes")),
        ]
        if timeline.is_written_after(steps):  # Enter alone should change no sheet
            items.reverse()
    question = msg("From {where}? {file} stays as it is.", where=where, file=source.path.name)
    controller.ask(Menu(controller, keyword("BRANCH"), question, items))


def _branch(
    controller: FightController, steps: int, where: Words, source: Source, what_if: bool
) -> None:
    roster = source.roster()
    session = branching.branch(source.path, controller.timeline, steps, where, what_if=what_if)
    controller.close()
    table = controller.go_to(OpenTable(session, roster))
    session.take_up()
    assert session.journal
    said = msg("From here on everything goes to {path}.", path=str(session.journal.path))
    table.message.insert(0, (f"{show(said)} ", "good"))
