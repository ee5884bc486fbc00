"""A chronicle is played through random evenings, beside a plain model of who has earned what.

Every result carries a mark of its own, as a maneuver that its fighter has watched. After each
step, each mark is on its own character's sheet once, or is listed as waiting.

SFTUI_EVENINGS=2000 makes a long run of it.
"""

import os
import shutil
import tempfile
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

from sftui.chronicle.ledger import Ledger
from sftui.chronicle.waiting import waiting
from sftui.rules.career import aftermath
from sftui.rules.career.tournament import pairings
from sftui.rules.model.events import Watched
from sftui.session.play.branching import has_stakes
from sftui.store.disk.files import read_toml
from sftui.store.sheets import load_sheet
from sftui.store.tournaments import load_tournament
from sftui.tui.chronicle import night
from sftui.tui.table.table import Table
from tests.chronicle.keeping import PACKS
from tests.chronicle.storyteller import SHEET, Storyteller

EVENINGS = int(os.environ.get("SFTUI_EVENINGS", "80"))
MARKS = [each.name for each in PACKS.library("sf20").maneuvers if each.is_learned]
ANY, EITHER = range(1000), (False, True)
MOVES = []
TYPO = "\nnotes = ?"


@dataclass(frozen=True)
class Result:
    step: int
    occasion: object
    accepted: int
    marks: tuple[tuple[str, str], ...] = ()
    """Whose, and which."""
    game: tuple[frozenset, str] | None = None
    clears: "Result | None" = None


@dataclass
class Line:
    """What the model knows of one session file."""

    night: int
    results: list = field(default_factory=list)
    fights: list = field(default_factory=list)
    closings: list = field(default_factory=list)
    """The steps at which fights began and the night was closed. A fight has a number too."""
    was_closed: bool = False
    is_what_if: bool = False

    def until(self, steps, shift=0):
        return replace(
            self,
            results=[replace(r, step=r.step + shift) for r in self.results if r.step < steps],
            fights=[(step + shift, number) for step, number in self.fights if step < steps],
            closings=[step + shift for step in self.closings if step < steps],
        )


def at_the_table(evenings):
    return isinstance(evenings.teller.controller, Table)


def between_fights(evenings):
    return at_the_table(evenings) and evenings.teller.session.state.phase == "idle"


def has_results(evenings):
    return at_the_table(evenings) and aftermath.is_unsettled(evenings.teller.session.state)


def is_free(evenings):
    return between_fights(evenings) and not has_results(evenings)


def move(when=lambda evenings: True, **choices):
    """What the storyteller may do `when` that holds, with one of each argument's `choices`."""

    def note(method):
        MOVES.append((method, when, choices))
        return method

    return note


class Evenings:
    def __init__(self):
        self.folder = Path(tempfile.mkdtemp()).resolve()
        self.teller = Storyteller(self.folder / "chronicle")
        self.numbers, self.marks, self.made = count(1), iter(MARKS), []
        self.lines, self.files, self.kinds = {}, {}, {}
        for name in ("Ana", "Bruno", "Caio"):
            self.files[name] = self.teller.file(name)
            self.files[name].write_text(f'concept = "{name}"\n' + SHEET.format(name=name), "utf-8")
        earned, recorded, awarded = aftermath.earned, aftermath.recorded, night.awarded
        self.patches = [
            patch.object(os, "urandom", Random(0).randbytes),  # new sessions' seeds, and ids
            patch.object(
                aftermath, "earned", lambda f, *a: earned(f, *a) + self.mark(f.name, "deeds")
            ),
            patch.object(
                aftermath,
                "recorded",
                lambda f, *a, **k: recorded(f, *a, **k) + self.mark(f.name, "match"),
            ),
            patch.object(
                night,
                "awarded",
                lambda awards, *a: (
                    awarded(awards, *a)
                    + [
                        event
                        for name, reasons in awards.items()
                        for reason in reasons
                        for event in self.mark(name, reason)
                    ]
                ),
            ),
        ]
        for each in self.patches:
            each.start()

    def play(self, random, length):
        # With only some kinds of move to each chronicle, the rare ones meet more often.
        moves = [MOVES[0], *random.sample(MOVES[1:], random.randrange(5, len(MOVES)))]
        for _ in range(length):
            method, _, choices = random.choice([each for each in moves if each[1](self)])
            arguments = {name: random.choice(values) for name, values in choices.items()}
            print(method.__name__, arguments)
            method(self, **arguments)
            self.everything_is_once_on_its_sheet_or_waits()

    def teardown(self):
        try:
            self.everything_arrives_in_the_end()
        finally:
            for each in self.patches:
                each.stop()
            self.teller.quit()
            shutil.rmtree(self.folder)

    def mark(self, name, kind):
        self.made.append((name, mark := next(self.marks)))
        self.kinds[mark] = kind
        return [Watched(mark, (name,))]

    @property
    def line(self):
        return self.lines[self.teller.session.journal.path.resolve()]

    def act(self, keys, occasion=None, **more):
        """Type, and if that makes a step, give the model the marks that it made."""
        session, line, self.made = self.teller.session, self.line, []
        before = len(session.timeline.steps)
        self.teller.type(keys)
        if has_happened := len(session.timeline.steps) > before:
            fighters = session.state.fighters
            marks = tuple((fighters[n].sheet.details["concept"], mark) for n, mark in self.made)
            if occasion:
                line.results.append(Result(before, occasion, next(self.numbers), marks, **more))
        return has_happened

    def back_out(self):
        while self.teller.controller.dialogs:
            self.teller.type("⎋")

    def wanted(self):
        """Of each occasion, the result that was accepted last, unless its bout was cleared."""
        results = [r for line in self.lines.values() if not line.is_what_if for r in line.results]
        latest = {r.occasion: r for r in sorted(results, key=lambda r: r.accepted)}
        cleared = {r.clears.accepted for r in results if r.clears}
        return [r for r in latest.values() if r.accepted not in cleared]

    # Evenings

    def first_evening(self):
        self.next_session(accept=True)
        self.teller.type("B⏎Cup⏎ps")
        self.back_out()

    @move(accept=EITHER)
    def next_session(self, accept):
        self.teller.start("e")
        while self.teller.controller.prompt.word == "RESULTS":
            self.settle("⏎" if accept else "X")
        self.teller.type("⏎")
        self.back_out()
        self.lines[self.teller.session.journal.path.resolve()] = Line(next(self.numbers))

    @move(which=ANY)
    def carry_on(self, which):
        paths = [path for path in self.lines if path.exists()]
        self.teller.start()
        path = paths[which % len(paths)]
        self.teller.controller.attempt(lambda: self.teller.controller.table_at(path))
        self.teller.controller = self.teller.controller.next_controller

    @move(at_the_table)
    def quit(self):
        self.teller.quit()

    @move(is_free, winner=("", "1", "2"), accept=EITHER)
    def fight(self, winner, accept):
        session = self.teller.session
        fights, step = session.state.fight, len(session.timeline.steps)
        self.teller.type("n⏎")
        self.back_out()
        if session.state.fight > fights:
            self.line.fights.append((step, next(self.numbers)))
            if winner:
                self.finish(winner, accept)

    @move(lambda self: at_the_table(self) and not between_fights(self), winner="12", accept=EITHER)
    def finish(self, winner, accept):
        self.teller.type("ee" + winner)
        if accept and has_results(self):
            self.results("⏎")

    @move(has_results, key="⏎⏎⏎X")
    def results(self, key):
        self.teller.type("O")
        self.settle(key)

    def settle(self, key):
        self.act(key, ("fight", self.line.fights[-1][1]) if key == "⏎" else None)

    @move(is_free)
    def close_the_night(self):
        line, step = self.line, len(self.teller.session.timeline.steps)
        is_first = not (line.was_closed or line.closings)
        # Undo can empty the table, and a night that awards nobody replaces no other's awards.
        has_awards = is_first and self.teller.session.state.party()
        self.act("E⏎⏎", ("awards", line.night) if has_awards else next(self.numbers))
        line.closings.append(step)

    @move(at_the_table, times=(1, 2, 3))
    def undo(self, times):
        path = self.teller.session.journal.path.resolve()
        self.teller.type("u" * times)
        self.lines[path] = self.line.until(len(self.teller.session.timeline.steps))

    @move(
        lambda self: at_the_table(self) and self.teller.session.state.fighters,
        back=range(6),
        what_if=(False, False, True),
    )
    def branch(self, back, what_if):
        line, timeline = self.line, self.teller.session.timeline
        is_a_branch = type(timeline.events[0]).__name__ == "Branched"
        steps = max(1 + is_a_branch, len(timeline.steps) - back)
        self.teller.type("L").controller.go(timeline.ends[steps])
        # With every sheet broken a night can have nothing at stake, and then no what-if is offered.
        what_if = what_if and has_stakes(timeline, steps)
        self.teller.type("bw" if what_if else "bp")
        new = line.until(steps, shift=not is_a_branch)
        new.was_closed = line.was_closed or bool(line.closings)
        new.is_what_if = line.is_what_if or what_if
        self.lines[self.teller.session.journal.path.resolve()] = new

    @move(is_free, winner="12", closes=EITHER, what_if=EITHER)
    def fight_again_in_a_branch(self, winner, closes, what_if):
        self.fight("1", accept=True)
        if self.line.fights and is_free(self):
            if closes:
                self.close_the_night()
            self.branch(
                len(self.teller.session.timeline.steps) - self.line.fights[-1][0] - 1, what_if
            )
            if not between_fights(self):
                self.finish(winner, accept=True)
                self.close_the_night()

    @move(is_free, which=ANY, key="12")
    def give_or_clear_a_bout(self, which, key):
        self.teller.type("B⏎")
        if not hasattr(self.teller.controller.prompt, "pairing"):
            self.teller.type("⏎")
        if hasattr(bracket := self.teller.controller.prompt, "pairing"):
            pairing = self.teller.type("↓" * (which % 3)) and bracket.pairing
            sides, occasion = frozenset(pairing.sides), next(self.numbers)
            if pairing.is_ready:
                self.act(key + "⏎", occasion, game=(sides, pairing.sides[int(key) - 1]))
            else:
                bouts = [r for r in self.wanted() if r.game == (sides, pairing.winner)]
                self.act("⌫", occasion, clears=max(bouts, key=lambda r: r.accepted, default=None))
        self.back_out()

    # Files

    @move(lambda self: at_the_table(self) and self.teller.session.timeline.steps, outside=EITHER)
    def move_the_session(self, outside):
        line, old = self.line, self.teller.session.journal.path.resolve()
        folder = self.folder if outside else self.teller.chronicle.folder / "sessions"
        self.teller.type("W").controller.paste(
            str(path := folder / f"moved-{next(self.numbers)}.toml")
        )
        self.teller.type("⏎")
        del self.lines[old]
        self.lines[path] = line

    @move(which=ANY, copy=EITHER)
    def rename_or_copy_a_session(self, which, copy):
        self.teller.quit()
        if paths := [p for p in self.lines if p.parent.name == "sessions" and p.exists()]:
            path = paths[which % len(paths)]
            new = path.with_stem(f"{'a copy of some night' if copy else 'n'}-{next(self.numbers)}")
            if copy:
                shutil.copy(path, new)
            else:
                self.lines[path.rename(new)] = self.lines.pop(path)

    def someone(self, which):
        return sorted(self.files)[which % len(self.files)]

    @move(which=ANY, take_a_used_name=EITHER)
    def rename_a_file(self, which, take_a_used_name):
        who = self.someone(which)
        used = [p for p in map(self.teller.file, ("Ana", "Bruno", "Caio")) if not p.exists()]
        new = used[0] if used and take_a_used_name else self.teller.file(f"f{next(self.numbers)}")
        self.files[who] = self.files[who].rename(new)

    @move(which=ANY)
    def rename_a_character(self, which):
        path = self.files[self.someone(which)]
        path.write_text(path.read_text("utf-8").replace('name = "', 'name = "Mc', 1), "utf-8")

    @move(which=ANY, renamed=EITHER)
    def copy_a_sheet(self, which, renamed):
        """It lies there while a session starts. If asked, the storyteller picks the original."""
        text = self.files[self.someone(which)].read_text("utf-8")
        if TYPO in text:
            return
        copy = self.teller.file(f"conflicted copy {next(self.numbers)}")
        copy.write_text(
            text.replace('name = "', 'name = "Twin of ', 1) if renamed else text, "utf-8"
        )
        had = self.watched(copy)
        self.teller.start("n")
        self.everything_is_once_on_its_sheet_or_waits()
        if any(each.rivals for each in self.teller.waiting()):
            self.pick_the_originals()
        self.teller.quit()
        assert self.watched(copy) == had
        copy.unlink()

    def pick_the_originals(self):
        things = self.teller.start("w").waiting()
        place = next(n for n, each in enumerate(things) if each.rivals)
        (real,) = {*things[place].rivals} & {*self.files.values()}
        self.teller.type("↓" * place + f"⏎{things[place].rivals.index(real) + 1}")

    @move(which=ANY)
    def break_or_mend_a_sheet(self, which):
        path = self.files[self.someone(which)]
        text = path.read_text("utf-8")
        path.write_text(text.replace(TYPO, "") if TYPO in text else text + TYPO, "utf-8")

    @move(seed=ANY)
    def shuffle_the_dates(self, seed):
        self.teller.shuffle_dates(seed)

    # What must hold

    def watched(self, path):
        mended = self.folder / "mended.toml"
        mended.write_text(path.read_text("utf-8").replace(TYPO, ""), "utf-8")
        entries = (each.rpartition(" ") for each in read_toml(mended).get("watched", []))
        return Counter({name: int(times) for name, _, times in entries})

    def everything_is_once_on_its_sheet_or_waits(self):
        ledger = Ledger(self.teller.chronicle, PACKS)
        books = ledger.books()
        ids = {each for thing in waiting(ledger, books) for each in thing.ids}
        claims = (claim for session in books.sessions for claim in session.claims.latest)
        waits = {
            mark
            for claim in claims
            for posting in claim.postings
            for mark in posting.gains.lists.get("watched", ())
            if posting.id in ids
        }
        lines = [line for line in self.lines.values() if not line.is_what_if]
        ever = {pair for line in lines for result in line.results for pair in result.marks}
        for who, path in self.files.items():
            has = self.watched(path)
            assert {*has.values()} <= {1}
            assert {(who, mark) for mark in has} <= ever
            for result in self.wanted():
                assert all(
                    mark in has or mark in waits for name, mark in result.marks if name == who
                )

    def everything_arrives_in_the_end(self):
        for path in self.files.values():
            path.write_text(path.read_text("utf-8").replace(TYPO, ""), "utf-8")
        self.next_session(accept=False)
        wanted, left = self.wanted(), self.teller.quit().waiting()
        for who, path in self.files.items():
            marks = [mark for result in wanted for name, mark in result.marks if name == who]
            assert self.watched(path) == Counter(marks)
            sheet, kinds = (
                load_sheet(path, PACKS).sheet,
                Counter(self.kinds[mark] for mark in marks),
            )
            points = kinds["being there"] + kinds["a tournament"]
            assert sheet.tallies.get("experience", 0) == points
            assert kinds["a tournament"] <= 1  # there is one cup
            assert sum(record.matches for record in sheet.records.values()) == kinds["match"]
        # Two lines of play can give one pairing two results. That is the storyteller's to settle.
        assert [each for each in left if not (each.owner and each.owner.kind == "bracket")] == []
        if not left:
            cup = load_tournament(self.teller.chronicle.tournaments / "cup.toml")
            games = [(frozenset(p.sides), p.winner) for p in pairings(cup) if p.games]
            assert Counter(games) == Counter(result.game for result in wanted if result.game)


def test_a_tournaments_point_is_given_once_though_two_branches_close_after_its_bout():
    evenings = Evenings()
    try:
        evenings.first_evening()
        evenings.fight_again_in_a_branch(closes=False, what_if=False, winner="2")
        evenings.give_or_clear_a_bout(key="2", which=1)
        evenings.fight_again_in_a_branch(closes=True, what_if=False, winner="1")
        evenings.next_session(accept=False)

        sheets = [load_sheet(path, PACKS).sheet for path in evenings.files.values()]
        # All were there on one night, and Caio won a bout of the cup.
        assert [sheet.tallies["experience"] for sheet in sheets] == [1, 1, 2]
    finally:
        evenings.teardown()


@pytest.mark.parametrize("seed", range(max(1, EVENINGS // 4)))
def test_each_result_is_on_its_own_sheet_once_or_waits(seed):
    evenings = Evenings()
    try:
        evenings.first_evening()
        evenings.play(Random(seed), 24)
    finally:
        evenings.teardown()
