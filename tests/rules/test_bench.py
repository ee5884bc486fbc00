"""The bench must not let a test pass on a script that never ran."""

import pytest

from sftui.rules.model.answers import Throw
from sftui.rules.model.questions import Roll
from tests.rules.bench import Bench, fighter, interrupt, play


@pytest.mark.parametrize(
    "script", [play("Jab", dice=[1, 1]), play("Jab", interrupt()), play("Jab", picks=["cracks"])]
)
def test_an_unused_script_fails(script):
    with pytest.raises(AssertionError, match="no use for"):
        Bench(ana=fighter(), bo=fighter()).turn(ana=script)


def test_an_unexpected_ruling_fails():
    with pytest.raises(AssertionError, match="cannot score 3"):
        Bench(ana=fighter(), bo=fighter()).turn(ana=play("Jab", dice=[3]))


def test_a_misspelt_rating_fails():
    with pytest.raises(AssertionError, match="no strenth"):
        Bench(ana=fighter(strenth=4), bo=fighter())


def test_any_question_can_be_answered_by_a_function():
    fight = Bench(ana=fighter(), bo=fighter())
    fight.turn(ana="Jab", answer=lambda question: isinstance(question, Roll) and Throw(successes=2))
    assert fight.left("bo") == 18
