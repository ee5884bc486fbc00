"""Sums of money, which the game counts in whole dollars."""

from sftui.words.message import Words, joined, msg
from sftui.words.numbers import grouped


def dollars(amount: int, *, signed: bool = False) -> Words:
    sign = "−" if amount < 0 else "+" if signed else ""
    return joined("", [sign, msg("${amount}", amount=grouped(abs(amount)))])
