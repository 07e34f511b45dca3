#!/usr/bin/env python3
"""Batang, the goblins' counting game. See DECISIONS.md for how I read the rules."""

import argparse
import random
from collections import Counter

GOOD, EVIL, NEUTRAL = "Good", "Evil", "Neutral"
STASH_SIZE = 3
ABACUS_SIZE = 4

quiet = False
stats = Counter()


def say(text=""):
    if not quiet:
        print(text)


def ask(question, options):
    """Show a numbered menu and return the index picked."""
    print(question)
    for i, option in enumerate(options, 1):
        print(f"  {i}) {option}")
    while True:
        try:
            n = int(input("> "))
            if 1 <= n <= len(options):
                return n - 1
        except ValueError:
            pass
        print(f"Please type a number from 1 to {len(options)}.")


def shuffle(cards):
    for i in range(len(cards) - 1, 0, -1):
        j = random.randint(0, i)
        cards[i], cards[j] = cards[j], cards[i]


def name(card):
    return f"{card[0]} {card[1]}"


def listing(cards):
    return ", ".join(map(name, cards)) or "nothing"


def score(cards):
    points = 0
    for suit, value in cards:
        if suit == GOOD:
            points += value
        elif suit == EVIL:
            points -= value
        else:
            points *= value
    return points


class Player:
    def __init__(self, name, human):
        self.name = name
        self.human = human
        self.stash = []
        self.abacus = []

    def done(self):
        return len(self.abacus) == ABACUS_SIZE

    def wants_to_stash(self, card):
        if self.human:
            return ask(f"Where does the {name(card)} go?", ["abacus", "stash"]) == 1
        # Middling scores are safe, so hide the cards that swing it far.
        risky = abs(score([*self.abacus, card])) > 8
        return random.random() < (0.8 if risky else 0.35)

    def pick_from_stash(self, may_stop):
        """A card to move to the abacus, or None to stop."""
        if self.human:
            options = [name(c) for c in self.stash] + (["no more"] if may_stop else [])
            i = ask(f"Your abacus has {listing(self.abacus)}. Move a card from the stash?", options)
            return self.stash[i] if i < len(self.stash) else None
        if may_stop and random.random() < 0.3:
            return None
        if random.random() < 0.4:
            return random.choice(self.stash)
        return min(self.stash, key=lambda c: abs(score([*self.abacus, c])))


class Round:
    def __init__(self, players):
        self.players = players
        self.deck = [(s, v) for s in (GOOD, EVIL, NEUTRAL) for v in range(1, 14, 2)]
        shuffle(self.deck)
        self.penny = None
        for p in players:
            p.stash, p.abacus = [], []

    def show(self):
        say(f"\nCards left in the deck: {len(self.deck)}.")
        if self.penny:
            end = "lowest" if self.penny[0] == GOOD else "highest"
            say(f"The penny is on the {name(self.penny)}, so the {end} score loses.")
        for p in self.players:
            say(
                f"{p.name} has {listing(p.abacus)} on the abacus (score {score(p.abacus)}) "
                f"and {listing(p.stash)} in the stash."
            )

    def draw(self):
        if not self.deck:
            for p in self.players:
                if p.done():
                    self.deck += p.stash
                    p.stash = []
            if not self.deck:
                return None
            shuffle(self.deck)
            say("The finished players' stashes are shuffled into a new deck.")
            stats["reshuffles"] += 1
        card = self.deck.pop()
        if card[0] != NEUTRAL:
            self.penny = card
        return card

    def unload(self, p, may_stop):
        while p.stash and not p.done():
            card = p.pick_from_stash(may_stop)
            if card is None:
                stats["kept the rest"] += 1
                return
            p.stash.remove(card)
            p.abacus.append(card)
            say(f"{p.name} moves the {name(card)} from the stash to the abacus.")
            stats["stash to abacus"] += 1
            may_stop = True

    def turn(self, p):
        if p.human:
            self.show()
        card = self.draw()
        if card is None:
            say(f"There is nothing for {p.name} to draw.")
            stats["nothing to draw"] += 1
            self.unload(p, may_stop=False)
            return
        say(
            f"{p.name} draws the {name(card)}."
            + (" The penny moves to it." if card[0] != NEUTRAL else "")
        )
        if len(p.stash) == STASH_SIZE:
            p.abacus.append(card)
            say("The stash is full, so it goes on the abacus.")
            stats["forced to abacus"] += 1
            self.unload(p, may_stop=True)
        elif p.wants_to_stash(card):
            p.stash.append(card)
            say(f"{p.name} puts it in the stash.")
            stats["to stash"] += 1
        else:
            p.abacus.append(card)
            say(f"{p.name} puts it on the abacus.")
            stats["to abacus"] += 1

    def play(self):
        """Play the round and return those with the losing score."""
        while not all(p.done() for p in self.players):
            for p in self.players:
                if not p.done():
                    self.turn(p)
        self.show()
        # At least 8 cards were drawn and only 7 are Neutral, so the penny is out.
        pick = min if self.penny[0] == GOOD else max
        worst = pick(score(p.abacus) for p in self.players)
        return [p for p in self.players if score(p.abacus) == worst]


def play_game(players):
    start = random.randrange(len(players))
    players = players[start:] + players[:start]
    rounds = 0
    while len(players) > 1:
        rounds += 1
        say(f"\n=== Round {rounds}: {', '.join(p.name for p in players)} ===")
        losers = Round(players).play()
        if len(losers) == len(players):
            say("Everybody is tied, so the round is played again.")
            stats["replays"] += 1
            losers = []
        for p in losers:
            say(f"{p.name} is out with a score of {score(p.abacus)}.")
        players = [p for p in players[1:] + players[:1] if p not in losers]
    say(f"\n{players[0].name} wins!")
    return players[0], rounds


def seat(count, humans):
    return [
        Player(f"Player {i}" if i <= humans else f"Bot {i}", i <= humans)
        for i in range(1, count + 1)
    ]


def main():
    global quiet
    parser = argparse.ArgumentParser(description="Batang, the goblins' counting game.")
    parser.add_argument("--players", type=int, choices=[3, 4, 5], default=4)
    parser.add_argument("--humans", type=int, default=1)
    parser.add_argument("--bots", type=int, metavar="N", help="play N games between bots")
    parser.add_argument("--seed", type=int)
    args = parser.parse_args()
    if not 0 <= args.humans <= args.players:
        parser.error("--humans must be between 0 and the number of players")
    random.seed(args.seed)
    if args.bots is None:
        say("Good cards add, Evil cards subtract, Neutral cards multiply.")
        play_game(seat(args.players, args.humans))
        return
    if args.bots < 1:
        parser.error("--bots needs at least 1 game")
    quiet = True
    wins = Counter()
    for n in range(1, args.bots + 1):
        winner, rounds = play_game(seat(args.players, 0))
        wins[winner.name] += 1
        print(f"Game {n}: {winner.name} wins after {rounds} round(s).")
    for title, counts in (("Wins", wins), ("Seen", stats)):
        print(f"{title}: " + ", ".join(f"{k}: {v}" for k, v in sorted(counts.items())))


if __name__ == "__main__":
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        print("\nGame abandoned.")
