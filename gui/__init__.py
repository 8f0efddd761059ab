"""The window."""

import builtins

import PySide6.QtCore  # noqa: F401  (pyqtgraph adopts whichever Qt binding is already imported)

# PySide reads the source of every later import, for a `__feature__` that we do not use. That adds a third.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
