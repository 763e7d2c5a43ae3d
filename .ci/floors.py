"""Print, as pip constraints, the lowest version of each dependency that pyproject.toml allows its users."""

import re
import tomllib
from pathlib import Path

EXTRAS = ("cluster", "plot", "web", "window")

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
requirements = project["dependencies"] + [each for name in EXTRAS for each in project["optional-dependencies"][name]]
for requirement in requirements:
    if floor := re.fullmatch(r"([\w-]+)>=([\d.]+)", requirement):
        print(f"{floor[1]}=={floor[2]}")
