"""Opening a screen. This is all that the commands know of Textual."""

import signal
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from sftui.rules.errors import InputError
from sftui.rules.views import Viewer
from sftui.session.driver import Session
from sftui.session.starting import Bout
from sftui.session.timeline import Timeline
from sftui.store.chronicle import Chronicle
from sftui.store.fields import at
from sftui.store.follower import Follower
from sftui.store.roster import Roster
from sftui.store.settings import load_settings, settings_path
from sftui.tui.app import SftuiApp
from sftui.tui.desk import Desk
from sftui.tui.ink import user_ink
from sftui.tui.keys import Keymap
from sftui.tui.table import Table
from sftui.tui.terminal import use_key_parser
from sftui.tui.watch import WatchDesk
from sftui.tui.wiring import open_table

if TYPE_CHECKING:
    from sftui.session.workbench import Workbench
    from sftui.tui.replay import Source


def home(chronicle: Chronicle, roster: Roster) -> None:
    from sftui.tui.home import Home

    _run(lambda keymap: Home(chronicle, roster, keymap))


def table(
    session: Session, roster: Roster, *, guided: bool = False, bout: Bout | None = None
) -> None:
    _run(lambda keymap: open_table(session, roster, keymap, guided=guided, bout=bout))


def replay(timeline: Timeline, viewer: Viewer, warnings: list[str], source: "Source") -> None:
    from sftui.tui.replay import ReplayDesk

    _run(lambda keymap: ReplayDesk(timeline, viewer, keymap, source=source), warnings)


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
            keymap = Keymap(rebound)
        return keymap, [f"{path}: {reason}" for reason in keymap.left_out]
    except InputError as error:
        return Keymap(), [f"{error} The default keys are in use."]


def _run(desk_with: Callable[[Keymap], Desk], warnings: Sequence[str] = ()) -> None:
    keymap, mistakes = user_keymap()
    ink, blots = user_ink()
    desk = desk_with(keymap)
    desk.tell_of_files()
    desk.message += [(f"{text} ", "warning") for text in (*mistakes, *blots, *warnings)]
    app = SftuiApp(desk, ink)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so the terminal is put back
    use_key_parser()
    app.run()
    if app.error:
        _rescue(app.desk, app.error)
        raise app.error


def _rescue(desk: Desk, error: Exception) -> None:
    """Say where the session is, first saving one that is only in memory."""
    from sftui.store.fault_reports import keep

    while behind := getattr(desk, "back_to", None):
        desk = behind
    if type(desk) is Table and desk.session.timeline.steps:
        session, journal = desk.session, desk.session.journal
        is_saved = journal and not journal.trouble
        path = journal.path if journal and is_saved else keep("session", ".toml", session.save_as)
        session.close()
        error.add_note(
            f'The session is saved. `sftui play "{path}"` carries on.'
            if path
            else "The latest steps of the session could not be saved."
        )
