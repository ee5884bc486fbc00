"""Opening a screen. This is all that the commands know of Textual."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from sftui.rules.errors import InputError
from sftui.rules.views import Viewer
from sftui.session.driver import Session
from sftui.session.timeline import Timeline
from sftui.store.chronicle import Chronicle
from sftui.store.fields import at
from sftui.store.follower import Follower
from sftui.store.roster import Roster
from sftui.store.settings import load_settings, settings_path
from sftui.tui.app import SftuiApp
from sftui.tui.desk import Desk
from sftui.tui.keys import Keymap
from sftui.tui.watch import WatchDesk
from sftui.tui.wiring import open_table

if TYPE_CHECKING:
    from sftui.session.workbench import Workbench


def home(chronicle: Chronicle, roster: Roster) -> None:
    from sftui.tui.home import Home

    _run(lambda keymap: Home(chronicle, roster, keymap))


def table(session: Session, roster: Roster, *, guided: bool = False) -> None:
    _run(lambda keymap: open_table(session, roster, keymap, guided=guided))


def replay(timeline: Timeline, viewer: Viewer, warnings: list[str]) -> None:
    from sftui.tui.replay import ReplayDesk

    _run(lambda keymap: ReplayDesk(timeline, viewer, keymap), warnings)


def creation(bench: "Workbench") -> None:
    from sftui.tui.creation.wiring import open_creation

    _run(lambda keymap: open_creation(bench, keymap))


def watch(follower: Follower) -> None:
    _run(lambda keymap: WatchDesk(follower, keymap))


def user_keymap() -> tuple[Keymap, list[str]]:
    """The user's keys. After a mistake in their settings, the defaults and what it was."""
    path = settings_path()
    try:
        rebound = load_settings(path).keys
        with at(str(path)):
            return Keymap(rebound), []
    except InputError as error:
        return Keymap(), [f"{error} The default keys are in use."]


def _run(desk_with: Callable[[Keymap], Desk], warnings: Sequence[str] = ()) -> None:
    keymap, mistakes = user_keymap()
    desk = desk_with(keymap)
    desk.message += [(f"{text} ", "warning") for text in (*mistakes, *warnings)]
    app = SftuiApp(desk)
    app.run()
    if app.return_code:
        raise SystemExit(app.return_code)
