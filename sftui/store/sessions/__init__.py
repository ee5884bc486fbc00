"""The session file: its format, its one writer, and following it."""
