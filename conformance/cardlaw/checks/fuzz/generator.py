"""Lines of play to try: composed positions, some whole games, and illegal actions among both."""

from collections.abc import Iterator
from functools import cache
from random import Random

from cardlaw.checks.fuzz.trials import Scope, Trial
from cardlaw.games import Game
from cardlaw.games.chance import shuffled
from cardlaw.games.fields import cards_in
from cardlaw.referee.replay import Line, Referee, Step
from cardlaw.referee.seats import with_seat
from cardlaw.spec import OFFERS, Options

_WHOLE_GAMES = 0.005
_LONGEST_GAME = 250
_NEAR_MISSES = (0.1, 0.25, 0.45)
_LINES_A_READING = 3
_WITH_SEATS = 0.3
_OUT_OF_TURN = 0.35
_LONGEST_VIEWED = 20


def trials(scope: Scope, rng: Random, with_views: float = 0) -> Iterator[Trial]:
    """Generate trials without end. `with_views` is the share of short ones that check views."""
    game = scope.game
    while True:
        options = _draw_options(scope, rng)
        referee = Referee(game, {**scope.usual, **options})
        for _ in range(_LINES_A_READING):
            if rng.random() < _WHOLE_GAMES:
                position, length = game.reference.start(rng.choice(scope.players)), _LONGEST_GAME
            else:
                position, length = game.generator.compose(rng, scope.players, referee.rulings)
            has_seats = "seats" in scope.parts and rng.random() < _WITH_SEATS
            steps = _play_at_random(rng, referee.at(position), length, has_seats)
            reports, actions = [step.report for step in steps], [step.action for step in steps[1:]]
            line = Line(game, reports[0]["position"], tuple(actions))
            trial = Trial(line, options, reports, [sorted(step.rules) for step in steps])
            may_have_views = "views" in scope.parts and len(steps) < _LONGEST_VIEWED
            if may_have_views and rng.random() < with_views:
                rules = [[*each, OFFERS["views"]] for each in trial.rules]
                trial = trial._replace(rules=rules, has_views=True)
            if len(options) == len(game.rulings):  # There is no other reading to allow for.
                may_be_sent = not game.generator.why_unreachable(position, referee.rulings)
            else:
                may_be_sent = trial.until(0).is_fair and trial.keeps_invariants
            if may_be_sent:
                yield trial


def _draw_options(scope: Scope, rng: Random) -> Options:
    """Draw an option for each ruling. Those that the engine prefers get more than their share."""
    if rng.random() < 0.2:
        return scope.preferred
    return {name: rng.choice(options) for name, options in scope.choices.items()}


def _play_at_random(rng: Random, step: Step, length: int, has_seats: bool) -> list[Step]:
    """Play so many random legal actions, with near misses among them; fewer if the game ends."""
    game, start, steps = step.referee.game, step.position, [step]
    near_misses = _NEAR_MISSES[0] if length == _LONGEST_GAME else rng.choice(_NEAR_MISSES)
    favourite = rng.choice([*game.notation.verbs, *game.layout.zones])
    while length:
        phase, legal = step.position.phase, step.report["legal"]
        is_over = not legal and phase not in game.notation.chance_verbs
        # Few lines begin with chance, so those that do try harder to spoil it.
        if is_over or rng.random() < (near_misses if legal or step.position is not start else 0.6):
            action = _near_miss(rng, game, step)
        elif legal:
            action = _choose_action(rng, legal, favourite)
        else:
            action = " ".join([phase, *shuffled(rng, game.reference.DECK)])
        step = step.referee.play(step, _with_a_seat(rng, step, action) if has_seats else action)
        steps.append(step)
        length = 0 if is_over else length - (step.refusal is None)
    return steps


def _with_a_seat(rng: Random, step: Step, action: str) -> str:
    """Give an action a seat: most often the seat to move, and otherwise one that may not act.

    Such a seat tries this action, or one that would be legal in its own turn.
    """
    game, position = step.referee.game, step.position
    if action.partition(" ")[0] in game.notation.chance_verbs:
        return action
    barred = [s for s in range(position.seats) if game.judging.with_turn(position, s) is None]
    if not barred or (position.to_move is not None and rng.random() > _OUT_OF_TURN):
        return with_seat(action, position.to_move)
    seat = rng.choice(barred)
    if position.to_move is not None and rng.random() < 0.5:
        theirs = step.referee.at(game.load(step.report["position"] | {"to_move": seat})).legal
        action = rng.choice([each for each in theirs if each[-1] != " "] or [action])
    return with_seat(action, seat)


def _choose_action(rng: Random, legal: list[str], favourite: str) -> str:
    """Choose a legal action at random, preferring one that has the favourite verb or zone.

    That piles cards up as a player would.
    """
    first, second = rng.choices(legal, k=2)
    if (favourite in first) != (favourite in second):
        return first if favourite in first else second
    # Long actions come in many orders, which would crowd out the short ones.
    return first if rng.random() < 0.5 else min(first, second, key=len)


def _near_miss(rng: Random, game: Game, step: Step) -> str:
    """Make up an action that is nearly legal, which a careless engine might allow."""
    phase, legal, kind = step.position.phase, step.report["legal"], rng.random()
    chance_verbs = list(game.notation.chance_verbs)
    if phase in chance_verbs and kind < 0.7:
        return " ".join([phase, *_spoilt_deck(rng, game, step)])
    if kind > (0.93 if legal else 0.85 if phase in chance_verbs else 0.5):
        return " ".join([rng.choice(chance_verbs), *shuffled(rng, game.reference.DECK)])
    if legal and kind < 0.3:
        return _with_a_slip(rng, game, rng.choice(legal).split())
    return game.generator.near_miss(rng, step.position)


def _spoilt_deck(rng: Random, game: Game, step: Step) -> list[str]:
    """Return the deck with a card too few or too many, one twice, or some seats' left out."""
    deck, position = shuffled(rng, game.reference.DECK), step.report["position"]
    piles = [by_seat for _, by_seat in game.layout.lists_by_seat(position) if any(by_seat)]
    if piles and rng.random() < 0.4:
        seats = position["out"] or [rng.randrange(game.layout.players(position))]
        left_out = cards_in(piles[0][seat] for seat in seats)
        return [card for card in deck if card not in left_out]
    twice = rng.choice(deck[:-1])
    spoilt = (deck[:-1], [*deck[:-1], twice], [*deck[:-1], twice], [*deck, twice])
    return rng.choice((*spoilt, deck[: rng.randrange(8)]))


def _with_a_slip(rng: Random, game: Game, words: list[str]) -> str:
    """Spoil a legal action: name a card twice, or change one for a card spelled nearly alike."""
    alike = _look_alikes(game)
    places = [place for place, word in enumerate(words) if word in alike]
    if not places:
        return " ".join([*words, rng.choice(game.reference.DECK)])
    place = rng.choice((places[0], rng.choice(places)))
    if rng.random() < 0.25:
        return " ".join([*words, words[places[-1]]])
    words[place] = rng.choice(rng.choice(alike[words[place]]))
    return " ".join(words)


@cache
def _look_alikes(game: Game) -> dict[str, list[list[str]]]:
    """Return, for each card, the groups of others that a careless match of text takes for it."""
    deck = game.reference.DECK

    def groups(card: str) -> Iterator[list[str]]:
        """Yield the cards that contain this one's name, that share its end, or share its start."""
        others = [other for other in deck if other != card]
        yield from [[other for other in others if other in card or card in other]] * 4
        yield [other for other in others if other[1:] == card[1:]]
        yield [other for other in others if other[:-1] == card[:-1]]

    return {card: list(filter(None, groups(card))) or [list(deck)] for card in deck}
