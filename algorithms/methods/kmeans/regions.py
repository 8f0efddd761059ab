"""The part of the plane that is nearest to each centre."""

import numpy as np

from algorithms.core.arrays import Floats
from algorithms.core.compiled import kernel


def voronoi_cells(sites: Floats, width: float, height: float) -> list[Floats]:
    """For each site, the corners of its cell within the box from (0, 0) to (width, height)."""
    sites = np.ascontiguousarray(sites)
    return [_cell(sites, site, float(width), float(height)) for site in range(len(sites))]


@kernel
def _cell(sites: Floats, site: int, width: float, height: float) -> Floats:
    """The box, cut by the bisector with every other site. Doubled or collinear sites need no special case."""
    corners, cut = np.zeros((2 * len(sites) + 16, 2)), np.zeros((2 * len(sites) + 16, 2))
    corners[1, 0], corners[2, 0], corners[2, 1], corners[3, 1] = width, width, height, height
    count = 4
    for other in range(len(sites)):
        dx, dy = sites[other, 0] - sites[site, 0], sites[other, 1] - sites[site, 1]
        if dx == 0 and dy == 0 and other < site:
            return corners[:0]
        limit = (dx * (sites[other, 0] + sites[site, 0]) + dy * (sites[other, 1] + sites[site, 1])) / 2
        kept = 0
        for i in range(count):
            j = (i + 1) % count
            here = dx * corners[i, 0] + dy * corners[i, 1] - limit
            there = dx * corners[j, 0] + dy * corners[j, 1] - limit
            if here <= 0:
                cut[kept, 0], cut[kept, 1] = corners[i, 0], corners[i, 1]
                kept += 1
            if (here < 0 < there or there < 0 < here) and kept < len(cut) - count:
                for axis in range(2):
                    cut[kept, axis] = corners[i, axis] + (corners[j, axis] - corners[i, axis]) * here / (
                        here - there
                    )
                kept += 1
        corners, cut, count = cut, corners, kept
    return corners[:count]
