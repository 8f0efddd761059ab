"""Distances between rows, the trees that search them, and flat views."""
