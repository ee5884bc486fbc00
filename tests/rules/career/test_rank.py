import pytest

from sftui.rules.career.rank import rank_for, rank_in, with_matches
from sftui.rules.model.sheet import Record, Sheet

# Rank, wins to losses, and the fewest matches.
TABLE = [
    (2, 1, 20, 5),
    (3, 1, 5, 10),
    (4, 1, 3, 15),
    (5, 1, 1, 20),
    (6, 2, 1, 25),
    (7, 3, 1, 30),
    (8, 5, 1, 40),
    (9, 10, 1, 50),
    (10, 20, 1, 60),
]


@pytest.mark.parametrize(("rank", "wins", "losses", "fewest"), TABLE)
def test_a_rank_takes_its_ratio_and_its_number_of_matches(rank, wins, losses, fewest):
    assert rank_for(Record(wins * 60, losses * 60)) == rank
    assert rank_for(Record(wins * 60 - 1, losses * 60)) == rank - 1
    assert rank_for(Record(fewest)) == rank
    assert rank_for(Record(fewest - 1)) == rank - 1


@pytest.mark.parametrize(
    ("wins", "losses", "rank"),
    [
        *[(4, 0, 1), (0, 5, 1), (5, 0, 2), (1, 9, 2), (10, 0, 3)],
        *[(12, 8, 5), (20, 10, 6), (30, 0, 7), (57, 3, 9), (58, 2, 10)],
    ],
)
def test_worked_records(wins, losses, rank):
    assert rank_for(Record(wins, losses)) == rank


def test_draws_count_as_matches_and_not_in_the_ratio():
    assert rank_for(Record(1, 1, 18)) == 5


def sheet(rank, **records):
    return Sheet("Ana", tallies={"rank": rank}, records=records)


def test_rank_can_fall():
    after = with_matches(sheet(6, freestyle=Record(20, 10)), {"freestyle": Record(losses=1)})

    assert after.tallies["rank"] == 5


def test_rank_does_not_carry_over_to_another_division():
    after = with_matches(sheet(6, freestyle=Record(20, 10)), {"duelist": Record(wins=1)})

    assert (rank_in(after, "freestyle"), rank_in(after, "duelist")) == (6, 1)


def test_a_rank_written_with_no_record_stands():
    assert with_matches(sheet(7), {"freestyle": Record(losses=1)}).tallies["rank"] == 7
