"""`sftui import`"""

import sys
from pathlib import Path

import click

from sftui.cli import common
from sftui.cli.help import Command
from sftui.exchange.imports.fighter_sheet.importing import Imported, import_files
from sftui.exchange.imports.stat_blocks.importing import import_texts, is_text, text_in
from sftui.exchange.text.imported import imported_lines
from sftui.store.disk.files import encoding_warning, read_text
from sftui.words.language import show
from sftui.words.message import keyword, msg
from sftui.words.styled import styled

_STANDARD_INPUT = Path("-")


@click.command(
    "import",
    cls=Command,
    help=keyword(
        "Make sheets from stat blocks in text files, or from the Fighter Sheet app's "
        ".fscharacters files. No sheet is overwritten."
        "\n"
        "\n"
        "A text may hold several characters, in English or Portuguese. Give - for standard input."
        "\n"
        "\n"
        "Give the .fslibrary files that the app's characters were built from too, and their "
        "homebrew becomes a pack."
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
    done = _imported(files, into, list(common.all_packs(packs)))
    if as_json:
        common.print_json(done.as_json())
        return
    lines = imported_lines(done)
    if into and done.packs:
        lines.append(styled(msg("Outside a chronicle, give each pack with --pack FILE."), "muted"))
    common.print_lines(lines, done.warnings)


def _imported(files: tuple[Path, ...], into: Path | None, packs: list[Path]) -> Imported:
    """The app's files come first, so that a stat block can use their homebrew."""
    chronicle = common.chronicle()
    written = [path for path in files if path != _STANDARD_INPUT and is_text(path)]
    exports = [path for path in files if path != _STANDARD_INPUT and path not in written]
    texts = {str(path): read_text(path).text for path in written}
    if _STANDARD_INPUT in files:
        source = show(msg("standard input"))
        texts[source] = text_in(sys.stdin.buffer, source) if sys.stdin else ""
    done = import_files(exports, chronicle, into, packs) if exports else Imported()
    if texts:
        packs += [Path(made.file) for made in done.packs if into]
        read = import_texts(texts, chronicle, into, packs)
        done.characters += read.characters
        done.warnings += [*read.warnings, *filter(None, map(encoding_warning, written))]
    return done
