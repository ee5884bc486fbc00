"""Cash: one number on a sheet, which never moves a dot (B22)."""

import re

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.events import Earned, Event
from sftui.rules.model.sheet import CASH, Sheet
from sftui.words.message import msg, plural
from sftui.words.money import dollars

ALLOWANCES = (0, 500, 1_200, 3_000, 9_000, 50_000)
"""A month's, by dots of Resources."""
_SUM = re.compile(r"([-−+=]?)\s*\$?\s*([0-9]{1,3}(?:[,. ][0-9]{3}){1,5}|[0-9]{1,18})")


def allowance(ruleset: Ruleset, name: str, sheet: Sheet, months: int) -> list[Event]:
    """Only a sheet that keeps cash is paid."""
    dots = min(ruleset.traits.rating(sheet, "resources"), len(ALLOWANCES) - 1)
    if not (months and dots and CASH in sheet.tallies):
        return []
    reason = plural("{n} month's allowance", "{n} months' allowance", months)
    return [Earned(name, CASH, months * ALLOWANCES[dots], reason)]


def change_for(sheet: Sheet, typed: str) -> int:
    """What "+500" or "-200" adds, or what it takes to reach "1,200"."""
    if not (found := _SUM.fullmatch(typed.strip())):
        raise InputError(msg("Type whole dollars, such as +500, -200 or 1,200."))
    now, amount = sheet.tallies.get(CASH, 0), int(re.sub(r"\D", "", found[2]))
    change = {"+": amount, "-": -amount, "−": -amount}.get(found[1], amount - now)
    if abs(now + change) > limits.CASH:
        raise InputError(msg("A sheet holds at most {most}.", most=dollars(limits.CASH)))
    return change
