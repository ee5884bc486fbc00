"""`sftui import`"""

from pathlib import Path

import click

from sftui.cli import common
from sftui.cli.help import Command
from sftui.exchange.imports.fighter_sheet.importing import import_files
from sftui.exchange.text.imported import imported_lines
from sftui.words.message import keyword, msg
from sftui.words.styled import styled


@click.command(
    "import",
    cls=Command,
    help=keyword(
        "Make sheets from the Fighter Sheet app's .fscharacters files. No sheet is overwritten."
        "\n"
        "\n"
        "Give the .fslibrary files that they were built from too, and their homebrew becomes a "
        "pack."
    ),
)
@click.argument("files", metavar="FILE...", type=Path, nargs=-1, required=True)
@click.option(
    "--into", type=Path, metavar="DIR", help=keyword("Write here, and not in the chronicle.")
)
@common.pack_option
@common.json_option
def command(
    files: tuple[Path, ...], into: Path | None, packs: tuple[Path, ...], as_json: bool
) -> None:
    done = import_files(files, common.chronicle(), into, common.all_packs(packs))
    if as_json:
        common.print_json(done.as_json())
        return
    lines = imported_lines(done)
    if into and done.packs:
        lines.append(styled(msg("Outside a chronicle, give each pack with --pack FILE."), "muted"))
    common.print_lines(lines, done.warnings)
