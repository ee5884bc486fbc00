"""A whole turn typed in one burst gives what it gives typed slowly."""

import pytest

from tests.tui.keyboard import key_names

TURNS = {
    "a crowded turn": (None, "ds4163d1n2mmbbkdims2⏎dgn3kia1⏎"),
    "slips and dialogs": (None, "dauds=4⏎363tnote⏎m⌫b⏎⏎ob⏎b"),
    "a map": ("Dockside bar", "ds4163⏎d⏎⏎⏎d⏎⏎a"),
}


@pytest.mark.parametrize(("arena", "turn"), TURNS.values(), ids=TURNS)
def test_a_burst_is_the_same_as_one_key_at_a_time(brawl, tmp_path, arena, turn):
    for pace in ("slow", "fast"):
        (tmp_path / pace).mkdir()
    slow = brawl(arena=arena, file="slow/night.toml", size=(80, 24))
    for key in key_names(turn):
        slow.press(key)
    screen = slow.screen
    slow.close()
    assert brawl(arena=arena, file="fast/night.toml", size=(80, 24)).burst(turn).screen == screen
    assert (tmp_path / "fast/night.toml").read_bytes() == (
        tmp_path / "slow/night.toml"
    ).read_bytes()
