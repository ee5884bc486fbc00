"""A bout that nobody plays gets the results of one that is played."""

import pytest
from msgspec import structs

from sftui.analysis.autopilot import answer_for_all
from sftui.analysis.off_screen import fight_bout, rested
from sftui.rules.career import ring_doctor
from sftui.rules.career.rank import MIXED
from sftui.rules.model.events import PoolSet
from sftui.rules.model.sheet import Record
from sftui.rules.model.state import Terms
from sftui.store.arenas import default_arena
from sftui.store.packs import Packs
from sftui.store.roster import Roster
from tests.rules.bench import Bench, fighter


def pair(ruleset="sf20", **on_the_sheets):
    roster = Roster(Packs())
    roster.ruleset = ruleset
    files = roster.demo()
    return [
        structs.replace(f.entrant, side=side, sheet=structs.replace(f.sheet, **on_the_sheets))
        for side, f in zip("ab", files, strict=True)
    ]


def bout(entrants, seed=1, division="freestyle", **how):
    terms = Terms(ruleset=entrants[0].sheet.ruleset, turn_limit=0, seed=seed, division=division)
    return fight_bout(entrants, terms, default_arena(2), **how)


@pytest.mark.parametrize("ruleset", ["sf20", "rising-forces"])
def test_one_seed_gives_one_bout_with_a_winner_and_a_loser(ruleset):
    entrants = pair(ruleset, records={})
    outcome = bout(entrants)
    assert outcome == bout(entrants)
    winner, loser = outcome.sheets[:: 1 if outcome.winner == "a" else -1]
    assert outcome.by_knockout
    assert winner.records == {"freestyle": Record(wins=1, knockouts=1)}
    assert loser.records == {"freestyle": Record(losses=1)}
    assert loser.spent["health"] == loser.pools["health"]


def test_one_win_over_a_team_has_a_knockout_for_each_who_was_felled():
    strong, _ = pair(records={})
    _, frail = pair(records={}, spent={"health": pair()[1].sheet.pools["health"] - 1})
    outcome = bout([strong, *(structs.replace(frail, name=name) for name in ("Ivo", "Ugo"))])
    assert [gains.records["freestyle"] for gains in outcome.gains] == [
        Record(wins=1, knockouts=2),
        Record(losses=1),
        Record(losses=1),
    ]


def test_warriors_earn_experience_and_keep_no_record():
    outcome = bout(pair("warrior"), winner="b")
    assert [(g.tallies, g.records) for g in outcome.gains] == [({}, {}), ({"experience": 1}, {})]


def test_a_given_win_is_worth_a_point_of_glory_and_no_more():
    outcome = bout(pair(records={}, tallies={"rank": 1}), winner="a")
    assert outcome.gains[0].tallies == {"temporary_glory": 1}
    assert [sheet.spent for sheet in outcome.sheets] == [{}, {}]


def test_a_mixed_bout_counts_in_each_home_division():
    first, second = pair(records={})
    first = structs.replace(first, sheet=first.sheet.described(division="duelist"))
    second = structs.replace(second, sheet=second.sheet.described(division="traditional"))
    assert [g.records for g in bout([first, second], division=MIXED, winner="a").gains] == [
        {"duelist": Record(wins=1)},
        {"traditional": Record(losses=1)},
    ]


def test_a_rest_leaves_aggravated_damage_and_a_day_heals_a_level():
    sheet = pair(spent={"health": 9, "aggravated": 3})[0].sheet
    assert rested(sheet).spent == {"health": 3, "aggravated": 3}
    assert rested(sheet, days=1).spent == {"health": 2, "aggravated": 2}


def test_the_ring_doctor_sets_damage_aside_until_the_bout_is_over():
    engine = Bench(ana=fighter(left={"health": 17, "aggravated": 3}), bo=fighter()).engine
    assert engine.fight["ana"].sheet.pools["health"] == 20
    engine.override(ring_doctor.set_aside(engine.fight, "ana", 2))
    assert engine.fight["ana"].pools["health"] == 19
    blow = engine.fight.ruleset.wounds.wound(engine.fight["ana"], 20, lethal=False)
    engine.override([PoolSet("ana", pool, to) for pool, to in blow.items()])
    engine.override(ring_doctor.worn_off(engine.fight))
    assert engine.fight["ana"].pools["aggravated"] == 4
    assert ring_doctor.worn_off(engine.fight) == []


@pytest.mark.parametrize(("division", "is_held"), [("freestyle", True), ("traditional", False)])
def test_no_autopilot_holds_a_focus_card_in_a_traditional_bout(monkeypatch, division, is_held):
    library, held = Packs().library("sf20"), set()
    entrants = pair(maneuvers=("Fireball",))
    entrants = [structs.replace(e, records=library.records_for(e.sheet)) for e in entrants]

    def watched(fight, question):
        held.update(card for name in fight.state.fighters for card in fight.deck(name).cards)
        return answer_for_all(fight, question)

    monkeypatch.setattr("sftui.analysis.off_screen.answer_for_all", watched)
    bout(entrants, division=division)
    assert ("Fireball" in held, "Jab" in held) == (is_held, True)
