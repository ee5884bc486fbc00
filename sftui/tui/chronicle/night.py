"""Time passing, and the end of the night."""

from collections.abc import Callable
from functools import partial

from sftui.chronicle.days import date_for_show
from sftui.chronicle.people import file_of
from sftui.chronicle.points import points_due
from sftui.rules.basics import limits
from sftui.rules.basics.sums import signed
from sftui.rules.career import time
from sftui.rules.career.changes import CHAPTER_AWARDS, STORY_AWARDS, awarded, worth
from sftui.rules.model.events import NightClosed
from sftui.session.play.branching import was_closed
from sftui.session.telling import recap
from sftui.tui.chronicle.days import ask_days, between_fights
from sftui.tui.fight.results import once_settled
from sftui.tui.kit.controller import Hint, Panel
from sftui.tui.kit.dialogs import BACK, Dialog, Item, Menu, NumberField, TextField
from sftui.tui.kit.digits import TWO_DIGITS
from sftui.tui.kit.keys import Key
from sftui.tui.kit.typed_text import CURSOR
from sftui.tui.table.delivery import tell_what_waits
from sftui.tui.table.table import Table
from sftui.words.columns import pad, wrap, wrapped
from sftui.words.language import show
from sftui.words.message import Words, keyword, listed, msg, named
from sftui.words.styled import Line, styled

_AWARDS = (*CHAPTER_AWARDS, *STORY_AWARDS)
_HEADS = (
    msg("There"),
    msg("Learn"),
    msg("Act"),
    msg("True"),
    msg("Hero"),
    msg("Won"),
    msg("Wily"),
    msg("Ring"),
)
_PASSING = {"minutes": msg("Minutes pass"), "hours": msg("Hours pass")}
_HOW_MANY = {"minutes": msg("How many minutes?"), "hours": msg("How many hours?")}


def pass_time(table: Table) -> None:
    def ask_span(span: str) -> None:
        def passed(number: int) -> None:
            table.override(time.short_rest(table.fight, span, number))

        table.ask(
            NumberField(
                table,
                keyword("TIME"),
                _HOW_MANY[span],
                passed,
                1,
                usual=TWO_DIGITS,
            )
        )

    def menu() -> None:
        by_rest, by_day = table.fight.ruleset.wounds.recovery_words
        has_renown = table.fight.ruleset.career.has_renown
        by_story = msg("pools refill, Renown ripens") if has_renown else msg("pools refill")
        items = [
            Item(msg("A rest"), table.ruling(time.rest), "r", by_rest),
            *(
                Item(
                    _PASSING[span],
                    partial(ask_span, span),
                    span[0],
                    gives,
                )
                for span, gives in table.fight.ruleset.wounds.short_rests.items()
            ),
            Item(msg("Days pass"), partial(ask_days, table, doctor=False), "d", by_day),
            Item(
                msg("Days pass, with a doctor"),
                partial(ask_days, table, doctor=True),
                "D",
                msg("and one more a week"),
            ),
            Item(msg("The story ends"), table.ruling(time.end_story), "s", by_story),
        ]
        if date := _date(table):
            items.append(Item(msg("The calendar"), table.commands["calendar"], "c", date))
        table.ask(Menu(table, keyword("TIME"), msg("How long?"), items))

    between_fights(table)
    once_settled(table, menu)


def end_night(table: Table) -> None:
    between_fights(table)
    once_settled(table, lambda: table.ask(_Awards(table)))


def _date(table: Table) -> Words:
    return date_for_show(table.ledger) if table.roster.home else ""


_FITS_THE_PROMPT = 100


class _Recap(TextField):
    """A night's draft is longer than the prompt, so a panel has all of it."""

    def __init__(self, table: Table, done: Callable[[str], None]) -> None:
        draft = recap.recap(table.timeline, _date(table))
        question, limit = msg("For next time:"), len(draft) + limits.NOTE
        super().__init__(table, keyword("RECAP"), question, done, draft, limit=limit)
        self._draft = draft

    def text(self) -> Line:
        return styled(self.question) if self._is_in_a_panel else super().text()

    @property
    def _is_in_a_panel(self) -> bool:
        return len(self.typing.text) > _FITS_THE_PROMPT

    def hints(self) -> list[Hint]:
        is_untouched = self._draft and self.typing.text == self._draft
        return [*super().hints(), *([("←", msg("edit the draft"))] if is_untouched else [])]

    def panel(self, width: int) -> Panel | None:
        if not self._is_in_a_panel:
            return None
        before, after = self.typing.halves()
        lines = wrap([(before, ""), CURSOR, (after, "")], width)
        row = next(row for row, line in enumerate(lines) if CURSOR in line)
        return Panel(msg("The recap, which the players will see"), lines, top=max(0, row - 8))


class _Awards(Dialog):
    """A row for everyone, then one for each of the party."""

    def __init__(self, table: Table) -> None:
        super().__init__(
            table,
            keyword("AWARDS"),
            msg("Each tick is 1 experience. 6 to 8 are for the end of a story."),
        )
        self.table = table
        party = [fighter.name for fighter in table.fight.state.party()]
        self.guests = [name for name in party if table.fight[name].sheet.guest]
        is_again = was_closed(table.timeline)
        self.awards = {name: set() if is_again else {0} for name in party}
        self.risen_in = points_due(table.ledger)
        for name in self.risen_in.keys() & party:
            self.awards[name].add(_AWARDS.index(STORY_AWARDS[-1]))
        self.being_there = 1 if is_again else table.fight.ruleset.career.session_experience
        if self.being_there > 1:
            self.question = msg(
                "Being there is {points} experience, and each other tick is 1 more.",
                points=self.being_there,
            )
        if is_again:
            self.question = msg("This night has had its experience. Each tick is 1 more.")
        self.cursor = 0

    def hints(self) -> list[Hint]:
        return [("⏎", msg("on to the recap")), ("1-8", msg("tick")), ("↑↓", msg("who")), BACK]

    def panel(self, width: int) -> Panel:
        total = show(msg("Total"))
        heads = "".join(f"{show(head)[:6]:^6}" for head in _HEADS)
        lines: list[Line] = [[(f"{'':<16}{heads}  {total}", "muted")]]
        lines.append(
            [(pad(show(msg("Everyone")), 16), "name"), *((f"{n:^6}", "key") for n in range(1, 9))]
        )
        for name, ticked in self.awards.items():
            ticks = [("  ●   ", "good") if n in ticked else ("  ·   ", "faint") for n in range(8)]
            lines.append([(pad(name, 16), "name"), *ticks, (f"{self._worth(ticked):>5}", "name")])
        key = [
            (
                ", ".join(f"{n} {show(named(award))}" for n, award in enumerate(awards, first)),
                "muted",
            )
            for first, awards in ((1, CHAPTER_AWARDS), (6, STORY_AWARDS))
        ]
        paper = wrapped([styled(line, "accent") for line in self._to_copy()], width)
        return Panel(msg("Experience"), lines + paper, self.cursor + 1, footer=[[s] for s in key])

    def _worth(self, ticked: set[int]) -> int:
        return worth((_AWARDS[n] for n in ticked), self.being_there)

    def _to_copy(self) -> list[Words]:
        return [
            msg(
                "Copy to {name}'s sheet: {points} experience.",
                name=name,
                points=signed(self._worth(ticked)),
            )
            for name, ticked in self.awards.items()
            if ticked and name in self.guests
        ]

    def press(self, key: Key) -> bool:
        if key.name in ("up", "down"):
            self.cursor = (self.cursor + (1 if key.name == "down" else -1)) % (len(self.awards) + 1)
        elif key.digit and key.digit <= len(_AWARDS):
            rows = list(self.awards.values())
            rows = rows[self.cursor - 1 : self.cursor] if self.cursor else rows
            is_on = all(key.digit - 1 in ticked for ticked in rows)
            for ticked in rows:
                (ticked.discard if is_on else ticked.add)(key.digit - 1)
        elif key.name == "enter":
            self.table.ask(_Recap(self.table, self._close))
        else:
            return False
        return True

    def _tell_of_the_sheets(self) -> None:
        table = self.table
        party = (f for f in table.fight.state.party() if not (f.source or f.sheet.guest))
        own = table.roster.own()
        if unkept := [f.name for f in party if not file_of(own, f.sheet)]:
            no_sheet = msg(
                "The night is closed, but the chronicle has no sheet for {names}. "
                "{key} keeps one, with tonight's results.",
                names=listed(unkept),
                key=table.keymap["keep"],
            )
            table.say(no_sheet)
        else:
            table.say(msg("The night is closed, and the sheets are up to date."), "good")

    def _close(self, text: str) -> None:
        table = self.table
        awards = {
            name: [_AWARDS[n] for n in sorted(ticked)] for name, ticked in self.awards.items()
        }
        closed = NightClosed(text, is_first=not was_closed(table.timeline))
        events = [
            *time.rest(table.fight),
            *awarded(awards, self.being_there, self.risen_in),
            closed,
        ]
        self.finish(lambda: table.change(lambda: table.ledger.write_back(events)))
        if table.ledger.is_what_if:
            table.say(
                msg("The night is closed. This session is a what-if, so the sheets are left alone.")
            )
        elif not tell_what_waits(table):
            self._tell_of_the_sheets()
        for line in self._to_copy():
            table.say_too(line, "accent")
