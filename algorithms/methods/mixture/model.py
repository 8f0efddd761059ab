"""A mixture of Gaussians, and one round of EM (Dempster, Laird and Rubin, 1977)."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from algorithms.core.arrays import Floats
from algorithms.core.compiled import even_share, map_chunks
from algorithms.core.text import number, percent, tr
from algorithms.methods.kmeans.kernels import BLOCK
from algorithms.methods.mixture import kernels
from algorithms.methods.soft.model import Fit, Model

DENSE = ("full", "tied")


class Floors(NamedTuple):
    """What keeps a component from collapsing onto repeated values."""

    added: Floats  # to each variance
    least: Floats  # the covariance of a component that sits on a single point

    @classmethod
    def of(cls, columns: Floats, shape: str) -> "Floors":
        """scikit-learn's millionth, smaller for small units; and the variance of the values' rounding."""
        some = columns[:, :: 1 + columns.shape[1] // 20_000]
        variances, steps = some.var(axis=1), np.diff(np.sort(some, axis=1), axis=1)
        steps = np.where(steps > 0, steps, np.inf).min(axis=1, initial=np.inf)
        added = 1e-6 * np.where(variances > 0, np.minimum(variances, 1), 1) + 1e-13 * variances
        least = np.where(np.isfinite(steps), steps**2 / 12, added)
        if shape not in DENSE:
            return cls(added, least[:, None])
        # Correlated as the data is, or a column that copies another would count against such a component.
        scaled = (some - some.mean(axis=1, keepdims=True)) * np.sqrt(
            least / np.where(variances, variances, 1)
        )[:, None]
        return cls(added, scaled @ scaled.T / some.shape[1] + np.diag(least * (variances == 0)))


@dataclass(frozen=True, eq=False)
class Gaussians(Model):
    weights: Floats
    covariances: Floats  # k × d × d for the dense shapes, or else the diagonals, as k × d × 1
    shape: str
    floors: Floors

    @classmethod
    def round(cls, centres: Floats, variance: float, shape: str, floors: Floors) -> "Gaussians":
        k, width = centres.shape
        one = np.eye(width) if shape in DENSE else np.ones((width, 1))
        start = cls(centres, np.full(k, 1 / k), np.tile(one * variance, (k, 1, 1)), shape, floors)
        return replace(start, covariances=start._floored(start.covariances))

    @cached_property
    def _terms(self) -> tuple[Floats, Floats, Floats]:
        """The means, factors and offsets, as the kernels take them."""
        if self.shape in DENSE:
            factors = np.linalg.inv(np.linalg.cholesky(self.covariances))
        else:
            factors = self.covariances**-0.5
        constants = np.log(self._diagonals(factors)).sum(axis=1) - factors.shape[1] * np.log(2 * np.pi) / 2
        means, factors = map(np.ascontiguousarray, (self.centres, factors))
        return means, factors, np.log(self.weights) + constants

    def _diagonals(self, matrices: Floats) -> Floats:
        """A view, which can be written to."""
        return np.einsum("kii->ki", matrices) if self.shape in DENSE else matrices[..., 0]

    def _floored(self, covariances: Floats) -> Floats:
        diagonals = self._diagonals(covariances)
        covariances[(diagonals <= self._diagonals(self.floors.least[None])).all(axis=1)] = self.floors.least
        diagonals += self.floors.added
        if self.shape == "spherical":
            diagonals[:] = diagonals.mean(axis=1, keepdims=True)
        return covariances

    def _chunk(self, count: int) -> int:
        size = self.covariances.size
        return even_share(
            count, BLOCK * int(np.clip(2**24 // (size * BLOCK), 8, 64)), 4 * size + 32 * len(self.centres)
        )

    def fit(self, columns: Floats) -> Fit:
        count = columns.shape[1]
        parts = map_chunks(partial(kernels.moments, columns, *self._terms), count, self._chunk(count))
        total, counts, sums, products = (np.add.reduce(part) for part in zip(*parts, strict=True))
        sizes = counts + 1e-14
        shifts = sums / sizes[:, None]
        if self.shape in DENSE:
            products += np.tril(products, -1).swapaxes(1, 2) - sums[:, :, None] * shifts[:, None]
        else:
            products -= (sums * shifts)[..., None]
        covariances = products / sizes[:, None, None]
        if self.shape == "tied":
            covariances[:] = products.sum(axis=0) / sizes.sum()
        weights, covariances = sizes / sizes.sum(), self._floored(covariances)
        improved = Gaussians(self.centres + shifts, weights, covariances, self.shape, self.floors)
        return Fit(self, float(total), counts, improved)

    def memberships(self, columns: Floats) -> Floats:
        out = np.empty((len(self.centres), count := columns.shape[1]))
        work = partial(kernels.memberships, np.ascontiguousarray(columns), *self._terms, out)
        map_chunks(work, count, self._chunk(count))
        return out

    def gain(self, before: Fit, after: Fit) -> float:
        return float((after.objective - before.objective) / after.sizes.sum())

    @property
    def least_size(self) -> int:
        return 3 * (self.centres.shape[1] + 1 if self.shape == "full" else 2)

    @property
    def parameters(self) -> int:
        k, width = self.centres.shape
        pairs = width * (width + 1) // 2
        shapes = {"full": k * pairs, "tied": pairs, "diagonal": k * width, "spherical": k}
        return k * width + k - 1 + shapes[self.shape]

    def varied(self, columns: Floats, random: np.random.Generator) -> Model:
        """Split and merge (Ueda et al., 2000): one that overlaps another gives way, and any other splits."""
        k, shares = len(self.centres), self.memberships(columns)
        if k < 3:
            return super().varied(columns, random)
        overlaps = (shares * (1 - shares)).sum(axis=1) / (shares.sum(axis=1) + 1) + 1e-3
        gone = random.choice(k, p=overlaps / overlaps.sum())
        split = random.choice(np.delete(np.arange(k), gone))
        # Towards its farthest point among a few, which mostly lies along its longest axis.
        some = columns[
            :, random.choice(columns.shape[1], 8, p=(shares[split] + 1e-12) / (shares[split] + 1e-12).sum())
        ]
        gaps = some.T - self.centres[split]
        shift = gaps[np.linalg.norm(gaps, axis=1).argmax()] * 0.7
        centres, weights, covariances = self.centres.copy(), self.weights.copy(), self.covariances.copy()
        centres[[gone, split]] = centres[split] + shift, centres[split] - shift
        weights[[gone, split]] = weights[split] / 2
        covariances[[gone, split]] = covariances[split] * (1 if self.shape == "tied" else 0.5)
        return Gaussians(centres, weights / weights.sum(), covariances, self.shape, self.floors)

    def covariances_along(self, directions: Floats) -> Floats:
        if self.shape in DENSE:
            return directions @ self.covariances @ directions.T
        return directions @ (self.covariances * directions.T)

    def objective_name(self) -> str:
        return tr("log-likelihood")

    def words(self) -> tuple[str, str, str, str]:
        return (
            tr("E step"),
            tr("the E step shares each point among the Gaussians, by how likely each is to have made it."),
            tr("M step"),
            tr("the M step moves, turns and weighs each Gaussian to fit its share."),
        )

    def _at(self, point: Floats) -> tuple[Floats, Floats]:
        """How many standard deviations out the point lies in each component, and the density there."""
        means, factors, offsets = self._terms
        gaps = (point - means)[..., None]
        reaches = np.linalg.norm(factors @ gaps if self.shape in DENSE else factors * gaps, axis=(1, 2))
        return reaches, np.exp(np.minimum(offsets - reaches**2 / 2, 700)) / self.weights

    def shares_written_out(self, point: Floats, clusters: list[int]) -> list[str]:
        pairs = zip(self.weights[clusters], self._at(point)[1][clusters], strict=True)
        sums = (
            f"{number(weight, 2)} × {number(own, 2)} = {number(weight * own, 2)}" for weight, own in pairs
        )
        return [tr("Each component's weight × its density at the point:"), *sums]

    def why(self, point: Floats, clusters: list[int]) -> str:
        (reaches, densities), shares = self._at(point), self.memberships(point[:, None])[:, 0]
        parts = (
            tr(
                "{weight} × {density} in cluster {n} ({reach} standard deviations out), for {share}",
                weight=number(self.weights[c], 2),
                density=f"{densities[c]:.2g}",
                n=c + 1,
                reach=number(reaches[c], 2),
                share=percent(shares[c]),
            )
            for c in clusters
        )
        return tr("Membership goes by weight × density: {parts}.", parts=tr("; ").join(parts))
