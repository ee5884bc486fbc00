"""Using a power outside the turn: paying its cost, and making its roll."""

from sftui.rules.errors import InputError
from sftui.tui.table import Table


def use_power(table: Table) -> None:
    raise InputError("Nobody here has a power to use outside the turn.")
