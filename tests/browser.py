"""A real Chromium or Firefox, cut off from the network, that minds every error and request.

Firefox is driven by WebDriver BiDi. That ignores `color_scheme`, `emulate_media` and
`java_script_enabled`, and reports no request for a file. After `pdf` it never closes.
Use `go_back` from here in both.
"""

import os
from contextlib import contextmanager

import pytest

from tests.support import program

BROWSERS = ["chromium", pytest.param("firefox", marks=pytest.mark.slow)]
PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}

OPEN_EVERYTHING = "document.querySelectorAll('details').forEach(each => each.open = true)"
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
  return Math.min(...[...document.body.querySelectorAll("*")]
    .filter((each) => [...each.childNodes].some((node) => node.nodeType == 3 && node.data.trim()))
    .filter((each) => each.checkVisibility())
    .map((each) => light(getComputedStyle(each).color) / light(behind(each)))
    .map((ratio) => Math.max(ratio, 1 / ratio)));
}"""

_LAUNCH = {
    "chromium": {"args": ["--disable-gpu", "--disable-quic", "--disable-sync"]},
    # The channel drives a stock Firefox. The preference is as users have it, and not as
    # automation sets it: each file is an origin of its own.
    "firefox": {
        "channel": "moz-firefox",
        "firefox_user_prefs": {"security.fileuri.strict_origin_policy": True},
    },
}


@contextmanager
def browser(name):
    """Gives a function that opens a file in a fresh window, as a context manager."""
    path = program(name)
    if not os.environ.get("CI"):
        pytest.importorskip("playwright")
    from playwright.sync_api import sync_playwright

    @contextmanager
    def visit(file, suffix="", **options):
        complaints = []

        def mind(request):
            if not request.url.startswith(("file:", "data:")):
                complaints.append(f"asked for {request.url}")

        with running.new_context(offline=True, **options) as context:
            page = context.new_page()
            page.set_default_timeout(20_000)
            page.on("request", mind)
            page.on("requestfailed", lambda request: complaints.append(f"no {request.url}"))
            page.on("console", lambda message: complaints.append(message.text))
            page.on("pageerror", lambda error: complaints.append(str(error)))
            page.on("dialog", lambda dialog: (complaints.append("a dialog"), dialog.dismiss()))
            page.goto(file.as_uri() + suffix)
            yield page
        assert complaints == []

    with sync_playwright() as playwright:
        running = getattr(playwright, name).launch(executable_path=path, **_LAUNCH[name])
        yield visit
        running.close()


def chromium():
    return browser("chromium")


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
