import re

import pytest

from cardlaw import spec
from cardlaw.suite import loader
from tests.browser import go_back, visit_afresh

pytestmark = pytest.mark.extended

RESULTS = "#results a"


@pytest.fixture(scope="module")
def search(browser, book):
    script = f"""query => {{
      const box = document.forms.search.q;
      box.value = query;
      box.dispatchEvent(new Event("input"));
      return [...document.querySelectorAll("{RESULTS}")].map((link) => link.dataset.id);
    }}"""
    with visit_afresh(browser, book / "search.html") as page:
        yield lambda query: page.evaluate(script, query)


@pytest.fixture(scope="module")
def texts():
    """What is written of each rule, ruling and scenario, by its id."""
    found = {f"{each.game}/{name}": str(each) for name, each in spec.all_rulings().items()}
    for rule in spec.all_rules().values():
        found[rule.id] = found.get(rule.id, "") + rule.markdown
    for each in loader.shipped():
        moves = [action for action in each.actions if not action.startswith(("deal", "shuffle"))]
        found[each.id] = f"{each.why} {each.given} {moves}"
    return found


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("flanga/king-takes-a-jack", "flanga/king-takes-a-jack"),
        (" Tied-Seats-All-Go-Out ", "batang/tied-seats-all-go-out"),
        ("batang/tie", "batang/tie"),
        ("flanga/tie", "flanga/tie"),
        ("jack-block", "flanga/jack-block"),
        ("jack_block", "flanga/jack_block"),
    ],
)
def test_an_id_is_found_first(search, query, best):
    assert search(query)[0] == best


def test_words_find_the_rule_and_the_ruling_near_the_top(search):
    assert "flanga/jack-block" in search("jack blocks flank")[:3]
    assert "batang/empty_deck" in search("What happens when the deck runs out?")[:3]
    assert "batang/penny" in search("penn")[:3]


def test_a_players_question_finds_the_page_that_answers_it(search):
    answers = {
        "who goes first": {"flanga/lead", "batang/starter"},
        "two jacks": {"flanga/more_jacks"},
        "how many players": {"flanga/how-to-play", "batang/how-to-play"},
        "house rules": {"flanga/house-rules", "batang/house-rules"},
        "can I pass?": {"flanga/turns", "batang/turn"},
        "who wins the game": {"flanga/defeat", "batang/match"},
        "is the ace high": {"flanga/values"},
    }
    for query, due in answers.items():
        assert set(list(dict.fromkeys(search(query)))[: len(due)]) == due, query


@pytest.mark.parametrize(
    "spellings",
    [
        ["QS", "qs", "Q♠", "Q♠\N{VARIATION SELECTOR-16}", "♠Q", "Queen of spades"],
        ["10H", "TH", "10♥", "ten of hearts"],
        ["AS", "as", "ace of spades"],
        ["E9", "9e", "evil 9", "evil nine", "-9"],
    ],
)
def test_a_card_is_found_in_any_spelling(search, texts, spellings):
    first, *others = map(search, spellings)
    assert len(first) > 10
    assert others == [first] * len(others)
    for found in first[:10]:
        assert re.search(rf"\b{spellings[0]}\b", texts[found])


def test_a_word_is_found_with_any_ending(search):
    assert search("bid")[0] == "flanga/bid"
    assert search("bidding") == search("bids")
    assert set(search("tied kings")) == set(search("tie king")) != set()


def test_a_card_is_not_taken_for_the_beginning_of_another(search, texts):
    found = search("G1")
    assert found
    assert all(re.search(r"\bG1\b", texts[each]) for each in found)


def test_odd_queries_find_nothing_and_break_nothing(search):
    for query in ["  ", "zzzzqq", "*:^~", "__proto__", "constructor", "<xq onxq/>"]:
        assert search(query) == []


def test_the_query_is_there_on_coming_back(visit, book):
    with visit(book / "batang" / "scenarios.html", "?utm_source=x&tie=nobody") as page:
        page.fill("[type=search]", "tied seats all go out")
        found = page.locator(RESULTS).all_inner_texts()
        assert all(each.startswith("Batang: ") for each in found)
        assert page.locator("#results li").first.locator(".other").is_visible()
        page.locator(RESULTS).first.click()
        page.wait_for_url("**/*?tie=nobody#tied-seats-all-go-out")
        assert page.locator("#tied-seats-all-go-out .other").is_visible()
        go_back(page)
        page.wait_for_function(f"document.querySelector('{RESULTS}')")
        assert page.evaluate("document.forms.search.q.value") == "tied seats all go out"
        assert (
            page.evaluate(f"[...document.querySelectorAll('{RESULTS}')].map(a => a.text)") == found
        )
