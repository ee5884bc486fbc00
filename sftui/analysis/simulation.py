"""Many fights between autopilots, on the one engine."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections import Counter
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from hashlib import blake2b

from msgspec import Struct, field, structs

from sftui.analysis.autopilot import answer_for_all, heeded
from sftui.rules.basics.errors import InputError
from sftui.rules.engine import Engine
from sftui.rules.model.answers import Proceed
from sftui.rules.model.events import Damaged
from sftui.rules.model.state import State
from sftui.words.message import msg

LONGEST = 100
"""Turns, after which a fight with no limit is decided on time."""
_BATCH = 50
_MOST_JOBS = 61
"""Windows refuses a larger pool."""


class Tally(Struct):
    """Whole numbers only, so that the order in which batches come in cannot matter."""

    fights: int = 0
    turns: int = 0
    on_time: int = 0
    draws: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    damage: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By side and card."""
    knockouts: Counter[tuple[str, str]] = field(default_factory=Counter)

    def add(self, other: Tally) -> None:
        for name in self.__struct_fields__:
            setattr(self, name, getattr(self, name) + getattr(other, name))


def play_fights(start: State, seed: int, numbers: range) -> Tally:
    """Each fight's dice depend on the seed and its own number alone."""
    tally, engine = Tally(), Engine(start)
    engine.fight.heeded = heeded
    for number in numbers:
        state = start.checkpoint()
        own_seed = int.from_bytes(blake2b(f"{seed} {number}".encode(), digest_size=6).digest())
        limit = start.terms.turn_limit or LONGEST
        state.terms = structs.replace(start.terms, seed=own_seed, turn_limit=limit)
        engine.restart(state)
        _play_out(engine, tally)
    return tally


def _play_out(engine: Engine, tally: Tally) -> None:
    state, fight = engine.state, engine.fight
    while state.result is None:
        question = engine.question
        for event in engine.answer(answer_for_all(fight, question) if question else Proceed()):
            if type(event) is Damaged and event.by and event.amount:
                blow = state.fighters[event.by].side, event.card
                tally.damage[blow] += event.amount
                if any(after <= 0 < before for before, after in event.tracks.values()):
                    tally.knockouts[blow] += not state.fighters[event.fighter].is_fighting
    tally.fights += 1
    tally.turns += state.turn
    tally.on_time += state.result.ended == "time"
    if state.result.winner is None:
        tally.draws += 1
    else:
        tally.wins[state.result.winner] += 1


class Simulation:
    """Batches of fights in worker processes. Call `poll` until `is_over`, or `cancel`.

    `start_method` is multiprocessing's. A program with threads running must pass "spawn".
    """

    def __init__(
        self,
        start: State,
        fights: int,
        seed: int,
        jobs: int | None = None,
        start_method: str | None = None,
    ) -> None:
        self.start, self.fights, self.seed = start, fights, seed
        self.sides = list(dict.fromkeys(fighter.side for fighter in start.fighters.values()))
        self.tally = Tally()
        self._firsts = iter(range(0, fights, _BATCH))
        self._jobs = min(jobs or os.cpu_count() or 1, _MOST_JOBS, -(-fights // _BATCH))
        self._running: set[Future[Tally]] = set()
        self._pool: ProcessPoolExecutor | None = None
        self.is_over = False
        if self._jobs > 1 or start_method:
            context = multiprocessing.get_context(start_method)
            self._pool = ProcessPoolExecutor(self._jobs, context, initializer=_serve_the_parent)
            self._submit()

    def poll(self, seconds: float | None = None) -> None:
        """Take in what has finished, waiting so long for it. With one job, play a batch here."""
        if self.is_over:
            return
        if self._pool is None:
            if batch := self._next_batch():
                self.tally.add(play_fights(self.start, self.seed, batch))
        else:
            done, self._running = wait(self._running, seconds, FIRST_COMPLETED)
            try:
                for future in done:
                    self.tally.add(future.result())
                self._submit()
            except BrokenExecutor:
                self.cancel()
                raise InputError(
                    msg("The simulation stopped: a worker process was ended.")
                ) from None
        if self.tally.fights == self.fights:
            self.cancel()

    def cancel(self) -> None:
        """The tally keeps the fights that were finished."""
        self.is_over = True
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)

    def _next_batch(self) -> range:
        first = next(self._firsts, self.fights)
        return range(first, min(first + _BATCH, self.fights))

    def _submit(self) -> None:
        """A few batches ahead for each worker: enough to keep it busy, and quick to cancel."""
        while self._pool and len(self._running) < 3 * self._jobs and (batch := self._next_batch()):
            self._running.add(self._pool.submit(play_fights, self.start, self.seed, batch))


def _serve_the_parent() -> None:
    """Ctrl+C reaches every process in the terminal, and it is the parent's to handle."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    """A worker whose parent is killed would wait for its next batch for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
