"""Procedures outside the turn, which the storyteller sets going."""
