"""Traits of the table's own: on a sheet, in a pack, and for experience."""

import pytest

from sftui.chronicle.sheet_editor import builder_for
from sftui.rules.basics.errors import InputError
from sftui.rules.creation import advancement
from sftui.rules.creation.audit import audit_new, problems_of
from sftui.store.pack_checks import pack_problems
from sftui.store.packs import Packs
from sftui.store.set_rolls import set_rolls
from sftui.store.sheet_writer import create_sheet, update_sheet
from sftui.store.sheets import load_sheet

GAMES = ("sf20", "warrior", "rising-forces")
COOKING, SHRINE, FANS = "abilities:Culinária", "backgrounds:Shrine", "techniques:War Fans"
OWN = """
[attributes]
strength = 3
[abilities]
"Culinária" = 2
[backgrounds]
Shrine = 3
[techniques]
"War Fans" = 2
"""
PACK = """
[[trait]]
name = "War Fans"
section = "techniques"
also = ["Leques"]
help = "Iron ribs."

[[trait]]
name = "Culinária"
section = "abilities"

[[maneuver]]
name = "Fan Flurry"
technique = "leques"
requires_traits = { "War Fans" = 3 }
power_points = { Any = 2 }
damage = "+1"
"""


@pytest.fixture
def load(write):
    def load(text, game="sf20", pack=None):
        ruleset = f'ruleset = "{game}"\n'
        packs = Packs([write("pack.toml", ruleset + pack)] if pack else [])
        file = load_sheet(write("ann.toml", f'name = "Ann"\n{ruleset}{text}'), packs)
        return file, builder_for(game, packs)

    return load


@pytest.mark.parametrize("game", GAMES)
def test_they_stay_show_and_print(load, sftui, tmp_path, game):
    file, _ = load(OWN, game)
    shown = sftui.json("sheet", file.path)
    sftui("sheet", file.path, "--html", tmp_path / "ann.html")

    assert shown["warnings"] == []
    assert (shown["abilities"], shown["backgrounds"]) == ({"culinária": 2}, {"shrine": 3})
    assert shown["techniques"] == {"war_fans": 2}
    for text in (sftui("sheet", file.path).stdout, (tmp_path / "ann.html").read_text("utf-8")):
        assert all(name in text for name in ("Culinária", "Shrine", "War Fans"))


@pytest.mark.parametrize(
    ("game", "prices"),
    [
        ("sf20", (2 * 2, 3, 3 * 2)),
        ("rising-forces", (2 * 2, 3, 3 * 2)),
        ("warrior", (2 * 2, None, 2 * 2)),
    ],
)
def test_they_advance_at_their_sections_price(load, game, prices):
    file, builder = load(OWN, game)
    sheet, own = file.sheet, (COOKING, SHRINE, FANS)
    assert tuple(builder.rules.dot_price(sheet, key, taught=False) for key in own) == prices

    raised = advancement.raise_to(builder, sheet, FANS, 3)
    update_sheet(file.path, sheet, raised, builder.library)
    again = load_sheet(file.path, Packs()).sheet

    assert (again.rating(FANS), again.tallies["experience"]) == (3, -prices[2])
    assert advancement.take_back(builder, again, 0).traits == sheet.traits


@pytest.mark.parametrize(
    ("game", "group", "talents", "freebies"),
    [("sf20", "Talents", 2, 0), ("sf20", "Other", 0, 2 * 2), ("warrior", "Talents", 2, 0)],
)
def test_a_new_characters_budgets_pay_for_them(load, game, group, talents, freebies):
    file, builder = load(
        f'chi = 0\nwillpower = 0\n{OWN}[trait_groups]\nculinaria = "{group}"', game
    )
    audit = audit_new(builder, file.sheet)
    used = {budget.name: budget.used for budget in audit.budgets if budget.title != "Power Points"}

    assert (used["Talents"], used["Backgrounds"], audit.freebies_spent) == (talents, 3, freebies)
    assert used["Techniques" if game == "sf20" else "Combat Abilities"] == 2


def test_a_group_is_written_with_the_trait_and_goes_with_it(load, tmp_path):
    file, builder = load(OWN)
    sheet, path = builder.grouped(file.sheet, COOKING, "Skills"), tmp_path / "copy.toml"
    create_sheet(path, sheet, builder.library)
    assert load_sheet(path, Packs()).sheet == sheet

    update_sheet(path, sheet, builder.rated(sheet, COOKING, 0), builder.library)
    assert "Culin" not in path.read_text("utf-8")


def test_a_likely_misspelling_is_doubted_and_never_corrected(load, sftui):
    file, _ = load("[abilities]\nAlertnes = 3")

    assert (file.sheet.rating("abilities:Alertnes"), file.sheet.rating("alertness")) == (3, 0)
    assert 'Did you mean "Alertness"?' in sftui("check", file.path).output


def test_a_pack_puts_the_doubt_to_rest(load):
    pack = '[[trait]]\nname = "Stealthy"\nsection = "abilities"\ngroup = "talents"'
    assert load("[abilities]\nstealthy = 3")[0].problems

    file, _ = load("[abilities]\nstealthy = 3", pack=pack)
    assert (file.problems, file.sheet.trait_groups) == ((), {"abilities:Stealthy": "Talents"})


@pytest.mark.parametrize("line", ["chi = 4", 'motto = "Never"', "sailing = 400", "x = [1]"])
def test_a_line_that_is_no_trait_only_warns(load, line):
    file, _ = load(f"[abilities]\n{line}")

    assert (len(file.problems), len(file.sheet.traits)) == (1, 9)


@pytest.mark.parametrize(
    ("game", "damage", "accuracy"),
    [("sf20", 3 + 3 + 1, None), ("rising-forces", 3 + 3 + 1, None), ("warrior", 3 + 1, 1 + 3)],
)
def test_a_technique_has_maneuvers(load, game, damage, accuracy):
    file, builder = load(OWN.replace('"War Fans"', "leques"), game, PACK)
    flurry = builder.library.maneuver("Fan Flurry")
    assert builder.lacks(file.sheet, flurry).traits == {FANS: 3}

    sheet = advancement.learn_with_chain(builder, file.sheet, flurry)
    card = builder.deck(sheet).cards["Fan Flurry"]
    update_sheet(file.path, file.sheet, sheet, builder.library)

    assert (card.damage, card.accuracy) == (damage, accuracy)
    assert problems_of(builder, sheet) == []
    assert "leques = 3" in file.path.read_text("utf-8")


def test_set_rolls_hooks_and_effects_may_name_them(write):
    more = """
[[trait]]
name = "Shrine"
section = "backgrounds"

[[roll]]
name = "Banquet"
pool = "Wits + Culinária"

[[hook]]
name = "Pilgrims"
text = "Pilgrims arrive."
backgrounds = ["Shrine"]

[[maneuver]]
name = "Open Fan"
technique = "other"
kind = "passive"
effects = [{ use = "modifier", damage = 2, only = "War Fans" }]
"""
    path = write("pack.toml", PACK + more)
    builder = builder_for("sf20", packs := Packs([path]))
    sheet = builder.learned(builder.rated(builder.blank(), FANS, 3), "Fan Flurry", "Open Fan")

    assert pack_problems(path) == []
    assert set_rolls(packs, "sf20")[0][-1].pools == (("wits", COOKING),)
    assert builder.deck(sheet).cards["Fan Flurry"].damage == 1 + 3 + 1 + 2


@pytest.mark.parametrize(
    ("entry", "mistake"),
    [
        ('name = "Luck"\nsection = "attributes"', 'section must be "abilities"'),
        ('name = "Alertnes"', 'Did you mean "Alertness"?'),
        ('name = "Luck"\nsection = "abilities"\ngroup = "Weapons"', 'group must be "Talents"'),
        ('name = "Drive"\ngroup = "Talents"', "keeps its group"),
        ('name = "Luck"\nsection = "abilities"\nhlep = ""', 'Did you mean "help"?'),
    ],
)
def test_a_packs_mistake_is_named(write, entry, mistake):
    with pytest.raises(InputError, match=mistake.replace("?", "")):
        Packs([write("pack.toml", f"[[trait]]\n{entry}")])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((own, None) for own in ("Cooking", "Dancing", "Farm", "Intuition", "Street Art")),
        ("Stelth", "Stealth"),
        ("Bakcing", "Backing"),
        ("Intimidate", "Intimidation"),
        ("Alert", "Alertness"),
    ],
)
def test_only_a_likely_slip_is_doubted(load, typed, meant):
    file, _ = load(f'[abilities]\n"{typed}" = 1')
    assert [f'mean "{meant}"?' in str(each) for each in file.warnings] == [True] * bool(meant)
