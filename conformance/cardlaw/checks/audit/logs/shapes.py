"""What a record looks like, and how to find a move or a claim in text that is no record."""

import html
import re
from functools import cache, lru_cache
from urllib.parse import unquote_plus

from cardlaw.files import schemas
from cardlaw.games import Game, all_games
from cardlaw.suite.notation import action_problem, canonical_action, canonical_fields, folded
from cardlaw.text import Json, near_miss

START = frozenset({"game", "players"})
"""The keys of a record that starts a game."""
ABANDONED = "abandoned"
"""The key of a record that says a game was given up."""

_SCORES = "scores", "final_scores"
_AMBIGUOUS = frozenset({*START, "took", "phase", "up", "down"})
"""The keys of a record that any program may log in another sense."""
_EVERYDAY = frozenset({"name", "games", "state", "status", "sent", "cores"})
"""Keys that loggers often write, and that are near to one of ours by chance."""
_OTHER_WORD_FOR_SCORES = re.compile(r"score|total|(?<!end)points|results|standings|tally", re.I)
_ONE_SCORE = re.compile(r"(final_?)?scores?", re.IGNORECASE)
_OTHER_WORD_FOR_OUT = re.compile(r"winner|loser|eliminated|knocked.?out", re.IGNORECASE)
_OTHER_WORD_FOR_COUNTS = re.compile(r"(card|reserve).?counts", re.IGNORECASE)
_A_SEAT = re.compile(r"(seat|player|p)?[ _#-]?\d\b", re.IGNORECASE)

_QUOTES = "\"'`\u201c\u201d\u2018\u2019"
_WORD = rf"[^\s{_QUOTES}\[\]{{}}(),:;=&|]++"
_PAIR = re.compile(
    rf"\b([A-Za-z]\w{{1,40}}+)(?:(?:\.[a-z]{{4,6}})?(?:\.\d|\[\d\]))?[\s{_QUOTES}]{{0,8}}+(?:=>|[:=])"
    rf"(?=([\s{_QUOTES}\[\]{{}}(]{{0,40}}+)(.{{0,80}}))"
)
"""Matches a key, the quotes and brackets that open its value, and the start of that value.

The key may be flattened, as in `scores.left.0`.
"""
_MOVE_AFTER_DO = re.compile(rf"\bdo\W{{1,8}}({_WORD})[\s,{_QUOTES}]{{1,6}}({_WORD})", re.IGNORECASE)
_QUOTED = re.compile(rf"[{_QUOTES}](\w{{3,20}}+ [^{_QUOTES}]{{2,400}}+)(?=[{_QUOTES}])")
_IN_A_COLUMN = re.compile(r"(?<=[,;\t])\w{3,20}+ [^,;\t\n]{2,400}+")
_VALUE = rf"[:=][\s{_QUOTES}]{{0,3}}+({_WORD})"
_TWO_VALUES = re.compile(rf"(?={_VALUE}[\s,{_QUOTES}]{{1,6}}+\w{{1,40}}+[{_QUOTES}]?{_VALUE})")
"""Matches the values of two keys in a row, as in `"action": "stash", "card": "G5"`."""


@cache
def claim_keys(game: Game) -> frozenset[str]:
    """Return the keys under which a record of this game may state something to be checked."""
    general = ("legal", "scores", "final_scores")
    return frozenset(
        {*game.layout.position_keys, *general, *game.layout.step_keys, *game.tracker.log_keys}
    )


@cache
def all_keys() -> frozenset[str]:
    """Return every key that a record of any game may have."""
    return START.union(["do", "seat", ABANDONED], *map(claim_keys, all_games().values()))


@cache
def keys_in_play() -> frozenset[str]:
    """Return the keys that the kit reads in a record from the middle of a game."""
    return all_keys() - START


@lru_cache(maxsize=1024)
def meant_by(key: str) -> str | None:
    """Return the key of a record that this one is, misspells or is another word for, or None."""
    if key.lower() in _EVERYDAY:
        return None
    if near := near_miss(key, sorted(all_keys()), 0.75):
        return near
    if _OTHER_WORD_FOR_OUT.search(key):
        return "out"
    if _OTHER_WORD_FOR_COUNTS.search(key):
        return "counts"
    return "scores" if _OTHER_WORD_FOR_SCORES.search(key) or key in _zones() else None


@cache
def _zones() -> set[str]:
    """Return the zones of every game."""
    return {zone for game in all_games().values() for zone in game.layout.zones}


def is_record(data: Json) -> bool:
    """Say whether an object is meant as a record, even as one with a mistake in it."""
    if "do" in data and ("seat" in data or _has_a_verb(data["do"])):
        return True
    if starts_game(data) or any(isinstance(data.get(k), list | dict | tuple) for k in _SCORES):
        return True
    if data.keys() <= all_keys() | {"score"} and not data.keys() <= _AMBIGUOUS:
        return True
    return any(is_claim(key, data[key]) for key in data.keys() & all_keys())


def starts_game(data: Json) -> bool:
    """Say whether an object has `game` and `players`, and not as a lobby's id and list of names."""
    if not ("game" in data and "players" in data):
        return False
    name, has_count = data["game"], str(data["players"]).isdigit()
    return isinstance(name, str | tuple) and (has_count or folded(str(name)) in all_games())


def _has_a_verb(value: object) -> bool:
    """Say whether a value has a word in it with which an action of some game begins."""
    words = set(re.findall(r"\w+", str(value).lower()))
    return any(words.intersection(game.notation.verbs) for game in all_games().values())


def is_claim(key: str, value: object) -> bool:
    """Say whether a value has the right shape for this key of a record, in some game."""
    if key == ABANDONED:
        return str(value).lower() in ("true", "false")
    if key == "legal":
        return isinstance(value, list) and (not value or _has_a_verb(value))
    games = [game for game in all_games().values() if key in claim_keys(game)]
    return any(schemas.fits(f"{g.name}/claims", canonical_fields(g, {key: value})) for g in games)


def is_move(text: str) -> bool:
    """Say whether a text is an action of some game, with a card or more."""
    actions = ((game, canonical_action(game, text)) for game in all_games().values())
    return any(" " in action and not action_problem(game, action) for game, action in actions)


def unread_key(text: str, has_its_move: bool = False) -> str | None:
    """Return the key of a move or a well-shaped claim in some text, in any quoting, or None.

    An action counts as `do` if it is in quotes, fills a column, or is split over two keys; but not
    if the text belongs to a record that `has_its_move`.
    """
    text = _unescaped(text)
    moves = [" ".join(words) for words in _MOVE_AFTER_DO.findall(text)]
    if not has_its_move:
        moves += _QUOTED.findall(text) + _IN_A_COLUMN.findall(text)
        moves += [" ".join(words) for words in _TWO_VALUES.findall(text)]
    if any(map(is_move, moves)):
        return "do"
    for key, opening, value in _PAIR.findall(text):
        if (meant := meant_by(key)) and _looks_claimed(key, meant, opening, value):
            return str(key)
    return None


def has_unread_start(text: str) -> bool:
    """Say whether some text names a game and a number of players, in any quoting."""
    if not any(name in text.lower() for name in all_games()):
        return False
    pairs = [(meant_by(key), value.lower()) for key, _, value in _PAIR.findall(_unescaped(text))]
    has_game = any(key == "game" and value.startswith(tuple(all_games())) for key, value in pairs)
    return has_game and any(key == "players" and value[:1].isdigit() for key, value in pairs)


def _unescaped(text: str) -> str:
    """Undo the escapes of JSON, HTML and URLs, however often they were applied."""
    if "\\" in text:
        text = re.sub(r"\\++(?:u00(?=\w\w)|[nrt])?", _for_escape, text)
    return unquote_plus(html.unescape(text))


def _for_escape(escape: re.Match[str]) -> str:
    """Return what stands for the backslashes of an escape: `%` for a code, or else a space."""
    return "%" if escape[0].endswith("u00") else " "


def _looks_claimed(key: str, meant: str, opening: str, value: str) -> bool:
    """Say whether the text of a value has the shape of the claim that its key stands for.

    `opening` has its quotes and brackets. Of a list or a mapping, only the first word is judged.
    """
    if meant in ("do", "seat", *START):
        return False
    first = next((word for word in re.findall(_WORD, value) if word not in _zones()), "")
    if _OTHER_WORD_FOR_OUT.search(key) and _A_SEAT.match(value):
        return True
    if not re.search(r"[\[{(]", opening):
        if _ONE_SCORE.fullmatch(key):  # Prose such as `scores: 3 to 4` is other output.
            return bool(re.match(r"-?\d++(?!\.\d| \w+ )", value))
        # A small number is too common to tell by, as in `start: 0` for `starter`.
        is_same = key.lower().replace("_", "") == meant.replace("_", "")
        return (is_same or not first.isdigit()) and is_claim(meant, first)
    if not first or re.search(r"[\]}]", opening):
        return key == meant
    is_card = any(folded(first) in game.notation.spellings for game in all_games().values())
    shapes = [first], [first, first]
    is_by_seat = meant == "scores" and first in ("seat", "player")
    return (
        is_card
        or is_by_seat
        or "score" in key.lower()
        or any(is_claim(meant, each) for each in shapes)
    )
