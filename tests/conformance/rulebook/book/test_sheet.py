"""The house sheet under every option, and the marks on what is written for another."""

import re
from itertools import combinations, product
from random import Random
from types import SimpleNamespace

import pytest

from cardlaw import spec
from cardlaw.files import documents
from cardlaw.games import all_games
from cardlaw.referee.replay import Referee
from cardlaw.rulebook.book import examples, players, prose, stories
from cardlaw.rulebook.book.conditions import variants
from cardlaw.rulebook.book.sheet import asked, phrases, topics
from cardlaw.suite import loader

ENGINE_TALK = r"`|_|\b(seats?|phase|actions?|engine|null|position|rulings?|options?|default)\b"


@pytest.fixture(scope="module", params=spec.game_names())
def sheet(request):
    game = all_games()[request.param]
    return SimpleNamespace(
        game=game,
        how_to_play=prose.as_html(prose.rulebook(game.name).for_any_options, game),
        phrases=list(phrases(game).values()),
        topics=list(topics(game)),
    )


def passages(sheet):
    return [*sheet.phrases, *(each for topic in sheet.topics for each in topic.passages)]


def readings(game, count):
    rng = Random(4)
    for _ in range(count):
        some = rng.sample(list(game.rulings), rng.choice([2, 4, len(game.rulings)]))
        yield game.defaults | {name: rng.choice(list(game.rulings[name].options)) for name in some}


def wordings(passage, options):
    return [wording for when, wording in passage if when.holds(options)]


def examples_in(game):
    for rule in game.rules.values():
        yield from ((rule, each.text) for each in prose.blocks(rule) if each.kind == "example")


def test_a_passage_has_one_wording_at_most_and_each_is_used(sheet):
    for passage in passages(sheet):
        names = sorted({name for when, _ in passage for name in when.rulings})
        combined = product(*(sheet.game.rulings[name].options for name in names))
        shown = [wordings(passage, dict(zip(names, each, strict=True))) for each in combined]
        assert set(map(len, shown)) <= ({1} if passage in sheet.phrases else {0, 1}), passage
        assert set().union(*shown) == {wording for _, wording in passage}


def test_each_phrase_that_varies_stands_once_in_how_to_play(sheet):
    written = documents.read(spec.ROOT / sheet.game.name / "sheet.yaml").data["how_to_play"]
    counts = [sheet.how_to_play.count(prose.inline(usual)) for usual in phrases(sheet.game)]
    assert counts == [1] * len(written)


def test_the_words_tell_any_two_options_apart(sheet):
    def text(options):
        return [wordings(passage, options) for passage in passages(sheet)]

    # Some rulings have a point only under another's option.
    rulings = sheet.game.rulings.items()
    settings = [sheet.game.defaults, {name: list(each.options)[-1] for name, each in rulings}]
    for name, ruling in sheet.game.rulings.items():
        for one, other in combinations(ruling.options, 2):
            assert any(text(each | {name: one}) != text(each | {name: other}) for each in settings)


def test_no_wording_or_example_has_an_id_or_an_engines_term(sheet):
    texts = [re.sub("<[^>]*>", "", sheet.how_to_play)]
    texts += [wording for passage in passages(sheet) for _, wording in passage]
    for ruling in sheet.game.rulings.values():
        texts += [ruling.question, *ruling.options.values()]
    for caption, outcomes in (each for topic in sheet.topics for each in topic.examples):
        told = [caption, *(each.text for _, it in outcomes for each in it.story.results)]
        texts += map(players.in_their_words, told)
        texts += [t.text for _, it in outcomes for each in it.story.sums for t in each.terms]
    assert [text for text in texts if re.search(ENGINE_TALK, text, re.IGNORECASE)] == []


def test_only_face_up_number_cards_are_said_to_flank():
    (values,) = (each for each in phrases(all_games()["flanga"]).values() if "value" in each[0][1])
    assert ["face-up number card" in wording for _, wording in values] == [True] * 5


def test_what_players_ask_is_answered_by_a_rule_or_a_ruling(sheet):
    assert set() < asked(sheet.game).keys() <= {*sheet.game.rules, *sheet.game.rulings}


def test_each_example_of_the_sheet_has_the_scores_of_the_reading(sheet):
    written = examples.written_for(sheet.game.name, "sheet")
    shown = [each for topic in sheet.topics for each in topic.examples]
    for scenario, example in zip(written, shown, strict=True):
        for options in readings(sheet.game, 20):
            (outcome,) = (each for when, each in example.outcomes if when.holds(options))
            *earlier, last = Referee(sheet.game, options).replay(scenario.line)
            assert not any(step.refusal for step in earlier)
            assert outcome.is_refused == bool(last.refusal)
            if due := last.final_scores or (
                last.position.to_move is not None and last.report["scores"]
            ):
                by_zone = list(due.values()) if isinstance(due, dict) else [due]
                drawn = [[pile.score for pile in seat.scoring] for seat in outcome.table.seats]
                assert drawn == list(map(list, zip(*by_zone, strict=True)))


def test_the_table_beside_how_to_play_is_the_same_under_all_options(sheet):
    position = sheet.game.load(prose.rulebook(sheet.game.name).position)
    assert len(variants(sheet.game, lambda referee: referee({}).at(position).reckoning)) == 1


def test_the_examples_in_the_rules_are_true_under_the_defaults(sheet):
    game = sheet.game
    quoted = [each for rule, text in examples_in(game) for each in examples.claims_of(rule, text)]
    assert sorted(map(id, quoted)) == sorted(map(id, examples.written_for(game.name, "rules")))
    assert [e.id for e in quoted if not examples.is_true(e, Referee(game, e.rulings))] == []


def test_an_example_that_names_a_card_has_its_claims_written_out():
    unclaimed = {
        rule.id
        for game in all_games().values()
        for rule, text in examples_in(game)
        if set(re.findall(r"\w+", text)) & set(game.reference.DECK)
        if rule.name not in spec.OFFERS.values() and not examples.claims_of(rule, text)
    }
    # These give no table to set up.
    assert unclaimed == {
        "flanga/reshuffle",
        "batang/round",
        "batang/empty-deck",
        "batang/elimination",
    }


@pytest.mark.parametrize(
    ("rule", "quote", "option"),
    [
        ("flanga/flank", "The totals are 6 and 0", {"flank_home": "leaves"}),
        ("flanga/lone-king", "the one legal action", {"king_declines": "freely"}),
        ("flanga/flank-return", "by 11 to 9", {"center_flank": "none"}),
        ("batang/empty-deck", "The order is", {"empty_deck": "score"}),
    ],
)
def test_an_example_that_an_option_makes_false_is_marked(rule, quote, option):
    rule = spec.all_rules()[rule]
    game = all_games()[rule.game]
    (text,) = (each.text for each in prose.blocks(rule) if quote in each.text)
    condition = examples.as_written(game, rule, text)
    assert condition.holds(game.defaults)
    assert not condition.holds(game.defaults | option)


def test_a_scenario_without_a_mark_is_drawn_as_it_happens_under_the_reading(sheet):
    unmarked = 0
    for scenario in [each for each in loader.shipped() if each.line.game is sheet.game][::20]:
        drawn, condition = list(stories.frames(scenario)), examples.as_drawn(scenario)
        assert condition.holds(sheet.game.defaults | scenario.rulings)
        for options in filter(condition.holds, readings(sheet.game, 4)):
            unmarked += 1
            steps = Referee(sheet.game, options).replay(scenario.line)
            for frame, step in zip(drawn, steps, strict=True):
                table = sheet.game.display.table(step.report["position"], step.report["scores"])
                assert bool(frame.refusal) == bool(step.refusal)
                assert scores_on(frame.table) == scores_on(table), scenario.id
    assert unmarked > 30


def scores_on(table):
    return [(seat.note, [pile.score for pile in seat.scoring]) for seat in table.seats]
