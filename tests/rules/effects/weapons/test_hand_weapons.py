"""What the book's own check of hand weapons leaves out."""

from sftui.rules.model.events import Told
from sftui.words.message import msg
from tests.rules.bench import Bench, fighter
from tests.rules.effects.weapons.armoury import LIBRARY, armed


def test_the_pack_has_58_weapons_each_with_a_help_line():
    assert len(LIBRARY.weapons) == 58
    assert all(0 < len(weapon.help) < 75 for weapon in LIBRARY.weapons)


def test_a_kusari_grabs_for_no_damage():
    turn = Bench(ana=armed("Kusari"), bo=fighter(at=(2, 0))).turn(ana="Grab")

    snares = Told("ana", msg("snares {target}", target="bo"))
    assert (turn.pools("ana"), turn.events(Told)) == ([], [snares])


def test_a_fist_weapon_has_no_cards_of_its_own():
    fight = Bench(ana=armed("Cestus"), bo=fighter())

    assert list(fight.hand("ana")) == list(fight.hand("bo"))
