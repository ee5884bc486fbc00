"""What is worked out for a fan maneuver, and a fan style's prices."""

import pytest

from sftui.chronicle.sheet_editor import builder_for
from sftui.rules.creation.fan_figures import completed, likely_technique, usual_effect
from sftui.rules.model.fan import with_shared_prices
from sftui.rules.model.library import Library
from sftui.rules.model.maneuver import Maneuver, Style
from sftui.rules.model.sheet import Sheet
from sftui.store.packs import Packs


@pytest.mark.parametrize(
    ("name", "technique"),
    [
        ("Wheel Kick", "kick"),
        ("Chute do Vento", "kick"),
        ("Soco Trovão", "punch"),
        ("Rising Uppercut", "punch"),
        ("German Suplex", "grab"),
        ("Giant Fireball", "focus"),
        ("Iron Block", "block"),
        ("Zzyzx", "athletics"),
    ],
)
def test_the_technique_is_guessed_from_the_name_or_else_is_the_fighters_best(name, technique):
    sheet = Sheet("Ana", traits={"athletics": 3, "punch": 1})

    assert likely_technique(builder_for("sf20", Packs()), sheet, name) == technique


def test_a_projectile_flies_as_far_as_the_games_own():
    found = [usual_effect(builder_for(game, Packs()), "projectile") for game in ("sf20", "warrior")]

    assert found == [{"use": "projectile"}, {"use": "projectile", "traits": ["focus"]}]


def test_a_block_with_no_damage_blocks():
    assert completed(Maneuver("Iron Block", "block")).effects == ({"use": "block"},)
    assert completed(Maneuver("Hard Block", "block", damage="+0")).effects == ()


def test_a_styles_own_price_wins_and_a_ring_of_styles_ends():
    styles = [Style("A", prices_of="B"), Style("B", prices_of="C"), Style("C", prices_of="A")]
    records = [Maneuver("One", "kick", power_points={"C": 3, "Any": 4})]
    records += [Maneuver("Two", "kick", power_points={"B": 1, "C": 2})]

    one, two = with_shared_prices(records, Library(records, styles))

    assert one.power_points == {"A": 3, "B": 3, "C": 3, "Any": 4}
    assert two.power_points == {"A": 1, "B": 1, "C": 2}
