"""A character's prelude: asking its questions, and changing the answers later."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import structs

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import plain
from sftui.rules.model.prelude import Topic, answers_of, topics_of
from sftui.store.disk.locks import Lock
from sftui.store.roster import Roster, told_apart
from sftui.store.sheet_writer import update_sheet
from sftui.store.sheets import load_sheet
from sftui.tui.kit.controller import Controller, Hint, Panel
from sftui.tui.kit.dialogs import BACK, Finder, Item, Menu, TextField
from sftui.tui.table.table import Table
from sftui.words.message import joined, keyword, msg, plural
from sftui.words.styled import styled

WORD = keyword("PRELUDE")


def prelude(table: Table) -> None:
    table.need_a_chronicle()
    table.ledger.need_for_keeps()
    here = {fighter.name for fighter in table.fight.state.party()}
    files = [file for file in table.roster.own() if not file.sheet.retired]
    files.sort(key=lambda file: (file.sheet.name not in here, file.is_opponent))
    if not files:
        raise InputError(msg("This chronicle has no characters of its own yet."))
    items = []
    for file, style in told_apart(files):
        answered = plural("{n} answer", "{n} answers", len(answers_of(file.sheet)))
        write = partial(write_prelude, table, table.roster, file.path)
        items.append(Item(file.sheet.name, write, detail=joined(" · ", [style, answered])))
    table.ask(Finder(table, WORD, msg("Whose prelude?"), items))


def write_prelude(
    controller: Controller, roster: Roster, path: Path, after: Callable[[], object] = lambda: None
) -> None:
    """Each answer goes into the sheet's file at once, and then `after` is called."""
    if not roster.is_own(file := load_sheet(path, roster.packs)):
        raise InputError(
            msg("{name} has no sheet of this table's to write in.", name=file.sheet.name)
        )
    controller.ask(_Topics(controller, roster, path, after))


class _Topics(Menu):
    """It stays open under each question, and shows the answers so far."""

    def __init__(
        self, controller: Controller, roster: Roster, path: Path, after: Callable[[], object]
    ) -> None:
        super().__init__(controller, WORD, "", [])
        self.packs, self.path, self.after = roster.packs, path, after
        self._read()
        self.cursor = self._next_unanswered(0) or 0

    def hints(self) -> list[Hint]:
        return [("⏎", msg("answer")), ("↑↓", msg("choose")), ("esc", msg("done"))]

    def finish(self, then: Callable[[], object]) -> bool:
        then()
        return True

    def _read(self) -> None:
        self.sheet = load_sheet(self.path, self.packs).sheet
        self.topics = topics_of(self.sheet)
        self.question = msg("{name}'s prelude. Every answer is optional.", name=self.sheet.name)
        self.items = [
            Item(
                topic.label,
                partial(self._ask, place),
                str(place + 1) if place < 9 else "",
                plain(answer := self.sheet.prelude.get(topic.key, "")),
                [styled(topic.question, "muted"), *([styled(plain(answer))] if answer else [])],
            )
            for place, topic in enumerate(self.topics)
        ]

    def _next_unanswered(self, start: int) -> int | None:
        places = range(start, len(self.topics))
        return next((n for n in places if not self.sheet.prelude.get(self.topics[n].key)), None)

    def _ask(self, place: int) -> None:
        self.cursor, topic = place, self.topics[place]
        old = plain(self.sheet.prelude.get(topic.key, ""))

        def done(text: str) -> None:
            if text != old:  # or an answer of several lines would be made one
                self._save(topic, text)
            if not old and (following := self._next_unanswered(place + 1)):
                self._ask(following)

        self.controller.ask(_Question(self, topic, old, done))

    def _save(self, topic: Topic, text: str) -> None:
        lock = Lock(self.path)  # the sheet may be open for editing in another terminal
        try:
            before = load_sheet(self.path, self.packs).sheet
            answers = before.prelude | {topic.key: text}
            after = structs.replace(before, prelude={k: a for k, a in answers.items() if a})
            update_sheet(self.path, before, after, self.packs.library(before.ruleset))
        finally:
            lock.release()
        self._read()
        self.cursor = min(self.cursor, len(self.items) - 1)
        self.controller.say(msg("Saved in {file}.", file=self.path.name), "good")
        self.after()


class _Question(TextField):
    def __init__(
        self, topics: _Topics, topic: Topic, old: str, done: Callable[[str], None]
    ) -> None:
        limit = max(limits.NOTE, len(old))
        super().__init__(topics.controller, WORD, topic.question, done, limit=limit)
        self.paste(old)
        self.topics = topics

    def panel(self, width: int) -> Panel:
        return self.topics.panel(width)

    def hints(self) -> list[Hint]:
        return [("⏎", msg("done") if self.typing.text else msg("skip")), BACK]
