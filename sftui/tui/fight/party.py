"""The players' characters: their figures at a glance, a rest, and the way to their sheets."""

from pathlib import Path

from sftui.rules.career import time
from sftui.rules.model.state import Fighter
from sftui.tui.kit.destinations import NewSheet, OpenSheet
from sftui.tui.kit.dialogs import Page
from sftui.tui.table.table import Table
from sftui.tui.table.who import nobody_here
from sftui.words.columns import pad
from sftui.words.language import show
from sftui.words.message import keyword, msg, named, sentences
from sftui.words.styled import Line, styled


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
    tallies = [tally for tally in ruleset.career.tallies if not tally.startswith("temporary_")]
    labels = [pool.label for pool in pools] + [ruleset.traits.label(tally) for tally in tallies]
    heads = [show(named(label)) for label in labels]
    rows = {fighter.name: _figures(table, fighter, tallies) for fighter in _party(table)}
    widths = [
        max(len(head), 5, *(len(row[n]) for row in rows.values())) + 2
        for n, head in enumerate(heads)
    ]
    room = max(8, 74 - sum(widths))
    lines: list[Line] = [[(" " * room, ""), *_columns(heads, widths, "muted")]]
    lines += [[(pad(name, room), "name"), *_columns(row, widths, "")] for name, row in rows.items()]
    legend = [msg("After a !: {wounds}.", wounds=named(ruleset.traits.label("aggravated")))]
    if len(tallies) < len(ruleset.career.tallies):
        legend.append(msg("In brackets: temporary Renown."))
    lines += [[], styled(sentences(*legend), "muted")]
    table.ask(Page(table, keyword("PARTY"), msg("The party"), lines, "party"))


def _columns(cells: list[str], widths: list[int], role: str) -> Line:
    return [(cell.rjust(width), role) for cell, width in zip(cells, widths, strict=True)]


def _party(table: Table) -> list[Fighter]:
    """Everyone, at a table where nobody is marked as a player's character."""
    state = table.fight.state
    if not state.fighters:
        raise nobody_here(table)
    return state.party() or list(state.fighters.values())


def _figures(table: Table, fighter: Fighter, tallies: list[str]) -> list[str]:
    sheet, pools = fighter.sheet, [p for p in table.fight.ruleset.pools if p.default is not None]
    gravest = [pool for pool in pools if pool.is_track][-1]
    aggravated = fighter.pools.get(table.fight.ruleset.traits.role("aggravated"))
    figures = []
    for pool in pools:
        left = f"{fighter.pools[pool.key]}/{sheet.pools[pool.key]}"
        figures.append(f"{left} !{aggravated}" if aggravated and pool == gravest else left)
    for tally in tallies:
        permanent = sheet.tallies.get(tally, 1 if tally == "rank" else 0)
        temporary = sheet.tallies.get(f"temporary_{tally}")
        figures.append(f"{permanent} ({temporary})" if temporary else str(permanent))
    return figures
