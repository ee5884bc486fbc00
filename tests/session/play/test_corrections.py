"""The late correction, over random fights in every game."""

from random import Random

import pytest

from sftui.rules.basics.errors import InputError
from sftui.rules.model.answers import PlayCard, Throw
from sftui.rules.model.events import Noted, Ruled
from sftui.rules.model.questions import Roll
from sftui.rules.rulings import overruling
from sftui.session.play.correction.earlier import earlier_answers
from sftui.session.play.driver import Session
from sftui.session.play.rerun import before_each
from sftui.session.play.timeline import Timeline
from sftui.session.telling.steps import step_words
from sftui.store.sessions.follower import Follower
from tests.session.any_game import GAMES, AnyGame

RULING = Ruled("corrected")
SEEDS = range(1, 4)


def fought(game, seed, session=None):
    """Three turns or part of them, with notes and rulings among the answers."""
    player, session, random = AnyGame(seed, game), session or Session(), Random(seed)
    player.start(session, turns=3)
    for count, _ in enumerate(player.play(session)):
        if random.random() < 0.06:
            session.override([Noted(f"note {count}")])
        if random.random() < 0.04 and session.question:
            name = random.choice(session.state.fighting()).name
            session.override(overruling.add_modifier(session.fight, name, "soak", 1, 1))
        if seed % 4 > 1 and count > 25:
            break
    return player, session


def picks(session, seed, count):
    answers = earlier_answers(session.timeline)
    return Random(seed).sample(answers, min(count, len(answers)))


def standing(session):
    """All that tells two sessions apart, but for the correction's own line."""
    events = [event for event in session.timeline.events if event != RULING]
    return session.state.checkpoint(), session.question, events


def notes(session):
    return sorted(event.text for event in session.timeline.events if isinstance(event, Noted))


def correct(player, session, earlier):
    session.reopen(earlier, RULING.text)
    answer = player.answer(session.fight, session.question)
    session.answer(answer)
    return answer


def by_hand(steps, start, again):
    """Undo to `start`, and take each of `again` with no help from the program."""
    session = Session(entries=steps, responder=lambda *_: None)
    session.rewind(start)
    session.timeline.undone.clear()  # the notes are among `again`
    for step in again:
        if step.answer:
            session.answer(step.answer)
        else:
            session.override(step.override)
    return session


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", SEEDS)
def test_a_correction_is_the_same_as_undoing_and_answering_again(game, seed):
    player, session = fought(game, seed)
    steps, before, taken = list(session.timeline.steps), standing(session), notes(session)
    for earlier in picks(session, seed, 3):
        answer = correct(player, session, earlier)
        after, again = standing(session), session.timeline.steps[earlier.number + 1 :]
        assert again[0].answer == answer
        assert standing(by_hand(steps, earlier.number, again)) == after
        # It makes up no answer of a person's, and loses no note.
        given = [step.answer for step in steps[earlier.number :]]
        for step in again[1:]:
            is_the_programs = step.automatic or isinstance(step.answer, Throw)
            assert is_the_programs or step.answer in given
        assert notes(session) == taken
        assert session.undo() and standing(session) == before
        assert session.redo() and standing(session) == after
        assert session.undo()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", SEEDS)
def test_it_keeps_at_least_what_retyping_the_same_answers_would(game, seed):
    player, session = fought(game, seed)
    steps = list(session.timeline.steps)
    asked = {number: engine.question for number, engine in before_each(session.timeline, 0)}
    for earlier in [each for each in picks(session, seed, 99) if isinstance(each.question, Roll)][
        :2
    ]:
        retyped = Session(entries=steps)
        retyped.rewind(earlier.number)
        retyped.answer(correct(player, session, earlier))
        typed = earlier.number + 1
        for number, step in enumerate(steps[typed:], typed):
            if step.automatic:
                continue
            if step.override or (len(retyped.timeline.steps), retyped.question) != (
                number,
                asked[number],
            ):
                break
            try:
                retyped.answer(step.answer)
            except InputError:
                break
            if retyped.timeline.steps[number].events != step.events:
                break
            typed = number + 1
        assert session.timeline.state_at(typed + 1) == retyped.timeline.state_at(typed)
        session.undo()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", SEEDS)
def test_the_same_answer_again_changes_nothing(game, seed):
    _, session = fought(game, seed)
    before = standing(session)
    for earlier in picks(session, seed, 3):
        session.reopen(earlier, RULING.text)
        session.answer(earlier.step.answer)
        assert standing(session) == before
        assert session.corrected.is_back and not session.corrected.dropped
        session.undo()


@pytest.mark.parametrize("game", GAMES)
def test_every_answer_has_words_of_its_own(game):
    _, session = fought(game, 1)
    for each in earlier_answers(session.timeline):
        assert "leaves out" not in str(step_words(each.step, each.question, each.names))


def test_it_is_one_entry_that_is_appended_and_a_follower_sees_it_whole(tmp_path):
    path = tmp_path / "night.toml"
    player, session = fought("sf20", 2, Session.open(path))
    old, before = path.read_bytes(), standing(session)
    earlier = earlier_answers(session.timeline)[10]
    session.reopen(earlier, RULING.text)
    assert path.read_bytes() == old
    while correct(player, session, earlier) and standing(session) == before:
        old = path.read_bytes()  # the random answer was the one that stood
    new, after = path.read_bytes(), standing(session)
    session.close()
    assert new.startswith(old) and after != before

    for length in (*range(len(old), len(new) - 1, (len(new) - len(old)) // 7), len(new)):
        (cut := tmp_path / f"cut-{length}.toml").write_bytes(new[:length])
        reopened = Session.open(cut)
        assert standing(reopened) == (after if length == len(new) else before)
        assert Timeline(Follower(cut).poll()[0]).steps == reopened.timeline.steps
        reopened.close()

    for act, expected in ((Session.undo, before), (Session.redo, after), (Session.undo, before)):
        session = Session.open(path)
        assert act(session) and standing(session) == expected
        session.close()


def test_corrections_and_the_steps_between_them_are_undone_in_order():
    player, session = fought("sf20", 2)
    history = [standing(session)]
    for place in (2, 6, 1):
        correct(player, session, earlier_answers(session.timeline)[place])
        history.append(standing(session))
        session.override([Ruled("a step between")])
        history.append(standing(session))
    for expected in reversed(history[:-1]):
        assert session.undo() and standing(session) == expected
    for expected in history[1:]:
        assert session.redo() and standing(session) == expected


def test_a_refused_answer_leaves_the_question_open():
    _, session = fought("sf20", 2)
    before = standing(session)
    roll = next(e for e in earlier_answers(session.timeline) if isinstance(e.question, Roll))
    session.reopen(roll, RULING.text)
    with pytest.raises(InputError):
        session.answer(PlayCard("Nobody"))
    assert session.question == roll.question
    session.leave_as_it_was()
    assert standing(session) == before
