"""Rated drafts, and which of them are worth showing."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from algorithms.clustering.judgement import Structure
from algorithms.clustering.method import Method
from algorithms.core.arrays import Labels
from algorithms.insight.finding.columns import DIP
from algorithms.insight.finding.drafts import Draft
from algorithms.insight.finding.judge import FAMILIES, Evidence, describe
from algorithms.insight.finding.network import chance, network
from algorithms.insight.finding.preparations import Prepared
from algorithms.metrics.indices import adjusted_rand

_HINT, _SOME, _CLEAR = 0.35, 0.7, 0.85  # two chances of being somewhat right, and one of being right
_FEWEST_ROWS = 20  # for anything to be clear
HANDFUL = 25  # rows
_REAL = 0.9  # a border's chance
_SAME, _DIFFERENT = 0.985, 0.75  # adjusted Rand indices
_SEGMENTS, _LEAST_SEGMENT = range(3, 7), 0.25  # of the mean size


@dataclass(frozen=True, eq=False)
class Candidate:
    prepared: Prepared
    evidence: Evidence
    rank: float  # higher is likelier to be the best
    rank_for_its_k: float  # the same, supposing that its k is the true one
    somewhat_right: float  # the chance of an adjusted Rand index of 0.3 or more with the true clusters
    right: float  # and of 0.8 or more

    @property
    def draft(self) -> Draft:
        return self.evidence.draft

    @property
    def method(self) -> Method:
        return self.draft.method

    @property
    def labels(self) -> Labels:
        return self.draft.labels

    @property
    def k(self) -> int:
        return self.draft.k

    @property
    def all_apart(self) -> bool:
        return bool(self.evidence.real.min() > _REAL)

    def agreement(self, other: "Candidate") -> float:
        """The adjusted Rand index, on the rows that both were judged on."""
        if self.prepared is other.prepared:
            return adjusted_rand(self.labels, other.labels) or 0.0
        one, another = (each.prepared.landscape.sample.rows for each in (self, other))
        _, own, theirs = np.intersect1d(one, another, True, return_indices=True)
        return adjusted_rand(self.labels[own], other.labels[theirs]) or 0.0

    def differs_from(self, other: "Candidate") -> bool:
        return self.agreement(other) < _DIFFERENT


def rated(prepared: Prepared, drafts: Sequence[Evidence]) -> list[Candidate]:
    outputs = network("draft")(describe(drafts, prepared.context))
    outputs[2:] = chance(outputs[2:])
    if outputs[2, outputs[0].argmax()] < _SOME:
        plain = np.array([_plainly_apart(each) for each in drafts])
        outputs[0, plain] += np.ptp(outputs[0]) + 1
        outputs[2, plain] = outputs[2, plain].clip(_SOME)
    outputs[:2] += prepared.favour * (outputs[2].max() > _SOME)
    return [
        Candidate(prepared, each, *values) for each, values in zip(drafts, outputs.T.tolist(), strict=True)
    ]


def _plainly_apart(evidence: Evidence) -> bool:
    """Plain tests for the tables that the judge was not fitted on: a handful of rows, or a single column."""
    measures, bells = evidence.borders.measures, evidence.borders.bells
    if (rows := bells.sizes.sum()) < HANDFUL:
        sizeable = bells.sizes.min() >= max(2, rows / 6)
        return bool(
            sizeable and measures["line separation"].min() > np.log(2 + 24 / rows)
        )  # fewer part by chance
    return bells.means.shape[1] == 1 and bool(measures["line certainty 8"].min() > np.arcsinh(DIP))


def structure_of(best: Candidate, candidates: Sequence[Candidate]) -> Structure:
    """Whether there are clusters at all does not depend on the k that was asked for."""
    if max(candidates, key=lambda each: each.rank).somewhat_right < _SOME:
        return "none"
    return "clear" if best.right >= _CLEAR and len(best.labels) >= _FEWEST_ROWS else "weak"


def ranked(candidates: Sequence[Candidate], k: int | None) -> list[Candidate]:
    if k:
        return sorted((each for each in candidates if each.k == k), key=lambda each: -each.rank_for_its_k)
    return sorted(candidates, key=lambda each: -each.rank)


def simplest_like(best: Candidate, candidates: Sequence[Candidate]) -> Candidate:
    """The same clusters from the plainest method and preparation, which are the easiest to explain."""

    def effort(each: Candidate) -> tuple[object, ...]:
        return each.prepared.noise_kept, each.prepared.rescaled, FAMILIES.index(each.method.traits.family)

    same = min(_SAME, 1 - 4 / len(best.labels))  # but for a row
    plainer = (each for each in candidates if each.k == best.k and effort(each) < effort(best))
    plainest = next((each for each in sorted(plainer, key=effort) if each.agreement(best) >= same), best)
    return replace(best, prepared=plainest.prepared, evidence=plainest.evidence)


def segmentations(candidates: Sequence[Candidate], k: int | None) -> list[Candidate]:
    """For one cloud: a few compact parts of useful size, along any hint of groups."""
    likeliest = ranked(candidates, k)[0]

    def usefulness(each: Candidate) -> tuple[object, ...]:
        bells, prepared = each.evidence.borders.bells, each.prepared
        even = bells.sizes.min() >= _LEAST_SEGMENT * bells.sizes.mean()
        within = np.einsum("k,kii", bells.sizes, bells.covariances) / bells.sizes.sum()
        return (
            even and each.k <= _SEGMENTS[-1] and each.somewhat_right > _HINT and each is likeliest,
            each.k in _SEGMENTS,
            even,
            0 if even else -bells.sizes.max(),
            not prepared.left_out and not prepared.rescaled,
            each.method.traits.family == "centres",
            (1 / within - 1) / (each.k - 1),  # Calinski-Harabasz
        )

    return sorted((each for each in candidates if each.k == (k or each.k)), key=usefulness, reverse=True)


def other_level(best: Candidate, candidates: Sequence[Candidate]) -> Candidate | None:
    """Groups of the best's groups, if the gaps between those are much wider than any within them."""
    sound = [
        each for each in candidates if each.prepared is best.prepared and each.k < best.k and each.all_apart
    ]

    def narrowest(each: Candidate) -> float:
        return float(each.evidence.borders.measures["mean gap"].min())

    def widening(each: Candidate) -> tuple[float, float]:
        finer = max(narrowest(other) for other in (best, *sound) if other.k > each.k)
        return narrowest(each) - finer, each.rank

    level = max(sound, key=widening, default=None)
    return level if level and widening(level)[0] > np.log(1.5) else None


def runners_up(
    best: Candidate,
    level: Candidate | None,
    in_order: Sequence[Candidate],
    run: Callable[[Candidate], Candidate | None],
) -> Iterator[tuple[Candidate, bool]]:
    """Each that differs from all before it, also once it is run; and whether it is the other level."""
    shown = [best]

    def differs(candidate: Candidate) -> bool:
        return all(map(candidate.differs_from, shown))

    if level and (proven := run(level)):
        shown.append(proven)
        yield proven, True
    for each in in_order:
        same_k = sum(other.k == each.k for other in shown[1:]) if each.k != best.k else 0
        if not same_k and differs(each) and (proven := run(each)) and differs(proven):
            shown.append(proven)
            yield proven, False
