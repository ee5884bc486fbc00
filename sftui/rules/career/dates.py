"""Days, counted from a chronicle's first, which is day 1 (B22, B28)."""

import re

from sftui.rules.basics.errors import InputError
from sftui.words.message import Words, msg

MONTH = 30
MONTHS = 12
YEAR = MONTHS * MONTH
LAST_DAY = 9999 * YEAR


def month_of(day: int) -> int:
    """Counted on through the years, from 0."""
    return (day - 1) // MONTH


def date_of(day: int) -> tuple[int, int, int]:
    """The year, the month and the day of the month."""
    year, month = divmod(month_of(day), MONTHS)
    return year + 1, month + 1, (day - 1) % MONTH + 1


def date_words(day: int) -> Words:
    year, month, its_day = date_of(day)
    return msg("Year {year}, month {month}, day {day}", year=year, month=month, day=its_day)


def paydays(since: int, days: int) -> int:
    """How many months begin as so many days pass."""
    return month_of(since + days) - month_of(since)


def day_typed(text: str, today: int) -> int:
    """A day, a month and a day, or a year with both. What is left out is the next that fits."""
    parts = [int(digits) for digits in re.findall(r"[0-9]{1,6}", text)]
    is_a_date = 1 <= len(parts) <= 3 and min(parts) > 0
    if not is_a_date or any(
        part > most for part, most in zip(parts[::-1], (MONTH, MONTHS, 9999), strict=False)
    ):
        raise InputError(
            msg(
                "Type a day (1 to 30), a month (1 to 12) and a day, or a year with both: "
                "12, or 3 12, or 2 3 12."
            )
        )
    year, month, its_day = (*date_of(today)[: 3 - len(parts)], *parts)
    day = (year - 1) * YEAR + (month - 1) * MONTH + its_day
    return day if day >= today else day + (MONTH, YEAR, 0)[len(parts) - 1]
