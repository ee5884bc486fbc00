"""`sftui roll`"""

import click

from sftui.cli import common
from sftui.rules.basics.names import count
from sftui.rules.rulesets import dice_named
from sftui.session.play.rolling import difficulty_of, roll_pool


@click.command()
@click.argument("pool", type=int)
@click.option("--difficulty", type=int, help="The lowest face that scores.")
@common.advantage_option
@common.disadvantage_option
@click.option("--faces", metavar="8,10,3", help="Read these real dice instead of rolling.")
@click.option("--willpower", is_flag=True, help="Buy one success.")
@click.option("--seed", type=int, help="Make the roll repeatable.")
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
    """Roll POOL dice. In Rising Forces the first face is the Wild Die."""
    dice = dice_named(ruleset)
    difficulty = difficulty_of(dice, difficulty, advantage, disadvantage)
    typed = None if faces is None else dice.parse(faces)
    result = roll_pool(pool, difficulty, typed, willpower, ruleset, seed)
    if as_json:
        common.print_json(result)
        return
    score = (
        dice.botch_word if result["botch"] else count(result["successes"], "success", "successes")
    )
    if dice.has_wild_die and (successes := result["successes"]):
        score += f", {dice.degree(successes)}"
    shown = " ".join(map(str, result["faces"]))
    common.print_lines([[(f"{shown} → ", ""), (score, "name"), (", one bought" * willpower, "")]])
