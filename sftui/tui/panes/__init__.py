"""Widgets that each draw one view."""
