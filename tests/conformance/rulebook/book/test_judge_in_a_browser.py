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

QUEEN = "#center.0=9H.8H&center.1=QS.2C&seats=2"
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
        control(page, name).click()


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


def test_a_battle_is_laid_out_by_touch_on_a_phone(flanga):
    """Only Chromium can be told to take touches."""
    with visit_afresh("chromium", flanga, viewport=PHONE, has_touch=True, is_mobile=True) as page:
        rival = re.compile("^Seat 1, center")
        for name in ("hearts", "2 of hearts", "9 of hearts", rival, "spades", "10 of spades"):
            control(page, name).tap()
        assert totals(page) == [0, 13, 0, 0, 10, 0]
        key = control(page, "Jack of spades")
        place = key.bounding_box()
        key.tap()
        assert key.bounding_box() == pytest.approx(place, abs=1)
        assert min(place["width"], place["height"]) >= 40
        assert "Seat 1 wins center" in verdict(page)
        assert 0 <= page.locator(".headline").bounding_box()["y"] < place["y"]

        for name in ("Lay face down", "10 of spades", "Take off Jack of spades"):
            control(page, name).tap()
        assert fragment(page) == "#center.0=2H.9H&center.1.down=10S&seats=2"
        control(page, "Undo").tap()
        assert "center.1=JS" in fragment(page)


def test_a_round_is_laid_out_by_keyboard_alone(visit, batang):
    with visit(batang) as page:
        tab_to(page, "[name=penny]")
        page.keyboard.press("ArrowRight")
        tab_to(page, ".key")
        for key in ("Right", "Right", "Enter", "Down", "Space", "Down", "Left", "Enter"):
            page.keyboard.press(key if key in ("Enter", "Space") else f"Arrow{key}")
        tab_to(page, "#typed")
        for text in ("+1", "-9 x5 g7 *1"):
            page.keyboard.type(text)
            page.keyboard.press("Enter")
        assert page.locator("#felt .card").all_text_contents()[:4] == [
            *("+5", "\N{MINUS SIGN}5", "\N{MULTIPLICATION SIGN}3", "+1")
        ]
        assert totals(page) == [1, -38, 0]
        assert "seat 0 goes out" in verdict(page)
        page.check("[value=good]")
        assert "seat 1 goes out" in verdict(page)


def test_a_battle_is_entered_move_by_move_and_an_illegal_one_is_refused(visit, flanga):
    with visit(flanga) as page:
        page.check("[value=moves]")
        press(page, "8 of spades", "9 of hearts", "4 of hearts", "Center")
        assert totals(page) == [0, 8, 0, 0, 17, 0]
        press(page, "King of diamonds", "Center", "No target")
        assert page.get_attribute(".headline a", "href").endswith("rule-king.html")
        assert totals(page) == [0, 8, 0, 0, 17, 0]
        assert page.locator("[data-option='king_declines=freely']").count() == 1

        press(page, "King of diamonds", "Center", re.compile("^9 of hearts of seat 1"))
        assert totals(page) == [0, 8, 0, 0, 4, 0]
        assert page.locator("#moves li").count() == 4
        page.reload()
        press(page, "Undo")
        assert totals(page) == [0, 8, 0, 0, 17, 0]


def test_a_round_is_entered_move_by_move_with_an_unloading(visit, batang):
    with visit(batang, "#moves=&seats=2", viewport=PHONE) as page:
        type_in(page, "+5 s, +1 a, stash -9, +3 a")
        press(page, "Neutral 3", "Abacus, then unload…", "Good 5", "No more")
        assert page.get_attribute(".headline a", "href").endswith("rule-unload.html")
        type_in(page, "x3 stash, -1 abacus")
        press(page, "Good 7", "Abacus, then unload…", "Evil 9", "Neutral 3", "Good 5")
        type_in(page, "-3 a")
        assert totals(page) == [-1, 0]
        assert re.search("Seat 1 goes out.*Seat 0 wins", verdict(page))
        type_in(page, "+9 a")
        assert "played out" in page.text_content("#message")


def test_a_face_up_queen_or_king_is_pointed_out_and_can_be_played(visit, flanga):
    with visit(flanga, QUEEN, viewport=PHONE) as page:
        assert page.locator("#verdict").get_by_role("img", name="Queen of spades").is_visible()
        page.click(".caveat")
        assert fragment(page) == QUEEN
        press(page, "Enter the moves in order")
        assert page.is_checked("[value=moves]")
        press(page, "Undo", "Queen of spades was played last")
        assert (totals(page), page.locator(".caveat").count()) == ([0] * 6, 0)
        follow(page, QUEEN.replace("QS", "KS"))
        press(page, "King of spades hit 9 of hearts")
        assert totals(page) == [0, 8, 0, 0, 2, 0]


def test_an_option_is_tried_then_adopted_and_a_shared_link_keeps_it(visit, flanga):
    with visit(flanga, JACK + "&utm_source=x") as page:
        press(page, "Copy link")
        by_default = page.input_value("#link")
        press(page, "Try it: jack_target: any")
        page.reload()
        assert "Seat 0 wins" in verdict(page)
        assert page.evaluate("house.options().jack_target") == "own"
        press(page, "Stop")
        assert "Seat 1 wins" in verdict(page)

        press(page, "Try it: jack_target: any", "Adopt it", "Copy link")
        assert page.evaluate("house.options().jack_target") == "any"
        adopted = urlsplit(page.input_value("#link"))
        page.wait_for_function("house.isSettled()")
        page.goto(by_default)
        page.wait_for_function("house.isSettled()")
        assert "Seat 1 wins" in verdict(page)
    with visit(flanga, f"?utm_source=x&{adopted.query}#{adopted.fragment}") as page:
        assert "Seat 0 wins" in verdict(page)
        page.evaluate("house.choose('jack_target', 'own')")
        assert "Seat 1 wins" in verdict(page)
        follow(page, "#main")
        assert fragment(page) == JACK


def test_a_spoilt_link_is_named_and_nothing_is_judged(visit, flanga):
    causes = {
        JACK[:-12]: "cut short",
        "#center.0=2H.9X&seats=2": "9X",
        "#center.0=2H&left.1=2H&seats=2": "twice",
        "#center.0=2H&center.0=3H&seats=2": "twice",
        "#center.2=2H&seats=2": "center.2",
        "#__proto__=2H&seats=2": "__proto__",
        "#seats=8": "8",
        "#moves=0.bid&seats=2": "0.bid",
        "#moves=0.bid.2H&left.0=3H&seats=2": "both",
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
        assert "twice" in page.text_content("#message")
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
            terms = [each for each in step["reckoning"] if each["points"] is not None]
            assert len(texts(page, "#working tbody tr")) == len(terms)
            marked = [e for e in said["if_ended"] if e["rule"] in ("capture", "elimination")]
            assert sorted(texts(page, "#working .marked th:first-child")) == (
                sorted(f"Seat {each['seat']}" for each in marked if each["seat"] is not None)
            )
            assert page.evaluate(SIDEWAYS_SCROLL) == 0
            links = page.evaluate("[...document.querySelectorAll('#judge a')].map((a) => a.href)")
            assert all((book / game / Path(urlsplit(link).path).name).is_file() for link in links)


@pytest.mark.parametrize("game", ["flanga", "batang"])
def test_both_examples_can_be_read_and_each_control_has_a_name(book, game):
    """Only Chromium can be told to be dark."""
    with visit_book("chromium", book, book / game / "judge.html", viewport=PHONE) as page:
        for mode in ("table", "moves"):
            page.check(f"[value={mode}]")
            press(page, "Show an example")
            assert any(totals(page))
            assert page.evaluate(LOWEST_CONTRAST) >= 4.5
            with emulating(page, color_scheme="dark"):
                assert page.evaluate(LOWEST_CONTRAST) >= 4.5
            assert page.evaluate(SIDEWAYS_SCROLL) == 0
            tree = page.locator("main").aria_snapshot()
            assert not re.search(r'- (button|radio|combobox|textbox|link|img)(?! ")\b', tree)
