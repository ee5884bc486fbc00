"""The living circuit on screen."""
