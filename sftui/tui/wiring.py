"""Opening a table: the prompt for each question, and the command for each key."""

from collections.abc import Callable
from functools import partial

from sftui.rules.questions import (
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
from sftui.session import groups
from sftui.session.branching import has_stakes
from sftui.session.driver import Session
from sftui.session.starting import Bout
from sftui.store.roster import Roster
from sftui.tui.commands import (
    autopilot,
    calls,
    cast,
    explain,
    hazards,
    history,
    improvising,
    overrule,
    palette,
    powers,
    rolls,
    story,
)
from sftui.tui.desk import Prompt
from sftui.tui.keys import ACTIONS, CHRONICLE, Keymap
from sftui.tui.prompts.answers import ChoicePrompt, DescribePrompt, NumberPrompt
from sftui.tui.prompts.cards import CardPrompt, ShowPrompt
from sftui.tui.prompts.dice import DicePrompt
from sftui.tui.prompts.group_targets import GroupTargets
from sftui.tui.prompts.idle import IdlePrompt, new_fight, once_accepted
from sftui.tui.prompts.moves import MovePrompt, landing_prompt
from sftui.tui.prompts.openings import InterruptPrompt
from sftui.tui.prompts.targets import CaughtPrompt, TargetPrompt
from sftui.tui.table import Table

COMMANDS: dict[str, Callable[[Table], None]] = {
    "interrupt": calls.interrupt,
    "interrupt_move": calls.interrupt_move,
    "abort": calls.abort,
    "buy": calls.buy,
    "faces": calls.take_over_roll,
    "undo": history.undo,
    "redo": history.redo,
    "replay": history.replay,
    "save_as": history.save_as,
    "overrule": overrule.overrule,
    "hazard": hazards.hazard,
    "create": cast.create,
    "edit": cast.edit,
    "place": overrule.place,
    "obstacles": overrule.edit_obstacles,
    "add": cast.add,
    "part": cast.change_part,
    "party": cast.show_party,
    "rest": cast.rest,
    "roll": rolls.roll,
    "note": story.note,
    "scene": story.scene,
    "players": story.players_view,
    "health_shown": story.switch_health_shown,
    "palette": palette.palette,
    "guide": explain.switch_guide,
    "reference": explain.reference,
    "power": powers.use_power,
    "improvise": improvising.improvise,
    "adds": improvising.grant_adds,
    "suggest": autopilot.suggest,
    "fight_it_out": autopilot.fight_it_out,
    "why": explain.why,
    "help": explain.show_help,
    "new_fight": new_fight,
}
_CHRONICLE = [action.id for action in ACTIONS if action.section == CHRONICLE]


def open_table(
    session: Session,
    roster: Roster,
    keymap: Keymap,
    *,
    guided: bool = False,
    bout: Bout | None = None,
) -> Table:
    """With a `bout`, that starts, once any results of the last fight have been settled."""
    table = Table(session, roster, keymap, _prompt_for)
    if session.journal and has_stakes(session.timeline, len(session.timeline.steps)):
        from sftui.tui.chronicle.waiting import catch_up  # a fight starts sooner without these

        catch_up(table)
    table.is_guided = guided
    table.commands |= {action: partial(command, table) for action, command in COMMANDS.items()}
    table.commands |= {action: partial(_keep_chronicle, table, action) for action in _CHRONICLE}
    table.commands["homebrew"] = partial(_make_maneuver, table)
    if bout:
        once_accepted(table, partial(table.start_fight, bout))
    return table


def _make_maneuver(table: Table) -> None:
    from sftui.tui.commands.homebrew import make_maneuver

    table.ledger.need_for_keeps()
    make_maneuver(table, table.chronicle, table.roster.packs, table.fight.ruleset.name)


def _keep_chronicle(table: Table, action: str) -> None:
    from sftui.tui.chronicle import commands  # a fight starts sooner without these

    commands.COMMANDS[action](table)


def _prompt_for(table: Table) -> Prompt:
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
    return IdlePrompt(table)


def _with_the_group(table: Table, name: str, alone: Prompt) -> Prompt:
    members = groups.unaimed(table.fight, name)
    return GroupTargets(table, members, alone) if len(members) > 1 else alone
