"""After a fight, and a tournament's bouts."""

import re

import pytest

from sftui.rules.model import events as ev
from sftui.rules.model.sheet import Record
from sftui.session.play.branching import branch
from sftui.store.tournaments import load_tournament
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.routes import open_table
from sftui.words.language import speaking_for_now


@pytest.fixture
def won(home):
    """Ana, alone, has beaten a thug who gave up at once."""
    return home().burst("e234⏎" + "n+thug⏎⏎" + "_2s" + "O")


def earned(keys):
    return [(e.tally, e.amount, str(e.reason)) for e in keys.events(ev.Earned)]


def test_proposals_show_their_reasons_and_can_be_dropped_changed_and_added_to(won):
    assert "won without taking damage" in won.screen
    won.burst("↓x" + "x" + "g2" + "+posing⏎" + "⏎")

    assert earned(won) == [
        ("temporary_glory", 2, "won without taking damage"),
        ("temporary_glory", 1, "spent a turn posing"),
    ]


def test_the_division_can_be_changed(won, sheet):
    won.burst("dd⏎" + "E⏎⏎")

    assert sheet("Ana").records == {"duelist": Record(wins=1)}


def test_results_are_accepted_once_and_can_be_undone_until_they_are_written(won):
    won.burst("⏎O")
    assert "No finished fight has results waiting" in won.said
    assert earned(won.burst("u")) == []

    won.burst("O⏎" + "E⏎⏎" + "u")
    assert len(won.events(ev.MatchRecorded)) == 1
    assert won.events(ev.WrittenBack)


def test_a_new_fight_from_home_says_when_results_were_left_waiting(won, home):
    assert "Its results have not been accepted" in home().burst("n").said


def test_empty_places_fill_with_generated_fighters_and_bouts_are_simulated(home, chronicle):
    keys = home().burst("e234⏎" + "B⏎Cup⏎" + "p" + "g3" + "s" + "⏎" + "S" + "s⏎ s⏎ ")
    cup = load_tournament(chronicle.tournaments / "cup.toml")

    assert (cup.system, len(cup.entries), len(cup.games)) == ("round robin", 3, 3)
    assert sum(file.is_opponent for file in chronicle.roster().own()) == 2
    assert (len(keys.events(ev.MatchRecorded)), len(keys.events(ev.TournamentWon))) == (6, 1)


def test_teams_enter_whole_and_entry_rules_only_warn(home):
    keys = home().burst("e⏎" + "B⏎Cup⏎" + "d" + "+night owls⏎" + "+bogdan⏎")
    assert "Ana needs Honor 5." in keys.screen

    keys.burst("⏎⏎")
    assert [f.side for f in keys.state.fighting()] == ["Night Owls"] * 4 + ["Bogdan"]
    assert keys.state.terms.division == "traditional"


@pytest.mark.parametrize(("rest", "health"), [("", 10), ("r", 6)])
def test_the_second_game_of_three_comes_after_a_rest_or_without(home, rest, health):
    keys = home().burst("e34⏎" + "B⏎Cup⏎" + "pb" + rest + "⏎⏎")
    keys.burst("eh1-4" + "_2s" + "B⏎")
    assert "game 2" in keys.prompt

    assert keys.burst("⏎").health("Ana") == health


def test_the_prompt_names_the_fight(won):
    assert f"{won.state.terms.title}: A Freestyle match." in won.screen
    assert "replace those" not in won.screen


def test_a_fighter_for_whom_the_charts_suggest_nothing_has_that_beside_them(won):
    assert "no change" not in won.screen
    assert re.search(r"Ana +no change", won.burst("ddd").screen)
    assert "no change" not in won.burst("+posing⏎").screen


def test_ending_the_night_asks_for_the_results_first_and_declining_says_so(won):
    assert won.press("escape").burst("E").said == "First, the results of this fight."
    assert won.burst("X").said == "Declined: that fight counts for nothing."


@pytest.mark.parametrize("what_if", [False, True])
def test_a_branch_for_keeps_warns_that_its_results_replace_its_parents(
    won, chronicle, keyboard, what_if
):
    path, timeline = won.session.journal.path, won.session.timeline
    session = branch(path, timeline, len(timeline.steps), "here", what_if=what_if)
    keys = keyboard(open_table(session, chronicle.roster(), Keymap()), (80, 24))
    assert ("What it would have earned" in keys.screen) == what_if
    assert ("For the sheets" in keys.screen) != what_if

    assert ("If this fight was accepted in the session" in keys.burst("O").screen) != what_if


def test_a_bracket_follows_a_late_correction_and_its_undoing(home, chronicle):
    def games():
        return load_tournament(chronicle.tournaments / "cup.toml").games

    keys = home().burst("e34⏎" + "B⏎Cup⏎" + "p⏎⏎")
    keys.burst("eh13" + "ep1→→⏎" + "32" + "nd3" + "O⏎")
    assert (decided := games())

    assert keys.burst("er1").prompt.startswith("DICE")
    assert games() == decided
    assert keys.burst("2").state.result is None
    assert not games()
    assert keys.burst("u").state.is_settled
    assert games() == decided


@pytest.mark.parametrize(("key", "how"), [("s", "(simulação)"), ("1", "(resultado informado)")])
def test_the_log_says_in_the_readers_language_how_a_bout_was_decided(home, key, how):
    keys = home().burst("e34⏎" + "B⏎Cup⏎" + "p⏎" + key + "⏎  ")
    with speaking_for_now("pt_BR"):
        assert how in keys.log()


def test_a_long_name_keeps_the_results_in_one_column(home):
    keys = home().burst("e34⏎" + "n⏎" + "_1r" + "⌫" * 3 + "Ana the Unbending⏎" + "_2sO")
    rows = re.findall(r"│[▸ ] ((?:Béla|Ana the Unbending) +)a (?:win|loss)", keys.screen)

    assert len(rows) == 2, keys.screen
    assert len(rows[0]) == len(rows[1])
