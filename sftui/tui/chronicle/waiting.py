"""Results that wait: telling of them, and settling each."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec import structs

from sftui.chronicle.books import Books
from sftui.chronicle.claims import owner_of
from sftui.chronicle.enrolling import enrol, keep
from sftui.chronicle.identity import label_of
from sftui.chronicle.ledger import Ledger
from sftui.chronicle.waiting import Waiting, waiting
from sftui.rules.errors import InputError
from sftui.store.files import toml_files
from sftui.store.sheets import load_sheet
from sftui.tui.desk import Desk
from sftui.tui.prompts.dialogs import Finder, Item, Menu
from sftui.tui.table import Table

WORD = "WAITING"


def first_of(things: Sequence[Waiting]) -> str:
    more = f" (and {len(things) - 1} more)" if things[1:] else ""
    return f"{things[0]}{more}"


def catch_up(table: Table) -> None:
    """Deliver what a crash, or a sheet that could not be read, has left undone."""
    tell_what_waits(table, table.ledger.deliver())


def tell_what_waits(table: Table, books: Books | None = None) -> bool:
    """Of those at this table. The home screen tells of everyone."""
    ledger, journal = table.ledger, table.session.journal
    if ledger.is_what_if or journal is None:
        return False
    if journal.trouble:
        table.say(
            "No sheet or bracket is written, because the session itself is not saved.", "danger"
        )
        return True
    state = table.session.state
    here = {owner_of(f).id for f in state.fighters.values() if f.source}
    here |= {game.tournament for game in state.games}
    things = [
        each
        for each in waiting(ledger, books)
        if each.reason == "decisions" or (each.owner and each.owner.id in here)
    ]
    if things:
        way = f"{table.keymap['palette']} then `wait` settles it."
        table.message += [(f" Waiting: {first_of(things)} {way}", "danger")]
    return bool(things)


def show_waiting(
    desk: Desk,
    ledger: Ledger,
    changed: Callable[[], None] = lambda: None,
    accept_results: Callable[[Path], None] | None = None,
) -> None:
    ledger.need_for_keeps()
    _Settling(desk, ledger, changed, accept_results).show()


class _Settling:
    def __init__(
        self,
        desk: Desk,
        ledger: Ledger,
        changed: Callable[[], None],
        accept_results: Callable[[Path], None] | None,
    ) -> None:
        self.desk, self.ledger = desk, ledger
        self.changed, self.accept_results = changed, accept_results

    def show(self) -> None:
        things = waiting(self.ledger, self.ledger.deliver())
        self.changed()
        if not things:
            self.desk.message += [(" Nothing waits: every result is where it belongs.", "good")]
            return
        items = [
            Item(each.what, partial(self._ways, each), more=[[(str(each), "")]]) for each in things
        ]
        self.desk.ask(Menu(self.desk, WORD, "Settle which?", items))

    def _ways(self, thing: Waiting) -> None:
        ledger, items = self.ledger, list[Item]()

        def way(label: str, key: str, act: Callable[[], object], done: str = "") -> None:
            items.append(Item(label, partial(self._do, act, done), key, more=[[(thing.cause, "")]]))

        is_a_sheet = thing.owner is not None and thing.owner.kind == "sheet"
        match thing.reason:
            case "unaccepted" if self.accept_results:
                accept = partial(self.accept_results, thing.file)
                items.append(Item("Look at its results, to accept or decline them", accept, "o"))
            case "unaccepted":
                raise InputError("The home screen offers those results, and so does that session.")
            case "unclosed":
                way("Write every night to the sheets now", "w", self._close_nights)
            case "copies":
                for number, path in enumerate(thing.rivals, 1):
                    done = f"{path.name} is the real one. Any copy is now apart from it."
                    way(
                        f"{path.name} is the real one",
                        str(number)[-1],
                        partial(self._pick, thing, path),
                        done,
                    )
            case "doubted":
                way("Add them all the same", "a", partial(self._send, thing, thing.file), "Added.")
                way("The sheet has them already", "x", partial(ledger.drop, thing.ids), "Dropped.")
            case "undelivered":
                way("Try again", "r", ledger.deliver)
                if is_a_sheet:
                    items.append(
                        Item("Deliver them to another sheet", partial(self._whose, thing), "d")
                    )
                way("Drop them", "x", partial(ledger.drop, thing.ids), "Dropped.")
            case "damaged":
                way("Look again", "r", ledger.deliver)
                way("Stop telling of it", "x", partial(ledger.drop, thing.ids))
            case "moved":
                way("Look again", "r", ledger.deliver)
                way("Forget that session", "x", partial(self._forget, thing), "Forgotten.")
            case "decisions":
                way("Look again", "r", ledger.deliver)
        self.desk.ask(Menu(self.desk, WORD, f"{thing.what}.", items))

    def _do(self, act: Callable[[], object], done: str) -> None:
        act()
        self.desk.message += [(done, "good")]
        self.show()

    def _close_nights(self) -> None:
        self.desk.say(" ".join(self.ledger.close_the_others()))

    def _forget(self, thing: Waiting) -> None:
        self.ledger.forget(thing.file)
        self.ledger.drop(filter(None, thing.ids))

    def _pick(self, thing: Waiting, path: Path) -> None:
        assert thing.owner
        keep(self.ledger, self.ledger.books(), path, thing.owner)

    def _whose(self, thing: Waiting) -> None:
        labels = [label_of(path, "sheet") for path in toml_files(self.ledger.chronicle.characters)]
        items = [
            Item(
                label.name,
                partial(self._do, partial(self._send, thing, label.path), f"Sent to {label.name}."),
                detail=label.path.name,
            )
            for label in labels
            if label.name
        ]
        self.desk.ask(Finder(self.desk, WORD, "To whose sheet?", items))

    def _send(self, thing: Waiting, path: Path) -> None:
        assert thing.owner
        ruleset = load_sheet(path, self.ledger.packs).sheet.ruleset
        if thing.owner.ruleset not in ("", ruleset):
            raise InputError(
                f"The results are for {thing.owner.ruleset}, and that sheet is for {ruleset}."
            )
        its_id = enrol(self.ledger, self.ledger.books(), path, "sheet", is_picked=True)
        self.ledger.send(thing.ids, structs.replace(label_of(path, "sheet"), id=its_id))
