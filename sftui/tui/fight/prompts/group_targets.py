"""One prompt for the targets of a whole group."""

from collections import Counter
from itertools import islice

from sftui.rules.basics import hexes
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.errors import InputError
from sftui.rules.model.events import Planned
from sftui.rules.rulings.friendly_fire import on_a_friend
from sftui.session.play import groups
from sftui.session.telling.phrases import together
from sftui.tui.kit.controller import Hint, Marks, Prompt
from sftui.tui.kit.keys import Key
from sftui.tui.panes import gauges
from sftui.tui.table.table import Table
from sftui.words.language import show
from sftui.words.message import Words, joined, keyword, msg
from sftui.words.styled import Line, styled


class GroupTargets(Prompt):
    """A tag for each member in turn. On a map, each then closes in on their own."""

    word = keyword("TARGET")
    fighter: str

    def __init__(self, table: Table, members: list[str], one_by_one: Prompt) -> None:
        self.table, self.members, self.one_by_one = table, members, one_by_one
        self.same = groups.same_targets(table.fight, members)
        self.typed: list[str] = []
        self.fighter = members[0]

    def text(self) -> Line:
        view = self.table.view
        card = view.fighters[self.members[0]].card
        said = msg(
            "{names}: {card} on",
            names=together(self.members),
            card=key_words(card) if card else msg("move"),
        )
        line = [*styled(said, names="name", card="card"), (" ", "")]
        line += [gauges.tag(view.fighters[name]) for name in self.typed]
        line.append(("_" * (len(self.members) - len(self.typed)), "key"))
        pairs = zip(self.members, self.typed, strict=False)
        warnings = filter(None, (on_a_friend(self.table.fight, *pair) for pair in pairs))
        return [*line, *((f" {show(warning)}", "warning") for warning in islice(warnings, 1))]

    def hints(self) -> list[Hint]:
        each = (msg("tag"), msg("for each"))
        if self.typed:
            rest = msg("the rest on {target}", target=self.typed[-1])
            return [each, ("⏎", rest), ("⌫", msg("rub out"))]
        alone = msg("{name} alone", name=self.members[0])
        return [each, ("⏎", self._same_again()), (self.table.keymap["no"], alone)]

    def _same_again(self) -> Words:
        names = _tally(self.same)
        pairs = zip(self.members, self.same, strict=True)
        fight = self.table.fight
        if short := [name for name, target in pairs if not groups.can_reach(fight, name, target)]:
            return msg("{names} (too far for {members})", names=names, members=together(short))
        return names

    def marks(self) -> Marks:
        """The member whose tag comes next, and how far they can strike."""
        fight = self.table.fight
        if (at := fight[self.fighter].at) is None:
            return Marks()
        around = hexes.within(at, min(groups.striking_distance(fight, self.fighter), 30))
        return Marks(in_range=frozenset(around), cursor=at)

    def press(self, key: Key) -> bool:
        if key.name == "enter":
            left = len(self.members) - len(self.typed)
            self._submit(self.typed + [self.typed[-1]] * left if self.typed else self.same)
        elif key.name in ("backspace", "escape") and self.typed:
            del self.typed[-1 if key.name == "backspace" else 0 :]
            self.fighter = self.members[len(self.typed)]
        elif key.action == "no":
            self.table.prompt_with(self.one_by_one)
        else:
            return self.click(key.name)
        return True

    def click(self, what: object) -> bool:
        name = self.table.tagged(what)
        if name is None:
            return False
        if name == self.fighter or not self.table.fight[name].is_fighting:
            raise InputError(msg("{name} cannot attack {target}.", name=self.fighter, target=name))
        if len(self.typed) + 1 == len(self.members):
            self._submit([*self.typed, name])
        else:
            self.typed.append(name)
            self.fighter = self.members[len(self.typed)]
        return True

    def _submit(self, targets: list[str]) -> None:
        self.table.override([Planned(*pair) for pair in zip(self.members, targets, strict=True)])


def _tally(targets: list[str]) -> Words:
    """Each target once: "Marisol ×2, Bogdan"."""
    counts = Counter(targets)
    if len(counts) == 1:
        return msg("all on {target}", target=targets[0])
    return joined(", ", [f"{name} ×{n}" if n > 1 else name for name, n in counts.items()])
