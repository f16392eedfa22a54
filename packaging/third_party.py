"""Gathers the licences of everything in a build. Runs inside the build's environment."""

import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from environment import ROOT


def gather_licences(sources: set[str], folder: Path) -> None:
    """Fill the folder with the licences that cover these bundled files."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(ROOT / "packaging" / "licences", folder)
    _copy(ROOT / "LICENSE", folder / "drowned-city")
    for home in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if Path(home, "LICENSE.txt").is_file():
            _copy(Path(home, "LICENSE.txt"), folder / "python")
    for distribution in metadata.distributions():
        files = {str(file): Path(str(file.locate())) for file in distribution.files or []}
        if any(str(path) in sources for path in files.values()):
            for name, path in files.items():
                if re.search(r"\.dist-info/(.*(licen[cs]e|copying|notice)|sboms/.*\.spdx$)", name, re.IGNORECASE):
                    _copy(path, folder / f"{distribution.name}-{distribution.version}")
    if shutil.which("dpkg-query"):
        libraries = [Path(source).name for source in sources if re.match(r"(/usr)?/lib.*\.so", source)]
        for package in _debian_owners(libraries):
            if (notice := Path("/usr/share/doc", package, "copyright")).is_file():
                _copy(notice, folder / package)


def _debian_owners(libraries: list[str]) -> set[str]:
    query = ["dpkg-query", "--search", *(f"*-linux-gnu*/{name}" for name in libraries)]
    return {
        line.partition(":")[0] for line in subprocess.run(query, capture_output=True, text=True).stdout.splitlines()
    }


def _copy(file: Path, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    shutil.copyfile(file, folder / file.name)
