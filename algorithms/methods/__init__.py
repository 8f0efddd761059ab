"""One folder for each clustering method."""
