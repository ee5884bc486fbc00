"""The way home from any screen, which is the way back too."""

from sftui.store.chronicle import Chronicle
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.surroundings import roster_of
from sftui.tui.shell.home import Home


def go_home(origin: Controller) -> None:
    if isinstance(origin, Home):
        origin.go_back()
        return
    first = origin.trail[-1]
    home = first.home if isinstance(first.home, Home) else _open(origin)
    home.come_from(origin)
    first.home = origin.next_controller = home


def _open(origin: Controller) -> Home:
    """A command opened this screen. The demo has no chronicle, and gets the usual one."""
    roster = roster_of(origin)
    chronicle = Chronicle(roster.home.parent) if roster.home else Chronicle.find()
    chronicle.make()
    if roster.home is None:
        roster = chronicle.roster(list(roster.packs.homebrew))
    return Home(chronicle, roster, origin.keymap)
