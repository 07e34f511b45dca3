"""The reader's options are kept wherever the reader goes, and the pages follow them."""

import shlex
from pathlib import Path

import pytest

from cardlaw import spec
from cardlaw.engines.engine import REFERENCE
from tests.browser import go_back, tab_to, visit_afresh
from tests.conformance.facts import assert_names
from tests.support import run_with_report

pytestmark = pytest.mark.extended


def departures(page):
    page.wait_for_function("typeof house == 'object' && house.isSettled()")
    return page.evaluate("house.departures()")


def test_choices_outlast_links_going_back_and_reopening(visit, book):
    with visit(book / "batang" / "source.html", "?utm_source=x#B3") as page:
        page.evaluate("house.choose('tie', 'first')")
        assert departures(page) == {"tie": "first"}
        assert page.url.endswith("source.html?utm_source=x&tie=first#B3")

        page.click("nav >> text=House rules")
        page.wait_for_url("**/house.html?tie=first")
        page.check("[name=tie][value=nobody]")
        assert departures(page) == {"tie": "nobody"}
        go_back(page)
        page.wait_for_function("location.href.endsWith('source.html?utm_source=x&tie=nobody#B3')")

        reopened = page.context.new_page()
        reopened.goto((book / "batang" / "house.html").as_uri())
        assert departures(reopened) == {"tie": "nobody"}
        reopened.click("#reset")
        page.wait_for_function("location.search.endsWith('batang=defaults')")
        reopened.click("#house-undo")
        page.wait_for_function("location.search.endsWith('tie=nobody')")
        reopened.close()


def test_a_link_shows_what_its_sender_saw_and_changes_nothing_of_the_readers(visit, book):
    mine, ruling = {"tie": "nobody", "match": "one_round"}, book / "batang" / "ruling-tie.html"

    def stored():
        return page.evaluate("house.saved()").items() - spec.defaults("batang").items()

    with visit(ruling) as page:
        assert departures(page) == {}
        under_the_defaults = page.url
        page.evaluate("mine => house.save(mine)", mine)
        assert departures(page) == mine
        assert not page.is_visible("#house-linked")

        page.goto(under_the_defaults)
        assert (departures(page), stored()) == ({}, mine.items())
        page.click("#house-leave")
        assert departures(page) == mine

        page.goto(ruling.as_uri() + "?tie=first&starter=lowest")
        page.click("#house-linked a")
        page.wait_for_url("**/house.html?*")
        page.reload()
        assert (departures(page), stored()) == ({"tie": "first", "starter": "lowest"}, mine.items())
        assert page.locator("label .other:visible").count() == 3
        page.check("[name=tie][value=all]")
        assert (departures(page), stored()) == ({"starter": "lowest"}, {("match", "one_round")})
        page.click("#house-keep")
        assert (departures(page), stored()) == ({"starter": "lowest"}, {("starter", "lowest")})
        page.click("#house-undo")
        assert departures(page) == {"match": "one_round"}


def test_links_carry_the_choices_where_nothing_can_be_stored(browser, book):
    with visit_afresh(browser, book / "keeper.html") as page:
        page.context.add_init_script("Storage.prototype.setItem = () => { throw new Error() }")
        page.goto((book / "batang" / "ruling-tie.html").as_uri())
        page.click("button[value=first]")
        page.click(".home")
        page.wait_for_url("**/index.html?tie=first")
        assert departures(page) == {"tie": "first"}


def test_a_keyboard_alone_chooses_and_resets(visit, book):
    with visit(book / "flanga" / "house.html") as page:
        usual = page.inner_text("#sheet")
        tab_to(page, "[name=jack_target]")
        page.keyboard.press("ArrowDown")
        assert departures(page) == {"jack_target": "any"}
        page.reload()
        assert page.is_checked("[name=jack_target][value=any]")
        assert page.inner_text("#sheet") != usual

        tab_to(page, "#reset")
        page.keyboard.press("Enter")
        page.wait_for_url("**/house.html?flanga=defaults")
        assert page.inner_text("#sheet") == usual


def test_the_rules_and_their_examples_follow_the_options(visit, book):
    with visit(book / "flanga" / "rules.html") as page:
        example = page.locator(".example", has_text="The totals are 6 and 0").locator(".other")
        usual = page.inner_text(".beside .text")
        assert not example.is_visible()
        page.evaluate("house.choose('flank_home', 'leaves')")
        assert page.inner_text(".beside .text") != usual
        assert_names(example.inner_text(), "flank_home", "counts")
        assert example.is_visible()
        in_force = page.locator("dt:has(.chosen:visible) code").all_inner_texts()
        assert "leaves" in in_force
        assert "counts" not in in_force

        page.goto((book / "flanga" / "rule-total.html").as_uri() + "?flank_home=leaves")
        assert page.locator(".scenario:has(> summary .other:visible)").count() > 0
        assert page.locator(".scenario[open]:has(> summary .other:visible)").count() == 0


def test_the_sheets_example_is_reckoned_under_the_options(visit, book):
    with visit(book / "flanga" / "house.html") as page:
        totals = page.locator("figure", has_text="alone on the right").locator(".pile b:visible")
        # Left, center and right for each player: 2H and the flank, against 9C.
        assert totals.all_inner_texts() == ["0", "13", "22", "0", "9", "0"]
        page.check("[name=flank_value][value=highest]")
        page.check("[name=flank_home][value=leaves]")
        assert totals.all_inner_texts() == ["0", "10", "6", "0", "9", "0"]


def test_the_lines_of_both_games_pasted_together_pin_both_readings(visit, book, tmp_path):
    chosen = {"batang": {"tie": "nobody", "empty_deck": "redeal"}, "flanga": {"jack_target": "any"}}
    with visit(book / "batang" / "house.html", "?tie=nobody&empty_deck=redeal") as page:
        command, pasted = page.inner_text("#command"), page.inner_text("#settings").strip()
        page.goto((book / "flanga" / "house.html").as_uri() + "?jack_target=any")
        pasted += page.inner_text("#settings")

    def pinned(game, *arguments):
        result, report = run_with_report(tmp_path, *arguments, "--rule", f"{game}/tie")
        assert result.exit_code == 0, result.output
        bases = report["ruling_bases"]
        return {n: report["rulings"][n] for n in spec.rulings(game) if bases[n] == "pinned"}

    filled_in = command.removeprefix("cardlaw run").replace('"YOUR ENGINE"', REFERENCE)
    assert pinned("batang", *shlex.split(filled_in)) == spec.defaults("batang") | chosen["batang"]
    Path("cardlaw.toml").write_text(pasted)
    for game, options in chosen.items():
        assert pinned(game, "--engine", REFERENCE) == spec.defaults(game) | options


def test_an_option_that_does_not_exist_is_named_as_text_and_chooses_nothing(visit, book):
    suffix = "?tie=<img src=x onerror=alert(1)>&__proto__=x&match=one_round#%E0%A4%A"
    with visit(book / "batang" / "house.html", suffix) as page:
        assert page.inner_text("#refused span") == "tie=<img src=x onerror=alert(1)>"
        assert page.locator("img").count() == 0
        assert departures(page) == {"match": "one_round"}
