"""Writing a fan maneuver into a pack that a person may have written."""

import pytest

from sftui.rules.basics.errors import InputError
from sftui.rules.model.maneuver import Maneuver
from sftui.store.chronicle import Chronicle
from sftui.store.fan_pack import keep

DIVE = Maneuver("Dive Kick", "kick", book="fan", damage="+2", effects=({"use": "aerial"},))
LAYOUTS = [
    "",
    '# Ours.\r\n[[Maneuver]]\r\nname = "Suplex"  # too weak\r\ndamage = 4\r\n\r\n'
    '[[style]]\r\nname = "Dock"',
    'maneuver = [{ name = "Suplex", damage = 4 }]  # Ours.\n',
    '[maneuver]\nname = "Suplex"\ndamage = 4\n',
    'names.maneuvers.Suplex = "Ponte"  # Ours.\n',
    '[Names.Maneuvers]\n"slide kick" = ["Rasteira Longa"]  # Ours.\n',
]


@pytest.fixture
def chronicle(tmp_path):
    return Chronicle(tmp_path)


def kept(chronicle, typed, record):
    packs = chronicle.roster().packs
    if isinstance(record, str):
        record = packs.library().maneuver(record)
    return keep(chronicle, packs, "sf20", typed, record)


@pytest.mark.parametrize("text", LAYOUTS)
def test_all_else_in_the_pack_stays_through_each_change_of_mind(chronicle, write, text):
    path = write("packs/homebrew.toml", text)
    before = chronicle.roster().packs.library()

    for record in (DIVE, "Slide Kick", "Foot Sweep", DIVE, DIVE):
        kept(chronicle, "Dive Kick", record)
        library = chronicle.roster().packs.library()
        assert library.maneuver("dive kick") == (
            record if record is DIVE else library.maneuver(record)
        )
        assert path.read_text("utf-8").count("Dive Kick") == 1

    for name in ("Suplex", "Ponte", "Rasteira Longa"):
        assert library.maneuver(name) == before.maneuver(name)
    assert path.read_text("utf-8").count("#") == text.count("#")


def test_another_games_pack_is_left_alone(chronicle, write):
    other = write("packs/homebrew.toml", 'ruleset = "warrior"\n')

    assert kept(chronicle, "Dive Kick", DIVE).name == "homebrew-sf20.toml"
    assert other.read_text("utf-8") == 'ruleset = "warrior"\n'


def test_a_change_that_would_break_the_packs_is_not_kept(chronicle, write):
    path = kept(chronicle, "Dive Kick", DIVE)
    write("packs/later.toml", '[[maneuver]]\nname = "Deep Dive"\nlike = "Dive Kick"')
    write("packs/latest.toml", '[[maneuver]]\nname = "Swoop"\ntechnique = "kick"')
    before = path.read_bytes()

    with pytest.raises(InputError, match="Nothing was saved"):
        kept(chronicle, "Dive Kick", "Swoop")

    assert path.read_bytes() == before


def test_an_entry_that_another_pack_changes_is_left_to_that_pack(chronicle, write):
    kept(chronicle, "Dive Kick", DIVE)
    write("packs/later.toml", '[[maneuver]]\nname = "Dive Kick"\ndamage = 5')

    with pytest.raises(InputError, match=r"later\.toml has Dive Kick too"):
        kept(chronicle, "Dive Kick", DIVE)


def test_a_pack_that_was_broken_meanwhile_is_not_overwritten(chronicle, write):
    packs = chronicle.roster().packs
    path = write("packs/homebrew.toml", "[[maneuver")

    with pytest.raises(InputError, match=r"homebrew\.toml"):
        keep(chronicle, packs, "sf20", "Dive Kick", DIVE)

    assert path.read_text("utf-8") == "[[maneuver"


@pytest.mark.parametrize("ending", ["", '[[maneuver.effects]]\nuse = "aerial"\n'])
@pytest.mark.parametrize(
    "following",
    ['[[maneuver]]\nname = "Other"\ntechnique = "kick"\n', '[[style]]\nname = "Dock"\n', ""],
)
def test_an_entry_that_goes_leaves_the_comment_of_the_next(chronicle, write, ending, following):
    rest = f"# Keep this.\n\n# And this.\n{following}"
    entry = f'[[maneuver]]\nname = "Dive Kick"\n# Its own.\ntechnique = "kick"\n{ending}'
    path = write("packs/homebrew.toml", f"{entry}\n{rest}")

    kept(chronicle, "Dive Kick", "Slide Kick")

    assert rest in path.read_text("utf-8")
    assert "Its own" not in path.read_text("utf-8")
    assert chronicle.roster().packs.library().maneuver("Dive Kick").name == "Slide Kick"
