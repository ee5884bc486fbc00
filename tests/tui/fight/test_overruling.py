"""Every line of the overrule menu, on a map with Bogdan's Strong about to be rolled."""

import pytest

from sftui.rules.model import events as ev
from sftui.rules.model.state import Result
from tests.tui.conftest import REAL_DICE, entrant


@pytest.fixture
def duel(table):
    fighters = entrant("marisol", seat=REAL_DICE), entrant("bogdan", seat=REAL_DICE)
    return table(*fighters, arena="Ring")


@pytest.fixture
def keys(duel):
    return duel.burst("as⏎n")


def marisol(keys):
    return keys.controller.view.fighters["Marisol"]


def pool(keys):
    return keys.session.question.pool


# Strong is 5 + 2 + 1 dice, less her Stamina of 3. Her Jab is Speed 6, with Move 2.
RULINGS = {
    "health": ("h14", lambda k: k.health("Marisol"), 4),
    "health taken off": ("h1-3", lambda k: k.health("Marisol"), 7),
    "no health": ("h10", lambda k: k.state.result, Result("knockout", "Bogdan")),
    "aggravated": ("a12", lambda k: marisol(k).pools["aggravated"], 2),
    "chi": ("c11", lambda k: marisol(k).pools["chi"], 1),
    "willpower": ("w1=12⏎", lambda k: marisol(k).pools["willpower"], 12),
    "speed": ("s1-1", lambda k: k.controller.view.ladder, ("Marisol", "Bogdan")),
    "speed modifier": ("m1s2⏎", lambda k: marisol(k).speed, 8),
    "damage modifier": ("m2d-2⏎", pool, 3),
    "move modifier": ("m1m3⏎", lambda k: k.controller.hand_of("Marisol").cards[0].card.move, 5),
    "soak modifier": ("m1k1⏎", pool, 4),
    "trait": ("t2strength⏎3", pool, 3),
    "renown": ("t1glory⏎4", lambda k: marisol(k).sheet.tallies["glory"], 4),
    "dizzy": ("d1d", lambda k: marisol(k).conditions, ("dizzy",)),
    "down": ("d1k", lambda k: marisol(k).conditions, ("down",)),
    "held": ("d1h2", lambda k: marisol(k).conditions, ("held",)),
    "position": ("p1←←⏎", lambda k: marisol(k).at, (-4, 0)),
    "obstacle": ("o→→3⏎", lambda k: k.state.arena.size((1, 0)), 3),
    "part": ("f1s", lambda k: marisol(k).status, "surrendered"),
    "hiding": ("f1h", lambda k: marisol(k).hidden, True),
    "turn limit": ("et3", lambda k: k.state.terms.turn_limit, 3),
    "winner": ("e1", lambda k: k.state.result, Result("ruling", "Marisol")),
    "draw": ("ed", lambda k: k.state.result, Result("ruling", None)),
}


@pytest.mark.parametrize(("typed", "read", "expected"), RULINGS.values(), ids=RULINGS)
def test_a_ruling_takes_effect_is_logged_and_is_undone_by_one_key(keys, typed, read, expected):
    before = keys.state.checkpoint(), keys.session.question, keys.log()
    keys.burst("e" + typed)
    assert read(keys) == expected
    assert keys.log().count("Ruling: ") == 1
    keys.burst("u")
    assert (keys.state, keys.session.question, keys.log()) == before


@pytest.mark.parametrize("condition", ["d", "k", "h2"])
def test_lifting_a_condition_gives_the_action_back(keys, condition):
    assert marisol(keys.burst("ed1" + condition)).progress == "lost"
    keys.burst("ed1" + condition[0])
    assert (marisol(keys).conditions, marisol(keys).progress) == ((), "waiting")


def test_a_lasting_effect_can_be_ended(keys):
    assert pool(keys.burst("em2d20")) == 7
    assert pool(keys.burst("ed21")) == 5


def test_ending_a_speed_modifier_takes_it_off_the_speed_it_changed(keys):
    assert marisol(keys.burst("em1s2⏎" + "ed11")).speed == 6


def test_a_modifier_lasts_as_many_turns_as_were_typed(duel):
    duel.burst("em1d22")
    damage = []
    for _ in range(3):
        damage.append(duel.controller.hand_of("Marisol").cards[0].card.damage)
        duel.burst("nn")
    assert damage == [4 + 2, 4 + 2, 4]


def test_a_result_is_answered_again_and_its_consequences_follow(table):
    keys = table("marisol", "bogdan").burst("nd")
    log = keys.log()
    keys.burst("er1")
    assert keys.prompt.startswith("DICE  Bogdan")
    assert keys.burst("5").health("Marisol") == 10 - 5
    assert keys.events(ev.Dizzied)
    assert keys.log().count("Ruling: ") == 1
    assert keys.burst("u").log() == log


def test_going_back_to_a_result_is_no_ruling_if_it_is_redone(table):
    keys = table("marisol", "bogdan").burst("nd")
    log = keys.log()
    assert keys.burst("er1U").log() == log
    assert "Ruling" not in keys.burst("n").log()


def test_a_move_can_be_overruled(table):
    keys = table("marisol", "bogdan", arena="Ring").burst("as⏎" + "er3n")
    assert not keys.events(ev.Moved)
    assert keys.prompt.startswith("MOVE  Marisol")


def test_a_number_out_of_range_is_refused_and_asked_again(keys):
    assert "must be from 1" in keys.burst("et1health⏎0").said
    assert not keys.events(ev.Ruled)
    assert marisol(keys.burst("9")).sheet.pools["health"] == 9


def test_with_no_map_there_is_nothing_to_place(table):
    assert "no map" in table("marisol", "bogdan").burst("ep").said


def test_nobody_is_placed_in_a_wall_and_no_wall_on_anybody(duel):
    assert "Someone is standing there" in duel.burst("eo4").said
    assert "Nobody can stand there" in duel.burst("→4⏎" + "ep1→⏎").said


def test_obstacles_are_drawn_one_after_another_and_cleared(duel):
    assert "▒ obstacle (Size 2)   █ wall (no way through)" in duel.burst("eo→2→4").screen
    arena = duel.burst("0⏎").state.arena
    assert [(obstacle.at, obstacle.size) for obstacle in arena.obstacles] == [((-1, 0), 2)]
    assert duel.prompt.startswith("CARD")


def test_a_fighter_is_placed_at_the_edge_of_a_big_map(table):
    keys = table("marisol", "bogdan", arena="Warehouse", size=(60, 18)).burst("ep2" + "↓" * 8)
    assert keys.burst("⏎").state.fighters["Bogdan"].at == (-3, 8)
