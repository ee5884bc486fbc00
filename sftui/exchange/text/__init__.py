"""Sheets, cards and reports as lines of text, and as Markdown."""
