"""Hazards, equipment and advantages: a menu of rulings that ask their own questions."""

from functools import partial

from sftui.rules.basics.errors import InputError
from sftui.rules.model import natures
from sftui.rules.model.answers import Answer, Count, Pick, Throw
from sftui.rules.model.events import Damaged, Told
from sftui.rules.model.questions import Choose, ChooseNumber, Roll
from sftui.rules.rulings import advantages, hazards, procedures
from sftui.rules.rulings.procedures import WHOM
from sftui.session.telling.narration import narrate
from sftui.tui.fight.answers import usual_for
from sftui.tui.kit.dialogs import Item, Menu, NumberField
from sftui.tui.table.dice import RealDice
from sftui.tui.table.table import Table
from sftui.tui.table.who import Who, for_whom

WORD = "HAZARD"
_ROWS: tuple[tuple[str, str, str, str, procedures.Asking], ...] = (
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
        Item(label, partial(for_whom, table, WORD, partial(_go, table, steps, ()), who), key, more)
        for key, label, more, who, steps in _ROWS
    ]
    whose = partial(for_whom, table, WORD, partial(_bring_companion, table), "Whose companion?")
    items.append(Item("An animal companion", whose, "c", "joins its owner's side"))
    for number, condition in enumerate(table.fight.ruleset.conditions, 1):
        put_on = partial(_go, table, partial(advantages.condition, label=condition), ())
        whom = partial(for_whom, table, WORD, put_on, "On whom?")
        items.insert(number - 1, Item(condition.capitalize(), whom, str(number), "on, or off"))
    table.ask(Menu(table, WORD, "What comes into it?", items))


def _go(table: Table, steps: procedures.Asking, answers: tuple[Answer, ...], name: str) -> None:
    """Put the next question. With the last answer, the whole of it happens as one step."""

    def reply(answer: Answer) -> None:
        _go(table, steps, (*answers, answer), name)

    match asked := procedures.work_out(table.fight, steps, name, answers):
        case list():
            table.override(asked)
            for event in asked:
                if isinstance(event, Told | Damaged):
                    said = "".join(text for line in narrate(event) for text, _ in line)
                    table.message += [(f"· {said.strip()} ", "name")]
        case Roll() if asked.is_open or table.fight[asked.fighter].seat.real_dice:
            table.ask(RealDice(table, asked, bool(asked.boost), reply))
        case Roll():
            reply(Throw())
        case Choose() if asked.topic == WHOM:
            likely = [option.value for option in asked.options]
            table.ask(Who(table, WORD, asked.text, likely, lambda other: reply(Pick(other))))
        case Choose():
            options = enumerate(asked.options, 1)
            items = [Item(o.value, partial(reply, Pick(o.value)), str(n)[-1:]) for n, o in options]
            table.ask(Menu(table, WORD, asked.text, items))
        case ChooseNumber():
            default = asked.default.number
            table.ask(
                NumberField(
                    table,
                    WORD,
                    asked.text,
                    lambda n: reply(Count(n)),
                    default,
                    usual=usual_for(asked),
                )
            )
        case _:
            raise InputError("That raises a question which only the turn can ask.")


def _bring_companion(table: Table, name: str) -> None:
    called, kind = natures.companion(table.fight[name].sheet)
    if not kind:
        raise InputError(f'{name}\'s sheet names no companion. Write one as companion = "Wolf".')
    animal = advantages.as_companion(table.fight, name, table.roster.find(kind).entrant, called)
    table.bring_in(animal)
