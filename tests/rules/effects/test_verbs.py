"""The verbs, each with a `when`, as a homebrew pack combines them."""

import re
import tomllib

import pytest

from scripts.effects_page import GUIDE
from sftui.rules.basics.errors import InputError
from sftui.rules.core.effect import Alias, effect_of, effect_types, effects_of
from sftui.rules.effects.guide import plain_example
from sftui.rules.effects.verb import Verb
from sftui.rules.model.events import Dizzied, Earned, KnockedDown
from sftui.rules.model.maneuver import Maneuver
from sftui.store.packs import Packs
from tests.rules.bench import BOTCH, Bench, fighter, interrupt, play

MATCH = 10
"""A turn limit, which makes a fight a match."""


@pytest.fixture
def pack(tmp_path):
    def read(text):
        (tmp_path / "pack.toml").write_text(text, encoding="utf-8")
        return Packs([tmp_path / "pack.toml"]).library()

    return read


@pytest.fixture
def brew(pack):
    """A Punch called Brew. On the bench it has Speed 3, Damage 6 and Move 3."""

    def maneuver(*effects, kind="special", technique="punch", damage="+0"):
        return pack(
            f'format = 1\nname = "Test"\n[[maneuver]]\nname = "Brew"\nkind = "{kind}"\n'
            f'technique = "{technique}"\ndamage = "{damage}"\neffects = [{", ".join(effects)}]'
        ).maneuver("Brew")

    return maneuver


def lasting_on(fight, name):
    return [lasting.name for lasting in fight[name].lasting]


@pytest.mark.parametrize("turn_limit", [0, MATCH])
def test_a_mark_may_depend_on_the_fight(brew, turn_limit):
    card = brew('{ use = "mark", words = ["fire"], when = ["in-match"] }')
    fight = Bench(ana=fighter(card), bo=fighter(), turn_limit=turn_limit)
    assert fight.card("ana", "Brew").is_a("fire") == bool(turn_limit)


def test_a_passive_marks_the_cards_that_it_asks_for(brew):
    passive = brew('{ use = "mark", words = ["fire"], when = ["card-kick"] }', kind="passive")
    fight = Bench(ana=fighter(passive), bo=fighter())
    assert [fight.card("ana", card).is_a("fire") for card in ("Short", "Jab")] == [True, False]


@pytest.mark.parametrize(("willpower", "pool"), [(5, 1), (0, 3)])
def test_a_mark_that_depends_on_the_target_is_in_time_for_their_block(brew, willpower, pool):
    card = brew('{ use = "mark", words = ["ignores-block"], when = ["not-target-has-willpower"] }')
    fight = Bench(ana=fighter(card), bo=fighter(block=2, left={"willpower": willpower}))
    assert fight.turn(ana="Brew", bo=play("Block", interrupt())).pools("ana") == [pool]


@pytest.mark.parametrize(("turn_limit", "reach"), [(0, 1), (MATCH, 5)])
def test_reach(brew, turn_limit, reach):
    card = brew('{ use = "reach", hexes = 2, traits = ["Focus"], when = ["in-match"] }')
    fight = Bench(ana=fighter(card), bo=fighter(), turn_limit=turn_limit)
    assert fight.card("ana", "Brew").reach == reach


@pytest.mark.parametrize(("turn_limit", "caught"), [(MATCH, 1), (0, 2)])
def test_an_area_is_one_target_unless_its_condition_holds(brew, turn_limit, caught):
    card = brew('{ use = "area", shape = "burst", when = ["not-in-match"] }')
    fight = Bench(ana=fighter(card), bo=fighter(), cy=fighter(), turn_limit=turn_limit)
    assert len(fight.turn(ana="Brew").rolls("ana")) == caught


@pytest.mark.parametrize(("turn_limit", "speeds"), [(0, [5, 4]), (MATCH, [5, 6])])
def test_a_modifier_asks_about_each_card_and_the_fight(brew, turn_limit, speeds):
    passive = brew(
        '{ use = "modifier", speed = 2, when = ["card-kick", "in-match"] }',
        '{ use = "modifier", move = 1, when = ["not-card-kick"] }',
        kind="passive",
    )
    fight = Bench(ana=fighter(passive), bo=fighter(), turn_limit=turn_limit)
    cards = [fight.card("ana", card) for card in ("Jab", "Short")]
    assert [card.speed for card in cards] == speeds
    assert [card.move for card in cards] == [4, 3]


@pytest.mark.parametrize(("at", "pool"), [((1, 0), 3 + 1 + 5 - 2), ((2, 0), 3)])
def test_damage_is_a_number_plus_traits_less_the_targets(brew, at, pool):
    card = brew(
        '{ use = "damage", by = 1, traits = ["focus"], against = ["wits"],'
        ' when = ["from-a-standstill"] }'
    )
    fight = Bench(ana=fighter(card, focus=5), bo=fighter(wits=2, at=at))
    assert fight.turn(ana="Brew").pools("ana") == [pool]


@pytest.mark.parametrize(
    ("at", "dexterity", "hits"), [((1, 0), 1, 3), ((1, 0), 5, 1), ((2, 0), 1, 1)]
)
def test_hits_by_the_dots_are_at_least_one(brew, at, dexterity, hits):
    card = brew(
        '{ use = "hits", count = 1, traits = ["dexterity"], against = ["dexterity"],'
        ' when = ["from-a-standstill"] }'
    )
    fight = Bench(ana=fighter(card), bo=fighter(dexterity=dexterity, at=at))
    assert len(fight.turn(ana="Brew").rolls("ana")) == hits


@pytest.mark.parametrize(("blow", "pool"), [("Roundhouse", 10 - 3 - 2), ("Fierce", 9 - 3)])
def test_soak_is_the_defenders_traits_less_the_attackers(brew, blow, pool):
    passive = brew(
        '{ use = "soak", traits = ["focus"], against = ["wits"], when = ["card-kick"] }',
        kind="passive",
    )
    fight = Bench(ana=fighter(), bo=fighter(passive, focus=5))
    assert fight.turn(ana=blow).pools("ana") == [pool]


@pytest.mark.parametrize(("blow", "pool"), [("Roundhouse", 10 - 3 - 4), ("Fierce", 9 - 3)])
def test_a_block_of_its_own_technique(brew, blow, pool):
    block = '{ use = "block", own_technique = true, speed_for = "kick", when = ["card-kick"] }'
    fight = Bench(ana=fighter(), bo=fighter(brew(block, technique="kick", damage="none"), kick=4))
    assert fight.turn(ana=blow, bo=play("Brew", interrupt())).pools("ana") == [pool]
    assert [fight.card("bo", card).speed for card in ("Jab", "Short")] == [5, 4 + 2]


@pytest.mark.parametrize(("dice", "down"), [(1, ["bo"]), (0, []), (BOTCH, ["ana"])])
def test_a_knockdown_falls_on_the_target_or_the_user(brew, dice, down):
    card = brew(
        '{ use = "knockdown", when = ["unblocked"] }',
        '{ use = "knockdown", on = "user", needs_damage = false, when = ["botched"] }',
    )
    fight = Bench(ana=fighter(card), bo=fighter())
    assert fight.turn(ana=play("Brew", dice=[dice])).who(KnockedDown) == down


@pytest.mark.parametrize(("turn_limit", "lands"), [(0, (1 + 2 * 2, 0)), (MATCH, (1, 0))])
def test_a_push_for_each_point_of_damage(brew, turn_limit, lands):
    card = brew('{ use = "push", hexes = 2, per = "damage", when = ["not-in-match"] }')
    fight = Bench(ana=fighter(card), bo=fighter(), turn_limit=turn_limit)
    fight.turn(ana=play("Brew", dice=[2]))
    assert fight["bo"].at == lands


@pytest.mark.parametrize(
    ("damage", "resists", "dizzied"), [(1, [0], ["bo"]), (1, [1], []), (0, [], [])]
)
def test_a_dizzy_that_a_roll_can_stop(brew, damage, resists, dizzied):
    card = brew('{ use = "dizzy", unless_roll = ["Stamina"], when = ["damaged"] }')
    fight = Bench(ana=fighter(card), bo=fighter())
    turn = fight.turn(ana=play("Brew", dice=[damage]), bo=play(dice=resists))
    assert turn.who(Dizzied) == dizzied


def test_nobody_is_dizzied_once_they_are_out(brew):
    card = brew('{ use = "dizzy", next_turn = true }')
    fight = Bench(ana=fighter(card), bo=fighter(left={"health": 1}))
    assert fight.turn(ana=play("Brew", dice=[1])).who(Dizzied) == []


def test_fails_stops_attacks_either_way_in_the_packs_own_words(brew):
    passive = brew(
        '{ use = "fails", attacks = "incoming", when = ["card-kick"], why = "skims {target}" }',
        '{ use = "fails", when = ["card-punch"] }',
        kind="passive",
    )
    fight = Bench(ana=fighter(), bo=fighter(passive))
    misses = fight.turn(ana="Short", bo="Jab").misses
    assert {name: str(why) for name, why in misses.items()} == {
        "ana": "skims bo",
        "bo": "cannot hit ana",
    }
    assert fight.turn(ana="Jab", bo="Short").misses == {}


@pytest.mark.parametrize(
    ("why", "turn_limit", "warning"),
    [
        ("{name} may not use {card} here", MATCH, "ana may not use Brew here"),
        ("", MATCH, 'it needs "not-in-match"'),
        ("", 0, ""),
    ],
)
def test_needs_warns_of_a_card(brew, why, turn_limit, warning):
    card = brew(f'{{ use = "needs", when = ["not-in-match"], why = "{why}" }}')
    fight = Bench(ana=fighter(card), bo=fighter(), turn_limit=turn_limit)
    assert str(fight.hand("ana")["Brew"]) == warning


@pytest.mark.parametrize(("turn_limit", "speed"), [(0, 5), (MATCH, 7)])
def test_a_power_that_its_user_takes_on(brew, turn_limit, speed):
    card = brew(
        '{ use = "afflict", on = "user", at = "perform", when = ["in-match"],'
        ' effects = [{ use = "modifier", speed = 2 }] }',
        damage="none",
    )
    fight = Bench(ana=fighter(card), bo=fighter(), turn_limit=turn_limit)
    fight.turn(ana="Brew")
    assert fight.card("ana", "Jab").speed == speed


@pytest.mark.parametrize(("stamina", "until"), [(1, [1 + 3]), (4, [])])
def test_an_affliction_is_shorter_for_a_tough_target(brew, stamina, until):
    card = brew('{ use = "afflict", turns = 4, against = ["stamina"] }')
    fight = Bench(ana=fighter(card), bo=fighter(stamina=stamina))
    fight.turn(ana="Brew")
    assert [lasting.until for lasting in fight["bo"].lasting] == until


def test_a_lasting_effect_ends_when_its_owner_plays_the_right_card(brew):
    card = brew(
        '{ use = "afflict", forever = true, effects = [{ use = "ends", when = ["card-kick"] }] }'
    )
    fight = Bench(ana=fighter(card), bo=fighter())
    fight.turn(ana="Brew")
    fight.turn(bo="Jab")
    assert lasting_on(fight, "bo") == ["Brew"]
    fight.turn(bo="Short")
    assert lasting_on(fight, "bo") == []


@pytest.mark.parametrize(("damage", "chi"), [(0, [1, 3]), (1, [2, 0])])
def test_change_moves_a_pool_no_further_than_it_goes(brew, damage, chi):
    card = brew(
        '{ use = "change", on = "target", pool = "chi", by = -1, traits = ["focus"],'
        ' when = ["damaged"] }',
        '{ use = "change", pool = "chi", by = 9, when = ["damaged"] }',
    )
    fight = Bench(ana=fighter(card, chi=2, left={"chi": 1}), bo=fighter(chi=3))
    fight.turn(ana=play("Brew", dice=[damage]))
    assert [fight.left(name, "chi") for name in ("ana", "bo")] == chi


def test_the_example_of_the_manual(pack):
    stamp = pack(re.search(r"```toml\n(.*?)```", GUIDE, re.DOTALL)[1]).maneuver("Ember Stamp")
    fight = Bench(ana=fighter(stamp, "Foot Sweep"), bo=fighter(), turn_limit=MATCH)
    fight.turn(ana=play("Ember Stamp", target="bo"), ruling=True)
    fight.turn(ana=play("Foot Sweep", dice=[1]))

    turn = fight.turn(ana=play("Ember Stamp", dice=[1]))
    assert turn.pools("ana") == [3 + 3 + 1 + 3 - 3]
    assert turn.who(Earned) == ["ana"]
    for stamina_roll, health in ((0, 17), (1, 16)):
        fight.turn(bo=play(dice=[stamina_roll]))
        assert fight.left("bo") == health
    assert lasting_on(fight, "bo") == []


@pytest.mark.parametrize(
    ("effect", "complaint"),
    [
        ('{ use = "push", when = ["damagd"] }', 'no condition "damagd". Did you mean "damaged"?'),
        ('{ use = "push", when = ["hold-turn-x"] }', 'no condition "hold-turn-x"'),
        ('{ use = "reach", when = ["damaged"] }', 'when "damaged" cannot be told'),
        ('{ use = "needs", when = ["target-down"] }', 'when "target-down" cannot be told'),
        ('{ use = "mark", words = ["abort"], when = ["armed"] }', '"abort" cannot have a `when`'),
        ('{ use = "knockdown", when = ["knocks-down"] }', 'cannot depend on "knocks-down"'),
        ('{ use = "afflict", at = "perform" }', 'a target only at "hit"'),
        ('{ use = "change", by = 1, pool = "chi", tally = "honor" }', "and not both"),
        ('{ use = "ends", against = ["wits"] }', "`against` needs a `roll`"),
        ('{ use = "ends", upkeep = "1" }', "upkeep: it must be a whole number, not text"),
        ('{ use = "area", size = -1 }', "size: it must be a whole number of at least 0"),
        ('{ use = "dizzy", unless_roll = ["stamna"] }', "stamna"),
        ('{ use = "moves-by", trait = "stamna" }', "stamna"),
    ],
)
def test_a_mistake_is_found_when_the_pack_is_read(brew, effect, complaint):
    with pytest.raises(InputError, match=re.escape(complaint)):
        brew(effect)


def test_every_name_of_the_first_release_loads(samples):
    path = samples / "every-effect.toml"
    written = tomllib.loads(path.read_text(encoding="utf-8"))["maneuver"]
    library = Packs([path]).library()

    assert len({each["effects"][0]["use"] for each in written}) == 222
    for each in written:
        record = library.maneuver(each["name"])
        assert effects_of(*record.effects) or record.move_traits


def test_moves_by_on_a_card_is_its_move_traits(samples):
    record = Packs([samples / "every-effect.toml"]).library().maneuver("Uses moves-by")
    fight = Bench(ana=fighter(record, focus=5), bo=fighter())

    assert (record.move_traits, record.effects) == (("focus",), ())
    assert fight.engine.fight.deck("ana").cards[record.name].move == 5


def test_moves_by_on_a_passive_leaves_a_fixed_move_alone():
    effects = ({"use": "moves-by", "trait": "focus"},)
    glide = Maneuver("Glide", "focus", "passive", effects=effects)
    fight = Bench(ana=fighter(glide, focus=5), bo=fighter())

    assert [fight.card("ana", card).move for card in ("Fierce", "Grab", "Block")] == [4, 1, 0]


def test_a_short_name_is_only_verbs_and_a_note():
    for use, kind in effect_types().items():
        if issubclass(kind, Alias):
            alias = effect_of(plain_example(use))
            assert all(isinstance(verb, Verb) for verb in alias.expand()), use
            assert {verb.note() for verb in alias.expand()} <= {"", alias.note()}, use
