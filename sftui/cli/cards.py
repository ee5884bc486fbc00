"""`sftui cards`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from sftui.cli import common, printing
from sftui.cli.help import Command
from sftui.exchange import json_results
from sftui.exchange.text.card_faces import faces_of
from sftui.exchange.text.card_text import card_lines
from sftui.exchange.text.sheet_text import sheet_title, under_the_name
from sftui.words.message import joined, keyword, listed, msg, named, sentences
from sftui.words.styled import Line, styled

if TYPE_CHECKING:
    from sftui.exchange.text.reprints import Reprint


@click.command(
    cls=Command,
    help=keyword("Show the Combat Cards of a sheet, from a file or by a fighter's name."),
)
@click.argument("fighter", metavar="FILE")
@click.option(
    "--changed",
    type=click.IntRange(min=1),
    metavar="N",
    help=keyword("Only the cards that the last N purchases with experience changed."),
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
    printing.check(out, paper, force)
    roster = common.roster(packs)
    file = common.sheet_named(roster, fighter)
    sheet, library = (
        under_the_name(roster.name_of(file), file.sheet),
        roster.packs.library(file.sheet.ruleset),
    )
    result, lines = json_results.cards(file), [[(sheet_title(sheet), "title")]]
    if changed:
        from sftui.exchange.text.reprints import reprint  # which needs the rules of creation

        news = reprint(sheet, library, changed)
        faces = news.faces
        result |= {"purchases": list(map(str, news.purchases)), "discard": news.gone}
        lines += _news_lines(news)
    else:
        faces = faces_of(sheet, library)
    names = {face.name for face in faces}
    result["cards"] = [card for card in result["cards"] if card["name"] in names]
    result["no_figures"] = blanks = [face.name for face in faces if face.is_blank]
    if out and faces:
        from sftui.exchange.html.printed_cards import cards_html

        lines.append(styled(printing.save(out, cards_html(sheet, faces, paper or "a4"))))
        result["file"] = str(out)
    elif out:
        lines.append(
            styled(msg("There is nothing to print, so {path} was not written.", path=str(out)))
        )
    elif cards := [card for card in json_results.printed_cards(file) if card.name in names]:
        lines += card_lines(cards, sheet.ruleset)
    if blanks and not out:
        lacking = msg("No figures yet: {names}.", names=listed(blanks))
        lines.append(styled(sentences(lacking, msg("`sftui edit` can give some.")), "warning"))
    if as_json:
        common.print_json(result)
    else:
        common.print_lines(lines, file.warnings)


def _news_lines(news: "Reprint") -> list[Line]:
    bought = msg("Bought: {purchases}.", purchases=joined("; ", news.purchases))
    if news.faces:
        changed = msg("Changed: {cards}.", cards=listed(named(face.name) for face in news.faces))
    else:
        changed = msg("Changed: no card.")
    lines = [styled(sentences(bought, changed))]
    if news.gone:
        lines.append(
            styled(msg("Discard {cards}.", cards=listed(map(named, news.gone))), "warning")
        )
    return lines
