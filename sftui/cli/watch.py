"""`sftui watch`"""

from pathlib import Path

import click

from sftui.cli import common
from sftui.cli.help import Command
from sftui.store.sessions.follower import Follower
from sftui.store.sessions.journal import read_session
from sftui.words.message import keyword, msg


@click.command(
    cls=Command,
    help=keyword("Show the players' screen, live, in a second terminal. It holds no secrets."),
)
@click.argument("session_file", metavar="SESSION.toml", type=Path)
def command(session_file: Path) -> None:
    read_session(session_file)
    common.need_terminal(msg("`sftui replay --public --text` prints the players' log."))

    from sftui.tui.shell import launch

    launch.watch(Follower(session_file))
