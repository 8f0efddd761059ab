"""k-means: starts, Lloyd iterations and the breathing refinement."""
