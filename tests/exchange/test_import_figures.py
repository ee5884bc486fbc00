"""The cards that a library of the Fighter Sheet app gives, by the formulas of its format."""

import json

import pytest

STRENGTH, DEXTERITY, WITS, INTELLIGENCE, STAMINA = 3, 4, 2, 5, 1
PUNCH, ATHLETICS, FOCUS, FIREARMS, FANS, MUSKETS = 2, 1, 3, 5, 4, 2
RATINGS = {
    "strength": STRENGTH,
    "dexterity": DEXTERITY,
    "wits": WITS,
    "intelligence": INTELLIGENCE,
    "punch": PUNCH,
    "athletics": ATHLETICS,
    "focus": FOCUS,
    "firearms": FIREARMS,
    "t_1": FANS,
    "muskets": MUSKETS,
}
TRAITS = [
    {"id": "t_1", "name": "War Fans", "category": "techniques", "isWeaponTechnique": True},
    {"id": "muskets", "name": "Muskets", "category": "techniques", "isFirearmTechnique": True},
]


@pytest.fixture
def imported(sftui, write):
    """Imports a library and Ann, who knows its Trick. Gives her cards and what is unmapped."""

    def import_(trick=None, weapon=None, traits=(), ratings=None):
        library = {
            "traits": [*TRAITS, *traits],
            "special_maneuvers": [{"id": "m", "name": "Trick", **(trick or {})}],
            "weapons": [{"id": "w", "name": "Tool", **weapon}] if weapon else [],
        }
        ann = {"name": "Ann", "traitValues": RATINGS | (ratings or {}), "specialManeuverIds": ["m"]}
        ann["selectedWeaponIds"] = ["w"] if weapon else []
        made = sftui.json(
            "import",
            write("a.fscharacters", json.dumps({"characters": [ann]})),
            write("a.fslibrary", json.dumps(library)),
        )
        cards = sftui.json("cards", "Ann")["cards"]
        unmapped = [*made["packs"][0]["unmapped"], *made["characters"][0]["unmapped"]]
        return {c["name"]: (c["speed"], c["damage"], c["move"]) for c in cards}, unmapped

    return import_


def trick(category, speed="+0", damage="+0", move="+0", **overrides):
    modifiers = {"speedModifier": speed, "damageModifier": damage, "movementModifier": move}
    return {"category": category, **modifiers, **overrides}


@pytest.mark.parametrize(
    ("entry", "figures"),
    [
        (trick("other", "+1", "+2"), (DEXTERITY + 1, STRENGTH + 2, ATHLETICS)),
        (trick("Other", damageTraitOverride="t_1"), (DEXTERITY, STRENGTH + FANS, ATHLETICS)),
        (trick("t_1", "-1", "+1", "+2"), (DEXTERITY - 1, STRENGTH + FANS + 1, ATHLETICS + 2)),
        (
            trick("punch", "x2", "X2", "*3"),
            (2 * DEXTERITY, 2 * (STRENGTH + PUNCH), 3 * ATHLETICS),
        ),
        (trick("firearms", "+1", "+2"), (WITS + 1, FIREARMS + 2, 0)),
        (trick("muskets", damage="x2", move="+1"), (WITS, 2 * MUSKETS, 1)),
        (
            trick("muskets", damageAttributeOverride="wits", movementTraitOverride="athletics"),
            (WITS, WITS + MUSKETS, ATHLETICS),
        ),
        (
            trick(
                "punch", "+1", "+0", "-1", speedTraitOverride="wits", movementTraitOverride="t_1"
            ),
            (WITS + 1, STRENGTH + PUNCH, FANS - 1),
        ),
        (trick("focus", "-2", "+2"), (WITS - 2, INTELLIGENCE + FOCUS + 2, ATHLETICS)),
        (trick("focus", damage="x2"), (WITS, 2 * (INTELLIGENCE + FOCUS), ATHLETICS)),
        (
            trick("focus", speedTraitOverride="dexterity", damageAttributeOverride="stamina"),
            (DEXTERITY, STAMINA + FOCUS, ATHLETICS),
        ),
    ],
)
def test_a_maneuver_has_the_apps_figures(imported, entry, figures):
    cards, unmapped = imported(entry)

    assert (cards["Trick"], unmapped) == (figures, [])


def test_a_leading_number_counts_and_the_rest_is_reported(imported, sftui):
    cards, unmapped = imported(trick("punch", "-1*", "+3 per hit", "x1.5"))

    assert cards["Trick"] == (DEXTERITY - 1, STRENGTH + PUNCH + 3, ATHLETICS)
    assert unmapped == [
        'maneuver Trick: speedModifier = "-1*"',
        'maneuver Trick: damageModifier = "+3 per hit"',
        'maneuver Trick: movementModifier = "x1.5"',
    ]
    assert "Damage: +3 per hit" in sftui.json("maneuvers", "Trick")["maneuvers"][0]["reminders"]


def test_an_override_that_names_no_trait_is_reported(imported):
    cards, unmapped = imported(trick("punch", speedTraitOverride="luck"))

    assert cards["Trick"][0] == DEXTERITY
    assert unmapped == ['maneuver Trick: speedTraitOverride = "luck"']


def test_a_weapon_of_the_librarys_own_technique(imported):
    fan = {"techniqueId": "T_1", "speed": "+1*", "damage": "+2 if open", "movement": "x2"}
    cards, unmapped = imported(weapon=fan)

    # A Strong Strike is +0, +1, +0.
    assert cards["Strong Strike"] == (DEXTERITY + 1, STRENGTH + FANS + 1 + 2, ATHLETICS)
    assert [line.split(" = ")[0] for line in unmapped] == [
        f"weapon Tool: {field}" for field in ("speed", "damage", "movement")
    ]


def test_a_gun_of_the_librarys_own_technique(imported):
    cards, _ = imported(weapon={"techniqueId": "muskets", "speed": "-1", "damage": "+4"})

    assert cards["Tool"] == (WITS - 1, MUSKETS + 4, 0)


def test_a_librarys_traits_are_the_tables_own(imported, sftui):
    traits = [
        {"id": "a", "name": "Occult", "category": "knowledge", "experiencePointCost": 9},
        {"id": "b", "name": "Shrine", "category": "backgrounds", "unique": True},
        {"id": "c", "name": "Prontidão", "category": "talents"},
        {"id": "d", "name": "Luck", "category": "mental"},
    ]
    needs = [{"type": "abilityRating", "traitId": "a", "minimumValue": 2}]
    _, unmapped = imported({"prerequisites": needs}, None, traits, {"a": 2, "b": 1, "c": 3, "d": 4})
    sheet = sftui.json("sheet", "Ann")

    assert sheet["abilities"] == {"alertness": 3, "occult": 2}
    assert (sheet["backgrounds"], sheet["techniques"]["war_fans"]) == ({"shrine": 1}, FANS)
    assert unmapped == ["Trait Occult: experiencePointCost = 9", "Trait Luck", "Trait Luck = 4"]
    assert "Needs Occult 2" in sftui("maneuvers", "Trick").stdout
