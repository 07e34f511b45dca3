# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - id: winner-takes-every-card-in-the-zone
    why: Seat 0 wins by 9 to 3 + 4. Its own card and the loser's go to its reserve, and the zone is left empty.
    rules: [capture]
    given:
      hands: [[], [4C]]
      up: {center: [[9S], [3D]]}
    steps:
      - do: play 4C center
        expect:
          took: [[9S, 3D, 4C], []]
          up: {left: [[], []], center: [[], []], right: [[], []]}
          hands: [[], []]

  - id: winner-takes-the-face-down-cards-too
    why: Seat 1 wins the left by 6 to 2, and takes both seats' face-down cards with it.
    rules: [capture, face-down]
    given:
      hands: [[], [6C]]
      up: {left: [[2S], []]}
      down: {left: [[8H, QD], [5D, JH]]}
    steps:
      - do: play 6C left
        expect:
          took: [[], [2S, 6C, 8H, QD, 5D, JH]]
          down: {left: [[], []], center: [[], []], right: [[], []]}

  - id: each-zone-has-its-own-winner
    why: Seat 0 wins both sides by one, and seat 1 the center by eight. Neither most zones nor most points takes the rest.
    rules: [capture]
    given:
      hands: [[], [6C]]
      up: {left: [[5S], [4D]], center: [[2H], [10D]], right: [[7H], []]}
    steps:
      - do: play 6C right
        expect:
          took: [[5S, 4D, 7H, 6C], [2H, 10D]]

  - id: one-seat-takes-all-three-zones
    why: A full battle of seven cards each. Seat 1 wins the left by 9 to 5, the center by 19 to 13 and the right by 17 to 14.
    rules: [capture]
    given:
      hands: [[8C], []]
      up: {left: [[2S, 3D], [4H, 5C]], center: [[AH, 5S, 7D], [10S, 6D, 3C]], right: [[6H], [9D, 8S]]}
    steps:
      - do: play 8C right
        expect:
          took: [[], [2S, 3D, 4H, 5C, AH, 5S, 7D, 10S, 6D, 3C, 6H, 8C, 9D, 8S]]

  - id: highest-total-beats-the-highest-card
    why: Seat 1 has the best card, but 6 + 5 beats 10.
    rules: [capture]
    given:
      hands: [[5D], []]
      up: {right: [[6S], [10H]]}
    steps:
      - do: play 5D right
        expect:
          took: [[6S, 5D, 10H], []]

  - id: face-down-loot-goes-with-its-own-zone
    why: Seat 0 wins the center and seat 1 the right, and each takes only the face-down cards of the zone that it won.
    rules: [capture, face-down]
    given:
      hands: [[], [7C]]
      up: {center: [[9S], [3D]], right: [[4H], []]}
      down: {center: [[2C], [KD]], right: [[KS], [10H]]}
    steps:
      - do: play 7C right
        expect:
          took: [[9S, 3D, 2C, KD], [4H, 7C, KS, 10H]]

  - id: ace-captures-a-zone-of-face-down-cards
    why: A total of 1 against 0 is a win, and takes all that the Queen turned down.
    rules: [capture, face-down]
    rulings: {flank_home: counts}
    given:
      hands: [[], [AC]]
      down: {center: [[10S, 9H, QD], [8D]]}
    steps:
      - do: play AC center
        expect:
          took: [[], [AC, 10S, 9H, QD, 8D]]

  - id: flank-alone-captures-a-zone
    why: Seat 1 has no face-up card in the center. Its 4 flanks in and takes every card there.
    rules: [capture, flank]
    given:
      hands: [[], [4C]]
      down: {center: [[10S, 9H], [QD]]}
    steps:
      - do: play 4C left
        expect:
          took: [[], [4C, 10S, 9H, QD]]

  - id: flank-captures-a-zone-its-seat-never-entered
    why: Seat 2 has no card at all in the center, and wins it with the 9 from the right against 5 and 6.
    rules: [capture, flank]
    rulings: {flank_entry: wins}
    given:
      hands: [[], [], [9C]]
      up: {center: [[5S], [6D], []]}
    steps:
      - do: play 9C right
        expect:
          took: [[], [], [5S, 6D, 9C]]

  - id: totals-are-fixed-before-the-left-is-cleared
    why: Taking the cards on the left does not withdraw their flank, so seat 1 wins the center by 2 + 9 to 6 + 4.
    rules: [capture, flank]
    given:
      hands: [[4C], []]
      up: {left: [[], [9S]], center: [[6H], [2D]]}
    steps:
      - do: play 4C center
        expect:
          took: [[], [9S, 6H, 2D, 4C]]

  - id: capture-opens-no-new-flank
    why: Winning a contested side does not make it held. Seat 0 takes both sides, and loses the center by 2 to 3.
    rules: [capture, flank]
    given:
      hands: [[], [4C]]
      up: {left: [[10S], [5D]], center: [[2H], [3D]], right: [[9H], []]}
    steps:
      - do: play 4C right
        expect:
          took: [[10S, 5D, 9H, 4C], [2H, 3D]]

  - id: best-of-three-takes-from-both-rivals
    why: Seat 1's 9 beats 7 and 6. It need not beat their sum.
    rules: [capture]
    given:
      hands: [[], [], [6C]]
      up: {center: [[7S], [9D], []]}
    steps:
      - do: play 6C center
        expect:
          took: [[], [7S, 9D, 6C], []]

  - id: three-seats-win-a-zone-each
    why: Seat 2 wins the left, seat 0 the center and seat 1 the right, whoever came second.
    rules: [capture]
    given:
      hands: [[], [8C], []]
      up: {left: [[2S], [3D], [9H]], center: [[10S], [5H], [4D]], right: [[7D], [], [6S]]}
    steps:
      - do: play 8C right
        expect:
          took: [[10S, 5H, 4D], [7D, 8C, 6S], [2S, 3D, 9H]]

  - id: capture-goes-past-a-seat-that-is-out
    why: Seat 1 is out and takes nothing. The cards go to seat 2, which wins by 8 to 5.
    rules: [capture]
    given:
      out: [1]
      reserves: [[], [2C, 3C], []]
      hands: [[], [], [8D]]
      up: {center: [[5S], [], []]}
    steps:
      - do: play 8D center
        expect:
          took: [[], [], [5S, 8D]]

  - id: last-of-seven-seats-captures
    why: Seat 6 has the highest of seven totals, and takes a card from every seat.
    rules: [capture]
    given:
      hands: [[], [], [], [], [], [], [9C]]
      up: {center: [[2S], [8D], [4H], [5C], [6S], [7D], []]}
    steps:
      - do: play 9C center
        expect:
          took: [[], [], [], [], [], [], [2S, 8D, 4H, 5C, 6S, 7D, 9C]]

  - id: inert-bids-are-loot-where-both-seats-stand
    why: >-
      A bid King and a bid Queen lie face up. Both seats have a number card in the center, so nothing
      flanks. Seat 2 wins it, 9 against 2 and 3, and takes the two faces with the rest.
    rules: [capture, bid-effects]
    rulings: {bid_effects: inert}
    given:
      to_move: 2
      hands: [[], [], [AD]]
      up: {center: [[KS, 2C], [QH, 3H], [8S]]}
    steps:
      - do: play AD center
        expect: {took: [[], [], [KS, 2C, QH, 3H, 8S, AD]]}

  - id: idle-king-is-loot-where-both-seats-stand
    why: >-
      The King found no target and stayed face up. Seat 1 came later and wins the center, 9 against
      2, so it takes him with the rest.
    rules: [capture, lone-king]
    rulings: {lone_king: face_up}
    given:
      to_move: 1
      hands: [[], [AD]]
      up: {center: [[KS, 2C], [8S]]}
    steps:
      - do: play AD center
        expect: {took: [[], [KS, 2C, 8S, AD]]}

  - id: losers-buried-faces-are-loot-in-every-zone
    why: >-
      Seat 1 has the higher card in all three zones. It takes the Kings, Queens and Jacks that lie
      face down under seat 0 in each, and every other card.
    rules: [capture, face-down]
    given:
      to_move: 1
      hands: [[], [AD]]
      up: {left: [[2C], [8S]], center: [[3H], [9C]], right: [[4S], [7H]]}
      down:
        left: [[KS, QH, JD], []]
        center: [[KH, QD, JC], []]
        right: [[KD, QC, JS], []]
    steps:
      - do: play AD right
        expect:
          took:
            - []
            - [2C, 8S, KS, QH, JD, 3H, 9C, KH, QD, JC, 4S, 7H, AD, KD, QC, JS]
