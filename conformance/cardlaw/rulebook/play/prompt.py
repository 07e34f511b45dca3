"""Asks the person for a move. Nothing here is given more than the seat's view."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from cardlaw.referee.replay import Step
from cardlaw.reports.events import refusal_line, story_lines
from cardlaw.reports.paragraphs import WIDTH, inset, rule_lines, wrapped
from cardlaw.reports.text_table import step_lines
from cardlaw.rulebook.moves import parse_move
from cardlaw.rulebook.play import rules
from cardlaw.rulebook.play.players import new_luck
from cardlaw.rulebook.play.search import bot
from cardlaw.suite.notation import action_problem, folded, word_problem

_FEW_MOVES = 8
"""The most legal moves that are listed without being asked for."""
_HELP = (
    "  moves  list your moves; type a number to make one",
    "  hint   say what the bot would do",
    "  table  draw the table again",
    "  score  show the arithmetic so far",
    "  rules  say how the game goes; name a rule, as in `rules tie`, to read it",
    "  undo   take back your last move",
    "  help   show this",
    "  quit   leave the game",
)
UNDO = "undo"
"""What `ask_for_move` returns when the person takes back a move."""


class Console(NamedTuple):
    """The two functions through which a game talks to the person."""

    say: Callable[[Iterable[str]], None]
    ask: Callable[[str], str]
    """Shows a prompt and reads a line. It raises `EOFError` when there is no more to read."""


def ask_for_move(view: Step, console: Console, may_undo: bool = False) -> str | None:
    """Show the position, and answer commands and mistakes until the person decides.

    Return a legal action, `UNDO`, or None if the person leaves.
    """
    game, legal = view.referee.game, view.legal
    console.say(["", *step_lines(view), ""])
    if len(legal) <= _FEW_MOVES:
        console.say(_numbered_moves(legal))
    while True:
        try:
            typed = console.ask(f"seat {view.position.to_move}> ").strip()
        except EOFError:
            return None
        match folded(typed).split():
            case []:
                continue
            case ["quit" | "q" | "exit"]:
                return None
            case ["undo" | "u"] if may_undo:
                return UNDO
            case ["undo" | "u"]:
                console.say(["You have made no move to take back."])
            case ["moves" | "m"]:
                console.say(_numbered_moves(legal))
            case ["hint"]:
                console.say([f"The bot would choose `{bot(view, new_luck(Random(0)))}`."])
            case ["table"]:
                console.say(step_lines(view))
            case ["score" | "scores"]:
                arithmetic = inset(story_lines(game, view.reckoning))
                console.say(arithmetic or ["There is nothing to count yet."])
            case ["rules" | "rule"]:
                more = f"Type `rules NAME` for: {', '.join(game.rules_under())}."
                console.say([*rules.in_brief(view.referee), *wrapped(more, 0, 2)])
            case ["rules" | "rule", *name]:
                console.say(rules.in_full(view.referee, " ".join(name)))
            case ["help" | "h" | "?"]:
                console.say([*game.how_to_move, *_HELP])
            case _:
                if (action := parse_move(game, typed, legal)) in legal:
                    return action
                console.say(_refusal_lines(view, action))


def _numbered_moves(legal: Sequence[str]) -> Iterator[str]:
    """Yield lines of text with the legal moves in columns, each with the number that picks it."""
    width = max(map(len, legal))
    cells = [f"{number:>3}) {action:<{width}}" for number, action in enumerate(legal, 1)]
    across = min(3, WIDTH // len(cells[0]))
    for start in range(0, len(cells), across):
        yield " ".join(cells[start : start + across]).rstrip()


def _refusal_lines(view: Step, action: str) -> list[str]:
    """Return lines of text that say why an action is not understood or not legal.

    The reference judges only the view, so its reason cannot name a hidden card.
    """
    game = view.referee.game
    if action.isdecimal():
        return [f"Your moves are numbered from 1 to {len(view.legal)}. `moves` lists them."]
    first = action.partition(" ")[0]
    if first.lower() in game.notation.spellings:
        return [f"Say what to do with {first}. Try `help` or `moves`."]
    is_like_a_card = len(first) == 2 or not first.isalpha()
    if flaw := word_problem(game, first) if is_like_a_card else action_problem(game, action):
        stop = "" if flaw.endswith("?") else "."
        return wrapped(f"Not understood: {flaw}{stop} Try `help` or `moves`.")
    refusal = view.referee.play(view, action).refusal
    assert refusal, f"the reference accepts `{action}`, but does not list it"
    return [*wrapped(refusal_line(action, refusal, 60)), *rule_lines(game, refusal.rule)]
