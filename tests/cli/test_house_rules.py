"""The arcade and ranma house rules, from a fight file and a chronicle."""

import os
from pathlib import Path

import pytest


@pytest.fixture
def chronicle(write):
    def under(*rules):
        folder = Path(os.environ["SFTUI_CHRONICLE"])
        return write(folder / "chronicle.toml", f"house_rules = {list(rules)}")

    return under


@pytest.fixture
def fight(write):
    def with_orders(orders, rules='["ranma"]', first="Ottoline"):
        fighters = f'[[fighter]]\nsheet = "{first}"\n[[fighter]]\nsheet = "Tobiah"\n'
        turn = f'[[turn]]\n{first} = {orders}\nTobiah = "Block"'
        return write("fight.toml", f"house_rules = {rules}\n{fighters}{turn}")

    return with_orders


@pytest.mark.parametrize(
    ("file", "health", "said"),
    [
        ("arcade-night", {"Juno": 11 - 7, "Brannoch": 13 - 7}, "who has flipped away"),
        ("rooftop-lesson", {"Ottoline": 10 - 6, "Tobiah": 10 - 2, "Quill": 11}, "Improvised Fire"),
    ],
)
def test_a_fight_file_runs_saves_and_replays(sftui, samples, tmp_path, file, health, said):
    saved = tmp_path / "night.toml"

    ran = sftui.json("run", samples / f"{file}.toml", "--save", saved)

    assert {name: f["health"] for name, f in ran["turns"][-1]["fighters"].items()} == health
    assert ran["warnings"] == []
    assert sftui.json("replay", saved)["fights"][0]["turns"] == ran["turns"]
    assert said in sftui("replay", saved, "--text", "--public").stdout
    assert "house_rules" in saved.read_text("utf-8")


@pytest.mark.parametrize("name", ["juno", "brannoch", "ottoline", "tobiah", "quill"])
def test_the_ready_fighters_are_legal_under_their_rules(sftui, samples, chronicle, name):
    chronicle("arcade" if name in ("juno", "brannoch") else "ranma")
    sheet = samples.parents[1] / "content" / "fighters" / f"{name}.toml"

    assert sftui.json("check", "--new", sheet)["freebies_spent"] == 15


def test_quill_has_nothing_that_the_arcade_rules_bar(sftui, samples, chronicle):
    chronicle("arcade")
    sheet = samples.parents[1] / "content" / "fighters" / "quill.toml"

    assert "no-shades-of-gray" not in str(sftui.json("check", sheet))


def test_the_chronicles_rules_decide_what_is_offered_and_what_a_fight_allows(sftui, chronicle):
    def listed():
        return {m["name"] for m in sftui.json("maneuvers", "punch")["maneuvers"]}

    assert {"Lunging Punch", "Puddle Punch"} & listed() == {"Lunging Punch"}
    chronicle("arcade")
    assert {"Lunging Punch", "Puddle Punch"} & listed() == {"Puddle Punch"}
    played = sftui("simulate", "Brannoch", "Thug", "--fights", 5, "--jobs", 1, "--seed", 1).stdout
    assert any(card in played for card in ("Hip Toss", "Collar Jolt", "Mallet Fist"))


@pytest.mark.parametrize(
    ("orders", "keys", "said"),
    [
        ('{ card = "Power Uppercut", adds = 1 }', {}, "takes adds only if improvised"),
        ('{ card = "Jab", adds = 1 }', {"rules": "[]"}, "Adds need the house rule ranma"),
        ('{ card = "Jump", improvise = true }', {"rules": "[]"}, "needs the house rule ranma"),
        ('{ card = "Jab", improvise = true }', {}, "only a Special Maneuver is improvised"),
        ('{ card = "Kippup", improvise = true }', {}, "no Special Maneuver with a card"),
        ('{ card = "Fireball", improvise = true }', {"first": "Quill"}, "is a non-combatant"),
        ('{ card = "Fireball", improvise = true }', {"first": "Juno"}, "needs Focus 4"),
        ('"Skip Knee"', {"first": "Juno"}, "Skip Knee needs the house rule hopping"),
        (
            '{ card = "Ricochet Kick", choose = { wall = "perhaps" } }',
            {"first": "Juno", "rules": '["back-wall"]'},
            'choose: wall must be "yes" or "no", not "perhaps"',
        ),
    ],
)
def test_an_order_that_the_rules_refuse_says_why(sftui, fight, orders, keys, said):
    assert said in sftui.refusal("run", fight(orders, **keys))


def test_what_is_left_out_or_never_asked_is_pointed_out(sftui, fight):
    result = sftui("run", fight('{ card = "Jab", choose = { hop = false } }', "[]"))

    assert "Entangle and Feint count only under the house rule ranma" in result.stdout
    assert 'nothing asked Ottoline to choose "hop"' in result.stderr


def test_check_names_what_no_shades_of_gray_bars(sftui, chronicle, write):
    sheet = write("ann.toml", 'name = "Ann"\nmaneuvers = ["Face Slam"]\n[abilities]\nlaw = 2')
    assert sftui.json("check", sheet)["ok"]

    chronicle("no-shades-of-gray")

    for options in ((), ("--new",)):
        said = [p["message"] for p in sftui.json("check", *options, sheet, status=1)["problems"]]
        barred = [each.partition(" is barred by")[0] for each in said if "is barred by" in each]
        assert barred == ["Law", "Face Slam"]


def test_a_non_combatants_order_beyond_the_drills_is_warned_of(sftui, fight):
    ran = sftui.json("run", fight('"Roundhouse"', first="Quill"))

    assert "Quill plays no card: Quill is a non-combatant" in ran["warnings"][0]


def test_so_is_an_abort_to_a_block_that_was_never_drilled(sftui, write):
    write("ann.toml", 'name = "Ann"\ndrills = ["Jab"]\nwillpower = 4\n[abilities]\njudo = 1')
    fighters = '[[fighter]]\nsheet = "ann.toml"\n[[fighter]]\nsheet = "Tobiah"\n'
    turn = '[[turn]]\nAnn = { card = "Jab", abort = "Block", interrupt = "never" }\nTobiah = "Jab"'

    ran = sftui.json("run", write("fight.toml", f'house_rules = ["ranma"]\n{fighters}{turn}'))

    assert "Ann does not abort: Ann is a non-combatant" in " ".join(ran["warnings"])
    assert ran["turns"][0]["fighters"]["Ann"]["willpower"] == 4
