"""Six thugs: Strength 2, Dexterity 2, Stamina 2, Punch 1, Health 5. Their Strong is Speed 2."""

import pytest

from sftui.rules.basics import hexes
from sftui.rules.model import events as ev
from sftui.tui.panes.ladder import rungs
from tests.tui.conftest import entrant, player

THUGS = [f"Thug {n}" for n in range(1, 7)]


@pytest.fixture
def gang(table):
    def open_with(**options):
        return table(player("marisol"), player("bogdan"), entrant("thug", count=6), **options)

    return open_with


def targets(keys):
    return "".join(event.target[0] for event in keys.events(ev.TargetNamed))


@pytest.mark.parametrize("typed", ["thug ×6", "thug x6", "6 thug"])
def test_a_count_makes_numbered_members(table, typed):
    assert list(table("marisol", "bogdan").burst(f"+{typed}⏎").state.fighters)[2:] == THUGS


def test_one_key_gives_every_member_the_card_and_they_share_a_rung(gang):
    keys = gang().burst("s44")
    assert {keys.state.plays[name].card for name in THUGS} == {"Strong"}
    assert [fighter.name for fighter in rungs(keys.controller.view)[0]] == THUGS


def test_a_member_whose_speed_differs_has_a_rung_of_their_own(gang):
    keys = gang().burst("em3s1⏎" + "s44")
    assert [len(rung) for rung in rungs(keys.controller.view)] == [5, 1, 1, 1]


def test_one_prompt_takes_the_targets_and_one_key_rolls_a_line_each(gang):
    keys = gang().burst("s44" + "mmbbmb")
    assert not keys.events(ev.Damaged)
    assert len(keys.burst("⏎").events(ev.Damaged)) == 6
    assert targets(keys) == "MMBBMB"
    assert all(f"{name} → " in keys.screen for name in THUGS)


@pytest.mark.parametrize(("typed", "hit"), [("mb⏎", "MBBBBB"), ("bb⌫⌫m⏎", "MMMMMM")])
def test_enter_repeats_the_last_tag_and_backspace_rubs_out(gang, typed, hit):
    assert targets(gang().burst("snn" + typed)) == hit


def test_the_same_again_is_one_key_for_the_card_and_one_for_the_targets(gang):
    keys = gang().burst("ann" + "bbmmbm" + ".nn" + "⏎")
    assert [event.card for event in keys.events(ev.TargetNamed)] == ["Jab"] * 12
    assert targets(keys) == "BBMMBM" * 2


def test_health_is_separate_and_a_fallen_member_needs_no_target(gang):
    keys = gang().burst("sn1" + "d3n5")
    assert [keys.health(name) for name in THUGS] == [5, 5, 0, 5, 5, 5]
    assert keys.burst("mmmmm").state.turn == 2


def test_a_member_cannot_be_aimed_at_themselves(gang):
    assert "Thug 1 cannot attack Thug 1" in gang().burst("snn1").said


def test_reinforcements_carry_on_the_numbers_and_the_side(gang):
    fighters = gang().burst("+thug2⏎").state.fighters
    assert fighters["Thug 8"].side == fighters["Thug 1"].side


def test_on_a_map_they_stand_in_a_cluster(gang):
    fighters = gang(arena="Warehouse").state.fighters
    places = {fighters[name].at for name in THUGS}
    assert len(places) == 6
    assert max(hexes.distance(a, b) for a in places for b in places) <= 2


def test_on_a_map_each_closes_in_with_no_further_key(gang):
    keys = gang(arena="Ring").burst("snn" + "mmbbmb")
    assert keys.state.turn == 2
    assert {move.fighter for move in keys.events(ev.Moved)} == set(THUGS)
    assert all(len(move.path) == 1 for move in keys.events(ev.Moved))
