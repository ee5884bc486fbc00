"""Nothing is guessed onto the sheet, and nothing is dropped without a word."""

import pytest

from tests.exchange.stat_blocks.test_reading import STATS, questions, said
from tests.exchange.stat_blocks.values import only

FANS = (
    *("Punho sagrado do dragão de fogo", "Fist of Iron 2", "Power Geyser II", "360 Kick"),
    *("Soco 3 Estrelas", "Soco de Ferro e Fogo", "Dive Kick (Air)", "Dive Kick (Ground)"),
)
LAYOUTS = [", ", "\n", "\n- "]


@pytest.mark.parametrize("joint", LAYOUTS)
def test_a_fans_maneuvers_are_kept_whole(joint):
    names = ("Jump", *FANS, "Throw")
    assert only(f"{STATS}Maneuvers:{joint.lstrip(',')}{joint.join(names)}").sheet.maneuvers == names


@pytest.mark.parametrize("joint", LAYOUTS)
@pytest.mark.parametrize("word", ["Arremesso", "Stealth"])
def test_a_trait_among_the_maneuvers_is_asked_about(joint, word):
    ana = only(f"{STATS}Maneuvers:{joint.lstrip(',')}Jump{joint}{word}{joint}Throw")
    [doubt] = questions(ana)
    assert ana.settled(doubt, doubt.choices[0]).sheet.maneuvers == ("Jump", "Throw", word)


def test_the_last_word_of_a_label_is_no_maneuver():
    assert only(STATS + "Manobras Novas: Soco do Trovão").sheet.maneuvers == ("Soco do Trovão",)


@pytest.mark.parametrize("text", ["Honor -3", "Honor: -3", "Honra: −3", "Honor (-3)", "Honor = -3"])
def test_renown_keeps_its_sign(text):
    assert only(STATS + text).sheet.tallies == {"honor": -3}


@pytest.mark.parametrize("denial", [" (not dizzy)", " (sem Dizzy)", " (não dizzy)", ", non-dizzy"])
def test_a_combo_that_is_said_not_to_dizzy_does_not(denial):
    [combo] = only(f"{STATS}Combos: Jab to Fierce{denial}").sheet.combos
    assert str(combo) == "Jab > Fierce"


@pytest.mark.parametrize(
    "text",
    [
        "Her master knows Head Butt and Bear Hug.",
        "Planned maneuvers: Head Butt, Bear Hug",
        "Planned maneuvers:\nHead Butt, Bear Hug",
        "Maneuvers planned: Head Butt, Bear Hug",
        "Ela também sabe Head Butt e Bear Hug.",
    ],
)
def test_maneuvers_after_words_that_are_not_understood_are_only_offered(text):
    ana = only(STATS + text)
    [doubt] = questions(ana)
    assert ana.sheet.maneuvers == ()
    assert doubt.choices[0].maneuvers == ("Head Butt", "Bear Hug")


@pytest.mark.parametrize(("who", "block"), [("Her rival Bo", 0), ("She", 5), ("Ana", 5)])
def test_ratings_in_a_sentence_are_taken_only_if_it_tells_of_the_fighter(who, block):
    ana = only(f"{STATS}{who} has Block 5, Grab 4 and Focus 3.")
    assert ana.sheet.rating("block") == block
    assert len(questions(ana)) == (0 if block else 3)


@pytest.mark.parametrize("struck", ["[s]Throw[/s]", "<del>Throw</del>", "~~Throw~~"])
def test_what_is_struck_out_is_not_read(struck):
    assert only(f"{STATS}Maneuvers: Jump, {struck}").sheet.maneuvers == ("Jump",)


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("xablau frito na manteiga azul", "xablau frito na manteiga azul"),
        ("Equipamento: moto, 2 facas", "Equipamento: moto, 2 facas"),
        ("Maneuvers: Dragon Punch (Flaming)", "(Flaming)"),
        ("Manobras: Chute do Saci (Vel +1, Dano +3, Mov -1)", "(Vel +1, Dano +3, Mov -1)"),
        ("Soco 3 (4 com luva)", "(4 com luva)"),
        ("Allies (Navy) 2, Allies (Police) 2", "(Navy) … (Police)"),
        ("Bloqueio 2+1", "Bloqueio 2+1"),
        ("Chute 1,5", "Chute 1,5"),
        ("Cooking (2)", "Cooking 2"),
        ("Appearance 0", "Appearance 0"),
    ],
)
def test_what_is_not_kept_among_the_stats_is_quoted(text, left):
    ana = only(f"{STATS}{text}\nHealth 10")
    assert f'"{left}"' in said(ana)
    assert ana.sheet.rating("block") == ana.sheet.rating("kick") == 0


def test_the_prose_round_a_block_has_one_notice():
    ana = only(f"I made her for a game that we had.\n\n{STATS}\nShe is the best that I have.")
    assert said(ana).count("left in the text") == 1
    assert "prose round" not in said(only(STATS))


def test_an_elementals_remark_is_the_element():
    assert only(STATS + "Antecedentes: Elemental (Fogo) 2").sheet.details == {"element": "Fire"}


def test_a_running_list_may_go_on_one_to_a_line():
    ana = only(STATS + "Manobras: Jump\nVoadora do Capeta\nTapa na cara do sapo cururu")
    assert ana.sheet.maneuvers == ("Jump", "Voadora do Capeta", "Tapa na cara do sapo cururu")


@pytest.mark.parametrize("text", ["She also knows Jump and Throw.", "Style: Boxing (Briga)"])
def test_nothing_is_reported_twice_or_for_a_small_word(text):
    assert "Left in the text" not in said(only(STATS + text))


def test_a_long_remark_after_a_name_is_no_style():
    ana = only("Ana Reis (Queen Of All The Docks)\nStr 3, Dex 2, Sta 4")
    assert (ana.sheet.name, ana.sheet.style) == ("Ana Reis", "")


ROWS = "Name,Ana,,\nStyle,Boxing,,\nStrength,4,Charisma,3\nDexterity,3,Wits,2\nPunch,2,Kick,1\n"
AS_SAVED = {
    "Excel's first line": f"sep=,\n{ROWS}",
    "fenced": f"```\n{ROWS}```",
    "a line of its own": f"{ROWS}Exported on Friday\n",
    "a cell of two lines": f'{ROWS}Concept,"a cook,\nretired",,\n',
    "short rows": ROWS.replace(",,", ""),
    "semicolons": f"sep=;\n{ROWS.replace(',', ';')}",
    "points": ROWS.replace("4", "4.0").replace("1", "1.00"),
    "decimal commas": ROWS.replace(",", ";").replace("4", "4,00").replace("1", "1,00E+00"),
}


@pytest.mark.parametrize("way", AS_SAVED)
def test_a_spreadsheet_is_read_however_it_was_saved(way):
    ana = only(AS_SAVED[way]).sheet
    traits = ("strength", "charisma", "dexterity", "wits", "punch", "kick")
    assert (ana.name, [ana.rating(trait) for trait in traits]) == ("Ana", [4, 3, 3, 2, 2, 1])


@pytest.mark.parametrize("text", ["Drive -1", "Drive: −1", "Drive (-1)"])
def test_a_trait_below_nothing_is_asked_about(text):
    ana = only(STATS + text)
    [doubt] = questions(ana)
    assert ana.sheet.rating("drive") == 0
    assert ana.settled(doubt, doubt.choices[0]).sheet.rating("drive") == 1


def test_a_dash_before_every_rating_is_no_minus():
    ana = only("Name: Ana\nStr -3, Dex -2, Sta -4\nDrive -1")
    assert (ana.sheet.rating("strength"), ana.sheet.rating("drive"), questions(ana)) == (3, 1, [])


@pytest.mark.parametrize("row", ["Health,1.1E+01,,", 'Health,"1,10E+01",,', "Health,1.1e+1,,"])
def test_a_number_in_scientific_notation_is_read_whole(row):
    ana = only(ROWS + row)
    assert (ana.sheet.pools["health"], questions(ana)) == (11, [])


def test_a_fraction_in_scientific_notation_is_no_rating():
    ana = only(ROWS + "Health,1.15E+01,,")
    assert ana.sheet.pools["health"] == 10 and ana.doubts
