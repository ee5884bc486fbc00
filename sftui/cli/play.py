"""`sftui play`"""

import os
from pathlib import Path

import click
from msgspec import structs

from sftui.chronicle.encounters import for_tonight
from sftui.cli import common
from sftui.cli.bouts import arena_options, bout_of
from sftui.cli.help import Command
from sftui.rules.basics.errors import InputError
from sftui.rules.rulesets import ruleset_named
from sftui.session.play.driver import Session
from sftui.store.adventures.files import find_adventure, is_adventure
from sftui.store.disk.files import in_file
from sftui.store.roster import Roster
from sftui.words.message import keyword, msg

_DOCUMENTS = (".doc", ".docx", ".odt", ".pdf", ".rtf")
"""Meant as adventures, and refused as such."""


@click.command(
    cls=Command,
    help=keyword(
        "Open a session, by its file or its name, or start one in a new file. With fighters (files"
        " or names) or an encounter (its title or its file), start that fight."
        " With an adventure (a Markdown file), open that."
    ),
)
@click.argument("session_file", metavar="SESSION.toml", type=Path)
@click.argument("fighters", metavar="[FIGHTER... | ADVENTURE.md]", nargs=-1)
@arena_options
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
    roster = common.roster(packs)
    session_file = _session_file(session_file)
    adventure = _adventure_among(fighters, roster)
    bout, is_encounter = None, False
    if fighters and not adventure:
        bout, is_encounter = bout_of(roster, fighters, arena, no_map)
    if bout and seed is not None:
        bout = structs.replace(bout, seed=seed)
    session = Session.open(session_file)
    try:
        common.need_terminal(msg("`sftui run` referees a fight without one."))
        if bout and session.state.phase != "idle":
            session.notices.append(
                msg("This session has a fight under way, so that one carries on.")
            )
            bout = None
        elif bout and is_encounter:
            bout = for_tonight(bout, session.state, roster)

        from sftui.tui.shell import launch

        if adventure or session.state.story.adventure:
            from sftui.cli.remembering import index_the_sessions

            index_the_sessions(roster)
        if adventure:
            launch.adventure(session, roster, adventure)
        else:
            launch.table(session, roster, bout=bout)
    finally:
        session.close()


def _session_file(typed: Path) -> Path:
    """A name that no session has is a new file's."""
    if typed.suffix.lower() == ".toml" or len(typed.parts) > 1:
        return typed
    from sftui.chronicle.session_names import session_named  # a fight starts sooner without it

    return session_named(common.chronicle(), typed) or typed


def _adventure_among(typed: tuple[str, ...], roster: Roster) -> Path | None:
    """It is read here, so that a bad one is refused before any session is opened."""
    if len(typed) != 1:
        for word in (word for word in typed if word.lower().endswith(".md")):
            raise InputError(in_file(word, msg("give an adventure alone, with no fighters.")))
        return None
    path = find_adventure(typed[0], common.chronicle())
    if not is_adventure(path) and path.suffix.lower() not in _DOCUMENTS:
        return None
    from sftui.store.adventures.reading import load_adventure  # Markdown's parser is slow to load

    path = Path(os.path.realpath(path)) if path.is_file() else path
    load_adventure(path, ruleset_named(roster.ruleset), roster)
    return path
