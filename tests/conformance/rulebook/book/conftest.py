from functools import partial

import pytest

from tests.browser import BROWSERS, visit_book


@pytest.fixture(scope="session", params=BROWSERS)
def browser(request):
    """Its scope makes pytest run each browser's tests together."""
    return request.param


@pytest.fixture(scope="session")
def visit(browser, book):
    return partial(visit_book, browser, book)
