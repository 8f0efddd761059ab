"""The reader's way to the missing-value codes."""

from algorithms.data.codes import mark_missing_codes

__all__ = ["mark_missing_codes"]
