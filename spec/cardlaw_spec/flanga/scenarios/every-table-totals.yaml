# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
#
# Suits, Jacks and flanks at each size of table.
# Each seat has the seven cards of a real battle. Where a position needs most of them laid, some
# seats of the larger tables are already out, but never the last seat.
game: flanga
scenarios:
  - id: three-seats-two-suits-and-a-jack
    why: >-
      In the left, seat 2's suits double 2D and 4C. Its Jack joins no suit, and doubles 8C, the
      lowest card left; 9S, its sixth card there, counts once. Seat 0's Jack doubles a 10. Once a
      King takes JD, 8C counts once. After 9S, the left is 10 × 2 = 20 for seat 0 and 10 + 2 × 2 + 8
      × 2 + 4 × 2 + 9 = 47 for seat 2. After KS, the left is 10 + 2 × 2 + 8 + 4 × 2 + 9 = 39 for
      seat 2.
    rules: [suit-doubling, jack, king, face-down, turns]
    rulings: {jack_target: own}
    given:
      to_move: 2
      hands: [[KS], [5D], [9S]]
      up:
        left: [[10H, JC], [], [10D, 2D, 8C, 4C, JD]]
        center: [[AD, 5H, 2S, 2C], [2H, 9D, 10S, 6C, 4H, AS], [6S]]
    steps:
      - do: play 9S left
        expect: {scores: {left: [20, 0, 47]}}
      - do: play KS left JD
        expect: {scores: {left: [20, 0, 39]}}

  - id: four-seats-two-suits-and-a-jack
    why: >-
      In the left, seat 3's suits double 2H and 4S. Its Jack joins no suit, and doubles 8S, the
      lowest card left; 9D, its sixth card there, counts once. Seat 0's Jack doubles a 10. Once a
      King takes JH, 8S counts once. After 9D, the left is 10 × 2 = 20 for seat 0 and 10 + 2 × 2 + 8
      × 2 + 4 × 2 + 9 = 47 for seat 3. After KD, the left is 10 + 2 × 2 + 8 + 4 × 2 + 9 = 39 for
      seat 3.
    rules: [suit-doubling, jack, king, face-down, turns]
    rulings: {jack_target: own}
    given:
      to_move: 3
      hands: [[KD], [QS], [], [9D]]
      up:
        left: [[10C, JS], [], [], [10H, 2H, 8S, 4S, JH]]
        center: [[AC, 6S, 2D, 5H], [3D, 7H, 9C, 5S, 9S, 10D], [6H, AS, 5D, 2C, 8C, 7D, 3H], [4D]]
    steps:
      - do: play 9D left
        expect: {scores: {left: [20, 0, 0, 47]}}
      - do: play KD left JH
        expect: {scores: {left: [20, 0, 0, 39]}}

  - id: five-seats-two-suits-and-a-jack
    why: >-
      In the left, seat 4's suits double 2C and 4D. Its Jack joins no suit, and doubles 8D, the
      lowest card left; 9H, its sixth card there, counts once. Seat 0's Jack doubles a 10. Once a
      King takes JC, 8D counts once. After 9H, the left is 10 × 2 = 20 for seat 0 and 10 + 2 × 2 + 8
      × 2 + 4 × 2 + 9 = 47 for seat 4. After KH, the left is 10 + 2 × 2 + 8 + 4 × 2 + 9 = 39 for
      seat 4.
    rules: [suit-doubling, jack, king, face-down, turns]
    rulings: {jack_target: own}
    given:
      out: [2]
      to_move: 4
      hands: [[KH], [JS], [], [QD], [9H]]
      up:
        left: [[10S, JD], [], [], [], [10C, 2C, 8D, 4D, JC]]
        center: [[6H, 7C, 8S, 10D], [AD, 5S, AH, 5C, 6S, 9D], [], [8H, 4C, 6D, 7S, 5H, 5D], [10H]]
    steps:
      - do: play 9H left
        expect: {scores: {left: [20, 0, 0, 0, 47]}}
      - do: play KH left JC
        expect: {scores: {left: [20, 0, 0, 0, 39]}}

  - id: six-seats-two-suits-and-a-jack
    why: >-
      In the left, seat 5's suits double 2S and 4H. Its Jack joins no suit, and doubles 8H, the
      lowest card left; 9C, its sixth card there, counts once. Seat 0's Jack doubles a 10. Once a
      King takes JS, 8H counts once. After 9C, the left is 10 × 2 = 20 for seat 0 and 10 + 2 × 2 + 8
      × 2 + 4 × 2 + 9 = 47 for seat 5. After KC, the left is 10 + 2 × 2 + 8 + 4 × 2 + 9 = 39 for
      seat 5.
    rules: [suit-doubling, jack, king, face-down, turns]
    rulings: {jack_target: own}
    given:
      out: [1, 2]
      to_move: 5
      hands: [[KC], [], [], [6D], [7S], [9C]]
      up:
        left: [[10D, JH], [], [], [], [], [10S, 2S, 8H, 4H, JS]]
        center:
          - [9D, 8S, 5H, 3C]
          - []
          - []
          - [2D, 4S, 9H, 6C, 3H, 3S]
          - [2H, 8C, 5D, 6S, 7H, 4C]
          - [10H]
    steps:
      - do: play 9C left
        expect: {scores: {left: [20, 0, 0, 0, 0, 47]}}
      - do: play KC left JS
        expect: {scores: {left: [20, 0, 0, 0, 0, 39]}}

  - id: seven-seats-two-suits-and-a-jack
    why: >-
      In the left, seat 6's suits double 2D and 4C. Its Jack joins no suit, and doubles 8C, the
      lowest card left; 9S, its sixth card there, counts once. Seat 1's Jack doubles a 10. Once a
      King takes JD, 8C counts once. After 9S, the left is 10 × 2 = 20 for seat 1 and 10 + 2 × 2 + 8
      × 2 + 4 × 2 + 9 = 47 for seat 6. After KS, the left is 10 + 2 × 2 + 8 + 4 × 2 + 9 = 39 for
      seat 6.
    rules: [suit-doubling, jack, king, face-down, turns]
    rulings: {jack_target: own}
    given:
      out: [0, 2, 4]
      to_move: 6
      hands: [[], [KS], [], [AC], [], [], [9S]]
      up:
        left: [[], [10H, JC], [], [], [], [], [10D, 2D, 8C, 4C, JD]]
        center:
          - []
          - [3H, 3D, 8S, 6C]
          - []
          - [3C, AD, 2S, 2H, 6H, 10S]
          - []
          - [6D, 5H, 2C, 7S, 5D, 4S, 9H]
          - [AS]
    steps:
      - do: play 9S left
        expect: {scores: {left: [0, 20, 0, 0, 0, 0, 47]}}
      - do: play KS left JD
        expect: {scores: {left: [0, 20, 0, 0, 0, 0, 39]}}

  - id: three-seats-three-jacks-share-their-cards
    why: >-
      Seat 2's three Jacks double both 4s, and the third has nothing to double until 7D arrives.
      Once a King takes one Jack, the other two still double the 4s. As loaded, the left is 4 × 2 +
      4 × 2 = 16 for seat 2. After 7D, the left is 4 × 2 + 4 × 2 + 7 × 2 = 30 for seat 2. After KC,
      the left is 4 × 2 + 4 × 2 + 7 = 23 for seat 2.
    rules: [jack-pair, jack, king]
    rulings: {more_jacks: next_lowest, flank_home: counts}
    given:
      to_move: 2
      hands: [[KC], [AC], [7D]]
      up:
        left: [[], [], [JC, 4H, JS, 4S, JD]]
        center: [[5D, 4C, 5S, 7H, 9H, 4D], [8C, 6H, 3D, 9S, 10C, AD], [10D]]
    expect: {scores: {left: [0, 0, 16]}}
    steps:
      - do: play 7D left
        expect: {scores: {left: [0, 0, 30]}}
      - do: play KC left JC
        expect: {scores: {left: [0, 0, 23]}}

  - id: four-seats-three-jacks-share-their-cards
    why: >-
      Seat 3's three Jacks double both 4s, and the third has nothing to double until 7H arrives.
      Once a King takes one Jack, the other two still double the 4s. As loaded, the left is 4 × 2 +
      4 × 2 = 16 for seat 3. After 7H, the left is 4 × 2 + 4 × 2 + 7 × 2 = 30 for seat 3. After KS,
      the left is 4 × 2 + 4 × 2 + 7 = 23 for seat 3.
    rules: [jack-pair, jack, king]
    rulings: {more_jacks: next_lowest, flank_home: counts}
    given:
      to_move: 3
      hands: [[KS], [QS], [], [7H]]
      up:
        left: [[], [], [], [JS, 4C, JD, 4D, JH]]
        center:
          - [5C, 10H, 3S, 7D, 3C, 3D]
          - [2D, 6H, 9S, 6C, 8C, AS]
          - [6S, 9C, 2H, 8D, 10C, 10S, AD]
          - [4S]
    expect: {scores: {left: [0, 0, 0, 16]}}
    steps:
      - do: play 7H left
        expect: {scores: {left: [0, 0, 0, 30]}}
      - do: play KS left JS
        expect: {scores: {left: [0, 0, 0, 23]}}

  - id: five-seats-three-jacks-share-their-cards
    why: >-
      Seat 4's three Jacks double both 4s, and the third has nothing to double until 7C arrives.
      Once a King takes one Jack, the other two still double the 4s. As loaded, the left is 4 × 2 +
      4 × 2 = 16 for seat 4. After 7C, the left is 4 × 2 + 4 × 2 + 7 × 2 = 30 for seat 4. After KD,
      the left is 4 × 2 + 4 × 2 + 7 = 23 for seat 4.
    rules: [jack-pair, jack, king]
    rulings: {more_jacks: next_lowest, flank_home: counts}
    given:
      out: [3]
      to_move: 4
      hands: [[KD], [QC], [7D], [], [7C]]
      up:
        left: [[], [], [], [], [JD, 4S, JH, 4H, JC]]
        center:
          - [9C, 5S, 2H, 4D, 5D, 3C]
          - [3D, 2C, 3S, 6H, 8C, 10D]
          - [AH, 2S, AD, AC, 5C, 9S]
          - []
          - [9D]
    expect: {scores: {left: [0, 0, 0, 0, 16]}}
    steps:
      - do: play 7C left
        expect: {scores: {left: [0, 0, 0, 0, 30]}}
      - do: play KD left JD
        expect: {scores: {left: [0, 0, 0, 0, 23]}}

  - id: six-seats-three-jacks-share-their-cards
    why: >-
      Seat 5's three Jacks double both 4s, and the third has nothing to double until 7S arrives.
      Once a King takes one Jack, the other two still double the 4s. As loaded, the left is 4 × 2 +
      4 × 2 = 16 for seat 5. After 7S, the left is 4 × 2 + 4 × 2 + 7 × 2 = 30 for seat 5. After KH,
      the left is 4 × 2 + 4 × 2 + 7 = 23 for seat 5.
    rules: [jack-pair, jack, king]
    rulings: {more_jacks: next_lowest, flank_home: counts}
    given:
      out: [0, 2]
      to_move: 5
      hands: [[], [KH], [], [QS], [], [7S]]
      up:
        left: [[], [], [], [], [], [JH, 4D, JC, 4C, JS]]
        center:
          - []
          - [AH, 9D, 2S, 6C, 8C, 5D]
          - []
          - [3C, 4H, 2D, AS, 2H, AC]
          - [7D, 10S, 8H, 9C, 7H, 3D, 4S]
          - [5S]
    expect: {scores: {left: [0, 0, 0, 0, 0, 16]}}
    steps:
      - do: play 7S left
        expect: {scores: {left: [0, 0, 0, 0, 0, 30]}}
      - do: play KH left JH
        expect: {scores: {left: [0, 0, 0, 0, 0, 23]}}

  - id: seven-seats-three-jacks-share-their-cards
    why: >-
      Seat 6's three Jacks double both 4s, and the third has nothing to double until 7D arrives.
      Once a King takes one Jack, the other two still double the 4s. As loaded, the left is 4 × 2 +
      4 × 2 = 16 for seat 6. After 7D, the left is 4 × 2 + 4 × 2 + 7 × 2 = 30 for seat 6. After KC,
      the left is 4 × 2 + 4 × 2 + 7 = 23 for seat 6.
    rules: [jack-pair, jack, king]
    rulings: {more_jacks: next_lowest, flank_home: counts}
    given:
      out: [2, 4, 5]
      to_move: 6
      hands: [[KC], [9H], [], [5C], [], [], [7D]]
      up:
        left: [[], [], [], [], [], [], [JC, 4H, JS, 4S, JD]]
        center:
          - [AH, AD, 8S, 8C, 5S, 6H]
          - [4C, 2S, 3H, 9D, 7H, 10D]
          - []
          - [2H, 8D, 10C, AS, 4D, 10H]
          - []
          - []
          - [6S]
    expect: {scores: {left: [0, 0, 0, 0, 0, 0, 16]}}
    steps:
      - do: play 7D left
        expect: {scores: {left: [0, 0, 0, 0, 0, 0, 30]}}
      - do: play KC left JC
        expect: {scores: {left: [0, 0, 0, 0, 0, 0, 23]}}

  - id: five-seats-three-jacks-redouble
    why: >-
      Each of seat 4's three Jacks doubles its 3 again, for 2 × 2 × 2. As loaded, the left is 8 for
      seat 0 and 3 × 8 = 24 for seat 4.
    rules: [jack-pair]
    rulings: {more_jacks: redouble}
    given:
      to_move: 0
      hands: [[9H, 10S, 8C], [6C, 4H, 7S], [10H, QH, JC], [AC, 5S], [QC, 6D]]
      up:
        left: [[8S], [], [], [], [3C, JD, JH, JS]]
        center: [[2H, 9D, 2S], [6S, 2C, 6H, 3D], [4C, 4S, 7D, 7H], [10D, 7C, AS, AH, 4D], [3H]]
    expect: {scores: {left: [8, 0, 0, 0, 24]}}

  - id: six-seats-three-jacks-redouble
    why: >-
      Each of seat 5's three Jacks doubles its 3 again, for 2 × 2 × 2. As loaded, the left is 8 for
      seat 4 and 3 × 8 = 24 for seat 5.
    rules: [jack-pair]
    rulings: {more_jacks: redouble}
    given:
      to_move: 0
      hands: [[7H, 2H, 8C], [AD, 2S, QS], [JS, 4D, QH], [9H, 4S, 10D], [QC, 2C], [4H, AC]]
      up:
        left: [[], [], [], [], [8D], [3S, JH, JC, JD]]
        center:
          - [3C, 9D, 5S, 5H]
          - [8H, 4C, 3D, 10S]
          - [5C, 8S, AH, 2D]
          - [7S, 6C, 6D, 3H]
          - [9C, 6S, 7D, 6H]
          - [7C]
    expect: {scores: {left: [0, 0, 0, 0, 8, 24]}}

  - id: seven-seats-three-jacks-redouble
    why: >-
      Each of seat 6's three Jacks doubles its 3 again, for 2 × 2 × 2. As loaded, the left is 8 for
      seat 5 and 3 × 8 = 24 for seat 6.
    rules: [jack-pair]
    rulings: {more_jacks: redouble}
    given:
      out: [2]
      to_move: 0
      hands: [[8D, 4H, 6D], [9S, QH, 7H], [], [9H, 10S, 4S], [7C, 7D], [4C, 8C], [QS, 8S]]
      up:
        left: [[], [], [], [], [], [8H], [3D, JC, JS, JH]]
        center:
          - [2S, 6H, 9C, 5D]
          - [AD, 6S, 10C, 2H]
          - []
          - [7S, AH, 2D, 5C]
          - [10D, AS, AC, 5H, 4D]
          - [6C, 9D, 3H, 5S]
          - [10H]
    expect: {scores: {left: [0, 0, 0, 0, 0, 8, 24]}}

  - id: three-seats-jacks-of-two-seats-share-the-fives
    why: >-
      Seat 1's Jack doubles seat 2's 5C, which is lower than 5H by its suit, and makes no suit with
      seat 1's 9C. A second Jack, from seat 2, then doubles 5H. As loaded, the left is 5 + 9 = 14
      for seat 1 and 5 × 2 = 10 for seat 2. After JD, the left is 5 × 2 + 9 = 19 for seat 1.
    rules: [jack-pair, jack]
    rulings: {jack_tie: weaker_suit, more_jacks: next_lowest, jack_target: any}
    given:
      to_move: 2
      hands: [[JH, 10C, QH, 2H], [10S, 6S, 3D], [JD, QC, QD, 6C]]
      up: {left: [[], [5H, 9C, JS], [5C]], center: [[AS, 10D, AC], [8C], [4C, 6H]]}
    expect: {scores: {left: [0, 14, 10]}}
    steps:
      - do: play JD left
        expect: {scores: {left: [0, 19, 10]}}

  - id: four-seats-jacks-of-two-seats-share-the-fives
    why: >-
      Seat 2's Jack doubles seat 3's 5C, which is lower than 5H by its suit, and makes no suit with
      seat 2's 9C. A second Jack, from seat 3, then doubles 5H. As loaded, the left is 5 + 9 = 14
      for seat 2 and 5 × 2 = 10 for seat 3. After JD, the left is 5 × 2 + 9 = 19 for seat 2.
    rules: [jack-pair, jack]
    rulings: {jack_tie: weaker_suit, more_jacks: next_lowest, jack_target: any}
    given:
      to_move: 3
      hands: [[8S, 4H, QH, 7H], [8C, 6D, 10C, AH], [7D, 10S, 2S], [JD, 6S, 3S, QD]]
      up:
        left: [[], [], [5H, 9C, JS], [5C]]
        center: [[4D, 10H, 7S], [4C, 10D, 2H], [8D], [3H, AS]]
    expect: {scores: {left: [0, 0, 14, 10]}}
    steps:
      - do: play JD left
        expect: {scores: {left: [0, 0, 19, 10]}}

  - id: five-seats-jacks-of-two-seats-share-the-fives
    why: >-
      Seat 3's Jack doubles seat 4's 5C, which is lower than 5H by its suit, and makes no suit with
      seat 3's 9C. A second Jack, from seat 4, then doubles 5H. As loaded, the left is 5 + 9 = 14
      for seat 3 and 5 × 2 = 10 for seat 4. After JD, the left is 5 × 2 + 9 = 19 for seat 3.
    rules: [jack-pair, jack]
    rulings: {jack_tie: weaker_suit, more_jacks: next_lowest, jack_target: any}
    given:
      to_move: 4
      hands: [[3S, 3H, 4C], [9D, 2H, 7D], [2D, 8C, 9S], [AC, 7S, 3C], [JD, AH, 5S, 6D]]
      up:
        left: [[], [], [], [5H, 9C, JS], [5C]]
        center: [[8D, 6C, 7H, 8S], [2C, 6S, 4D, 6H], [2S, 7C, 3D, 9H], [4H], [AS, 10D]]
    expect: {scores: {left: [0, 0, 0, 14, 10]}}
    steps:
      - do: play JD left
        expect: {scores: {left: [0, 0, 0, 19, 10]}}

  - id: six-seats-jacks-of-two-seats-share-the-fives
    why: >-
      Seat 4's Jack doubles seat 5's 5C, which is lower than 5H by its suit, and makes no suit with
      seat 4's 9C. A second Jack, from seat 5, then doubles 5H. As loaded, the left is 5 + 9 = 14
      for seat 4 and 5 × 2 = 10 for seat 5. After JD, the left is 5 × 2 + 9 = 19 for seat 4.
    rules: [jack-pair, jack]
    rulings: {jack_tie: weaker_suit, more_jacks: next_lowest, jack_target: any}
    given:
      to_move: 5
      hands: [[QS, 5S, QC], [QD, 3D, 8C], [JH, JC, 7D], [2C, 6C, 6S], [6D, 4H, AD], [JD, 9H, QH]]
      up:
        left: [[], [], [], [], [5H, 9C, JS], [5C]]
        center:
          - [8S, 10D, 10C, 6H]
          - [AC, 10S, 8D, 8H]
          - [5D, AS, 7H, 3C]
          - [2H, 4C, 7S, 4D]
          - [4S]
          - [10H, 2D, 9S]
    expect: {scores: {left: [0, 0, 0, 0, 14, 10]}}
    steps:
      - do: play JD left
        expect: {scores: {left: [0, 0, 0, 0, 19, 10]}}

  - id: seven-seats-jacks-of-two-seats-share-the-fives
    why: >-
      Seat 5's Jack doubles seat 6's 5C, which is lower than 5H by its suit, and makes no suit with
      seat 5's 9C. A second Jack, from seat 6, then doubles 5H. As loaded, the left is 5 + 9 = 14
      for seat 5 and 5 × 2 = 10 for seat 6. After JD, the left is 5 × 2 + 9 = 19 for seat 5.
    rules: [jack-pair, jack]
    rulings: {jack_tie: weaker_suit, more_jacks: next_lowest, jack_target: any}
    given:
      out: [3]
      to_move: 6
      hands:
        - [AS, 3S, JC]
        - [QC, 5S, QD]
        - [10C, 3C, 6D]
        - []
        - [8S, QS, 2S]
        - [5D, QH, 6H]
        - [JD, JH, 9D, 6C]
      up:
        left: [[], [], [], [], [], [5H, 9C, JS], [5C]]
        center:
          - [9S, 4H, 2D, 4C]
          - [AH, 3D, 7S, 2C]
          - [6S, 7C, 9H, 4D]
          - []
          - [AD, AC, 4S, 10H]
          - [8D]
          - [8C, 7D]
    expect: {scores: {left: [0, 0, 0, 0, 0, 14, 10]}}
    steps:
      - do: play JD left
        expect: {scores: {left: [0, 0, 0, 0, 0, 19, 10]}}

  - id: three-seats-six-of-a-suit-double-three
    why: >-
      Of seat 2's six cards of one suit, only the lowest three count twice. So it is with seat 0's
      five, whose Jack takes none of those places and doubles the 7. As loaded, the left is 2 × 2 +
      3 × 2 + 5 × 2 + 7 × 2 + 9 = 43 for seat 0 and 1 × 2 + 2 × 2 + 4 × 2 + 5 + 6 + 9 = 34 for seat
      2.
    rules: [suit-doubling]
    rulings: {jack_target: own, long_suit: three_lowest}
    given:
      to_move: 1
      hands: [[], [3S], []]
      up:
        left: [[JD, 2D, 3D, 5D, 7D, 9D], [], [AH, 2H, 4H, 5H, 6H, 9H]]
        center: [[4S], [6D, AS, 4C, 3H, 10C, 10D], [8D]]
    expect: {scores: {left: [43, 0, 34]}}

  - id: four-seats-six-of-a-suit-double-three
    why: >-
      Of seat 3's six cards of one suit, only the lowest three count twice. So it is with seat 1's
      five, whose Jack takes none of those places and doubles the 7. As loaded, the left is 2 × 2 +
      3 × 2 + 5 × 2 + 7 × 2 + 9 = 43 for seat 1 and 1 × 2 + 2 × 2 + 4 × 2 + 5 + 6 + 9 = 34 for seat
      3.
    rules: [suit-doubling]
    rulings: {jack_target: own, long_suit: three_lowest}
    given:
      to_move: 2
      hands: [[], [], [QD], []]
      up:
        left: [[], [JH, 2H, 3H, 5H, 7H, 9H], [], [AC, 2C, 4C, 5C, 6C, 9C]]
        center: [[6D, 3S, 3C, 10H, AS, 7C, 2D], [6S], [AH, 8C, 10D, 9S, AD, 8H], [8S]]
    expect: {scores: {left: [0, 43, 0, 34]}}

  - id: five-seats-six-of-a-suit-double-three
    why: >-
      Of seat 4's six cards of one suit, only the lowest three count twice. So it is with seat 1's
      five, whose Jack takes none of those places and doubles the 7. As loaded, the left is 2 × 2 +
      3 × 2 + 5 × 2 + 7 × 2 + 9 = 43 for seat 1 and 1 × 2 + 2 × 2 + 4 × 2 + 5 + 6 + 9 = 34 for seat
      4.
    rules: [suit-doubling]
    rulings: {jack_target: own, long_suit: three_lowest}
    given:
      out: [2]
      to_move: 3
      hands: [[], [], [], [QC], []]
      up:
        left: [[], [JC, 2C, 3C, 5C, 7C, 9C], [], [], [AS, 2S, 4S, 5S, 6S, 9S]]
        center: [[3H, 4C, 5D, 7S, 4H, AC, 8D], [6H], [], [2D, 3S, 10C, 8H, 9H, 3D], [7H]]
    expect: {scores: {left: [0, 43, 0, 0, 34]}}

  - id: six-seats-six-of-a-suit-double-three
    why: >-
      Of seat 5's six cards of one suit, only the lowest three count twice. So it is with seat 1's
      five, whose Jack takes none of those places and doubles the 7. As loaded, the left is 2 × 2 +
      3 × 2 + 5 × 2 + 7 × 2 + 9 = 43 for seat 1 and 1 × 2 + 2 × 2 + 4 × 2 + 5 + 6 + 9 = 34 for seat
      5.
    rules: [suit-doubling]
    rulings: {jack_target: own, long_suit: three_lowest}
    given:
      out: [0, 4]
      to_move: 2
      hands: [[], [], [10H], [QD], [], []]
      up:
        left: [[], [JS, 2S, 3S, 5S, 7S, 9S], [], [], [], [AD, 2D, 4D, 5D, 6D, 9D]]
        center: [[], [3C], [AS, 5C, 9H, 10D, 3H, 8C], [AC, 8H, 4S, 3D, 10C, 6S], [], [9C]]
    expect: {scores: {left: [0, 43, 0, 0, 0, 34]}}

  - id: seven-seats-six-of-a-suit-double-three
    why: >-
      Of seat 6's six cards of one suit, only the lowest three count twice. So it is with seat 1's
      five, whose Jack takes none of those places and doubles the 7. As loaded, the left is 2 × 2 +
      3 × 2 + 5 × 2 + 7 × 2 + 9 = 43 for seat 1 and 1 × 2 + 2 × 2 + 4 × 2 + 5 + 6 + 9 = 34 for seat
      6.
    rules: [suit-doubling]
    rulings: {jack_target: own, long_suit: three_lowest}
    given:
      out: [0, 2, 5]
      to_move: 3
      hands: [[], [], [], [8C], [QC], [], []]
      up:
        left: [[], [JD, 2D, 3D, 5D, 7D, 9D], [], [], [], [], [AH, 2H, 4H, 5H, 6H, 9H]]
        center: [[], [2C], [], [4C, 5S, 6D, 8H, AS, 10C], [4S, 9C, 3H, 4D, 10S, AD], [], [6S]]
    expect: {scores: {left: [0, 43, 0, 0, 0, 0, 34]}}

  - id: three-seats-long-suit-flanks-with-three-doubled
    why: >-
      Seat 2 holds the left with five of a suit. The flank carries the doubling of the lowest three,
      and no more. As loaded, the center is 10 + 8 × 2 + 6 + 4 × 2 + 9 + 6 = 55 for seat 0, 1 × 2 +
      1 + 2 × 2 + 5 + 7 + 2 = 21 for seat 1 and 6 + 2 × 2 + 3 × 2 + 5 × 2 + 7 + 8 = 41 for seat 2.
    rules: [flank-value, suit-doubling]
    rulings: {flank_value: suited, long_suit: three_lowest}
    given:
      to_move: 0
      hands: [[JD], [7C], [QH]]
      up:
        left: [[], [], [2H, 3H, 5H, 7H, 8H]]
        center: [[10C, 8D, 6H, 4S, 9D, 6S], [AC, AH, 2S, 5D, 7S, 2C], [6C]]
    expect: {scores: {center: [55, 21, 41]}}

  - id: four-seats-long-suit-flanks-with-three-doubled
    why: >-
      Seat 3 holds the left with five of a suit. The flank carries the doubling of the lowest three,
      and no more. As loaded, the center is 4 + 5 + 2 × 2 + 2 + 5 = 20 for seat 0, 9 + 1 + 10 + 2 ×
      2 + 3 × 2 + 9 = 39 for seat 1, 1 × 2 + 7 + 3 + 10 + 1 × 2 + 4 = 28 for seat 2 and 6 + 2 × 2 +
      3 × 2 + 5 × 2 + 7 + 8 = 41 for seat 3.
    rules: [flank-value, suit-doubling]
    rulings: {flank_value: suited, long_suit: three_lowest}
    given:
      to_move: 0
      hands: [[6C, JC], [QD], [5S], [AS]]
      up:
        left: [[], [], [], [2C, 3C, 5C, 7C, 8C]]
        center: [[4C, 5H, 2D, 2S, 5D], [9S, AC, 10D, 2H, 3D, 9H], [AH, 7D, 3S, 10C, AD, 4H], [6H]]
    expect: {scores: {center: [20, 39, 28, 41]}}

  - id: five-seats-long-suit-flanks-with-three-doubled
    why: >-
      Seat 4 holds the left with five of a suit. The flank carries the doubling of the lowest three,
      and no more. As loaded, the center is 4 × 2 + 10 + 6 + 10 + 2 × 2 + 6 = 44 for seat 0, 2 + 9 +
      1 × 2 + 9 + 4 × 2 + 3 = 33 for seat 1, 2 + 1 × 2 + 7 × 2 + 1 + 9 + 3 = 31 for seat 2 and 3 + 2
      × 2 + 3 × 2 + 5 × 2 + 7 + 8 = 38 for seat 4.
    rules: [flank-value, suit-doubling]
    rulings: {flank_value: suited, long_suit: three_lowest}
    given:
      out: [3]
      to_move: 0
      hands: [[5H], [JC], [7H], [], [4D]]
      up:
        left: [[], [], [], [], [2S, 3S, 5S, 7S, 8S]]
        center:
          - [4S, 10D, 6C, 10H, 2C, 6S]
          - [2D, 9C, AH, 9S, 4C, 3H]
          - [2H, AC, 7D, AS, 9D, 3C]
          - []
          - [3D]
    expect: {scores: {center: [44, 33, 31, 0, 38]}}

  - id: six-seats-long-suit-flanks-with-three-doubled
    why: >-
      Seat 5 holds the left with five of a suit. The flank carries the doubling of the lowest three,
      and no more. As loaded, the center is 2 + 9 + 5 + 3 + 6 × 2 = 31 for seat 0, 1 × 2 + 1 + 4 + 6
      + 2 = 15 for seat 1, 4 × 2 + 2 × 2 + 5 + 10 + 8 + 9 = 44 for seat 4 and 1 + 2 × 2 + 3 × 2 + 5
      × 2 + 7 + 8 = 36 for seat 5.
    rules: [flank-value, suit-doubling]
    rulings: {flank_value: suited, long_suit: three_lowest}
    given:
      out: [2, 3]
      to_move: 0
      hands: [[QH, QD], [8H, JC], [], [], [5S], [QC]]
      up:
        left: [[], [], [], [], [], [2D, 3D, 5D, 7D, 8D]]
        center:
          - [2C, 9D, 5H, 3S, 6D]
          - [AS, AC, 4D, 6H, 2S]
          - []
          - []
          - [4S, 2H, 5C, 10D, 8S, 9H]
          - [AH]
    expect: {scores: {center: [31, 15, 0, 0, 44, 36]}}

  - id: seven-seats-long-suit-flanks-with-three-doubled
    why: >-
      Seat 6 holds the left with five of a suit. The flank carries the doubling of the lowest three,
      and no more. As loaded, the center is 2 + 10 + 7 + 9 + 8 × 2 = 44 for seat 0, 9 × 2 + 4 + 4 +
      4 + 10 + 1 × 2 = 42 for seat 1, 9 + 2 × 2 + 9 + 7 + 3 + 3 × 2 = 38 for seat 3 and 6 + 2 × 2 +
      3 × 2 + 5 × 2 + 7 + 8 = 41 for seat 6.
    rules: [flank-value, suit-doubling]
    rulings: {flank_value: suited, long_suit: three_lowest}
    given:
      out: [2, 4, 5]
      to_move: 0
      hands: [[5S, 8C], [6C], [], [7C], [], [], [QH]]
      up:
        left: [[], [], [], [], [], [], [2H, 3H, 5H, 7H, 8H]]
        center:
          - [2C, 10H, 7D, 9S, 8S]
          - [9D, 4S, 4C, 4H, 10D, AC]
          - []
          - [9H, 2D, 9C, 7S, 3D, 3S]
          - []
          - []
          - [6S]
    expect: {scores: {center: [44, 42, 0, 38, 0, 0, 41]}}

  - id: two-seats-jack-heads-no-suit-in-a-flank
    why: >-
      Seat 1 holds the left with 6S and the Jack of that suit. They make no suit, so 6S flanks
      undoubled. As loaded, the center is 3 + 4 = 7 for seat 0 and 4 + 6 = 10 for seat 1.
    rules: [flank-value, suit-doubling]
    rulings: {flank_value: suited}
    given:
      to_move: 0
      hands: [[6C, 2D, 8H, 6D, 8C], [5S, JD, 7C, 10S]]
      up: {left: [[], [6S, JS]], center: [[3H, 4C], [4S]]}
    expect: {scores: {center: [7, 10]}}

  - id: three-seats-jack-heads-no-suit-in-a-flank
    why: >-
      Seat 2 holds the left with 6D and the Jack of that suit. They make no suit, so 6D flanks
      undoubled. As loaded, the center is 7 + 7 + 6 = 20 for seat 0, 3 + 6 + 6 = 15 for seat 1 and 1
      + 6 = 7 for seat 2.
    rules: [flank-value, suit-doubling]
    rulings: {flank_value: suited}
    given:
      to_move: 0
      hands: [[JH, QS, 9D, 5H], [QH, QC, 3S, 8D], [7S, 8H, 8C, 3C]]
      up: {left: [[], [], [6D, JD]], center: [[7D, 7H, 6S], [3D, 6C, 6H], [AS]]}
    expect: {scores: {center: [20, 15, 7]}}

  - id: four-seats-jack-heads-no-suit-in-a-flank
    why: >-
      Seat 3 holds the left with 6H and the Jack of that suit. They make no suit, so 6H flanks
      undoubled. As loaded, the center is 5 + 3 = 8 for seat 0, 6 + 3 = 9 for seat 1, 4 + 9 = 13 for
      seat 2 and 8 + 6 = 14 for seat 3.
    rules: [flank-value, suit-doubling]
    rulings: {flank_value: suited}
    given:
      to_move: 0
      hands: [[8C, 6S, 4H, 9H, 8D], [9D, 4S, JD, 5C, 6C], [10D, QD, 4D, 10H, QC], [2D, QS, 3D, JC]]
      up: {left: [[], [], [], [6H, JH]], center: [[5D, 3H], [6D, 3C], [4C, 9S], [8S]]}
    expect: {scores: {center: [8, 9, 13, 14]}}

  - id: five-seats-jack-heads-no-suit-in-a-flank
    why: >-
      Seat 4 holds the left with 6C and the Jack of that suit. They make no suit, so 6C flanks
      undoubled. As loaded, the center is 7 + 1 = 8 for seat 0, 8 + 10 = 18 for seat 1, 1 + 7 = 8
      for seat 2, 6 + 4 = 10 for seat 3 and 8 + 6 = 14 for seat 4.
    rules: [flank-value, suit-doubling]
    rulings: {flank_value: suited}
    given:
      to_move: 0
      hands:
        - [7S, 4D, QD, 6H, 10C]
        - [10S, AC, QH, 2D, 10D]
        - [7D, JH, 2C, JD, AH]
        - [5S, 2S, JS, 5D, 4S]
        - [5H, 4C, 3S, 8D]
      up:
        left: [[], [], [], [], [6C, JC]]
        center: [[7H, AS], [8C, 10H], [AD, 7C], [6D, 4H], [8S]]
    expect: {scores: {center: [8, 18, 8, 10, 14]}}

  - id: six-seats-jack-heads-no-suit-in-a-flank
    why: >-
      Seat 5 holds the left with 6S and the Jack of that suit. They make no suit, so 6S flanks
      undoubled. As loaded, the center is 6 + 2 = 8 for seat 0, 5 + 1 = 6 for seat 1, 9 + 4 = 13 for
      seat 2, 8 + 1 = 9 for seat 3, 10 + 7 + 9 = 26 for seat 4 and 4 + 6 = 10 for seat 5.
    rules: [flank-value, suit-doubling]
    rulings: {flank_value: suited}
    given:
      to_move: 0
      hands:
        - [8S, 3D, 3S, 9D, 2D]
        - [8D, JC, 7H, 7S, AD]
        - [2S, 5H, 8C, 9S, QH]
        - [5D, 3C, 4S, 7D, QS]
        - [2C, AC, JH, 10C]
        - [10S, 5S, QD, 6H]
      up:
        left: [[], [], [], [], [], [6S, JS]]
        center: [[6C, 2H], [5C, AH], [9C, 4D], [8H, AS], [10D, 7C, 9H], [4H]]
    expect: {scores: {center: [8, 6, 13, 9, 26, 10]}}

  - id: seven-seats-jack-heads-no-suit-in-a-flank
    why: >-
      Seat 6 holds the left with 6D and the Jack of that suit. They make no suit, so 6D flanks
      undoubled. As loaded, the center is 7 + 2 = 9 for seat 0, 2 + 6 = 8 for seat 1, 10 + 6 + 10 =
      26 for seat 2, 9 + 4 + 1 = 14 for seat 3, 5 + 2 + 6 = 13 for seat 4, 7 + 5 + 4 = 16 for seat 5
      and 5 + 6 = 11 for seat 6.
    rules: [flank-value, suit-doubling]
    rulings: {flank_value: suited}
    given:
      to_move: 0
      hands:
        - [7S, QC, 2C, AD, 8S]
        - [QS, 9D, 7C, JH, 5D]
        - [QH, 3C, 3H, 8H]
        - [AS, 10C, 3D, 9H]
        - [8C, 8D, AC, 4C]
        - [QD, 4H, JS, 3S]
        - [JC, 9C, 10S, KH]
      up:
        left: [[], [], [], [], [], [], [6D, JD]]
        center: [[7D, 2S], [2H, 6C], [10D, 6S, 10H], [9S, 4D, AH], [5S, 2D, 6H], [7H, 5C, 4S], [5H]]
    expect: {scores: {center: [9, 8, 26, 14, 13, 16, 11]}}

  - id: three-seats-wide-flank-carries-no-doubling
    why: >-
      Seat 2 holds the left with four number cards and two Jacks. All four flank, each once,
      whatever suits and Jacks do at home. Its Jacks do not get it past seat 0's Jack in the center.
      As loaded, the center is 6 for seat 0 and 7 + 10 + 9 + 9 + 8 = 43 for seat 2. After JD, the
      center is 6 × 2 = 12 for seat 0 and 7 for seat 2.
    rules: [flank-value, jack-block]
    rulings: {jack_target: own, flank_value: plain, jack_block: incoming}
    given:
      to_move: 0
      hands: [[JD], [4C], []]
      up:
        left: [[], [], [JC, 10C, 9C, JS, 9S, 8D]]
        center: [[6S], [AD], [7D]]
        right: [[8S, 6C, 4H, 9D, 9H], [5D, 8C, 6H, AS, 8H], []]
    expect: {scores: {center: [6, 1, 43]}}
    steps:
      - do: play JD center
        expect: {scores: {center: [12, 1, 7]}}

  - id: four-seats-wide-flank-carries-no-doubling
    why: >-
      Seat 3 holds the left with four number cards and two Jacks. All four flank, each once,
      whatever suits and Jacks do at home. Its Jacks do not get it past seat 0's Jack in the center.
      As loaded, the center is 6 for seat 0 and 2 + 10 + 9 + 9 + 8 = 38 for seat 3. After JH, the
      center is 6 × 2 = 12 for seat 0 and 2 for seat 3.
    rules: [flank-value, jack-block]
    rulings: {jack_target: own, flank_value: plain, jack_block: incoming}
    given:
      to_move: 0
      hands: [[JH], [5D], [], []]
      up:
        left: [[], [], [], [JS, 10S, 9S, JD, 9D, 8H]]
        center: [[6H], [2C], [7H], [2H]]
        right: [[8D, 3H, 4S, 6C, 10D], [7S, 10H, 7C, 7D, 3D], [9C, AD, 2S, AH, AC, 5H], []]
    expect: {scores: {center: [6, 2, 7, 38]}}
    steps:
      - do: play JH center
        expect: {scores: {center: [12, 2, 7, 2]}}

  - id: five-seats-wide-flank-carries-no-doubling
    why: >-
      Seat 4 holds the left with four number cards and two Jacks. All four flank, each once,
      whatever suits and Jacks do at home. Its Jacks do not get it past seat 0's Jack in the center.
      As loaded, the center is 8 for seat 0 and 2 + 10 + 9 + 9 + 8 = 38 for seat 4. After JC, the
      center is 8 × 2 = 16 for seat 0 and 2 for seat 4.
    rules: [flank-value, jack-block]
    rulings: {jack_target: own, flank_value: plain, jack_block: incoming}
    given:
      out: [3]
      to_move: 0
      hands: [[JC], [7C], [], [], []]
      up:
        left: [[], [], [], [], [JD, 10D, 9D, JH, 9H, 8C]]
        center: [[8H], [4C], [10S], [], [2C]]
        right: [[10C, AH, AD, 6S, AS], [5S, 2D, AC, 6H, 5C], [10H, 3S, 3C, 5D, 2H, 6D], [], []]
    expect: {scores: {center: [8, 4, 10, 0, 38]}}
    steps:
      - do: play JC center
        expect: {scores: {center: [16, 4, 10, 0, 2]}}

  - id: six-seats-wide-flank-carries-no-doubling
    why: >-
      Seat 5 holds the left with four number cards and two Jacks. All four flank, each once,
      whatever suits and Jacks do at home. Its Jacks do not get it past seat 1's Jack in the center.
      As loaded, the center is 5 for seat 1 and 5 + 10 + 9 + 9 + 8 = 41 for seat 5. After JS, the
      center is 5 × 2 = 10 for seat 1 and 5 for seat 5.
    rules: [flank-value, jack-block]
    rulings: {jack_target: own, flank_value: plain, jack_block: incoming}
    given:
      out: [0, 3]
      to_move: 1
      hands: [[], [JS], [JD], [], [], []]
      up:
        left: [[], [], [], [], [], [JH, 10H, 9H, JC, 9C, 8S]]
        center: [[], [5D], [AS], [], [8H], [5S]]
        right: [[], [3C, 4H, 10D, 4S, 3D], [8C, 7S, 3H, 2D, 5C], [], [3S, 5H, 4C, 4D, AC, 10S], []]
    expect: {scores: {center: [0, 5, 1, 0, 8, 41]}}
    steps:
      - do: play JS center
        expect: {scores: {center: [0, 10, 1, 0, 8, 5]}}

  - id: seven-seats-wide-flank-carries-no-doubling
    why: >-
      Seat 6 holds the left with four number cards and two Jacks. All four flank, each once,
      whatever suits and Jacks do at home. Its Jacks do not get it past seat 1's Jack in the center.
      As loaded, the center is 1 for seat 1 and 5 + 10 + 9 + 9 + 8 = 41 for seat 6. After JD, the
      center is 1 × 2 = 2 for seat 1 and 5 for seat 6.
    rules: [flank-value, jack-block]
    rulings: {flank_value: plain, jack_block: incoming}
    given:
      out: [0, 4, 5]
      to_move: 1
      hands: [[], [JD], [JH], [], [], [], []]
      up:
        left: [[], [], [], [], [], [], [JC, 10C, 9C, JS, 9S, 8D]]
        center: [[], [AD], [7D], [10S], [], [], [5C]]
        right:
          - []
          - [6S, 6H, 7C, 10D, 2C]
          - [9D, 3S, 6C, 4H, 7H]
          - [AS, 5H, 3C, 5D, 3H, 2S]
          - []
          - []
          - []
    expect: {scores: {center: [0, 1, 7, 10, 0, 0, 41]}}
    steps:
      - do: play JD center
        expect: {scores: {center: [0, 2, 7, 10, 0, 0, 5]}}

  - id: three-seats-two-flanks-meet-three-jacks
    why: >-
      Seat 2 flanks from both sides with 9 and 5, past its own Jack. That Jack does not lift the
      block of seat 0's, which holds with one Jack, with two, and with one of the two taken. As
      loaded, the center is 6 + 1 + 7 + 9 = 23 for seat 0, 4 + 3 + 4 + 8 = 19 for seat 1 and 1 × 2 +
      9 + 5 = 16 for seat 2. After JS, the center is 6 + 1 × 2 + 7 + 9 = 24 for seat 0 and 1 × 2 = 2
      for seat 2. After JD, the center is 6 × 2 + 1 × 2 + 7 + 9 = 30 for seat 0, 4 + 3 + 4 + 8 + 3 ×
      2 = 25 for seat 1 and 1 × 2 + 7 = 9 for seat 2. After KC, the center is 6 + 1 × 2 + 7 + 9 = 24
      for seat 0 and 4 + 3 × 2 + 4 + 8 + 3 × 2 + 9 = 37 for seat 1.
    rules: [jack-block, total, flank]
    rulings: {jack_target: own, more_jacks: next_lowest, jack_block: incoming}
    given:
      to_move: 0
      hands: [[JS, JD, QH], [3H, 9D, 10H], [7S, KC, 2H]]
      up:
        left: [[], [], [9S]]
        center: [[6D, AS, 7H, 9C], [4H, 3D, 4S, 8C], [AD, JC]]
        right: [[], [], [5D]]
    expect: {scores: {center: [23, 19, 16]}}
    steps:
      - do: play JS center
        expect: {scores: {center: [24, 19, 2]}}
      - play 3H center
      - play 7S center
      - do: play JD center
        expect: {scores: {center: [30, 25, 9]}}
      - play 9D center
      - do: play KC center JS
        expect: {scores: {center: [24, 37, 9]}}

  - id: four-seats-two-flanks-meet-three-jacks
    why: >-
      Seat 3 flanks from both sides with 9 and 5, past its own Jack. That Jack does not lift the
      block of seat 0's, which holds with one Jack, with two, and with one of the two taken. As
      loaded, the center is 2 + 10 + 10 = 22 for seat 0, 8 + 10 + 9 = 27 for seat 1, 10 + 5 + 8 + 5
      = 28 for seat 2 and 9 × 2 + 9 + 5 = 32 for seat 3. After JD, the center is 2 × 2 + 10 + 10 =
      24 for seat 0 and 9 × 2 = 18 for seat 3. After JH, the center is 2 × 2 + 10 × 2 + 10 = 34 for
      seat 0, 8 + 10 + 9 + 6 = 33 for seat 1, 10 + 5 × 2 + 8 + 5 + 7 = 40 for seat 2 and 9 + 8 × 2 =
      25 for seat 3. After KS, the center is 2 × 2 + 10 + 10 = 24 for seat 0, 8 + 10 + 9 + 6 + 1 × 2
      = 35 for seat 1 and 10 + 5 × 2 + 8 + 5 + 7 + 6 × 2 = 52 for seat 2.
    rules: [jack-block, total, flank]
    rulings: {jack_target: own, more_jacks: next_lowest, jack_block: incoming}
    given:
      to_move: 0
      hands: [[JD, JH, 7C, 2C], [6C, AC, 3S, 8C], [7S, 6D, 5D], [8H, KS, 4H]]
      up:
        left: [[], [], [], [9D]]
        center: [[2D, 10C, 10S], [8S, 10D, 9H], [10H, 5S, 8D, 5C], [9C, JS]]
        right: [[], [], [], [5H]]
    expect: {scores: {center: [22, 27, 28, 32]}}
    steps:
      - do: play JD center
        expect: {scores: {center: [24, 27, 28, 18]}}
      - play 6C center
      - play 7S center
      - play 8H center
      - do: play JH center
        expect: {scores: {center: [34, 33, 40, 25]}}
      - play AC center
      - play 6D center
      - do: play KS center JD
        expect: {scores: {center: [24, 35, 52, 25]}}

  - id: five-seats-two-flanks-meet-three-jacks
    why: >-
      Seat 4 flanks from both sides with 9 and 5, past its own Jack. That Jack does not lift the
      block of seat 3's, which holds with one Jack, with two, and with one of the two taken. As
      loaded, the center is 3 + 3 + 9 = 15 for seat 0, 10 + 7 + 5 + 9 = 31 for seat 2, 2 + 7 + 5 + 8
      = 22 for seat 3 and 9 × 2 + 9 + 5 = 32 for seat 4. After JH, the center is 3 + 3 + 9 + 5 = 20
      for seat 0, 10 + 7 + 5 + 9 + 4 × 2 = 39 for seat 2, 2 × 2 + 7 + 5 + 8 = 24 for seat 3 and 9 ×
      2 = 18 for seat 4. After JC, the center is 3 + 3 × 2 + 9 + 5 + 7 = 30 for seat 0, 10 + 7 + 5 +
      9 + 4 × 2 + 4 × 2 = 47 for seat 2, 2 × 2 + 7 + 5 × 2 + 8 = 29 for seat 3 and 9 + 4 × 2 = 17
      for seat 4. After KD, the center is 2 × 2 + 7 + 5 + 8 = 24 for seat 3.
    rules: [jack-block, total, flank]
    rulings: {jack_target: own, more_jacks: next_lowest, jack_block: incoming}
    given:
      out: [1]
      to_move: 0
      hands: [[5S, 7H, 2C, 3S], [], [4D, 4H, QD], [JH, JC, 6S], [4C, KD, 8D]]
      up:
        left: [[], [], [], [], [9H]]
        center: [[3D, 3H, 9C], [], [10C, 7S, 5H, 9D], [2H, 7C, 5D, 8S], [9S, JD]]
        right: [[], [], [], [], [5C]]
    expect: {scores: {center: [15, 0, 31, 22, 32]}}
    steps:
      - play 5S center
      - play 4D center
      - do: play JH center
        expect: {scores: {center: [20, 0, 39, 24, 18]}}
      - play 4C center
      - play 7H center
      - play 4H center
      - do: play JC center
        expect: {scores: {center: [30, 0, 47, 29, 17]}}
      - do: play KD center JH
        expect: {scores: {center: [30, 0, 47, 24, 17]}}

  - id: six-seats-two-flanks-meet-three-jacks
    why: >-
      Seat 5 flanks from both sides with 9 and 5, past its own Jack. That Jack does not lift the
      block of seat 4's, which holds with one Jack, with two, and with one of the two taken. As
      loaded, the center is 8 + 8 + 8 = 24 for seat 2, 3 + 4 + 3 = 10 for seat 3, 10 + 7 + 1 + 2 =
      20 for seat 4 and 9 × 2 + 9 + 5 = 32 for seat 5. After JC, the center is 8 + 8 + 8 + 4 = 28
      for seat 2, 3 + 4 + 3 + 5 = 15 for seat 3, 10 + 7 + 1 × 2 + 2 = 21 for seat 4 and 9 × 2 = 18
      for seat 5. After JS, the center is 8 + 8 + 8 + 4 × 2 + 6 = 38 for seat 2, 3 + 4 + 3 + 5 + 2 ×
      2 = 19 for seat 3, 10 + 7 + 1 × 2 + 2 × 2 = 23 for seat 4 and 9 + 6 × 2 = 21 for seat 5. After
      KH, the center is 10 + 7 + 1 × 2 + 2 = 21 for seat 4.
    rules: [jack-block, total, flank]
    rulings: {jack_target: own, more_jacks: next_lowest, jack_block: incoming}
    given:
      out: [0, 1]
      to_move: 2
      hands: [[], [], [4H, 6H, 2H, 10H], [5H, 2C, 5D, 7S], [JC, JS, 6S], [6C, KH, 8H]]
      up:
        left: [[], [], [], [], [], [9C]]
        center: [[], [], [8C, 8D, 8S], [3S, 4C, 3D], [10D, 7H, AC, 2S], [9H, JH]]
        right: [[], [], [], [], [], [5S]]
    expect: {scores: {center: [0, 0, 24, 10, 20, 32]}}
    steps:
      - play 4H center
      - play 5H center
      - do: play JC center
        expect: {scores: {center: [0, 0, 28, 15, 21, 18]}}
      - play 6C center
      - play 6H center
      - play 2C center
      - do: play JS center
        expect: {scores: {center: [0, 0, 38, 19, 23, 21]}}
      - do: play KH center JC
        expect: {scores: {center: [0, 0, 38, 19, 21, 21]}}

  - id: seven-seats-two-flanks-meet-three-jacks
    why: >-
      Seat 6 flanks from both sides with 9 and 5, past its own Jack. That Jack does not lift the
      block of seat 2's, which holds with one Jack, with two, and with one of the two taken. As
      loaded, the center is 10 + 7 + 5 + 7 = 29 for seat 0, 2 + 6 + 8 + 7 = 23 for seat 1, 8 + 4 + 5
      + 5 = 22 for seat 2 and 1 × 2 + 9 + 5 = 16 for seat 6. After JS, the center is 10 + 7 + 5 + 7
      + 2 × 2 = 33 for seat 0, 2 + 6 + 8 × 2 + 7 + 9 = 40 for seat 1, 8 + 4 × 2 + 5 + 5 = 26 for
      seat 2 and 1 × 2 = 2 for seat 6. After JD, the center is 10 + 7 × 2 + 5 + 7 + 2 × 2 + 10 = 50
      for seat 0, 2 + 6 + 8 × 2 + 7 + 9 + 4 × 2 = 48 for seat 1, 8 + 4 × 2 + 5 + 5 × 2 = 31 for seat
      2 and 1 × 2 + 8 = 10 for seat 6. After KC, the center is 8 + 4 × 2 + 5 + 5 = 26 for seat 2.
    rules: [jack-block, total, flank]
    rulings: {jack_target: own, more_jacks: next_lowest, jack_block: incoming}
    given:
      out: [3, 4, 5]
      to_move: 0
      hands: [[2C, 10H, 6D], [9C, 4D, QC], [JS, JD, AC], [], [], [], [8S, KC, QS]]
      up:
        left: [[], [], [], [], [], [], [9S]]
        center: [[10D, 7H, 5C, 7S], [2H, 6S, 8C, 7D], [8D, 4C, 5S, 5H], [], [], [], [AD, JC]]
        right: [[], [], [], [], [], [], [5D]]
    expect: {scores: {center: [29, 23, 22, 0, 0, 0, 16]}}
    steps:
      - play 2C center
      - play 9C center
      - do: play JS center
        expect: {scores: {center: [33, 40, 26, 0, 0, 0, 2]}}
      - play 8S center
      - play 10H center
      - play 4D center
      - do: play JD center
        expect: {scores: {center: [50, 48, 31, 0, 0, 0, 10]}}
      - do: play KC center JS
        expect: {scores: {center: [50, 48, 26, 0, 0, 0, 10]}}

  - id: three-seats-center-flanks-past-a-fallen-jack
    why: >-
      Seat 0 holds the center with 8S, which flanks once though a Jack doubles it. Seat 2's Jack
      shuts it out of the left but not the right, and keeps 4H from holding the left. With him
      taken, 8S and 4H flank into each other's zones, past seat 0's own Jack, and 4H goes no
      further. As loaded, the left is 4 for seat 0; the center is 8 × 2 = 16 for seat 0; the right
      is 4 + 8 = 12 for seat 0, 2 + 2 + 10 + 10 = 24 for seat 1 and 3 + 5 = 8 for seat 2. After KC,
      the left is 4 + 8 = 12 for seat 0; the center is 8 × 2 + 4 = 20 for seat 0. After JS, the left
      is 4 × 2 + 8 = 16 for seat 0.
    rules: [center-flank, jack-block, flank, face-down]
    rulings: {jack_target: own, presence: face_up, flank_home: counts, center_flank: both, flank_value: plain, jack_block: incoming}
    given:
      to_move: 0
      hands: [[KC, JS], [6C, 8D], [5C, 9C]]
      up:
        left: [[4H], [], [JD]]
        center: [[8S, JC], [], []]
        right: [[4S], [2C, 2D, 10S, 10H], [3D, 5S]]
      down: {center: [[8H], [7H], [8C, QC]]}
    expect: {scores: {left: [4, 0, 0], center: [16, 0, 0], right: [12, 24, 8]}}
    steps:
      - do: play KC left JD
        expect: {scores: {left: [12, 0, 0], center: [20, 0, 0], right: [12, 24, 8]}}
      - play 6C right
      - play 5C right
      - do: play JS left
        expect: {scores: {left: [16, 0, 0]}}

  - id: four-seats-center-flanks-past-a-fallen-jack
    why: >-
      Seat 0 holds the center with 8D, which flanks once though a Jack doubles it. Seat 3's Jack
      shuts it out of the left but not the right, and keeps 4C from holding the left. With him
      taken, 8D and 4C flank into each other's zones, past seat 0's own Jack, and 4C goes no
      further. As loaded, the left is 4 for seat 0; the center is 8 × 2 = 16 for seat 0; the right
      is 8 for seat 0, 8 + 7 + 5 = 20 for seat 1, 9 + 1 + 10 = 20 for seat 2 and 3 + 5 = 8 for seat
      3. After KS, the left is 4 + 8 = 12 for seat 0; the center is 8 × 2 + 4 = 20 for seat 0. After
      JD, the left is 4 × 2 + 8 = 16 for seat 0.
    rules: [center-flank, jack-block, flank, face-down]
    rulings: {jack_target: own, presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, jack_block: incoming}
    given:
      to_move: 0
      hands: [[KS, JD, 2D], [7S, 5D, AS], [3D, 9D, 5C], [10H, 9C]]
      up:
        left: [[4C], [], [], [JH]]
        center: [[8D, JS], [], [], []]
        right: [[], [8C, 7D, 5H], [9H, AC, 10S], [3C, 5S]]
      down: {center: [[AD], [7C], [6C], [10D, QS]]}
    expect: {scores: {left: [4, 0, 0, 0], center: [16, 0, 0, 0], right: [8, 20, 20, 8]}}
    steps:
      - do: play KS left JH
        expect: {scores: {left: [12, 0, 0, 0], center: [20, 0, 0, 0], right: [8, 20, 20, 8]}}
      - play 7S right
      - play 3D right
      - play 10H right
      - do: play JD left
        expect: {scores: {left: [16, 0, 0, 0]}}

  - id: five-seats-center-flanks-past-a-fallen-jack
    why: >-
      Seat 0 holds the center with 8H, which flanks once though a Jack doubles it. Seat 4's Jack
      shuts it out of the left but not the right, and keeps 4S from holding the left. With him
      taken, 8H and 4S flank into each other's zones, past seat 0's own Jack, and 4S goes no
      further. As loaded, the left is 4 for seat 0; the center is 8 × 2 = 16 for seat 0; the right
      is 8 for seat 0, 1 + 5 + 6 + 8 = 20 for seat 1, 10 + 9 + 2 + 9 = 30 for seat 3 and 7 + 9 = 16
      for seat 4. After KD, the left is 4 + 8 = 12 for seat 0; the center is 8 × 2 + 4 = 20 for seat
      0. After JH, the left is 4 × 2 + 8 = 16 for seat 0.
    rules: [center-flank, jack-block, flank, face-down]
    rulings: {jack_target: own, presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, jack_block: incoming}
    given:
      out: [2]
      to_move: 0
      hands: [[KD, JH, QC], [3S, 6C], [], [6D, 10H], [3C, 2C]]
      up:
        left: [[4S], [], [], [], [JC]]
        center: [[8H, JD], [], [], [], []]
        right: [[], [AD, 5S, 6H, 8C], [], [10S, 9C, 2H, 9D], [7D, 9S]]
      down: {center: [[7S], [10C], [], [9H], [2D, QD]]}
    expect: {scores: {left: [4, 0, 0, 0, 0], center: [16, 0, 0, 0, 0], right: [8, 20, 0, 30, 16]}}
    steps:
      - do: play KD left JC
        expect:
          scores: {left: [12, 0, 0, 0, 0], center: [20, 0, 0, 0, 0], right: [8, 20, 0, 30, 16]}
      - play 3S right
      - play 6D right
      - play 3C right
      - do: play JH left
        expect: {scores: {left: [16, 0, 0, 0, 0]}}

  - id: six-seats-center-flanks-past-a-fallen-jack
    why: >-
      Seat 0 holds the center with 8C, which flanks once though a Jack doubles it. Seat 5's Jack
      shuts it out of the left but not the right, and keeps 4D from holding the left. With him
      taken, 8C and 4D flank into each other's zones, past seat 0's own Jack, and 4D goes no
      further. As loaded, the left is 4 for seat 0; the center is 8 × 2 = 16 for seat 0; the right
      is 8 for seat 0, 9 + 2 + 3 = 14 for seat 3, 9 + 10 + 5 + 8 = 32 for seat 4 and 2 + 3 = 5 for
      seat 5. After KH, the left is 4 + 8 = 12 for seat 0; the center is 8 × 2 + 4 = 20 for seat 0.
      After JC, the left is 4 × 2 + 8 = 16 for seat 0.
    rules: [center-flank, jack-block, flank, face-down]
    rulings: {jack_target: own, presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, jack_block: incoming}
    given:
      out: [1, 2]
      to_move: 0
      hands: [[KH, JC, 8S], [], [], [2S, 4S, AC], [10H, 2H], [5H, 7D]]
      up:
        left: [[4D], [], [], [], [], [JS]]
        center: [[8C, JH], [], [], [], [], []]
        right: [[], [], [], [9D, 2C, 3H], [9C, 10D, 5S, 8H], [2D, 3S]]
      down: {center: [[4H], [], [], [5C], [6C], [AS, QH]]}
    expect:
      scores: {left: [4, 0, 0, 0, 0, 0], center: [16, 0, 0, 0, 0, 0], right: [8, 0, 0, 14, 32, 5]}
    steps:
      - do: play KH left JS
        expect:
          scores:
            left: [12, 0, 0, 0, 0, 0]
            center: [20, 0, 0, 0, 0, 0]
            right: [8, 0, 0, 14, 32, 5]
      - play 2S right
      - play 10H right
      - play 5H right
      - do: play JC left
        expect: {scores: {left: [16, 0, 0, 0, 0, 0]}}

  - id: seven-seats-center-flanks-past-a-fallen-jack
    why: >-
      Seat 0 holds the center with 8S, which flanks once though a Jack doubles it. Seat 6's Jack
      shuts it out of the left but not the right, and keeps 4H from holding the left. With him
      taken, 8S and 4H flank into each other's zones, past seat 0's own Jack, and 4H goes no
      further. As loaded, the left is 4 for seat 0; the center is 8 × 2 = 16 for seat 0; the right
      is 1 + 8 = 9 for seat 0, 10 + 5 + 9 + 7 = 31 for seat 2, 3 + 10 + 4 + 6 = 23 for seat 3 and 3
      + 5 = 8 for seat 6. After KC, the left is 4 + 8 = 12 for seat 0; the center is 8 × 2 + 4 = 20
      for seat 0. After JS, the left is 4 × 2 + 8 = 16 for seat 0.
    rules: [center-flank, jack-block, flank, face-down]
    rulings: {jack_target: own, presence: face_up, flank_home: counts, center_flank: both, flank_value: plain, jack_block: incoming}
    given:
      out: [1, 4, 5]
      to_move: 0
      hands: [[KC, JS], [], [AD, 7S], [6H, 8D], [], [], [AH, 7H]]
      up:
        left: [[4H], [], [], [], [], [], [JD]]
        center: [[8S, JC], [], [], [], [], [], []]
        right: [[AC], [], [10H, 5D, 9S, 7C], [3H, 10D, 4S, 6C], [], [], [3D, 5S]]
      down: {center: [[5C], [], [3C], [4C], [], [], [2C, QC]]}
    expect:
      scores:
        left: [4, 0, 0, 0, 0, 0, 0]
        center: [16, 0, 0, 0, 0, 0, 0]
        right: [9, 0, 31, 23, 0, 0, 8]
    steps:
      - do: play KC left JD
        expect:
          scores:
            left: [12, 0, 0, 0, 0, 0, 0]
            center: [20, 0, 0, 0, 0, 0, 0]
            right: [9, 0, 31, 23, 0, 0, 8]
      - play AD right
      - play 6H right
      - play AH right
      - do: play JS left
        expect: {scores: {left: [16, 0, 0, 0, 0, 0, 0]}}

  - id: three-seats-buried-cards-neither-double-nor-flank
    why: >-
      In the left, Kings have taken seat 2's 9C and seat 1's Jack. 4C is in no suit, and flanks for
      4, unhindered. After KS, the left is 4 for seat 2; the center is 3 for seat 1 and 1 + 4 = 5
      for seat 2.
    rules: [face-down, flank-value, jack-block]
    rulings: {presence: face_up, flank_home: counts}
    given:
      to_move: 2
      hands: [[10H, JD, 10C], [QC, QS, AC], [KS, 8C, AD, 6S]]
      up: {left: [[], [JS], [4C]], center: [[7S], [3S], [AS]], right: [[6D, 2H, 5S], [9D], []]}
      down: {left: [[], [KD], [9C]]}
    steps:
      - do: play KS left JS
        expect: {scores: {left: [0, 0, 4], center: [7, 3, 5]}}

  - id: four-seats-buried-cards-neither-double-nor-flank
    why: >-
      In the left, Kings have taken seat 3's 9S and seat 0's Jack. 4S is in no suit, and flanks for
      4, unhindered. After KD, the left is 4 for seat 3; the center is 10 for seat 0 and 5 + 4 = 9
      for seat 3.
    rules: [face-down, flank-value, jack-block]
    rulings: {presence: face_up, flank_home: counts}
    given:
      to_move: 3
      hands: [[6H, 10S, 3S], [JS, 7S, 6S], [10H, 3D, 8C], [KD, 8D, 6C, JH]]
      up:
        left: [[JD], [], [], [4S]]
        center: [[10D], [3C], [7H], [5D]]
        right: [[3H], [7D, 2C, 8S], [AD, 4H, 7C], []]
      down: {left: [[KH], [], [], [9S]]}
    steps:
      - do: play KD left JD
        expect: {scores: {left: [0, 0, 0, 4], center: [10, 3, 7, 9]}}

  - id: five-seats-buried-cards-neither-double-nor-flank
    why: >-
      In the left, Kings have taken seat 4's 9D and seat 3's Jack. 4D is in no suit, and flanks for
      4, unhindered. After KH, the left is 4 for seat 4; the center is 7 for seat 3 and 6 + 4 = 10
      for seat 4.
    rules: [face-down, flank-value, jack-block]
    rulings: {presence: face_up, flank_home: counts}
    given:
      to_move: 4
      hands: [[10H, QS, 3D], [JS, 6S, QD], [9C, 10C, 4H], [JC, AD, 8H], [KH, 2C, 2S, QH]]
      up:
        left: [[], [], [], [JH], [4D]]
        center: [[9S], [3H], [6C], [7S], [6D]]
        right: [[3C, 10D, 5H], [10S, AH, AC], [6H, 5C, AS], [3S], []]
      down: {left: [[], [], [], [KC], [9D]]}
    steps:
      - do: play KH left JH
        expect: {scores: {left: [0, 0, 0, 0, 4], center: [9, 3, 6, 7, 10]}}

  - id: six-seats-buried-cards-neither-double-nor-flank
    why: >-
      In the left, Kings have taken seat 5's 9H and seat 3's Jack. 4H is in no suit, and flanks for
      4, unhindered. After KC, the left is 4 for seat 5; the center is 4 for seat 3 and 10 + 4 = 14
      for seat 5.
    rules: [face-down, flank-value, jack-block]
    rulings: {presence: face_up, flank_home: counts}
    given:
      to_move: 5
      hands:
        - [10C, 9C, 2H, 2C]
        - [JS, 3H, 2D, AC]
        - [9S, JH, 6D, 4S]
        - [10H, 6S, QC, 6H]
        - [QH, 5S, 8S, 7H]
        - [KC, AD, 7C, 3S]
      up:
        left: [[], [], [], [JC], [], [4H]]
        center: [[5C], [2S], [5H], [4C], [9D], [10D]]
        right: [[3C, 8D], [8H, 3D], [4D, 10S], [], [AH, AS], []]
      down: {left: [[], [], [], [KS], [], [9H]]}
    steps:
      - do: play KC left JC
        expect: {scores: {left: [0, 0, 0, 0, 0, 4], center: [5, 2, 5, 4, 9, 14]}}

  - id: seven-seats-buried-cards-neither-double-nor-flank
    why: >-
      In the left, Kings have taken seat 6's 9C and seat 0's Jack. 4C is in no suit, and flanks for
      4, unhindered. After KS, the left is 4 for seat 6; the center is 9 for seat 0 and 7 + 4 = 11
      for seat 6.
    rules: [face-down, flank-value, jack-block]
    rulings: {presence: face_up, flank_home: counts}
    given:
      to_move: 6
      hands:
        - [JH, QC, QH, QD]
        - [10C, 9H, 8H, 8C]
        - [2C, 8S, 10D]
        - [5D, 3D, 3C]
        - [2H, QS, 5S]
        - [AH, 4D, JD]
        - [KS, 7S, 6D, 10S]
      up:
        left: [[JS], [], [], [], [], [], [4C]]
        center: [[9D], [6S], [9S], [AD], [4H], [3H], [7C]]
        right: [[], [8D, 7H], [4S, 5H, 6C], [3S, 2D, 6H], [5C, AS, 10H], [2S, 7D, AC], []]
      down: {left: [[KD], [], [], [], [], [], [9C]]}
    steps:
      - do: play KS left JS
        expect: {scores: {left: [0, 0, 0, 0, 0, 0, 4], center: [9, 6, 9, 1, 4, 3, 11]}}

  - id: three-seats-buried-cards-hold-but-do-not-flank
    why: >-
      Seat 1 holds the left, and flanks with 10S and 9H but not with its buried 8C. Seat 0's buried
      Jack keeps 6H from flanking, and the buried bids do the same to 2D. So 2D has not flanked, and
      is lost with the center. As loaded, the left is 10 + 9 = 19 for seat 1; the center is 10 + 9 =
      19 for seat 1 and 2 for seat 2; the right is 6 for seat 2. At the end, the left is 10 + 9 = 19
      for seat 1, so seat 1 wins it. The center is 10 + 9 = 19 for seat 1 and 2 for seat 2, so seat
      1 wins it. The right is 5 for seat 0, 7 for seat 1 and 6 + 3 = 9 for seat 2, so seat 2 wins
      it.
    rules: [flank, face-down, flank-return]
    rulings: {flank_home: counts, flank_value: plain, presence: any_card}
    given:
      to_move: 0
      hands: [[5S], [7D], [3C]]
      up: {left: [[], [10S, 9H], []], center: [[], [], [2D]], right: [[], [], [6H]]}
      down:
        left: [[], [8C, QD], []]
        center: [[8H, 9D, 4C, 3S, 6C], [4S, QC], [5D, 10C, AS]]
        right: [[JS], [], [KC]]
    expect: {scores: {left: [0, 19, 0], center: [0, 19, 2], right: [0, 0, 6]}}
    steps:
      - play 5S right
      - play 7D right
      - do: play 3C right
        expect:
          took:
            - []
            - [10S, 9H, 8C, QD, 8H, 9D, 4C, 3S, 6C, 4S, QC, 2D, 5D, 10C, AS]
            - [5S, JS, 7D, 6H, 3C, KC]

  - id: four-seats-buried-cards-hold-but-do-not-flank
    why: >-
      Seat 1 holds the left, and flanks with 10D and 9C but not with its buried 8S. Seat 0's buried
      Jack keeps 6C from flanking, and the buried bids do the same to 2H. So 2H has not flanked, and
      is lost with the center. As loaded, the left is 10 + 9 = 19 for seat 1; the center is 10 + 9 =
      19 for seat 1 and 2 for seat 3; the right is 6 for seat 3. At the end, the left is 10 + 9 = 19
      for seat 1, so seat 1 wins it. The center is 10 + 9 = 19 for seat 1 and 2 for seat 3, so seat
      1 wins it. The right is 5 for seat 0, 7 for seat 1 and 6 + 3 = 9 for seat 3, so seat 3 wins
      it.
    rules: [flank, face-down, flank-return]
    rulings: {flank_home: counts, flank_value: plain, presence: any_card}
    given:
      out: [2]
      to_move: 0
      hands: [[5D], [7H], [], [3S]]
      up: {left: [[], [10D, 9C], [], []], center: [[], [], [], [2H]], right: [[], [], [], [6C]]}
      down:
        left: [[], [8S, QH], [], []]
        center: [[9H, 6D, 10S, 2C, 7C], [2D, QS], [], [4H, 7S, AC]]
        right: [[JD], [], [], [KS]]
    expect: {scores: {left: [0, 19, 0, 0], center: [0, 19, 0, 2], right: [0, 0, 0, 6]}}
    steps:
      - play 5D right
      - play 7H right
      - do: play 3S right
        expect:
          took:
            - []
            - [10D, 9C, 8S, QH, 9H, 6D, 10S, 2C, 7C, 2D, QS, 2H, 4H, 7S, AC]
            - []
            - [5D, JD, 7H, 6C, 3S, KS]

  - id: five-seats-buried-cards-hold-but-do-not-flank
    why: >-
      Seat 2 holds the left, and flanks with 10H and 9S but not with its buried 8D. Seat 0's buried
      Jack keeps 6S from flanking, and the buried bids do the same to 2C. So 2C has not flanked, and
      is lost with the center. As loaded, the left is 10 + 9 = 19 for seat 2; the center is 10 + 9 =
      19 for seat 2 and 2 for seat 4; the right is 6 for seat 4. At the end, the left is 10 + 9 = 19
      for seat 2, so seat 2 wins it. The center is 10 + 9 = 19 for seat 2 and 2 for seat 4, so seat
      2 wins it. The right is 5 for seat 0, 7 for seat 2 and 6 + 3 = 9 for seat 4, so seat 4 wins
      it.
    rules: [flank, face-down, flank-return]
    rulings: {flank_home: counts, flank_value: plain, presence: any_card}
    given:
      out: [1, 3]
      to_move: 0
      hands: [[5H], [], [7C], [], [3D]]
      up:
        left: [[], [], [10H, 9S], [], []]
        center: [[], [], [], [], [2C]]
        right: [[], [], [], [], [6S]]
      down:
        left: [[], [], [8D, QC], [], []]
        center: [[6D, 10C, 4S, 3H, 9D], [], [AD, QD], [], [2S, 3C, 5D]]
        right: [[JH], [], [], [], [KD]]
    expect: {scores: {left: [0, 0, 19, 0, 0], center: [0, 0, 19, 0, 2], right: [0, 0, 0, 0, 6]}}
    steps:
      - play 5H right
      - play 7C right
      - do: play 3D right
        expect:
          took:
            - []
            - []
            - [10H, 9S, 8D, QC, 6D, 10C, 4S, 3H, 9D, AD, QD, 2C, 2S, 3C, 5D]
            - []
            - [5H, JH, 7C, 6S, 3D, KD]

  - id: six-seats-buried-cards-hold-but-do-not-flank
    why: >-
      Seat 4 holds the left, and flanks with 10C and 9D but not with its buried 8H. Seat 2's buried
      Jack keeps 6D from flanking, and the buried bids do the same to 2S. So 2S has not flanked, and
      is lost with the center. As loaded, the left is 10 + 9 = 19 for seat 4; the center is 10 + 9 =
      19 for seat 4 and 2 for seat 5; the right is 6 for seat 5. At the end, the left is 10 + 9 = 19
      for seat 4, so seat 4 wins it. The center is 10 + 9 = 19 for seat 4 and 2 for seat 5, so seat
      4 wins it. The right is 5 for seat 2, 7 for seat 4 and 6 + 3 = 9 for seat 5, so seat 5 wins
      it.
    rules: [flank, face-down, flank-return]
    rulings: {flank_home: counts, flank_value: plain, presence: any_card}
    given:
      out: [0, 1, 3]
      to_move: 2
      hands: [[], [], [5C], [], [7S], [3H]]
      up:
        left: [[], [], [], [], [10C, 9D], []]
        center: [[], [], [], [], [], [2S]]
        right: [[], [], [], [], [], [6D]]
      down:
        left: [[], [], [], [], [8H, QS], []]
        center: [[], [], [10H, 4S, 4D, 9C, 4H], [], [3S, QH], [6S, 8C, 3D]]
        right: [[], [], [JC], [], [], [KH]]
    expect:
      scores: {left: [0, 0, 0, 0, 19, 0], center: [0, 0, 0, 0, 19, 2], right: [0, 0, 0, 0, 0, 6]}
    steps:
      - play 5C right
      - play 7S right
      - do: play 3H right
        expect:
          took:
            - []
            - []
            - []
            - []
            - [10C, 9D, 8H, QS, 10H, 4S, 4D, 9C, 4H, 3S, QH, 2S, 6S, 8C, 3D]
            - [5C, JC, 7S, 6D, 3H, KH]

  - id: seven-seats-buried-cards-hold-but-do-not-flank
    why: >-
      Seat 5 holds the left, and flanks with 10S and 9H but not with its buried 8C. Seat 0's buried
      Jack keeps 6H from flanking, and the buried bids do the same to 2D. So 2D has not flanked, and
      is lost with the center. As loaded, the left is 10 + 9 = 19 for seat 5; the center is 10 + 9 =
      19 for seat 5 and 2 for seat 6; the right is 6 for seat 6. At the end, the left is 10 + 9 = 19
      for seat 5, so seat 5 wins it. The center is 10 + 9 = 19 for seat 5 and 2 for seat 6, so seat
      5 wins it. The right is 5 for seat 0, 7 for seat 5 and 6 + 3 = 9 for seat 6, so seat 6 wins
      it.
    rules: [flank, face-down, flank-return]
    rulings: {flank_home: counts, flank_value: plain, presence: any_card}
    given:
      out: [1, 2, 3, 4]
      to_move: 0
      hands: [[5S], [], [], [], [], [7D], [3C]]
      up:
        left: [[], [], [], [], [], [10S, 9H], []]
        center: [[], [], [], [], [], [], [2D]]
        right: [[], [], [], [], [], [], [6H]]
      down:
        left: [[], [], [], [], [], [8C, QD], []]
        center: [[4C, 8D, 4S, 5H, 9D], [], [], [], [], [2H, QC], [AH, AS, 6D]]
        right: [[JS], [], [], [], [], [], [KC]]
    expect:
      scores:
        left: [0, 0, 0, 0, 0, 19, 0]
        center: [0, 0, 0, 0, 0, 19, 2]
        right: [0, 0, 0, 0, 0, 0, 6]
    steps:
      - play 5S right
      - play 7D right
      - do: play 3C right
        expect:
          took:
            - []
            - []
            - []
            - []
            - []
            - [10S, 9H, 8C, QD, 4C, 8D, 4S, 5H, 9D, 2H, QC, 2D, AH, AS, 6D]
            - [5S, JS, 7D, 6H, 3C, KC]

  - id: three-seats-suits-are-of-face-up-cards-in-one-zone
    why: >-
      Neither the flanking 4 nor the 6 beside a buried 10 is doubled: 9 + 4, and 6. In right the Jack doubles the top
      spade, which the suit left alone: 4 + 6 + 10 + 8.
    rules: [suit-doubling, flank, jack, face-down]
    given:
      up: {left: [[4H], [], []], center: [[9H], [6D], []], right: [[], [7C], [JC, 2S, 3S, 5S, 8D]]}
      down: {center: [[KS], [10D], []]}
    expect: {scores: {center: [13, 6, 0], right: [0, 7, 28]}}

  - id: four-seats-jack-doubles-the-top-of-three-clubs
    why: The suit doubles the ace and the 4, so the 6 is the Jack's lowest candidate. That makes 2 + 8 + 12 + 9.
    rules: [jack, suit-doubling]
    given: {up: {center: [[10S], [], [], [JH, AC, 4C, 6C, 9D]]}}
    expect: {scores: {center: [10, 0, 0, 31]}}

  - id: five-seats-ace-is-low-and-a-buried-ten-is-no-suit
    why: >-
      In left the ace is the lower heart: 2 + 9. In center the 8 of clubs has no suit with a buried 10, and the Jack
      doubles the top diamond: 2 + 4 + 6 + 7.
    rules: [suit-doubling, jack, face-down]
    given:
      up: {left: [[], [AH, 9H], [], [5S], []], center: [[], [], [8C], [], [JS, AD, 2D, 3D, 7H]]}
      down: {center: [[KD], [], [10C], [], []]}
    expect: {scores: {left: [0, 11, 0, 5, 0], center: [0, 0, 8, 0, 19]}}

  - id: six-seats-flanker-joins-no-suit-next-door
    why: The 3 of clubs flanks in beside its seat's 10 of clubs, and counts once. In left the Jack doubles the top heart, for 4 + 8 + 12 + 9.
    rules: [flank, jack, suit-doubling]
    given:
      up:
        left: [[7D], [], [JD, 2H, 4H, 6H, 9S], [], [], []]
        center: [[], [8H], [], [], [], [10C]]
        right: [[], [], [], [], [], [3C]]
    expect: {scores: {left: [7, 0, 33, 0, 0, 0], center: [0, 8, 0, 0, 0, 13]}}

  - id: seven-seats-ace-doubles-and-the-jack-takes-the-top-heart
    why: Seat 3's ace is the lower spade, for 2 + 8. Seat 6's Jack doubles the 5, the top of three hearts, for 6 + 8 + 10 + 6.
    rules: [suit-doubling, jack]
    given: {up: {center: [[], [], [], [AS, 8S], [], [], [JC, 3H, 4H, 5H, 6S]]}}
    expect: {scores: {center: [0, 0, 0, 10, 0, 0, 30]}}
