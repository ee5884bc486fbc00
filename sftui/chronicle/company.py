"""Everyone in a chronicle, as they stand with tonight's results on top. Nothing is written."""

from contextlib import suppress

from msgspec import structs

from sftui.chronicle import newcomers
from sftui.chronicle.books import Balance
from sftui.chronicle.claims import Owner
from sftui.chronicle.enrolling import id_for
from sftui.chronicle.identity import Label
from sftui.chronicle.ledger import Ledger
from sftui.chronicle.squaring import squared, with_postings
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key
from sftui.rules.career.changes import Posting, posted, unwritten
from sftui.rules.model.sheet import Sheet
from sftui.store.disk.files import in_file
from sftui.store.roster import Roster


class Company:
    """All is by id. A sheet that has none, or has another's, goes by the one that it would get."""

    def __init__(self, ledger: Ledger, roster: Roster, *, of_any_game: bool = False) -> None:
        assert ledger.session
        self.ledger, self.books = ledger, ledger.books(as_if_closed=True)
        self.sheets: dict[str, Sheet] = {}
        self.labels: dict[str, Label] = {}
        """Of those who have a file."""
        self.on_file: dict[str, Sheet] = {}
        files, self.left_out = roster.own_and_errors()
        self._shelf = self.books.shelf(ledger.chronicle.characters.resolve(), "sheet")
        self._balances = {
            balance.account.owner.id: balance
            for balance in self.books.balances()
            if balance.account.owner.kind == "sheet" and self._is_at_home(balance)
        }
        for file in files:
            label = self._shelf.labels.get(file.path.name)
            if label and (of_any_game or file.sheet.ruleset == roster.ruleset):
                try:
                    self._add(label, file.sheet)
                except InputError as error:
                    self.left_out.append(in_file(file.path.name, error.words))
        for who, balance in self._balances.items():  # a what-if's newcomers have no files
            if line := newcomers.arriving(balance, self.books.newcomers):
                with suppress(InputError):
                    sheet = structs.replace(newcomers.sheet_of(line), id="")
                    self.sheets[who] = squared(sheet, balance, ledger.packs)
        own = ledger.open_one(self.books.sessions)
        self.seats = {
            own.claims.owner_ids[name]: name
            for name, fighter in ledger.session.state.fighters.items()
            if own and fighter.source
        }
        """The names at the table."""
        wounds = {change.fighter: change.spent for change in unwritten(ledger.session.fight)}
        for who, name in self.seats.items():
            if who in self.sheets and name in wounds:
                self.sheets[who] = posted(self.sheets[who], [Posting("", who, spent=wounds[name])])

    def is_bound_to_order(self, posting: Posting) -> bool:
        """Whether it matters that this reaches its file ahead of tonight's other results."""
        balance, packs = self._balances.get(posting.owner), self.ledger.packs
        tonight = [x.posting for x in balance.give if not x.posting.is_at_once] if balance else []
        if not (tonight and posting.owner in self.on_file):
            return False
        ranked = posting.growth.gains.standings if posting.growth else {}
        if any(ranked.keys() & each.gains.standings.keys() for each in tonight):
            return True  # even if both orders end alike, undo would not find its way back
        sheet = self.on_file[posting.owner]
        in_order = with_postings(posted(sheet, tonight), [posting], [], packs)
        ahead = with_postings(sheet, [posting, *tonight], [], packs)
        return structs.replace(in_order, spent={}) != structs.replace(ahead, spent={})

    def _is_at_home(self, balance: Balance) -> bool:
        found, home = balance.search.found, self.ledger.chronicle.characters.resolve()
        return (found.path.parent if found else balance.account.folder) == home

    def _add(self, label: Label, on_file: Sheet) -> None:
        who = self._id_of(label)
        self.books.claimed[who] = label.path
        sheet, balance = on_file, self._balances.get(who)
        if balance and balance.search.found == label:
            if newcomers.leaving(balance, self.books.newcomers):
                return  # they came of days that this branch has not passed
            sheet = squared(sheet, balance, self.ledger.packs)
        self.sheets[who] = structs.replace(sheet, id=who)
        self.labels[who], self.on_file[who] = label, on_file

    def _id_of(self, label: Label) -> str:
        if not label.id:
            return id_for(self.books, label, "sheet")
        first, *copies = self._shelf.holders(label.id)
        if not copies:
            return label.id
        owner = self.books.known.get(label.id) or Owner(label.id, first.name, first.path.name)
        search = self._shelf.search(owner)
        if search.found == label:
            return label.id
        if key(label.name) == key(owner.name) or label.path in search.rivals:
            raise InputError(search.cause)
        return self.books.unused_id(label, "sheet")
