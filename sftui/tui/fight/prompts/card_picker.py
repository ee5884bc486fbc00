"""What every prompt for a card shares: the hand's keys, the arrows, the finder and Speeds."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial

from msgspec import structs

from sftui.exchange.text.card_text import card_notes, figure
from sftui.exchange.text.maneuver_text import maneuver_lines
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.core.cards import Card
from sftui.rules.rulings.improvisation import improviser
from sftui.rules.views.hand_view import CardView, HandView
from sftui.tui.fight import improvising
from sftui.tui.kit.controller import Hint, Holding, Prompt
from sftui.tui.kit.destinations import GiveFigures
from sftui.tui.kit.dialogs import Finder, Item, NumberField
from sftui.tui.kit.digits import TEENS, Usual
from sftui.tui.kit.keys import Key
from sftui.tui.panes.hand import in_hand_order
from sftui.tui.table.table import Table
from sftui.words.language import show
from sftui.words.message import Words, joined, keyword, listed, msg, named
from sftui.words.styled import Line

_FAST = 12
"""Anyone's Speed may be typed up to this, whatever their sheet says."""


class CardPicker(Prompt):
    """A card's own key picks it. Enter picks only once the arrows have chosen one."""

    fighter: str

    def __init__(self, table: Table, fighter: str) -> None:
        self.table, self.fighter = table, fighter
        self.cursor: str | None = None
        self.together: tuple[str, ...] = ()

    @abstractmethod
    def play(self, card: str) -> None: ...

    def hand(self) -> HandView:
        return self.table.hand_of(self.fighter, self.together)

    def likely(self, row: CardView) -> bool:
        """Whether the hand lists a card. The key of one that it leaves out still works."""
        return True

    def holding(self) -> Holding:
        hand = self.hand()
        keys = self.table.keymap.card_keys(
            row.card for row in self.table.hand_of(self.fighter).cards
        )
        rows = tuple(row for row in hand.cards if self.likely(row)) or hand.cards
        note: Words = ""
        if len(rows) < len(hand.cards):
            note = msg("{listed} of {all}", listed=len(rows), all=len(hand.cards))
        return Holding(structs.replace(hand, cards=rows), keys, self.cursor, note)

    def card_hints(self) -> list[Hint]:
        first: Hint = (
            ("⏎", key_words(self.cursor)) if self.cursor else ("↑↓", msg("or a card's key"))
        )
        return [first, (self.table.keymap["find"], msg("find"))]

    def press(self, key: Key) -> bool:
        held = self.holding()
        if key.name in ("up", "down"):
            names = [row.card.name for row in in_hand_order(held.hand.cards)]
            step = 1 if key.name == "down" else -1
            at = names.index(self.cursor) + step if self.cursor in names else min(step, 0)
            self.cursor, self.table.browsing = names[at % len(names)], None
        elif key.name == "enter" and self.cursor:
            self.pick(self.cursor)
        elif key.name == "enter":
            self.table.say(
                msg("Enter alone picks nothing. Press a card's key, or the arrows."), "muted"
            )
        elif key.name == "escape" and (self.cursor or self.together):
            self.cursor, self.together = None, ()
        elif key.action == "find":
            self._find()
        else:
            return self.click(next((c for c, k in held.keys.items() if key.picks(c, k)), None))
        return True

    def click(self, what: object) -> bool:
        if not any(row.card.name == what for row in self.hand().cards):
            return False
        self.pick(str(what))
        return True

    def pick(self, name: str) -> None:
        row = next(row for row in self.hand().cards if row.card.name == name)
        if row.is_blank:
            sheet = self.table.fight[self.fighter].sheet
            self.table.go_to(GiveFigures(self.table.roster.packs, [sheet], name, self.point_at))
        elif not row.is_together:
            self.play(name)
        elif name in self.together:
            self.together = tuple(other for other in self.together if other != name)
        else:
            self.together += (name,)

    def point_at(self, card: str) -> None:
        """A card has just got its figures, and the question has been asked afresh."""
        now = self.table.resting_prompt
        if isinstance(now, CardPicker) and now.fighter == self.fighter:
            is_theirs = card in self.table.fight.deck(self.fighter).cards
            now.cursor, now.together = card if is_theirs else None, self.together

    def with_speed(self, name: str, then: Callable[[int | None], None]) -> None:
        """Ask for the Speed of a card that the program cannot work out: a Stunt, or a guest's."""
        hand = self.hand()
        card = next(row.card for row in hand.cards if row.card.name == name)
        if not (hand.is_guest or card.maneuver.kind == "stunt"):
            then(None)
            return
        question = msg(
            "{name}'s {card} has {speed}:",
            name=self.fighter,
            card=key_words(name),
            speed=speed_name(self.table),
        )
        default = None if hand.is_guest else card.speed
        self.table.ask(
            NumberField(
                self.table,
                speed_keyword(self.table),
                question,
                then,
                default,
                signed=True,
                usual=usual_speeds(hand),
            )
        )

    def with_what(self) -> Line:
        if not self.together:
            return []
        cards = listed(map(named, self.together))
        return [(f" {show(msg('With {cards}.', cards=cards))}", "card")]

    def _find(self) -> None:
        from sftui.rules.core.vocabulary import vocabulary_of  # a fight starts sooner without it

        fight = self.table.fight
        words = vocabulary_of(fight.ruleset, self.table.roster.packs.library(fight.ruleset.name))
        items = [
            Item(
                key_words(row.card.name),
                partial(self.pick, row.card.name),
                detail=msg("no figures yet") if row.is_blank else _in_brief(row.card),
                more=[] if row.is_blank else maneuver_lines(row.card.maneuver),
                also=words.card_names(row.card.name, fight.deck(self.fighter).weapon),
            )
            for row in in_hand_order(self.hand().cards)
        ]
        if improviser(self.table.fight, self.fighter) and not self.is_modal:
            untried = partial(improvising.try_unknown, self.table, self.fighter)
            items.append(Item(msg("An unknown maneuver…"), untried, detail=msg("improvised")))
        question = msg("{name}'s card:", name=self.fighter)
        self.table.ask(Finder(self.table, keyword("FIND"), question, items))


def speed_name(table: Table) -> Words:
    """What this game calls Speed."""
    return named(table.fight.ruleset.traits.figure_words[0])


def speed_keyword(table: Table) -> str:
    return table.fight.ruleset.traits.figure_words[0].upper()


def usual_speeds(hand: HandView) -> Usual:
    """Speeds are typed in a row, and 1 is common: `16` is two, unless a card could be that fast."""
    fastest = (
        TEENS.most if hand.is_guest else max((row.card.speed for row in hand.cards), default=0)
    )
    return Usual(max(_FAST, fastest), in_a_row=True)


def _in_brief(card: Card) -> Words:
    figures = f"{card.speed}/{figure(card.damage)}/{card.move}"
    return joined("  ", [figures, joined(", ", card_notes(card))])
