"""A throw onto somebody, with no map, in a session."""

from sftui.rules.model import events as ev
from sftui.rules.model.answers import Interrupt, Pass, Pick, PlayCard, Proceed, Throw
from sftui.rules.model.questions import Choose, Opening, Roll
from sftui.rules.rulings.naming import rename
from sftui.session.play.rerun import feed
from sftui.store.sessions.entries import Entry
from tests.rules.bench import Bench, fighter


def about_to_roll():
    engine = Bench(ana=fighter("Throw"), bo=fighter(), cy=fighter(), arena=None).engine
    cards = PlayCard("ana", "Throw"), PlayCard("bo", "Fierce"), PlayCard("cy", "Block")
    for answer in (Proceed(), *cards):
        engine.answer(answer)
    while not isinstance(asked := engine.question, Roll):
        engine.answer(Pass() if isinstance(asked, Opening) else asked.default)
    return engine


def test_a_throw_stored_before_anyone_was_asked_whom_it_lands_on_still_runs():
    engine, roll = about_to_roll(), Throw(successes=1)
    events = engine.answer(roll)
    assert isinstance(engine.question, Choose)
    events += engine.answer(engine.question.default)

    assert feed(about_to_roll(), Entry(roll, events=tuple(events)))


def test_a_fighter_can_be_renamed_while_a_body_comes_at_them():
    engine = about_to_roll()
    engine.answer(Throw(successes=1))
    engine.answer(Pick("cy"))
    engine.override(rename(engine.fight, "cy", "di"))

    assert ev.ActionBegan("di", "ana") in engine.answer(Interrupt("di"))
