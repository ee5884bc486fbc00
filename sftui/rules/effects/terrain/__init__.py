"""The place of the fight, and what maneuvers leave on it."""
