"""From a first launch to the first hit in four keys."""

import pytest

from sftui.rules.model import events as ev
from sftui.store.chronicle import Chronicle
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.home import Home

USUAL_CARDS = "asdzxc12"
SEEDS = range(1, 11)


def blows(keys):
    return [roll for roll in keys.events(ev.Rolled) if roll.purpose == "damage"]


def to_the_first_hit(keys, card):
    """The card, and then Enter until its turn is over."""
    keys.type(card)
    while keys.state.turn == 1 and not keys.state.result:
        keys.type("⏎")
    return keys


@pytest.mark.parametrize("card", USUAL_CARDS)
def test_the_first_turn_takes_three_keys_at_most_and_has_a_hit(demo, card):
    """Which leaves one for the home screen. The dice may still come to nothing."""
    bouts = [to_the_first_hit(demo(seed), card) for seed in SEEDS]
    assert max(keys.presses for keys in bouts) <= 3
    assert all(map(blows, bouts))
    assert sum(any(roll.fighter == "Yara" for roll in blows(keys)) for keys in bouts) >= 7
    assert sum(any(hit.amount for hit in keys.events(ev.Damaged)) for keys in bouts) >= 8


def test_enter_at_an_empty_chronicle_is_the_fourth(keyboard, tmp_path, monkeypatch):
    monkeypatch.setattr("sftui.session.play.starting.fresh_seed", lambda: 5)
    chronicle = Chronicle(tmp_path)
    keys = keyboard(Home(chronicle, chronicle.roster(), Keymap()), (80, 24)).type("⏎")
    assert "Try a, Jab." in keys.screen
    assert to_the_first_hit(keys, "a").presses == 4
    assert keys.health("Ulf") < 12
    assert not list(tmp_path.rglob("sessions/*"))
