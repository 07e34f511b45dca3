"""A table as it is typed on a command line, such as `center: 2H 9H vs 10S JC`."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from cardlaw.errors import CardlawError
from cardlaw.files.schemas import misspelt
from cardlaw.games import Game
from cardlaw.games.words import BadTable, TypedPile, TypedTable
from cardlaw.suite.notation import canonical_action, folded
from cardlaw.text import Json, shown

_NAME = re.compile(r"([^\W\d]+)\s*[:=]")
_BETWEEN_SEATS = re.compile(r"(?<!\w)vs?\.?(?!\w)|[/|]", re.IGNORECASE)
_FACE_DOWN = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_ALSO = {"centre": "center", "abacus": "abacuses", "stash": "stashes", "steps": "moves"}
_NO_CARD = ("", "-", "nothing", "none", "empty")
_NUMBERS = ("players", "first")


def question(game: Game, arguments: Sequence[str]) -> Json:
    """The scenario, with no label, that these words describe."""
    try:
        table = _table(game, game.words.plainer(_joined(arguments)))
        return game.words.question(table) | {"players": table.players}
    except BadTable as error:
        example = f'\nA table is typed like this: {game.name} "{game.words.example}"'
        raise CardlawError(f"{error}{example * bool(game.words.example)}") from None


def _joined(arguments: Sequence[str]) -> str:
    """Where nothing else parts the seats, each argument of several cards is one."""
    unnamed = list(takewhile(lambda each: not _NAME.search(each), arguments))
    are_seats = any(each.split()[1:] for each in unnamed)
    if are_seats and not any(map(_BETWEEN_SEATS.search, unnamed)):
        return " ".join([" vs ".join(unnamed), *arguments[len(unnamed) :]])
    return " ".join(arguments)


def _table(game: Game, text: str) -> TypedTable:
    clauses = _clauses(game, text)
    piles = {n: list(_piles(game, clauses[n])) for n in game.words.piles if n in clauses}
    typed_moves = re.split(r"[,;\n]", clauses.get("moves", ""))
    moves = [canonical_action(game, move).split() for move in typed_moves if move.strip()]
    if not moves and not any(any(pile) for by_seat in piles.values() for pile in by_seat):
        raise BadTable("the table has no card")
    seats, bids = game.reference.SEATS, sum(move[0] == "bid" for move in moves)
    shown_seats = max(seats[0], bids, *map(len, piles.values()))
    players, first = _number(clauses, "players", shown_seats), _number(clauses, "first", 0)
    if players not in seats:
        raise BadTable(f"{seats[0]} to {seats[-1]} seats play, not {players}")
    if first >= players:
        raise BadTable(f"the seats are numbered from 0 to {players - 1}, and there is no {first}")
    for by_seat in piles.values():
        by_seat += [TypedPile([], []) for _ in range(players - len(by_seat))]
    markers = {
        name: clauses[name].strip(" ,;") for name in game.notation.markers if name in clauses
    }
    return TypedTable(players, piles, markers, moves, first)


def _clauses(game: Game, text: str) -> dict[str, str]:
    """What follows each name."""
    unnamed, *rest = _NAME.split(text)
    known = [*game.words.piles, *game.notation.markers, "moves", *_NUMBERS]
    clauses = {game.words.unnamed_pile: unnamed} if unnamed.strip() else {}
    for typed, clause in zip(rest[::2], rest[1::2], strict=True):
        if (name := _ALSO.get(folded(typed), folded(typed))) not in known:
            raise BadTable(misspelt("name", typed, known))
        if name in clauses:
            raise BadTable(f"`{name}` stands twice")
        clauses[name] = clause
    return clauses


def _piles(game: Game, clause: str) -> Iterator[TypedPile]:
    for pile in _BETWEEN_SEATS.split(clause):
        up, down = _FACE_DOWN.sub(" ", pile), " ".join(_FACE_DOWN.findall(pile))
        yield TypedPile(_cards(game, up), _cards(game, down))


def _cards(game: Game, text: str) -> list[str]:
    words = [word for word in re.split(r"[\s,;]+", text) if folded(word) not in _NO_CARD]
    cards = [canonical_action(game, word) for word in words]
    for word, card in zip(words, cards, strict=True):
        if card not in game.reference.DECK:
            hint = ". Give the cards, and not their totals" * word.isdecimal()
            raise BadTable(misspelt("card", word, game.reference.DECK) + hint)
    return cards


def _number(clauses: dict[str, str], name: str, default: int) -> int:
    text = clauses.get(name, str(default)).strip(" ,;")
    if not re.fullmatch("[0-9]{1,9}", text):
        raise BadTable(f"`{name}` must be a whole number, not {shown(text)}")
    return int(text)
