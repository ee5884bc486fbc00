"""A roll: real dice as one key or as faces, or the program's."""

from collections.abc import Callable

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import count
from sftui.rules.combat.scoring import scored
from sftui.rules.core.spending import Spending
from sftui.rules.model.answers import Throw
from sftui.rules.model.questions import Roll
from sftui.rules.views.hand_view import CardView
from sftui.session.play.groups import groupmates, has_plan
from sftui.session.play.rolling import fresh_seed
from sftui.tui.kit.controller import Hint, Prompt
from sftui.tui.kit.dialogs import BACK, TextField, ask_any_number
from sftui.tui.kit.digits import TEENS, Usual, begin_number
from sftui.tui.kit.keys import Key
from sftui.tui.table.table import Table
from sftui.words.styled import Line


class DicePrompt(Prompt):
    word = "DICE"
    fighter: str

    def __init__(self, table: Table, roll: Roll) -> None:
        self.table, self.fighter, self.roll = table, roll.fighter, roll
        self.is_real = roll.is_open or table.fight[self.fighter].seat.real_dice
        self.earlier = table.session.typed_before()
        self.buying = bool(roll.boost)

    def text(self) -> Line:
        roll = self.roll
        dice = self.table.fight.ruleset.dice
        usual = roll.difficulty in (0, dice.difficulty)
        odds = ("" if usual else f" {dice.odds_words(roll.difficulty)}", "warning")
        is_success = roll.boost in ("", Spending.boost)
        bought = ", and one success bought" if is_success else f", {roll.boost} bought"
        if roll.is_open:
            return [(self.fighter, "name"), (f", {roll.about}{self._soak()}", ""), odds]
        return [
            (self.fighter, "name"),
            (f", {roll.about}: {self._sum()}", ""),
            (count(roll.pool, "die", "dice"), "name"),
            odds,
            (bought * self.buying, "good"),
        ]

    def hints(self) -> list[Hint]:
        spending = self.table.fight.ruleset.spending
        what = "one" if spending.boost_is_success else spending.boost
        buy = [] if self.roll.is_open else [(self.table.keymap["buy"], f"buy {what}")]
        return self.throw_hints() + buy

    def throw_hints(self) -> list[Hint]:
        keys, dice = self.table.keymap, self.table.fight.ruleset.dice
        typed = [("0-9", "successes"), ("-", dice.botch_word), (keys["faces"], "faces")]
        program = (
            (keys["program_dice"], "program rolls") if self.is_real else ("⏎", self._roll_words())
        )
        hints = (
            typed if self.roll.is_open else [*typed, program] if self.is_real else [program, *typed]
        )
        if self.earlier:
            hints.insert(0, (keys["again"], f"{_spelt(self.earlier, dice.botch_word)} again"))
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
            ask_any_number(table, "DICE", f"{self.fighter}'s successes:", self._score)
        elif key.action == "faces":
            self.ask_faces()
        elif key.action == "again" and self.earlier:
            self.throw(self.earlier)
        elif key.action == "fresh_dice":
            self.throw(Throw(salt=fresh_seed()))
        elif key.action == "program_dice" or (key.name == "enter" and not self.is_real):
            self.throw(Throw())
        elif key.name == "enter":
            table.say("Enter alone rolls no real dice. Type the successes.", "muted")
        else:
            return False
        return True

    def ask_faces(self) -> None:
        def read(text: str) -> None:
            if not text:
                such = "6251" if dice.has_wild_die else "8031 for 8, 10, 3 and 1"
                raise InputError(f"Type the faces, such as {such}.")
            self.throw(Throw(faces=dice.parse(text)))

        dice = self.table.fight.ruleset.dice
        faces = "faces" if self.roll.is_open else count(self.roll.pool, "face")
        how = "the Wild Die first" if dice.has_wild_die else "0 for 10"
        question = f"{self.fighter}'s {faces}, {how}:"
        self.table.ask(TextField(self.table, "DICE", question, read))

    def _roll_words(self) -> str:
        fight = self.table.fight
        mates = groupmates(fight, self.fighter) if self.roll.target else []
        more = any(has_plan(fight, n) and fight.play(n).progress == "waiting" for n in mates)
        return "roll them all" if more else "roll"

    def _score(self, successes: int) -> None:
        self.throw(Throw(successes=successes))

    def _played(self) -> CardView | None:
        played = self.table.fight.play(self.fighter).card
        rows = self.table.hand_of(self.fighter).cards if self.roll.purpose == "damage" else ()
        return next((row for row in rows if row.card.name == played), None)

    def _sum(self) -> str:
        """Damage less Soak, as the players work it out from their cards."""
        row, pool = self._played(), self.roll.pool
        if row is None or (damage := row.card.damage) is None or pool <= 1:
            return ""
        rest = [term.value for term in self.roll.terms[len(row.card.damage_terms or ()) :]]
        more = sum(value for value in rest if value > 0)
        soak = damage + more - pool
        return f"{damage} − {soak}{f' + {more}' * bool(more)} = " if soak > 0 else ""

    def _soak(self) -> str:
        """What a guest takes off their own Damage."""
        row = self._played()
        return f": their Damage − {row.soak}" if row and row.soak is not None else ""


class RealDice(DicePrompt):
    """A roll outside the turn."""

    is_modal = True

    def __init__(
        self, table: Table, pool: Roll, buying: bool, done: Callable[[Throw], None]
    ) -> None:
        super().__init__(table, pool)
        self.done, self.earlier, self.buying = done, None, buying

    def hints(self) -> list[Hint]:
        return [*self.throw_hints(), BACK]

    def throw(self, throw: Throw) -> None:
        scored(self.table.fight, self.roll, throw)  # a wrong number of faces is refused at once
        self.table.finish(self, lambda: self.done(throw))


def _spelt(throw: Throw, botch_word: str) -> str:
    if throw.faces:
        return " ".join(map(str, throw.faces))
    return f"the {botch_word}" if throw.botch else str(throw.successes)
