"""Hazards, equipment and advantages: a menu of rulings that ask their own questions."""

from collections.abc import Callable
from functools import partial

from sftui.rules.basics.errors import InputError
from sftui.rules.core.fight import Fight
from sftui.rules.model import natures
from sftui.rules.model.events import Damaged, Event, Told
from sftui.rules.model.questions import Steps
from sftui.rules.rulings import advantages, hazards
from sftui.session.telling.narration import narrate
from sftui.tui.kit.dialogs import Item, Menu
from sftui.tui.table.procedures import run_procedure
from sftui.tui.table.table import Table
from sftui.tui.table.who import for_whom
from sftui.words.styled import text_of

WORD = "HAZARD"
_Hazard = Callable[[Fight, str], Steps[None]]
_ROWS: tuple[tuple[str, str, str, str, _Hazard], ...] = (
    ("f", "A fall", "by storeys", "Who falls?", hazards.fall),
    ("b", "Fire", "burns each turn, until it is left", "Who is in the fire?", hazards.fire),
    ("w", "Water", "going under, scuba gear, coming up", "Who dives or comes up?", hazards.dive),
    ("n", "A net", "caught in it, or getting out", "Who is under the net?", hazards.net),
    ("a", "Armour", "more Soak, or only against bullets", "Who wears it?", hazards.armour),
    ("l", "A forklift", "turning and ramming", "Who drives?", hazards.forklift),
    ("p", "A wrist computer", "its stored Knowledges", "Who uses it?", hazards.wrist_computer),
    ("y", "Natural flight", "taking wing, or landing", "Who flies?", hazards.take_wing),
    ("i", "Intimidation", "before the first turn", "Who intimidates?", advantages.intimidate),
    ("h", "A home Arena", "its owner's edge", "Whose Arena is this?", advantages.at_home),
    ("s", "Studying the Arena", "cancels that edge", "Who studies it?", advantages.study_arena),
)


def hazard(table: Table) -> None:
    items = [
        Item(label, partial(for_whom, table, WORD, partial(_run, table, steps), who), key, more)
        for key, label, more, who, steps in _ROWS
    ]
    whose = partial(for_whom, table, WORD, partial(_bring_companion, table), "Whose companion?")
    items.append(Item("An animal companion", whose, "c", "joins its owner's side"))
    for number, condition in enumerate(table.fight.ruleset.conditions, 1):
        put_on = partial(_run, table, partial(advantages.condition, label=condition))
        whom = partial(for_whom, table, WORD, put_on, "On whom?")
        items.insert(number - 1, Item(condition.capitalize(), whom, str(number), "on, or off"))
    table.ask(Menu(table, WORD, "What comes into it?", items))


def _run(table: Table, steps: _Hazard, name: str) -> None:
    run_procedure(table, WORD, lambda fight: steps(fight, name), partial(_tell, table))


def _tell(table: Table, events: list[Event]) -> None:
    for event in events:
        if isinstance(event, Told | Damaged):
            said = "".join(map(text_of, narrate(event)))
            table.message += [(f"· {said.strip()} ", "name")]


def _bring_companion(table: Table, name: str) -> None:
    called, kind = natures.companion(table.fight[name].sheet)
    if not kind:
        raise InputError(f'{name}\'s sheet names no companion. Write one as companion = "Wolf".')
    animal = advantages.as_companion(table.fight, name, table.roster.find(kind).entrant, called)
    table.bring_in(animal)
