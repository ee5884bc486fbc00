"""The creation screen, which also edits and advances a sheet."""
