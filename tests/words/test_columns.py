import pytest

from sftui.words.columns import flow, wrap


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


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("Ana rola Vigor dif. 7 agora", "dif. 7 agora"),
        ("Ana rolls Vigour at 7: go", "at 7: go"),
        ("Ana rolls Vigour at 7", "at 7"),
        ("Ana rolls all of her 7 dice", "7 dice"),
    ],
)
def test_a_figure_is_not_parted_from_its_label(text, last):
    assert "".join(t for t, _ in flow([(text, "")], 20)[-1]) == last
