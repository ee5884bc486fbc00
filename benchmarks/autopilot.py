"""How well the autopilot fights, with the same bundled sheet on both sides.

Prints a Markdown table, and exits with status 1 if a figure is outside its limits.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))  # the sparring partners are the tests' own

from sftui.rules.rulesets import RULESETS
from tests.analysis import sparring

FIGHTS = 1000
PARTNERS = {
    "Random play": (sparring.random_play, 0.85, 1),
    "Always the strongest card": (sparring.strongest_card, 0.6, 1),
    # Three standard deviations either way, in so many fair fights.
    "Another autopilot": (sparring.another_autopilot, 0.45, 0.55),
}


def main() -> None:
    print("| Game | Against | Won | Drawn | Lost | Share | Wanted |\n|---|---|---|---|---|---|---|")
    all_hold = True
    for game in filter(sparring.bundled_fighters, RULESETS):
        for name, (partner, least, most) in PARTNERS.items():
            winners = sparring.mirror_matches(partner, FIGHTS, game)
            won, drawn, lost = map(winners.count, (sparring.PILOT, None, sparring.PARTNER))
            is_mirror = partner is sparring.another_autopilot
            share = won / (won + lost if is_mirror else FIGHTS)
            wanted = f"{least:.0%} to {most:.0%}" if is_mirror else f"at least {least:.0%}"
            cells = game, name, won, drawn, lost, f"{share:.1%}", wanted
            print(f"| {' | '.join(map(str, cells))} |", flush=True)
            all_hold &= least <= share <= most
    sys.exit(not all_hold)


if __name__ == "__main__":
    main()
