"""Who fights for an entry, and when it has nobody to send (B30)."""

from collections.abc import Sequence

from msgspec import Struct

from sftui.rules.rulings.lineup import Entrant


class Member(Struct, frozen=True, eq=False):
    entrant: Entrant
    health: int
    full: int
    is_fit: bool
    """Whether they would start the bout on their feet."""


def by_side(members: Sequence[Member]) -> dict[str, list[Member]]:
    sides: dict[str, list[Member]] = {}
    for member in members:
        sides.setdefault(member.entrant.side, []).append(member)
    return sides


def forfeiter(members: Sequence[Member]) -> str | None:
    """The side with nobody fit. If neither has anyone, it is the second."""
    unfit = [side for side, own in by_side(members).items() if not any(m.is_fit for m in own)]
    return unfit[-1] if unfit else None


def first_choice(members: Sequence[Member], most: int) -> list[Member]:
    """Each side's least hurt, and of equals the first. With a `most` of 0, all who are fit."""
    chosen: list[Member] = []
    for own in by_side(members).values():
        fit = [member for member in own if member.is_fit] or own
        chosen += sorted(fit, key=lambda member: member.full - member.health)[: most or None]
    return [member for member in members if member in chosen]
