"""`sftui demo`"""

from pathlib import Path

import click

from sftui.cli import common
from sftui.cli.help import Command
from sftui.rules.basics.errors import InputError
from sftui.session.play.demo import open_demo
from sftui.store.packs import Packs
from sftui.store.roster import Roster
from sftui.words.message import keyword, msg


@click.command(
    cls=Command,
    help=keyword("Learn the game in a guided bout. Nothing is saved unless you ask."),
)
@click.option("--both", is_flag=True, help=keyword("Play both fighters yourself."))
@click.option(
    "--adventure",
    is_flag=True,
    help=keyword("Run a whole evening instead, with a ready party. This is saved as you go."),
)
@common.seed_option
@common.pack_option
def command(both: bool, adventure: bool, seed: int | None, packs: tuple[Path, ...]) -> None:
    if adventure and both:
        raise InputError(msg("--both is for the demo's fight. Leave it out with --adventure."))
    if adventure:
        _run_the_adventure(seed, packs)
        return
    roster = Roster(Packs(common.all_packs(packs)))
    common.need_terminal()
    session = open_demo(roster.packs, seed, solo=not both)

    from sftui.tui.shell import launch

    launch.table(session, roster, guided=True)


def _run_the_adventure(seed: int | None, packs: tuple[Path, ...]) -> None:
    from sftui.chronicle.adventure_demo import open_the_demo  # the fight starts sooner without it

    common.need_terminal()
    session, roster = open_the_demo(common.all_packs(packs), seed)
    try:
        from sftui.tui.shell import launch

        launch.adventure_demo(session, roster)
    finally:
        session.close()
