"""The circuit's rivals, and its seasons."""

from functools import cache

import pytest
from msgspec import msgpack, structs

from benchmarks.circuit_years import faults, months, record_of
from sftui.analysis.entrants import field_for
from sftui.analysis.rivals import World, newcomer, seeded
from sftui.analysis.season import season_of
from sftui.chronicle.sheet_editor import builder_for
from sftui.rules.basics.errors import InputError
from sftui.rules.career.calendar import Fixture
from sftui.rules.career.fields import barred, bracket_of
from sftui.rules.career.growth import grown, ungrown
from sftui.rules.career.rank import rank_for
from sftui.rules.career.tournament import SYSTEMS, Prize, Tournament, champion
from sftui.rules.model.country import Country
from sftui.rules.model.season import Season, Wishes
from sftui.rules.model.sheet import Combo, Record
from sftui.store.arenas import default_arena
from sftui.store.countries import countries_of
from sftui.store.packs import Packs

PACKS = Packs()
FIERY = Combo(("Jab", "Fireball"))


def world_of(game="sf20"):
    return World(builder_for(game, PACKS), countries_of(PACKS, game), 1, default_arena(2))


WORLD = world_of()
BUILDER = WORLD.builder


@cache
def rivals():
    """Four of Freestyle, two of Traditional and two Duelists."""
    return tuple(seeded(WORLD, 8))


def fixture(name="cup", day=5, size=4, division="freestyle", grade="A", **terms):
    return Fixture(name, day, Tournament(name, division=division, grade=grade, **terms), size)


def season(*fixtures, sheets=None, world=WORLD, **wishes):
    return season_of(world, sheets or rivals(), fixtures, 1, 31, Wishes(**wishes))


def after(passed, sheets):
    growth = {each.id: each for each in passed.growth}
    return [grown(BUILDER, s, growth[s.id]) if s.id in growth else s for s in sheets]


def test_seeded_rivals_are_legal_and_their_records_balance_and_give_their_ranks():
    assert list(faults(WORLD, rivals())) == []
    for sheet in rivals():
        assert sheet.tallies["rank"] == rank_for(record_of([sheet]))
    assert record_of(rivals()).wins > 0


def test_each_is_named_in_their_styles_country_and_is_fit_for_their_division():
    for sheet in rivals():
        homes = [c for c in WORLD.countries if sheet.style in c.styles] or WORLD.countries
        assert any(name in sheet.name for country in homes for name in country.given)
        division, weapon = sheet.details["division"], sheet.details.get("weapon")
        assert barred(BUILDER, sheet, fixture(division=division, grade="D")) == ""
        assert bool(weapon) == (division == "duelist")
        if weapon:
            assert sheet.rating(BUILDER.library.weapon(weapon).technique) >= 3


def test_every_countrys_weapons_exist():
    assert all(BUILDER.library.weapon(name) for c in WORLD.countries for name in c.weapons)


def test_names_are_numbered_once_a_country_has_no_more():
    world = World(BUILDER, [Country("Nowhere", ("Ana",))], 1)

    assert newcomer(world, "freestyle", "", {"ana"}).name == "Ana 2"


def test_a_game_with_no_ranks_has_no_circuit():
    with pytest.raises(InputError, match="has no Ranks"):
        world_of("warrior")


def test_a_field_keeps_to_the_class_and_the_entry_rules():
    sheet = rivals()[0]

    def admitted(its_fixture, **tallies):
        ranked = [
            structs.replace(sheet, id=str(rank), tallies={"rank": rank, **tallies})
            for rank in range(1, 11)
        ]
        ranked = [each.described(division=its_fixture.terms.division) for each in ranked]
        return sorted(int(each.id) for each in field_for(BUILDER, ranked, its_fixture, 1, 10))

    assert admitted(fixture(grade="D")) == [1, 2, 3]
    assert admitted(fixture(division="traditional", grade="A"), honor=5) == [8, 9, 10]
    assert admitted(fixture(division="traditional", grade="A"), honor=4) == []
    assert admitted(fixture(glory=6), glory=5) == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_bouts_agree_with_the_bracket_and_the_records(system):
    passed = season(fixture(system=system))

    (held,) = passed.held
    assert champion(bracket_of(passed, held)) == passed.names[held.champion]
    for was, now in zip(rivals(), after(passed, rivals()), strict=True):
        own = [bout for bout in held.bouts if was.id in {corner.id for corner in bout.corners}]
        assert record_of([now]).matches - record_of([was]).matches == len(own)
        assert record_of([now]).wins - record_of([was]).wins == sum(b.winner == was.id for b in own)
        for corner in (c for bout in own[-1:] for c in bout.corners if c.id == was.id):
            assert corner.new_rank == now.tallies["rank"]
    assert msgpack.decode(msgpack.encode(passed), type=Season) == passed


def test_rivals_spend_what_they_earn_and_all_of_it_can_be_taken_back():
    passed = season(fixture(system="round robin"), fixture("later", 9, system="round robin"))

    assert any(growth.purchases for growth in passed.growth)
    for growth in passed.growth:
        (was,) = (sheet for sheet in rivals() if sheet.id == growth.id)
        back = ungrown(BUILDER, grown(BUILDER, was, growth), growth)
        assert (back.traits, back.maneuvers, back.ledger) == (was.traits, was.maneuvers, was.ledger)
        assert record_of([back]) == record_of([was])


def test_a_pinned_rival_neither_fights_nor_changes():
    pinned = structs.replace(rivals()[0], pinned=True)

    passed = season(fixture(), sheets=[pinned, *rivals()[1:]], pinned={rivals()[1].id: True})

    assert {*passed.held[0].field} == {rivals()[2].id, rivals()[3].id}
    assert after(passed, [pinned, rivals()[1]]) == [
        pinned,
        structs.replace(rivals()[1], pinned=True),
    ]


def test_a_rivals_wounds_from_the_table_are_left_alone_even_when_a_pin_comes_off():
    hurt = structs.replace(rivals()[0], pinned=True, spent={"willpower": 2})

    passed = season(fixture(), sheets=[hurt, *rivals()[1:]], pinned={hurt.id: False})

    assert hurt.id in passed.held[0].field
    assert after(passed, [hurt])[0].spent == {"willpower": 2}


def test_a_character_who_is_sent_wins_the_prize_and_keeps_their_experience():
    hero = structs.replace(rivals()[0].described(part="player"), rival=False)
    hero = BUILDER.rated(hero, "experience", 99)
    sheets, cup = [hero, *rivals()[1:]], fixture(size=2, prize=Prize(1000))
    assert hero.id not in season(cup, sheets=sheets).names
    (bout,) = season(cup, sheets=sheets, sent={"cup": (hero.id,)}).held[0].bouts

    passed = season(cup, sheets=sheets, sent={"cup": (hero.id,)}, winners={bout.id: hero.id})

    (now,) = after(passed, [hero])
    assert (now.tallies["experience"], now.tallies["cash"]) == (100, 1000)
    assert (now.traits, now.ledger, now.retired) == (hero.traits, hero.ledger, False)


def test_focus_maneuvers_go_unused_in_the_traditional_division():
    plain = [sheet for sheet in rivals() if sheet.details["division"] == "traditional"]
    plain = [BUILDER.rated(BUILDER.rated(s, "focus", 8), "intelligence", 8) for s in plain]
    fiery = [BUILDER.with_combo(BUILDER.learned(s, "Fireball"), FIERY) for s in plain]
    meeting = fixture(division="traditional", grade="C", best_of=3)
    sent = {"cup": tuple(sheet.id for sheet in plain)}

    one, other = (season(meeting, sheets=each, sent=sent).held[0] for each in (plain, fiery))

    assert one.bouts == other.bouts


def test_overturning_a_bout_changes_only_what_rests_on_it():
    both = fixture(), fixture("duel", 9, division="duelist")
    cup, duel = season(*both).held
    first, second, _ = cup.bouts
    (loser,) = (corner.id for corner in first.corners if corner.id != first.winner)

    new_cup, new_duel = season(*both, world=world_of(), winners={first.id: loser}).held

    assert (new_cup.bouts[0].winner, new_cup.bouts[0].overturned) == (loser, True)
    assert loser in {corner.id for corner in new_cup.bouts[2].corners}
    assert (new_cup.bouts[1], new_duel) == (second, duel)
    assert season(*both, struck=("cup",)).held == (duel,)


def test_nobody_fights_in_two_places_on_one_day():
    one, other = season(fixture(size=2), fixture("other", size=2)).held

    assert len({*one.field, *other.field}) == 4


def test_stages_a_day_apart_end_within_the_season():
    (held,) = season(fixture(day=29, system="round robin", day_apart=True)).held

    assert [bout.day for bout in held.bouts] == [29, 29, 30, 30, 30, 30]


def test_whoever_retires_is_followed_by_a_newcomer_to_their_division():
    worn = {"duelist": Record(wins=250, losses=250)}  # far past any career
    sheets = [structs.replace(sheet, records=worn) for sheet in rivals()[-2:]]

    passed = season(fixture(division="duelist"), sheets=sheets)

    (held,), (new,) = passed.held, passed.newcomers
    assert [s.id for s in after(passed, sheets) if s.retired] == [*held.retiring]
    assert {*held.retiring} == {*held.field} - {held.champion}
    assert (new.id, new.details["division"], new.records) == (*held.arriving, "duelist", {})


def test_it_reports_before_each_bout_and_stops_when_that_raises():
    told = []

    def progress(done, total):
        told.append(done / total)
        if len(told) == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        season_of(WORLD, rivals(), [fixture()], 1, 31, progress=progress)

    assert told == pytest.approx([0, 1 / 3, 2 / 3], abs=0.01)


@pytest.mark.parametrize("game", ["sf20", "rising-forces"])
def test_months_give_the_same_legal_world_twice(game):
    world = world_of(game)
    start = list(rivals() if game == "sf20" else seeded(world, 8))

    (*_, (last, sheets)), again = months(world, start, 2), months(world_of(game), start[::-1], 2)

    assert last.held == [*again][-1][0].held
    assert list(faults(world, sheets)) == []
    assert record_of(sheets).matches > record_of(start).matches


def test_a_team_fixture_is_fought_by_teams_who_share_the_record_and_the_purse():
    ana = structs.replace(rivals()[0].described(part=""), rival=False, tallies={"cash": 0})
    sheets = [ana, *rivals()[1:4]]
    cup = structs.replace(fixture(size=2, turn_limit=3, prize=Prize(1000)), team=2)
    first = season(cup, sheets=sheets, sent={"cup": (ana.id,)}).held[0]
    (leader,) = (who for who in first.field if ana.id in first.team_of(who))
    passed = season(
        cup, sheets=sheets, sent={"cup": (ana.id,)}, winners={first.bouts[0].id: leader}
    )
    (held,), gains = passed.held, {each.id: each.gains for each in passed.growth}

    assert [len(side) for side in held.bouts[0].sides] == [2, 2]
    assert ana.id in held.champions and gains[ana.id].tallies["cash"] == 500
    for sheet in sheets:
        record = gains[sheet.id].records["freestyle"]
        assert (record.wins, record.losses) == ((1, 0) if sheet.id in held.champions else (0, 1))
    assert champion(bracket_of(passed, held)) == " & ".join(map(passed.names.get, held.champions))
