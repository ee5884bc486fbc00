"""Rising Forces from the command line."""

import pytest

GAME = ("--ruleset", "rising-forces")


def test_the_sample_fight_runs_saves_and_replays(sftui, samples, tmp_path):
    saved = tmp_path / "session.toml"
    ran = sftui.json("run", samples / "rising-bout.toml", "--save", saved)

    def each_turn(name, pool):
        return [turn["fighters"][name][pool] for turn in ran["turns"]]

    assert ran["warnings"] == []
    assert each_turn("Dov", "health") == [12 - 3, 9 - 2, 7, 7]
    assert each_turn("Dov", "stamina") == [4, 3, 3, 4]
    assert each_turn("Ansa", "health") == [11, 11, 11 - 5, 6]
    assert each_turn("Ansa", "spirit") == [2, 2, 2, 2]
    assert each_turn("Ansa", "burned_stamina") == [0, 0, 1, 1]
    assert sftui.json("replay", saved)["fights"][0]["turns"] == ran["turns"]
    text = sftui("replay", saved, "--text").stdout
    assert "fumble" in text
    assert [word for word in ("Speed", "Chi", "botch") if word in text] == []


@pytest.mark.parametrize("name", ["ansa", "dov", "perpetua", "halloo"])
def test_the_ready_fighters_are_legal_new_characters(sftui, samples, name):
    sheet = samples.parent.parent / "content" / "fighters" / f"{name}.toml"
    assert sftui.json("check", "--new", sheet)["problems"] == []


@pytest.mark.parametrize(
    ("flag", "scored"), [([], 3), (["--advantage"], 4), (["--disadvantage"], 2)]
)
def test_a_roll_with_advantage_or_disadvantage(sftui, flag, scored):
    assert sftui.json("roll", 4, *GAME, "--faces", "6,5,4,1", *flag)["successes"] == scored


def test_only_this_game_has_advantage(sftui):
    assert "Wild Die" in sftui.refusal("roll", 4, "--advantage")


def test_cards_and_the_sheet_use_the_games_words(sftui):
    shown = sftui("cards", "ansa").stdout + sftui("sheet", "ansa").stdout
    for word in ("Priority", "Power", "Mobility", "Spirit", "Reflexes", "Lighthouse Keeper"):
        assert word in shown
    assert [word for word in ("Speed", "Chi", "Dexterity") if word in shown] == []


def test_the_autopilot_finishes_its_fights(sftui):
    result = sftui.json("simulate", "dov", "slugger", "--fights", 6, "--seed", 1, "--jobs", 1)
    assert result["wins"]["Dov"] > result["wins"].get("Slugger", 0)
