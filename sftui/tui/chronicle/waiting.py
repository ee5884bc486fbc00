"""Results that wait: telling of them, and settling each."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import structs

from sftui.chronicle.enrolling import enrol, keep
from sftui.chronicle.identity import label_of
from sftui.chronicle.ledger import Ledger
from sftui.chronicle.squaring import need_its_ruleset
from sftui.chronicle.waiting import Waiting, waiting
from sftui.rules.basics.errors import InputError
from sftui.store.disk.files import toml_files
from sftui.store.sheets import load_sheet
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.dialogs import Finder, Item, Menu
from sftui.words.message import Words, keyword, msg, sentences
from sftui.words.styled import styled

WORD = keyword("WAITING")


def show_waiting(
    controller: Controller,
    ledger: Ledger,
    changed: Callable[[], None] = lambda: None,
    accept_results: Callable[[Path], None] | None = None,
) -> None:
    ledger.need_for_keeps()
    _Settling(controller, ledger, changed, accept_results).show()


class _Settling:
    def __init__(
        self,
        controller: Controller,
        ledger: Ledger,
        changed: Callable[[], None],
        accept_results: Callable[[Path], None] | None,
    ) -> None:
        self.controller, self.ledger = controller, ledger
        self.changed, self.accept_results = changed, accept_results

    def show(self) -> None:
        things = waiting(self.ledger, self.ledger.deliver())
        self.changed()
        if not things:
            self.controller.say_too(msg("Nothing waits: every result is where it belongs."), "good")
            return
        items = [
            Item(each.what, partial(self._ways, each, things), more=[styled(each.cause)])
            for each in things
        ]
        self.controller.ask(Menu(self.controller, WORD, msg("Settle which?"), items))

    def _ways(self, thing: Waiting, everything: list[Waiting]) -> None:
        ledger, items = self.ledger, list[Item]()

        def way(label: Words, key: str, act: Callable[[], object], done: Words = "") -> None:
            items.append(Item(label, partial(self._do, act, done), key, more=[styled(thing.cause)]))

        is_a_sheet = thing.owner is not None and thing.owner.kind == "sheet"
        match thing.reason:
            case "unaccepted" if self.accept_results:
                accept = partial(self.accept_results, thing.file)
                items.append(
                    Item(msg("Look at its results, to accept or decline them"), accept, "o")
                )
            case "unaccepted":
                raise InputError(
                    msg("The home screen offers those results, and so does that session.")
                )
            case "unclosed":
                way(msg("Write every night to the sheets now"), "w", self._close_nights)
            case "copies":
                for number, path in enumerate(thing.rivals, 1):
                    done = msg(
                        "{file} is the real one. Any copy is now apart from it.", file=path.name
                    )
                    way(
                        msg("{file} is the real one", file=path.name),
                        str(number)[-1],
                        partial(self._pick, thing, path),
                        done,
                    )
            case "doubted":
                way(
                    msg("Add them all the same"),
                    "a",
                    partial(self._send, thing, thing.file),
                    msg("Added."),
                )
                way(
                    msg("Leave the sheet as it is"),
                    "x",
                    partial(ledger.drop, thing.ids),
                    msg("Dropped."),
                )
            case "undelivered":
                way(msg("Try again"), "r", ledger.deliver)
                if is_a_sheet:
                    items.append(
                        Item(msg("Deliver them to another sheet"), partial(self._whose, thing), "d")
                    )
                way(
                    msg("Drop them") if is_a_sheet else msg("Leave the bracket as it is"),
                    "x",
                    partial(ledger.drop, thing.ids),
                    msg("Dropped."),
                )
                gone = [each for each in everything if each.is_for_a_missing_sheet]
                if thing in gone and gone[1:]:  # a whole circuit may have been deleted
                    way(
                        msg("Drop those of all {n} missing sheets", n=len(gone)),
                        "X",
                        partial(ledger.drop, [result for each in gone for result in each.ids]),
                        msg("Dropped."),
                    )
            case "damaged":
                way(msg("Look again"), "r", ledger.deliver)
                way(msg("Stop telling of it"), "x", partial(ledger.drop, thing.ids))
            case "moved":
                way(msg("Look again"), "r", ledger.deliver)
                way(
                    msg("Forget that session"), "x", partial(self._forget, thing), msg("Forgotten.")
                )
            case "decisions":
                way(msg("Look again"), "r", ledger.deliver)
        self.controller.ask(Menu(self.controller, WORD, msg("{what}:", what=thing.what), items))

    def _do(self, act: Callable[[], object], done: Words) -> None:
        act()
        self.controller.say_too(done, "good")
        self.show()

    def _close_nights(self) -> None:
        self.controller.say(sentences(*self.ledger.close_the_others()))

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
                partial(
                    self._do,
                    partial(self._send, thing, label.path),
                    msg("Sent to {name}.", name=label.name),
                ),
                detail=label.path.name,
            )
            for label in labels
            if label.name
        ]
        self.controller.ask(Finder(self.controller, WORD, msg("To whose sheet?"), items))

    def _send(self, thing: Waiting, path: Path) -> None:
        assert thing.owner
        need_its_ruleset(thing.owner, load_sheet(path, self.ledger.packs).sheet)
        its_id = enrol(self.ledger, self.ledger.books(), path, "sheet", is_picked=True)
        self.ledger.send(thing.ids, structs.replace(label_of(path, "sheet"), id=its_id))
