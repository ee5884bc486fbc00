"""`sftui cards`"""

from pathlib import Path

import click

from sftui.cli import common, printing
from sftui.exchange import json_results
from sftui.exchange.text.card_faces import faces_of, reprint
from sftui.exchange.text.sheet_text import card_lines, sheet_title
from sftui.rules.basics.names import listed


@click.command()
@click.argument("fighter", metavar="FILE")
@click.option(
    "--changed",
    type=click.IntRange(min=1),
    metavar="N",
    help="Only the cards that the last N purchases with experience changed.",
)
@printing.options
@common.pack_option
@common.json_option
def command(
    fighter: str,
    changed: int | None,
    out: Path | None,
    paper: str | None,
    force: bool,
    packs: tuple[Path, ...],
    as_json: bool,
) -> None:
    """Show the Combat Cards of a sheet, from a file or by a fighter's name."""
    printing.check(out, paper, force)
    roster = common.roster(packs)
    file = roster.find(fighter)
    sheet, library = file.sheet, roster.packs.library(file.sheet.ruleset)
    result, lines = json_results.cards(file), [[(sheet_title(sheet), "title")]]
    if changed:
        news = reprint(sheet, library, changed)
        faces = news.faces
        result |= {"purchases": news.purchases, "discard": news.gone}
        bought = f"Bought: {'; '.join(news.purchases)}."
        lines.append([(f"{bought} Changed: {listed(f.name for f in faces) or 'no card'}.", "")])
        lines += [[(f"Discard {listed(news.gone)}.", "warning")]] * bool(news.gone)
    else:
        faces = faces_of(sheet, library)
    names = {face.name for face in faces}
    result["cards"] = [card for card in result["cards"] if card["name"] in names]
    if out and faces:
        from sftui.exchange.html.printed_cards import cards_html

        lines.append([(printing.save(out, cards_html(sheet, faces, paper or "a4")), "")])
        result["file"] = str(out)
    elif out:
        lines.append([(f"There is nothing to print, so {out} was not written.", "")])
    elif cards := [card for card in json_results.printed_cards(file) if card.name in names]:
        lines += card_lines(cards, sheet.ruleset)
    if as_json:
        common.print_json(result)
    else:
        common.print_lines(lines, file.warnings)
