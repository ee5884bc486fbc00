"""Finding the rolls in running text: "Perception + Alertness (difficulty 7)"."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from sftui.rules.basics.names import did_you_mean, key
from sftui.rules.core.ruleset import Ruleset
from sftui.store.adventures.outline import Problem, WrittenRoll
from sftui.words.message import Words, msg, sentences

USUAL_DIFFICULTY = 6
_DIFFICULTIES = range(2, 11)
"""An adventure gives SF20's, which each game turns into its own."""
_RENOWN = ("honor", "glory")
_MOST_WORDS = 3
_WORD = re.compile(r"[^\W\d_]+")
_DIFFICULTY = r"\b(?:dif(?:ficulty|f?\.?)|dc)(?:\s+of|\s*[:=])?\s*(\d{1,4})\b"  # not prose
_SAID = re.compile(_DIFFICULTY, re.I)
_SAID_BEFORE = re.compile(rf"{_DIFFICULTY}[\s,:)]*$", re.I)
_SAID_NEXT = re.compile(
    rf"(?:\s+roll)?[\s,(\[:–—-]*(?:(?:at|vs\.?)\s+)?{_DIFFICULTY}", re.I
)  # not prose
_IN_BRACKETS = re.compile(r"\s*\((\d\d?)\)")
_SENTENCE_END = re.compile(r"(?<!\bdiff)(?<!\bdif)(?<!\bvs)[.!?;](?:\s|$)|\n", re.I)
_PLUS = re.compile(r"\s*\+\s*")
_OR = re.compile(r",?\s+or\s+", re.I)  # not prose


class Found(NamedTuple):
    start: int
    end: int
    roll: WrittenRoll | Problem


class _Name(NamedTuple):
    start: int
    end: int
    trait: str | None


class RollFinder:
    def __init__(self, ruleset: Ruleset) -> None:
        self.traits = traits = ruleset.traits
        self.labels = {trait.key: trait.label for trait in traits}
        self.labels |= {pool.key: pool.label for pool in ruleset.pools if not pool.is_track}
        self.labels |= {t: label for t, label in ruleset.career.tallies.items() if t in _RENOWN}
        self.known = {key(old): new for old, new in traits.renamed.items()}
        self.known |= {key(label): trait for trait, label in reversed(self.labels.items())}

    def rolls_in(self, text: str, line_at: Callable[[int], int]) -> list[Found]:
        if "+" not in text and not _SAID.search(text):
            return []
        chains = [chain for chain in self._chains(text) if _is_a_roll(chain, text)]
        found: list[Found] = []
        following, difficulty = len(text), USUAL_DIFFICULTY
        for chain in reversed(chains):
            start, end = chain[0].start, chain[-1].end
            if not _OR.fullmatch(text, end, following):  # "A + B or C + D, diff 7" gives both 7
                difficulty = _difficulty(text, start, end, following)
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
            if trait := self.known.get(key(text[start:end])):
                return _Name(start, end, trait)
        titled = [end for end in ends if follows_a_plus and text[start:end].istitle()]
        return _Name(start, max(titled, default=ends[0]), None)

    def _roll(
        self, chain: list[_Name], text: str, difficulty: int, line: int
    ) -> WrittenRoll | Problem:
        traits = [name.trait for name in chain]
        typed = [text[name.start : name.end] for name in chain]
        if self.traits.free_form and traits[0] and not traits[-1]:
            traits[-1] = self.traits.named_trait(next(iter(self.traits.free_form)), typed[-1]).key
        mistake: Words = ""
        if None in traits:
            unknown = typed[traits.index(None)]
            mistake = sentences(
                msg('There is no Trait "{name}".', name=unknown),
                did_you_mean(unknown, self.labels.values()),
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


def _is_a_roll(chain: list[_Name], text: str) -> bool:
    """Prose has other sums: "rice + beans", "Ana + Bea", "his strength + her wits"."""
    known = sum(name.trait is not None for name in chain)
    has_difficulty = bool(_SAID_NEXT.match(text, chain[-1].end))
    if len(chain) == 1:
        return bool(known) and has_difficulty
    are_names = all(name.trait or text[name.start].isupper() for name in chain)
    return has_difficulty or (bool(known) and are_names)


def _difficulty(text: str, start: int, end: int, next_roll: int) -> int:
    """It stands just before the roll, or anywhere in the rest of its sentence."""
    stop = _SENTENCE_END.search(text, end, next_roll)
    said = (
        _IN_BRACKETS.match(text, end)
        or _SAID.search(text, end, stop.start() if stop else next_roll)
        or _said_before(text, start)
    )
    return int(said[1]) if said else USUAL_DIFFICULTY


def _said_before(text: str, start: int) -> re.Match[str] | None:
    """ "A difficulty 7 Wits + Insight roll", but not the last roll's "(diff 7), Wits + Insight"."""
    said = _SAID_BEFORE.search(text, max(0, start - 24), start)
    return said if said and text[said.end(1) : start].isspace() else None
