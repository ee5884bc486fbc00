import string

import pytest

from sftui.words.columns import cell_len
from sftui.words.large_type import PLAIN, large


def test_a_word_is_drawn_in_half_blocks():
    assert large("Hi!", 8, 3).rows == ("█ █ █ █", "█▀█ █ ▀", "▀ ▀ ▀ ▀")


def test_ascii_has_whole_cells_or_plain_letters():
    assert large("L", 6, 5, is_ascii=True).rows == (*["##    "] * 4, "######")
    assert large("L", 6, 4, is_ascii=True).rows == ("L",)


@pytest.mark.parametrize("size", [5, 7, 10, 14])
def test_lines_are_evenly_spaced_after_a_comma(size):
    rows = large("H,\nH\nH", 99, 99, align="left", at_most=size).rows
    tops = [n for n, row in enumerate(rows) if row[0] != " " and (not n or rows[n - 1][0] == " ")]

    assert tops[1] - tops[0] == tops[2] - tops[1]


@pytest.mark.parametrize("height", range(3, 9))
def test_an_accent_never_puts_a_name_out_of_line(height):
    accented = large("HÊ", 40, height)
    bare = large("HE", 40, height, at_most=accented.size)

    assert [row[0] for row in accented.rows[-bare.height :]] == [row[0] for row in bare.rows]


@pytest.mark.parametrize(
    ("width", "height", "size"),
    [(200, 14, 28), (200, 13, 21), (38, 50, 14), (19, 4, 7), (13, 3, 5)],
)
def test_the_largest_size_that_fits_is_taken(width, height, size):
    assert large("K.O.", width, height).size == size


def test_texts_can_be_held_to_one_size():
    assert large("K.O.", 200, 14, at_most=10).size == 10


@pytest.mark.parametrize("size", [5, 7])
def test_every_letter_accent_and_sign_has_a_shape_of_its_own(size):
    signs = string.ascii_uppercase + "123456789ÁÀÂÃÇÉÊÍÓÔÕÚÜÑ.,:;!?'\"-+=/()&%"
    drawn = [large(f"H{sign}", 40, 10, at_most=size) for sign in signs]

    assert {each.size for each in drawn} == {size}
    assert len({each.rows for each in drawn}) == len(signs)


def test_words_are_wrapped_and_never_split():
    wrapped = large("Iron Tiger", 34, 9)

    assert wrapped.size == 7
    assert [row.strip() for row in wrapped.rows[:4]] == [
        row.strip() for row in large("Iron", 34, 4).rows
    ]


def test_what_the_font_lacks_is_in_plain_letters():
    assert (large("春 Mei", 80, 20).rows, large("春 Mei", 80, 20).size) == (("春 Mei",), PLAIN)


def test_what_does_not_fit_is_plain_and_then_cut():
    assert large("one two three", 7, 2).rows == ("one two", " three ")
    assert large("one two three", 9, 1).rows == ("one two…",)


@pytest.mark.parametrize(
    "text", ["", " ", "João Conceição", "a\n\nb", "\u0301", "龍" * 30, "W" * 99]
)
@pytest.mark.parametrize("is_ascii", [False, True])
def test_nothing_is_ever_larger_than_its_room(text, is_ascii):
    for width in (0, 1, 7, 40, 131):
        for height in (0, 1, 3, 4, 9, 30):
            drawn = large(text, width, height, is_ascii=is_ascii)

            assert drawn.height <= height
            assert {cell_len(row) for row in drawn.rows} <= {drawn.width}
            assert drawn.width <= width
