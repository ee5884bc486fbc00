"""A running evening: the driver, undo, replay and narration."""
