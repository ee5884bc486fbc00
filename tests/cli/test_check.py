"""`sftui check`"""

import pytest

from sftui.store.chronicle import Chronicle


def test_every_kind_of_sound_file_passes(sftui, samples, tmp_path):
    Chronicle(tmp_path).make()
    sftui("run", samples / "jade-vs-hugo.toml", "--save", tmp_path / "session.toml")

    result = sftui.json("check", *samples.glob("*.toml"), *tmp_path.glob("*.toml"))

    assert result == {"ok": True, "problems": [], "warnings": []}


def test_each_problem_comes_with_its_file(sftui, write):
    files = {
        write("sheet.toml", 'name = "Ann"\nmanuevres = ["Jump"]'): 'Did you mean "maneuvers"?',
        write("pack.toml", '[[maneuver]]\nname = "Slap"'): "technique is missing",
        write("fight.toml", '[[fighter]]\nsheet = "marisool"'): 'Did you mean "Marisol"?',
        write(
            "session.toml",
            'kind = "sftui session"\nformat = 1\nwhole = true\n\n[[entry]]\n?\nwhole = true\n',
        ): "damaged at line 6",
    }

    result = sftui.json("check", *files, status=1)

    assert result["ok"] is False
    for problem, (path, message) in zip(result["problems"], files.items(), strict=True):
        assert problem["file"] == str(path)
        assert message in problem["message"]
    assert sftui("check", *files).stdout.endswith("4 problems in 4 files.\n")


def test_a_sheet_is_checked_against_the_packs_given(sftui, samples, write):
    sheet = write("ann.toml", 'name = "Ann"\nmaneuvers = ["Anchor Drop"]')

    assert sftui("check", sheet).exit_code == 1
    assert sftui("check", sheet, "--pack", samples / "homebrew.toml").exit_code == 0


@pytest.mark.parametrize(
    ("name", "text", "advice"),
    [
        ("a", 'name = "A"\nweapon = "Katanna"', 'Did you mean "Katana"?'),
        ("a", 'name = "A"\nstyle = "Shotokn"', 'Did you mean "Shotokan'),
        ("a", 'name = "A"\ncompanion = "Ash (Wolff)"', 'Did you mean "Wolf"?'),
        ("a", 'name = "A"\ntemperament = "brawlr"', "brawler"),
        ("a", 'name = "A"\nstrength = 4', "Move it under [attributes]"),
        ("a", 'name = "A"\nruleset = "rising-forces"\nattributes = {stamina = 3}', "Endurance"),
        ("a", 'name = "A"\nruleset = "rising-forces"\nattributes = {wits = 3}', "Intuition"),
        ("pack", '[[maneuver]]\nname = "Supplex"\ndamage = "+4"', 'Did you mean "Suplex"?'),
        (
            "pack",
            '[[maneuver]]\nname = "Jab"\neffects = [{use = "hits", count = "two"}]',
            "count: it must be a whole number, not text",
        ),
        ("settings", 'theme = "lihgt"', 'Did you mean "light"?'),
    ],
)
def test_a_slip_gets_the_likely_fix(sftui, write, name, text, advice):
    (problem,) = sftui.json("check", write(f"{name}.toml", text), status=1)["problems"]
    assert advice in problem["message"]


@pytest.mark.parametrize("command", ["check", "replay"])
def test_a_session_saved_as_utf16_is_named(sftui, samples, write, command):
    session = write("s.toml", (samples / "evening.toml").read_text("utf-8").encode("utf-16"))
    assert "Save it as UTF-8" in sftui.refusal(command, session, "--json")


def test_a_problem_names_its_file_once(sftui, write, samples):
    orders = (
        '[[fighter]]\nsheet = "marisol"\n[[fighter]]\nsheet = "bogdan"\n[[turn]]\nMarisol = "Zork"'
    )
    damaged = (samples / "evening.toml").read_bytes().replace(b"automatic = true", b"?", 1)
    files = write("orders.toml", orders), write("damaged.toml", damaged)

    messages = [each["message"] for each in sftui.json("check", *files, status=1)["problems"]]
    assert [message[:13] for message in messages] == ["turn 1: Maris", "it is damaged"]


@pytest.mark.parametrize(
    ("text", "mistake", "named"),
    [
        ('theme = "light"', '\npace = "fats"', "pace must be"),
        ('language = "pt-BR"', "\nasci = true", 'Did you mean "ascii"?'),
        ('name = "Mine"\nbased_on = "light"', '\nabuot = ""', 'Did you mean "about"?'),
        ('name = "Cup"\nbest_of = 3', '\nsystem = "swiss"', "system must be"),
        ("day = 31", "\ncircuit = 7", "circuit must be"),
        ("house_rules = []", '\nruleset = "sf21"', 'Did you mean "sf20"?'),
        ("newcomers = []", "\ndropped = 1", "dropped must be"),
    ],
)
def test_a_file_without_its_tables_is_known_by_its_keys(sftui, write, text, mistake, named):
    assert sftui.json("check", "--new", write("copy.toml", text))["problems"] == []
    (problem,) = sftui.json("check", write("copy.toml", text + mistake), status=1)["problems"]
    assert named in problem["message"]
