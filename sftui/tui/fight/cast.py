"""Who is at the table: joining, leaving, changing sides, and who runs whom."""

from functools import partial
from pathlib import Path

from msgspec import structs

from sftui.exchange.text.sheet_text import maneuver_lines, technique_words
from sftui.rules.basics.errors import InputError
from sftui.rules.career import time
from sftui.rules.model.events import Seated
from sftui.rules.model.state import Fighter, Seat
from sftui.rules.rulings import arming, overruling
from sftui.rules.rulings.lineup import Entrant
from sftui.tui.fight.recruit import Recruit
from sftui.tui.kit.destinations import (
    NewSheet,
    OpenSheet,
)
from sftui.tui.kit.dialogs import Finder, Item, Menu, Page
from sftui.tui.table.table import Table
from sftui.tui.table.who import for_whom
from sftui.words.columns import pad
from sftui.words.styled import Line

WORD = "FIGHTER"
_ASKED = ("when attacked", "always", "only if shouted")


def add(table: Table) -> None:
    """Into the running fight. Between fights, a player's character joins the party."""

    def bring(entrant: Entrant) -> None:
        if table.fight.state.phase == "idle":
            if entrant.count > 1:
                raise InputError("A group needs a fight to join. Set one up first.")
            if not entrant.party:
                entrant = structs.replace(entrant, party=True, seat=Seat("paper", real_dice=True))
        table.bring_in(entrant)

    table.ask(Recruit(table, bring))


def create(table: Table) -> None:
    table.ledger.need_for_keeps()
    table.go_to(NewSheet(table.roster, table.fight.ruleset.name))


def edit(table: Table) -> None:
    def take_up(path: Path) -> None:
        table.change(lambda: table.seating.take_up_sheet(path))

    table.ledger.need_for_keeps()
    table.go_to(OpenSheet(table.roster, take_up))


def change_part(table: Table) -> None:
    for_whom(table, WORD, partial(_part_menu, table))


def rest(table: Table) -> None:
    table.override(time.rest(table.fight))


def show_party(table: Table) -> None:
    ruleset = table.fight.ruleset
    pools = [pool for pool in ruleset.pools if pool.default is not None]
    tallies = [tally for tally in ruleset.tallies if not tally.startswith("temporary_")]
    heads = [pool.label for pool in pools] + [ruleset.label(tally) for tally in tallies]
    rows = {fighter.name: _figures(table, fighter, tallies) for fighter in _party(table)}
    widths = [
        max(len(head), 5, *(len(row[n]) for row in rows.values())) + 2
        for n, head in enumerate(heads)
    ]
    room = max(8, 74 - sum(widths))
    lines: list[Line] = [
        [(" " * room, ""), *((f"{h:>{w}}", "muted") for h, w in zip(heads, widths, strict=True))]
    ]
    for name, row in rows.items():
        lines.append(
            [
                (pad(name, room), "name"),
                *((f"{x:>{w}}", "") for x, w in zip(row, widths, strict=True)),
            ]
        )
    key = f"After a !: {ruleset.label(ruleset.role('aggravated'))}."
    key += " In brackets: temporary Renown." * (len(tallies) < len(ruleset.tallies))
    table.ask(Page(table, "PARTY", "The party", [*lines, [], [(key, "muted")]], "party"))


def _party(table: Table) -> list[Fighter]:
    """Everyone, at a table where nobody is marked as a player's character."""
    state = table.fight.state
    if not state.fighters:
        raise InputError(f"Nobody is here yet. {table.keymap['add']} adds a character.")
    return state.party() or list(state.fighters.values())


def _figures(table: Table, fighter: Fighter, tallies: list[str]) -> list[str]:
    sheet, pools = fighter.sheet, [p for p in table.fight.ruleset.pools if p.default is not None]
    gravest = [pool for pool in pools if pool.is_track][-1]
    lasting = fighter.pools.get(table.fight.ruleset.role("aggravated"))
    grave = f" !{lasting}" if lasting else ""
    figures = [
        f"{fighter.pools[pool.key]}/{sheet.pools[pool.key]}" + grave * (pool == gravest)
        for pool in pools
    ]
    for tally in tallies:
        extra = sheet.tallies.get(f"temporary_{tally}")
        figures.append(
            f"{sheet.tallies.get(tally, int(tally == 'rank'))}" + (f" ({extra})" if extra else "")
        )
    return figures


def _part_menu(table: Table, name: str) -> None:
    fighter = table.fight[name]
    seat, on_paper = fighter.seat, fighter.seat.cards == "paper"

    def reseat(label: str, key: str, party: bool = fighter.party, **changes: object) -> Item:
        seated = Seated(name, structs.replace(seat, **changes), party)
        return Item(label, lambda: table.override([seated]), key)

    def attach(entrant: Entrant) -> None:
        table.override(overruling.attach_sheet(table.fight, name, entrant))

    if fighter.is_fighting:
        items = [
            Item("Flees", table.ruling(overruling.set_status, name, "fled"), "f"),
            Item("Surrenders", table.ruling(overruling.set_status, name, "surrendered"), "s"),
            Item("Is out", table.ruling(overruling.set_status, name, "out"), "k"),
        ]
    else:
        label = "Wakes up" if fighter.status == "out" else "Comes back"
        items = [Item(label, table.ruling(overruling.set_status, name, "fighting"), "w")]
    asked = _ASKED[(_ASKED.index(seat.asked) + 1) % len(_ASKED)]
    items += [
        Item("Changes sides", partial(_side_menu, table, name), "c"),
        Item(
            "Appears" if fighter.hidden else "Hides",
            table.ruling(overruling.set_hidden, name, not fighter.hidden),
            "h",
        ),
        reseat(
            "Is run by the storyteller" if on_paper else "Holds paper cards",
            "p",
            cards="storyteller" if on_paper else "paper",
        ),
        reseat(
            "Uses the program's dice" if seat.real_dice else "Rolls real dice",
            "d",
            real_dice=not seat.real_dice,
        ),
        reseat("Is run by the storyteller", "o", cards="storyteller")
        if seat.cards == "autopilot"
        else reseat("Is run by the autopilot", "o", cards="autopilot", real_dice=False),
        reseat(f"Is offered interrupts {asked}", "i", asked=asked),
        reseat("Leaves the party" if fighter.party else "Joins the party", "j", not fighter.party),
        Item("Gets another sheet", lambda: table.ask(Recruit(table, attach)), "a"),
        Item("Gets a weapon", partial(_weapon_finder, table, name), "g"),
    ]
    if weapon := table.fight.wielded(name):
        items.append(Item(f"Drops the {weapon.name}", table.ruling(arming.drop, name), "x"))
        items.append(Item(f"Puts away the {weapon.name}", table.ruling(arming.put_away, name), "u"))
    elif fighter.grip.place == "put away" and (weapon := table.fight.deck(name).weapon):
        items.append(Item(f"Draws the {weapon.name}", table.ruling(arming.draw, name), "u"))
    table.ask(Menu(table, WORD, f"{name}:", items))


def _weapon_finder(table: Table, name: str) -> None:
    library = table.roster.packs.library(table.fight.ruleset.name)
    if not library.weapons:
        raise InputError(f"No pack has weapons for {table.fight.ruleset.title}.")
    items = [
        Item(
            weapon.name,
            table.ruling(arming.give, name, weapon, library),
            detail=", ".join([technique_words(weapon), *weapon.also]),
            more=maneuver_lines(weapon)[:4],
        )
        for weapon in sorted(library.weapons, key=lambda weapon: weapon.name)
    ]
    if table.fight.deck(name).weapon:
        items.append(Item("None", table.ruling(arming.give, name, None, library)))
    table.ask(Finder(table, WORD, f"{name}'s weapon:", items))


def _side_menu(table: Table, name: str) -> None:
    fighters = table.fight.state.fighters
    sides = {f.side: f.side for f in fighters.values() if f.status != "aside"}
    sides.setdefault(name, "Nobody")
    sides.pop(fighters[name].side, None)
    items = [
        Item(label, table.ruling(overruling.set_side, name, side), str(number)[-1:])
        for number, (side, label) in enumerate(sides.items(), 1)
    ]
    table.ask(Menu(table, WORD, f"{name} sides with:", items))
