"""`sftui odds`"""

import click

from sftui.cli import common
from sftui.cli.help import Command
from sftui.exchange.text.chances import pool_lines
from sftui.rules.basics import limits
from sftui.rules.rulesets import dice_named
from sftui.session.play.rolling import difficulty_of
from sftui.words.message import keyword


@click.command(cls=Command, help=keyword("Show the exact chance of each result of POOL dice."))
@click.argument("pool", type=click.IntRange(1, limits.DICE))
@click.option("--difficulty", type=int, help=keyword("The lowest face that scores."))
@common.advantage_option
@common.disadvantage_option
@common.ruleset_option
@common.json_option
def command(
    pool: int,
    difficulty: int | None,
    advantage: bool,
    disadvantage: bool,
    ruleset: str,
    as_json: bool,
) -> None:
    dice = dice_named(ruleset)
    difficulty = difficulty_of(dice, difficulty, advantage, disadvantage)
    chances = dice.chances(pool, difficulty)
    if as_json:
        figures = {"successes": chances.successes, "botch": chances.botch, "mean": chances.mean}
        common.print_json({"pool": pool, "difficulty": difficulty, **figures})
    else:
        common.print_lines(pool_lines(chances, dice.botch_word))
