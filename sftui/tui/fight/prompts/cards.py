"""Picking a card: to play, to show, or to abort to. Or typing the Speed that a player calls."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial

from msgspec import structs

from sftui.exchange.text.sheet_text import card_notes, figure, maneuver_lines
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.errors import InputError
from sftui.rules.core.cards import Card
from sftui.rules.model.answers import Abort, PlayCard
from sftui.rules.model.questions import ChooseCard, ChooseTarget, ShowCard
from sftui.rules.model.state import Play
from sftui.rules.rulings.improvisation import improviser
from sftui.rules.views.hand_view import CardView, HandView, abort_view
from sftui.session.play import groups
from sftui.session.telling.phrases import together as run_together
from sftui.tui.fight import improvising
from sftui.tui.kit.controller import Hint, Holding, Prompt
from sftui.tui.kit.destinations import GiveFigures
from sftui.tui.kit.dialogs import BACK, Finder, Item, NumberField, NumberKeys, ask_any_number
from sftui.tui.kit.digits import ONE_DIGIT, TEENS, Usual
from sftui.tui.kit.keys import Key
from sftui.tui.panes.hand import in_hand_order
from sftui.tui.table.table import Table
from sftui.words.language import show
from sftui.words.message import Words, joined, keyword, listed, msg, named, plural
from sftui.words.styled import Line, styled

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
        if isinstance(now, CardPrompt) and isinstance(self, CardPrompt):
            self.table.prompt_with(now := self)  # it may have been turned to someone else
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
            speed=_speed(self.table),
        )
        default = None if hand.is_guest else card.speed
        self.table.ask(
            NumberField(
                self.table,
                _speed_word(self.table),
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


def _speed(table: Table) -> Words:
    """What this game calls Speed."""
    return named(table.fight.ruleset.traits.figure_words[0])


def _speed_word(table: Table) -> str:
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


class CardPrompt(CardPicker):
    """The storyteller's cards first, then the Speeds that the players call, in any order."""

    def __init__(self, table: Table, question: ChooseCard) -> None:
        self.turns = groups.choosing(table.fight, question.waiting)
        self._turn_to(table, 0)

    def _turn_to(self, table: Table, place: int) -> None:
        self.place = place % len(self.turns)
        self.names = self.turns[self.place]
        super().__init__(table, self.names[0])
        self.on_paper = table.fight[self.fighter].seat.cards == "paper"
        self.word = _speed_word(table) if self.on_paper else keyword("CARD")
        usual = usual_speeds(self.hand()) if self.on_paper else ONE_DIGIT
        self.speed = NumberKeys(table, self.word, self._calls(), self._call, usual)

    def text(self) -> Line:
        who = run_together(self.names)
        if self.on_paper:
            asked = msg("{name} calls which {speed}?", name=who, speed=_speed(self.table))
            return [*styled(asked, name="name"), *self.speed.line()]
        asked = plural(
            "{name} plays which card?", "{name} play which card?", len(self.names), name=who
        )
        return [*styled(asked, name="name"), *self.with_what()]

    def hints(self) -> list[Hint]:
        keys = self.table.keymap
        hints = (
            self.speed.hints(signed=True)
            if self.on_paper and not self.cursor
            else self.card_hints()
        )
        if not self.on_paper and (last := groups.last_card(self.table.fight, self.fighter)):
            hints.append((keys["again"], msg("{card} again", card=key_words(str(last.card)))))
        if len(self.turns) > 1:
            hints.append(("←→", msg("someone else")))
        return [*hints, (keys["no"], msg("no card"))]

    def press(self, key: Key) -> bool:
        if key.name in ("left", "right"):
            self._turn_to(self.table, self.place + (1 if key.name == "right" else -1))
            self.table.browsing = None
        elif key.action == "no":
            self.table.answer(*map(PlayCard, self.names))
        elif key.action == "again" and not self.on_paper:
            self._again()
        elif self.on_paper and key.name == "enter" and not self.cursor:
            said = msg("Enter alone calls no {speed}. Type the number.", speed=_speed(self.table))
            self.table.say(said, "muted")
        elif key.name == "=" and not self.on_paper:
            ask_any_number(self.table, _speed_word(self.table), self._calls(), self._call)
        else:
            return (self.on_paper and self.speed.press(key)) or super().press(key)
        return True

    def play(self, card: str) -> None:
        def lay(speed: int | None) -> None:
            plays = groups.play(self.table.fight, self.names, card, self.together)
            self.table.answer(*(structs.replace(play, speed=speed) for play in plays))

        self.with_speed(card, lay)

    def _calls(self) -> Words:
        return msg("{name} calls:", name=self.fighter)

    def _call(self, speed: int) -> None:
        self.table.answer(*(PlayCard(name, speed=speed) for name in self.names))

    def _again(self) -> None:
        last = groups.last_card(self.table.fight, self.fighter)
        if last is None or last.card is None:
            raise InputError(msg("{name} has played no card to repeat.", name=self.fighter))
        self.together = last.together
        self.play(last.card)


class ShowPrompt(CardPicker):
    word = keyword("CARD")

    def __init__(self, table: Table, question: ShowCard) -> None:
        super().__init__(table, question.fighter)
        self.question = question

    def text(self) -> Line:
        asked = msg(
            "{name} called {number}, and shows which card?",
            name=self.fighter,
            number=self.question.speed,
        )
        return [*styled(asked, name="name"), *self.with_what()]

    def hints(self) -> list[Hint]:
        if (last := self._last()) is None:
            return self.card_hints()
        card = key_words(str(last.card))
        if last.target and self.table.fight[last.target].is_fighting:
            again = msg("{card} on {target} again", card=card, target=last.target)
        else:
            again = msg("{card} again", card=card)
        return [*self.card_hints(), (self.table.keymap["again"], again)]

    def press(self, key: Key) -> bool:
        if key.action != "again" or (last := self._last()) is None:
            return super().press(key)
        table = self.table
        table.answer(PlayCard(self.fighter, last.card, together=last.together))
        asked = table.session.question
        same = self.fighter, last.target
        if isinstance(asked, ChooseTarget) and (asked.fighter, asked.default.value) == same:
            table.answer(asked.default, automatic=True)  # so that one undo takes both back
        return True

    def _last(self) -> Play | None:
        """What they played before, if it has the Speed that they have called."""
        last = groups.last_card(self.table.fight, self.fighter)
        return last if last and last.card in self.question.fits else None

    def likely(self, row: CardView) -> bool:
        could_be = row.card.name in (*self.question.fits, self.cursor) or row.is_blank
        return bool(self.question.fits) and (could_be or row.is_together)

    def play(self, card: str) -> None:
        self.table.answer(PlayCard(self.fighter, card, together=self.together))


class AbortPrompt(CardPicker):
    word = keyword("ABORT")
    is_modal = True

    def __init__(self, table: Table, fighter: str, back_to: int | None) -> None:
        super().__init__(table, fighter)
        self.back_to = back_to
        fight = table.fight if back_to is None else table.session.fight_at(back_to)
        self._hand = abort_view(fight, fighter)

    def text(self) -> Line:
        return styled(msg("{name} aborts to which card?", name=self.fighter), name="name")

    def hints(self) -> list[Hint]:
        if self.cursor:
            return [("⏎", key_words(self.cursor)), BACK]
        held = self.holding()
        names = [row.card.name for row in held.hand.cards if not row.breaks]
        return [*((held.keys[name], key_words(name)) for name in names), BACK]

    def hand(self) -> HandView:
        return self._hand

    def likely(self, row: CardView) -> bool:
        return not row.breaks

    def play(self, card: str) -> None:
        def abort(speed: int | None) -> None:
            self.table.answer(Abort(self.fighter, card, speed), back_to=self.back_to)

        self.table.finish(self, lambda: self.with_speed(card, abort))
