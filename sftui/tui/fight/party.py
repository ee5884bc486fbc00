"""The players' characters: their figures at a glance, a rest, and the way to their sheets."""

from pathlib import Path

from sftui.rules.basics.errors import InputError
from sftui.rules.career import time
from sftui.rules.model.state import Fighter
from sftui.tui.kit.destinations import (
    NewSheet,
    OpenSheet,
)
from sftui.tui.kit.dialogs import Page
from sftui.tui.table.table import Table
from sftui.words.columns import pad
from sftui.words.styled import Line


def create(table: Table) -> None:
    table.ledger.need_for_keeps()
    table.go_to(NewSheet(table.roster, table.fight.ruleset.name))


def edit(table: Table) -> None:
    def take_up(path: Path) -> None:
        table.change(lambda: table.seating.take_up_sheet(path))

    table.ledger.need_for_keeps()
    table.go_to(OpenSheet(table.roster, take_up))


def rest(table: Table) -> None:
    table.override(time.rest(table.fight))


def show_party(table: Table) -> None:
    ruleset = table.fight.ruleset
    pools = [pool for pool in ruleset.pools if pool.default is not None]
    tallies = [tally for tally in ruleset.tallies if not tally.startswith("temporary_")]
    heads = [pool.label for pool in pools] + [ruleset.label(tally) for tally in tallies]
    rows = {fighter.name: _figures(table, fighter, tallies) for fighter in _party(table)}
    widths = [
        max(len(head), 5, *(len(row[n]) for row in rows.values())) + 2
        for n, head in enumerate(heads)
    ]
    room = max(8, 74 - sum(widths))
    lines: list[Line] = [
        [(" " * room, ""), *((f"{h:>{w}}", "muted") for h, w in zip(heads, widths, strict=True))]
    ]
    for name, row in rows.items():
        lines.append(
            [
                (pad(name, room), "name"),
                *((f"{x:>{w}}", "") for x, w in zip(row, widths, strict=True)),
            ]
        )
    key = f"After a !: {ruleset.label(ruleset.role('aggravated'))}."
    key += " In brackets: temporary Renown." * (len(tallies) < len(ruleset.tallies))
    table.ask(Page(table, "PARTY", "The party", [*lines, [], [(key, "muted")]], "party"))


def _party(table: Table) -> list[Fighter]:
    """Everyone, at a table where nobody is marked as a player's character."""
    state = table.fight.state
    if not state.fighters:
        raise InputError(f"Nobody is here yet. {table.keymap['add']} adds a character.")
    return state.party() or list(state.fighters.values())


def _figures(table: Table, fighter: Fighter, tallies: list[str]) -> list[str]:
    sheet, pools = fighter.sheet, [p for p in table.fight.ruleset.pools if p.default is not None]
    gravest = [pool for pool in pools if pool.is_track][-1]
    lasting = fighter.pools.get(table.fight.ruleset.role("aggravated"))
    grave = f" !{lasting}" if lasting else ""
    figures = [
        f"{fighter.pools[pool.key]}/{sheet.pools[pool.key]}" + grave * (pool == gravest)
        for pool in pools
    ]
    for tally in tallies:
        extra = sheet.tallies.get(f"temporary_{tally}")
        figures.append(
            f"{sheet.tallies.get(tally, int(tally == 'rank'))}" + (f" ({extra})" if extra else "")
        )
    return figures
