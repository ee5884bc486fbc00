"""A fight's results, as the storyteller changes and accepts them."""

from msgspec import structs

from sftui.rules.career import deeds
from sftui.rules.career.renown import Conduct
from sftui.rules.career.settlement import STREET_FIGHT, Settlement
from sftui.rules.model.answers import Throw
from sftui.rules.model.events import Earned, MatchRecorded, Restored
from sftui.rules.model.sheet import RankedBout, Record, Standing
from sftui.rules.model.state import Seat
from sftui.rules.rulings import overruling
from tests.rules.bench import Bench, fighter
from tests.rules.rulesets.rising import GAME, riser

TIRED = fighter(left={"chi": 4, "willpower": 2})


def player(make, *, real_dice=False, **on_the_sheet):
    def entrant(*place):
        made = make(*place)
        sheet = structs.replace(made.sheet, **on_the_sheet)
        return structs.replace(made, sheet=sheet, party=True, seat=Seat(real_dice=real_dice))

    return entrant


def won_by_ana(**fighters):
    engine = Bench(**{"ana": player(fighter()), "bo": fighter(), **fighters}).engine
    engine.override(overruling.end_fight(engine.fight, "ana"))
    return Settlement.proposed(engine.fight, Conduct(()))


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


def test_a_duel_is_a_match_and_a_brawl_is_not():
    duel, brawl = won_by_ana(), won_by_ana(cy=fighter())

    assert (duel.division, duel.names, brawl.division) == ("freestyle", ["ana"], STREET_FIGHT)
    assert [match.record for match in of(MatchRecorded, duel.accepted())] == [Record(wins=1)]
    assert not of(MatchRecorded, brawl.accepted())


def test_the_divisions_come_round_and_each_proposes_its_own_deeds():
    settlement, seen = won_by_ana(), []
    for _ in range(4):
        settlement.next_division()
        seen.append((settlement.division, len(settlement.deeds["ana"])))

    assert seen == [("traditional", 3), ("duelist", 3), (STREET_FIGHT, 0), ("freestyle", 3)]


def test_deeds_can_be_dropped_changed_and_added():
    settlement = won_by_ana()
    settlement.drop_deed("ana", 0)
    settlement.drop_deed("ana", 0)
    settlement.set_points("ana", 0, "glory", 2)
    settlement.add_deed("ana", deeds.Deed("bowed", honor=1))

    assert [(e.tally, e.amount, str(e.reason)) for e in of(Earned, settlement.accepted())] == [
        ("temporary_honor", 1, "bowed"),
        ("temporary_glory", 2, "won without taking damage"),
    ]


def test_a_fighter_who_has_earned_a_higher_rank_may_stay():
    four_wins = {"freestyle": Standing(1, (RankedBout("win", 1),) * 4)}
    settlement = won_by_ana(ruleset=GAME, ana=player(riser(), standings=four_wins), bo=riser())
    assert (settlement.may_stay("ana"), settlement.ranks_of("ana")) == (True, (1, 2))

    settlement.switch_staying("ana")

    assert settlement.ranks_of("ana") == (1, 1)
    assert of(MatchRecorded, settlement.accepted())[0].standing.rank == 1
    assert not won_by_ana().may_stay("ana")


def test_only_an_honor_roll_of_real_dice_is_typed():
    settlement = won_by_ana(
        ana=player(TIRED, tallies={"honor": 3}),
        bo=player(TIRED, tallies={"honor": 2}, real_dice=True),
    )
    roll = settlement.roll_to_type({})

    assert (roll.fighter, roll.pool) == ("bo", 2)
    assert settlement.roll_to_type({"bo": Throw(successes=1)}) is None


def test_the_pool_that_an_honor_roll_fills_first_can_be_chosen():
    settlement, filled = won_by_ana(ana=player(TIRED, tallies={"honor": 3})), []
    for _ in range(3):
        filled += [e.pool for e in of(Restored, settlement.accepted({"ana": Throw(successes=1)}))]
        settlement.next_pool_first("ana")

    assert filled == ["willpower", "willpower", "chi"]
