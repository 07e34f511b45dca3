import pytest

from tests.support import invoke


@pytest.fixture(scope="session")
def book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site") / "a new" / "bøøk #1"
    result = invoke("book", "--out", folder)
    assert result.exit_code == 0, result.output
    assert str(folder / "index.html") in result.output
    return folder
