"""Dice: where the program's faces come from, and how faces are read."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from functools import cache
from hashlib import shake_128
from itertools import product

from msgspec import Struct

from sftui.rules.errors import InputError


class Score(Struct, frozen=True):
    successes: int
    botch: bool = False

    def with_bought_success(self) -> "Score":
        """No 1 cancels a bought success, so the roll cannot botch (C22)."""
        return Score(self.successes + 1)


class Chances(Struct, frozen=True):
    successes: tuple[float, ...]
    """The chance of exactly 0, 1, 2 … The first includes botches."""
    botch: float

    @property
    def mean(self) -> float:
        return sum(number * chance for number, chance in enumerate(self.successes))


class Dice(ABC):
    """A game's dice."""

    sides: int
    difficulty: int
    """The lowest face that scores on an ordinary roll."""
    botch_word = "botch"

    @abstractmethod
    def read(self, faces: Sequence[int], difficulty: int) -> Score: ...

    @abstractmethod
    def chances(self, pool: int, difficulty: int) -> Chances:
        """Exact: ways are counted in whole numbers, and divided only at the end."""

    def check_difficulty(self, difficulty: int) -> None:
        if not 2 <= difficulty <= self.sides:
            raise InputError(f"Difficulty runs from 2 to {self.sides}, not {difficulty}.")

    def check_faces(self, faces: Sequence[int]) -> None:
        for face in faces:
            if not 1 <= face <= self.sides:
                raise InputError(f"A d{self.sides} has no face {face}.")

    def parse(self, text: str) -> tuple[int, ...]:
        """Typed faces: "8, 10, 3", or run together as "803". Either way, 0 is a 10."""
        words = [word for word in re.split(r"[\s,;]+", text) if word]
        for word in words:
            if not re.fullmatch(r"[0-9]+", word):
                raise InputError(f'"{word}" is not a face. Type numbers, such as 8,10,3.')
        if len(words) == 1 and words != ["10"]:
            words = list(words[0])
        faces = tuple(int(word[:9]) or 10 for word in words)
        self.check_faces(faces)
        return faces

    def throw(self, pool: int, *occasion: object) -> tuple[int, ...]:
        """Faces that depend on the occasion alone. A larger pool starts with the same faces."""
        stream = shake_128("\0".join(map(str, occasion)).encode())
        fair = 256 - 256 % self.sides  # bytes from here up would favour the low faces
        length = pool + 8
        while len(kept := [byte for byte in stream.digest(length) if byte < fair]) < pool:
            length *= 2
        return tuple([byte % self.sides + 1 for byte in kept[:pool]])


class D10(Dice):
    """Each face at the difficulty or above is a success, and each 1 cancels one."""

    sides = 10
    difficulty = 6

    def read(self, faces: Sequence[int], difficulty: int) -> Score:
        net = sum([face >= difficulty for face in faces]) - faces.count(1)
        return Score(max(net, 0), botch=net < 0)

    def chances(self, pool: int, difficulty: int) -> Chances:
        return _d10_chances(pool, difficulty)


@cache
def _d10_chances(pool: int, difficulty: int) -> Chances:
    hits = D10.sides + 1 - difficulty
    ways = count_ways({1: hits, -1: 1, 0: D10.sides - hits - 1}, pool)
    botches, every = sum(n for net, n in ways.items() if net < 0), D10.sides**pool
    exactly = (botches + ways[0], *(ways[net] for net in range(1, pool + 1)))
    return Chances(tuple(n / every for n in exactly), botches / every)


def count_ways(faces: dict[int, int], pool: int) -> Counter[int]:
    """How many throws of a pool give each total, given the faces worth each value."""
    ways = Counter({0: 1})
    for _ in range(pool):
        before, ways = ways, Counter()
        for (so_far, throws), (value, sides) in product(before.items(), faces.items()):
            ways[so_far + value] += throws * sides
    return ways
