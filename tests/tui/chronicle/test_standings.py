"""The standings, and the party's place in every list of people, among many rivals."""

import pytest

from sftui.rules.career.standings import standings
from sftui.rules.model.sheet import Record, Sheet
from tests.chronicle.storyteller import CLOSE, NEXT, SHEET, WIN, Storyteller

RIVAL = (
    'rival = true\npart = "opponent"\ndivision = "{0}"\nrank = {1}\nrecord.{0} = {{ wins = {2} }}\n'
)


@pytest.fixture
def crowd(tmp_path):
    """Zoe Duarte is the party. Every rival's name comes before hers, and begins with Dua."""
    teller = Storyteller(tmp_path / "chronicle", ["Zoe Duarte"])
    for n in range(20):
        mark = RIVAL.format("duelist" if n % 2 else "freestyle", 2 + n // 4, n)
        retired = "retired = true\n" if n == 18 else ""
        teller.file(f"dua{n}").write_text(
            SHEET.format(name=f"Dua {n:02}") + mark + retired, "utf-8"
        )
    yield teller
    teller.quit()


def offered(teller):
    return [str(item.label) for item in teller.controller.prompt.offered()]


def test_those_who_are_level_share_a_place_and_the_retired_have_none():
    def fighter(name, rank, wins, losses, **more):
        return Sheet(
            name, tallies={"rank": rank}, records={"masters": Record(wins, losses)}, **more
        )

    sheets = [
        fighter("Old", 9, 50, 1, retired=True),
        fighter("Low", 2, 30, 0),
        fighter("Bo", 3, 9, 2),
        fighter("Al", 3, 9, 2),
        fighter("Top", 3, 9, 1),
    ]

    assert [(each.place, each.sheet.name) for each in standings(sheets)["masters"]] == [
        (1, "Top"),
        (2, "Al"),
        (2, "Bo"),
        (4, "Low"),
        (0, "Old"),
    ]


@pytest.mark.parametrize("keys", ["s", NEXT + ":standings⏎"])
def test_the_party_heads_a_long_list_with_its_true_place(crowd, keys):
    lines = crowd.start(keys).panel.splitlines()

    assert lines[0] == "The party"
    assert lines[1].split()[:4] == ["10", "●", "Zoe", "Duarte"]
    assert lines[3].split()[:6] == ["1", "Dua", "16", "Rank", "6", "16–0–0"]
    assert lines[13].split()[:2] == ["Dua", "18"]
    assert lines[13].endswith("retired")


def test_tonights_match_counts_once_before_and_after_the_night_ends(tmp_path):
    teller = Storyteller(tmp_path / "chronicle", ["Ana", "Bruno"]).start(NEXT + WIN)
    tonight = teller.type(":standings⏎").panel

    assert tonight.splitlines()[1].split() == ["1", "●", "Ana", "Rank", "1", "1–0–0"]
    assert teller.type("⎋" + CLOSE + ":standings⏎").panel == tonight
    teller.quit()


def test_tab_narrows_to_a_division_and_a_search_looks_in_all(crowd):
    assert offered(crowd.start("s⇥⇥")) == [f"Dua {n:02}" for n in range(19, 0, -2)]
    assert offered(crowd.type("zoe")) == ["Zoe Duarte"]


def test_a_row_opens_the_page_and_what_is_changed_there_shows(crowd):
    assert crowd.start("s16⏎").controller.sheet_on_show.name == "Dua 16"

    assert crowd.type("x⎋").panel.endswith("retired")


@pytest.mark.parametrize("keys", ["v", "s", "n+", NEXT + "+", NEXT + "B⏎Cup⏎+"])
def test_the_party_is_not_buried_under_rivals(crowd, keys):
    crowd.edit("dua7", '"Dua 07"', '"Duan"')
    prompt = crowd.start(keys).controller.prompt
    assert offered(crowd)[0] == "Zoe Duarte"

    crowd.type("dua")
    assert offered(crowd)[prompt.cursor] == "Zoe Duarte"

    crowd.type("n")
    assert offered(crowd)[prompt.cursor] == "Duan"


def test_the_search_has_the_party_before_rivals(crowd):
    crowd.start("/dua").controller.prompt._reading.wait()

    assert "Zoe Duarte" in crowd.panel.splitlines()[0]


def test_only_a_roster_with_rivals_has_a_tab_for_them(crowd, tmp_path):
    def tabs(teller):
        return [text.strip() for text, _ in teller.start("v").controller.prompt.tabs()]

    assert "Rivals" in tabs(crowd)
    assert offered(crowd.type("⇥" * 5))[:2] == ["Dua 17", "Dua 19"]
    assert "Rivals" not in tabs(Storyteller(tmp_path / "plain", ["Ana"]))
