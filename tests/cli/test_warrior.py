"""Warrior from the command line."""


def test_the_sample_fight_runs_saves_and_replays(sftui, samples, tmp_path):
    saved = tmp_path / "session.toml"
    ran = sftui.json("run", samples / "warrior-duel.toml", "--save", saved)
    assert (ran["winner"], ran["ended"], ran["warnings"]) == ("Imre", "knockout", [])
    left = [[fighter["health"] for fighter in turn["fighters"].values()] for turn in ran["turns"]]
    assert left == [[8 - 3 + 1, 7], [6, 7], [6, 7 - 3], [6, 0], [6, 0]]
    assert sftui.json("replay", saved)["fights"][0]["turns"] == ran["turns"]
    text = sftui("replay", saved, "--text").stdout
    assert "Imre takes 3: Stun 8 → 5, Kill 8 → 5" in text
    assert "Sunniva must roll to stay up, at difficulty 6" in text
    assert "Speed" not in text


def test_cards_have_an_accuracy(sftui):
    cards = {card["name"]: card for card in sftui.json("cards", "sunniva")["cards"]}
    figures = [cards["Fireball"][key] for key in ("speed", "accuracy", "damage")]
    assert figures == [3 - 2 - 1, 3 + 3, 4 + 3 + 2]
    assert cards["Dodge"]["accuracy"] is None


def test_the_reference_has_the_games_figures_blanks_and_notes(sftui):
    def page(*words):
        return sftui("maneuvers", "--ruleset", "warrior", *words).stdout

    assert "Initiative -1, Accuracy -1, Damage +2, Move +3" in page("rolling attack")
    assert "blank" in page("fleche")
    assert "Delirium" in page("garou")
    assert "Ini Acc Dmg" in page()


def test_a_misspelt_merit_is_reported(sftui, write):
    sheet = write("a.toml", 'name = "A"\nruleset = "warrior"\nmerits = ["Reinfoced Body"]')
    (problem,) = sftui.json("check", sheet, status=1)["problems"]
    assert "Reinforced Body" in problem["message"]


def test_the_autopilot_finishes_its_fights(sftui):
    result = sftui.json(
        "simulate", "imre", "alley-bruiser", "--fights", 6, "--seed", 1, "--jobs", 1
    )
    assert result["wins"]["Imre Vadas"] > result["wins"].get("Alley Bruiser", 0)


def test_sheets_of_two_games_do_not_mix(sftui):
    message = sftui.refusal("simulate", "imre", "odile")
    assert "warrior" in message.lower() and "sf20" in message.lower()
