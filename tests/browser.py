"""A real Chromium or Firefox, cut off from the network, that minds every error and request.

Firefox is driven by WebDriver BiDi. That ignores `color_scheme`, `emulate_media` and
`java_script_enabled`, and reports no request for a file. After `pdf` it never closes.
Use `go_back` from here in both.
"""

import atexit
import os
from contextlib import contextmanager
from functools import cache, partial

import pytest

from tests.support import program

BROWSERS = ["chromium", "firefox"]
PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}

OPEN_EVERYTHING = "document.querySelectorAll('details').forEach(each => each.open = true)"
PAPER = "getComputedStyle(document.body).backgroundColor"
SIDEWAYS_SCROLL = "document.documentElement.scrollWidth - document.documentElement.clientWidth"

# The lowest contrast, as WCAG reckons it, of any text against the plain colour behind it.
LOWEST_CONTRAST = """() => {
  const parts = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const light = (colour) => parts(colour).slice(0, 3).map((c) => c / 255)
    .map((c) => c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4)
    .reduce((sum, c, n) => sum + c * [0.2126, 0.7152, 0.0722][n], 0.05);
  const behind = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return parts(colour)[3] < 1 ? behind(element.parentElement) : colour;
  };
  const pairs = new Set([...document.body.querySelectorAll("*")]
    .filter((each) => [...each.childNodes].some((node) => node.nodeType == 3 && node.data.trim()))
    .filter((each) => each.checkVisibility())
    .map((each) => `${getComputedStyle(each).color} on ${behind(each)}`));
  return Math.min(...[...pairs].map((pair) => pair.split(" on ").map(light))
    .map(([ink, paper]) => Math.max(ink / paper, paper / ink)));
}"""

# The shell is Chromium without its toolbars, which take longer to open than any page here.
_PROGRAMS = {"chromium": "chromium-headless-shell", "firefox": "firefox"}
_LAUNCH = {
    "chromium": {"args": ["--disable-gpu", "--disable-quic", "--disable-sync"]},
    # The channel drives a stock Firefox. The preference is as users have it, and not as
    # automation sets it: each file is an origin of its own.
    "firefox": {
        "channel": "moz-firefox",
        "firefox_user_prefs": {"security.fileuri.strict_origin_policy": True},
    },
}


@cache
def _playwright():
    if not os.environ.get("CI"):
        pytest.importorskip("playwright")
    from playwright.sync_api import sync_playwright

    playwright = sync_playwright().start()
    atexit.register(playwright.stop)
    return playwright


@cache
def _running(name):
    """Each browser is started once, and runs until the tests end."""
    path = program(_PROGRAMS[name])
    return getattr(_playwright(), name).launch(executable_path=path, **_LAUNCH[name])


def _new_window(name, **options):
    """A page with a storage of its own, and the list to which it adds whatever goes wrong."""
    complaints = []

    def mind(request):
        if not request.url.startswith(("file:", "data:")):
            complaints.append(f"asked for {request.url}")

    page = _running(name).new_context(offline=True, **options).new_page()
    page.set_default_timeout(20_000)
    page.on("request", mind)
    page.on("requestfailed", lambda request: complaints.append(f"no {request.url}"))
    page.on("console", lambda message: complaints.append(message.text))
    page.on("pageerror", lambda error: complaints.append(str(error)))
    page.on("dialog", lambda dialog: (complaints.append("a dialog"), dialog.dismiss()))
    return page, complaints


_shared_window = cache(_new_window)


@contextmanager
def visit_afresh(name, file, suffix="", **options):
    """Opens a file in a window of its own, which may emulate another device."""
    page, complaints = _new_window(name, **options)
    with page.context:
        page.goto(file.as_uri() + suffix)
        yield page
    assert complaints == []


@contextmanager
def visit_book(name, book, file, suffix="", viewport=DESKTOP):
    """Opens a page of the book with no options stored, in the window that these visits share."""
    page, complaints = _shared_window(name)
    page.goto((book / "keeper.html").as_uri())
    page.evaluate("localStorage.clear()")
    if page.viewport_size != viewport:
        page.set_viewport_size(viewport)
    complaints.clear()
    page.goto(file.as_uri() + suffix)
    yield page
    assert complaints == []


@contextmanager
def online_window(name):
    """Opens a window that can reach a server which the test has started."""
    with _running(name).new_context() as context:
        yield context.new_page()


@contextmanager
def chromium():
    """Gives a function that opens a file in a fresh window, as a context manager."""
    yield partial(visit_afresh, "chromium")


@contextmanager
def emulating(page, **media):
    """Makes Chromium dark, or a printer, for a while."""
    page.emulate_media(**media)
    try:
        yield
    finally:
        page.emulate_media(media="screen", color_scheme="light")


def go_back(page):
    """Playwright's own waits for a load, and a page that Firefox has kept alive has none.

    Locators wait for it too, so read the page afterwards with `evaluate`.
    """
    here = page.url
    page.evaluate("setTimeout(() => history.back())")
    page.wait_for_url(lambda url: url != here, wait_until="commit")


def tab_to(page, selector):
    """Reaches an element by keyboard alone, and checks that the focus can be seen there."""
    for _ in range(100):
        page.keyboard.press("Tab")
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") != "none"
            return
    pytest.fail(f"the keyboard does not reach {selector}")
