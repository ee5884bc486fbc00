"""The arcade and ranma house rules, key by key."""

import pytest
from msgspec import structs

from sftui.rules.model.events import Mastered, Rolled
from sftui.rules.model.state import Terms
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout, bring_in, start_fight
from sftui.store.chronicle import Chronicle
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.home import Home
from sftui.tui.shell.routes import open_table
from tests.tui.conftest import REAL_DICE, ROSTER, entrant, player
from tests.tui.keyboard import key_names


@pytest.fixture
def under(keyboard):
    def start(rule, *names):
        session, entrants = Session(), tuple(entrant(name, seat=REAL_DICE) for name in names)
        start_fight(session, Bout(entrants, None, Terms(house_rules=(rule,)), seed=1))
        return keyboard(open_table(session, ROSTER, Keymap()), (80, 24))

    return start


def rolls(keys, name):
    return [(r.purpose, r.pool, r.difficulty) for r in keys.events(Rolled) if r.fighter == name]


def test_switching_off_one_part_of_arcade_keeps_the_others(tmp_path):
    chronicle = Chronicle(tmp_path)
    home = Home(chronicle, chronicle.roster(), Keymap())

    home.press("O")
    for rule in ("arcade", "hopping"):
        home.press(next(item.key for item in home.prompt.items if item.label == rule))

    assert chronicle.roster().house_rules == (
        *("back-wall", "no-shades-of-gray", "overhead", "semi-throws", "spin-around"),
    )
    assert "Mallet Fist" in [m.name for m in home.roster.packs.library().search()]


def test_a_non_combatant_is_created_with_a_skill_and_its_drills(keyboard, tmp_path):
    chronicle = Chronicle(tmp_path)
    chronicle.set_rules("sf20", ("ranma",))
    keys = keyboard(Home(chronicle, chronicle.roster(), Keymap()), (80, 24))

    keys.type("a").burst("Nell⏎no style⏎/judo⏎2")
    keys.tab_to("Ranma").burst("⏎strong⏎")

    assert keys.controller.deck.cards["Strong"].damage == 1 + 2 + 1
    notes = " ".join(map(str, keys.controller.audit.notes))
    assert (keys.controller.problems, "1 drill" in notes) == ([], True)


def test_an_overhead_asks_for_the_correct_block(under):
    keys = under("arcade", "Brannoch", "Juno").burst("/mallet⏎b⏎")

    assert "correct block" in keys.screen
    assert keys.type("2").state.fighters["Juno"].pools["willpower"] == 8 - 1


def test_a_known_maneuver_is_improvised_with_adds(under):
    keys = under("ranma", "Tobiah", "Quill").burst("/improvise⏎/power up⏎n")

    assert "How many adds" in keys.screen
    keys.burst("251")
    assert rolls(keys, "Tobiah") == [("improvise", 3 + 1 + 2, 6), ("damage", 8 + 1 - 2, 6)]


def test_an_unknown_maneuver_is_found_with_its_difficulty_and_joins_the_hand(under):
    keys = under("ranma", "Ottoline", "Quill").burst("/unknown⏎")

    assert "Focus, difficulty 8" in next(line for line in keys.lines if "▸ Fireball" in line)
    keys.burst("⏎/improvised fire⏎n⏎0")
    assert (rolls(keys, "Ottoline"), keys.health("Ottoline")) == ([("improvise", 4 + 4, 8)], 9)


def test_adds_are_granted_from_the_palette(under):
    keys = under("ranma", "Tobiah", "Quill").burst(":grant adds⏎12sn1")

    assert rolls(keys, "Tobiah") == [("damage", 4 + 1 + 1 + 2 - 2, 6)]


def test_before_any_fight_a_roll_takes_adds_or_a_special_maneuver_but_not_both(tmp_path):
    chronicle = Chronicle(tmp_path)
    chronicle.set_rules("sf20", ("ranma",))
    session = Session()
    bring_in(session, structs.replace(player("Tobiah"), origin=""))
    table = open_table(session, chronicle.roster(), Keymap())

    for key in key_names("r⏎dex throwing⏎a2mfire⏎"):
        table.press(key)
    assert "takes no adds" in str(table.message)

    for key in key_names("⎋a0mfire⏎⏎"):
        table.press(key)
    assert Mastered("Tobiah", "Fireball", 4) in session.timeline.events
    assert session.state.fighters["Tobiah"].pools["chi"] == 3 - 1
