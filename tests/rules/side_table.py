"""For the bench: sheets with more than ratings on them, and rulings that ask questions."""

from msgspec import structs

from sftui.rules.model.answers import Throw
from sftui.rules.model.questions import Roll
from sftui.rules.rulings.procedures import work_out
from sftui.store.packs import Packs


def with_sheet(make, **changes):
    """A bench fighter with a style, details or team combos."""

    def entrant(*args):
        made = make(*args)
        sheet = structs.replace(made.sheet, **changes)
        records = made.records | Packs().library().records_for(sheet)
        return structs.replace(made, sheet=sheet, records=records)

    return entrant


def able(make, abilities):
    return with_sheet(make, details={"natural_abilities": abilities})


def bring(fight, asking, name, *said):
    """Make a ruling from words, numbers and successes, all of which it must ask for.

    Returns its questions.
    """

    def procedure(scratch):
        return asking(scratch, name)

    answers, questions = [], []
    for value in said:
        asked = work_out(fight.engine.fight, procedure, answers)
        questions.append(asked)
        if isinstance(asked, Roll):
            answers.append(value if isinstance(value, Throw) else Throw(successes=value))
        else:
            answers.append(asked.answered_by(value))
    events = work_out(fight.engine.fight, procedure, answers)
    assert isinstance(events, list), f"it also asks {events}"
    fight.engine.override(events)
    fight.ruled = events
    return questions


def figures(fight, name, card):
    card = fight.card(name, card)
    return card.speed, card.damage, card.move
