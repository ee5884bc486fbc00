"""A chronicle's own pack, from the command line."""

import os
import re
from pathlib import Path

import pytest

from sftui.store.chronicle import Chronicle


@pytest.fixture
def pack(write):
    return lambda text, name="own": write(
        Path(os.environ["SFTUI_CHRONICLE"]) / "packs" / f"{name}.toml", text
    )


@pytest.fixture
def dockside(pack, samples):
    return pack((samples / "homebrew.toml").read_text("utf-8"), "dockside")


def problems(sftui, path):
    return [problem["message"] for problem in sftui.json("check", path, status=1)["problems"]]


def test_an_entry_can_start_as_a_copy_of_another(dockside):
    library = Chronicle.find().roster().packs.library()
    copy, model = library.maneuver("Bow Wave"), library.maneuver("Fireball")

    assert (copy.damage, model.damage) == ("+3", "+2")
    assert (copy.effects, copy.chi, copy.also) == (model.effects, 1, ())


def test_a_new_opponent_fights_with_the_packs_style_maneuver_and_weapon(sftui, dockside, write):
    fighters = '[[fighter]]\nsheet = "stevedore"\ncount = 2\n[[fighter]]\nsheet = "Thug"\n'
    orders = '"Stevedore 1" = { card = "Anchor Drop", dice = [1, 1] }\nThug = "Movement"\n'
    orders += '"Stevedore 2" = { card = "Strong Strike", dice = [1] }'

    (turn,) = sftui.json("run", write("fight.toml", f"{fighters}[[turn]]\n{orders}"))["turns"]

    pools = {n: [r["pool"] for r in f["rolls"]] for n, f in turn["fighters"].items()}
    assert pools["Stevedore 1"] == [2 + 2 + 2 - 2] * 2
    assert pools["Stevedore 2"] == [2 + 1 + 1 + 3 - 2]
    assert sftui.json("check", dockside)["ok"]


def test_a_changed_opponent_keeps_every_other_rating_and_is_listed_once(dockside):
    roster = Chronicle.find().roster()
    bundled = Chronicle(Path(os.devnull)).roster().find("Guard").sheet

    (guard,) = [file for file in roster.everyone()[0] if file.sheet.name == "Guard"]

    assert guard.sheet == roster.find("guard").sheet
    assert guard.sheet.traits == bundled.traits | {"strength": 4}
    assert guard.sheet.pools == bundled.pools | {"health": 12}
    assert roster.own() == []


def test_a_packs_opponent_is_never_opened_as_a_sheet(sftui, dockside):
    assert "dockside.toml" in sftui.refusal("edit", "Stevedore")


def test_a_pack_changes_a_weapon_and_a_style(pack):
    pack('[[weapon]]\nname = "knife"\ndamage = 4\n[[style]]\nname = "boxing"\nchi = 3')

    library = Chronicle.find().roster().packs.library()

    assert (library.weapon("Knife").damage, library.weapon("Knife").technique) == ("+4", "knives")
    assert (library.style("Boxing").chi, library.style("Boxing").willpower) == (3, 6)


def test_check_lists_every_mistake_by_entry_and_key(sftui, pack):
    path = pack(
        '[[maneuver]]\nname = "One"\ntechnique = "punch"\nsped = 1\nchi = "lots"\n'
        '[[maneuver]]\nname = "Two"\nlike = "Firebal"\n'
        '[[weapon]]\nname = "Oar"\ntechnique = "staves"\nhands = 3\n'
    )

    assert [": ".join(re.split(r": | must|\. Did", m)[:2]) for m in problems(sftui, path)] == [
        'maneuver "One": unknown key "sped"',
        'maneuver "One": chi',
        'maneuver "Two": like',
        'weapon "Oar": hands',
    ]
    assert "lists 3 more mistakes" in sftui.refusal("maneuvers")


NEW = '[[maneuver]]\nname = "X"\ntechnique = "punch"\n'


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (NEW + 'requires_maneuvers = ["Jmup"]', 'requires_maneuvers: there is no maneuver "Jmup"'),
        (NEW + "power_points = { Boxng = 1 }", 'there is no style "Boxng". Did you mean "Boxing"'),
        (NEW + 'house_rule = "arcde"', 'maneuver "X": house_rule must be'),
        (NEW + 'effects = [{ use = "contest", traits = "wits", against = ["wist"] }]', "against: "),
        (NEW + 'effects = [{ use = "gain", effects = [{ use = "soak", traits = "x" }] }]', "Trait"),
        (NEW + 'effects = [{ use = "spin-around", per = 0 }]', "per"),
        ('[[style]]\nname = "X"\ngrants = ["Thorw"]', 'style "X": grants: there is no maneuver'),
        ('[[opponent]]\nname = "X"\nhealth = "lots"', 'opponent "X": health must be'),
        ('[[opponent]]\nname = "X"\nhelth = 3', 'opponent "X": unknown key "helth"'),
        ('[[opponent]]\nname = "X"\nlike = "Thugg"', 'opponent "X": like: nobody so far'),
        ('[[opponent]]\nname = "X"\nweapon = "Knive"', 'opponent "X": unknown weapon "Knive"'),
    ],
)
def test_check_names_what_leads_nowhere(sftui, write, text, said):
    (message,) = problems(sftui, write("pack.toml", text))

    assert said in message


def test_a_pack_may_build_on_the_chronicles_and_is_not_blamed_for_them(
    sftui, dockside, pack, write
):
    later = write("later.toml", '[[maneuver]]\nname = "Anchor Drop"\ndamage = 5')
    assert sftui.json("check", later)["ok"]

    pack('[[maneuver]]\nname = "Broken"')
    assert sftui.json("check", dockside)["ok"]


def test_the_manuals_pack_is_sound(sftui, samples, write):
    page = (samples.parents[1] / "docs" / "homebrew.md").read_text(encoding="utf-8")

    for block in re.findall(r"```toml\n(.*?)```", page, re.DOTALL):
        assert sftui.json("check", write("pack.toml", block))["ok"]
