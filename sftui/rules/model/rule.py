"""A rule as the program applies it, or a word of the glossary: something to read."""

from msgspec import Struct

from sftui.words.message import Words, joined, msg, named, sentences


class Rule(Struct, frozen=True):
    name: str
    subject: str
    """The heading that it is listed under."""
    stated: tuple[str, ...] = ()
    """What the game's own text says, in our words. A pack calls it `text`."""
    ruling: tuple[str, ...] = ()
    """Our answers, where that text is silent or unclear."""
    reminders: tuple[str, ...] = ()
    """What is left to the storyteller."""
    figures: tuple[Words, ...] = ()
    """Those of a set roll, from its own entry."""
    number: str = ""
    """As the source cites it: "C26", or "C34, C36"."""
    also: tuple[str, ...] = ()
    """Other words to find it by."""
    replaces: tuple[str, ...] = ()
    changes: tuple[str, ...] = ()
    """Both name other rules. One that is changed still stands, and is shown with this one."""
    house_rule: str = ""
    is_off: bool = False
    """Its house rule is not in force."""
    changed_by: tuple["Rule", ...] = ()

    @property
    def condition(self) -> Words:
        if self.is_off:
            return msg("Only under the house rule {rule}, which is off.", rule=self.house_rule)
        return msg("The house rule {rule} is on.", rule=self.house_rule) if self.house_rule else ""

    @property
    def words(self) -> Words:
        """All of it, as one paragraph."""
        ruling, left = (sentences(*map(named, each)) for each in (self.ruling, self.reminders))
        return sentences(
            self.condition,
            *map(named, self.stated),
            sentences(*self.figures[:1], joined(" · ", self.figures[1:])),
            ruling and msg("Our ruling: {ruling}", ruling=ruling),
            left and msg("Left to you: {rule}", rule=left),
            *(change.words for change in self.changed_by),
        )

    @property
    def text(self) -> str:
        """`words`, in English."""
        return str(self.words)
