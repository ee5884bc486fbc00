"""No word that is planted in a secret turns up in anything that is made for the players.

`SFTUI_FIGHTS=200` plays more fights.
"""

import os
from functools import partial

import pytest
from msgspec import structs

from sftui import replay_session
from sftui.exchange.exports import SUFFIXES, export
from sftui.rules.model.events import Recalled
from sftui.rules.views.table_view import PUBLIC, STORYTELLER, table_view
from sftui.session.play.driver import Session
from sftui.session.telling.account import Account
from sftui.session.telling.log import Log
from sftui.session.telling.recap import recap
from sftui.store.sessions.follower import Follower
from sftui.store.themes import default_theme
from sftui.tui.kit.keys import Keymap
from sftui.tui.kit.render import Ink
from sftui.tui.players.watch import WatchController
from sftui.tui.replay.controller import ReplayController
from sftui.tui.shell.routes import open_table
from tests.session.any_game import GAMES
from tests.session.planted import Planter
from tests.session.transcript import transcript
from tests.tui.conftest import ROSTER

FIGHTS = int(os.environ.get("SFTUI_FIGHTS", "12"))


def view_of(session):
    """A player's own sheet is open, and lists the cards whose playing is secret."""
    view = table_view(session.fight, PUBLIC)
    fighters = [structs.replace(f, sheet=None) if f.party else f for f in view.fighters.values()]
    return structs.replace(view, fighters={}), fighters


def beats_on(watch):
    """What the screen draws at the end of each beat that it has to play, and then at rest."""
    projector, screen = watch.controller.projector, watch.app.screen
    while True:
        projector.clock = partial(float, projector.clock())
        if frame := projector.frame():
            rest = frame.beat.seconds * (1 - frame.progress)
            projector.clock = partial(float, projector.clock() + rest - 0.01)
        screen.redraw()
        yield [pane.lines for pane in screen.panes.values()]
        if not frame:
            return
        projector.clock = partial(float, projector.clock() + 0.02)


def reports(timeline):
    return [
        Account(timeline, PUBLIC).fights,
        *(export(form, timeline, PUBLIC) for form in SUFFIXES),
    ]


@pytest.mark.parametrize("seed", range(FIGHTS))
@pytest.mark.parametrize("game", GAMES)
def test_the_view_the_log_the_reports_and_the_recap(game, seed):
    planter, session = Planter(seed, game), Session()
    log, moment = Log(session.timeline), None
    for _ in planter.evening(session):
        public = [view_of(session), log.events(PUBLIC)]
        if moment != (moment := (session.state.turn, session.question is None)):
            public += [recap(session.timeline), *reports(session.timeline)]
        assert not planter.leaks(session, *public)
    next_time = Session()
    next_time.override([Recalled(recap(session.timeline))])

    assert not planter.leaks(session, *reports(session.timeline), *reports(next_time.timeline))
    assert planter.leaks(session, transcript(session.timeline, STORYTELLER))


@pytest.mark.parametrize("seed", range(max(1, FIGHTS // 24)))
@pytest.mark.parametrize("game", GAMES)
def test_the_screens_the_command_and_the_api(game, seed, keyboard, sftui, tmp_path, lettered):
    path = tmp_path / "evening.toml"
    planter, session = Planter(seed + len(game), game), Session.open(path)
    table = keyboard(open_table(session, ROSTER, Keymap())).burst("p")
    ink = Ink(default_theme(), pace="normal")
    watch = keyboard(WatchController(Follower(path), Keymap()), ink=ink)
    for _ in planter.evening(session):
        table.controller.look_again()
        table.burst("p")
        lettered.clear()  # of the storyteller's own screen
        table.burst("p")
        watch.tick()
        assert not planter.leaks(session, table.screen, *beats_on(watch), lettered)
    assert "PLAYERS" in table.screen
    assert "The night ends" in watch.screen
    assert "NIGHT" in lettered

    replay = keyboard(ReplayController(session.timeline, PUBLIC, Keymap()))
    public = [replay.burst(keys).screen for keys in ("", "↓", "↓↓↓", "h", "s", "⎋g")]
    public += [sftui("replay", path, "--public", f).output for f in ("--text", "--json")]
    assert not planter.leaks(session, *public, replay_session(path, public=True))
