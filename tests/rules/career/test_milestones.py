"""Checklists, the World Warrior title, the allowance, and Rising Forces' own divisions."""

import pytest
from msgspec import structs

from sftui.rules.basics.errors import InputError
from sftui.rules.career import cash, titles
from sftui.rules.career.aftermath import after_match
from sftui.rules.career.changes import Posting, posted
from sftui.rules.career.checklists import missing
from sftui.rules.career.rank import home_division
from sftui.rules.career.settlement import STREET_FIGHT
from sftui.rules.model.events import Awarded
from sftui.rules.model.sheet import Gains, Record, Sheet
from sftui.store.checklists import checklists_of
from sftui.store.fight_files import load_fight
from sftui.store.pack_checks import pack_problems
from sftui.store.roster import Roster
from sftui.store.sheet_writer import create_sheet
from sftui.store.sheets import load_sheet
from tests.rules.bench import fighter
from tests.rules.career.test_settlement import of, player, won_by_ana
from tests.rules.creation.making import BUILDER, PACKS, TYRUS, changed
from tests.rules.rulesets.rising import GAME, riser

CHECKLISTS = {each.name: each for each in checklists_of(PACKS, "sf20")[0]}
TECHNIQUES = {"punch": 5, "kick": 5, "block": 5, "grab": 5, "athletics": 3, "focus": 2}


def lacks(name, sheet):
    needs = CHECKLISTS[name].needs
    found = {n.text: str(missing(n, sheet, BUILDER.ruleset, BUILDER.library)) for n in needs}
    return {need: lack for need, lack in found.items() if lack}


def test_glory_4_and_publicist_2_draw_a_field():
    host = changed(TYRUS, glory=4, publicist=2, honor=5, backing=3, home_arena=4)
    assert lacks("Hosting a tournament", host) == {}
    assert lacks("Hosting a tournament", changed(host, publicist=1, home_arena=2, arena=5)) == {
        "An Arena of 4": "2 dots short",
        "Glory + Publicist 6": "1 dot short",
    }


def test_techniques_of_5_5_5_5_3_and_2_are_a_dot_short():
    sheet = changed(TYRUS, style_lore=5, insight=4, mysteries=4, instruction=4, **TECHNIQUES)
    own = [m.name for m in BUILDER.library.maneuvers if sheet.style in m.power_points]
    master = BUILDER.learned(sheet, *own)

    assert lacks("Mastery of a style", master) == {
        "All six Techniques at 3": "1 dot short, in Focus"
    }
    assert lacks("Mastery of a style", changed(BUILDER.forgot(master, own[0]), focus=3)) == {
        "Every Special Maneuver of the style": own[0]
    }


def test_a_master_of_honor_wants_more_honor_than_glory():
    assert list(lacks("A master on the Path of Honor", changed(TYRUS, honor=6, glory=6))) == [
        "More Honor than Glory"
    ]


def test_every_game_reads_its_checklists_and_a_mistake_is_named(tmp_path):
    assert [len(each) for each in checklists_of(PACKS, "rising-forces")] == [8, 0]
    assert checklists_of(PACKS, "warrior") == ([], [])

    pack = tmp_path / "pack.toml"
    pack.write_text(
        '[[checklist]]\nname = "Pilot"\nneeds = [{text = "Drive", of = "Drvie"}]\n', "utf-8"
    )
    assert 'unknown Trait "Drvie"' in str(pack_problems(pack)[0])


def test_beating_a_world_warrior_in_a_match_brings_the_offer():
    settlement = won_by_ana(bo=player(fighter(), titles=("World Warrior",)))
    assert of(Awarded, settlement.accepted()) == [Awarded("ana", titles.OFFER)]

    settlement.judge_as(STREET_FIGHT)
    assert of(Awarded, settlement.accepted()) == []


@pytest.mark.parametrize(("wins", "offers"), [(48, 0), (49, 1), (50, 0)])
def test_the_match_that_reaches_rank_9_brings_it(wins, offers):
    ana = player(fighter(), records={"freestyle": Record(wins)}, tallies={})
    assert len(of(Awarded, won_by_ana(ana=ana).accepted())) == offers


def test_a_title_outlasts_the_rank_and_goes_only_with_its_own_result():
    grant = Posting("a", "", Gains(awards=(titles.TITLE,)))
    losses = Posting("b", "", Gains(records={"freestyle": Record(losses=50)}))
    sheet = Sheet("Ann", tallies={"rank": 9}, records={"freestyle": Record(50)})
    assert titles.is_offered(sheet)

    fallen = posted(sheet, [grant, losses])

    assert (fallen.tallies["rank"], fallen.titles) == (5, ("World Warrior",))
    assert posted(fallen, [], [grant]).titles == ()


def test_only_a_sheet_that_keeps_cash_has_an_allowance():
    rich = changed(TYRUS, resources=2)
    assert cash.allowance(BUILDER.ruleset, "Tyrus", rich, 3) == []

    rich = structs.replace(rich, tallies={"cash": 0})
    assert [paid.amount for paid in cash.allowance(BUILDER.ruleset, "Tyrus", rich, 3)] == [3600]


def test_a_sum_sets_cash_and_a_sign_adds_or_takes():
    sheet = Sheet("Ann", tallies={"cash": 100})
    typed = ["+500", "-$200", "1,200", "1.200", "0"]
    assert [cash.change_for(sheet, each) for each in typed] == [500, -200, 1100, 1100, -100]
    for bad in ("", "lots", "12.50", "9" * 13):
        with pytest.raises(InputError):
            cash.change_for(sheet, bad)


def test_a_table_of_rising_forces_names_its_own_divisions(tmp_path):
    own = {"ruleset": "rising-forces", "details": {"division": "Open Air"}}
    duel = won_by_ana(ana=player(riser(), **own), bo=riser(), ruleset=GAME)
    assert duel.division == "open air"
    assert home_division(Sheet("Ann", details=own["details"])) == "freestyle"

    sheet = Sheet("Ann", records={"open air": Record(2)}, **own)
    create_sheet(path := tmp_path / "ann.toml", sheet, PACKS.library("rising-forces"))
    file = load_sheet(path, PACKS)

    assert (file.sheet.records, file.problems) == (sheet.records, ())
    assert home_division(file.sheet) == "open air"


def test_a_fight_file_names_a_division_of_the_tables_own(write):
    def fight(*names):
        fighters = "".join(f'[[fighter]]\nsheet = "{name}"\n' for name in names)
        return load_fight(write("f.toml", f'division = "Open Air"\n{fighters}'), Roster(PACKS))

    assert fight("Dov", "Ansa").terms.division == "open air"
    with pytest.raises(InputError, match="division must be"):
        fight("Ulf", "Juno")


def test_one_record_is_kept_for_a_division_however_it_is_spelt():
    ann = Sheet("Ann", "rising-forces", records={"open-air": Record(2)})
    assert after_match(ann, "open air", Record(1), [ann])[0].records == {"open-air": Record(3)}


def test_a_free_background_named_resources_pays_the_allowance(write):
    text = 'name = "Ann"\nruleset = "rising-forces"\ncash = 0\n[backgrounds]\nResources = 3\n'
    file = load_sheet(write("ann.toml", text), PACKS)
    assert [paid.amount for paid in cash.allowance(file.ruleset, "Ann", file.sheet, 1)] == [3000]
