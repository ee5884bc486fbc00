"""Whether an attack hits, and what its damage does."""
