"""Opening the creation screen from inside the app. It is loaded only then, to start sooner."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from sftui.chronicle.identity import namesake_warnings
from sftui.rules.errors import InputError
from sftui.rules.rulesets import DEFAULT
from sftui.session.workbench import Workbench
from sftui.store.roster import Roster, told_apart
from sftui.tui.creation.desk import CreationDesk
from sftui.tui.creation.wiring import open_creation
from sftui.tui.desk import Desk
from sftui.tui.prompts.dialogs import Finder, Item

After = Callable[[Path], None]
"""What to do on coming back from a sheet that has been changed."""


def create(desk: Desk, roster: Roster, ruleset: str = DEFAULT) -> None:
    if roster.home is None:
        raise InputError("The demo keeps no characters. Run `sftui new`.")
    _open(desk, Workbench.create_in(roster.home, roster.packs, ruleset))


def edit(desk: Desk, roster: Roster, after: After | None = None) -> None:
    open_one = partial(edit_file, desk, roster, after=after)
    items = [
        Item(file.sheet.name, partial(open_one, file.path), detail=detail)
        for file, detail in told_apart(roster.own())
    ]
    if not items:
        raise InputError("This chronicle has no characters of its own yet.")
    desk.ask(Finder(desk, "EDIT", "Whose sheet?", items))


def edit_file(desk: Desk, roster: Roster, path: Path, after: After | None = None) -> None:
    bench = Workbench(path, roster.packs, DEFAULT)
    before, creation = bench.sheet, _open(desk, bench)

    def left() -> None:
        if after and bench.sheet != before:
            desk.attempt(partial(after, path))

    creation.when_left = left


def _open(desk: Desk, bench: Workbench) -> CreationDesk:
    def done(path: Path) -> None:
        desk.say(f"Saved as {path}.", "good")
        desk.message += [(f" {warning}", "warning") for warning in namesake_warnings(path)]

    creation = desk.next_desk = open_creation(bench, desk.keymap, desk, done)
    return creation
