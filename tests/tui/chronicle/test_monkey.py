"""Random keys, from the home screen of a chronicle of each game, never raise or spoil a file."""

import shutil
from pathlib import Path
from random import Random

import pytest

from sftui.chronicle.checking import problems_in
from sftui.rules.rulesets import ruleset_named
from sftui.session.play.driver import Session
from sftui.store.chronicle import Chronicle
from sftui.store.disk.files import bundled
from sftui.store.themes import default_theme
from sftui.tui.kit.dialogs import TextField
from sftui.tui.kit.keys import Keymap
from sftui.tui.kit.render import Ink
from sftui.tui.panes.prompt import bar_lines
from sftui.tui.shell.app import SftuiApp
from sftui.tui.shell.home import Home
from tests.tui.keyboard import key_names
from tests.tui.monkey import ANY_KEY, PHRASES, PLAYING, SIZES

CAST = {
    "sf20": (("ottoline", "juno", "quill"), ("thug", "mercenary")),
    "rising-forces": (("ansa", "perpetua", "halloo"), ("slugger", "trooper")),
    "warrior": (("imre", "sunniva", "tock"), ("bruiser", "stalker")),
}
EVENING = (
    *(">", ">", "O⏎   ", "E⏎   ⏎⏎", "K⏎", "K↓⏎⏎", "Ks", "BCup⏎Cup⏎pg⏎⏎", "B⏎s", "B⏎⏎", "ez1⏎⏎"),
    *(":advance⏎⏎→4⎋", ":power⏎⏎⏎", "ez↓↓↓⏎⏎⏎", "_⏎gkn⏎", "_⏎gpis⏎", "v⏎", ",", "L↓↓k⎋"),
    *(
        "G⏎→",
        "G⏎→12",
        "→3 ",
        "←",
        "2s",
        "7",
        "Tring⏎1",
        "+Zed⏎a cook⏎",
        "*",
        "P⏎⎋⎋",
        "H⏎⏎",
        "/fer⏎",
    ),
)


def an_evening(folder, game, seed, keys):
    random, (players, opponents) = Random(seed), CAST[game]
    chronicle = Chronicle(folder)
    chronicle.make()
    rules = [rule for rule in ruleset_named(game).house_rules if random.random() < 0.3]
    chronicle.set_rules(game, tuple(rules))
    for name in players:
        sheet = bundled("content") / "fighters" / f"{name}.toml"
        (chronicle.characters / sheet.name).write_bytes(sheet.read_bytes())
    chronicle.adventures.mkdir(exist_ok=True)
    shutil.copy(Path(__file__).parents[2] / "samples" / "adventure.md", chronicle.adventures)
    fights = [
        f"n+{name} x{number}⏎{'m↓⏎' * (number % 2)}⏎" for number, name in enumerate(opponents, 1)
    ]
    controller, ink = Home(chronicle, chronicle.roster(), Keymap()), Ink(default_theme())
    ahead = key_names(f"e⏎{fights[0]}")
    for _ in range(keys):
        if not ahead:
            luck = random.random()
            phrase = random.choice((*PHRASES, *EVENING, *EVENING, *fights * 4))
            one = random.choice(ANY_KEY if luck > 0.75 else PLAYING)
            ahead = key_names(f"⎋⎋{phrase}") if luck > 0.88 else [one]
        key = ahead.pop(0)
        if key in ("q", "V", "ctrl+t") or (
            isinstance(controller.prompt, TextField) and key in "/.~"
        ):
            continue  # it would quit, start an editor, or name a file outside the folder
        controller.press(key)
        following, controller.next_controller = controller.next_controller, controller
        controller = following or controller
        size = random.choice(SIZES)
        bar_lines(controller, size.width, ink)
        if random.random() < 0.05:
            SftuiApp(controller, ink).get_default_screen().draw(size)
    controller.prompt.close()
    controller.close()
    return chronicle


@pytest.mark.parametrize("game", CAST)
def test_any_keys_leave_a_chronicle_that_opens(game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    chronicle = an_evening(tmp_path / "chronicle", game, seed=1, keys=500)

    assert chronicle.roster().everyone()[1] == []
    assert chronicle.sessions()
    for path in chronicle.sessions():
        assert problems_in(path, chronicle.roster) == []
        session = Session.open(path)
        session.close()
        assert session.notices == []
