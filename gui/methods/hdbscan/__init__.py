"""HDBSCAN on the canvas."""
