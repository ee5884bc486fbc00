"""The same adventure in each game, with that game's Traits and dice."""

import pytest

from sftui.rules.model.events import RollCalled
from sftui.store.chronicle import Chronicle
from sftui.store.disk.files import bundled
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.home import Home
from tests.words.evening import CAST

ADVENTURE = """## The gate
> It is shut.

Perception + Alertness (difficulty 8) finds the key. Otherwise: [[guards]].
"""
ROLLED = {
    "sf20": "Perception + Alertness at 8",
    "rising-forces": "Intuition + Alertness at Disadvantage",
    "warrior": "Perception + Alertness at 8",
}


@pytest.mark.parametrize("game", CAST)
@pytest.mark.usefixtures("plain_letters")
def test_a_scene_a_roll_and_a_fight(game, tmp_path, write, keyboard):
    players, opponent, house_rules = CAST[game]
    chronicle = Chronicle(tmp_path)
    chronicle.make()
    chronicle.set_rules(game, house_rules)
    for name in players:
        write(
            f"characters/{name}.toml", (bundled("content") / f"fighters/{name}.toml").read_bytes()
        )
    write("encounters/guards.toml", f'[[fighter]]\nsheet = "{opponent}"\n')
    write("adventures/gate.md", ADVENTURE)
    keys = keyboard(Home(chronicle, chronicle.roster(), Keymap()), (80, 24)).type("G⏎⏎")
    assert "line 4" not in keys.screen

    (called,) = keys.type("12 ").events(RollCalled)
    assert (len(called.roll.who), str(called.words)) == (2, ROLLED[game])
    assert "It is shut." in keys.type("p").screen

    keys.type("p3⏎>")
    assert (keys.state.terms.ruleset, bool(keys.state.result)) == (game, True)
    keys.type("⎋X")
    assert "[0] The gate" in keys.screen
