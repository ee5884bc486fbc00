"""What the demo offers after a bout."""

import pytest

from sftui.rules.model import events as ev
from sftui.rules.model.state import Result
from sftui.store.demo import demo_bill
from sftui.tui.demo.arcade import sheet_of
from tests.tui.demo.conftest import demo_table
from tests.tui.keyboard import words

RUNGS = ["Dojo Student", "Mercenary", "Bouncer", "Prizefighter", "Gang Boss"]


def ended(keys, winner):
    """By a ruling, so that no test waits for the dice."""
    side = None if winner is None else list(keys.state.fighters.values())[winner].side
    keys.controller.override([ev.FightEnded(Result("ruling", side))])
    return keys


def asked(keys):
    return words(keys.controller.prompt.text())


def test_all_four_ways_on_are_in_view_on_a_small_screen(keyboard):
    screen = keyboard(demo_table(), (80, 24)).burst(">").screen
    for hint in (". rematch", "f choose a fighter", "l arcade ladder", "G the adventure"):
        assert hint in screen


def test_a_key_too_many_chooses_nothing(demo):
    keys = demo().type(">").type("⏎asdzxcgbm12⎋")
    assert (keys.state.fight, keys.controller.dialogs) == (1, [])
    assert keys.controller.prompt.word == "K.O."


@pytest.mark.parametrize("solo", [True, False])
def test_a_rematch_starts_as_the_bout_did_and_is_offered_again(demo, solo):
    keys = demo(solo=solo)
    before = {n: (f.pools, f.at, f.seat, f.sheet) for n, f in keys.state.fighters.items()}
    keys.type(">.")
    assert {n: (f.pools, f.at, f.seat, f.sheet) for n, f in keys.state.fighters.items()} == before
    assert keys.type(">.").state.fight == 3


def test_a_seed_holds_for_every_bout(demo):
    one, other = (demo(7).type(">.>f32>l⏎>").session.timeline.events for _ in range(2))
    assert one == other


def test_any_fighter_can_be_chosen_and_each_has_a_line_that_fits(demo):
    for number, billed in enumerate(demo_bill().fighters, 1):
        keys = demo().type(">f")
        assert billed.plays in keys.lines[number - 1]
        assert len(keys.lines[number - 1]) <= 76
        player, rival = keys.type(f"{number}⏎").state.fighters.values()
        assert player.sheet == sheet_of(keys.controller, billed)
        assert (player.seat.cards, rival.seat.cards) == ("storyteller", "autopilot")
        assert rival.sheet.name != player.sheet.name


def test_with_both_a_chosen_bout_has_no_autopilot(demo):
    fighters = demo(solo=False).type(">f34").state.fighters
    assert {name: f.seat.cards for name, f in fighters.items()} == dict.fromkeys(
        ("Kestrel", "Odile"), "storyteller"
    )


def test_the_ladder_is_climbed_in_order_to_an_ending_and_then_starts_again(demo):
    keys = demo().type(">")
    for beaten, name in enumerate(RUNGS, 1):
        assert list(keys.type("l⏎").state.fighters) == ["Yara", name]
        assert keys.health("Yara") == 10
        assert f"{beaten} of 5 beaten" in asked(ended(keys, 0))
    assert "back at the ovens" in keys.type("l").screen
    assert "Not one bout was lost." in keys.screen
    assert "0 of 5 beaten" in keys.type("⏎f1l").screen
    assert "1 of 5 beaten" in asked(ended(keys.type("⏎"), 0))


@pytest.mark.parametrize("winner", [1, None])
def test_a_loss_or_a_draw_is_tried_again(demo, winner):
    keys = ended(ended(demo().type(">l⏎"), 0).type("l⏎"), winner)
    assert "1 of 5 beaten" in asked(keys)
    assert list(keys.type(".").state.fighters) == ["Yara", "Mercenary"]
    assert "2 of 5 beaten" in asked(ended(keys, 0))


def test_each_fighter_keeps_a_place_and_undo_takes_a_win_back(demo):
    keys = ended(demo().type(">l⏎"), 0)
    assert "0 of 5 beaten" in keys.type("f3l").screen
    assert "1 of 5 beaten" in keys.type("⎋f12>l").screen
    assert "0 of 5 beaten" in keys.type("⎋uuuul").screen


def test_a_fight_that_is_set_up_by_hand_is_no_part_of_the_demo(demo):
    assert demo().type(">n⏎").state.terms.rung is None


def test_the_adventure_opens_from_there(keyboard):
    keys = keyboard(demo_table()).burst(">G")
    assert keys.session.journal
    assert keys.state.story.adventure.endswith("insert-coin.md")
    assert len(keys.state.party()) == 4
