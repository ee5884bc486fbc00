"""Finding the rolls in running text: "Perception + Alertness (difficulty 7)"."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from sftui.rules.basics.names import did_you_mean, key
from sftui.rules.core.vocabulary import RATED, Meaning, Vocabulary
from sftui.rules.model.trait import Trait
from sftui.store.adventures.outline import Problem, WrittenRoll
from sftui.words.message import Words, either, msg, sentences

USUAL_DIFFICULTY = 6
_DIFFICULTIES = range(2, 11)
"""An adventure gives SF20's, which each game turns into its own."""
_RENOWN = ("honor", "glory")
_MOST_WORDS = 4
_WORD = re.compile(r"(?:[^\W\d_][\u0300-\u036f]*)+")
_IN_BRACKETS = re.compile(r"\s*\((\d\d?)\)")
_SECTION = re.compile(r" ?\(([^()\d]{1,30})\)")
_SENTENCE_END = re.compile(r"(?<!\bvs)[.!?;]\s|\n", re.I)
_PLUS = re.compile(r"\s*\+\s*")


class Found(NamedTuple):
    start: int
    end: int
    roll: WrittenRoll | Problem


class _Name(NamedTuple):
    start: int
    end: int
    meanings: tuple[Meaning, ...] = ()
    is_everyday: bool = False
    """Such as "man" or "chain", which is a Trait only beside another."""


class RollFinder:
    def __init__(self, words: Vocabulary, own_traits: Callable[[], Iterable[Trait]]) -> None:
        """The people's `own_traits` are asked for only if an unknown name follows a +."""

        def any_of(word: str) -> str:
            return f"(?:{'|'.join(map(re.escape, words.library.other_names.word(word)))})"

        ruleset = words.ruleset
        self.words, self.traits = words, ruleset.traits
        self._own_traits = own_traits
        self._besides = {*_RENOWN, *(pool.key for pool in ruleset.pools if not pool.is_track)}
        said = rf"\b{any_of('difficulty')}\.?(?:\s+{any_of('of')}|\s*[:=])?\s*(\d{{1,4}})\b"
        self._said = re.compile(said, re.I)
        self._said_before = re.compile(rf"{said}[\s,:)]*$", re.I)
        self._said_next = re.compile(
            rf"(?:\s+{any_of('roll')})?[\s,(\[:–—-]*(?:{any_of('at')}\.?\s+)?{said}", re.I
        )
        self._and = re.compile(rf"\s+(?:{any_of('and')}|{any_of('plus')})\s+", re.I)
        self._or = re.compile(rf",?\s+{any_of('or')}\s+", re.I)

    def rolls_in(self, text: str, line_at: Callable[[int], int]) -> list[Found]:
        if "+" not in text and not self._said.search(text):
            return []
        chains = [chain for chain in self._chains(text) if chain[1:] or chain[0].meanings]
        found: list[Found] = []
        following, difficulty = len(text), USUAL_DIFFICULTY
        while chains:
            chain = chains.pop()
            if chains and self._is_a_pair([*chains[-1], *chain], text, following):
                chain = chains.pop() + chain
            if not self._is_a_roll(chain, text):
                continue
            start, end = chain[0].start, chain[-1].end
            if not self._or.fullmatch(text, end, following):  # "A + B or C + D, diff 7" gives both
                difficulty = self._difficulty(text, start, end, following)
            found.append(Found(start, end, self._roll(chain, text, difficulty, line_at(start))))
            following = start
        return found[::-1]

    def _chains(self, text: str) -> Iterator[list[_Name]]:
        """Each run of names with a + between them, and each name that stands alone."""
        chain: list[_Name] = []
        words = [word.span() for word in _WORD.finditer(text)]
        for place, (start, _) in enumerate(words):
            if chain and start < chain[-1].end:
                continue
            goes_on = bool(chain and _PLUS.fullmatch(text, chain[-1].end, start))
            if chain and not goes_on:
                yield chain
                chain = []
            chain.append(self._name(text, words[place : place + _MOST_WORDS], goes_on))
        if chain:
            yield chain

    def _name(self, text: str, words: list[tuple[int, int]], follows_a_plus: bool) -> _Name:
        """The longest Trait that these words begin with. Failing that, what looks like a name."""
        start, ends = words[0][0], [words[0][1]]
        for its_start, its_end in words[1:]:
            if text[ends[-1] : its_start] not in (" ", "-", "/"):
                break
            ends.append(its_end)
        for end in reversed(ends):
            if meanings := self._rolled_as(text[start:end]):
                return self._settled(text, start, end, meanings)
        for end in reversed(ends if follows_a_plus else ()):
            if own := self._own.get(key(text[start:end])):
                return _Name(start, end, (own,))
        titled = [end for end in ends if follows_a_plus and text[start:end].istitle()]
        return _Name(start, max(titled, default=ends[0]))

    @cached_property
    def _own(self) -> dict[str, Meaning]:
        own = self._own_traits()
        return {key(t.label): Meaning("trait", t.key, t.label, t.section) for t in own}

    def _rolled_as(self, typed: str) -> list[Meaning]:
        rated = self.words.meanings(typed, *RATED)
        rolled = [each for each in rated if each.kind == "trait" or each.key in self._besides]
        return rolled or self.words.meanings(typed, "replaced")

    def _settled(self, text: str, start: int, end: int, meanings: list[Meaning]) -> _Name:
        """A name of two Traits may have its section after it: "Arena (Background)"."""
        if len(meanings) > 1 and (said := _SECTION.match(text, end)):
            sections = [each.section for each in self.words.meanings(said[1], "heading")]
            if meant := [each for each in meanings if each.section in sections]:
                return _Name(start, said.end(), tuple(meant))
        is_everyday = all(
            each.is_short or (each.group == "Weapons" and key(each.label) != key(text[start:end]))
            for each in meanings
        )
        return _Name(start, end, tuple(meanings), is_everyday)

    def _roll(
        self, chain: list[_Name], text: str, difficulty: int, line: int
    ) -> WrittenRoll | Problem:
        meant = [name.meanings for name in chain]
        if meant[1:] and any(first.section == "attributes" for first in meant[0]):
            # What stands after an Attribute is an Ability, if it can be.
            meant[1] = tuple(m for m in meant[1] if m.section == "abilities") or meant[1]
        traits = [each[0].key if each else None for each in meant]
        typed = [text[name.start : name.end] for name in chain]
        if self.traits.free_form and traits[0] and not traits[-1]:
            traits[-1] = self.traits.named_trait(next(iter(self.traits.free_form)), typed[-1]).key
        mistake: Words = ""
        if None in traits:
            unknown = typed[traits.index(None)]
            known = (name for name, each in self.words.spellings(*RATED) if not each.is_short)
            mistake = sentences(
                msg('There is no Trait "{name}".', name=unknown),
                did_you_mean(unknown, filter(self._rolled_as, known)),
            )
        elif doubts := [place for place, each in enumerate(meant) if len(each) > 1]:
            name = typed[doubts[0]]
            ways = (f'"{name} ({self.traits.heading(each.section)})"' for each in meant[doubts[0]])
            mistake = msg(
                '"{name}" names more than one Trait. Write {choices}.',
                name=name,
                choices=either(ways),
            )
        elif len(traits) > 2:
            mistake = msg("A roll takes one Trait or two, not {roll}.", roll=" + ".join(typed))
        elif difficulty not in _DIFFICULTIES:
            mistake = msg(
                "Difficulty runs from {lowest} to {highest}, not {difficulty}.",
                lowest=_DIFFICULTIES[0],
                highest=_DIFFICULTIES[-1],
                difficulty=difficulty,
            )
        if mistake:
            return Problem(line, mistake)
        return WrittenRoll(tuple(filter(None, traits)), difficulty, line)

    def _is_a_pair(self, names: list[_Name], text: str, next_roll: int) -> bool:
        """An Attribute "and" a Trait are prose, unless they have a difficulty."""
        first, last = names[0], names[-1]
        if len(names) > 2 or not self._and.fullmatch(text, first.end, last.start):
            return False
        return any(each.section == "attributes" for each in first.meanings) and bool(
            self._said_next.match(text, last.end)
            or self._before(text, first.start)
            or self._or.fullmatch(text, last.end, next_roll)
        )

    def _is_a_roll(self, chain: list[_Name], text: str) -> bool:
        """Prose has other sums: "rice + beans", "Ana + Bea", "his strength + her wits"."""
        known = any(name.meanings and not name.is_everyday for name in chain)
        has_difficulty = bool(self._said_next.match(text, chain[-1].end))
        if len(chain) == 1:
            return known and has_difficulty
        known = known or (all(name.meanings for name in chain) and chain[0].meanings[0].is_short)
        are_names = all(name.meanings or text[name.start].isupper() for name in chain)
        return has_difficulty or (known and are_names)

    def _difficulty(self, text: str, start: int, end: int, next_roll: int) -> int:
        """It stands just before the roll, or anywhere in the rest of its sentence."""
        after = self._said.search(text, end, next_roll)
        if after and _SENTENCE_END.search(text, end, after.start()):
            after = None
        said = _IN_BRACKETS.match(text, end) or after or self._before(text, start)
        return int(said[1]) if said else USUAL_DIFFICULTY

    def _before(self, text: str, start: int) -> re.Match[str] | None:
        """In "a difficulty 7 Wits roll", but not the last roll's "(diff 7), Wits + Insight"."""
        said = self._said_before.search(text, max(0, start - 24), start)
        return said if said and text[said.end(1) : start].isspace() else None
