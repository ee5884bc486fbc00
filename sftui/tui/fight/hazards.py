"""Hazards, equipment and advantages: a menu of rulings that ask their own questions."""

from collections.abc import Callable
from functools import partial

from sftui.rules.core.fight import Fight
from sftui.rules.model.events import Damaged, Event, Told
from sftui.rules.model.questions import Steps
from sftui.rules.rulings import advantages, ground, hazards
from sftui.session.telling.narration import narrate
from sftui.tui.kit.dialogs import Item, Menu
from sftui.tui.table.procedures import run_procedure
from sftui.tui.table.table import Table
from sftui.tui.table.who import for_whom
from sftui.words.language import show
from sftui.words.message import Words, keyword, msg, named
from sftui.words.styled import text_of

WORD = keyword("HAZARD")
_Hazard = Callable[[Fight, str], Steps[None]]
_ROWS: tuple[tuple[str, Words, Words, Words, _Hazard], ...] = (
    ("f", msg("A fall"), msg("by storeys"), msg("Who falls?"), hazards.fall),
    (
        "b",
        msg("Fire"),
        msg("burns each turn, until it is left"),
        msg("Who is in the fire?"),
        hazards.fire,
    ),
    (
        "w",
        msg("Water"),
        msg("going under, scuba gear, coming up"),
        msg("Who dives or comes up?"),
        hazards.dive,
    ),
    (
        "n",
        msg("A net"),
        msg("caught in it, or getting out"),
        msg("Who is under the net?"),
        hazards.net,
    ),
    (
        "a",
        msg("Armour"),
        msg("more Soak, or only against bullets"),
        msg("Who wears it?"),
        hazards.armour,
    ),
    ("l", msg("A forklift"), msg("turning and ramming"), msg("Who drives?"), hazards.forklift),
    (
        "p",
        msg("A wrist computer"),
        msg("its stored Knowledges"),
        msg("Who uses it?"),
        hazards.wrist_computer,
    ),
    (
        "y",
        msg("Natural flight"),
        msg("taking wing, or landing"),
        msg("Who flies?"),
        hazards.take_wing,
    ),
    (
        "g",
        msg("On the ground"),
        msg("fighting on without getting up"),
        msg("Who stays down?"),
        ground.stay_down,
    ),
    (
        "i",
        msg("Intimidation"),
        msg("before the first turn"),
        msg("Who intimidates?"),
        advantages.intimidate,
    ),
    (
        "h",
        msg("A home Arena"),
        msg("its owner's edge"),
        msg("Whose Arena is this?"),
        advantages.at_home,
    ),
    (
        "s",
        msg("Studying the Arena"),
        msg("cancels that edge"),
        msg("Who studies it?"),
        advantages.study_arena,
    ),
)


def hazard(table: Table) -> None:
    items = [
        Item(label, partial(for_whom, table, WORD, partial(_run, table, steps), who), key, more)
        for key, label, more, who, steps in _ROWS
    ]
    whose = partial(
        for_whom, table, WORD, partial(_bring_companion, table), msg("Whose companion?")
    )
    items.append(Item(msg("An animal companion"), whose, "c", msg("joins its owner's side")))
    for number, condition in enumerate(table.fight.ruleset.attacks.conditions, 1):
        put_on = partial(_run, table, partial(advantages.condition, label=condition))
        whom = partial(for_whom, table, WORD, put_on, msg("On whom?"))
        items.insert(
            number - 1,
            Item(show(named(condition)).capitalize(), whom, str(number), msg("on, or off")),
        )
    table.ask(Menu(table, WORD, msg("What comes into it?"), items))


def _run(table: Table, steps: _Hazard, name: str) -> None:
    run_procedure(table, WORD, lambda fight: steps(fight, name), partial(_tell, table))


def _tell(table: Table, events: list[Event]) -> None:
    for event in events:
        if isinstance(event, Told | Damaged):
            said = "".join(map(text_of, narrate(event)))
            table.message += [(f"· {said.strip()} ", "name")]


def _bring_companion(table: Table, name: str) -> None:
    called, kind = advantages.companion_of(table.fight, name)
    animal = advantages.as_companion(table.fight, name, table.roster.find(kind).entrant, called)
    table.bring_in(animal)
