"""What mixtures and fuzzy c-means share: memberships and centres, updated in turn."""
