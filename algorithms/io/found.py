"""Find the clusters, for the command line."""

from dataclasses import replace

from algorithms.analysis import Recipe, Result, analyse
from algorithms.data.features import Features
from algorithms.insight.finding.search import find
from algorithms.io.export.command import command_line, command_words


def analyse_automatically(recipe: Recipe, features: Features, k: int | None, seed: int) -> Result:
    *_, finding = find(recipe, features, k, seed)
    best, *others = finding.answers
    result = analyse(best.recipe, best.features)
    figures = {
        **result.outcome.figures,
        "structure": finding.structure,
        "reason": finding.reason,
        "evidence": finding.evidence,
        "command": command_line(command_words(best.recipe, features.table)),
        "alternatives": [
            {
                "algorithm": each.recipe.method.key,
                "k": each.k,
                "reason": each.remark,
                "command": command_line(command_words(each.recipe, features.table)),
            }
            for each in others
        ],
    }
    return replace(result, outcome=replace(result.outcome, figures=figures), judgement=finding.judgement)
