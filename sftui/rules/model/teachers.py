"""Who teaches or manages a character, and the teaching rolls that have been made for them."""

from msgspec import Struct

from sftui.words.message import keyword

ROLES = (keyword("sensei"), keyword("manager"), keyword("staff"), keyword("fellow"))
SENSEI, MANAGER, STAFF, FELLOW = ROLES
BOTCH = -1


class Teacher(Struct, frozen=True, omit_defaults=True):
    """B16. The name leads to a sheet of their own, if the chronicle has one."""

    name: str
    role: str = SENSEI
    dice: int = 0
    """Their one pool. With none, their own sheet or the role gives it."""
    teaches: dict[str, int] = {}
    """A member of staff's subjects, by label. At 0, the rating is their sheet's or the usual."""


class Lesson(Struct, frozen=True, omit_defaults=True):
    """A teaching roll. It stays when its purchase is taken back, so that none is rolled twice."""

    what: str
    teacher: str
    successes: int
    """Or `BOTCH`."""
    to: int = 0
    """The dot, of a rating."""
    day: int | None = None
    """In a chronicle with a calendar."""
