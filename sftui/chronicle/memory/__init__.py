"""What the chronicle remembers: each person's history, and one search. All of it is derived."""

from sftui.chronicle.memory.memory import Memory

__all__ = ["Memory"]
