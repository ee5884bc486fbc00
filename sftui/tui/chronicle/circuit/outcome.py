"""A proposed season on screen: its headlines and tournaments, and with Tab its fighters."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from sftui.chronicle.memory import Memory
from sftui.chronicle.news import headlines
from sftui.exchange.text import season as text
from sftui.exchange.text.season import Career
from sftui.rules.career.calendar import Fixture
from sftui.rules.career.dates import date_words, month_of
from sftui.rules.career.fields import entry_called
from sftui.rules.model.season import Season, Wishes
from sftui.tui.chronicle.circuit.bracket import ProposedBracket, strike_words, why_not_held
from sftui.tui.chronicle.circuit.newcomers import show_sheet
from sftui.tui.chronicle.circuit.plan import Plan
from sftui.tui.chronicle.circuit.working import WORD
from sftui.tui.kit.controller import Hint, Panel
from sftui.tui.kit.dialogs import STEPS, Dialog, Finder, Item, Meanwhile, Menu
from sftui.tui.kit.keys import Key
from sftui.tui.kit.recall import Recall
from sftui.words.columns import fit, wrapped
from sftui.words.language import show
from sftui.words.message import Words, joined, msg, named, plural
from sftui.words.styled import Line, styled

T = TypeVar("T")
_MOVES = STEPS | {"home": -9999, "end": 9999}
_ROWS_ABOUT = 5
"""Under the list of fighters, so that it keeps still as the cursor moves."""


class Outcome(Dialog):
    fills_screen = True

    def __init__(self, plan: Plan, accept: Callable[[], None]) -> None:
        super().__init__(plan.table, WORD, "")
        self.plan, self.accept = plan, accept
        self.shows_fighters = False
        self.fixture: Fixture | None = None
        """Under the cursor. With none, it is on the line that accepts."""
        self._who = ""
        self._recall = Recall(plan.table, plan.table.ledger)
        self._careers: tuple[Season | None, list[Career]] = None, []
        self._news: tuple[Season | None, Memory | None, list[Words]] = None, None, []
        self._clicks: dict[int, Callable[[], object]] = {}

    @property
    def careers(self) -> list[Career]:
        season, circuit = self.plan.season, self.plan.circuit
        if self._careers[0] is not season:
            self._careers = season, text.careers(circuit.builder, season, circuit.sheets)
        return self._careers[1]

    @property
    def career(self) -> Career | None:
        """The cursor keeps to its fighter when a change sorts them afresh."""
        own = (each for each in self.careers if each.sheet.id == self._who)
        return next(own, next(iter(self.careers), None))

    @property
    def headlines(self) -> list[Words]:
        season, memory = self.plan.season, self._recall.memory
        if self._news[0] is not season or self._news[1] is not memory:
            sheets = [*self.plan.circuit.sheets.values()]
            self._news = season, memory, headlines(season, sheets, memory)
        return self._news[2]

    def text(self) -> Line:
        return styled(msg("Not yet written."))

    def hints(self) -> list[Hint]:
        plan, hints = self.plan, list[Hint]()
        if self.shows_fighters:
            if (career := self.career) and career.sheet.rival and not career.is_new:
                hints.append(("i", msg("unpin") if plan.is_pinned(career.sheet) else msg("pin")))
            hints += [
                ("⏎", msg("sheet")),
                ("/", msg("find")),
                ("a", msg("accept")),
                ("tab", msg("tournaments")),
            ]
        elif self.fixture:
            hints += [("⏎", msg("bracket")), ("x", strike_words(plan, self.fixture))]
            hints += [("s", msg("send")), ("a", msg("accept")), ("tab", msg("fighters"))]
        else:
            hints += [("⏎", msg("accept")), ("↑↓", msg("tournaments")), ("tab", msg("fighters"))]
        hints += [(plan.table.keymap["undo"], msg("undo"))] if plan.earlier else []
        return [*hints, ("r", msg("throw again")), ("esc", msg("leave"))]

    def panel(self, width: int) -> Panel:
        self._clicks = {}
        return self._fighters(width) if self.shows_fighters else self._tournaments(width)

    def _title(self) -> Words:
        season = self.plan.season
        return plural(
            "Proposed: {n} day, to {date}",
            "Proposed: {n} days, to {date}",
            season.end - season.start,
            date=date_words(season.end),
        )

    def _tournaments(self, width: int) -> Panel:
        size = show(text.size_words(self.plan.season))
        lines: list[Line] = [[(show(msg("Accept")), "name"), (f"  {size}", "muted")]]
        self._clicks[0], cursor, month = self._accept, 0, None
        if self.headlines:
            told = ([("· ", "faint"), *styled(each)] for each in self.headlines)
            lines += [[], styled(msg("Headlines"), "heading"), *wrapped([*told], width)]
        for fixture in self.plan.fixtures:
            if month != (month := month_of(fixture.day)):
                lines += [[], styled(text.month_words(fixture.day), "heading")]
            cursor = len(lines) if fixture is self.fixture else cursor
            self._clicks[len(lines)] = partial(self._open, fixture)
            lines.append(text.fixture_row(fixture, self._outcome(fixture), width))
        return Panel(self._title(), lines, cursor)

    def _outcome(self, fixture: Fixture) -> Line:
        """A mark comes before the champion, where no long name can crowd it out."""
        plan = self.plan
        if not (held := plan.held(fixture)):
            return styled(why_not_held(plan, fixture), "muted")
        is_changed = plan.sent_to(fixture) or any(bout.overturned for bout in held.bouts)
        mark = msg("sent") if plan.sent_to(fixture) else msg("changed")
        marked: Line = [(f"{show(mark)} ", "accent")] if is_changed else []
        return [*marked, ("★ ", "title"), (entry_called(plan.season, held, held.champion), "name")]

    def _fighters(self, width: int) -> Panel:
        plan, chosen = self.plan, self.career
        if chosen is None:
            return Panel(self._title(), [styled(msg("The circuit has no rivals."), "muted")])
        lines = [text.career_heads(width)]
        for career in self.careers:
            self._clicks[len(lines)] = partial(self._point_at, career)
            lines.append(text.career_row(career, width, is_pinned=plan.is_pinned(career.sheet)))
        whole = text.career_lines(plan.circuit.builder, plan.season, chosen)
        if len(about := wrapped(whole, width)) > _ROWS_ABOUT:
            about = [fit(line, width) for line in whole]
        about += [[]] * (_ROWS_ABOUT - len(about))
        return Panel(self._title(), lines, self.careers.index(chosen) + 1, footer=about)

    def click(self, what: object) -> bool:
        if act := self._clicks.get(what) if isinstance(what, int) else None:
            act()
        return act is not None

    def press(self, key: Key) -> bool:
        plan, accept = self.plan, self._accept
        acts: dict[str, Callable[[], object]] = {
            **{name: partial(self._move, by) for name, by in _MOVES.items()},
            **dict.fromkeys(("tab", "shift+tab", "left", "right"), self._turn),
            "a": accept,
            "r": plan.throw_again,
            "/": self._find,
            "escape": self._leave,
        }
        if self.shows_fighters:
            if career := self.career:
                acts["enter"] = partial(self._show_whole, career)
                acts["i"] = partial(self._pin, career)
        elif fixture := self.fixture:
            acts["enter"] = partial(self._open, fixture)
            acts |= {"x": partial(plan.strike, fixture), "s": partial(plan.send, fixture)}
        else:
            acts["enter"] = accept
        if act := plan.take_back if key.action == "undo" else acts.get(key.name):
            act()
        return act is not None

    def _move(self, by: int) -> None:
        if not self.shows_fighters:
            self.fixture = _stepped([None, *self.plan.fixtures], self.fixture, by)
        elif career := self.career:
            self._point_at(_stepped(self.careers, career, by))

    def _turn(self) -> None:
        self.shows_fighters = not self.shows_fighters

    def _point_at(self, career: Career) -> None:
        self.shows_fighters, self._who = True, career.sheet.id

    def _show_whole(self, career: Career) -> None:
        plan = self.plan
        told = text.career_lines(plan.circuit.builder, plan.season, career)[1:]
        show_sheet(plan.table, plan.circuit, career.after, [*told, []])

    def _pin(self, career: Career) -> None:
        self._point_at(career)
        self.plan.pin(career.sheet.id)

    def _open(self, fixture: Fixture) -> None:
        self.shows_fighters, self.fixture = False, fixture
        self.controller.ask(ProposedBracket(self.plan, fixture))

    def _find(self) -> None:
        """A tournament is also found by anyone who fights in it."""
        plan = self.plan
        items = [
            Item(each.sheet.name, partial(self._point_at, each), detail=named(each.sheet.style))
            for each in self.careers
        ]
        for fixture in plan.fixtures:
            held = plan.held(fixture)
            field = [who for leader in held.field for who in held.team_of(leader)] if held else []
            names = [plan.season.names[who] for who in field]
            when = joined(" · ", [date_words(fixture.day), fixture.place])
            items.append(Item(fixture.title, partial(self._open, fixture), detail=when, also=names))
        self.controller.ask(Finder(self.controller, WORD, msg("A fighter or a tournament:"), items))

    def _accept(self) -> None:
        write = partial(self.finish, self.accept)
        self.controller.ask(Meanwhile(self.controller, WORD, msg("Writing the sheets."), write))

    def _leave(self) -> None:
        controller, told = self.controller, msg("No day has passed, and nothing has changed.")
        leave = partial(self.finish, partial(controller.say, told, "muted"))
        if self.plan.wishes == Wishes():
            leave()
            return
        items = [
            Item(msg("Stay with the proposal"), lambda: None, "n"),
            Item(msg("Leave, and drop the changes"), leave, "y"),
        ]
        controller.ask(
            Menu(controller, WORD, msg("Leave? Your changes to it are not kept."), items)
        )


def _stepped(things: list[T], now: T, by: int) -> T:
    return things[max(0, min(things.index(now) + by, len(things) - 1))]
