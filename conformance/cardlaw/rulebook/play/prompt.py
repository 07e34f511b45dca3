"""Asking the person for a move. Nothing here is given more than the seat's view."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from cardlaw.games import Game
from cardlaw.games.playing import playing
from cardlaw.reports.paragraphs import WIDTH, inset, rule_lines, story, wrapped
from cardlaw.reports.text_table import table_lines
from cardlaw.rulebook.play.moves import action_meant
from cardlaw.rulebook.play.players import bot, new_luck
from cardlaw.suite.notation import action_flaw
from cardlaw.text import one_line
from cardlaw_reference import Illegal

_FEW_MOVES = 8
_COMMANDS = {
    "moves": "list your moves; type a number to make one",
    "hint": "say what the bot would do",
    "table": "draw the table again",
    "score": "show the arithmetic so far",
    "help": "show this",
    "quit": "leave the game",
}
_ALSO = {"?": "help", "h": "help", "m": "moves", "scores": "score", "q": "quit", "exit": "quit"}


class Terminal(NamedTuple):
    say: Callable[[Iterable[str]], None]
    ask: Callable[[str], str]
    """Raises `EOFError` when there is no more to read."""


def ask_for_move(game: Game, view: Any, rulings: Any, terminal: Terminal) -> str | None:
    """A legal action, or None if the person leaves."""
    legal = game.reference.legal(view, rulings)
    terminal.say(["", *_table(game, view, rulings), ""])
    if len(legal) <= _FEW_MOVES:
        terminal.say(_numbered(legal))
    while True:
        try:
            typed = terminal.ask(f"seat {view.to_move}> ").strip()
        except EOFError:
            return None
        command = _ALSO.get(typed.lower(), typed.lower())
        if command == "quit":
            return None
        if command in _COMMANDS:
            terminal.say(_answer(game, view, rulings, command))
        elif typed:
            if (action := action_meant(game, typed, legal)) in legal:
                return action
            terminal.say(_refusal(game, view, rulings, action))


def _answer(game: Game, view: Any, rulings: Any, command: str) -> Iterable[str]:
    match command:
        case "moves":
            return _numbered(game.reference.legal(view, rulings))
        case "hint":
            return [f"The bot would choose `{bot(game, view, rulings, new_luck(Random(0)))}`."]
        case "table":
            return _table(game, view, rulings)
        case "score":
            events = game.reference.reckoning(view, rulings)
            return inset(story(events)) or ["There is nothing to count yet."]
    commands = (f"  {name:<6} {meaning}" for name, meaning in _COMMANDS.items())
    return [*playing(game.name).HOW_TO_MOVE, *commands]


def _table(game: Game, view: Any, rulings: Any) -> list[str]:
    return table_lines(game.name, game.dump(view), game.reference.scores(view, rulings))


def _numbered(legal: Sequence[str]) -> Iterator[str]:
    width = max(map(len, legal))
    cells = [f"{number:>3}) {action:<{width}}" for number, action in enumerate(legal, 1)]
    across = min(3, WIDTH // len(cells[0]))
    for start in range(0, len(cells), across):
        yield " ".join(cells[start : start + across]).rstrip()


def _refusal(game: Game, view: Any, rulings: Any, action: str) -> list[str]:
    """The reference judges the view, so its reason cannot name a hidden card."""
    if action.isdecimal():
        count = len(game.reference.legal(view, rulings))
        return [f"Your moves are numbered from 1 to {count}. `moves` lists them."]
    if action.lower() in game.spellings:
        return [f"Say what to do with {action}. Try `help` or `moves`."]
    if flaw := action_flaw(game, action):
        return wrapped(f"Not understood: {flaw}{'.' * (flaw[-1] != '?')} Try `help` or `moves`.")
    try:
        game.reference.apply(view, action, rulings)
    except Illegal as refusal:
        text = f"`{one_line(action, 60)}` is illegal: {refusal.reason} [{refusal.rule}]"
        return [*wrapped(text), *rule_lines(game.name, refusal.rule)]
    raise AssertionError(f"the reference accepts `{action}`, but does not list it")
