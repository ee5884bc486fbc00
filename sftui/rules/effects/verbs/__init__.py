"""The general verbs, a file for each, with the older names that stand for them."""
