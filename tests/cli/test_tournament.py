from collections import Counter
from pathlib import Path

import pytest

from sftui import api
from sftui.store.disk.files import bundled

FOUR = 'entrants = ["Marisol", "Ulf", "Juno", "Yara"]\n'


@pytest.fixture
def written(tmp_path):
    def write(text):
        (path := tmp_path / "cup.toml").write_text(text, encoding="utf-8")
        return path

    return write


def test_a_half_played_file_has_its_bouts_and_no_bye_among_them(sftui, written):
    path = written('entrants = ["Marisol", "Ulf", "Juno"]\n[games]\n1-2 = "juno"\n')
    result = sftui.json("tournament", path)

    assert [(b["entrants"], b["winner"]) for b in result["bouts"]] == [(["Ulf", "Juno"], "Juno")]
    assert [bout["entrants"] for bout in result["next"]] == [["Marisol", "Juno"]]
    assert (result["champion"], result["places"][-1]) == (None, "Ulf")
    assert api.tournament(path) == result


def test_a_simulation_keeps_what_was_fought_repeats_and_changes_no_file(sftui, written, tmp_path):
    sheet = (bundled("content") / "fighters" / "marisol.toml").read_bytes()
    (tmp_path / "own.toml").write_bytes(sheet)
    entrants = FOUR.replace("Marisol", "own.toml")
    path = written(f'system = "Double Elimination"\n{entrants}[games]\n1-1 = "Yara"\n')
    before = {file: file.read_bytes() for file in tmp_path.rglob("*.toml")}
    result = sftui.json("tournament", path, "--simulate", "--seed", 1)
    losses = Counter(n for b in result["bouts"] for n in b["entrants"] if n != b["winner"])

    assert result["bouts"][0]["entrants"] == ["Marisol", result["bouts"][0]["winner"]]
    assert [losses[name] for name in result["places"][1:]] == [2, 2, 2]
    assert result == api.tournament(path, simulate=True, seed=1)
    assert before == {file: file.read_bytes() for file in tmp_path.rglob("*.toml")}


def test_names_stay_text_on_the_page(sftui, written, tmp_path):
    path = written('entrants = [{ name = "<b>Ana", guest = true }, "Ulf"]\nhost = "<i>"\n')
    page = Path(sftui.json("tournament", path, "--html", tmp_path / "cup.html")["file"])

    assert "&lt;b&gt;Ana" in page.read_text(encoding="utf-8")
    assert "<i>" not in page.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('entrants = ["Ulf"]', "two entrants or more"),
        ('entrants = ["Ulf", "Wren"]', "one ruleset"),
        ('entrants = ["Ulf", "Ulf"]', 'two entrants are called "Ulf"'),
        ('entrants = ["Ulf", "Marisole"]', "Did you mean"),
        (FOUR + 'system = "swiss"', '"double elimination"'),
        (FOUR + 'division = "boxing"', '"duelist" or "mixed", not "boxing"'),
        ('entrants = "Ulf, Juno"', "a list of names"),
        ('entrants = ["Ulf", "ULF"]', 'two entrants are called "Ulf"'),
        (FOUR + "third_plase = true", "third_place"),
        (FOUR + '[[departure]]\nname = "Ulff"', '"Ulff" is not among the entrants'),
    ],
)
def test_a_mistake_names_the_file_and_the_cause(written, text, cause):
    with pytest.raises(api.InputError, match=rf"cup\.toml.*{cause}"):
        api.tournament(written(text), simulate=True)


def test_an_entry_with_nobody_fit_forfeits_and_a_substitute_saves_a_team(written, tmp_path):
    sheet = (bundled("content") / "fighters" / "ulf.toml").read_text(encoding="utf-8")
    (tmp_path / "hurt.toml").write_text(f"{sheet}\n[spent]\nhealth = 20\n", encoding="utf-8")
    terms = "rest = false\nfielded = 1\n"
    team = '{ name = "Pair", members = ["hurt.toml", "Yara"] }'

    alone = api.tournament(written(terms + 'entrants = ["hurt.toml", "Juno"]'), simulate=True)
    helped = api.tournament(written(terms + f'entrants = [{team}, "Juno"]'), simulate=True, seed=1)

    assert (alone["bouts"], alone["champion"], len(alone["forfeits"])) == ([], "Juno", 1)
    assert (len(helped["bouts"]), helped["forfeits"]) == (1, [])


def test_a_key_that_fell_under_the_last_entrant_is_pointed_out(sftui, written):
    entrants = (f'[[entrant]]\nname = "{name}"\nmembers = ["{name}"]\n' for name in ("Ulf", "Juno"))
    path = written("".join(entrants) + "third_place = true\ngeust = true\n")
    term, slip = sftui.json("tournament", path)["warnings"]

    assert '"third_place" is a term of the tournament. Move it above' in term
    assert 'Did you mean "guest"?' in slip
    assert len(sftui.json("check", path, status=1)["problems"]) == 2


def test_only_rising_forces_has_divisions_of_a_tables_own(sftui, written):
    path = written('division = "Pro Wrestling"\nturn_limit = 1\nentrants = ["Dov", "Ansa"]')
    assert len(sftui.json("tournament", path, "--simulate", "--seed", 1)["bouts"]) == 1
    assert "Pro Wrestling" in sftui("tournament", path).output
    assert sftui.json("check", path)["ok"]

    path = written(f'division = "Pro Wrestling"\n{FOUR}')
    assert "division must be" in sftui.refusal("tournament", path)
    assert not sftui.json("check", path, status=1)["ok"]
