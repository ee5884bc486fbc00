"""Setting a tournament up: its terms, and who enters."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from sftui.chronicle.bouts import Bouts
from sftui.chronicle.entering import entry_name, name_among, strangers
from sftui.chronicle.entrants import members_of
from sftui.exchange.text.bracket_parts import SYSTEM_TITLES
from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import next_after
from sftui.rules.career.prizes import prize_words
from sftui.rules.career.rank import DIVISIONS, MIXED, division_title, own_division
from sftui.rules.career.tournament import (
    CLASSES,
    SYSTEMS,
    Entry,
    Tournament,
    bracket_size,
    middling,
    team_rank,
    team_warnings,
)
from sftui.rules.rulings.lineup import Entrant
from sftui.session.play.rolling import fresh_seed
from sftui.store.roster import told_apart
from sftui.store.sheets import SheetFile
from sftui.tui.chronicle.terms import WORD, TermsMenu
from sftui.tui.kit.controller import Hint, Panel
from sftui.tui.kit.dialogs import BACK, Dialog, Finder, Item, Meanwhile, NumberField
from sftui.tui.kit.digits import TWENTIES, Usual
from sftui.tui.kit.keys import Key
from sftui.tui.table.table import Table
from sftui.words.columns import pad, wrapped
from sftui.words.homonyms import fixture_text
from sftui.words.language import show
from sftui.words.message import Words, msg, named, plural
from sftui.words.styled import Line, styled


class Entries(Dialog):
    """Every key is saved. Entries are seeded by Rank as they come, and can be moved."""

    def __init__(self, table: Table, bouts: Bouts, then: Callable[[], None]) -> None:
        super().__init__(table, WORD, msg("Who enters?"))
        self.table, self.bouts, self.then = table, bouts, then
        self.cursor = 0
        self._known: dict[Entry, list[Entrant]] = {}
        self._unread: dict[Entry, Words] = {}
        """Why an entry's sheets cannot be read. It is still listed, so that it can be removed."""

    @property
    def entries(self) -> list[Entry]:
        return list(self.bouts.tournament.entries)

    def hints(self) -> list[Hint]:
        adding: list[Hint] = [
            ("+", msg("add")),
            ("p", msg("tonight's party")),
            ("g", msg("fill with generated")),
        ]
        return [("⏎", msg("draw it up")), *adding, ("x", msg("remove")), ("< >", msg("seed")), BACK]

    def panel(self, width: int) -> Panel:
        tournament = self.bouts.tournament
        rows = [self._row(seed, entry) for seed, entry in enumerate(self.entries, 1)]
        terms = _terms(tournament)
        footer = [
            [span for key, words in row for span in ((key, "key"), (f" {show(words)}  ", ""))]
            for row in (terms[:4], terms[4:])
        ]
        for team in map(self._members, self.entries):
            footer += [styled(warning, "warning") for warning in team_warnings(tournament, team)]
        return Panel(
            fixture_text(tournament.name),
            rows or [styled(msg("Nobody yet."), "muted")],
            self.cursor if rows else None,
            footer=wrapped(footer, width),
        )

    def _divisions(self) -> list[str]:
        """With those of the table's own that the entrants fight in (B39)."""
        sheets = (member.sheet for entry in self.entries for member in self._members(entry))
        own = filter(None, map(own_division, sheets))
        return [*dict.fromkeys((*DIVISIONS, MIXED, *own, self.bouts.tournament.division))]

    def _row(self, seed: int, entry: Entry) -> Line:
        members = self._members(entry)
        row = [(f"{seed:>2} ", "muted"), (pad(entry.name, 24), "name")]
        if entry in self._unread:
            return [*row, *styled(self._unread[entry], "danger")]
        if entry.is_guest:
            return [*row, *styled(msg("a guest, whose results you copy to paper"), "muted")]
        if "rank" in self.table.fight.ruleset.career.tallies:
            row.append((show(msg("Rank {rank}", rank=self._rank(entry))) + "  ", ""))
        if len(members) > 1:
            return [*row, (", ".join(each.sheet.name for each in members), "muted")]
        return [*row, *styled(named(members[0].sheet.style), "muted")]

    def press(self, key: Key) -> bool:
        t, change = self.bouts.tournament, self.bouts.change
        acts: dict[str, Callable[[], object]] = {
            "enter": self._draw_up,
            "+": partial(ask_for_an_entry, self.table, self.bouts, self._seed),
            "o": lambda: self.table.ask(TermsMenu(self.table, self.bouts)),
            "p": self._add_party,
            "g": self._ask_places,
            "s": lambda: change(system=next_after(t.system, SYSTEMS)),
            "d": lambda: change(division=next_after(t.division, self._divisions())),
            "c": lambda: change(grade=next_after(t.grade, list(CLASSES))),
            "b": lambda: change(best_of=3 if t.best_of == 1 else 1),
            "r": lambda: change(rest=not t.rest),
            "t": lambda: self.table.ask(
                NumberField(
                    self.table, WORD, msg("Turns? 0 for no limit."), self._limit, 10, usual=TWENTIES
                )
            ),
        }
        if self.entries:
            acts |= {
                "up": partial(self._point, -1),
                "down": partial(self._point, 1),
                "x": self._remove,
            }
            acts |= {"<": partial(self._reseed, -1), ">": partial(self._reseed, 1)}
        if key.name in acts:
            acts[key.name]()
        return key.name in acts

    def _members(self, entry: Entry) -> list[Entrant]:
        if entry not in self._known:
            table = self.table
            try:
                files = members_of(entry, self.bouts.path, table.roster, table.ledger.books())
            except InputError as error:
                files, self._unread[entry] = [], error.words
            self._known[entry] = [file.entrant for file in files]
        return self._known[entry]

    def _rank(self, entry: Entry) -> int:
        division = self.bouts.tournament.division
        return team_rank((each.sheet for each in self._members(entry)), division)

    def _draw_up(self) -> None:
        if len(self.entries) < 2:
            raise InputError(msg("A tournament needs two entries or more."))
        self._known, self._unread = {}, {}  # a file may have been mended since
        for entry in self.entries:
            if not self._members(entry) and entry in self._unread:
                raise InputError(self._unread[entry])
        self.finish(self.then)

    def _limit(self, turns: int) -> None:
        self.bouts.change(turn_limit=max(0, min(turns, limits.TURNS)))

    def _point(self, by: int) -> None:
        self.cursor = (self.cursor + by) % len(self.entries)

    def _reseed(self, by: int) -> None:
        entries = self.entries
        moved = entries.pop(self.cursor)
        self.cursor = max(0, min(self.cursor + by, len(entries)))
        self.bouts.change(entries=(*entries[: self.cursor], moved, *entries[self.cursor :]))

    def _remove(self) -> None:
        self.bouts.change(entries=tuple(e for n, e in enumerate(self.entries) if n != self.cursor))
        self.cursor = max(0, min(self.cursor, len(self.entries) - 1))

    def _add_party(self) -> None:
        entered = {entry.name for entry in self.entries}
        guests = [
            f.sheet.name if f.sheet.name in entered else f.name  # they may have been renamed since
            for f in self.table.fight.state.party()
            if f.sheet.guest
        ]
        party = [f for f in self.table.fight.state.party() if not f.sheet.guest]
        ids, names = (
            {f.character for f in party} - {""},
            {f.sheet.name for f in party if not f.character},
        )
        everyone = self.table.roster.everyone()[0]
        files = [file for file in everyone if file.sheet.id in ids]
        files += {f.sheet.name: f for f in reversed(everyone) if f.sheet.name in names}.values()
        if not self.table.fight.state.party():
            files = [file for file in self.table.roster.own() if file.sheet.is_played]
        if not (files or guests):
            raise InputError(msg("Nobody of the party is here with a sheet."))
        for file in sorted(files, key=everyone.index):
            if not _has_entered(self.bouts, self.bouts.entry_of(file.sheet.name, [file])):
                self._enter(file.sheet.name, [file])
        for name in guests:
            if (entry := Entry(name, (), is_guest=True)) in self.entries:
                continue
            if any(other.name == name for other in self.entries):
                raise InputError(msg("{name} has entered already.", name=name))
            self._seed(entry)

    def _enter(self, name: str, files: Sequence[SheetFile]) -> None:
        self._seed(_new_entry(self.bouts, name, files))

    def _seed(self, entry: Entry) -> None:
        if len(self.entries) >= limits.ENTRIES:
            raise InputError(msg("A tournament takes at most {most} entries.", most=limits.ENTRIES))
        self.cursor = sum(self._rank(other) >= self._rank(entry) for other in self.entries)
        self.bouts.change(
            entries=(*self.entries[: self.cursor], entry, *self.entries[self.cursor :])
        )

    def _ask_places(self) -> None:
        def fill(size: int) -> None:
            making = msg("Generating the fighters.")
            self.table.ask(Meanwhile(self.table, WORD, making, partial(self._fill, size)))

        question = msg("Fill it up to how many entries?")
        self.table.ask(
            NumberField(
                self.table,
                WORD,
                question,
                fill,
                max(4, bracket_size(len(self.entries))),
                usual=Usual(limits.ENTRIES),
            )
        )

    def _fill(self, size: int) -> None:
        """With fighters of a middling Rank, who join the chronicle's opponents."""
        self.table.ledger.need_for_keeps()
        rank, members = middling(self.entries, self._rank)
        new = strangers(self.table.roster, self.bouts.tournament, rank, rank, str(fresh_seed()))
        while len(self.entries) < min(size, limits.ENTRIES):
            team = list(islice(new, members))
            self._enter(entry_name(team), team)


def ask_for_an_entry(table: Table, bouts: Bouts, done: Callable[[Entry], None]) -> None:
    def chosen(name: str, files: Sequence[SheetFile]) -> None:
        done(_new_entry(bouts, name, files))

    files = table.roster.everyone()[0]
    files = [file for file in files if not (file.sheet.retired or file.sheet.needs_stats)]
    teams: dict[str, list[SheetFile]] = {}
    for file in files:
        if team := file.sheet.details.get("team"):
            teams.setdefault(team, []).append(file)
    items = [
        Item(
            table.roster.name_of(f),
            partial(chosen, f.sheet.name, [f]),
            detail=detail,
            is_minor=f.sheet.rival,
        )
        for f, detail in told_apart(files)
    ]
    items += [
        Item(team, partial(chosen, team, own), detail=msg("a team of {size}", size=len(own)))
        for team, own in teams.items()
    ]
    table.ask(Finder(table, WORD, msg("A fighter or a team:"), items))


def _new_entry(bouts: Bouts, name: str, files: Sequence[SheetFile]) -> Entry:
    entry = bouts.entry_of(name_among(name, bouts.tournament.entries), [*files])
    if _has_entered(bouts, entry):
        raise InputError(msg("{name} has entered already.", name=name))
    return entry


def _has_entered(bouts: Bouts, entry: Entry) -> bool:
    own = {*entry.members, *entry.ids} - {""}
    return any(own & {*other.members, *other.ids} for other in bouts.tournament.entries)


def _terms(tournament: Tournament) -> list[tuple[str, Words]]:
    """Each with the key that changes it."""
    terms: list[tuple[str, Words]] = [
        ("s", SYSTEM_TITLES[tournament.system]),
        ("d", division_title(tournament.division)),
        ("c", msg("class {letter}", letter=tournament.grade)),
    ]
    turns = tournament.turn_limit
    return [
        *terms,
        ("t", plural("{n} turn", "{n} turns", turns) if turns else msg("no turn limit")),
        ("b", msg("best of {games}", games=tournament.best_of)),
        ("r", msg("rest between") if tournament.rest else msg("no rest")),
        ("o", prize_words(tournament.prize) or msg("the prize, and other terms")),
    ]
