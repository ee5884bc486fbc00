"""The figures on a card (C1 to C5)."""

import pytest

from sftui.rules.core.effect import Mark
from sftui.rules.model.maneuver import Maneuver
from tests.rules.bench import Bench, abort, fighter, play

RATINGS = {"dexterity": 4, "strength": 2, "punch": 5, "kick": 1, "grab": 4, "athletics": 3}
ATTACKS = {
    "Jab": (6, 6, 3),
    "Strong": (4, 8, 3),
    "Fierce": (3, 10, 2),
    "Short": (5, 3, 3),
    "Forward": (4, 5, 2),
    "Roundhouse": (2, 7, 2),
}
BASICS = {**ATTACKS, "Grab": (4, 6, 1), "Block": (8, None, 0), "Movement": (7, None, 6)}
UNTRAINED = dict.fromkeys(("punch", "kick", "grab", "block", "athletics"), 0)


def figures(of, name):
    card = Bench(ana=of, bo=fighter()).card("ana", name)
    return card.speed, card.damage, card.move


@pytest.mark.parametrize("name", BASICS)
def test_c1_figures_are_traits_plus_modifiers(name):
    assert figures(fighter(**RATINGS), name) == BASICS[name]


def test_c1_a_focus_maneuver_uses_wits_and_intelligence():
    sage = fighter("Fireball", wits=5, intelligence=4, focus=2, dexterity=1, strength=1)
    assert figures(sage, "Fireball") == (5 - 2, 4 + 2 + 2, 0)


def test_c1_an_entry_may_name_other_traits():
    boom = Maneuver("Boom", "focus", damage="+0", damage_traits=("strength", "focus"))
    assert figures(fighter(boom, strength=5, intelligence=1), "Boom")[1] == 5 + 3


@pytest.mark.parametrize("athletics", [0, 6])
def test_c2_a_figure_written_as_a_word_is_fixed(athletics):
    assert figures(fighter(athletics=athletics), "Grab")[2] == 1


def test_c2_none_is_no_damage_and_no_movement():
    assert figures(fighter(strength=8, athletics=8), "Block")[1:] == (None, 0)


@pytest.mark.parametrize(("name", "move"), [("Jab", 4), ("Grab", 1), ("Block", 0)])
def test_c2_a_fixed_move_ignores_modifiers(name, move):
    assert figures(fighter("Light Feet"), name)[2] == move


def test_c3_move_stops_at_0_but_speed_does_not():
    assert figures(fighter(dexterity=1, athletics=0), "Roundhouse") == (-1, 10, 0)


def test_c4_everyone_has_the_nine_basics_and_the_stunt_with_no_dots():
    hand = Bench(ana=fighter(**UNTRAINED), bo=fighter()).hand("ana")
    assert hand == dict.fromkeys([*BASICS, "Stunt"], "")


@pytest.mark.parametrize(
    ("technique", "cards"),
    [
        ("punch", {"Jab", "Strong", "Fierce"}),
        ("kick", {"Short", "Forward", "Roundhouse"}),
        ("grab", {"Grab"}),
        ("block", {"Block"}),
        ("athletics", {"Movement"}),
    ],
)
def test_c4_under_trained_basics_each_needs_a_dot(technique, cards):
    novice = fighter(**UNTRAINED | {technique: 1})
    fight = Bench(ana=novice, bo=fighter(), rules=["trained-basics"])
    assert {card for card, breaks in fight.hand("ana").items() if not breaks} == {*cards, "Stunt"}


def test_c4_under_trained_basics_an_abort_needs_its_dot_too():
    fight = Bench(ana=fighter(), bo=fighter(block=0), rules=["trained-basics"])
    fight.turn(ana="Fierce", bo=play("Jab", abort("Block")), ruling=True)


@pytest.mark.parametrize("name", ATTACKS)
def test_c5_a_jumping_basic_has_the_same_figures(name):
    assert figures(fighter("Jump", **RATINGS), f"Jumping {name}") == ATTACKS[name]


def test_c5_a_jumping_basic_is_aerial_and_dodges_but_is_no_abort():
    fight = Bench(ana=fighter("Jump"), bo=fighter())
    assert fight.card("ana", "Jumping Jab").marks == {Mark.AERIAL, Mark.DODGES}


def test_c5_only_jump_gives_them_and_only_for_punches_and_kicks():
    fight = Bench(ana=fighter("Jump"), bo=fighter())
    extra = set(fight.hand("ana")) - set(fight.hand("bo"))
    assert extra == {"Jump", *(f"Jumping {name}" for name in ATTACKS)}


@pytest.mark.parametrize(("opener", "speed"), [("Jumping Jab", 4), ("Jab", 2)])
def test_c5_in_a_combo_they_differ_from_the_plain_ones(opener, speed):
    fight = Bench(ana=fighter("Jump", combos=["Jumping Jab > Fierce"]), bo=fighter())
    fight.turn(ana=opener)
    assert fight.card("ana", "Fierce").speed == speed
    assert fight.card("ana", "Jumping Fierce").speed == 2
