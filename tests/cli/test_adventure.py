"""`sftui adventure`, and `check` on an adventure."""

import shutil

import pytest


@pytest.fixture
def ferry(tmp_path, samples):
    folder = shutil.copytree(samples / "chronicle", tmp_path / "chronicle")
    (folder / "adventures").mkdir()
    (folder / "characters" / "quill.toml").write_text(
        'name = "Mother Quill"\npart = "extra"\n', "utf-8"
    )
    return shutil.copy(samples / "adventure.md", folder / "adventures" / "ferry.md")


def add(path, text):
    path.write_text(path.read_text("utf-8") + text, "utf-8")


def test_the_outline_as_json(sftui, ferry):
    found = sftui.json("adventure", ferry)
    first = found["scenes"][0]

    assert (found["title"], found["warnings"]) == ("The Night Ferry", [])
    assert [scene["title"] for scene in found["scenes"]] == ["Boarding", "The hold", "The ring"]
    assert first["secrets"][0] == "The captain has bet against his own champion."
    assert first["aloud"][0].startswith("The gangway sags")
    assert [(roll["traits"], roll["difficulty"]) for roll in first["rolls"]] == [
        (["perception", "alertness"], 7),
        (["charisma", "streetwise"], 6),
    ]
    assert [link["name"] for link in first["links"]] == ["Mother Quill", "The hold"]


def test_check_names_each_broken_link_with_its_line(sftui, ferry):
    assert sftui("check", ferry).exit_code == 0
    lines = len(ferry.read_text("utf-8").splitlines())
    add(ferry, "[[Mother Quil]]\n[[#The bilge]]\n")

    for checked in (ferry, ferry.parent.parent):
        result = sftui("check", checked)
        assert result.exit_code == 1
        assert f'line {lines + 1}: Nothing is called "Mother Quil". Did you mean' in result.output
        assert f'line {lines + 2}: ferry.md has no scene "The bilge"' in result.output


def test_a_session_saved_beside_it_under_a_scenes_name_is_not_linked(sftui, ferry, samples):
    shutil.copy(samples / "evening.toml", ferry.parent / "the-hold.toml")
    add(ferry, "[[The hold]]\n")

    assert sftui("check", ferry).exit_code == 0


def test_a_link_finds_someone_by_an_earlier_name_and_a_note_beside_it(sftui, ferry):
    quill = ferry.parent.parent / "characters" / "quill.toml"
    quill.write_text('name = "Edda Quill"\nalso = ["Mother Quill"]\npart = "extra"\n', "utf-8")
    (ferry.parent / "The Tide Guild.md").write_text("Smugglers.", "utf-8")
    add(ferry, "[[the tide guild]] [them](The%20Tide%20Guild.md) [web](https://example.org)\n")

    assert sftui.json("adventure", ferry)["warnings"] == []


def test_it_prints_with_its_text_as_text_and_is_never_written_to(sftui, ferry, tmp_path):
    add(ferry, "\n> A <script>alert(1)</script> & more\n")
    before = ferry.read_bytes()

    assert sftui("adventure", ferry, "--html", tmp_path / "out.html").exit_code == 0
    page = (tmp_path / "out.html").read_text("utf-8")
    assert "A &lt;script&gt;alert(1)&lt;/script&gt; &amp; more" in page
    assert "Something in it coughs." in page
    assert sftui("adventure", ferry, "--html", ferry, "--force").exit_code == 2
    assert ferry.read_bytes() == before


def test_a_missing_file_is_named(sftui, tmp_path):
    assert "nowhere.md" in sftui.refusal("adventure", tmp_path / "nowhere.md")
