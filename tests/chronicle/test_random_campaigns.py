"""Random campaigns of tournaments, days and seasons, in which nothing is lost or counted twice.

SFTUI_CAMPAIGNS=50 makes a long run of it.
"""

import os
import re
from collections import Counter
from random import Random

import pytest
from msgspec import structs

from sftui.chronicle.circuit import Circuit
from sftui.chronicle.ledger import Ledger
from sftui.chronicle.sheet_editor import Workbench
from sftui.rules.career.tournament import champion, pairings
from sftui.rules.model import events as ev
from sftui.rules.model.season import Wishes
from sftui.rules.model.sheet import Record
from sftui.store.calendars import load_calendar
from sftui.store.sheets import load_sheet
from sftui.store.tournaments import load_tournament
from sftui.tui.chronicle.bracket import Bracket
from sftui.tui.chronicle.tournaments import go_to_bracket
from sftui.tui.creation.commands import open_creation
from sftui.tui.kit.keys import Keymap
from tests.chronicle.keeping import PACKS
from tests.chronicle.storyteller import ACCEPT, CLOSE, NEXT, SHEET, Storyteller
from tests.tui.keyboard import Blind
from tests.tui.monkey import wait_for_the_circuit

CAMPAIGNS = int(os.environ.get("SFTUI_CAMPAIGNS", "2"))
PARTY, RIVALS = ("Ana", "Bruno"), ("Caio", "Dora", "Edu")
CASH, ALLOWANCE, PURSE = 100, 500, 7001
SYSTEMS = ("single elimination", "double elimination", "round robin", "groups then elimination")
LINES = 'id = "{id}"\nruleset = "{ruleset}"\nexperience = 40\n'
RICH = f"cash = {CASH}\nbackgrounds = {{ resources = 1 }}\n"
TAUGHT = 'teachers = [{name = "Bo", role = "staff", teaches = ["physical"]}]\n'


def assert_same(what, found, expected):
    assert found == expected, f"{what}: {found}, and not {expected}"


class Campaign:
    def __init__(self, folder, seed):
        self.random, self.teller = Random(seed), Storyteller(folder)
        self.chronicle = self.teller.chronicle
        self.ruleset = ("sf20", "rising-forces")[seed % 2]
        self.chronicle.set_rules(self.ruleset, ())
        self.files, self.by_hand, self.passings, self.cups = {}, Counter(), {}, []
        for name in (*PARTY, *RIVALS):
            lines = LINES.format(id=name, ruleset=self.ruleset)
            lines += RICH + TAUGHT if name in PARTY else "rival = true\n"
            self.files[name] = self.teller.file(name)
            self.files[name].write_text(SHEET.format(name=name) + lines, "utf-8")
        self.chronicle.calendar.write_text(f'seed = {seed}\nid = "ours"\ncircuit = true\n', "utf-8")
        self.teller.start(NEXT)

    def step(self, steps):
        step = self.random.choice(steps)
        print(step.__name__)
        step()
        self.back_out()
        for each in self.teller.session.timeline.steps:
            kinds = {type(event): event for event in each.override}
            if passed := kinds.get(ev.DaysPassed):
                self.passings[passed.id] = passed, kinds.get(ev.SeasonPassed)

    def play(self, length):
        for _ in range(length):
            self.step(
                [
                    *self.what_undo_reaches(),
                    *(self.undo, self.undo_and_redo, self.undo_everything, self.branch),
                    *(self.close, self.restart, self.next_session),
                    *(self.edit_cash, self.rename_a_file, self.teach),
                ]
            )
        self.next_session()

    def what_undo_reaches(self):
        return [*[self.bout] * 5, self.clear, self.withdraw, self.days, self.days, self.send]

    # At the table

    def type(self, keys):
        for key in keys:
            wait_for_the_circuit(self.teller.type(key).controller)

    def back_out(self):
        while self.teller.controller.dialogs:
            self.type("⎋")

    def settle(self):
        """Undo and branches can land in a fight, or before its results."""
        if self.teller.session.state.phase != "idle":
            self.type("ee" + self.random.choice("12"))
        if not self.teller.session.state.is_settled:
            self.type(ACCEPT)
        self.back_out()

    def new_cup(self):
        self.cups.append(path := self.chronicle.tournaments / f"cup-{len(self.cups)}.toml")
        text = f'id = "{path.stem}"\nprize = {PURSE}\nturn_limit = 3\n'
        text += f'system = "{self.random.choice(SYSTEMS)}"\n'
        for term in ("day_apart", "third_place", "rest"):
            text += f"{term} = {self.random.choice(('true', 'false'))}\n"
        for name in self.random.sample(sorted(self.files), self.random.randint(2, 4)):
            text += f'[[entrant]]\nname = "{name}"\nids = ["{name}"]\n'
            text += f'members = ["../characters/{self.files[name].name}"]\n'
        path.write_text(text, "utf-8")

    def bracket(self, path):
        self.settle()
        go_to_bracket(self.teller.controller, path)
        if not isinstance(self.teller.controller.prompt, Bracket):
            self.type("⏎")
        return self.teller.controller.prompt

    def bout(self):
        if not self.cups or champion(load_tournament(self.cups[-1])):
            self.new_cup()
        bracket, key = self.bracket(self.cups[-1]), self.random.choice("⏎120ssS")
        if isinstance(bracket, Bracket) and bracket.pairing.is_ready:
            self.type(key)
            while key != "S" and self.teller.controller.prompt in self.teller.controller.dialogs:
                if self.teller.controller.prompt is bracket:
                    break
                self.type("⏎")
            self.back_out()
            self.settle()

    def clear(self):
        if self.cups and isinstance(self.bracket(self.random.choice(self.cups)), Bracket):
            self.type("↑" * self.random.randrange(2) + "⌫")

    def withdraw(self):
        if self.cups and isinstance(bracket := self.bracket(self.cups[-1]), Bracket):
            entry = self.random.choice(bracket.bouts.tournament.entries)
            self.type(f"w{entry.name}⏎")
            self.type(self.random.choice("wdb"))

    def days(self):
        self.settle()
        self.type(f"Kd{self.random.randint(2, 14)}⏎")
        if self.teller.controller.dialogs:
            self.type("a")

    def send(self):
        self.settle()
        table, who = self.teller.controller, self.random.choice(PARTY)
        circuit = Circuit(table.ledger, table.roster)
        wishes = Wishes(sent={fixture.id: (who,) for fixture in circuit.due(9)})
        season = circuit.propose(9, wishes).wait()
        table.change(lambda: circuit.accept(season))

    def undo(self):
        self.type("u" * self.random.randint(1, 3))

    def undo_and_redo(self):
        before, steps = self.meanings(), len(self.teller.session.timeline.steps)
        self.type("u")
        if len(self.teller.session.timeline.steps) < steps:
            self.back_out()
            self.type("U")
            self.hold_as(before)

    def undo_everything(self):
        self.next_session()
        self.new_cup()
        before, timeline = self.meanings(), self.teller.session.timeline
        steps = len(timeline.steps)
        for _ in range(3):
            self.step(self.what_undo_reaches())
        while len(timeline.steps) > steps:
            was = len(timeline.steps)
            self.type("u")
            self.back_out()
            if len(timeline.steps) == was:  # a season had to write the night's results first
                assert any(type(e) is ev.WrittenBack for e in timeline.events)
                return
        self.hold_as(before)

    def branch(self):
        timeline = self.teller.session.timeline
        if (steps := len(timeline.steps) - self.random.randrange(4)) < 3:
            return
        is_what_if = self.random.random() < 0.4
        self.teller.type("L").controller.go(timeline.ends[steps])
        self.type("bw" if is_what_if else "bp")
        if is_what_if:
            before = self.meanings()
            for _ in range(3):
                self.step(self.what_undo_reaches())
            self.close()
            self.hold_as(before)
            self.next_session()

    def close(self):
        self.settle()
        self.type(CLOSE)

    def restart(self):
        self.teller.start("c")

    def next_session(self):
        self.settle()
        self.teller.start("e")
        while self.teller.controller.prompt.word == "RESULTS":
            self.type("⏎")
        self.type("⏎")
        self.back_out()
        self.hold_the_truths()

    # Away from it

    def edit_cash(self):
        path = self.files[who := self.random.choice(PARTY)]
        path.write_text(
            re.sub(r"cash = (-?\d+)", lambda m: f"cash = {int(m[1]) + 3}", path.read_text("utf-8")),
            "utf-8",
        )
        self.by_hand[who] += 3

    def rename_a_file(self):
        path = self.files[who := self.random.choice(sorted(self.files))]
        self.files[who] = path.rename(path.with_stem(path.stem + "x"))

    def teach(self):
        self.teller.quit()
        bench = Workbench(self.files[self.random.choice(PARTY)], PACKS, self.ruleset)
        bench.look_in(self.chronicle.roster(), Ledger(self.chronicle, PACKS))
        Blind(open_creation(bench, Keymap())).type("/stamina⏎+3")
        bench.close()
        self.restart()

    # What must hold

    def meanings(self):
        """Every file loads. The ids of results are the program's own affair."""
        found = {path: load_sheet(path, PACKS).sheet for path in self.files.values()}
        found |= {path: load_tournament(path) for path in self.cups}
        found[self.chronicle.calendar] = load_calendar(self.chronicle.calendar)
        plain = {path: structs.replace(each, applied=()) for path, each in found.items()}
        return {path.name: each for path, each in plain.items()}

    def hold_as(self, before):
        now = self.meanings()
        for name, was in before.items():
            for field in was.__struct_fields__:
                assert_same(f"{name}, {field}", getattr(now[name], field), getattr(was, field))

    def hold_the_truths(self):
        files = self.teller.files()
        Ledger(self.chronicle, PACKS).deliver()
        assert self.teller.files() == files

        calendar = load_calendar(self.chronicle.calendar)
        passings = [self.passings[each] for each in calendar.applied]
        assert calendar.day == 1 + sum(passed.days for passed, _ in passings)
        held = [each for _, event in passings if event for each in event.season.held]
        assert len({each.fixture for each in held}) == len(held)

        sheets = {file.sheet.id: file.sheet for file in self.chronicle.roster().own()}
        assert len(sheets) == len([*self.chronicle.characters.glob("*.toml")])
        records = {who: sum(sheet.records.values(), Record()) for who, sheet in sheets.items()}
        total = sum(records.values(), Record())
        assert total.wins == total.losses

        # Two lines of play can give one pairing two results. That is the storyteller's to settle.
        waiting = self.teller.waiting()
        assert [x.words for x in waiting if x.owner and x.owner.kind != "bracket"] == []
        if not any(x.owner for x in waiting):
            self.records_and_cash_are_their_sums(calendar, passings, sheets, records)

    def records_and_cash_are_their_sums(self, calendar, passings, sheets, records):
        seasons = [event.season for _, event in passings if event]
        bouts = [bout for season in seasons for held in season.held for bout in held.bouts]
        games = [(bout.fighters, bout.winners) for bout in bouts]
        cash = self.by_hand.copy()
        for cup in map(load_tournament, self.cups):
            cash[champion(cup)] += PURSE
            for each in pairings(cup):
                fought = each.games[: len(each.games) - (each.id in cup.forfeits)]
                games += [(each.sides, [winner]) for winner in fought]
        for growth in (growth for season in seasons for growth in season.growth):
            cash[growth.id] += growth.gains.tallies.get("cash", 0)
        for who, record in records.items():
            own = [who in winners for sides, winners in games if who in sides]
            assert_same(who, (record.wins, record.matches), (sum(own), len(own)))
        for who in PARTY:
            paid = ALLOWANCE * ((calendar.day - 1) // 30)
            assert_same(who, sheets[who].tallies["cash"], CASH + cash[who] + paid)


@pytest.mark.parametrize("seed", range(CAMPAIGNS))
def test_nothing_is_lost_or_counted_twice(seed, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "urandom", Random(seed).randbytes)  # new sessions' seeds, and ids
    campaign = Campaign(tmp_path / "chronicle", seed)
    try:
        campaign.play(16 if CAMPAIGNS <= 2 else 50)
    finally:
        campaign.teller.quit()
