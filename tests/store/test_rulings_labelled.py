"""What is our ruling is labelled as one, and never stated as the book's."""

import pytest

from sftui.store.packs import Packs
from sftui.store.rulebook import rules_of

OURS = {
    "sf20": {
        "End of a hold": "knock",
        "Dizzy combo": "restarts",
        "Duel": "draw",
        "Strikes": "one card",
        "Drawing a weapon": "Movement card",
        "Parry": "Soak bonus",
        "Disarm": "loses the action",
        "Other hand weapons": "range",
        "Missiles": "as far as sight",
        "Guns": "No Block",
        "Heavy weapons": "separate roll",
        "Hazards": "no Soak",
        "Fire": "each turn",
        "Water": "loses no Health",
        "Forklift": "Its Speed",
        "Creation": "manager",
        "Generated fighter": "594",
        "Animal Hybrid": "end of the turn",
        "Cyborg": "last level",
        "Savate": "Crouching",
        "Division": "street fight",
    },
    "rising-forces": {"Guns": "no Block", "Burned Health": "doctor", "Dice": "first"},
    "warrior": {"Combat Ability": "rolled to hit"},
}


@pytest.mark.parametrize("game", OURS)
def test_our_part_of_a_rule_is_under_its_ruling_only(game):
    book = {rule.name: rule for rule in rules_of(Packs(), game)}
    for name, ours in OURS[game].items():
        assert ours in " ".join(book[name].ruling), name
        assert ours not in " ".join(book[name].stated), name
