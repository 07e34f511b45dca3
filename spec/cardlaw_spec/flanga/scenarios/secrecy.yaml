# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - id: views-of-a-shuffle-and-two-bids
    why: A seat learns its own hand from the shuffle, and nothing of its rival's until the bids are shown.
    rules: [secrecy]
    views: true
    given: {phase: shuffle}
    steps: [shuffle 9S 8S, bid 9S, bid 8S]

  - id: views-of-fresh-hands
    why: Before either seat has bid, a full hand and both reserves are secret.
    rules: [secrecy]
    views: true
    given:
      phase: bid
      hands: [[AS, 4S, 7D, 9H, JC, QD, 2C], [KS, 3D, 10D, 5H, 6H, 8C, JH]]

  - id: views-of-a-sealed-bid-as-loaded
    why: Seat 1 may know that its rival has bid, but not what. A refused bid of that card tells it no more.
    rules: [secrecy]
    views: true
    given:
      phase: bid
      bids: [9H, null]
      hands: [[AS, 4S, 7D, JC, QD, KC], [KS, 3D, 10D, 5H, 6H, 8C, JH]]
    steps: [{illegal: bid 9H}, {illegal: bid KC}]

  - id: views-through-an-exchange-of-faces
    why: A number card, a Jack, a King, a Queen and a refused move each show only themselves.
    rules: [secrecy]
    views: true
    given:
      hands: [[4S, KD, 7D, 2C, 9H], [JH, QC, 5H, 8C, 10D]]
      up: {left: [[3H], []], center: [[8S], [6D]], right: [[], [AC]]}
    steps: [play 4S left, play JH right, {illegal: play 5H left}, play KD center 6D, play QC left]

  - id: views-of-last-cards
    why: A hand of one card is as secret as any, and so is a reserve that is nearly spent.
    rules: [secrecy]
    views: true
    given:
      reserves: [[KH, 2D, 10C], []]
      spare_to: [1]
      hands: [[5S], [QD]]
      up: {left: [[3H, 9S], [7C]], center: [[8S], [6D, 4H]]}
      down: {right: [[KC, JS], [10H, AD]]}
    steps: [play 5S left]

  - id: views-of-three-from-the-deal
    why: From the deal to the first card played, no seat of three learns a rival's hand or its own next cards.
    rules: [secrecy]
    views: true
    players: 3
    steps: [deal 9S 8S 7S, shuffle 9S 8S 7S, bid 9S, bid 8S, bid 7S]

  - id: views-of-three-in-mid-battle
    why: Each of three seats has two rivals to keep its cards from, whoever is to move.
    rules: [secrecy]
    views: true
    given:
      to_move: 1
      hands: [[4S, KD, 7D], [JH, QC, 5H, 8C], [2C, 9H, 10D, AS]]
      up: {left: [[3H], [], []], center: [[8S], [6D], [4C]]}
    steps: [play 5H right, play 2C left]

  - id: views-with-a-beaten-seat-looking-on
    why: Seat 1 of four is out. It is told no more than the others, and could pass nothing on.
    rules: [secrecy]
    views: true
    given:
      phase: bid
      out: [1]
      reserves: [[], [10C, 10H], [], []]
      hands: [[8S, 2H, KD, 5C], [], [6D, 9C, JS, AH], [3S, 4D, QH, 7C]]
    steps: [bid 8S, bid 6D, bid 3S, play 2H left]

  - id: views-of-four-bids-that-wait-for-a-fifth
    why: The last seat to bid sees none of the four sealed bids, and nor do those seats see each other's.
    rules: [secrecy]
    views: true
    given:
      phase: bid
      bids: [8S, QD, 3C, 5H, null]
      hands: [[2H, KS, 6C], [9C, AD, 4H], [4D, JH, 10S], [7S, KC, 2D], [10D, AC, 9H, JS]]

  - id: views-of-six-as-the-turn-wraps
    why: When the turn passes from the last of six seats to the first, each hand stays its own.
    rules: [secrecy]
    views: true
    given:
      to_move: 5
      hands: [[2H, KS], [9C, AD], [4D, JH], [7S, KC], [10D, AC], [9H, JS, 3D]]
      up: {center: [[8S], [6D], [3C], [5H], [7D], [10S]]}
    steps: [play 9H left, play 2H right]

  - id: views-of-seven-with-little-in-reserve
    why: At seven seats only three reserves have a card, and the bids are secret whatever is left.
    rules: [secrecy]
    views: true
    players: 7
    steps: [deal 9S 8S 7S, shuffle 9S 8S 7S, bid 9S, bid 8S, bid 7S]

  - id: views-of-seven-hands
    why: Late in a battle of seven, every seat has a reserve, and so a hand that the others cannot work out.
    rules: [secrecy]
    views: true
    given:
      to_move: 6
      hands: [[2H], [9C], [4D], [KS], [10D], [AC], [5S, QH]]
      up: {center: [[8S], [6D], [3C], [10S], [5H], [2C], [7D]]}
    steps: [play 5S right]

  - id: views-of-a-later-shuffle
    why: After some battles, seat 0 of three is out and seat 1 is down to nine cards. The new reserves are as secret as the first.
    rules: [secrecy]
    views: true
    given: {phase: shuffle, out: [0], reserves: [[], [9S, 4D, KH, 2C, 7H, JD, 5S, 10C, 3H], [8S]], spare_to: [2]}
    steps: [shuffle 9S 8S, bid 9S, bid 8S]

  - id: views-of-a-later-shuffle-for-two
    why: After some battles, seat 0 of two is down to nine cards. The new reserves, hands and bids are as secret as the first.
    rules: [secrecy]
    views: true
    given: {phase: shuffle, reserves: [[9S, 4D, KH, 2C, 7H, JD, 5S, 10C, 3H], [8S]], spare_to: [1]}
    steps: [shuffle 9S 8S, bid 9S, bid 8S]

  - id: views-of-a-sealed-bid-from-the-last-seven-cards
    why: Seat 0 has no reserve left. Its bid is still sealed, and each seat still sees its own hand.
    rules: [secrecy]
    views: true
    given:
      phase: bid
      bids: [9H, null]
      hands: [[AS, 4S, 7D, JC, QD, KC], [KS, 3D, 10D, 5H, 6H, 8C, JH]]
      spare_to: [1]
