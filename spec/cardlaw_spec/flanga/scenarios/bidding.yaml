# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - id: first-bid-is-sealed
    why: The bid leaves the hand but does not reach the table, and the next seat is to bid.
    rules: [bid]
    given:
      phase: bid
      hands: [[9C, 4H, 2S], [5D, 7S, 3C]]
    steps:
      - do: bid 4H
        expect:
          phase: bid
          to_move: 1
          hands: [[9C, 2S], [5D, 7S, 3C]]
          bids: [4H, null]
          up: {left: [[], []], center: [[], []], right: [[], []]}
          down: {left: [[], []], center: [[], []], right: [[], []]}

  - id: last-bid-opens-the-battle
    why: With the last bid in, both move face up into center, each under its own seat, and no bid stays sealed.
    rules: [bid]
    given:
      phase: bid
      hands: [[9C, 4H, 2S], [5D, 7S, 3C]]
    steps:
      - bid 4H
      - do: bid 7S
        expect:
          phase: play
          hands: [[9C, 2S], [5D, 3C]]
          bids: [null, null]
          up: {left: [[], []], center: [[4H], [7S]], right: [[], []]}
          down: {left: [[], []], center: [[], []], right: [[], []]}
          legal: [play 5D left, play 5D center, play 5D right, play 3C left, play 3C center, play 3C right]

  - id: bidding-resumes-from-a-sealed-bid
    why: The position arrives with seat 0's bid already sealed. Only seat 1 has still to bid.
    rules: [bid]
    given:
      phase: bid
      to_move: 1
      hands: [[2S], [3C, 6D]]
      bids: [10H, null]
    expect:
      bids: [10H, null]
      legal: [bid 3C, bid 6D]
    steps:
      - do: bid 6D
        expect:
          phase: play
          bids: [null, null]
          up: {center: [[10H], [6D]]}

  - id: any-card-of-the-hand-may-be-bid
    why: A full hand gives seven bids, faces included and with no zone or target. After the first, the list is that of the next hand.
    rules: [bid]
    given:
      phase: bid
      hands: [[KH, 10S, AC, QD, 5H, JS, 5C], [2D, KS, 9H, JC, 10D, QC, 7S]]
    expect:
      legal: [bid AC, bid 5C, bid 5H, bid 10S, bid JS, bid QD, bid KH]
    steps:
      - do: bid JS
        expect:
          legal: [bid 2D, bid 7S, bid 9H, bid 10D, bid JC, bid QC, bid KS]

  - id: bid-takes-only-the-card-named
    why: Seat 0 holds three 10s and another heart. Just the 10 of hearts leaves the hand.
    rules: [bid]
    given:
      phase: bid
      hands: [[10S, AH, 10H, 10C], [2D, 3D, 4S, 5C]]
    steps:
      - do: bid 10H
        expect:
          hands: [[10S, AH, 10C], [2D, 3D, 4S, 5C]]
          bids: [10H, null]

  - id: bids-are-not-replaced
    why: A bid is one of the seven cards. Each seat plays the battle with the other six and draws no more.
    rules: [bid]
    given:
      phase: bid
      hands: [[8S, 2H, 6D, 9C, 4S, AH, 7D], [5C, 10D, 3S, 8H, 2C, 6S, 9D]]
    steps:
      - bid 9C
      - do: bid 5C
        expect:
          hands: [[8S, 2H, 6D, 4S, AH, 7D], [10D, 3S, 8H, 2C, 6S, 9D]]
          took: [[], []]

  - id: bids-score-only-once-shown
    why: A sealed 8 is worth nothing yet. Once both bids are in center, they count 8 and 3 there.
    rules: [bid, total]
    given:
      phase: bid
      hands: [[8D, 2S], [3C, 6H]]
    steps:
      - do: bid 8D
        expect:
          scores: {left: [0, 0], center: [0, 0], right: [0, 0]}
      - do: bid 3C
        expect:
          scores: {left: [0, 0], center: [8, 3], right: [0, 0]}

  - id: bid-makes-a-suit-with-a-later-card
    why: A bid is a card in center like any other. The 4 of spades played beside the 9 of spades counts twice, for 9 + 8.
    rules: [bid, suit-doubling]
    given:
      phase: bid
      hands: [[9S, 4S], [6H, 2D]]
    steps:
      - bid 9S
      - bid 6H
      - do: play 4S center
        expect:
          scores: {center: [17, 6]}

  - id: bids-are-won-with-the-center
    why: The stronger bid wins only the lead. Seat 1 takes center 5 + 10 to 7 + 2, and both bids with it.
    rules: [bid, capture]
    given:
      phase: bid
      hands: [[7S, 2H], [5D, 10C]]
    steps:
      - bid 7S
      - bid 5D
      - play 2H center
      - do: play 10C center
        expect:
          took: [[], [7S, 2H, 5D, 10C]]

  - id: no-bidding-out-of-turn
    why: Seat 1 may not bid before seat 0, and seat 0 may not bid twice. Neither try spoils the bidding.
    rules: [bid]
    given:
      phase: bid
      hands: [[9C, 4H], [5D, 7S]]
    steps:
      - illegal: bid 5D
      - bid 9C
      - illegal: bid 4H
      - do: bid 5D
        expect:
          up: {center: [[9C], [5D]]}

  - id: sealed-card-cannot-be-bid-again
    why: The 9 is seat 0's sealed bid, and no card of seat 1's hand.
    rules: [bid]
    given:
      phase: bid
      hands: [[4H], [5D, 7S]]
      bids: [9C, null]
    steps:
      - illegal: bid 9C

  - id: no-bidding-from-the-reserve
    why: The 9 of spades tops seat 0's reserve, but the 9 in its hand is the club. A card in the other reserve is no better.
    rules: [bid]
    given:
      phase: bid
      reserves: [[9S], [4D]]
      hands: [[9C, 4H], [5D, 7S]]
    steps:
      - illegal: bid 9S
      - illegal: bid 4D

  - id: bid-is-one-card-and-nothing-more
    why: A bid names no second card and no zone, and a King bid names no target.
    rules: [bid]
    given:
      phase: bid
      hands: [[4H, 2S], [5D, 7S, KH]]
      bids: [9C, null]
    steps:
      - illegal: bid 5D 7S
      - illegal: bid 5D center
      - illegal: bid KH 9C

  - id: no-passing-a-bid
    why: Every seat must seal a card. A bid that names none is refused, from the first seat and from the last.
    rules: [bid]
    given:
      phase: bid
      hands: [[4H, 2S, 9C], [5D, 7S, 8H]]
    steps:
      - illegal: bid
      - do: bid 9C
        expect: {to_move: 1, bids: [9C, null]}
      - illegal: bid

  - id: no-playing-before-the-bids-are-in
    why: Neither the first seat nor the last may play a card in place of its bid, not even to center.
    rules: [bid]
    given:
      phase: bid
      hands: [[9C, 4H], [5D, 7S]]
    steps:
      - illegal: play 9C center
      - bid 9C
      - illegal: play 5D left

  - id: one-bidding-to-a-battle
    why: After a full round of plays the battle goes on. There is no new bidding, and a bid is illegal.
    rules: [bid, turns]
    given:
      phase: bid
      hands: [[9C, 4H, 2S], [5D, 7S, 3C]]
    steps:
      - bid 9C
      - bid 5D
      - illegal: bid 4H
      - play 4H left
      - do: play 7S left
        expect: {phase: play, to_move: 0}
      - illegal: bid 2S

  - id: every-battle-is-bid-from-seat-zero
    why: Seat 1 leads and wins one battle. The next still opens with seat 0's bid, and its own bids decide who leads.
    rules: [bid, reshuffle, lead]
    given:
      phase: bid
      reserves: [[10S], [2D]]
      hands: [[3S, 2H], [8D, 9C]]
    steps:
      - bid 3S
      - bid 8D
      - play 9C center
      - play 2H center
      - do: shuffle 10S 2D
        expect: {phase: bid, to_move: 0, bids: [null, null]}
      - bid 10S
      - do: bid 2D
        expect:
          to_move: 0
          up: {center: [[10S], [2D]]}

  - id: bids-stay-sealed-until-the-third
    why: With three seats, two bids are not all. They stay sealed while seat 2 chooses.
    rules: [bid]
    given:
      phase: bid
      hands: [[9C, 4H], [5D, 7S], [2H, 6C]]
    steps:
      - bid 4H
      - do: bid 7S
        expect:
          phase: bid
          to_move: 2
          bids: [4H, 7S, null]
          up: {center: [[], [], []]}
          legal: [bid 2H, bid 6C]
      - do: bid 6C
        expect:
          phase: play
          bids: [null, null, null]
          up: {center: [[4H], [7S], [6C]]}

  - id: bidding-skips-a-seat-that-is-out
    why: Seat 1 is out, so the bidding goes from seat 0 to seat 2, and each bid lands under its own seat.
    rules: [bid]
    given:
      phase: bid
      out: [1]
      reserves: [[], [10S, 3D], []]
      hands: [[9C, 4H], [], [2H, 6C]]
    steps:
      - do: bid 4H
        expect: {to_move: 2, bids: [4H, null, null]}
      - illegal: bid 10S
      - do: bid 6C
        expect:
          phase: play
          up: {center: [[4H], [], [6C]]}

  - id: bidding-ends-early-when-the-last-seat-is-out
    why: Seat 2 is out, so the bid of seat 1 is the last.
    rules: [bid]
    given:
      phase: bid
      out: [2]
      reserves: [[], [], [10S]]
      hands: [[9C, 4H], [5D, 7S], []]
    steps:
      - bid 9C
      - do: bid 5D
        expect:
          phase: play
          bids: [null, null, null]
          up: {center: [[9C], [5D], []]}

  - id: bidding-does-not-wait-for-seat-zero
    why: Seat 0 is out and its place among the bids stays empty. The bidding is complete without it.
    rules: [bid]
    given:
      phase: bid
      out: [0]
      reserves: [[10S], [], [], [], []]
      hands: [[], [4H], [5D], [2H, 6C], [8S, 3D]]
      bids: [null, 9C, 7S, null, null]
    steps:
      - do: bid 2H
        expect: {phase: bid, to_move: 4, bids: [null, 9C, 7S, 2H, null]}
      - do: bid 3D
        expect:
          phase: play
          up: {center: [[], [9C], [7S], [2H], [3D]]}

  - id: bidding-skips-a-run-of-seats-that-are-out
    why: Seats 1 to 3 are out, so the bidding jumps from seat 0 to seat 4.
    rules: [bid]
    given:
      phase: bid
      out: [3, 1, 2]
      reserves: [[], [10S], [], [QD, 2C], [], []]
      hands: [[9C, 4H], [], [], [], [5D, 7S], [2H, 6C]]
    steps:
      - do: bid 9C
        expect: {phase: bid, to_move: 4, legal: [bid 5D, bid 7S]}

  - id: two-bids-wait-for-a-seat-beyond-a-gap
    why: Two bids are in and the next seat is out, but seat 3 has yet to bid, so nothing is revealed.
    rules: [bid]
    given:
      phase: bid
      out: [2]
      hands: [[4S, 2C], [9D, 3C], [], [6H, 5C]]
    steps:
      - bid 4S
      - do: bid 9D
        expect:
          phase: bid
          to_move: 3
          bids: [4S, 9D, null, null]
