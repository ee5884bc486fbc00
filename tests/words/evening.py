"""An evening at the real app, by keys at 80×24, that visits every activity."""

import asyncio
import os
import re
from importlib import import_module
from pathlib import Path
from random import Random

from textual.events import Key

from sftui.store.chronicle import Chronicle
from sftui.store.disk.files import bundled
from sftui.tui.kit.dialogs import Finder
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.app import SftuiApp
from sftui.tui.shell.home import Home
from tests.tui.keyboard import key_names, words

CAST = {
    "sf20": (("ottoline", "juno"), "mercenary", ("ranma", "arcade")),
    "rising-forces": (("ansa", "perpetua"), "trooper", ()),
    "warrior": (("imre", "sunniva"), "night stalker", ()),
}
AT_HOME = ("v↓⏎⎋⎋", "s", "O", "R↓", "M⏎⏎σημ⏎", "w", "l", "d", "hjab⏎↓↓⏎", "?", "G↓", "/σημ")
AT_THE_TABLE = (
    *("+Άννα↓⏎⏎⏎", "_⏎h", "_⏎c1", "_⏎gkn⏎", "_↓⏎w", "eh↓⏎5", "es↓⏎9", "ed⏎d", "ed⏎k"),
    *("ed⏎h↓⏎", "ep↓⏎↑⏎", "eo↓4⏎", "er1", "et⏎dex⏎0", "ee⏎", "ee1", "ez1⏎⏎", "ez↓↓↓⏎⏎⏎"),
    *("r⏎per⏎⏎", "r1wits⏎r⏎3⏎", "r2str⏎e5⏎", "k3", "o⏎b", "i⏎", "v⏎", ",", "?↓↓", "y", "Rfire"),
    *(":↓↓", "tσημ⏎", "Tσκηνή⏎", "pp", "⇥⇥⇥⇥", "]]", "uU", ":power⏎⏎⏎⏎⏎", ":improv⏎⏎⏎", ":adds⏎⏎2"),
    *(":hazard⏎⏎⏎⏎⏎", ":guide⏎", ":place⏎⏎", ":theme⏎↓"),
)
AFTER_THE_FIGHT = (
    *(">", "O⏎   ", "L↓↓→→k⎋?⎋p⎋", ":rest⏎", "K⏎", "K↓⏎⏎", "Ks", "M⏎", ":standings⏎", ":wait⏎"),
    *("B⏎Κύπελλο⏎p⏎⏎", "B⏎s", "B⏎⏎", ">", "O⏎   ", "B⏎", "E⏎   ⏎⏎"),
    *(":advance⏎⏎⇥4⇥⇥⇥⏎⇥⇥⇥⎋", ":create⏎Κιμ⏎⏎44313⇥2222⇥11⇥333⇥⏎⇥⏎⇥⇥⇥"),
)
THE_STORY = (
    *(
        "G⏎",
        "0",
        "1",
        "2",
        "2s",
        "2p↓↓⇥⇥⎋⎋",
        "3r⎋e⎋",
        "3 ",
        "4n⎋",
        "4↓",
        "5",
        "pp",
        "!σημ⏎",
        "→",
        "→",
        "←←",
    ),
    *(
        "T↓",
        "TΓωνία⏎",
        "+Ζωή⏎σημ⏎",
        "*",
        "H⏎⏎",
        "P↓⏎⎋⎋",
        "/σημ↓",
        ":rule⏎↓",
        ":prelude⏎⏎",
        ":story pr⏎",
    ),
)
WRITTEN_ROLL = "Strength + Stamina"
ADVENTURE = f"""# Νύχτα
## Αρχή
> Βρέχει.

[[Μυρτώ]] {WRITTEN_ROLL} [[Πουθενά]]

- [ ] Μυστικό.

## Τέλος
"""
PLAYING = "⏎⏎⏎⏎⏎⏎  02233456↓"
CARDS = "asdzxcgb"


def fix_the_dice(monkeypatch):
    """The same seeds and ids, from here on, each time that this is called."""
    import_module("multiprocessing")  # which takes some random bytes as it loads
    monkeypatch.setattr(os, "urandom", Random(1).randbytes)


def phrases(game):
    """Each starts from wherever the last has left the app, once any dialog is closed."""
    random, opponent = Random(1), CAST[game][1]
    yield from AT_HOME
    yield f"e⏎n+{opponent} x2⏎m↓⏎⏎"
    for phrase in (f"+{opponent}2⏎", *AT_THE_TABLE):
        yield phrase
        yield "⏎⏎⏎" + random.choice(CARDS) + "".join(random.choices(PLAYING, k=4))
    yield from AFTER_THE_FIGHT[:2]
    yield from THE_STORY
    yield from AFTER_THE_FIGHT[2:]


def an_evening(folder, game, look=lambda lines, where, typed: None):
    """`look` is given the screen after each key, and whatever has been typed to search by."""
    players, _, house_rules = CAST[game]
    chronicle = Chronicle(Path(folder))
    chronicle.make()
    chronicle.set_rules(game, house_rules)
    for name in players:
        sheet = bundled("content") / "fighters" / f"{name}.toml"
        (chronicle.characters / sheet.name).write_bytes(sheet.read_bytes())
    chronicle.adventures.mkdir(exist_ok=True)
    (chronicle.adventures / "νύχτα.md").write_text(ADVENTURE, "utf-8")
    person = f'name = "Μυρτώ"\nruleset = "{game}"\npart = "extra"\n'
    (chronicle.characters / "μυρτώ.toml").write_text(person, "utf-8")
    app = SftuiApp(Home(chronicle, chronicle.roster(), Keymap()))
    asyncio.run(_play(app, game, look))
    return chronicle


async def _play(app, game, look):
    async with app.run_test(size=(80, 24)):
        for phrase in phrases(game):
            for _ in app.controller.dialogs[:]:
                await app.on_event(Key("escape", None))
            for key, name in zip(phrase, key_names(phrase), strict=True):
                await app.on_event(Key(name, key if name in (key, "space") else None))
                _look_at(app, look)


def _look_at(app, look):
    prompt, screen = app.controller.prompt, app.get_default_screen()
    panes = *screen.panes.values(), screen.panel, screen.bar
    typed = re.findall(r"[a-z]+", prompt.typing.text) if isinstance(prompt, Finder) else []
    typed.append(WRITTEN_ROLL)
    look([words(line) for pane in panes for line in pane.lines], prompt.word, typed)
