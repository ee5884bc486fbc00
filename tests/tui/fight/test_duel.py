"""One on one, by keys. Marisol: Str 3, Dex 4, Sta 3, Punch 2. Bogdan: Str 5, Dex 2, Sta 4."""

import pytest

from sftui.rules.model import events as ev
from sftui.rules.model.state import Result
from tests.tui.conftest import REAL_DICE, entrant


@pytest.fixture
def typed_dice(table):
    return table(entrant("marisol", seat=REAL_DICE), entrant("bogdan", seat=REAL_DICE))


def test_a_wide_screen_shows_every_pane(table):
    screen = table("marisol", "bogdan", arena="Ring").screen
    for part in ("Ladder", "Ring", "Marisol · Shotokan Karate", "Spd Dmg Mov", "Log", "TURN 1/10"):
        assert part in screen


def test_a_small_screen_keeps_the_ladder_and_hand_with_the_rest_a_key_away(table):
    keys = table("marisol", "bogdan", arena="Ring", size=(80, 24))
    for pane in ("Str ●●●○○", "╭ Log", "╭ Ring"):
        screen = keys.type("⇥").screen
        assert pane in screen
        assert "Ladder" in screen
        assert "a Jab" in screen
        assert keys.prompt.startswith("CARD")


def test_spare_enters_change_nothing(table, tmp_path):
    keys = table("marisol", "bogdan").type("aa⏎")
    saved = (tmp_path / "evening.toml").read_bytes()
    keys.type("⏎⏎⏎")
    assert (tmp_path / "evening.toml").read_bytes() == saved
    assert "Enter alone picks nothing" in keys.screen


def test_a_key_that_means_nothing_says_so_and_changes_nothing(table):
    keys = table("marisol", "bogdan")
    steps = len(keys.session.timeline.steps)
    assert "9 does nothing at CARD" in keys.type("9").screen
    assert len(keys.session.timeline.steps) == steps


def test_a_card_can_be_picked_by_arrows_by_name_or_by_mouse(table):
    keys = table("marisol", "bogdan", "odile").type("↓↓⏎/bear⏎").click("Dragon Punch  ")
    assert [e.card for e in keys.events(ev.CardChosen)] == ["Strong", "Bear Hug", "Dragon Punch"]


def test_shift_makes_a_jumping_attack(table):
    assert table("marisol", "bogdan").type("D").state.plays["Marisol"].card == "Jumping Fierce"


def test_the_dice_prompt_gives_the_pool_and_takes_one_key(typed_dice):
    keys = typed_dice.type("dd⏎")
    assert keys.prompt.startswith("DICE  Marisol, Fierce on Bogdan: 8 − 4 = 4 dice")
    keys.type("⏎")
    assert not keys.events(ev.Rolled)
    keys.type("3-")
    assert (keys.health("Bogdan"), keys.health("Marisol")) == (8, 10)
    assert keys.events(ev.Rolled)[-1].botch


def test_faces_are_typed_with_0_for_10_and_a_wrong_number_is_refused(typed_dice):
    keys = typed_dice.type("dd⏎f806⏎")
    assert "is 4 dice (Strength 3 + Punch 2 + Fierce 3 − Stamina 4), but got 3" in keys.screen
    keys.type("1⏎")
    assert keys.events(ev.Rolled)[0].faces == (8, 10, 6, 1)
    assert keys.health("Bogdan") == 11 - 2


def test_w_buys_a_success(typed_dice):
    keys = typed_dice.type("dd⏎w-")
    assert keys.health("Bogdan") == 10
    assert keys.state.fighters["Marisol"].pools["willpower"] == 6


def test_a_typed_roll_is_offered_again_after_an_undo(typed_dice):
    keys = typed_dice.type("dd⏎3u")
    assert ". 3 again" in keys.screen
    assert keys.type(".").health("Bogdan") == 8


def test_the_programs_roll_can_be_taken_over_for_real_dice(table):
    keys = table("marisol", "bogdan").type("md").type("nf")
    assert keys.prompt.startswith("DICE  Bogdan, Fierce on Marisol")
    assert keys.type("2").health("Marisol") == 8


def test_a_fight_ends_in_a_knockout(typed_dice):
    keys = typed_dice.type("nd7" + "d7")
    assert keys.state.result == Result("knockout", "Bogdan")
    assert keys.prompt.startswith("K.O.  Bogdan wins by knockout.")
    assert keys.type("⏎⏎").state.fight == 1


def test_a_fight_ends_on_time_and_a_rematch_starts_rested(table):
    keys = table(entrant("marisol", seat=REAL_DICE), "bogdan", turn_limit=2).type("dn1" + "bb")
    assert keys.prompt.startswith("TIME  Marisol wins on time.")
    keys.type(".")
    assert (keys.state.fight, keys.state.turn, keys.health("Bogdan")) == (2, 1, 11)


def test_undo_and_redo_cross_turns_a_key_at_a_time(table):
    keys = table("marisol", "bogdan")
    screens = [keys.lines[:-3]]
    for key in "aa⏎zz⏎":
        screens.append(keys.type(key).lines[:-3])
    for before in reversed(screens[:-1]):
        assert keys.type("u").lines[:-3] == before
    for after in screens[1:]:
        assert keys.type("U").lines[:-3] == after


def test_a_session_reopens_at_the_same_prompt(table):
    keys = table("marisol", "bogdan", arena="Ring").type("aa⏎⏎⏎ds⏎")
    screen = keys.screen
    assert keys.prompt.startswith("INTERRUPT")
    keys.close()
    assert table().screen == screen


def test_todays_modifiers_are_counted_and_marked(table):
    keys = table("marisol", "bogdan").type("bb")
    # Wits 3 − 2, then +2 for the Block and +2 for the combo.
    assert "5▲" in next(line for line in keys.lines if "1 Fireball" in line)
    while keys.controller.prompt.cursor != "Fireball":
        keys.type("↓")
    assert "Speed 5 = Wits 3 − Fireball 2 + Block 2 + combo 2" in keys.type("y").screen


def test_a_card_that_breaks_a_rule_is_played_as_a_ruling(table):
    keys = table(entrant("marisol", pools={"chi": 0}), "bogdan").type("1")
    assert keys.state.plays["Marisol"].card == "Fireball"
    assert "Ruling: allowed, though Fireball costs 1 Chi, and Marisol has 0" in keys.lines[-1]


def test_an_abort_to_block_gets_in_before_the_blow(typed_dice):
    keys = typed_dice.type("dco1b")
    # Roundhouse 9, less Stamina 3 and Block 1.
    assert keys.prompt.startswith("DICE  Bogdan, Roundhouse on Marisol: 9 − 4 = 5 dice")
    assert keys.state.fighters["Marisol"].pools["willpower"] == 6


def test_help_lists_the_keys_and_closes_on_its_own_key(table):
    keys = table("marisol", "bogdan").type("?")
    assert "Now, at CARD" in keys.screen
    assert "Undo" in keys.screen
    assert "Now, at CARD" not in keys.type("?").screen


def test_quitting_takes_two_presses_running(table):
    keys = table("marisol", "bogdan").type("q↓q")
    assert keys.app.return_code is None
    assert keys.type("q").app.return_code == 0


def test_names_stay_text(table):
    keys = table(entrant("marisol", name="Ryo [evil][/]\x1b[31m"), entrant("bogdan", name="張偉"))
    screen = keys.type("aa⏎").screen
    assert "Ryo [evil][/]" in screen
    assert "\x1b" not in screen


def test_a_terminal_that_is_too_small_says_so_and_recovers(table):
    keys = table("marisol", "bogdan")
    assert "Enlarge the terminal" in keys.resize(40, 10).screen
    assert "Ladder" in keys.resize(80, 24).screen
