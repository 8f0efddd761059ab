"""Steps that mix a row's columns: scaling each row, and principal components."""

from dataclasses import replace

import numpy as np

from algorithms.core.arrays import Floats
from algorithms.core.progress import report
from algorithms.core.text import InputError, percent, tr
from algorithms.data.features import Axis, Features, Reduction

_MOST_DIRECT = 1_500  # columns, or else rows


def principal_components(columns: Floats, count: int) -> tuple[Floats, Floats, Floats]:
    """The mean, the leading directions, and their shares of the variance."""
    report(tr("Finding the principal components…"))
    if not np.ptp(columns, axis=1).any():
        return columns[:, 0], np.eye(count, len(columns)), np.zeros(count)
    if min(columns.shape) <= _MOST_DIRECT:  # quicker than importing scikit-learn
        few_rows, mean = count <= columns.shape[1] < len(columns), columns.mean(axis=1)
        centred = columns - mean[:, None]
        variances, directions = np.linalg.eigh(centred.T @ centred if few_rows else centred @ centred.T)
        basis = directions.T[::-1][:count]
        if few_rows:  # those are weights of the rows
            basis = np.linalg.qr(centred @ basis.T)[0].T
        basis = basis * np.sign(basis[np.arange(count), np.abs(basis).argmax(axis=1)])[:, None]
        return mean, basis, variances[::-1][:count].clip(0) / variances.sum()
    from sklearn.decomposition import PCA

    pca = PCA(count, random_state=0).fit(columns.T)
    return pca.mean_, pca.components_, pca.explained_variance_ratio_


def reduced(features: Features, scale_rows: bool, components: int | None) -> Features:
    """`features` has no flat row, if its rows are to be scaled."""
    reduction, notes = Reduction(features.axes, scale_rows), list(features.notes)
    columns = reduction(features.columns)
    axes = tuple(Axis(axis.name) for axis in features.axes)
    if scale_rows:
        notes.append(tr("Each row has mean 0 and standard deviation 1, so only its shape counts."))
    if components:
        if not np.ptp(columns, axis=1).any():
            raise InputError(tr("All the rows are the same, so there is nothing to divide."))
        mean, basis, shares = principal_components(columns, min(components, len(columns), len(features) - 1))
        reduction, kept = replace(reduction, mean=mean, basis=basis), percent(float(shares.sum()))
        columns, axes = reduction(features.columns), tuple(Axis(f"PC{n + 1}") for n in range(len(basis)))
        notes.append(
            tr(
                "Principal components kept: {count}, with {share} of the variance.",
                count=len(axes),
                share=kept,
            )
        )
    return replace(features, axes=axes, columns=columns, reduction=reduction, notes=tuple(notes))
