"""Focus maneuvers that heal, harden, hide or carry their user, or join another card."""

import pytest

from sftui.rules.combat import hand
from sftui.rules.model.answers import Walk
from sftui.rules.model.events import KnockedDown, Moved, Ruled, Warned
from sftui.rules.model.questions import ChooseHex, ChooseMove, ChooseNumber
from sftui.store.packs import Packs
from tests.rules.bench import Bench, fighter, floor, interrupt, play
from tests.rules.book.checked import checks
from tests.rules.book.focus_bench import WALL, can_name, duel, elemental, figures, playable, rolled

HURT = {"left": {"health": 10}}
EAST = [(q, 0) for q in range(1, 10)]


@checks("Balance")
def test_balance_adds_a_hex_to_aerial_maneuvers_only():
    fight = Bench(ana=fighter("Balance", "Jump", "Flying Fireball"), bo=fighter())
    cards = ["Jump", "Jumping Fierce", "Flying Fireball", "Fierce"]
    assert [fight.card("ana", card).move for card in cards] == [4, 3, 4, 2]
    assert "Balance" not in fight.hand("ana")


@checks("Chi Kung Healing", "Heal")
@pytest.mark.parametrize(("card", "most"), [("Chi Kung Healing", 3), ("Heal", 5)])
def test_healing_another_is_a_health_for_a_chi(card, most):
    fight = Bench(ana=fighter(card, side="us"), bo=fighter(side="us", **HURT), cy=fighter())
    turn = fight.turn(ana=play(card, target="bo", picks=[2]))
    assert turn.asked(ChooseNumber)[0].high == most
    assert (fight.left("bo"), fight.left("ana", "chi")) == (12, 3)


@checks("Chi Kung Healing", "Heal")
@pytest.mark.parametrize("card", ["Chi Kung Healing", "Heal"])
def test_a_healer_has_to_be_in_the_patients_hex(card):
    assert not can_name(duel(card, 1, bo=HURT), card)
    assert can_name(duel(card, 0, bo=HURT), card)


@checks("Regeneration")
@pytest.mark.parametrize(("health", "most"), [(10, 3), (18, 2)])
def test_regeneration_gives_back_up_to_focus_of_what_was_lost(health, most):
    fight = duel("Regeneration", ana={"left": {"health": health}})
    turn = fight.turn(ana=play("Regeneration", picks=[3]))
    assert turn.asked(ChooseNumber)[0].high == 3
    assert (fight.left("ana"), fight.left("ana", "chi")) == (health + most, 5 - most)


def hugging(**ratings):
    fight = Bench(ana=fighter("Leech", "Bear Hug", grab=5, **ratings), bo=fighter())
    assert "Leech" not in playable(fight, "ana")
    fight.turn(ana=play("Bear Hug", dice=[1]))
    return fight


@checks("Leech")
@pytest.mark.parametrize(("health", "after"), [(10, 13), (19, 20)])
def test_leech_moves_a_health_for_a_chi_in_place_of_the_holds_damage(health, after):
    fight = hugging(left={"health": health})
    turn = fight.turn(ana=play("Leech", picks=[3]))

    assert (turn.asked(ChooseNumber)[0].high, turn.pools("ana")) == (3, [])
    assert (fight.left("ana"), fight.left("bo"), fight.left("ana", "chi")) == (after, 16, 2)
    assert (fight.is_held("bo"), rolled(turn, "bo")) == (True, [3])


@checks("Leech")
def test_there_is_no_going_back_from_leech_to_the_hold():
    fight = hugging()
    fight.turn(ana=play("Leech", picks=[1]))
    fight.turn(ana="Bear Hug")
    assert not fight.is_held("bo")


def skinned(element, *knows, **ratings):
    fight = Bench(ana=elemental(element, "Elemental Skin", **ratings), bo=fighter(*knows))
    fight.turn(ana="Elemental Skin")
    return fight


def plain(element, *knows):
    return Bench(ana=elemental(element), bo=fighter(*knows))


@checks("Elemental Skin")
def test_a_skin_of_fire_adds_a_die_for_as_many_turns_as_focus():
    fight = skinned("Fire", focus=2)
    assert [fight.card("ana", card).damage for card in ("Jab", "Short", "Grab")] == [6, 7, 7]
    assert [fight.turn(ana="Strong").pools("ana") for _ in range(3)] == [[5], [5], [4]]


@checks("Elemental Skin")
@pytest.mark.parametrize(("card", "burns"), [("Jab", [2]), ("Fireball", [])])
def test_a_skin_of_fire_burns_whoever_strikes_it(card, burns):
    assert rolled(skinned("Fire", "Fireball", focus=5).turn(bo=card), "ana") == burns


@checks("Elemental Skin")
@pytest.mark.parametrize(
    ("element", "card", "fewer_dice", "less_damage"),
    [
        ("Water", "Strong", 0, 1),
        ("Water", "Sonic Boom", 0, 1),
        ("Air", "Jumping Fierce", 2, 0),
        ("Air", "Sonic Boom", 0, 1),
        ("Air", "Strong", 0, 0),
        ("Earth", "Strong", 2, 0),
        ("Earth", "Forward", 2, 0),
        ("Earth", "Sonic Boom", 0, 0),
    ],
)
def test_what_each_skin_turns_aside(element, card, fewer_dice, less_damage):
    (usual,) = plain(element, "Jump", "Sonic Boom").turn(bo=card).pools("bo")
    fight = skinned(element, "Jump", "Sonic Boom")
    assert fight.turn(bo=play(card, dice=[2])).pools("bo") == [usual - fewer_dice]
    assert fight.left("ana") == 18 + less_damage


@checks("Elemental Skin")
def test_a_skin_of_earth_is_neither_thrown_nor_felled():
    fight = skinned("Earth", "Throw", "Foot Sweep")
    assert fight.turn(bo=play("Foot Sweep", dice=[1])).who(KnockedDown) == []
    assert fight.turn(bo="Throw").pools("bo") == []
    assert fight["ana"].at == (0, 0)


@checks("Elemental Stride")
def test_a_strider_is_gone_until_the_end_of_the_turn_and_comes_back_anywhere():
    fight = duel("Elemental Stride")
    turn = fight.turn(ana=play("Elemental Stride", picks=[(-15, 0)]), bo="Jab")
    assert (turn.pools("bo"), fight["ana"].at) == ([], (-15, 0))


@checks("Yoga Teleport")
def test_a_teleport_escapes_a_blow_and_ends_within_intelligence_and_focus():
    fight = duel("Yoga Teleport", ana={"intelligence": 4}, arena=floor({(-1, 0): WALL}))
    turn = fight.turn(ana=play("Yoga Teleport", interrupt(), picks=[(-7, 0)]), bo="Strong")

    assert (turn.pools("bo"), fight["ana"].at) == ([], (-7, 0))
    assert (-8, 0) not in turn.asked(ChooseHex)[0].options


@checks("Flaming Fist", "Psychokinetic Channeling", "Extendible Limbs", "Toughskin")
@pytest.mark.parametrize(
    ("extra", "more", "chi", "cards"),
    [
        ("Flaming Fist", 3, 4, "Jab Strong Fierce"),
        ("Psychokinetic Channeling", 2, 4, "Jab Strong Fierce Short Forward Roundhouse"),
        ("Extendible Limbs", 0, 5, "Jab Strong Fierce Short Forward Roundhouse"),
        ("Toughskin", 0, 4, "Jab Strong Fierce Short Forward Roundhouse Grab Block Fireball"),
    ],
)
def test_what_is_played_with_a_card(extra, more, chi, cards):
    fight = Bench(ana=fighter(extra, "Fireball", intelligence=1, wits=1), bo=fighter())
    turn = fight.turn(ana=play("Fierce", together=[extra]))
    assert (turn.speeds["ana"], turn.pools("ana")) == (2, [6 + more])
    assert fight.left("ana", "chi") == chi

    every = [
        "Jab",
        "Strong",
        "Fierce",
        "Short",
        "Forward",
        "Roundhouse",
        "Grab",
        "Block",
        "Fireball",
    ]
    fits = [c for c in every if not hand.breaks(fight.engine.fight, "ana", c, (extra,))]
    assert fits == cards.split()


@checks("Toughskin")
def test_toughskin_soaks_two_for_the_whole_turn_and_no_longer():
    fight = duel("Toughskin")
    assert fight.turn(ana=play("Jab", together=["Toughskin"]), bo="Fierce").pools("bo") == [4]
    assert fight.turn(bo="Fierce").pools("bo") == [6]


def flying(*knows):
    fight = duel("Flight", knows=knows, ana={"stamina": 5, "athletics": 1})
    turn = fight.turn(ana="Flight")
    assert (turn.events(Moved), fight.left("ana", "chi")) == ([], 4)
    return fight


@checks("Flight")
def test_a_flier_is_faster_moves_by_stamina_and_pays_each_turn():
    fight = flying()
    assert figures(fight, "ana", "Fierce") == (3, 9, 5)
    fight.turn(ana="Fierce")
    assert fight.left("ana", "chi") == 3


@checks("Flight")
@pytest.mark.parametrize(
    ("card", "hits"), [("Fierce", 0), ("Grab", 0), ("Jumping Fierce", 1), ("Fireball", 1)]
)
def test_only_aerial_maneuvers_and_projectiles_reach_a_flier(card, hits):
    assert len(flying("Jump", "Fireball").turn(bo=card).pools("bo")) == hits


@checks("Flight")
def test_one_taking_off_is_still_on_the_ground_and_may_block():
    turn = duel("Flight").turn(ana=play("Flight", interrupt()), bo="Fierce")
    assert turn.pools("bo") == [3]


@checks("Levitation")
def test_levitation_moves_a_hex_for_each_dot_of_focus_over_whatever_is_low():
    fight = duel("Levitation", -1, ana={"focus": 5, "athletics": 2}, arena=floor({(2, 0): 2}))
    assert fight.card("ana", "Levitation").move == 5
    assert not fight.card("ana", "Levitation").is_a("aerial")
    fight.turn(ana=play("Levitation", move=EAST[:5]))
    assert (fight["ana"].at, fight.left("ana", "chi")) == ((5, 0), 4)


@checks("Flight")
def test_a_flier_clears_a_crate_with_a_focus_card_too():
    ana = fighter("Flight", "Heatwave", stamina=2)
    fight = Bench(arena=floor({(1, 0): 2}), ana=ana, bo=fighter(at=(5, 0)))
    fight.turn(ana="Flight")
    fight.turn(ana=play("Heatwave", move=EAST[:2]))
    assert fight["ana"].at == (2, 0)


@checks("Levitation", "Flight")
@pytest.mark.parametrize(
    ("ruleset", "card", "trait"),
    [
        ("sf20", "Levitation", "focus"),
        ("rising-forces", "Levitation", "focus"),
        ("warrior", "Flight", "stamina"),
    ],
)
def test_the_printed_card_has_the_move_that_is_used(ruleset, card, trait):
    fight = Bench(ruleset=ruleset, ana=fighter(card, **{trait: 5}), bo=fighter())
    assert fight.engine.fight.deck("ana").cards[card].move == fight.card("ana", card).move == 5


@checks("Lightness")
def test_lightness_speeds_jumps_for_as_many_turns_as_focus():
    fight = Bench(ana=fighter("Lightness", side="us"), bo=fighter("Jump", side="us"), cy=fighter())
    fight.turn(ana=play("Lightness", target="bo"))
    assert figures(fight, "bo", "Jumping Strong") == (5, 7, 6)
    assert figures(fight, "bo", "Strong") == (3, 7, 3)
    speeds = [fight.turn(ana="Block", bo="Jump").speeds["bo"] for _ in range(4)]
    assert speeds == [8, 8, 8, 6]


@checks("Lightness")
def test_lightness_on_its_user():
    fight = Bench(ana=fighter("Lightness", "Jump"), bo=fighter())
    fight.turn(ana=play("Lightness", target="ana"))
    assert figures(fight, "ana", "Jump") == (8, None, 6)


@checks("Ghost Form", "Pool")
@pytest.mark.parametrize(
    ("form", "card", "hits"),
    [
        *(("Ghost Form", card, 0) for card in ("Fierce", "Grab", "Ice Blast", "Stone")),
        *(("Ghost Form", card, 1) for card in ("Fireball", "Shock Treatment", "Thunderclap")),
        ("Ghost Form", "Chi Push", 1),
        *(("Pool", card, 0) for card in ("Fierce", "Grab")),
        *(("Pool", card, 1) for card in ("Fireball", "Ice Blast")),
    ],
)
def test_what_hurts_a_ghost_and_a_pool(form, card, hits):
    fight = duel(form, knows=[card] * (card not in ("Fierce", "Grab")))
    turn = fight.turn(ana=play(form, interrupt()), bo=card)
    assert len(turn.pools("bo")) == hits


@checks("Ghost Form")
def test_a_ghost_pays_two_chi_and_then_one_a_turn_and_stays_untouchable():
    fight = duel("Ghost Form")
    fight.turn(ana="Ghost Form")
    assert fight.left("ana", "chi") == 3
    turn = fight.turn(ana="Ghost Form", bo="Fierce")
    assert (fight.left("ana", "chi"), turn.pools("bo")) == (2, [])


@checks("Ghost Form")
def test_a_ghost_uses_no_other_special_maneuver():
    fight = Bench(ana=fighter("Ghost Form", "Toughskin"), bo=fighter())
    assert hand.breaks(fight.engine.fight, "ana", "Ghost Form", ("Toughskin",))


@checks("Ghost Form")
def test_a_ghost_walks_through_people_and_walls():
    fight = duel("Ghost Form", arena=floor({(2, 0): WALL}))
    fight.turn(ana=play("Ghost Form", picks=[(3, 0)]))
    assert fight["ana"].at == (3, 0)


@checks("Ghost Form")
def test_a_ghost_walks_out_of_a_hold():
    fight = duel("Ghost Form", knows=["Bear Hug"])
    fight.turn(bo=play("Bear Hug", dice=[1]))
    fight.turn(ana=play("Ghost Form", picks=[(-2, 0)]), bo="Bear Hug")
    assert (fight.is_held("ana"), fight["ana"].at) == (False, (-2, 0))


@checks("Pool")
def test_a_pool_flows_under_a_crate():
    fight = duel("Pool", -1, ana={"athletics": 4}, arena=floor({(1, 0): 2}))
    fight.turn(ana=play("Pool", move=EAST[:2]))
    assert fight["ana"].at == (2, 0)


@checks("Musical Accompaniment")
def test_music_adds_one_to_a_figure_chosen_afresh_each_turn():
    fight = duel("Musical Accompaniment", 5)
    played = []
    for choice in ("Speed", "Move", "Damage", "no music"):
        turn = fight.turn(ana=play("Strong", picks=[choice], target="", move="stay"))
        card = hand.played(fight.engine.fight, "ana")
        played.append((turn.speeds["ana"], card.damage, card.move))
    assert played == [(4, 7, 3), (3, 7, 4), (3, 8, 3), (3, 7, 3)]


def hiding(spots, **script):
    fight = duel("Shrouded Moon", ana={"stealth": 2}, bo={"alertness": 1})
    turn = fight.turn(
        ana=play("Shrouded Moon", dice=[1], move="stay"),
        bo=play("Jab", dice=[spots], **script),
        ruling="target" in script,  # naming someone unseen is the storyteller's to allow
    )
    return fight, turn


@checks("Shrouded Moon")
@pytest.mark.parametrize(("spots", "pools", "speed"), [(2, [4, 2], 3), (1, [4], 4)])
def test_the_shrouded_must_be_spotted_and_are_faster_if_not(spots, pools, speed):
    fight, turn = hiding(spots)
    assert (rolled(turn, "ana"), rolled(turn, "bo")) == ([5], pools)
    assert figures(fight, "ana", "Strong")[0] == speed
    assert fight.turn(bo="Jab").pools("bo") == [2]


@checks("Shrouded Moon")
@pytest.mark.parametrize(("guess", "pools", "speed"), [("right hex", [2], 3), ("wrong hex", [], 1)])
def test_a_wrong_guess_at_the_shrouded_costs_two_speed(guess, pools, speed):
    fight, turn = hiding(0, picks=[guess], target="ana")
    assert (turn.pools("bo"), figures(fight, "bo", "Strong")[0]) == (pools, speed)


def mongoose(**more):
    fight = duel("Speed of the Mongoose", -1, **more)
    assert fight.turn(ana="Speed of the Mongoose").pools("ana") == []
    return fight


@checks("Speed of the Mongoose")
def test_the_mongoose_gives_four_speed_for_one_turn():
    fight = mongoose()
    assert fight.turn(ana=play("Strong", picks=["+4 Speed"])).speeds["ana"] == 7
    assert fight.turn(ana="Strong").speeds["ana"] == 3


@checks("Speed of the Mongoose")
@pytest.mark.parametrize(("path", "ruling"), [(EAST, False), ([*EAST[:4], (4, 1), (3, 2)], True)])
def test_the_mongoose_gives_six_move_in_a_straight_line(path, ruling):
    turn = mongoose().turn(ana=play("Strong", picks=["+6 Move"], move=path), ruling=ruling)
    assert turn.speeds["ana"] == 3
    assert (len(turn.events(Ruled)), turn.events(Warned)) == (ruling, [])


@pytest.mark.parametrize(("rest", "warnings"), [(EAST[2:4], 0), (EAST[:1], 1)])
def test_the_mongoose_keeps_to_its_line_after_an_interrupt(rest, warnings):
    fight = mongoose()
    legs = iter([Walk(tuple(EAST[:4])), Walk(tuple(rest))])
    turn = fight.turn(
        ana=play("Strong", picks=["+6 Move"]),
        bo=play("Block", interrupt("ana", after=2)),
        answer=lambda q: isinstance(q, ChooseMove) and q.fighter == "ana" and next(legs),
    )
    assert (turn.events(Ruled), len(turn.events(Warned))) == ([], warnings)


@checks("Speed of the Mongoose")
def test_the_mongoose_is_no_block():
    fight = duel("Speed of the Mongoose")
    turn = fight.turn(ana=play("Speed of the Mongoose", interrupt(), move="stay"), bo="Fierce")
    assert turn.pools("bo") == [6]


@checks("Zen No Mind")
def test_zen_no_mind_acts_last_with_one_of_three_cards():
    fight = Bench(ana=fighter("Zen No Mind", "Fireball"), bo=fighter())
    turn = fight.turn(
        ana=play("Roundhouse", together=["Zen No Mind"], picks=["Jab", "Fireball", "Fireball"]),
        bo="Jab",
    )
    assert (turn.performed, turn.pools("ana")) == (["bo", "ana"], [5])
    assert (fight.left("ana", "willpower"), fight.left("ana", "chi")) == (4, 4)


@pytest.mark.parametrize(
    ("name", "word"),
    [
        ("Sakki", "warn"),
        ("Yoga Teleport", "moment"),
        ("Telepathy", "Wits + Focus"),
        ("Stunning Shout", "thugs"),
        ("Heal", "pollution"),
        ("Pit", "Depth"),
        ("Elemental Stride", "element"),
        ("Pit", "ground"),
        ("Wall", "ground"),
        ("Mind Control", "picks"),
        ("Acid Breath", "ash"),
    ],
)
def test_what_only_the_storyteller_can_judge_has_a_reminder(name, word):
    assert word in " ".join(Packs().library("sf20").maneuver(name).reminders)
