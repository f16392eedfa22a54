import sys
from pathlib import Path

# The folder holds scripts, not a package: as a package it would shadow PyPI's "packaging".
sys.path.append(str(Path(__file__).parents[2] / "packaging"))
