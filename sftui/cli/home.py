"""`sftui` with no command."""

from sftui.cli import common


def open_home() -> None:
    common.need_terminal("`sftui --help` lists the commands that print.")
    chronicle = common.chronicle()
    chronicle.make()
    roster = common.roster()

    from sftui.tui.shell import launch

    launch.home(chronicle, roster)
