"""Spectral clustering on the canvas."""
