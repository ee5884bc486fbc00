"""Answering, avoiding and softening attacks."""
