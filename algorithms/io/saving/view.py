"""How a run is being looked at."""

from dataclasses import dataclass, field
from typing import Literal

from algorithms.core.text import tr

Measure = Literal["elbow", "silhouette", "calinski_harabasz", "davies_bouldin", "gap"]


@dataclass(frozen=True)
class Display:
    # "both" is the raw data beside the clustered.
    colour_by: Literal["cluster", "class", "none", "both", "membership"] = "cluster"
    centres: bool = True
    trails: bool = True
    regions: bool = True
    lines: bool = False
    arithmetic: bool = True
    workings: bool = True  # the pseudocode, charts and captions around the scatter


NEED_LINEAR = ("regions",)  # overlays that a picture of mere distances cannot have


def overlays() -> dict[str, tuple[str, str]]:
    """The switches of a display, each with its title and its key."""
    return {
        "centres": (tr("Centres"), "C"),
        "trails": (tr("Trails"), "T"),
        "regions": (tr("Regions"), "R"),
        "lines": (tr("Lines to the centres"), "L"),
        "arithmetic": (tr("Arithmetic, for a few points"), "A"),
        "workings": (tr("Pseudocode and charts"), "W"),
    }


@dataclass(frozen=True)
class View:
    display: Display = field(default_factory=Display)
    pair: tuple[int, int] | None = None  # the two axes on show; None for the default view
    step: int = -1  # counted from 0; -1 is the last
    tab: str = "animation"
    k_range: tuple[int, int] = (2, 10)  # for the tabs "choose-k" and "gallery"
    measures: tuple[Measure, ...] = ()  # the curves that "choose-k" presents; none means all
    zoom: tuple[float, float, float, float] | None = None  # left, right, bottom, top; None shows everything


def check_colours(slots: tuple[int, ...]) -> tuple[int, ...]:
    if len(set(slots)) < len(slots) or not all(0 <= slot < 2**31 for slot in slots):
        raise ValueError("the colours are not distinct slots")
    return slots
