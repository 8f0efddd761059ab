"""A k-d tree (Bentley, 1975) that kernels can walk with their own rules for pruning.

Node i has the children 2i and 2i + 1, the root is 1, and all leaves are at one depth. Distances are reduced:
squared, or plain sums where `manhattan` is set.
"""

from functools import partial
from typing import NamedTuple

import numpy as np

from algorithms.core.arrays import Floats, Ints
from algorithms.core.compiled import inner_kernel, kernel, map_chunks
from algorithms.core.lanes import each

_STACK, LEAF = 64, 256  # the most nodes that wait in a walk, and the most points in a leaf
_FEW_POINTS = 5_000  # longer leaves gain little below this, and would settle ties otherwise


class Tree(NamedTuple):
    columns: Floats  # the points, leaf by leaf
    order: Ints  # the original index of each
    spans: Ints  # for each node, where its points start and stop
    boxes: Floats  # for each node, its least and its greatest corner

    @property
    def first_leaf(self) -> int:
        return len(self.spans) // 2


def build(columns: Floats) -> Tree:
    dimensions, count = columns.shape
    depth = max(0, int(np.ceil(np.log2(count / _leaf_size(columns)))))
    nodes = 2 << depth
    tree = Tree(
        columns.copy(), np.arange(count), np.zeros((nodes, 2), np.int64), np.zeros((nodes, 2, dimensions))
    )
    tree.spans[1] = 0, count
    for level in range(depth + 1):
        map_chunks(partial(_split, tree, 1 << level), 1 << level, max(1, (2**17 << level) // columns.size))
    return tree


def _leaf_size(columns: Floats) -> int:
    """More dimensions prune less, and long scans vectorise. But a job is cancelled only between leaves."""
    dimensions, count = columns.shape
    if dimensions <= 3:
        return 16
    return 64 if count <= _FEW_POINTS else int(np.clip(min(16 * dimensions, 2**28 // columns.size), 64, LEAF))


def leaves_per_chunk(tree: Tree) -> int:
    """Few enough that a search from all their points is soon over, even where the tree prunes nothing."""
    if len(tree.columns) <= 3:
        return 512
    return int(np.clip(2**27 // (tree.columns.size * _leaf_size(tree.columns)), 1, 16))


@kernel
def _split(tree: Tree, first: int, start: int, stop: int) -> None:
    columns, order, spans, boxes = tree
    for node in range(first + start, first + stop):
        begin, end = spans[node, 0], spans[node, 1]
        widest = 0
        for j in range(len(columns)):
            boxes[node, 0, j], boxes[node, 1, j] = extent(columns[j, begin:end])
            if boxes[node, 1, j] - boxes[node, 0, j] > boxes[node, 1, widest] - boxes[node, 0, widest]:
                widest = j
        if 2 * node < len(spans):
            middle = (begin + end) // 2
            _select(columns, order, widest, begin, end, middle)
            spans[2 * node, 0], spans[2 * node, 1] = begin, middle
            spans[2 * node + 1, 0], spans[2 * node + 1, 1] = middle, end


@inner_kernel
def extent(values: Floats) -> tuple[float, float]:
    low, high = np.inf, -np.inf
    for i in range(len(values)):
        low, high = min(low, values[i]), max(high, values[i])
    return low, high


@inner_kernel
def _select(columns: Floats, order: Ints, axis: int, begin: int, end: int, middle: int) -> None:
    """Hoare's selection: afterwards no point before `middle` is greater along `axis` than any from it on."""
    keys, end = columns[axis], end - 1
    while begin < end:
        one, two, three = keys[(3 * begin + end) // 4], keys[middle], keys[(begin + 3 * end) // 4]
        pivot, left, right = max(min(one, two), min(max(one, two), three)), begin, end
        while left <= right:
            while keys[np.uint64(left)] < pivot:
                left += 1
            while keys[np.uint64(right)] > pivot:
                right -= 1
            if left <= right:
                a, b = np.uint64(left), np.uint64(right)
                order[a], order[b] = order[b], order[a]
                for j in range(len(columns)):
                    columns[j, a], columns[j, b] = columns[j, b], columns[j, a]
                left, right = left + 1, right - 1
        if right < middle:
            begin = left
        if middle < left:
            end = right


@inner_kernel
def load_point(columns: Floats, index: int, point: Floats) -> None:
    for j in range(len(point)):
        point[j] = columns[j, np.uint64(index)]


@inner_kernel
def box_distance(boxes: Floats, node: int, point: Floats, manhattan: bool) -> float:
    total, at = 0.0, np.uint64(node)
    for j in range(len(point)):
        gap = max(boxes[at, 0, j] - point[j], point[j] - boxes[at, 1, j], 0.0)
        total += gap if manhattan else gap * gap
    return total


@inner_kernel
def scan(columns: Floats, begin: int, end: int, point: Floats, manhattan: bool, out: Floats) -> None:
    """The distances from `point` to a span of points, summed column by column as scikit-learn's are."""
    first, count = np.uint64(begin), np.uint64(end - begin)
    if len(point) == 2 and not manhattan:
        for i in each(count):
            out[i] = (columns[0, first + i] - point[0]) ** 2 + (columns[1, first + i] - point[1]) ** 2
        return
    for i in each(count):
        gap = columns[0, first + i] - point[0]
        out[i] = abs(gap) if manhattan else gap * gap
    in_fours = 1 if manhattan else 1 + (len(point) - 1) // 4 * 4
    for j in range(1, in_fours, 4):  # the same sums, with a quarter of the stores
        values = point[j], point[j + 1], point[j + 2], point[j + 3]
        for i in each(count):
            total = out[i]
            for lane in range(4):
                total += (columns[np.uint64(j + lane), first + i] - values[lane]) ** 2
            out[i] = total
    for j in range(in_fours, len(point)):
        value = point[j]
        for i in each(count):
            gap = columns[j, first + i] - value
            out[i] += abs(gap) if manhattan else gap * gap


@kernel
def room_for_walks(tree: Tree) -> tuple[Floats, Floats, Ints]:
    """For one point, its distances to a leaf's points, and the nodes that wait."""
    return np.empty(len(tree.columns)), np.empty(LEAF), np.empty(_STACK, np.int64)


@inner_kernel
def start_walk(leaf: int, stack: Ints) -> int:
    """Begin at a point's own leaf and work outwards, so that a good bound comes early. Returns the depth."""
    depth = 0
    while leaf >> depth > 1:
        depth += 1
    for i in range(depth):
        stack[i] = (leaf >> (depth - 1 - i)) ^ 1
    stack[depth] = leaf
    return depth + 1


@inner_kernel
def next_leaf(
    boxes: Floats,
    point: Floats,
    manhattan: bool,
    bound: float,
    marks: Ints,
    shunned: int,
    stack: Ints,
    depth: int,
) -> tuple[int, int]:
    """The walk's next leaf nearer than `bound`, or 0; and the new depth. It skips nodes marked `shunned`."""
    while depth:
        depth -= 1
        node = stack[np.uint64(depth)]
        if marks[np.uint64(node)] == shunned or box_distance(boxes, node, point, manhattan) >= bound:
            continue
        if 2 * node >= len(boxes):
            return node, depth
        left, right = (
            box_distance(boxes, 2 * node, point, manhattan),
            box_distance(boxes, 2 * node + 1, point, manhattan),
        )
        nearer = 2 * node + (right < left)
        stack[np.uint64(depth)], stack[np.uint64(depth + 1)] = nearer ^ 1, nearer
        depth += 2
    return 0, 0
