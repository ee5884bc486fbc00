import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from sftui.cli import cli
from sftui.rules.basics import limits
from sftui.store.sheets import load_sheet
from tests.exchange.stat_blocks.values import PACKS, only, values


@pytest.fixture
def post(samples):
    return (samples / "stat-blocks" / "forum-post.txt").read_text(encoding="utf-8")


def piped(data):
    words = ["import", "-", "--json"]
    return CliRunner().invoke(cli, words, input=data, prog_name="sftui", catch_exceptions=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_becomes_a_sheet_with_its_text_beside_it(sftui, tmp_path, post, encoding):
    (path := tmp_path / "post.txt").write_bytes(post.replace("\n", "\r\n").encode(encoding))
    [made] = sftui.json("import", path)["characters"]
    assert made["name"] == "Dalva Sete-Facas"
    assert values(load_sheet(Path(made["file"]), PACKS).sheet) == values(only(post).sheet)
    assert Path(made["original"]).read_text(encoding="utf-8-sig") == post
    assert all(word in " ".join(made["unmapped"]) for word in ("Kenjutsu", "Shuriken", "Take Down"))


def test_standard_input_is_read_and_nothing_is_overwritten(post):
    files = set()
    for _ in range(2):
        done = json.loads(piped((post + "Zorp: glip").encode()).stdout)
        [made] = done["characters"]
        files |= {made["file"], made["original"]}
    assert len(files) == 4
    assert 'Not understood: "Zorp: glip"' in made["unmapped"]
    assert "there was a Dalva Sete-Facas already" in done["warnings"][0]


def test_one_text_with_no_character_stops_them_all(sftui, write, tmp_path, post):
    files = write("post.txt", post), write("letter.txt", "Dear Ana, it has rained all week.")
    refusal = sftui.refusal("import", *files, "--into", tmp_path / "new")
    assert "letter.txt: No character was found" in refusal
    assert not (tmp_path / "new").exists()


def test_too_much_standard_input_is_refused():
    result = piped(b"a" * (limits.FILE_BYTES + 1))
    assert result.exit_code == 2
    assert "standard input: larger than 2 MB" in result.stderr
