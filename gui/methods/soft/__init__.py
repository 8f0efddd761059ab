"""Mixtures and fuzzy c-means on the canvas."""
