"""The dialogs of a roll that the storyteller calls."""
