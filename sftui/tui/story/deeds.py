"""Honor or Glory for a deed, at any moment. A game with no Renown gives experience."""

from functools import partial

from sftui.rules.basics.names import key
from sftui.rules.career import awards, titles
from sftui.rules.career.deeds import Deed, points_words
from sftui.rules.model.events import Awarded, Event
from sftui.session.telling.consequences import consequence_words
from sftui.tui.kit.dialogs import Finder, Item, Menu, NumberField
from sftui.tui.table.table import Table
from sftui.tui.table.who import WhoOrParty, nobody_here
from sftui.words.language import show
from sftui.words.message import Words, joined, keyword, listed, msg, named

WORD = keyword("DEED")
_UNNAMED = msg("a deed")
_WORTHS = (
    ("h", msg("gains Honor"), 1, 0),
    ("g", msg("gains Glory"), 0, 1),
    ("b", msg("gains both"), 1, 1),
    ("H", msg("loses Honor"), -1, 0),
    ("G", msg("loses Glory"), 0, -1),
    ("B", msg("loses both"), -1, -1),
)
Names = tuple[str, ...]


def deed(table: Table) -> None:
    if not table.fight.state.fighters:
        raise nobody_here(table)
    table.ask(WhoOrParty(table, WORD, msg("Whose deed?"), partial(_ask_what, table)))


def _ask_what(table: Table, who: Names) -> None:
    def own_words(text: str) -> list[Item]:
        return [Item(text, partial(own, text), detail=msg("your own"))] if text else []

    def own(text: Words) -> None:
        finder.typing.entered()  # too long is refused
        _ask_worth(table, who, text)

    items = [
        Item(each.text, partial(_give, table, who, each), detail=points_words(each))
        for each in awards.on_the_charts(table.fight)
    ]
    unnamed = Item(_UNNAMED, partial(own, _UNNAMED), detail=msg("or type your own words"))
    question = msg("{names}, for all to see:", names=listed(who))
    finder = _Deeds(table, WORD, question, [unnamed, *_offers(table, who), *items], own_words)
    table.ask(finder)


class _Deeds(Finder):
    """A chart's line is given at once, so Enter must not take one for words that it only holds."""

    def offered(self) -> list[Item]:
        found, typed = super().offered(), self.typing.text.strip()
        is_spelt_out = found[1:] and key(typed) == key(show(found[0].label))
        return [found[-1], *found[:-1]] if typed and not is_spelt_out else found


def _offers(table: Table, who: Names) -> list[Item]:
    return [
        Item(
            msg("Grant the title {title}", title=named(titles.WORLD_WARRIOR)),
            partial(_record, table, [Awarded(name, titles.TITLE)]),
            detail=name,
        )
        for name in who
        if titles.is_offered(table.fight[name].sheet)
    ]


def _ask_worth(table: Table, who: Names, text: Words) -> None:
    def how_much(honor: int, glory: int) -> None:
        def give(points: int) -> None:
            awards.check_points(points)
            _give(table, who, Deed(text, honor * points, glory * points))

        table.ask(NumberField(table, WORD, msg("How many points?"), give, 1))

    def experience(points: int) -> None:
        _record(table, awards.experience_for(who, points, text))

    if table.fight.ruleset.career.has_renown:
        items = [Item(label, partial(how_much, *signs), k) for k, label, *signs in _WORTHS]
        table.ask(Menu(table, WORD, msg("{names}: {deed}", names=listed(who), deed=text), items))
    else:
        table.ask(NumberField(table, WORD, msg("How much experience?"), experience, 1))


def _give(table: Table, who: Names, deed: Deed) -> None:
    _record(table, awards.renown_for(table.fight, who, deed))


def _record(table: Table, events: list[Event]) -> None:
    table.override(events)
    table.say(joined("; ", map(consequence_words, events)), "name")
