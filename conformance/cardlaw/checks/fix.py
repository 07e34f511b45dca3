"""`lint --fix`: naming in each scenario the rulings that it has come to depend on."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path

from cardlaw.checks.lint import missing_rulings
from cardlaw.files import atomic, documents
from cardlaw.files.edits import Additions, add_entries
from cardlaw.spec import Options
from cardlaw.suite import loader
from cardlaw.suite.scenario import Scenario
from cardlaw.text import Json


def name_rulings(paths: Iterable[Path]) -> Iterator[tuple[Scenario, Options]]:
    """Write into these files the defaults that their scenarios depend on and do not name.

    Yields each scenario that was changed, with the options added. A file that has other problems
    is mended too.
    """
    scenarios, _ = loader.read_all(paths, check=lambda scenario: ())
    for path, in_file in groupby(scenarios, key=lambda scenario: scenario.path):
        missing = {each: missing_rulings(each, each.line.game.defaults) for each in in_file}
        if any(missing.values()):
            document = documents.read(path)
            additions = _place_rulings(missing, document.data["scenarios"])
            atomic.write(path, add_entries(document, additions))
            yield from ((scenario, options) for scenario, options in missing.items() if options)


def _place_rulings(missing: dict[Scenario, Options], entries: Sequence[Json]) -> Additions:
    """Return the options to add to a file, by the path of the `rulings` key that gets them.

    `entries` are the file's scenarios. An option that all cases lack goes on their question.
    """
    cases = Counter((each.where[1], name) for each in missing for name in missing[each])
    additions: dict[tuple[str | int, ...], dict[str, str]] = defaultdict(dict)
    for scenario, options in missing.items():
        index = int(scenario.where[1])
        for name, option in options.items():
            is_shared = cases[index, name] == len(entries[index].get("cases", ()))
            holder = scenario.where[:2] if is_shared else scenario.where
            additions[*holder, "rulings"][name] = option
    return additions
