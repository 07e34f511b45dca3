# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - id: waiting-seat-plays-neither-hand
    why: Seat 1 must wait, whether it names its own card or its rival's. Then the two change places.
    rules: [out-of-turn]
    given:
      hands: [[7H, 2S], [9C, 4D]]
      up: {center: [[8S], [6D]]}
    steps:
      - illegal: play 9C left by 1
      - illegal: play 7H left by 1
      - {do: play 7H left by 0, expect: {to_move: 1}}
      - illegal: play 2S left by 0
      - illegal: play 2S right by 0
      - illegal: play 9C center by 0
      - {do: play 9C center by 1, expect: {hands: [[2S], [4D]]}}

  - id: faces-wait-their-turn
    why: A Jack, a Queen and a King with a target are no answer to a move, and wait like any card.
    rules: [out-of-turn]
    given:
      to_move: 1
      hands: [[JS, QH, KD], [JC, QD, KC]]
      up: {center: [[8S], [6D]], right: [[3H], [5C]]}
    steps:
      - illegal: play JS left by 0
      - illegal: play QH center by 0
      - illegal: play KD right 5C by 0
      - illegal: play KD left by 0
      - illegal: play JC right by 0
      - illegal: play QD center by 0
      - illegal: play KC right 3H by 0
      - {do: play KC right 3H by 1, expect: {down: {right: [[3H], [KC]]}}}

  - id: second-bid-by-one-seat
    why: A sealed bid cannot be changed or added to, nor can its seat bid for its rival.
    rules: [out-of-turn, bid]
    given: {phase: bid, hands: [[8S, 2H, AC], [6D, 9C, 3S]]}
    steps:
      - {do: bid 8S by 0, expect: {bids: [8S, null]}}
      - illegal: bid 2H by 0
      - illegal: bid 8S by 0
      - illegal: bid 6D by 0
      - {do: bid 9C by 1, expect: {to_move: 1}}
      - illegal: play 2H left by 0
      - illegal: play 6D left by 0

  - id: last-card-is-not-played-for-a-rival
    why: Seat 0 has no card left, and cannot end the battle by choosing where seat 1's last card goes.
    rules: [out-of-turn]
    given:
      hands: [[], [4C]]
      up: {center: [[8S], [6D]]}
    steps:
      - illegal: play 4C left by 0
      - {do: play 4C center by 1, expect: {phase: shuffle}}
      - illegal: play 4C center by 1
      - shuffle 4C AS
      - {do: bid AS by 0, expect: {to_move: 1}}

  - id: each-of-three-waits-for-both-others
    why: Neither the seat that has just played nor the one that plays next may take the turn.
    rules: [out-of-turn]
    given:
      to_move: 2
      hands: [[7H, 2S], [9C, 4D], [5S, 10D]]
      up: {center: [[3C], [6D], [8S]]}
    steps:
      - illegal: play 7H left by 0
      - illegal: play 5S left by 0
      - illegal: play 9C left by 1
      - illegal: play 5S left by 1
      - {do: play 5S left by 2, expect: {to_move: 0}}
      - illegal: play 10D right by 2
      - illegal: play 7H right by 2
      - illegal: play 4D right by 1
      - illegal: play 7H right by 1

  - id: beaten-seat-neither-bids-nor-plays
    why: Seat 1 of four is out. It may not use its last cards, nor act for the seat that is to move.
    rules: [out-of-turn, defeat]
    given:
      phase: bid
      out: [1]
      reserves: [[], [10C, 10H], [], []]
      hands: [[8S, 2H], [], [6D, 9C], [3S, 4D]]
    steps:
      - illegal: bid 8S by 1
      - illegal: bid 10C by 1
      - bid 8S by 0
      - bid 6D by 2
      - illegal: bid 2H by 0
      - illegal: bid 3S by 2
      - {do: bid 3S by 3, expect: {to_move: 0}}
      - illegal: play 2H left by 1
      - illegal: play 10H left by 1
      - illegal: play 9C left by 2
      - illegal: play 2H left by 3

  - id: no-earlier-bidder-of-five-bids-again
    why: While the last of five has yet to bid, none of the four sealed bids can be changed.
    rules: [out-of-turn, bid]
    given:
      phase: bid
      bids: [8S, 6D, 3C, 5H, null]
      hands: [[2H], [9C], [4D], [7S], [10D, AC]]
    steps:
      - illegal: bid 2H by 0
      - illegal: bid 9C by 1
      - illegal: bid 4D by 2
      - illegal: bid 7S by 3
      - illegal: bid 10D by 3
      - {do: bid 10D by 4, expect: {to_move: 4}}
      - illegal: play 2H left by 0
      - illegal: play AC left by 2

  - id: turn-passes-a-beaten-seat-of-six
    why: After seat 4 the turn passes seat 5, which is out, and no other seat may take it from seat 0.
    rules: [out-of-turn, turns]
    given:
      to_move: 4
      out: [5]
      hands: [[2H], [9C], [4D], [7S], [10D], []]
      up: {center: [[8S], [6D], [3C], [5H], [10S], []]}
    steps:
      - {do: play 10D left by 4, expect: {to_move: 0}}
      - illegal: play 2H right by 5
      - illegal: play 2H right by 4
      - illegal: play 7S right by 3
      - illegal: play 2H right by 2
      - illegal: play 9C right by 1
      - {do: play 2H right by 0, expect: {to_move: 1}}

  - id: each-of-seven-waits-for-each-other
    why: The turn goes once round a full table, and each time no other seat may play the card that is due.
    rules: [out-of-turn]
    given:
      hands: [[2H, 3H], [9C, 4H], [4D, 6H], [7S, 7H], [10D, 8H], [AC, 9H], [5S, 10H]]
      up: {center: [[8S], [6D], [3C], [10S], [5H], [2C], [7D]]}
    steps:
      - illegal: play 2H left by 1
      - illegal: play 2H left by 2
      - illegal: play 2H left by 3
      - illegal: play 2H left by 4
      - illegal: play 2H left by 5
      - illegal: play 2H left by 6
      - play 2H left by 0
      - illegal: play 9C left by 0
      - illegal: play 9C left by 2
      - illegal: play 9C left by 3
      - illegal: play 9C left by 4
      - illegal: play 9C left by 5
      - illegal: play 9C left by 6
      - play 9C left by 1
      - illegal: play 4D left by 0
      - illegal: play 4D left by 1
      - illegal: play 4D left by 3
      - illegal: play 4D left by 4
      - illegal: play 4D left by 5
      - illegal: play 4D left by 6
      - play 4D left by 2
      - illegal: play 7S right by 0
      - illegal: play 3H left by 0
      - illegal: play 7S right by 1
      - illegal: play 4H left by 1
      - illegal: play 7S right by 2
      - illegal: play 6H left by 2
      - illegal: play 7S right by 4
      - illegal: play 10D left by 4
      - illegal: play 7S right by 5
      - illegal: play AC left by 5
      - illegal: play 7S right by 6
      - illegal: play 5S left by 6
      - play 7S left by 3
      - illegal: play 10D left by 0
      - illegal: play 10D left by 1
      - illegal: play 10D left by 2
      - illegal: play 10D left by 3
      - illegal: play 10D left by 5
      - illegal: play 10D left by 6
      - play 10D left by 4
      - illegal: play AC left by 0
      - illegal: play AC left by 1
      - illegal: play AC left by 2
      - illegal: play AC left by 3
      - illegal: play AC left by 4
      - illegal: play AC left by 6
      - play AC left by 5
      - illegal: play 5S left by 0
      - illegal: play 5S left by 1
      - illegal: play 5S left by 2
      - illegal: play 5S left by 3
      - illegal: play 5S left by 4
      - illegal: play 5S left by 5
      - play 5S left by 6
