import pytest

from sftui.exchange.text.chances import interval
from sftui.store.chronicle import Chronicle


def test_a_seed_gives_the_same_result_whatever_the_number_of_jobs(sftui):
    def result(jobs, seed):
        return sftui.json(
            "simulate", "kestrel", "odile", "--fights", 120, "--seed", seed, "--jobs", jobs
        )

    alone = result(1, seed=3)
    assert alone == result(2, seed=3)
    assert alone["cards"] != result(1, seed=4)["cards"]
    assert sum(alone["wins"].values()) + alone["draws"] == alone["fights"] == 120
    assert 1 <= alone["mean_turns"] <= 10


def test_teams_and_groups(sftui):
    found = sftui.json("simulate", "marisol", "odile", "vs", "thug*3", "--fights", 20, "--seed", 1)
    assert list(found["wins"]) == ["Marisol and Odile", "Thug"]
    assert found["wins"]["Marisol and Odile"] > found["wins"]["Thug"]


def test_a_side_with_a_long_name_is_parted_from_its_bar(sftui):
    ran = sftui("simulate", "old master", "marisol", "vs", "thug", "--fights", 2, "--seed", 1)
    assert "Old Master and… █" in ran.stdout


def test_a_master_flattens_a_thug_and_the_text_says_with_what(sftui):
    found = sftui.json("simulate", "old master", "thug", "--fights", 30, "--seed", 1)
    assert found["wins"] == {"Old Master": 30, "Thug": 0}
    assert sum(card["knockouts"] for card in found["cards"]["Old Master"]) == 30


def test_a_fight_file_is_simulated_with_its_own_seed(sftui, samples):
    assert sftui.json("simulate", samples / "brawl.toml", "--fights", 2)["seed"] == 7


def test_one_fighter_is_not_enough(sftui):
    assert "two fighters or more" in sftui.refusal("simulate", "marisol")


def test_wilsons_interval():
    # 1.96² = 3.8416: with 50 of 100, 0.5 ± 1.96 × √(25 + 0.9604) / 103.8416.
    assert interval(50, 100) == pytest.approx((0.40383, 0.59617), abs=1e-5)
    assert interval(0, 10) == pytest.approx((0, 3.8416 / 13.8416))


def test_odds_of_two_dice(sftui):
    # Of 100 throws: 25 score twice, 40 score once, and 9 have a 1 with no success.
    found = sftui.json("odds", 2)
    assert found["successes"] == pytest.approx([0.35, 0.4, 0.25])
    assert (found["botch"], found["mean"]) == pytest.approx((0.09, 0.9))


def test_odds_of_a_lone_wild_die(sftui):
    found = sftui.json("odds", 1, "--ruleset", "rising-forces")
    assert found["successes"] == pytest.approx([4 / 6, 1 / 6, 1 / 6])
    assert found["botch"] == pytest.approx(1 / 6)


def test_an_encounter_is_simulated_under_the_chronicles_house_rules(sftui, write, tmp_path):
    Chronicle(tmp_path / "ours").set_rules("sf20", ("no-cards",))
    pair = 'fighter = [{sheet = "marisol"}, {sheet = "odile"}]\n'
    plain, own = write("a.toml", pair), write("b.toml", pair + 'house_rules = ["no-cards"]')

    def result(*args):
        return sftui.json(*args, "--fights", 10, "--seed", 1, "--jobs", 1)

    in_chronicle = result("--chronicle", tmp_path / "ours", "simulate", plain)
    assert in_chronicle == result("simulate", own) != result("simulate", plain)
