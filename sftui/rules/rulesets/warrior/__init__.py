"""Warrior: The Fight."""
