"""The settings of fuzzy c-means."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from algorithms.clustering.method import Outcome, Score, Script
from algorithms.core.arrays import Floats
from algorithms.core.options import Between, Option, k_option
from algorithms.core.text import number, tr
from algorithms.data.features import Features
from algorithms.methods.fuzzy.model import FuzzyCentres
from algorithms.methods.soft.method import SoftMethod, soft_script
from algorithms.methods.soft.steps import Finish


@dataclass(frozen=True)
class Fuzzy(SoftMethod):
    key = "fuzzy"
    live = ("fuzziness",)
    loose = 1e-4

    restarts: int = 5
    tol: float = 1e-9
    fuzziness: float = 2.0

    @classmethod
    def title(cls) -> str:
        return tr("Fuzzy c-means")

    @classmethod
    def about(cls) -> str:
        return tr("For round clusters that blend: each row belongs to each in part.")

    @classmethod
    def options(cls) -> list[Option]:
        tip = tr("At 1 this is k-means. The higher it is, the more evenly each row is shared.")
        tolerance = tr("Stop once the fuzzy SSE falls by less than this share.")
        return [
            k_option(),
            Between("fuzziness", tr("Fuzziness"), tip, low=1, high=10, flag="--fuzziness"),
            *(replace(option, advanced=True) for option in cls.run_options(tolerance)),
        ]

    def settings(self) -> list[str]:
        return [f"k = {self.k}", tr("fuzziness {m}", m=number(self.fuzziness)), *self.start_settings()]

    def pseudocode(self) -> list[str]:
        return [
            tr("Pick k starting centres"),
            tr("Repeat"),
            "\t" + tr("Share each point by nearness"),
            "\t" + tr("Move centres to weighted means"),
            tr("Until the fuzzy SSE stops falling"),
        ]

    def objective_name(self) -> str:
        return tr("Fuzzy SSE")

    def scores(self, last: Finish) -> list[Score]:
        reading = tr(
            "Squared distances to the centres, weighted by membership to the fuzziness. Lower is tighter."
        )
        return [(self.objective_name(), last.fit.objective, reading)]

    def model_at(self, features: Features, centres: Floats) -> FuzzyCentres:
        return FuzzyCentres(centres, float(self.fuzziness))

    def figures(self, last: Finish) -> dict[str, Any]:
        return {"objective": last.fit.objective}

    def outcome(self, steps: Sequence[Finish]) -> Outcome:
        """With many columns, the centres can all end at the overall mean."""
        outcome, fit = super().outcome(steps), steps[-1].fit
        spread = fit.objective * self.k ** (self.fuzziness - 1) / fit.sizes.sum()
        if self.k == 1 or np.var(fit.model.centres, axis=0).sum() > 1e-3 * spread:
            return outcome
        note = tr("The centres have run together, so every row is shared evenly: lower the fuzziness.")
        return replace(outcome, notes=(*outcome.notes, note))

    def script(self, steps: Sequence[Finish], features: Features) -> Script:
        power = "np.inf" if self.fuzziness == 1 else 2 / (self.fuzziness - 1)
        code = (
            "gaps = cdist(X, centres).clip(1e-150)\n"
            f"weights = (gaps.min(axis=1, keepdims=True) / gaps) ** {power}\n"
            "memberships = weights / weights.sum(axis=1, keepdims=True)"
        )
        return soft_script("from scipy.spatial.distance import cdist", code, steps[-1], features)
