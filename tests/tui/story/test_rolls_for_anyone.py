"""Rolls for anyone, of anything, and in secret.

Perception + Alertness is 2 + 2 for Marisol (tag 1) and 3 + 2 for Bogdan (tag 2).
Marisol has Strength 3, Dexterity 4, Wits 3, Drive 2 and Streetwise 3.
"""

from contextlib import closing

import pytest

from sftui.rules.model import events as ev
from sftui.rules.model.sheet import Sheet
from sftui.rules.views.table_view import PUBLIC
from sftui.session.telling.report import fight_reports
from sftui.tui.story.rolls import roll_as_written
from tests.tui.conftest import player
from tests.tui.keyboard import Blind, Keyboard

ZILDA = Sheet("Zilda", dice=6)
CLERK = Sheet("Clerk", traits={"perception": 4, "alertness": 3})


@pytest.fixture
def keyboard():
    return Blind


@pytest.fixture
def keys(table):
    """Between fights, with a bookmaker who has one pool, a clerk with stats, and a mere name."""
    keys = table()
    keys.controller.bring_in(player("marisol"), player("bogdan"))
    keys.controller.override([ev.PersonEntered(each) for each in (ZILDA, CLERK, Sheet("Porter"))])
    return keys


def pools(keys):
    return [(each.fighter, each.pool, each.difficulty) for each in keys.events(ev.Rolled)]


def written(keys, *traits, difficulty=7):
    roll_as_written(keys.controller, traits, difficulty)
    return keys


def test_a_written_roll_takes_one_more_key_for_the_whole_party(keys):
    assert written(keys, "perception", "alertness").count(" ") == 1
    assert pools(keys) == [("Marisol", 4, 7), ("Bogdan", 5, 7)]
    assert not keys.controller.dialogs


def test_a_written_roll_can_be_for_those_picked(keys):
    written(keys, "perception", "alertness").burst("/2 ")
    written(keys, "perception", "alertness").burst("//zil⇥mari⏎ ")
    assert pools(keys) == [("Bogdan", 5, 7), ("Zilda", 6, 7), ("Marisol", 4, 7)]


def test_a_written_roll_with_no_party_asks_who(table):
    assert pools(written(table(), "wits").burst("/Porter⏎3 ")) == [("Porter", 3, 7)]


@pytest.mark.parametrize(
    ("typed", "dice"),
    [("streetwise", 3), ("str + dex", 7), ("drive + streetw", 5), ("honor", 2), ("11", 11)],
)
def test_any_trait_pair_or_bare_pool(keys, typed, dice):
    assert pools(keys.burst(f"r1{typed}⏎ ")) == [("Marisol", dice, 6)]


@pytest.mark.parametrize(
    ("typed", "pool"),
    [
        ("zil⏎per al⏎", ("Zilda", 6, 6)),
        ("cle⏎per al⏎", ("Clerk", 7, 6)),
        ("por⏎per al⏎4", ("Porter", 4, 6)),
        ("A gull⏎2⏎", ("A gull", 2, 6)),
        ("zil⏎per al⏎d3", ("Zilda", 3, 6)),
    ],
)
def test_people_who_are_not_fighters(keys, typed, pool):
    assert pools(keys.burst(f"r/{typed} ")) == [pool]


def test_between_fights_the_tags_are_listed(keys):
    assert keys.burst("r").lines == ["1 Marisol", "2 Bogdan"]
    keys.controller.prompt.click(1)
    assert pools(keys.burst("per al⏎ ")) == [("Bogdan", 5, 6)]


def test_a_tick_can_be_taken_off(keys):
    assert pools(keys.burst("r/⇥⇥↑⇥⏎wits⏎ ")) == [("Zilda", 6, 6)]


def test_real_dice_can_be_typed_for_anyone(keys):
    assert keys.burst("r/zil⏎wits⏎f3").said == "Zilda: complete success (3)."


def test_dice_that_are_nobodys_differ_each_time_but_not_after_an_undo(table):
    keys = table().burst("r=9⏎" + "r.⏎")
    first, second = keys.events(ev.Rolled)
    assert (first.fighter, first.pool, first.faces != second.faces) == ("The storyteller", 9, True)
    assert keys.burst("ur.⏎").events(ev.Rolled) == [first, second]
    assert table(file="other.toml").burst("r=9⏎").state.terms.seed != keys.state.terms.seed


def test_the_first_fighter_still_settles_the_game_after_such_a_roll(table):
    keys = table().burst("r=3⏎")
    keys.controller.bring_in(player("imre"))
    assert keys.state.terms.ruleset == "warrior"


def test_someone_in_the_scene_resists(keys):
    keys.burst("r1dex drive⏎r/zil⏎ " + "r1dex drive⏎r/cle⏎per al⏎ ")
    assert [pool for _, pool, _ in pools(keys)] == [6, 6, 6, 7]


@pytest.mark.parametrize(("typed", "is_taken"), [("str + dex⏎", True), ("str dri⏎", False)])
def test_an_automatic_success_takes_as_many_dice_as_the_difficulty(keys, typed, is_taken):
    keys.burst(f"r1{typed}o ")  # 7 dice at 6, and 5
    assert (len(keys.events(ev.SuccessTaken)), len(pools(keys))) == ((1, 0) if is_taken else (0, 1))


def test_only_those_with_enough_dice_take_the_automatic_success(keys):
    assert "Bogdan: marginal success (1)" in keys.burst("r⏎per al⏎5o⏎0").said
    assert pools(keys) == [("Marisol", 4, 5)]


def test_no_success_is_automatic_in_a_fight(table):
    assert "outside a fight" in table(player("marisol"), "bogdan").burst("r1str + dex⏎o").said


def test_each_failure_makes_a_retry_harder_up_to_10(keys):
    keys.burst("r1dex drive⏎⏎0" + "r..⏎0" + "r.⏎0" * 4)
    assert [difficulty for *_, difficulty in pools(keys)] == [6, 7, 8, 9, 10, 10]


def test_only_those_who_failed_try_again(keys):
    assert pools(keys.burst("r⏎strength⏎⏎02" + "r..⏎1"))[2:] == [("Marisol", 3, 7)]


@pytest.mark.parametrize(
    ("typed", "refusal"), [("per al⏎⏎0", "no roll of Alertness"), ("wits⏎⏎1", "Nobody here")]
)
def test_a_retry_is_refused(keys, typed, refusal):
    assert refusal in keys.burst(f"r1{typed}r..").said


def test_the_smallest_pool_is_split(keys):
    keys.burst("r1str + dex⏎xwits drive⏎")  # 7 and 5
    assert "1 to 4" in keys.burst("5").said
    assert keys.burst("3⏎20").said == (
        "Marisol, action 1: moderate success (2). Marisol, action 2: failure."
    )
    assert [pool for _, pool, _ in pools(keys)] == [3, 2]


def test_a_pool_is_split_three_ways(keys):
    assert [pool for _, pool, _ in pools(keys.burst("r=6x+12 "))] == [1, 2, 3]


def test_a_pool_is_never_split_in_a_fight_nor_for_several(table, keys):
    assert "one person" in keys.burst("r⏎wits⏎x").said
    fighting = table(player("marisol"), "bogdan", file="fight.toml")
    assert "never split in a fight" in fighting.burst("r1wits⏎x").said


def test_in_a_roll_both_extended_and_resisted_the_winner_adds_the_margin(keys):
    assert keys.burst("r1str + dex⏎r2strength⏎e5⏎43").said == "Marisol 1, Bogdan 0: first to 5."
    assert keys.burst("⏎02").said == "Marisol 1, Bogdan 2: first to 5."
    assert keys.burst("⏎51").said == "Marisol beats Bogdan, 5 to 2."
    assert not keys.controller.dialogs


def test_teamwork_feeds_one_total_until_nobody_scores(keys):
    assert keys.burst("r⏎strength⏎te9⏎21").said == "Together: 3 of 9."
    assert keys.burst("⏎-2").said == "Together: 5 of 9."
    assert keys.burst("⏎00").said == "Together: 5 of 9, and no further."


@pytest.mark.parametrize(
    "typed",
    ["r⏎per al⏎⇥⏎", "r1str + dex⏎o⇥⏎", "r1wits⏎w⇥⏎", "r=5⇥⏎", "r1find a tour⏎⇥f4", "r1wits⏎r⏎4⇥⏎"],
)
def test_the_players_learn_nothing_of_a_secret_roll(keys, typed):
    before = keys.log(PUBLIC)
    assert "(in secret)" in keys.burst(typed).log()
    assert keys.log(PUBLIC) == before


def test_a_secret_roll_is_in_no_public_report(table):
    keys = table(player("marisol"), "bogdan")
    before = fight_reports(keys.session.timeline, PUBLIC)
    assert keys.burst("r1per al⏎⇥⏎").events(ev.Rolled)
    assert fight_reports(keys.session.timeline, PUBLIC) == before


@pytest.mark.parametrize(
    "typed",
    ["r/zil⏎wits⏎ ", "r/zil⏎wits⏎o ", "r/zil⏎wits⏎x⏎2 ", "r1wits⏎r/zil⏎e9 ", "r/zil⇥mar⏎wits⏎tf-1"],
)
def test_whom_the_players_have_not_been_shown_is_someone(keys, typed):
    assert "Zilda" in keys.burst(typed).log()
    assert "Someone" in keys.log(PUBLIC) and "Zilda" not in keys.log(PUBLIC)


def test_whom_they_have_been_shown_is_named_but_keeps_their_pool_secret(keys):
    keys.controller.override([ev.Shown("person", "Zilda")])
    told = keys.burst("r/zil⏎wits⏎f2").log(PUBLIC)
    assert "Zilda: moderate success (2)" in told and "6 dice" not in told


def test_every_key_of_a_roll_is_on_a_small_screen(keys):
    with closing(Keyboard(keys.burst("r1str + dex⏎").controller, (80, 24))) as drawn:
        screen = drawn.screen
    for label in ("in secret", "who rolls", "split", "automatic success", "real dice", "back"):
        assert label in screen
