"""Opening a screen. This is all that the commands know of Textual."""

from sftui.rules.views import Viewer
from sftui.session.driver import Session
from sftui.session.timeline import Timeline
from sftui.store.chronicle import Chronicle
from sftui.store.roster import Roster
from sftui.tui.app import SftuiApp
from sftui.tui.desk import Desk
from sftui.tui.keys import Keymap
from sftui.tui.wiring import open_table


def home(chronicle: Chronicle, roster: Roster) -> None:
    from sftui.tui.home import Home

    _run(Home(chronicle, roster, Keymap()))


def table(session: Session, roster: Roster) -> None:
    _run(open_table(session, roster, Keymap()))


def replay(timeline: Timeline, viewer: Viewer, warnings: list[str]) -> None:
    from sftui.tui.replay import ReplayDesk

    desk = ReplayDesk(timeline, viewer, Keymap())
    if warnings:
        desk.say(" ".join(warnings))
    _run(desk)


def _run(desk: Desk) -> None:
    app = SftuiApp(desk)
    app.run()
    if app.return_code:
        raise SystemExit(app.return_code)
