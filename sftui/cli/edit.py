"""`sftui edit`"""

import shlex
import sys
from pathlib import Path

import click

from sftui.chronicle.ledger import Ledger
from sftui.chronicle.sheet_editor import Workbench
from sftui.cli import common
from sftui.cli.help import Command
from sftui.rules.basics.errors import InputError
from sftui.words.message import keyword, msg
from sftui.words.styled import styled


@click.command(
    cls=Command,
    help=keyword("Change a sheet freely, or spend its experience. Comments in the file are kept."),
)
@click.argument("fighter", metavar="FILE")
@common.pack_option
def command(fighter: str, packs: tuple[Path, ...]) -> None:
    roster = common.roster(packs)
    file = roster.find(fighter)
    if file.path in roster.packs.homebrew:
        raise InputError(
            msg(
                "{name} is an opponent in {path}. Change it there.",
                name=file.sheet.name,
                path=str(file.path),
            )
        )
    if not roster.is_own(file):
        raise InputError(
            msg(
                "{name} comes with sftui. Copy {path}, and edit the copy.",
                name=file.sheet.name,
                path=str(file.path),
            )
        )
    common.need_terminal()
    bench = Workbench(file.path, roster.packs, file.sheet.ruleset)
    bench.look_in(roster, Ledger(common.chronicle(), roster.packs))
    bought = len(bench.sheet.ledger)
    try:
        from sftui.tui.shell import launch

        launch.creation(bench)
    finally:
        bench.close()
    if (lines := len(bench.sheet.ledger) - bought) > 0:
        # Windows' Command Prompt takes a single quote as part of the name.
        path = f'"{bench.path}"' if sys.platform == "win32" else shlex.quote(str(bench.path))
        again = f"sftui cards {path} --changed {lines} --html cards.html"  # not prose
        common.print_lines(
            [styled(msg("To print the cards that changed: {command}", command=again))]
        )
