"""`sftui cards`"""

from pathlib import Path

import click

from sftui.cli import common
from sftui.exchange import results
from sftui.exchange.sheet_text import card_lines, sheet_title


@click.command()
@click.argument("fighter", metavar="FILE")
@common.pack_option
@common.json_option
def command(fighter: str, packs: tuple[Path, ...], as_json: bool) -> None:
    """Show the Combat Cards of a sheet, from a file or by a fighter's name."""
    file = common.roster(packs).find(fighter)
    if as_json:
        common.print_json(results.cards(file))
    else:
        title = [(sheet_title(file.sheet), "title")]
        cards = card_lines(results.printed_cards(file), file.sheet.ruleset)
        common.print_lines([title, *cards], file.warnings)
