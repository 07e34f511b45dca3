"""The list of mutants that no report can show, and where a run departs from it."""

from pathlib import Path

import yaml

from tests.mutation.mutants import Name

PATH = Path(__file__).with_name("survivors.yaml")


def listed():
    """The reason for each survivor, by its name."""
    return {
        Name(place, site, replacement): group["reason"]
        for group in yaml.load(PATH.read_text("utf-8"), yaml.BaseLoader)
        for place, sites in group["mutants"].items()
        for site, replacements in sites.items()
        for replacement in replacements
    }


def problems(names, reasons, caught, exposed):
    """`caught` has what the scenarios catch of these mutants, and `exposed` what fuzzing does."""
    for name in names:
        if name in caught and name in reasons:
            yield f"{name}\n  is listed, but {caught[name].question} catches it"
        elif name not in caught and name in exposed:
            failure, request = exposed[name]
            yield f"{name}\n  needs a scenario: fuzzing got a {failure} from {request}"
        elif name not in caught and name not in reasons:
            yield f"{name}\n  survives: add a scenario, or list it in {PATH.name}"
    for name in sorted(reasons.keys() - set(names)):
        yield f"{name}\n  is listed, but there is no such mutant"
