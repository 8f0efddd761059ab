import os
import sys

from hypothesis import HealthCheck, settings

import main  # noqa: F401 (it sets numpy up as users have it)
from algorithms.core.compiled import Kernel

Kernel.patience = 0  # test_uncompiled.py covers the other way
os.environ["QT_QPA_PLATFORM"] = os.environ.get("CLUSTERSTAGE_TEST_PLATFORM", "offscreen")
if sys.platform == "win32":  # there, the offscreen platform finds no font by itself
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ["WINDIR"] + "/Fonts")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
