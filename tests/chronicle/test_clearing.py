"""Undoing the clearing of a bout, when the sheet has moved on since it was fought."""

from tests.chronicle.storyteller import CLOSE, NEXT
from tests.chronicle.test_bouts import cup


def test_it_gives_back_only_the_glory_that_was_taken(teller):
    cup(teller, "Ana", "Caio", Caio="rank = 2\n").type("1⏎⎋" + CLOSE)
    teller.edit("Ana", "temporary_glory = 3", "temporary_glory = 1")

    assert teller.start(NEXT + "B↓⏎⌫").record("Ana") == (0, 0)
    assert teller.type("⎋u").sheet("Ana").tallies["temporary_glory"] == 1
    assert not any("~" in each for each in teller.sheet("Ana").applied)
