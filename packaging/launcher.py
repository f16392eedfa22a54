"""Works out what a launch needs, sees to it, and hands over to the app or to pytest."""

import os
import shutil
import subprocess
import sys
from itertools import takewhile
from pathlib import Path
from typing import NoReturn

from drowned_city.errors import UserError
from drowned_city.ui.startup.display import reachable_platforms
from environment import ROOT, Environment
from system_packages import ensure_browser, ensure_qt_libraries, say


def main(arguments: list[str]) -> int:
    environment = Environment(ROOT / ".venv")
    extras, arguments = extras_in(arguments)
    try:
        if arguments == ["--prepare"]:
            ensure_qt_libraries(["xcb"])
            environment.ensure("test", "lint", *extras)
            return 0
        if arguments[:1] == ["--test"]:
            # The tests draw off screen, and open a real window too where there is an Xvfb to hold it.
            ensure_qt_libraries(["xcb" if shutil.which("Xvfb") else "offscreen"])
            ensure_browser()
            environment.ensure("test", *extras)
            os.chdir(ROOT)
            _hand_over(environment.program("python"), "-m", "pytest", "-nauto", "--maxprocesses=4", *arguments[1:])
        ensure_qt_libraries(platforms_for(arguments))
        environment.ensure(*extras)
        _hand_over(environment.program("drowned-city"), *arguments)
    except (UserError, OSError) as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        say("Stopped. Run the same command to carry on.")
        return 130


def extras_in(arguments: list[str]) -> tuple[list[str], list[str]]:
    """The extras that the leading flags ask for, and the arguments without those flags."""
    if "--voice" not in takewhile(lambda argument: argument.startswith("-"), arguments):
        return [], arguments
    return ["voice"], [argument for argument in arguments if argument != "--voice"]


def platforms_for(arguments: list[str]) -> list[str]:
    """The Qt platform plugins of which the app needs one, or none if it will not load Qt."""
    if sys.platform != "linux" or {"-h", "--help", "--version"} & set(arguments):
        return []
    if all(argument.startswith("-") for argument in arguments):
        return reachable_platforms()
    exports_pdf = arguments[0] == "export" and any(argument.lower().endswith(".pdf") for argument in arguments)
    return ["offscreen"] if exports_pdf else []


def _hand_over(program: Path, *arguments: str) -> NoReturn:
    if sys.platform == "win32":  # There, exec would return to the prompt at once and lose the exit status.
        sys.exit(subprocess.call([program, *arguments]))
    os.execv(program, [str(program), *arguments])
