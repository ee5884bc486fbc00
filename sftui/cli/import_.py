"""`sftui import`"""

from pathlib import Path

import click
import msgspec

from sftui.cli import common
from sftui.exchange.imports.fighter_sheet.importing import import_files
from sftui.words.styled import Line


@click.command("import")
@click.argument("files", metavar="FILE...", type=Path, nargs=-1, required=True)
@click.option("--into", type=Path, metavar="DIR", help="Write here, and not in the chronicle.")
@common.pack_option
@common.json_option
def command(
    files: tuple[Path, ...], into: Path | None, packs: tuple[Path, ...], as_json: bool
) -> None:
    """Make sheets from the Fighter Sheet app's .fscharacters files. No sheet is overwritten.

    Give the .fslibrary files that they were built from too, and their homebrew becomes a pack.
    """
    done = import_files(files, common.chronicle(), into, common.all_packs(packs))
    if as_json:
        common.print_json(msgspec.to_builtins(done))
        return
    lines: list[Line] = []
    for made in (*done.packs, *done.characters):
        lines.append([(made.name, "name"), (f" is saved as {made.file}", "")])
        if made.unmapped:
            lines.append([(f"  Not mapped, and kept in {made.original}:", "warning")])
            lines += [[(f"    {what}", "")] for what in made.unmapped]
    if into and done.packs:
        lines.append([("Outside a chronicle, give each pack with --pack FILE.", "muted")])
    common.print_lines(lines, done.warnings)
