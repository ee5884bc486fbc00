from random import Random

import pytest

from sftui.rules.model.country import home_of
from sftui.rules.rulesets import RULESETS
from sftui.store.countries import countries_of
from sftui.store.pack_checks import pack_problems
from sftui.store.packs import Packs


def test_each_style_that_a_country_claims_is_one_of_some_games():
    packs = Packs()
    styles = {style.name for game in RULESETS for style in packs.library(game).styles}

    assert {style for each in countries_of(packs, "sf20") for style in each.styles} <= styles


def test_a_style_with_no_home_takes_any_country():
    countries = countries_of(Packs(), "warrior")

    assert {home_of(countries, "Savate", Random(n)).name for n in range(20)} == {"France"}
    assert len({home_of(countries, "Kailindo", Random(n)).name for n in range(20)}) > 5


def test_a_tables_own_country_takes_the_place_of_the_bundled_one(sftui, samples, tmp_path):
    pack = samples / "countries.toml"
    asked = ("new", tmp_path / "a.toml", "--random", "--country", "brazil", "--pack", pack)

    made = sftui.json(*asked, "--part", "ally")

    assert made["name"] in ("Zé do Cais", "Zé Sem Medo", "Dadá do Cais", "Dadá Sem Medo")
    assert 'part = "ally"' in (tmp_path / "a.toml").read_text("utf-8")
    assert sftui.json("check", pack)["ok"]


def test_an_unknown_country_is_refused_with_the_likely_one(sftui, tmp_path):
    refusal = sftui.refusal("new", tmp_path / "a.toml", "--random", "--country", "Brasil")

    assert 'Did you mean "Brazil"?' in refusal


@pytest.mark.parametrize(
    ("entry", "problem"),
    [
        ('family = ["Deep"]', "given is missing"),
        ('givn = ["Nereus"]', 'Did you mean "given"?'),
        (f'given = ["{"x" * 30}"]', "at most 29 characters"),
    ],
)
def test_a_country_that_cannot_be_read_is_left_out_and_named(sftui, write, entry, problem):
    pack = write("names.toml", f'[[country]]\nname = "Atlantis"\n{entry}')

    assert "Atlantis" not in [each.name for each in countries_of(Packs([pack]), "sf20")]
    assert problem in " ".join(sftui("check", pack).output.split())


def test_check_names_a_misspelt_weapon_or_style(sftui, write):
    entry = 'weapons = ["spear", "Katanna"]\nstyles = ["sumo", "Street Fighting", "Savatte"]'
    pack = write("names.toml", f'[[country]]\nname = "Atlantis"\ngiven = ["Nereus"]\n{entry}')
    weapon, style = map(str, pack_problems(pack))

    assert weapon.endswith('Atlantis": There is no weapon "Katanna". Did you mean "Katana"?')
    assert 'there is no style "Savatte". Did you mean "Savate"?' in style
