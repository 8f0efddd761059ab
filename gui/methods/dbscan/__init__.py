"""DBSCAN on the canvas."""
