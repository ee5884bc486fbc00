"""Story prompts: a hook, hung on a Background or on an answer in a prelude (B38)."""

from collections import deque
from collections.abc import Iterator, Sequence

from msgspec import Struct

from sftui.rules.basics.names import match
from sftui.rules.model.prelude import answers_of
from sftui.rules.model.sheet import Sheet
from sftui.rules.rulesets import ruleset_named
from sftui.words.message import Msg, Words, joined, named, pieces_of

ANY = "any"
"""Among a hook's Backgrounds, it stands for whichever a character has."""
PLACEHOLDERS = ("name", "other")


class Hook(Struct, frozen=True):
    name: str
    text: str
    """`{name}` is whoever it is hung on, and `{other}` someone else in the party."""
    concept: str = ""
    """The kind of story: Revenge, Mystery, Rescue."""
    backgrounds: tuple[str, ...] = ()
    prelude: tuple[str, ...] = ()
    """With neither Backgrounds nor topics of a prelude, it suits anyone."""

    @property
    def placeholders(self) -> tuple[str, ...]:
        return pieces_of(self.text)[1::2]


class StoryPrompt(Struct, frozen=True):
    hook: Hook
    name: str
    other: str
    peg: Words = ""
    """What it hangs on: a Background with its rating, or a topic of the prelude."""
    answer: str = ""
    """What the prelude says on that topic."""

    @property
    def words(self) -> Words:
        return Msg(self.hook.text, {"name": self.name, "other": self.other})


def deal(hooks: Sequence[Hook], party: Sequence[Sheet], seed: int) -> list[StoryPrompt]:
    """Each hook that fits someone, once. The characters take turns, so that all get a story."""
    party = sorted(party, key=lambda sheet: _lot(sheet, seed))
    piles = deque(iter(_pile(hooks, sheet, party, seed)) for sheet in party)
    dealt: dict[Hook, StoryPrompt] = {}
    while piles:
        pile = piles.popleft()
        if prompt := next((each for each in pile if each.hook not in dealt), None):
            dealt[prompt.hook] = prompt
            piles.append(pile)
    return list(dealt.values())


def _pile(
    hooks: Sequence[Hook], sheet: Sheet, party: Sequence[Sheet], seed: int
) -> list[StoryPrompt]:
    """Shuffled, with those that would suit anyone at the bottom."""
    others = [each for each in party if each is not sheet]
    pile: list[StoryPrompt] = []
    for hook in hooks:
        other = ""
        if "other" in hook.placeholders:
            if not others:
                continue
            other = min((_lot(each, seed, hook.name), each.name) for each in others)[1]
        pile += [StoryPrompt(hook, sheet.name, other, *peg) for peg in _pegs(hook, sheet)]
    return sorted(pile, key=lambda p: (not p.peg, _lot(sheet, seed, p.hook.name, str(p.peg))))


def _pegs(hook: Hook, sheet: Sheet) -> Iterator[tuple[Words, str]]:
    if not (hook.backgrounds or hook.prelude):
        yield "", ""
    for trait in ruleset_named(sheet.ruleset).traits.traits_of(sheet):
        rating = sheet.rating(trait.key) if trait.section == "backgrounds" else 0
        if rating and any(match(name, hook.backgrounds) for name in (ANY, trait.label, trait.key)):
            yield joined(" ", [named(trait.label), rating]), ""
    for topic, answer in answers_of(sheet):
        if match(topic.key, hook.prelude):
            yield topic.label, answer


def _lot(sheet: Sheet, *occasion: object) -> tuple[int, ...]:
    return ruleset_named(sheet.ruleset).dice.throw(12, *occasion, sheet.name)
