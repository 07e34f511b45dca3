# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - id: tie-returns-each-seats-own-cards
    why: At 7 to 3 + 4 nobody wins. The higher card, the stronger suit and the number of cards decide nothing.
    rules: [tie]
    given:
      hands: [[], [4C]]
      up: {center: [[7S], [3D]]}
    steps:
      - do: play 4C center
        expect:
          took: [[7S], [3D, 4C]]
          up: {left: [[], []], center: [[], []], right: [[], []]}

  - id: tie-returns-face-down-cards-to-their-seats
    why: The left is level at 5. The face-down cards do not break the tie, and go back to the seats that played them.
    rules: [tie, face-down]
    given:
      hands: [[5C], []]
      up: {left: [[], [5H]]}
      down: {left: [[KS, 2D], [10H, KD]]}
    steps:
      - do: play 5C left
        expect:
          took: [[5C, KS, 2D], [5H, 10H, KD]]
          down: {left: [[], []], center: [[], []], right: [[], []]}

  - id: zone-of-face-down-cards-is-a-tie
    why: Every card on the right is face down, so it is tied at 0 and each seat takes back its own.
    rules: [tie, face-down]
    given:
      hands: [[], [4C]]
      up: {center: [[9S], []]}
      down: {right: [[10H, 8D], [QS]]}
    steps:
      - do: play 4C center
        expect:
          took: [[9S, 4C, 10H, 8D], [QS]]

  - id: face-up-jack-does-not-win-at-zero
    why: Seat 0 has the only face-up card on the left, but a Jack totals 0, which ties with seat 1's 0.
    rules: [tie, values]
    given:
      hands: [[], [4C]]
      up: {left: [[JS], []], center: [[2H], []]}
      down: {left: [[KH], [9D]]}
    steps:
      - do: play 4C center
        expect:
          took: [[JS, KH], [9D, 2H, 4C]]

  - id: lone-seat-at-zero-takes-back-its-cards
    why: Only seat 1 has played to the right, and it totals 0. The zone is tied, and the cards are still its own.
    rules: [tie]
    given:
      hands: [[], [4C]]
      up: {center: [[9S], []]}
      down: {right: [[], [8D, QH]]}
    steps:
      - do: play 4C center
        expect:
          took: [[9S, 4C], [8D, QH]]

  - id: tie-in-one-zone-leaves-the-others-won
    why: The center is level at 6. Its cards go home, and not to the winner of either side.
    rules: [tie, capture]
    given:
      hands: [[], [9C]]
      up: {left: [[8S], [2D]], center: [[6H], [6D]], right: [[3H], []]}
    steps:
      - do: play 9C right
        expect:
          took: [[8S, 2D, 6H], [6D, 3H, 9C]]

  - id: all-three-zones-tied
    why: With every zone level, each seat gets back just what it played.
    rules: [tie]
    given:
      hands: [[9C], []]
      up: {left: [[2S], [2D]], center: [[6H], [6D]], right: [[], [9H]]}
    steps:
      - do: play 9C right
        expect:
          took: [[2S, 6H, 9C], [2D, 6D, 9H]]

  - id: doubled-cards-make-a-tie
    why: The pair makes 2 × 2 + 6 and the Jack 5 × 2. The plain values, 8 and 5, do not break the tie.
    rules: [tie, suit-doubling, jack]
    given:
      hands: [[], [JD]]
      up: {right: [[6S, 2S], [5H]]}
    steps:
      - do: play JD right
        expect:
          took: [[6S, 2S], [5H, JD]]

  - id: flank-makes-a-tie
    why: The center is level at 9 to 3 + 6. Points on the spot count for no more than points flanked in.
    rules: [tie, flank]
    given:
      hands: [[], [6C]]
      up: {center: [[9S], [3D]]}
    steps:
      - do: play 6C left
        expect:
          took: [[9S], [3D, 6C]]

  - id: three-way-tie-returns-everything
    why: All three seats total 8, and each takes back its own.
    rules: [tie]
    given:
      hands: [[], [], [5C]]
      up: {center: [[8S], [8D], [3H]]}
    steps:
      - do: play 5C center
        expect:
          took: [[8S], [8D], [3H, 5C]]

  - id: tie-for-first-spares-the-lowest-seat
    why: Seats 0 and 2 share the top at 9. Seat 1 has only 4, and takes back its cards all the same.
    rules: [tie]
    given:
      hands: [[], [], [9C]]
      up: {center: [[9S], [4D], []]}
      down: {center: [[], [7H], [KH]]}
    steps:
      - do: play 9C center
        expect:
          took: [[9S], [4D, 7H], [9C, KH]]

  - id: tie-for-second-is-no-tie
    why: Two seats are level below the winner in each zone, whether it sits after them, between them or before them.
    rules: [tie, capture]
    given:
      hands: [[], [], [4C]]
      up: {left: [[5S], [5D], [9H]], center: [[3S], [8D], [3H]], right: [[7S], [4D], []]}
    steps:
      - do: play 4C right
        expect:
          took: [[7S, 4D, 4C], [3S, 8D, 3H], [5S, 5D, 9H]]

  - id: absent-seats-level-at-zero-make-no-tie
    why: Seats 0 and 1 are level at 0 on the left, but only the highest total matters, and seat 3 wins by 6 to 2.
    rules: [tie, capture]
    given:
      hands: [[], [], [], [6C]]
      up: {left: [[], [], [2S], []]}
    steps:
      - do: play 6C left
        expect:
          took: [[], [], [], [2S, 6C]]

  - id: two-flanks-tie-over-a-third-seat
    why: Seats 1 and 2 reach 10 in the center with their flanks, 2 + 8 and 3 + 7. Seat 0's 9 is beaten, but nobody wins it.
    rules: [tie, flank]
    given:
      hands: [[], [], [7C]]
      up: {left: [[], [8H], []], center: [[9S], [2D], [3H]]}
    steps:
      - do: play 7C right
        expect:
          took: [[9S], [8H, 2D], [3H, 7C]]

  - id: tie-beside-a-seat-that-is-out
    why: Seat 0 is out. Seats 1 and 2 are level at 6, and each card goes back to its own seat.
    rules: [tie]
    given:
      out: [0]
      reserves: [[2C, 3C], [], []]
      hands: [[], [], [6C]]
      up: {center: [[], [6S], []]}
    steps:
      - do: play 6C center
        expect:
          took: [[], [6S], [6C]]

  - id: winning-both-sides-breaks-no-tie
    why: Seat 1 wins the left and the right, but the center is level at 6, and seat 0 takes back its card there.
    rules: [tie, capture]
    given:
      hands: [[], [9C]]
      up: {left: [[2D], [8S]], center: [[6H], [6D]], right: [[3H], []]}
    steps:
      - do: play 9C right
        expect:
          took: [[6H], [2D, 8S, 6D, 3H, 9C]]
