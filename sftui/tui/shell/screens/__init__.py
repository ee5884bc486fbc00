"""Screens, which only wire a controller to its panes."""
