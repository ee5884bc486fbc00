"""Picking a card: to play, to show, or to abort to. Or typing the Speed that a player calls."""

from msgspec import structs

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.errors import InputError
from sftui.rules.model.answers import Abort, PlayCard
from sftui.rules.model.questions import ChooseCard, ChooseTarget, ShowCard
from sftui.rules.model.state import Play
from sftui.rules.views.hand_view import CardView, HandView, abort_view
from sftui.session.play import groups
from sftui.session.telling.phrases import together as run_together
from sftui.tui.fight.prompts.card_picker import CardPicker, speed_keyword, speed_name, usual_speeds
from sftui.tui.kit.controller import Hint
from sftui.tui.kit.dialogs import BACK, NumberKeys, ask_any_number
from sftui.tui.kit.digits import ONE_DIGIT
from sftui.tui.kit.keys import Key
from sftui.tui.table.table import Table
from sftui.words.message import Words, keyword, msg, plural
from sftui.words.styled import Line, styled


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
        self.word = speed_keyword(table) if self.on_paper else keyword("CARD")
        usual = usual_speeds(self.hand()) if self.on_paper else ONE_DIGIT
        self.speed = NumberKeys(table, self.word, self._calls(), self._call, usual)

    def text(self) -> Line:
        who = run_together(self.names)
        if self.on_paper:
            asked = msg("{name} calls which {speed}?", name=who, speed=speed_name(self.table))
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
            said = msg(
                "Enter alone calls no {speed}. Type the number.", speed=speed_name(self.table)
            )
            self.table.say(said, "muted")
        elif key.name == "=" and not self.on_paper:
            ask_any_number(self.table, speed_keyword(self.table), self._calls(), self._call)
        else:
            return (self.on_paper and self.speed.press(key)) or super().press(key)
        return True

    def play(self, card: str) -> None:
        def lay(speed: int | None) -> None:
            plays = groups.play(self.table.fight, self.names, card, self.together)
            self.table.answer(*(structs.replace(play, speed=speed) for play in plays))

        self.with_speed(card, lay)

    def point_at(self, card: str) -> None:
        if isinstance(self.table.resting_prompt, CardPrompt):
            self.table.prompt_with(self)  # it may have been turned to someone else
        super().point_at(card)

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
