"""Pasted stat blocks: going through each character and their doubts, and on into a fight."""
