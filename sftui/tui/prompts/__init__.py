"""What the prompt line can be asking, and what each key does there."""
