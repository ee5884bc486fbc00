"""Tags: the one key that picks each fighter.

A group's follow its members' numbers. Whoever stands alone has a digit, or in a fight where
a group has the digits, a letter of their name.
"""

from collections.abc import Collection, Iterator, Sequence

from sftui.rules.basics.names import key
from sftui.rules.model.state import Fighter, State

# Tags pick a target, so they leave out the letters that work at every prompt.
_DIGITS = "123456789"
_LETTERS = "abcdghjklmsxzABCDEFGHJKMOPQSVXYZ0!#$%&@*"
_LIKE_DIGITS = "lO"
"""Easily read as 1 and 0, so they are dealt only when little else is left."""
_RUNS = (_DIGITS, "abcd", "ABCDEFGH")
"""The tags of a group's first member, its second, and so on."""
_SECRET_RUNS = _RUNS[:0:-1]
"""Digits kept for a group that is out of sight would give it away."""
NO_TAG = "·"
"""For someone who stands aside when every tag is taken."""


def deal(state: State, joining: Sequence[Fighter]) -> dict[str, str]:
    """The tag of each who joins, and of anyone standing aside who has to give theirs up.

    Nobody who is in the fight already is ever given another.
    """
    names = {fighter.name for fighter in joining}
    others = [f for f in state.fighters.values() if not (f.is_away or f.name in names)]
    aside = [f for f in others if f.status == "aside" and not f.arrives and state.phase != "idle"]
    tags = {fighter.name: fighter.tag for fighter in others if fighter not in aside}
    everyone = [*others, *joining]
    newcomers = sorted(joining, key=lambda fighter: fighter.hidden)

    for group in dict.fromkeys(fighter.group for fighter in newcomers if fighter.group):
        tags |= _by_number([f for f in everyone if f.group == group], tags)
    by_name = any(tags.get(f.name, NO_TAG) in _DIGITS for f in everyone if f.group)
    suitable = set(_LETTERS if by_name else _DIGITS)
    keeping = [f for f in newcomers if f.tag in suitable or (f.hidden and f.tag in _LETTERS)]
    keeping += [f for f in aside if f.tag in suitable or f.tag in _LETTERS]
    for fighter in keeping:
        if fighter.name not in tags and fighter.tag not in tags.values():
            tags[fighter.name] = fighter.tag
    for fighter in newcomers:
        if fighter.name not in tags:
            tags[fighter.name] = _first_free(fighter, tags.values(), by_name) or _take(tags, aside)
    for fighter in aside:
        if fighter.name not in tags:
            tags[fighter.name] = _first_free(fighter, tags.values(), by_name) or NO_TAG
    return tags


def _by_number(members: Sequence[Fighter], tags: dict[str, str]) -> dict[str, str]:
    """From the run that the group has already, or else the one with room for most of them."""
    taken = set(tags.values())
    new = {f.name: int(f.name.rpartition(" ")[2]) for f in members if f.name not in tags}
    held = {tags[fighter.name] for fighter in members if fighter.name in tags}
    is_secret = all(fighter.hidden for fighter in members)

    def fit(run: str) -> tuple[bool, int]:
        room = sum(n <= len(run) and run[n - 1] not in taken for n in new.values())
        return not held.isdisjoint(run), room

    runs = sorted(_SECRET_RUNS if is_secret else _RUNS, key=fit, reverse=True)
    dealt = {}
    for name, number in new.items():
        if free := [r[number - 1] for r in runs if number <= len(r) and r[number - 1] not in taken]:
            dealt[name] = free[0]
    return dealt


def _first_free(fighter: Fighter, taken: Collection[str], by_name: bool) -> str:
    return next((tag for tag in _wishes(fighter, by_name) if tag not in taken), "")


def _wishes(fighter: Fighter, by_name: bool) -> Iterator[str]:
    if fighter.stays_hidden or (fighter.hidden and not fighter.arrives):
        yield from _LETTERS[::-1]  # a gap in the tags on show would give them away
    if not (by_name or fighter.group):
        yield from _DIGITS
    if not fighter.group:
        initials = [key(word)[:1] for word in fighter.name.split()]
        own = [*(case for i in initials for case in (i, i.upper())), *key(fighter.name)]
        yield from (
            letter
            for letter in own
            if letter.isalpha() and letter in _LETTERS and letter not in _LIKE_DIGITS
        )
    # Last come those that another group may want.
    yield from sorted(
        _LETTERS + _DIGITS, key=lambda tag: any(tag in run for run in (*_RUNS, _LIKE_DIGITS))
    )


def _take(tags: dict[str, str], aside: Sequence[Fighter]) -> str:
    """With every tag taken, someone who is not in the fight goes without."""
    giver = next((f.name for f in reversed(aside) if f.name in tags), None)
    return tags.pop(giver) if giver else NO_TAG
