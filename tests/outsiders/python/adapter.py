"""Connects flanga.py and batang.py to cardlaw. It only translates.

One choice is made for the engine: a King that is bid hits the first target that
king_targets() offers, since the protocol has no action for aiming him.
"""

import copy
import json
import sys
import traceback
from enum import Enum
from itertools import permutations
from typing import Any, ClassVar
from unittest.mock import patch

import batang as B
import flanga as F

NAME = "e1"
VERSION = "0.1"
GAMES = {"flanga": {"players": [2, 3, 4, 5, 6, 7]}, "batang": {"players": [2, 3, 4, 5]}}

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
CARDS = {
    "flanga": {r + s.name[0]: F.Card(i, s) for s in F.Suit for i, r in enumerate(RANKS, 1)},
    "batang": {f"{s.name[0]}{v}": B.Card(s, v) for s in B.Suit for v in range(1, 14, 2)},
}
CARD = CARDS["flanga"] | CARDS["batang"]
WORD = {card: word for word, card in CARD.items()}
ZONES = {"left": F.Zone.LEFT, "center": F.Zone.MIDDLE, "right": F.Zone.RIGHT}
ZONE_WORD = {zone: word for word, zone in ZONES.items()}
PILES = {"stash": B.Pile.STASH, "abacus": B.Pile.TALLY}
Wait = Enum("Wait", "deal shuffle")  # phases in which the engine is held for chance


def cards(names):
    return [CARD[name] for name in names]


def words(pile):
    return [WORD[card] for card in pile]


class Stacked:
    """Stands in for the engine's random source: a shuffle gives this order."""

    def __init__(self, order):
        self.place = {card: i for i, card in enumerate(order)}

    def shuffle(self, pile):
        pile.sort(key=self.place.__getitem__)


class Flanga(F.Flanga):
    PHASES: ClassVar = {
        "bid": F.Phase.OPENING,
        "play": F.Phase.PLAY,
        "over": F.Phase.OVER,
        **Wait.__members__,
    }
    shuffling = False

    def load(self, pos):
        self.phase = self.PHASES[pos["phase"]]
        self.current, self.leader = pos["to_move"], None
        self.left_by = {i: cards(pos["reserves"][i]) for i in pos["out"]}
        self.removed = [c for pile in self.left_by.values() for c in pile]
        for i, p in enumerate(self.players):
            p.out = i in pos["out"]
            p.reserve = [] if p.out else cards(pos["reserves"][i])[::-1]
            p.hand, p.opening = cards(pos["hands"][i]), CARD.get(pos["bids"][i])
        self.zones = {
            zone: [
                F.PlayedCard(c, i, side == "up")
                for side in ("down", "up")
                for i, pile in enumerate(pos[side][word])
                for c in cards(pile)
            ]
            for word, zone in ZONES.items()
        }

    def _start_battle(self):
        """The engine checks for defeat and draws in one call; hold the draw for the shuffle."""
        before = [list(p.reserve) for p in self.players]
        super()._start_battle()
        self.left_by = getattr(self, "left_by", {})
        for i, p in enumerate(self.players):
            if p.out:  # the engine pools these in `removed`; the protocol files them by seat
                self.left_by.setdefault(i, before[i])
        if self.phase is F.Phase.OPENING and not self.shuffling:
            for p in self.players:
                p.reserve, p.hand = p.reserve + p.hand[::-1], []
            self.phase = Wait.shuffle

    @property
    def seat(self):
        return self.to_move[0] if self.phase in (F.Phase.OPENING, F.Phase.PLAY) else None

    def dump(self):
        def table(up):
            return {
                word: [
                    [WORD[p.card] for p in self.zones[zone] if p.owner == i and p.face_up == up]
                    for i in range(len(self.players))
                ]
                for word, zone in ZONES.items()
            }

        return {
            "phase": {v: k for k, v in self.PHASES.items()}.get(self.phase, self.phase),
            "to_move": self.seat,
            "out": [i for i, p in enumerate(self.players) if p.out],
            "reserves": [
                words(p.reserve[::-1] + [c for c in self.left_by.get(i, []) if c in self.removed])
                for i, p in enumerate(self.players)
            ],
            "hands": [words(p.hand) for p in self.players],
            "bids": [WORD.get(p.opening) for p in self.players],
            "up": table(True),
            "down": table(False),
        }

    def scores(self):
        return {
            word: [self.total(i, zone) for i in range(len(self.players))]
            for word, zone in ZONES.items()
        }

    def legal(self):
        if self.phase is F.Phase.OPENING:
            return [f"bid {word}" for word in words(self.players[self.seat].hand)]
        return [
            f"play {WORD[c]} {ZONE_WORD[z]}" + (f" {WORD[t]}" if t else "")
            for c, z, t in self.legal_plays()
        ]

    def apply(self, verb, args):
        if verb in ("deal", "shuffle"):
            if self.phase is not Wait[verb] or sorted(args) != sorted(CARDS["flanga"]):
                return False
            if verb == "deal":
                with patch.object(F.random, "Random", lambda seed: Stacked(cards(args))):
                    self.__init__(len(self.players))
            else:  # with the zones empty, _settle() only shuffles and draws
                self._rng, self.shuffling = Stacked(cards(args)[::-1]), True
                self._settle()
                self.shuffling = False
            return True
        shape = ["card" if a in CARD else "zone" if a in ZONES else "?" for a in args]
        try:
            if verb == "bid" and shape == ["card"]:
                self.choose_opening(self.seat, CARD[args[0]])
                while self.phase is F.Phase.OPENING_KING:
                    targets = self.king_targets(self.current, F.Zone.MIDDLE)
                    self.aim_opening_king(self.current, targets[0])
            elif verb == "play" and shape in (["card", "zone"], ["card", "zone", "card"]):
                self.play(self.seat, CARD[args[0]], ZONES[args[1]], *cards(args[2:]))
            else:
                return False
        except F.IllegalMove:
            return False
        return True


class Batang(B.Batang):
    PHASES: ClassVar = {
        "play": B.Phase.DRAW,
        "fill": B.Phase.FILL,
        "over": B.Phase.OVER,
        **Wait.__members__,
    }

    def load(self, pos):
        self.phase = self.PHASES[pos["phase"]]
        self.current, self.starter = pos["to_move"], pos["starter"]
        self.deck, self.coin = cards(pos["deck"])[::-1], CARD.get(pos["penny"])
        for i, p in enumerate(self.players):
            p.stash, p.tally = cards(pos["stashes"][i]), cards(pos["abacuses"][i])
            p.out = i in pos["out"]

    def _start_round(self, starter):
        super()._start_round(starter)
        self.phase, self.current = Wait.shuffle, None

    def dump(self):
        return {
            "phase": {v: k for k, v in self.PHASES.items()}.get(self.phase, self.phase),
            "to_move": self.current,
            "starter": self.starter,
            "out": [i for i, p in enumerate(self.players) if p.out],
            "penny": WORD.get(self.coin),
            "deck": words(self.deck[::-1]),
            "stashes": [words(p.stash) for p in self.players],
            "abacuses": [words(p.tally) for p in self.players],
        }

    def scores(self):
        return [p.score for p in self.players]

    def fork(self):
        other = copy.copy(self)
        other.deck, other.results = list(self.deck), list(self.results)
        other.players = [copy.copy(p) for p in self.players]
        for p in other.players:
            p.stash, p.tally = list(p.stash), list(p.tally)
        return other

    def unloads(self):
        stash = words(self.players[self.current].stash)
        return [order for n in self.legal_unload_counts() for order in permutations(stash, n)]

    def legal(self):
        if self.phase is B.Phase.FILL:
            return [" ".join(["fill", *order]) for order in self.unloads()]
        if self.phase is not B.Phase.DRAW:
            return []
        drawn, actions = self.fork(), []
        card = WORD[drawn.draw(self.current)]
        for verb, pile in PILES.items():
            if pile in drawn.legal_piles():
                placed = drawn.fork()
                placed.place(self.current, pile)
                orders = placed.unloads() if placed.phase is B.Phase.UNLOAD else [()]
                actions += [" ".join([verb, card, *order]) for order in orders]
        return actions

    def apply(self, verb, args):
        if any(a not in CARDS["batang"] for a in args):
            return False
        seat, named = self.current, cards(args)
        if verb == "shuffle":
            if self.phase is not Wait[verb] or sorted(args) != sorted(CARDS["batang"]):
                return False
            self._rng = Stacked(named[::-1])
            super()._start_round(self.starter)
            return True
        saved, before = self.fork(), self.dump()
        try:
            if verb == "fill":
                self.unload(seat, named)
                return True
            if verb not in PILES or not named:
                return False
            drawn = self.draw(seat)
            before = self.dump()
            if drawn == named[0]:
                self.place(seat, PILES[verb])
                before = self.dump()
                if self.phase is B.Phase.UNLOAD:
                    self.unload(seat, named[1:])
                    return True
                if not named[1:]:  # otherwise the engine ended the turn with cards still named
                    return True
        except B.IllegalMove:
            if self.dump() != before:  # the refused call did damage: let it show
                return False
        vars(self).update(vars(saved))
        return False


def load(game, position, rulings):
    state = (
        Flanga(len(position["hands"]), 0)
        if game == "flanga"
        else Batang(len(position["stashes"]), 0)
    )
    state.load(position)
    return state


def dump(state):
    return state.dump()


def scores(state):
    return state.scores()


def legal(state):
    return state.legal()


def apply(state, action):
    verb, *args = action.split(" ")
    return state.apply(verb, args)


# ---- The protocol. Nothing below needs to change.


def answer(request: dict[str, Any]) -> dict[str, Any]:
    """Also an engine by itself: --engine python:adapter:answer."""
    if request.get("op") == "hello":
        return {"id": request.get("id"), "name": NAME, "version": VERSION, "games": GAMES}
    if request.get("op") != "play":
        raise ValueError("op must be hello or play")
    if request.get("game") not in GAMES:
        raise ValueError(f"game must be one of: {', '.join(GAMES)}")
    state = load(request["game"], request["position"], request["rulings"])

    def report(rejected: bool) -> Any:
        fields = {"position": dump(state), "scores": scores(state), "rejected": rejected}
        if "legal" not in GAMES[request["game"]].get("omits", ()):
            fields["legal"] = list(legal(state))
        # A copy, since the next action may change the engine's lists in place.
        return json.loads(json.dumps(fields))

    reports = [report(False)]
    for action in request["actions"]:
        accepted = apply(state, action)
        if not isinstance(accepted, bool):
            raise TypeError(f"apply() must return True or False, not {accepted!r}")
        reports.append(report(not accepted))
    return {"id": request.get("id"), "reports": reports}


def answer_line(line: bytes) -> str:
    number = None
    try:
        request = json.loads(line)
        number = request.get("id")
        return json.dumps(answer(request))
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        message = f"{type(error).__name__}: {error} ({place.filename}, line {place.lineno})"
        return json.dumps({"id": number, "error": message})


def main() -> None:
    # Whatever the engine prints goes to standard error, clear of the answers.
    answers, sys.stdout = sys.stdout, sys.stderr
    for line in sys.stdin.buffer:
        if line.strip():
            print(answer_line(line), file=answers, flush=True)


if __name__ == "__main__":
    main()
