"""What Find the clusters said of a result."""

from dataclasses import dataclass
from typing import Literal

Structure = Literal["clear", "weak", "none"]


@dataclass(frozen=True)
class Judgement:
    structure: Structure
    headline: str
    why: str
    evidence: tuple[str, ...]
