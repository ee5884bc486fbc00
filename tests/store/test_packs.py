"""The bundled packs, and a table's own."""

import pytest

from sftui.rules.basics.errors import InputError
from sftui.rules.model.library import price
from sftui.store.packs import Packs


@pytest.fixture
def homebrew(samples):
    return Packs([samples / "homebrew.toml"]).library()


def test_the_book_has_190_special_maneuvers_and_26_styles():
    library = Packs().library()

    assert len(library.search()) == 190
    assert [style.chi + style.willpower for style in library.styles] == [7] * 26


def test_a_pack_adds_a_maneuver_and_a_style(homebrew):
    drop = homebrew.maneuver("anchor")

    assert (drop.name, drop.speed, drop.damage, drop.move) == ("Anchor Drop", "-1", "+2", "=1")
    assert (price(drop, "Dockside Brawling"), price(drop, "Boxing")) == (2, 4)
    assert homebrew.style("brawling").willpower == 6


def test_a_pack_changes_only_the_keys_that_it_gives(homebrew):
    changed, book = homebrew.maneuver("Suplex"), Packs().library().maneuver("Suplex")

    assert (changed.damage, book.damage) == ("+4", "+2")
    assert (changed.move, changed.effects) == ("=1", book.effects)


def test_a_later_pack_wins(samples, write):
    later = write("later.toml", '[[maneuver]]\nname = "anchor drop"\ndamage = 5')

    drop = Packs([samples / "homebrew.toml", later]).library().maneuver("Anchor Drop")

    assert (drop.name, drop.damage) == ("Anchor Drop", "+5")


def test_names_inside_an_entry_go_by_any_spelling(write):
    pack = write(
        "pack.toml",
        """[[maneuver]]
        name = "Wind Up"
        technique = "Punch"
        kind = "together"
        goes_with = ["jab punch"]
        requires_maneuvers = ["dragon-punch"]
        power_points = { shotokan = 1, any = 3 }""",
    )

    maneuver = Packs([pack]).library().maneuver("Wind Up")

    assert maneuver.power_points == {"Shotokan Karate": 1, "Any": 3}
    assert (maneuver.goes_with, maneuver.requires_maneuvers) == (("Jab",), ("Dragon Punch",))


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("", "technique is missing"),
        ('technique = "pnuch"', 'technique: there is no Trait "pnuch". Did you mean "punch"?'),
        ('sped = "+1"', 'unknown key "sped". Did you mean "speed"?'),
        ('damage = "lots"', "damage must be a modifier"),
        ("chi = -1", "chi must be a whole number"),
        ('kind = "super"', "kind must be"),
        ('power_points = { Any = "cheap" }', "power_points: Any must be a whole number"),
        ('effects = [{ use = "knockdwon" }]', 'no effect "knockdwon". Did you mean "knockdown"?'),
        ('effects = [{ use = "hits", count = "two" }]', "count"),
        ('effects = [{ use = "hits", count = 2, times = 2 }]', "times"),
        ('effects = ["knockdown"]', "effects 1: expected a table"),
    ],
)
def test_a_mistake_is_named_by_file_entry_and_key(write, line, said):
    pack = write("pack.toml", f'[[maneuver]]\nname = "Haymaker 2"\n{line}')

    with pytest.raises(InputError, match=r'pack\.toml: maneuver "Haymaker 2": ') as error:
        Packs([pack])

    assert said in str(error.value)
