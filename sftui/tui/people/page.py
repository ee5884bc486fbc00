"""One person's page: their sheet, the notes on them, and their history."""

from collections.abc import Callable, Sequence
from functools import partial

from sftui.store.notes import Note
from sftui.tui.chronicle.notes import link_hints
from sftui.tui.kit.controller import Hint
from sftui.tui.kit.dialogs import STEPS
from sftui.tui.kit.keys import Key
from sftui.tui.people.career import Career
from sftui.tui.people.changes import WORD
from sftui.tui.people.controller import People, Someone, View
from sftui.tui.people.more import MORE, delete, offer_more
from sftui.tui.people.profile import Profile
from sftui.tui.people.rivals import HINTS, rival_items
from sftui.words.message import keyword, msg
from sftui.words.styled import Line

SHEET, NOTES, HISTORY = keyword("Sheet"), keyword("Notes"), keyword("History")


class PersonPage(View):
    word = WORD
    is_page = True

    def __init__(self, people: People, someone: Someone, others: Sequence[Someone] = ()) -> None:
        """`others` is the list that they were picked from, for the arrows to go through."""
        self.people, self._others = people, list(others)
        self._place = self._others.index(someone) if others else 0
        self.focus = NOTES
        self.note: Note | None = None
        """The one under the cursor, as it was last drawn."""
        self._show(someone)

    def _show(self, someone: Someone) -> None:
        self._profile = Profile(self.people, someone)
        self.places = dict.fromkeys((SHEET, NOTES, HISTORY), 0)
        """The line that each pane has been scrolled to."""

    @property
    def profile(self) -> Profile:
        if self._profile.edition != self.people.edition:
            self._profile = Profile(self.people, self.people.as_they_stand(self._profile.someone))
        return self._profile

    @property
    def panes(self) -> list[str]:
        return [SHEET, NOTES, HISTORY] if self.profile.sheet_lines(80) else [NOTES, HISTORY]

    @property
    def someone(self) -> Someone:
        return self.profile.someone

    @property
    def _changes(self) -> Career:
        return Career(self.people, self.someone, lambda name: self._show(self.people.named(name)))

    def more_keys(self) -> list[Hint]:
        keys = self.people.keymap
        return [
            (keys["add"], msg("Into the scene")),
            ("-", msg("Out of the scene")),
            (keys["keep"], msg("Keep a walk-on in the chronicle")),
            (keys["note"], msg("Add a note, which is private. [[A name]] in it is a link.")),
            ("⏎", msg("Edit the note under the cursor, make it public, or delete it")),
            ("1-9 0", msg("Follow that link, or list them all")),
            ("d", msg("Their line, part, faction, attitude and dice")),
            ("e", msg("Edit the sheet")),
            ("T", msg("Their teachers: a sensei, a manager and staff")),
            ("$", msg("Their cash")),
            ("m", msg("Milestones: the World Warrior title, hosting, mastery")),
            ("g", msg("Generate stats for someone who has none")),
            ("r", msg("Rename")),
            ("c", msg("Copy")),
            ("b", msg("The sheet as a stat block, for a forum or a chat")),
            ("x", msg("Retire, or bring back")),
            *((item.key, item.label) for item in rival_items(self._changes)),
            ("delete", msg("Delete, to the bin")),
            (MORE, msg("More: print, delete, the bin")),
            ("p", msg("A character's prelude")),
            ("tab ↑↓", msg("Another pane, and scroll it")),
            ("← →", msg("The page before, or the next")),
        ]

    def text(self) -> Line:
        return []

    def hints(self) -> list[Hint]:
        keys, profile, people = self.people.keymap, self.profile, self.people
        hints: list[Hint] = []
        if people.in_the_scene(profile.someone):
            hints.append(("-", msg("out of the scene")))
        elif people.table:
            hints.append((keys["add"], msg("into the scene")))
        if profile.someone.path is None:
            hints.append((keys["keep"], msg("keep")))
        hints += [(keys["note"], msg("note")), ("d", msg("describe"))]
        hints.append(
            ("e", msg("edit")) if profile.sheet.has_stats else ("g", msg("generate stats"))
        )
        hints += [(item.key, HINTS[item.label]) for item in rival_items(self._changes)]
        hints += [*link_hints(profile.notes.links), ("r", msg("rename")), ("c", msg("copy"))]
        hints.append(("x", msg("bring back") if profile.sheet.retired else msg("retire")))
        if profile.sheet.has_stats:
            hints.append(("b", msg("stat block")))
        hints.append((MORE, msg("print, delete")))
        if self.note and self.focus == NOTES:
            hints.append(("⏎", msg("change the note")))
        return [*hints, ("p", msg("prelude"))] if profile.sheet.is_played else hints

    def press(self, key: Key) -> bool:
        people, profile, changes = self.people, self.profile, self._changes
        acts: dict[str, Callable[[], object]] = {
            "escape": people.back,
            "enter": self._change_note,
            "d": changes.describe,
            "e": changes.edit,
            "g": changes.generate,
            "r": changes.rename,
            "c": changes.copy,
            "b": partial(people.run, "stat_block"),
            "x": changes.retire,
            "p": changes.prelude,
            "T": changes.teachers,
            "$": changes.cash,
            "m": changes.milestones,
            "-": changes.send_off,
            **{item.key: item.act for item in rival_items(changes)},
            "delete": partial(delete, people, profile.someone),
            MORE: partial(offer_more, people, profile.someone, changes.turn_to),
        }
        actions = {"add": changes.bring_in, "keep": changes.keep, "note": self._add_note}
        if act := acts.get(key.name) or actions.get(key.action):
            act()
        elif key.name in STEPS:
            self.scroll(self.focus, STEPS[key.name])
        elif key.name in ("tab", "shift+tab"):
            self.focus = self._pane_after(1 if key.name == "tab" else -1)
        elif key.name in ("left", "right") and self._others:
            self._others[self._place] = profile.someone
            self._place = (self._place + (1 if key.name == "right" else -1)) % len(self._others)
            self._show(people.as_they_stand(self._others[self._place]))
        else:
            return people.notebook.follow_key(profile.notes.links, key)
        return True

    def click(self, what: object) -> bool:
        if isinstance(what, str):
            self.focus = what
        return isinstance(what, str)

    def click_key(self, what: object, name: str) -> bool:
        """A link's number is followed."""
        return self.click(what) and not name

    def scroll(self, pane: str, by: int) -> None:
        self.places[pane] = max(0, self.places[pane] + by)

    def _pane_after(self, by: int) -> str:
        panes = self.panes
        return panes[(panes.index(self.focus) + by) % len(panes)] if self.focus in panes else NOTES

    def _add_note(self) -> None:
        self.people.notebook.write_about(self.profile.sheet.name)

    def _change_note(self) -> None:
        if self.focus == NOTES and self.note:
            self.people.notebook.open(self.note)
        else:
            self._add_note()
