"""The storyteller's part in the ranma house rule: unknown maneuvers, and adds."""

from functools import partial

from sftui.exchange.text.maneuver_text import maneuver_lines, technique_words
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.errors import InputError
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.rulings import improvisation
from sftui.tui.kit.dialogs import Finder, Item, NumberField
from sftui.tui.table.table import Table
from sftui.tui.table.who import for_whom
from sftui.words.message import Words, keyword, msg, named

WORD, _ADDS = keyword("IMPROVISE"), keyword("ADDS")


def improvise(table: Table) -> None:
    if table.fight.state.phase == "idle":
        raise InputError(msg("That needs a fight. Outside one, roll Dexterity + its Technique."))
    for_whom(table, WORD, partial(try_unknown, table), msg("Who tries an unknown maneuver?"))


def try_unknown(table: Table, name: str) -> None:
    def take(maneuver: Maneuver) -> None:
        card, events = improvisation.try_unknown(table.fight, name, maneuver)
        if events:
            table.override(events)
        keys = table.keymap.card_keys(row.card for row in table.hand_of(name).cards)
        table.say(
            msg(
                "{name} has the card {card}: {key} plays it.",
                name=name,
                card=key_words(card),
                key=keys[card] or table.keymap["find"],
            ),
            "good",
        )

    def in_brief(maneuver: Maneuver) -> Words:
        terms = improvisation.terms_for(fight, name, maneuver)
        if improvisation.lacks_focus(fight, name, maneuver):
            return msg("needs Focus {needed}", needed=terms.focus)
        return msg(
            "{technique}, difficulty {difficulty}",
            technique=technique_words(maneuver),
            difficulty=terms.difficulty_for(fight.sheet(name)),
        )

    fight = table.fight
    improvisation.check_able(fight, name)
    library = table.roster.packs.library(fight.ruleset.name)
    items = [
        Item(
            named(m.name),
            partial(take, m),
            detail=in_brief(m),
            more=maneuver_lines(m)[:3],
            also=library.names_of(m),
        )
        for m in improvisation.unknown_to(fight, name, library)
    ]
    table.ask(Finder(table, WORD, msg("{name} tries:", name=name), items))


def grant_adds(table: Table) -> None:
    def how_many(name: str) -> None:
        def grant(dice: int) -> None:
            table.override(improvisation.grant_adds(table.fight, name, dice))

        improvisation.grant_adds(table.fight, name, 1)  # refused now, if at all
        table.ask(
            NumberField(
                table, _ADDS, msg("How many adds does {name} get this turn?", name=name), grant, 1
            )
        )

    for_whom(table, _ADDS, how_many, msg("Who gets adds?"))
