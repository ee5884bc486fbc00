"""`sftui watch` goes from one session to the next."""

import os

import pytest

from sftui.chronicle.playing import Lookout
from sftui.session.play.driver import Session
from sftui.store.bundled_adventures import demo_chronicle
from sftui.store.disk.locks import lock_of
from sftui.store.sessions.follower import Follower
from sftui.tui.kit.keys import Keymap
from sftui.tui.players.watch import TICKS_A_LOOK, WatchController
from sftui.tui.shell import launch
from tests.chronicle.storyteller import (
    CLOSE,
    FIGHT,
    FIRST_WINS,
    NEXT,
    SECOND_WINS,
    WIN,
    Storyteller,
)


def scene_on(tv):
    for _ in range(2 * TICKS_A_LOOK):
        tv.tick()
    return tv.view.scene


@pytest.fixture
def watch(sftui, monkeypatch):
    """The controller that the command opens."""
    opened = []
    monkeypatch.setattr("sftui.cli.common.need_terminal", lambda *_: None)
    monkeypatch.setattr(launch, "_run", lambda make: opened.append(make(Keymap())))

    def run(*arguments):
        assert sftui("watch", *arguments).exit_code == 0
        return opened[-1]

    return run


def test_it_waits_and_then_follows_each_session_in_turn(teller, watch):
    teller.start(NEXT + "TLast week⏎").quit()
    tv = watch()
    assert (scene_on(tv), tv.view.fighters) == ("", {})

    teller.start(NEXT + "TTonight⏎")
    assert scene_on(tv) == "Tonight"
    teller.type(CLOSE).quit()
    assert scene_on(tv) == "Tonight"
    teller.start(NEXT + "TNext week⏎")
    assert scene_on(tv) == "Next week"


def test_it_joins_a_session_that_is_under_way(teller, watch):
    teller.start(NEXT + "TTonight⏎")

    assert watch().view.scene == "Tonight"


@pytest.mark.parametrize("named", [str, lambda path: path.stem])
def test_given_a_session_it_moves_on_to_the_next(teller, watch, named):
    tv = watch(named(teller.start(NEXT + WIN + "TLast week⏎").session.journal.path))
    teller.quit()
    assert scene_on(tv) == "Last week"

    teller.start(NEXT + "TTonight⏎")
    assert (scene_on(tv), tv.view.result) == ("Tonight", None)


def test_a_what_if_is_never_followed(teller, watch):
    teller.start(NEXT + FIGHT)
    tv = watch()
    teller.type("Lbw" + SECOND_WINS)
    scene_on(tv)

    assert (tv.view.fight, tv.view.result) == (1, None)
    assert watch().view.fighters == {}


def test_an_old_session_is_followed_only_once_it_is_played(teller, watch):
    old = teller.start(NEXT + "TLast week⏎").session.journal.path
    teller.start(NEXT + "TTonight⏎")
    tv = watch()
    os.utime(old)
    reading = Session.open(old)
    assert scene_on(tv) == "Tonight"

    reading.close()
    teller.start("o↓⏎" + "TA flashback⏎")
    assert scene_on(tv) == "A flashback"


def test_the_lock_that_a_crash_left_is_no_session(teller, watch):
    path = teller.start(NEXT + FIGHT + FIRST_WINS).session.journal.path
    teller.quit()
    lock_of(path).touch()

    assert watch().view.fighters == {}


def test_it_finds_the_demos_adventure_and_then_the_chronicle_again(teller, watch):
    tv = watch()
    demo = Storyteller(demo_chronicle().folder, ("Zoe",)).start(NEXT + "TThe arcade⏎")
    assert scene_on(tv) == "The arcade"

    demo.quit()
    teller.start(NEXT + "TTonight⏎")
    assert scene_on(tv) == "Tonight"


def test_it_finds_a_session_that_is_kept_elsewhere(teller, watch, tmp_path):
    tv = watch()
    teller.play(tmp_path / "away.toml", teller.file("Ana"), teller.file("Bruno"))
    scene_on(tv)

    assert list(tv.view.fighters) == ["Ana", "Bruno"]


def test_while_nothing_happens_it_opens_no_file_and_draws_nothing(teller, monkeypatch):
    path = teller.start(NEXT + FIGHT).session.journal.path
    for each in (path, path.parent):
        os.utime(each, (1e9, 1e9))
    tv = WatchController(Follower(path), Keymap(), Lookout([teller.chronicle]))
    scene_on(tv)

    with monkeypatch.context() as patch:
        for name in ("open", "glob"):
            patch.setattr(type(path), name, lambda *_, **__: pytest.fail("It read a file."))
        assert not any(tv.tick() for _ in range(3 * TICKS_A_LOOK))
    teller.type(FIRST_WINS)
    assert tv.tick() and tv.view.result.winner == "Ana"


def test_a_chronicle_that_is_not_there_is_refused(sftui, tmp_path):
    assert "no such folder" in sftui.refusal("--chronicle", tmp_path / "typo", "watch")
