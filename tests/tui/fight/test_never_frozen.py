"""Nothing that only helps can freeze the table, crash it, or keep a session from opening."""

import pytest
from msgspec import structs

from sftui.analysis import autopilot, failsafe, odds
from sftui.rules.model.answers import PlayCard
from sftui.rules.model.arena import Arena
from sftui.rules.model.questions import ChooseCard, ShowCard
from sftui.rules.model.state import Seat
from sftui.rules.rulesets import ruleset_named
from sftui.tui.fight import autopilot as commands
from tests.rules.bench import fighter
from tests.tui.conftest import entrant


def made(name, at, *maneuvers, cards="storyteller", **ratings):
    plain = fighter(*maneuvers, **ratings)(name, ruleset_named("sf20"), at)
    return structs.replace(plain, seat=Seat(cards), side=name)


def test_a_throw_onto_a_player_with_a_paper_card_opens(table):
    keys = table(
        made("Ana", (0, 0), "Throw", strength=2),
        made("Bruno", (1, 0), "Breakfall"),
        made("Caio", (3, 0), cards="paper"),
        arena=Arena(),
    )
    session = keys.session
    session.answer(PlayCard("Ana"), PlayCard("Bruno"), PlayCard("Caio", speed=7))
    for _ in range(5):
        if not isinstance(question := session.question, ChooseCard):
            is_show = isinstance(question, ShowCard)
            session.answer(PlayCard("Caio", "Block") if is_show else question.default)
    session.answer(PlayCard("Caio", speed=5))
    assert (session.state.turn, session.state.fighters["Caio"].history[-1].blocked) == (2, True)
    keys.close()

    again = table()

    assert "Throw" in again.screen
    assert again.controller.holding().odds["Throw"].mean > 0


@pytest.fixture
def broken(monkeypatch):
    monkeypatch.setattr(failsafe, "is_strict", False)
    return lambda module, name: monkeypatch.setattr(module, name, lambda *_: 1 / 0)


def test_play_goes_on_without_odds(table, broken):
    broken(odds, "_counted")

    assert "Roundhouse" in table("marisol", "bogdan").screen


def test_a_suggestion_that_fails_says_so(table, broken):
    broken(commands, "choose_card")
    keys = table("marisol", "bogdan")
    keys.controller.attempt(lambda: commands.suggest(keys.controller))

    assert "nothing to suggest" in keys.said


def test_the_storyteller_is_asked_when_the_autopilot_fails(table, broken):
    broken(autopilot, "choose_card")

    keys = table(entrant("marisol", seat=Seat("autopilot")), "bogdan")

    assert keys.session.question.waiting == ("Marisol", "Bogdan")
    assert keys.controller.prompt.word == "CARD"
