"""C37. The target has Stamina 3, so it takes 4 in all to dizzy."""

import pytest
from msgspec import structs

from sftui.rules.basics.errors import InputError
from sftui.rules.creation.audit import POWER_POINTS, audit_new
from sftui.rules.model.events import Dizzied
from sftui.rules.model.sheet import parse_team_combo
from sftui.store.packs import Packs
from sftui.store.sheet_writer import update_sheet
from sftui.store.sheets import load_sheet
from tests.rules.bench import Bench, fighter, play
from tests.rules.creation.making import BUILDER, made
from tests.rules.side_table import with_sheet

INSTANT, EXTENDED = "Ana: Jab + Bo: Fierce", "Ana: Jab > Bo: Fierce"


def team(combo, bos=None):
    def member(*combos, wits=3):
        ally = fighter(side="us", wits=wits)
        return with_sheet(ally, team_combos=tuple(map(parse_team_combo, combos)))

    bo = member(*([combo] if bos is None else bos), wits=4)  # so that they never roll off a tie
    them = {"cy": fighter(side="them"), "di": fighter(side="them")}
    return Bench(arena=None, ana=member(combo), bo=bo, ed=member(), **them)


def hit(card, damage, target="cy", **script):
    return play(card, target=target, dice=[damage], **script)


def test_an_instant_one_goes_at_the_slowest_speed_and_adds_up():
    fight = team(INSTANT, ["bo: Fierce + ana: Jab"])
    turn = fight.turn(ana=hit("Jab", 1), bo=hit("Fierce", 3))
    assert (fight.state.plays["ana"].speed, turn.who(Dizzied)) == (2, ["cy"])


def test_an_instant_one_is_noticed_as_paper_cards_are_shown():
    turn = team(INSTANT).turn(ana=hit("Jab", 1, paper=5), bo=hit("Fierce", 3, paper=2))
    assert turn.who(Dizzied) == ["cy"]


@pytest.mark.parametrize(
    ("bos", "ana", "speed"),
    [
        ([], hit("Jab", 1), 5),
        (None, hit("Short", 1), 4),
        (None, hit("Jab", 1, "di"), 2),
        (None, hit("Jab", 0), 2),
    ],
)
def test_an_instant_one_needs_every_member_card_and_hit(bos, ana, speed):
    fight = team(INSTANT, bos)
    turn = fight.turn(ana=ana, bo=hit("Fierce", 3))
    assert (fight.state.plays["ana"].speed, turn.who(Dizzied)) == (speed, [])


def test_an_instant_total_ends_with_the_turn():
    fight = team(INSTANT)
    for _ in range(2):
        assert not fight.turn(ana=hit("Jab", 1), bo=hit("Fierce", 2)).who(Dizzied)


OPENER, FINISH = {"ana": hit("Jab", 1)}, {"bo": hit("Fierce", 3)}


@pytest.mark.parametrize(
    ("turns", "dizzies"),
    [
        ([OPENER, FINISH], True),
        ([OPENER, {"bo": hit("Fierce", 2)}], False),
        ([FINISH, OPENER], False),
        ([OPENER | FINISH], False),
        ([OPENER, {}, FINISH], False),
        ([OPENER, {"bo": hit("Strong", 3)}], False),
        ([OPENER, FINISH | {"ed": hit("Roundhouse", 1)}], False),
        ([OPENER, FINISH | {"ed": hit("Roundhouse", 0)}], True),
    ],
)
def test_an_extended_one_adds_up_a_turn_at_a_time(turns, dizzies):
    fight = team(EXTENDED)
    assert any(fight.turn(**scripts).who(Dizzied) for scripts in turns) == dizzies


@pytest.mark.parametrize(("second", "dizzied"), [(1, ["cy"]), (0, [])])
def test_a_hit_for_nothing_breaks_an_extended_one(second, dizzied):
    combos = (parse_team_combo("Ana: Jab > Bo: Jab > Ed: Fierce"),)
    us = {n: with_sheet(fighter(side="us"), team_combos=combos) for n in ("ana", "bo", "ed")}
    fight = Bench(arena=None, cy=fighter(), **us)
    fight.turn(ana=hit("Jab", 2))
    fight.turn(bo=hit("Jab", second))
    assert fight.turn(ed=hit("Fierce", 2)).who(Dizzied) == dizzied


@pytest.mark.parametrize("text", ["Jab + Fierce", "Ana: Jab", "Ana: Jab + ana: Jab", "A: > B: Jab"])
def test_a_team_combo_has_a_card_for_each_of_several_members(text):
    with pytest.raises(InputError, match="not a team combo"):
        parse_team_combo(text)


def test_it_costs_each_member_one_power_point():
    sheet = structs.replace(made(), team_combos=(parse_team_combo("Ann: Jab + Bo: Jab"),))
    assert audit_new(BUILDER, sheet).budget(POWER_POINTS).used == 1


def test_it_is_read_from_a_sheet_and_written_back(tmp_path):
    path, packs = tmp_path / "ana.toml", Packs()
    combos = '["Ana: jump + jab + Bo: heavy punch", "Bo: Jab > Cy: Jab", "Ana: Suplex > Bo: Jab"]'
    path.write_text(
        f'format = 1\nname = "Ana"\nmaneuvers = ["Jump"]\nteam_combos = {combos}\n', "utf-8"
    )
    file = load_sheet(path, packs)
    assert str(file.sheet.team_combos[0]) == "Ana: Jumping Jab + Bo: Fierce"
    no_part, unlearned = map(str, file.problems)
    assert "gives Ana no part" in no_part
    assert 'does not know "Suplex"' in unlearned

    after = structs.replace(
        file.sheet, team_combos=(file.sheet.team_combos[0], parse_team_combo(EXTENDED))
    )
    update_sheet(path, file.sheet, after, packs.library())
    assert load_sheet(path, packs).sheet == after
    assert "heavy punch" in path.read_text("utf-8")
