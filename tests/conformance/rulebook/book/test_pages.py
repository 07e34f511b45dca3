import html
import posixpath
import re
from collections import Counter
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from cardlaw import spec
from cardlaw.games import all_games
from cardlaw.referee.replay import Referee
from cardlaw.rulebook.book import chapter, examples, prose, site, stories
from cardlaw.rulebook.book.chapter import Chapter
from cardlaw.rulebook.rulings import figures
from cardlaw.suite import loader
from cardlaw.suite.witnesses import first, witnesses
from tests.conformance.facts import assert_names
from tests.spec.test_source import statements
from tests.support import invoke


@pytest.fixture(scope="module")
def pages(book):
    paths = book.rglob("*.html")
    return {path.relative_to(book).as_posix(): path.read_text(encoding="utf-8") for path in paths}


def ids(page):
    return re.findall(r' id="([^"]*)"', page)


def words(page):
    return " ".join(html.unescape(re.sub("<[^>]*>", "", page)).split())


def scenario(tmp_path, game, text):
    path = tmp_path / "own.yaml"
    path.write_text(f"game: {game}\nscenarios:\n- {{id: own, why: A case., rules: [tie], {text}}}")
    return loader.load([path])[0]


def test_the_command_writes_a_book(monkeypatch):
    """Of one game and few scenarios. The tests of the whole book are `extended`."""
    few = loader.shipped()[::50]
    monkeypatch.setattr(site, "all_games", lambda: {"batang": all_games()["batang"]})
    monkeypatch.setattr(chapter, "loader", SimpleNamespace(shipped=lambda: few))
    monkeypatch.setattr(chapter, "witnesses", lambda ruling: witnesses(ruling)[:1])
    result = invoke("book", "--out", "out")
    assert result.exit_code == 0
    assert str(Path("out/index.html")) in result.output
    book = "".join(path.read_text(encoding="utf-8") for path in Path("out/batang").glob("*.html"))
    due = {*spec.rules("batang"), *(each.name for each in few if each.game == "batang")}
    assert due <= set(ids(book))


@pytest.mark.extended
def test_no_link_is_dead_and_no_page_is_out_of_reach(book, pages):
    anchors = {name: set(ids(page)) for name, page in pages.items()}
    reached = set()
    for name, page in pages.items():
        assert len(anchors[name]) == len(ids(page)), f"{name} has an id twice"
        for link in set(re.findall(r' (?:href|src)="(?!data:)([^"]*)"', page)):
            parts = urlsplit(link)
            assert not parts.netloc, f"{name} needs the network for {link}"
            target = posixpath.normpath(f"{name}/../{parts.path}") if parts.path else name
            assert not target.startswith(".."), f"{name}: {link}"
            assert (book / target).is_file(), f"{name}: {link}"
            assert not parts.fragment or parts.fragment in anchors[target], f"{name}: {link}"
            reached |= {target} - {name}
    assert set(pages) - reached == {"keeper.html"}


@pytest.mark.extended
def test_every_scenario_is_drawn_exactly_once(pages):
    drawn = Counter(
        f"{name.split('/')[0]}/{anchor}"
        for name, page in pages.items()
        if re.search("/rul(e|ing)-", name)
        for anchor in ids(page)
    )
    assert {drawn[each.id] for each in loader.shipped()} == {1}


@pytest.mark.extended
def test_no_page_is_too_heavy_for_a_phone(pages):
    assert max(len(page.encode()) for page in pages.values()) < 800_000


@pytest.mark.extended
def test_every_paragraph_and_option_of_a_rule_is_in_the_book(pages):
    for rule in spec.all_rules().values():
        assert rule.name in ids(pages[f"{rule.game}/rules.html"])
        places = [
            words(pages[f"{rule.game}/{page}.html"]) for page in ("rules", f"rule-{rule.name}")
        ]
        for line in rule.markdown.splitlines():
            if not line.startswith("Ruling `"):
                wording = re.sub(r"^- `\w+`( \(default\))?: ", "", line)
                due = words(prose.as_html(wording, all_games()[rule.game]))
                assert all(due in place for place in places), due


@pytest.mark.parametrize("game", spec.game_names())
@pytest.mark.extended
def test_the_source_is_linked_both_ways(pages, game):
    items = dict(re.findall(r'<li id="(\w+)">(.*)', pages[f"{game}/source.html"]))
    assert list(items) == [each.id for each in statements(game)]
    for each in statements(game):
        for rule in each.rules:
            assert f'"rules.html#{rule}"' in items[each.id]
            assert f'"source.html#{each.id}"' in pages[f"{game}/rule-{rule}.html"]
        for ruling in each.rulings:
            assert f'"ruling-{ruling}.html"' in items[each.id]
            assert f'"source.html#{each.id}"' in pages[f"{game}/ruling-{ruling}.html"]


@pytest.mark.extended
def test_a_rulings_page_says_how_to_accept_another_answer(pages):
    for name, ruling in spec.all_rulings().items():
        page = pages[f"{ruling.game}/ruling-{name}.html"]
        for due in (ruling.arises, ruling.decides, ruling.bounds, f"`{name}={ruling.own}`"):
            assert words(prose.as_html(due)) in words(page)
        is_a_choice = len(ruling.options) > 1
        assert ("effect" in ids(page)) == is_a_choice
        assert (f'name="{name}"' in pages[f"{ruling.game}/house.html"]) == is_a_choice


def test_a_rulings_page_has_the_fullest_witness_for_each_seat_count():
    for game in all_games().values():
        for name, shown in Chapter(game).witnesses.items():
            sizes = sorted(
                (first(each).players, len(each)) for each in witnesses(game.rulings[name])
            )
            assert {first(each).players: len(each) for each in shown} == dict(sizes)


@pytest.mark.extended
def test_the_weightiest_rulings_come_first(pages):
    for game in spec.game_names():
        measured, page = figures.shipped(game), pages[f"{game}/rulings.html"]
        order = [name for name in ids(page) if name in spec.rulings(game)]
        weights = list(map(measured.weight, order))
        assert len(order) == len(spec.rulings(game))
        assert weights == sorted(weights, reverse=True)


@pytest.mark.extended
def test_the_players_figures_are_shown(pages):
    for game in spec.game_names():
        text = words(pages[f"{game}/rules.html"].replace("<", " <"))
        for sample in figures.shipped(game).samples:
            wins = (f"{figures.percent(each.value)}%" for each in sample.wins)
            assert_names(text, f"{sample.length.mean:.1f}", *wins)
            assert all(incident in text.lower() for incident in sample.incidents)


def worked_game(game):
    (found,) = examples.written_for(game.name, "game")
    return found


def test_a_worked_game_is_played_to_its_end_and_a_flank_decides_a_zone():
    for game in all_games().values():
        assert examples.is_true(worked_game(game), Referee(game, {}))
    frames = stories.frames(worked_game(all_games()["flanga"]))
    first_battle = next(frame for frame in frames if frame.last_table)
    loser, winner = (each for each in first_battle.story.sums if each.zone == "center")
    unflanked = sum(term.points for term in winner.terms if term.rule != "flank")
    assert unflanked < loser.total < winner.total


@pytest.mark.extended
def test_players_pages_have_no_id_interval_or_talk_of_engines(pages):
    talk = re.compile(r"<code|<small>[\d.]+\N{EN DASH}|\b(engines?|seats?|intervals?)\b", re.I)
    for name, page in pages.items():
        if re.search(r"/(rules|game|rulings|ruling-\w+)\.html", name):
            main = page.split("<main")[1]
            for_players = re.split('id="for-engines"|That is all that you need', main)[0]
            assert talk.findall(re.sub(r' \w+="[^"]*"', "", for_players)) == [], name


@pytest.mark.extended
def test_a_rulings_page_opens_on_its_answer(pages):
    for name, ruling in spec.all_rulings().items():
        text = words(pages[f"{ruling.game}/ruling-{name}.html"].split("</h1>")[1])
        assert text.startswith(ruling.options[ruling.default])


@pytest.mark.extended
def test_players_see_the_moves_that_each_answer_refuses_and_no_others(pages):
    branches = pages["batang/ruling-unloading.html"].split('id="for-engines"')[0].split("<h3>")
    assert [each.count("not allowed") for each in branches[1:]] == [2, 1, 0]
    assert "not allowed" in pages["flanga/ruling-lone_king.html"]
    assert "not allowed" in pages["flanga/ruling-king_declines.html"]


def test_a_ruling_cites_each_statement_that_it_rests_on():
    for ruling in spec.all_rulings().values():
        cited = prose.statements_on(ruling)
        for quoted in re.findall(r"\(([^)]*)\)", f"{ruling.source} {ruling.why}"):
            assert quoted in cited or f"({quoted}" in " ".join(cited.values()), ruling.name


def test_a_step_is_told_with_its_arithmetic_and_what_was_taken(tmp_path):
    text = """given: {hands: [[], [4D]], up: {center: [[9S], [6D]]}},
      steps: [illegal: play 9S left, play 4D center]"""
    _, refused, last = stories.frames(scenario(tmp_path, "flanga", text))
    assert refused.refusal.rule == "turns"
    assert [(each.zone, each.seat, each.total) for each in last.story.sums] == [
        ("center", 0, 9),
        ("center", 1, 4 * 2 + 6),
    ]
    assert [card.name for card in last.table.pile(1, "took").cards] == ["9S", "4D", "6D"]
    assert "capture" in [event.rule for event in last.story.results]


def test_a_flank_is_named_as_it_comes_and_as_it_goes(tmp_path):
    text = """given: {hands: [[5H, 2C], [3C, 4C]], up: {center: [[9S], [6D]]}},
      steps: [play 5H left, {do: play 3C left, expect: {to_move: 0}}]"""
    _, played, answered = stories.frames(scenario(tmp_path, "flanga", text))
    (came,), (went,) = (
        [c for c in each.changes if c.zone == "center"] for each in (played, answered)
    )
    assert (came.was, came.now, [term.rule for term in came.gained]) == (9, 14, ["flank"])
    assert (went.was, went.now, went.lost) == (14, 9, came.gained)


@pytest.mark.parametrize("game", all_games().values(), ids=spec.game_names())
def test_a_whole_game_explains_every_change_of_a_score_and_draws_each_last_card(game):
    def scores(table):
        piles = ((seat.number, pile) for seat in table.seats for pile in seat.scoring)
        return {(p.name if game.layout.zones else None, n): p.score for n, p in piles if p.score}

    frames = list(stories.frames(worked_game(game)))
    for frame in frames[1:]:
        due = Counter(scores(frame.last_table or frame.table))
        due.subtract(scores(frame.earlier))
        told = {
            (each.zone, each.seat): sum(term.points or 0 for term in each.gained)
            - sum(term.points for term in each.lost)
            for each in frame.changes
        }
        assert told == {place: change for place, change in due.items() if change}
        if frame.last_table:
            laid = set(frame.action.split()) & set(game.reference.DECK)
            assert laid <= {card.name for card in frame.last_table.cards}
    assert frames[-1].last_table


@pytest.mark.extended
def test_every_round_that_is_decided_is_drawn_with_its_final_scores():
    for each in loader.shipped():
        for step in Referee(each.line.game, each.rulings).replay(each.line):
            if due := step.final_scores:
                seats = stories.at_rest(stories.before_clearing(step), (), "").seats
                drawn = [[pile.score or 0 for pile in seat.scoring] for seat in seats]
                by_zone = due.values() if isinstance(due, dict) else [due]
                assert drawn == list(map(list, zip(*by_zone, strict=True))), each.id


@pytest.mark.extended
def test_no_page_shows_a_backtick(pages):
    code = re.compile(r"<(pre|code|script)\b.*?</\1>", re.DOTALL)
    assert [name for name, page in pages.items() if "`" in code.sub("", page)] == []


@pytest.mark.extended
def test_a_ruling_leads_to_its_rule_its_scenarios_and_the_source(pages):
    for name, ruling in spec.all_rulings().items():
        page = pages[f"{ruling.game}/ruling-{name}.html"]
        assert f'"ruling-{name}.html"' in pages[f"{ruling.game}/rulings.html"]
        assert f'"rule-{ruling.rule}.html"' in page
        assert '"source.html#' in page
        due = {each.name for each in loader.shipped() if name in each.rulings}
        assert due <= set(re.findall(r'\.html#([\w-]+)"', page))


def test_cards_that_only_fill_out_a_position_are_drawn_as_backs(tmp_path):
    text = "given: {up: {left: [[9S], []]}}, expect: {scores: {left: [9, 0]}}"
    (frame,) = stories.frames(scenario(tmp_path, "flanga", text))
    assert [card.name for card in frame.table.cards] == ["9S", "?", "?"]


def test_witnesses_share_their_frames_until_the_options_part():
    shipped = {each.id: each for each in loader.shipped()}
    witnesses = {"all": "batang/tied-seats-all-go-out", "nobody": "batang/tied-seats-all-stay"}
    shared, branches = stories.comparison({o: shipped[name] for o, name in witnesses.items()})
    assert [frame.number for frame in shared] == [0]
    out = [
        [seat.number for seat in last.table.seats if seat.note == "out"] for *_, [last] in branches
    ]
    assert out == [[0, 1], []]


@pytest.mark.extended
def test_a_strained_option_is_shown_with_its_statement(pages):
    text = words(pages["flanga/ruling-flank_value.html"])
    assert "Strained. It goes against F27: The powers of the faces are no part of a flank." in text
    assert "Strained" not in words(pages["flanga/ruling-jack_target.html"])
