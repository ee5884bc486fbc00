"""`sftui tournament`"""

import shutil
import sys
from functools import cache
from pathlib import Path

import click

from sftui.chronicle.entrants import members_of
from sftui.chronicle.file_names import tournament_named
from sftui.chronicle.ledger import Ledger
from sftui.chronicle.links import chronicle_round
from sftui.chronicle.tournament_files import TournamentFile
from sftui.cli import common, printing
from sftui.cli.help import Command
from sftui.exchange.text.bracket_parts import terms_words
from sftui.exchange.text.brackets import next_lines, places_lines, tournament_lines
from sftui.exchange.tournament_json import tournament_json
from sftui.rules.basics.errors import InputError
from sftui.rules.career.tournament import Tournament
from sftui.words.homonyms import fixture_text
from sftui.words.message import Words, keyword, msg
from sftui.words.styled import Line, styled

_UNLIMITED = 1000
"""The width of what goes to a file or a pipe, where no name need be cut."""


@click.command(
    cls=Command,
    help=keyword("Show a tournament's bracket and places, or print them. It changes no file."),
)
@click.argument("tournament_file", type=Path, metavar="FILE")
@click.option("--simulate", is_flag=True, help=keyword("Show one way that the rest could go."))
@common.seed_option
@printing.options
@common.pack_option
@common.json_option
def command(
    tournament_file: Path,
    simulate: bool,
    seed: int | None,
    out: Path | None,
    paper: str | None,
    force: bool,
    packs: tuple[Path, ...],
    as_json: bool,
) -> None:
    printing.check(out, paper, force)
    if seed is not None and not simulate:
        raise InputError(msg("--seed goes with --simulate."))
    file = _opened(tournament_file, packs)
    remark: Words = ""
    if simulate:
        file.simulate(seed)
        remark = msg("One way that it could go, with seed {seed}.", seed=str(file.seed))
    else:
        file.look_for_sheets()
    if out:
        from sftui.exchange.html.printed_tournament import tournament_html

        page = tournament_html(file.tournament, paper or "a4", remark)
        lines = [styled(printing.save(out, page))]
    else:
        lines = _lines(file.tournament, remark)
    if as_json:
        saved = {"file": str(out)} if out else {}
        common.print_json(tournament_json(file.tournament, file.seed) | saved, file.warnings)
    else:
        common.print_lines(lines, file.warnings)


def _opened(typed: Path, packs: tuple[Path, ...]) -> TournamentFile:
    """Its fighters and packs are those of the chronicle that it lies in, if it lies in one."""
    path = tournament_named(common.chronicle(), typed)
    home = chronicle_round(path)
    roster = (home or common.chronicle()).roster(common.all_packs(packs))
    if home is None:
        return TournamentFile(path, roster)
    books = cache(Ledger(home, roster.packs).books)
    return TournamentFile(path, roster, lambda e: members_of(e, path.resolve(), roster, books()))


def _lines(tournament: Tournament, remark: Words) -> list[Line]:
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else _UNLIMITED
    head = [styled(words, "muted") for words in (terms_words(tournament), remark) if words]
    drawn, _ = tournament_lines(tournament, "", width)
    return [
        styled(fixture_text(tournament.name), "title"),
        *head,
        [],
        *drawn,
        [],
        *next_lines(tournament),
        *places_lines(tournament),
    ]
