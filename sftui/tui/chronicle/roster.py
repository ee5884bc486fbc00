"""The roster, and the table's options."""

from functools import partial

from sftui.rules.basics.names import next_after
from sftui.rules.rulesets import RULESETS, ruleset_named
from sftui.store.chronicle import Chronicle
from sftui.store.roster import Roster
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.destinations import OpenPeople
from sftui.tui.kit.dialogs import Item, Menu
from sftui.tui.kit.switches import switches
from sftui.words.message import keyword, msg, named


def show_roster(controller: Controller) -> None:
    controller.go_to(OpenPeople())


def show_options(controller: Controller, chronicle: Chronicle, roster: Roster) -> None:
    def keep(ruleset: str, house_rules: tuple[str, ...]) -> None:
        chronicle.set_rules(ruleset, house_rules)
        roster.ruleset, roster.house_rules = ruleset, house_rules
        show_options(controller, chronicle, roster)

    names = list(RULESETS)
    following = next_after(roster.ruleset, names)
    ruleset = ruleset_named(roster.ruleset)
    items = [Item(msg("Ruleset"), partial(keep, following, ()), "r", named(ruleset.title))]
    items += switches(ruleset, roster.house_rules, partial(keep, roster.ruleset))
    controller.ask(
        Menu(controller, keyword("OPTIONS"), msg("What new fights are fought under:"), items)
    )
