"""Powers over the mind, and losing one's own."""
