"""The drafts so far, rated; and the running in earnest of those that come out on top."""

from collections.abc import Iterator
from dataclasses import replace

from algorithms.clustering.judgement import Structure
from algorithms.clustering.method import Method
from algorithms.core.text import InputError, tr
from algorithms.insight.finding.candidates import (
    Candidate,
    ranked,
    rated,
    segmentations,
    simplest_like,
    structure_of,
)
from algorithms.insight.finding.drafts import Draft, Drafter
from algorithms.insight.finding.judge import Evidence, weigh
from algorithms.insight.finding.preparations import Prepared
from algorithms.space.distinct import count_distinct

_MOST_RUNS = 6  # after so many, the best of those wins


class Contest:
    def __init__(self, k: int | None, seed: int) -> None:
        self.k, self.seed = k, seed
        self._pools: dict[Prepared, list[Evidence]] = {}
        self._rated: dict[Prepared, list[Candidate]] = {}
        self._earnest: set[Evidence] = set()

    def enter(self, prepared: Prepared) -> Iterator[list[Draft]]:
        """Pauses after each family of methods."""
        if count_distinct(prepared.landscape.sample.columns, 2) > 1:
            for drafts in filter(None, Drafter(prepared.landscape, self.k).families(thorough=bool(self.k))):
                self._pools.setdefault(prepared, []).extend(weigh(prepared, drafts))
                self._rated.pop(prepared, None)
                yield drafts

    @property
    def candidates(self) -> list[Candidate]:
        """Those whose method can take the whole table. The others still count as evidence."""
        for prepared, pool in self._pools.items():
            if prepared not in self._rated:
                self._rated[prepared] = rated(prepared, pool) if pool else []
        return [each for way in self._pools for each in self._rated[way] if way.allows(each.method)]

    def standing(self) -> tuple[list[Candidate], Structure]:
        """The best first."""
        candidates = self.candidates
        if not (order := ranked(candidates, self.k)):
            raise InputError(tr("The rows are too much alike to make {k:,} clusters.", k=self.k or 2))
        structure = structure_of(order[0], candidates)
        if structure == "none":
            return segmentations(candidates, self.k), structure
        return [simplest_like(order[0], candidates), *order], structure

    def final_standing(self) -> tuple[list[Candidate], Structure]:
        """With a winner that has been run in earnest."""
        while True:
            order, structure = self.standing()
            proven = [each for each in order if each.evidence in self._earnest]
            if proven and (proven[0] is order[0] or len(self._earnest) >= _MOST_RUNS):
                return [proven[0], *order], structure
            self.run(order[0])

    @property
    def winner(self) -> Candidate:
        return self.final_standing()[0][0]

    def seeded(self, method: Method) -> Method:
        return method.edited(seed=self.seed) if hasattr(method, "seed") else method

    def run(self, candidate: Candidate) -> Candidate | None:
        """What the method itself gives, in place of its draft. One that cannot give k clusters drops out."""
        prepared, evidence = candidate.prepared, candidate.evidence
        pool = self._pools[prepared]
        if evidence in self._earnest or evidence not in pool:
            return candidate if evidence in pool else None
        try:
            draft = Draft(
                candidate.method, self.seeded(candidate.method).final_labels(prepared.landscape.sample)
            )
        except InputError:
            draft = None
        at, before = pool.index(evidence), self._rated.pop(prepared, None)
        if not draft or draft.k != candidate.k:
            del pool[at]
            return None
        pool[at] = evidence = Evidence.of(prepared, draft)
        if before and draft.partition == candidate.draft.partition:  # only its numbering has changed
            self._rated[prepared] = [*before[:at], replace(before[at], evidence=evidence), *before[at + 1 :]]
        self._earnest.add(evidence)
        return replace(candidate, evidence=evidence)
