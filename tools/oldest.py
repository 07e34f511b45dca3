"""Prints a pin for the oldest version of each dependency that pyproject.toml allows."""

import re
import tomllib
from pathlib import Path


def pins() -> list[str]:
    """List the pins, with those that any test needs. Raises `ValueError` for a missing bound."""
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]
    for_tests = project["optional-dependencies"]["test"]
    needed = [each for each in for_tests if each.startswith(("pytest>", "hypothesis>"))]
    found = []
    for requirement in [*project["dependencies"], *needed]:
        if not (bound := re.match(r"([\w-]+)>=([\d.]+)", requirement)):
            raise ValueError(f"{requirement} has no lower bound")
        found.append(f"{bound[1]}=={bound[2]}")
    return found


if __name__ == "__main__":
    print("\n".join(pins()))
