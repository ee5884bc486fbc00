"""The rules as applied, and the glossary."""

from collections.abc import Callable
from functools import partial

from sftui.exchange.text.rule_text import RuleIndex, rule_lines, rule_place
from sftui.rules.model.rule import Rule
from sftui.store.roster import Roster
from sftui.store.rulebook import rules_of
from sftui.tui.kit.controller import Controller, Panel
from sftui.tui.kit.dialogs import Finder, Item, Page
from sftui.words.columns import wrapped
from sftui.words.message import Words, keyword, msg, named
from sftui.words.styled import styled

WORD = keyword("RULES")
_PREVIEW = 6
"""The most lines of a rule that are shown under the list."""


def look_up_rule(
    controller: Controller,
    roster: Roster,
    ruleset: str = "",
    house_rules: tuple[str, ...] | None = None,
) -> None:
    """In the chronicle's game and under its house rules, unless a fight has others."""
    mistakes: list[Words] = []
    rules = rules_of(roster.packs, ruleset or roster.ruleset, house_rules, mistakes)
    controller.ask(_Rulebook(controller, rules))
    if mistakes:
        controller.say(mistakes[0])


def show_rule(controller: Controller, rule: Rule) -> None:
    lines = [styled(rule_place(rule), "muted"), *rule_lines(rule)]
    controller.ask(Page(controller, WORD, named(rule.name), lines, "rules"))


class _Rulebook(Finder):
    """It stays open under the page that Enter shows."""

    def __init__(self, controller: Controller, rules: list[Rule]) -> None:
        self.index = RuleIndex(rules)
        self.by_name = {
            rule.name: Item(
                named(rule.name),
                partial(show_rule, controller, rule),
                detail=rule_place(rule),
                more=rule_lines(rule),
            )
            for rule in rules
        }
        super().__init__(controller, WORD, msg("A rule, or a word:"), [*self.by_name.values()])

    def offered(self) -> list[Item]:
        return [self.by_name[rule.name] for rule in self.index.find(self.typing.text)]

    def finish(self, then: Callable[[], object]) -> bool:
        then()
        return True

    def panel(self, width: int) -> Panel:
        panel = super().panel(width)
        if panel.cursor is None:
            hint = wrapped([styled(self.index.near_miss(self.typing.text))], width)
            return Panel(panel.title, [*panel.lines, *hint])
        footer = panel.footer
        if len(footer) > _PREVIEW:
            footer = [*footer[: _PREVIEW - 1], styled(msg("⏎ shows the rest."), "muted")]
        return Panel(panel.title, panel.lines, panel.cursor, footer=footer)
