"""k-medoids on the canvas."""
