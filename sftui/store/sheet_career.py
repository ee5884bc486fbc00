"""What play has left on a sheet: purchases, cash, records, standings and spent pools."""

import re

from msgspec import convert

from sftui.rules.basics import limits
from sftui.rules.basics.names import match
from sftui.rules.career.rank import DIVISIONS
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.library import Library
from sftui.rules.model.sheet import CASH, Purchase, Record, Standing
from sftui.rules.model.trait import free_section
from sftui.store.disk.fields import Fields, at
from sftui.store.sheet_combos import proper_combo
from sftui.store.sheet_traits import trait_at
from sftui.words.message import msg

_BOUT = re.compile(r"(win|loss|draw)\D*([0-9]{1,2})")


def read_purchases(file: Fields, ruleset: Ruleset, library: Library) -> tuple[Purchase, ...]:
    purchases = []
    ratings = [each.key for each in ruleset.traits] + [
        each.key for each in ruleset.pools.every_pool
    ]
    for line in file.tables("ledger"):
        kind = line.word("kind", ("rating", "maneuver", "combo", "dizzy"))
        what, cost = line.text("what"), line.number("cost", high=limits.TALLY)
        if kind == "rating" and (section := free_section(what)):  # a pack may have respelt it
            own = trait_at(section, what.partition(":")[2], ruleset, library)
            what = own.key if own else what
        elif kind == "rating":
            what = match(what, ratings) or what
        elif kind == "maneuver":
            what = known.name if (known := library.maneuver(what)) else what
        else:
            with at(line.where):
                what = str(proper_combo(what, library))
        given = {"kind": kind, "what": what, "cost": cost, "to": line.number("to", 0)}
        purchases.append(convert({**given, "taught": line.flag("taught")}, Purchase))
        line.refuse_unknown()
    return tuple(purchases)


def read_cash(file: Fields) -> dict[str, int]:
    if isinstance(typed := file.peek(CASH), str):  # as it is shown: "$1,200"
        file.replace(CASH, re.sub(r"\$|,(?=[0-9]{3}\b)", "", typed))
    return {CASH: file.number(CASH, low=-limits.CASH, high=limits.CASH)} if CASH in file else {}


def read_records(file: Fields, ruleset: Ruleset) -> dict[str, Record]:
    table, records = file.table("record"), {}
    for division in _divisions(table, ruleset):
        if division in table:
            line = table.table(division)
            figures = (line.number(name, 0, high=limits.TALLY) for name in Record.__struct_fields__)
            records[division] = Record(*figures)
            line.refuse_unknown()
    table.refuse_unknown()
    return records


def read_standings(file: Fields, ruleset: Ruleset) -> dict[str, Standing]:
    table, standings = file.table("standing"), {}
    for division in _divisions(table, ruleset):
        if division in table:
            line = table.table(division)
            found = [_BOUT.fullmatch(text.lower()) for text in line.texts("fights")]
            if not all(found):
                raise line.error(
                    "fights", msg('results with the opponent\'s Rank, as ["win 2", "loss 1"]')
                )
            bouts = [{"result": bout[1], "against": int(bout[2])} for bout in found if bout]
            standings[division] = convert(
                {"rank": line.number("rank", 1, 1), "bouts": bouts}, Standing
            )
            line.refuse_unknown()
    table.refuse_unknown()
    return standings


def read_spent(file: Fields, ruleset: Ruleset) -> dict[str, int]:
    table = file.table("spent")
    keys = [pool.key for pool in ruleset.pools.every_pool]
    keys += [trait.key for trait in ruleset.traits if trait.section == "attributes"]  # if sapped
    spent = {name: by for name in keys if (by := table.number(name, 0))}
    table.refuse_unknown()
    return spent


def _divisions(table: Fields, ruleset: Ruleset) -> list[str]:
    own = (name.lower() for name in table if not match(name, DIVISIONS))
    return [*DIVISIONS, *(own if ruleset.career.has_own_divisions else ())]
