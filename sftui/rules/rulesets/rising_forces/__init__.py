"""Rising Forces."""
