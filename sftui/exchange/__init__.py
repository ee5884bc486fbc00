"""Sheets, cards and logs laid out for reading outside the fight screen."""
