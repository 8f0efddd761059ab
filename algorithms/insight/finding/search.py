"""The search: draft, judge, run the best drafts in earnest, and say what was found."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice, starmap

from algorithms.analysis import Recipe, check_runs
from algorithms.clustering.judgement import Judgement, Structure
from algorithms.clustering.method import check_distinct
from algorithms.core.arrays import Labels
from algorithms.core.progress import part_of
from algorithms.core.text import InputError, tr
from algorithms.data.features import Features
from algorithms.insight.finding import reasons
from algorithms.insight.finding.background import apart_from_background, has_background, with_noise
from algorithms.insight.finding.candidates import (
    Candidate,
    other_level,
    ranked,
    runners_up,
)
from algorithms.insight.finding.contest import Contest
from algorithms.insight.finding.drafts import MOST_K
from algorithms.insight.finding.preparations import Prepared, numbers_alone, preparations, with_categories
from algorithms.methods.kmedoids.method import KMedoids
from algorithms.space.distinct import count_distinct

RUNNERS_UP = 3


@dataclass(frozen=True, eq=False)
class Answer:
    recipe: Recipe
    features: Features
    sample: Features  # the rows that were judged
    labels: Labels  # of those
    remark: str = ""  # what sets a runner-up apart

    @property
    def k(self) -> int:
        return int(self.labels.max()) + 1


@dataclass(frozen=True, eq=False)
class Finding:
    answers: tuple[Answer, ...]  # the best, and then the runners-up
    structure: Structure
    headline: str
    why: str
    evidence: tuple[str, ...]
    tried: tuple[reasons.Tried, ...]
    final: bool

    @property
    def judgement(self) -> Judgement:
        return Judgement(self.structure, self.headline, self.why, self.evidence)

    @property
    def reason(self) -> str:
        return f"{self.headline} {self.why}"


def find(
    recipe: Recipe, features: Features, k: int | None = None, seed: int = 0, interim: bool = False
) -> Iterator[Finding]:
    """The recipe's source and preparation, under the automatic distance. `interim` adds the best so far."""
    _check(features, k)
    contest, ways = Contest(k, seed), list(preparations(recipe.preparation, features))
    for done, prepared in enumerate(ways):
        families = contest.enter(prepared)
        for part in count():
            with part_of(tr("Finding the clusters…"), (done + part / 5) / (len(ways) + 0.5)):
                if not next(families, False):
                    break
                so_far = (
                    [_finding(recipe, contest, final=False)]
                    if interim and ranked(contest.candidates, k)
                    else []
                )
            yield from so_far
    with part_of(tr("Checking the best answers…"), len(ways) / (len(ways) + 0.5)):
        if contest.standing()[1] == "none":
            contest = _rival(contest, with_categories(recipe.preparation, features)) or contest
        # A category outweighs any one number, so it can hide the groups that the numbers have.
        numbers = _rival(contest, numbers_alone(contest.winner.prepared))
        found = _finding(recipe, contest, final=True, by_numbers=numbers.winner if numbers else None)
    yield found


def _rival(contest: Contest, prepared: Prepared | None) -> Contest | None:
    """A contest of its own, if that shows any groups."""
    rival = Contest(contest.k, contest.seed)
    entered = prepared and list(rival.enter(prepared)) and ranked(rival.candidates, rival.k)
    return rival if entered and rival.standing()[1] != "none" else None


def find_as_prepared(recipe: Recipe, features: Features) -> Finding:
    """A second opinion on a result: the search in just its columns and scale."""
    _check(features, None)
    contest = Contest(None, 0)
    with part_of(tr("Checking the best answers…"), 0):
        list(contest.enter(Prepared(recipe.preparation, features)))
        return _finding(recipe, contest, final=True, most=1)


def _check(features: Features, k: int | None) -> None:
    check_runs(KMedoids(), features)
    if k is not None and not 2 <= k <= MOST_K:
        raise InputError(tr("Find the clusters takes a k from 2 to {most}.", most=MOST_K))
    check_distinct(k or 1, features)
    if len(features) < 4:
        raise InputError(tr("Finding clusters needs at least four rows."))
    if count_distinct(features.columns, 2) < 2:
        raise InputError(tr("All the rows are the same, so there is nothing to divide."))


def _finding(
    recipe: Recipe,
    contest: Contest,
    final: bool,
    most: int = RUNNERS_UP + 1,
    by_numbers: Candidate | None = None,
) -> Finding:
    def answer(candidate: Candidate, remark: str = "") -> Answer:
        prepared, sample = candidate.prepared, candidate.prepared.landscape.sample
        method, rows = contest.seeded(candidate.method), len(prepared.features)
        method = method if len(sample) == rows else method.for_all_rows(len(sample), rows)
        whole = Recipe(recipe.source, prepared.preparation, method)
        return Answer(whole, prepared.features, sample, candidate.labels, remark)

    (best, *order), structure = contest.final_standing() if final else contest.standing()
    if final and structure != "none" and not contest.k:
        best = contest.run(apart_from_background(best, order)) or best
    candidates, answers = contest.candidates, [answer(best)]
    if final and structure != "none" and not contest.k and (noisy := with_noise(best)):
        if has_background(best, noisy):
            answers = [answer(noisy), answer(best, tr("Every row in a group"))]
        else:
            answers.append(answer(noisy, tr("Stray rows left as noise")))
    level = other_level(best, candidates) if structure != "none" else None
    others = runners_up(
        best, level, [*order, *ranked(candidates, None)], contest.run if final else lambda each: each
    )
    room = max(most - len(answers), 0)
    shown = [(each, reasons.remark(each, best, is_level)) for each, is_level in islice(others, room)]
    if by_numbers and all(map(by_numbers.differs_from, [best, *(each for each, _ in shown)])):
        shown.insert(0, (by_numbers, tr("Without the categories")))
    answers += starmap(answer, shown[:room])
    return Finding(
        tuple(answers),
        structure,
        reasons.headline(best, structure, bool((answers[0].labels < 0).any())),
        reasons.why(best, structure, candidates, float((answers[0].labels < 0).mean())),
        reasons.evidence(best, structure, candidates),
        reasons.tried(best, order),
        final,
    )
