from collections import Counter

import pytest

from sftui.rules.basics.dice import D10, Score
from sftui.rules.basics.errors import InputError


@pytest.mark.parametrize(
    ("faces", "difficulty", "score"),
    [
        ([5, 6], 6, Score(1)),
        ([10, 10], 6, Score(2)),
        ([6, 7, 8], 8, Score(1)),
        ([8, 9, 1], 6, Score(1)),
        ([1, 1, 3, 6, 10], 6, Score(0)),
        ([2, 5], 6, Score(0)),
        ([], 6, Score(0)),
        ([1, 4], 6, Score(0, botch=True)),
        ([1, 1, 9], 6, Score(0, botch=True)),
    ],
)
def test_a_d10_scores_at_the_difficulty_and_each_1_cancels(faces, difficulty, score):
    assert D10().read(faces, difficulty) == score


@pytest.mark.parametrize(
    ("typed", "faces"),
    [
        ("8, 10, 3", (8, 10, 3)),
        (" 8 10;3, ", (8, 10, 3)),
        ("8 0 3", (8, 10, 3)),
        ("803", (8, 10, 3)),
        ("810", (8, 1, 10)),
        ("10", (10,)),
        ("0", (10,)),
        ("", ()),
    ],
)
def test_typed_faces_are_read(typed, faces):
    assert D10().parse(typed) == faces


@pytest.mark.parametrize("typed", ["8, x", "8 11", "-3", "2.5", "²", "3 " + "9" * 5000])
def test_what_is_no_face_is_refused(typed):
    with pytest.raises(InputError, match="face"):
        D10().parse(typed)


@pytest.mark.parametrize("difficulty", [1, 11])
def test_difficulty_runs_from_2_to_10(difficulty):
    with pytest.raises(InputError, match="2 to 10"):
        D10().check_difficulty(difficulty)


def test_the_programs_dice_depend_on_the_occasion_alone():
    assert D10().throw(12, 7, "ana") == D10().throw(12, 7, "ana") != D10().throw(12, 8, "ana")


def test_a_larger_pool_starts_with_the_same_faces():
    assert D10().throw(200, 7)[:5] == D10().throw(5, 7)


def test_every_face_is_about_as_likely():
    counts = Counter(D10().throw(20_000, 1))
    assert sorted(counts) == list(range(1, 11))
    assert all(abs(count - 2000) < 170 for count in counts.values())  # four standard deviations
