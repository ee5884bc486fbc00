"""Blocks (C23, C24)."""

import pytest

from sftui.rules.model.events import Dizzied
from tests.rules.bench import Bench, fighter, interrupt, play


def test_c23_a_block_played_in_its_place_adds_to_soak():
    fight = Bench(ana=fighter(dexterity=8), bo=fighter(block=2, dexterity=1))
    assert fight.turn(ana="Fierce", bo="Block").pools("ana") == [9 - 3 - 2]


def test_c23_a_block_that_interrupts_covers_every_attack_to_the_end_of_the_turn():
    fight = Bench(ana=fighter(), bo=fighter(), cy=fighter("Fireball", wits=6))
    turn = fight.turn(ana="Fierce", bo=play("Block", interrupt()), cy=play("Fireball", target="bo"))
    assert (turn.pools("ana"), turn.pools("cy")) == ([9 - 6], [8 - 6])
    assert fight.turn(ana="Fierce", bo="Jab").pools("ana") == [9 - 3]


def test_c23_a_block_not_yet_played_gives_no_cover():
    assert Bench(ana=fighter(), bo=fighter()).turn(ana="Fierce", bo="Block").pools("ana") == [9 - 3]


@pytest.mark.parametrize(("card", "damage"), [("Grab", 6), ("Reverse Frontal Kick", 9)])
def test_c23_grabs_and_their_like_ignore_it(card, damage):
    fight = Bench(ana=fighter("Reverse Frontal Kick"), bo=fighter())
    assert fight.turn(ana=card, bo=play("Block", interrupt())).pools("ana") == [damage - 3]


def test_c23_a_faster_attack_can_land_before_it():
    fight = Bench(ana=fighter(dexterity=8), bo=fighter())
    turn = fight.turn(ana=play("Strong", interrupt("bo", "start")), bo="Block")
    assert turn.pools("ana") == [7 - 3]


def test_c23_whoever_also_blocked_last_turn_is_covered_from_the_start():
    fight = Bench(ana=fighter(dexterity=10), bo=fighter())
    fight.turn(bo="Block")
    turn = fight.turn(ana=play("Strong", interrupt("bo", "start")), bo="Block")
    assert turn.pools("ana") == [7 - 6]


def test_c23_a_block_two_turns_ago_does_not_count():
    fight = Bench(ana=fighter(), bo=fighter())
    fight.turn(bo="Block")
    fight.turn()
    assert fight.turn(ana="Fierce", bo="Block").pools("ana") == [9 - 3]


@pytest.mark.parametrize(("calls", "soak"), [([interrupt()], 6), ([], 3)])
def test_c23_a_played_block_survives_a_dizzy_and_a_lost_one_gives_no_cover(calls, soak):
    fight = Bench(ana=fighter(), bo=fighter(), cy=fighter())
    turn = fight.turn(
        ana=play("Roundhouse", dice=[4]), bo=play("Block", *calls), cy=play("Fierce", target="bo")
    )
    assert (turn.who(Dizzied), turn.pools("cy")) == (["bo"], [9 - soak])


def test_c24_any_card_is_faster_for_one_turn_though_nothing_was_blocked():
    fight = Bench(ana=fighter(), bo=fighter())
    fight.turn(ana="Block")
    assert [fight.card("ana", card).speed for card in ("Grab", "Movement", "Block")] == [5, 8, 9]
    assert [fight.turn(ana="Jab").speeds["ana"] for _ in range(2)] == [7, 5]


def test_c24_blocks_in_a_row_do_not_stack():
    fight = Bench(ana=fighter(), bo=fighter())
    assert [fight.turn(ana="Block").speeds["ana"] for _ in range(3)] == [7, 9, 9]


def test_c24_it_adds_to_a_combos_bonus():
    fight = Bench(ana=fighter(combos=["Block > Fierce"]), bo=fighter())
    fight.turn(ana="Block")
    assert fight.card("ana", "Fierce").speed == 2 + 2 + 2


def test_c24_a_block_that_was_lost_gives_no_speed():
    fight = Bench(ana=fighter("Foot Sweep"), bo=fighter())
    fight.turn(ana=play("Foot Sweep", dice=[1]), bo="Block")
    assert fight.card("bo", "Jab").speed == 5
