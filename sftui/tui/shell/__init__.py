"""The app: its screens, home, and the way from one activity to another."""
