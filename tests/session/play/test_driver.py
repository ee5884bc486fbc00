"""Answers, undo and reopening at the table."""

import re

import pytest

from sftui import InputError, replay_session, run_fight
from sftui.rules.model.answers import Pass, PlayCard, Throw
from sftui.rules.model.events import ActionsDropped, Rolled, Ruled
from sftui.rules.model.questions import ChooseCard, Opening, Roll
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout, start_fight
from sftui.store.fight_files import load_fight
from sftui.store.packs import Packs
from sftui.store.roster import Roster


@pytest.fixture
def path(tmp_path):
    return tmp_path / "session.toml"


@pytest.fixture
def session(fight_file, path):
    """Ann has named Bob with her Fierce, and her five real dice are awaited."""
    file = load_fight(fight_file(Ann='dice = "real"', Bob='dice = "real"'), Roster(Packs()))
    session = Session.open(path)
    start_fight(session, Bout(file.entrants, None, seed=1))
    session.answer(PlayCard("Ann", "Fierce"), PlayCard("Bob", "Jab"))
    while isinstance(session.question, Opening):
        session.answer(Pass())
    assert isinstance(session.question, Roll)
    yield session
    session.close()


def last_roll(session):
    return next(e for e in reversed(session.timeline.events) if isinstance(e, Rolled))


def test_a_refused_answer_changes_nothing(session, path):
    before = path.read_bytes(), session.state.checkpoint(), session.question

    with pytest.raises(InputError, match="5 dice"):
        session.answer(Throw(faces=(6,)))

    assert (path.read_bytes(), session.state, session.question) == before


def test_the_file_is_only_ever_added_to(session, path):
    roll = Throw(successes=2)
    for change in (lambda: session.answer(roll), session.undo, session.redo):
        before = path.read_bytes()
        change()
        assert path.read_bytes().startswith(before)
        assert path.read_bytes() != before


def test_only_a_new_salt_gives_fresh_dice(session):
    rolls = []
    for salt in (0, 0, 1):
        session.answer(Throw(salt=salt))
        rolls.append(last_roll(session).faces)
        session.undo()

    assert rolls[0] == rolls[1] != rolls[2]


def test_typed_dice_are_offered_again_after_an_undo(session):
    assert session.typed_before() is None
    session.answer(Throw(successes=2))
    session.undo()

    assert session.typed_before() == Throw(successes=2)


def test_a_new_answer_ends_the_chance_to_redo(session):
    session.answer(Throw(successes=2))
    session.undo()
    session.answer(Throw(successes=1))

    assert not session.redo()
    assert session.state.fighters["Bob"].pools["health"] == 9


def test_a_result_is_overruled_by_answering_it_again(session):
    session.answer(Throw(successes=2))
    step = next(step for step, question in session.recent() if isinstance(question, Roll))

    session.answer(Throw(successes=3), back_to=step)

    assert session.state.fighters["Bob"].pools["health"] == 7


def test_rewinding_to_the_present_writes_nothing(session, path):
    before = path.read_bytes()

    session.rewind(len(session.timeline.steps))

    assert path.read_bytes() == before


def test_an_override_is_undone_like_an_answer(session):
    before = list(session.timeline.events), session.question

    session.override([Ruled("the lights go out")])
    session.undo()

    assert (session.timeline.events, session.question) == before


def test_redo_survives_reopening(session, path):
    session.answer(Throw(successes=2))
    session.undo()
    session.close()

    again = Session.open(path)
    assert again.redo()
    assert again.state.fighters["Bob"].pools["health"] == 8
    again.close()


def test_a_session_plays_on_after_its_sheets_are_gone(session, path):
    session.close()
    for name in ("Ann", "Bob", "fight"):
        path.with_stem(name).unlink()

    again = Session.open(path)
    assert (again.state, again.question) == (session.state, session.question)
    again.close()


def test_a_session_reads_the_same_after_its_sheets_are_gone(fight_file, path):
    ran = run_fight(fight_file('Ann = "Fireball"; Bob = "Neck Choke"'), save=path)
    for name in ("Ann", "Bob", "fight"):
        path.with_stem(name).unlink()

    assert replay_session(path)["fights"][0]["turns"] == ran["turns"]


def test_a_half_played_turn_keeps_events_that_the_rules_no_longer_give(session, path):
    session.close()
    text = path.read_text(encoding="utf-8")
    slower = re.sub(r'("card-chosen", fighter = "Ann", speed =) 2', r"\1 1", text)
    assert slower != text
    path.write_bytes(slower.encode())

    again = Session.open(path)

    assert again.state.plays["Ann"].speed == 1
    assert ActionsDropped() in again.timeline.events
    assert (again.question.fighter, again.question.purpose) == ("Bob", "damage")
    again.answer(Throw(successes=1))
    assert (again.state.turn, type(again.question)) == (2, ChooseCard)
    assert again.undo()
    assert (again.state.turn, again.question.fighter) == (1, "Bob")
    again.close()
    assert path.read_bytes().startswith(slower.encode())


def test_steps_that_do_not_fit_together_are_damage(session, path):
    session.close()
    text = path.read_text(encoding="utf-8").replace('fighter = "Bob"', 'fighter = "Rob"')
    path.write_bytes(text.encode())

    entry = text.rindex("[[entry]]", 0, text.index('fighter = "Rob"'))
    line = text.count("\n", 0, entry) + 1

    again = Session.open(path)
    again.close()

    assert f"the entry at line {line} does not fit" in str(again.notices[0])
    assert len(again.timeline.steps) >= text.count("[[entry]]", 0, entry) > 0
    assert (again.journal.path.name, path.read_bytes()) == ("session-recovered.toml", text.encode())


@pytest.mark.parametrize("name", ["João", "Ryo [evil]", 'Big \\"Sal\\"', "O'Neil", "a.b = c", "春"])
def test_odd_names_survive_a_saved_fight(fight_file, path, name):
    file = fight_file(f'"{name}" = "Fierce"; Bob = "Jab"', Ann=f'name = "{name}"', Bob="")

    ran = run_fight(file, save=path)

    assert name.replace("\\", "") in ran["turns"][0]["fighters"]
    assert replay_session(path)["fights"][0]["turns"] == ran["turns"]
