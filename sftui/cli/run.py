"""`sftui run`"""

from pathlib import Path

import click

from sftui.chronicle.file_names import fight_file_named
from sftui.cli import common
from sftui.cli.help import Command
from sftui.exchange import json_results
from sftui.exchange.text.fight_report import report_lines, report_of
from sftui.rules.views.table_view import STORYTELLER
from sftui.session.orders.referee import referee
from sftui.session.telling.account import Account
from sftui.store.fight_files import load_fight
from sftui.words.message import keyword


@click.command(
    cls=Command, help=keyword("Referee a fight from written orders, as for play by post.")
)
@click.argument("fight_file", metavar="FIGHT.toml|ENCOUNTER", type=Path)
@click.option(
    "--save", type=Path, metavar="SESSION.toml", help=keyword("Keep it as a new session file.")
)
@common.pack_option
@common.json_option
def command(fight_file: Path, save: Path | None, packs: tuple[Path, ...], as_json: bool) -> None:
    roster = common.roster(packs)
    session, warnings = referee(load_fight(fight_file_named(roster, fight_file), roster), roster)
    if save:
        session.save_as(save)
        session.close()
    if as_json:
        common.print_json(json_results.run(session.timeline, warnings))
    else:
        report = report_of(Account(session.timeline, STORYTELLER))
        common.print_lines(report_lines(report), warnings)
