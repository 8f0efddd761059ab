"""What every method is, and what it returns."""
