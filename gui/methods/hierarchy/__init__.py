"""Hierarchical clustering on the canvas."""
