"""Colours. Plots read them as they paint, so a change of theme needs only a repaint."""

import colorsys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from string import Template

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

import resources


@dataclass(frozen=True)
class Theme:
    window: str
    card: str
    well: str
    line: str
    faint: str
    muted: str
    text: str
    accent: str
    on_accent: str
    wash: str
    warning: str
    warning_wash: str
    point: str  # a point that has no cluster yet
    noise: str
    clusters: tuple[str, ...]
    shaped: bool = False  # each cluster's points have a shape of their own


# The cluster colours start from Paul Tol's schemes, which suit colour-blind viewers. Grey is kept for noise.
LIGHT = Theme(
    *("#f3f4f6", "#ffffff", "#e7e9ee", "#d9dde4", "#b0b7c5", "#5b6579", "#1c2333"),
    *("#2f6fde", "#ffffff", "#e1ebfd", "#c2571a", "#fdf0e6", "#9aa2b2", "#6f747e"),
    (
        "#4477aa",
        "#ee6677",
        "#228833",
        "#ccaa22",
        "#aa3377",
        "#33b5dd",
        "#ee7733",
        "#554499",
        "#009988",
        "#885533",
    ),
)
DARK = Theme(
    *("#161a22", "#1f2530", "#11141b", "#333b4a", "#5a6478", "#a3adc0", "#e9edf5"),
    *("#5b95f7", "#0d1420", "#263a5e", "#f0a35e", "#3d2f22", "#8e98ae", "#a0a5ae"),
    (
        "#6aa3e0",
        "#f57c8c",
        "#4cb860",
        "#ddc04a",
        "#d467b0",
        "#7fdcf5",
        "#f5914f",
        "#9d8cf0",
        "#2cc2ae",
        "#c09670",
    ),
)

LOW, HIGH = "#3b7dd8", "#e0662b"  # below and above a mean
SLOTS = 256  # cluster colours, after which they repeat
_OWN = 2**32
_current = LIGHT


def current() -> Theme:
    return _current


@contextmanager
def using(theme: Theme) -> Iterator[None]:
    """Paint in another theme for a moment, as an export does."""
    global _current
    before, _current = _current, replace(theme, shaped=_current.shaped)
    try:
        yield
    finally:
        _current = before


def chosen() -> str:
    return str(QSettings().value("theme", "system"))


def choose(name: str) -> None:
    QSettings().setValue("theme", name)
    apply(name)


def toggle_shapes() -> None:
    QSettings().setValue("shaped", not _current.shaped)
    apply(chosen())


def apply(name: str) -> None:
    """Switch to "light", "dark", or whichever the "system" uses."""
    global _current
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    theme = DARK if name == "dark" or (name == "system" and system_is_dark) else LIGHT
    _current = replace(theme, shaped=bool(QSettings().value("shaped", False, bool)))
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.card), QColor(theme.window))
    for colour, roles in (
        (theme.card, (role.Base, role.ToolTipBase)),
        (theme.window, (role.AlternateBase,)),
        (theme.text, (role.Text, role.WindowText, role.ButtonText, role.ToolTipText)),
        (theme.accent, (role.Highlight, role.Link, role.Accent)),
        (theme.on_accent, (role.HighlightedText,)),
        (theme.muted, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.faint))
    sheet = Template((resources.ROOT / "style.qss").read_text("utf-8"))
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    app.setPalette(palette)
    app.setStyleSheet(sheet.safe_substitute(asdict(theme), icons=(resources.ROOT / "icons").as_posix()))


def rgb(colour: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue


def cluster_colours(slots: NDArray[np.int64]) -> NDArray[np.uint8]:
    own = (slots[..., None] >> np.array([16, 8, 0])).astype(np.uint8)
    return np.where(slots[..., None] >= _OWN, own, _colour_table(_current)[slots % SLOTS])


def cluster_colour(slot: int) -> QColor:
    return QColor(slot - _OWN) if slot >= _OWN else QColor(*_colour_table(_current)[slot % SLOTS].tolist())


def own_slots(colours: NDArray[np.float64]) -> NDArray[np.int64]:
    """Slots that stand for these very colours, in any theme."""
    return _OWN + (colours.round().astype(np.int64) << np.array([16, 8, 0])).sum(axis=1)


@lru_cache
def _colour_table(theme: Theme) -> NDArray[np.uint8]:
    """The theme's own colours, then hues a golden angle apart."""
    lightness = (0.42, 0.58, 0.34) if theme.clusters == LIGHT.clusters else (0.6, 0.74, 0.5)
    more = [
        colorsys.hls_to_rgb((0.23 + i * 0.381966) % 1, lightness[i % 3], 0.62)
        for i in range(SLOTS - len(theme.clusters))
    ]
    return np.vstack([[rgb(colour) for colour in theme.clusters], np.array(more) * 255]).astype(np.uint8)
