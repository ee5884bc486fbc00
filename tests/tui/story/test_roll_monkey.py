"""Any keys at a roll, in each game: nothing breaks, and no stranger's name gets out."""

import random

import pytest

from sftui.rules.model import events as ev
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.state import Terms
from sftui.rules.views.table_view import PUBLIC
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.routes import open_table
from tests.tui.conftest import ROSTER, entrant, player
from tests.tui.keyboard import Blind

OPENINGS = [
    f"r{who}{what}⏎"
    for who in ("1", "3", "⏎", "/zzy⏎", "/qqu⏎", "/⇥⇥⇥⏎")
    for what in ("str", "strength+", "5", "chase", "scout", "lift", "door", "rivals", "swerve")
]
KEYS = [*"⏎⏎⏎⏎   ⇥⎋↓123460-.retxsdfowbam+", "/", "//", "/zzy⏎", "str⏎"]
GAMES = {
    "sf20": ("marisol", "bogdan", "kestrel", ()),
    "ranma": ("marisol", "bogdan", "kestrel", ("ranma",)),
    "arcade": ("juno", "bogdan", "kestrel", ("arcade",)),
    "warrior": ("imre", "wren", "tock", ()),
    "rising-forces": ("ansa", "dov", "halloo", ()),
}


@pytest.mark.parametrize("is_fighting", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_any_keys_at_a_roll(tmp_path, game, is_fighting):
    *names, foe, house_rules = GAMES[game]
    session, chance = Session.open(tmp_path / "night.toml"), random.Random(game)
    table = open_table(session, ROSTER, Keymap())
    entrants = (*map(player, names), entrant(foe))
    ruleset, keys = entrants[0].sheet.ruleset, Blind(table)
    if is_fighting:
        table.start_fight(Bout(entrants, None, Terms(ruleset=ruleset, house_rules=house_rules), 1))
    else:
        table.bring_in(*entrants, first=[ev.Seeded(1, ruleset)])
    cast = Sheet("Zzyzx", ruleset, dice=5), Sheet("Qquill", ruleset, traits={"strength": 4})
    table.override([ev.PersonEntered(sheet) for sheet in cast])

    for _ in range(6):
        keys.type(chance.choice([*OPENINGS, "r=4", "r."]))
        for key in "".join(chance.choices(KEYS, k=20)):
            if table.dialogs:
                table.prompt.text(), table.prompt.hints(), table.prompt.panel(80)
                keys.type(key)
        table.dialogs.clear()

    assert keys.events(ev.RollSettled)
    assert "Zzyzx" not in keys.log(PUBLIC) and "Qquill" not in keys.log(PUBLIC)
    session.close()
    assert Session.open(tmp_path / "night.toml").timeline.events == session.timeline.events
