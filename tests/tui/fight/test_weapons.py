"""Weapons at the table."""

from msgspec import structs

from sftui.rules.model.state import LooseWeapon
from sftui.session.play.driver import Session
from sftui.session.play.starting import last_bout
from tests.tui.conftest import ROSTER, entrant


def test_a_weapon_from_the_fighter_menu_is_in_the_hand_and_can_be_played(table):
    keys = table("marisol", "bogdan").type("_1gkatana⏎")
    assert "Marisol has the Katana in hand" in keys.log()

    keys.type("/katana⏎")

    assert keys.state.plays["Marisol"].card == "Katana"


def test_a_dropped_weapon_lies_in_its_owners_hex(table):
    keys = table("marisol", "bogdan", arena="Dojo").burst("_1gclub⏎_1x")

    assert keys.state.loose == (LooseWeapon("Club", "Marisol", keys.state.fighters["Marisol"].at),)
    assert "unarmed" in keys.screen


def test_a_weapon_is_put_away_and_drawn(table):
    keys = table("marisol", "bogdan").burst("_1gclub⏎_1u")
    assert keys.state.fighters["Marisol"].grip.place == "put away"
    assert keys.burst("_1u").state.fighters["Marisol"].grip.place == "in hand"


def test_changing_weapons_costs_a_card_that_needed_the_old_one(table):
    keys = table("marisol", "bogdan").burst("_1gclub⏎/club⏎_1gpistol⏎")

    assert keys.state.plays["Marisol"].progress == "lost"
    assert keys.prompt.startswith("CARD  Bogdan")


def test_the_session_file_carries_the_weapon(table, tmp_path):
    keys = table("marisol", "bogdan").burst("_1grifle⏎")
    keys.session.close()

    session = Session.open(tmp_path / "evening.toml")

    assert session.fight.wielded("Marisol").damage == "+5"
    assert "weapon" not in last_bout(session, rested=True).entrants[0].sheet.details
    session.close()


def test_weapons_are_in_the_reference(table):
    screen = table("marisol", "bogdan").type("Rkusarigama⏎").screen

    assert "A chain and sickle" in screen
    assert "melee, 2 hands, range 2" in screen


def test_someone_elses_weapon_moves_no_cards_digit(table):
    odile = entrant("odile")
    sheet = structs.replace(odile.sheet, maneuvers=(*odile.sheet.maneuvers, "Toughskin"))
    records = ROSTER.packs.library().records_for(sheet)
    keys = table(structs.replace(odile, sheet=sheet, records=records), "bogdan")
    assert "3 Toughskin" in keys.screen
    keys.burst("_2gkatana⏎")
    assert "3 Toughskin" in keys.screen and "4 Disarm" in keys.screen
