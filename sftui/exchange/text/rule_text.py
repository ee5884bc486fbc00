"""Finding a rule by what someone types, and setting it out as lines."""

import re
from collections.abc import Iterable, Sequence

from sftui.rules.basics.names import did_you_mean, key
from sftui.rules.model.rule import Rule
from sftui.words.language import show
from sftui.words.message import Words, joined, msg, named, sentences
from sftui.words.styled import Line, styled

_Phrase = tuple[str, ...]
"""Words without their case, accents and plural endings."""


class RuleIndex:
    """Whole words and their beginnings match, so "Chi" does not find "crouching"."""

    def __init__(self, rules: Sequence[Rule]) -> None:
        self.rules = rules
        self._entries = [
            (
                _phrases([named(rule.name)]),
                _phrases([*map(named, rule.also), *rule.number.split(",")]),
                _phrases([sentences(named(rule.name), named(rule.subject), rule.words)]),
            )
            for rule in rules
        ]

    def find(self, text: str) -> list[Rule]:
        """The best match first. With no text, every rule."""
        typed = _phrase(text)
        if not text.strip():
            return list(self.rules)
        found = [
            (closeness, rule)
            for rule, entry in zip(self.rules, self._entries, strict=True)
            if typed and (closeness := _closeness(typed, *entry)) is not None
        ]
        # Only a rule's very name brings it ahead of those that are in force.
        found.sort(key=lambda each: (each[0] > 0 and each[1].is_off, each[0]))
        return [rule for _, rule in found]

    def near_miss(self, text: str) -> Words:
        names = (name for rule in self.rules for name in (*rule.also, rule.name))
        return did_you_mean(text, [show(named(name)) for name in names])


def _closeness(
    typed: _Phrase, names: set[_Phrase], others: set[_Phrase], texts: set[_Phrase]
) -> int | None:
    def has_every_word(phrases: set[_Phrase]) -> bool:
        return any(all(any(w.startswith(t) for w in each) for t in typed) for each in phrases)

    run_together = "".join(typed)
    ways = (
        run_together in map("".join, names),
        run_together in map("".join, others),
        has_every_word(names),
        has_every_word(others),
        any({*each} <= {*typed} for each in names),  # as in "how does a dizzy work?"
        has_every_word(texts),
    )
    return ways.index(True) if any(ways) else None


def _phrases(texts: Iterable[Words]) -> set[_Phrase]:
    """As they are shown, and in English."""
    return {_phrase(spelt) for text in texts for spelt in {show(text), str(text)}} - {()}


def _phrase(text: str) -> _Phrase:
    words = map(key, re.findall(r"[^\W_]+", text))
    return tuple(re.sub(r"(?<=ch|ss|.x)es$|(?<=..[^s])s$", "", word) for word in words)  # not prose


def rule_place(rule: Rule) -> Words:
    return joined(" · ", [named(rule.subject), rule.number])


def rule_lines(rule: Rule) -> list[Line]:
    lines = (
        [styled(rule.condition, "warning" if rule.is_off else "good")] if rule.house_rule else []
    )
    lines += [styled(named(text)) for text in rule.stated]
    lines += map(styled, rule.figures)
    for text in rule.ruling:
        lines.append(styled(msg("Our ruling: {ruling}", ruling=named(text)), "accent", ruling=""))
    for text in rule.reminders:
        lines.append(styled(msg("Left to you: {rule}", rule=named(text)), "warning", rule=""))
    for change in rule.changed_by:
        lines += [[], styled(named(change.name), "heading"), *rule_lines(change)]
    return lines
