"""What is rolled: a Trait, a pair, a bare pool or a set roll."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product

from sftui.rules.basics import limits
from sftui.rules.basics.names import key
from sftui.rules.core.vocabulary import RATED, vocabulary_of
from sftui.rules.model.trait import free_traits
from sftui.rules.rulings import roll_pools
from sftui.rules.rulings.set_rolls import Traits
from sftui.store.disk.fields import whole_number
from sftui.tui.kit.dialogs import Finder, Item
from sftui.tui.story.rolling.who import WORD
from sftui.tui.table.table import Table
from sftui.words.language import show
from sftui.words.message import Words, plural


class PoolFinder(Finder):
    """It lists each Trait, and each Attribute with another. Any other pair is typed with a +."""

    def __init__(
        self,
        table: Table,
        question: Words,
        done: Callable[[Traits], None],
        bare: Callable[[int], None] | None = None,
        set_rolls: Sequence[Item] = (),
    ) -> None:
        self.fight, self.done, self.bare = table.fight, done, bare
        ruleset = table.fight.ruleset
        self._words = vocabulary_of(ruleset, table.roster.packs.library(ruleset.name))
        attributes, others = _traits(table)
        rated = roll_pools.rated_besides_traits(ruleset)
        self.singles = list(dict.fromkeys((*attributes, *rated, *others)))
        self.pairs = list(product(attributes, others))
        pools = [*zip(self.singles), *self.pairs]
        self.set_rolls = list(set_rolls)
        super().__init__(table, WORD, question, [*map(self._item, pools), *set_rolls], self._typed)

    def matches(self, item: Item) -> Words:
        return item.label

    def offered(self) -> list[Item]:
        """Set rolls lead only until something is typed, so that none gets in a Trait's way."""
        if self.typing.text or not self.set_rolls:
            typed = self.typing.text.replace("+", " ").split()
            found = super().offered()
            return sorted(found, key=lambda i: not _is_as_typed(i, typed)) if typed[1:] else found
        return self.set_rolls + self.items[: -len(self.set_rolls)]

    def _item(self, traits: Traits) -> Item:
        also = [" + ".join(each) for each in product(*map(self._names, traits))]
        return Item(roll_pools.words(self.fight, traits), partial(self.done, traits), also=also)

    def _names(self, trait: str) -> list[str]:
        return self._words.names_of(trait, *RATED) or [self.fight.ruleset.traits.label(trait)]

    def _typed(self, text: str) -> list[Item]:
        dice = whole_number(text)
        if self.bare and dice and 1 <= dice <= limits.DICE:
            return [Item(plural("{n} die", "{n} dice", dice), partial(self.bare, dice))]
        first, _, second = text.partition("+")
        pairs = product(self._begun(first), self._begun(second))
        return [self._item(pair) for pair in pairs if pair not in self.pairs]

    def _begun(self, typed: str) -> list[str]:
        def is_begun(trait: str) -> bool:
            label = roll_pools.words(self.fight, (trait,))
            names = (show(label), str(label), *self._names(trait))
            return any(key(each).startswith(key(typed)) for each in names)

        singles = self.singles if typed.strip() else []
        return list(filter(is_begun, singles))


def _is_as_typed(item: Item, typed: list[str]) -> bool:
    """Whether each word begins the Trait in its place: `man str` is Manipulation + Streetwise."""
    for label in (show(item.label), str(item.label)):
        traits = label.split(" + ")
        if len(traits) == len(typed) and all(
            map(str.startswith, map(key, traits), map(key, typed))
        ):
            return True
    return False


def _traits(table: Table) -> tuple[list[str], list[str]]:
    """The Attributes, and all others that the game, a pack or anyone here has."""
    fight = table.fight
    declared = table.roster.packs.library(fight.ruleset.name).traits.values()
    own = [*declared, *(t for sheet in roll_pools.company(fight) for t in free_traits(sheet))]
    spellings = {key(trait.key): trait for trait in reversed(own)}
    every = dict.fromkeys((*fight.ruleset.traits, *(spellings[key(trait.key)] for trait in own)))
    in_play = [trait for trait in every if trait.is_offered(fight.house_rules)]
    return (
        [trait.key for trait in in_play if trait.section == "attributes"],
        [trait.key for trait in in_play if trait.section != "attributes"],
    )
