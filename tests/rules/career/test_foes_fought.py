"""Renown and Rank come only from foes who were fought."""

import pytest
from msgspec import structs

from sftui.rules.career import aftermath, renown
from sftui.rules.career.settlement import Settlement
from sftui.rules.model.events import MatchRecorded
from sftui.rules.model.sheet import RankedBout
from sftui.rules.rulings import overruling
from tests.rules.bench import Bench, fighter, play
from tests.rules.career.test_renown import hit, ranked, with_a
from tests.rules.rulesets.rising import GAME, riser

STRONGER = "beat a far stronger foe"


def changed(entrant, **changes):
    return lambda *place: structs.replace(entrant(*place), **changes)


class Evening:
    def __init__(self, **fighters):
        self.bench, self._happenings = Bench(**fighters), []
        self.state = self.bench.state.checkpoint()

    def turn(self, **scripts):
        return self._keep(self.bench.turn(**scripts).log)

    def rule(self, ruling, *args):
        events = ruling(self.bench.engine.fight, *args)
        return self._keep([*events, *self.bench.engine.override(events)])

    def _keep(self, events):
        for event in events:
            self._happenings.append((event, self.state.checkpoint()))
            event.apply(self.state)
        return self

    @property
    def conduct(self):
        return renown.Conduct(self._happenings)

    def deeds(self, name, division=""):
        return [
            str(deed.text) for deed in renown.proposed(self.state, self.conduct, name, division)
        ]

    def foes(self, name, conduct):
        return [s.name for s in aftermath.foes_of(self.state, self.state.fighters[name], conduct)]


def brawl(**boss):
    return Evening(
        ana=ranked(1, side="Us"),
        cy=ranked(1, side="Us"),
        thug=ranked(1, side="Them", health=1),
        boss=changed(ranked(6, side="Them", health=2), **boss),
    )


@pytest.mark.parametrize("hidden", [True, False])
def test_a_boss_who_flees_unfought_is_nobodys_victory(hidden):
    evening = brawl(hidden=hidden).rule(overruling.set_status, "boss", "fled")
    evening.turn(ana=hit(1, target="thug"))

    assert evening.state.result.winner == "Us"
    assert (evening.deeds("ana"), evening.deeds("cy")) == ([], [])
    assert [text for text in evening.deeds("ana", "freestyle") if "Rank" in text] == []
    assert evening.foes("ana", evening.conduct) == evening.foes("ana", None) == ["thug"]


def test_a_boss_who_strikes_from_hiding_and_slips_away_is_not_beaten():
    evening = brawl(hidden=True).turn(boss=hit(1, target="ana"))
    evening.rule(overruling.set_status, "boss", "fled").turn(ana=hit(1, target="thug"))

    assert evening.deeds("ana") == []


def test_a_boss_counts_only_for_those_who_fought_him():
    evening = brawl().turn(ana=hit(2, "Strong", target="boss"), cy=hit(1, target="thug"))

    assert (evening.deeds("ana"), evening.deeds("cy")) == ([STRONGER], [])
    assert evening.foes("cy", evening.conduct) == ["thug"]


def test_a_boss_who_is_fought_and_then_flees_is_beaten():
    evening = brawl().turn(ana=hit(1, "Strong", target="boss"), cy=hit(1, target="thug"))
    evening.rule(overruling.set_status, "boss", "fled").rule(overruling.end_fight, "Us")

    assert evening.deeds("ana") == [STRONGER]


def test_a_lurker_makes_nobody_outnumbered_or_the_beater_of_a_duelist():
    lurker = changed(with_a("Knife"), side="Them", hidden=True)
    evening = Evening(ana=fighter(), bo=fighter(side="Them"), lurker=lurker)
    evening.rule(overruling.end_fight, "ana")

    assert [text for text in evening.deeds("ana", "freestyle") if "beat" in text] == []
    assert evening.foes("ana", evening.conduct) == ["bo"]


def test_a_lurker_does_not_spoil_the_sparing_of_a_dizzied_opponent():
    evening = Evening(ana=fighter(), bo=fighter(), lurker=changed(fighter(), hidden=True))
    evening.turn(ana=hit(4, "Fierce", target="bo")).turn(ana=play("Block"))

    assert evening.deeds("ana") == ["spared a dizzied opponent"]


@pytest.mark.parametrize("surrenders", [True, False])
def test_a_duel_that_is_ended_at_once_is_a_win_over_that_opponent(surrenders):
    evening = Evening(ana=ranked(1), bo=ranked(5))
    if surrenders:
        evening.rule(overruling.set_status, "bo", "surrendered").turn()
    else:
        evening.rule(overruling.end_fight, "ana")

    assert evening.deeds("ana") == [STRONGER]
    assert "lost to someone four or more Ranks lower" in evening.deeds("bo", "freestyle")
    assert evening.foes("ana", evening.conduct) == evening.foes("ana", None) == ["bo"]


def test_a_standing_takes_the_rank_of_the_foe_who_was_fought():
    def of_rank(rank, **changes):
        def entrant(*place):
            made = riser()(*place)
            sheet = structs.replace(made.sheet, tallies={"rank": rank})
            return structs.replace(made, sheet=sheet, **changes)

        return entrant

    evening = Evening(
        ruleset=GAME,
        ana=of_rank(1, party=True),
        bo=of_rank(2, side="Them"),
        boss=of_rank(9, side="Them", hidden=True),
    ).rule(overruling.end_fight, "ana")

    events = Settlement(evening.bench.engine.fight, "freestyle").accepted()

    (match,) = (event for event in events if isinstance(event, MatchRecorded))
    assert match.standing.bouts == (RankedBout("win", 2),)
