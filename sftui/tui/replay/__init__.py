"""Stepping through a session."""
