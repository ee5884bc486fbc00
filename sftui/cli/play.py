"""`sftui play`"""

from pathlib import Path

import click
from msgspec import structs

from sftui.chronicle.encounters import for_tonight
from sftui.cli import common
from sftui.cli.bouts import arena_options, bout_of, is_encounter
from sftui.cli.help import Command
from sftui.session.play.driver import Session
from sftui.words.message import keyword, msg


@click.command(
    cls=Command,
    help=keyword(
        "Open or start a session. With fighters (files or names) or a fight file, start that fight."
    ),
)
@click.argument("session_file", metavar="SESSION.toml", type=Path)
@click.argument("fighters", metavar="[FIGHTER]...", nargs=-1)
@arena_options
@common.seed_option
@common.pack_option
def command(
    session_file: Path,
    fighters: tuple[str, ...],
    arena: str | None,
    no_map: bool,
    seed: int | None,
    packs: tuple[Path, ...],
) -> None:
    roster = common.roster(packs)
    bout = bout_of(roster, fighters, arena, no_map) if fighters else None
    if bout and seed is not None:
        bout = structs.replace(bout, seed=seed)
    session = Session.open(session_file)
    try:
        common.need_terminal(msg("`sftui run` referees a fight without one."))
        if bout and session.state.phase != "idle":
            session.notices.append(
                msg("This session has a fight under way, so that one carries on.")
            )
            bout = None
        elif bout and is_encounter(fighters):
            bout = for_tonight(bout, session.state, roster)

        from sftui.tui.shell import launch

        launch.table(session, roster, bout=bout)
    finally:
        session.close()
