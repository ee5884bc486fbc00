"""Focus maneuvers that are shot or thrust at one target."""

import pytest

from sftui.rules.model.events import Dizzied, Dodged, KnockedDown, Rolled
from sftui.rules.model.questions import Opening
from tests.rules.bench import fighter, floor, interrupt, play
from tests.rules.book.checked import checks
from tests.rules.book.focus_bench import (
    BLOCK,
    WALL,
    can_name,
    duel,
    figures,
    playable,
    rolled,
    sits_out,
)

DODGED = [
    *("Acid Breath", "Fireball", "Heatwave", "Ice Blast", "Improved Fireball", "Sonic Boom"),
    "Stone",
]


def jump(*dice):
    return play("Jump", interrupt(), dice=list(dice))


@checks(*DODGED)
@pytest.mark.parametrize("card", DODGED)
@pytest.mark.parametrize(("aim", "hits"), [(1, 0), (2, 1)])
def test_a_jump_dodges_unless_focus_beats_it(card, aim, hits):
    fight = duel(card, 2, knows=["Jump"], ana={"focus": 4})
    turn = fight.turn(ana=play(card, dice=[aim]), bo=jump(1))

    assert (rolled(turn, "ana")[0], rolled(turn, "bo")[0]) == (4, 6)
    assert len(turn.pools("ana")) == hits


@checks("Fireball")
def test_a_fireball_hits_whoever_is_first_in_its_way():
    fight = duel("Fireball", 4, cy=fighter(at=(2, 0)))
    fight.turn(ana=play("Fireball", target="bo", dice=[2]))
    assert (fight.left("bo"), fight.left("cy")) == (20, 18)


@checks("Fireball")
@pytest.mark.parametrize(("behind", "health"), [(6, 18), (7, 20)])
def test_a_dodged_fireball_flies_on_to_its_range(behind, health):
    fight = duel("Fireball", 2, knows=["Jump"], cy=fighter(at=(behind, 0)))
    fight.turn(ana=play("Fireball", target="bo", dice=[0, 2][: 1 + (behind == 6)]), bo=jump(1))
    assert fight.left("cy") == health


@checks("Acid Breath")
def test_acid_burns_at_the_end_of_the_next_two_turns():
    fight = duel("Acid Breath", ana={"focus": 5})
    turns = [fight.turn(ana="Acid Breath"), fight.turn(bo=play("Jab", dice=[1]))]
    turns += [fight.turn(), fight.turn()]

    assert [rolled(turn, "ana") for turn in turns] == [[8], [5], [2], []]
    assert turns[1].who(Rolled) == ["bo", "ana"]


@checks("Acid Breath")
def test_each_dose_of_acid_burns_by_itself():
    fight = duel("Acid Breath", ana={"focus": 5})
    turns = [fight.turn(ana="Acid Breath"), fight.turn(ana="Acid Breath"), fight.turn()]
    assert [sorted(rolled(turn, "ana")) for turn in turns] == [[8], [5, 8], [2, 5]]


@checks("Acid Breath")
def test_dodged_acid_never_burns():
    fight = duel("Acid Breath", knows=["Jump"])
    fight.turn(ana="Acid Breath", bo=jump(1))
    assert rolled(fight.turn(), "ana") == []


@checks("Air Blast")
@pytest.mark.parametrize(("heard", "pool"), [(1, 3), (0, 6)])
def test_only_one_who_senses_an_air_blast_may_interrupt_it(heard, pool):
    fight = duel("Air Blast", ana={"elemental": 2}, bo={"blind_fighting": 2})
    calls = [interrupt()] * heard
    turn = fight.turn(ana="Air Blast", bo=play("Block", *calls, dice=[heard]))

    assert rolled(turn, "bo") == [3 + 2]
    assert turn.pools("ana") == [pool]
    assert any(opening.target == "bo" for opening in turn.asked(Opening)) == bool(heard)


@checks("Air Blast")
def test_one_who_senses_an_air_blast_can_dodge_it():
    fight = duel("Air Blast", knows=["Jump"], bo={"blind_fighting": 1})
    assert fight.turn(ana="Air Blast", bo=jump(1, 1)).pools("ana") == []


@checks("Drain")
def test_drain_takes_one_health_through_any_soak_and_slows_for_a_turn():
    fight = duel("Drain", bo={"stamina": 8, "mysteries": 1})
    turn = fight.turn(ana="Drain", bo=play("Block", interrupt(), dice=[1]))

    assert (fight.left("bo"), turn.pools("ana")) == (19, [])
    assert figures(fight, "bo", "Strong") == (3 + 2 - 1, 7, 2)
    fight.turn()
    assert figures(fight, "bo", "Strong") == (3, 7, 3)


@checks("Drain")
def test_one_who_notices_a_drain_can_dodge_it():
    fight = duel("Drain", knows=["Jump"], bo={"mysteries": 1})
    turn = fight.turn(ana="Drain", bo=jump(1, 1))
    assert (rolled(turn, "bo"), fight.left("bo")) == ([3 + 1, 6], 20)


@checks("Drench")
def test_drench_is_not_dodged():
    turn = duel("Drench", 3, knows=["Jump"]).turn(ana=play("Drench", move="stay"), bo=jump())
    assert (rolled(turn, "bo"), turn.pools("ana")) == ([], [5])


@checks("Flying Fireball")
def test_no_jump_dodges_a_flying_fireball():
    fight = duel("Flying Fireball", 3, knows=["Jump"])
    turn = fight.turn(ana=play("Flying Fireball", move="stay"), bo=jump())
    assert (turn.who(Dodged), turn.pools("ana")) == ([], [5])


@checks("Flying Fireball")
def test_a_flying_fireball_is_above_a_sweep():
    fight = duel("Flying Fireball", knows=["Foot Sweep"], bo={"dexterity": 6})
    turn = fight.turn(ana=play("Flying Fireball", move="stay"), bo=play("Foot Sweep", interrupt()))
    assert turn.pools("bo") == []


@checks("Heatwave")
@pytest.mark.parametrize(("successes", "dizzied"), [(4, ["bo"]), (3, [])])
def test_heatwave_only_dizzies_and_a_block_is_no_help(successes, dizzied):
    fight = duel("Heatwave")
    turn = fight.turn(ana=play("Heatwave", dice=[successes]), bo=BLOCK)
    assert (turn.pools("ana"), fight.left("bo"), turn.who(Dizzied)) == ([5], 20, dizzied)


@checks("Ice Blast")
def test_ice_holds_until_four_successes_of_strength():
    fight = duel("Ice Blast", bo={"strength": 4})
    first = fight.turn(ana=play("Ice Blast", dice=[1]), bo=play("Jab", dice=[2]))
    assert (rolled(first, "bo"), first.lost) == ([4], ["bo"])
    fight.turn(bo=play(dice=[1]))
    assert fight["bo"].lasting
    fight.turn(bo=play(dice=[1]))
    assert not sits_out(fight, "bo")


@checks("Ice Blast")
@pytest.mark.parametrize(("damage", "frozen"), [(1, True), (0, False)])
def test_ice_needs_damage(damage, frozen):
    fight = duel("Ice Blast")
    fight.turn(ana=play("Ice Blast", dice=[damage]))
    assert sits_out(fight, "bo") == frozen


@checks("Ice Blast")
@pytest.mark.parametrize("damage", [0, 2])
def test_any_hit_shatters_the_ice(damage):
    fight = duel("Ice Blast")
    fight.turn(ana=play("Ice Blast", dice=[1]))
    fight.turn(ana=play("Jab", dice=[damage]))
    assert (fight.left("bo"), sits_out(fight, "bo")) == (19 - damage, False)


@checks("Improved Fireball")
@pytest.mark.parametrize(("damage", "bo", "down"), [(1, None, True), (0, None, 0), (1, BLOCK, 0)])
def test_an_improved_fireball_fells_whom_it_hurts_unless_they_block(damage, bo, down):
    turn = duel("Improved Fireball").turn(ana=play("Improved Fireball", dice=[damage]), bo=bo)
    assert bool(turn.who(KnockedDown)) == down


@checks("Repeating Fireball")
def test_a_fireball_for_each_dot_of_focus_for_one_price():
    fight = duel("Repeating Fireball", 3, ana={"focus": 5})
    assert fight.turn(ana="Repeating Fireball").pools("ana") == [5] * 5
    assert fight.left("ana", "chi") == 3


@checks("Repeating Fireball")
def test_repeating_fireballs_are_shared_out():
    fight = duel("Repeating Fireball", 3, cy=fighter(at=(0, 3)))
    fight.turn(ana=play("Repeating Fireball", picks=[2], dice=[1, 1, 1]))
    assert (fight.left("bo"), fight.left("cy")) == (18, 19)


@checks("Repeating Fireball")
def test_each_repeating_fireball_is_dodged_by_itself():
    fight = duel("Repeating Fireball", 3, knows=["Jump"])
    turn = fight.turn(ana=play("Repeating Fireball", dice=[0, 0, 2]), bo=jump(1, 1, 1))
    assert (rolled(turn, "bo"), len(turn.pools("ana"))) == ([6, 6, 6], 1)


@checks("Weight")
def test_weight_grounds_and_slows_for_one_turn_at_a_time():
    fight = duel("Weight", knows=["Jump"])
    for _ in range(2):
        fight.turn(ana="Weight")
        assert figures(fight, "bo", "Strong") == (1, 7, 1)
        assert not {"Jump", "Jumping Jab"} & playable(fight, "bo")
    fight.turn()
    assert figures(fight, "bo", "Strong") == (3, 7, 3)
    assert "Jump" in playable(fight, "bo")


@checks("Weight")
def test_weight_is_dodged():
    fight = duel("Weight", knows=["Jump"])
    fight.turn(ana="Weight", bo=jump(1))
    assert figures(fight, "bo", "Strong") == (3, 7, 3)


@checks("Chi Push")
@pytest.mark.parametrize(("gap", "pool"), [(1, 6), (2, 4), (3, 2)])
def test_chi_push_loses_two_dice_for_each_hex_between(gap, pool):
    fight = duel("Chi Push", gap)
    assert fight.turn(ana=play("Chi Push", picks=[0])).pools("ana") == [pool]
    assert fight.left("ana", "chi") == 3


@checks("Chi Push")
def test_chi_push_buys_dice_trades_them_for_hexes_and_is_soaked_with_chi():
    fight = duel("Chi Push")
    turn = fight.turn(ana=play("Chi Push", picks=[3, 2]), bo=play(picks=[2]))

    assert turn.pools("ana") == [6 + 3 - 2 - 2]
    assert (fight.left("ana", "chi"), fight.left("bo", "chi"), fight["bo"].at) == (0, 1, (3, 0))


@checks("Chi Push")
def test_chi_push_does_nothing_to_san_he():
    fight = duel("Chi Push", knows=["San He"])
    turn = fight.turn(ana="Chi Push", bo=play("San He", interrupt()))
    assert (turn.pools("ana"), fight["bo"].at) == ([], (1, 0))


@checks("Envelop")
def test_envelop_ignores_a_block_is_paid_once_and_lasts_a_turn_for_each_dot_of_focus():
    fight = duel("Envelop", 2, ana={"grab": 1, "focus": 3})
    first = fight.turn(
        ana=play("Envelop", dice=[1], move="stay"), bo=play("Block", interrupt(), dice=[1])
    )
    later = [fight.turn(ana="Envelop", bo=play(dice=[1])) for _ in range(2)]

    assert [turn.pools("ana") for turn in (first, *later)] == [[4], [2], [2]]
    assert (fight.left("ana", "chi"), figures(fight, "bo", "Strong")[0]) == (4, 3)


@checks("Envelop")
@pytest.mark.parametrize(("breath", "dizzied"), [(0, ["bo"]), (1, [])])
def test_one_enveloped_rolls_stamina_or_is_dizzied(breath, dizzied):
    fight = duel("Envelop", bo={"stamina": 4})
    turn = fight.turn(ana=play("Envelop", dice=[1]), bo=play(dice=[breath]))
    assert (rolled(turn, "bo")[0], turn.who(Dizzied)) == (4, dizzied)


@checks("Envelop")
def test_one_enveloped_fights_on_two_slower_until_the_line_is_cut():
    fight = duel("Envelop", 2, cy=fighter(at=(1, 1)))
    fight.turn(ana=play("Envelop", dice=[1], target="bo", move="stay"), bo=play(dice=[1]))
    assert figures(fight, "bo", "Strong") == (1, 7, 3)
    assert "Movement" in playable(fight, "bo")

    turn = fight.turn(ana="Envelop", cy=play("Movement", interrupt("ana", "start"), move=(1, 0)))
    assert (turn.pools("ana"), figures(fight, "bo", "Strong")[0]) == ([], 3)


@checks("Envelop")
def test_envelop_takes_both_who_are_locked_in_a_hold():
    fight = duel("Envelop", 2, cy=fighter("Bear Hug", at=(3, 0)))
    fight.turn(cy=play("Bear Hug", target="bo", dice=[1]))
    turn = fight.turn(ana=play("Envelop", target="bo", move="stay"), cy="Bear Hug")
    assert turn.pools("ana") == [4, 4]


LIMBS = ["Extendible Limbs"]


@checks("Extendible Limbs")
def test_limbs_reach_a_hex_for_each_dot_of_focus_at_no_cost():
    fight = duel(*LIMBS, 4, ana={"focus": 4})
    turn = fight.turn(ana=play("Fierce", together=LIMBS, move="stay"))

    assert (turn.speeds["ana"], turn.pools("ana"), fight.left("ana", "chi")) == (2, [6], 5)
    assert not can_name(duel(*LIMBS, 5, ana={"focus": 4}), "Fierce", together=LIMBS)


@checks("Extendible Limbs")
def test_a_limb_does_not_pass_a_wall():
    assert not can_name(duel(*LIMBS, 2, arena=floor({(1, 0): WALL})), "Jab", together=LIMBS)


@checks("Extendible Limbs")
def test_whoever_interrupts_may_strike_the_limb():
    fight = duel(*LIMBS, 3)
    fight.turn(
        ana=play("Fierce", together=LIMBS, move="stay"),
        bo=play("Jab", interrupt(), move="stay", dice=[2]),
    )
    assert fight.left("ana") == 18


@checks("Spontaneous Combustion")
@pytest.mark.parametrize(("mine", "pools"), [(2, [4, 9]), (1, [4])])
def test_combustion_is_focus_against_focus(mine, pools):
    fight = duel("Spontaneous Combustion", ana={"focus": 4}, bo={"focus": 2})
    turn = fight.turn(ana=play("Spontaneous Combustion", dice=[mine]), bo=play(dice=[1]))
    assert (rolled(turn, "ana"), rolled(turn, "bo")) == (pools, [2])


def burning():
    fight = duel("Spontaneous Combustion")
    fight.turn(ana=play("Spontaneous Combustion", dice=[1, 1]))
    return fight


@checks("Spontaneous Combustion")
def test_the_fire_burns_for_a_chi_a_turn_and_goes_out_unfed():
    fight = burning()
    assert rolled(fight.turn(ana=play(picks=["pay"])), "ana") == [5]
    assert fight.left("ana", "chi") == 2
    assert rolled(fight.turn(ana=play(picks=["stop"])), "ana") == []
    assert (fight.left("ana", "chi"), fight["bo"].lasting) == (2, ())


@checks("Spontaneous Combustion")
def test_rolling_puts_the_fire_out_and_slows_the_next_action():
    fight = burning()
    turn = fight.turn(bo=play(picks=["roll"]))
    assert (rolled(turn, "ana"), figures(fight, "bo", "Strong")[0]) == ([], 1)


@checks("Venom")
@pytest.mark.parametrize(("damage", "after"), [(1, [(2, 18), (2, 17), (3, 17)]), (0, [(3, 20)])])
def test_venom_slows_and_hurts_for_two_turns(damage, after):
    fight = duel("Venom")
    fight.turn(ana=play("Venom", dice=[damage]))
    assert [(fight.turn(bo="Strong").speeds["bo"], fight.left("bo")) for _ in after] == after
