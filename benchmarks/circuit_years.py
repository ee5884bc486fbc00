"""Whether years of the circuit give the same world twice, and a believable one.

    python -m benchmarks.circuit_years [--game GAME] [--rivals N] [--years N] [--seed N]

It seeds the rivals and passes a month at a time, putting each season on the sheets as the ledger
does. Two processes with different hash seeds do so. Prints Markdown, and exits with status 1 if
their worlds differ, a sheet is illegal, a win is nobody's loss, or the world stands still.
"""

import argparse
import os
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from itertools import pairwise
from statistics import mean, median
from time import process_time

from msgspec import msgpack

from sftui.analysis.rivals import World, seeded
from sftui.analysis.season import season_of
from sftui.chronicle.sheet_editor import builder_for
from sftui.rules.career.calendar import Calendar, fixtures
from sftui.rules.career.dates import MONTH
from sftui.rules.career.growth import grown
from sftui.rules.career.rank import DIVISIONS, home_division, rank_in
from sftui.rules.creation.audit import combo_problems, problems_of
from sftui.rules.model.season import Season
from sftui.rules.model.sheet import Record, Sheet
from sftui.store.arenas import default_arena
from sftui.store.calendars import series_of
from sftui.store.countries import countries_of
from sftui.store.packs import Packs

PACKS = Packs()
RANKS = range(1, 11)
FEWEST_RANKS = 5
"""That must each be held by somebody, at the end of every year."""


def months(world: World, sheets: list[Sheet], number: int) -> Iterator[tuple[Season, list[Sheet]]]:
    """Each month's season, and everyone after it."""
    series = series_of(PACKS, world.builder.ruleset.name)
    for start in range(1, number * MONTH, MONTH):
        due = fixtures(Calendar(seed=world.seed), series, start, start + MONTH - 1)
        season = season_of(world, sheets, due, start, start + MONTH)
        growth = {each.id: each for each in season.growth}
        sheets = [grown(world.builder, s, growth[s.id]) if s.id in growth else s for s in sheets]
        sheets += season.newcomers
        yield season, sheets


def faults(world: World, sheets: list[Sheet]) -> Iterator[str]:
    for sheet in sheets:
        for remark in (*problems_of(world.builder, sheet), *combo_problems(world.builder, sheet)):
            yield f"{sheet.name}: {remark}"
        if sheet.tallies.get("experience", 0) < 0:
            yield f"{sheet.name} owes experience"
    if (total := record_of(sheets)).wins != total.losses:
        yield f"{total.wins} wins and {total.losses} losses"
    if len({sheet.name for sheet in sheets}) < len(sheets):
        yield "two have one name"


def record_of(sheets: Iterable[Sheet]) -> Record:
    return sum((record for sheet in sheets for record in sheet.records.values()), Record())


def ranks_of(sheets: Iterable[Sheet]) -> Counter[int]:
    return Counter(rank_in(s, home_division(s)) for s in sheets if not s.retired)


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|")


def report(game: str, rivals: int, years: int, seed: int) -> list[str]:
    """Prints the figures, and gives what is wrong."""
    world = World(builder_for(game, PACKS), countries_of(PACKS, game), seed, default_arena(2))
    began = process_time()
    sheets = list(seeded(world, rivals))
    times, wrong, seasons = [process_time()], [*faults(world, sheets)], []
    row("Year", *(f"Rank {r}" if r == 1 else r for r in RANKS), "Bouts", "Retired")
    print("|---" * (len(RANKS) + 3) + "|")
    row("Seeded", *(ranks_of(sheets)[r] for r in RANKS), "", "")
    for season, sheets in months(world, sheets, 12 * years):  # noqa: B020
        times.append(process_time())
        seasons.append(season)
        if len(seasons) % 12 == 0:
            year, ranks = [held for s in seasons[-12:] for held in s.held], ranks_of(sheets)
            bouts, gone = (sum(len(getattr(h, f)) for h in year) for f in ("bouts", "retiring"))
            row(len(seasons) // 12, *(ranks[r] for r in RANKS), bouts, gone)
            wrong += faults(world, sheets)
            wrong += ["the Ranks have bunched"] * (len(ranks) < FEWEST_RANKS)
    wrong += figures(seasons, sheets, rivals)
    whole = blake2b(msgpack.encode([seasons, sheets]), digest_size=8).hexdigest()
    print(f"| Fingerprint | {whole} |\n")
    month = median(b - a for a, b in pairwise(times))
    print(f"CPU: {times[0] - began:.1f} s to seed, and {month:.2f} s for the median month.")
    return wrong


def figures(seasons: list[Season], sheets: list[Sheet], rivals: int) -> list[str]:
    by_id, years = {sheet.id: sheet for sheet in sheets}, len(seasons) / 12
    held = [each for season in seasons for each in season.held]
    bouts = [bout for each in held for bout in each.bouts]
    champions = defaultdict(list)
    for each in held:
        champions[each.name].append(each.champion)
    changes = [a != b for names in champions.values() for a, b in pairwise(names)]
    top = Counter(each.champion for each in held if each.grade in ("A", "Grand"))
    styles = Counter(by_id[each.champion].style for each in held)
    upsets = [
        bout.winner == min(bout.corners, key=lambda corner: corner.rank).id
        for bout in bouts
        if len(bout.fighters) == 2 and abs(bout.corners[0].rank - bout.corners[1].rank) >= 2
    ]
    last = Counter(c for s in seasons[-12:] for h in s.held for b in h.bouts for c in b.fighters)
    own = sorted(last[sheet.id] for sheet in sheets if not sheet.retired)
    total, (style, titles) = record_of(sheets), styles.most_common(1)[0]
    print("\n| What | Figure |\n|---|---|")
    row("Tournaments held", f"{len(held)}, with {mean(len(h.field) for h in held):.1f} entries")
    row("Won by someone other than the holder", f"{mean(changes):.0%}")
    row("Champions", len({who for each in held for who in each.champions}))
    row("Of class A and Grand", f"{len(top)} in {top.total()}, the best with {max(top.values())}")
    row("Styles among the champions", f"{len(styles)}; {style} has {titles / len(held):.0%}")
    row("Matches a rival a year", f"{sum(len(b.fighters) for b in bouts) / rivals / years:.1f}")
    row("In the last year", f"{own[0]} to {own[-1]}, and none for {own.count(0)}")
    row("Knockouts", f"{mean(bout.knockout for bout in bouts):.0%}")
    row("Won from two or more Ranks below", f"{mean(upsets):.0%}")
    row("Wins, losses and draws on all sheets", f"{total.wins}, {total.losses}, {total.draws}")
    row("Purchases", sum(len(sheet.ledger) for sheet in sheets))
    for division in DIVISIONS:
        ranks = ranks_of(sheet for sheet in sheets if home_division(sheet) == division)
        row(f"Ranks at the end, {division}", f"{min(ranks)} to {max(ranks)}")
    return ["the champions hardly change"] * (mean(changes) < 1 / 3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="sf20")
    for name, usual in (("rivals", 100), ("years", 5), ("seed", 1)):
        parser.add_argument(f"--{name}", type=int, default=usual)
    parser.add_argument("--once", action="store_true", help="one world, in this process")
    given = parser.parse_args()
    if given.once:
        wrong = report(given.game, given.rivals, given.years, given.seed)
        sys.exit("\n".join(wrong) or None)
    command = [sys.executable, "-m", "benchmarks.circuit_years", "--once", *sys.argv[1:]]
    runs = [
        subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=os.environ | {"PYTHONHASHSEED": each}
        )
        for each in "12"
    ]
    first, second = (run.communicate()[0] for run in runs)
    is_same = first.partition("CPU:")[0] == second.partition("CPU:")[0]
    print(first, "The same world twice." if is_same else "The two worlds differ.", sep="")
    sys.exit(not is_same or any(run.returncode for run in runs))


if __name__ == "__main__":
    main()
