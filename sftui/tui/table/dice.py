"""A roll: real dice as one key or as faces, or the program's."""

from collections.abc import Callable

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.errors import InputError
from sftui.rules.combat.scoring import scored
from sftui.rules.core.fight import Fight
from sftui.rules.model.answers import Interrupt, Throw
from sftui.rules.model.questions import Roll
from sftui.rules.views.hand_view import CardView
from sftui.session.play.groups import groupmates, has_plan
from sftui.session.play.rolling import fresh_seed
from sftui.session.play.standing import offered_at_the_dice
from sftui.session.telling.phrases import name_words
from sftui.tui.kit.controller import Hint, Prompt
from sftui.tui.kit.dialogs import BACK, TextField, ask_any_number
from sftui.tui.kit.digits import TEENS, Usual, begin_number
from sftui.tui.kit.keys import Key
from sftui.tui.table.table import Table
from sftui.words.language import show
from sftui.words.message import Words, keyword, msg, named, plural
from sftui.words.styled import Line, styled


class DicePrompt(Prompt):
    word = keyword("DICE")
    fighter: str

    def __init__(self, table: Table, roll: Roll) -> None:
        self.table, self.fighter, self.roll = table, roll.fighter, roll
        fighter = table.fight.state.fighters.get(self.fighter)
        self.is_real = roll.is_open or fighter is None or fighter.seat.real_dice
        self.earlier = table.session.typed_before()
        self.buying = bool(roll.boost)
        self.cutting_in = None if self.is_modal else offered_at_the_dice(table.fight, roll)
        """The storyteller's fighter who could still interrupt."""

    def text(self) -> Line:
        roll, ruleset = self.roll, self.table.fight.ruleset
        line: Line = [(show(name_words(self.fighter)), "name"), (f", {show(roll.about)}", "")]
        if not roll.is_open:
            dice = plural("{n} die", "{n} dice", roll.pool)
            line += [(f": {self._sum()}", ""), *styled(dice, "name")]
        elif (row := self._played()) and row.soak is not None:
            # A guest takes the Soak off their own Damage.
            damage = ruleset.traits.word_for("Damage")
            less = msg("their {damage} − {soak}", damage=damage, soak=row.soak)
            line.append((f": {show(less)}", ""))
        if roll.difficulty not in (0, ruleset.dice.difficulty):
            line.append((f" {show(ruleset.dice.odds_words(roll.difficulty))}", "warning"))
        if self.buying and not roll.is_open:
            line.append((f", {show(self._bought())}", "good"))
        return line

    def hints(self) -> list[Hint]:
        first, *rest = self.throw_hints()
        if self.cutting_in:
            rest.insert(0, ("⏎", interrupt_words(self.table.fight, self.cutting_in)))
        if self.roll.is_open:
            return [first, *rest]
        spending = self.table.fight.ruleset.spending
        if spending.boost_is_success:
            buy = msg("buy one")
        else:
            buy = msg("buy {boost}", boost=named(spending.boost))
        return [first, *rest, (self.table.keymap["buy"], buy)]

    def throw_hints(self) -> list[Hint]:
        keys, botch = self.table.keymap, named(self.table.fight.ruleset.dice.botch_word)
        hints: list[Hint] = [("0-9", msg("successes")), ("-", botch), (keys["faces"], msg("faces"))]
        if not self.is_real:
            hints.insert(0, ("⏎", self._roll_words()))
        elif not self.roll.is_open:
            hints.append((keys["program_dice"], msg("program rolls")))
        if self.earlier:
            hints.insert(0, (keys["again"], _again(self.earlier, botch)))
        return hints

    def throw(self, throw: Throw) -> None:
        self.table.answer(throw)

    def press(self, key: Key) -> bool:
        table = self.table
        if key.digit is not None:
            usual = Usual(
                9 if self.roll.is_open else min(self.roll.pool, TEENS.most), in_a_row=True
            )
            begin_number(table, key.digit, usual, self._score)
        elif key.name == "-":
            self.throw(Throw(botch=True))
        elif key.name == "=":
            ask_any_number(
                table, keyword("DICE"), msg("{name}'s successes:", name=self.fighter), self._score
            )
        elif key.action == "faces":
            self.ask_faces()
        elif key.action == "again" and self.earlier:
            self.throw(self.earlier)
        elif key.action == "fresh_dice":
            self.throw(Throw(salt=fresh_seed()))
        elif key.action == "program_dice" or (key.name == "enter" and not self.is_real):
            self.throw(Throw())
        elif key.name == "enter" and self.cutting_in:
            table.answer(Interrupt(self.cutting_in))
        elif key.action == "no" and self.cutting_in:
            self.cutting_in = None
        elif key.name == "enter":
            table.say(msg("Enter alone rolls no real dice. Type the successes."), "muted")
        else:
            return False
        return True

    def ask_faces(self) -> None:
        def read(text: str) -> None:
            if text:
                self.throw(Throw(faces=dice.parse(text)))
            elif dice.has_wild_die:
                raise InputError(msg("Type the faces, such as 6251."))
            else:
                raise InputError(msg("Type the faces, such as 8031 for 8, 10, 3 and 1."))

        dice = self.table.fight.ruleset.dice
        faces = (
            msg("faces") if self.roll.is_open else plural("{n} face", "{n} faces", self.roll.pool)
        )
        if dice.has_wild_die:
            question = msg("{name}'s {faces}, the Wild Die first:", name=self.fighter, faces=faces)
        else:
            question = msg("{name}'s {faces}, 0 for 10:", name=self.fighter, faces=faces)
        self.table.ask(TextField(self.table, keyword("DICE"), question, read))

    def _bought(self) -> Words:
        if self.roll.boost and not self.table.fight.ruleset.spending.boost_is_success:
            return msg("{boost} bought", boost=named(self.roll.boost))
        return msg("and one success bought")

    def _roll_words(self) -> Words:
        fight = self.table.fight
        mates = groupmates(fight, self.fighter) if self.roll.target else []
        more = any(has_plan(fight, n) and fight.play(n).progress == "waiting" for n in mates)
        return msg("roll them all") if more else msg("roll")

    def _score(self, successes: int) -> None:
        self.throw(Throw(successes=successes))

    def _played(self) -> CardView | None:
        if self.roll.purpose != "damage":
            return None
        played = self.table.fight.play(self.fighter).card
        rows = self.table.hand_of(self.fighter).cards
        return next((row for row in rows if row.card.name == played), None)

    def _sum(self) -> str:
        """Damage less Soak, as the players work it out from their cards."""
        row, pool = self._played(), self.roll.pool
        if row is None or (damage := row.card.damage) is None or pool <= 1:
            return ""
        rest = [term.value for term in self.roll.terms[len(row.card.damage_terms or ()) :]]
        more = sum(value for value in rest if value > 0)
        soak = damage + more - pool
        if soak <= 0:
            return ""
        return f"{damage} − {soak} + {more} = " if more else f"{damage} − {soak} = "


class RealDice(DicePrompt):
    """A roll outside the turn."""

    is_modal = True

    def __init__(
        self, table: Table, pool: Roll, buying: bool, done: Callable[[Throw], None]
    ) -> None:
        super().__init__(table, pool)
        self.done, self.earlier, self.buying, self.is_real = done, None, buying, True

    def hints(self) -> list[Hint]:
        return [*self.throw_hints(), BACK]

    def throw(self, throw: Throw) -> None:
        scored(self.table.fight, self.roll, throw)  # a wrong number of faces is refused at once
        self.table.finish(self, lambda: self.done(throw))


def interrupt_words(fight: Fight, name: str) -> Words:
    if card := fight.play(name).card:
        return msg("{name} interrupts with {card}", name=name, card=key_words(card))
    return msg("{name} interrupts", name=name)


def _again(throw: Throw, botch: Words) -> Words:
    if throw.faces:
        return msg("{throw} again", throw=" ".join(map(str, throw.faces)))
    if throw.botch:
        return msg("the {botch} again", botch=botch)
    return msg("{throw} again", throw=str(throw.successes))
