"""The public Python API. Each function returns what its command prints with `--json`."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from sftui.chronicle.tournament_files import TournamentFile
from sftui.exchange import json_results
from sftui.exchange.exports import as_json
from sftui.exchange.tournament_json import tournament_json
from sftui.rules.basics.errors import InputError
from sftui.rules.rulesets import DEFAULT
from sftui.rules.views.table_view import PUBLIC, STORYTELLER
from sftui.session.orders.referee import referee
from sftui.session.play.rolling import roll_pool
from sftui.session.telling.replay import load_timeline
from sftui.session.telling.report import Json
from sftui.store.fight_files import load_fight
from sftui.store.packs import Packs
from sftui.store.roster import Roster

__all__ = ["InputError", "combat_cards", "replay_session", "roll_dice", "run_fight", "tournament"]

File = str | PathLike[str]


def combat_cards(sheet: File, *, packs: Sequence[File] = ()) -> Json:
    """The Combat Cards of a sheet file, or of a bundled fighter."""
    return json_results.cards(_roster(packs).find(str(sheet)))


def run_fight(fight_file: File, *, packs: Sequence[File] = (), save: File | None = None) -> Json:
    """Referee a fight file. With `save`, keep it as a new session file."""
    roster = _roster(packs)
    session, warnings = referee(load_fight(Path(fight_file), roster), roster)
    if save is not None:
        session.save_as(Path(save))
        session.close()
    return json_results.run(session.timeline, warnings)


def replay_session(session_file: File, *, public: bool = False) -> Json:
    """Every fight of a session file, turn by turn. `public` leaves out the secrets."""
    timeline, warnings = load_timeline(Path(session_file))
    return as_json(timeline, PUBLIC if public else STORYTELLER, None, warnings)


def roll_dice(
    pool: int,
    *,
    difficulty: int | None = None,
    faces: Sequence[int] | None = None,
    willpower: bool = False,
    ruleset: str = DEFAULT,
    seed: int | None = None,
) -> Json:
    """One roll, of the program's dice or of the given faces."""
    return roll_pool(pool, difficulty, faces, willpower, ruleset, seed)


def tournament(
    file: File, *, simulate: bool = False, seed: int | None = None, packs: Sequence[File] = ()
) -> Json:
    """A tournament file's bouts and places. `simulate` plays out the rest, and changes no file."""
    opened = TournamentFile(Path(file), _roster(packs))
    if simulate:
        opened.simulate(seed)
    else:
        opened.look_for_sheets()
    return tournament_json(opened.tournament, opened.seed) | {
        "warnings": [*map(str, opened.warnings)]
    }


def _roster(packs: Sequence[File]) -> Roster:
    return Roster(Packs([Path(pack) for pack in packs]))
