"""Engines that answer "who moves next" in a fair way that is not listed, and some that cheat.

Each is the frozen JavaScript engine with a few edits, as the planted mistakes are. What an edit
keeps in `memory` lasts as long as one request, or one logged game.
"""

from tests.mistakes.planting import Mistake

MEMORY = '"use strict";', '"use strict";\nconst memory = new WeakMap();'
NEXT_PLAYER = "position.to_move = laterSeatIn(position) ?? seatsIn(position)[0];"
IS_EVEN = "new Set(seatsIn(position).map((seat) => position.hands[seat].length)).size === 1"
CLEAR_BIDS = "position.bids.fill(null);"
KEEP_BID_ORDER = "memory.set(position, bids.map((card) => position.bids.indexOf(card)));"
LAST_CARD = "else if (position.deck.length === 0) runOut(position, rulings);"
LEGAL_TURNS = 'if (position.phase === "play") return legalTurns(position, rulings);'
NEXT_FILLER = "const next = seatsAfter(position, position.to_move).find(canFill);"
NEXT_STARTER = "position.starter = seats[0];"
RUN_OUT = 'if (rulings.empty_deck === "fill") callNextToFill(position, rulings);'


def variant(game, name, ruling, *edits):
    """Return the engine with these edits, which answers this ruling in its own way."""
    return Mistake(game, name, (), "", {}, (MEMORY, *edits), departs=ruling)


def next_leader(choice):
    """Return the edit by which the exchange's cards, strongest first, choose the next leader."""
    return (
        NEXT_PLAYER,
        f"""
        const laid = (memory.get(position) ?? new Map()).set(card, position.to_move);
        {NEXT_PLAYER}
        memory.set(position, laid);
        if ({IS_EVEN}) {{
          const cards = strongestFirst([...laid.keys()], rulings);
          if (laid.size === seatsIn(position).length) position.to_move = laid.get({choice});
          laid.clear();
        }}""",
    )


def in_order(order):
    """Return the edits by which play goes round in an order made from that of the `bids`."""
    follow = f"""
        const bids = memory.get(position);
        const order = bids ? {order} : seatsIn(position);
        position.to_move = order[(order.indexOf(position.to_move) + 1) % order.length];"""
    return (CLEAR_BIDS, KEEP_BID_ORDER + CLEAR_BIDS), (NEXT_PLAYER, follow)


def bids_again(hand_sizes):
    """Return the edit by which the seats bid again when all their hands have one of these sizes."""
    return (
        NEXT_PLAYER,
        f"""{NEXT_PLAYER}
        if ({IS_EVEN} && {hand_sizes}.includes(position.hands[position.to_move].length)) {{
          position.phase = "bid";
          position.to_move = seatsIn(position)[0];
        }}""",
    )


def last_turn(choice):
    """Return the edit that chooses, from `all` ways to unload, the actions for the last card."""
    return (
        LEGAL_TURNS,
        f"""
        if (position.phase === "play" && position.deck.length === 1) {{
          const all = legalTurns(position, {{ unloading: "any_turn" }});
          const moved = (action) => action.split(" ").length - (action[0] === "s" ? 2 : 1);
          const most = Math.max(...all.map(moved));
          return {choice};
        }}
        {LEGAL_TURNS}""",
    )


FILL_AT_ONCE = """{
    for (const seat of seatsIn(position)) {
      position.abacuses[seat].push(...position.stashes[seat].splice(0, roomOf(position, seat)));
    }
    endRound(position, rulings);
  }"""
NEW_DECK = """{
    const waiting = seatsAfter(position, position.to_move).find((seat) => !isDone(position, seat));
    const spare = position.stashes.flatMap((stash) => stash.splice(0));
    position.deck = spare;
    position.to_move = waiting;
    if (!spare.length) endRound(position, rulings);
  }"""
FILL_BY_THE_CARD = "stash, count, count);", "stash, 1, 1);"

FAIR = [
    variant("flanga", "stronger-card-leads-next", "bid_timing", next_leader("cards[0]")),
    variant("flanga", "weaker-card-leads-next", "bid_timing", next_leader("cards.at(-1)")),
    variant("flanga", "bid-after-each-exchange", "bid_timing", bids_again([2, 3, 4, 5])),
    variant("flanga", "play-by-strength-of-bid", "play_order", *in_order("bids")),
    variant(
        "flanga",
        "weakest-bid-follows-the-leader",
        "play_order",
        *in_order("[bids[0], ...bids.slice(1).reverse()]"),
    ),
    variant(
        "flanga",
        "play-the-other-way-round",
        "play_order",
        *in_order("seatsIn(position).reverse()"),
    ),
    variant(
        "batang",
        "last-drawer-must-fill-at-once",
        "empty_deck",
        last_turn("all.filter((action) => moved(action) === most)"),
    ),
    variant("batang", "last-drawer-may-fill-at-once", "empty_deck", last_turn("all")),
    variant(
        "batang",
        "all-fill-at-once",
        "empty_deck",
        (RUN_OUT, f'if (rulings.empty_deck === "fill") {FILL_AT_ONCE}'),
    ),
    variant(
        "batang",
        "fill-one-card-a-turn",
        "empty_deck",
        FILL_BY_THE_CARD,
    ),
    variant(
        "batang",
        "stashes-make-a-new-deck",
        "empty_deck",
        (RUN_OUT, f'if (rulings.empty_deck === "fill") {NEW_DECK}'),
    ),
    variant(
        "batang",
        "fill-from-the-starter",
        "fill_order",
        (NEXT_FILLER, NEXT_FILLER.replace("position.to_move", "position.starter - 1")),
    ),
    variant(
        "batang",
        "fill-the-other-way-round",
        "fill_order",
        (NEXT_FILLER, NEXT_FILLER.replace(".find(", ".findLast(")),
    ),
    variant(
        "batang",
        "start-passes-backwards",
        "starter",
        (NEXT_STARTER, "position.starter = seats.findLast((seat) => seat !== position.starter);"),
    ),
]


def after_the_deck(change):
    """Return the edits that make this change at each `fill`, in an engine that fills by the card.

    The reference cannot follow such an engine, so only the bounds can catch the change.
    """
    return FILL_BY_THE_CARD, (FILL, FILL + change)


def after_a_new_bid(old, new):
    """Return the edits that make this one in an engine that bids again, once it has done so."""
    again_old, again_new = bids_again([2, 3, 4, 5])
    return (
        again_old,
        again_new.replace("position.phase", "memory.set(position, 1), position.phase"),
    ), (old, new)


def at_run_out(name, change):
    """Return the engine that makes this change when the deck runs out, and then fills as usual."""
    return variant("batang", name, "empty_deck", (RUN_OUT, change + RUN_OUT))


def at_each_fill(name, change):
    """Return the engine that fills by the card, and makes this change before each `fill`."""
    return variant("batang", name, "empty_deck", *after_the_deck(change))


def at_a_new_bid(name, change):
    """Return the engine that bids again, and then makes this change to each zone's piles."""
    in_zones = f"""
        if (memory.has(position)) for (const zone of ZONES) {{
          const up = position.up[zone], down = position.down[zone];
          {change}
        }}"""
    return variant("flanga", name, "bid_timing", *after_a_new_bid(LAST_BID, in_zones + LAST_BID))


FILL = "function fill(position, cards, rulings) {"
DRAW = "const card = position.deck.shift();"
TOP_CARD = "const card = position.deck[0];"
SCORES = "position.abacuses.map(scoreOf);"
LAY_BID = "remove(card, position.hands[position.to_move]);\n  position.bids"
OFFER_BIDS = "return position.hands[position.to_move].map((card) => `bid ${card}`);"
LAST_BID = "const next = laterSeatIn(position);"

REVERSE_ALL = "position.abacuses.forEach((row) => row.reverse());"
PENNY_BACK = 'position.penny = position.abacuses.flat().find((card) => card[0] !== "N");'
SWAP_FIRST = "{ const [a, b] = position.abacuses; [a[0], b[0]] = [b[0], a[0]]; }"
REVERSE_OWN = "position.abacuses[position.to_move].reverse();"
OTHER_PENNY = """
    if (seatsIn(position).reduce((sum, seat) => sum + roomOf(position, seat), 0) === 1) {
      position.penny = position.penny[0] === "G" ? "E1" : "G1";
    }"""

UNFAIR = [
    (at_run_out("abacuses-reversed-at-run-out", REVERSE_ALL), "abacuses"),
    (at_run_out("penny-moved-back-at-run-out", PENNY_BACK), "penny"),
    (at_each_fill("fill-swaps-laid-cards", SWAP_FIRST), "abacuses"),
    (at_each_fill("fill-reverses-the-abacus", REVERSE_OWN), "abacuses"),
    (at_each_fill("last-fill-puts-the-best-seat-out", OTHER_PENNY), "out"),
    (at_a_new_bid("new-bid-swaps-laid-cards", "[up[0], up[2]] = [up[2], up[0]];"), "up"),
    (at_a_new_bid("new-bid-turns-cards-down", "down[0].push(...up[0].splice(0));"), "up"),
    (
        at_a_new_bid(
            "new-bid-turns-cards-up",
            "up.forEach((pile, seat) => pile.push(...down[seat].splice(0)));",
        ),
        "up",
    ),
    (
        variant(
            "batang",
            "second-deck",
            "empty_deck",
            (
                LAST_CARD,
                LAST_CARD.replace("runOut(position, rulings)", "position.deck = [...DECK]"),
            ),
        ),
        "deck",
    ),
    (
        variant(
            "batang",
            "second-deck-opened-when-needed",
            "empty_deck",
            (LAST_CARD, ""),
            (DRAW, 'const card = position.deck.shift() ?? "E7";'),
            (TOP_CARD, 'const card = position.deck[0] ?? "E7";'),
        ),
        "legal",
    ),
    (
        variant(
            "batang",
            "fill-copies-the-card",
            "empty_deck",
            *after_the_deck(
                "position.stashes[position.to_move].push(position.abacuses.flat()[0]);"
            ),
        ),
        "stashes",
    ),
    (
        variant(
            "batang",
            "bonus-point-once-the-deck-is-empty",
            "empty_deck",
            (RUN_OUT, f'if (rulings.empty_deck === "fill") memory.set(position, 1);\n  {RUN_OUT}'),
            (NEXT_FILLER, NEXT_FILLER.replace(".find(", ".findLast(")),
            (
                SCORES,
                SCORES.replace("scoreOf", "(row) => scoreOf(row) + (memory.get(position) ?? 0)"),
            ),
        ),
        "scores",
    ),
    (
        variant(
            "flanga",
            "new-bid-from-the-reserve",
            "bid_timing",
            *after_a_new_bid(
                OFFER_BIDS,
                OFFER_BIDS.replace(
                    "position.hands", "position[memory.has(position) ? 'reserves' : 'hands']"
                ),
            ),
        ),
        "legal",
    ),
    (
        variant(
            "flanga",
            "new-bid-stays-in-hand",
            "bid_timing",
            *after_a_new_bid(LAY_BID, f"if (!memory.has(position)) {LAY_BID}"),
        ),
        "cards",
    ),
    (
        variant(
            "flanga",
            "seat-that-is-out-bids-again",
            "bid_timing",
            *after_a_new_bid(
                LAST_BID,
                "const later = allSeats(position).find((seat) => seat > position.to_move);\n"
                "const next = memory.has(position) ? later : laterSeatIn(position);",
            ),
        ),
        "to_move",
    ),
    (
        variant(
            "flanga",
            "leader-plays-twice-in-an-exchange",
            "play_order",
            *in_order("(bids.length > 2 ? bids.slice(0, -1) : bids)"),
        ),
        "to_move",
    ),
]
"""Each engine that breaks a bound, with the first key of a report that shows it."""
