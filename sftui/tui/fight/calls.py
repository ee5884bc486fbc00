"""Calls, which anyone may shout at any prompt: interrupt, abort, buy a success."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from sftui.rules.basics.errors import InputError
from sftui.rules.combat import ladder
from sftui.rules.model.answers import Abort, BuySuccess, Call, Interrupt
from sftui.rules.model.questions import Roll
from sftui.session.play import shouts
from sftui.tui.fight.prompts.cards import AbortPrompt
from sftui.tui.kit.dialogs import Item, Menu
from sftui.tui.table.dice import DicePrompt
from sftui.tui.table.table import Table
from sftui.tui.table.who import Who
from sftui.words.message import Words, keyword, msg, named


class _Shout(Struct, frozen=True):
    """A kind of call, and all that is said of it."""

    kind: type[Call]
    word: str
    now: Words
    who: Words
    as_a_ruling: Words
    nobody: Words


_INTERRUPT = _Shout(
    Interrupt,
    keyword("INTERRUPT"),
    now=msg("interrupt now"),
    who=msg("Who interrupts?"),
    as_a_ruling=msg("By the rules nobody can interrupt. Who does, as a ruling?"),
    nobody=msg("Nobody can interrupt just now."),
)
_ABORT = _Shout(
    Abort,
    keyword("ABORT"),
    now=msg("abort now"),
    who=msg("Who aborts?"),
    as_a_ruling=msg("By the rules nobody can abort. Who does, as a ruling?"),
    nobody=msg("Nobody can abort just now."),
)


def interrupt(table: Table) -> None:
    _hear(table, _INTERRUPT, lambda name, step: table.answer(Interrupt(name), back_to=step))


def abort(table: Table) -> None:
    _hear(table, _ABORT, lambda name, step: table.ask(AbortPrompt(table, name, step)))


def interrupt_move(table: Table) -> None:
    step = shouts.last_move(table.session)
    if step is None:
        raise InputError(msg("Nobody has just made a move that could be interrupted."))
    table.change(lambda: table.session.rewind(step))


def buy(table: Table) -> None:
    name = table.prompt.fighter
    if name is None or table.session.question is None:
        raise InputError(msg("Nobody is about to roll."))
    table.answer(BuySuccess(name))
    if not isinstance(table.session.question, Roll):
        boost = named(table.fight.ruleset.spending.boost)
        said = msg("{name} will buy {boost} on their next roll this turn.", name=name, boost=boost)
        table.say(said, "good")


def take_over_roll(table: Table) -> None:
    """Go back to the roll just made, to type real dice for it."""
    last = next(shouts.recent_rolls(table.session), None)
    if last is None:
        raise InputError(msg("No roll has just been made. Undo goes further back."))
    table.change(lambda: table.session.rewind(last[0]))
    if isinstance(table.prompt, DicePrompt):
        table.say(msg("Back before the roll: type its successes or faces."), "muted")


def _hear(table: Table, shout: _Shout, make: Callable[[str, int | None], None]) -> None:
    now = shouts.can_call(table.session.question, shout.kind)
    earlier = shouts.before_the_roll(table.session, shout.kind)

    def when(name: str) -> None:
        before = earlier.get(name)
        if before is None and name not in now and table.fight.play(name).progress == "done":
            raise InputError(msg("{name} has already acted.", name=name))
        if before is None or (name in now and not before.was_target):
            make(name, None)
            return
        label = msg("go back to before {name}'s roll", name=before.roller)
        items = [Item(label, partial(make, name, before.step))]
        if name in now:
            items.append(Item(shout.now, partial(make, name, None), table.keymap["no"]))
        table.ask(Menu(table, shout.word, msg("{name} shouts after the roll.", name=name), items))

    attacked = [a.target for a in table.fight.state.actions[-1:] if a.target in now]
    attacked += [name for name, before in earlier.items() if before.was_target]
    could = list(dict.fromkeys([*filter(None, attacked), *now, *earlier]))
    if len(could) == 1:
        when(could[0])
    elif could:
        table.ask(Who(table, shout.word, shout.who, could, when))
    elif ladder.is_open(table.fight) and ladder.waiting(table.fight):
        table.ask(Who(table, shout.word, shout.as_a_ruling, [], when))
    else:
        raise InputError(shout.nobody)
