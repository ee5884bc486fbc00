"""A fighter's part, or a group's: joining, leaving, changing sides, weapons, and who runs them."""

from functools import partial

from msgspec import structs

from sftui.exchange.text.maneuver_text import maneuver_lines, technique_words
from sftui.rules.basics.errors import InputError
from sftui.rules.core.fight import Fight
from sftui.rules.model.events import Event, Seated
from sftui.rules.model.state import Seat, Status
from sftui.rules.rulings import arming, overruling
from sftui.rules.rulings.group_orders import Order, for_each
from sftui.rules.rulings.lineup import Entrant, side_words
from sftui.session.play import groups
from sftui.session.telling.phrases import together
from sftui.tui.fight.recruit import Recruit
from sftui.tui.fight.renaming import ask_name
from sftui.tui.kit.dialogs import Finder, Item, Menu
from sftui.tui.kit.shown_names import in_order
from sftui.tui.table.table import Table
from sftui.tui.table.who import for_whom
from sftui.words.homonyms import record_named
from sftui.words.message import Words, joined, keyword, msg, named, plural

WORD = keyword("FIGHTER")
NO_GROUPS = msg("A group needs a fight to join. Set one up first.")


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
    for_whom(table, WORD, lambda name: _Part(table, [name]).ask())


class _Part:
    """The orders for one fighter, or for the members of a group. The first stands for them all."""

    def __init__(self, table: Table, names: list[str]) -> None:
        self.table, self.names = table, names
        self.first, self.who, self.count = table.fight[names[0]], together(names), len(names)

    def ask(self) -> None:
        first, count = self.first, self.count
        hides = plural("Hides", "Hide", count)
        items = [
            *self._statuses(),
            *(self._for_the_group() if count == 1 else []),
            Item(plural("Changes sides", "Change sides", count), self._ask_side, "c"),
            self._item(
                plural("Appears", "Appear", count) if first.hidden else hides,
                "h",
                partial(overruling.set_hidden, hidden=not first.hidden),
            ),
        ]
        if count == 1:
            items.append(Item(msg("Is renamed"), partial(ask_name, self.table, first.name), "r"))
        items += [
            *self._seats(),
            Item(plural("Gets another sheet", "Get another sheet", count), self._ask_sheet, "a"),
            Item(plural("Gets a weapon", "Get a weapon", count), self._ask_weapon, "g"),
            *self._with_the_weapon(),
        ]
        self.table.ask(Menu(self.table, WORD, joined("", [self.who, ":"]), items))

    def _give(self, label: Words, order: Order) -> None:
        """One step, however many it is for, so one undo takes it back."""
        fight = self.table.fight
        told = msg("an order for {names}: {order}", names=self.who, order=label)
        is_alone = self.count == 1
        self.table.override(
            order(fight, self.first.name) if is_alone else for_each(fight, self.names, order, told)
        )

    def _item(self, label: Words, key: str, order: Order) -> Item:
        return Item(label, partial(self._give, label, order), key)

    def _statuses(self) -> list[Item]:
        count = self.count
        rows: list[tuple[Words, str, Status]]
        if self.first.is_fighting:
            rows = [
                (plural("Flees", "Flee", count), "f", "fled"),
                (plural("Surrenders", "Surrender", count), "s", "surrendered"),
                (plural("Is out", "Are out", count), "k", "out"),
            ]
        elif self.first.status == "out":
            rows = [(plural("Wakes up", "Wake up", count), "w", "fighting")]
        else:
            rows = [(plural("Comes back", "Come back", count), "w", "fighting")]
        return [self._item(label, key, _becoming(status)) for label, key, status in rows]

    def _for_the_group(self) -> list[Item]:
        """A capital gives the commonest orders to all of the group who are on their feet."""
        table, first = self.table, self.first
        standing = groups.members(table.fight, first.name, "fighting")
        alike = groups.members(table.fight, first.name, first.status)
        items = []
        if standing and standing != self.names:
            group = _Part(table, standing)
            flee, surrender, _ = group._statuses()
            flees = plural("{names} flees", "{names} flee", group.count, names=group.who)
            yields = plural("{names} surrenders", "{names} surrender", group.count, names=group.who)
            items += [Item(flees, flee.act, "F"), Item(yields, surrender.act, "S")]
        if len(alike) > 1:
            more = msg("Any order for {names}…", names=together(alike))
            items.append(Item(more, _Part(table, alike).ask, "*"))
        return items

    def _seats(self) -> list[Item]:
        seat, party, count = self.first.seat, self.first.party, self.count

        def reseat(label: Words, key: str, party: bool = party, **changes: object) -> Item:
            def order(fight: Fight, name: str) -> list[Event]:
                return [Seated(name, structs.replace(fight[name].seat, **changes), party)]

            return self._item(label, key, order)

        run = plural("Is run by the storyteller", "Are run by the storyteller", count)
        flown = plural("Is run by the autopilot", "Are run by the autopilot", count)
        offers = _offers(count)
        asked = [*offers][([*offers].index(seat.asked) + 1) % len(offers)]
        return [
            reseat(run, "p", cards="storyteller")
            if seat.cards == "paper"
            else reseat(plural("Holds paper cards", "Hold paper cards", count), "p", cards="paper"),
            reseat(
                plural("Uses the program's dice", "Use the program's dice", count)
                if seat.real_dice
                else plural("Rolls real dice", "Roll real dice", count),
                "d",
                real_dice=not seat.real_dice,
            ),
            reseat(run, "o", cards="storyteller")
            if seat.cards == "autopilot"
            else reseat(flown, "o", cards="autopilot", real_dice=False),
            reseat(offers[asked], "i", asked=asked),
            reseat(
                plural("Leaves the party", "Leave the party", count)
                if party
                else plural("Joins the party", "Join the party", count),
                "j",
                not party,
            ),
        ]

    def _with_the_weapon(self) -> list[Item]:
        fight, count = self.table.fight, self.count
        if not (weapon := fight.deck(self.first.name).weapon):
            return []
        place, its = self.first.grip.place, record_named(weapon.name)

        def item(label: Words, key: str, order: Order) -> Item:
            def if_armed_alike(fight: Fight, name: str) -> list[Event]:
                is_alike = fight.deck(name).weapon and fight[name].grip.place == place
                return [*order(fight, name)] if is_alike else []

            return self._item(label, key, if_armed_alike)

        if fight.wielded(self.first.name):
            drops = plural("Drops the {weapon}", "Drop the {weapon}", count, weapon=its)
            stows = plural("Puts away the {weapon}", "Put away the {weapon}", count, weapon=its)
            return [item(drops, "x", arming.drop), item(stows, "u", arming.put_away)]
        draws = plural("Draws the {weapon}", "Draw the {weapon}", count, weapon=its)
        return [item(draws, "u", arming.draw)] if place == "put away" else []  # not prose

    def _ask_sheet(self) -> None:
        def attach(entrant: Entrant) -> None:
            self._give(entrant.sheet.name, partial(overruling.attach_sheet, entrant=entrant))

        self.table.ask(Recruit(self.table, attach))

    def _ask_weapon(self) -> None:
        table = self.table
        library = table.roster.packs.library(table.fight.ruleset.name)
        if not library.weapons:
            raise InputError(
                msg("No pack has weapons for {game}.", game=named(table.fight.ruleset.title))
            )
        give = partial(arming.give, library=library)
        items = [
            structs.replace(
                self._item(record_named(weapon.name), "", partial(give, weapon=weapon)),
                detail=joined(", ", [technique_words(weapon), *map(named, weapon.also)]),
                more=maneuver_lines(weapon)[:4],
                also=library.names_of(weapon),
            )
            for weapon in in_order(library.weapons)
        ]
        if any(table.fight.deck(name).weapon for name in self.names):
            disarm = partial(self._give, msg("no weapon"), partial(give, weapon=None))
            items.append(Item(msg("None"), disarm))
        question = plural("{name}'s weapon:", "A weapon for {name}:", self.count, name=self.who)
        table.ask(Finder(table, WORD, question, items))

    def _ask_side(self) -> None:
        first, count = self.first, self.count
        fighters = self.table.fight.state.fighters.values()
        sides = {f.side: side_words(f.side) for f in fighters if f.status != "aside"}
        sides.setdefault(first.group if count > 1 else first.name, msg("Nobody"))
        sides.pop(first.side, None)
        changes = plural("Changes sides", "Change sides", count)
        items = [
            Item(
                label,
                partial(self._give, changes, partial(overruling.set_side, side=side)),
                str(number)[-1:],
            )
            for number, (side, label) in enumerate(sides.items(), 1)
        ]
        question = plural("{name} sides with:", "{name} side with:", count, name=self.who)
        self.table.ask(Menu(self.table, WORD, question, items))


def _becoming(status: Status) -> Order:
    return partial(overruling.set_status, status=status)


def _offers(count: int) -> dict[str, Words]:
    return {
        "when attacked": plural(  # not prose
            "Is offered interrupts when attacked", "Are offered interrupts when attacked", count
        ),
        "always": plural("Is offered interrupts always", "Are offered interrupts always", count),
        "only if shouted": plural(  # not prose
            "Is offered interrupts only if shouted", "Are offered interrupts only if shouted", count
        ),
    }
