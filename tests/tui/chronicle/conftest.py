import pytest

from sftui.store.chronicle import Chronicle
from sftui.store.packs import Packs
from sftui.store.sheets import load_sheet
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.home import Home

PLAYERS = ("Ana", "Béla", "Cy", "Di")
SHEET = """# As {name} wrote it.
name = "{name}"
team = "Night Owls"
chi = 3
willpower = 4
honor = 2
attributes = {{ strength = 3, dexterity = 3, stamina = 3, wits = {wits} }}
techniques = {{ punch = 3, kick = 2, block = 2, athletics = 2 }}
"""
DOCKS = """title = "Docks"
turn_limit = 0
notes = "They want the ledger."

[[fighter]]
sheet = "thug"
count = 2
"""


@pytest.fixture
def chronicle(tmp_path):
    """Four players' characters, alike but for Wits. A Fierce has Speed 2 and Damage 9."""
    chronicle = Chronicle(tmp_path / "chronicle")
    chronicle.make()
    for wits, name in enumerate(PLAYERS, 1):
        path = chronicle.characters / f"{name.lower()}.toml"
        path.write_text(SHEET.format(name=name, wits=wits), encoding="utf-8")
    (chronicle.encounters / "docks.toml").write_text(DOCKS, "utf-8")
    return chronicle


@pytest.fixture
def home(chronicle, keyboard):
    """Starts the program on the chronicle, quitting the last one that it started."""
    running = []

    def start():
        for keys in running:
            keys.close()
        running[:] = [keyboard(Home(chronicle, chronicle.roster(), Keymap()), (80, 24))]
        return running[0]

    return start


@pytest.fixture
def sheet(chronicle):
    return lambda name: load_sheet(chronicle.characters / f"{name.lower()}.toml", Packs()).sheet
