"""A tournament as `--json` and the Python API give it."""

from typing import Any

from sftui.rules.career.tournament import Pairing, Tournament, champion, pairings, places, tables


def tournament_json(tournament: Tournament, seed: int | None) -> dict[str, Any]:
    t, every = tournament, pairings(tournament)
    met = [pairing for pairing in every if None not in pairing.sides]
    return {
        "name": t.name,
        "system": t.system,
        "entrants": [entry.name for entry in t.entries],
        "bouts": [_bout(pairing) for pairing in met if pairing.is_over and pairing.fought],
        "forfeits": [_bout(pairing) for pairing in met if pairing.is_forfeit],
        "next": [_bout(pairing) for pairing in met if pairing.is_ready],
        "tables": [
            {"group": letter, "rows": [row._asdict() for row in rows]}
            for letter, rows in tables(t, every).items()
        ],
        "departures": [
            {"name": each.name, "why": each.why, "by": each.newcomer or None}
            for each in t.departures
        ],
        "champion": champion(t),
        "places": places(t),
        "seed": seed,
    }


def _bout(pairing: Pairing) -> dict[str, Any]:
    return {
        "id": pairing.id,
        "entrants": list(pairing.sides),
        "winner": pairing.winner,
        "games": [winner or None for winner in pairing.fought],
    }
