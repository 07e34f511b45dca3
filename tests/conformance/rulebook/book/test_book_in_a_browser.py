import shlex
import tomllib
from pathlib import Path

import pytest

from cardlaw import spec
from tests.browser import LOWEST_CONTRAST, OPEN_EVERYTHING, PHONE, SIDEWAYS_SCROLL, chromium, tab_to
from tests.conformance.facts import assert_names
from tests.support import JS_ENGINE, run_with_report

# One page of each kind, with the widest tables and the longest lines among them.
PAGES = [
    "index.html",
    "protocol.html",
    "flanga/rules.html",
    "flanga/source.html",
    "flanga/rule-total.html",
    "batang/ruling-tie.html",
    "flanga/house.html",
    "batang/rule-score.html",
    "batang/rulings.html",
    "batang/scenarios.html",
]

CARDS_OUT_OF_BOUNDS = """[...document.querySelectorAll(".felt .card")].filter((card) =>
  card.getBoundingClientRect().right > card.closest(".felt").getBoundingClientRect().right
).length"""


@pytest.fixture(scope="module")
def visit():
    with chromium() as visit:
        yield visit


def choices(game, **chosen):
    """A ruling with one option is no choice, and its wording is plain text."""
    defaults = {n: each.default for n, each in spec.rulings(game).items() if len(each.options) > 1}
    return sorted((defaults | chosen).items())


def shown_options(page):
    wordings = page.locator(".wording:visible")
    pairs = wordings.evaluate_all("all => all.map(({dataset}) => [dataset.ruling, dataset.option])")
    return sorted(map(tuple, pairs))


def test_every_kind_of_page_reads_on_a_phone_in_light_and_dark(visit, book):
    with visit(book / "index.html", viewport=PHONE) as page:
        for name in PAGES:
            page.goto((book / name).as_uri())
            page.evaluate(OPEN_EVERYTHING)
            assert page.evaluate(SIDEWAYS_SCROLL) == 0, name
            assert page.evaluate(CARDS_OUT_OF_BOUNDS) == 0, name
            papers = set()
            for scheme in ("light", "dark"):
                page.emulate_media(color_scheme=scheme)
                assert page.evaluate(LOWEST_CONTRAST) >= 4.5, (name, scheme)
                papers.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
            assert len(papers) == 2


@pytest.mark.parametrize(("game", "size"), [("flanga", 52), ("batang", 21)])
def test_every_card_has_a_name_and_a_picture_of_its_own(visit, book, game, size):
    with visit(book / game / "rules.html") as page:
        cards = page.locator(".deck .card").evaluate_all(
            """cards => Promise.all(cards.map(async (card) => {
              const picture = new Image();
              picture.src = getComputedStyle(card).backgroundImage.slice(5, -2);
              await picture.decode();
              return [card.ariaLabel, picture.src];
            }))"""
        )
        assert [len(set(column)) for column in zip(*cards, strict=True)] == [size, size]


def test_a_keyboard_alone_chooses_house_rules_and_the_address_keeps_them(visit, book):
    due = choices("flanga", jack_target="any")
    with visit(book / "index.html") as page:
        tab_to(page, "a[href='flanga/house.html']")
        page.keyboard.press("Enter")
        page.wait_for_url("**/house.html")
        assert shown_options(page) == choices("flanga")

        tab_to(page, "[name=jack_target]")
        page.keyboard.press("ArrowDown")
        assert page.url.endswith("house.html?jack_target=any")
        page.reload()
        assert shown_options(page) == due
        for option, is_shown in ("any", True), ("own", False):
            wordings = page.locator(f"#reading [data-ruling=jack_target][data-option={option}]")
            assert {each.is_visible() for each in wordings.all()} == {is_shown}

        tab_to(page, "[type=reset]")
        page.keyboard.press("Enter")
        page.wait_for_url("**/house.html")
        assert shown_options(page) == choices("flanga")


def test_the_lines_shown_pin_that_reading_in_the_runner(visit, book, tmp_path):
    due = {**spec.defaults("batang"), "tie": "nobody", "empty_deck": "redeal"}
    with visit(book / "batang" / "house.html", "?tie=nobody&empty_deck=redeal") as page:
        command, settings = page.inner_text("#command"), page.inner_text("#settings")
    assert tomllib.loads(settings) == {"rulings": due}

    def pinned(*arguments):
        result, report = run_with_report(tmp_path, *arguments, "--rule", "batang/tie")
        assert result.exit_code == 0
        return {n: report["rulings"][n] for n in due if report["ruling_bases"][n] == "pinned"}

    filled_in = command.removeprefix("cardlaw run").replace('"YOUR ENGINE"', shlex.quote(JS_ENGINE))
    assert "--engine" in command
    assert pinned(*shlex.split(filled_in)) == due
    Path("cardlaw.toml").write_text(settings)
    assert pinned() == due


def test_a_hostile_address_is_named_as_text_and_chooses_nothing(visit, book):
    suffix = "?tie=<img src=x onerror=alert(1)>&__proto__=x&match=one_round#%E0%A4%A"
    with visit(book / "batang" / "house.html", suffix) as page:
        assert "tie=<img src=x" in page.inner_text("#unknown")
        assert page.locator("img").count() == 0
        assert page.inner_text("#command").endswith("--defaults --ruling match=one_round")


def test_the_printout_is_the_chosen_rules_in_ink_on_white(visit, book):
    with visit(book / "batang" / "house.html", "?tie=nobody", color_scheme="dark") as page:
        page.emulate_media(media="print")
        assert page.locator("nav:visible, input:visible, button:visible").count() == 0
        assert shown_options(page) == choices("batang", tie="nobody")
        assert page.locator("#command").is_visible()
        paper = page.evaluate("getComputedStyle(document.body).backgroundColor")
        assert paper == "rgb(255, 255, 255)"
        assert page.evaluate(LOWEST_CONTRAST) >= 4.5


def test_without_javascript_every_option_reads_and_no_control_is_dead(visit, book):
    every = [(n, o) for n, _ in choices("batang") for o in spec.rulings("batang")[n].options]
    with visit(book / "batang" / "house.html", java_script_enabled=False) as page:
        assert shown_options(page) == sorted(every)
        assert page.locator("input:visible, button:visible").count() == 0


def test_a_scenario_is_found_opened_and_marked_where_it_changed(visit, book):
    with visit(book / "batang" / "scenarios.html") as page:
        page.fill("[type=search]", "ALL-GO-OUT tied-seats")
        found = page.locator(".listing li:not([hidden])")
        assert all("all-go-out" in text for text in found.all_inner_texts())
        assert_names(page.inner_text("#search [role=status]"), found.count())
        found.locator("a[href$='#tied-seats-all-go-out']").click()
        page.wait_for_url("**/*#tied-seats-all-go-out")
        assert page.locator("#tied-seats-all-go-out .who .marked:visible").count() >= 2

        page.goto((book / "flanga" / "rule-king.html").as_uri() + "#king-takes-a-jack")
        marked = page.locator("#king-takes-a-jack .card.marked:visible")
        king, jack = marked.evaluate_all("cards => cards.map((card) => card.ariaLabel)")
        assert_names(king, "King", "diamonds", "down", "changed")
        assert_names(jack, "Jack", "spades", "down", "changed")
        page.goto((book / "batang" / "rule-stash-limit.html").as_uri())
        assert page.locator(".scenario:not([open])").count() > 0
        page.click("[data-unfold]")
        assert page.locator(".scenario:not([open])").count() == 0
