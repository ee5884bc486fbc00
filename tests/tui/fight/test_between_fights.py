"""Scenes, notes and the party."""

import pytest

from sftui.rules.views.table_view import PUBLIC
from tests.tui.conftest import entrant


@pytest.fixture
def keys(table):
    return table(size=(80, 24)).burst("+marisol⏎+bogdan⏎")


def row(keys, name):
    line = [line for line in keys.lines if name in line and "/" in line][-1]
    return line.strip("│ ").split()[1:]


def test_a_scene_is_logged_for_everyone_and_undone(keys):
    assert "The [docks], at night" in keys.burst("TThe [docks], at night⏎").log(PUBLIC)
    assert "The [docks], at night" in keys.screen
    assert keys.burst("u").state.scene == ""


def test_a_note_is_private_unless_it_is_shown(keys):
    keys.burst("tthe cook did it⏎" + "tit rains⇥⏎")
    assert "the cook did it" in keys.log()
    assert "the cook did it" not in keys.log(PUBLIC)
    assert "it rains" in keys.log(PUBLIC)


def test_an_empty_note_is_refused(keys):
    log = keys.log()
    assert "Type something" in keys.burst("t ⏎").said
    assert keys.log() == log


def test_one_key_shows_the_partys_pools_renown_and_experience(keys):
    screen = keys.burst("eh17" + "et2exper⏎4" + "v").screen
    for head in ("Health", "Chi", "Willpower", "Glory", "Honor", "Rank", "Experience"):
        assert head in screen
    assert row(keys, "Marisol") == ["7/10", "5/5", "7/7", "1", "2", "1", "0"]
    assert row(keys, "Bogdan") == ["11/11", "1/1", "7/7", "1", "2", "1", "4"]
    assert not keys.burst("v").controller.dialogs


def test_a_rest_heals_all_but_aggravated_damage(keys):
    assert keys.burst("eh13ea12" + ":rest⏎").health("Marisol") == 10 - 2


def test_the_party_takes_its_wounds_into_the_next_fight(keys):
    keys.burst("eh17" + "n+thug3⏎⏎")
    assert (keys.health("Marisol"), len(keys.state.fighting())) == (7, 5)


@pytest.mark.parametrize("key", "v_")
def test_an_empty_table_says_how_to_add_someone(table, key):
    assert "+ adds a character" in table().burst(key).said


@pytest.mark.parametrize("typed", ["man str", "man + str"])
def test_a_pair_is_found_in_the_order_typed(keys, typed):
    assert "⏎ Manipulation + Streetwise" in keys.burst("r⏎" + typed).screen


@pytest.mark.parametrize(
    ("in_the_party", "typed"), [(True, "O⏎"), (False, "TThe morning after⏎"), (False, "E⏎⏎")]
)
def test_the_table_is_cleared_once_the_evening_goes_on(table, in_the_party, typed):
    keys = table(entrant("marisol", party=in_the_party), "bogdan", arena="Ring").burst("eh20")
    assert "K.O." in keys.screen
    assert keys.burst(typed).controller.is_at_scene
    assert "K.O." not in keys.screen and "BOGDAN" not in keys.screen
    assert "K.O." in keys.burst("u").screen
