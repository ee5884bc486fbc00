"""The table's command for each action, and its prompt for each question."""

from collections.abc import Callable
from functools import partial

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
from sftui.tui.fight import (
    autopilot,
    calls,
    fighters,
    hazards,
    help,
    improvising,
    overrule,
    party,
    session_file,
    undo,
    why,
)
from sftui.tui.fight.prompts.answers import ChoicePrompt, DescribePrompt, NumberPrompt
from sftui.tui.fight.prompts.cards import CardPrompt, ShowPrompt
from sftui.tui.fight.prompts.group_targets import GroupTargets
from sftui.tui.fight.prompts.idle import IdlePrompt, new_fight
from sftui.tui.fight.prompts.moves import MovePrompt, landing_prompt
from sftui.tui.fight.prompts.openings import InterruptPrompt
from sftui.tui.fight.prompts.targets import CaughtPrompt, TargetPrompt
from sftui.tui.kit import palette
from sftui.tui.kit.controller import Prompt
from sftui.tui.kit.keys import ACTIONS, CHRONICLE
from sftui.tui.story import powers, rolls, scenes
from sftui.tui.table.dice import DicePrompt
from sftui.tui.table.table import Table

COMMANDS: dict[str, Callable[[Table], None]] = {
    "interrupt": calls.interrupt,
    "interrupt_move": calls.interrupt_move,
    "abort": calls.abort,
    "buy": calls.buy,
    "faces": calls.take_over_roll,
    "undo": undo.undo,
    "redo": undo.redo,
    "replay": session_file.replay,
    "save_as": session_file.save_as,
    "overrule": overrule.overrule,
    "hazard": hazards.hazard,
    "create": party.create,
    "edit": party.edit,
    "place": overrule.place,
    "obstacles": overrule.edit_obstacles,
    "add": fighters.add,
    "part": fighters.change_part,
    "party": party.show_party,
    "rest": party.rest,
    "roll": rolls.roll,
    "note": scenes.note,
    "scene": scenes.scene,
    "players": scenes.players_view,
    "health_shown": scenes.switch_health_shown,
    "palette": palette.palette,
    "guide": help.switch_guide,
    "reference": help.reference,
    "power": powers.use_power,
    "improvise": improvising.improvise,
    "adds": improvising.grant_adds,
    "suggest": autopilot.suggest,
    "fight_it_out": autopilot.fight_it_out,
    "why": why.why,
    "help": help.show_help,
    "new_fight": new_fight,
}
_CHRONICLE = [action.id for action in ACTIONS if action.section is CHRONICLE]


def commands_for(table: Table) -> dict[str, Callable[[], None]]:
    commands = {**COMMANDS, "homebrew": _make_maneuver}
    commands |= {action: partial(_keep_chronicle, action=action) for action in _CHRONICLE}
    return {action: partial(command, table) for action, command in commands.items()}


def _make_maneuver(table: Table) -> None:
    from sftui.tui.homebrew.maneuver_form import make_maneuver

    table.ledger.need_for_keeps()
    make_maneuver(table, table.chronicle, table.roster.packs, table.fight.ruleset.name)


def _keep_chronicle(table: Table, action: str) -> None:
    from sftui.tui.chronicle import commands  # a fight starts sooner without these

    commands.COMMANDS[action](table)


def prompt_for(table: Table) -> Prompt:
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
    assert question is None, f"no prompt asks {question}"
    return IdlePrompt(table)


def _with_the_group(table: Table, name: str, alone: Prompt) -> Prompt:
    members = groups.unaimed(table.fight, name)
    return GroupTargets(table, members, alone) if len(members) > 1 else alone
