"""Logs of random play on the reference, in more or less detail, and with good or bad shuffles."""

import json
from functools import cmp_to_key
from itertools import islice
from pathlib import Path
from random import Random

from cardlaw.games import all_games
from tests.support import invoke

DETAILS = ("actions", "seats", "results", "onlooker", "hidden", "everything")
"""Each has more than the last; but `results` has final scores, and `tracker` running ones."""
MOST_MOVES = 600


def fair(random, cards):
    return random.sample(cards, len(cards))


def by_random_comparison(random, cards):
    return sorted(cards, key=cmp_to_key(lambda one, other: random.random() - 0.5))


def with_any_index(random, cards):
    cards = list(cards)
    for place in range(len(cards)):
        other = random.randrange(len(cards))
        cards[place], cards[other] = cards[other], cards[place]
    return cards


def never_in_place(random, cards):
    cards = list(cards)
    for place in range(len(cards) - 1, 0, -1):
        other = random.randrange(place)
        cards[place], cards[other] = cards[other], cards[place]
    return cards


def fixed_seed(random, cards):
    return fair(Random(7), cards)


def whole_deck(shuffle):
    """An engine that shuffles a fresh deck for each action of chance."""
    return lambda random, position, deck: shuffle(random, deck)


def each_reserve(shuffle, first=None):
    """One that shuffles each reserve of Flanga as it lies, with the loot at the bottom."""

    def chance(random, position, deck):
        if position.phase == "deal":
            return (first or shuffle)(random, deck)
        return [card for reserve in position.reserves for card in shuffle(random, reserve)]

    return chance


loot_under = each_reserve(lambda random, cards: cards, first=fair)
FAIR = whole_deck(fair)


def records(name, players, random, options=None, detail="onlooker", chance=FAIR):
    """One game."""
    game = all_games()[name]
    rules, level = game.reference, DETAILS.index(detail)
    rulings, position = rules.Rulings(**options or {}), rules.start(players)
    if name == "batang" and rulings.starter != "lowest":
        position = position._replace(starter=random.randrange(players))
    yield {"game": name, "players": players}
    for _ in range(MOST_MOVES):
        before, seat = position, position.to_move
        if position.phase == "over":
            if len(position.out) + 1 < players:  # Or the end would look like a crash.
                yield {"phase": "over"}
            return
        if seat is None:
            action = " ".join([position.phase, *chance(random, position, rules.DECK)])
        else:
            action = random.choice(rules.legal(position, rulings))
        position, events = rules.apply(position, action, rulings)
        record = {"do": action} if seat is None or not level else {"seat": seat, "do": action}
        if seat is not None and position.to_move is None and level > 1:
            record["out"] = position.out
            if name == "flanga":
                record["counts"] = list(map(len, position.reserves))
            if detail != "onlooker" and any(event.points is not None for event in events):
                record["final_scores"] = _final_scores(game, players, events)
        elif seat is not None and level > 2:
            record["scores"] = rules.scores(position, rulings)
        if detail == "everything":
            record |= game.dump(position) | {"legal": rules.legal(position, rulings)}
            if name == "flanga":
                pairs = zip(position.reserves, before.reserves, strict=True)
                record["took"] = [sorted({*now} - {*then}) for now, then in pairs]
        if seat is not None or level > 3:
            yield record
    yield {"abandoned": True}


def _final_scores(game, players, events):
    def by_seat(zone):
        return [
            sum(each.points or 0 for each in events if (each.zone, each.seat) == (zone, seat))
            for seat in range(players)
        ]

    return {zone: by_seat(zone) for zone in game.layout.zones} or by_seat(None)


def played(name, players, games, seed=1, **more):
    random = Random(seed)
    return (each for _ in range(games) for each in records(name, players, random, **more))


def interleaved(games, at_once, random):
    """The records of these games as a server logs them, each with its `room`."""
    waiting, playing = enumerate(games), []
    while True:
        playing += [(room, iter(game)) for room, game in islice(waiting, at_once - len(playing))]
        if not playing:
            return
        room, game = playing[index := random.randrange(len(playing))]
        if record := next(game, None):
            yield {"room": f"r{room}"} | record
        else:
            del playing[index]


def write(records, name="log.jsonl"):
    with open(name, "w", encoding="utf-8") as file:
        file.writelines(f"{json.dumps(record)}\n" for record in records)
    return Path(name)


def any_reading(name, random, share=0.5):
    """About this share of the rulings get an option by lot."""
    rulings = all_games()[name].rulings.values()
    return {
        each.name: random.choice([*each.options]) for each in rulings if random.random() < share
    }


def audited(*args, stdin=None):
    """`cardlaw audit`, with its JSON report."""
    path = Path("report.json")
    path.unlink(missing_ok=True)
    result = invoke("audit", *args, "--report", path, stdin=stdin)
    return result, json.loads(path.read_text()) if path.exists() else None
