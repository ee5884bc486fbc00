"""`sftui roll`"""

import click

from sftui.cli import common
from sftui.cli.help import Command
from sftui.rules.rulesets import dice_named
from sftui.session.play.rolling import difficulty_of, roll_pool
from sftui.words.language import show
from sftui.words.message import Words, joined, keyword, msg, named, plural


@click.command(
    cls=Command, help=keyword("Roll POOL dice. In Rising Forces the first face is the Wild Die.")
)
@click.argument("pool", type=int)
@click.option("--difficulty", type=int, help=keyword("The lowest face that scores."))
@common.advantage_option
@common.disadvantage_option
@click.option("--faces", metavar="8,10,3", help=keyword("Read these real dice instead of rolling."))
@click.option("--willpower", is_flag=True, help=keyword("Buy one success."))
@click.option("--seed", type=int, help=keyword("Make the roll repeatable."))
@common.ruleset_option
@common.json_option
def command(
    pool: int,
    difficulty: int | None,
    advantage: bool,
    disadvantage: bool,
    faces: str | None,
    willpower: bool,
    seed: int | None,
    ruleset: str,
    as_json: bool,
) -> None:
    dice = dice_named(ruleset)
    difficulty = difficulty_of(dice, difficulty, advantage, disadvantage)
    typed = None if faces is None else dice.parse(faces)
    result = roll_pool(pool, difficulty, typed, willpower, ruleset, seed)
    if as_json:
        common.print_json(result)
        return
    successes = result["successes"]
    score: Words = plural("{n} success", "{n} successes", successes)
    if result["botch"]:
        score = named(dice.botch_word)
    elif dice.has_wild_die and successes:
        score = joined(", ", [score, named(dice.degree(successes))])
    line = [(f"{' '.join(map(str, result['faces']))} → ", ""), (show(score), "name")]
    if willpower:
        line.append((f", {show(msg('one bought'))}", ""))
    common.print_lines([line])
