"""What the storyteller reads about a roll or a card is whole, and in one language."""

import re

import pytest

from sftui.rules.views.table_view import PUBLIC
from sftui.words.language import speaking_for_now
from tests.tui.conftest import player


@pytest.fixture
def keys(table):
    """Between fights. Perception + Alertness is 2 + 2 for Marisol."""
    return table(size=(80, 24)).burst("+marisol⏎+bogdan⏎")


def test_too_few_faces_are_refused_in_one_sentence(keys):
    assert keys.burst("r1per al⏎⏎f60⏎").said.endswith("but got 2 faces.")


def test_the_sums_name_a_roll_in_the_readers_language(keys):
    keys.burst("r1per al⏎ ")
    with speaking_for_now("pt_BR"):
        assert "Marisol, Percepção + Prontidão 4 =" in keys.burst("y").screen


def test_the_log_says_that_the_untrained_roll_at_one_more(keys):
    assert not keys.state.fighters["Marisol"].sheet.rating("demolitions")
    keys.burst("r1per al⏎8 " + "r1dex demol⏎8 ")

    assert "Perception + Alertness at 8\n" in keys.log(PUBLIC)
    assert "Dexterity + Demolitions at 8 (9 if untrained)\n" in keys.log(PUBLIC)


def test_after_a_fight_people_are_listed_as_they_came_and_not_by_speed(table):
    keys = table(player("marisol"), player("bogdan"), size=(80, 24)).burst("92" + "eed" + "OX")

    assert re.findall(r"│ +(\d \w+)  ", keys.burst("r").screen) == ["1 Marisol", "2 Bogdan"]


def test_a_cards_chances_are_never_cut_in_mid_figure(table):
    keys = table("bogdan", "thug", size=(80, 24))
    with speaking_for_now("pt_BR"):
        keys.burst("eh26")
        screens = [keys.burst("↓").screen for _ in range(14)]
    edges = [edge for screen in screens for edge in re.findall(r"╰[^╯]*%[^╯]*╯", screen)]

    assert any("atordoa" in edge and "derruba" in edge and "KO" in edge for edge in edges)
    assert [edge for edge in edges if "…" in edge] == []
