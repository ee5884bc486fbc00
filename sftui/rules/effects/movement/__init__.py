"""Moving as part of a maneuver."""
