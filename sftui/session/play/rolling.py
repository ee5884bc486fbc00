"""A roll of dice that belongs to no session."""

import os
from collections.abc import Sequence
from typing import Any

from sftui.rules.basics import limits
from sftui.rules.basics.dice import Dice
from sftui.rules.basics.errors import InputError
from sftui.rules.rulesets import dice_named
from sftui.words.message import msg, plural


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(6))


def difficulty_of(dice: Dice, typed: int | None, advantage: bool, disadvantage: bool) -> int:
    """Advantage and Disadvantage together cancel."""
    if (advantage or disadvantage) and (typed is not None or not dice.has_wild_die):
        raise InputError(
            msg(
                "--advantage and --disadvantage are for dice with a Wild Die, "
                "in place of --difficulty."
            )
        )
    difficulty = dice.difficulty if typed is None else typed
    if advantage:
        difficulty -= 1
    if disadvantage:
        difficulty += 1
    dice.check_difficulty(difficulty)
    return difficulty


def roll_pool(
    pool: int,
    difficulty: int | None,
    faces: Sequence[int] | None,
    willpower: bool,
    ruleset: str,
    seed: int | None,
) -> dict[str, Any]:
    dice = dice_named(ruleset)
    difficulty = dice.difficulty if difficulty is None else difficulty
    dice.check_difficulty(difficulty)
    if not 1 <= pool <= limits.DICE:
        raise InputError(
            msg("A pool has 1 to {most} dice, not {pool}.", most=limits.DICE, pool=pool)
        )
    if faces is None:
        faces = dice.throw(pool, fresh_seed() if seed is None else seed)
    if len(faces) != pool:
        raise InputError(
            msg(
                "The pool is {dice}, but got {faces}.",
                dice=plural("{n} die", "{n} dice", pool),
                faces=plural("{n} face", "{n} faces", len(faces)),
            )
        )
    dice.check_faces(faces)
    score = dice.read(faces, difficulty)
    if willpower:
        score = score.with_bought_success()
    return {
        "pool": pool,
        "difficulty": difficulty,
        "faces": list(faces),
        "successes": score.successes,
        "botch": score.botch,
        "warnings": [],
    }
