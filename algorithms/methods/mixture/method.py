"""The settings of a Gaussian mixture."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from algorithms.clustering.method import Score, Script
from algorithms.clustering.step import Step
from algorithms.core.arrays import Floats
from algorithms.core.options import Choice, Option, k_option
from algorithms.core.text import RefusalError, tr
from algorithms.data.features import Features
from algorithms.methods.kmeans.assignment import nearest
from algorithms.methods.mixture.model import DENSE, Floors, Gaussians
from algorithms.methods.soft.method import SoftMethod, soft_script
from algorithms.methods.soft.steps import Finish

_WIDEST = 200  # columns; every step keeps k dense covariances


def covariance_names() -> dict[str, str]:
    return {"full": tr("Full"), "tied": tr("Tied"), "diagonal": tr("Diagonal"), "spherical": tr("Spherical")}


@dataclass(frozen=True)
class Mixture(SoftMethod):
    key = "mixture"
    loose = 3e-4

    restarts: int = 32
    tol: float = 1e-6
    covariance: str = "full"

    @classmethod
    def title(cls) -> str:
        return tr("Gaussian mixture")

    @classmethod
    def about(cls) -> str:
        return tr("For stretched or overlapping clusters, with each row's probabilities.")

    @classmethod
    def options(cls) -> list[Option]:
        tip = tr(
            "Full: each cluster has its own ellipse. Tied: all have the same one. "
            "Diagonal: ellipses along the axes. Spherical: circles."
        )
        return [
            k_option(),
            Choice("covariance", tr("Covariance"), tip, covariance_names(), flag="--covariance"),
            *cls.run_options(tr("Stop once the log-likelihood rises by less than this for each row.")),
        ]

    def settings(self) -> list[str]:
        return [f"k = {self.k}", covariance_names()[self.covariance], *self.start_settings()]

    def pseudocode(self) -> list[str]:
        return [
            tr("Start with k Gaussians"),
            tr("Repeat"),
            "\t" + tr("E: share out each point"),
            "\t" + tr("M: fit each Gaussian to its share"),
            tr("Until the likelihood stops rising"),
        ]

    def objective_name(self) -> str:
        return tr("Log-likelihood")

    def scores(self, last: Finish) -> list[Score]:
        reading = tr("How well the Gaussians explain the rows. Higher is better; more clusters raise it.")
        price = tr("The fit, with a price on each parameter. Lower is better, across k and shapes.")
        return [
            (self.objective_name(), last.fit.objective, reading),
            (tr("BIC"), self.figures(last)["bic"], price),
        ]

    @property
    def finds_any_shape(self) -> bool:
        return self.covariance != "spherical"

    def steps(self, features: Features) -> Iterator[Step]:
        if not self._fits(features):
            message = tr("This covariance takes up to {most} columns; the diagonal one, any.", most=_WIDEST)
            raise RefusalError(message, tr("Use the diagonal covariance"), covariance="diagonal")
        return super().steps(features)

    def _fits(self, features: Features) -> bool:
        return self.covariance not in DENSE or len(features.axes) <= _WIDEST

    def model_at(self, features: Features, centres: Floats) -> Gaussians:
        columns = features.columns
        some = np.ascontiguousarray(columns[:, :: 1 + len(features) // 5_000])
        floors = features.remembered("floors", self.covariance, lambda: Floors.of(columns, self.covariance))
        return Gaussians.round(
            centres, nearest(some, centres)[1].mean() / len(columns), self.covariance, floors
        )

    def figures(self, last: Finish) -> dict[str, Any]:
        assert isinstance(last.model, Gaussians)
        bic = last.model.parameters * np.log(last.sizes.sum()) - 2 * last.fit.objective
        return {"log_likelihood": last.fit.objective, "bic": float(bic)}

    def criteria(self, features: Features, last: Step) -> dict[str, float]:
        """The other shapes get fewer starts."""
        names, found = covariance_names(), {}
        for shape in sorted(names, key=self.covariance.__ne__):
            method = replace(self, covariance=shape, restarts=min(self.restarts, 3), tol=max(self.tol, 1e-5))
            if method._fits(features):
                end = last if shape == self.covariance else method.last_step(features)
                assert isinstance(end, Finish)
                found[tr("BIC, {shape}", shape=names[shape])] = self.figures(end)["bic"]
        return found

    def script(self, steps: Sequence[Finish], features: Features) -> Script:
        model = steps[-1].model
        assert isinstance(model, Gaussians)
        covariances = model.covariances if model.shape in DENSE else model.covariances[..., 0]
        listed = "".join(f"    {each},\n" for each in covariances.tolist())
        code = (
            f"covariances = np.array([\n{listed}])\n"
            f"weights = np.array({model.weights.tolist()})\n"
            "shapes = [Covariance.from_"
            + ("cholesky(np.linalg.cholesky(each))" if model.shape in DENSE else "diagonal(each)")
            + " for each in covariances]\n"
            "logs = np.column_stack([multivariate_normal.logpdf(X, *g) for g in zip(centres, shapes)])\n"
            "memberships = softmax(logs + np.log(weights), axis=1)"
        )
        imports = "from scipy.special import softmax\nfrom scipy.stats import Covariance, multivariate_normal"
        return soft_script(imports, code, steps[-1], features)
