"""`sftui sheet`"""

from pathlib import Path

import click

from sftui.cli import common
from sftui.exchange import results
from sftui.exchange.sheet_text import sheet_lines, sheet_title


@click.command()
@click.argument("fighter", metavar="FILE")
@common.pack_option
@common.json_option
def command(fighter: str, packs: tuple[Path, ...], as_json: bool) -> None:
    """Show a character sheet, from a file or by a fighter's name."""
    file = common.roster(packs).find(fighter)
    if as_json:
        common.print_json(results.sheet(file))
    else:
        title = [(sheet_title(file.sheet), "title")]
        common.print_lines([title, *sheet_lines(file.sheet, 78)], file.warnings)
