from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from sftui.analysis.every_roll import every_outcome
from sftui.analysis.odds import Odds, odds_of
from sftui.rules.basics.dice import D10
from sftui.rules.combat import hand
from sftui.rules.rulesets.rising_forces.game import WildDice
from sftui.store.packs import Packs
from tests.rules.bench import Bench, fighter, play


@pytest.mark.parametrize(
    ("dice", "pool", "difficulty"),
    [(D10(), pool, difficulty) for pool in (1, 2, 3, 4) for difficulty in (2, 6, 10)]
    + [(WildDice(), pool, difficulty) for pool in (1, 2, 3, 5) for difficulty in (4, 5, 6)],
)
def test_the_odds_of_a_pool_equal_a_count_of_every_throw(dice, pool, difficulty):
    throws = product(range(1, dice.sides + 1), repeat=pool)
    scores = [dice.read(faces, difficulty) for faces in throws]
    counted = Counter(score.successes for score in scores)
    chances = dice.chances(pool, difficulty)
    assert chances.successes == tuple(counted[n] / len(scores) for n in range(max(counted) + 1))
    assert chances.botch == sum(score.botch for score in scores) / len(scores)


def odds(bench, card, attacker="ana", target="bo"):
    fight = bench._coming_turn()
    return odds_of(fight, attacker, hand.card(fight, attacker, card), target)


def close_to(*fractions):
    return pytest.approx([float(Fraction(each)) for each in fractions])


def figures(found):
    return [found.mean, found.dizzy, found.knockdown, found.knockout]


def test_two_dice_against_stamina_one_and_two_health():
    # Jab: 3 + 1 − 1 − 1 = 2 dice. Two successes is 1/4; exactly one is a hit and a blank, 2/5.
    def jab(health):
        return figures(
            odds(Bench(ana=fighter(punch=1), bo=fighter(stamina=1, health=health)), "Jab")
        )

    assert jab(health=10) == close_to("9/10", "1/4", 0, 0)
    assert jab(health=2) == close_to("9/10", 0, 0, "1/4")


def test_a_knockdown_needs_any_damage_at_all():
    bench = Bench(ana=fighter("Foot Sweep"), bo=fighter(stamina=8))
    assert figures(odds(bench, "Foot Sweep")) == close_to("1/2", 0, "1/2", 0)


def test_hits_stop_at_a_knockout_and_add_up_for_a_dizzy_only_in_a_dizzy_combo():
    def knee(combos=(), **target):  # one die twice, since Damage is 1
        ana = fighter("Double-Hit Knee", strength=1, kick=0, combos=combos)
        return figures(odds(Bench(ana=ana, bo=fighter(stamina=1, **target)), "Double-Hit Knee"))

    assert knee() == close_to(1, 0, 0, 0)
    assert knee(["Double-Hit Knee > Jab (dizzy)"]) == close_to(1, "1/4", 0, 0)
    assert knee(health=1) == close_to("3/4", 0, 0, "3/4")


def test_a_fighter_cannot_be_dizzied_two_turns_running():
    bench = Bench(ana=fighter(), bo=fighter())
    assert odds(bench, "Fierce").dizzy > 0
    bench.turn(ana=play("Fierce", dice=[4]))
    assert odds(bench, "Fierce").dizzy == 0


def test_a_card_that_takes_no_health_can_still_dizzy():
    # Heart Punch: 1 + 0 + 5 − 3 = 3 dice can never beat Stamina 3, and 4 dice do 1 time in 16.
    def heart_punch(strength):
        return odds(
            Bench(ana=fighter("Heart Punch", strength=strength, punch=0), bo=fighter()),
            "Heart Punch",
        )

    assert heart_punch(1) == Odds(0, 0, 0, 0)
    assert figures(heart_punch(2)) == close_to(0, "1/16", 0, 0)


def test_warrior_rolls_to_hit_to_damage_and_to_soak():
    # One die each: it hits 1 time in 2, damages 1 in 2, and is not soaked 1 in 2.
    ana = fighter(dexterity=1, brawl=0, strength=1)
    bench = Bench(ruleset="warrior", ana=ana, bo=fighter(stamina=1))
    assert figures(odds(bench, "Short")) == close_to("1/8", 0, 0, 0)


@pytest.mark.parametrize(
    ("in_a_dizzy_combo", "health", "their_card"),
    [(False, 10, "Foot Sweep"), (False, 10, "Block"), (True, 4, None)],
)
def test_every_attack_agrees_with_the_engine_run_down_every_branch(
    in_a_dizzy_combo, health, their_card
):
    compared = 0
    for name in (m.name for m in Packs().library().maneuvers if m.kind in ("basic", "special")):
        ana = fighter(name, strength=2, combos=[f"Jab > {name} (dizzy)"] * in_a_dizzy_combo)
        bench = Bench(ana=ana, bo=fighter("Foot Sweep", health=health))
        if in_a_dizzy_combo:
            bench.turn(ana=play("Jab", dice=[1]))
        fight = bench._coming_turn()
        if their_card:
            fight.state.change_play("bo", progress="done", card=their_card, performed=True, speed=9)
        if not (card := hand.card(fight, "ana", name)).is_attack:
            continue
        outcomes = every_outcome(fight, "ana", card, "bo").items()
        assert sum(chance for _, chance in outcomes) == pytest.approx(1), name
        assert figures(odds_of(fight, "ana", card, "bo")) == pytest.approx(
            [
                sum(each.dealt * chance for each, chance in outcomes),
                sum(chance for each, chance in outcomes if each.dizzied and not each.out),
                sum(chance for each, chance in outcomes if each.down and not each.out),
                sum(chance for each, chance in outcomes if each.out),
            ]
        ), name
        compared += 1
    assert compared > 130
