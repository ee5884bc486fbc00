"""Where saved characters go next: to whoever asked for a fighter, or into a fight."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import structs

from sftui.rules.model.sheet import PLAYER, Sheet
from sftui.rules.rulesets import ruleset_named
from sftui.rules.rulings.lineup import Entrant, check_ruleset
from sftui.store.disk.files import bundled
from sftui.store.sheets import SheetFile, load_sheet
from sftui.tui.chronicle.keeper import Keeper
from sftui.tui.fight.drafts import set_up
from sftui.tui.fight.prompts.cards import CardPrompt
from sftui.tui.fight.prompts.idle import once_accepted
from sftui.tui.fight.recruit import Recruit
from sftui.tui.fight.setup import Setup
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.keys import Key
from sftui.tui.table.table import Table

Way = Callable[[Sequence[SheetFile]], None]


def asks_for_a_fighter(controller: Controller) -> bool:
    return isinstance(controller.prompt, Recruit | Setup)


def way_from(controller: Controller) -> Way | None:
    """None from a screen that has other work on, such as a sheet or an open dialog."""
    prompt = controller.prompt
    if isinstance(prompt, Recruit):
        return partial(_answer, prompt)
    if isinstance(prompt, Setup):
        return lambda files: prompt.entrants.extend(_entrants(prompt.table, files))
    is_free = not prompt.is_modal and all(
        type(each) is Table if isinstance(each, Table) else isinstance(each, Keeper)
        for each in controller.trail
    )
    return partial(_fight, controller) if is_free else None


def table_of(controller: Controller) -> Table | None:
    """The one under this screen, or else the last that waits at home."""
    screens = (*controller.trail, *reversed(controller.trail[-1].tables_left))
    return next((each for each in screens if type(each) is Table), None)


def need_the_same_game(controller: Controller, sheet: Sheet) -> None:
    if (table := table_of(controller)) and table.fight.state.phase != "idle":
        check_ruleset(table.fight.state, sheet)


def _answer(finder: Recruit, files: Sequence[SheetFile]) -> None:
    def pick_each() -> None:
        for file in files:
            if finder.table.fight.state.phase == "idle" or finder.table.dialogs:
                finder.item_for(file, "").act()
            else:
                finder.take(_entrants(finder.table, [file])[0])

    finder.finish(pick_each)
    _turn_to(finder.table, files[0].sheet.name)


def _fight(controller: Controller, files: Sequence[SheetFile]) -> None:
    table = controller.next_controller = controller.trail[-1].tonights_table()
    assert isinstance(table, Table)
    if table.fight.state.phase == "idle":
        once_accepted(table, partial(_line_up, table, files))
    else:
        table.bring_in(*_entrants(table, files))
        _turn_to(table, files[0].sheet.name)


def _turn_to(table: Table, name: str) -> None:
    """While cards are being chosen, theirs is asked for first."""
    if isinstance(prompt := table.prompt, CardPrompt):
        for _ in prompt.turns:
            if prompt.fighter != name:
                prompt.press(Key("right"))


def _line_up(table: Table, files: Sequence[SheetFile]) -> None:
    """At the head of the usual one. With nobody to fight, a bundled fighter stands in."""
    set_up(table)
    form, newcomers = table.prompt, _entrants(table, files)
    assert isinstance(form, Setup)
    game = newcomers[0].sheet.ruleset
    others = [each for each in form.entrants if each.sheet.ruleset == game]
    if any(each.party for each in others) and not all(each.party for each in newcomers):
        in_the_scene = table.fight.state.story.person  # the last fight's foes make way
        others = [each for each in others if each.party or in_the_scene(each.sheet.name)]
    form.entrants = [*newcomers, *others]
    start = form.keys["enter"]

    def start_with_them() -> None:
        start()
        _turn_to(table, files[0].sheet.name)

    form.keys["enter"] = start_with_them
    if len(form.entrants) == 1:
        form.entrants.append(_sparring_partner(table, game))
    if game != form.terms.ruleset:
        kept = (rule for rule in form.terms.house_rules if rule in ruleset_named(game).house_rules)
        form.terms = structs.replace(form.terms, ruleset=game, house_rules=tuple(kept))


def _sparring_partner(table: Table, game: str) -> Entrant:
    name = ruleset_named(game).quick_fight[-1]
    return load_sheet(bundled("content") / "fighters" / f"{name}.toml", table.roster.packs).entrant


def _entrants(table: Table, files: Sequence[SheetFile]) -> list[Entrant]:
    """A player's character is of the party, and holds cards and dice as the others do."""
    party = table.fight.state.party()
    return [
        structs.replace(file.entrant, party=True, seat=(party[0] if party else file.entrant).seat)
        if file.sheet.part == PLAYER
        else file.entrant
        for file in files
    ]
