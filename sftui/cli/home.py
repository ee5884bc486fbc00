"""`sftui` with no command."""

from sftui.cli import common
from sftui.words.message import msg


def open_home() -> None:
    common.need_terminal(msg("`sftui --help` lists the commands that print."))
    chronicle = common.chronicle()
    chronicle.make()
    roster = common.roster()

    from sftui.tui.shell import launch

    launch.home(chronicle, roster)
