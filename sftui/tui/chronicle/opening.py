"""The start of a session: last week's recap, and who is here."""

from pathlib import Path

from msgspec import structs

from sftui.exchange.layout import pad, wrapped
from sftui.rules.career.aftermath import is_unsettled
from sftui.rules.errors import InputError
from sftui.rules.events import Event, Noted, Recalled
from sftui.rules.state import Seat, State
from sftui.session import recap
from sftui.session.driver import Session
from sftui.session.spans import Line
from sftui.session.starting import bring_in
from sftui.session.write_back import write_back
from sftui.store.notes import NEXT_SESSION, load_notes
from sftui.store.roster import Roster
from sftui.store.sheets import SheetFile
from sftui.tui.desk import Hint, Panel
from sftui.tui.keys import Key
from sftui.tui.prompts.dialogs import Dialog
from sftui.tui.table import Table


def has_results_waiting(state: State) -> bool:
    return is_unsettled(state) and any(fighter.source for fighter in state.fighters.values())


def leave_behind(path: Path, roster: Roster) -> tuple[str, set[str], list[str]]:
    """The last session's recap, its party, and any trouble.

    Whatever it has not written to the sheets is written now, before they are read again.
    """
    try:
        session = Session.open(path)
    except InputError as error:
        return "", set(), [str(error)]
    try:
        trouble = write_back(session, roster.packs)
        if has_results_waiting(session.state):
            trouble.append(f"The last fight of {path.stem} still has its results to accept.")
        return recap.recap(session.timeline), {f.name for f in session.state.party()}, trouble
    finally:
        session.close()


class WhoIsHere(Dialog):
    def __init__(self, table: Table, last_recap: str, were_here: set[str]) -> None:
        super().__init__(table, "TONIGHT", "Who is here?")
        self.table, self.recap = table, last_recap
        self.players = [file for file in table.roster.own() if not file.is_opponent]
        self.players.sort(key=lambda file: file.sheet.name not in were_here)
        few = len(self.players) <= 8 and not were_here
        self.here = {n for n, f in enumerate(self.players) if few or f.sheet.name in were_here}
        self.cursor = 0
        try:
            self.notes = [n for n in load_notes(table.chronicle.notes) if n.about == NEXT_SESSION]
        except InputError as error:
            self.notes = []
            table.say(str(error))

    def hints(self) -> list[Hint]:
        return [("⏎", "begin"), ("1-9", "here or not"), ("↑↓ space", "the same")]

    def panel(self, width: int) -> Panel:
        above: list[Line] = [[("Last time ", "heading"), (self.recap, "")]] * bool(self.recap)
        above += [[("To remember ", "heading"), (note.text, "")] for note in self.notes]
        rows: list[Line] = [
            [
                (f"{n + 1 if n < 9 else ' '} ", "key"),
                ("● " if n in self.here else "○ ", "good" if n in self.here else "faint"),
                (pad(file.sheet.name, 24), "name" if n in self.here else "muted"),
                (file.sheet.details.get("player", ""), "muted"),
                (_wounds(file, self.table.keymap["time"]), "warning"),
            ]
            for n, file in enumerate(self.players)
        ]
        nobody: list[Line] = [[("The chronicle has no players' characters yet.", "muted")]]
        return Panel(
            "A new session",
            rows or nobody,
            self.cursor if rows else None,
            footer=wrapped(above, width),
        )

    def press(self, key: Key) -> bool:
        if key.name == "enter":
            self.finish(lambda: self.table.change(self._begin))
        elif key.name in ("up", "down") and self.players:
            self.cursor = (self.cursor + (1 if key.name == "down" else -1)) % len(self.players)
        elif key.name == "space" and self.players:
            self.here ^= {self.cursor}
        elif key.digit and key.digit <= len(self.players):
            self.here ^= {key.digit - 1}
        else:
            return False
        return True

    def _begin(self) -> None:
        said: list[Event] = [Recalled(self.recap)] * bool(self.recap)
        said += [Noted(note.text, note.public) for note in self.notes]
        seat = Seat("paper", real_dice=True)
        party = [
            structs.replace(self.players[n].entrant, party=True, seat=seat)
            for n in sorted(self.here)
        ]
        if said or party:
            bring_in(self.table.session, *party, first=said)


def _wounds(file: SheetFile, time_key: str) -> str:
    """Damage that was left unrested, as when a night was not closed."""
    ruleset, spent = file.ruleset, file.sheet.spent
    lost = spent.get(ruleset.role("vitality"), 0)
    is_unrested = lost > spent.get(ruleset.role("aggravated"), 0)
    return f"  still has {lost} damage; {time_key} lets time pass" * is_unrested
