"""The late correction, and what undo and redo say."""

import pytest

from sftui.rules.model import events as ev
from sftui.rules.model.state import Seat, Terms
from sftui.rules.views.table_view import PUBLIC
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout, start_fight
from sftui.store.fight_files import load_fight
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.routes import open_table
from tests.tui.conftest import REAL_DICE, ROSTER, entrant, player
from tests.tui.keyboard import Blind, words

BRAWL = "ds4163" + "d1n2" + "mmbbkd" + "ims2" + "⏎" + "dgn3" + "k" + "ia1"
"""The first turn. Marisol's 2 was three actions and six thugs ago."""


def fight(*entrants):
    session = Session()
    start_fight(session, Bout(entrants, None, Terms(), seed=1))
    return Blind(open_table(session, ROSTER, Keymap()))


@pytest.fixture
def keys():
    """Marisol has Health 10 and Stamina 3, and is the faster. Bogdan has 11 and 4."""
    return fight(player("marisol"), player("bogdan"))


@pytest.fixture
def brawl(samples):
    return fight(*load_fight(samples / "brawl.toml", ROSTER).entrants)


def turn(bogdans_roll, marisols_roll):
    """Each plays Fierce, and he acts first."""
    return f"31d{bogdans_roll}d{marisols_roll}"


def pick(keys, text, nth=0):
    """The keys that open the list, and pick the latest such answer."""
    rows = [line.split()[0] for line in keys.type("er").lines if text in line]
    keys.type("⎋")
    return "er" + rows[nth]


def asked(keys):
    return keys.controller.prompt.word, words(keys.controller.prompt.text())


def test_a_roll_from_three_actions_ago_within_six_keys(brawl):
    before, health = asked(brawl.type(BRAWL)), brawl.health("Thug 1")
    rolls = [roll for roll in brawl.events(ev.Rolled) if roll.fighter != "Marisol"]

    assert brawl.count(pick(brawl, "Marisol, Strong") + "1") <= 6

    assert (asked(brawl), brawl.health("Thug 1")) == (before, health + 1)
    assert [roll for roll in brawl.events(ev.Rolled) if roll.fighter != "Marisol"] == rolls
    assert "new" not in brawl.said


def test_an_earlier_turn_is_corrected_and_undone_and_redone_with_one_key(keys):
    log = keys.type(turn(1, 2) + turn(2, 1) + "3").log()
    keys.type(pick(keys, "Turn 1 · Bogdan, Fierce") + "3")
    assert (keys.health("Marisol"), keys.health("Bogdan")) == (10 - 3 - 2, 11 - 2 - 1)
    assert keys.said == "Corrected, keeping 9 later answers. u undoes it."
    corrected = keys.log()
    assert "Ruling: a correction of “Bogdan, Fierce on Marisol → 1”" in corrected
    assert "correction" not in keys.log(PUBLIC)

    assert keys.type("u").log() == log
    assert keys.said.startswith("Undone: a correction of “Bogdan, Fierce on Marisol → 1”.")
    assert keys.type("U").log() == corrected
    assert keys.said.startswith("Redone: a correction")


@pytest.mark.parametrize("way_out", "⎋uU")
def test_backing_out_leaves_everything_as_it_was(keys, way_out):
    keys.type(turn(1, 2) + "31u")
    before = keys.log(), asked(keys), list(keys.session.timeline.undone)
    keys.type(pick(keys, "Bogdan, Fierce"))
    assert (keys.health("Marisol"), asked(keys)[0]) == (10, "DICE")
    assert "CORRECTING Bogdan, Fierce on Marisol → 1" in words(keys.controller.standing_notice)
    keys.type(way_out)
    assert (keys.log(), asked(keys), keys.session.timeline.undone) == before


@pytest.mark.parametrize("key", "tepN+>L")
def test_nothing_else_is_done_in_the_past(keys, key):
    keys.type(turn(1, 2))
    assert "First give the new answer" in keys.type(pick(keys, "Bogdan, Fierce") + key).said


def test_play_stops_at_a_question_that_is_new(keys):
    keys.type("31d4" + "1d1" + "3")  # 4 beats her Stamina, and she sits out the second turn
    keys.type(pick(keys, "Turn 1 · Bogdan, Fierce") + "1")
    assert (keys.state.turn, keys.controller.prompt.fighter) == (1, "Marisol")
    assert "no longer fit. This question is new." in keys.said


def test_an_action_that_no_longer_happens_is_passed_by(keys):
    keys.type(turn(1, 2) + turn(2, 1))
    keys.type(pick(keys, "Turn 1 · Marisol, Fierce") + "5")
    assert keys.events(ev.Dizzied)
    assert (keys.state.turn, keys.health("Marisol"), keys.health("Bogdan")) == (3, 9, 11 - 5 - 1)


def test_a_new_speed_changes_the_order_and_keeps_both_actions():
    keys = fight(player("marisol"), player("bogdan")).type("32" + "s1" + "d2")
    keys.type(pick(keys, "Marisol calls 3") + "0")
    assert [began.fighter for began in keys.events(ev.ActionBegan)] == ["Marisol"]
    assert "which card" in asked(keys)[1]  # Fierce is not Speed 0
    assert keys.type("d.").health("Bogdan") == 11 - 2  # her dice are offered again
    keys.type("s.")
    assert (keys.state.turn, keys.health("Marisol")) == (2, 10 - 1)


def test_a_card_with_another_pool_asks_for_real_dice_again():
    keys = fight(*(entrant(name, seat=REAL_DICE) for name in ("marisol", "bogdan")))
    keys.type("dd" + "n1" + "2")
    keys.type(pick(keys, "Marisol plays Fierce") + "s")
    assert keys.health("Marisol") == 10 - 1
    assert asked(keys)[1].startswith("Marisol, Strong on Bogdan")


def test_a_forgotten_interrupt_goes_in_and_the_dice_stay(keys):
    keys.type(turn(1, 2) + "3")
    assert not any("Nobody" in line for line in keys.type("er").lines)
    row = next(line for line in keys.type("⇥").lines if "Nobody interrupts Bogdan's attack" in line)
    keys.type(row[0] + "⏎")
    assert [roll.fighter for roll in keys.events(ev.Rolled)] == ["Marisol", "Bogdan"]
    assert (keys.health("Marisol"), keys.health("Bogdan")) == (10 - 1, 11 - 2)
    assert asked(keys)[1].startswith("Bogdan calls")


def test_a_groups_card_and_its_targets_are_one_answer_each(brawl):
    brawl.type(BRAWL)
    brawl.type(pick(brawl, "The targets of Thug") + "mmbbkk")
    assert [e.target for e in brawl.events(ev.TargetNamed) if e.fighter == "Thug 6"] == ["Kestrel"]
    brawl.type("u").type(pick(brawl, "play Strong") + "a")
    assert [e.card for e in brawl.events(ev.CardChosen) if "Thug" in e.fighter] == ["Jab"] * 6


def test_the_autopilots_cards_stay_as_they_fell():
    keys = fight(player("marisol"), entrant("bogdan", seat=Seat("autopilot")))
    for _ in range(12):
        keys.type("n" if keys.controller.prompt.word == "SPEED" else "⏎")
    cards = [card.card for card in keys.events(ev.CardChosen)]
    keys.type(pick(keys, "Turn 1 · Bogdan, ") + "0")
    assert len(cards) > 1
    assert [card.card for card in keys.events(ev.CardChosen)][: len(cards)] == cards


def test_a_ruling_is_made_again_unless_what_it_replaced_has_changed(keys):
    keys.type(turn(1, 2) + "eh25" + "tRain⏎" + "3")
    keys.type(pick(keys, "Bogdan, Fierce") + "2")
    assert (keys.health("Marisol"), keys.health("Bogdan")) == (8, 5)
    keys.type(pick(keys, "Marisol, Fierce") + "3")
    assert keys.health("Bogdan") == 11 - 3
    assert "1 ruling was dropped" in keys.said
    assert keys.events(ev.Noted) == [ev.Noted("Rain")]


def test_a_finished_fight_goes_on_and_its_results_are_taken_back(keys):
    keys.type("eh13" + "31d3")
    assert keys.type("O⏎").state.is_settled
    keys.type(pick(keys, "Bogdan, Fierce") + "2")
    assert (keys.state.result, keys.state.is_settled, keys.events(ev.MatchRecorded)) == (
        None,
        False,
        [],
    )
    assert "results are taken back" in keys.said
    assert keys.type("u").state.is_settled


def test_it_is_refused_once_the_story_has_gone_on_from_the_results(keys):
    keys.type("eh13" + "31d3" + "O⏎" + "TThe next day⏎")
    assert "Play has gone on" in keys.type("er1").said


def test_a_click_on_the_log_picks_the_answer_behind_the_line(table):
    keys = table(player("marisol"), player("bogdan"), size=(200, 50)).burst(turn(1, 2))
    assert keys.click("→ 1").prompt.startswith("DICE  Bogdan")
    assert keys.burst("3").health("Marisol") == 10 - 3
    keys.click("Speeds")
    assert "Marisol calls 3" in keys.screen and "Bogdan calls 1" in keys.screen
    assert "no answer" in keys.burst("⎋").click("Marisol enters").said


@pytest.mark.parametrize(
    ("before", "step", "told"),
    [
        ("", "3", "Marisol calls 3"),
        ("3", "1", "Bogdan calls 1"),
        ("", "n", "Marisol plays no card"),
        ("", "d", "Marisol plays Fierce"),
        ("31", "d", "Bogdan shows Fierce"),
        ("31d", "2", "Bogdan, Fierce on Marisol → 2"),
        ("31d", "i", "Marisol interrupts Bogdan"),
        ("31d", "o1b", "Marisol aborts to Block"),
        ("31d", "w", "Bogdan pays to better the next roll"),
        ("", "eh15", "Ruling: Marisol's Health is 5, not 10"),
        ("", ":health as a bar⏎", "How the players see an opponent's health"),
        ("eh10", "O⏎", "The fight's results"),
    ],
)
def test_undo_and_redo_name_their_step(keys, before, step, told):
    assert keys.type(before + step + "u").said == f"Undone: {told}. U redoes it."
    assert keys.type("U").said == f"Redone: {told}."


def test_undo_names_a_whole_group(brawl):
    assert "Undone: Thug 1–6 play Strong." in brawl.type("dsu").said


@pytest.mark.parametrize(("roll", "health"), [("2", (10 - 2 - 2, 11 - 2 - 1)), ("4", None)])
def test_a_new_name_stays_even_if_its_question_is_no_longer_asked(keys, roll, health):
    keys.type("31d1" + "_2rLefty⏎" + "d2" + turn(2, 1))
    keys.type(pick(keys, "Turn 1 · Bogdan, Fierce") + roll)
    assert list(keys.state.fighters) == ["Marisol", "Lefty"]
    if health:
        assert (keys.health("Marisol"), keys.health("Lefty")) == health
    else:  # she is dizzied, and loses her action
        assert keys.state.turn > 1
    assert "ruling" not in keys.said


def test_one_foe_fewer_to_choose_a_card_is_no_new_question(brawl):
    brawl.type(BRAWL).type(pick(brawl, "Marisol, Strong") + "4")
    assert brawl.state.fighters["Thug 1"].status == "out"
    assert (brawl.state.turn, "new" in brawl.said) == (2, False)
