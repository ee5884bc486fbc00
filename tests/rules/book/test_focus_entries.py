"""What each Focus maneuver needs, costs and adds, and how far it reaches."""

from pathlib import Path

import pytest

from sftui.store.packs import Packs
from tests.rules.bench import Bench, fighter, floor
from tests.rules.book.checked import checks
from tests.rules.book.focus_bench import WALL, can_name, duel, figures

LINES = Path(__file__).with_name("focus_entries.txt").read_text("utf-8").splitlines()
ENTRIES = {row[0]: row[1:] for row in (x.split(" | ") for x in LINES if x[0] != "#")}
RATINGS = {"wits": 4, "intelligence": 2, "focus": 5, "strength": 1, "dexterity": 1, "punch": 4}
OTHER_DAMAGE = {"Chi Push": 4 + 5, "Drench": 2 + 4, "Stone": 1 + 5}


def _rated(text):
    pairs = (item.rpartition(" ") for item in text.split(", "))
    return {name: int(dots) for name, _, dots in pairs if dots.isdigit()}


@checks(*ENTRIES)
@pytest.mark.parametrize("name", ENTRIES)
def test_prerequisites_prices_costs_and_modifiers(name):
    needs, cost, modifiers, prices = ENTRIES[name]
    record = Packs().library("sf20").maneuver(name)

    assert record.requires_traits == _rated(needs)
    assert set(record.requires_maneuvers) == {x for x in needs.split(", ") if not x[-1].isdigit()}
    assert record.power_points == _rated(prices)
    assert f"{record.chi} {record.willpower}" == cost
    if not record.has_card:
        return
    card = figures(Bench(ana=fighter(name, **RATINGS), bo=fighter()), "ana", name)
    bases, blanks = (4, OTHER_DAMAGE.get(name, 2 + 5), 3), (None, None, 0)
    for written, base, blank, figure in zip(modifiers.split(), bases, blanks, card, strict=True):
        if written == "none":
            assert figure == blank
        elif written != "?":
            assert figure == (int(written[1:]) if written[0] == "=" else base + int(written))


FAR_SIGHTED = {"wits": 2, "focus": 5, "stamina": 4, "intelligence": 1, "elemental": 2}
RANGES = {
    "Acid Breath": 4,
    "Air Blast": 1 + 2,
    "Cobra Charm": 3,
    "Drench": 1 + 5,
    "Envelop": 5,
} | dict.fromkeys(
    [
        *("Blind", "Drain", "Entrancing Cobra", "Fireball", "Flying Fireball", "Heatwave"),
        *("Ice Blast", "Improved Fireball", "Mind Control", "Psychic Rage", "Psychic Vise"),
        *("Repeating Fireball", "Sonic Boom", "Stone", "Stunning Shout", "Weight"),
    ],
    2 + 5,
)


@checks(*RANGES)
@pytest.mark.parametrize(("card", "hexes"), RANGES.items())
def test_range(card, hexes):
    spent = {"left": {"willpower": 0}}
    assert can_name(duel(card, hexes, ana=FAR_SIGHTED, bo=spent), card)
    assert not can_name(duel(card, hexes + 1, ana=FAR_SIGHTED, bo=spent), card)


@checks("Spontaneous Combustion", "Venom")
def test_combustion_has_no_range_and_a_bite_has_the_usual_reach():
    assert can_name(duel("Spontaneous Combustion", 30), "Spontaneous Combustion")
    assert can_name(duel("Venom", 1), "Venom")
    assert not can_name(duel("Venom", 2), "Venom")


NEED_SIGHT = [
    *("Acid Breath", "Air Blast", "Cobra Charm", "Drain", "Entrancing Cobra", "Envelop"),
    *("Fireball", "Flying Fireball", "Heatwave", "Ice Blast", "Improved Fireball"),
    *("Repeating Fireball", "Sonic Boom", "Spontaneous Combustion", "Stone", "Weight"),
    "Drench",
]


@checks(*NEED_SIGHT)
@pytest.mark.parametrize("card", NEED_SIGHT)
def test_a_wall_is_in_the_way(card):
    assert can_name(duel(card, 2), card)
    assert not can_name(duel(card, 2, arena=floor({(1, 0): WALL})), card)
