"""Rewording a phrase drops no open turn, and changes no die."""

import shutil
import sys

import pytest

from sftui.analysis.autopilot import answer_for_all
from sftui.rules.basics.sums import Term
from sftui.rules.model import events as ev
from sftui.rules.model.events.facts import facts
from sftui.session.play.driver import Session
from sftui.store.sessions.journal import read_session
from sftui.words.message import Msg, msg, named, plural

GAMES = ["sf20", "rising-forces", "warrior"]


@pytest.fixture(params=GAMES)
def left_open(request, samples, tmp_path):
    """A session that was left in mid-action, with its sentences stored as plain text."""
    return shutil.copy(samples / "mid-turn" / f"{request.param}.toml", tmp_path / "night.toml")


@pytest.fixture
def reword(monkeypatch):
    """Once it is called, every template that the program fills has other words."""

    def reworded(say, /, **args):
        return Msg(f"lo, {say}", args)

    def reword():
        for name, module in list(sys.modules.items()):
            if name.startswith("sftui.") and vars(module).get("msg") is msg:
                monkeypatch.setattr(module, "msg", reworded)

    return reword


def played_out(entries):
    session = Session(entries=entries)
    session.play_out()
    return session.timeline


def test_a_turn_that_was_left_open_carries_on(left_open):
    stored = read_session(left_open).entries
    session = Session.open(left_open)

    assert (session.notices, session.timeline.steps) == ([], stored)
    assert session.state.actions
    turn = session.state.turn
    while session.question is not None and session.state.turn == turn:
        session.answer(answer_for_all(session.fight, session.question))
    session.close()
    assert ev.ActionsDropped() not in session.timeline.events


def test_it_carries_on_after_its_phrases_have_been_reworded(reword, left_open):
    stored = read_session(left_open).entries
    before = Session(entries=stored)

    def replayed():
        """The same answers again, so that the steps hold messages."""
        session = Session(responder=lambda fight, question: None)
        for step in stored:
            if step.answer:
                session.answer(step.answer)
            else:
                session.override(step.override)
        return session.timeline

    today = replayed()
    reword()
    again = Session(entries=today.steps)

    assert replayed().events != today.events
    assert again.timeline.events == today.events
    assert again.state == before.state


def test_the_dice_depend_on_no_phrase(reword, left_open):
    stored = read_session(left_open).entries
    usual = played_out(stored).events
    reword()
    reworded = played_out(stored).events

    assert any(isinstance(event, ev.Rolled) and event.faces for event in usual)
    assert list(map(facts, reworded)) == list(map(facts, usual))


def test_facts_leave_out_the_words_and_nothing_else():
    def rolled(label, value, purpose="damage"):
        return facts(ev.Rolled("Ana", purpose, 3, 1, (Term(label, value),)))

    assert rolled("Strength", 3) == rolled(msg("half Stamina"), 3)
    assert rolled("Strength", 3) not in (rolled("Strength", 4), rolled("Strength", 3, "hold"))
    old, new = ev.Missed("Ana", "Jab", "fails: no Chi"), ev.Missed("Ana", "Jab", msg("fails"), "x")
    assert facts(old) == facts(new) != facts(ev.Missed("Ana", "Fierce", msg("fails")))
    assert facts(ev.RollSettled(("Ana wins",))) == facts(ev.RollSettled((msg("A win"),)))
    assert facts(ev.Noted("one")) != facts(ev.Noted("another"))


def test_a_message_is_stored_as_its_template_and_arguments(tmp_path):
    path = tmp_path / "night.toml"
    dice = plural("{n} die for {card}", "{n} dice for {card}", 2, card=named("Jab"))
    events = [ev.Warned(msg("snares {target}", target="Bo")), ev.Ruled(dice), ev.Ruled("typed")]
    session = Session.open(path)
    session.override(events)
    session.close()

    text = path.read_text(encoding="utf-8")
    assert 'text = { say = "snares {target}", args = { target = "Bo" } }' in text
    assert list(read_session(path).entries[0].override) == events
