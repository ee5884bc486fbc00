"""Opening the creation screen from inside the app. It is loaded only then, to start sooner."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from sftui.chronicle.identity import namesake_warnings
from sftui.chronicle.sheet_editor import Workbench
from sftui.rules.basics.errors import InputError
from sftui.rules.rulesets import DEFAULT
from sftui.store.roster import Roster, told_apart
from sftui.tui.creation.commands import open_creation
from sftui.tui.creation.controller import CreationController
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.dialogs import Finder, Item
from sftui.words.message import keyword, msg

After = Callable[[Path], None]
"""What to do on coming back from a sheet that has been changed."""


def create(controller: Controller, roster: Roster, ruleset: str = DEFAULT) -> CreationController:
    if roster.home is None:
        raise InputError(msg("The demo keeps no characters. Run `sftui new`."))
    return _open(controller, Workbench.create_in(roster.home, roster.packs, ruleset))


def edit(controller: Controller, roster: Roster, after: After | None = None) -> None:
    open_one = partial(edit_file, controller, roster, after=after)
    party_first = sorted(roster.own(), key=lambda file: not file.sheet.is_played)
    items = [
        Item(file.sheet.name, partial(open_one, file.path), detail=detail)
        for file, detail in told_apart(party_first)
    ]
    if not items:
        raise InputError(msg("This chronicle has no characters of its own yet."))
    controller.ask(Finder(controller, keyword("EDIT"), msg("Whose sheet?"), items))


def edit_file(
    controller: Controller, roster: Roster, path: Path, after: After | None = None
) -> None:
    bench = Workbench(path, roster.packs, DEFAULT)
    ledger = next((each.ledger for each in controller.trail if hasattr(each, "ledger")), None)
    if ledger:
        bench.look_in(roster, ledger)
    before, creation = bench.sheet, _open(controller, bench)

    def left() -> None:
        if after and bench.sheet != before:
            controller.attempt(partial(after, path))

    creation.when_left = left


def _open(controller: Controller, bench: Workbench) -> CreationController:
    def done(path: Path) -> None:
        controller.say(msg("Saved as {path}.", path=str(path)), "good")
        for warning in namesake_warnings(path):
            controller.say_too(warning)

    creation = controller.next_controller = open_creation(
        bench, controller.keymap, controller, done
    )
    return creation
