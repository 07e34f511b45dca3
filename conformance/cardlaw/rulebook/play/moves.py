"""From what a person types to an action."""

from collections.abc import Iterable, Sequence

from cardlaw.games import Game
from cardlaw.suite.notation import canonical_action


def action_meant(game: Game, typed: str, legal: Sequence[str]) -> str:
    """It may well be illegal. Only words that leave no choice are ever filled in."""
    first, *rest = canonical_action(game, typed).split(" ")
    numbered = {str(number): action for number, action in enumerate(legal, 1)}
    if not rest and first in numbered:
        return numbered[first]
    if first in game.notation.verbs and rest:
        return " ".join([first, *(_whole(word, game.layout.zones) for word in rest)])

    options = [action.split(" ") for action in legal]
    verb = _whole(
        first, (verb for verb in game.notation.verbs if verb not in game.notation.chance_verbs)
    )
    if verb not in game.notation.verbs:
        if _whole(first, game.layout.zones).lower() not in game.notation.spellings:
            return " ".join([first, *rest])
        if len(verbs := {option[0] for option in options}) > 1:
            return first
        verb, rest = verbs.pop(), [first, *rest]
    cards = {card for option in options for card in option[1:2]}
    if len(cards) == 1 and cards.isdisjoint(rest[:1]) and len(rest) + 1 < max(map(len, options)):
        rest = [*cards, *rest]
    return " ".join([verb, *(_whole(word, game.layout.zones) for word in rest)])


def _whole(word: str, known: Iterable[str]) -> str:
    begun = [each for each in known if each.startswith(word)]
    return begun[0] if len(begun) == 1 else word
