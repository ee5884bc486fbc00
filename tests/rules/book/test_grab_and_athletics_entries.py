"""The prerequisites, prices, costs and modifiers of every Grab and Athletics maneuver."""

from pathlib import Path

import pytest

from sftui.store.packs import Packs
from tests.rules.bench import Bench, fighter
from tests.rules.book.checked import checks
from tests.rules.book.ring import with_extras

_LINES = Path(__file__).with_name("grab_and_athletics.txt").read_text("utf-8").splitlines()
ENTRIES = {name: rest for name, *rest in (line.split(" | ") for line in _LINES[1:])}
RATINGS = {"strength": 5, "dexterity": 7, "grab": 3, "athletics": 6, "punch": 1, "kick": 2}
RATINGS |= {"animal_hybrid": 4}


def figure(written, base):
    if written == "none":
        return None
    return int(written[1:]) if written[0] == "=" else base + int(written)


@checks(*ENTRIES)
@pytest.mark.parametrize("name", ENTRIES)
def test_an_entry_has_its_prerequisites_prices_cost_and_modifiers(name):
    technique, needs, cost, modifiers, prices = ENTRIES[name]
    record = Packs().library("sf20").maneuver(name)
    traits = [f"{trait} {dots}" for trait, dots in record.requires_traits.items()]

    assert record.technique == technique
    assert {*traits, *record.requires_maneuvers} == set(needs.split(", "))
    assert record.power_points == {
        style: int(price[0]) for price in prices.split("; ") for style in price[2:].split(", ")
    }
    assert f"{record.chi} {record.willpower}" == cost
    assert (record.kind == "passive") == (modifiers == "no card")
    if modifiers != "no card":
        speed, damage, move, *trait = modifiers.split()
        fight = Bench(ana=fighter(name, "Jump", **RATINGS), bo=fighter())
        card = fight.card("ana", name) if record.has_card else with_extras(fight, "Jump", name)
        assert card.speed == figure(speed, 7)
        assert card.damage == figure(damage, 5 + sum(map(RATINGS.get, trait)))
        assert card.move == (figure(move, 6) or 0)
