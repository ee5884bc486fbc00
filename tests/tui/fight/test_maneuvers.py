"""Special Maneuvers at the table: the reference, lasting effects, and what Enter will do."""

from msgspec import structs

from sftui.store.packs import Packs
from tests.tui.conftest import REAL_DICE, entrant

LIBRARY = Packs().library()


def marisol(maneuver, **changes):
    plain = entrant("marisol", seat=REAL_DICE, **changes)
    sheet = structs.replace(plain.sheet, maneuvers=(maneuver,), combos=())
    return structs.replace(plain, sheet=sheet, records=LIBRARY.records_for(sheet))


def test_the_reference_gives_all_that_is_known_of_a_maneuver(table):
    screen = table("marisol", "bogdan", size=(160, 50)).burst("Rdragon punch⏎").screen

    for fact in (
        "Figures Speed +0, Damage +6, Move -2",
        "Cost 1 Willpower",
        "Needs Punch 4, Jump, Power Uppercut",
        "Leads to Flaming Dragon Punch",
        "Power Points Shotokan Karate 4, Jeet Kune Do 5",
    ):
        assert fact in screen


def test_the_reference_gives_our_ruling(table):
    screen = table("marisol", "bogdan").burst("Rmissile refl⏎").screen

    assert "Our ruling It adds no Soak." in screen
