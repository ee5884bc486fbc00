"""The game. Pure: no files, clock, terminal or global random numbers."""
