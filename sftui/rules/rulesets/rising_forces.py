"""Rising Forces: its d6 pools."""

from collections.abc import Sequence

from sftui.rules.dice import Dice, Score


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
