"""What was found and why, for a reader who has never heard of the methods."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from algorithms.clustering.judgement import Structure
from algorithms.core import text
from algorithms.core.text import listing, number, percent, quoted, tr
from algorithms.data.scaling import scale_names
from algorithms.insight.finding.candidates import HANDFUL, Candidate
from algorithms.insight.finding.preparations import Prepared

_TOUCHING = 0.002  # the share of links between near neighbours that cross a border
_ALIKE = 0.9  # adjusted Rand index


@dataclass(frozen=True)
class Tried:
    """A method's best draft under one preparation."""

    method: str
    k: int
    preparation: str
    agreement: float
    right: float


def headline(best: Candidate, structure: Structure, has_noise: bool) -> str:
    if structure == "none" and len(best.labels) < HANDFUL:
        return tr("Too few rows to tell. This is a segmentation into {k} parts.", k=best.k)
    if structure == "none":
        return tr("No natural groups. This is a segmentation into {k} parts.", k=best.k)
    borders = best.evidence.borders
    gaps = borders.close_crossing < _TOUCHING or borders.measures["line separation"].min() > np.log(4)
    if structure == "clear":
        if has_noise:
            return tr("{k} dense groups, with stray rows between them.", k=best.k)
        if gaps:
            return tr("{k} groups with clear gaps between them.", k=best.k)
        return tr("{k} distinct groups that touch at their edges.", k=best.k)
    if gaps or best.all_apart:
        return tr("Probably {k} groups, but the rows could be divided in other ways too.", k=best.k)
    return tr("Probably {k} groups, but they run into each other.", k=best.k)


def why(best: Candidate, structure: Structure, candidates: Sequence[Candidate], noise: float) -> str:
    prepared = best.prepared
    if structure == "none" and len(best.labels) < HANDFUL:
        said = [tr("So few rows often have gaps like these by chance.")]
    elif structure == "none":
        said = [
            tr("The rows form one cloud, so the parts are a handy way to divide it, and not a discovery.")
        ]
    elif noise:
        said = [
            tr(
                "They lie in a thin background, so a density method leaves {share} of the rows as noise.",
                share=percent(noise),
            )
        ]
    else:
        said = [_method(best, candidates)]
    if prepared.favour:
        said.append(tr("Only the latitude and longitude are used."))
    if prepared.with_categories:
        said.append(tr("The numbers alone show no groups, so the categories are used too."))
    if prepared.left_out:
        names = listing(map(quoted, prepared.left_out), most=4)
        said.append(
            tr("Left out as noise, with no groups and no link to the other columns: {names}.", names=names)
        )
    if prepared.rescaled and prepared.features.scale == "none":
        said.append(tr("They show best in the columns' own units."))
    elif prepared.rescaled:
        said.append(tr("They show best with the columns on one scale."))
    elif prepared.features.choices.is_by_distance:
        said.append(prepared.features.choices.sentence())
    return " ".join(said)


def _method(best: Candidate, candidates: Sequence[Candidate]) -> str:
    family, borders = best.method.traits.family, best.evidence.borders
    if best.prepared.features.choices.is_by_distance and family in ("centres", "trees"):
        if family == "centres":
            return tr("Each gathers around a typical row, so k-medoids suits them.")
        return tr("Joining the most alike rows, step by step, finds them best.")
    if family == "centres":
        return tr("Each gathers around its own centre, so k-means suits them.")
    method = {
        "overlapping": tr("a mixture, which fits an oval to each,"),
        "density": tr("a density method, which follows the crowded places,"),
        "graph": tr("spectral clustering, which follows chains of near neighbours,"),
    }[family]
    if best.prepared.features.choices.is_by_distance:
        return tr("Of the methods that need only distances, {method} finds them best.", method=method)
    plain = [each for each in candidates if each.k == best.k and each.method.traits.family == "centres"]
    if any(each.agreement(best) >= _ALIKE for each in plain):
        return tr("Here {method} draws the borders a little better than k-means.", method=method)
    shapes, sizes = borders.shapes, borders.bells.sizes
    widths = np.sqrt(np.einsum("kii->k", borders.bells.covariances))
    if family != "overlapping" and (_is_curved(best) or shapes["length"].max() > np.log(4)):
        shape = tr("They are long or curved")
    elif shapes["length"].max() > np.log(1.8):
        shape = tr("They are stretched")
    elif widths.max() > 1.5 * widths.min() or sizes.max() > 2.5 * sizes.min():
        shape = tr("They differ in size")
    else:
        return tr("Here {method} draws the borders better than k-means.", method=method)
    return tr("{shape}, so {method} suits them better than k-means.", shape=shape, method=method)


def _is_curved(best: Candidate) -> bool:
    """Whether some cluster has next to no rows around its own mean."""
    points, means = best.prepared.landscape.points, best.evidence.borders.bells.means
    gaps = np.linalg.norm(points - means[best.labels], axis=1)
    own = (gaps[best.labels == cluster] for cluster in range(best.k))
    return points.shape[1] <= 3 and any(np.quantile(each, 0.02) > 0.4 * np.median(each) for each in own)


def remark(other: Candidate, best: Candidate, is_level: bool) -> str:
    if is_level:
        return tr("The groups form larger groups")
    if other.prepared is not best.prepared:
        return preparation_name(other.prepared)
    if other.k == best.k:
        return tr("Other borders")
    return tr("Coarser") if other.k < best.k else tr("Finer")


def preparation_name(prepared: Prepared) -> str:
    features = prepared.features
    if prepared.with_categories:
        return tr("With the categories")
    if features.places:
        return tr("The places alone")
    if prepared.noise_kept:
        return tr("With all the columns")
    if prepared.left_out and not prepared.rescaled:
        return tr("Without {columns} of noise", columns=text.columns(len(prepared.left_out)))
    return tr("Scaling: {name}", name=scale_names()[features.scale])


def evidence(best: Candidate, structure: Structure, candidates: Sequence[Candidate]) -> tuple[str, ...]:
    judged, rows = len(best.labels), len(best.prepared.features)
    said = [
        tr("{count} clusterings were compared, on all the rows.", count=len(candidates))
        if judged == rows
        else tr(
            "{count} clusterings were compared, on a sample of {rows}.",
            count=len(candidates),
            rows=text.rows(judged),
        )
    ]
    if structure == "none":
        return (*said, tr("None has borders clearer than those that chance draws in data without groups."))
    real, measures = best.evidence.real, best.evidence.borders.measures
    said.append(
        tr(
            "Borders between neighbouring groups that look real: {real} of {count}.",
            real=int((real > 0.5).sum()),
            count=len(real),
        )
    )
    if (gap := float(np.exp(measures["gap"].min()))) > 1.5:
        said.append(
            tr("The narrowest gap is {times} times the spacing within the groups.", times=number(gap, 2))
        )
    else:
        share = percent(best.evidence.borders.close_crossing)
        said.append(tr("Of the links between near neighbours, {share} cross a border.", share=share))
    odds = min(round(best.right * 20), 19) * 5
    said.append(
        tr("On generated tables with such evidence, the answer is right about {n} times in 100.", n=odds)
    )
    return tuple(said)


def tried(best: Candidate, in_order: Sequence[Candidate]) -> tuple[Tried, ...]:
    firsts: dict[tuple[str, Prepared], Candidate] = {}
    for each in (best, *in_order):
        firsts.setdefault((each.method.title(), each.prepared), each)
    return tuple(
        Tried(title, each.k, preparation_name(prepared), each.agreement(best), each.right)
        for (title, prepared), each in firsts.items()
    )
