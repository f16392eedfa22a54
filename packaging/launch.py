"""Open the app from a checkout, installing what it needs first.

    python3 packaging/launch.py [ARGUMENTS]         run drowned-city
    python3 packaging/launch.py --test [ARGUMENTS]  run pytest
    python3 packaging/launch.py --prepare           only install, with the test and lint tools
    python3 packaging/launch.py --voice [...]       any of those, installing the narrator too

This file keeps to syntax that any Python can read, so that an old one gets an explanation.
"""

import os
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "The Drowned City needs Python 3.11 or newer, and this is Python " + sys.version.split()[0] + ".\n"
        "Get a newer one from https://www.python.org/downloads/ and run this command again with it."
    )

HERE = os.path.dirname(os.path.realpath(__file__))  # noqa: PTH120
sys.path[:0] = [HERE, os.path.dirname(HERE)]  # noqa: PTH120

if __name__ == "__main__":
    from launcher import main

    sys.exit(main(sys.argv[1:]))
