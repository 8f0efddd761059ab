"""Names for the arrays that pass between modules."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]

# One per row: a cluster counted from 0, or one of the two values below.
Labels = NDArray[np.int32]
NOISE = -1
UNASSIGNED = -2
