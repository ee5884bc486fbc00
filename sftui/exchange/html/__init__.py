"""Sheets, cards and reports as web pages."""
