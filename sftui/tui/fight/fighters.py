"""A fighter's part: joining, leaving, changing sides, weapons, and who runs them."""

from functools import partial

from msgspec import structs

from sftui.exchange.text.sheet_text import maneuver_lines, technique_words
from sftui.rules.basics.errors import InputError
from sftui.rules.model.events import Seated
from sftui.rules.model.state import Seat
from sftui.rules.rulings import arming, overruling
from sftui.rules.rulings.lineup import Entrant, side_words
from sftui.tui.fight.recruit import Recruit
from sftui.tui.kit.dialogs import Finder, Item, Menu
from sftui.tui.table.table import Table
from sftui.tui.table.who import for_whom
from sftui.words.message import Words, joined, keyword, msg, named

WORD = keyword("FIGHTER")
NO_GROUPS = msg("A group needs a fight to join. Set one up first.")

_OFFERED = {
    "when attacked": msg("Is offered interrupts when attacked"),  # not prose
    "always": msg("Is offered interrupts always"),
    "only if shouted": msg("Is offered interrupts only if shouted"),  # not prose
}


def add(table: Table) -> None:
    table.ask(Recruit(table, partial(join, table)))


def join(table: Table, entrant: Entrant) -> None:
    """The running fight, or between fights the party."""
    if table.fight.state.phase == "idle":
        if entrant.count > 1:
            raise InputError(NO_GROUPS)
        if not entrant.party:
            entrant = structs.replace(entrant, party=True, seat=Seat("paper", real_dice=True))
    table.bring_in(entrant)


def change_part(table: Table) -> None:
    for_whom(table, WORD, partial(_part_menu, table))


def _part_menu(table: Table, name: str) -> None:
    fighter = table.fight[name]
    seat, on_paper = fighter.seat, fighter.seat.cards == "paper"

    def reseat(label: Words, key: str, party: bool = fighter.party, **changes: object) -> Item:
        seated = Seated(name, structs.replace(seat, **changes), party)
        return Item(label, lambda: table.override([seated]), key)

    def attach(entrant: Entrant) -> None:
        table.override(overruling.attach_sheet(table.fight, name, entrant))

    if fighter.is_fighting:
        items = [
            Item(msg("Flees"), table.ruling(overruling.set_status, name, "fled"), "f"),
            Item(msg("Surrenders"), table.ruling(overruling.set_status, name, "surrendered"), "s"),
            Item(msg("Is out"), table.ruling(overruling.set_status, name, "out"), "k"),
        ]
    else:
        label = msg("Wakes up") if fighter.status == "out" else msg("Comes back")
        items = [Item(label, table.ruling(overruling.set_status, name, "fighting"), "w")]
    ways = list(_OFFERED)
    asked = ways[(ways.index(seat.asked) + 1) % len(ways)]
    items += [
        Item(msg("Changes sides"), partial(_side_menu, table, name), "c"),
        Item(
            msg("Appears") if fighter.hidden else msg("Hides"),
            table.ruling(overruling.set_hidden, name, not fighter.hidden),
            "h",
        ),
        reseat(
            msg("Is run by the storyteller") if on_paper else msg("Holds paper cards"),
            "p",
            cards="storyteller" if on_paper else "paper",
        ),
        reseat(
            msg("Uses the program's dice") if seat.real_dice else msg("Rolls real dice"),
            "d",
            real_dice=not seat.real_dice,
        ),
        reseat(msg("Is run by the storyteller"), "o", cards="storyteller")
        if seat.cards == "autopilot"
        else reseat(msg("Is run by the autopilot"), "o", cards="autopilot", real_dice=False),
        reseat(_OFFERED[asked], "i", asked=asked),
        reseat(
            msg("Leaves the party") if fighter.party else msg("Joins the party"),
            "j",
            not fighter.party,
        ),
        Item(msg("Gets another sheet"), lambda: table.ask(Recruit(table, attach)), "a"),
        Item(msg("Gets a weapon"), partial(_weapon_finder, table, name), "g"),
    ]
    is_put_away = fighter.grip.place == "put away"  # not prose
    if weapon := table.fight.wielded(name):
        drops = msg("Drops the {weapon}", weapon=named(weapon.name))
        puts_away = msg("Puts away the {weapon}", weapon=named(weapon.name))
        items.append(Item(drops, table.ruling(arming.drop, name), "x"))
        items.append(Item(puts_away, table.ruling(arming.put_away, name), "u"))
    elif is_put_away and (weapon := table.fight.deck(name).weapon):
        draws = msg("Draws the {weapon}", weapon=named(weapon.name))
        items.append(Item(draws, table.ruling(arming.draw, name), "u"))
    table.ask(Menu(table, WORD, f"{name}:", items))


def _weapon_finder(table: Table, name: str) -> None:
    library = table.roster.packs.library(table.fight.ruleset.name)
    if not library.weapons:
        raise InputError(
            msg("No pack has weapons for {game}.", game=named(table.fight.ruleset.title))
        )
    items = [
        Item(
            named(weapon.name),
            table.ruling(arming.give, name, weapon, library),
            detail=joined(", ", [technique_words(weapon), *map(named, weapon.also)]),
            more=maneuver_lines(weapon)[:4],
        )
        for weapon in sorted(library.weapons, key=lambda weapon: weapon.name)
    ]
    if table.fight.deck(name).weapon:
        items.append(Item(msg("None"), table.ruling(arming.give, name, None, library)))
    table.ask(Finder(table, WORD, msg("{name}'s weapon:", name=name), items))


def _side_menu(table: Table, name: str) -> None:
    fighters = table.fight.state.fighters
    sides = {f.side: side_words(f.side) for f in fighters.values() if f.status != "aside"}
    sides.setdefault(name, msg("Nobody"))
    sides.pop(fighters[name].side, None)
    items = [
        Item(label, table.ruling(overruling.set_side, name, side), str(number)[-1:])
        for number, (side, label) in enumerate(sides.items(), 1)
    ]
    table.ask(Menu(table, WORD, msg("{name} sides with:", name=name), items))
