"""The replay screen. `test_stored_session` says what happens in the sample."""

import shutil
from pathlib import Path
from random import Random

import pytest
from textual.geometry import Size

from sftui.rules.views.table_view import PUBLIC, STORYTELLER
from sftui.session.play.driver import Session
from sftui.session.play.timeline import Timeline
from sftui.session.telling.replay import load_timeline
from sftui.store.themes import default_theme
from sftui.tui.kit.destinations import OpenReplay, Source
from sftui.tui.kit.keys import Keymap
from sftui.tui.kit.render import Ink
from sftui.tui.replay.controller import ReplayController
from sftui.tui.shell.routes import open_replay
from sftui.tui.shell.screens.replay import ReplayScreen
from tests.session.random_play import RandomPlayer
from tests.tui.conftest import ROSTER
from tests.tui.keyboard import key_names, words


@pytest.fixture
def saved(samples, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = shutil.copy(samples / "evening.toml", tmp_path / "evening.toml")
    yield path
    assert path.read_bytes() == (samples / "evening.toml").read_bytes()


@pytest.fixture
def controller(saved):
    def controller(keys="", viewer=STORYTELLER, keymap=None):
        source = Source(saved, lambda: ROSTER)
        replay = OpenReplay(load_timeline(saved)[0], source)
        opened = open_replay(replay, viewer, keymap or Keymap())
        return typed(opened, keys)

    return controller


def typed(controller, keys):
    for key in key_names(keys):
        controller.press(key)
    return controller


def last_line(controller):
    return words(controller.replay.account.mentions[controller.replay.mention].lines[0]).strip()


def test_it_steps_by_an_action_both_ways(controller):
    replay = controller("↓")
    stops = [last_line(typed(replay, "→")) for _ in range(5)]

    assert stops[2:] == [
        "Marisol takes 2: Health 10 → 8",
        "Bogdan takes 3: Health 11 → 8",
        "Turn 3",
    ]
    assert [last_line(typed(replay, "←")) for _ in range(4)] == stops[-2::-1]
    assert last_line(typed(replay, "→.")) == "Bogdan's Roundhouse targets Marisol"


def test_the_panes_and_the_plot_show_that_moment(keyboard, controller):
    keys = keyboard(controller(), (80, 24))
    assert "8/10  TURN 3/10   8/11" in keys.type("↓↓").lines[0]
    bogdan = next(line for line in keys.lines if line.startswith("│ Bogdan  ▇"))
    blocks = [sign for sign in bogdan if sign in "▁▂▃▄▅▆▇"]
    assert (blocks, len(set(blocks))) == (sorted(blocks, reverse=True), 3)
    assert bogdan.index("★") < bogdan.index("✗") < bogdan.index("8/11")

    assert "turn 4" in keys.click("✗").prompt
    assert "Spd" not in keys.type("h").screen


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ("t3", "Turn 3"),
        ("t4↑↑", "Turn 2"),
        ("k", "Bogdan is knocked out"),
        (">D", "Bogdan is dizzied"),
        ("k<", "Bogdan enters"),
        ("gdizz⏎", "Bogdan is dizzied"),
        ("/CRATES crowd⏎", "Note: The crowd bangs on the crates"),
        ("/bogdan takes⏎n", "Bogdan takes 5: Health 8 → 3"),
        ("/bogdan takes⏎N", "Bogdan takes 4: Health 3 → 0, Aggravated 0 → 1"),
    ],
)
def test_it_jumps(controller, keys, line):
    assert last_line(controller(keys)) == line


@pytest.mark.parametrize(
    ("keys", "cause"),
    [("t5", "has 4 turns"), ("K", "no knockout before"), ("/zebra⏎", "No line"), ("n", "first")],
)
def test_a_jump_to_nowhere_says_so_and_stays(controller, keys, cause):
    replay = controller(keys)
    assert (last_line(replay), cause in words(replay.message)) == ("Turn 1", True)


def test_autoplay_keeps_its_speed_and_stops_at_the_end(controller):
    def lines_in(ticks, keys):
        replay = controller(keys)
        start = replay.replay.mention
        for _ in range(ticks):
            replay.tick()
        return replay.replay.mention - start

    assert [lines_in(32, keys) for keys in ("- ", " ", " +", " ++")] == [2, 4, 8, 16]
    assert not controller("  ").is_busy
    replay = controller("+++ ")
    while replay.is_busy:
        replay.tick()
    assert last_line(replay) == "Marisol wins by knockout"


def test_the_players_view_keeps_the_place_and_finds_no_secret(keyboard, controller):
    keys = keyboard(controller("t2.⇥⇥"))  # Tab asks for the hand
    secrets = ("Bogdan was paid", "11/11", "Spd")
    assert all(secret in keys.screen for secret in secrets)
    screen = keys.type("p").screen
    assert "turn 2" in keys.prompt
    assert not any(secret in screen for secret in secrets)
    assert "No line" in keys.type("/paid⏎").said


def test_a_replay_that_was_opened_for_the_players_has_no_way_to_the_secrets(controller):
    replay = controller("p⎋bxst⏎", PUBLIC)
    assert (replay.viewer, replay.next_controller) == (PUBLIC, replay)
    assert "paid to lose" not in Path("evening.txt").read_text("utf-8")


def test_the_totals_are_on_a_page(controller):
    lines = [words(line).split() for line in controller("s").prompt.panel(74).lines]
    assert ["Bogdan", "2", "12", "2", "Block,", "Roundhouse,", "Fierce"] in lines


@pytest.mark.parametrize(
    ("keys", "file", "options"),
    [
        ("xm⏎", "evening.md", "--markdown --public"),
        ("xsft⏎", "evening-fight-1-secrets.txt", "--text --fight 1"),
        ("xsjmine⏎", "mine.json", "--json"),
    ],
)
def test_it_exports_what_the_command_prints(controller, sftui, saved, keys, file, options):
    controller(keys)
    assert Path(file).read_text("utf-8") == sftui("replay", saved, *options.split()).stdout


def test_an_export_never_replaces_a_file(controller, write):
    mine = write("mine.html", "mine")
    replay = controller("xhmine⏎")
    assert ("already exists" in words(replay.message), mine.read_text("utf-8")) == (True, "mine")


def test_playing_on_goes_to_a_table_in_a_new_file(keyboard, controller, saved):
    keys = keyboard(controller("t4b")).type("⏎")
    assert keys.prompt.startswith("CARD  Marisol")
    assert (keys.health("Bogdan"), keys.state.turn) == (3, 4)
    assert keys.session.journal.path == saved.with_name("evening-branch.toml")


def test_a_table_replays_itself_and_comes_back_or_branches(table, tmp_path):
    keys = table("marisol", "bogdan").type("aa⏎dL")
    assert keys.prompt.startswith("REPLAY")
    assert keys.type("→⎋").prompt.startswith("CARD  Bogdan")
    assert keys.type("Lb⏎").state.turn == 1
    Session.open(tmp_path / "evening.toml").close()  # the table has let go of the old file


def test_a_key_that_was_rebound_keeps_its_action(controller):
    assert controller("h", keymap=Keymap({"help": "h"})).prompt.word == "HELP"


@pytest.mark.parametrize("seed", [None, *range(4)])
def test_any_keys_at_any_size(seed):
    session, random = Session(), Random(seed or 0)
    for _ in range(0 if seed is None else 2):
        player = RandomPlayer(random.randrange(1000))
        player.start(session, turns=2)
        list(player.play(session))
    replay = ReplayController(Timeline(session.timeline.steps), STORYTELLER, Keymap())
    screen = ReplayScreen(replay, Ink(default_theme()))
    for _ in range(100):
        replay.press(random.choice([*key_names("→→←↓↓↑<>.,kKdDnN/agt1shpb[]⇥ +⏎⎋⎋⎋"), "home"]))
        replay.tick()
        size = random.choice((Size(60, 15), Size(80, 21), Size(120, 33)))
        assert all(size.region.contains_region(area) for area in screen.draw(size).values())
        replay.prompt.panel(size.width - 6)
