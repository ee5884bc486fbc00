"""Weapons on sheets, in packs and in fight files."""

import pytest

SHEET = """
name = "Ann"
weapon = "{weapon}"
willpower = 3
attributes = {{ strength = 3, dexterity = 3, stamina = 3, wits = 3 }}
techniques = {{ swords = 2, firearms = 2, athletics = 2 }}
"""


@pytest.fixture
def sheet(write):
    return lambda weapon="Katana": write("ann.toml", SHEET.format(weapon=weapon))


@pytest.fixture
def fight(write, sheet):
    """Ann has a Katana. Bob has the same sheet, and whatever `bob` says."""

    def fight(bob, *turns):
        sheet()
        lines = ["[[fighter]]", 'sheet = "ann.toml"', "at = [0, 0]"]
        lines += ["[[fighter]]", 'sheet = "ann.toml"', 'name = "Bob"', "at = [1, 0]"]
        lines += bob.split("; ")
        for turn in turns:
            lines += ["[[turn]]", *turn.split("; ")]
        return write("fight.toml", "\n".join(lines))

    return fight


def figures(cards):
    return {card["name"]: (card["speed"], card["damage"], card["move"]) for card in cards["cards"]}


def pools(turn, name):
    return [roll["pool"] for roll in turn["fighters"][name]["rolls"] if roll["for"] != "tie"]


@pytest.mark.parametrize(
    ("weapon", "card", "expected"),
    [
        ("katana", "Fierce Strike", (3, 11, 1)),
        ("Pistol", "Pistol", (5, 5, 0)),
        ("shotgun", "Scattergun", (4, 4, 0)),
    ],
)
def test_cards_shows_the_weapons_cards(sftui, sheet, weapon, card, expected):
    assert figures(sftui.json("cards", sheet(weapon)))[card] == expected


def test_a_pack_adds_a_weapon_and_changes_another(sftui, sheet, write):
    pack = write(
        "pack.toml",
        '[[weapon]]\nname = "Odachi"\ntechnique = "Swords"\nspeed = -2\ndamage = "+5"\n'
        '[[weapon]]\nname = "Pistol"\ndamage = "+1"',
    )

    assert figures(sftui.json("cards", sheet("Odachi"), "--pack", pack))["Jab Strike"] == (3, 9, 2)
    assert figures(sftui.json("cards", sheet("Pistol"), "--pack", pack))["Pistol"] == (5, 3, 0)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ('name = "Mop"', "technique is missing"),
        ('name = "Jab"', '"Jab" is a maneuver'),
        ('name = "Club"; hands = 3', "hands must be a whole number from 1 to 2"),
        ('name = "Club"; kind = "mop"', 'kind must be "melee"'),
        ('name = "Club"; raduis = 1', 'Did you mean "radius"?'),
    ],
)
def test_a_bad_weapon_in_a_pack(sftui, sheet, write, entry, message):
    pack = write("pack.toml", "[[weapon]]\n" + entry.replace("; ", "\n"))

    assert message in sftui.refusal("cards", sheet(), "--pack", pack)


def test_a_gunman_is_disarmed_and_fetches_his_gun(sftui, fight):
    path = fight(
        'weapon = "Pistol"',
        'Ann = { card = "disarm", dice = [2] }; Bob = { card = "Pistol", interrupt = "never" }',
        'Ann = "Parry"; Bob = { card = "Movement", move = [3, 0] }',
        'Ann = "Parry"; Bob = { card = "pistol", dice = [2] }',
    )

    result = sftui.json("run", path)

    one, two, three = result["turns"]
    assert (pools(one, "Ann"), pools(one, "Bob")) == ([5], [])
    assert [turn["fighters"]["Bob"]["conditions"] for turn in (one, two)] == [["unarmed"], []]
    assert (pools(three, "Bob"), three["fighters"]["Ann"]["health"]) == ([2], 8)
    assert result["warnings"] == []
    assert "Bob picks up the Pistol" in sftui("run", path).stdout


@pytest.mark.parametrize(("keys", "pool"), [("", 8), ("armour = 2", 6), ("home = true", 8)])
def test_armour_adds_to_soak(sftui, fight, keys, pool):
    (turn,) = sftui.json("run", fight(keys, 'Ann = "Fierce Strike"; Bob = "Movement"'))["turns"]

    assert pools(turn, "Ann") == [pool]


@pytest.mark.parametrize(
    ("keys", "orders"),
    [
        ('weapon = "none"', '"Grab"'),
        ("drawn = false", '"Grab"'),
        ("", '{ card = "Grab", weapon = "drop" }'),
    ],
)
def test_empty_hands_can_grab(sftui, fight, keys, orders):
    (turn,) = sftui.json("run", fight(keys, f'Ann = "Parry"; Bob = {orders}'))["turns"]

    assert pools(turn, "Bob") == [1]


@pytest.mark.parametrize(
    ("keys", "turns", "message"),
    [
        ('weapon = "Katanna"', [], 'There is no weapon "Katanna". Did you mean "Katana"?'),
        ("", ['Bob = "Grab"'], "Bob cannot Grab with the Katana in hand"),
        ('weapon = "none"', ['Bob = { card = "Jab", weapon = "drop" }'], "no weapon in hand"),
        (
            "drawn = false",
            ['Ann = "Parry"; Bob = { card = "Movement", weapon = "leave" }', 'Bob = "Parry"'],
            "Bob's Katana is not drawn",
        ),
    ],
)
def test_refusals(sftui, fight, keys, turns, message):
    assert message in sftui.refusal("run", fight(keys, *turns))
