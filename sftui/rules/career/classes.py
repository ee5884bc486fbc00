"""What a tournament's class sets (B28)."""

FIELDS = {"D": (1, 2), "C": (3, 5), "B": (6, 7), "A": (8, 10), "Grand": (9, 10)}
"""The lowest and the highest Rank of those who usually enter."""
PURSES = {"D": 1_000, "C": 8_000, "B": 50_000, "A": 500_000, "Grand": 5_000_000}
MANAGER_DOTS = {"D": 1, "C": 2, "B": 3, "A": 4, "Grand": 5}
"""What it takes to be booked with no roll to find it (B8)."""


def purse_in(grade: str, old_grade: str, purse: int) -> int:
    """A purse that was the old class's follows the class. Any other was chosen, and stays."""
    return PURSES[grade] if purse == PURSES[old_grade] else purse
