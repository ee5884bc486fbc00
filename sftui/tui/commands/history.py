"""Undo and redo, the replay, and carrying on in another file."""

from pathlib import Path

from sftui.rules.errors import InputError
from sftui.rules.views import STORYTELLER
from sftui.store.files import free_name
from sftui.tui.prompts.dialogs import TextField
from sftui.tui.table import Table


def undo(table: Table) -> None:
    if not table.session.undo():
        raise InputError("There is nothing to undo.")
    table.look_again()
    table.say(f"Undone. {table.keymap['redo']} redoes it.", "muted")


def redo(table: Table) -> None:
    if not table.session.redo():
        raise InputError("There is nothing to redo.")
    table.look_again()


def replay(table: Table) -> None:
    from sftui.tui.replay import ReplayDesk

    table.next_desk = ReplayDesk(table.timeline, STORYTELLER, table.keymap, back_to=table)


def save_as(table: Table) -> None:
    def save(text: str) -> None:
        if not text:
            raise InputError("Type the name of a new file.")
        path = Path(text if text.lower().endswith(".toml") else f"{text}.toml").expanduser()
        table.session.save_as(path)
        table.say(f"Saved. From here on everything goes to {path}.", "good")

    table.ask(
        TextField(table, "SAVE", "In which file?", save, str(free_name(Path("session.toml"))))
    )
