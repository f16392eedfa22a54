"""The entry point of the self-contained builds."""

import os
import sys
from pathlib import Path


def adapt_to_this_system() -> None:
    # A windowed program on Windows has no standard streams.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    # The loader has read this by now. A file manager or browser that the app starts must not get our libraries.
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original


if __name__ == "__main__":
    adapt_to_this_system()
    from drowned_city.__main__ import main

    sys.exit(main())  # type: ignore[func-returns-value, unused-ignore]
