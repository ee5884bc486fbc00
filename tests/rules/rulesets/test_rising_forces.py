"""The Wild Die, which is the first face."""

import pytest

from sftui.rules.basics.dice import Score
from sftui.rules.basics.errors import InputError
from sftui.rules.rulesets import dice_named

D6 = dice_named("rising-forces")


@pytest.mark.parametrize(
    ("faces", "score"),
    [
        ([4, 5, 6], Score(2)),
        ([5, 2], Score(1)),
        ([6, 2], Score(2)),
        ([6, 6, 1], Score(3)),
        ([1, 5], Score(1)),
        ([2, 1, 1], Score(0)),
        ([1, 4], Score(0, botch=True)),
        ([], Score(0)),
    ],
)
def test_the_wild_die_doubles_on_6_and_fumbles_a_failure_on_1(faces, score):
    assert D6.read(faces, D6.difficulty) == score


@pytest.mark.parametrize(("difficulty", "score"), [(4, 4), (5, 3), (6, 2)])
def test_advantage_and_disadvantage_move_the_scoring_face(difficulty, score):
    assert D6.read([6, 5, 4, 3], difficulty) == Score(score)


@pytest.mark.parametrize("typed", ["7", "50"])
def test_a_d6_has_six_faces(typed):
    with pytest.raises(InputError, match="A d6 has no face"):
        D6.parse(typed)
