"""The arrays that pass between modules."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]

# One per row: a cluster counted from 0, or one of the two values below.
Labels = NDArray[np.int32]
NOISE = -1
UNASSIGNED = -2


def by_cluster(labels: Labels) -> Ints:
    """The points that have a cluster, cluster by cluster."""
    # 16-bit keys get numpy's radix sort.
    keys = labels.astype(np.int16) if labels.max() < 2**15 else labels
    return np.argsort(keys, kind="stable")[np.count_nonzero(labels < 0) :]
