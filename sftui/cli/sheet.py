"""`sftui sheet`"""

from pathlib import Path

import click

from sftui.cli import common, printing
from sftui.cli.help import Command
from sftui.exchange import json_results
from sftui.exchange.text.prelude import prelude_section
from sftui.exchange.text.sheet_text import sheet_lines, sheet_title, under_the_name
from sftui.exchange.text.stat_block import record_words, stat_block
from sftui.rules.basics.errors import InputError
from sftui.words.language import in_english
from sftui.words.message import joined, keyword, msg
from sftui.words.styled import styled


@click.command(
    cls=Command, help=keyword("Show a character sheet, from a file or by a fighter's name.")
)
@click.argument("fighter", metavar="FILE")
@click.option(
    "--block", is_flag=True, help=keyword("As a compact stat block, to paste in a forum or a chat.")
)
@printing.options
@common.pack_option
@common.json_option
def command(
    fighter: str,
    block: bool,
    out: Path | None,
    paper: str | None,
    force: bool,
    packs: tuple[Path, ...],
    as_json: bool,
) -> None:
    printing.check(out, paper, force)
    if block and out:
        raise InputError(msg("Give --block or --html, and not both."))
    roster = common.roster(packs)
    file = common.sheet_named(roster, fighter)
    sheet = under_the_name(roster.name_of(file), file.sheet)
    more = {"file": str(out)} if out else {}
    if block:
        lines = [styled(line) for line in stat_block(sheet, file.ruleset).split("\n")]
        with in_english():
            more["block"] = stat_block(sheet, file.ruleset)
    elif out:
        from sftui.exchange.html.printed_sheet import sheet_html
        from sftui.exchange.text.card_faces import faces_of

        faces = faces_of(sheet, roster.packs.library(sheet.ruleset))
        page = sheet_html(sheet, file.ruleset, faces, paper or "a4")
        lines = [styled(printing.save(out, page))]
    else:
        lines = [[(sheet_title(sheet), "title")], *sheet_lines(sheet, file.ruleset, 78)]
        lines += [styled(joined(" ", [msg("Record"), each])) for each in record_words(sheet)]
        lines += prelude_section(sheet, 78)
    if as_json:
        common.print_json(json_results.sheet(file) | more)
    else:
        common.print_lines(lines, file.warnings)
