"""The engine's other questions: a choice of words, a number, a description."""

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.core.traits import SF20_FIGURES
from sftui.rules.model.answers import Count, Pick
from sftui.rules.model.questions import Choose, ChooseNumber, Describe
from sftui.tui.kit.controller import Hint, Prompt
from sftui.tui.kit.dialogs import NumberKeys
from sftui.tui.kit.digits import TEENS, Usual
from sftui.tui.kit.keys import Key
from sftui.tui.kit.typed_text import Typing
from sftui.tui.table.table import Table
from sftui.words.message import Words, msg
from sftui.words.styled import Line, styled


class ChoicePrompt(Prompt):
    def __init__(self, table: Table, question: Choose) -> None:
        self.table, self.fighter, self.question = table, question.fighter, question
        self.word = question.topic.upper()

    def text(self) -> Line:
        return styled(self.question.text)

    def hints(self) -> list[Hint]:
        default = self.question.default.value
        others = [(key, self._label(v)) for key, v in self._keys().items() if v != default]
        return [("⏎", self._label(default)), *others]

    def _keys(self) -> dict[str, str]:
        """A choice among fighters goes by their tags, as at every other prompt."""
        values, fighters = [o.value for o in self.question.options], self.table.view.fighters
        tags = {fighters[value].tag: value for value in values if value in fighters}
        if all(tags) and {*values} <= {*tags.values(), self.question.default.value}:
            return tags
        return {str(number): value for number, value in enumerate(values, 1)}

    def _label(self, value: str) -> Words:
        fight = self.table.fight
        if value in fight.state.fighters:
            return value
        return fight.ruleset.traits.word_for(value) if value in SF20_FIGURES else key_words(value)

    def press(self, key: Key) -> bool:
        if key.name == "enter":
            self.table.answer(self.question.default)
        elif (value := self._keys().get(key.name)) is not None:
            self.table.answer(Pick(value))
        else:
            return False
        return True


def usual_for(question: ChooseNumber) -> Usual:
    return Usual(min(question.high, TEENS.most))


class NumberPrompt(Prompt):
    def __init__(self, table: Table, question: ChooseNumber) -> None:
        self.table, self.fighter, self.question = table, question.fighter, question
        self.word = question.topic.upper()
        self.number = NumberKeys(
            table, self.word, question.text, lambda n: table.answer(Count(n)), usual_for(question)
        )

    def text(self) -> Line:
        return [*styled(self.question.text), *self.number.line()]

    def hints(self) -> list[Hint]:
        return [("⏎", str(self.question.default.number)), *self.number.hints(signed=False)]

    def press(self, key: Key) -> bool:
        if key.name != "enter":
            return self.number.press(key)
        self.table.answer(self.question.default)
        return True


class DescribePrompt(Prompt):
    """Every letter is text here, so Esc is the way back."""

    is_modal = True

    def __init__(self, table: Table, question: Describe) -> None:
        self.table, self.fighter, self.question = table, question.fighter, question
        self.word = question.topic.upper()
        self.typing = Typing()

    def text(self) -> Line:
        return [*styled(self.question.text), *self.typing.line()]

    def hints(self) -> list[Hint]:
        return [("⏎", msg("done")), ("esc", msg("undo"))]

    def press(self, key: Key) -> bool:
        if key.name == "enter":
            self.table.answer(Pick(self.typing.entered()))
        elif key.name == "escape":
            self.table.commands["undo"]()
        else:
            return self.typing.press(key)
        return True

    def paste(self, text: str) -> bool:
        self.typing.add(text)
        return True
