import pytest

from sftui.words.columns import wrap


def rows(line, width):
    return ["".join(text for text, _ in row) for row in wrap(line, width)]


@pytest.mark.parametrize(
    ("width", "expected"),
    [
        (17, ["Ana, honor: 2", "  dice: 5 6"]),
        (19, ["Ana, honor: 2 dice:", "  5 6"]),
        (18, ["Ana, honor: 2", "  dice: 5 6"]),
    ],
)
def test_punctuation_in_another_role_stays_with_its_word(width, expected):
    line = [("Ana", "name"), (", honor: ", ""), ("2 dice", "faint"), (": ", ""), ("5 6", "die")]
    assert [row.rstrip() for row in rows(line, width)] == expected


def test_a_word_that_no_row_holds_is_broken():
    assert rows([("aaaaaa", "name"), ("bbbbbb", "")], 10) == ["aaaaaa", "  bbbbbb"]
