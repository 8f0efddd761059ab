"""Taking a result away."""
