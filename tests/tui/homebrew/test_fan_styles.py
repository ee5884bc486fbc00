"""A style that no pack has: it plays, and is given its figures."""

import pytest

from sftui.analysis.generator import generate
from sftui.chronicle.sheet_editor import builder_for
from sftui.rules.creation.audit import audit_new
from tests.tui.homebrew.fans import asked


def prices(fans, style, ruleset="sf20"):
    builder = builder_for(ruleset, fans.chronicle.roster().packs)
    sheet = builder.styled(builder.blank(), style)
    return {m.name: builder.price(sheet, m) for m in builder.library.maneuvers if m.is_special}


@pytest.mark.parametrize("screen", ["editor", "page", "fight"])
def test_it_pays_another_styles_prices_within_ten_keys(fans, screen):
    keys = getattr(fans, screen)()
    assert "3 Muay Boran" in keys.type("h").screen

    assert 1 + keys.count("334thai⏎") <= 10

    assert prices(fans, "Muay Boran") == prices(fans, "Thai Kickboxing") != prices(fans, "")
    sheet = fans.chronicle.roster().find("Ana").sheet
    assert (sheet.style, sheet.pools["chi"], sheet.pools["willpower"]) == ("Muay Boran", 3, 4)


def test_or_only_those_open_to_anyone_and_not_before_its_figures(fans):
    keys = fans.editor().type("h32⏎")
    assert "starting Willpower" in keys.said

    keys.type("5⏎")

    assert prices(fans, "Muay Boran") == prices(fans, "")
    assert keys.controller.sheet.pools == {"health": 10, "chi": 2, "willpower": 5}


def test_a_style_that_borrows_passes_that_on(fans):
    fans.editor().type("h316jeet⏎")

    assert prices(fans, "Muay Boran") == prices(fans, "Jeet Kune Do")


def test_the_generator_makes_a_legal_fighter_of_it(fans):
    fans.editor().type("h316box⏎")
    builder = builder_for("sf20", fans.chronicle.roster().packs)

    sheet = generate(builder, 1, "Muay Boran")

    assert (sheet.style, audit_new(builder, sheet).problems) == ("Muay Boran", ())
    assert any("Boxing" in builder.library.maneuver(m).power_points for m in sheet.maneuvers)


def test_a_new_character_can_start_with_one(fans):
    keys = fans.editor(fans.chronicle.characters / "new.toml").type("Zé⏎Kalari↓↓↓⏎")
    assert asked(keys).startswith("Kalari: Chi ?")

    keys.type("25wrest⏎")

    sheet = keys.controller.sheet
    assert (sheet.style, sheet.pools["chi"], sheet.pools["willpower"]) == ("Kalari", 2, 5)
    assert keys.controller.audit.freebies_spent == 0


def test_it_is_one_of_ours_under_another_name(fans):
    keys = fans.editor().type("h3/thai⏎")

    assert keys.controller.sheet.style == "Thai Kickboxing"
    assert fans.chronicle.roster().find("Ana").sheet.style == "Thai Kickboxing"


def test_a_game_whose_styles_have_no_starting_figures_asks_only_for_prices(fans_with):
    fans = fans_with('name = "Ana"\nruleset = "warrior"\nstyle = "Muay Boran"')

    fans.editor().type("hkickb⏎")

    assert prices(fans, "Muay Boran", "warrior") == prices(fans, "Kickboxing", "warrior")
    assert fans.library("warrior").style("Muay Boran").prices_of == "Kickboxing"
