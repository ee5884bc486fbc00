"""The bundled adventure: what it holds, and copying it into a chronicle."""

import pytest
import rtoml

from sftui.chronicle.checking import check_new, problems_of
from sftui.chronicle.links import Links
from sftui.rules.basics.errors import InputError
from sftui.rules.rulesets import ruleset_named
from sftui.store.adventures.reading import load_adventure
from sftui.store.bundled_adventures import TITLE, adventure_in, copy_into, editions, original
from sftui.store.chronicle import Chronicle
from sftui.store.notes import load_notes
from sftui.store.packs import Packs
from sftui.store.roster import Roster

PARTY = {"El Faro", "Luz Reyes", "Otis Hobbs", "Siu Ling"}


@pytest.fixture
def chronicle(tmp_path):
    return Chronicle(tmp_path / "ours")


def files_in(chronicle):
    return {path: path.read_bytes() for path in chronicle.folder.rglob("*") if path.is_file()}


def players(chronicle):
    return [file for file in chronicle.roster().own() if file.sheet.is_played]


@pytest.mark.parametrize(("with_party", "party"), [(True, PARTY), (False, set())])
def test_a_copy_checks_clean_with_or_without_the_party(chronicle, with_party, party):
    copy_into(chronicle, with_party=with_party)

    assert problems_of(chronicle) == []
    assert {file.sheet.name for file in players(chronicle)} == party


def test_the_ready_party_are_legal_new_characters(chronicle):
    copy_into(chronicle, with_party=True)

    assert [check_new(file.path, Packs()).problems for file in players(chronicle)] == [()] * 4


def test_every_scene_fits_its_keys_and_every_fight_is_linked(chronicle):
    adventure = load_adventure(
        copy_into(chronicle, with_party=False).adventure, ruleset_named("sf20")
    )
    links = Links(adventure, chronicle.roster())
    reached = set()
    for page in adventure.pages:
        targets = {links.target(link) for link in page.links}
        reached |= {target.path for target in targets}
        assert len([*page.aloud, *page.secrets, *page.rolls, *targets]) <= 12, page.title

    assert adventure.title == TITLE
    assert {*chronicle.encounters.iterdir(), *chronicle.tournaments.iterdir()} <= reached


def test_its_cast_is_in_no_other_chronicle():
    assert not {file.sheet.name for file in Roster(Packs()).everyone()[0]} & {*PARTY, "Lola Paz"}


def test_a_second_copy_changes_nothing(chronicle):
    first = copy_into(chronicle, with_party=True)
    first.adventure.write_text("# Mine now", "utf-8")
    (chronicle.characters / "luz-reyes.toml").rename(chronicle.characters / "luz.toml")
    before = files_in(chronicle)

    said = str(copy_into(chronicle, with_party=True).words)

    assert files_in(chronicle) == before
    assert said == "The chronicle has all of Insert Coin already."


def test_the_party_can_follow_later(chronicle):
    copy_into(chronicle, with_party=False)

    assert len(copy_into(chronicle, with_party=True).written) == len(PARTY)


def test_the_chronicles_own_files_and_notes_stand_and_are_named(chronicle, write):
    own = write("ours/characters/granny.toml", 'name = "Lola Paz"\npart = "ally"\n')
    write("ours/notes.toml", '# Mine\n[[note]]\nabout = "the chair"\ntext = "It creaks."\n')

    copied = copy_into(chronicle, with_party=False)

    notes = load_notes(chronicle.notes)
    assert own.read_text("utf-8") == 'name = "Lola Paz"\npart = "ally"\n'
    assert not (chronicle.characters / "lola-paz.toml").exists()
    assert [note.text for note in notes if note.about.lower() == "the chair"] == ["It creaks."]
    assert len(notes) == len(load_notes(original().notes))
    assert "granny.toml" in str(copied.words)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("chronicle.toml", 'ruleset = "warrior"', "for sf20, and this chronicle plays warrior"),
        ("notes.toml", "[[note]\n", "notes.toml"),
    ],
)
def test_a_chronicle_that_cannot_take_it_is_left_as_it_was(chronicle, write, name, text, cause):
    chronicle.make()
    write(f"ours/{name}", text)
    before = files_in(chronicle)

    with pytest.raises(InputError, match=cause):
        copy_into(chronicle, with_party=True)

    assert files_in(chronicle) == before
    assert not adventure_in(chronicle).exists()


def shape_of(chronicle):
    """Each scene's blocks, with their rolls and where their links lead, but none of their words."""
    adventure = load_adventure(adventure_in(chronicle), ruleset_named("sf20"))
    links = Links(adventure, chronicle.roster())
    places = [page.title for page in adventure.pages]
    places += [note.about for note in load_notes(chronicle.notes)]

    def led_to(link):
        target = links.target(link)
        return places.index(target.name) if target.kind in ("scene", "note") else target.path.name

    return [
        (
            [block.kind for block in page.blocks],
            [(roll.traits, roll.difficulty) for roll in page.rolls],
            [led_to(link) for link in page.links],
        )
        for page in adventure.pages
    ]


def values_in(value, place=()):
    if isinstance(value, dict | list):
        for name, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from values_in(inner, (*place, name))
    else:
        yield place, value


def files_of(chronicle):
    """Every value by its place. Whoever is named is given as their file, in any edition."""
    people = {file.sheet.name: file.path.stem for file in chronicle.roster().own()}
    files = {
        path.stem: rtoml.loads(path.read_text("utf-8"))
        for path in files_in(chronicle)
        if path.suffix == ".toml"
    }
    return {place: people.get(value, value) for place, value in values_in(files)}


@pytest.mark.parametrize("language", editions()[1:])
def test_a_translation_has_the_same_scenes_links_and_fights_and_all_its_own_words(
    tmp_path, language
):
    english, translated = Chronicle(tmp_path / "en"), Chronicle(tmp_path / language)
    copy_into(english, with_party=True)
    copy_into(translated, with_party=True, language=language)

    assert problems_of(translated) == []
    assert shape_of(translated) == shape_of(english)
    ours, theirs = files_of(english), files_of(translated)
    assert ours.keys() == theirs.keys()
    prose = {"concept", "notes", "faction", "team", "attitude", "prelude", "title", "note"}
    assert {place for place in ours if ours[place] != theirs[place]} == {
        ("sunburst-open", "name"),
        *(place for place in ours if place[1] in prose),
    }


def test_a_copy_is_finished_in_the_language_that_it_was_begun_in(chronicle):
    adventure = copy_into(chronicle, with_party=False, language="pt_BR").adventure
    adventure.unlink()

    assert len(copy_into(chronicle, with_party=True).written) == len(PARTY) + 1
    assert "## A academia" in adventure.read_text("utf-8")
    assert problems_of(chronicle) == []
