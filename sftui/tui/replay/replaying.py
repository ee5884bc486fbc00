"""The replay's dialogs: where to go, the totals, exports, and playing on from here."""

from __future__ import annotations

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from sftui.exchange import exports
from sftui.exchange.text.fight_report import cards_played, outcome
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import count
from sftui.rules.views.table_view import PUBLIC, STORYTELLER
from sftui.session.play import branching
from sftui.session.telling.account import Account, Totals, added_up
from sftui.store.disk.files import at_home, free_name, write_whole
from sftui.tui.kit.controller import Hint, Panel
from sftui.tui.kit.destinations import (
    OpenTable,
    Source,
)
from sftui.tui.kit.dialogs import Finder, Item, Menu, NumberField, Page, TextField
from sftui.tui.kit.digits import Usual
from sftui.tui.kit.keys import Key
from sftui.words.columns import pad, width_of, wrap
from sftui.words.styled import Line, text_of

if TYPE_CHECKING:
    from sftui.tui.replay.controller import ReplayController


def ask_turn(controller: ReplayController) -> None:
    fight = controller.replay.chapter
    if fight is None:
        raise InputError("There is no fight in this session.")

    def go(turn: int) -> None:
        if not 1 <= turn <= len(fight.turns):
            raise InputError(f"This fight has {count(len(fight.turns), 'turn')}.")
        controller.go(controller.replay.stops.lines[fight.turns[turn - 1]])

    controller.ask(
        NumberField(
            controller, "TURN", f"Which, of {len(fight.turns)}?", go, usual=Usual(len(fight.turns))
        )
    )


def go_to(controller: ReplayController) -> None:
    stops, account = controller.replay.stops, controller.replay.account
    places = {
        position: (f"Fight {fight.number}: {fight.title}", outcome(fight))
        for position, fight in zip(stops.fights, account.fights, strict=True)
    }
    blows = {*stops.knockouts, *stops.dizzies}
    places |= {
        beat.position: (text_of(beat.lines[0]), f"fight {beat.fight}, turn {beat.turn}")
        for beat in account.beats
        if beat.position in blows
    }
    items = [
        Item(label, partial(controller.go, position), detail=detail)
        for position, (label, detail) in sorted(places.items())
    ]
    controller.ask(Finder(controller, "GO TO", "Where?", items))


def search(controller: ReplayController) -> None:
    def find(text: str) -> None:
        if not text:
            raise InputError("Type something, or press esc.")
        hits = controller.replay.stops.search(text)
        if not hits:
            raise InputError(f'No line of the log has "{text}".')
        controller.sought = text
        next_hit(controller, 1)

    controller.ask(TextField(controller, "SEARCH", "Words in the log:", find))


def next_hit(controller: ReplayController, by: int) -> None:
    """Past the last hit, it goes round to the first."""
    if not controller.sought:
        raise InputError(f"{controller.keymap['find']} searches the log first.")
    hits = controller.replay.stops.search(controller.sought)
    if not hits:  # the view has changed since
        raise InputError("The search has no hits in this view.")
    if not controller.replay.jump(hits, by):
        controller.replay.position = hits[0 if by > 0 else -1]
    controller.arrive()
    controller.say(
        f'Hit {hits.index(controller.position) + 1} of {len(hits)} for "{controller.sought}".',
        "muted",
    )


def show_totals(controller: ReplayController) -> None:
    fight, fights = controller.replay.chapter, controller.replay.account.fights
    if fight is None:
        raise InputError("There is no fight in this session.")
    tables = {f"Fight {fight.number}: {fight.title}": fight.totals()}
    if len(fights) > 1:
        tables["The whole session"] = added_up(fights)
    controller.ask(_Totals(controller, tables))


class _Totals(Page):
    def __init__(self, controller: ReplayController, tables: dict[str, dict[str, Totals]]) -> None:
        super().__init__(controller, "TOTALS", "Damage and cards", [], "totals")
        self.tables = tables

    def panel(self, width: int) -> Panel:
        self.lines = [line for pair in self.tables.items() for line in _table(*pair, width)][1:]
        return super().panel(width)


def _table(heading: str, totals: dict[str, Totals], width: int) -> list[Line]:
    names = min(max((width_of([(name, "")]) for name in totals), default=0), width // 4)
    heads = f"{'':<{names}} Dealt Taken  Best  "
    lines: list[Line] = [[], [(heading, "heading")], [(f"{heads}Cards played", "muted")]]
    for name, each in totals.items():
        first, *rest = wrap([(cards_played(each), "card")], width - len(heads))
        figures = f"{each.dealt:>6}{each.taken:>6}{each.best:>6}  "
        lines.append([(pad(name, names), "name"), (figures, ""), *first])
        lines += [[(" " * len(heads), ""), *line] for line in rest]
    return lines


def export(controller: ReplayController) -> None:
    controller.ask(_Export(controller))


class _Export(Menu):
    """A report is for handing on, so it starts without the secrets."""

    def __init__(self, controller: ReplayController) -> None:
        uses = {
            "HTML": "one page, with the Health plot",
            "Markdown": "for a group chat or a forum",
            "text": "for anywhere",
            "JSON": "for other programs",
        }
        items = [
            Item(form[0].upper() + form[1:], partial(self._ask_file, form), form[0].lower(), use)
            for form, use in uses.items()
        ]
        super().__init__(controller, "EXPORT", "", items)
        self.replaying = controller
        self.viewer = PUBLIC
        self.only: int | None = None

    def text(self) -> Line:
        what = f"Fight {self.only}" if self.only else "The whole session"
        if self.viewer == PUBLIC:
            return [(f"{what}, as the players saw it.", "")]
        return [(f"{what}, ", ""), ("with every secret.", "warning")]

    def hints(self) -> list[Hint]:
        controller = self.replaying
        secrets = [("s", "with secrets" if self.viewer == PUBLIC else "without secrets")]
        scope = [("f", "the whole session" if self.only else "only this fight")]
        switches = secrets * (not controller.is_public) + scope * (
            controller.replay.chapter is not None
        )
        return [*switches, *super().hints()]

    def press_other(self, key: Key) -> bool:
        controller = self.replaying
        if key.name == "s" and not controller.is_public:
            self.viewer = STORYTELLER if self.viewer == PUBLIC else PUBLIC
        elif key.name == "f" and (fight := controller.replay.chapter):
            self.only = None if self.only else fight.number
        else:
            return super().press_other(key)
        return True

    def _ask_file(self, form: str) -> None:
        controller, suffix = self.replaying, exports.SUFFIXES[form]

        def save(text: str) -> None:
            if not text:
                raise InputError("Type the name of a new file.")
            path = at_home(Path(text if text.lower().endswith(suffix) else text + suffix))
            if os.path.lexists(path):
                raise InputError(f"{path}: it already exists. Pick another name.")
            account = Account(controller.timeline, self.viewer)
            write_whole(
                path, exports.export(form, controller.timeline, account, self.only).encode()
            )
            controller.say(f"Saved as {path.resolve()}.", "good")

        stem = controller.source.path.stem if controller.source else "session"
        stem += f"-fight-{self.only}" * bool(self.only) + "-secrets" * (self.viewer != PUBLIC)
        suggested = str(free_name(Path(stem + suffix)))
        controller.ask(TextField(controller, "EXPORT", "To which file?", save, suggested))


def play_on(controller: ReplayController) -> None:
    timeline, steps, source = controller.timeline, controller.replay.steps, controller.source
    if controller.is_public:
        raise InputError("Playing on is for the storyteller's view.")
    if not steps:
        raise InputError("Nothing has happened yet. Step on to where you want to play from.")
    if source is None:
        save = controller.keymap["save_as"]
        raise InputError(f"Save this session first, with {save} at the table.")
    for_keeps, what_if = (partial(_branch, controller, source, choice) for choice in (False, True))
    items = [Item("Play on from here", for_keeps, "p", "in a new session")]
    if branching.has_stakes(timeline, steps):
        told = (
            "A fight that is fought again counts once: the result that is accepted last replaces "
            "the other. What was earned in later fights stays."
        )
        items = [
            Item("Play on, for keeps", for_keeps, "p", "results reach the sheets", [[(told, "")]]),
            Item("Play on, as a what-if", what_if, "w", "no sheet or bracket changes"),
        ]
        if branching.is_written_after(timeline, steps):  # Enter alone should change no sheet
            items.reverse()
    question = f"From {controller.where}? {source.path.name} stays as it is."
    controller.ask(Menu(controller, "BRANCH", question, items))


def _branch(controller: ReplayController, source: Source, what_if: bool) -> None:
    roster, steps = source.roster(), controller.replay.steps
    session = branching.branch(
        source.path, controller.timeline, steps, controller.where, what_if=what_if
    )
    controller.close()
    table = controller.go_to(OpenTable(session, roster))
    session.take_up()
    assert session.journal
    table.message.insert(0, (f"From here on everything goes to {session.journal.path}. ", "good"))
