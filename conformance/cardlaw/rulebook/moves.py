"""The parser of a move that a person types, at the prompt of `play` or in a table for `explain`."""

from collections.abc import Iterable, Sequence

from cardlaw.games import Game
from cardlaw.suite.notation import canonical_action


def parse_move(game: Game, typed: str, legal: Sequence[str] = ()) -> str:
    """Return the action that a typed move stands for, which may well be illegal.

    Each word is read as in a scenario file. Beyond that, the game's everyday phrases are
    understood, verbs and zones may be cut short, and the verb may stand anywhere or be left out.
    Where the `legal` actions are known, a number picks one, and a card that they all share may be
    left out too.
    """
    words = canonical_action(game, game.words.rephrase(typed)).split()
    numbered = {str(number): action for number, action in enumerate(legal, 1)}
    if " ".join(words) in numbered:
        return numbered[words[0]]

    verbs = [verb for verb in game.notation.verbs if verb not in game.notation.chance_verbs]
    fillers = game.words.fillers
    rest = [_completed(word, [*game.layout.zones, *verbs]) for word in words if word not in fillers]
    choices = [action.split(" ") for action in legal]
    if verb := next((word for word in rest if word in game.notation.verbs), ""):
        rest.remove(verb)
        if rest and words[0] == verb:
            return " ".join([verb, *rest])
    else:
        verb = _shared_word(choices, 0) or game.words.usual_verb
        if not verb or not rest or rest[0].lower() not in game.notation.spellings:
            return " ".join(rest)
    card = _shared_word(choices, 1)
    if card and rest[:1] != [card] and len(rest) + 1 < max(map(len, choices)):
        rest = [card, *rest]
    return " ".join([verb, *rest])


def _completed(word: str, known: Iterable[str]) -> str:
    """Return the one known word that begins with `word`, or else `word` itself."""
    begun = [each for each in known if each.startswith(word)]
    return begun[0] if len(begun) == 1 else word


def _shared_word(actions: Sequence[Sequence[str]], index: int) -> str | None:
    """Return the word at this index if all the actions that reach it agree on it, or else None."""
    words = {action[index] for action in actions if index < len(action)}
    return words.pop() if len(words) == 1 else None
