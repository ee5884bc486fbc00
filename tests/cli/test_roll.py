"""`sftui roll`"""

import pytest


@pytest.mark.parametrize(
    ("options", "successes", "botch"),
    [
        ("--faces 8,10,3", 2, False),
        ("--faces 6,1,3", 0, False),
        ("--faces 1,1,6", 0, True),
        ("--faces 1,1,6 --willpower", 1, False),
        ("--faces 8,10,3 --difficulty 9", 1, False),
    ],
)
def test_typed_faces_are_read(sftui, options, successes, botch):
    result = sftui.json("roll", 3, *options.split())

    assert (result["successes"], result["botch"]) == (successes, botch)


def test_a_seeded_roll_repeats(sftui):
    faces = sftui.json("roll", 200, "--seed", 1)["faces"]

    assert (len(faces), set(faces)) == (200, set(range(1, 11)))
    assert sftui.json("roll", 200, "--seed", 1)["faces"] == faces


def test_the_roll_is_printed(sftui):
    assert sftui("roll", 3, "--faces", "8 0 3").stdout == "8 10 3 → 2 successes\n"
