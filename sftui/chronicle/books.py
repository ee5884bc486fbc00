"""The books: what each file should have, against what it has. Nothing is written."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import count
from pathlib import Path, PurePath

from msgspec import Struct, field, structs

from sftui.chronicle.claims import Claim, Kind, Owner, days_of, occasion_of, wounds_of
from sftui.chronicle.identity import Label, Search, Shelf, calendar_search, label_of
from sftui.chronicle.sessions import Listed
from sftui.rules.career.changes import Posting
from sftui.store.chronicle import Chronicle
from sftui.store.decisions import Decisions
from sftui.store.disk.ids import digest, usual_id
from sftui.words.message import Words, msg

TAKEN_BACK = "~"
"""Before an id in a file's `applied`: the sheet had that result, and it was taken back."""


class Line(Struct):
    """A result in an account."""

    number: int
    """Its place in the order of play, over all accounts."""
    posting: Posting
    claim: Claim
    session: Listed
    is_wanted: bool
    """False for one that was undone, cleared, or replaced by fighting again."""
    is_contested: bool
    """If it is unwanted, that is only for the sake of another result of format 1."""
    batches: frozenset[str] = frozenset()
    """Each copy of a session may have had its own for it."""

    def is_in(self, applied: frozenset[str]) -> bool:
        if TAKEN_BACK + self.posting.id in applied:
            return False
        return self.posting.id in applied or not self.batches.isdisjoint(applied)


class Account(Struct):
    """One character's, tournament's or calendar's results, in the order of play."""

    owner: Owner
    folder: Path
    lines: dict[str, Line] = field(default_factory=dict)
    last_night: str = ""
    seen: dict[str, int] = field(default_factory=dict)
    """Results that sessions saw on the sheet, with the sitting in which each session began."""

    def forgets_before(self, applied: frozenset[str]) -> int:
        """If a sheet lacks a result that it had, the sitting in which it was seen to have it."""
        lost = (
            max(1, began_in)
            for result, began_in in self.seen.items()
            if result not in applied and (result not in self.lines or self.lines[result].is_wanted)
        )
        return max(lost, default=0)


class Balance(Struct, frozen=True):
    """What stands between an account and its file."""

    account: Account
    search: Search
    give: list[Line] = []
    take_back: list[Line] = []
    doubted: list[tuple[Line, Words]] = []
    """Those that the file may have in another form, each with the reason."""


class Books:
    def __init__(
        self,
        chronicle: Chronicle,
        sessions: Sequence[Listed],
        decisions: Decisions,
        as_if_closed: Listed | None = None,
        voids: Sequence[str] = (),
    ) -> None:
        """With `as_if_closed`, all of that session counts, written back or not.

        `voids` are results that it is about to clear.
        """
        self.sessions = sessions
        self._homes: dict[Kind, Path] = {
            "sheet": chronicle.characters.resolve(),
            "bracket": chronicle.tournaments.resolve(),
        }
        self._calendar = chronicle.folder.resolve() / chronicle.calendar.name
        self._closing = as_if_closed
        self._dropped = set(decisions.dropped)
        self.listed_newcomers = decisions.newcomers
        self._sent = {
            result: Owner(sent.to, sent.name, sent.file)
            for sent in decisions.sent
            for result in sent.results
        }
        self._folders: dict[tuple[Path, str], Path] = {}
        self._shelves: dict[tuple[Path, Kind], Shelf] = {}
        self.known: dict[str, Owner] = {}
        self.accounts: dict[tuple[str, Path], Account] = {}
        self.claimed: dict[str, Path] = {}
        """The files that are at the table, or about to be, by id."""
        self._ids: set[str] = set()
        self._unvoided = {result for each in sessions for result in each.claims.unvoided}
        self._open_accounts()
        self._post(voids)

    @property
    def seasons(self) -> set[str]:
        """The ids of those that count."""
        lines = (x for account in self.accounts.values() for x in account.lines.values())
        wanted = (line.posting for line in lines if line.is_wanted)
        return {occasion_of(posting.id) for posting in wanted if posting.is_of_a_season}

    @cached_property
    def newcomers(self) -> tuple[str, ...]:
        """The seasons that have begun to make sheets, and the results that have made one.

        A season is listed before it reaches any file. So one that a file has and the list lacks
        has lost its entries, and has made all of its sheets.
        """
        listed = {*map(occasion_of, self.listed_newcomers)}
        lines = [(a, x) for a in self.accounts.values() for x in a.lines.values() if x.is_wanted]
        unlisted = [
            line.posting.id
            for _, line in lines
            if line.posting.newcomer and occasion_of(line.posting.id) not in listed
        ]
        seasons = {*map(occasion_of, unlisted)}
        delivered = {
            occasion_of(line.posting.id)
            for account, line in lines
            if seasons and occasion_of(line.posting.id) in seasons
            if (label := self.search(account).found) and line.is_in(label.applied)
        }
        return (*self.listed_newcomers, *(x for x in unlisted if occasion_of(x) in delivered))

    def shelf(self, folder: Path, kind: Kind) -> Shelf:
        if (folder, kind) not in self._shelves:
            self._shelves[folder, kind] = Shelf(folder, kind, self.known)
        return self._shelves[folder, kind]

    def account_of(self, owner: Owner, session: Listed) -> Account:
        folder = self._homes.get(owner.kind, self._calendar.parent)
        if owner.kind == "sheet":
            way = session.folder, owner.source.rpartition("/")[0]
            if way not in self._folders:
                self._folders[way] = (session.folder / owner.source).parent.resolve()
            folder = self._folders[way]
        return self.account_at(owner, folder)

    def is_at_home(self, path: Path) -> bool:
        return path.parent in self._homes.values() or path == self._calendar

    def holders_at_home(self, owner_id: str, kind: Kind) -> list[Label]:
        return self.shelf(self._homes[kind], kind).holders(owner_id)

    def unused_id(self, label: Label, kind: Kind) -> str:
        """For a file that has no id, or has another's."""
        usual = usual_id(label.name, label.path)
        beside = self.shelf(label.path.parent, kind)
        return next(
            each
            for each in (digest([usual, number]) if number else usual for number in count())
            if not (each in self.known or each in self.claimed)
            and not (beside.holders(each) or self.holders_at_home(each, kind))
        )

    def search(self, account: Account) -> Search:
        """In the folder where it was, and failing that among the chronicle's own."""
        if account.owner.kind == "calendar":
            return calendar_search(self._calendar, account.owner)
        owner, home = account.owner, self._homes[account.owner.kind]
        lines = account.lines.values() if owner.had_no_id else ()
        batches = {batch for line in lines for batch in line.batches}
        if account.folder == home:
            return self.shelf(home, owner.kind).search(owner, batches)
        # Any other folder is the user's own affair, and may well hold spare copies.
        there = label_of(account.folder / PurePath(owner.source).name, owner.kind)
        if there.id == owner.id:
            return Search(there)
        nearby = self.shelf(account.folder, owner.kind).search(owner, batches)
        if nearby.found or nearby.rivals or (there.error and there.path.exists()):
            return nearby
        moved = self.shelf(home, owner.kind).search(owner, batches)
        return moved if moved.found else nearby

    def balances(self) -> Iterator[Balance]:
        return (self.balance(account) for account in self.accounts.values())

    def balance(self, account: Account) -> Balance:
        search = self.search(account)
        lines = [line for line in account.lines.values() if line.posting.id not in self._dropped]
        if not (search.found or search.cause):  # a calendar that was given up is owed nothing
            return Balance(account, search)
        if (label := search.found) is None:
            owed = [line for line in lines if line.is_wanted and not line.is_in(search.mentioned)]
            return Balance(account, search, [line for line in owed if not self._is_somewhere(line)])
        held = [line for line in lines if not line.is_wanted and line.is_in(label.applied)]
        # Where 0.1.0 wrote one of two, the storyteller has had the chance to put it right by hand.
        left_alone = {line.claim.occasion for line in held if line.is_contested}
        give, doubted = [], []
        for line in lines:
            if not line.is_wanted or line.is_in(label.applied):
                continue
            if line.claim.occasion in left_alone or _has_healed(account, line):
                continue
            if not (doubt := self._doubt(account, label, line)):
                give.append(line)
            elif line.claim.kind != "wounds":  # they heal, and are not worth a question
                doubted.append((line, doubt))
        take_back = [line for line in reversed(held) if not line.is_contested]
        return Balance(account, search, give, take_back, doubted)

    def _doubt(self, account: Account, label: Label, line: Line) -> Words:
        posting = line.posting
        if posting.id in self._sent or account.owner.kind != "sheet":
            return ""
        if TAKEN_BACK + posting.id in label.applied and line.claim.kind != "wounds":
            if posting.id in self._unvoided:
                return ""
            return msg(
                "They were taken off {file} by a session that is gone.", file=label.path.name
            )
        strange = {occasion_of(each) for each in label.applied - self._ids}
        # 0.1.0 refused a second copy's batch, and asked for the difference to be added by hand.
        batches = {*map(occasion_of, line.batches)} if line.claim.is_of_format_1 else set()
        if line.claim.occasion in strange or not batches.isdisjoint(
            map(occasion_of, label.applied)
        ):
            return msg(
                "{file} may have them, from another copy of that session.", file=label.path.name
            )
        if line.session.claims.began_in < account.forgets_before(label.applied):
            return msg(
                "{file} may have them, but no longer lists what it has had.", file=label.path.name
            )
        return ""

    def _is_somewhere(self, line: Line) -> bool:
        """Whether 0.1.0 wrote it to a sheet that has since become someone else's by name."""
        labels = self.shelf(self._homes["sheet"], "sheet").labels.values()
        return bool(line.batches) and any(line.is_in(label.applied) for label in labels)

    def account_at(self, owner: Owner, folder: Path) -> Account:
        if (owner.id, folder) not in self.accounts:
            self.accounts[owner.id, folder] = Account(owner, folder)
        return self.accounts[owner.id, folder]

    def _counting(self) -> list[Listed]:
        return [each for each in self.sessions if each.counts or each is self._closing]

    def _open_accounts(self) -> None:
        # By when each was begun: going back to an old one does not bring an old name back.
        for session in sorted(self._counting(), key=lambda each: each.claims.began_in):
            for owner in session.claims.owners.values():
                account = self.account_of(owner, session)
                account.owner = self.known[owner.id] = owner
                account.last_night = session.claims.night
                if owner.last_applied and not owner.last_applied.startswith(TAKEN_BACK):
                    account.seen.setdefault(owner.last_applied, session.claims.began_in)

    def _post(self, about_to_void: Sequence[str]) -> None:
        counting = self._counting()
        voids = {result for session in counting for result in session.claims.voids}
        voids.update(about_to_void)
        at_once = self._winners(counting, written_only=False)
        written = self._winners(counting, written_only=True)
        entered: list[tuple[Claim, Listed]] = []
        for session in self.sessions:
            if not session.claims.is_what_if or session is self._closing:
                undone = Claim("", "other", postings=session.claims.undone)
                entered += [(claim, session) for claim in (*session.claims.latest, undone)]
        entered.sort(key=lambda pair: pair[0].decided_in)
        wanted = {p.id for claim in written.values() for p in claim.postings if not p.is_at_once}
        wanted |= {p.id for claim in at_once.values() for p in claim.postings if p.is_at_once}
        for claim, session in entered:
            for posting in claim.postings:
                winner = (at_once if posting.is_at_once else written).get(claim.occasion)
                is_void = posting.id in voids
                is_contested = bool(winner and winner.is_of_format_1 and not is_void)
                is_wanted = posting.id in wanted and not is_void
                self._enter(Line(len(self._ids), posting, claim, session, is_wanted, is_contested))

    def _winners(self, sessions: list[Listed], *, written_only: bool) -> dict[str, Claim]:
        """Of an occasion that was played more than once, the last to be accepted counts."""
        rivals: dict[str, list[Claim]] = defaultdict(list)
        for session in sessions:
            claims = session.claims
            is_closing = session is self._closing
            for claim in claims.written if written_only and not is_closing else claims.latest:
                rivals[claim.occasion].append(claim)
        if self._closing:  # it has the wounds and the days that it says, whatever another copy does
            night = self._closing.claims.night
            own = {claim.occasion: claim for claim in self._closing.claims.latest}
            for none in (Claim(wounds_of(night), "wounds"), Claim(days_of(night), "days")):
                claim = own.get(none.occasion, none)
                rivals[none.occasion] = [structs.replace(claim, decided_in=1)]
        return {occasion: max(reversed(each), key=_precedence) for occasion, each in rivals.items()}

    def _enter(self, line: Line) -> None:
        posting = line.posting
        self._ids.add(posting.id)
        if chosen := self._sent.get(posting.id):
            account = self.account_at(self.known.get(chosen.id, chosen), self._homes["sheet"])
        else:
            account = self.account_of(line.session.claims.owners[posting.owner], line.session)
        line = account.lines.setdefault(posting.id, line)
        if posting.batch:
            line.batches |= {posting.batch}


def _precedence(claim: Claim) -> tuple[int, int, int]:
    return claim.decided_in, -claim.yields, len(claim.postings)


def _has_healed(account: Account, line: Line) -> bool:
    """Wounds that 0.1.0 passed over, when their fighter has played other nights since."""
    is_old = line.claim.kind == "wounds" and line.claim.is_of_format_1
    return is_old and line.session.claims.night != account.last_night
