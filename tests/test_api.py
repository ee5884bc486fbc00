"""The public API gives what the commands print with `--json`."""

import pytest

import sftui as api


def test_combat_cards(sftui, samples):
    jade, pack = samples / "jade.toml", samples / "homebrew.toml"

    assert api.combat_cards(jade, packs=[pack]) == sftui.json("cards", jade, "--pack", pack)
    assert api.combat_cards("marisol")["name"] == "Marisol"


def test_run_fight_and_replay_session(sftui, samples, tmp_path):
    fight, saved = samples / "jade-vs-hugo.toml", str(tmp_path / "session.toml")

    assert api.run_fight(fight, save=saved) == sftui.json("run", fight)
    assert api.replay_session(saved) == sftui.json("replay", saved)
    assert api.replay_session(saved, public=True) == sftui.json("replay", saved, "--public")


def test_roll_dice(sftui):
    assert api.roll_dice(3, faces=[8, 10, 3]) == sftui.json("roll", 3, "--faces", "8,10,3")


def test_bad_input_raises_the_one_error(tmp_path):
    with pytest.raises(api.InputError, match="no such file"):
        api.run_fight(tmp_path / "missing.toml")


def test_nothing_else_is_exported():
    assert all(hasattr(api, name) for name in api.__all__)
    assert not hasattr(api, "referee")


def test_an_error_holds_plain_english():
    with pytest.raises(api.InputError) as caught:
        api.roll_dice(-1)

    assert caught.value.args == ("A pool has 1 to 200 dice, not -1.",)
