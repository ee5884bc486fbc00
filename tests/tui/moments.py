"""The main moments of an evening, as tables that are ready to be drawn."""

from pathlib import Path

from sftui.rules.model import events as ev
from sftui.rules.model.state import Terms
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout, bring_in, start_fight
from sftui.store.arenas import arena_named
from sftui.store.fight_files import load_fight
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.routes import open_table
from tests.tui.conftest import ROSTER, entrant, player
from tests.tui.keyboard import Blind

BRAWL = Path(__file__).parent.parent / "samples" / "brawl.toml"
PARTY = {"marisol": "Inês Brandão", "bogdan": "Cass Okafor", "kestrel": "Tiago", "odile": "Mei"}
ALOUD = "Rain hammers the tin roof. Forty cabinets blink in the dark, and one is playing itself."


def at_the_table(entrants, arena):
    session = Session()
    start_fight(session, Bout(tuple(entrants), arena_named(arena), Terms(turn_limit=10), seed=1))
    return Blind(open_table(session, ROSTER, Keymap()))


def duel():
    pair = entrant("marisol", party=True, name=PARTY["marisol"]), entrant("bogdan")
    return at_the_table(pair, "Ring")


def brawl():
    return at_the_table(load_fight(BRAWL, ROSTER).entrants, "Dockside bar")


def until(keys, has_come):
    """Everyone kicks, and takes the likely answer to all else."""
    answers = {"CARD": "c", "SPEED": "2⏎", "DICE": "2"}
    for _ in range(300):
        if has_come(keys):
            return keys
        keys.type(answers.get(keys.controller.prompt.word, "⏎"))
    raise AssertionError("the moment never came")


def at(word):
    return lambda keys: keys.controller.prompt.word == word


def story(*events):
    session = Session()
    bring_in(session, *(player(sheet, name=name) for sheet, name in PARTY.items()))
    if events:
        session.override(events)
    return Blind(open_table(session, ROSTER, Keymap()))


def bracket():
    names = (*PARTY.values(), "Greta", "Iron Tiger", "Bogdan", "Odile")
    games = {"1-1": (names[0],), "1-2": (names[4],)}
    return story(ev.BracketShown("Harbour Cup", "single elimination", 1, names, games))


def awards():
    earned = (ev.Earned(name, "experience", 2, "the night") for name in PARTY.values())
    return story(*earned, ev.NightClosed("The party learned that the arcade is a front."))


MOMENTS = {
    "title": story,
    "scene": lambda: story(ev.SceneBegan("The Golden Token"), ev.Shown("aloud", ALOUD)),
    "versus": duel,
    "move": lambda: until(duel(), at("MOVE")),
    "blow": lambda: until(duel(), lambda k: k.events(ev.Damaged) and k.state.phase == "acting"),
    "card": lambda: until(duel(), lambda keys: keys.state.turn == 2),
    "knockout": lambda: until(duel(), lambda keys: keys.state.result),
    "brawl": lambda: until(brawl(), lambda keys: keys.state.turn == 2),
    "bracket": bracket,
    "awards": awards,
}
