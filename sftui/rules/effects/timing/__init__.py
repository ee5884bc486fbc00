"""What runs over several turns, or changes when a card is played."""
