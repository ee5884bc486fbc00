"""Effects of house rules, and of games other than Street Fighter."""
