"""`sftui demo`"""

from pathlib import Path

import click

from sftui.cli import common
from sftui.cli.help import Command
from sftui.session.play.driver import Session
from sftui.session.play.starting import demo_bout, start_fight
from sftui.store.packs import Packs
from sftui.store.roster import Roster
from sftui.words.message import keyword


@click.command(
    cls=Command,
    help=keyword("Fight the autopilot, with nothing to set up. Nothing is saved unless you ask."),
)
@click.option("--both", is_flag=True, help=keyword("Play both fighters yourself."))
@common.seed_option
@common.pack_option
def command(both: bool, seed: int | None, packs: tuple[Path, ...]) -> None:
    roster = Roster(Packs(common.all_packs(packs)))
    common.need_terminal()
    session = Session()
    start_fight(session, demo_bout(roster, seed, solo=not both))

    from sftui.tui.shell import launch

    launch.table(session, roster, guided=True)
