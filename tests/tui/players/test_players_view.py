"""The players' view, on one key and in a second terminal."""

import pytest

from sftui.rules.views.table_view import PUBLIC
from sftui.store.sessions.follower import Follower
from sftui.tui.kit.keys import Keymap
from sftui.tui.players.watch import WatchController
from tests.tui.conftest import entrant, player

SECRETS = ("Roundhouse", "Night Runner", "a mole", "Thai", "Elbow Smash", "13", "14")


@pytest.fixture
def keys(table):
    ambusher = entrant("night runner", hidden=True)
    return table(player("marisol"), "gang boss", ambusher).burst("eh2-1" + "ta mole⏎" + "cn")


@pytest.fixture
def watch(keyboard, tmp_path):
    return lambda name="evening.toml": keyboard(
        WatchController(Follower(tmp_path / name), Keymap())
    )


def live(tv):
    tv.tick()
    return tv


def test_one_key_hides_every_secret_and_the_same_key_comes_back(keys):
    before = keys.screen
    screen = keys.burst("p").screen
    assert "Gang Boss" in screen
    assert [secret for secret in SECRETS if secret in screen] == []
    assert keys.burst("p").screen == before


def test_a_players_stray_keys_show_and_change_nothing(keys):
    state = keys.burst("p").state.checkpoint()
    for key in "⇥]y?:vLeu4⏎":
        assert [secret for secret in SECRETS if secret in keys.burst(key).screen] == []
    assert keys.state == state


def test_an_opponents_health_is_a_bar_or_a_word(keys):
    def his_half():
        return "".join(line[65:] for line in keys.lines[:10])

    keys.burst("t⇥Who goes there⏎p")
    assert ("█" * 30 in his_half(), "bruised" in his_half()) == (True, False)
    keys.burst("p:bar or⏎p")
    assert ("█" * 30 in his_half(), "bruised" in his_half()) == (False, True)
    assert "10/10" in keys.screen


def test_a_hidden_fighter_shows_once_they_appear(keys):
    assert "Night Runner appears" in keys.burst("_*hp").screen


def test_watch_shows_what_the_players_view_shows(keys, watch):
    tv = watch()
    for typed in ("", "1", "1", "2", "⏎"):
        keys.burst(typed + "p")
        assert live(tv).lines[:-3] == keys.lines[:-3]
        keys.burst("p")


def test_watch_follows_undo_and_redo(keys, watch):
    tv = watch()
    keys.burst("Tthe roof⏎")
    assert "the roof" in live(tv).screen
    keys.burst("u")
    assert "the roof" not in live(tv).screen
    keys.burst("U")
    assert "the roof" in live(tv).screen


def test_watch_waits_for_a_torn_entry_to_be_whole(keys, tmp_path):
    whole = (tmp_path / "evening.toml").read_bytes()
    keys.burst("TSão João⏎")
    more = (tmp_path / "evening.toml").read_bytes()[len(whole) :]
    copy = tmp_path / "copy.toml"
    copy.write_bytes(whole)
    controller = WatchController(Follower(copy), Keymap())
    scenes = []
    with copy.open("ab", buffering=0) as file:
        for byte in more:
            file.write(bytes([byte]))
            controller.tick()
            scenes.append(controller.view.scene)
    assert (set(scenes[:-3]), scenes[-1], controller.message) == ({""}, "São João", [])
    assert controller.log.events(PUBLIC) == keys.controller.log.events(PUBLIC)


def test_watch_carries_on_when_the_writer_cuts_off_a_torn_tail(keys, table, watch, tmp_path):
    keys.close()
    with (tmp_path / "evening.toml").open("ab") as file:
        file.write(b'\n[[entry]]\noverride = [{ is = "scene-be')
    tv = watch()
    table().burst("Tthe roof⏎")
    assert "the roof" in live(tv).screen


def test_watch_starts_again_when_the_file_is_swapped(keys, table, watch, tmp_path):
    tv = watch()
    table("odile", "kestrel", file="other.toml").close()
    (tmp_path / "other.toml").replace(tmp_path / "evening.toml")
    assert list(live(tv).controller.view.fighters) == ["Odile", "Kestrel"]


def test_watch_forgets_its_complaint_once_the_file_reads_again(keys, watch, tmp_path):
    tv, path = watch(), tmp_path / "evening.toml"
    whole = path.read_bytes()
    path.write_text("a shopping list\n" * 9, "utf-8")
    assert live(tv).said
    path.write_bytes(whole)
    assert not live(tv).said


def test_the_answer_to_a_stray_key_leaves_the_tv_once_play_goes_on(table, watch):
    keys, tv = table("marisol", "bogdan"), watch()
    assert "does nothing" in tv.type("1").screen
    keys.type("aa")
    assert "does nothing" not in live(tv).screen
