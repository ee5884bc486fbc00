"""The prompt for each question that a turn asks, and the one for when no fight is on."""
