import pytest

"""`sftui maneuvers`"""


def names(result):
    return [maneuver["name"] for maneuver in result["maneuvers"]]


def test_all_190_are_listed(sftui):
    found = sftui.json("maneuvers")["maneuvers"]

    assert len(found) == 190
    assert {maneuver["automation"] for maneuver in found} <= {"full", "partial", "storyteller"}
    assert len(sftui("maneuvers").stdout.splitlines()) == 1 + 190


def test_one_is_looked_up(sftui):
    (found,) = sftui.json("maneuvers", "buffalo", "PUNCH")["maneuvers"]

    assert (found["technique"], found["automation"]) == ("punch", "full")
    assert found["power_points"] == {"Native American Wrestling": 1, "Pankration": 1, "Any": 2}
    assert "Speed -2, Damage +5, Move =1" in sftui("maneuvers", "buffalo").stdout


def test_a_style_sees_its_own_and_those_open_to_any(sftui):
    boxing = names(sftui.json("maneuvers", "--style", "boxing"))

    assert {"Dashing Punch", "Buffalo Punch"} <= set(boxing)
    assert "Boshi-ken" not in boxing


def test_no_match_is_no_error(sftui):
    assert names(sftui.json("maneuvers", "suplx")) == []
    assert 'Did you mean "Suplex"?' in sftui("maneuvers", "suplx").stdout


def test_longer_heads_are_cut_short_so_that_the_table_fits(sftui):
    lines = sftui("--language", "pt-BR", "maneuvers").stdout.splitlines()
    assert lines[0].split()[2:5] == ["Vel", "Dano", "Mov"]
    assert max(map(len, lines)) <= 80


def test_a_figure_longer_than_its_head_stays_apart_from_the_next(sftui):
    lines = sftui("--language", "pt-BR", "maneuvers", "fireball").stdout.splitlines()
    assert lines[1].split()[:5] == ["Fireball", "Foco", "-2", "+2", "nenhum"]


@pytest.mark.parametrize("language", ["en", "pt-BR"])
@pytest.mark.parametrize("ruleset", ["warrior", "rising-forces"])
def test_every_games_table_fits(sftui, language, ruleset):
    lines = sftui("--language", language, "maneuvers", "--ruleset", ruleset).stdout.splitlines()
    assert 40 < max(map(len, lines)) <= 80
