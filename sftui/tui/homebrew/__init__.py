"""Making a maneuver."""
