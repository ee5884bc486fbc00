"""The rules as applied, and the glossary."""

from sftui.store.roster import Roster
from sftui.tui.kit.controller import Controller


def look_up_rule(controller: Controller, roster: Roster) -> None:
    raise NotImplementedError
