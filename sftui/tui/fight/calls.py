"""Calls, which anyone may shout at any prompt: interrupt, abort, buy a success."""

from collections.abc import Callable
from functools import partial

from sftui.rules.basics.errors import InputError
from sftui.rules.combat import ladder
from sftui.rules.model.answers import Abort, BuySuccess, Call, Interrupt
from sftui.rules.model.questions import Roll
from sftui.session.play import shouts
from sftui.tui.fight.cards import AbortPrompt
from sftui.tui.kit.dialogs import Item, Menu
from sftui.tui.table.dice import DicePrompt
from sftui.tui.table.table import Table
from sftui.tui.table.who import Who


def interrupt(table: Table) -> None:
    _shout(table, Interrupt, "interrupt", lambda n, step: table.answer(Interrupt(n), back_to=step))


def abort(table: Table) -> None:
    _shout(table, Abort, "abort", lambda name, step: table.ask(AbortPrompt(table, name, step)))


def interrupt_move(table: Table) -> None:
    step = shouts.last_move(table.session)
    if step is None:
        raise InputError("Nobody has just made a move that could be interrupted.")
    table.change(lambda: table.session.rewind(step))


def buy(table: Table) -> None:
    name = table.prompt.fighter
    if name is None or table.session.question is None:
        raise InputError("Nobody is about to roll.")
    table.answer(BuySuccess(name))
    if not isinstance(table.session.question, Roll):
        boost = table.fight.ruleset.spending.boost
        table.say(f"{name} will buy {boost} on their next roll this turn.", "good")


def take_over_roll(table: Table) -> None:
    """Go back to the roll just made, to type real dice for it."""
    last = next(shouts.recent_rolls(table.session), None)
    if last is None:
        raise InputError("No roll has just been made. Undo goes further back.")
    table.change(lambda: table.session.rewind(last[0]))
    if isinstance(table.prompt, DicePrompt):
        table.say("Back before the roll: type its successes or faces.", "muted")


def _shout(
    table: Table, kind: type[Call], verb: str, make: Callable[[str, int | None], None]
) -> None:
    now = shouts.can_call(table.session.question, kind)
    earlier = shouts.before_the_roll(table.session, kind)

    def when(name: str) -> None:
        before = earlier.get(name)
        if before is None and name not in now and table.fight.play(name).progress == "done":
            raise InputError(f"{name} has already acted.")
        if before is None or (name in now and not before.was_target):
            make(name, None)
            return
        label = f"go back to before {before.roller}'s roll"
        items = [Item(label, partial(make, name, before.step))]
        if name in now:
            items.append(Item(f"{verb} now", partial(make, name, None), table.keymap["no"]))
        table.ask(Menu(table, verb.upper(), f"{name} shouts after the roll.", items))

    attacked = [a.target for a in table.fight.state.actions[-1:] if a.target in now]
    attacked += [name for name, before in earlier.items() if before.was_target]
    could = list(dict.fromkeys([*filter(None, attacked), *now, *earlier]))
    if len(could) == 1:
        when(could[0])
    elif could:
        table.ask(Who(table, verb.upper(), f"Who {verb}s?", could, when))
    elif ladder.is_open(table.fight) and ladder.waiting(table.fight):
        question = f"By the rules nobody can {verb}. Who does, as a ruling?"
        table.ask(Who(table, verb.upper(), question, [], when))
    else:
        raise InputError(f"Nobody can {verb} just now.")
