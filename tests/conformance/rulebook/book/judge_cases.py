"""Runs the judge in Node, and makes seeded random tables and moves for it and for `explain`."""

import json
import re
import subprocess
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple
from urllib.parse import urlencode

from cardlaw.games import all_games
from cardlaw.referee.replay import Referee
from cardlaw.rulebook.book import judge
from tests.support import invoke, program

ZONES = ("left", "center", "right")


class Case(NamedTuple):
    link: str
    rulings: dict
    question: dict


@cache
def script_of(name):
    """The game's rules and its judge, as the book has them."""
    scripts = judge.scripts()
    return scripts[f"judge/{name}.js"] + scripts[f"{name}/judge.js"]


def in_node(script, function, inputs):
    """Calls a function of judge_in_node.js on each input. As in a browser, there is no `module`."""
    ways = Path(__file__).with_name("judge_in_node.js").read_text(encoding="utf-8")
    calls = f"console.log(JSON.stringify({json.dumps(inputs)}.map({function})));"
    whole = "\n".join([script.rstrip().removesuffix("}"), ways, calls, "}"])
    words = [program("node"), "--input-type=module"]
    done = subprocess.run(words, input=whole, capture_output=True, encoding="utf-8", timeout=120)
    assert done.returncode == 0, done.stderr[-2000:]
    return json.loads(done.stdout)


def cases(name, tables, move_lists, seed=1):
    """Every seat count in turn, and half of them under a reading of chance."""
    game, chance = all_games()[name], Random(seed)
    table, opening = _MAKERS[name]
    for number in range(tables + move_lists):
        seats = game.reference.SEATS[number % len(game.reference.SEATS)]
        reading = {n: chance.choice(list(r.options)) for n, r in game.rulings.items()}
        rulings = reading if chance.random() < 0.5 else dict(game.defaults)
        # Some cards are favoured, so that long suits, several faces and ties are common.
        favoured = chance.choice(_FAVOURED[name])
        deck = sorted(
            game.reference.DECK,
            key=lambda c: chance.random() / (6 if re.search(favoured, c) else 1),
        )
        starter = 0 if rulings.get("starter") == "lowest" else chance.randrange(seats)
        fields, given = (table if number < tables else opening)(chance, deck, seats, starter)
        question = {"players": seats, "rulings": rulings, "given": given}
        if number >= tables:
            position = game.notation.expand(
                given, seats, game.layout.spare(game.layout.cards(given))
            )
            moves = _moves(chance, Referee(game, rulings), position)
            fields["moves"] = "_".join(f"{seat}.{move.replace(' ', '.')}" for seat, move in moves)
            question["steps"] = [f"{move} by {seat}" for seat, move in moves]
        yield Case(urlencode(fields | {"seats": seats}), rulings, question)


def explained(name, asked, folder):
    path = folder / f"{name}-questions.json"
    path.write_text(json.dumps({"game": name, "scenarios": [case.question for case in asked]}))
    result = invoke("explain", path, "--json")
    assert result.stdout, result.output
    return json.loads(result.stdout)["scenarios"]


def _flanga_table(chance, deck, seats, _):
    given = {side: {zone: [[] for _ in range(seats)] for zone in ZONES} for side in ("up", "down")}
    piles = [(zone, seat) for zone in ZONES for seat in range(seats)]
    used = chance.sample(piles, chance.randint(2, min(8, len(piles))))
    fields = {}
    for card in deck[: chance.randint(1, 16)]:
        zone, seat = chance.choice(used)
        is_down = chance.random() < (0.15 if any(given["down"][zone]) else 0.02)
        if card[0] in "QK":
            is_down, fields[f"turned.{card}"] = True, card
        pile = given["down" if is_down else "up"][zone][seat]
        pile.append(card)
        fields[f"{zone}.{seat}" + ".down" * is_down] = ".".join(pile)
    return fields, given


def _flanga_opening(chance, deck, seats, _):
    dealt = chance.sample(deck[: 7 * seats], 7 * seats)
    return {}, {"phase": "bid", "to_move": 0, "hands": [dealt[s::seats] for s in range(seats)]}


def _batang_table(chance, deck, seats, starter):
    penny = chance.choice([card for card in deck[-10:] if card[0] != "N"])
    rest, most = [card for card in deck if card != penny], chance.choice([1, 2, 4, 4, 4])
    abacuses = [rest[seat::seats][:most] for seat in range(seats)]
    fields = {f"abacus.{seat}": ".".join(cards) for seat, cards in enumerate(abacuses)}
    fields |= {"penny": "good" if penny[0] == "G" else "evil", "starter": starter}
    stashes = [[penny]] + [[] for _ in range(seats - 1)]
    return fields, {"abacuses": abacuses, "stashes": stashes, "penny": penny, "starter": starter}


def _batang_opening(chance, deck, seats, starter):
    return {"starter": starter}, {"deck": deck, "starter": starter, "to_move": starter}


_MAKERS = {"flanga": (_flanga_table, _flanga_opening), "batang": (_batang_table, _batang_opening)}
_FAVOURED = {"flanga": [".", "H", "[J5]", "[KQ]"], "batang": [".", "N", r"\D[13]$"]}
_LENGTHS = {"flanga": [1, 3, 5, 7, 9, 11, 14, 49], "batang": [1, 4, 8, 12, 16, 21, 26, 26]}


def _moves(chance, referee, position):
    """To the end of the round, or fewer; and sometimes one more, which may be illegal."""
    step, moves = referee.at(referee.game.load(position)), []
    length = chance.choice(_LENGTHS[referee.game.name])
    stashing = chance.choice([0, 3])
    while step.legal and (len(moves) < length or _is_hand_in_doubt(moves, step)):
        (move,) = chance.choices(step.legal, [1 + stashing * ("stash" in m) for m in step.legal])
        moves.append((step.position.to_move, move))
        step = referee.play(step, move)
    if step.legal and chance.random() < 0.6:
        last = [*moves, (step.position.to_move, _near_miss(chance, step))]
        return moves if _is_hand_in_doubt(last, step) else last
    return moves


def _is_hand_in_doubt(moves, step):
    """The judge cannot know that a King late in a battle was not played from a hand of Kings."""
    latest = dict(moves)
    return any(
        m.startswith("play K") and len(step.position.hands[s]) < 5 for s, m in latest.items()
    )


def _near_miss(chance, step):
    game, position = step.referee.game, step.report["position"]
    kings = [move for move in step.legal if move.startswith("play K")]
    verb, card, *_ = chance.choice(kings or step.legal).split()
    if verb in ("bid", "play"):
        laid = game.layout.cards({side: position[side] for side in ("up", "down")})
        target = chance.sample(laid, min(len(laid), chance.randint(0, 1)))
        return " ".join([verb, card, chance.choice(ZONES), *target])
    stash = position["stashes"][position["to_move"]]
    if verb == "fill":
        return " ".join([verb, *chance.sample(stash, chance.randint(1, len(stash)))])
    moved = chance.sample(stash, chance.randint(0, len(stash)))
    return " ".join([chance.choice(["stash", "abacus"]), card, *moved])
