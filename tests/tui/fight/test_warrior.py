"""A Warrior chronicle, by key presses."""

import pytest

from sftui.chronicle.sheet_editor import Workbench
from sftui.rules.model.events import Rolled
from sftui.rules.model.state import Terms
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout, start_fight
from sftui.store.packs import Packs
from sftui.store.roster import Roster
from sftui.store.sheets import load_sheet
from sftui.tui.creation.commands import open_creation
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.routes import open_table
from tests.tui.conftest import REAL_DICE, entrant

TERMS = Terms(ruleset="warrior")


@pytest.fixture
def evening(keyboard, tmp_path):
    def open_with(*entrants, size=(120, 36)):
        roster, session = Roster(Packs()), Session.open(tmp_path / "evening.toml")
        roster.ruleset = "warrior"
        if entrants:
            start_fight(session, Bout(entrants, None, TERMS, seed=1))
        return keyboard(open_table(session, roster, Keymap()), size)

    return open_with


def imre(**changes):
    return entrant("imre", name="Imre", seat=REAL_DICE, party=True, **changes)


def bruiser(**pools):
    return entrant("alley-bruiser", name="Bruiser", seat=REAL_DICE, pools=pools)


def palette(keys, text):
    return keys.press(keys.controller.keymap["palette"]).burst(text)


def test_the_screen_uses_the_games_words_and_asks_for_three_rolls(evening):
    keys = evening(imre(), bruiser())
    assert "Ini Dmg Mov hit dice" in keys.screen
    keys.burst("sn⏎")
    assert "8 dice" in keys.prompt and "to hit" in keys.prompt
    keys.burst("13")
    assert "soaking Strong" in keys.prompt
    keys.burst("1")
    assert "Initiatives: Imre at 4" in keys.log()
    assert " 5·7" in keys.screen
    assert "Speed" not in keys.screen and "Health" not in keys.screen


def test_a_win_earns_experience_and_no_renown_or_rank(evening):
    keys = evening(imre(), bruiser(stun=1, kill=1), size=(80, 24)).burst("8sn⏎120")
    assert keys.state.result.winner == "Imre"
    keys.burst("O")
    assert "+1 experience  Chi 2" in keys.screen
    assert "Rank" not in keys.screen and "Honor" not in keys.screen
    keys.burst("2⏎")
    assert keys.state.fighters["Imre"].sheet.tallies == {"experience": 2}


def test_meditating_and_resisting_dominate(evening):
    keys = evening(imre(pools={"chi": 0}), bruiser())
    palette(keys, "use a power⏎medit⏎⏎2")
    assert keys.state.fighters["Imre"].pools["chi"] == 2
    palette(keys, "use a power⏎domin⏎58")
    assert [(r.pool, r.difficulty) for r in keys.events(Rolled)] == [(1 + 2, 6), (5, 8 + 1)]


def test_before_any_fight_the_party_is_of_the_chronicles_game(evening):
    keys = evening().burst("+")
    assert "Tock" in keys.screen and "Marisol" not in keys.screen
    keys.burst("tock⏎")
    assert keys.state.fighters["Tock"].pools["kill"] == 7


def test_a_merit_taken_in_creation_adds_a_box_to_each_track(keyboard, tmp_path):
    path = tmp_path / "new.toml"
    keys = keyboard(open_creation(Workbench(path, Packs(), "warrior"), Keymap()), (80, 24))
    keys.burst("Ral⏎⏎")
    keys.tab_to("Merits")
    keys.burst("⏎reinf⏎")
    sheet = load_sheet(path, Packs()).sheet
    assert (sheet.entries("merits"), sheet.pools["kill"]) == ({"Reinforced Body": 4}, 8)


def test_a_long_name_keeps_each_members_number_on_the_ladder(evening):
    keys = evening(imre(), entrant("alley-bruiser", count=2), size=(80, 24))
    assert "… 1" in keys.screen and "… 2" in keys.screen


def test_the_party_page_marks_aggravated_damage_on_the_kill_track(evening):
    keys = evening(imre(pools={"stun": 5, "kill": 6, "aggravated": 2}), bruiser()).burst("v")
    assert "6/8 !2" in keys.screen and "Renown" not in keys.screen
