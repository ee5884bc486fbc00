"""Tables with no app and no map, for the tests of crowds."""

from pathlib import Path

from sftui.rules.model.state import Terms
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout, start_fight
from sftui.store.fight_files import load_fight
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.routes import open_table
from sftui.words.language import show
from tests.tui.conftest import ROSTER
from tests.tui.keyboard import Blind, words

THUGS = [f"Thug {number}" for number in range(1, 7)]


def at_table(*entrants, file=None, arena=None):
    session = Session.open(file) if file else Session()
    if entrants:
        terms = Terms(ruleset=entrants[0].sheet.ruleset, turn_limit=0)
        start_fight(session, Bout(entrants, arena, terms, seed=1))
    return Blind(open_table(session, ROSTER, Keymap()))


def blind_brawl(**options):
    """Tags: m Marisol, b Bogdan, k Kestrel, d Odile, g the boss, and 1 to 6 the thugs."""
    sample = Path(__file__).parents[2] / "samples" / "brawl.toml"
    return at_table(*load_fight(sample, ROSTER).entrants, **options)


def asked(keys):
    """The prompt, with its hints."""
    prompt = keys.controller.prompt
    hints = [f"{show(key)} {show(does)}" for key, does in prompt.hints()]
    return " · ".join([f"{prompt.word} {words(prompt.text())}", *hints])
