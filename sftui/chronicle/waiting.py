"""What has not reached its sheet, bracket or calendar, and why."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct

from sftui.chronicle.books import Balance, Books, Line
from sftui.chronicle.claims import Owner
from sftui.chronicle.ledger import Ledger
from sftui.chronicle.newcomers import arriving
from sftui.chronicle.sessions import Listed, moved_to
from sftui.chronicle.squaring import bracket_with, squared
from sftui.rules.basics.composed_keys import bout_words
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.sums import signed
from sftui.rules.model.sheet import Record
from sftui.rules.model.state import Game
from sftui.store.calendars import load_calendar
from sftui.store.disk.files import in_file
from sftui.store.disk.ids import digest
from sftui.store.sheets import load_sheet
from sftui.store.tournaments import load_tournament
from sftui.words.message import Words, listed, msg, named, plural

Reason = Literal[
    "unaccepted", "unclosed", "undelivered", "doubted", "copies", "damaged", "moved", "decisions"
]
_NEXT_TIME = msg("They arrive when the chronicle is next opened.")


class Waiting(Struct, frozen=True):
    reason: Reason
    file: Path
    """The sheet, the bracket or the session that it is about."""
    what: Words
    cause: Words
    ids: tuple[str, ...] = ()
    """What dropping it drops."""
    owner: Owner | None = None
    rivals: tuple[Path, ...] = ()

    @property
    def is_for_a_missing_sheet(self) -> bool:
        is_a_sheet = self.owner is not None and self.owner.kind == "sheet"
        return self.reason == "undelivered" and is_a_sheet and not self.file.exists()

    @property
    def words(self) -> Words:
        return msg("{what}. {cause}", what=self.what, cause=self.cause)


def waiting(ledger: Ledger, books: Books | None = None) -> list[Waiting]:
    """The gravest first. A night that is only not closed yet comes last."""
    try:
        books = books or ledger.books()
    except InputError as error:
        what = msg("No results are delivered")
        return [Waiting("decisions", ledger.chronicle.ledger, what, error.words)]
    dropped = set(ledger.decisions().dropped)
    found = [each for balance in books.balances() for each in _of_a_file(ledger, books, balance)]
    found += _moved(ledger, books, dropped)
    open_one = ledger.open_one(books.sessions)
    others = [each for each in books.sessions if each.counts and each is not open_one]
    found += [each for session in others for each in _damaged(session, dropped)]
    found += _unaccepted(books.sessions, others)
    found += [each for session in others for each in _unclosed(ledger, books, session)]
    return found


def _of_a_file(ledger: Ledger, books: Books, balance: Balance) -> Iterator[Waiting]:
    owner, search = balance.account.owner, balance.search
    file = search.found.path if search.found else balance.account.folder / Path(owner.source).name

    def waits(reason: Reason, lines: Sequence[Line], cause: Words) -> Waiting:
        ids = tuple(line.posting.id for line in lines)
        what = in_file(owner.name, _in_words(lines)) if lines else owner.name
        return Waiting(reason, file, what, cause, ids, owner, search.rivals)

    owed = [*balance.take_back, *balance.give]
    if search.rivals:
        yield waits("copies", owed, search.cause)
    elif arriving(balance, books.newcomers):
        yield waits("undelivered", owed, ledger.failures.get(file) or _NEXT_TIME)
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


def _obstacles(ledger: Ledger, file: Path, balance: Balance) -> dict[Words, list[Line]]:
    owed, misfits = [*balance.take_back, *balance.give], {}
    usual: Words = ledger.failures.get(file) or _NEXT_TIME
    try:
        if balance.account.owner.kind == "sheet":
            squared(load_sheet(file, ledger.packs).sheet, balance, ledger.packs)
        elif balance.account.owner.kind == "calendar":
            load_calendar(file)
        else:
            refused = bracket_with(load_tournament(file), balance)[1]
            misfits = {line.posting.id: why for line, why in refused}
    except InputError as error:
        usual = error.words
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
            cause = msg(
                "Play went on in {file}, which is not there. Put it back, or open it once.",
                file=str(path),
            )
            yield Waiting(
                "moved",
                path,
                msg("The session {session} is missing", session=path.stem),
                cause,
                (key,),
            )


def _damaged(session: Listed, dropped: set[str]) -> Iterator[Waiting]:
    indexed = session.indexed
    key = digest(["damage", indexed.contents or session.path.name])
    if indexed.damage and key not in dropped:
        what = msg("Results may be missing from {session}", session=session.path.stem)
        yield Waiting(
            "damaged", session.path, what, msg("The cause: {damage}", damage=indexed.damage), (key,)
        )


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
            what = msg(
                "{fight}, in {session}",
                fight=bout_words(fight.title) or msg("A fight"),
                session=session.path.stem,
            )
            yield Waiting(
                "unaccepted", session.path, what, msg("Its results have not been accepted.")
            )


def _unclosed(ledger: Ledger, books: Books, session: Listed) -> Iterator[Waiting]:
    claims = session.claims
    written = {posting.id for claim in claims.written for posting in claim.postings}
    postings = [p for claim in claims.since for p in claim.postings if not p.is_at_once]
    postings = [p for p in postings if p.id not in written and p.id not in claims.voids]
    if postings:
        names = listed(dict.fromkeys(claims.owners[p.owner].name for p in postings))
        usual = msg("They arrive when that night is closed, or the next session starts.")
        accounts = (books.account_of(claims.owners[p.owner], session) for p in postings)
        obstacle = next(filter(None, (books.search(each).cause for each in accounts)), "")
        cause = ledger.failures.get(session.path) or obstacle or usual
        what = msg("Results for {names}, in {file}", names=names, file=session.path.name)
        yield Waiting("unclosed", session.path, what, cause, tuple(p.id for p in postings))


def _in_words(lines: Sequence[Line]) -> Words:
    """What they come to: "1 win and +3 experience, from 2026-05-02"."""
    parts: list[Words] = [_game_words(line, game) for line in lines if (game := line.posting.game)]
    wanted = [line.posting for line in lines if line.is_wanted]
    gained = [posting.growth or posting for posting in wanted]
    if any(posting.newcomer for posting in wanted):
        parts.append(msg("a place on the circuit"))
    record = sum((each for posting in gained for each in posting.gains.records.values()), Record())
    if days := sum(posting.days for posting in wanted):
        parts.append(plural("{n} day", "{n} days", days))
    if record.wins:
        parts.append(plural("{n} win", "{n} wins", record.wins))
    if record.losses:
        parts.append(plural("{n} loss", "{n} losses", record.losses))
    if record.draws:
        parts.append(plural("{n} draw", "{n} draws", record.draws))
    tallies = Counter[str]()
    for posting in gained:
        tallies.update(posting.gains.tallies)
    for tally, points in tallies.items():
        if points:
            label = named(tally.replace("_", " ").title())
            parts.append(msg("{points} {tally}", points=signed(points), tally=label))
    if spent := [by for posting in gained for by in posting.spent.values()]:
        parts.append(msg("wounds") if max(spent) > 0 else msg("healing"))
    if any(not (line.is_wanted or line.posting.game) for line in lines):
        parts.append(msg("a correction"))
    sessions = list(dict.fromkeys(line.session.path.stem for line in lines))
    where = (
        listed(sessions)
        if len(sessions) < 3
        else plural("{n} session", "{n} sessions", len(sessions))
    )
    return msg(
        "{results}, from {sessions}", results=listed(parts) or msg("a change"), sessions=where
    )


def _game_words(line: Line, game: Game) -> Words:
    first, second = game.sides
    if line.is_wanted == game.is_cleared:
        return msg("{first} vs {second}, cleared", first=first, second=second)
    if game.winner:
        return msg(
            "{first} vs {second}, won by {winner}", first=first, second=second, winner=game.winner
        )
    return msg("{first} vs {second}, a draw", first=first, second=second)
