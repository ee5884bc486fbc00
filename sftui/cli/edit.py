"""`sftui edit`"""

import shlex
from pathlib import Path

import click

from sftui.chronicle.sheet_editor import Workbench
from sftui.cli import common
from sftui.rules.basics.errors import InputError


@click.command()
@click.argument("fighter", metavar="FILE")
@common.pack_option
def command(fighter: str, packs: tuple[Path, ...]) -> None:
    """Change a sheet freely, or spend its experience. Comments in the file are kept."""
    roster = common.roster(packs)
    file = roster.find(fighter)
    if file.path in roster.packs.homebrew:
        raise InputError(f"{file.sheet.name} is an opponent in {file.path}. Change it there.")
    if not roster.is_own(file):
        raise InputError(
            f"{file.sheet.name} comes with sftui. Copy {file.path}, and edit the copy."
        )
    common.need_terminal()
    bench = Workbench(file.path, roster.packs, file.sheet.ruleset)
    bought = len(bench.sheet.ledger)
    try:
        from sftui.tui.shell import launch

        launch.creation(bench)
    finally:
        bench.close()
    if (lines := len(bench.sheet.ledger) - bought) > 0:
        again = f"sftui cards {shlex.quote(str(bench.path))} --changed {lines} --html cards.html"
        common.print_lines([[(f"To print the cards that changed: {again}", "")]])
