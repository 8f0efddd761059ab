"""Many points as one image.

Each pixel shows the mean colour of its points, so no cluster hides another by being drawn later.
"""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from algorithms.core.arrays import Bools, Floats, Labels
from algorithms.core.compiled import inner_kernel, kernel, map_chunks

MARKER_LIMIT = 1_500  # up to here, points are drawn one by one

Single = np.float32
Singles = NDArray[Single]
Bytes = NDArray[np.uint8]

_LEVELS = 16  # steps of the density table per point
_LAYERS = 2  # drawn on as many threads
_ONE_LAYER = 30_000
_BLOCK = 256
_DIMMED = 0.08
_NOTHING_CHOSEN = np.empty(0, bool)


class Raster:
    """Keeps its buffers from frame to frame."""

    def __init__(self) -> None:
        self._sums = np.zeros((0, 0, 0, 4), np.float32)
        self._pixels = np.zeros((0, 0), np.uint32)

    def render(
        self,
        size: tuple[int, int],
        xy: Floats,
        transform: Floats,
        codes: tuple[Labels, Labels],
        colours: tuple[Singles, Singles],
        shapes: Bytes,
        stamps: Singles,
        chosen: Bools | None,
    ) -> NDArray[np.uint32]:
        """Premultiplied ARGB. A point's colour is the sum of its two codes' premultiplied colours;
        `transform` holds the scale and shift of x, then those of y."""
        width, height = size
        margin, count = stamps.shape[1], xy.shape[1]
        layers = _LAYERS if count > _ONE_LAYER else 1
        shape = (layers, height + 2 * margin, width + 2 * margin, 4)
        if self._sums.shape != shape or self._pixels.shape != (height, width):
            self._sums, self._pixels = np.zeros(shape, np.float32), np.zeros((height, width), np.uint32)
        chosen, each = _NOTHING_CHOSEN if chosen is None else chosen, -(-count // layers)

        def add(start: int, stop: int) -> float:
            return _accumulate(
                self._sums[start // each],
                xy,
                transform,
                *codes,
                *colours,
                shapes,
                stamps,
                chosen,
                start,
                stop,
            )

        opacities = _opacities(sum(map_chunks(add, count, each)))
        map_chunks(
            partial(_develop, self._sums, self._pixels, margin, opacities), height, -(-height // layers)
        )
        if margin == 1:
            _thicken(self._pixels)
        return self._pixels


def _opacities(peak: float) -> Singles:
    """By weight: a lone point is plain to see, and denser pixels grow stronger on a log scale."""
    weights = np.arange(int(min(max(peak, 4), 2000)) * _LEVELS + 1) / _LEVELS
    denser = np.log(np.maximum(weights, 1)) / np.log(weights[-1])
    lone = 0.7 if peak < 20 else 0.42
    return (lone * np.minimum(weights, 1) + (1 - lone) * denser).astype(np.float32)


def warm_up() -> None:
    codes, colours = np.zeros(2, np.int32), np.zeros((1, 4), np.float32)
    stamps, shapes = np.ones((1, 1, 1), np.float32), np.zeros(1, np.uint8)
    Raster().render(
        (2, 2), np.zeros((2, 2)), np.ones(4), (codes, codes), (colours, colours), shapes, stamps, None
    )


@kernel
def _accumulate(
    sums: Singles,
    xy: Floats,
    transform: Floats,
    before: Labels,
    after: Labels,
    colours_before: Singles,
    colours_after: Singles,
    shapes: Bytes,
    stamps: Singles,
    chosen: Bools,
    start: int,
    stop: int,
) -> float:
    """Adds red, green, blue and weight. The margin around `sums` is a stamp wide. Returns the top weight."""
    side = stamps.shape[1]
    height, width = sums.shape[0] - side, sums.shape[1] - side
    x_scale, x_shift = transform[0], transform[1] + side - side // 2
    y_scale, y_shift = transform[2], transform[3] + side - side // 2
    flat, stride = sums.reshape(-1), np.uint64(4 * sums.shape[1])
    peak, corners, four = np.float32(0), np.empty(_BLOCK, np.int32), np.uint64(4)
    for first in range(start, stop, _BLOCK):
        # Places first: the scattered additions then need not wait for each other's addresses.
        size, base = min(_BLOCK, stop - first), np.uint64(first)
        for i in range(np.uint64(size)):
            x, y = xy[0, base + i] * x_scale + x_shift, xy[1, base + i] * y_scale + y_shift
            inside = (x >= 0) & (x < width) & (y >= 0) & (y < height)
            corners[i] = np.int32(y) * np.int32(sums.shape[1]) + np.int32(x) if inside else np.int32(-1)
        for i in range(np.uint64(size)):
            if corners[i] < 0:
                continue
            point, corner = base + i, np.uint64(corners[i]) * four
            old, new = before[point], after[point]
            red = colours_before[old, 0] + colours_after[new, 0]
            green = colours_before[old, 1] + colours_after[new, 1]
            blue = colours_before[old, 2] + colours_after[new, 2]
            weight = colours_before[old, 3] + colours_after[new, 3]
            if side == 1 and not len(chosen):  # the usual case among millions
                peak = max(peak, _add(flat, corner, red, green, blue, weight))
                continue
            strength = np.float32(_DIMMED if len(chosen) and not chosen[point] else 1)
            for row in range(side):
                for column in range(side):
                    at = corner + np.uint64(row) * stride + np.uint64(column) * four
                    cover = stamps[shapes[new], row, column] * strength
                    peak = max(peak, _add(flat, at, red * cover, green * cover, blue * cover, weight * cover))
    sums[:side] = 0
    sums[height:] = 0
    return float(peak)


@inner_kernel
def _add(flat: Singles, at: np.uint64, red: Single, green: Single, blue: Single, weight: Single) -> Single:
    total = flat[at + np.uint64(3)] + weight
    flat[at] += red
    flat[at + np.uint64(1)] += green
    flat[at + np.uint64(2)] += blue
    flat[at + np.uint64(3)] = total
    return total


@kernel
def _develop(
    sums: Singles, pixels: NDArray[np.uint32], margin: int, opacities: Singles, start: int, stop: int
) -> None:
    """Turns the layers' sums into pixels, and clears them for the next frame."""
    top = np.float32(len(opacities) - 1)
    for y in range(start, stop):
        line = sums[0, y + margin].reshape(-1)
        for layer in range(1, len(sums)):
            more = sums[layer, y + margin].reshape(-1)
            for i in range(len(line)):
                line[i] += more[i]
                more[i] = 0
        cells, out = sums[0, y + margin, margin:], pixels[y]
        for x in range(len(out)):
            weight = cells[x, 3]
            if weight <= 0:
                out[x] = 0
                continue
            alpha = opacities[np.int64(min(weight * np.float32(_LEVELS), top))]
            scale = alpha / weight
            red, green, blue = (
                np.int64(cells[x, 0] * scale),
                np.int64(cells[x, 1] * scale),
                np.int64(cells[x, 2] * scale),
            )
            out[x] = np.int64(alpha * 255) << 24 | red << 16 | green << 8 | blue
        line[:] = 0


@kernel
def _thicken(pixels: NDArray[np.uint32]) -> None:
    """Points of one pixel grow to two by two where there is room, so that outliers stay visible."""
    for y in range(len(pixels) - 1):
        out, below = pixels[y], pixels[y + 1]
        for x in range(len(out) - 1):
            out[x] = out[x] if out[x] else max(out[x + 1], below[x], below[x + 1])
