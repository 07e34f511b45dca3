"""Prints a pin for the oldest version of each dependency that pyproject.toml allows."""

import re
import tomllib
from pathlib import Path


def pins() -> list[str]:
    """List the pins, as pip reads them. Raises `ValueError` if a dependency has no lower bound."""
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]
    found = []
    for requirement in [*project["dependencies"], *project["optional-dependencies"]["test"]]:
        if not (bound := re.match(r"([\w-]+)>=([\d.]+)", requirement)):
            raise ValueError(f"{requirement} has no lower bound")
        found.append(f"{bound[1]}=={bound[2]}")
    return found


if __name__ == "__main__":
    print("\n".join(pins()))
