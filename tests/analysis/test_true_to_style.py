"""Generated fighters, held to what their styles are known for."""

from functools import cache

import pytest

from sftui.analysis.card_choice import choose_card
from sftui.analysis.generator import finish, generate
from sftui.analysis.leanings import Leaning, leaning_of
from sftui.chronicle.sheet_editor import builder_for
from sftui.rules.combat import hand
from sftui.rules.creation.audit import audit_new, combo_problems, problems_of
from sftui.rules.model.answers import Proceed
from sftui.rules.rulesets import RULESETS
from sftui.rules.rulings.lineup import Entrant
from sftui.store.pack_checks import pack_problems
from sftui.store.packs import Packs
from tests.rules.bench import Bench, fighter, play
from tests.rules.creation.making import BUILDER, PACKS, STYLES, made

WITH_STYLES = ("sf20", "rising-forces")


@cache
def generated(game, style, rank, seed):
    return generate(builder_for(game, PACKS), seed, style, rank)


def techniques_of(sheet):
    return [PACKS.library(sheet.ruleset).maneuver(name).technique for name in sheet.maneuvers]


@pytest.mark.parametrize("game", RULESETS)
def test_every_signature_is_open_to_its_style(game):
    builder = builder_for(game, PACKS)
    for style in builder.library.styles:
        sheet = builder.styled(builder.blank(), style.name)
        assert style.known_for or (game == "warrior" and style.restricted)
        assert all(map(builder.ruleset.traits.is_trait, style.known_for))
        for name in style.signatures:
            assert builder.price(sheet, builder.library.maneuver(name)) is not None, name


@pytest.mark.parametrize("game", WITH_STYLES)
@pytest.mark.parametrize("seed", [1, 2])
def test_from_rank_3_a_style_known_for_its_powers_has_them(game, seed):
    assert "Fireball" in generated(game, "Shotokan Karate", 3, seed).maneuvers
    assert "focus" in techniques_of(generated(game, "Ler Drit", 3, seed))


@pytest.mark.parametrize("game", WITH_STYLES)
@pytest.mark.parametrize("rank", [1, 3, 10])
def test_a_boxer_boxes(game, rank):
    sheet = generated(game, "Boxing", rank, rank)

    assert sheet.rating("punch") > sheet.rating("grab") >= sheet.rating("kick") == 0
    assert "punch" in techniques_of(sheet)


@pytest.mark.parametrize("seed", range(1, 5))
def test_a_warrior_spends_focus_points_on_a_power(seed):
    sheet = generated("warrior", "", 1, seed)

    assert "focus" in techniques_of(sheet)
    assert not audit_new(builder_for("warrior", PACKS), sheet).problems


def test_a_warriors_favorite_attack_is_the_styles():
    assert generated("warrior", "Sanbo", 1, 1).details["favorite_attack"] == "Grab"


def test_a_warrior_of_a_closed_style_has_the_merit_that_opens_it():
    sheet = generated("warrior", "Kailindo", 1, 1)

    assert list(sheet.entries("merits")) == ["Werewolf Companion"]
    assert not audit_new(builder_for("warrior", PACKS), sheet).problems


def test_each_rank_past_the_first_brings_a_dot_of_renown():
    tallies = generated("sf20", "Boxing", 10, 10).tallies

    assert tallies.get("glory", 0) + tallies.get("honor", 0) == 3 + 9


@pytest.mark.parametrize("style", STYLES)
def test_every_combo_fires_in_a_fight(style):
    place = STYLES.index(style)
    game = WITH_STYLES[place % 2]
    builder, sheet = builder_for(game, PACKS), generated(game, style, 2 + place % 4, place)
    assert sheet.combos
    assert problems_of(builder, sheet) + combo_problems(builder, sheet) == []

    def entrant(name, ruleset, at):
        return Entrant(sheet, builder.library.records_for(sheet), name=name, at=at)

    for combo in sheet.combos:
        opener, finisher = combo.steps
        fight = Bench(ruleset=game, ana=entrant, bo=fighter())
        fight.turn(ana=play(opener), bo=play("Block"))
        turn = fight.turn(ana=play(finisher), bo=play("Block"))

        assert turn.pools("ana"), combo
        assert ("combo", 2) in [
            (term.label, term.value) for term in hand.played(fight.engine.fight, "ana").speed_terms
        ]


def homebrew(write, style):
    path = write("styles.toml", f'format = 1\n[[style]]\nname = "Own"\nchi = 3\n{style}')
    builder = builder_for("sf20", Packs([path]))
    return builder, builder.styled(builder.blank(), "Own")


@pytest.mark.parametrize(
    ("style", "leaning"),
    [
        ('known_for = ["Kick"]\nsignatures = ["slide kick"]', Leaning(("kick",), ("Slide Kick",))),
        ('signatures = ["Ice Blast"]', Leaning(("focus",), ("Ice Blast",))),
        ('prices_of = "Boxing"', leaning_of(BUILDER, made("Boxing"))),
        ('like = "Sumo"', leaning_of(BUILDER, made("Sumo"))),
        (
            '[[maneuver]]\nname = "Hook"\ntechnique = "grab"\ndamage = "+2"\n'
            "power_points = { Own = 2 }",
            Leaning(("grab",), ("Hook",)),
        ),
    ],
)
def test_a_homebrew_style_says_what_it_is_known_for_or_it_is_guessed(write, style, leaning):
    assert leaning_of(*homebrew(write, style)) == leaning


def test_fighters_of_a_style_that_says_nothing_each_go_their_own_way(write):
    builder, blank = homebrew(write, "")
    sheets = [generate(builder, seed, blank.style) for seed in range(4)]

    assert len({leaning_of(builder, sheet).chief for sheet in sheets}) > 1
    assert all(sheet.maneuvers and not audit_new(builder, sheet).problems for sheet in sheets)


def test_a_style_known_for_a_weapon_comes_armed(write):
    builder, _ = homebrew(write, 'known_for = ["Swords"]')

    sheet = generate(builder, 1, "Own")

    assert sheet.rating("swords") >= 3
    assert builder.library.weapon(sheet.details["weapon"]).technique == "swords"


@pytest.mark.parametrize(
    ("line", "said"),
    [('known_for = ["Pnuch"]', "no Trait"), ('signatures = ["Firebal"]', "Fireball")],
)
def test_a_misspelt_one_is_named(write, line, said):
    path = write("styles.toml", f'format = 1\n[[style]]\nname = "Own"\n{line}')

    assert said in " ".join(map(str, pack_problems(path)))


def test_a_player_may_go_against_the_style():
    sheet = finish(BUILDER, made("Boxing", kick=3), 1)

    assert sheet.rating("kick") == 3
    assert not audit_new(BUILDER, sheet).problems


@pytest.mark.parametrize("card", ["Air Throw", "Air Suplex", "Pin"])
def test_the_autopilot_does_not_count_on_a_target_being_in_the_air_or_down(card):
    fight = Bench(ana=fighter(card, grab=5, punch=1, kick=1), bo=fighter())
    fight.engine.answer(Proceed())

    assert choose_card(fight.engine.fight, "ana").card != card


@pytest.mark.parametrize(("role", "has_maneuvers"), [("Opponent", True), ("Civilian", False)])
def test_in_rising_forces_an_opponent_fights_and_nobody_gets_sf20s_traits(role, has_maneuvers):
    builder = builder_for("rising-forces", PACKS)

    sheet = finish(builder, builder.described(builder.blank(), "role", role), 1)

    assert bool(sheet.maneuvers) == has_maneuvers
    assert set(sheet.traits) <= {trait.key for trait in builder.traits(sheet)}
