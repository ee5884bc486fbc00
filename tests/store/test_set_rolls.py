"""The `[[roll]]` entries of packs."""

import pytest

from sftui.rules.rulesets import ruleset_named
from sftui.store.pack_checks import pack_problems
from sftui.store.packs import Packs
from sftui.store.set_rolls import set_rolls


def bundled(ruleset="sf20"):
    rolls, mistakes = set_rolls(Packs(), ruleset)
    assert not mistakes
    return {roll.name: roll for roll in rolls}


@pytest.mark.parametrize(
    ("name", "pool", "difficulty", "goal", "steps"),
    [
        ("Name a style", "intelligence style_lore", 5, 0, []),
        ("Scout a fighter", "perception insight", 6, 0, []),
        ("Find a tournament", "perception arena", 6, 0, [1, 2, 3, 4]),
        ("Judge a Freestyle event", "intelligence arena", 6, 0, [1]),
        ("Research rivals", "intelligence streetwise", 6, 0, [1, 3, 5]),
        ("Threaten bodily", "strength intimidation", 6, 0, [1]),
        ("Keep still for hours", "stamina stealth", 7, 0, [1]),
        ("Force a metal door", "strength", 6, 6, [6]),
        ("Keep up a lie under questioning", "stamina subterfuge", 8, 0, [1, 5]),
        ("Climb a tree", "dexterity athletics", 6, 7, [7]),
        ("Call on Backing", "charisma backing", 6, 0, [1]),
    ],
)
def test_the_bundled_figures(name, pool, difficulty, goal, steps):
    roll = bundled()[name]
    found = " ".join(roll.pools[0]), roll.difficulty, roll.goal, list(roll.gives)
    assert found == (pool, difficulty, goal, steps)


@pytest.mark.parametrize("ruleset", ["sf20", "warrior", "rising-forces"])
def test_each_game_can_roll_them_all(ruleset):
    traits = ruleset_named(ruleset).traits
    for first, *rest in (pool for roll in bundled(ruleset).values() for pool in roll.pools):
        assert traits.is_trait(first)
        assert all(traits.is_trait(each) or traits.wants_background(each) for each in rest)


def test_the_sample_pack_reads(samples):
    path = samples / "set-rolls.toml"
    rolls = {roll.name: roll for roll in set_rolls(Packs([path]), "sf20")[0]}

    assert not pack_problems(path)
    assert rolls["Haggle"].against == ("wits", "streetwise") and rolls["Haggle"].resisted
    assert (rolls["Chase"].goal, rolls["Chase"].pools) == (8, bundled()["Chase"].pools)


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ("", "pool"),
        ('pool = "Wits + Alertnes"', "Alertness"),
        ('pool = "Wits + Drive + Stealth"', "one Trait or two"),
        ('pool = "Wits"\ndifficulty = 11', "difficulty"),
        ('pool = "Wits"\ngives.many = "all"', '"many" is not a number'),
        ('pool = "Wits"\ngivse.1 = "all"', "gives"),
        ('pool = "Wits"\ngoal = 3\nchart.1 = "a bit"', "nothing is rolled"),
    ],
)
def test_a_mistake_is_reported_and_the_other_rolls_stand(tmp_path, keys, problem):
    path = tmp_path / "pack.toml"
    path.write_text(f'[[roll]]\nname = "Bake"\n{keys}\n', "utf-8")

    (found,) = pack_problems(path)

    assert problem in str(found) and "Bake" in str(found)
    assert len(set_rolls(Packs([path]), "sf20")[0]) == len(bundled())
