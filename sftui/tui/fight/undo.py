"""Undo and redo."""

from textwrap import shorten

from sftui.rules.basics.errors import InputError
from sftui.session.telling.narration import narrate
from sftui.tui.table.table import Table
from sftui.words.message import msg, sentences
from sftui.words.styled import text_of


def undo(table: Table) -> None:
    timeline = table.timeline
    step = timeline.last_by_person()
    events = timeline.events[timeline.ends[step] :] if step is not None else []
    if not table.session.undo():
        raise InputError(msg("There is nothing to undo."))
    table.look_again()
    first = next((text_of(line).strip() for event in events for line in narrate(event)), "")
    said = [
        msg("Undone: {step}.", step=shorten(first, 60, placeholder="…").rstrip("."))
        if first
        else msg("Undone."),
        msg("{key} redoes it.", key=table.keymap["redo"]),
    ]
    if timeline.notes_undone():
        said.append(msg("The notes taken since come back with the next step."))
    table.say(sentences(*said), "muted")


def redo(table: Table) -> None:
    if not table.session.redo():
        raise InputError(msg("There is nothing to redo."))
    table.look_again()
