"""Grabs, holds and throws."""
