"""`sftui check`"""

from sftui.store.chronicle import Chronicle


def test_every_kind_of_sound_file_passes(sftui, samples, tmp_path):
    Chronicle(tmp_path).make()
    sftui("run", samples / "jade-vs-hugo.toml", "--save", tmp_path / "session.toml")

    result = sftui.json("check", *samples.glob("*.toml"), *tmp_path.glob("*.toml"))

    assert result == {"ok": True, "problems": [], "warnings": []}


def test_each_problem_comes_with_its_file(sftui, write):
    files = {
        write("sheet.toml", 'name = "Ann"\nmaneuver = ["Jump"]'): 'Did you mean "maneuvers"?',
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
