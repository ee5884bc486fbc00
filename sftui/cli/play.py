"""`sftui play`"""

from pathlib import Path

import click
from msgspec import structs

from sftui.cli import common
from sftui.rules.errors import InputError
from sftui.session.driver import Session
from sftui.session.starting import Bout, start_fight
from sftui.store.arenas import arena_named, default_arena
from sftui.store.fields import Fields
from sftui.store.fight_files import load_fight
from sftui.store.kinds import kind_of
from sftui.store.roster import Roster


@click.command()
@click.argument("session_file", metavar="SESSION.toml", type=Path)
@click.argument("fighters", metavar="[FIGHTER]...", nargs=-1)
@click.option("--arena", metavar="NAME", help="Fight on this map.")
@click.option("--no-map", is_flag=True, help="Fight with no map, as three or more do unasked.")
@common.seed_option
@common.pack_option
def command(
    session_file: Path,
    fighters: tuple[str, ...],
    arena: str | None,
    no_map: bool,
    seed: int | None,
    packs: tuple[Path, ...],
) -> None:
    """Open or start a session. With fighters (files or names) or a fight file, start that fight."""
    roster = common.roster(packs)
    bout = _bout(roster, fighters) if fighters else None
    if bout and (arena or no_map):
        bout = structs.replace(bout, arena=arena_named(arena) if arena else None)
    if bout and seed is not None:
        bout = structs.replace(bout, seed=seed)
    session = Session.open(session_file)
    try:
        common.need_terminal("`sftui run` referees a fight without one.")
        if bout and session.state.phase == "idle":
            start_fight(session, bout)
        elif bout:
            session.notices.append("This session has a fight under way, so that one carries on.")

        from sftui.tui import launch

        launch.table(session, roster)
    finally:
        session.close()


def _bout(roster: Roster, typed: tuple[str, ...]) -> Bout:
    path = Path(typed[0])
    if len(typed) == 1 and _is_fight(path):
        file = load_fight(path, roster)
        seed = file.terms.seed if file.is_seeded else None
        return Bout(file.entrants, file.arena, file.terms, seed, file.warnings)
    sheets = [roster.find(name) for name in typed]
    if len(sheets) < 2:
        raise InputError("A fight needs two fighters or more, or one fight file.")
    warnings = tuple(warning for sheet in sheets for warning in sheet.warnings)
    entrants = tuple(sheet.entrant for sheet in sheets)
    return Bout(entrants, default_arena(len(sheets)), warnings=warnings)


def _is_fight(path: Path) -> bool:
    return path.suffix.lower() == ".toml" and kind_of(Fields.of_file(path)) == "fight file"
