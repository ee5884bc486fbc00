"""Numbers whose punctuation depends on the language: 1,200.5 is 1.200,5 in Brazil."""

from sftui.words.message import Words, joined, msg


def decimal(value: float, places: int = 1) -> Words:
    whole, fraction = f"{value:.{places}f}".split(".")
    return msg("{whole}.{fraction}", whole=whole, fraction=fraction)


def exact_percent(chance: float) -> Words:
    return joined("", [decimal(chance * 100), "%"])


def grouped(n: int) -> Words:
    """In threes."""
    thousands, _, units = f"{n:,}".rpartition(",")
    if not thousands:
        return units
    above = grouped(int(thousands.replace(",", "")))
    return msg("{thousands},{units}", thousands=above, units=units)
