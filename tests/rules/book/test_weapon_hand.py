"""Fighting with a weapon in hand."""

import pytest

from sftui.analysis.odds import odds_of
from sftui.rules.basics import hexes
from sftui.rules.basics.sums import total
from sftui.rules.model.answers import Proceed
from sftui.rules.model.events import Earned, KnockedDown, Told
from sftui.rules.rulings import arming
from sftui.rules.views.hand_view import hand_view
from sftui.rules.views.table_view import conditions
from sftui.session.telling.phrases import ending_word, verdict
from tests.rules.bench import BOTCH, OPEN_FLOOR, Bench, abort, fighter, interrupt, play
from tests.rules.book.blows import blows, other_rolls
from tests.rules.book.checked import checks
from tests.rules.effects.weapons.armoury import LIBRARY, armed, figures

with_a_map_and_without = pytest.mark.parametrize("arena", [OPEN_FLOOR, None], ids=["map", "none"])
CHAINS = ("Chain", "Kusari", "Kusarigama", "Steel Whip", "Whip")


def in_hand(fight, name):
    weapon = fight.engine.fight.wielded(name)
    return weapon and weapon.name


@checks("Katana")
def test_with_no_dot_a_weapon_is_one_attack_at_its_own_figures():
    fight = Bench(ana=armed("Katana", swords=0), bo=fighter())
    assert figures(fight.card("ana", "Katana")) == (4, 6, 3)
    assert not {"Jab Strike", "Berserk Attack", "Parry"} & set(fight.hand("ana"))


@checks(*CHAINS)
@pytest.mark.parametrize(
    ("weapon", "dots", "roll", "health"),
    [
        *((chain, 0, BOTCH, 19) for chain in CHAINS),
        ("Chain", 0, 0, 20),
        ("Chain", 1, BOTCH, 20),
        ("Nunchaku", 0, BOTCH, 20),
    ],
)
def test_a_botch_with_a_chain_or_a_whip_hurts_the_untrained(weapon, dots, roll, health):
    fight = Bench(ana=armed(weapon, chains_whips=dots, flails=dots), bo=fighter())
    fight.turn(ana=play("Strong Strike" if dots else weapon, dice=[roll]), bo="Movement")
    assert fight.left("ana") == health


@checks("Club")
@pytest.mark.parametrize("damage", [0, 1])
def test_a_berserk_attack_costs_willpower_and_earns_glory_if_it_wounds(damage):
    fight = Bench(ana=armed("Club"), bo=fighter())
    turn = fight.turn(ana=play("Berserk Attack", dice=[damage]), bo="Movement")
    assert (fight.left("ana", "willpower"), len(turn.events(Earned))) == (4, damage)


@checks("Club")
def test_drawing_takes_a_movement_card_and_frees_the_hands_until_then():
    fight = Bench(ana=armed("Staff", drawn=False), bo=fighter())
    hand = fight.hand("ana")
    assert (hand["Jab"], hand["Grab"]) == ("", "") and hand.get("Strong Strike") != ""
    fight.turn(ana="Block", bo="Block")
    assert not in_hand(fight, "ana")
    fight.turn(ana="Movement", bo="Block")
    assert in_hand(fight, "ana") == "Staff"


@checks("Club")
@with_a_map_and_without
def test_dropping_is_free_and_picking_up_takes_a_movement_card(arena):
    fight = Bench(ana=armed("Club"), bo=fighter(), arena=arena)
    fight.engine.override(arming.drop(fight.engine.fight, "ana"))
    fight.turn(ana=play("Strong", move="stay" if arena else None), bo="Block")
    assert not in_hand(fight, "ana")
    fight.turn(ana="Movement", bo="Block")
    assert in_hand(fight, "ana") == "Club"


@checks("Sai", "Club")
@pytest.mark.parametrize(
    ("weapon", "card", "pool"),
    [("Sai", "Roundhouse", 4), ("Club", "Roundhouse", 2), ("Club", "Grab", 3)],
)
def test_a_parry_soaks_with_the_weapons_technique_but_not_against_a_grab(weapon, card, pool):
    fight = Bench(ana=fighter(), bo=armed(weapon, knives=2, blunt_weapons=5, block=1))
    assert blows(fight.turn(ana=card, bo=play("Parry", interrupt()))) == [("bo", pool)]


@checks("Club")
def test_a_parry_is_an_abort_stops_a_knockdown_and_speeds_only_the_weapon():
    fight = Bench(ana=fighter("Foot Sweep"), bo=armed("Club"))
    turn = fight.turn(ana=play("Foot Sweep", dice=[1]), bo=play("Jab", abort("Parry"), interrupt()))
    assert (turn.who(KnockedDown), fight.left("bo", "willpower")) == ([], 4)
    speeds = [fight.card("bo", card).speed for card in ("Strong Strike", "Disarm", "Strong")]
    assert speeds == [5, 4, 3]


@checks("Katar", "Tonfa", "Whip")
@pytest.mark.parametrize(
    ("weapon", "card", "speed"),
    [("Katar", "Strong", 7), ("Tonfa", "Strong", 5), ("Whip", "Grab", 4)],
)
def test_a_punch_or_a_grab_that_uses_the_weapon_gains_from_a_parry(weapon, card, speed):
    fight = Bench(ana=armed(weapon), bo=fighter())
    fight.turn(ana="Parry", bo="Block")
    assert fight.card("ana", card).speed == speed


@checks("Katana")
def test_a_bare_block_is_as_good_against_a_blade():
    fight = Bench(ana=armed("Katana"), bo=fighter())
    assert blows(fight.turn(ana="Strong Strike", bo=play("Block", interrupt()))) == [("bo", 4)]


@checks("Katar")
@pytest.mark.parametrize("guard", ["Block", "Parry"])
@pytest.mark.parametrize(
    ("weapon", "card", "pool"),
    [
        ("Katana", "Strong Strike", 3),
        ("Bokken", "Strong Strike", 4),
        ("Shuko", "Fierce", 3),
        ("Brass Knuckles", "Fierce", 4),
        ("Katana", "Roundhouse", 4),
    ],
)
def test_a_katar_adds_soak_only_against_a_blade(weapon, card, pool, guard):
    fight = Bench(ana=armed(weapon), bo=armed("Katar"))
    assert blows(fight.turn(ana=card, bo=play(guard, interrupt()))) == [("bo", pool)]


@checks("Pata")
@pytest.mark.parametrize(
    ("card", "guard", "pool"),
    [("Grab", "Block", 5), ("Roundhouse", "San He", 1), ("Fierce", "Kick Defense", 5)],
)
def test_a_weapons_soak_goes_with_any_block_and_is_ignored_with_it(card, guard, pool):
    fight = Bench(ana=fighter(strength=5), bo=armed("Pata", "San He", "Kick Defense"))
    assert blows(fight.turn(ana=card, bo=play(guard, interrupt()))) == [("bo", pool)]


@checks("Club")
@pytest.mark.parametrize("successes", [0, 1, 3])
def test_a_disarm_sends_the_weapon_a_hex_for_each_success_through_any_block(successes):
    fight = Bench(ana=armed("Club"), bo=armed("Katana"))
    turn = fight.turn(ana=play("Disarm", dice=[successes]), bo=play("Parry", interrupt()))
    assert (other_rolls(turn, "ana"), other_rolls(turn, "bo"), fight.left("bo")) == ([6], [], 20)
    flights = [hexes.distance(weapon.at, (1, 0)) for weapon in fight.state.loose]
    assert flights == [successes] * bool(successes)


@checks("Club")
def test_the_attacker_picks_where_a_weapon_flies():
    fight = Bench(ana=armed("Club"), bo=armed("Katana"))
    fight.turn(ana=play("Disarm", dice=[2], picks=[(1, 2)]), bo="Block")
    assert fight.state.loose[0].at == (1, 2)


@checks("Club")
@with_a_map_and_without
@pytest.mark.parametrize(("punch", "kick"), [(5, 1), (1, 5)])
def test_a_bare_handed_disarm_uses_punch_or_kick(punch, kick, arena):
    fight = Bench(ana=fighter(punch=punch, kick=kick), bo=armed("Club"), arena=arena)
    assert figures(fight.card("ana", "Disarm")) == (2, None, 1)
    turn = fight.turn(ana=play("Disarm", dice=[1]), bo="Block")
    assert (other_rolls(turn, "ana"), in_hand(fight, "bo")) == ([8], None)


@checks("Naginata", "Sai")
@pytest.mark.parametrize(("weapon", "pool"), [("Naginata", 5), ("Sai", 10)])
def test_a_disarm_by_punch_needs_a_free_hand(weapon, pool):
    ana = armed(weapon, punch=5, kick=1, spears=2, knives=1)
    turn = Bench(ana=ana, bo=armed("Club")).turn(ana="Disarm", bo="Block")
    assert other_rolls(turn, "ana") == [pool]


@checks("Club")
def test_a_disarm_does_nothing_to_the_unarmed():
    turn = Bench(ana=armed("Club"), bo=fighter()).turn(ana="Disarm", bo="Block", ruling=True)
    assert not other_rolls(turn, "ana")


@checks("Club")
@pytest.mark.parametrize(("card", "attacks"), [("Strong Strike", 0), ("Short", 1)])
def test_a_card_that_needs_the_weapon_is_lost_with_it(card, attacks):
    fight = Bench(ana=armed("Club"), bo=armed("Club"))
    assert len(blows(fight.turn(ana=play("Disarm", dice=[1]), bo=card))) == attacks


@checks("Club")
def test_the_disarmed_may_abort_instead():
    fight = Bench(ana=armed("Club"), bo=armed("Club"))
    turn = fight.turn(ana=play("Disarm", dice=[1]), bo=play("Strong Strike", abort("Block")))
    assert "bo" in turn.performed


@checks("Shikomi-Zue (shaft)", "Shikomi-Zue (blade)")
def test_a_shikomi_zue_changes_form_for_free():
    fight = Bench(ana=armed("Shikomi-Zue (shaft)"), bo=fighter())
    for form, pool in (("blade", 6), ("shaft", 5)):
        other = LIBRARY.weapon(f"Shikomi-Zue ({form})")
        fight.engine.override(arming.give(fight.engine.fight, "ana", other, LIBRARY))
        assert blows(fight.turn(ana="Strong Strike", bo="Movement")) == [("bo", pool)]


HOOKED = "Monkey Grab Punch"


@checks("Hook Sword")
def test_hook_swords_make_a_monkey_grab_punch_that_ignores_a_block():
    fight = Bench(ana=armed("Hook Sword", HOOKED, swords=4, punch=1), bo=fighter())
    assert figures(fight.card("ana", HOOKED)) == (1, 11, 3)
    assert blows(fight.turn(ana=HOOKED, bo=play("Block", interrupt()))) == [("bo", 8)]


@checks("Hook Sword")
@pytest.mark.parametrize(
    ("weapon", "swords", "damage"), [("Hook Sword", 3, 10), ("Hook Sword", 2, 5), ("Katana", 3, 5)]
)
def test_the_monkey_grab_punch_takes_hook_swords_and_swords_3(weapon, swords, damage):
    fight = Bench(ana=armed(weapon, HOOKED, swords=swords, punch=1), bo=fighter())
    assert fight.card("ana", HOOKED).damage == damage


@checks("Hook Sword")
def test_hook_swords_teach_nobody_the_monkey_grab_punch():
    assert HOOKED not in Bench(ana=armed("Hook Sword"), bo=fighter()).hand("ana")


@checks("Hook Sword", *CHAINS)
@pytest.mark.parametrize("weapon", ["Hook Sword", *CHAINS])
def test_a_hook_sword_a_chain_or_a_whip_can_trip(weapon):
    fight = Bench(ana=armed(weapon), bo=fighter())
    assert fight.turn(ana=play("Trip", dice=[1]), bo="Movement").who(KnockedDown) == ["bo"]


@checks("Hook Sword")
@pytest.mark.parametrize(("card", "dice"), [("Movement", [0]), ("Block", [1]), ("Jump", [])])
def test_a_trip_needs_damage_and_a_target_who_neither_blocks_nor_jumps(card, dice):
    fight = Bench(ana=armed("Hook Sword"), bo=fighter("Jump"))
    assert figures(fight.card("ana", "Trip")) == (2, 7, 1)
    turn = fight.turn(ana=play("Trip", dice=dice), bo=play(card, interrupt()))
    assert (len(blows(turn)), turn.who(KnockedDown)) == (len(dice), [])


@checks("Katana", "Hook Sword")
@pytest.mark.parametrize(("weapon", "swords"), [("Katana", 3), ("Hook Sword", 0)])
def test_another_weapon_or_an_untrained_hand_trips_nobody(weapon, swords):
    assert "Trip" not in Bench(ana=armed(weapon, swords=swords), bo=fighter()).hand("ana")


def strangling(*, arena=OPEN_FLOOR, **bo):
    """The Garrote has Speed 0 and Damage 10."""
    return Bench(ana=armed("Garrote"), bo=fighter(at=(0, 0), **bo), arena=arena)


@checks("Garrote")
@with_a_map_and_without
@pytest.mark.parametrize(
    ("surprised", "first", "later"), [("no", 4, 5), ("no", 5, 10), ("yes", 1, 10)]
)
def test_a_garrote_chokes_after_surprise_or_5_damage(surprised, first, later, arena):
    fight = strangling(arena=arena, stamina=5)
    ana = play("Garrote", dice=[first], picks=[surprised] * (first < 5))
    assert blows(fight.turn(ana=ana, bo=play("Block", interrupt()))) == [("bo", 5)]
    for _ in range(2):
        assert fight.is_held("bo")
        assert blows(fight.turn(ana=play("Garrote", dice=[1]))) == [("bo", later)]
    assert not fight.is_held("bo")


@checks("Garrote")
def test_5_damage_on_a_later_turn_does_not_choke():
    fight = strangling(stamina=5)
    fight.turn(ana=play("Garrote", dice=[1]), bo="Block")
    fight.turn(ana=play("Garrote", dice=[5]))
    assert blows(fight.turn(ana="Garrote")) == [("bo", 5)]


@checks("Garrote")
def test_an_escape_ends_the_choking():
    fight = strangling(stamina=5)
    fight.turn(ana=play("Garrote", dice=[5]), bo=play("Block", dice=[1]))
    assert not fight.is_held("bo")
    assert blows(fight.turn(ana=play("Garrote", dice=[1]), bo="Block")) == [("bo", 5)]
    assert blows(fight.turn(ana="Garrote")) == [("bo", 5)]


@checks("Garrote")
def test_a_garrote_that_does_no_damage_does_not_hold():
    fight = strangling()
    fight.turn(ana="Garrote", bo="Block")
    assert not fight.is_held("bo")


def is_dead(fight, name):
    return "dead" in [lasting.condition for lasting in fight.engine.fight[name].lasting]


def passed_out(*picks, arena=OPEN_FLOOR):
    """`bo` has taken 5 of his 4 Health, and has a friend on her feet."""
    fight = Bench(
        ana=armed("Garrote"),
        bo=fighter(at=(0, 0), health=4, side="them"),
        cy=fighter("Foot Sweep", at=(1, 0), side="them"),
        arena=arena,
    )
    garrote = play("Garrote", target="bo", dice=[5], picks=list(picks))
    fight.turn(ana=garrote, bo="Block", cy="Movement")
    return fight


@checks("Garrote")
@with_a_map_and_without
def test_a_garrote_goes_on_past_a_knockout_and_kills_at_full_health_aggravated(arena):
    fight = passed_out("go on", arena=arena)
    for damage, aggravated in ((0, 1), (2, 3), (1, 4)):
        turn = fight.turn(ana=play("Garrote", dice=[damage]), cy="Movement")
        assert (blows(turn), fight.left("bo", "aggravated")) == ([("bo", 10)], aggravated)
        assert turn.texts(Told) == ["goes on strangling bo"]
        assert is_dead(fight, "bo") == (aggravated == 4)
    assert blows(fight.turn(ana="Garrote", cy="Movement")) == [("cy", 7)]


@checks("Garrote")
def test_a_stranglers_hand_shows_the_dice_and_no_odds_on_anyone_else():
    fight = passed_out("go on")
    fight.engine.answer(Proceed())
    table = fight.engine.fight
    (row,) = (r for r in hand_view(table, "ana", "cy").cards if r.card.name == "Garrote")
    assert (total(row.pool), odds_of(table, "ana", row.card, "cy").mean) == (10, 0)


@checks("Garrote")
def test_a_strangler_lets_go_at_a_knockout_unless_told_to_go_on():
    assert blows(passed_out().turn(ana="Garrote", cy="Movement")) == [("cy", 7)]


@checks("Garrote")
@pytest.mark.parametrize(
    ("ana", "cy"),
    [
        ("Block", "Movement"),
        ("Garrote", play("Foot Sweep", interrupt("ana", "start"), dice=[1])),
        ("Garrote", play("Foot Sweep", dice=[1])),
    ],
    ids=["another card", "knocked down before", "knocked down after"],
)
def test_a_strangler_who_is_stopped_for_a_turn_has_let_go(ana, cy):
    fight = passed_out("go on")
    fight.turn(ana=ana, cy=cy)
    assert blows(fight.turn(ana="Garrote", cy="Movement")) == [("cy", 7)]


@checks("Garrote")
@pytest.mark.parametrize(
    ("damage", "picks", "aggravated"), [(5, ["let go"], 2), (5, ["go on"], 3), (6, [], 3)]
)
def test_with_nobody_left_to_stop_it_a_strangling_is_settled_at_once(damage, picks, aggravated):
    fight = strangling(health=3)
    fight.turn(ana=play("Garrote", dice=[damage], picks=picks), bo="Block")
    assert fight.left("bo", "aggravated") == aggravated
    told = str(verdict(fight.engine.fight.state.result))
    assert told.endswith("wins: bo died" if aggravated == 3 else "wins by knockout")
    assert ending_word(fight.engine.fight.state.result) == ("DEATH" if aggravated == 3 else "K.O.")
    state = fight.engine.fight.state
    assert conditions(state, state.fighters["bo"]) == ("dead" if aggravated == 3 else "out",)
