"""What every event has in common."""

import re

from msgspec import Struct

from sftui.rules.model.state import State


def kebab(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", class_name).lower()


class Event(Struct, frozen=True, omit_defaults=True, gc=False, tag_field="is", tag=kebab):
    """A fact, with its reasons.

    Class names, field names and defaults are the session file's format: never change one.
    """

    def apply(self, state: State) -> None:
        """Bookkeeping only. A rule run here would change how old sessions read."""
