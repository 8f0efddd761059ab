"""What a method brings to the canvas. The canvas knows no method itself."""

from collections.abc import Mapping
from typing import Protocol

from algorithms.clustering.method import Method
from gui.canvas.chart import Chart
from gui.canvas.overlay import Overlay


class Drawings(Protocol):
    @property
    def overlay(self) -> type[Overlay]: ...

    @property
    def chart(self) -> type[Chart]: ...


MethodViews = Mapping[type[Method], Drawings]
