"""`sftui import`. The samples are invented from a description of the format."""

import json
from pathlib import Path
from random import Random

import pytest


@pytest.fixture
def dockside(samples):
    return samples / "dockside.fscharacters", samples / "dockside.fslibrary"


@pytest.fixture
def imported(sftui, write):
    """Imports one character, and gives the report on it and its sheet."""

    def import_(**character):
        file = write("one.fscharacters", json.dumps({"characters": [character]}))
        (made,) = sftui.json("import", file)["characters"]
        return made, sftui.json("sheet", made["file"])

    return import_


def cards(sftui, fighter):
    found = sftui.json("cards", fighter)["cards"]
    return {c["name"]: (c["speed"], c["damage"], c["move"], c["willpower"]) for c in found}


def test_a_character_becomes_a_sheet_in_the_chronicle(sftui, dockside):
    sftui.json("import", dockside[0])
    sheet = sftui.json("sheet", "Lucia Prado")

    assert (sheet["style"], sheet["player"], sheet["weapon"]) == ("Kung Fu", "Sam", "Katana")
    assert (sheet["attributes"]["strength"], sheet["attributes"]["charisma"]) == (3 + 1, 1)
    assert sheet["techniques"] == {"punch": 2, "kick": 3, "athletics": 2}  # no Focus to add to
    assert [sheet[pool] for pool in ("health", "chi", "willpower")] == [11, 5, 4]
    assert (sheet["honor"], sheet["temporary_glory"], sheet["experience"]) == (2, 3, 20 - 12)
    assert (sheet["rank"], sheet["division"]) == (2, "traditional")
    assert sheet["maneuvers"] == ["Foot Sweep", "M 17", "Jump"]
    assert sheet["combos"] == ["Jab > Foot Sweep (dizzy)"]
    assert "Born on a ferry.\nNever left.\nLanguages: Portuguese, Cantonese" in sheet["notes"]
    assert cards(sftui, "Lucia Prado")["Jab"] == (4 + 2, 4 + 2 - 1, 2, 0)


def test_what_cannot_be_mapped_is_reported_and_kept(sftui, dockside):
    result = sftui.json("import", dockside[0])
    lucia, deckhand = result["characters"]

    for text in ("\n".join(lucia["unmapped"]), Path(lucia["file"]).read_text("utf-8")):
        assert all(word in text for word in ("Sailing = 3", "traitXpCost", "sessionRecords"))
    original = json.loads(dockside[0].read_bytes())["characters"][0]
    assert json.loads(Path(lucia["original"]).read_bytes()) == {"characters": [original]}
    assert (deckhand["unmapped"], deckhand["original"]) == ([], None)
    warnings = "\n".join(result["warnings"])
    assert all(word in warnings for word in ('maneuver "M 17"', 'style "S 2"', "called Arena"))


def test_a_library_names_the_ids_and_its_homebrew_plays(sftui, dockside):
    result = sftui.json("import", *dockside)
    hand, deckhand = cards(sftui, "Lucia Prado"), sftui.json("sheet", "Deckhand")
    (swing,) = sftui.json("maneuvers", "Boom Swing")["maneuvers"]

    assert hand["Boom Swing"] == (4 - 1, 4 + 2 + 3, 1, 1)
    assert hand["Foot Sweep"][1] == 4 + 3 + 3  # ours, and not the library's +9
    assert swing["power_points"] == {"Deck Brawling": 2, "Any": 4}
    assert (swing["help"], swing["automation"]) == ("A wide, low arm.", "partial")
    assert (deckhand["style"], deckhand["chi"], deckhand["willpower"]) == ("Deck Brawling", 1, 6)
    assert sftui.json("sheet", "Lucia Prado")["backgrounds"]["arena"] == 1
    assert sftui.json("sheet", "Lucia Prado")["abilities"]["sailing"] == 3
    assert result["packs"][0]["unmapped"] == []
    assert sftui.json("check", *(made["file"] for made in result["characters"]))["ok"]


def test_nothing_is_overwritten(sftui, dockside):
    first = Path(sftui.json("import", *dockside)["characters"][0]["file"])
    first.write_text(first.read_text("utf-8") + "# mine\n", "utf-8")
    before = {path: path.read_bytes() for path in first.parent.parent.rglob("*.*")}

    again = sftui.json("import", *dockside)

    assert {path: path.read_bytes() for path in before} == before
    assert Path(again["characters"][0]["file"]).name == "lucia-prado-2.toml"
    assert "a Lúcia Prado already" in "\n".join(again["warnings"])
    assert again["packs"] == []


def test_into_another_folder(sftui, dockside, tmp_path):
    result = sftui("import", *dockside, "--into", tmp_path / "out")

    assert "unknown" not in result.stderr
    assert {path.stem for path in (tmp_path / "out").iterdir()} == {
        "dockside",
        "lucia-prado",
        "deckhand",
    }


def test_a_name_is_only_ever_text(imported):
    made, sheet = imported(name="../../x\n\x1b[2J\ud800 [/]", **{"odd\nname = 1": "a\nb"})

    assert Path(made["file"]).parent.name == "characters"
    assert sheet["name"] == "../../x \ufffd[2J\ufffd [/]"


def test_a_value_of_the_wrong_kind_costs_only_itself(imported):
    made, sheet = imported(
        health="lots", chi="3", traitValues={"punch": 400, "kick": 2}, combos=[7], concept=[1]
    )

    assert (sheet["health"], sheet["chi"], sheet["techniques"]) == (10, 3, {"kick": 2})
    assert sorted(made["unmapped"]) == [
        "Trait Punch = 400",
        "combo 7",
        "concept = [1]",
        'health = "lots"',
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_any_usual_encoding_will_do(sftui, write, encoding):
    file = write("a.json", '{"characters": [null, {"name": "Inês"}]}\r\n'.encode(encoding))
    result = sftui.json("import", file)

    assert result["characters"][0]["name"] == "Inês"
    assert "character 1 is skipped" in result["warnings"][0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"characters": [\n{"name": ', "line 2 is not valid JSON"),
        ('name = "Ann"', ".fscharacters"),
        ("[]", 'no list of "characters"'),
        ('{"characters": []}', "no character in it"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_a_file_that_is_no_export_is_refused(sftui, write, content, cause):
    assert cause in sftui.refusal("import", write("a.json", content))


def scrambled(value, random):
    if random.random() < 0.08:
        return random.choice([None, True, -5, 1e99, "", "x2", "_", "\x00", [], [[]], {"a": {}}])
    if isinstance(value, dict):
        return {name: scrambled(each, random) for name, each in value.items()}
    return [scrambled(each, random) for each in value] if isinstance(value, list) else value


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_written_opens(sftui, write, dockside, seed):
    random = Random(seed)
    characters, library = (json.loads(path.read_bytes()) for path in dockside)
    characters["characters"] = scrambled(characters["characters"][0], random), {}
    library |= {k: [scrambled(e, random) for e in v] for k, v in library.items() if k != "name"}
    files = write("c.json", json.dumps(characters)), write("l.json", json.dumps(library))

    made = sftui.json("import", *files)["characters"]

    assert all("Jab" in cards(sftui, each["file"]) for each in made)
    assert made
