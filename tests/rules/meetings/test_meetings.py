"""Every attack against every defence, posture, hold and obstacle, held to general truths.

A fixed sample is played by default. `SFTUI_MEETINGS=all pytest tests/rules/meetings` plays them
all, one test for each attack, so that `-k Fireball` picks some out.
"""

import os

import pytest

from sftui.rules.model.maneuver import Maneuver
from sftui.store.packs import Packs
from tests.rules.meetings.attacks import GAMES, attacks
from tests.rules.meetings.book import BOOKS
from tests.rules.meetings.sweep import Findings, all_meetings, sample, settings
from tests.rules.meetings.truths import TRUTHS

ALL = os.environ.get("SFTUI_MEETINGS") == "all"

FEWEST_CASES = {"sf20": 5, "warrior": 2, "rising-forces": 2}
NO_SUCH_THING = {
    "warrior": {
        "a_botch_costs_two_speed_once",
        "a_deflecting_punch_counters_unless_its_user_is_upset_or_out_of_reach",
        "maka_wara_answers_only_a_punch_or_a_kick_that_is_blocked",
        "a_wound_breaks_ice_and_charm",
        "an_aerial_attack_passes_over_the_crouching",
        "nothing_touches_a_backflip_or_a_teleport",
        "only_aerial_attacks_and_projectiles_reach_a_flyer",
    }
}
"""Truths about what a game does not have."""
DO_NOTHING = ("Weapon Grab (Kusari)", "Weapon Grab (Kusarigama)")
"""They Grab for no dice."""


@pytest.mark.parametrize("game", GAMES)
def test_the_truths_hold_in_a_sample_of_meetings(game):
    meetings = sample(game)
    found = Findings(meetings)
    assert not found.breaches, "\n".join(found.breaches)

    # So that no part of it passes for want of cases.
    played = {(situation.name, on_map) for _, situation, on_map in meetings}
    assert played == {(situation.name, on_map) for situation, on_map in settings(game)}
    idle = [name for name in map(str, attacks(game)) if name not in found.landed]
    assert [name for name in idle if not name.endswith(DO_NOTHING)] == []
    scarce = {name for name in TRUTHS if found.cases[name] < FEWEST_CASES[game]}
    assert scarce == NO_SUCH_THING.get(game, set())


if ALL:

    @pytest.mark.parametrize("attack", [a for game in GAMES for a in attacks(game)], ids=str)
    def test_the_truths_hold_in_every_meeting(attack):
        found = Findings(all_meetings(attack))
        assert not found.breaches, "\n".join(found.breaches)


def test_every_name_in_the_books_lists_is_an_attack_in_the_sweep():
    known = {attack.name for game in GAMES for attack in attacks(game)}
    listed = {name for book in BOOKS.values() for names in vars(book).values() for name in names}
    assert listed - known == set()


def test_every_weapon_and_every_maneuver_with_damage_is_in_the_sweep():
    for game in GAMES:
        swept = {card for a in attacks(game) for card in (*a.ana.cards, a.ana.weapon)}
        records = [r for r in Packs().library(game).records if isinstance(r, Maneuver)]
        hurts = [r for r in records if r.damage != "none" and r.has_card and r.kind != "guest"]
        assert {record.name for record in hurts} - swept == set()
