"""The table's command for each action."""

from collections.abc import Callable

from sftui.tui.fight import (
    autopilot,
    calls,
    hazards,
    help,
    improvising,
    overrule,
    party,
    session_file,
    undo,
    why,
)
from sftui.tui.fight.prompts.card_picker import CardPicker
from sftui.tui.fight.prompts.idle import new_fight
from sftui.tui.kit.destinations import GiveFigures
from sftui.tui.story import scenes
from sftui.tui.table.table import Table


def _make_maneuver(table: Table) -> None:
    from sftui.tui.homebrew.maneuver_form import make_maneuver

    table.ledger.need_for_keeps()
    make_maneuver(table, table.chronicle, table.roster.packs, table.fight.ruleset.name)


def _give_figures(table: Table) -> None:
    """The one whose hand is on show comes first."""
    shown = table.shown.name if table.shown else ""
    fighters = sorted(table.fight.state.fighters.values(), key=lambda f: f.name != shown)
    prompt = table.resting_prompt
    then = prompt.point_at if isinstance(prompt, CardPicker) else None
    table.go_to(GiveFigures(table.roster.packs, [f.sheet for f in fighters], then=then))


def _roll(table: Table) -> None:
    from sftui.tui.story.rolls import roll

    roll(table)


def _use_power(table: Table) -> None:
    from sftui.tui.story.powers import use_power

    use_power(table)


def _scene(table: Table) -> None:
    if table.fight.state.story.adventure and (adventure := table.script.adventure):
        from sftui.tui.scene.choosing import pick_scene

        pick_scene(table, adventure)
    else:
        scenes.scene(table)


def _deed(table: Table) -> None:
    from sftui.tui.story.deeds import deed

    deed(table)


def _add(table: Table) -> None:
    from sftui.tui.fight.fighters import add
    from sftui.tui.people.newcomers import Newcomer

    if table.fight.state.phase == "idle":
        table.ask(Newcomer(table))
    else:
        add(table)


def _change_part(table: Table) -> None:
    from sftui.tui.fight.fighters import change_part

    change_part(table)


def _summary(table: Table) -> None:
    from sftui.tui.replay.summary import show_summary

    show_summary(table)


def _rename(table: Table) -> None:
    from sftui.tui.fight.renaming import rename_someone

    rename_someone(table)


def _news(table: Table) -> None:
    from sftui.tui.scene.news import show_news

    table.need_a_chronicle()
    show_news(table, table.ledger, table.roster)


def _keep(table: Table) -> None:
    from sftui.tui.people.walk_ons import keep

    keep(table)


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
    "add": _add,
    "part": _change_part,
    "party": party.show_party,
    "rest": party.rest,
    "roll": _roll,
    "deed": _deed,
    "rename": _rename,
    "keep": _keep,
    "news": _news,
    "summary": _summary,
    "note": scenes.note,
    "scene": _scene,
    "tell": scenes.tell,
    "players": scenes.players_view,
    "health_shown": scenes.switch_health_shown,
    "palette": help.show_palette,
    "guide": help.switch_guide,
    "reference": help.reference,
    "power": _use_power,
    "improvise": improvising.improvise,
    "adds": improvising.grant_adds,
    "suggest": autopilot.suggest,
    "fight_it_out": autopilot.fight_it_out,
    "why": why.why,
    "help": help.show_help,
    "new_fight": new_fight,
    "homebrew": _make_maneuver,
    "figures": _give_figures,
}


def run_command(table: Table, action: str) -> None:
    if action in COMMANDS:
        COMMANDS[action](table)
    else:
        from sftui.tui.chronicle import commands  # a fight needs none of these

        commands.COMMANDS[action](table)
