"""Street Fighter: The Storytelling Game, 20th Anniversary edition."""
