"""How fair the demo's first bout is, and whether its ladder gets harder.

    python -m benchmarks.demo [BOUTS]

Prints two Markdown tables, and exits with status 1 if a figure is outside its limits.
"""

import sys
from statistics import mean

from sftui.store.demo import demo_bill
from sftui.store.sheets import load_sheet
from tests.session.play import newcomers

NEWCOMERS = {
    "Any attack, at random": (newcomers.any_attack, 0.4, 0.6),
    "Follows the guide": (newcomers.follows_the_guide, 0.5, 0.7),
    "Always the strongest card": (newcomers.strongest_card, 0.5, 0.85),
}
CLIMBERS = (newcomers.any_attack, newcomers.strongest_card, newcomers.autopilot)


def first_bout(bouts: int) -> bool:
    print("| Newcomer | Wins | Wanted | K.O. | 4 to 8 turns | Mean turns | A dizzy |")
    print("|---|---|---|---|---|---|---|")
    all_hold = True
    for label, (newcomer, low, high) in NEWCOMERS.items():
        shares = newcomers.measure(newcomer, *demo_bill().fighters[:2], bouts)
        all_hold &= low <= shares.won <= high and shares.of_4_to_8_turns > 0.7
        print(
            f"| {label} | {shares.won:.0%} | {low:.0%} to {high:.0%} | {shares.knockouts:.0%} "
            f"| {shares.of_4_to_8_turns:.0%} | {shares.mean_turns:.1f} "
            f"| {shares.with_a_dizzy:.0%} |"
        )
    return all_hold


def ladder(bouts: int) -> bool:
    """Each figure is shared out between the fighters who can be played."""
    print("| Rung | At random | Strongest card | Autopilot | Mean |\n|---|---|---|---|---|")
    fighters, means = demo_bill().fighters, []
    each = max(1, bouts // (len(CLIMBERS) * len(fighters)))
    for rung in demo_bill().rungs:
        wins = [
            mean(newcomers.measure(climber, player, rung, each).won for player in fighters)
            for climber in CLIMBERS
        ]
        means.append(mean(wins))
        name = load_sheet(rung.path, newcomers.PACKS).sheet.name
        print(f"| {name} |", *(f"{share:.0%} |" for share in (*wins, means[-1])))
    return means == sorted(means, reverse=True)


def main() -> None:
    bouts = int(sys.argv[1]) if sys.argv[1:] else 1000
    is_fair = first_bout(bouts)
    print()
    sys.exit(not (ladder(bouts) and is_fair))


if __name__ == "__main__":
    main()
