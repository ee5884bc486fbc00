import pytest

from sftui import run_fight

SHEET = """
name = "{name}"
chi = 2
willpower = 3
maneuvers = ["Jump", "Toughskin", "Fireball", "Spinning Knuckle", "Neck Choke", "Regeneration"]
attributes = {{ strength = 3, dexterity = 3, stamina = 3, wits = {wits} }}
techniques = {{ punch = 2, kick = 2, block = 2, grab = 2, athletics = 3, focus = 3 }}
"""


@pytest.fixture
def fight_file(write):
    """Writes a fight file. Its keywords are the fighters, each with its own further keys.

    They are alike but for Wits, so that of equal Speeds Ann's is fastest and Cy's slowest. A Jab
    has Speed 5, Move 3, and 1 die against another's Soak. Fierce has Speed 2, Move 2 and 5 dice.
    """

    def fight_file(*turns, top="", **fighters):
        lines = [top]
        for name, keys in (fighters or {"Ann": "", "Bob": ""}).items():
            wits = {"Ann": 3, "Bob": 2}.get(name, 1)
            write(f"{name}.toml", SHEET.format(name=name, wits=wits))
            lines += ["[[fighter]]", f'sheet = "{name}.toml"', *keys.split("; ")]
        for turn in turns:
            lines += ["[[turn]]", *turn.split("; ")]
        return write("fight.toml", "\n".join(lines))

    return fight_file


@pytest.fixture
def run(fight_file):
    return lambda *turns, **keys: run_fight(fight_file(*turns, **keys))


@pytest.fixture
def after(run):
    """The fighters at the end of the last turn."""
    return lambda *turns, **keys: run(*turns, **keys)["turns"][-1]["fighters"]
