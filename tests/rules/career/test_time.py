import pytest

from sftui.rules.basics.errors import InputError
from sftui.rules.career import time
from sftui.rules.engine import fight_of
from sftui.rules.model.events import Earned
from tests.rules.bench import Bench, fighter, play


def pass_time(bench, how, *args, **kwargs):
    bench.engine.override(how(fight_of(bench.state), *args, **kwargs))


def wounds(bench):
    return bench.left("bo"), bench.left("bo", "aggravated"), bench["bo"].status


def knocked_out(left, blow):
    bench = Bench(ana=fighter(strength=8, punch=8), bo=fighter(left={"health": left, "chi": 1}))
    bench.turn(ana=play("Fierce", dice=[blow]))
    return bench


def test_the_books_example_is_whole_in_two_days():
    bench = knocked_out(left=20 - 17, blow=5)
    assert wounds(bench) == (0, 2, "out")

    pass_time(bench, time.rest)
    assert wounds(bench) == (18, 2, "fighting")
    pass_time(bench, time.days, 1)
    assert wounds(bench) == (19, 1, "fighting")
    pass_time(bench, time.days, 1)
    assert wounds(bench) == (20, 0, "fighting")


@pytest.mark.parametrize(("days", "doctor", "left"), [(7, False, 3), (6, True, 4), (7, True, 2)])
def test_a_doctor_heals_one_more_level_a_week(days, doctor, left):
    bench = knocked_out(left=1, blow=11)
    pass_time(bench, time.days, days, doctor=doctor)

    assert bench.left("bo", "aggravated") == left


def test_only_the_end_of_a_story_refills_chi():
    bench = knocked_out(left=1, blow=1)
    pass_time(bench, time.days, 30)
    assert bench.left("bo", "chi") == 1

    pass_time(bench, time.end_story)
    assert bench.left("bo", "chi") == 5


@pytest.mark.parametrize(
    ("stories", "dots", "points"),
    [
        ([12], 0, 12),
        ([12, 1], 1, 0),
        ([9, 1], 0, 10),
        ([10, -1, 1], 0, 10),
        ([10, 0, 10], 1, 10),
    ],
)
def test_a_dot_of_renown_takes_ten_points_kept_through_one_more_story(stories, dots, points):
    bench = knocked_out(left=1, blow=1)
    for earned in stories:
        bench.engine.override([Earned("ana", "temporary_glory", earned, "")])
        pass_time(bench, time.end_story)

    tallies = bench["ana"].sheet.tallies
    assert (tallies.get("glory", 0), tallies["temporary_glory"]) == (dots, points)


def test_no_days_are_refused():
    with pytest.raises(InputError, match="1 to 999"):
        pass_time(knocked_out(1, 1), time.days, 0)
