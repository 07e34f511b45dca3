"""The example engine, in JavaScript, which `cardlaw init` copies and the table judge runs."""

from pathlib import Path


def example_sources() -> dict[str, str]:
    """Return the text of each file of the example engine, by the file's name.

    A wheel carries the files beside this module. An editable install reads those of the checkout.
    """
    here = Path(__file__).parent
    folder = here / "javascript"
    if not folder.is_dir():
        folder = here.parents[2] / "reference" / "javascript"
    return {path.name: path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.js"))}
