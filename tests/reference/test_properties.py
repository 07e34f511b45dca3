"""What holds of every game, under any rulings."""

from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardlaw import spec
from cardlaw.games import all_games
from cardlaw_reference import Illegal, batang, flanga

MOST_STEPS = 150


@st.composite
def games(draw, name):
    """Draw a game of random play: each position from the start with its events, and the rulings."""
    rules = all_games()[name].reference
    options = {r.name: draw(st.sampled_from(list(r.options))) for r in spec.rulings(name).values()}
    rulings, random = rules.Rulings(**options), draw(st.randoms(use_true_random=True))
    moments = [(rules.start(draw(st.sampled_from(rules.SEATS))), [])]
    while (position := moments[-1][0]).phase != "over" and len(moments) < MOST_STEPS:
        if position.to_move is None:
            action = " ".join([position.phase, *random.sample(rules.DECK, len(rules.DECK))])
        else:
            action = random.choice(rules.legal(position, rulings))
        moments.append(rules.apply(position, action, rulings))
    return moments, rulings


def is_accepted(rules, position, action, rulings):
    """Say whether the reference accepts the action."""
    try:
        rules.apply(position, action, rulings)
    except Illegal:
        return False
    return True


def flanga_candidates(position):
    """Yield actions of Flanga to try in a position, legal or not."""
    hands = [card for hand in position.hands for card in hand[:3]]
    cards = {*position.hands[position.to_move or 0], *hands[:6], *position.reserves[0][:1]}
    laid = [c for side in (position.up, position.down) for z in side.values() for p in z for c in p]
    for card in cards:
        yield f"bid {card}"
        for zone in flanga.ZONES:
            yield f"play {card} {zone}"
            yield from (f"play {card} {zone} {target}" for target in [*laid, card])


def batang_candidates(position):
    """Yield actions of Batang to try in a position, legal or not."""
    stash = position.stashes[position.to_move or 0]
    others = [pile[0] for pile in (*position.stashes, *position.abacuses) if pile][:1]
    cards = [*position.deck[:2], *stash, *others]
    for verb in ("stash", "abacus", "fill"):
        for size in range(4):
            for moved in permutations(cards, size):
                yield " ".join([verb, *moved])
                yield " ".join([verb, *position.deck[:1], *moved])


CANDIDATES = {"flanga": flanga_candidates, "batang": batang_candidates}

each_game = pytest.mark.parametrize("name", spec.game_names())


@pytest.mark.extended
@each_game
@given(st.data())
def test_cards_are_conserved_positions_stay_well_formed_and_a_seat_to_move_can_act(name, data):
    game = all_games()[name]
    moments, rulings = data.draw(games(name))
    dealt = sorted(game.layout.cards(game.dump(moments[:2][-1][0])))
    for position, _ in moments[1:]:
        assert sorted(game.layout.cards(game.dump(position))) == dealt
        assert game.reference.flaws(position, rulings) == []
    for position, _ in moments:
        legal = game.reference.legal(position, rulings)
        assert bool(legal) == (position.to_move is not None)
        assert len(set(legal)) == len(legal)


@pytest.mark.extended
@each_game
@settings(max_examples=25)
@given(st.data())
def test_legal_is_exactly_what_is_accepted(name, data):
    rules = all_games()[name].reference
    moments, rulings = data.draw(games(name))
    for position, _ in moments[:60]:
        legal = set(rules.legal(position, rulings))
        tried = legal | set(CANDIDATES[name](position))
        assert {each for each in tried if is_accepted(rules, position, each, rulings)} == legal


@each_game
@settings(max_examples=30)
@given(st.data())
def test_events_and_refusals_name_rules_of_the_specification(name, data):
    rules = all_games()[name].reference
    moments, rulings = data.draw(games(name))
    for position, events in moments:
        named = {event.rule for event in events + rules.reckoning(position, rulings)}
        for verb in all_games()[name].notation.verbs:
            with pytest.raises(Illegal) as refusal:
                rules.apply(position, verb, rulings)
            named.add(refusal.value.rule)
        assert named <= spec.rules(name).keys()


@settings(max_examples=30)
@given(games("batang"))
def test_batangs_arithmetic_adds_up_to_its_scores(game):
    moments, rulings = game
    for position, _ in moments:
        lines = batang.reckoning(position, rulings)
        sums = [sum(e.points for e in lines if e.seat == seat) for seat in range(position.seats)]
        assert sums == batang.scores(position, rulings)
