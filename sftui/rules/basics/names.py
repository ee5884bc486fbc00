"""Names as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from sftui.words.message import Words, keyword, msg

SOMEONE = keyword("Someone")
"""In place of a name that is a secret."""

# Control codes drive a terminal, direction overrides reorder a line, and a lone surrogate
# cannot be saved.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """What is left of a name without case, accents, spaces and punctuation."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(c for c in letters if c.isalnum()) or name.strip()


def match(name: str, choices: Iterable[str]) -> str | None:
    """The choice that `name` spells, if any. An exact spelling wins."""
    alike = [choice for choice in choices if key(choice) == key(name)]
    return name if name in alike else next(iter(alike), None)


def did_you_mean(name: str, choices: Iterable[str]) -> Words:
    """A sentence to end a message with, or nothing when no choice is close."""
    from difflib import get_close_matches  # only mistakes pay for this import

    by_key = {key(choice): choice for choice in choices}
    close = get_close_matches(key(name), by_key, n=1, cutoff=0.7)
    close = close or [k for k in by_key if len(key(name)) > 2 and key(name) in k]
    return msg('Did you mean "{name}"?', name=by_key[close[0]]) if close else ""


def if_a_slip(name: str, choices: Iterable[str]) -> Words:
    """As `did_you_mean`, where a new name is as likely as a mistake: Dive Kick is no Slide Kick."""
    typed, choices = key(name), list(choices)
    for slips in (1, 2) if len(typed) > 7 else (1,):
        for choice in choices:
            if key(choice) != typed and _is_within(slips, typed, key(choice)):
                return msg('Did you mean "{name}"?', name=choice)
    return ""


def _is_within(slips: int, one: str, other: str) -> bool:
    """A slip adds, drops or changes a letter, or swaps two."""
    while one and one[0] == other[:1]:
        one, other = one[1:], other[1:]
    if not slips or one == other:
        return one == other
    rests = [(one[1:], other), (one, other[1:]), (one[1:], other[1:])]
    if one[:2] == other[:2][::-1]:
        rests.append((one[2:], other[2:]))
    return any(_is_within(slips - 1, *rest) for rest in rests)


def plain(text: str) -> str:
    """One line of text that is safe to show and to save."""
    return _UNSAFE.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)


def next_after(now: str, names: Sequence[str]) -> str:
    """Round and round. After one that is not among them, it is the first."""
    return names[(names.index(now) + 1) % len(names) if now in names else 0]
