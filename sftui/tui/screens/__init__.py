"""Screens, which only wire a desk to its panes."""
