"""Loads the libraries that the window needs, in the order and manner that is quickest."""

import builtins
import gc
import os
from importlib import import_module


def load_libraries() -> None:
    """Garbage collection stays off until `loading_is_over`: loading makes many objects and next to no garbage."""
    gc.disable()
    # Or pydantic searches every installed package for plug-ins, of which we use none.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # PySide hooks `import` to read the source of every later module, for a `__feature__` switch that we do not use.
    plain_import = builtins.__import__
    import_module("PySide6.QtCore")
    builtins.__import__ = plain_import
    import_module("sqlmodel")  # Deep among our own imports, it would have Python grow and shrink its stack.


def loading_is_over() -> None:
    gc.freeze()
    gc.enable()
