"""Keeping the chronicle: what comes before, between and after fights."""
