"""A card takes on the kinds of what is played together with it, for every bonus."""

import pytest

from sftui.rules.model.events import EffectBegan
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.state import Lasting
from tests.rules.bench import play
from tests.rules.book.checked import checks
from tests.rules.book.ring import duel, with_extras


@checks("Wall Spring")
@pytest.mark.parametrize("card", ["Short", "Fierce", "Jump"])
def test_balance_adds_a_hex_once_to_whatever_springs_off_a_wall(card):
    fight = duel("Balance", "Wall Spring", "Jump", athletics=2, gap=9)
    assert with_extras(fight, card, "Wall Spring").move == 3
    assert with_extras(fight, "Short").move == 2
    fight.turn(ana=play(card, together=["Wall Spring"], move=(3, 0)))


@pytest.mark.parametrize("source", ["passive", "together", "lasting"])
@pytest.mark.parametrize(
    ("bonus", "extra"),
    [
        ({"only": "aerial"}, "Wall Spring"),
        ({"when": ["card-aerial"]}, "Wall Spring"),
        ({"when": ["jumping"]}, "Wall Spring"),
        ({"only": "fire"}, "Flaming Fist"),
        ({"only": "Flaming Fist"}, "Flaming Fist"),
    ],
)
def test_a_bonus_from_anywhere_sees_the_kinds_of_both(bonus, extra, source):
    effects = ({"use": "modifier", "speed": 1, **bonus},)
    if source == "lasting":
        fight = duel(extra)
        fight.engine.override([EffectBegan("ana", Lasting("luck", effects, 0))])
    else:
        fight = duel(extra, Maneuver("Knack", "focus", kind=source, effects=effects))
    also = ["Knack"] * (source == "together")
    assert with_extras(fight, "Strong", *also).speed == 3
    assert with_extras(fight, "Strong", *also, extra).speed == 4
