"""The parser of the cards on a game table, as typed for `explain`: `NAME: CARDS vs CARDS`."""

import re
from collections.abc import Sequence
from itertools import takewhile

from cardlaw.errors import CardlawError
from cardlaw.files.schemas import misspelt
from cardlaw.games import Game
from cardlaw.games.words import BadTable, TypedPile, TypedTable
from cardlaw.referee.replay import Referee
from cardlaw.rulebook.moves import parse_move
from cardlaw.spec import Options
from cardlaw.suite.notation import canonical_action, folded
from cardlaw.text import Json, shown

_NAME = re.compile(r"([^\W\d]+)\s*[:=]")
"""The name that opens a clause, such as `moves:`."""
_VERSUS = re.compile(r"(?<!\w)vs?\.?(?!\w)", re.IGNORECASE)
_BETWEEN_SEATS = re.compile(f"{_VERSUS.pattern}|[/|]", re.IGNORECASE)
_FACE_DOWN = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_NO_CARD = ("", "-", "nothing", "none", "empty")


def scenario_fields(game: Game, arguments: Sequence[str], chosen: Options) -> Json:
    """Return a scenario's `given`, `steps` and `players` for a game table typed as arguments.

    The options `chosen` may decide whose turn it is.
    """
    try:
        table = _read_table(game, game.words.rephrase(_join_arguments(arguments)))
        return game.words.scenario_fields(table, Referee(game, chosen).rulings) | {
            "players": table.players
        }
    except BadTable as error:
        message = str(error)
        if example := game.words.example:
            message += f'\nA table is typed like this: {game.name} "{example}"'
        raise CardlawError(message) from None


def _join_arguments(arguments: Sequence[str]) -> str:
    """Join command-line arguments into one text.

    Where nothing else parts the seats, and some argument has several cards, each argument before
    the first name is taken for one seat.
    """
    unnamed = list(takewhile(lambda each: not _NAME.search(each), arguments))
    are_seats = any(len(each.split()) > 1 for each in unnamed)
    if are_seats and not any(map(_BETWEEN_SEATS.search, unnamed)):
        return " ".join([" vs ".join(unnamed), *arguments[len(unnamed) :]])
    return " ".join(arguments)


def _read_table(game: Game, text: str) -> TypedTable:
    """Return the piles, markers, moves and seats of a typed game table, or raise `BadTable`."""
    clauses = _split_clauses(game, text)
    parted = {name: _part_seats(clauses[name]) for name in game.words.piles if name in clauses}
    piles = {name: [_read_pile(game, text) for text in texts] for name, texts in parted.items()}
    typed_moves = re.split(r"[,;\n]", clauses.get("moves", ""))
    moves = [words for move in typed_moves if (words := parse_move(game, move).split())]
    seats = game.reference.SEATS
    filled = [sum(bool(text.strip()) for text in texts) for texts in parted.values()]
    by_moves = game.words.seats_shown(moves)
    if moves and not (by_moves or filled or "players" in clauses):
        raise BadTable("moves do not show how many seats play; add that, as in `players: 3`")
    players = _read_number(clauses, "players", max([seats[0], by_moves or 0, *filled]))
    first = _read_number(clauses, "first", 0)
    if players not in seats:
        raise BadTable(f"{seats[0]} to {seats[-1]} seats play, not {players}")
    if first >= players:
        raise BadTable(f"the seats are numbered from 0 to {players - 1}, and there is no {first}")
    for name, by_seat in piles.items():
        if len(by_seat) > players:
            hint = "Put `vs` only between seats, and `-` for a seat with no card"
            raise BadTable(f"`{name}` is parted for {len(by_seat)} seats, not {players}. {hint}")
        by_seat += [TypedPile([], []) for _ in range(players - len(by_seat))]
    markers = {
        name: clauses[name].strip(" ,;") for name in game.notation.markers if name in clauses
    }
    table = TypedTable(players, piles, markers, moves, first if "first" in clauses else None)
    if not moves and not table.has_cards:
        raise BadTable("the table has no card")
    if moves and table.has_cards and table.first is None:
        raise BadTable("say which seat makes the first of the moves, as in `first: 0`")
    return table


def _split_clauses(game: Game, text: str) -> dict[str, str]:
    """Split a typed game table at each `NAME:`, and return each part by its canonical name."""
    unnamed, *rest = _NAME.split(text)
    known = [*game.words.piles, *game.notation.markers, "moves", "players", "first"]
    aliases = {"steps": "moves", **game.words.pile_aliases}
    clauses = {game.words.unnamed_pile: unnamed} if unnamed.strip() else {}
    for typed, clause in zip(rest[::2], rest[1::2], strict=True):
        if (name := aliases.get(folded(typed), folded(typed))) not in known:
            raise BadTable(misspelt("name", typed, known))
        if name in clauses:
            raise BadTable(f"`{name}` stands twice")
        clauses[name] = clause
    return clauses


def _part_seats(clause: str) -> list[str]:
    """Split a clause such as `2H (9H) vs 10S` into each seat's text.

    Raises `BadTable` if a sign in it might part either seats or cards.
    """
    if _VERSUS.search(clause) and re.search("[/|]", clause):
        raise BadTable(f"{shown(clause.strip())} parts seats in two ways; use only `vs`")
    texts = _BETWEEN_SEATS.split(clause)
    groups = [group.split() for group in re.split(r"[,;\n]", clause) if group.strip()]
    if len(texts) == 1 and len(groups) > 1 and any(len(group) > 1 for group in groups):
        raise BadTable(f"{shown(clause.strip())} may be one seat or more; put `vs` between seats")
    return texts


def _read_pile(game: Game, text: str) -> TypedPile:
    """Return one seat's pile from a text such as `2H (9H)`."""
    up, down = _FACE_DOWN.sub(" ", text), " ".join(_FACE_DOWN.findall(text))
    return TypedPile(_read_cards(game, up), _read_cards(game, down))


def _read_cards(game: Game, text: str) -> list[str]:
    """List the cards of one pile in canonical spelling, or raise `BadTable` for an unknown one."""
    words = [word for word in re.split(r"[\s,;]+", text) if folded(word) not in _NO_CARD]
    cards = [canonical_action(game, word) for word in words]
    for word, card in zip(words, cards, strict=True):
        if card not in game.reference.DECK:
            hint = ". Give the cards, and not their totals" if word.isdecimal() else ""
            raise BadTable(misspelt("card", word, game.reference.DECK) + hint)
    return cards


def _read_number(clauses: dict[str, str], name: str, default: int) -> int:
    """Return the whole number typed after `name:`, or the default if that was not typed."""
    text = clauses.get(name, str(default)).strip(" ,;")
    if not re.fullmatch("[0-9]{1,9}", text):
        raise BadTable(f"`{name}` must be a whole number, not {shown(text)}")
    return int(text)
