"""The demo's bouts are fair. benchmarks/demo.py measures the same with many more."""

import pytest

from sftui.analysis.simulation import play_fights
from sftui.rules.model import events as ev
from sftui.rules.model.state import State
from sftui.session.play.starting import Bout, after, beginning
from sftui.store.arenas import default_arena
from sftui.store.demo import demo_bill
from sftui.store.sheets import load_sheet
from tests.session.play import newcomers
from tests.session.play.newcomers import PACKS, any_attack, follows_the_guide, measure

PAIR = demo_bill().fighters[:2]


@pytest.mark.parametrize("newcomer", [any_attack, follows_the_guide])
def test_a_newcomer_wins_about_half_of_their_first_bouts_and_soon(newcomer):
    shares = measure(newcomer, *PAIR, 50)
    assert 0.36 <= shares.won <= 0.74
    assert shares.knockouts >= 0.9
    assert shares.of_4_to_8_turns >= 0.7
    assert shares.with_a_dizzy >= 0.5


def test_the_pair_are_even_when_the_autopilot_plays_both_in_earnest():
    entrants = tuple(load_sheet(billed.path, PACKS).entrant for billed in PAIR)
    start = after(State(), beginning(State(), Bout(entrants, default_arena(2))))
    assert 35 <= play_fights(start, 1, range(100)).wins["Yara"] <= 65


def test_the_top_of_the_ladder_is_harder_than_the_foot_and_can_be_won():
    rungs = demo_bill().rungs
    foot, top = (measure(newcomers.autopilot, PAIR[0], rungs[n], 25).won for n in (0, -1))
    assert 0 < top < 0.6 < foot


def test_a_careless_opponent_varies_its_cards_and_never_aborts_or_buys_a_success():
    sessions = [newcomers.play(any_attack, *PAIR, seed) for seed in range(1, 11)]
    events = [e for s in sessions for e in s.timeline.events if getattr(e, "fighter", "") == "Ulf"]
    assert len({e.card for e in events if isinstance(e, ev.CardChosen)}) >= 7
    assert not [e for e in events if isinstance(e, ev.Aborted) or getattr(e, "bought", False)]
