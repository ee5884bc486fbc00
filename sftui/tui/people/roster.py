"""The roster: everyone in the chronicle, and its places and factions. Typing narrows it."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from msgspec import Struct

from sftui.chronicle.people import add_person, file_named, need_free_name
from sftui.chronicle.subjects import places_in, subject_of
from sftui.exchange.text.sheet_text import line_words
from sftui.rules.basics import limits
from sftui.rules.basics.names import key, plain
from sftui.rules.career.rank import division_title, home_division
from sftui.rules.model.sheet import ALLY, EXTRA, OPPONENT, PARTS, PLAYER, Sheet
from sftui.rules.rulings.walk_ons import stranger
from sftui.store.notes import pieces_of
from sftui.tui.chronicle.linked_notes import LinkedNotes
from sftui.tui.chronicle.notes import show_note
from sftui.tui.creation import characters
from sftui.tui.kit.controller import Hint, Panel
from sftui.tui.kit.dialogs import Finder, Item, Menu, TextField
from sftui.tui.kit.generating import ask_generated
from sftui.tui.kit.keys import Key
from sftui.tui.kit.typed_text import whole_name
from sftui.tui.people.controller import People, Someone, View
from sftui.tui.people.more import MORE, delete, offer_more
from sftui.tui.people.page import PersonPage
from sftui.tui.people.profile import Profile, skill_words
from sftui.words.columns import cell_len, pad, wrapped
from sftui.words.language import show
from sftui.words.message import Words, joined, keyword, msg, named
from sftui.words.styled import Line, styled

WORD = keyword("ROSTER")
_ALL, _RIVALS, _RETIRED, _PLACES = "all", "rivals", "retired", "places"
_TABS = {
    _ALL: msg("Everyone"),
    PLAYER: msg("Players"),
    ALLY: msg("Allies"),
    OPPONENT: msg("Opponents"),
    EXTRA: msg("Extras"),
    _RIVALS: msg("Rivals"),
    _RETIRED: msg("Retired"),
    _PLACES: msg("Places"),
}


class _Row(Struct, frozen=True):
    tab: str
    kind: Words
    group: str = ""
    about: Words = ""
    someone: Someone | None = None


class RosterList(Finder, View):
    is_modal = False

    def __init__(self, people: People) -> None:
        super().__init__(people, WORD, msg("Find:"), [], self._new_called)
        self.people, self.tab = people, _ALL
        self._every: list[Item] = []
        self._rows: dict[object, _Row] = {}
        """By the item's `act`."""
        self._listed: object = None
        self._edition = 0
        self._profile: Profile | None = None

    def offered(self) -> list[Item]:
        if self._edition != self.people.edition:
            self._edition = self.people.edition
            self._read()
        if (now := (self._edition, self.tab, bool(self.typing.text))) != self._listed:
            self._listed = now
            self.items = [item for item in self._every if self._is_on(self.tab, item)]
        items = super().offered()
        self.cursor = max(0, min(self.cursor, len(items) - 1))
        return items

    def _is_on(self, tab: str, item: Item) -> bool:
        """A search of everyone looks among the retired and the places too."""
        its = self._rows[item.act].tab
        if tab == _ALL:
            return its not in (_RETIRED, _PLACES) or bool(self.typing.text)
        return its == tab

    def _read(self) -> None:
        people = self.people
        self._every, self._rows = [], {}
        for error in people.errors:
            said = partial(people.say, error, "danger")
            self._list(msg("A file that cannot be read"), said, _Row(_ALL, "", about=error))
        names = Counter(key(each.sheet.name) for each in people.everyone())
        for each in sorted(people.everyone(), key=self._order):
            sheet, details = each.sheet, each.sheet.details
            kind = named(sheet.part) if each.path else msg("walk-on")
            file = each.path.name if each.path and names[key(sheet.name)] > 1 else ""
            told = [file, plain(details.get("player", "")), line_words(sheet), skill_words(sheet)]
            group = plain(details.get("faction") or details.get("team", ""))
            if sheet.rival:
                kind, told = msg("rival"), [file, skill_words(sheet), group, line_words(sheet)]
                group = show(division_title(home_division(sheet)))
            row = _Row(
                _RETIRED if sheet.retired else _RIVALS if sheet.rival else sheet.part,
                msg("retired") if sheet.retired else kind,
                group,
                joined(" · ", told),
                each,
            )
            self._list(sheet.name, partial(self._open, each), row)
        firsts = {key(note.about): plain(note.text) for note in reversed(people.notes)}
        for name in places_in(people.notes, [each.sheet for each in people.everyone()]):
            first = "".join(text for text, _ in pieces_of(firsts.get(key(name), "")))
            act = partial(show_note, people, people.ledger.chronicle, name, people.read)
            self._list(name, act, _Row(_PLACES, msg("notes"), about=first))

    def _list(self, label: Words, act: Callable[[], object], row: _Row) -> None:
        earlier = row.someone.sheet.also if row.someone else ()
        searched = joined(" ", [row.kind, row.group, row.about, *earlier])
        is_minor = bool(row.someone and row.someone.sheet.rival)
        self._every.append(Item(label, act, detail=searched, is_minor=is_minor))
        self._rows[act] = row

    def _order(self, someone: Someone) -> tuple[object, ...]:
        """Those in the scene, then tonight's other walk-ons, and then the rest by part.

        The rivals are last, by division and Rank.
        """
        sheet, is_away = someone.sheet, self.people.in_the_scene(someone) is None
        team = key(sheet.details.get("team", "")) if sheet.part == PLAYER else ""
        part = PARTS.index(sheet.part)
        rival = (home_division(sheet), -sheet.tallies.get("rank", 1)) if sheet.rival else ()
        return sheet.retired, is_away, bool(someone.path), rival, part, team, key(sheet.name)

    def _open(self, someone: Someone) -> None:
        rows = (self._rows.get(item.act) for item in self.offered())
        others = [row.someone for row in rows if row and row.someone]
        self.people.open(PersonPage(self.people, someone, others))

    def finish(self, then: Callable[[], object]) -> bool:
        then()
        return True

    def hints(self) -> list[Hint]:
        items = self.offered()
        first: list[Hint] = [("⏎", items[self.cursor].label)] if items else []
        new: list[Hint] = [] if self.typing.text else [("+", msg("someone new"))]
        return [*first, *new, (MORE, msg("print, copy, delete, import"))]

    @property
    def someone(self) -> Someone | None:
        items = self.offered()
        row = self._rows.get(items[self.cursor].act) if items else None
        return row.someone if row else None

    def more_keys(self) -> list[Hint]:
        return [
            ("a-z", msg("Find a name, a faction, a style or any word of a line")),
            ("⏎", msg("Open the page")),
            ("tab ← →", msg("Players, allies, opponents, extras, the retired, or places")),
            ("+", msg("Make someone, generate a fighter, or note a place or a faction")),
            (MORE, msg("More: print, copy, retire, delete, the bin")),
            ("delete", msg("Delete, to the bin")),
        ]

    def _turn_to(self, name: str) -> None:
        self.people.open(PersonPage(self.people, self.people.named(name)))

    def press_other(self, key: Key) -> bool:
        is_typing = bool(self.typing.text)
        if key.name in ("tab", "shift+tab") or (key.name in ("left", "right") and not is_typing):
            self.tab, self.cursor = self._tab_after(1 if key.name in ("tab", "right") else -1), 0
        elif key.name == "escape":
            self.people.back()
        elif key.name == "+" and not is_typing:
            self._offer_new()
        elif key.name == MORE:
            offer_more(self.people, self.someone, self._turn_to)
        elif key.name == "delete" and not is_typing and self.someone:
            delete(self.people, self.someone)
        else:
            return super().press_other(key)
        return True

    def click(self, what: object) -> bool:
        return isinstance(what, tuple) and super().click(what[0])

    def _tab_after(self, by: int) -> str:
        tabs = self._tabs()
        return tabs[(tabs.index(self.tab) + by) % len(tabs)]

    def _tabs(self) -> list[str]:
        has_rivals = self.tab == _RIVALS or any(file.sheet.rival for file in self.people.files)
        return [tab for tab in _TABS if has_rivals or tab != _RIVALS]

    def panel(self, width: int) -> Panel | None:  # type: ignore[override]
        """It has the whole screen instead."""
        return None

    def tabs(self) -> Line:
        return [
            (f" {show(_TABS[tab])} ", "prompt" if tab == self.tab else "muted")
            for tab in self._tabs()
        ]

    def listing(self, width: int) -> Panel:
        items = self.offered()
        if not items:
            none = msg("Nothing matches.") if self.typing.text else msg("Nobody yet.")
            return Panel("", [styled(none, "muted")])
        rows = [self._rows.get(item.act) or _Row("", "", about=item.detail) for item in items]
        names = min(max(cell_len(show(item.label)) for item in items), width // 3)
        kinds = max(cell_len(show(row.kind)) for row in rows)
        groups = min(max(cell_len(row.group) for row in rows), width // 5)
        lines: list[Line] = [
            [
                (pad(show(item.label), names) + "  ", self._role(row)),
                (pad(show(row.kind), kinds) + "  " if kinds else "", "muted"),
                (pad(row.group, groups) + "  " if groups else "", "card"),
                (show(row.about), "" if row.someone else "muted"),
            ]
            for item, row in zip(items, rows, strict=True)
        ]
        return Panel("", lines, self.cursor)

    def _role(self, row: _Row) -> str:
        if row.someone and self.people.in_the_scene(row.someone):
            return "accent"
        return "danger" if row.tab == _ALL else "name"

    def glance(self, width: int) -> tuple[Line, list[Line]]:
        """A title and some lines, on whatever is under the cursor."""
        items, people = self.offered(), self.people
        if not items or not (row := self._rows.get(items[self.cursor].act)):
            advice = msg("Type a name that is new, or press +, to make someone.")
            return [], wrapped([styled(advice, "muted")], width)
        name = show(items[self.cursor].label)
        if row.tab == _PLACES:
            subject = subject_of([name], people.notes, [each.sheet for each in people.everyone()])
            return [(name, "title")], [line for line, _ in LinkedNotes(subject).lines(width)]
        if row.someone is None:
            return [(name, "title")], wrapped([styled(row.about, "danger")], width)
        profile = self._profile
        if not profile or (profile.someone, profile.edition) != (row.someone, people.edition):
            profile = self._profile = Profile(people, row.someone)
        notes = [line for line, _ in profile.notes.lines(width)] if profile.notes.has_any else []
        head = [*profile.head(), *(profile.last_met() if people.has_settled else [])]
        lines = [*wrapped(head, width), *notes, *profile.sheet_lines(width)]
        return profile.title(), lines

    def _new_called(self, text: str) -> list[Item]:
        name = " ".join(text.split())
        if not name or file_named(self.people.files, name):
            return []
        write = partial(self.people.notebook.write_about, name)
        items = [
            Item(msg("A new person"), partial(self._ask_line, name), detail=name),
            Item(msg("A new place or faction"), write, detail=name),
        ]
        return items[::-1] if self.tab == _PLACES else items

    def _offer_new(self) -> None:
        people = self.people
        people.need_for_keeps()
        name = TextField(people, WORD, msg("Their name:"), self._ask_line, limit=limits.NAME)
        place = TextField(people, WORD, msg("Its name:"), people.notebook.write_about)
        generate = partial(ask_generated, people, people.roster, people.ruleset, self._add)
        paste = partial(people.run, "import")
        items = [
            Item(msg("A name and a line"), partial(people.ask, name), "n"),
            Item(msg("A generated fighter"), generate, "g", msg("of any style, green or seasoned")),
            Item(msg("A new character"), self._create, "c", msg("a whole sheet, step by step")),
            Item(msg("A pasted character"), paste, "i", msg("from a forum or a chat")),
            Item(msg("A place or a faction"), partial(people.ask, place), "p"),
        ]
        people.ask(Menu(people, WORD, msg("Make what?"), items))

    def _ask_line(self, typed: str) -> None:
        def done(line: str) -> None:
            self._add(stranger(name, line, people.ruleset, EXTRA))

        people, name = self.people, whole_name(typed)
        people.need_for_keeps()
        need_free_name(name, [each.sheet for each in people.everyone()])
        people.ask(TextField(people, WORD, msg("A line about {name}:", name=name), done))

    def _add(self, sheet: Sheet) -> None:
        """From the list of players, allies, opponents or extras, they are one of those."""
        people = self.people
        file = add_person(
            people.roster, sheet.described(part=self.tab) if self.tab in PARTS else sheet
        )
        people.read()
        people.open(PersonPage(people, Someone(file.sheet, file.path)))
        people.say(msg("Saved as {path}.", path=file.path.name), "good")

    def _create(self) -> None:
        people = self.people
        characters.create(people, people.roster, people.ruleset).when_left = people.read
