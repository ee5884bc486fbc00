"""Opening a screen. This is all that the commands know of Textual."""

import gc
import signal
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from sftui.rules.basics.errors import InputError
from sftui.rules.views.table_view import Viewer
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout
from sftui.session.play.timeline import Timeline
from sftui.store.chronicle import Chronicle
from sftui.store.disk.fields import at
from sftui.store.roster import Roster
from sftui.store.settings import load_settings
from sftui.store.settings_file import settings_path
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.destinations import OpenReplay, Source
from sftui.tui.kit.keys import Keymap
from sftui.tui.kit.render import user_ink
from sftui.tui.shell.app import SftuiApp
from sftui.tui.shell.routes import open_replay, open_table
from sftui.tui.shell.terminal import use_key_parser
from sftui.tui.table.table import Table
from sftui.words.language import show
from sftui.words.message import Words, joined, msg, sentences

if TYPE_CHECKING:
    from sftui.chronicle.playing import Lookout
    from sftui.chronicle.sheet_editor import Workbench
    from sftui.store.sessions.follower import Follower


def home(chronicle: Chronicle, roster: Roster) -> None:
    from sftui.tui.kit.languages import offer_the_computers_language
    from sftui.tui.shell.home import Home

    def opened(keymap: Keymap) -> Home:
        offer_the_computers_language(screen := Home(chronicle, roster, keymap))
        return screen

    _run(opened)


def table(
    session: Session, roster: Roster, *, guided: bool = False, bout: Bout | None = None
) -> None:
    _run(lambda keymap: open_table(session, roster, keymap, guided=guided, bout=bout))


def adventure(session: Session, roster: Roster, path: Path) -> None:
    from sftui.tui.chronicle.bundled import sit_down

    _run(partial(_table_once, partial(sit_down, adventure=path), session, roster))


def adventure_demo(session: Session, roster: Roster) -> None:
    from sftui.tui.chronicle.bundled import sit_down_to_the_demo

    _run(partial(_table_once, sit_down_to_the_demo, session, roster))


def replay(timeline: Timeline, viewer: Viewer, warnings: Sequence[Words], source: Source) -> None:
    _run(lambda keymap: open_replay(OpenReplay(timeline, source), viewer, keymap), warnings)


def creation(bench: "Workbench") -> None:
    from sftui.tui.creation.commands import open_creation

    _run(lambda keymap: open_creation(bench, keymap))


def watch(follower: "Follower | None", lookout: "Lookout") -> None:
    from sftui.tui.players.watch import WatchController

    _run(lambda keymap: WatchController(follower, keymap, lookout))


def user_keymap() -> tuple[Keymap, list[Words]]:
    """The user's keys. After a mistake in their settings, the defaults and what it was."""
    path = settings_path()
    try:
        rebound = load_settings(path).keys
        with at(str(path)):
            keymap = Keymap(rebound)
        return keymap, [joined(": ", [str(path), reason]) for reason in keymap.left_out]
    except InputError as error:
        return Keymap(), [sentences(error.words, msg("The default keys are in use."))]


def _table_once(
    first: Callable[[Table], None], session: Session, roster: Roster, keymap: Keymap
) -> Table:
    opened = open_table(session, roster, keymap)
    first(opened)
    return opened


def _run(controller_with: Callable[[Keymap], Controller], warnings: Sequence[Words] = ()) -> None:
    keymap, mistakes = user_keymap()
    ink, blots = user_ink()
    controller = controller_with(keymap)
    controller.tell_of_files()
    controller.message += [(f"{show(text)} ", "warning") for text in (*mistakes, *blots, *warnings)]
    app = SftuiApp(controller, ink)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so the terminal is put back
    use_key_parser()
    gc.freeze()  # or some later key would wait for every module to be searched for garbage
    app.run()
    if app.error:
        _rescue(app.controller, app.error)
        raise app.error


def _rescue(controller: Controller, error: Exception) -> None:
    """Say where each session is, first saving one that is only in memory."""
    from sftui.store.fault_reports import keep

    first = controller.trail[-1]
    for table in dict.fromkeys([first, *(first.home.tables_left if first.home else ())]):
        if type(table) is not Table or not table.session.timeline.steps:
            continue
        session = table.session
        path = session.saved_in or keep("session", ".toml", session.save_as)
        session.close()
        if path:
            note = msg('The session is saved. `sftui play "{path}"` carries on.', path=str(path))
        else:
            note = msg("The latest steps of the session could not be saved.")
        error.add_note(show(note))
