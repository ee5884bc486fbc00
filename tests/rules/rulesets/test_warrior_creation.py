"""Making and advancing a warrior."""

import pytest
from msgspec import structs

from sftui.analysis.generator import finish, generate
from sftui.rules.basics.sums import total
from sftui.rules.creation import advancement
from sftui.rules.creation.audit import audit_new, problems_of
from sftui.rules.creation.builder import Builder
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.rulesets import ruleset_named
from sftui.rules.rulesets.warrior.chart import chart_price
from sftui.store.packs import Packs
from sftui.store.roster import Roster
from tests.rules.rulesets.warriors import LIBRARY

WARRIOR = ruleset_named("warrior")
BUILDER = Builder(WARRIOR, LIBRARY)


def made(*maneuvers, style="Kung Fu", builder=BUILDER, **given):
    """Numbers are ratings, words are details, and dicts are the sheet's lists."""
    sheet = builder.learned(builder.styled(builder.blank("Ralph"), style), *maneuvers)
    for key, value in given.items():
        if isinstance(value, dict):
            for name, points in value.items():
                sheet = builder.entered(sheet, key, name, points)
        else:
            sheet = (builder.rated if isinstance(value, int) else builder.described)(
                sheet, key, value
            )
    return sheet


def price(sheet, name, builder=BUILDER):
    return builder.price(sheet, builder.library.maneuver(name))


def problems(sheet, builder=BUILDER):
    return [str(problem.text) for problem in audit_new(builder, sheet).problems]


def with_pack(write, text):
    pack = write("pack.toml", f'ruleset = "warrior"\n[[maneuver]]\n{text}')
    return Builder(WARRIOR, Packs([pack]).library("warrior"))


def test_the_beginning_budgets():
    audit = audit_new(BUILDER, made())
    titles = "Attributes", "Abilities", "Combat Abilities", "Backgrounds", "Chi and Willpower"
    shares = [sorted(b.of for b in audit.budgets if b.title == title) for title in titles]
    assert shares == [[3, 5, 7], [4, 7, 9], [8], [7], [7]]
    assert (audit.budget("Freebies").of, audit.problems) == (17, ())
    assert (made().rating("focus"), made().rating("wits")) == (1, 1)


@pytest.mark.parametrize(
    ("given", "freebies"),
    [
        ({"focus": 3}, 2 * 8),
        ({"strength": 5, "dexterity": 5}, 5),
        ({"brawl": 5, "dodge": 4}, 4),
        ({"firearms": 5, "stealth": 5}, 2),
        ({"chi": 4, "willpower": 5}, 2),
        ({"allies": 5, "sensei": 3}, 1),
        ({"merits": {"Luck": 3, "Past Life": 4}, "flaws": {"Shy": 1}}, 6),
        ({"flaws": {"Blind": 6, "Mute": 4}}, -7),
    ],
)
def test_freebie_prices(given, freebies):
    assert audit_new(BUILDER, made(**given)).freebies_spent == freebies


def test_athletics_3_gives_6_points_that_buy_only_athletics_maneuvers():
    six = "Jump", "Air Smash", "Bicycle Kick"
    assert not problems(made(*six, athletics=3, brawl=3))
    assert problems(made(*six, "Cannon Drill", athletics=5, brawl=3)) == []
    assert problems(made(*six, "Rolling Attack", athletics=3, brawl=3)) == [
        "It takes 10 Athletics Power Points, and this character has 6"
    ]
    assert problems(made("Suplex", athletics=3, brawl=1)) == [
        "It takes 3 Brawl Power Points, and this character has 2"
    ]


def test_ralphs_kung_fu_favors_grabs():
    ralph = made(favorite_attack="Grab")
    names = "Suplex", "Shadow Kick", "Widowmaker", "Hair Throw"
    assert [price(ralph, name) for name in names] == [3 - 1, 3, 3, 4]


def test_no_discount_goes_below_one():
    assert price(made(favorite_attack="Kick"), "Double-Hit Kick") == 1


def test_ralph_buys_fireball_with_a_gesture_and_later_buys_that_off(write):
    """The example prices Fireball at 3, where the table says 2."""
    builder = with_pack(write, 'name = "Fireball"\npower_points = { Any = 3 }')
    plain = made("Toughskin", "Fireball", focus=2, builder=builder)
    ralph = builder.entered(plain, "gestures", "Fireball")
    assert [price(sheet, "Fireball", builder) for sheet in (plain, ralph)] == [3, 2]
    assert builder.deck(ralph).cards["Fireball"].speed == 1 - 2 - 1
    assert problems_of(builder, plain) and not problems_of(builder, ralph)
    assert not problems_of(builder, advancement.raise_to(builder, plain, "focus", 3))


def test_a_gesture_and_a_phrase_are_one_discount():
    assert price(made(gestures={"Kongjin": 0}, phrases={"Kongjin": 0}), "Kongjin") == 4 - 1


@pytest.mark.parametrize(
    ("name", "points"), [("Dim Mak", 4), ("Chi Kung Healing", 3), ("Suplex", 3)]
)
def test_what_cannot_take_a_restriction(name, points):
    sheet = made(name, "Fireball", phrases={name: 0})
    assert price(sheet, name) == points
    assert [offer.name for offer in WARRIOR.creation.offers("phrases", sheet, LIBRARY)] == [
        "Fireball"
    ]


def test_bobs_cosmic_attack_is_a_fireball_by_another_name(write):
    builder = with_pack(write, 'name = "Cosmic Attack"\nlike = "Fireball"')
    sheet = made("Cosmic Attack", focus=2, builder=builder)
    card = builder.deck(sheet).cards["Cosmic Attack"]
    assert (card.speed, card.damage, card.reach, card.cost) == (1 - 2, 1 + 2 + 2, 2, {"chi": 1})
    assert (price(sheet, "Cosmic Attack", builder), problems(sheet, builder)) == (2, [])


def test_regeneration_is_free_and_counts_as_a_prerequisite():
    assert price(made(), "Regeneration") == 0
    assert not problems(made("Leech", focus=3, brawl=2))


def test_another_styles_maneuver_needs_a_mentor_and_so_cannot_be_started_with():
    sheet = made("Head Butt", brawl=1)
    assert problems(sheet) == ["Head Butt belongs to Street Fighting"]
    assert price(structs.replace(sheet, draft=True), "Head Butt") is None
    assert not problems_of(BUILDER, sheet)
    assert not problems(made("Head Butt", brawl=1, style="Street Fighting"))
    assert price(sheet, "Rending Claws") is None


def test_an_armed_style_opens_only_its_weapon_maneuvers():
    sheet = made("Disarm", "Head Butt", brawl=1, melee=1, armed_style="Street Fighting")
    assert problems(sheet) == ["Head Butt belongs to Street Fighting"]


@pytest.mark.parametrize(
    ("style", "friend"),
    [
        ("Do", "Mage"),
        ("Kailindo", "Werewolf"),
        ("Klaive Dueling", "Werewolf"),
        ("Kibatsumejutsu", "Vampire"),
    ],
)
def test_four_styles_need_a_companion(style, friend):
    assert problems(made(style=style)) == [f"{style} needs the merit {friend} Companion"]
    assert not problems(made(style=style, merits={f"{friend} Companion": 3}))


@pytest.mark.parametrize(
    ("given", "problem"),
    [
        ({"merits": {"Huge Size": 4, "Reinforced Body": 4}}, "cannot be combined"),
        ({"merits": {"Luck": 1}}, "Luck is listed at 1 point"),
        ({"flaws": {"Allergic": 5}}, "Allergic is listed at 5 points"),
        ({"favorite_attack": "Bite"}, "Bite is no attack"),
        ({"armed_style": "Fencing"}, 'There is no style "Fencing"'),
        ({"brawl": 6}, "at most 5"),
        ({"style": ""}, "There is no style"),
    ],
)
def test_what_a_new_warrior_may_not_have(given, problem):
    (found,) = problems(made(**given))
    assert problem in found


def test_tooth_and_claw_maneuvers_need_the_merit(write):
    text = (
        'name = "Maul"\ntechnique = "brawl"\nmerit = "Tooth and Claw"\npower_points = { Any = 2 }'
    )
    builder = with_pack(write, text)
    sheets = made(), made(merits={"Tooth and Claw": 4})
    assert [price(sheet, "Maul", builder) for sheet in sheets] == [None, 2]


@pytest.mark.parametrize(
    ("key", "now", "usual", "dedicated"),
    [
        ("stealth", 0, 3, 3),
        ("firearms", 3, 6, 6),
        ("brawl", 0, 3, 2),
        ("dodge", 3, 6, 3),
        ("wits", 3, 12, 12),
        ("focus", 2, 16, 16),
        ("chi", 4, 4, 4),
        ("willpower", 6, 6, 6),
        ("allies", 1, None, None),
    ],
)
def test_experience_prices(key, now, usual, dedicated):
    sheets = made(**{key: now}), made(**{key: now}, merits={"Dedicated Martial Artist": 7})
    prices = [BUILDER.rules.dot_price(sheet, key, taught=False) for sheet in sheets]
    assert prices == [usual, dedicated]


def design(technique="punch", *uses, **fields):
    effects = tuple(use if isinstance(use, dict) else {"use": use} for use in uses)
    return Maneuver("New", technique, effects=effects, **{"speed": "+5", "damage": "+0", **fields})


@pytest.mark.parametrize(
    ("maneuver", "more"),
    [
        (design(accuracy="+2", damage="+2", move="+1"), 2 + 4 + 1),
        (design(accuracy="-1", damage="-2", move="-1"), -4),
        (design("kick", "abort", "aerial", "crouching"), 3),
        (design("kick", {"use": "hits", "count": 2}), 2),
        (design("kick", {"use": "hits", "count": 3}), 3),
        (design("kick", "knockdown", "push"), 1),
        (design("grab", "hold"), 2),
        (design("punch", "ignores-block", "pierces-toughness"), 2 + 1),
        (design("punch", "projectile", "lethal"), 2),
        (design("focus", "burst", "lethal"), 1),
        (design("focus", "stuns", "with-weapon", chi=1, willpower=1), -4),
        (design("focus", kind="passive"), 2),
        (design(speed="-3"), 1 - 5),
    ],
)
def test_the_creation_chart(maneuver, more):
    assert total(chart_price(maneuver)) == 5 + more


@pytest.mark.parametrize(("name", "listed"), [("Fireball", 2), ("Sonic Boom", 3)])
def test_the_chart_gives_the_listed_price_of_the_plain_projectiles(name, listed):
    assert total(chart_price(LIBRARY.maneuver(name))) == listed


def test_a_maneuver_with_no_price_is_priced_by_the_chart_for_approval(write):
    builder = with_pack(write, 'name = "Hook"\ntechnique = "punch"\ndamage = "+1"')
    sheet = made("Hook", brawl=1, builder=builder)
    assert (price(sheet, "Hook", builder), problems(sheet, builder)) == (2, [])
    assert any(
        "chart prices Hook at 2" in str(note.text) for note in audit_new(builder, sheet).notes
    )


@pytest.mark.parametrize("name", ["imre", "sunniva", "tock", "wren"])
def test_the_ready_fighters_are_legal_new_characters(name):
    audit = audit_new(BUILDER, Roster(Packs()).find(name).sheet)
    assert (audit.problems, audit.freebies_spent) == ((), 17)


def test_a_random_warrior_is_legal_and_has_spent_everything():
    sheet = generate(BUILDER, 4)
    audit = audit_new(BUILDER, sheet)
    assert (audit.problems, audit.freebies_spent) == ((), 17)
    assert sheet.maneuvers and sheet.details["favorite_attack"]


def test_finishing_a_fighter_with_melee_buys_nothing_that_lacks_figures():
    start = BUILDER.rated(BUILDER.styled(BUILDER.blank(), "Street Fighting"), "melee", 3)
    bought = {name for seed in range(3) for name in finish(BUILDER, start, seed).maneuvers}
    assert bought and [n for n in bought if LIBRARY.maneuver(n).speed == "none"] == []
