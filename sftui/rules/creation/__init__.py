"""Making and advancing a character. These rules warn, and never block."""
