"""A sheet, as people type one."""

import pytest

from sftui.rules.basics.errors import InputError
from sftui.rules.model.sheet import Combo
from sftui.store.packs import Packs
from sftui.store.roster import Roster
from sftui.store.sheets import load_sheet


@pytest.fixture
def load(write):
    return lambda text="": load_sheet(write("ann.toml", f'name = "Ann"\n{text}'), Packs())


def test_only_a_name_is_needed(load):
    file = load()

    assert (file.sheet.ruleset, file.problems) == ("sf20", ())
    assert file.sheet.pools == {"health": 10, "chi": 0, "willpower": 0}
    assert [file.sheet.rating(trait) for trait in ("wits", "punch", "drive")] == [1, 0, 0]


def test_chi_and_willpower_are_the_styles_unless_given(load):
    assert load('style = "Boxing"').sheet.pools == {"health": 10, "chi": 1, "willpower": 6}
    assert load('style = "Boxing"\nchi = 4').sheet.pools["chi"] == 4


@pytest.mark.parametrize("typed", ['"Blind Fighting"', "blind-fighting", '"BLÍND_fighting"'])
def test_keys_match_however_they_are_spelt(load, typed):
    assert load(f"[Abilities]\n{typed} = 2").sheet.rating("blind_fighting") == 2


def test_names_match_by_spelling_and_by_alias(load):
    file = load(
        'STYLE = "shotokan"\nmaneuvers = ["DRAGON_punch", "Thumb Drive"]\n'
        'combos = ["Move > Jab Punch"]'
    )

    assert (file.sheet.style, file.problems) == ("Shotokan Karate", ())
    assert file.sheet.maneuvers == ("Dragon Punch", "Boshi-ken")
    assert file.sheet.combos == (Combo(("Movement", "Jab")),)


@pytest.mark.parametrize("typed", ["3", '"3"', '"●●●"', '"●●●○○"', "3.0"])
def test_a_rating_is_a_number_or_dots(load, typed):
    assert load(f"[techniques]\npunch = {typed}").sheet.rating("punch") == 3


@pytest.mark.parametrize("typed", ["-1", "2.5", "true", '"three"', '""', "[3]", "1000"])
def test_anything_else_is_no_rating(load, typed):
    with pytest.raises(InputError, match=r"ann\.toml: techniques: punch must be a whole number"):
        load(f"[techniques]\npunch = {typed}")


@pytest.mark.parametrize("then", [">", "->", "→", "to"])
def test_a_combo_takes_any_arrow(load, then):
    file = load(f'maneuvers = ["Jump"]\ncombos = ["jab {then} Jump + Fierce (Dizzy)"]')

    assert (file.sheet.combos, file.problems) == ((Combo(("Jab", "Jumping Fierce"), True),), ())


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("wilpower = 3", 'unknown key "wilpower". Did you mean "willpower"?'),
        ('style = "Boxxing"', 'unknown style "Boxxing". Did you mean "Boxing"?'),
        ('maneuvers = ["Suplx"]', 'unknown maneuver "Suplx". Did you mean "Suplex"?'),
        ("[attributes]\nstrenght = 3", 'unknown Trait "strenght". Did you mean "Strength"?'),
        ('[techniques]\nmaneuvers = ["Jump"]', "Move that line above the first [table]."),
        ('combos = ["Jab > Suplex"]', 'Ann does not know "Suplex"'),
        ('combos = ["Jab"]', "is not a combo"),
    ],
)
def test_what_is_unknown_is_reported(load, line, problem):
    (found,) = load(line).problems

    assert problem in str(found)


def test_what_is_unknown_is_kept_and_the_rest_plays(load):
    file = load('style = "Tavern Fu"\nmaneuvers = ["Stool Swing", "Suplex"]')

    assert (file.sheet.style, file.sheet.maneuvers) == ("Tavern Fu", ("Stool Swing", "Suplex"))
    assert "Suplex" in file.entrant.records


def test_one_key_in_two_spellings_is_an_error(load):
    with pytest.raises(InputError, match="the same key"):
        load("chi = 1\nChi = 2")


def test_every_bundled_fighter_loads_cleanly():
    sheets, errors = Roster(Packs()).everyone()

    assert sheets
    assert errors + [warning for sheet in sheets for warning in sheet.warnings] == []
