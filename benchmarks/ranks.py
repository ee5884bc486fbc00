"""Whether a generated fighter beats one of the same style two Ranks lower.

    python -m benchmarks.ranks [PAIRS [BOUTS]]

For each style and each Rank from 3 up, it generates PAIRS pairs of fighters, each from a seed of
their own, and the autopilot fights BOUTS duels of each pair, half from either corner. A draw is
not a win. Prints a Markdown table, and exits with status 1 if the higher Rank wins fewer than two
bouts of three at any Rank, on average over the styles. Warrior has no Ranks, so it is not here.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean

from sftui.analysis.generator import HIGHEST_RANK, generate
from sftui.analysis.simulation import play_fights
from sftui.chronicle.sheet_editor import builder_for
from sftui.rules.engine import Engine
from sftui.rules.model.state import State, Terms
from sftui.rules.rulesets import RULESETS
from sftui.rules.rulings.lineup import Entrant, begin_fight
from sftui.store.arenas import default_arena
from sftui.store.packs import Packs

GAP, WANTED = 2, 2 / 3
PAIRS, BOUTS = 3, 6
TURNS = 10
HIGHER, LOWER = "Higher", "Lower"
PACKS = Packs()


def share_won(game: str, rank: int, pairs: int, bouts: int, style: str) -> float:
    """By fighters of this Rank and style."""
    builder = builder_for(game, PACKS)
    won = fought = 0
    for pair in range(pairs):
        seed = 1000 * rank + 2 * pair
        sheets = (
            generate(builder, seed, style, rank, HIGHER),
            generate(builder, seed + 1, style, rank - GAP, LOWER),
        )
        entrants = [Entrant(sheet, builder.library.records_for(sheet)) for sheet in sheets]
        for corner, lineup in enumerate((entrants, entrants[::-1])):
            engine = Engine(State())
            terms = Terms(ruleset=game, turn_limit=TURNS)
            engine.override(begin_fight(engine.state, terms, default_arena(2), lineup))
            tally = play_fights(engine.state, seed, range(corner, bouts, 2))
            won += tally.wins[engine.state.fighters[HIGHER].side]
            fought += tally.fights
    return won / fought


def main() -> None:
    pairs = int(sys.argv[1]) if sys.argv[1:] else PAIRS
    bouts = int(sys.argv[2]) if sys.argv[2:] else BOUTS
    ranks = range(1 + GAP, HIGHEST_RANK + 1)
    print("| Game |", *(f"{r} v {r - GAP} |" for r in ranks), "All | Weakest style |")
    print("|---" * (len(ranks) + 3) + "|")
    all_hold = True
    games = [name for name, ruleset in RULESETS.items() if "rank" in ruleset.career.tallies]
    with ProcessPoolExecutor() as pool:
        for game in games:
            styles = [style.name for style in PACKS.library(game).styles]
            shares = [[*pool.map(partial(share_won, game, r, pairs, bouts), styles)] for r in ranks]
            by_rank = [mean(each) for each in shares]
            share, weakest = min(zip(map(mean, zip(*shares, strict=True)), styles, strict=True))
            cells = (f"{each:.0%} |" for each in (*by_rank, mean(by_rank)))
            print(f"| {game} |", *cells, f"{weakest}, {share:.0%} |", flush=True)
            all_hold &= min(by_rank) >= WANTED
    sys.exit(not all_hold)


if __name__ == "__main__":
    main()
