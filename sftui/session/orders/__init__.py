"""Refereeing written orders."""
