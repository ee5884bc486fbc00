"""Having, losing and using weapons."""
