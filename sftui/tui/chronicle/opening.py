"""The start of a session: last week's recap and adventure, and who is here."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePath

from msgspec import Struct, structs

from sftui.chronicle.claims import Owner, owner_of
from sftui.chronicle.days import date_for_show
from sftui.chronicle.ledger import Ledger
from sftui.chronicle.sessions import last_night
from sftui.exchange.text.sheet_text import sheet_lines, sheet_title
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key as name_key
from sftui.rules.model.events import Event, Noted, Recalled
from sftui.rules.model.state import Seat
from sftui.session.telling import recap
from sftui.session.telling.replay import load_timeline
from sftui.store.adventures.files import stored_adventure
from sftui.store.notes import NEXT_SESSION, load_notes
from sftui.store.sheets import SheetFile
from sftui.tui.chronicle.fresh_news import FreshNews
from sftui.tui.chronicle.unfinished import Unfinished
from sftui.tui.kit.controller import Hint, Panel
from sftui.tui.kit.dialogs import Dialog, Page
from sftui.tui.kit.keys import Key
from sftui.tui.table.table import Table
from sftui.words.columns import clip, pad, wrapped
from sftui.words.language import show
from sftui.words.message import Words, keyword, listed, msg, sentences
from sftui.words.styled import Line, styled

_RECAP_LINES = 5
"""It leaves room for the notes and the secrets."""


class LastTime(Struct, frozen=True):
    recap: str = ""
    party: tuple[Owner, ...] = ()
    adventure: Path | None = None
    page: str = ""
    """The scene at which it was left."""

    def among(self, files: list[SheetFile]) -> list[SheetFile]:
        """A copy under another name has the id too, and was not there."""
        came = []
        for each in self.party:
            namesakes = [file for file in files if file.sheet.name == each.name]
            its_own = [file for file in files if file.sheet.id == each.id]
            with_no_id = [file for file in namesakes if each.had_no_id or not file.sheet.id]
            came += [file for file in namesakes if file in its_own] or its_own or with_no_id
        return came

    def has_file(self, file: SheetFile) -> bool:
        return any(PurePath(each.source).name == file.path.name for each in self.party)


def last_time(ledger: Ledger) -> LastTime:
    if last := last_night(ledger.sessions()):
        with suppress(InputError):  # it is listed among what waits
            timeline = load_timeline(last.path)[0]
            state = timeline.state_at(len(timeline.steps))
            stored, party = state.story.adventure, tuple(map(owner_of, state.party()))
            file = stored_adventure(stored, last.path.parent, ledger.chronicle) if stored else None
            return LastTime(recap.recap(timeline), party, file, state.story.page)
    return LastTime()


def with_a_party(table: Table, then: Callable[[Table], None]) -> None:
    """A session that was begun only to prepare has seated nobody, so nobody would earn from it."""
    is_seated = any(f.party or f.sheet.is_played for f in table.fight.state.fighters.values())
    if not is_seated and (who := WhoIsHere(table, LastTime(), then)).players:
        table.ask(who)
    else:
        then(table)


class WhoIsHere(Dialog):
    fills_screen = True

    def __init__(
        self, table: Table, last: LastTime, then: Callable[[Table], None] | None = None
    ) -> None:
        super().__init__(table, keyword("TONIGHT"), msg("Who is here?"))
        self.table, self.recap, self.then = table, last.recap, then
        self.date = date_for_show(table.ledger)
        self.players = [file for file in table.roster.own() if file.sheet.is_played]
        came = {file.path for file in last.among(self.players)}
        self.players.sort(key=lambda file: file.path not in came)
        few = len(self.players) <= 8 and not last.party
        self.here = {n for n, file in enumerate(self.players) if few or file.path in came}
        self.namesakes = _namesakes(self.players)
        for places in (each for each in self.namesakes if not self._are_distinct(each)):
            # The one that played last time, or else the one with the plainest name.
            places.sort(
                key=lambda n: (not last.has_file(self.players[n]), len(self.players[n].path.name))
            )
            self.here -= {*places[1:]}
        self.cursor = 0
        self._fresh = FreshNews(table) if table.chronicle.calendar.exists() else None
        self.unfinished = last.adventure and Unfinished.of(table, last.adventure, last.page)
        try:
            self.notes = [n for n in load_notes(table.chronicle.notes) if n.about == NEXT_SESSION]
        except InputError as error:
            self.notes = []
            table.say(error.words)

    def _are_distinct(self, places: list[int]) -> bool:
        return len({self.players[n].sheet.id for n in places} - {""}) == len(places)

    def hints(self) -> list[Hint]:
        return [
            ("⏎", msg("begin")),
            ("1-9", msg("here or not")),
            *([("r", msg("the whole recap"))] if self.recap else ()),
            *(self.unfinished.hints() if self.unfinished else ()),
            (msg("↑↓ space"), msg("the same")),
        ]

    def panel(self, width: int) -> Panel:
        above: list[Line] = []
        if self.recap:
            brief = clip(self.recap, width * _RECAP_LINES)
            above.append(styled(msg("Last time: {recap}", recap=brief), "heading", recap=""))
        above += [
            styled(msg("To remember: {note}", note=note.text), "heading", note="")
            for note in self.notes
        ]
        if self._fresh and (headline := self._fresh.headline):
            key = self.table.keymap["news"]
            told = msg("News ({key}): {headline}", key=key, headline=headline)
            above.append(styled(told, "heading", key="key", headline=""))
        above += [styled(self._about(places), "warning") for places in self.namesakes]
        above += self.unfinished.lines() if self.unfinished else []
        if self.players:
            file = self.players[self.cursor]
            above += [*([[]] if above else []), styled(sheet_title(file.sheet), "title")]
            above += sheet_lines(file.sheet, file.ruleset, width)
        in_doubt = {place for places in self.namesakes for place in places}
        rows: list[Line] = [
            [
                (f"{n + 1 if n < 9 else ' '} ", "key"),
                ("● " if n in self.here else "○ ", "good" if n in self.here else "faint"),
                (pad(file.sheet.name, 24), "name" if n in self.here else "muted"),
                (f"{file.path.name}  " if n in in_doubt else "", "warning"),
                (file.sheet.details.get("player", ""), "muted"),
                (_wounds(file, self.table.keymap["time"]), "warning"),
            ]
            for n, file in enumerate(self.players)
        ]
        nobody: list[Line] = [
            [(show(msg("The chronicle has no players' characters yet.")), "muted")]
        ]
        return Panel(
            msg("A new session: {date}", date=self.date) if self.date else msg("A new session"),
            rows or nobody,
            self.cursor if rows else None,
            footer=wrapped(above, width),
        )

    def press(self, key: Key) -> bool:
        if key.name == "enter":
            self.finish(self.begin)
        elif key.name in ("up", "down") and self.players:
            self.cursor = (self.cursor + (1 if key.name == "down" else -1)) % len(self.players)
        elif key.name == "space" and self.players:
            self.here ^= {self.cursor}
        elif key.name == "r" and self.recap:
            self.table.ask(
                Page(self.table, self.word, msg("Last time"), [styled(self.recap)], "roll")
            )
        elif key.digit and key.digit <= len(self.players):
            self.here ^= {key.digit - 1}
        else:
            return bool(self.unfinished and self.unfinished.press(key))
        return True

    def click(self, what: object) -> bool:
        if not isinstance(what, int) or what >= len(self.players):
            return False
        self.cursor = what
        self.here ^= {what}
        return True

    def begin(self) -> None:
        said: list[Event] = [Recalled(self.recap)] if self.recap else []
        said += [Noted(note.text, note.public) for note in self.notes]
        said += self.unfinished.events() if self.unfinished else []
        seat = Seat("paper", real_dice=True)
        party = [
            structs.replace(self.players[n].entrant, party=True, seat=seat)
            for n in sorted(self.here)
        ]
        if said or party:
            self.table.bring_in(*party, first=said)
        if self.then:
            self.table.attempt(partial(self.then, self.table))

    def _about(self, places: list[int]) -> Words:
        name, files = (
            self.players[places[0]].sheet.name,
            [self.players[n].path.name for n in places],
        )
        if self._are_distinct(places):
            return msg(
                "{files} are different characters, each called {name}.",
                files=listed(files),
                name=name,
            )
        advice = msg("Tick the real one, or each if they are different people.")
        return sentences(
            msg("{files} may be copies of {name}'s sheet.", files=listed(files), name=name), advice
        )


def _namesakes(files: list[SheetFile]) -> list[list[int]]:
    places = defaultdict(list)
    for place, file in enumerate(files):
        places[name_key(file.sheet.name)].append(place)
    return [each for each in places.values() if len(each) > 1]


def _wounds(file: SheetFile, time_key: str) -> str:
    """Damage that was left unrested, as when a night was not closed."""
    ruleset, spent = file.ruleset, file.sheet.spent
    lost = spent.get(ruleset.traits.role("vitality"), 0)
    if lost <= spent.get(ruleset.traits.role("aggravated"), 0):
        return ""
    return "  " + show(
        msg("still has {damage} damage; {key} lets time pass", damage=lost, key=time_key)
    )
