"""People: the roster, each one's page, and walk-ons."""
