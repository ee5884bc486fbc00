"""Savate, hybrids, cyborgs, Intimidation and the home Arena."""

import pytest

from sftui.rules.basics.errors import InputError
from sftui.rules.model import natures
from sftui.rules.model.events import Dizzied
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.questions import Choose, Roll
from sftui.rules.model.sheet import Sheet
from sftui.rules.rulings import advantages, hazards
from tests.rules.bench import Bench, fighter, interrupt, play
from tests.rules.side_table import able, bring, figures, with_sheet

LOW = Maneuver("Low Blow", "punch", speed="+5", damage="+1", effects=({"use": "crouching"},))
SWEEP = Maneuver(
    "Sweep", "kick", speed="+5", damage="+1", effects=({"use": "crouching"}, {"use": "knockdown"})
)
QUICK = Maneuver("Quick", "punch", speed="+5", damage="+1")
BOLT = Maneuver("Bolt", "focus", chi=2, damage="+0", effects=({"use": "projectile"},))


@pytest.fixture
def savate():
    return Bench(ana=with_sheet(fighter("Jump"), style="Savate"), bo=fighter(LOW, SWEEP, QUICK))


def test_savate_adds_to_kicks_alone(savate):
    assert [savate.card("ana", c).damage for c in ("Short", "Jumping Short", "Strong")] == [7, 7, 7]
    assert savate.card("bo", "Short").damage == 6


@pytest.mark.parametrize(
    ("card", "cut_in", "pool"),
    [
        ("Forward", "Quick", 3),
        ("Strong", "Quick", 4),
        ("Jumping Forward", "Quick", 4),
        ("Forward", "Low Blow", 4),
        ("Forward", "Sweep", 5),
    ],
)
def test_savates_soak_when_interrupted(savate, card, cut_in, pool):
    assert savate.turn(ana=card, bo=play(cut_in, interrupt())).pools("bo") == [pool]


def test_savates_guard_needs_an_interrupt(savate):
    assert savate.turn(ana="Forward", bo="Quick").pools("bo") == [4]


def test_savates_guard_asks_for_a_paper_card(savate):
    cut_in = play("Quick", interrupt("ana", "start"))
    assert savate.turn(ana=play("Forward", paper=3), bo=cut_in).pools("bo") == [3]


def hybrid(health, **changes):
    ana = fighter(
        "Foot Sweep", animal_hybrid=2, left={"health": health, "chi": 2}, combos=["Jab > Fierce"]
    )
    return Bench(ana=with_sheet(ana, **changes), bo=fighter())


def frenzied(**changes):
    fight = hybrid(10, **changes)
    fight.turn(ana=play("Jab", dice=[0, 0]))
    return fight


def is_frenzied(fight):
    return any(x.condition == "frenzied" for x in fight["ana"].lasting)


def test_a_hybrid_rolls_current_chi_at_each_halving():
    fight = hybrid(12)
    tests = []
    for damage in (1, 1, 3, 1, 1):  # 11, 10, 7, 6 and 5 are left
        dice = [1] * (fight.left("ana") - damage in (10, 5))
        turn = fight.turn(ana=play(dice=dice), bo=play("Strong", dice=[damage]))
        tests.append(turn.pools("ana", "frenzy"))
    assert (tests, is_frenzied(fight)) == ([[], [2], [], [], [2]], False)


def test_an_animal_has_no_frenzy():
    assert not hybrid(5, details={"role": "Animal"}).turn().asked(Roll)


def test_a_frenzy_is_fast_plain_attacks_with_no_combo():
    fight = frenzied()
    hand = fight.hand("ana")
    assert [bool(hand[c]) for c in ("Fierce", "Block", "Foot Sweep")] == [False, True, True]
    assert (fight.card("ana", "Fierce").speed, fight.card("ana", "Block").speed) == (4, 7)


def test_a_frenzy_stops_a_dizzy_combo_adding_up():
    ana = fighter(animal_hybrid=2, left={"health": 10}, combos=["Jab > Fierce (dizzy)"])
    fight = Bench(ana=ana, bo=fighter())
    fight.turn(ana=play("Jab", dice=[2, 0]))
    assert is_frenzied(fight)
    assert not fight.turn(ana=play("Fierce", dice=[2])).who(Dizzied)
    assert fight.left("bo") == 16


def test_a_frenzied_hybrid_cannot_be_dizzied():
    assert not frenzied().turn(bo=play("Fierce", dice=[4])).who(Dizzied)


@pytest.mark.parametrize(("points", "after"), [(1, (0, 2)), (0, (0, 1))])
def test_a_frenzy_costs_honor(points, after):
    fight = frenzied(tallies={"temporary_honor": points, "honor": 2})
    fight.turn()
    fight.turn()
    tallies = fight["ana"].sheet.tallies
    assert (tallies["temporary_honor"], tallies["honor"]) == after


def test_one_success_ends_a_frenzy():
    fight = frenzied()
    fight.turn(ana=play(dice=[1]))
    assert not is_frenzied(fight)


def test_willpower_buys_another_roll_from_the_second_turn():
    fight = frenzied()
    assert not fight.turn().asked(Choose)
    fight.turn(ana=play(dice=[0, 1]))
    assert (is_frenzied(fight), fight.left("ana", "willpower")) == (False, 4)


@pytest.mark.parametrize(
    ("nature", "limbs", "strong", "short"),
    [
        ("animal_hybrid", "Extra Arms", (3, 8, 3), (4, 6, 3)),
        ("cyborg", "extra legs, Gills", (3, 7, 4), (4, 7, 4)),
        ("fame", "Extra Arms", (3, 7, 3), (4, 6, 3)),
    ],
)
def test_extra_limbs_add_to_techniques(nature, limbs, strong, short):
    fight = Bench(ana=able(fighter(**{nature: 4}), limbs), bo=fighter())
    assert (figures(fight, "ana", "Strong"), figures(fight, "ana", "Short")) == (strong, short)


def test_natural_flight_is_slow_and_has_no_block():
    fight = Bench(ana=able(fighter(animal_hybrid=4), "Flight"), bo=fighter())
    bring(fight, hazards.take_wing, "ana")
    assert (fight.card("ana", "Movement").move, bool(fight.hand("ana")["Block"])) == (2, True)
    fight.turn()
    fight.turn()
    assert fight.card("ana", "Movement").move == 6
    with pytest.raises(InputError, match="no Flight"):
        bring(fight, hazards.take_wing, "bo")


def test_a_misspelt_natural_ability_is_pointed_out():
    sheet = Sheet("Ana", traits={"animal_hybrid": 4}, details={"natural_abilities": "Gils, Flight"})
    assert list(map(str, natures.ability_problems(sheet))) == [
        'unknown natural ability "Gils". Did you mean "Gills"?'
    ]


@pytest.mark.parametrize(("cyborg", "bolt"), [(4, (4, 9, 8)), (1, (4, 7, 6)), (0, (1, 3, 3))])
def test_a_cyborg_uses_the_higher_trait_for_focus(cyborg, bolt):
    ana = fighter(BOLT, cyborg=cyborg, focus=2, wits=1, intelligence=1, dexterity=4, strength=5)
    card = Bench(ana=ana, bo=fighter()).card("ana", "Bolt")
    assert (card.speed, card.damage, card.reach) == bolt


@pytest.mark.parametrize(("chi", "health"), [(2, 20), (1, 19), (0, 18)])
def test_a_cyborg_pays_in_health_what_chi_cannot(chi, health):
    fight = Bench(ana=fighter(BOLT, cyborg=1, chi=chi), bo=fighter())
    fight.turn(ana="Bolt")
    assert (fight.left("ana", "chi"), fight.left("ana")) == (0, health)


def test_a_cyborg_cannot_spend_its_last_health():
    fight = Bench(ana=fighter(BOLT, cyborg=1, chi=0, health=2), bo=fighter())
    assert "costs 2 Chi" in fight.hand("ana")["Bolt"]


@pytest.mark.parametrize(("successes", "speed"), [(2, 1), (0, 3)])
def test_intimidation_slows_the_first_turn_only(successes, speed):
    fight = Bench(ana=fighter(intimidation=2), bo=fighter(willpower=8))
    (roll,) = bring(fight, advantages.intimidate, "ana", successes)
    assert (roll.pool, roll.difficulty) == (5, 8)
    assert [fight.turn(bo="Strong").speeds["bo"] for _ in range(2)] == [speed, 3]
    with pytest.raises(InputError, match="before the first"):
        bring(fight, advantages.intimidate, "ana", 1)


def at_home(dots):
    fight = Bench(ana=fighter(home_arena=dots), bo=fighter(dexterity=2))
    bring(fight, advantages.at_home, "ana")
    return fight


@pytest.mark.parametrize(("dots", "difficulty"), [(3, 6), (4, 5), (5, 5)])
def test_four_dots_of_arena_ease_the_owners_damage(dots, difficulty):
    turn = at_home(dots).turn(ana="Strong", bo="Strong")
    assert [turn.rolls(name)[0].difficulty for name in ("ana", "bo")] == [difficulty, 6]


def test_five_dots_give_an_edge_in_the_first_three_turns_of_a_round():
    fight = at_home(5)
    assert fight.turn(ana=play("Strong", picks=["Speed"])).speeds == {"ana": 4}
    pools = [fight.turn(ana="Strong").pools("ana")[0] for _ in range(10)]
    assert pools == [5, 5, 4, 4, 4, 4, 4, 4, 4, 5]


@pytest.mark.parametrize(("successes", "roll"), [(5, (4, 6)), (4, (5, 5))])
def test_a_visitor_can_cancel_the_edge(successes, roll):
    fight = Bench(ana=fighter(home_arena=5), bo=fighter(arena=2))
    bring(fight, advantages.at_home, "ana")
    bring(fight, advantages.study_arena, "bo", successes)
    (rolled,) = fight.turn(ana="Strong").rolls("ana")
    assert (rolled.pool, rolled.difficulty) == roll
