"""The ranma house rule, with the examples of its text."""

import pytest
from msgspec import structs

from sftui.chronicle.sheet_editor import builder_for
from sftui.rules.basics.errors import InputError
from sftui.rules.career.changes import Posting, posted, unwritten
from sftui.rules.creation.audit import audit_new
from sftui.rules.engine import fight_of
from sftui.rules.model.answers import Throw
from sftui.rules.model.events import Rolled, RollSettled, SheetChanged, Told, TraitRoll
from sftui.rules.model.state import Grip
from sftui.rules.rulings import improvisation, powers, roll_pools, trait_rolls
from sftui.rules.rulings.lineup import armed_with
from sftui.store.packs import Packs
from sftui.store.roster import Roster
from tests.rules.bench import BOTCH, Bench, abort, fighter, interrupt, play

LIBRARY = Packs().library()
NO_TECHNIQUES = dict.fromkeys(("punch", "kick", "block", "grab", "athletics", "focus"), 0)


def outcomes(settled):
    return tuple(map(str, settled.outcomes))


def ranma(ana, bo=None, **others):
    return Bench(rules=["ranma"], ana=ana, bo=bo or fighter(), **others)


def improvised(card, *calls, **script):
    return play(card, *calls, together=["Improvise"], **script)


def tries(fight, name, maneuver):
    card, events = improvisation.try_unknown(
        fight_of(fight.state), name, LIBRARY.maneuver(maneuver)
    )
    fight.engine.override(events)
    return card


def grant(fight, name, dice):
    fight.engine.override(improvisation.grant_adds(fight_of(fight.state), name, dice))


def rolled(fight, roll, *successes):
    throws = [Throw(successes=each) for each in successes]
    events = trait_rolls.resolve(fight_of(fight.state), roll, throws)
    fight.engine.override(events)
    return events


def test_a_punch_at_a_wall_rolls_only_for_its_degree_and_an_aimed_one_rolls_to_succeed():
    fight = ranma(fighter(strength=5, punch=4))

    plain = rolled(fight, TraitRoll(("ana",), ("strength",)), 3)
    aimed = rolled(fight, TraitRoll(("ana",), ("dexterity", "punch"), adds=2), 0)

    assert [e.pool for e in plain + aimed if isinstance(e, Rolled)] == [5, 3 + 4 + 2]
    assert (outcomes(plain[-1]), outcomes(aimed[-1])) == (
        ("ana: complete success (3)",),
        ("ana: failure",),
    )


def test_a_leg_sweep_that_is_resisted_is_a_contest_of_strength():
    fight = ranma(fighter(strength=4))
    roll = TraitRoll(("ana",), ("strength",), kind="resisted", against="bo")

    events = rolled(fight, structs.replace(roll, against_traits=("strength",)), 3, 1)

    assert [e.pool for e in events if isinstance(e, Rolled)] == [4, 3]
    assert outcomes(events[-1]) == ("ana wins by 2",)


def test_a_special_maneuver_counts_as_four_successes_with_no_roll_and_takes_no_adds():
    fight = ranma(fighter("Spinning Foot Sweep"))
    roll = TraitRoll(("ana",), ("dexterity", "kick"), kind="resisted", against_dice=5)
    roll = structs.replace(roll, maneuvers={"ana": "Spinning Foot Sweep"})

    events = rolled(fight, roll, 0, 1)

    assert [e.fighter for e in events if isinstance(e, Rolled)] == [roll_pools.OPPOSITION]
    assert (outcomes(events[-1]), fight.left("ana", "willpower")) == (("ana wins by 3",), 4)
    with pytest.raises(InputError, match="takes no adds"):
        rolled(fight, structs.replace(roll, adds=1), 0, 1)


@pytest.mark.parametrize(("rules", "outcome"), [(["ranma"], "wins by 3"), ([], "loses by 1")])
def test_so_does_a_power_outside_the_turn_which_is_paid_for_once(rules, outcome):
    fight = fight_of(Bench(rules=rules, ana=fighter("Mind Reading"), bo=fighter()).state)
    use = powers.uses_of(fight, "ana")[0]
    throws = [Throw(successes=0), Throw(successes=1)]

    events = powers.resolve(fight, use, powers.roll_for(fight, use, "bo"), throws)

    assert [outcomes(e) for e in events if isinstance(e, RollSettled)] == [(f"ana {outcome}",)]
    assert sum(type(event).__name__ == "Spent" for event in events) == 1


def test_the_willpower_spent_on_a_sweep_is_missed_for_the_dragon_punch():
    fight = ranma(fighter("Spinning Foot Sweep", "Dragon Punch", willpower=1))

    fight.turn(ana="Spinning Foot Sweep")

    assert "costs 1 Willpower" in fight.hand("ana")["Dragon Punch"]


@pytest.mark.parametrize(("successes", "damage"), [(7, 12 + 3), (4, 12), (1, 12 - 3)])
def test_an_improvised_dragon_punch_can_leave_a_scar_or_fall_flat(successes, damage):
    fight = ranma(fighter("Dragon Punch"))

    turn = fight.turn(ana=improvised("Dragon Punch", picks=[2], dice=[successes]))

    (roll,) = turn.rolls("ana", "improvise")
    assert (roll.pool, roll.difficulty) == (3 + 3 + 2, 6)
    assert (turn.pools("ana"), fight.left("ana", "willpower")) == ([damage - 3], 4)
    assert fight.turn(ana="Dragon Punch").pools("ana") == [12 - 3]


@pytest.mark.parametrize(("throw", "speed"), [(0, 5), (BOTCH, 3)])
def test_with_no_success_it_is_paid_for_and_misses(throw, speed):
    fight = ranma(fighter("Dragon Punch"))

    turn = fight.turn(ana=improvised("Dragon Punch", dice=[throw]))

    assert (turn.pools("ana"), fight.left("ana", "willpower"), fight.left("ana")) == ([], 4, 20)
    assert fight.card("ana", "Jab").speed == speed


@pytest.mark.parametrize(("successes", "pools"), [(6, [9 + 2 - 3] * 2), (0, [])])
def test_an_area_is_improvised_once_for_all_who_are_in_it(successes, pools):
    fight = ranma(fighter("Spinning Foot Sweep"), cy=fighter())

    turn = fight.turn(ana=improvised("Spinning Foot Sweep", dice=[successes]))

    assert (len(turn.rolls("ana", "improvise")), turn.pools("ana")) == (1, pools)


@pytest.mark.parametrize(("successes", "soak"), [(1, 3 + 6), (0, 3)])
def test_a_maneuver_that_is_no_attack_works_or_comes_to_nothing(successes, soak):
    fight = ranma(fighter("San He"), fighter(strength=6))

    turn = fight.turn(ana=improvised("San He", interrupt(), dice=[successes]), bo="Roundhouse")

    assert (turn.pools("bo"), fight.left("ana", "chi")) == ([13 - soak], 4)


def test_an_abort_is_not_improvised():
    fight = ranma(fighter("Dragon Punch"))

    turn = fight.turn(ana=improvised("Dragon Punch", abort("Block"), interrupt()), bo="Fierce")

    assert (turn.rolls("ana", "improvise"), turn.pools("bo")) == ([], [9 - 6])


def test_only_a_special_maneuver_is_improvised_and_only_under_the_house_rule():
    assert ranma(fighter()).turn(ana=improvised("Jab"), ruling=True)
    with pytest.raises(InputError, match='no card "Improvise"'):
        Bench(ana=fighter("Jump"), bo=fighter()).turn(ana=improvised("Jump"))


def test_nobody_ordinary_can_stand_around_trying_to_toss_fireballs():
    with pytest.raises(InputError, match="needs Focus 4, and ana has 3"):
        tries(ranma(fighter()), "ana", "Fireball")


@pytest.mark.parametrize(
    ("throw", "health", "aggravated", "pools"),
    [(2, 20, 0, [3 + 4 + 2 - 2 - 3]), (0, 19, 0, []), (BOTCH, 19, 1, [])],
)
def test_with_focus_4_an_unknown_maneuver_can_be_tried_at_a_risk(throw, health, aggravated, pools):
    fight = ranma(fighter(focus=4))

    turn = fight.turn(ana=play(tries(fight, "ana", "Fireball"), dice=[throw]))

    (roll,) = turn.rolls("ana", "improvise")
    assert (roll.pool, roll.difficulty, turn.pools("ana")) == (3 + 4, 9, pools)
    assert (fight.left("ana"), fight.left("ana", "aggravated")) == (health, aggravated)
    assert (fight.left("ana", "chi"), fight["ana"].sheet.maneuvers) == (4, ())


def test_the_more_a_ronin_has_watched_the_less_the_risk():
    fight = ranma(fighter(focus=4, chi=9), fighter("Fireball"))
    card, difficulties = tries(fight, "ana", "Fireball"), []

    for _ in range(5):
        difficulties += [
            fight.turn(ana=play(card, dice=[1])).rolls("ana", "improvise")[0].difficulty
        ]
        fight.turn(bo="Fireball")

    assert difficulties == [9, 8, 7, 6, 6]
    assert (fight["ana"].sheet.lists, fight["bo"].sheet.lists) == ({"watched": {"Fireball": 3}}, {})


def test_what_was_watched_is_added_to_the_sheet_as_it_stands():
    fight = ranma(fighter(), fighter("Fireball"))
    fight.state.change_fighter("ana", source="ana.toml")
    on_disk = structs.replace(fight["ana"].sheet, lists={"watched": {"Fireball": 1, "Jump": 2}})

    fight.turn(bo="Fireball")

    (change,) = unwritten(fight_of(fight.state))
    after = posted(on_disk, [Posting("", "", change.gains)])
    assert after.entries("watched") == {"Fireball": 2, "Jump": 2}


def test_trying_jump_gives_no_jumping_attacks_for_free():
    fight = ranma(fighter(focus=4))

    tries(fight, "ana", "Jump")

    assert [card for card in fight.hand("ana") if "Jump" in card] == ["Improvised Jump"]


def test_adds_go_on_one_roll_and_never_on_a_special_maneuver():
    fight = ranma(fighter("Dragon Punch"))

    grant(fight, "ana", 2)
    assert fight.turn(ana="Strong").pools("ana") == [7 + 2 - 3]
    assert fight.turn(ana="Strong").pools("ana") == [7 - 3]

    grant(fight, "ana", 2)
    turn = fight.turn(ana="Dragon Punch")
    assert turn.pools("ana") == [12 - 3]
    assert any("no adds" in str(told.text) for told in turn.events(Told))

    grant(fight, "ana", 2)
    turn = fight.turn(ana=improvised("Dragon Punch", dice=[4]))
    assert (turn.pools("ana", "improvise"), turn.pools("ana")) == ([6 + 2], [12 - 3])


def judoka(*drills, rules=("ranma",), **skills):
    ana = fighter("Jump", **NO_TECHNIQUES, **(skills or {"judo": 2}))
    fight = Bench(rules=rules, ana=ana, bo=fighter())
    sheet = structs.replace(fight["ana"].sheet, lists={"drills": dict.fromkeys(drills, 0)})
    fight.engine.override([SheetChanged("ana", sheet)])
    return fight


def test_a_martial_skill_stands_in_on_one_drill_for_each_dot():
    fight = judoka("Strong", "Movement", "Fierce")

    assert [fight.card("ana", card).damage for card in ("Strong", "Fierce", "Jab")] == [6, 6, 2]
    assert [fight.card("ana", card).move for card in ("Movement", "Strong")] == [2 + 3, 0]
    assert judoka("Strong", rules=()).card("ana", "Strong").damage == 3 + 1


def test_the_best_skill_takes_the_first_drills():
    fight = judoka("Block", "Jab", "Grab", judo=1, karate=2)

    assert [fight.card("ana", card).damage for card in ("Jab", "Grab")] == [3 + 2 - 1, 3 + 1]
    assert fight.turn(ana=play("Block", interrupt()), bo="Fierce").pools("bo") == [9 - 3 - 2]


def test_a_non_combatant_has_no_special_maneuvers_and_does_not_improvise():
    fight = judoka()

    assert "non-combatant" in fight.hand("ana")["Jump"]
    with pytest.raises(InputError, match="non-combatant"):
        tries(fight, "ana", "Fireball")


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"traits": {"punch": 1}}, "in place of Punch"),
        ({"traits": {"judo": 2}}, "3 drills"),
        ({"maneuvers": ("Jump",)}, "no Special Maneuvers"),
    ],
)
def test_creation_holds_a_non_combatant_to_that(change, said):
    quill = Roster(Packs()).find("Quill").sheet
    change = {**change, "traits": quill.traits | change.get("traits", {})}

    problems = audit_new(builder_for("sf20", Packs()), structs.replace(quill, **change)).problems

    assert any(said in str(problem) for problem in problems)


@pytest.mark.parametrize(
    ("technique", "card", "figures", "reach"),
    [
        ("throwing", "Throwing", (3, 3 + 2, 0), 3 + 2),
        ("parry", "Parrying", (7, None, 0), 1),
        ("entangle", "Entangle", (3, 3 + 2, 1), 1),
        ("slashing", "Slashing", (2, 3 + 2 + 3, 2), 1),
        ("thrusting", "Thrusting", (4, 3 + 2 + 1, 3), 1),
        ("feint", "Feint", (5, None, 3), 1),
    ],
)
def test_each_added_technique_gives_one_card(technique, card, figures, reach):
    fight = ranma(fighter(**{technique: 2}))
    found = fight.card("ana", card)

    assert fight.hand("ana").keys() - fight.hand("bo").keys() == {card}
    assert ((found.speed, found.damage, found.move), found.reach) == (figures, reach)
    assert card not in Bench(ana=fighter(**{technique: 2}), bo=fighter()).hand("ana")


def test_a_parry_works_against_the_unarmed_and_quickens_the_next_stroke():
    fight = ranma(fighter(parry=4, thrusting=1))

    turn = fight.turn(ana=play("Jab", abort("Parrying"), interrupt()), bo="Fierce")

    assert turn.pools("bo") == [9 - 3 - 4]
    assert [fight.card("ana", card).speed for card in ("Thrusting", "Jab")] == [4 + 2, 5]


def test_entangle_holds_from_the_next_hex_through_a_block_and_does_no_damage():
    fight = ranma(fighter(entangle=2, grab=0))

    turn = fight.turn(ana=play("Entangle", dice=[1]), bo=play("Block", interrupt()))
    assert (turn.pools("ana"), fight["ana"].at, fight.is_held("bo")) == ([2], (0, 0), True)

    fight.turn(ana=play("Entangle", dice=[2]))
    assert (fight.left("bo"), fight.is_held("bo")) == (20, False)


def test_slashing_leaves_its_user_open_for_the_rest_of_the_turn():
    fight = ranma(fighter(slashing=1))

    assert fight.turn(ana="Slashing", bo="Strong").pools("bo") == [7 - 2]
    assert fight.turn(bo="Strong").pools("bo") == [7 - 3]


@pytest.mark.parametrize(("successes", "speed", "soak"), [(2, 3 + 2, 3), (1, 3, 3 + 3)])
def test_a_feint_that_wins_gives_speed_and_an_open_guard_next_turn(successes, speed, soak):
    fight = ranma(fighter(feint=2), fighter(insight=1))

    feint = fight.turn(ana=play("Feint", dice=[successes]), bo=play(dice=[1]))
    turn = fight.turn(ana="Strong", bo=play("Block", interrupt()))

    assert (feint.pools("ana", "contest"), feint.pools("bo", "contest")) == ([3 + 2], [3 + 1])
    assert (turn.speeds["ana"], turn.pools("ana")) == (speed, [7 - soak])


@pytest.mark.parametrize(("throw", "pools"), [(4, [3 + 2 + 3 - 3]), (0, []), (BOTCH, [])])
def test_any_combatant_may_try_a_complex_action_at_no_risk(throw, pools):
    fight = ranma(fighter(focus=0, kick=2))

    turn = fight.turn(ana=play(tries(fight, "ana", "Foot Sweep"), dice=[throw]))

    assert [(r.pool, r.difficulty) for r in turn.rolls("ana", "improvise")] == [(3 + 2, 6)]
    assert (turn.pools("ana"), fight.left("ana")) == (pools, 20)


@pytest.mark.parametrize("maneuver", ["Dragon Punch", "Shockwave", "Regeneration"])
def test_a_cost_in_willpower_or_chi_violates_reality_as_does_any_power(maneuver):
    with pytest.raises(InputError, match="needs Focus 4"):
        tries(ranma(fighter(focus=3)), "ana", maneuver)


def test_what_is_beyond_a_fighter_is_listed_last():
    fight = fight_of(ranma(fighter(focus=0)).state)

    names = [m.name for m in improvisation.unknown_to(fight, "ana", LIBRARY)]

    assert names.index("Wounded Knee") < names.index("Acid Breath")


def open_cards(fight):
    return [card for card, breaks in fight.hand("ana").items() if not breaks]


def test_a_non_combatant_plays_only_drills_and_movement():
    fight = judoka("Grab")

    assert open_cards(fight) == ["Grab", "Movement", "Stunt"]
    assert "knows only drills" in fight.hand("ana")["Roundhouse"]
    assert "Roundhouse" in open_cards(judoka("Grab", rules=()))


def test_so_does_one_who_has_the_role_and_no_martial_skill():
    fight = ranma(fighter(**NO_TECHNIQUES))
    assert "Roundhouse" in open_cards(fight)

    fight.engine.override([SheetChanged("ana", fight["ana"].sheet.described(role="Non-combatant"))])

    assert open_cards(fight) == ["Movement", "Stunt"]


def swordsman(weapon, grip=None):
    def entrant(name, ruleset, place):
        bare = fighter(slashing=2, thrusting=2, swords=0)(name, ruleset, place)
        return structs.replace(armed_with(bare, weapon, LIBRARY), grip=grip or Grip())

    return ranma(entrant)


@pytest.mark.parametrize(
    ("weapon", "grip", "slashing", "thrusting"),
    [
        ("", Grip(), (2, 8), (4, 6)),
        ("Katana", Grip(), (3, 11), (5, 9)),
        ("Katana", Grip(place="put away"), (2, 8), (4, 6)),
        ("Pistol", Grip(), (2, 8), (4, 6)),
    ],
)
def test_a_hand_weapon_adds_its_figures_to_slashing_and_thrusting(
    weapon, grip, slashing, thrusting
):
    fight = swordsman(weapon, grip)

    cards = (fight.card("ana", card) for card in ("Slashing", "Thrusting"))
    assert [(card.speed, card.damage) for card in cards] == [slashing, thrusting]
    assert fight.turn(ana="Slashing").pools("ana") == [slashing[1] - 3]


def test_a_slash_is_made_bare_handed_once_the_sword_has_been_knocked_away():
    fight = swordsman("Katana")
    fight.turn(bo=play("Disarm", dice=[5]))

    assert fight.turn(ana="Slashing").pools("ana") == [8 - 3]
