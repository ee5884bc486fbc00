"""The turn, as plain sequential code that yields events and questions."""
