import os
from random import Random

import pytest
from msgspec import structs

from sftui.analysis import circuit_tournament, off_screen, rivals, season
from sftui.chronicle.circuit import Circuit
from sftui.chronicle.days import begin_calendar
from sftui.chronicle.memory import Memory
from sftui.chronicle.news import front_page
from sftui.rules.model.season import Wishes
from tests.chronicle.storyteller import NEXT


@pytest.fixture(autouse=True)
def _a_quick_circuit(monkeypatch):
    """A coin decides each bout, and nobody is built or trained. The rest is the real circuit."""

    def toss(entrants, terms, arena, doctor, winner):
        winner = winner or Random(terms.seed).choice(entrants).side
        return off_screen.fight_bout(entrants, terms, None, winner=winner)

    def ranked(builder, sheet, seed, rank):
        return structs.replace(sheet, tallies=sheet.tallies | {"rank": rank})

    monkeypatch.setattr(os, "urandom", Random(1).randbytes)
    monkeypatch.setattr(circuit_tournament, "fight_bout", toss)
    monkeypatch.setattr(season, "train", lambda builder, sheet, seed: sheet)
    monkeypatch.setattr(rivals, "finish_at", ranked)


class World:
    """Ana and Bruno at the table, in a chronicle with a circuit."""

    def __init__(self, teller, rivals):
        self.teller = teller.start(NEXT)
        begin_calendar(self.table.ledger)
        circuit = self.circuit()
        circuit.accept(circuit.seed(rivals).wait())
        self.table.look_again()

    @property
    def table(self):
        return self.teller.controller

    @property
    def sheets(self):
        return [file.sheet for file in self.table.roster.own()]

    def circuit(self):
        return Circuit(self.table.ledger, self.table.roster)

    def live(self, days, wishes=Wishes()):  # noqa: B008
        circuit = self.circuit()
        circuit.accept(proposed := circuit.propose(days, wishes).wait())
        self.table.look_again()
        return proposed

    def front(self):
        return front_page(self.sheets, Memory(self.table.ledger))

    def told(self):
        front = self.front()
        return [str(each.words) for each in (*front.news, *front.rematches)]
