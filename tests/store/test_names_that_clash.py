"""Where another name meets a proper one, or a name of the table's own."""

import pytest
from msgspec import structs

from sftui.rules.model.sheet import Record
from sftui.rules.rulesets import ruleset_named
from sftui.store.adventures.reading import load_adventure
from sftui.store.packs import Packs
from sftui.store.sheet_writer import update_sheet
from sftui.store.sheets import load_sheet


@pytest.fixture
def read(write):
    return lambda text, *packs: load_sheet(write("a.toml", f'name = "Ana"\n{text}\n'), Packs(packs))


def changed(file, **fields):
    after = structs.replace(file.sheet, **fields)
    update_sheet(file.path, file.sheet, after, Packs().library())
    return load_sheet(file.path, Packs())


@pytest.mark.parametrize(
    ("text", "trait", "counts", "ignored"),
    [
        ("[attributes]\nforca = 2\nstrength = 3", "strength", "strength", "forca"),
        ("[techniques]\nsword = 2\nswords = 3", "swords", "swords", "sword"),
        ("[techniques]\nespada = 3\nsword = 2", "swords", "espada", "sword"),
        ("[tecnicas]\nkick = 2\n[techniques]\nkick = 3", "kick", "techniques", "tecnicas"),
        ("[techniques]\nchute = 2\nKick = 3", "kick", "Kick", "chute"),
        ("[skills]\ndrive = 2\n[abilities]\ndrive = 3", "drive", "abilities.drive", "drive"),
    ],
)
def test_of_two_names_one_counts_and_is_the_one_rewritten(read, text, trait, counts, ignored):
    file = read(text)
    assert file.sheet.traits[trait] == 3
    [problem] = file.problems
    assert f'"{ignored}" is a duplicate of "{counts}"' in str(problem)

    for rating in (5, 0):
        file = changed(file, traits=file.sheet.traits | {trait: rating})
        assert file.sheet.rating(trait) == rating
        assert " = 2" in file.path.read_text("utf-8")


def test_a_pool_under_two_names_is_a_duplicate(read):
    file = read("saude = 15\nhealth = 12")
    assert file.sheet.pools["health"] == 12
    assert ['"saude" is a duplicate of "health"' in str(each) for each in file.problems] == [True]


@pytest.mark.parametrize("text", ['[attributes]\nforca = "alta"', '[talents]\ninsight = "some"'])
def test_a_bad_rating_under_another_name_is_only_a_warning(read, text):
    [problem] = read(text).problems
    assert "must be a whole number" in str(problem)


def test_another_name_moves_no_trait_to_another_section(read):
    file = read("[backgrounds]\nbow = 2\nchain = 3\n[abilities]\nsword = 2")
    own = {trait: rating for trait, rating in file.sheet.traits.items() if rating > 1}
    assert own == {"backgrounds:bow": 2, "backgrounds:chain": 3, "abilities:sword": 2}
    assert "If it is Swords, move it under [techniques]." in str(file.problems[0])


def test_a_groups_table_is_read_and_rewritten_as_its_section(read):
    file = read('[fisicos]\nforca = 4\n["perícias"]\nfurtividade = 2\nCapoeiragem = 3\n[talents]')
    assert not file.problems
    assert (file.sheet.rating("strength"), file.sheet.rating("stealth")) == (4, 2)
    assert file.sheet.trait_groups == {"abilities:Capoeiragem": "Skills"}

    file = changed(file, traits=file.sheet.traits | {"strength": 5, "stealth": 0, "insight": 1})
    assert file.path.read_text("utf-8").endswith(
        '[fisicos]\nforca = 5\n["perícias"]\nCapoeiragem = 3\n[talents]\ninsight = 1\n'
    )


def test_a_rewritten_record_keeps_the_keys_that_were_typed(read):
    file = read("[record]\nfreestyle = { vitorias = 2 }")
    file = changed(file, records={"freestyle": Record(wins=3)})
    assert file.sheet.records["freestyle"].wins == 3
    assert "vitorias = 3" in file.path.read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("[techniques]\nchuet = 2", 'Did you mean "Chute"?'),
        ('maneuvers = ["Slied Kik"]', 'Did you mean "Slide Kick"?'),
        ('maneuvers = ["Dive Kick"]', '"Dive Kick". It stays, with no figures yet. Give it'),
        ('maneuvers = ["Slide Kick"]\ncombos = ["Jab > Dive Kick"]', "Learn it"),
    ],
)
def test_only_a_slip_gets_a_suggestion(read, text, advice):
    [problem] = read(text).problems
    assert advice in str(problem)


@pytest.mark.parametrize("name", ["Cut 2x", "Punch + Run"])
@pytest.mark.parametrize("link", [">", "para"])
def test_a_maneuvers_whole_name_is_tried_first_in_a_combo(read, write, name, link):
    pack = write("pack.toml", f'[[maneuver]]\nname = "{name}"\ntechnique = "punch"\n')
    file = read(f'maneuvers = ["{name}"]\ncombos = ["jab {link} {name.lower()}"]', pack)
    assert not file.problems
    assert file.sheet.combos[0].steps == ("Jab", name)


@pytest.mark.parametrize(
    ("text", "rolls"),
    [
        ("Role Percepção e Investigação (dificuldade 7).", ["perception investigation"]),
        ("Roll Perception and Alertness, difficulty 7.", ["perception alertness"]),
        ("A difficulty 7 Wits plus Stealth roll.", ["wits stealth"]),
        ("Força mais Soco ou Vigor e Chute, dif. 7", ["strength punch", "stamina kick"]),
        ("It takes strength and stealth. Roll Wits (difficulty 7).", ["wits"]),
        ("Use Drive and Stealth (difficulty 7).", ["stealth"]),
    ],
)
def test_an_attribute_and_a_trait_with_a_difficulty_are_a_pair(write, text, rolls):
    [scene] = load_adventure(write("night.md", text), ruleset_named("sf20")).scenes
    assert [(" ".join(r.traits), r.difficulty) for r in scene.rolls] == [(r, 7) for r in rolls]
