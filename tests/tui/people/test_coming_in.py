"""Strangers, generated opponents and walk-ons, from the scene into a fight and the chronicle."""

import pytest

from sftui.rules.rulesets import RULESETS
from sftui.rules.views.table_view import PUBLIC
from sftui.store.countries import countries_of, country_named
from sftui.store.packs import Packs
from tests.session.transcript import transcript


def win(keys, loser):
    """Knock the other one out by a ruling, and accept the results."""
    keys.type(f"_{keys.state.fighters[loser].tag}kO⏎")
    while keys.controller.dialogs:
        keys.type(" " if keys.controller.prompt.word == "DICE" else "⏎")
    assert keys.state.is_settled, keys.said


def test_a_named_stranger_with_a_line_takes_three_keys_and_keeping_them_one(tonight, chronicle):
    keys = tonight("Ana")

    assert keys.count("+", "Tom", "⏎", "sells eels", "⏎") == 3
    assert (keys.cast["Tom"].line, keys.cast["Tom"].part) == ("sells eels", "extra")
    assert not (chronicle.characters / "tom.toml").exists()

    assert keys.count("*") == 1
    assert (chronicle.characters / "tom.toml").read_text("utf-8").splitlines() == [
        "format = 1",
        'name = "Tom"',
        f'id = "{keys.cast["Tom"].id}"',
        'concept = "sells eels"',
        'part = "extra"',
    ]


def test_a_new_name_comes_before_one_that_only_has_its_letters_inside(tonight):
    keys = tonight()

    assert keys.type("+Aris").offered[:2] == ["A stranger, Aris", "Marisol"]
    assert keys.type("⎋+Maris").offered[:2] == ["Marisol", "A stranger, Maris"]


def test_a_generated_rank_4_opponent_of_a_chosen_style_takes_eight_keys(tonight):
    keys = tonight("Ana")

    assert keys.count("++tha⏎4⏎") == 8

    (foe,) = keys.cast.values()
    assert (foe.style, foe.tallies["rank"], foe.part) == ("Thai Kickboxing", 4, "opponent")
    thailand = country_named(countries_of(Packs(), "sf20"), "thailand")
    assert foe.name.split()[0] in thailand.given


def test_a_generated_name_can_come_from_another_country_or_be_typed(tonight, chronicle):
    (chronicle.folder / "packs" / "names.toml").write_text(
        '[[country]]\nname = "Atlantis"\ngiven = ["Nereus"]\nfamily = ["Deep"]\n'
        "family_first = true",
        "utf-8",
    )
    keys = tonight().type("++sumo⏎2⇥atl⏎⏎").type("++sumo⏎2Big Hana⏎")

    assert list(keys.cast) == ["Deep Nereus", "Big Hana"]


def test_a_name_that_is_taken_is_refused_and_can_be_typed_again(tonight):
    keys = tonight().type("++sumo⏎2ana⏎")

    assert "already someone called Ana" in keys.said
    assert list(keys.type(" Two⏎").cast) == ["ana Two"]


def test_the_players_learn_nothing_of_who_is_in_the_scene(tonight, zilda):
    keys = tonight("Ana").type("+Tom⏎sells eels⏎*+zil⏎")

    assert list(keys.cast) == ["Tom", "Dona Zilda"]
    public = str(transcript(keys.table.timeline, PUBLIC))
    assert "Ana" in public
    assert not any(word in public for word in ("Tom", "eels", "Zilda"))


def test_undo_takes_someone_out_again_and_a_restart_keeps_the_rest(tonight):
    tonight().type("+Tom⏎one⏎+Una⏎two⏎u")

    assert list(tonight().cast) == ["Tom"]


def test_a_players_character_joins_the_party_and_anyone_else_the_scene_unless_by_tab(tonight):
    keys = tonight().type("+Ana⏎+Bouncer⏎+Cy⇥+Enforcer⇥")

    assert [fighter.name for fighter in keys.state.party()] == ["Ana", "Enforcer"]
    assert list(keys.cast) == ["Bouncer", "Cy"]


def test_with_several_walk_ons_keeping_asks_unless_one_has_just_come_in(tonight, chronicle):
    keys = tonight().type("+Tom⏎one⏎+Una⏎two⏎+Vic⏎three⏎*")
    assert "Vic is kept" in keys.said

    assert keys.type("*").offered == ["Una", "Tom"]
    keys.type("2*")
    assert "Una is kept" in keys.said
    assert "no walk-on to keep" in keys.type("*").said


def test_a_walk_on_of_an_earlier_scene_can_still_be_kept(tonight, person):
    keys = tonight().type("+Tom⏎sells eels⏎TThe quay⏎")
    assert not keys.cast

    keys.type("*")

    assert person("Tom").line == "sells eels"


def test_keeping_twice_by_way_of_undo_makes_one_file(tonight, chronicle):
    tonight().type("+Tom⏎one⏎*u*")

    assert [path.name for path in chronicle.characters.glob("tom*")] == ["tom.toml"]


def test_a_fight_starts_from_the_scenes_allies_and_opponents(tonight, zilda, chronicle):
    (chronicle.characters / "kit.toml").write_text(
        'name = "Kit"\npart = "ally"\nstyle = "Boxing"', "utf-8"
    )
    keys = tonight("Ana").type("+zil⏎+Kit⏎+Bouncer⏎n⏎")

    sides = {name: fighter.side for name, fighter in keys.state.fighters.items()}
    assert sides == {"Ana": "Party", "Kit": "Party", "Bouncer": "Bouncer"}
    assert [fighter.name for fighter in keys.state.party()] == ["Ana"]


def test_someone_with_no_stats_gets_them_on_joining_a_fight_and_keeps_them(tonight, zilda, person):
    keys = tonight("Ana").type("+zil⏎n+")
    assert keys.offered[0] == "Dona Zilda"

    keys.type("⏎n4321⏎⏎")

    assert keys.state.fighters["Dona Zilda"].sheet.rating("strength") == 4
    kept = person("Dona Zilda")
    assert (kept.rating("strength"), kept.line, kept.part) == (4, "keeps the book", "extra")
    assert zilda.read_text("utf-8").startswith("# Met at the weigh-in.")


def test_a_walk_on_who_is_kept_in_mid_fight_has_a_record_from_the_next(tonight, person):
    keys = tonight("Ana").type("n+Zed⏎3321⏎⏎*")
    assert person("Zed").part == "opponent"
    win(keys, "Zed")

    keys.type("N⏎")
    assert list(keys.state.fighters) == ["Ana", "Zed"]
    win(keys, "Zed")
    keys.table.ledger.write_back()

    assert sum(record.losses for record in person("Zed").records.values()) == 1


@pytest.mark.parametrize("ruleset", RULESETS)
def test_in_each_game_people_are_made_kept_and_fought(ruleset, tonight, chronicle, zilda):
    for path in chronicle.characters.glob("[!z]*"):
        path.unlink()
    chronicle.set_rules(ruleset, ())
    keys = tonight().type("+Tom⏎sells eels⏎*++kung⏎3Wei⏎*")
    made = keys.cast["Wei"]

    keys.type("n+zil⏎gsanbo⏎2⏎⏎")

    assert keys.state.phase != "idle", keys.said
    assert keys.state.terms.ruleset == ruleset
    files = {file.sheet.name: file.sheet for file in chronicle.roster().own()}
    assert {sheet.ruleset for sheet in files.values()} == {ruleset}
    assert files["Wei"].maneuvers == made.maneuvers
    assert all(
        files["Wei"].pools.get(pool.key) == made.pools.get(pool.key)
        for pool in RULESETS[ruleset].pools
    )
    assert all(files["Wei"].rating(trait) == rating for trait, rating in made.traits.items())
    assert files["Dona Zilda"].style == "Sanbo"
    assert zilda.read_text("utf-8").startswith("# Met at the weigh-in.")
    assert not [each for each in chronicle.roster().own() if each.problems]


def test_people_with_no_stats_and_the_retired_are_not_in_the_party_or_a_tournament(
    home, chronicle, zilda, sftui
):
    di = chronicle.characters / "di.toml"
    di.write_text("retired = true\n" + di.read_text("utf-8"), "utf-8")
    keys = home().burst("e⏎")
    assert [fighter.name for fighter in keys.state.party()] == ["Ana", "Béla", "Cy"]

    keys.burst("B⏎Cup⏎+")

    offered = [item.label for item in keys.controller.prompt.offered()]
    assert "Cy" in offered
    assert not {"Di", "Dona Zilda"} & set(offered)
    assert sftui.json("check", chronicle.folder)["problems"] == []
    assert sftui.json("check", "--new", zilda)["ok"]


def test_the_sheet_of_someone_with_no_stats_shows_their_dice_and_no_attributes(zilda, sftui):
    shown = sftui("sheet", zilda).output

    assert ("Dice 6" in shown, "Strength" in shown) == (True, False)


def test_an_encounter_that_lists_someone_with_no_stats_warns(chronicle, zilda, sftui):
    (path := chronicle.encounters / "raid.toml").write_text(
        '[[fighter]]\nsheet = "Dona Zilda"', "utf-8"
    )

    told = sftui("--chronicle", chronicle.folder, "check", path).output

    assert "Dona Zilda has no stats" in " ".join(told.split())


def test_undo_says_that_a_kept_walk_ons_file_stays(tonight):
    said = tonight().type("+Tom⏎sells eels⏎*u").said
    assert "Undone: Tom joins the chronicle. Tom's file stays in the chronicle." in said
