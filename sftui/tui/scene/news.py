"""The page of news, and of who would want a rematch. One key puts an item to use in a scene."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from sftui.chronicle.ledger import Ledger
from sftui.chronicle.memory import Memory
from sftui.chronicle.news import front_page
from sftui.chronicle.news.facts import Match, Who
from sftui.chronicle.news.items import News
from sftui.chronicle.news.showing import for_the_players, masks_in
from sftui.chronicle.people import file_of
from sftui.rules.basics.errors import InputError
from sftui.rules.career.dates import date_words
from sftui.rules.model.state import Seat, Terms
from sftui.rules.rulings.lineup import Entrant
from sftui.session.play.starting import Bout, entrant_of
from sftui.store.arenas import default_arena
from sftui.store.roster import Roster
from sftui.tui.fight.results import once_settled
from sftui.tui.fight.setup import Setup
from sftui.tui.kit.controller import Controller, Hint, Panel
from sftui.tui.kit.destinations import OpenPeople
from sftui.tui.kit.dialogs import BACK, STEPS, Dialog, Item, Menu
from sftui.tui.kit.keys import Key
from sftui.tui.kit.recall import Recall
from sftui.tui.people.walk_ons import bring_in
from sftui.tui.scene.showing import put_on_show
from sftui.tui.table.table import Table
from sftui.words.columns import wrap, wrapped
from sftui.words.homonyms import fixture_text
from sftui.words.message import Words, joined, keyword, listed, msg
from sftui.words.styled import Line, styled

WORD = keyword("NEWS")


def show_news(controller: Controller, ledger: Ledger, roster: Roster) -> None:
    controller.ask(NewsPage(controller, ledger, roster))


class NewsPage(Dialog):
    fills_screen = True

    def __init__(self, controller: Controller, ledger: Ledger, roster: Roster) -> None:
        super().__init__(controller, WORD, "")
        self.ledger, self.roster = ledger, roster
        self.cursor = 0
        self._turned = 0
        """How many of the item's people have been passed over."""
        self._recall: Recall | None = None
        self._made_from: Memory | None = None
        self._items: list[News] = []
        self._shown: list[int | None] = []
        """The item on each line that was last drawn."""

    @property
    def items(self) -> list[News]:
        if self._recall is None:
            self._recall = Recall(self.controller, self.ledger)
        if (memory := self._recall.memory) and memory is not self._made_from:
            front = front_page([file.sheet for file in self.roster.own()], memory)
            self._items, self._made_from = [*front.news, *front.rematches], memory
            self.cursor = max(0, min(self.cursor, len(self._items) - 1))
        return self._items

    @property
    def who(self) -> Who:
        """Whom the keys are about: at first, someone who is not of the party."""
        people = sorted(self.items[self.cursor].people, key=lambda who: who.is_party)
        return people[self._turned % len(people)]

    def text(self) -> Line:
        return [(self.who.name, "name")] if self.items else []

    def hints(self) -> list[Hint]:
        if not self.items:
            return [BACK]
        item = self.items[self.cursor]
        hints: list[Hint] = [("⏎", msg("their page"))]
        if isinstance(self.controller, Table):
            hints.append(("s", msg("show the players")))
            hints += [] if self.who.is_party else [("+", msg("into the scene"))]
            hints += [("f", msg("rematch"))] if _last_meeting(item) else []
        hints += [("tab", msg("the other"))] if len(item.people) > 1 else []
        return [*hints, BACK]

    def panel(self, width: int) -> Panel:
        title = msg("News")
        if not (items := self.items):
            assert self._recall
            none = msg("There is no news. It comes of matches, and of days on the circuit.")
            line = styled(none, "muted") if self._recall.memory else self._recall.progress
            return Panel(title, wrapped([line], width))
        lines: list[Line] = []
        self._shown = []
        for number, item in enumerate(items):
            if item.kind == "rematch" and (not number or items[number - 1].kind != "rematch"):
                lines.append(styled(msg("Unfinished business"), "heading"))
                self._shown.append(None)
            mark = ("● ", "accent") if item.touches_the_party else ("  ", "")
            first, *rest = wrap(styled(item.words), width - 2)
            lines += [[mark, *first], *([("  ", ""), *line] for line in rest)]
            self._shown += [number] * (1 + len(rest))
        title = msg("News: {when}", when=_when(items[self.cursor]))
        own = [place for place, number in enumerate(self._shown) if number == self.cursor]
        return Panel(title, lines, own[0], runs_on=len(own) - 1)

    def press(self, key: Key) -> bool:
        if not (items := self.items):
            return False
        item = items[self.cursor]
        acts: dict[str, Callable[[], object]] = {
            "enter": self._open,
            "s": partial(self._show, item),
            "+": self._bring_in,
            "f": partial(self._rematch, item),
        }
        if key.name in STEPS:
            self._move_to(self.cursor + STEPS[key.name])
        elif key.name == "tab":
            self._turned += 1
        elif key.name in acts:
            acts[key.name]()
        else:
            return False
        return True

    def click(self, what: object) -> bool:
        number = self._shown[what] if isinstance(what, int) and what < len(self._shown) else None
        if number is not None:
            self._move_to(number)
        return number is not None

    def _move_to(self, number: int) -> None:
        self.cursor, self._turned = max(0, min(number, len(self.items) - 1)), 0

    @property
    def _table(self) -> Table:
        if not isinstance(self.controller, Table):
            raise InputError(msg("No session is open, so there is no scene."))
        return self.controller

    def _open(self) -> None:
        who = self.who
        self.controller.go_to(OpenPeople(who.name, who.sheet.id if who.sheet else ""))
        self._recall = None  # their page can rename or retire them

    def _show(self, item: News) -> None:
        def put(names: dict[str, str]) -> None:
            put_on_show(table, "aloud", for_the_players(item, table.fight.state, names))

        table = self._table
        if not (masks := masks_in(item)):
            put({})
            return
        ways = [
            Item(msg("Call them {names}", names=listed(masks.values())), partial(put, masks), "o"),
            Item(msg("Call them {names}", names=listed(masks)), partial(put, {}), "n"),
        ]
        question = msg("At the table, the players knew them by another name.")
        table.ask(Menu(table, WORD, question, ways))

    def _bring_in(self) -> None:
        table, who = self._table, self.who
        if who.is_party:
            raise InputError(msg("{name} is of the party.", name=who.name))
        self._to_the_table(lambda: bring_in(table, self._entrant(who).sheet))

    def _rematch(self, item: News) -> None:
        table = self._table
        if not (found := _last_meeting(item)):
            raise InputError(msg("This news has no two fighters who have met."))
        match, pair = found
        if table.fight.state.phase != "idle":
            raise InputError(msg("Finish the fight that is on first."))

        def set_up() -> None:
            rules = table.roster.house_rules
            terms = Terms(ruleset=table.ruleset.name, house_rules=rules)
            form = Setup(table, Bout(tuple(map(self._entrant, pair)), default_arena(2), terms))
            form.terms = structs.replace(terms, division=match.division)
            table.ask(form)

        self._to_the_table(partial(once_settled, table, set_up))

    def _to_the_table(self, then: Callable[[], object]) -> None:
        """The calendar may lie under this page, and would hide the scene or the fight."""
        under = self.controller.dialogs[: self.controller.dialogs.index(self)]
        self.finish(then)
        for dialog in under:
            self.controller.dialogs.remove(dialog)

    def _entrant(self, who: Who) -> Entrant:
        """One of the party who is here fights as they now stand."""
        state = self._table.fight.state
        character = who.sheet.id if who.sheet else ""
        for fighter in state.party():
            if fighter.character == character if character else fighter.sheet.name == who.name:
                return structs.replace(entrant_of(state, fighter), side="")
        if not (who.sheet and (file := file_of(self.roster.own(), who.sheet))):
            raise InputError(msg("{name} has no sheet in the chronicle.", name=who.name))
        if who.is_party:
            return structs.replace(file.entrant, party=True, seat=Seat("paper", real_dice=True))
        return file.entrant


def _last_meeting(item: News) -> tuple[Match, list[Who]] | None:
    """Of two whom it names. One with the party comes first."""
    meetings = [
        (match, sorted((winner, loser), key=lambda who: not who.is_party))
        for match in item.facts
        if isinstance(match, Match)
        for winner in match.winners
        for loser in match.losers
        if winner in item.people and loser in item.people
    ]
    return min(meetings, key=lambda each: not each[1][0].is_party, default=None)


def _when(item: News) -> Words:
    fact = item.facts[0]
    session = msg("Session {number}", number=fact.session)
    where = fixture_text(fact.tournament) if fact.tournament else ""
    return joined(" · ", [session if fact.day is None else date_words(fact.day), where])
