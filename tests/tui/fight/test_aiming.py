"""Targets in a crowd: the usual ones, the same again, and a friend."""

import pytest

from sftui.rules.model import events as ev
from sftui.rules.model.answers import PlayCard
from sftui.store.arenas import arena_named
from tests.tui.conftest import PAPER, entrant
from tests.tui.fight.crowds import asked, at_table, blind_brawl
from tests.tui.moments import at, until

BOGDAN_AIMS, THUGS_AIM = "ds4163d", "ds4363"


def targets(keys):
    return [event.target for event in keys.events(ev.TargetNamed)]


def test_a_groups_usual_targets_are_names_in_the_order_of_its_members():
    keys = blind_brawl().type(THUGS_AIM)
    assert "⏎ Marisol ×2, Bogdan ×2, Kestrel, Odile" in asked(keys)
    assert [name[0] for name in targets(keys.type("⏎⏎"))] == list("MMBBKO")


def test_a_friends_tag_warns_and_a_foes_then_takes_its_place():
    keys = blind_brawl().type(BOGDAN_AIMS + "k")
    assert "Careful: Kestrel is on Bogdan's side. · ⏎ Kestrel, as a ruling" in asked(keys)
    assert targets(keys) == []
    assert (targets(keys.type("3")), keys.events(ev.Ruled)) == (["Thug 3"], [])


@pytest.mark.parametrize("insisting", ["⏎", "k"])
def test_a_friend_can_be_hit_as_a_ruling_that_one_undo_takes_back(insisting):
    keys = blind_brawl().type(BOGDAN_AIMS + "k" + insisting)
    assert targets(keys) == ["Kestrel"]
    assert "Ruling: allowed, though Kestrel is on Bogdan's side" in keys.log()
    assert (targets(keys.type("u")), keys.events(ev.Ruled)) == ([], [])


def test_a_member_aimed_at_a_friend_is_warned_of_and_never_replaced_in_silence():
    keys = blind_brawl().type(THUGS_AIM + "mg")
    assert "Gang Boss is on Thug 2's side" in asked(keys)
    keys.type("bbkd⏎")
    assert asked(keys).startswith("TARGET Thug 2's Strong on whom? Careful: Gang Boss")
    assert targets(keys.type("⏎"))[:2] == ["Marisol", "Gang Boss"]
    assert len(keys.events(ev.Ruled)) == 1


def test_a_target_who_joins_the_group_is_not_hit_unasked():
    keys = blind_brawl().type(THUGS_AIM + "⏎" + "_bc1" + "⏎")
    assert "Careful: Bogdan is on Thug 3's side" in asked(keys)


def test_the_dice_of_a_plain_blow_offer_the_targets_interrupt():
    keys = blind_brawl().type(BOGDAN_AIMS + "1")
    assert asked(keys).startswith("DICE Bogdan, Fierce on Thug 1: 10 − 2 = 8 dice")
    assert "⏎ Thug 1 interrupts with Strong" in asked(keys)
    assert keys.type("⏎").events(ev.ActionBegan)[-1] == ev.ActionBegan("Thug 1", "Bogdan")


@pytest.mark.parametrize("landing", ["2", "n2"])
def test_the_successes_let_it_land_with_or_without_a_no(landing):
    assert blind_brawl().type(BOGDAN_AIMS + "1" + landing).health("Thug 1") == 5 - 2


def test_a_duel_still_stops_to_ask_about_the_interrupt():
    keys = at_table(entrant("bogdan", seat=PAPER), entrant("marisol")).type("a1d")
    assert asked(keys).startswith("INTERRUPT")


def test_the_same_again_shows_a_players_card_and_aims_it_in_one_step():
    keys = blind_brawl().type("nnn1nnd10" + "nnn1nn")
    assert ". Fierce on Thug 1 again" in asked(keys)
    assert asked(keys.type(".")).startswith("DICE Bogdan, Fierce on Thug 1")
    assert asked(keys.type("u")).startswith("CARD Bogdan called 1")


def test_the_same_again_asks_once_the_target_is_down_and_needs_the_same_speed():
    keys = blind_brawl().type("nnn1nnd15" + "nnn1nn" + ".")
    assert asked(keys).startswith("TARGET Bogdan's Fierce")
    assert "again" not in asked(keys.type("20" + "nnn4nn"))


@pytest.mark.parametrize(("key", "does_interrupt"), [("⏎", False), ("i", True)])
def test_enter_spends_no_card_on_an_attacker_who_is_out_of_reach(key, does_interrupt):
    """A Jab moves as far as Athletics, and the Fireball comes from 5 hexes away."""
    pair = entrant("marisol", at=(-2, 0)), entrant("bogdan", at=(3, 0))
    keys = at_table(*pair, arena=arena_named("Ring"))
    keys.controller.answer(PlayCard("Marisol", "Fireball"), PlayCard("Bogdan", "Jab"))
    until(keys, at("INTERRUPT"))
    assert "⏎ let it land · i Bogdan interrupts with Jab, out of reach" in asked(keys)
    began = keys.type(key).events(ev.ActionBegan)
    assert (ev.ActionBegan("Bogdan", "Marisol") in began) == does_interrupt
