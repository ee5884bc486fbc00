"""Generated fighters come back as they went out, and no text breaks the reader."""

from itertools import pairwise
from random import Random

import pytest
from msgspec import structs

from sftui.analysis.generator import generate
from sftui.exchange.imports.stat_blocks.saving import save_character
from sftui.exchange.text.sheet_text import sheet_lines, sheet_title
from sftui.exchange.text.stat_block import stat_block
from sftui.rules.basics.errors import InputError
from sftui.rules.model.sheet import Combo, Record, TeamCombo
from sftui.store.disk.files import bundled
from sftui.store.sheets import load_sheet
from tests.exchange.stat_blocks.values import GAME, LIBRARY, PACKS, layouts, only, read
from tests.rules.creation.making import BUILDER

TEXTS = [text for _, text, _ in layouts()]
PIECES = [*'()[]|\t\n\n:,;/-*_>●○■+x."\0\x1b\ud800²½٣', "  ", "9" * 30, " to ", "**", "[b]", "0"]


def printed(sheet):
    lines = ("".join(text for text, _ in line) for line in sheet_lines(sheet, GAME, 78))
    return "\n".join([sheet_title(sheet), *lines])


def written(sheet):
    return stat_block(sheet, GAME)


def as_shown(sheet):
    """Neither form shows the ledger, nor a Trait or a tally of 0."""
    traits, tallies = (
        {k: n for k, n in each.items() if n} for each in (sheet.traits, sheet.tallies)
    )
    return structs.replace(sheet, ledger=(), traits=traits, tallies=tallies)


@pytest.mark.parametrize("seed", range(30))
def test_a_generated_fighter_comes_back_equal(seed):
    sheet = generate(BUILDER, seed, LIBRARY.styles[seed % len(LIBRARY.styles)].name, 1 + seed % 4)
    for text in (printed(sheet), written(sheet)):
        character = only(text)
        assert as_shown(character.sheet) == as_shown(sheet)
        assert not character.doubts


@pytest.mark.parametrize("name", ["ottoline", "quill"])
def test_so_does_one_with_a_house_rules_lists(name):
    sheet = load_sheet(bundled("content") / "fighters" / f"{name}.toml", PACKS).sheet
    assert any(sheet.lists.values())
    assert only(printed(sheet)).sheet.lists == only(written(sheet)).sheet.lists == sheet.lists


def test_so_does_all_else_that_a_stat_block_holds():
    sheet = generate(BUILDER, 1, "Boxing", name="Ana *Star* Reis")
    sheet = structs.replace(
        sheet,
        style="Briga",
        traits=sheet.traits
        | {
            "abilities:Animal Ken": 2,
            "techniques:Garra": 1,
            "staves": 2,
            "backgrounds:Lore (Asia)": 1,
        },
        trait_groups={"abilities:Animal Ken": "Skills"},
        tallies={"glory": 2, "temporary_glory": 4, "honor": -1, "rank": 3, "experience": 120},
        maneuvers=(
            *sheet.maneuvers,
            "Block And Grab",
            "1000 Palms",
            "Cartwheel Kick (Wieck)",
            "Dive Kick (Air)",
            "Fist of Iron 2",
        ),
        combos=(Combo(("Jab", "Block And Grab"), True), Combo(("Cartwheel Kick (Wieck)", "Jab"))),
        team_combos=(TeamCombo((("Ana", "Jab"), ("Bo", "Fierce"))),),
        records={"freestyle": Record(5, 1, 0, 2), "duelist": Record(1, 2, 1, 0)},
        details={
            "concept": "A cook, 31, who owes money.",
            "player": "Jo",
            "part": "opponent",
            "weapon": "Staff",
            "division": "Duelist",
            "notes": "Afraid of geese.\nStyle: none to speak of, Punch 9 on a good day",
        },
    )
    assert as_shown(only(written(sheet)).sheet) == as_shown(sheet)


def mangled(random):
    words = random.choice(TEXTS).split(" ")
    for _ in range(random.choice([2, 10, 60])):
        others = random.choice(TEXTS).split(" ")
        at = random.randrange(len(words) + 1)
        words[at : at + random.randrange(3)] = [random.choice(random.choice([PIECES, others]))]
    if random.random() < 0.2:
        random.shuffle(words)
    return random.choice([" ", " ", " ", "", "\t", "\n"]).join(words)


def check(text, folder=None):
    try:
        characters = read(text)
    except InputError:
        return
    for character in characters:
        spans = [mark.span for mark in character.marks]
        for span in (*spans, *(doubt.span for doubt in character.doubts if doubt.span)):
            assert 0 <= span.start < span.end <= len(character.lines[span.line])
        assert all((a.line, a.end) <= (b.line, b.start) for a, b in pairwise(spans))
        for doubt in character.doubts:
            character = character.settled(doubt, doubt.choices[0]) if doubt.choices else character
        if folder:
            made = save_character(character, folder, LIBRARY)
            saved = load_sheet(folder / made.file, PACKS).sheet
            assert as_shown(structs.replace(saved, id="")) == as_shown(character.sheet)


@pytest.mark.parametrize("seed", range(10))
def test_mangled_text_is_read_or_refused_and_gives_sheets_that_open(seed, tmp_path):
    random = Random(seed)
    check(mangled(random), tmp_path)
    for _ in range(20):
        check(mangled(random))
        check("".join(random.choices(PIECES, k=80)) + "\nStr 3 Dex 2")
