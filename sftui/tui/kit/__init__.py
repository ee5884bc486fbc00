"""What every activity is built from."""
