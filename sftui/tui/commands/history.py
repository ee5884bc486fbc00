"""Undo and redo, the replay, and carrying on in another file."""

from collections.abc import Callable
from pathlib import Path
from textwrap import shorten

from sftui.rules.errors import InputError
from sftui.rules.views import STORYTELLER
from sftui.session.narration import narrate
from sftui.session.spans import text_of
from sftui.store.files import at_home, free_name
from sftui.tui.desk import Desk
from sftui.tui.prompts.dialogs import TextField
from sftui.tui.table import Table


def undo(table: Table) -> None:
    timeline = table.timeline
    step = timeline.last_by_person()
    events = timeline.events[timeline.ends[step] :] if step is not None else []
    if not table.session.undo():
        raise InputError("There is nothing to undo.")
    table.look_again()
    first = next((text_of(line).strip() for event in events for line in narrate(event)), "")
    undone = f"Undone: {shorten(first, 60, placeholder='…')}." if first else "Undone."
    kept = " The notes taken since come back with the next step." if timeline.notes_undone() else ""
    table.say(f"{undone} {table.keymap['redo']} redoes it.{kept}", "muted")


def redo(table: Table) -> None:
    if not table.session.redo():
        raise InputError("There is nothing to redo.")
    table.look_again()


def replay(table: Table) -> None:
    from sftui.tui.replay import ReplayDesk, Source

    journal = table.session.journal
    source = Source(journal.path, lambda: table.roster) if journal and not journal.trouble else None
    table.next_desk = ReplayDesk(table.timeline, STORYTELLER, table.keymap, table, source)


def save_as(table: Table) -> None:
    def save_in(path: Path) -> None:
        from sftui.tui.chronicle.waiting import catch_up  # a fight starts sooner without these

        table.session.save_as(path)
        catch_up(table)

    ask_file(table, "session", save_in)


def ask_file(desk: Desk, suggested: str, save_in: Callable[[Path], object]) -> None:
    def save(text: str) -> None:
        if not text:
            raise InputError("Type the name of a new file.")
        path = at_home(Path(text if text.lower().endswith(".toml") else f"{text}.toml"))
        save_in(path)
        desk.message.insert(0, (f"Saved. From here on everything goes to {path}. ", "good"))

    desk.ask(
        TextField(desk, "SAVE", "In which file?", save, str(free_name(Path(f"{suggested}.toml"))))
    )
