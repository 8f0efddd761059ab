"""The settings of k-medoids, and the run that they describe."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from algorithms.clustering.arithmetic import Arithmetic, PointNames, figure
from algorithms.clustering.method import (
    Method,
    Outcome,
    Score,
    Script,
    Sheet,
    Traits,
    check_k,
    too_few_distinct,
)
from algorithms.clustering.step import Step
from algorithms.core.options import Option, k_option, seed_option
from algorithms.core.progress import report
from algorithms.core.text import tr
from algorithms.data.features import Features
from algorithms.data.limits import check_memory
from algorithms.methods.kmedoids import pam
from algorithms.methods.kmedoids.steps import Build, Finished, Medoids, Swap, Unchosen, nearest_medoids
from algorithms.space.distances import distance_option
from algorithms.space.distinct import sample_with_distinct

MOST_EXACT, SAMPLE = 10_000, 5_000  # rows; all the distances between 10,000 take 0.8 GB


@dataclass(frozen=True)
class KMedoids(Method):
    key = "kmedoids"
    traits = Traits("centres", takes_k=True)

    k: int = 3
    metric: str = "auto"
    seed: int = 0

    @classmethod
    def title(cls) -> str:
        return tr("k-medoids")

    @classmethod
    def about(cls) -> str:
        return tr("For clusters around real rows: categories, places, distances or outliers.")

    @classmethod
    def options(cls) -> list[Option]:
        seed = seed_option(
            tr("Above {count:,} rows, the seed draws the sample.", count=MOST_EXACT), advanced=True
        )
        return [k_option(), distance_option(), seed]

    def settings(self) -> list[str]:
        return [
            f"k = {self.k}",
            *self.unusual_metric(),
            *self.unusual_seed(),
        ]

    def pseudocode(self) -> list[str]:
        return [
            tr("Add the best medoid, k times"),
            tr("Repeat"),
            "\t" + tr("Weigh each row against each medoid"),
            "\t" + tr("Make the swap that saves most"),
            tr("Until no swap lowers the cost"),
        ]

    def objective_name(self) -> str:
        return tr("Cost")

    def scores(self, last: Finished) -> list[Score]:
        reading = tr("Summed distance from each row to its medoid. Lower is tighter.")
        return [(self.objective_name(), last.cost, reading)]

    def placing_rule(self) -> str:
        return tr("Each new row gets the cluster of the nearest medoid.")

    def steps(self, features: Features) -> Iterator[Step]:
        check_k(self.k, features)
        distances = self.distances(features)
        size = SAMPLE if len(features) > MOST_EXACT else MOST_EXACT
        sample = sample_with_distinct(distances.columns, size, self.k, np.random.default_rng(self.seed))
        check_memory(8 * len(sample) ** 2)
        yield Unchosen(len(features), self.k, len(sample))
        matrix = distances.between(sample, tr("Measuring every pair…"))
        for choice in pam.build(matrix, self.k):
            report(tr("Picking the medoids…"), len(choice.medoids) / self.k)
            yield Build(distances, sample[choice.medoids], choice.sizes, choice.cost)
        if len(choice.medoids) < self.k:
            raise too_few_distinct(self.k, len(choice.medoids))
        for better in pam.swap(matrix, choice):
            report(tr("Swapping medoids…"))
            replaced = int(sample[choice.medoids[better.changed]])
            yield Swap(
                distances,
                sample[better.medoids],
                better.sizes,
                better.cost,
                better.changed,
                replaced,
                choice.cost,
            )
            choice = better
        medoids = sample[choice.medoids]
        labels, gaps = nearest_medoids(distances, medoids)
        yield Finished(distances, medoids, np.bincount(labels), float(gaps.sum()), len(sample))

    def outcome(self, steps: Sequence[Finished]) -> Outcome:
        last, count = steps[-1], sum(isinstance(step, Swap) for step in steps)
        rows = last.distances.features.rows[last.medoids] + 1
        notes = []
        if last.sample < len(last.distances):
            notes.append(tr("The medoids are chosen on a sample of {count:,}.", count=last.sample))
        summary = tr("1 swap") if count == 1 else tr("{count:,} swaps", count=count)
        return Outcome(summary, {"objective": last.cost, "medoids": rows.tolist()}, tuple(notes))

    def ledger(self, steps: Sequence[Step]) -> Sheet:
        rows: list[tuple[int, str, int, str, float]] = []
        for step in steps:
            if isinstance(step, Build | Swap):
                cluster = step.cluster if isinstance(step, Swap) else len(step.medoids) - 1
                name = step.distances.features.row_name(step.medoids[cluster])
                rows.append((len(rows) + 1, step.name(), cluster + 1, name, step.cost))
        headings = ["#", tr("Step"), tr("Cluster"), tr("Medoid"), tr("Cost")]
        return Sheet(tr("Swaps"), headings, [np.array(column) for column in zip(*rows, strict=True)])

    def script(self, steps: Sequence[Finished], features: Features) -> Script:
        medoids = f"medoids = {steps[-1].medoids.tolist()}  # Clusterstage's, as rows of X\n"
        return Script("", medoids + "labels = distances(medoids).argmin(axis=0)", uses_distances=True)

    def arithmetic(self, features: Features, steps: Sequence[Step], step: Step) -> Arithmetic:
        gaps, name = self.distances(features).matrix(), PointNames(features)
        if not isinstance(step, Medoids):
            sums = gaps.sum(axis=1)
            rows = [
                ["", tr("to all the others")],
                *([name(i), figure(total)] for i, total in enumerate(sums)),
            ]
            return Arithmetic(tr("Summed distances"), rows, {(int(sums.argmin()) + 1, 1)})
        rows = [["", *(tr("to {n}", n=name(row)) for row in step.medoids.tolist())]]
        rows += [[name(i), *map(figure, own)] for i, own in enumerate(gaps[:, step.medoids])]
        nearest = {(i + 1, int(label) + 1) for i, label in enumerate(step.labels(features))}
        return Arithmetic(tr("The marked distances add up to {cost}", cost=figure(step.cost)), rows, nearest)
