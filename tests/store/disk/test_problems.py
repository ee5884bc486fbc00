"""A problem keeps its file apart from its words."""

from pathlib import Path

import pytest

from sftui.rules.basics.errors import InputError
from sftui.store.disk.fields import Fields
from sftui.store.disk.files import in_file, without_file
from sftui.store.packs import Packs
from sftui.store.roster import Roster
from sftui.words.message import msg, sentences

PATH, PROBLEM = Path("ann.toml"), msg("it is empty.")


def test_the_file_comes_off_again():
    assert str(in_file(PATH, PROBLEM)) == "ann.toml: it is empty."
    assert without_file(in_file(PATH, PROBLEM), PATH) is PROBLEM


def test_a_place_within_the_file_and_a_sentence_after_it_stay():
    error = Fields({"pools": {}}, str(PATH)).table("pools").mistake(PROBLEM, under="chi")
    told = sentences(error.words, msg("Fill it."))

    assert str(without_file(told, PATH)) == "pools: chi: it is empty. Fill it."


@pytest.mark.parametrize(
    "words",
    [in_file("bo.toml", PROBLEM), in_file("bo.toml", in_file(PATH, PROBLEM)), "ann.toml: mine"],
)
def test_another_files_problem_and_a_users_text_are_left_whole(words):
    assert without_file(words, PATH) == words


def test_a_broken_opponent_is_found_by_its_name_and_not_by_the_words_of_an_error(write):
    pack = write("pack.toml", """[[opponent]]\nname = "Ogre"\nchi = 'opponent "Imp"'\n""")
    roster = Roster(Packs([pack]))

    with pytest.raises(InputError, match="chi must be a whole number"):
        roster.find("ogre")
    with pytest.raises(InputError, match='There is no fighter "Imp"'):
        roster.find("Imp")
