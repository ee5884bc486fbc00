"""Honor or Glory for a deed. Ana has tag 1, or among thugs her initial."""

import pytest

from sftui.rules.model import events as ev
from sftui.rules.model.sheet import Sheet
from sftui.rules.views.table_view import PUBLIC
from tests.tui.chronicle.conftest import PLAYERS
from tests.tui.chronicle.test_three_sessions import BRAWL
from tests.tui.conftest import player

CLOSE = "E⏎⏎"


def renown(sheet):
    return sheet.tallies.get("temporary_honor", 0), sheet.tallies.get("temporary_glory", 0)


def of_ana(keys):
    return renown(keys.state.fighters["Ana"].sheet)


@pytest.mark.parametrize("before", ["", "l⏎"], ids=["between fights", "in a fight"])
def test_a_deed_takes_five_keys_besides_its_words(home, before):
    keys = home().burst("e⏎" + before)
    prompt = keys.prompt
    presses = keys.count("H" + keys.state.fighters["Ana"].tag)
    keys.burst("saved the cat")
    assert presses + keys.count("⏎g3") == 5
    assert (of_ana(keys), keys.prompt) == ((0, 3), prompt)
    assert "saved the cat" in keys.said and "saved the cat" in keys.log(PUBLIC)


def test_one_from_the_charts_takes_four(home):
    keys = home().burst("e⏎")
    presses = keys.count("H⏎")
    assert presses + keys.burst("criminal").count("↓⏎") == 4
    assert [renown(each.sheet) for each in keys.state.party()] == [(1, 3)] * len(PLAYERS)


def test_a_loss_stops_at_0_and_a_deed_is_worth_something(home):
    keys = home().burst("e⏎" + "H1⏎b2" + "H1⏎H3")
    assert of_ana(keys) == (0, 2)
    assert "at least 1" in keys.burst("H1⏎h0").said


def test_it_reaches_the_sheet_once_unless_it_is_undone(home, sheet):
    home().burst("e⏎" + "H1⏎h2" + "H1⏎h2" + "H1⏎g1" + "u" + CLOSE)
    assert renown(sheet("Ana")) == (4, 0)
    home().burst("e⏎" + CLOSE)
    assert renown(sheet("Ana")) == (4, 0)


def test_it_reaches_the_sheet_from_a_night_that_was_never_closed(home, sheet):
    home().burst("e⏎" + "H1⏎g2")
    home().burst("e⏎")
    assert renown(sheet("Ana")) == (0, 2)


@pytest.mark.parametrize("results", ["⏎1", "X"], ids=["accepted", "declined"])
def test_one_in_a_fight_stands_whatever_comes_of_the_results(home, sheet, results):
    home().burst("e⏎l⏎" + "Ha⏎g2" + "".join(BRAWL) + "O" + results + CLOSE)
    assert renown(sheet("Ana"))[1] == 2


def test_its_words_name_nobody_whom_the_players_have_not_met(home):
    keys = home().burst("e⏎")
    keys.controller.override([ev.PersonEntered(Sheet("Zilda"))])
    assert "(paid Someone back)" in keys.burst("H1paid Zilda back⏎h1").log(PUBLIC)


@pytest.mark.parametrize(
    ("fighter", "typed", "tally"),
    [("ansa", "g2", "temporary_glory"), ("imre", "2", "experience")],
    ids=["Rising Forces", "Warrior"],
)
def test_each_game_gives_what_it_has(table, fighter, typed, tally):
    keys = table()
    keys.controller.bring_in(player(fighter))
    (earned,) = keys.burst("H1⏎" + typed).events(ev.Earned)
    assert (earned.tally, earned.amount) == (tally, 2)


@pytest.mark.parametrize("words", ["kept", "won", "honor"])
def test_words_that_a_charts_line_has_too_are_ones_own(home, words):
    keys = home().burst(f"e⏎H⏎{words}⏎")
    assert not keys.events(ev.Earned)
    assert of_ana(keys.burst("h2")) == (2, 0) and f"({words})" in keys.said


def test_a_charts_line_that_is_typed_out_is_the_charts(home):
    assert of_ana(home().burst("e⏎H⏎disarmed an opponent⏎")) == (0, 1)
