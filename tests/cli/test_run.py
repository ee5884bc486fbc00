"""`sftui run` on the book's example of play."""

import pytest


@pytest.fixture
def example(samples):
    return samples / "jade-vs-hugo.toml"


@pytest.fixture
def turns(sftui, example):
    return [turn["fighters"] for turn in sftui.json("run", example)["turns"]]


def rolls(fighter):
    return [(r["for"], r["pool"], r["successes"], r["botch"]) for r in fighter["rolls"]]


def test_the_example_is_left_unfinished_after_five_turns(sftui, example):
    result = sftui.json("run", example)

    assert (result["winner"], result["ended"], result["warnings"]) == (None, None, [])
    assert [turn["turn"] for turn in result["turns"]] == [1, 2, 3, 4, 5]


def test_jade_covers_six_hexes_and_keeps_her_willpower(turns):
    assert turns[0]["Jade"] == {
        "card": "Spinning Knuckle",
        "speed": 2,
        "health": 10,
        "aggravated": 0,
        "chi": 3,
        "willpower": 5,
        "at": [6, 0],
        "conditions": [],
        "rolls": [],
    }
    assert (turns[0]["Hugo"]["speed"], turns[0]["Hugo"]["at"]) == (6, [8, 0])


def test_jade_interrupts_and_is_dizzied_in_return(turns):
    jade, hugo = turns[1].values()

    assert rolls(jade) == [("damage", 5, 3, False), ("damage", 5, 0, False)]
    assert (hugo["health"], hugo["conditions"], hugo["speed"]) == (7, [], 2)
    assert (jade["health"], jade["conditions"], jade["willpower"]) == (6, ["dizzy"], 4)


def test_jade_is_choked_and_breaks_free(turns):
    jade, hugo = turns[2].values()

    assert (jade["card"], jade["speed"], jade["health"]) == (None, None, 4)
    assert rolls(hugo) == [("damage", 7, 2, False), ("hold", 4, 1, False)]
    assert rolls(jade) == [("hold", 4, 3, False)]
    assert jade["conditions"] == hugo["conditions"] == []


def test_the_suplex_costs_hugo_his_punch(turns):
    jade, hugo = turns[3].values()

    assert rolls(jade) == [("damage", 4, 3, False)]
    assert (hugo["health"], hugo["conditions"], hugo["rolls"]) == (4, ["down"], [])
    assert (hugo["card"], hugo["speed"]) == ("Fierce", 1)


def test_jade_hits_empty_air(sftui, example, turns):
    assert (turns[4]["Jade"]["rolls"], turns[4]["Hugo"]["health"]) == ([], 4)
    assert "Jade's Fierce hits empty air" in sftui("run", example).stdout


def test_a_saved_run_replays_the_same(sftui, example, tmp_path):
    saved = tmp_path / "new" / "session.toml"
    ran = sftui.json("run", example, "--save", saved)
    del ran["warnings"]

    assert sftui.json("replay", saved)["fights"] == [ran]
    assert sftui("replay", saved, "--text").stdout == sftui("run", example).stdout


def test_a_public_replay_spells_out_no_sums(sftui, example, tmp_path):
    saved = tmp_path / "session.toml"
    sftui("run", example, "--save", saved)

    assert "Stamina 3" in sftui("replay", saved, "--text").stdout
    assert "Stamina 3" not in sftui("replay", saved, "--text", "--public").stdout
    assert len(sftui.json("replay", saved, "--public")["fights"][0]["turns"]) == 5


THREE = """
fighter = [
  {sheet = "marisol", side = "The Gang"},
  {sheet = "kestrel", side = "the gang"},
  {sheet = "thug", count = 2},
]
[[turn]]
Thug = "Block"
Marisol = "Block"
"""


def test_a_side_is_one_side_however_it_is_spelt(sftui, write):
    text = sftui("run", write("f.toml", THREE + 'Kestrel = "Jab"')).stdout
    assert "Kestrel enters for The Gang" in text and "Kestrel's Jab targets Thug" in text


def test_orders_that_the_autopilot_will_not_follow_are_pointed_out(sftui, write):
    (warning,) = sftui.json("run", write("f.toml", THREE + 'Kestrel = {target = "Thug 2"}'))[
        "warnings"
    ]
    assert "Kestrel is given no card" in warning


def test_a_group_is_no_target(sftui, write):
    file = write("f.toml", THREE + 'Kestrel = {card = "Jab", target = "thug"}')
    assert 'Name one of it, as "Thug 1"' in sftui.refusal("run", file)


def test_the_dead_are_out_as_well_to_a_script(sftui, write):
    write("ana.toml", 'name = "Ana"\nweapon = "Garrote"\n[techniques]\ngrab = 5\n')
    write("bo.toml", 'name = "Bo"\nhealth = 2\n')
    fighters = '[[fighter]]\nsheet = "ana.toml"\n[[fighter]]\nsheet = "bo.toml"\n'
    turn = '[[turn]]\nAna = { card = "Garrote", dice = [4] }\nBo = "Movement"\n'
    (only,) = sftui.json("run", write("fight.toml", fighters + turn))["turns"]

    assert only["fighters"]["Bo"]["conditions"] == ["out", "dead"]
