"""Bringing the table's own characters into a session, from their sheets as they stand."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import structs

from sftui.chronicle.books import Account, Books
from sftui.chronicle.claims import owner_of
from sftui.chronicle.enrolling import enrol
from sftui.chronicle.identity import Shelf
from sftui.chronicle.ledger import Ledger
from sftui.chronicle.squaring import squared
from sftui.rules.basics.errors import InputError
from sftui.rules.engine import fight_of
from sftui.rules.model import events as ev
from sftui.rules.model import sapping
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.state import Fighter, State
from sftui.rules.model.weapons import named_on
from sftui.rules.rulings.lineup import Entrant, armed_with, free_name, with_career
from sftui.rules.rulings.overruling import attach_sheet
from sftui.session.play import starting
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout
from sftui.store.disk.files import relative
from sftui.store.disk.ids import digest
from sftui.store.sheets import load_sheet
from sftui.words.message import msg, sentences


class Seating:
    def __init__(self, ledger: Ledger) -> None:
        assert ledger.session
        self.ledger = ledger
        self.session: Session = ledger.session

    def start_fight(self, bout: Bout) -> None:
        state = self.session.state
        starting.beginning(state, bout)  # a fight that is refused leaves every file as it was
        starting.need_results_accepted(state)
        ruleset = bout.terms.ruleset if bout.terms else bout.entrants[0].sheet.ruleset
        if ruleset != state.terms.ruleset:  # everyone leaves the table, with their wounds
            self.ledger.write_back()
        first, entrants = self.seat(bout.entrants)
        starting.start_fight(self.session, structs.replace(bout, entrants=tuple(entrants)), first)
        self._keep_track(entrants)

    def bring_in(self, *entrants: Entrant, first: Sequence[ev.Event] = ()) -> None:
        refreshing, seated = self.seat(entrants)
        starting.bring_in(self.session, *seated, first=[*first, *refreshing])
        self._keep_track(seated)

    def seat(self, entrants: Sequence[Entrant]) -> tuple[list[ev.Event], list[Entrant]]:
        """The entrants as characters, and what brings those who are here already up to date."""
        journal, state = self.session.journal, self.session.state
        kept = {
            e.character: e.name for e in self.session.timeline.events if type(e) is ev.PersonKept
        }
        if kept:
            entrants = [self._once_kept(entrant, kept) for entrant in entrants]
        if journal is None or not any(_is_from_a_file(e) or e.source for e in entrants):
            return [], [_apart(state, entrant) for entrant in entrants]
        ids = self._enrol([Path(e.origin) for e in entrants if _is_from_a_file(e)])
        books = self.ledger.books(as_if_closed=True)
        paths = {name: self._path_of(books, f) for name, f in state.fighters.items() if f.source}
        names = [*state.fighters]
        events: list[ev.Event] = []
        seated = []
        for entrant in entrants:
            if _is_from_a_file(entrant):
                path: Path | None = Path(entrant.origin)
                character = ids[Path(entrant.origin)]
                here = _find(state, paths, Path(entrant.origin), character)
                if (walk_on := state.fighters.get(kept.get(character, ""))) and not walk_on.source:
                    here = here or walk_on
            elif entrant.source and entrant.count == 1 and entrant.name in paths:
                here = state.fighters[entrant.name]
                path, character = paths[here.name], self._account(books, here).owner.id
            else:
                seated.append(_apart(state, entrant))
                continue
            name = here.name if here else free_name(entrant.sheet.name, names)
            names.append(name)
            entrant = structs.replace(entrant, name=name)
            try:
                if path is None:
                    raise InputError(books.search(self._account(books, here)).cause)
                entrant = self._as_it_stands(books, entrant, path, character)
                events += caught_up(state, here, entrant.sheet) if here else []
            except InputError as error:
                told = msg("{name} plays from the session's copy.", name=name)
                self.session.notices.append(sentences(told, error.words))
            seated.append(entrant)
        return events, seated

    def _once_kept(self, entrant: Entrant, kept: dict[str, str]) -> Entrant:
        """A walk-on who has been given a file enters from it. `kept` has their names, by id."""
        name = entrant.name or entrant.sheet.name
        if entrant.source or entrant.count > 1 or name not in kept.values():
            return entrant
        shelf = Shelf(self.ledger.chronicle.characters, "sheet", {})
        for label in (each for its in kept if kept[its] == name for each in shelf.holders(its)):
            with suppress(InputError):  # then they play from the session's copy
                read = load_sheet(label.path, self.ledger.packs).entrant
                changes = {"sheet": read.sheet, "records": read.records, "origin": read.origin}
                return structs.replace(entrant, name="", **changes)
        return entrant

    def take_up_sheet(self, path: Path) -> None:
        """Whoever came from this file now plays from it, with tonight's gains on top."""
        books = self.ledger.books(as_if_closed=True)
        for name, fighter in list(self.session.state.fighters.items()):
            if fighter.source and self._path_of(books, fighter) == path.resolve():
                entrant = load_sheet(path, self.ledger.packs).entrant
                sheet = self.with_results(books, entrant.sheet, path.resolve())
                events = attach_sheet(
                    self.session.fight, name, structs.replace(entrant, sheet=sheet)
                )
                self.ledger.write_back(events)  # undo cannot change the file, so it stops

    def careers_without(self, voids: Sequence[str]) -> list[ev.Event]:
        """What takes some results off the sheets of those who are here."""
        state, books = self.session.state, self.ledger.books(as_if_closed=True, voids=voids)
        events: list[ev.Event] = []
        for fighter in state.fighters.values():
            lines = self._account(books, fighter).lines if fighter.source else {}
            if any(each in lines for each in voids) and (path := self._path_of(books, fighter)):
                sheet = load_sheet(path, self.ledger.packs).sheet
                events += caught_up(state, fighter, self.with_results(books, sheet, path))
        return events

    def _enrol(self, paths: list[Path]) -> dict[Path, str]:
        """Whatever is owed to them arrives first, from whichever session holds it."""
        ledger, state = self.ledger, self.session.state
        books = ledger.books()
        here = {owner_of(fighter).id for fighter in state.fighters.values() if fighter.source}
        for fighter in state.fighters.values():
            if fighter.source and (path := self._path_of(books, fighter)):
                books.claimed[self._account(books, fighter).owner.id] = path
        held = {path: load_sheet(path, ledger.packs).sheet.id for path in paths}
        ids = {}
        for path in sorted(held, key=lambda path: not books.is_at_home(path)):
            is_picked = held[path] not in here and [*held.values()].count(held[path]) == 1
            ids[path] = enrol(ledger, books, path, "sheet", is_picked=is_picked)
        if not here and not ledger.is_what_if and any(map(books.is_at_home, paths)):
            self.session.notices += ledger.close_the_others()
        else:
            ledger.deliver()
        return ids

    def _as_it_stands(self, books: Books, entrant: Entrant, path: Path, character: str) -> Entrant:
        assert self.session.journal
        packs = self.ledger.packs
        read = load_sheet(path, packs).entrant
        edition = _edition(read.sheet)
        if entrant.source and entrant.edition != edition:  # until then, tonight's rulings hold
            weapon = named_on(read.sheet) or named_on(entrant.sheet)
            if read.sheet.ruleset != entrant.sheet.ruleset:
                raise InputError(
                    msg("{file} is now for {ruleset}.", file=path.name, ruleset=read.sheet.ruleset)
                )
            entrant = structs.replace(entrant, sheet=read.sheet, records=read.records)
            if weapon != named_on(read.sheet):
                entrant = armed_with(entrant, weapon, packs.library(read.sheet.ruleset))
        if entrant.source:  # a pack may have given a maneuver its figures since
            learned = {n: m for n, m in read.records.items() if n in entrant.sheet.maneuvers}
            entrant = structs.replace(entrant, records=learned | entrant.records)
        sheet = with_career(entrant.sheet, self.with_results(books, read.sheet, path))
        return structs.replace(
            entrant,
            sheet=structs.replace(sheet, id=character),
            source=relative(str(path), self.session.journal.folder),
            character=character,
            edition=edition,
        )

    def with_results(self, books: Books, sheet: Sheet, path: Path) -> Sheet:
        """As it will be once this session has written back. Of its ids, only the last is kept."""
        last, packs = sheet.applied[-1:], self.ledger.packs
        for account in books.accounts.values():
            found = books.search(account).found
            if found and found.path == path and account.owner.ruleset in ("", sheet.ruleset):
                sheet = structs.replace(squared(sheet, books.balance(account), packs), id=sheet.id)
        return structs.replace(sheet, applied=last)

    def _account(self, books: Books, fighter: Fighter | None) -> Account:
        own = self.ledger.open_one(books.sessions)
        assert own and fighter
        return books.account_of(own.claims.owners[own.claims.owner_ids[fighter.name]], own)

    def _path_of(self, books: Books, fighter: Fighter) -> Path | None:
        found = books.search(self._account(books, fighter)).found
        return found.path if found else None

    def _keep_track(self, entrants: Sequence[Entrant]) -> None:
        if any(entrant.source for entrant in entrants) or self.session.state.terms.game:
            self.ledger.keep_track(self.ledger.books())


def _is_from_a_file(entrant: Entrant) -> bool:
    """Whoever enters as themselves, from a sheet of the table's own, has results written to it."""
    as_themselves = entrant.name in ("", entrant.sheet.name) and entrant.count == 1
    return Path(entrant.origin).is_absolute() and as_themselves


def _find(
    state: State, paths: dict[str, Path | None], path: Path, character: str
) -> Fighter | None:
    fighters = (state.fighters[name] for name in paths)
    return next((f for f in fighters if paths[f.name] == path or f.character == character), None)


def _apart(state: State, entrant: Entrant) -> Entrant:
    """Someone with no file never takes the seat, and so the results, of a namesake who has one."""
    name = entrant.name or entrant.sheet.name
    namesake = state.fighters.get(name)
    if namesake and namesake.source and not entrant.source and entrant.count == 1:
        return structs.replace(entrant, name=free_name(name, state.fighters))
    return entrant


def _edition(sheet: Sheet) -> str:
    """Writing a prelude at the table must not undo tonight's rulings on the sheet."""
    return digest(structs.replace(with_career(sheet, Sheet("")), id="", prelude={}))


def caught_up(state: State, fighter: Fighter, standing: Sheet) -> Iterator[ev.Event]:
    """The career as it stands, and any wounds that the file has gained or lost meanwhile."""
    was = fighter.sheet
    sheet = with_career(was, standing)
    if sheet != was:
        yield ev.SheetChanged(fighter.name, sheet)
    pools = fight_of(state).ruleset.pools.full_pools(was)
    sapped = Counter(sapping.on_the_sheet(sheet, pools))
    sapped.subtract(sapping.on_the_sheet(was, pools))
    yield from (ev.EffectBegan(fighter.name, x) for x in sapping.added(fighter.lasting, +sapped))
    for trait, fewer in (-sapped).items():
        healed = sapping.of_trait(fighter.lasting, trait)[-fewer:]
        yield from (ev.EffectEnded(fighter.name, x.name) for x in healed)
    for pool, full in pools.items():
        if more := sheet.spent.get(pool, 0) - was.spent.get(pool, 0):
            left = fighter.pools[pool]
            yield ev.PoolSet(
                fighter.name, pool, max(0, min(full, left - more) if full else left + more)
            )
