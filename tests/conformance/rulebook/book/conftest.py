import pytest

from tests.browser import BROWSERS, browser


@pytest.fixture(scope="module", params=BROWSERS)
def visit(request):
    with browser(request.param) as visit:
        yield visit
