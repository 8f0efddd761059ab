"""Plots, and the canvas on which a run is drawn."""
