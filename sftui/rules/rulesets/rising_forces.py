"""Rising Forces: its d6 pools."""

from collections.abc import Sequence

from sftui.rules.dice import Chances, Dice, Score, count_ways


class WildDice(Dice):
    """A 5 or 6 scores: 4 up with Advantage, only a 6 with Disadvantage.

    The first die is the Wild Die. Its 6 scores double, and its 1 makes a failure a fumble.
    """

    sides = 6
    difficulty = 5
    botch_word = "fumble"

    def read(self, faces: Sequence[int], difficulty: int) -> Score:
        wild = faces[0] if faces else None
        score = sum(face >= difficulty for face in faces) + (wild == 6)
        return Score(score, botch=score == 0 and wild == 1)

    def chances(self, pool: int, difficulty: int) -> Chances:
        if not pool:
            return Chances((1.0,), 0.0)
        others = count_ways({1: self.sides + 1 - difficulty, 0: difficulty - 1}, pool - 1)
        ways, every = [0] * (pool + 2), self.sides**pool
        for wild in range(1, self.sides + 1):
            for score, throws in others.items():
                ways[score + self.read([wild], difficulty).successes] += throws
        return Chances(tuple(n / every for n in ways), others[0] / every)
