"""Driving one session."""
