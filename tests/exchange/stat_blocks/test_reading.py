import json
import unicodedata

import pytest

from sftui.exchange.imports.stat_blocks.result import Taken, named_as
from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from tests.exchange.stat_blocks.values import SAMPLES, brief, layouts, only, read, values

RESPELT = {
    "as it is": lambda text: text,
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "blank lines between": lambda text: text.replace("\n", "\n\n"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "indented": lambda text: "    " + text.replace("\n", "\n    "),
    "quoted": lambda text: "> " + text.replace("\n", "\n> "),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "double spaces": lambda text: text.replace(" ", "  "),
    "single spaces": lambda text: "\n".join(" ".join(line.split()) for line in text.split("\n")),
    "spaces for tabs": lambda text: text.expandtabs(8),
    "in colour": lambda text: "\x1b[32m" + text.replace("\n", "\x1b[0m\n\x1b[1;32m"),
    "accents apart": lambda text: unicodedata.normalize("NFD", text),
}
STATS = "Name: Ana\nStyle: Boxing\nStr 3, Dex 2, Sta 4\n"


def questions(character):
    return [doubt for doubt in character.doubts if doubt.is_question]


def marked(character, taken):
    spans = (mark.span for mark in character.marks if mark.taken is taken)
    return [character.lines[span.line][span.start : span.end] for span in spans]


def said(character):
    return " ".join(str(doubt.message) for doubt in character.doubts)


@pytest.mark.parametrize("way", RESPELT)
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_each_sample_gives_the_values_beside_it(sample, way):
    expected = json.loads(sample.with_suffix(".json").read_text(encoding="utf-8"))
    characters = read(RESPELT[way](sample.read_text(encoding="utf-8")))
    found = [values(character.sheet) for character in characters]
    assert found == (expected if isinstance(expected, list) else [expected])
    assert not any(map(questions, characters))


@pytest.mark.parametrize(
    ("text", "expected"), [pytest.param(*c, id=title) for title, *c in layouts()]
)
def test_other_layouts(text, expected):
    characters = read(text)
    assert len(characters) == len(expected)
    assert [brief(c.sheet, each) for c, each in zip(characters, expected, strict=True)] == expected


def test_a_word_for_two_traits_is_asked_about_when_no_heading_settles_it():
    ana = only(STATS + "Staff 2")
    [doubt] = questions(ana)
    assert marked(ana, Taken.UNCLEAR) == ["Staff 2"]
    assert not {"staff", "staves"} & {*ana.sheet.traits}
    assert [choice.traits for choice in doubt.choices] == [{"staves": 2}, {"staff": 2}, {}]

    settled = ana.settled(doubt, doubt.choices[0])
    assert settled.sheet.rating("staves") == 2
    assert not questions(settled)
    assert not marked(settled, Taken.UNCLEAR)


def test_of_two_values_neither_is_taken():
    ana = only(STATS + "Punch 2, Kick 1\nPunch 4, Kick 1")
    [doubt] = questions(ana)
    assert (ana.sheet.rating("punch"), ana.sheet.rating("kick")) == (0, 1)
    assert [choice.traits for choice in doubt.choices] == [{"punch": 2}, {"punch": 4}]


def test_an_unknown_trait_keeps_its_heading_or_else_is_asked_about():
    ana = only(STATS + "Juggling 3\nSkills: Welding 2")
    [doubt] = questions(ana)
    assert ana.sheet.trait_groups == {"abilities:Welding": "Skills"}
    assert ana.settled(doubt, doubt.choices[1]).sheet.rating("backgrounds:Juggling") == 3


def test_a_missing_name_is_asked_for():
    someone = only("Style: Boxing\nStr 3, Dex 2, Sta 4")
    [doubt] = questions(someone)
    assert doubt.wants_name
    assert someone.settled(doubt, named_as("  Ana  Reis ")).sheet.name == "Ana Reis"


def test_two_lines_that_could_be_the_name_are_both_offered():
    ana = only("Ana Reis\nHarbour Queen\nStr 3, Dex 2, Sta 4")
    assert [choice.name for choice in ana.doubts[0].choices] == ["Ana Reis", "Harbour Queen"]


def test_a_combo_of_four_steps_is_not_cut_short_unasked():
    ana = only(STATS + "Combos: Jab to Jab to Strong to Fierce (dizzy)")
    [doubt] = questions(ana)
    assert not ana.sheet.combos
    [combo] = ana.settled(doubt, doubt.choices[1]).sheet.combos
    assert str(combo) == "Jab > Strong > Fierce (dizzy)"


def test_what_is_not_understood_is_marked_and_can_go_in_the_notes():
    ana = only(STATS + "Merits: Iron Jaw\nShe has never won a fight by the rules.")
    [doubt] = questions(ana)
    assert marked(ana, Taken.UNCLEAR) == ["Merits: Iron Jaw"]
    assert marked(ana, Taken.PROSE) == ["She has never won a fight by the rules."]
    assert ana.settled(doubt, doubt.choices[1]).sheet.details["notes"] == "Merits: Iron Jaw"


def test_a_rating_in_prose_is_only_offered_and_never_beats_a_stated_one():
    ana = only(STATS + "As a girl she had Strength 1, Dexterity 4 and Kick 2, or so they say.")
    [doubt] = questions(ana)
    assert [ana.sheet.rating(each) for each in ("strength", "dexterity", "kick")] == [3, 2, 0]
    assert doubt.choices[0].traits == {"kick": 2}


def test_pools_that_are_not_given_are_the_usual_ones_and_it_is_said():
    ana = only(STATS + "Chi 0")
    assert ana.sheet.pools == {"health": 10, "chi": 0, "willpower": 6}
    assert "Health 10 and Willpower 6" in said(ana)


def test_labels_with_no_ratings_are_reported():
    ana = only("Nome: Ana\tEstilo: Boxe\nForça\tCarisma\nDestreza\tManipulação\nSoco\t\n")
    assert "no rating: Força, Carisma, Destreza, Manipulação and Soco" in said(ana)


def test_near_names_are_never_corrected():
    ana = only("Name: Ana\nStyle: Boxng\nManeuvers: Dive Kick, Wheel Kick\nCombos: Jab-Dive Kick")
    assert (ana.sheet.style, ana.sheet.maneuvers) == ("Boxng", ("Dive Kick", "Wheel Kick"))
    assert ana.sheet.combos[0].steps == ("Jab", "Dive Kick")
    assert all(f'"{name}"' in said(ana) for name in ("Boxng", "Dive Kick", "Wheel Kick"))


def test_each_character_keeps_their_own_part_of_the_text(samples):
    text = (samples / "stat-blocks" / "compact-pair.txt").read_text(encoding="utf-8")
    rivet, moth = read(text)
    assert f"{rivet.original}\n\n{moth.original}\n" == text
    assert moth.original.startswith("Moth-")


@pytest.mark.parametrize(
    "text",
    ["", " \n", "Shopping\neggs 6\nmilk 2", "His strength is that he lost 2 teeth for 3 men."],
)
def test_text_with_no_character_is_refused(text):
    with pytest.raises(InputError, match="No character was found"):
        read(text)


def test_text_past_the_limit_is_refused():
    with pytest.raises(InputError, match="larger than 2 MB"):
        read(STATS + " " * limits.FILE_BYTES)


def test_a_sheet_for_another_game_is_refused():
    with pytest.raises(InputError, match="Rising Forces"):
        read(STATS + "Rules: Rising Forces")
