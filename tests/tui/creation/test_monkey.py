"""Random keys at the creation screen: nothing raises, and the file is the sheet on screen."""

from contextlib import closing
from random import Random

import pytest

from sftui.chronicle.sheet_editor import Workbench
from sftui.store.themes import default_theme
from sftui.tui.creation.commands import open_creation
from sftui.tui.kit.keys import Keymap
from sftui.tui.kit.render import Ink
from sftui.tui.panes.prompt import bar_lines
from sftui.tui.shell.screens.creation import CreationScreen
from tests.rules.creation.making import PACKS, bare, on_disk
from tests.tui.keyboard import key_names
from tests.tui.monkey import SIZES

KEYS = [*key_names('0123456789++--=/*asdjbxtuuuUX?é" ⏎⏎⏎⏎⎋⌫⌫⇥⇥←→↑↓↓↓'), "home", "end", "pagedown"]
PHRASES = (
    *("/hybrid⏎3", "/hybrid⏎0", "/cyber↓⏎2", "/cyber↓⏎0", "/elemental⏎1", "/exper⏎=60⏎"),
    *("/athl⏎=99⏎", "/health⏎-", "/honor⏎-", "/str⏎←↑↑↑↑↑↑↑↑↓⏎jiu⏎", "/str⏎←↓⏎↓↓⏎", "uuu", "f"),
    *("/punch⏎→+↓↓⏎", "/punch⏎→+drag+", "/punch⏎→↑⌫", "/punch⏎→→⏎ad⏎", "/punch⏎→→⏎ad*⏎"),
    *("/punch⏎→→↑⌫", "/glory⏎→↓⌫"),
)
BY_HAND = 'Name = "Ann" # hers\nstyle = "jiu jitsu"\nmaneuvers = "Moon Kick"\nexperience = 50\n'


def wander(seed, path, presses):
    random, ink = Random(seed), Ink(default_theme())
    with closing(Workbench(path, PACKS, "sf20")) as bench:
        controller, checked = open_creation(bench, Keymap()), None
        controller.leave = lambda: None  # Done would close the controller
        while presses > 0:
            keys = [random.choice(KEYS)]
            if random.random() < 0.15:
                keys = key_names("⎋⎋" + random.choice(PHRASES))
            for key in keys:
                presses -= 1
                controller.press(key)
                assert not bench.trouble
                if bench.is_saved and bench.sheet is not checked:
                    checked = bench.sheet
                    assert on_disk(path) == bare(checked)
            size = random.choice(SIZES)
            bar_lines(controller, size.width, ink)
            if random.random() < 0.1:
                CreationScreen(controller, ink).draw(size)
                controller.prompt.panel(size.width - 6)


@pytest.mark.parametrize("seed", range(6))
def test_no_key_breaks_the_controller_or_the_file(seed, path, samples, monkeypatch):
    monkeypatch.setattr("sftui.tui.creation.commands.fresh_seed", lambda: seed)
    if text := ("", BY_HAND, (samples / "tyrus-advanced.toml").read_text("utf-8"))[seed % 3]:
        path.write_text(text, "utf-8")

    wander(seed, path, 500)
