import fcntl
import os

import pytest

from tests.browser import BROWSERS, browser
from tests.support import invoke


@pytest.fixture(scope="module", params=BROWSERS)
def visit(request):
    with browser(request.param) as visit:
        yield visit


@pytest.fixture(scope="session")
def book(tmp_path_factory):
    """Built once, by whichever of xdist's workers asks first."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    folder, built = shared / "a new" / "bøøk #1", shared / "book-built"
    with open(shared / "book-lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not built.exists():
            result = invoke("book", "--out", folder)
            assert result.exit_code == 0, result.output
            assert str(folder / "index.html") in result.output
            built.touch()
    return folder
