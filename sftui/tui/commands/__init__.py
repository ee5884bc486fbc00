"""What the keys that work at any prompt do, a file for each family."""
