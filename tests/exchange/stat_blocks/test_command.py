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
    assert 'Not understood: "Zorp: glip" The sheet is saved without it.' in made["unmapped"]
    assert "paste the text on screen" in made["unmapped"][-1]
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


def test_a_question_says_what_was_saved_meanwhile():
    [made] = json.loads(piped("Style: Boxing\nStr 3, Dex 2\nStr 4").stdout)["characters"]
    assert made["unmapped"][0].endswith("The sheet is saved as Unnamed Fighter.")
    assert made["unmapped"][1].endswith("The sheet is saved with Strength 1.")


def test_a_printed_sheet_brings_back_a_fans_style_and_the_record(sftui):
    text = "Nome: Iara Trovão\nEstilo: Luta de Rua Carioca\nForça 3, Soco 2\nRecord: 12-3-1"
    [made] = json.loads(piped(text).stdout)["characters"]
    printed = CliRunner().invoke(cli, ["sheet", made["file"]]).stdout
    assert values(only(printed).sheet) == values(only(text).sheet)
    assert only(printed).sheet.records["freestyle"].wins == 12
