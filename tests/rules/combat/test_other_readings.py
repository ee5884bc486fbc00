"""The table options for disputed rules: each worked figure without its option, and with it."""

import pytest

from sftui.analysis.card_choice import choose_card
from sftui.analysis.odds import odds_of
from sftui.rules.basics.sums import total
from sftui.rules.core.deck import deck_at_table
from sftui.rules.core.ruleset import OTHER_READINGS
from sftui.rules.model.events import CardChosen, Dizzied, Rolled, SatOut
from sftui.rules.rulesets import ruleset_named
from sftui.rules.views.hand_view import hand_view
from sftui.store.packs import Packs
from sftui.store.rulebook import rules_of
from tests.rules.bench import Bench, abort, fighter, interrupt, play
from tests.rules.effects.weapons.armoury import armed
from tests.rules.rulesets.rising import riser

GAMES = ("sf20", "rising-forces", "warrior")


def cut_short(*rules):
    fight = Bench(ana=fighter(), bo=fighter(), rules=rules)
    return fight, fight.turn(ana="Roundhouse", bo=play("Forward", interrupt(), dice=[4]))


@pytest.mark.parametrize(
    ("rules", "rolled", "sits_out"),
    [
        ([], [], True),
        (["late-dizzy"], [7], True),
        (["light-dizzy"], [], False),
        (["late-dizzy", "light-dizzy"], [7], True),
    ],
)
def test_late_dizzy_leaves_this_turns_action_and_takes_the_next(rules, rolled, sits_out):
    fight, turn = cut_short(*rules)
    assert (turn.who(Dizzied), turn.pools("ana")) == (["ana"], rolled)
    reasons = [event.why for event in fight.turn(bo="Block").events(SatOut)]
    assert ("dizzy" in reasons) == sits_out


def test_a_late_dizzy_still_ends_a_hold():
    fight = Bench(ana=fighter("Bear Hug"), bo=fighter(), cy=fighter(), rules=["late-dizzy"])
    fight.turn(ana=play("Bear Hug", target="bo", dice=[1]))
    assert fight.is_held("bo")
    fight.turn(ana=play("Bear Hug"), cy=play("Roundhouse", target="ana", dice=[4]))
    assert not fight.is_held("bo")


@pytest.mark.parametrize("game", ["sf20", "rising-forces"])
@pytest.mark.parametrize(("rules", "dice"), [([], 1), (["no-minimum-die"], 0)])
def test_no_minimum_die_for_damage_4_on_soak_5(game, rules, dice):
    tough = {"stamina" if game == "sf20" else "endurance": 5}
    fight = Bench(ana=fighter(punch=2), bo=fighter(**tough), ruleset=game, rules=rules)
    card, coming = fight.card("ana", "Jab"), fight._coming_turn()
    row = next(row for row in hand_view(coming, "ana", "bo").cards if row.card.name == "Jab")
    assert (card.damage, total(row.pool)) == (4, dice)
    assert (odds_of(coming, "ana", card, "bo").mean > 0) == bool(dice)
    assert fight.turn(ana=play("Jab", dice=[1] * dice)).pools("ana") == [dice]
    assert fight.left("bo") == 20 - dice


@pytest.mark.parametrize(
    ("rules", "dexterity", "chi"),
    [([], 4, 4), (["free-late-abort"], 4, 5), (["free-late-abort"], 2, 4)],
)
def test_free_late_abort_to_san_he_at_speed_5(rules, dexterity, chi):
    """Against a Jab at Speed 6 it is too slow. Against one at 4 it is not, and is paid for."""
    fight = Bench(
        ana=fighter(dexterity=dexterity),
        bo=fighter("San He"),
        rules=["any-block-aborts", *rules],
    )
    assert fight.card("bo", "San He").speed == 5
    turn = fight.turn(ana=play("Jab"), bo=play("Movement", abort("San He")))
    assert "bo" in turn.performed
    assert (fight.left("bo", "chi"), fight.left("bo", "willpower")) == (chi, 4)
    assert fight.card("bo", "San He").cost == {"chi": 1}


@pytest.mark.parametrize(
    ("rules", "defence", "pools"),
    [
        ([], "Block", [4, 3, 1]),
        (["block-softens-acid"], "Block", [4, 1, 1]),
        (["block-softens-acid", "no-minimum-die"], "Block", [4, 1, 0]),
        (["block-softens-acid"], "Jab", [6, 3, 1]),
    ],
)
def test_block_softens_acid_for_damage_9_6_3(rules, defence, pools):
    fight = Bench(ana=fighter("Acid Breath"), bo=fighter(block=2), rules=rules)
    turns = [fight.turn(ana="Acid Breath", bo=play(defence, interrupt()))]
    turns += [fight.turn(), fight.turn()]
    assert [pool for turn in turns for pool in turn.pools("ana")] == pools


def slapping(*rules, game="sf20"):
    """Three hits of Damage 7."""
    return Bench(
        ana=(fighter if game == "sf20" else riser)("Hundred Hand Slap", punch=4),
        bo=fighter("Deflecting Punch", strength=4),
        rules=rules,
        ruleset=game,
    )


@pytest.mark.parametrize("game", ["sf20", "rising-forces"])
@pytest.mark.parametrize(
    ("rules", "rolls"), [([], [1, 1, 1, "counter"]), (["deflect-first-hit"], [1, "counter", 4, 4])]
)
def test_deflect_first_hit_for_three_hits_of_7(game, rules, rolls):
    turn = slapping(*rules, game=game).turn(
        ana="Hundred Hand Slap", bo=play("Deflecting Punch", interrupt())
    )
    assert [r.pool if r.fighter == "ana" else "counter" for r in turn.events(Rolled)] == rolls


@pytest.mark.parametrize(("rules", "pools"), [([], [1]), (["late-dizzy"], [1, 4, 4])])
def test_an_early_counter_that_dizzies_stops_the_other_hits(rules, pools):
    fight = slapping("deflect-first-hit", *rules)
    turn = fight.turn(ana="Hundred Hand Slap", bo=play("Deflecting Punch", interrupt(), dice=[4]))
    assert turn.pools("ana") == pools


def test_an_untrained_katana_has_3_dice():
    fight = Bench(ana=armed("Katana", swords=0), bo=fighter())
    assert fight.turn(ana="Katana").pools("ana") == [3]


def test_trained_weapons_refuses_it_to_everyone_who_plays_or_prints_cards():
    rules = ["trained-weapons"]
    fight = Bench(ana=armed("Katana", swords=0, kick=0, punch=0), bo=fighter(), rules=rules)
    assert fight.hand("ana")["Katana"] == "Katana needs a dot in Swords"
    assert choose_card(fight._coming_turn(), "ana").card != "Katana"
    deck = fight["ana"].sheet, fight.state.maneuvers, ruleset_named("sf20")
    assert "Katana" in deck_at_table(*deck, []).cards
    assert "Katana" not in deck_at_table(*deck, rules).cards


@pytest.mark.parametrize(
    ("weapon", "dots", "card"), [("Katana", {"swords": 1}, "Jab Strike"), ("Pistol", {}, "Pistol")]
)
def test_trained_weapons_leaves_the_trained_and_guns_alone(weapon, dots, card):
    fight = Bench(ana=armed(weapon, **dots), bo=fighter(), rules=["trained-weapons"])
    assert fight.hand("ana")[card] == ""


@pytest.mark.parametrize("game", GAMES)
def test_each_option_that_a_game_offers_is_off_and_can_be_looked_up(game):
    offered = OTHER_READINGS.keys() & ruleset_named(game).house_rules.keys()
    off = {rule.name for rule in rules_of(Packs(), game) if rule.is_off}
    assert len(offered) == (7 if game == "sf20" else 6)
    assert offered <= off


def test_the_odds_know_that_a_deflection_covers_one_hit():
    def mean(*rules):
        fight = slapping(*rules)
        fight.turn(bo="Block")
        coming = fight._coming_turn()
        CardChosen("bo", 7, "Deflecting Punch").apply(coming.state)
        return odds_of(coming, "ana", fight.card("ana", "Hundred Hand Slap"), "bo").mean

    assert mean() == pytest.approx(1.5)
    assert mean("deflect-first-hit") > 3.5
