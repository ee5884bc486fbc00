"""`sftui search`"""

import shutil
from pathlib import Path

import pytest

from sftui.rules.views.table_view import STORYTELLER
from sftui.session.telling.replay import load_timeline
from tests.chronicle.storyteller import CLOSE, NEXT, WIN
from tests.session.transcript import transcript
from tests.tui.keyboard import words


def test_a_name_gives_the_person_first_and_then_where_they_are_written(season, sftui):
    hits = sftui.json("search", "zilda")["hits"]
    first = season.chronicle.sessions_folder.glob("????-??-??.toml")

    assert [(hit["file"], hit["text"]) for hit in hits] == [
        ("characters/zilda.toml", "Dona Zilda: Last seen in session 1, The weigh-in · A bookmaker"),
        ("adventures/cup.md", "Dona Zilda keeps the book."),
        (f"sessions/{next(first).name}", "Dona Zilda is in the scene"),
    ]
    assert (hits[1]["title"], hits[1]["line"], hits[2]["session"]) == ("The weigh-in", 7, 1)


@pytest.mark.parametrize(
    ("typed", "kind", "text"),
    [
        ("INES favour", "log", "Private note: Inês owes her a favour"),
        ("noon market", "note", "The fish market: Shuts at noon."),
        ("ice house thugs", "scene", "Four thugs wait behind the ice house."),
        ("tuesday", "scene", "The judges were paid on Tuesday."),
        ("the quay", "scene", "The quay · The Harbour Cup"),
        ("association", "person", "Dona Zilda: The Association"),
        ("bruno vs ana", "record", "Bruno against Ana: 1 loss"),
        ("zilda ana", "record", "Dona Zilda and Ana have never fought."),
        ("dizzy", "rule", "more damage than the target's Stamina"),
        ("dragon punch", "maneuver", "Dragon Punch: Punch"),
    ],
)
def test_the_first_hit(season, found, typed, kind, text):
    first = found(typed)[0]

    assert first[0] == kind and text in first[1]


def test_a_rule_is_printed_whole_as_the_table_applies_it(teller, sftui):
    def rule():
        return sftui("search", "dizzy").stdout.partition("\nrule ")[0]

    assert "two turns running" in rule() and "A dizzy costs one action" not in rule()

    teller.chronicle.set_rules("sf20", ("light-dizzy",))
    assert "A dizzy costs one action" in rule()


@pytest.mark.parametrize("ruleset", ["warrior", "rising-forces"])
def test_the_rules_and_maneuvers_are_those_of_the_chronicles_game(teller, sftui, found, ruleset):
    teller.chronicle.set_rules(ruleset, ())
    rule = sftui.json("rules", "damage")["rules"][0]

    assert ("rule", f"{rule['name']}: {rule['text']}") in found("damage")


def test_what_was_undone_is_not_found_and_a_shared_past_is_found_once(teller, found):
    path = teller.start(NEXT + "tA zebra⏎" + WIN + "tAn okapi⏎u").session.journal.path
    shutil.copy(path, path.with_stem("backup"))
    teller.type("Lbp" + "tA quagga⏎").type("Lbw" + "tA tapir⏎")

    assert [len(found(word)) for word in ("zebra", "okapi", "quagga", "tapir")] == [1, 0, 1, 1]


def test_the_latest_session_comes_first(teller, found):
    teller.start(NEXT + "tZebra one⏎" + CLOSE).start(NEXT + "tZebra two⏎tZebra three⏎")

    assert [text.split()[-1] for _, text in found("zebra")] == ["three", "two", "one"]


def test_a_sessions_blows_are_one_hit_unless_all_are_asked_for(teller, samples, sftui):
    path = shutil.copy(samples / "sessions" / "warrior-duel.toml", teller.chronicle.sessions_folder)
    log = map(words, transcript(load_timeline(Path(path))[0], STORYTELLER))
    lines = [line for line in log if "targets" in line]

    def logged(*more):
        hits = sftui.json("search", "targets", *more)["hits"]
        return [hit for hit in hits if hit["kind"] == "log"]

    assert [hit["more"] for hit in logged()] == [len(lines) - 1] != [0]
    assert [hit["text"] for hit in logged("--all")] == [line.strip() for line in lines]


def test_an_adventure_is_followed_as_it_changes_and_wherever_it_is_kept(teller, found, write):
    path = write("vault/heist.md", "## The vault\n\nA zebra.\n")
    teller.start(NEXT + f"G{path}⏎").quit()
    assert found("zebra") == [("scene", "A zebra.")]

    path.write_text("## The vault\n\nA stuffed okapi.\n", "utf-8")
    assert (found("zebra"), found("okapi")) == ([], [("scene", "A stuffed okapi.")])


def test_a_person_is_found_by_an_earlier_name(season, found):
    season.edit("Bruno", 'name = "Bruno"', 'name = "O Touro"')

    assert found("bruno")[0][1].startswith("O Touro: ")


def test_files_that_cannot_be_read_are_named_and_the_rest_is_searched(season, sftui):
    season.chronicle.notes.write_text("[[note", "utf-8")
    season.file("broken").write_text("name = ", "utf-8")
    (season.chronicle.adventures / "word.md").write_bytes(b"{\\rtf1 the book}")
    result = sftui.json("search", "the book")

    assert "Dona Zilda keeps the book." in [hit["text"] for hit in result["hits"]]
    assert [name in str(result["warnings"]) for name in ("notes.", "broken.", "word.md")] == [1] * 3


@pytest.mark.parametrize(
    "typed", ["[/b] (*", "\\", "\x1b[31m", "\udcff", "功夫", "q " * 500 + "zzz"]
)
def test_any_text_is_only_text(season, sftui, typed):
    result = sftui("search", typed)

    assert result.exit_code == 0 and "\x1b" not in result.stdout


def test_no_words_are_refused_and_no_chronicle_is_made(sftui, found, tmp_path):
    assert "some words" in sftui.refusal("search", " ")
    assert sftui("--chronicle", tmp_path / "none", "search", "zebra").stdout == "Nothing matches.\n"
    assert not (tmp_path / "none").exists()
