"""Between blows: scenes, notes, rolls and powers."""
