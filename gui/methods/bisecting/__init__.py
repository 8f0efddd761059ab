"""Bisecting k-means on the canvas."""
