"""`sftui watch`"""

from pathlib import Path

import click

from sftui.chronicle.playing import Lookout
from sftui.chronicle.session_names import find_session
from sftui.cli import common
from sftui.cli.help import Command
from sftui.rules.basics.errors import InputError
from sftui.store.bundled_adventures import demo_chronicle, editions
from sftui.store.chronicle import Chronicle, is_sessions_folder
from sftui.store.disk.files import in_file
from sftui.store.sessions.follower import Follower
from sftui.store.sessions.journal import read_session
from sftui.words.message import keyword, msg


@click.command(
    cls=Command,
    help=keyword(
        "Show the players' screen, live, in a second terminal. It holds no secrets. "
        "With no session, it follows whichever is being played."
    ),
)
@click.argument("session_file", metavar="[SESSION]", type=Path, required=False)
def command(session_file: Path | None) -> None:
    path = find_session(common.chronicle(), session_file) if session_file else None
    chronicles = _chronicles_of(path) if path else _usual_chronicles()
    common.need_terminal(msg("`sftui replay --public --text` prints the players' log."))

    from sftui.tui.shell import launch

    launch.watch(Follower(path) if path else None, Lookout(chronicles))


def _usual_chronicles() -> list[Chronicle]:
    """One that is named on the command line is the only one meant."""
    chronicle = common.chronicle()
    if click.get_current_context().find_root().params["chronicle"] is None:
        return [chronicle, *map(demo_chronicle, editions())]
    if not chronicle.folder.is_dir():
        raise InputError(in_file(chronicle.folder, msg("there is no such folder.")))
    return [chronicle]


def _chronicles_of(session_file: Path) -> list[Chronicle]:
    """The one that it began in, if it began in one."""
    began = (session_file.resolve().parent / read_session(session_file).sheets_from).resolve()
    return [Chronicle(began.parent)] if is_sessions_folder(began) else []
