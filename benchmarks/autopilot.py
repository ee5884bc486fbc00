"""How well the autopilot fights, with the same bundled sheet on both sides.

Prints a Markdown table, and exits with status 1 if a figure is outside its limits.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))  # the sparring partners are the tests' own

from tests.analysis import sparring

FIGHTS = 1000
PARTNERS = {
    "Random play": (sparring.random_play, 0.85, 1),
    "Always the strongest card": (sparring.strongest_card, 0.6, 1),
    # Three standard deviations either way, in so many fair fights.
    "Another autopilot": (sparring.another_autopilot, 0.45, 0.55),
}


def main() -> None:
    print("| Against | Won | Drawn | Lost | Share | Wanted |\n|---|---|---|---|---|---|")
    all_hold = True
    for name, (partner, least, most) in PARTNERS.items():
        winners = sparring.mirror_matches(partner, FIGHTS)
        won, drawn, lost = map(winners.count, (sparring.PILOT, None, sparring.PARTNER))
        is_mirror = partner is sparring.another_autopilot
        share = (won + drawn / 2 * is_mirror) / FIGHTS
        wanted = f"{least:.0%} to {most:.0%}" if is_mirror else f"at least {least:.0%}"
        print(f"| {name} | {won} | {drawn} | {lost} | {share:.1%} | {wanted} |", flush=True)
        all_hold &= least <= share <= most
    sys.exit(not all_hold)


if __name__ == "__main__":
    main()
