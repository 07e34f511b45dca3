# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
#
# Each value in each role, at two seats and under every reading.
game: flanga
scenarios:
  - id: ace-in-every-zone
    why: >-
      In the center AS is doubled under 2S, and AH flanks in from the left. In the right the Jack
      doubles AC, the lowest card there. The Queen then buries it, and the King takes AS. As loaded,
      the center is 1 × 2 + 5 × 2 + 4 × 2 + 7 = 27 for seat 0 and 1 × 2 + 2 + 1 = 5 for seat 1; the
      right is 3 for seat 0 and 1 × 2 = 2 for seat 1.
    rules: [values, suit-doubling, flank, jack, queen, king]
    given:
      to_move: 1
      hands: [[KD, 9S], [QD, 8H]]
      up: {left: [[], [AH]], center: [[AD, 5D, 4D, 7D], [AS, 2S]], right: [[3H], [AC, JD]]}
    expect: {scores: {center: [27, 5], right: [3, 2]}}
    steps:
      - do: play QD right
        expect: {down: {right: [[3H], [AC, JD, QD]]}}
      - do: play KD center AS
        expect: {down: {center: [[KD], [AS]]}}

  - id: two-in-every-zone
    why: >-
      In the center 2S is doubled under 3S, and 2H flanks in from the left. In the right the Jack
      doubles 2C, the lowest card there. The Queen then buries it, and the King takes 2S. As loaded,
      the center is 2 × 2 + 3 + 2 = 9 for seat 0 and 2 × 2 + 5 × 2 + 8 + 4 × 2 = 30 for seat 1; the
      right is 2 × 2 = 4 for seat 0 and 4 for seat 1.
    rules: [values, suit-doubling, flank, jack, queen, king]
    given:
      to_move: 0
      hands: [[QH, 8H], [KH, 6H]]
      up: {left: [[2H], []], center: [[2S, 3S], [2D, 5D, 8D, 4D]], right: [[2C, JH], [4H]]}
    expect: {scores: {center: [9, 30], right: [4, 4]}}
    steps:
      - do: play QH right
        expect: {down: {right: [[2C, JH, QH], [4H]]}}
      - do: play KH center 2S
        expect: {down: {center: [[2S], [KH]]}}

  - id: three-in-every-zone
    why: >-
      In the center 3S is doubled under 4S, and 3H flanks in from the left. In the right the Jack
      doubles 3C, the lowest card there. The Queen then buries it, and the King takes 3S. As loaded,
      the center is 3 × 2 + 8 + 7 × 2 + 2 × 2 = 32 for seat 0 and 3 × 2 + 4 + 3 = 13 for seat 1; the
      right is 5 for seat 0 and 3 × 2 = 6 for seat 1.
    rules: [values, suit-doubling, flank, jack, queen, king]
    given:
      to_move: 1
      hands: [[KC, QD], [QC, 10C]]
      up: {left: [[], [3H]], center: [[3D, 8D, 7D, 2D], [3S, 4S]], right: [[5H], [3C, JC]]}
    expect: {scores: {center: [32, 13], right: [5, 6]}}
    steps:
      - do: play QC right
        expect: {down: {right: [[5H], [3C, JC, QC]]}}
      - do: play KC center 3S
        expect: {down: {center: [[KC], [3S]]}}

  - id: four-in-every-zone
    why: >-
      In the center 4S is doubled under 5S, and 4H flanks in from the left. In the right the Jack
      doubles 4C, the lowest card there. The Queen then buries it, and the King takes 4S. As loaded,
      the center is 4 × 2 + 5 + 4 = 17 for seat 0 and 4 × 2 + 6 × 2 + 9 × 2 + 10 = 48 for seat 1;
      the right is 4 × 2 = 8 for seat 0 and 6 for seat 1.
    rules: [values, suit-doubling, flank, jack, queen, king]
    given:
      to_move: 0
      hands: [[QS, AH], [KS, 8C]]
      up: {left: [[4H], []], center: [[4S, 5S], [4D, 6D, 9D, 10D]], right: [[4C, JS], [6H]]}
    expect: {scores: {center: [17, 48], right: [8, 6]}}
    steps:
      - do: play QS right
        expect: {down: {right: [[4C, JS, QS], [6H]]}}
      - do: play KS center 4S
        expect: {down: {center: [[4S], [KS]]}}

  - id: five-in-every-zone
    why: >-
      In the center 5S is doubled under 6S, and 5H flanks in from the left. In the right the Jack
      doubles 5C, the lowest card there. The Queen then buries it, and the King takes 5S. As loaded,
      the center is 5 × 2 + 8 + 1 × 2 + 4 × 2 = 28 for seat 0 and 5 × 2 + 6 + 5 = 21 for seat 1; the
      right is 7 for seat 0 and 5 × 2 = 10 for seat 1.
    rules: [values, suit-doubling, flank, jack, queen, king]
    given:
      to_move: 1
      hands: [[KD, 3H], [QD, JS]]
      up: {left: [[], [5H]], center: [[5D, 8D, AD, 4D], [5S, 6S]], right: [[7H], [5C, JD]]}
    expect: {scores: {center: [28, 21], right: [7, 10]}}
    steps:
      - do: play QD right
        expect: {down: {right: [[7H], [5C, JD, QD]]}}
      - do: play KD center 5S
        expect: {down: {center: [[KD], [5S]]}}

  - id: six-in-every-zone
    why: >-
      In the center 6S is doubled under 7S, and 6H flanks in from the left. In the right the Jack
      doubles 6C, the lowest card there. The Queen then buries it, and the King takes 6S. As loaded,
      the center is 6 × 2 + 7 + 6 = 25 for seat 0 and 6 × 2 + 10 + 4 × 2 + 3 × 2 = 36 for seat 1;
      the right is 6 × 2 = 12 for seat 0 and 8 for seat 1.
    rules: [values, suit-doubling, flank, jack, queen, king]
    given:
      to_move: 0
      hands: [[QH, 9S], [KH, 5H]]
      up: {left: [[6H], []], center: [[6S, 7S], [6D, 10D, 4D, 3D]], right: [[6C, JH], [8H]]}
    expect: {scores: {center: [25, 36], right: [12, 8]}}
    steps:
      - do: play QH right
        expect: {down: {right: [[6C, JH, QH], [8H]]}}
      - do: play KH center 6S
        expect: {down: {center: [[6S], [KH]]}}

  - id: seven-in-every-zone
    why: >-
      In the center 7S is doubled under 8S, and 7H flanks in from the left. In the right the Jack
      doubles 7C, the lowest card there. The Queen then buries it, and the King takes 7S. As loaded,
      the center is 7 × 2 + 6 × 2 + 5 × 2 + 8 = 44 for seat 0 and 7 × 2 + 8 + 7 = 29 for seat 1; the
      right is 9 for seat 0 and 7 × 2 = 14 for seat 1.
    rules: [values, suit-doubling, flank, jack, queen, king]
    given:
      to_move: 1
      hands: [[KC, 3C], [QC, 4S]]
      up: {left: [[], [7H]], center: [[7D, 6D, 5D, 8D], [7S, 8S]], right: [[9H], [7C, JC]]}
    expect: {scores: {center: [44, 29], right: [9, 14]}}
    steps:
      - do: play QC right
        expect: {down: {right: [[9H], [7C, JC, QC]]}}
      - do: play KC center 7S
        expect: {down: {center: [[KC], [7S]]}}

  - id: eight-in-every-zone
    why: >-
      In the center 8S is doubled under 9S, and 8H flanks in from the left. In the right the Jack
      doubles 8C, the lowest card there. The Queen then buries it, and the King takes 8S. As loaded,
      the center is 8 × 2 + 9 + 8 = 33 for seat 0 and 8 + 6 × 2 + 1 × 2 + 2 × 2 = 26 for seat 1; the
      right is 8 × 2 = 16 for seat 0 and 10 for seat 1.
    rules: [values, suit-doubling, flank, jack, queen, king]
    given:
      to_move: 0
      hands: [[QS, 9D], [KS, 5C]]
      up: {left: [[8H], []], center: [[8S, 9S], [8D, 6D, AD, 2D]], right: [[8C, JS], [10H]]}
    expect: {scores: {center: [33, 26], right: [16, 10]}}
    steps:
      - do: play QS right
        expect: {down: {right: [[8C, JS, QS], [10H]]}}
      - do: play KS center 8S
        expect: {down: {center: [[8S], [KS]]}}

  - id: nine-in-every-zone
    why: >-
      In the center 9S is doubled under 10S, and 9H flanks in from the left. In the right the Jack
      doubles 9C, the lowest card there. The Queen then buries it, and the King takes 9S. As loaded,
      the center is 9 + 8 × 2 + 3 × 2 + 7 × 2 = 45 for seat 0 and 9 × 2 + 10 + 9 = 37 for seat 1;
      the right is 10 for seat 0 and 9 × 2 = 18 for seat 1.
    rules: [values, suit-doubling, flank, jack, queen, king]
    given:
      to_move: 1
      hands: [[KD, 4D], [QD, 5S]]
      up: {left: [[], [9H]], center: [[9D, 8D, 3D, 7D], [9S, 10S]], right: [[10H], [9C, JD]]}
    expect: {scores: {center: [45, 37], right: [10, 18]}}
    steps:
      - do: play QD right
        expect: {down: {right: [[10H], [9C, JD, QD]]}}
      - do: play KD center 9S
        expect: {down: {center: [[KD], [9S]]}}

  - id: ten-in-every-zone
    why: >-
      In the center 10S is the top of its suit, and 10D flanks in from the left. In the right the
      Jack doubles 10C, which is his own and of the weaker suit. The Queen then buries it, and the
      King takes 10S. As loaded, the center is 10 + 9 × 2 + 10 = 38 for seat 0 and 9 + 4 × 2 + 2 × 2
      + 1 × 2 = 23 for seat 1; the right is 10 × 2 = 20 for seat 0 and 10 for seat 1.
    rules: [values, suit-doubling, flank, jack, queen, king]
    given:
      to_move: 0
      hands: [[QH, 2S], [KH, 4H]]
      up: {left: [[10D], []], center: [[10S, 9S], [9D, 4D, 2D, AD]], right: [[10C, JH], [10H]]}
    expect: {scores: {center: [38, 23], right: [20, 10]}}
    steps:
      - do: play QH right
        expect: {down: {right: [[10C, JH, QH], [10H]]}}
      - do: play KH center 10S
        expect: {down: {center: [[10S], [KH]]}}

  - id: five-leads-a-four
    why: >-
      5 is above 4, though clubs are the weakest suit. After the bids, the center is 4 for seat 0
      and 5 for seat 1.
    rules: [lead, values]
    given:
      phase: shuffle
      reserves: [[4S], [5C]]
    steps:
      - shuffle 4S 5C
      - bid 4S
      - do: bid 5C
        expect: {to_move: 1, scores: {center: [4, 5]}}

  - id: four-leads-a-three
    why: >-
      4 is above 3, though hearts are weaker than spades. After the bids, the center is 3 for seat 0
      and 4 for seat 1.
    rules: [lead, values]
    given:
      phase: shuffle
      reserves: [[3S], [4H]]
    steps:
      - shuffle 3S 4H
      - bid 3S
      - do: bid 4H
        expect: {to_move: 1, scores: {center: [3, 4]}}

  - id: three-leads-a-two
    why: >-
      3 is above 2, though clubs are weaker than diamonds. After the bids, the center is 2 for seat
      0 and 3 for seat 1.
    rules: [lead, values]
    given:
      phase: shuffle
      reserves: [[2D], [3C]]
    steps:
      - shuffle 2D 3C
      - bid 2D
      - do: bid 3C
        expect: {to_move: 1, scores: {center: [2, 3]}}
