"""The bundled adventure's own chronicle, which is kept from one run of the demo to the next."""

from collections.abc import Sequence
from pathlib import Path

from sftui.chronicle.ledger import Ledger
from sftui.rules.model.events import Seeded
from sftui.session.play.branching import was_closed
from sftui.session.play.driver import Session
from sftui.store.bundled_adventures import adventure_in, copy_into, demo_chronicle
from sftui.store.roster import Roster
from sftui.words.language import language


def open_the_demo(packs: Sequence[Path], seed: int | None) -> tuple[Session, Roster]:
    """The session that was played last, or after a closed night a new one."""
    chronicle = demo_chronicle(language())
    if not adventure_in(chronicle).exists():
        copy_into(chronicle, with_party=True, language=language())
    roster = chronicle.roster(packs)
    sessions = Ledger(chronicle, roster.packs).sessions()
    if last := next((each for each in reversed(sessions) if each.counts), None):
        session = Session.open(last.path)
        if not was_closed(session.timeline):
            return session, roster
        session.close()
    session = Session.open(chronicle.new_session().resolve())
    if seed is not None:
        session.override([Seeded(seed, roster.ruleset)])
    return session, roster
