"""What must hold of any fight, checked on seeded random ones."""

import tomllib
from copy import copy
from random import Random

import pytest

from sftui.rules.views.table_view import PUBLIC, STORYTELLER
from sftui.session.play.driver import Session
from sftui.session.telling.replay import load_timeline
from sftui.session.telling.report import fight_reports
from sftui.store.sessions import entries
from tests.session.random_play import RandomPlayer
from tests.session.transcript import transcript


def snapshot(session):
    return session.state.checkpoint(), copy(session.question)


def started(seed, session=None, turns=4):
    player, session = RandomPlayer(seed), session or Session()
    player.start(session, turns)
    return player, session


@pytest.mark.parametrize("seed", range(40))
def test_every_turn_ends_and_the_fight_can_be_told(seed):
    player, session = started(seed, turns=6)

    list(player.play(session))

    assert session.state.result is not None
    assert session.state.actions == ()
    for viewer in (STORYTELLER, PUBLIC):
        (fight,) = fight_reports(session.timeline, viewer)
        assert [turn["turn"] for turn in fight["turns"]] == [*range(1, session.state.turn + 1)]
        assert transcript(session.timeline, viewer)


@pytest.mark.parametrize("seed", range(100, 112))
def test_the_file_gives_the_live_state_and_question_at_every_step(seed, tmp_path):
    path = tmp_path / "session.toml"
    player, session = started(seed, Session.open(path), turns=3)
    dither = Random(seed)
    reading = entries.read(path, path.read_bytes())
    stored, length = reading.entries, reading.length

    for _ in player.play(session):
        if dither.random() < 0.1:
            session.undo()
            if dither.random() < 0.5:
                session.redo()
        more = entries.read_more(path.read_bytes()[length:])
        stored, length = stored + more.entries, length + more.length
        assert snapshot(Session(entries=stored)) == snapshot(session)

    session.close()
    assert load_timeline(path)[0].steps == session.timeline.steps
    assert len(tomllib.loads(path.read_bytes().decode())["entry"]) == len(stored)


@pytest.mark.parametrize("seed", range(200, 215))
def test_undo_and_redo_pass_through_every_state_across_turns(seed):
    player, session = started(seed)
    seen = [snapshot(session), *(snapshot(session) for _ in player.play(session))]

    for before in reversed(seen[:-1]):
        assert session.undo()
        assert snapshot(session) == before
    for after in seen[1:]:
        assert session.redo()
        assert snapshot(session) == after
    assert not session.redo()


@pytest.mark.parametrize("seed", range(300, 315))
def test_undo_never_rerolls(seed):
    player, session = started(seed)

    for answer in player.play(session):
        events = list(session.timeline.events)
        session.undo()
        session.answer(answer)
        assert session.timeline.events == events
