"""The roster, the standings, and the table's options."""

from functools import partial

from sftui.exchange.text.brackets import standings_lines
from sftui.exchange.text.sheet_text import sheet_lines
from sftui.rules.basics.names import key
from sftui.rules.rulesets import RULESETS, ruleset_named
from sftui.store.chronicle import Chronicle
from sftui.store.roster import Roster, told_apart
from sftui.tui.creation import characters
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.dialogs import Finder, Item, Menu, Page
from sftui.tui.kit.switches import switches
from sftui.tui.table.table import Table
from sftui.words.message import (
    joined,
    keyword,
    msg,
    named,
)
from sftui.words.styled import styled


def show_roster(controller: Controller, roster: Roster) -> None:
    """Players by team, then opponents. A sheet that is broken comes first, with its error."""
    files, errors = roster.everyone()
    items = [
        Item(
            msg("A sheet that cannot be read"),
            partial(controller.say, error, "danger"),
            detail=error,
            more=[styled(error, "danger")],
        )
        for error in errors
    ]
    own = [file for file in files if roster.is_own(file)]
    own.sort(key=lambda f: (f.is_opponent, key(f.sheet.details.get("team", "")), key(f.sheet.name)))
    for file, style in told_apart(own):
        sheet = file.sheet
        kind = msg("opponent") if file.is_opponent else sheet.details.get("player", msg("player"))
        detail = joined(" · ", [kind, sheet.details.get("team", ""), style])
        edit = partial(characters.edit_file, controller, roster, file.path)
        more = sheet_lines(sheet, file.ruleset, 70)[:6]
        items.append(Item(sheet.name, edit, detail=detail, more=more))
    new = Item(
        msg("A new character"), partial(characters.create, controller, roster, roster.ruleset)
    )
    controller.ask(
        Finder(
            controller,
            keyword("ROSTER"),
            msg("Search, and Enter to edit or advance:"),
            [*items, new],
        )
    )


def show_standings(controller: Controller, roster: Roster) -> None:
    lines = standings_lines([file.sheet for file in roster.own()])
    controller.ask(
        Page(controller, keyword("STANDINGS"), msg("As written on the sheets"), lines, "")
    )


def show_options(controller: Controller, chronicle: Chronicle, roster: Roster) -> None:
    def keep(ruleset: str, house_rules: tuple[str, ...]) -> None:
        chronicle.set_rules(ruleset, house_rules)
        roster.ruleset, roster.house_rules = ruleset, house_rules
        show_options(controller, chronicle, roster)

    names = list(RULESETS)
    following = names[(names.index(roster.ruleset) + 1) % len(names)]
    ruleset = ruleset_named(roster.ruleset)
    items = [Item(msg("Ruleset"), partial(keep, following, ()), "r", named(ruleset.title))]
    items += switches(ruleset, roster.house_rules, partial(keep, roster.ruleset))
    controller.ask(
        Menu(controller, keyword("OPTIONS"), msg("What new fights are fought under:"), items)
    )


def people(table: Table) -> None:
    show_roster(table, table.roster)
