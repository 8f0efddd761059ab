"""k-means on the canvas."""
