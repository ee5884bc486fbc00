"""Dice: where the program's faces come from, and how faces are read."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from hashlib import shake_128

from msgspec import Struct

from sftui.rules.errors import InputError


class Score(Struct, frozen=True):
    successes: int
    botch: bool = False

    def with_bought_success(self) -> "Score":
        """No 1 cancels a bought success, so the roll cannot botch (C22)."""
        return Score(self.successes + 1)


class Dice(ABC):
    """A game's dice."""

    sides: int
    difficulty: int
    """The lowest face that scores on an ordinary roll."""
    botch_word = "botch"

    @abstractmethod
    def read(self, faces: Sequence[int], difficulty: int) -> Score: ...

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
