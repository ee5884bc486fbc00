"""Asking the questions of a prelude, at creation or later."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from sftui.rules.basics import limits
from sftui.rules.basics.names import plain
from sftui.rules.model.prelude import Topic, answers_of, topics_of
from sftui.rules.model.sheet import Sheet
from sftui.tui.kit.controller import Controller, Hint, Panel
from sftui.tui.kit.dialogs import BACK, Item, Menu, TextField
from sftui.words.message import Words, keyword, msg, plural
from sftui.words.styled import styled

WORD = keyword("PRELUDE")


def ask_prelude(
    controller: Controller, read: Callable[[], Sheet], save: Callable[[Sheet], object]
) -> None:
    """`read` gives the sheet as it now stands, and `save` takes it with each new answer."""
    controller.ask(_Topics(controller, read, save))


def answers_given(sheet: Sheet) -> Words:
    return plural("{n} answer", "{n} answers", len(answers_of(sheet)))


class _Topics(Menu):
    """It stays open under each question, and shows the answers so far."""

    def __init__(
        self, controller: Controller, read: Callable[[], Sheet], save: Callable[[Sheet], object]
    ) -> None:
        super().__init__(controller, WORD, "", [])
        self.read, self.save = read, save
        self._read()
        self.cursor = self._next_unanswered(0) or 0

    def hints(self) -> list[Hint]:
        return [("⏎", msg("answer")), ("↑↓", msg("choose")), ("esc", msg("done"))]

    def finish(self, then: Callable[[], object]) -> bool:
        then()
        return True

    def _read(self) -> None:
        self.sheet = self.read()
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
        sheet = self.read()
        answers = sheet.prelude | {topic.key: text}
        self.save(structs.replace(sheet, prelude={k: a for k, a in answers.items() if a}))
        self._read()
        self.cursor = min(self.cursor, len(self.items) - 1)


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
