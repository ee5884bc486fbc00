"""What is typed into the search. Case, accents and punctuation make no difference."""

from collections.abc import Iterable

from sftui.rules.basics.names import key, plain

ITS_NAME, ANOTHER_NAME, PART_OF_A_NAME, IN_ITS_TEXT = range(4)
"""How closely something answers, the closest first."""


def folded(text: str) -> str:
    return " ".join(map(key, text.split()))


class Query:
    def __init__(self, typed: str) -> None:
        self.typed = plain(typed).strip()
        words = folded(self.typed).split()
        self.words = [word for word in words if word.isalnum()] or words  # the + in "wits + drive"

    def is_in(self, letters: str) -> bool:
        """Whether some folded text has every word."""
        return all(word in letters for word in self.words)

    def count_in(self, text: str) -> int:
        letters = folded(text)
        return sum(word in letters for word in self.words)

    def closeness(self, name: str, others: Iterable[str] = ()) -> int:
        names = [name, *others]
        spelt = [key(each) == key(self.typed) for each in names]
        if any(spelt):
            return ITS_NAME if spelt[0] else ANOTHER_NAME
        parts = (f" {folded(each.replace('-', ' '))} {folded(each)}" for each in names)
        begins = any(all(f" {word}" in each for word in self.words) for each in parts)
        return PART_OF_A_NAME if begins else IN_ITS_TEXT
