"""The table's prompt for each question."""

from sftui.rules.model.questions import (
    Choose,
    ChooseCard,
    ChooseHex,
    ChooseMove,
    ChooseNumber,
    ChooseSome,
    ChooseTarget,
    Describe,
    Opening,
    Roll,
    ShowCard,
)
from sftui.session.play import groups
from sftui.tui.fight.prompts.answers import ChoicePrompt, DescribePrompt, NumberPrompt
from sftui.tui.fight.prompts.cards import CardPrompt, ShowPrompt
from sftui.tui.fight.prompts.group_targets import GroupTargets
from sftui.tui.fight.prompts.moves import MovePrompt, landing_prompt
from sftui.tui.fight.prompts.openings import InterruptPrompt
from sftui.tui.fight.prompts.targets import CaughtPrompt, TargetPrompt
from sftui.tui.kit.controller import Prompt
from sftui.tui.table.dice import DicePrompt
from sftui.tui.table.table import Table


def prompt_of_the_question(table: Table) -> Prompt:
    match question := table.session.question:
        case ChooseCard():
            return CardPrompt(table, question)
        case ShowCard():
            return ShowPrompt(table, question)
        case Opening():
            return InterruptPrompt(table, question)
        case ChooseMove():
            return _with_the_group(table, question.fighter, MovePrompt(table, question))
        case ChooseTarget(optional=False):
            return _with_the_group(table, question.fighter, TargetPrompt(table, question))
        case ChooseTarget():
            return TargetPrompt(table, question)
        case ChooseHex():
            return landing_prompt(table, question)
        case ChooseSome():
            return CaughtPrompt(table, question)
        case Choose():
            return ChoicePrompt(table, question)
        case ChooseNumber():
            return NumberPrompt(table, question)
        case Describe():
            return DescribePrompt(table, question)
        case Roll():
            return DicePrompt(table, question)
    raise AssertionError(f"no prompt asks {question}")


def _with_the_group(table: Table, name: str, alone: Prompt) -> Prompt:
    members = groups.unaimed(table.fight, name)
    return GroupTargets(table, members, alone) if len(members) > 1 else alone
