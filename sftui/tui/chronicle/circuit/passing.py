"""Days passing with the circuit on: the bar, the proposal, and accepting it."""

from collections.abc import Callable
from functools import partial

from sftui.chronicle.circuit import Circuit, Stale
from sftui.exchange.text.season import size_words
from sftui.rules.model.season import Season, Wishes
from sftui.tui.chronicle.circuit.outcome import Outcome
from sftui.tui.chronicle.circuit.plan import Plan
from sftui.tui.chronicle.circuit.working import Working
from sftui.tui.table.table import Table
from sftui.words.message import Words, msg, plural, sentences


def propose(
    table: Table,
    days: int,
    passed: Callable[[], None],
    plainly: Callable[[], None],
    doctor: bool,
    *,
    leads_on: bool = False,
) -> None:
    """`passed` follows an accepted season. If nothing is fought, the days pass `plainly`.

    With `leads_on`, `passed` opens a prompt in which the table's keys do not work.
    """

    def work_out(wishes: Wishes, note: Words = "") -> None:
        circuit = Circuit(table.ledger, table.roster)
        what = plural("{n} day on the circuit.", "{n} days on the circuit.", days)
        show = partial(look, circuit, wishes, note)
        table.ask(Working(table, what, circuit.propose(days, wishes), show))

    def look(circuit: Circuit, wishes: Wishes, note: Words, season: Season) -> None:
        if not season.held and wishes == Wishes():
            table.say(msg("Too few rivals could enter, so no tournament was held."), "muted")
            plainly()
            return
        plan = Plan(table, circuit, wishes, season)
        table.ask(Outcome(plan, partial(accept, plan)))
        if note or circuit.left_out:
            table.say(sentences(note, *circuit.left_out))

    def accept(plan: Plan) -> None:
        try:
            table.change(lambda: plan.circuit.accept(plan.season, doctor=doctor))
        except Stale as stale:
            work_out(plan.wishes, sentences(stale.words, msg("This is how it goes now.")))
            return
        fought = size_words(plan.season)
        with_keys = msg(
            "Written: {fought}. {news} has the news; {undo} takes it all back.",
            fought=fought,
            news=table.keymap["news"],
            undo=table.keymap["undo"],
        )
        table.say(msg("Written: {fought}.", fought=fought) if leads_on else with_keys, "good")
        passed()

    work_out(Wishes())
