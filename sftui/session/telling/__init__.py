"""A session's events as prose."""
