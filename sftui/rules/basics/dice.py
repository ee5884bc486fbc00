"""Dice: where the program's faces come from, and how faces are read."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import product

from msgspec import Struct

from sftui.rules.basics.errors import InputError
from sftui.words.message import Words, keyword, msg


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
    botch_word = keyword("botch")
    has_wild_die = False
    has_automatic_success = True
    difficulties: range
    degrees: tuple[str, ...]
    """What 1, 2, 3 … successes are called. The last serves for any more."""

    @abstractmethod
    def read(self, faces: Sequence[int], difficulty: int) -> Score: ...

    @abstractmethod
    def chances(self, pool: int, difficulty: int) -> Chances:
        """Exact: ways are counted in whole numbers, and divided only at the end."""

    def check_difficulty(self, difficulty: int) -> None:
        if difficulty not in self.difficulties:
            raise InputError(
                msg(
                    "Difficulty runs from {lowest} to {highest}, not {difficulty}.",
                    lowest=self.difficulties[0],
                    highest=self.sides,
                    difficulty=difficulty,
                )
            )

    def degree(self, successes: int) -> str:
        return self.degrees[min(successes, len(self.degrees)) - 1]

    def bounded(self, difficulty: int) -> int:
        return max(self.difficulties[0], min(difficulty, self.sides))

    def like(self, on_a_d10: int) -> int:
        """The difficulty that stands for one of SF20's."""
        return self.bounded(on_a_d10)

    def retry_penalty(self, failures: int) -> int:
        """How much harder it is to try again (B4)."""
        return failures

    def odds_words(self, difficulty: int) -> Words:
        """To follow a pool: "5 dice at difficulty 8"."""
        return msg("at difficulty {difficulty}", difficulty=difficulty)

    def check_faces(self, faces: Sequence[int]) -> None:
        for face in faces:
            if not 1 <= face <= self.sides:
                raise InputError(msg("A d{sides} has no face {face}.", sides=self.sides, face=face))

    def parse(self, text: str) -> tuple[int, ...]:
        """Typed faces: "8, 10, 3", or run together as "803". Either way, 0 is a 10."""
        words = [word for word in re.split(r"[\s,;]+", text) if word]
        for word in words:
            if not re.fullmatch(r"[0-9]+", word):
                raise InputError(
                    msg('"{typed}" is not a face. Type numbers, such as 8,10,3.', typed=word)
                )
        if len(words) == 1 and words != ["10"]:
            words = list(words[0])
        faces = tuple(int(word[:9]) or 10 for word in words)
        self.check_faces(faces)
        return faces

    def throw(self, pool: int, *occasion: object) -> tuple[int, ...]:
        """Faces that depend on the occasion alone. A larger pool starts with the same faces."""
        from hashlib import shake_128  # slow to load, and most commands throw nothing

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
    difficulties = range(2, 11)
    degrees = (
        keyword("marginal"),
        keyword("moderate"),
        keyword("complete"),
        keyword("exceptional"),
        keyword("phenomenal"),
    )

    def read(self, faces: Sequence[int], difficulty: int) -> Score:
        net = sum([face >= difficulty for face in faces]) - faces.count(1)
        return Score(max(net, 0), botch=net < 0)

    def chances(self, pool: int, difficulty: int) -> Chances:
        return _d10_chances(pool, difficulty)


class WildDice(Dice):
    """A 5 or 6 scores: 4 up with Advantage, only a 6 with Disadvantage.

    The first die is the Wild Die. Its 6 scores double, and its 1 makes a failure a fumble.
    """

    sides = 6
    difficulty = 5
    difficulties = range(4, 7)
    degrees = (keyword("marginal"), keyword("full"), keyword("full"), keyword("exceptional"))
    botch_word = keyword("fumble")
    has_wild_die = True
    has_automatic_success = False

    def read(self, faces: Sequence[int], difficulty: int) -> Score:
        wild = faces[0] if faces else None
        score = sum(face >= difficulty for face in faces) + (wild == 6)
        return Score(score, botch=score == 0 and wild == 1)

    def chances(self, pool: int, difficulty: int) -> Chances:
        return _wild_chances(pool, difficulty)

    def like(self, on_a_d10: int) -> int:
        if on_a_d10 >= 8:
            return self.difficulty + 1
        return self.difficulty - 1 if on_a_d10 <= 4 else self.difficulty

    def retry_penalty(self, failures: int) -> int:
        return min(failures, 1)

    def odds_words(self, difficulty: int) -> Words:
        if difficulty == 4:
            return msg("with Advantage")
        return msg("at Disadvantage") if difficulty == 6 else msg("at normal odds")


@cache
def _wild_chances(pool: int, difficulty: int) -> Chances:
    if not pool:
        return Chances((1.0,), 0.0)
    dice = WildDice()
    others = count_ways({1: dice.sides + 1 - difficulty, 0: difficulty - 1}, pool - 1)
    ways, every = [0] * (pool + 2), dice.sides**pool
    for wild in range(1, dice.sides + 1):
        for score, throws in others.items():
            ways[score + dice.read([wild], difficulty).successes] += throws
    return Chances(tuple(n / every for n in ways), others[0] / every)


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
