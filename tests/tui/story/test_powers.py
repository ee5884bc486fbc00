"""Using a power outside the turn, by key presses."""

import pytest
from msgspec import structs

from sftui.rules.combat import hand
from sftui.store.packs import Packs
from tests.tui.conftest import REAL_DICE, entrant


def psychic(*powers):
    plain = entrant("marisol", seat=REAL_DICE)
    traits = {**plain.sheet.traits, "wits": 3, "focus": 4, "perception": 2, "elemental": 1}
    pools = {**plain.sheet.pools, "chi": 3, "willpower": 5}
    sheet = structs.replace(plain.sheet, maneuvers=powers, traits=traits, pools=pools, combos=())
    return type(plain)(sheet, Packs().library().records_for(sheet), seat=REAL_DICE)


@pytest.fixture
def palette(table):
    def open_with(*powers):
        keys = table(psychic(*powers), entrant("bogdan", seat=REAL_DICE))
        return keys.press(keys.controller.keymap["palette"]).burst("use a power⏎")

    return open_with


def chi(keys):
    return keys.state.fighters["Marisol"].pools["chi"]


def forbidden(keys):
    return {o.value for o in hand.options(keys.session.fight, "Bogdan") if "only" in str(o.breaks)}


def test_nobody_has_one(palette):
    assert "Nobody here has a power" in palette().said


def test_a_link_is_paid_for_by_the_turn_and_can_be_undone(palette):
    keys = palette("Telepathy", "Sakki")
    assert "1 Chi per turn" in keys.screen
    assert keys.burst("tele⏎2").said == "Marisol links up to 4 others within 7 hexes."
    assert chi(keys) == 1
    assert "Telepathy to link minds for 2 turns" in keys.log()
    assert chi(keys.press(keys.controller.keymap["undo"])) == 3


def test_a_use_that_costs_too_much_is_refused(palette):
    keys = palette("Telepathy").burst("⏎4")
    assert "costs 4 Chi" in keys.said
    assert chi(keys) == 3


def test_a_simple_roll(palette):
    assert palette("Sense Element").burst("⏎⏎2").said == "Marisol: moderate success (2)."


def test_a_mind_that_is_read_shows_two_cards(palette):
    keys = palette("Mind Reading")
    keys.burst(f"⏎{keys.state.fighters['Bogdan'].tag}⏎31jab⏎block⏎")
    assert keys.said == "Bogdan must play Jab or Block."
    assert chi(keys) == 2
    assert "Fierce" in forbidden(keys)
    assert not {"Jab", "Block"} & forbidden(keys)


def test_a_reading_that_fails_still_costs_chi(palette):
    keys = palette("Mind Reading")
    keys.burst(f"⏎{keys.state.fighters['Bogdan'].tag}⏎12")
    assert (keys.said, chi(keys), forbidden(keys)) == ("Marisol loses by 1.", 2, set())


def test_someone_who_is_not_at_the_table_resists_with_so_many_dice(palette):
    keys = palette("Mind Reading").burst("⏎⏎1⏎⏎5")
    assert keys.said.startswith("Marisol wins by")
    assert keys.controller.prompt.word == "CARD"


def test_someone_with_no_sheet_resists_by_name(palette):
    keys = palette("Mind Reading").burst("⏎/The porter⏎2f31")
    assert (keys.said, chi(keys)) == ("Marisol wins by 2.", 2)
