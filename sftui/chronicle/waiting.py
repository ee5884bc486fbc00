"""What has not reached its sheet or bracket, and why."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct

from sftui.chronicle.books import Balance, Books, Line
from sftui.chronicle.claims import Owner
from sftui.chronicle.ledger import Ledger, bracket_with, squared
from sftui.chronicle.sessions import Listed, moved_to
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import count, listed
from sftui.rules.basics.sums import signed
from sftui.store.disk.ids import digest
from sftui.store.sheets import load_sheet
from sftui.store.tournaments import load_tournament

Reason = Literal[
    "unaccepted", "unclosed", "undelivered", "doubted", "copies", "damaged", "moved", "decisions"
]
_MATCHES = (("wins", "win"), ("losses", "loss"), ("draws", "draw"))


class Waiting(Struct, frozen=True):
    reason: Reason
    file: Path
    """The sheet, the bracket or the session that it is about."""
    what: str
    cause: str
    ids: tuple[str, ...] = ()
    """What dropping it drops."""
    owner: Owner | None = None
    rivals: tuple[Path, ...] = ()

    def __str__(self) -> str:
        return f"{self.what}. {self.cause}"


def waiting(ledger: Ledger, books: Books | None = None) -> list[Waiting]:
    """The gravest first. A night that is only not closed yet comes last."""
    try:
        books = books or ledger.books()
    except InputError as error:
        what = "No results are delivered"
        return [Waiting("decisions", ledger.chronicle.ledger, what, str(error))]
    dropped = set(ledger.decisions().dropped)
    found = [each for balance in books.balances() for each in _of_a_file(ledger, balance)]
    found += _moved(ledger, books, dropped)
    open_one = ledger.open_one(books.sessions)
    others = [each for each in books.sessions if each.counts and each is not open_one]
    found += [each for session in others for each in _damaged(session, dropped)]
    found += _unaccepted(books.sessions, others)
    found += [each for session in others for each in _unclosed(ledger, books, session)]
    return found


def _of_a_file(ledger: Ledger, balance: Balance) -> Iterator[Waiting]:
    owner, search = balance.account.owner, balance.search
    file = search.found.path if search.found else balance.account.folder / Path(owner.source).name

    def waits(reason: Reason, lines: Sequence[Line], cause: str) -> Waiting:
        ids = tuple(line.posting.id for line in lines)
        what = f"{owner.name}: {_in_words(lines)}" if lines else f"The {owner.kind} of {owner.name}"
        return Waiting(reason, file, what, cause, ids, owner, search.rivals)

    owed = [*balance.take_back, *balance.give]
    if search.rivals:
        yield waits("copies", owed, search.cause)
    elif owed and search.found is None:
        yield waits("undelivered", owed, search.cause)
    elif owed:
        for cause, lines in _obstacles(ledger, file, balance).items():
            yield waits("undelivered", lines, cause)
    doubts = defaultdict(list)
    for line, doubt in balance.doubted:
        doubts[doubt].append(line)
    for doubt, lines in doubts.items():
        yield waits("doubted", lines, doubt)


def _obstacles(ledger: Ledger, file: Path, balance: Balance) -> dict[str, list[Line]]:
    owed, misfits = [*balance.take_back, *balance.give], {}
    usual = ledger.failures.get(file) or "They arrive when the chronicle is next opened."
    try:
        if balance.account.owner.kind == "sheet":
            squared(load_sheet(file, ledger.packs).sheet, balance)
        else:
            refused = bracket_with(load_tournament(file), balance)[1]
            misfits = {line.posting.id: why for line, why in refused}
    except InputError as error:
        usual = str(error)
    obstacles = defaultdict(list)
    for line in owed:
        obstacles[misfits.get(line.posting.id, usual)].append(line)
    return obstacles


def _moved(ledger: Ledger, books: Books, dropped: set[str]) -> Iterator[Waiting]:
    there = {each.path for each in books.sessions}
    gone = dict.fromkeys(ledger.elsewhere(), "")
    for each in books.sessions:
        if path := moved_to(each):
            if each.gave_way_to:  # it has turned up, under whatever name
                gone.pop(path, None)
            elif each.counts:
                gone[path] = each.indexed.contents
    for path, key in gone.items():
        if path not in there and key not in dropped:
            cause = f"Play went on in {path}, which is not there. Put it back, or open it once."
            yield Waiting("moved", path, f"The session {path.stem} is missing", cause, (key,))


def _damaged(session: Listed, dropped: set[str]) -> Iterator[Waiting]:
    indexed = session.indexed
    key = digest([indexed.damage, indexed.contents or session.path.name])
    if indexed.damage and key not in dropped:
        what = f"Results may be missing from {session.path.stem}"
        yield Waiting("damaged", session.path, what, f"The cause: {indexed.damage}.", (key,))


def _unaccepted(sessions: Sequence[Listed], others: Sequence[Listed]) -> Iterator[Waiting]:
    for session in others:
        if (fight := session.claims.unaccepted) is None:
            continue
        # Another copy may have settled it since this one was last played.
        kin = (
            each for each in sessions if each.counts and each.claims.night == session.claims.night
        )
        if not any(
            claim.occasion == fight.occasion and claim.decided_in >= session.claims.sitting
            for each in kin
            for claim in each.claims.latest
        ):
            what = f"{fight.title or 'A fight'}, in {session.path.stem}"
            yield Waiting("unaccepted", session.path, what, "Its results have not been accepted.")


def _unclosed(ledger: Ledger, books: Books, session: Listed) -> Iterator[Waiting]:
    claims = session.claims
    written = {posting.id for claim in claims.written for posting in claim.postings}
    postings = [p for claim in claims.since for p in claim.postings if not p.game]
    postings = [p for p in postings if p.id not in written and p.id not in claims.voids]
    if postings:
        names = listed(dict.fromkeys(claims.owners[p.owner].name for p in postings))
        usual = "They arrive when that night is closed, or the next session starts."
        accounts = (books.account_of(claims.owners[p.owner], session) for p in postings)
        obstacle = next(filter(None, (books.search(each).cause for each in accounts)), "")
        cause = ledger.failures.get(session.path) or obstacle or usual
        what = f"Results for {names}, in {session.path.name}"
        yield Waiting("unclosed", session.path, what, cause, tuple(p.id for p in postings))


def _in_words(lines: Sequence[Line]) -> str:
    """What they come to: "1 win and +3 experience, from 2026-05-02"."""
    parts: list[str] = []
    tallies, matches = Counter[str](), Counter[str]()
    for line in lines:
        posting = line.posting
        if game := posting.game:
            is_entered = line.is_wanted != game.is_cleared
            result = f"won by {game.winner}" if game.winner else "a draw"
            parts.append(f"{' vs '.join(game.sides)}, {result if is_entered else 'cleared'}")
        elif line.is_wanted:
            tallies.update(posting.gains.tallies)
            for record in posting.gains.records.values():
                matches.update({many: getattr(record, many) for many, _ in _MATCHES})
    parts += [count(matches[many], one, many) for many, one in _MATCHES if matches[many]]
    parts += [f"{signed(n)} {tally.replace('_', ' ')}" for tally, n in tallies.items() if n]
    if any(line.posting.spent and line.is_wanted for line in lines):
        parts.append("wounds")
    if any(not (line.is_wanted or line.posting.game) for line in lines):
        parts.append("a correction")
    sessions = list(dict.fromkeys(line.session.path.stem for line in lines))
    where = listed(sessions) if len(sessions) < 3 else count(len(sessions), "session")
    return f"{listed(parts) or 'a change'}, from {where}"
