"""The table judge as a player meets it: opened from the folder, with no network."""

import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.browser import (
    LOWEST_CONTRAST,
    PHONE,
    SIDEWAYS_SCROLL,
    emulating,
    tab_to,
    visit_afresh,
    visit_book,
)
from tests.conformance.rulebook.book import judge_cases

pytestmark = pytest.mark.extended

SMALL_PHONE = {"width": 360, "height": 560}
JACK = "#center.0=2H.9H&center.1=10S.JC&seats=2"


@pytest.fixture
def flanga(book):
    return book / "flanga" / "judge.html"


@pytest.fixture
def batang(book):
    return book / "batang" / "judge.html"


def control(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def press(page, *names):
    for name in names:
        control(page, name).press("Enter")


def type_in(page, text):
    page.fill("#typed", text)
    page.press("#typed", "Enter")


def texts(page, selector):
    """One question to the page, where a locator asks several."""
    script = "css => [...document.querySelectorAll(css)].map((each) => each.textContent)"
    return page.evaluate(script, selector)


def totals(page):
    """As the table shows them, seat by seat."""
    figures = texts(page, "#felt .scoring .pile b")
    return [int(each.replace("\N{MINUS SIGN}", "-")) for each in figures]


def verdict(page):
    return texts(page, ".headline")[0]


def fragment(page):
    return page.evaluate("location.hash")


def follow(page, link):
    """As when a link is pasted over the address of the open page."""
    page.evaluate(
        """link => new Promise((done) => {
          addEventListener("hashchange", () => done(), {once: true});
          location.hash = link;
        })""",
        link,
    )


def test_a_battle_is_laid_out_by_touch_on_a_small_phone(flanga):
    """Only Chromium can be told to take touches."""
    phone = {"viewport": SMALL_PHONE, "has_touch": True, "is_mobile": True}
    with visit_afresh("chromium", flanga, **phone) as page:
        rival = re.compile("^Player 2, center")
        for name in ("hearts", "2 of hearts", "9 of hearts", rival, "spades", "10 of spades"):
            control(page, name).tap()
        assert totals(page) == [0, 13, 0, 0, 10, 0]
        key = control(page, "Queen of spades")
        place = key.bounding_box()
        key.tap()
        assert key.bounding_box() == pytest.approx(place, abs=1)
        assert min(place["width"], place["height"]) >= 40
        assert verdict(page).startswith("What did Q")
        assert totals(page) == []
        assert 0 <= page.locator(".headline").bounding_box()["y"] < place["y"]

        page.locator("#replies").get_by_role("button", name="9 of hearts").tap()
        control(page, "Done").tap()
        assert totals(page) == [0, 2, 0, 0, 10, 0]
        control(page, "Take off Queen of spades").tap()
        assert fragment(page) == "#center.0=2H.9H&center.1=10S&seats=2"

        # A double tap answers one question, though the next puts the same button in its place.
        follow(page, "#left.0=2H&left.1=QS&right.0=3H&right.1=QD&seats=2")
        control(page, "All").dblclick()
        assert re.findall("turned.(..)", fragment(page)) == ["QS"]

        hearts = ".".join(f"{rank}H" for rank in "A23456789J")
        follow(page, f"#center.0={hearts}&center.1={hearts.replace('H', 'S')}.QS&seats=2")
        assert page.locator("#bench").bounding_box()["height"] < SMALL_PHONE["height"] / 2


def test_a_round_is_laid_out_by_keyboard_alone(visit, batang):
    with visit(batang, "#seats=2") as page:
        tab_to(page, ".key")
        for key in ("Right", "Right", "Enter", "Down", "Space", "Down", "Left", "Enter"):
            page.keyboard.press(key if key in ("Enter", "Space") else f"Arrow{key}")
        tab_to(page, "#typed")
        for text in ("+1", "-9 x5 g7 *1"):
            page.keyboard.type(text)
            page.keyboard.press("Enter")
        assert totals(page) == [1, -38]
        assert verdict(page) == "Is the penny on Good or Evil?"
        press(page, re.compile("^If Evil, Player 1 goes out"))
        assert verdict(page).startswith("Player 1 goes out, with 1 against \N{MINUS SIGN}38")
        assert page.evaluate("document.activeElement.textContent") == "New game"


def test_an_illegal_move_is_put_right_and_undo_outlasts_a_reload(visit, flanga):
    with visit(flanga, "#moves=&seats=2") as page:
        press(page, "8 of spades", "9 of hearts", "4 of hearts", "Center")
        press(page, "King of diamonds", "Center", "No target")
        assert page.get_attribute(".headline a", "href").endswith("rule-king.html")
        assert totals(page) == [0, 8, 0, 0, 17, 0]
        assert page.locator("[data-option='king_declines=freely']").count() == 1

        press(page, "Change it", "King of diamonds", "Center", re.compile("^Player 2.s 9 of"))
        assert totals(page) == [0, 8, 0, 0, 4, 0]
        assert page.locator("#moves li").count() == 4
        page.reload()
        press(page, "Undo")
        assert verdict(page).startswith("Move 4 is illegal")


def test_a_round_is_entered_move_by_move_with_a_double_tap_and_an_unloading(visit, batang):
    with visit(batang, "#moves=&starter=0&seats=2", viewport=SMALL_PHONE) as page:
        control(page, "Good 5").dblclick()
        assert (texts(page, "#moves li"), texts(page, ".choices button")[0]) == ([], "Stash")
        press(page, "Stash")
        type_in(page, "+1 a, stash -9, +3 a, x3 stash, -1 abacus")
        press(page, "Good 7", "Abacus, then unload…", "Evil 9", "Neutral 3", "Good 5")
        type_in(page, "-3 a")
        assert totals(page) == [-1, 0]
        assert re.search("Player 2 goes out.*Player 1 wins", verdict(page))
        type_in(page, "+9 a")
        assert "played out" in page.text_content("#message")


def test_a_table_is_passed_on_as_text_with_its_names_and_rules(visit, flanga):
    name = "<b>Seat 1 #QS"
    with visit(flanga, JACK + "&utm_source=x") as page:
        page.click("#player-count")
        page.get_by_label("Name of player 1").fill(name)
        for key in ("Tab", "B", "Shift+Tab", "Enter", "End", "o"):
            page.keyboard.press(key)
        assert texts(page, "#felt .who b") == [name, "Bo"]
        page.locator("[data-option='jack_target=any'] button").press("Enter")
        page.reload()
        assert f"{name} leads 22" in texts(page, "#verdict")[0]
        assert page.evaluate("house.options().jack_target") == "own"
        press(page, "Make it ours", "Copy as text")
        assert page.evaluate("house.saved().jack_target") == "any"
        text = page.input_value("#link")
        assert f"{name} leads 22" in text
        assert flanga.parent.as_posix() not in text
    with visit(flanga) as page:
        type_in(page, text)
        page.wait_for_selector("#felt .card")
        assert f"{name} leads 22" in texts(page, "#verdict")[0]
        page.wait_for_function("house.isSettled()")
        assert page.evaluate("house.saved().jack_target") == "own"
        page.goto(flanga.as_uri())  # As by the menu, whose link has no table.
        assert texts(page, "#felt .who b") == [name, "Bo"]
        assert len(texts(page, "#felt .card")) == 4


def test_a_spoilt_link_is_named_and_nothing_is_judged(visit, flanga):
    causes = {
        JACK[:-12]: "cut short",
        "#center.0=2H.9X&seats=2": "9X",
        "#center.0=2H&left.1=2H&seats=2": "twice",
        "#center.0=2H&center.0=3H&seats=2": "twice",
        "#center.7=2H&seats=2": "center.7",
        "#__proto__=2H&seats=2": "__proto__",
        "#seats=8": "8",
        "#moves=0.bid&seats=2": "0.bid",
        "#try.presence=maybe&seats=2": "maybe",
        "#left.0=<img src=x>%E0%A4%A&seats=2": "<img src=x>",
    }
    with visit(flanga) as page:
        for link, cause in causes.items():
            follow(page, link)
            assert cause in texts(page, "#spoilt")[0], link
            assert page.evaluate("document.querySelector('#spoilt').checkVisibility()")
            assert texts(page, "#felt .card, #spoilt img") == []
        type_in(page, "2h 2h")
        assert "already lies" in page.text_content("#message")
        type_in(page, "2\N{BLACK HEART SUIT}\N{VARIATION SELECTOR-16}")
        assert page.is_hidden("#spoilt")


@pytest.mark.parametrize("game", ["flanga", "batang"])
def test_the_page_shows_what_explain_says_and_its_links_lead_on(visit, book, game, tmp_path):
    cases = list(judge_cases.cases(game, 6, 0, seed=2))
    with visit(book / game / "judge.html", viewport=PHONE) as page:
        for case, said in zip(cases, judge_cases.explained(game, cases, tmp_path), strict=True):
            follow(page, case.link + "".join(f"&try.{n}={o}" for n, o in case.rulings.items()))
            (step,) = said["steps"]
            by_zone = step["scores"].values() if game == "flanga" else [step["scores"]]
            assert totals(page) == [total for seat in zip(*by_zone, strict=True) for total in seat]
            assert page.evaluate(SIDEWAYS_SCROLL) == 0
            if verdict(page).startswith("Impossible"):
                continue
            terms = [each for each in step["reckoning"] if each["points"] is not None]
            assert len(texts(page, "#working tbody tr")) == len(terms)
            marked = [e for e in said["if_ended"] if e["rule"] in ("capture", "elimination")]
            assert sorted(texts(page, "#working .marked th:first-child")) == (
                sorted(f"Player {e['seat'] + 1}" for e in marked if e["seat"] is not None)
            )
            links = page.evaluate("[...document.querySelectorAll('#judge a')].map((a) => a.href)")
            assert all((book / game / Path(urlsplit(link).path).name).is_file() for link in links)


@pytest.mark.parametrize("game", ["flanga", "batang"])
def test_both_examples_can_be_read_and_each_control_has_a_name(book, game):
    """Only Chromium can be told to be dark."""
    with visit_book("chromium", book, book / game / "judge.html", viewport=PHONE) as page:
        for mode in ("table", "moves"):
            page.check(f"[value={mode}]")
            press(page, "Clear", "Show an example")
            assert any(totals(page))
            assert page.evaluate(LOWEST_CONTRAST) >= 4.5
            with emulating(page, color_scheme="dark"):
                assert page.evaluate(LOWEST_CONTRAST) >= 4.5
            assert page.evaluate(SIDEWAYS_SCROLL) == 0
            tree = page.locator("main").aria_snapshot()
            assert not re.search(r'- (button|radio|combobox|textbox|link|img)(?! ")\b', tree)
