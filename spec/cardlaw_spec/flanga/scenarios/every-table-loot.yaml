# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
#
# The end of a battle at each table of three to seven seats.
# Each seat has the seven cards of a real battle. Where a position needs most of them laid, some
# seats of the larger tables are already out, but never the last seat.
game: flanga
scenarios:
  - id: three-seats-half-blocked-center-goes-home
    why: >-
      Seat 1's flank from the left wins the center. Its Jack keeps 2S and 3H out of the left, but
      they flank into the right, so both go home to seat 2. At the end, the left is 10 + 9 × 2 = 28
      for seat 1, so seat 1 wins it. The center is 10 + 9 = 19 for seat 1 and 2 + 3 = 5 for seat 2,
      so seat 1 wins it. The right is 1 + 2 × 2 + 2 + 6 + 5 + 3 × 2 = 24 for seat 0, 7 + 7 = 14 for
      seat 1 and 10 + 5 + 6 + 8 + 2 + 3 = 34 for seat 2, so seat 2 wins it.
    rules: [flank-return, capture, jack-block]
    rulings: {presence: face_up, center_flank: both, flank_value: plain, jack_block: incoming, flank_return: safe}
    given:
      to_move: 0
      hands: [[3C], [], []]
      up:
        left: [[], [10C, 9S, JD], []]
        center: [[], [], [2S, 3H]]
        right: [[AS, 2D, 2H, 6C, 5D], [7H, 7D], [10H, 5C, 6D, 8S]]
      down: {center: [[AH], [4S, QC], [3D]]}
    steps:
      - do: play 3C right
        expect:
          took:
            - []
            - [10C, 9S, JD, AH, 4S, QC, 3D]
            - [2S, 3H, AS, 2D, 2H, 6C, 5D, 3C, 7H, 7D, 10H, 5C, 6D, 8S]

  - id: four-seats-half-blocked-center-goes-home
    why: >-
      Seat 0's flank from the left wins the center. Its Jack keeps 2D and 3C out of the left, but
      they flank into the right, so both go home to seat 3. At the end, the left is 10 + 9 × 2 = 28
      for seat 0, so seat 0 wins it. The center is 10 + 9 = 19 for seat 0 and 2 + 3 = 5 for seat 3,
      so seat 0 wins it. The right is 10 + 8 = 18 for seat 0, 1 + 8 + 7 + 9 + 6 × 2 + 4 × 2 = 45 for
      seat 1, 5 + 9 + 9 + 5 + 2 × 2 + 1 × 2 = 34 for seat 2 and 3 + 3 + 1 + 7 + 2 + 3 = 19 for seat
      3, so seat 1 wins it.
    rules: [flank-return, capture, jack-block]
    rulings: {presence: face_up, center_flank: both, flank_value: plain, jack_block: incoming, flank_return: safe}
    given:
      to_move: 2
      hands: [[], [], [AS], []]
      up:
        left: [[10S, 9D, JH], [], [], []]
        center: [[], [], [], [2D, 3C]]
        right: [[10C, 8D], [AD, 8C, 7H, 9S, 6S, 4H], [5S, 9C, 9H, 5D, 2H], [3H, 3S, AC, 7D]]
      down: {center: [[8H, QS], [AH], [2C], [8S]]}
    steps:
      - do: play AS right
        expect:
          took:
            - [10S, 9D, JH, 8H, QS, AH, 2C, 8S]
            - [10C, 8D, AD, 8C, 7H, 9S, 6S, 4H, 5S, 9C, 9H, 5D, 2H, AS, 3H, 3S, AC, 7D]
            - []
            - [2D, 3C]

  - id: five-seats-half-blocked-center-goes-home
    why: >-
      Seat 3's flank from the left wins the center. Its Jack keeps 2H and 3S out of the left, but
      they flank into the right, so both go home to seat 4. At the end, the left is 10 + 9 × 2 = 28
      for seat 3, so seat 3 wins it. The center is 10 + 9 = 19 for seat 3 and 2 + 3 = 5 for seat 4,
      so seat 3 wins it. The right is 3 × 2 + 4 + 8 + 6 + 2 × 2 + 10 = 38 for seat 0, 10 + 4 × 2 + 8
      + 5 × 2 + 9 + 5 = 50 for seat 2, 3 + 1 = 4 for seat 3 and 10 + 2 + 6 + 8 + 2 + 3 = 31 for seat
      4, so seat 2 wins it.
    rules: [flank-return, capture, jack-block]
    rulings: {presence: face_up, center_flank: both, flank_value: plain, jack_block: incoming, flank_return: safe}
    given:
      out: [1]
      to_move: 4
      hands: [[], [], [], [], [8C]]
      up:
        left: [[], [], [], [10D, 9H, JC], []]
        center: [[], [], [], [], [2H, 3S]]
        right: [[3H, 4D, 8S, 6C, 2S, 10H], [], [10C, 4S, 8H, 5D, 9D, 5S], [3C, AH], [10S, 2D, 6H]]
      down: {center: [[7S], [], [AS], [5C, QD], [3D]]}
    steps:
      - do: play 8C right
        expect:
          took:
            - []
            - []
            - [3H, 4D, 8S, 6C, 2S, 10H, 10C, 4S, 8H, 5D, 9D, 5S, 3C, AH, 10S, 2D, 6H, 8C]
            - [10D, 9H, JC, 7S, AS, 5C, QD, 3D]
            - [2H, 3S]

  - id: six-seats-half-blocked-center-goes-home
    why: >-
      Seat 2's flank from the left wins the center. Its Jack keeps 2C and 3D out of the left, but
      they flank into the right, so both go home to seat 5. At the end, the left is 10 + 9 × 2 = 28
      for seat 2, so seat 2 wins it. The center is 10 + 9 = 19 for seat 2 and 2 + 3 = 5 for seat 5,
      so seat 2 wins it. The right is 7 + 8 + 8 + 2 + 2 × 2 + 1 × 2 = 31 for seat 1, 8 + 1 = 9 for
      seat 2, 4 + 5 + 7 × 2 + 5 + 4 × 2 + 9 = 45 for seat 3 and 6 + 8 + 6 + 5 + 2 + 3 = 30 for seat
      5, so seat 3 wins it.
    rules: [flank-return, capture, jack-block]
    rulings: {presence: face_up, center_flank: both, flank_value: plain, jack_block: incoming, flank_return: safe}
    given:
      out: [0, 4]
      to_move: 3
      hands: [[], [], [], [9D], [], []]
      up:
        left: [[], [], [10H, 9C, JS], [], [], []]
        center: [[], [], [], [], [], [2C, 3D]]
        right: [[], [7S, 8H, 8C, 2D, 2S, AC], [8D, AH], [4H, 5C, 7D, 5S, 4S], [], [6C, 8S, 6D, 5H]]
      down: {center: [[], [AD], [6H, QH], [6S], [], [9H]]}
    steps:
      - do: play 9D right
        expect:
          took:
            - []
            - []
            - [10H, 9C, JS, AD, 6H, QH, 6S, 9H]
            - [7S, 8H, 8C, 2D, 2S, AC, 8D, AH, 4H, 5C, 7D, 5S, 4S, 9D, 6C, 8S, 6D, 5H]
            - []
            - [2C, 3D]

  - id: seven-seats-half-blocked-center-goes-home
    why: >-
      Seat 1's flank from the left wins the center. Its Jack keeps 2S and 3H out of the left, but
      they flank into the right, so both go home to seat 6. At the end, the left is 10 + 9 × 2 = 28
      for seat 1, so seat 1 wins it. The center is 10 + 9 = 19 for seat 1 and 2 + 3 = 5 for seat 6,
      so seat 1 wins it. The right is 8 + 1 = 9 for seat 1, 4 + 6 + 2 + 3 × 2 + 5 × 2 + 10 = 38 for
      seat 3, 1 + 2 + 4 × 2 + 7 + 4 × 2 + 5 = 31 for seat 4 and 8 + 10 + 1 + 5 + 2 + 3 = 29 for seat
      6, so seat 3 wins it.
    rules: [flank-return, capture, jack-block]
    rulings: {presence: face_up, center_flank: both, flank_value: plain, jack_block: incoming, flank_return: safe}
    given:
      out: [0, 2, 5]
      to_move: 6
      hands: [[], [], [], [], [], [], [5S]]
      up:
        left: [[], [10C, 9S, JD], [], [], [], [], []]
        center: [[], [], [], [], [], [], [2S, 3H]]
        right:
          - []
          - [8D, AS]
          - []
          - [4D, 6H, 2C, 3S, 5H, 10S]
          - [AD, 2H, 4C, 7S, 4S, 5C]
          - []
          - [8C, 10D, AH]
      down: {center: [[], [9C, QC], [], [6S], [7H], [], [8H]]}
    steps:
      - do: play 5S right
        expect:
          took:
            - []
            - [10C, 9S, JD, 9C, QC, 6S, 7H, 8H]
            - []
            - [8D, AS, 4D, 6H, 2C, 3S, 5H, 10S, AD, 2H, 4C, 7S, 4S, 5C, 8C, 10D, AH, 5S]
            - []
            - []
            - [2S, 3H]

  - id: three-seats-center-that-does-not-flank-is-loot
    why: >-
      Seat 2 holds the center and the right. It flanks from the right until others arrive there, but
      never from the center. So when seat 1 wins the center from the left, 2S is loot. As loaded,
      the center is 10 + 9 + 8 = 27 for seat 1 and 2 + 4 = 6 for seat 2. At the end, the left is 10
      + 9 + 8 = 27 for seat 1, so seat 1 wins it. The center is 10 + 9 + 8 = 27 for seat 1 and 2 for
      seat 2, so seat 1 wins it. The right is 2 for seat 0, 8 for seat 1 and 4 for seat 2, so seat 1
      wins it.
    rules: [center-flank, flank-return]
    rulings: {flank_value: plain, flank_return: safe, center_flank: none}
    given:
      to_move: 0
      hands: [[2C], [8H], []]
      up: {left: [[], [10C, 9S, 8D], []], center: [[], [], [2S]], right: [[], [], [4D]]}
      down: {center: [[AH, AC, 7D, 4S, 2D, 4H], [6D, 5S, QC], [7C, 3D, 10H, 10S, 7H]]}
    expect: {scores: {center: [0, 27, 6]}}
    steps:
      - play 2C right
      - do: play 8H right
        expect:
          took:
            - []
            - [10C, 9S, 8D, AH, AC, 7D, 4S, 2D, 4H, 6D, 5S, QC, 2S, 7C, 3D, 10H, 10S, 7H, 2C, 8H, 4D]
            - []

  - id: four-seats-center-that-does-not-flank-is-loot
    why: >-
      Seat 3 holds the center and the right. It flanks from the right until others arrive there, but
      never from the center. So when seat 2 wins the center from the left, 2D is loot. As loaded,
      the center is 10 + 9 + 8 = 27 for seat 2 and 2 + 4 = 6 for seat 3. At the end, the left is 10
      + 9 + 8 = 27 for seat 2, so seat 2 wins it. The center is 10 + 9 + 8 = 27 for seat 2 and 2 for
      seat 3, so seat 2 wins it. The right is 10 for seat 0, 3 for seat 1, 3 for seat 2 and 4 for
      seat 3, so seat 0 wins it.
    rules: [center-flank, flank-return]
    rulings: {flank_value: plain, flank_return: safe, center_flank: none}
    given:
      to_move: 0
      hands: [[10C], [3H], [3C], []]
      up: {left: [[], [], [10S, 9D, 8H], []], center: [[], [], [], [2D]], right: [[], [], [], [4H]]}
      down:
        center:
          - [8C, 4D, AS, AH, 5D, 10H]
          - [5H, 8S, 10D, 5C, 2H, 3S]
          - [AD, 2S, QS]
          - [9C, 9H, 5S, 8D, AC]
    expect: {scores: {center: [0, 0, 27, 6]}}
    steps:
      - play 10C right
      - play 3H right
      - do: play 3C right
        expect:
          took:
            - [10C, 3H, 3C, 4H]
            - []
            - [10S, 9D, 8H, 8C, 4D, AS, AH, 5D, 10H, 5H, 8S, 10D, 5C, 2H, 3S, AD, 2S, QS, 2D, 9C, 9H, 5S, 8D, AC]
            - []

  - id: five-seats-center-that-does-not-flank-is-loot
    why: >-
      Seat 4 holds the center and the right. It flanks from the right until others arrive there, but
      never from the center. So when seat 3 wins the center from the left, 2H is loot. As loaded,
      the center is 10 + 9 + 8 = 27 for seat 3 and 2 + 4 = 6 for seat 4. At the end, the left is 10
      + 9 + 8 = 27 for seat 3, so seat 3 wins it. The center is 10 + 9 + 8 = 27 for seat 3 and 2 for
      seat 4, so seat 3 wins it. The right is 8 for seat 1, 3 for seat 2, 4 for seat 3 and 4 for
      seat 4, so seat 1 wins it.
    rules: [center-flank, flank-return]
    rulings: {flank_value: plain, flank_return: safe, center_flank: none}
    given:
      out: [0]
      to_move: 1
      hands: [[], [8H], [3D], [4D], []]
      up:
        left: [[], [], [], [10D, 9H, 8C], []]
        center: [[], [], [], [], [2H]]
        right: [[], [], [], [], [4C]]
      down:
        center:
          - []
          - [AH, 7D, 9C, AS, 6D, 9S]
          - [4S, 8D, 10H, 7C, 5S, 10C]
          - [6S, 5H, QD]
          - [7H, AD, 5C, 2S, AC]
    expect: {scores: {center: [0, 0, 0, 27, 6]}}
    steps:
      - play 8H right
      - play 3D right
      - do: play 4D right
        expect:
          took:
            - []
            - [8H, 3D, 4D, 4C]
            - []
            - [10D, 9H, 8C, AH, 7D, 9C, AS, 6D, 9S, 4S, 8D, 10H, 7C, 5S, 10C, 6S, 5H, QD, 2H, 7H, AD, 5C, 2S, AC]
            - []

  - id: six-seats-center-that-does-not-flank-is-loot
    why: >-
      Seat 5 holds the center and the right. It flanks from the right until others arrive there, but
      never from the center. So when seat 4 wins the center from the left, 2C is loot. As loaded,
      the center is 10 + 9 + 8 = 27 for seat 4 and 2 + 4 = 6 for seat 5. At the end, the left is 10
      + 9 + 8 = 27 for seat 4, so seat 4 wins it. The center is 10 + 9 + 8 = 27 for seat 4 and 2 for
      seat 5, so seat 4 wins it. The right is 3 for seat 0, 6 for seat 3, 10 for seat 4 and 4 for
      seat 5, so seat 4 wins it.
    rules: [center-flank, flank-return]
    rulings: {flank_value: plain, flank_return: safe, center_flank: none}
    given:
      out: [1, 2]
      to_move: 0
      hands: [[3H], [], [], [6H], [10D], []]
      up:
        left: [[], [], [], [], [10H, 9C, 8S], []]
        center: [[], [], [], [], [], [2C]]
        right: [[], [], [], [], [], [4S]]
      down:
        center:
          - [3S, 9H, 2D, 3C, AC, 9D]
          - []
          - []
          - [2H, 6D, 10S, 5C, 10C, 6S]
          - [AS, AD, QH]
          - [6C, 8D, 2S, 7H, 4D]
    expect: {scores: {center: [0, 0, 0, 0, 27, 6]}}
    steps:
      - play 3H right
      - play 6H right
      - do: play 10D right
        expect:
          took:
            - []
            - []
            - []
            - []
            - [10H, 9C, 8S, 3S, 9H, 2D, 3C, AC, 9D, 2H, 6D, 10S, 5C, 10C, 6S, AS, AD, QH, 2C, 6C, 8D, 2S, 7H, 4D, 3H, 6H, 10D, 4S]
            - []

  - id: seven-seats-center-that-does-not-flank-is-loot
    why: >-
      Seat 6 holds the center and the right. It flanks from the right until others arrive there, but
      never from the center. So when seat 5 wins the center from the left, 2S is loot. As loaded,
      the center is 10 + 9 + 8 = 27 for seat 5 and 2 + 4 = 6 for seat 6. At the end, the left is 10
      + 9 + 8 = 27 for seat 5, so seat 5 wins it. The center is 10 + 9 + 8 = 27 for seat 5 and 2 for
      seat 6, so seat 5 wins it. The right is 3 for seat 2, 6 for seat 3, 4 for seat 5 and 4 for
      seat 6, so seat 3 wins it.
    rules: [center-flank, flank-return]
    rulings: {flank_value: plain, flank_return: safe, center_flank: none}
    given:
      out: [0, 1, 4]
      to_move: 2
      hands: [[], [], [3S], [6H], [], [4C], []]
      up:
        left: [[], [], [], [], [], [10C, 9S, 8D], []]
        center: [[], [], [], [], [], [], [2S]]
        right: [[], [], [], [], [], [], [4D]]
      down:
        center:
          - []
          - []
          - [AS, 5C, AH, 7D, 3C, 5S]
          - [2D, 10H, 7C, 8S, 3D, 7H]
          - []
          - [AD, 2C, QC]
          - [8C, 9D, 5H, 7S, 6S]
    expect: {scores: {center: [0, 0, 0, 0, 0, 27, 6]}}
    steps:
      - play 3S right
      - play 6H right
      - do: play 4C right
        expect:
          took:
            - []
            - []
            - []
            - [3S, 6H, 4C, 4D]
            - []
            - [10C, 9S, 8D, AS, 5C, AH, 7D, 3C, 5S, 2D, 10H, 7C, 8S, 3D, 7H, AD, 2C, QC, 2S, 8C, 9D, 5H, 7S, 6S]
            - []

  - id: three-seats-center-wins-both-sides-and-takes-nothing-there
    why: >-
      Seat 2 holds the center, and outscores the holder of each side without a card there. The cards
      of both sides flanked into the center, so all go home. As loaded, the left is 2 + 4 = 6 for
      seat 0 and 10 for seat 2; the right is 3 + 1 = 4 for seat 1 and 10 for seat 2. At the end, the
      left is 2 + 4 = 6 for seat 0 and 10 + 9 = 19 for seat 2, so seat 2 wins it. The center is 2 +
      4 = 6 for seat 0, 3 + 1 = 4 for seat 1 and 10 + 9 = 19 for seat 2, so seat 2 wins it. The
      right is 3 + 1 = 4 for seat 1 and 10 + 9 = 19 for seat 2, so seat 2 wins it.
    rules: [flank-return, capture, center-flank]
    rulings: {presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, flank_return: safe}
    given:
      to_move: 2
      hands: [[], [], [9S]]
      up: {left: [[2H, 4S], [], []], center: [[], [], [10C]], right: [[], [3H, AD], []]}
      down: {center: [[9D, AH, 5C, 7S, 3D], [5H, 3S, 4D, 9C, 6C], [9H, 10D, 3C, 2S, QC]]}
    expect: {scores: {left: [6, 0, 10], right: [0, 4, 10]}}
    steps:
      - do: play 9S center
        expect:
          took:
            - [2H, 4S]
            - [3H, AD]
            - [9D, AH, 5C, 7S, 3D, 5H, 3S, 4D, 9C, 6C, 10C, 9S, 9H, 10D, 3C, 2S, QC]

  - id: four-seats-center-wins-both-sides-and-takes-nothing-there
    why: >-
      Seat 3 holds the center, and outscores the holder of each side without a card there. The cards
      of both sides flanked into the center, so all go home. As loaded, the left is 2 + 4 = 6 for
      seat 0 and 10 for seat 3; the right is 3 + 1 = 4 for seat 1 and 10 for seat 3. At the end, the
      left is 2 + 4 = 6 for seat 0 and 10 + 9 = 19 for seat 3, so seat 3 wins it. The center is 2 +
      4 = 6 for seat 0, 3 + 1 = 4 for seat 1 and 10 + 9 = 19 for seat 3, so seat 3 wins it. The
      right is 3 + 1 = 4 for seat 1 and 10 + 9 = 19 for seat 3, so seat 3 wins it.
    rules: [flank-return, capture, center-flank]
    rulings: {presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, flank_return: safe}
    given:
      out: [2]
      to_move: 3
      hands: [[], [], [], [9D]]
      up: {left: [[2C, 4D], [], [], []], center: [[], [], [], [10S]], right: [[], [3C, AH], [], []]}
      down: {center: [[10D, 8C, 6H, 7S, 7C], [6D, 9S, 3H, 6C, AC], [], [AS, 5H, 5C, 2D, QS]]}
    expect: {scores: {left: [6, 0, 0, 10], right: [0, 4, 0, 10]}}
    steps:
      - do: play 9D center
        expect:
          took:
            - [2C, 4D]
            - [3C, AH]
            - []
            - [10D, 8C, 6H, 7S, 7C, 6D, 9S, 3H, 6C, AC, 10S, 9D, AS, 5H, 5C, 2D, QS]

  - id: five-seats-center-wins-both-sides-and-takes-nothing-there
    why: >-
      Seat 4 holds the center, and outscores the holder of each side without a card there. The cards
      of both sides flanked into the center, so all go home. As loaded, the left is 2 + 4 = 6 for
      seat 1 and 10 for seat 4; the right is 3 + 1 = 4 for seat 2 and 10 for seat 4. At the end, the
      left is 2 + 4 = 6 for seat 1 and 10 + 9 = 19 for seat 4, so seat 4 wins it. The center is 2 +
      4 = 6 for seat 1, 3 + 1 = 4 for seat 2 and 10 + 9 = 19 for seat 4, so seat 4 wins it. The
      right is 3 + 1 = 4 for seat 2 and 10 + 9 = 19 for seat 4, so seat 4 wins it.
    rules: [flank-return, capture, center-flank]
    rulings: {presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, flank_return: safe}
    given:
      out: [0, 3]
      to_move: 4
      hands: [[], [], [], [], [9H]]
      up:
        left: [[], [2S, 4H], [], [], []]
        center: [[], [], [], [], [10D]]
        right: [[], [], [3S, AC], [], []]
      down: {center: [[], [10S, 7C, AH, 6D, 7D], [7H, AD, 10C, 9S, 5C], [], [5S, 6H, 5D, 8C, QD]]}
    expect: {scores: {left: [0, 6, 0, 0, 10], right: [0, 0, 4, 0, 10]}}
    steps:
      - do: play 9H center
        expect:
          took:
            - []
            - [2S, 4H]
            - [3S, AC]
            - []
            - [10S, 7C, AH, 6D, 7D, 7H, AD, 10C, 9S, 5C, 10D, 9H, 5S, 6H, 5D, 8C, QD]

  - id: six-seats-center-wins-both-sides-and-takes-nothing-there
    why: >-
      Seat 5 holds the center, and outscores the holder of each side without a card there. The cards
      of both sides flanked into the center, so all go home. As loaded, the left is 2 + 4 = 6 for
      seat 0 and 10 for seat 5; the right is 3 + 1 = 4 for seat 1 and 10 for seat 5. At the end, the
      left is 2 + 4 = 6 for seat 0 and 10 + 9 = 19 for seat 5, so seat 5 wins it. The center is 2 +
      4 = 6 for seat 0, 3 + 1 = 4 for seat 1 and 10 + 9 = 19 for seat 5, so seat 5 wins it. The
      right is 3 + 1 = 4 for seat 1 and 10 + 9 = 19 for seat 5, so seat 5 wins it.
    rules: [flank-return, capture, center-flank]
    rulings: {presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, flank_return: safe}
    given:
      out: [2, 3, 4]
      to_move: 5
      hands: [[], [], [], [], [], [9C]]
      up:
        left: [[2D, 4C], [], [], [], [], []]
        center: [[], [], [], [], [], [10H]]
        right: [[], [3D, AS], [], [], [], []]
      down:
        center: [[8S, 5H, 7C, 10D, 5S], [8C, 9H, 3S, 4D, 6H], [], [], [], [2C, 8D, 8H, 9S, QH]]
    expect: {scores: {left: [6, 0, 0, 0, 0, 10], right: [0, 4, 0, 0, 0, 10]}}
    steps:
      - do: play 9C center
        expect:
          took:
            - [2D, 4C]
            - [3D, AS]
            - []
            - []
            - []
            - [8S, 5H, 7C, 10D, 5S, 8C, 9H, 3S, 4D, 6H, 10H, 9C, 2C, 8D, 8H, 9S, QH]

  - id: seven-seats-center-wins-both-sides-and-takes-nothing-there
    why: >-
      Seat 6 holds the center, and outscores the holder of each side without a card there. The cards
      of both sides flanked into the center, so all go home. As loaded, the left is 2 + 4 = 6 for
      seat 0 and 10 for seat 6; the right is 3 + 1 = 4 for seat 5 and 10 for seat 6. At the end, the
      left is 2 + 4 = 6 for seat 0 and 10 + 9 = 19 for seat 6, so seat 6 wins it. The center is 2 +
      4 = 6 for seat 0, 3 + 1 = 4 for seat 5 and 10 + 9 = 19 for seat 6, so seat 6 wins it. The
      right is 3 + 1 = 4 for seat 5 and 10 + 9 = 19 for seat 6, so seat 6 wins it.
    rules: [flank-return, capture, center-flank]
    rulings: {presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, flank_return: safe}
    given:
      out: [1, 2, 3, 4]
      to_move: 6
      hands: [[], [], [], [], [], [], [9S]]
      up:
        left: [[2H, 4S], [], [], [], [], [], []]
        center: [[], [], [], [], [], [], [10C]]
        right: [[], [], [], [], [], [3H, AD], []]
      down:
        center: [[9H, 8C, 8S, 4D, 6S], [], [], [], [], [7D, 2C, 8H, AS, 7C], [6C, 8D, 2S, 7H, QC]]
    expect: {scores: {left: [6, 0, 0, 0, 0, 0, 10], right: [0, 0, 0, 0, 0, 4, 10]}}
    steps:
      - do: play 9S center
        expect:
          took:
            - [2H, 4S]
            - []
            - []
            - []
            - []
            - [3H, AD]
            - [9H, 8C, 8S, 4D, 6S, 7D, 2C, 8H, AS, 7C, 10C, 9S, 6C, 8D, 2S, 7H, QC]

  - id: three-seats-jack-of-a-flanker-is-loot
    why: >-
      Seat 0's Jack does not keep seat 2's flank out of the left. 2H flanked and goes home, but a
      Jack never flanks, so he is loot. As loaded, the left is 2 × 2 = 4 for seat 0 and 10 for seat
      2; the right is 3 + 1 = 4 for seat 1 and 10 for seat 2. At the end, the left is 2 × 2 = 4 for
      seat 0 and 10 + 9 = 19 for seat 2, so seat 2 wins it. The center is 2 for seat 0, 3 + 1 = 4
      for seat 1 and 10 + 9 = 19 for seat 2, so seat 2 wins it. The right is 3 + 1 = 4 for seat 1
      and 10 + 9 = 19 for seat 2, so seat 2 wins it.
    rules: [flank-return, jack-block]
    rulings: {presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, flank_return: safe, jack_block: outgoing}
    given:
      to_move: 2
      hands: [[], [], [9S]]
      up: {left: [[2H, JS], [], []], center: [[], [], [10C]], right: [[], [3H, AD], []]}
      down: {center: [[10D, 6H, 2S, 2C, 3S], [2D, 9H, 5S, 8C, 8H], [AH, 6C, 5D, 4S, QC]]}
    expect: {scores: {left: [4, 0, 10], right: [0, 4, 10]}}
    steps:
      - do: play 9S center
        expect:
          took:
            - [2H]
            - [3H, AD]
            - [JS, 10D, 6H, 2S, 2C, 3S, 2D, 9H, 5S, 8C, 8H, 10C, 9S, AH, 6C, 5D, 4S, QC]

  - id: four-seats-jack-of-a-flanker-is-loot
    why: >-
      Seat 1's Jack does not keep seat 3's flank out of the left. 2C flanked and goes home, but a
      Jack never flanks, so he is loot. As loaded, the left is 2 × 2 = 4 for seat 1 and 10 for seat
      3; the right is 3 + 1 = 4 for seat 2 and 10 for seat 3. At the end, the left is 2 × 2 = 4 for
      seat 1 and 10 + 9 = 19 for seat 3, so seat 3 wins it. The center is 2 for seat 1, 3 + 1 = 4
      for seat 2 and 10 + 9 = 19 for seat 3, so seat 3 wins it. The right is 3 + 1 = 4 for seat 2
      and 10 + 9 = 19 for seat 3, so seat 3 wins it.
    rules: [flank-return, jack-block]
    rulings: {presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, flank_return: safe, jack_block: outgoing}
    given:
      out: [0]
      to_move: 3
      hands: [[], [], [], [9D]]
      up: {left: [[], [2C, JD], [], []], center: [[], [], [], [10S]], right: [[], [], [3C, AH], []]}
      down: {center: [[], [9H, 2S, 3D, 7C, 6H], [6D, 3H, 9S, 8C, 10H], [4S, 4C, 10D, 4H, QS]]}
    expect: {scores: {left: [0, 4, 0, 10], right: [0, 0, 4, 10]}}
    steps:
      - do: play 9D center
        expect:
          took:
            - []
            - [2C]
            - [3C, AH]
            - [JD, 9H, 2S, 3D, 7C, 6H, 6D, 3H, 9S, 8C, 10H, 10S, 9D, 4S, 4C, 10D, 4H, QS]

  - id: five-seats-jack-of-a-flanker-is-loot
    why: >-
      Seat 0's Jack does not keep seat 4's flank out of the left. 2S flanked and goes home, but a
      Jack never flanks, so he is loot. As loaded, the left is 2 × 2 = 4 for seat 0 and 10 for seat
      4; the right is 3 + 1 = 4 for seat 3 and 10 for seat 4. At the end, the left is 2 × 2 = 4 for
      seat 0 and 10 + 9 = 19 for seat 4, so seat 4 wins it. The center is 2 for seat 0, 3 + 1 = 4
      for seat 3 and 10 + 9 = 19 for seat 4, so seat 4 wins it. The right is 3 + 1 = 4 for seat 3
      and 10 + 9 = 19 for seat 4, so seat 4 wins it.
    rules: [flank-return, jack-block]
    rulings: {presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, flank_return: safe, jack_block: outgoing}
    given:
      out: [1, 2]
      to_move: 4
      hands: [[], [], [], [], [9H]]
      up:
        left: [[2S, JH], [], [], [], []]
        center: [[], [], [], [], [10D]]
        right: [[], [], [], [3S, AC], []]
      down: {center: [[10S, 8C, 10H, 2D, 9D], [], [], [AS, 2H, 9C, 5D, 7H], [5H, 4D, 7S, 3C, QD]]}
    expect: {scores: {left: [4, 0, 0, 0, 10], right: [0, 0, 0, 4, 10]}}
    steps:
      - do: play 9H center
        expect:
          took:
            - [2S]
            - []
            - []
            - [3S, AC]
            - [JH, 10S, 8C, 10H, 2D, 9D, AS, 2H, 9C, 5D, 7H, 10D, 9H, 5H, 4D, 7S, 3C, QD]

  - id: six-seats-jack-of-a-flanker-is-loot
    why: >-
      Seat 2's Jack does not keep seat 5's flank out of the left. 2D flanked and goes home, but a
      Jack never flanks, so he is loot. As loaded, the left is 2 × 2 = 4 for seat 2 and 10 for seat
      5; the right is 3 + 1 = 4 for seat 4 and 10 for seat 5. At the end, the left is 2 × 2 = 4 for
      seat 2 and 10 + 9 = 19 for seat 5, so seat 5 wins it. The center is 2 for seat 2, 3 + 1 = 4
      for seat 4 and 10 + 9 = 19 for seat 5, so seat 5 wins it. The right is 3 + 1 = 4 for seat 4
      and 10 + 9 = 19 for seat 5, so seat 5 wins it.
    rules: [flank-return, jack-block]
    rulings: {presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, flank_return: safe, jack_block: outgoing}
    given:
      out: [0, 1, 3]
      to_move: 5
      hands: [[], [], [], [], [], [9C]]
      up:
        left: [[], [], [2D, JC], [], [], []]
        center: [[], [], [], [], [], [10H]]
        right: [[], [], [], [], [3D, AS], []]
      down:
        center: [[], [], [10S, 6H, AD, 2C, 6S], [], [AC, 4D, 3S, 9H, 2S], [8C, 7D, 4H, 7S, QH]]
    expect: {scores: {left: [0, 0, 4, 0, 0, 10], right: [0, 0, 0, 0, 4, 10]}}
    steps:
      - do: play 9C center
        expect:
          took:
            - []
            - []
            - [2D]
            - []
            - [3D, AS]
            - [JC, 10S, 6H, AD, 2C, 6S, AC, 4D, 3S, 9H, 2S, 10H, 9C, 8C, 7D, 4H, 7S, QH]

  - id: seven-seats-jack-of-a-flanker-is-loot
    why: >-
      Seat 4's Jack does not keep seat 6's flank out of the left. 2H flanked and goes home, but a
      Jack never flanks, so he is loot. As loaded, the left is 2 × 2 = 4 for seat 4 and 10 for seat
      6; the right is 3 + 1 = 4 for seat 5 and 10 for seat 6. At the end, the left is 2 × 2 = 4 for
      seat 4 and 10 + 9 = 19 for seat 6, so seat 6 wins it. The center is 2 for seat 4, 3 + 1 = 4
      for seat 5 and 10 + 9 = 19 for seat 6, so seat 6 wins it. The right is 3 + 1 = 4 for seat 5
      and 10 + 9 = 19 for seat 6, so seat 6 wins it.
    rules: [flank-return, jack-block]
    rulings: {presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, flank_return: safe, jack_block: outgoing}
    given:
      out: [0, 1, 2, 3]
      to_move: 6
      hands: [[], [], [], [], [], [], [9S]]
      up:
        left: [[], [], [], [], [2H, JS], [], []]
        center: [[], [], [], [], [], [], [10C]]
        right: [[], [], [], [], [], [3H, AD], []]
      down:
        center: [[], [], [], [], [8C, 9H, 4S, 9D, 4C], [5C, 4D, 5S, 8H, 10S], [7D, 5H, 3C, AS, QC]]
    expect: {scores: {left: [0, 0, 0, 0, 4, 0, 10], right: [0, 0, 0, 0, 0, 4, 10]}}
    steps:
      - do: play 9S center
        expect:
          took:
            - []
            - []
            - []
            - []
            - [2H]
            - [3H, AD]
            - [JS, 8C, 9H, 4S, 9D, 4C, 5C, 4D, 5S, 8H, 10S, 10C, 9S, 7D, 5H, 3C, AS, QC]

  - id: three-seats-only-the-highest-flanker-goes-home
    why: >-
      Only 10S flanks from the center, and wins both sides. From the left only 2D flanked, being of
      the stronger suit, and from the right only 3C. So 2C and AH are loot. As loaded, the left is 2
      + 2 = 4 for seat 0 and 10 for seat 2; the right is 3 + 1 = 4 for seat 1 and 10 for seat 2. At
      the end, the left is 2 + 2 = 4 for seat 0 and 10 for seat 2, so seat 2 wins it. The center is
      2 for seat 0, 3 for seat 1 and 10 + 9 = 19 for seat 2, so seat 2 wins it. The right is 3 + 1 =
      4 for seat 1 and 10 for seat 2, so seat 2 wins it.
    rules: [flank-return, flank-value]
    rulings: {presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_return: safe, flank_value: highest}
    given:
      to_move: 2
      hands: [[], [], [9D]]
      up: {left: [[2C, 2D], [], []], center: [[], [], [10S]], right: [[], [3C, AH], []]}
      down: {center: [[10C, 2S, 4H, AD, AC], [5H, 4S, 7D, 6C, 4D], [7C, AS, 6D, 7H, QS]]}
    expect: {scores: {left: [4, 0, 10], right: [0, 4, 10]}}
    steps:
      - do: play 9D center
        expect:
          took:
            - [2D]
            - [3C]
            - [2C, 10C, 2S, 4H, AD, AC, 5H, 4S, 7D, 6C, 4D, 10S, 9D, 7C, AS, 6D, 7H, QS, AH]

  - id: four-seats-only-the-highest-flanker-goes-home
    why: >-
      Only 10S flanks from the center, and wins both sides. From the left only 2D flanked, being of
      the stronger suit, and from the right only 3C. So 2C and AH are loot. As loaded, the left is 2
      + 2 = 4 for seat 0 and 10 for seat 3; the right is 3 + 1 = 4 for seat 1 and 10 for seat 3. At
      the end, the left is 2 + 2 = 4 for seat 0 and 10 for seat 3, so seat 3 wins it. The center is
      2 for seat 0, 3 for seat 1 and 10 + 9 = 19 for seat 3, so seat 3 wins it. The right is 3 + 1 =
      4 for seat 1 and 10 for seat 3, so seat 3 wins it.
    rules: [flank-return, flank-value]
    rulings: {presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_return: safe, flank_value: highest}
    given:
      out: [2]
      to_move: 3
      hands: [[], [], [], [9D]]
      up: {left: [[2C, 2D], [], [], []], center: [[], [], [], [10S]], right: [[], [3C, AH], [], []]}
      down: {center: [[9C, AS, 6H, 8D, 9H], [5S, 10H, 7D, 6C, 3H], [], [4D, 2S, AC, 8H, QS]]}
    expect: {scores: {left: [4, 0, 0, 10], right: [0, 4, 0, 10]}}
    steps:
      - do: play 9D center
        expect:
          took:
            - [2D]
            - [3C]
            - []
            - [2C, 9C, AS, 6H, 8D, 9H, 5S, 10H, 7D, 6C, 3H, 10S, 9D, 4D, 2S, AC, 8H, QS, AH]

  - id: five-seats-only-the-highest-flanker-goes-home
    why: >-
      Only 10S flanks from the center, and wins both sides. From the left only 2D flanked, being of
      the stronger suit, and from the right only 3C. So 2C and AH are loot. As loaded, the left is 2
      + 2 = 4 for seat 0 and 10 for seat 4; the right is 3 + 1 = 4 for seat 1 and 10 for seat 4. At
      the end, the left is 2 + 2 = 4 for seat 0 and 10 for seat 4, so seat 4 wins it. The center is
      2 for seat 0, 3 for seat 1 and 10 + 9 = 19 for seat 4, so seat 4 wins it. The right is 3 + 1 =
      4 for seat 1 and 10 for seat 4, so seat 4 wins it.
    rules: [flank-return, flank-value]
    rulings: {presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_return: safe, flank_value: highest}
    given:
      out: [2, 3]
      to_move: 4
      hands: [[], [], [], [], [9D]]
      up:
        left: [[2C, 2D], [], [], [], []]
        center: [[], [], [], [], [10S]]
        right: [[], [3C, AH], [], [], []]
      down: {center: [[10C, 8S, 4D, 9H, AD], [8D, 10H, AC, 4S, 4C], [], [], [9S, 6D, 3H, 6C, QS]]}
    expect: {scores: {left: [4, 0, 0, 0, 10], right: [0, 4, 0, 0, 10]}}
    steps:
      - do: play 9D center
        expect:
          took:
            - [2D]
            - [3C]
            - []
            - []
            - [2C, 10C, 8S, 4D, 9H, AD, 8D, 10H, AC, 4S, 4C, 10S, 9D, 9S, 6D, 3H, 6C, QS, AH]

  - id: six-seats-only-the-highest-flanker-goes-home
    why: >-
      Only 10S flanks from the center, and wins both sides. From the left only 2D flanked, being of
      the stronger suit, and from the right only 3C. So 2C and AH are loot. As loaded, the left is 2
      + 2 = 4 for seat 1 and 10 for seat 5; the right is 3 + 1 = 4 for seat 2 and 10 for seat 5. At
      the end, the left is 2 + 2 = 4 for seat 1 and 10 for seat 5, so seat 5 wins it. The center is
      2 for seat 1, 3 for seat 2 and 10 + 9 = 19 for seat 5, so seat 5 wins it. The right is 3 + 1 =
      4 for seat 2 and 10 for seat 5, so seat 5 wins it.
    rules: [flank-return, flank-value]
    rulings: {presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_return: safe, flank_value: highest}
    given:
      out: [0, 3, 4]
      to_move: 5
      hands: [[], [], [], [], [], [9D]]
      up:
        left: [[], [2C, 2D], [], [], [], []]
        center: [[], [], [], [], [], [10S]]
        right: [[], [], [3C, AH], [], [], []]
      down:
        center: [[], [8D, 4C, 4S, 3H, AS], [4H, 8C, 3S, 10D, 2S], [], [], [2H, 7C, 3D, 8S, QS]]
    expect: {scores: {left: [0, 4, 0, 0, 0, 10], right: [0, 0, 4, 0, 0, 10]}}
    steps:
      - do: play 9D center
        expect:
          took:
            - []
            - [2D]
            - [3C]
            - []
            - []
            - [2C, 8D, 4C, 4S, 3H, AS, 4H, 8C, 3S, 10D, 2S, 10S, 9D, 2H, 7C, 3D, 8S, QS, AH]

  - id: seven-seats-only-the-highest-flanker-goes-home
    why: >-
      Only 10S flanks from the center, and wins both sides. From the left only 2D flanked, being of
      the stronger suit, and from the right only 3C. So 2C and AH are loot. As loaded, the left is 2
      + 2 = 4 for seat 0 and 10 for seat 6; the right is 3 + 1 = 4 for seat 4 and 10 for seat 6. At
      the end, the left is 2 + 2 = 4 for seat 0 and 10 for seat 6, so seat 6 wins it. The center is
      2 for seat 0, 3 for seat 4 and 10 + 9 = 19 for seat 6, so seat 6 wins it. The right is 3 + 1 =
      4 for seat 4 and 10 for seat 6, so seat 6 wins it.
    rules: [flank-return, flank-value]
    rulings: {presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_return: safe, flank_value: highest}
    given:
      out: [1, 2, 3, 5]
      to_move: 6
      hands: [[], [], [], [], [], [], [9D]]
      up:
        left: [[2C, 2D], [], [], [], [], [], []]
        center: [[], [], [], [], [], [], [10S]]
        right: [[], [], [], [], [3C, AH], [], []]
      down:
        center: [[8D, AS, 7H, 8C, 4S], [], [], [], [4D, 6S, 6H, 9C, AD], [], [5S, 7D, 4H, 7C, QS]]
    expect: {scores: {left: [4, 0, 0, 0, 0, 0, 10], right: [0, 0, 0, 0, 4, 0, 10]}}
    steps:
      - do: play 9D center
        expect:
          took:
            - [2D]
            - []
            - []
            - []
            - [3C]
            - []
            - [2C, 8D, AS, 7H, 8C, 4S, 4D, 6S, 6H, 9C, AD, 10S, 9D, 5S, 7D, 4H, 7C, QS, AH]

  - id: three-seats-idle-king-of-a-flanker-is-loot
    why: >-
      Seat 2 wins the left from the center. 2H flanked and goes home, but the King who lies face up
      beside it is loot. As loaded, the left is 2 for seat 0 and 10 for seat 2; the right is 3 + 1 =
      4 for seat 1 and 10 for seat 2. At the end, the left is 2 for seat 0 and 10 + 9 = 19 for seat
      2, so seat 2 wins it. The center is 2 for seat 0, 3 + 1 = 4 for seat 1 and 10 + 9 = 19 for
      seat 2, so seat 2 wins it. The right is 3 + 1 = 4 for seat 1 and 10 + 9 = 19 for seat 2, so
      seat 2 wins it.
    rules: [flank-return, lone-king]
    rulings: {presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, flank_return: safe, lone_king: face_up}
    given:
      to_move: 2
      hands: [[], [], [9S]]
      up: {left: [[2H, KS], [], []], center: [[], [], [10C]], right: [[], [3H, AD], []]}
      down: {center: [[7C, 4S, 5H, 2D, AC], [2C, 7D, 3S, 9H, 8C], [4C, 6S, 6D, AH, QC]]}
    expect: {scores: {left: [2, 0, 10], right: [0, 4, 10]}}
    steps:
      - do: play 9S center
        expect:
          took:
            - [2H]
            - [3H, AD]
            - [KS, 7C, 4S, 5H, 2D, AC, 2C, 7D, 3S, 9H, 8C, 10C, 9S, 4C, 6S, 6D, AH, QC]

  - id: four-seats-idle-king-of-a-flanker-is-loot
    why: >-
      Seat 3 wins the left from the center. 2C flanked and goes home, but the King who lies face up
      beside it is loot. As loaded, the left is 2 for seat 1 and 10 for seat 3; the right is 3 + 1 =
      4 for seat 2 and 10 for seat 3. At the end, the left is 2 for seat 1 and 10 + 9 = 19 for seat
      3, so seat 3 wins it. The center is 2 for seat 1, 3 + 1 = 4 for seat 2 and 10 + 9 = 19 for
      seat 3, so seat 3 wins it. The right is 3 + 1 = 4 for seat 2 and 10 + 9 = 19 for seat 3, so
      seat 3 wins it.
    rules: [flank-return, lone-king]
    rulings: {presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, flank_return: safe, lone_king: face_up}
    given:
      out: [0]
      to_move: 3
      hands: [[], [], [], [9D]]
      up: {left: [[], [2C, KD], [], []], center: [[], [], [], [10S]], right: [[], [], [3C, AH], []]}
      down: {center: [[], [9H, 7D, 6S, 10C, 8D], [2D, 4C, 6H, 4S, 5C], [8S, 6C, 3H, 4D, QS]]}
    expect: {scores: {left: [0, 2, 0, 10], right: [0, 0, 4, 10]}}
    steps:
      - do: play 9D center
        expect:
          took:
            - []
            - [2C]
            - [3C, AH]
            - [KD, 9H, 7D, 6S, 10C, 8D, 2D, 4C, 6H, 4S, 5C, 10S, 9D, 8S, 6C, 3H, 4D, QS]

  - id: five-seats-idle-king-of-a-flanker-is-loot
    why: >-
      Seat 4 wins the left from the center. 2S flanked and goes home, but the King who lies face up
      beside it is loot. As loaded, the left is 2 for seat 0 and 10 for seat 4; the right is 3 + 1 =
      4 for seat 2 and 10 for seat 4. At the end, the left is 2 for seat 0 and 10 + 9 = 19 for seat
      4, so seat 4 wins it. The center is 2 for seat 0, 3 + 1 = 4 for seat 2 and 10 + 9 = 19 for
      seat 4, so seat 4 wins it. The right is 3 + 1 = 4 for seat 2 and 10 + 9 = 19 for seat 4, so
      seat 4 wins it.
    rules: [flank-return, lone-king]
    rulings: {presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, flank_return: safe, lone_king: face_up}
    given:
      out: [1, 3]
      to_move: 4
      hands: [[], [], [], [], [9H]]
      up:
        left: [[2S, KH], [], [], [], []]
        center: [[], [], [], [], [10D]]
        right: [[], [], [3S, AC], [], []]
      down: {center: [[8S, 6D, 10H, 2C, AH], [], [3C, 8H, 5S, AD, 10C], [], [2D, 9C, 5H, 6S, QD]]}
    expect: {scores: {left: [2, 0, 0, 0, 10], right: [0, 0, 4, 0, 10]}}
    steps:
      - do: play 9H center
        expect:
          took:
            - [2S]
            - []
            - [3S, AC]
            - []
            - [KH, 8S, 6D, 10H, 2C, AH, 3C, 8H, 5S, AD, 10C, 10D, 9H, 2D, 9C, 5H, 6S, QD]

  - id: six-seats-idle-king-of-a-flanker-is-loot
    why: >-
      Seat 5 wins the left from the center. 2D flanked and goes home, but the King who lies face up
      beside it is loot. As loaded, the left is 2 for seat 0 and 10 for seat 5; the right is 3 + 1 =
      4 for seat 4 and 10 for seat 5. At the end, the left is 2 for seat 0 and 10 + 9 = 19 for seat
      5, so seat 5 wins it. The center is 2 for seat 0, 3 + 1 = 4 for seat 4 and 10 + 9 = 19 for
      seat 5, so seat 5 wins it. The right is 3 + 1 = 4 for seat 4 and 10 + 9 = 19 for seat 5, so
      seat 5 wins it.
    rules: [flank-return, lone-king]
    rulings: {presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, flank_return: safe, lone_king: face_up}
    given:
      out: [1, 2, 3]
      to_move: 5
      hands: [[], [], [], [], [], [9C]]
      up:
        left: [[2D, KC], [], [], [], [], []]
        center: [[], [], [], [], [], [10H]]
        right: [[], [], [], [], [3D, AS], []]
      down:
        center: [[8H, 5D, 7S, 3C, 6D], [], [], [], [6C, 8D, 9H, 5S, AC], [2S, 10C, AD, 7H, QH]]
    expect: {scores: {left: [2, 0, 0, 0, 0, 10], right: [0, 0, 0, 0, 4, 10]}}
    steps:
      - do: play 9C center
        expect:
          took:
            - [2D]
            - []
            - []
            - []
            - [3D, AS]
            - [KC, 8H, 5D, 7S, 3C, 6D, 6C, 8D, 9H, 5S, AC, 10H, 9C, 2S, 10C, AD, 7H, QH]

  - id: seven-seats-idle-king-of-a-flanker-is-loot
    why: >-
      Seat 6 wins the left from the center. 2H flanked and goes home, but the King who lies face up
      beside it is loot. As loaded, the left is 2 for seat 4 and 10 for seat 6; the right is 3 + 1 =
      4 for seat 5 and 10 for seat 6. At the end, the left is 2 for seat 4 and 10 + 9 = 19 for seat
      6, so seat 6 wins it. The center is 2 for seat 4, 3 + 1 = 4 for seat 5 and 10 + 9 = 19 for
      seat 6, so seat 6 wins it. The right is 3 + 1 = 4 for seat 5 and 10 + 9 = 19 for seat 6, so
      seat 6 wins it.
    rules: [flank-return, lone-king]
    rulings: {presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, flank_return: safe, lone_king: face_up}
    given:
      out: [0, 1, 2, 3]
      to_move: 6
      hands: [[], [], [], [], [], [], [9S]]
      up:
        left: [[], [], [], [], [2H, KS], [], []]
        center: [[], [], [], [], [], [], [10C]]
        right: [[], [], [], [], [], [3H, AD], []]
      down:
        center: [[], [], [], [], [8S, 6H, 4C, 3D, 4D], [AH, 3C, 5S, 6D, 8H], [4H, 7D, 5C, 4S, QC]]
    expect: {scores: {left: [0, 0, 0, 0, 2, 0, 10], right: [0, 0, 0, 0, 0, 4, 10]}}
    steps:
      - do: play 9S center
        expect:
          took:
            - []
            - []
            - []
            - []
            - [2H]
            - [3H, AD]
            - [KS, 8S, 6H, 4C, 3D, 4D, AH, 3C, 5S, 6D, 8H, 10C, 9S, 4H, 7D, 5C, 4S, QC]

  - id: three-seats-next-battle-remembers-nothing
    why: >-
      Seat 2's Jack keeps both sides from flanking, so it takes their cards. In the next battle that
      block is gone and 7H flanks, the buried 6D is played face up, 10C is lost though it once
      flanked, and a tie returns 2H to its new owner. At the end, the left is 2 + 4 = 6 for seat 0
      and 10 for seat 2, so seat 2 wins it. The center is 10 × 2 = 20 for seat 2, so seat 2 wins it.
      The right is 3 + 1 = 4 for seat 1 and 10 for seat 2, so seat 2 wins it. After 7H, the center
      is 10 + 7 = 17 for seat 0 and 3 for seat 2. At the end, the left is 7 for seat 0, so seat 0
      wins it. The center is 10 + 10 + 9 + 4 + 6 × 2 = 45 for seat 0, 5 × 2 + 10 + 1 × 2 + 7 + 7 + 4
      × 2 = 44 for seat 1 and 3 + 6 + 10 + 1 + 9 × 2 + 3 × 2 = 44 for seat 2, so seat 0 wins it. The
      right is 2 for seat 0 and 2 for seat 2, so it is tied.
    rules: [flank-return, capture, jack-block, face-down, tie]
    rulings: {jack_target: own, presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, jack_block: incoming, flank_return: safe}
    given:
      to_move: 2
      hands: [[], [], [JS]]
      up: {left: [[2H, 4S], [], []], center: [[], [], [10C]], right: [[], [3H, AD], []]}
      down: {center: [[8S, 2C, 7D, AH, AS], [6C, 8D, 2S, 5H, 8C], [6D, 8H, 5C, 5S, QC]]}
      reserves: [[10S, 7H, 2D], [JH], [3S]]
    steps:
      - do: play JS center
        expect:
          took:
            - []
            - []
            - [2H, 4S, 8S, 2C, 7D, AH, AS, 6C, 8D, 2S, 5H, 8C, 10C, JS, 6D, 8H, 5C, 5S, QC, 3H, AD]
      - shuffle 10S 7H 10D 2D 9H 4C 6S 5D 10H AC 7S JH 7C 4H 3S 6D 10C 2H AH 9C 3D
      - bid 10S
      - bid 5D
      - bid 3S
      - do: play 7H left
        expect: {scores: {center: [17, 5, 3]}}
      - play 10H center
      - do: play 6D center
        expect: {up: {center: [[10S], [5D, 10H], [3S, 6D]]}}
      - play 10D center
      - play AC center
      - play 10C center
      - play 2D right
      - play 7S center
      - play 2H right
      - play 9H center
      - play JH center
      - play AH center
      - play 4C center
      - play 7C center
      - play 9C center
      - play 6S center
      - play 4H center
      - do: play 3D center
        expect:
          took:
            - [7H, 10S, 10D, 9H, 4C, 6S, 5D, 10H, AC, 7S, JH, 7C, 4H, 3S, 6D, 10C, AH, 9C, 3D, 2D]
            - []
            - [2H]

  - id: four-seats-next-battle-remembers-nothing
    why: >-
      Seat 3's Jack keeps both sides from flanking, so it takes their cards. In the next battle that
      block is gone and 7C flanks, the buried 6H is played face up, 10S is lost though it once
      flanked, and a tie returns 2C to its new owner. At the end, the left is 2 + 4 = 6 for seat 0
      and 10 for seat 3, so seat 3 wins it. The center is 10 × 2 = 20 for seat 3, so seat 3 wins it.
      The right is 3 + 1 = 4 for seat 1 and 10 for seat 3, so seat 3 wins it. After 7C, the center
      is 10 + 7 = 17 for seat 0 and 3 for seat 3. At the end, the left is 7 for seat 0, so seat 0
      wins it. The center is 10 + 8 + 5 + 8 + 1 × 2 = 33 for seat 0, 9 + 6 × 2 + 4 × 2 + 9 + 5 × 2 +
      10 = 58 for seat 1 and 3 + 6 + 10 + 10 + 2 × 2 + 3 × 2 = 39 for seat 3, so seat 1 wins it. The
      right is 2 for seat 0 and 2 for seat 3, so it is tied.
    rules: [flank-return, capture, jack-block, face-down, tie]
    rulings: {presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, jack_block: incoming, flank_return: safe}
    given:
      out: [2]
      to_move: 3
      hands: [[], [], [], [JD]]
      up: {left: [[2C, 4D], [], [], []], center: [[], [], [], [10S]], right: [[], [3C, AH], [], []]}
      down: {center: [[6S, 4C, 7H, 2D, 5S], [AD, 3H, 3S, 8C, 9H], [], [6H, 2S, 7D, 10C, QS]]}
      reserves: [[10D, 7C, 2H], [JC], [], [3D]]
    steps:
      - do: play JD center
        expect:
          took:
            - []
            - []
            - []
            - [2C, 4D, 6S, 4C, 7H, 2D, 5S, AD, 3H, 3S, 8C, 9H, 10S, JD, 6H, 2S, 7D, 10C, QS, 3C, AH]
      - shuffle 10D 7C 8S 2H 5C 8H AS 9D 6C 4H 9S JC 5D 10H 3D 6H 10S 2C 10C 2S 3C
      - bid 10D
      - bid 9D
      - bid 3D
      - do: play 7C left
        expect: {scores: {center: [17, 9, 0, 3]}}
      - play 6C center
      - do: play 6H center
        expect: {up: {center: [[10D], [9D, 6C], [], [3D, 6H]]}}
      - play 8S center
      - play 4H center
      - play 10S center
      - play 2H right
      - play 9S center
      - play 2C right
      - play 5C center
      - play JC center
      - play 10C center
      - play 8H center
      - play 5D center
      - play 2S center
      - play AS center
      - play 10H center
      - do: play 3C center
        expect:
          took:
            - [7C, 2H]
            - [10D, 8S, 5C, 8H, AS, 9D, 6C, 4H, 9S, JC, 5D, 10H, 3D, 6H, 10S, 10C, 2S, 3C]
            - []
            - [2C]

  - id: five-seats-next-battle-remembers-nothing
    why: >-
      Seat 4's Jack keeps both sides from flanking, so it takes their cards. In the next battle that
      block is gone and 7S flanks, the buried 6C is played face up, 10D is lost though it once
      flanked, and a tie returns 2S to its new owner. At the end, the left is 2 + 4 = 6 for seat 0
      and 10 for seat 4, so seat 4 wins it. The center is 10 × 2 = 20 for seat 4, so seat 4 wins it.
      The right is 3 + 1 = 4 for seat 1 and 10 for seat 4, so seat 4 wins it. After 7S, the center
      is 10 + 7 = 17 for seat 0 and 3 for seat 4. At the end, the left is 7 for seat 0, so seat 0
      wins it. The center is 10 + 7 + 7 + 4 + 1 × 2 = 30 for seat 0, 5 + 3 × 2 + 4 × 2 + 2 × 2 + 9 +
      9 = 41 for seat 1 and 3 × 2 + 6 + 10 + 3 + 7 + 2 × 2 = 36 for seat 4, so seat 1 wins it. The
      right is 2 for seat 0 and 2 for seat 4, so it is tied.
    rules: [flank-return, capture, jack-block, face-down, tie]
    rulings: {presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, jack_block: incoming, flank_return: safe}
    given:
      out: [2, 3]
      to_move: 4
      hands: [[], [], [], [], [JH]]
      up:
        left: [[2S, 4H], [], [], [], []]
        center: [[], [], [], [], [10D]]
        right: [[], [3S, AC], [], [], []]
      down: {center: [[10C, 8D, 6H, 6S, 5H], [8C, AH, 8S, 2D, 4D], [], [], [6C, AS, 6D, 9H, QD]]}
      reserves: [[10H, 7S, 2C], [JS], [], [], [3H]]
    steps:
      - do: play JH center
        expect:
          took:
            - []
            - []
            - []
            - []
            - [2S, 4H, 10C, 8D, 6H, 6S, 5H, 8C, AH, 8S, 2D, 4D, 10D, JH, 6C, AS, 6D, 9H, QD, 3S, AC]
      - shuffle 10H 7S 7C 2C 7D 4S AD 5S 3D 4C 2H JS 9D 9C 3H 6C 10D 2S 3S 7H 2D
      - bid 10H
      - bid 5S
      - bid 3H
      - do: play 7S left
        expect: {scores: {center: [17, 5, 0, 0, 3]}}
      - play 3D center
      - do: play 6C center
        expect: {up: {center: [[10H], [5S, 3D], [], [], [3H, 6C]]}}
      - play 7C center
      - play 4C center
      - play 10D center
      - play 2C right
      - play 2H center
      - play 2S right
      - play 7D center
      - play JS center
      - play 3S center
      - play 4S center
      - play 9D center
      - play 7H center
      - play AD center
      - play 9C center
      - do: play 2D center
        expect:
          took:
            - [7S, 2C]
            - [10H, 7C, 7D, 4S, AD, 5S, 3D, 4C, 2H, JS, 9D, 9C, 3H, 6C, 10D, 3S, 7H, 2D]
            - []
            - []
            - [2S]

  - id: six-seats-next-battle-remembers-nothing
    why: >-
      Seat 5's Jack keeps both sides from flanking, so it takes their cards. In the next battle that
      block is gone and 7D flanks, the buried 6S is played face up, 10H is lost though it once
      flanked, and a tie returns 2D to its new owner. At the end, the left is 2 + 4 = 6 for seat 1
      and 10 for seat 5, so seat 5 wins it. The center is 10 × 2 = 20 for seat 5, so seat 5 wins it.
      The right is 3 + 1 = 4 for seat 3 and 10 for seat 5, so seat 5 wins it. After 7D, the center
      is 10 + 7 = 17 for seat 1 and 3 for seat 5. At the end, the left is 7 for seat 1, so seat 1
      wins it. The center is 10 + 9 + 7 + 7 + 3 × 2 = 39 for seat 1, 8 + 10 + 8 + 6 × 2 + 4 × 2 + 2
      × 2 = 50 for seat 3 and 3 + 6 × 2 + 10 + 3 + 1 × 2 + 10 = 40 for seat 5, so seat 3 wins it.
      The right is 2 for seat 1 and 2 for seat 5, so it is tied.
    rules: [flank-return, capture, jack-block, face-down, tie]
    rulings: {presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, jack_block: incoming, flank_return: safe}
    given:
      out: [0, 2, 4]
      to_move: 5
      hands: [[], [], [], [], [], [JC]]
      up:
        left: [[], [2D, 4C], [], [], [], []]
        center: [[], [], [], [], [], [10H]]
        right: [[], [], [], [3D, AS], [], []]
      down:
        center: [[], [10S, 8C, 4H, AD, 5D], [], [5H, 6D, 9S, 2C, AH], [], [6S, 3H, 9C, 4D, QH]]
      reserves: [[], [10C, 7D, 2S], [], [JD], [], [3C]]
    steps:
      - do: play JC center
        expect:
          took:
            - []
            - []
            - []
            - []
            - []
            - [2D, 4C, 10S, 8C, 4H, AD, 5D, 5H, 6D, 9S, 2C, AH, 10H, JC, 6S, 3H, 9C, 4D, QH, 3D, AS]
      - shuffle 10C 7D 9D 2S 7S 7H 3S 8H 10D 8S 6C JD 4S 2H 3C 6S 10H 2D 3D AH 10S
      - bid 10C
      - bid 8H
      - bid 3C
      - do: play 7D left
        expect: {scores: {center: [0, 17, 0, 8, 0, 3]}}
      - play 10D center
      - do: play 6S center
        expect: {up: {center: [[], [10C], [], [8H, 10D], [], [3C, 6S]]}}
      - play 9D center
      - play 8S center
      - play 10H center
      - play 2S right
      - play 6C center
      - play 2D right
      - play 7S center
      - play JD center
      - play 3D center
      - play 7H center
      - play 4S center
      - play AH center
      - play 3S center
      - play 2H center
      - do: play 10S center
        expect:
          took:
            - []
            - [7D, 2S]
            - []
            - [10C, 9D, 7S, 7H, 3S, 8H, 10D, 8S, 6C, JD, 4S, 2H, 3C, 6S, 10H, 3D, AH, 10S]
            - []
            - [2D]

  - id: seven-seats-next-battle-remembers-nothing
    why: >-
      Seat 6's Jack keeps both sides from flanking, so it takes their cards. In the next battle that
      block is gone and 7H flanks, the buried 6D is played face up, 10C is lost though it once
      flanked, and a tie returns 2H to its new owner. At the end, the left is 2 + 4 = 6 for seat 0
      and 10 for seat 6, so seat 6 wins it. The center is 10 × 2 = 20 for seat 6, so seat 6 wins it.
      The right is 3 + 1 = 4 for seat 4 and 10 for seat 6, so seat 6 wins it. After 7H, the center
      is 10 + 7 = 17 for seat 0 and 3 for seat 6. At the end, the left is 7 for seat 0, so seat 0
      wins it. The center is 10 + 1 + 5 + 1 × 2 + 6 = 24 for seat 0, 6 × 2 + 3 × 2 + 8 + 2 × 2 + 7 +
      8 = 45 for seat 4 and 3 + 6 × 2 + 10 + 5 + 2 × 2 + 9 = 43 for seat 6, so seat 4 wins it. The
      right is 2 for seat 0 and 2 for seat 6, so it is tied.
    rules: [flank-return, capture, jack-block, face-down, tie]
    rulings: {jack_target: own, presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, jack_block: incoming, flank_return: safe}
    given:
      out: [1, 2, 3, 5]
      to_move: 6
      hands: [[], [], [], [], [], [], [JS]]
      up:
        left: [[2H, 4S], [], [], [], [], [], []]
        center: [[], [], [], [], [], [], [10C]]
        right: [[], [], [], [], [3H, AD], [], []]
      down:
        center: [[7D, 9C, 4H, 2S, 5S], [], [], [], [5C, 9D, 9H, 9S, 7S], [], [6D, 6S, 5H, 3C, QC]]
      reserves: [[10S, 7H, 2D], [], [], [], [JH], [], [3S]]
    steps:
      - do: play JS center
        expect:
          took:
            - []
            - []
            - []
            - []
            - []
            - []
            - [2H, 4S, 7D, 9C, 4H, 2S, 5S, 5C, 9D, 9H, 9S, 7S, 10C, JS, 6D, 6S, 5H, 3C, QC, 3H, AD]
      - shuffle 10S 7H AH 2D 5D AC 6C 6H 3D 8S 2C JH 7C 8D 3S 6D 10C 2H 5H 2S 9D
      - bid 10S
      - bid 6H
      - bid 3S
      - do: play 7H left
        expect: {scores: {center: [17, 0, 0, 0, 6, 0, 3]}}
      - play 3D center
      - do: play 6D center
        expect: {up: {center: [[10S], [], [], [], [6H, 3D], [], [3S, 6D]]}}
      - play AH center
      - play 8S center
      - play 10C center
      - play 2D right
      - play 2C center
      - play 2H right
      - play 5D center
      - play JH center
      - play 5H center
      - play AC center
      - play 7C center
      - play 2S center
      - play 6C center
      - play 8D center
      - do: play 9D center
        expect:
          took:
            - [7H, 2D]
            - []
            - []
            - []
            - [10S, AH, 5D, AC, 6C, 6H, 3D, 8S, 2C, JH, 7C, 8D, 3S, 6D, 10C, 5H, 2S, 9D]
            - []
            - [2H]

  - id: three-seats-high-totals-are-two-apart
    why: >-
      Seats 2 and 0 both pass 80 in the left, and the higher total takes it. As loaded, the left is
      10 + 9 × 2 + 8 × 2 + 7 × 2 + 10 + 8 × 2 = 84 for seat 0 and 10 + 9 × 2 + 8 × 2 + 7 × 2 + 10 +
      9 × 2 = 86 for seat 2. At the end, the left is 10 + 9 × 2 + 8 × 2 + 7 × 2 + 10 + 8 × 2 = 84
      for seat 0 and 10 + 9 × 2 + 8 × 2 + 7 × 2 + 10 + 9 × 2 = 86 for seat 2, so seat 2 wins it. The
      center is 5 for seat 0, 2 + 2 × 2 + 2 × 2 + 2 × 2 + 9 + 4 + 5 = 32 for seat 1 and 6 for seat
      2, so seat 1 wins it.
    rules: [total, capture, suit-doubling]
    given:
      to_move: 1
      hands: [[], [5S], []]
      up:
        left: [[10S, 9S, 8S, 7S, 10H, 8H], [], [10C, 9C, 8C, 7C, 10D, 9D]]
        center: [[5H], [2C, 2H, 2D, 2S, 9H, 4D], [6C]]
    expect: {scores: {left: [84, 0, 86]}}
    steps:
      - do: play 5S center
        expect:
          took:
            - []
            - [5H, 2C, 2H, 2D, 2S, 9H, 4D, 5S, 6C]
            - [10S, 9S, 8S, 7S, 10H, 8H, 10C, 9C, 8C, 7C, 10D, 9D]

  - id: four-seats-high-totals-are-two-apart
    why: >-
      Seats 3 and 0 both pass 80 in the left, and the higher total takes it. As loaded, the left is
      10 + 9 × 2 + 8 × 2 + 7 × 2 + 10 + 8 × 2 = 84 for seat 0 and 10 + 9 × 2 + 8 × 2 + 7 × 2 + 10 +
      9 × 2 = 86 for seat 3. At the end, the left is 10 + 9 × 2 + 8 × 2 + 7 × 2 + 10 + 8 × 2 = 84
      for seat 0 and 10 + 9 × 2 + 8 × 2 + 7 × 2 + 10 + 9 × 2 = 86 for seat 3, so seat 3 wins it. The
      center is 5 for seat 0, 4 + 9 + 3 + 5 + 1 × 2 + 1 × 2 + 6 × 2 = 37 for seat 1, 2 × 2 + 2 × 2 +
      1 + 3 + 2 × 2 + 8 + 4 = 28 for seat 2 and 5 for seat 3, so seat 1 wins it.
    rules: [total, capture, suit-doubling]
    given:
      to_move: 2
      hands: [[], [], [4C], []]
      up:
        left: [[10D, 9D, 8D, 7D, 10C, 8C], [], [], [10S, 9S, 8S, 7S, 10H, 9H]]
        center: [[5C], [4S, 9C, 3H, 5D, AH, AD, 6C], [2H, 2C, AS, 3D, 2D, 8H], [5S]]
    expect: {scores: {left: [84, 0, 0, 86]}}
    steps:
      - do: play 4C center
        expect:
          took:
            - []
            - [5C, 4S, 9C, 3H, 5D, AH, AD, 6C, 2H, 2C, AS, 3D, 2D, 8H, 4C, 5S]
            - []
            - [10D, 9D, 8D, 7D, 10C, 8C, 10S, 9S, 8S, 7S, 10H, 9H]

  - id: five-seats-high-totals-are-two-apart
    why: >-
      Seats 4 and 2 both pass 80 in the left, and the higher total takes it. As loaded, the left is
      10 + 9 × 2 + 8 × 2 + 7 × 2 + 10 + 8 × 2 = 84 for seat 2 and 10 + 9 × 2 + 8 × 2 + 7 × 2 + 10 +
      9 × 2 = 86 for seat 4. At the end, the left is 10 + 9 × 2 + 8 × 2 + 7 × 2 + 10 + 8 × 2 = 84
      for seat 2 and 10 + 9 × 2 + 8 × 2 + 7 × 2 + 10 + 9 × 2 = 86 for seat 4, so seat 4 wins it. The
      center is 1 × 2 + 2 + 3 × 2 + 6 + 3 × 2 + 9 + 6 = 37 for seat 1, 1 for seat 2, 1 × 2 + 1 × 2 +
      7 + 6 + 4 + 5 × 2 + 2 = 33 for seat 3 and 3 for seat 4, so seat 1 wins it.
    rules: [total, capture, suit-doubling]
    given:
      out: [0]
      to_move: 3
      hands: [[], [], [], [2C], []]
      up:
        left: [[], [], [10H, 9H, 8H, 7H, 10S, 8S], [], [10D, 9D, 8D, 7D, 10C, 9C]]
        center: [[], [AS, 2H, 3C, 6D, 3D, 9S, 6C], [AH], [AC, AD, 7S, 6H, 4D, 5H], [3S]]
    expect: {scores: {left: [0, 0, 84, 0, 86]}}
    steps:
      - do: play 2C center
        expect:
          took:
            - []
            - [AS, 2H, 3C, 6D, 3D, 9S, 6C, AH, AC, AD, 7S, 6H, 4D, 5H, 2C, 3S]
            - []
            - []
            - [10H, 9H, 8H, 7H, 10S, 8S, 10D, 9D, 8D, 7D, 10C, 9C]

  - id: six-seats-high-totals-are-two-apart
    why: >-
      Seats 5 and 1 both pass 80 in the left, and the higher total takes it. As loaded, the left is
      10 + 9 × 2 + 8 × 2 + 7 × 2 + 10 + 8 × 2 = 84 for seat 1 and 10 + 9 × 2 + 8 × 2 + 7 × 2 + 10 +
      9 × 2 = 86 for seat 5. At the end, the left is 10 + 9 × 2 + 8 × 2 + 7 × 2 + 10 + 8 × 2 = 84
      for seat 1 and 10 + 9 × 2 + 8 × 2 + 7 × 2 + 10 + 9 × 2 = 86 for seat 5, so seat 5 wins it. The
      center is 4 for seat 1, 3 × 2 + 7 × 2 + 1 × 2 + 2 + 8 + 7 + 5 = 44 for seat 2, 3 + 9 + 5 + 6 +
      1 × 2 + 2 × 2 + 2 × 2 = 33 for seat 3 and 5 for seat 5, so seat 2 wins it.
    rules: [total, capture, suit-doubling]
    given:
      out: [0, 4]
      to_move: 3
      hands: [[], [], [], [2S], [], []]
      up:
        left: [[], [10C, 9C, 8C, 7C, 10D, 8D], [], [], [], [10H, 9H, 8H, 7H, 10S, 9S]]
        center: [[], [4C], [3D, 7S, AC, 2H, 8S, 7D, 5C], [3C, 9D, 5S, 6H, AD, 2C], [], [5H]]
    expect: {scores: {left: [0, 84, 0, 0, 0, 86]}}
    steps:
      - do: play 2S center
        expect:
          took:
            - []
            - []
            - [4C, 3D, 7S, AC, 2H, 8S, 7D, 5C, 3C, 9D, 5S, 6H, AD, 2C, 2S, 5H]
            - []
            - []
            - [10C, 9C, 8C, 7C, 10D, 8D, 10H, 9H, 8H, 7H, 10S, 9S]

  - id: seven-seats-high-totals-are-two-apart
    why: >-
      Seats 6 and 3 both pass 80 in the left, and the higher total takes it. As loaded, the left is
      10 + 9 × 2 + 8 × 2 + 7 × 2 + 10 + 8 × 2 = 84 for seat 3 and 10 + 9 × 2 + 8 × 2 + 7 × 2 + 10 +
      9 × 2 = 86 for seat 6. At the end, the left is 10 + 9 × 2 + 8 × 2 + 7 × 2 + 10 + 8 × 2 = 84
      for seat 3 and 10 + 9 × 2 + 8 × 2 + 7 × 2 + 10 + 9 × 2 = 86 for seat 6, so seat 6 wins it. The
      center is 1 × 2 + 1 + 3 + 3 × 2 + 5 + 6 + 2 × 2 = 27 for seat 2, 3 for seat 3, 2 × 2 + 5 + 9 +
      5 × 2 + 7 + 5 + 4 × 2 = 48 for seat 5 and 7 for seat 6, so seat 5 wins it.
    rules: [total, capture, suit-doubling]
    given:
      out: [0, 1, 4]
      to_move: 5
      hands: [[], [], [], [], [], [4S], []]
      up:
        left: [[], [], [], [10S, 9S, 8S, 7S, 10H, 8H], [], [], [10C, 9C, 8C, 7C, 10D, 9D]]
        center: [[], [], [AH, AD, 3S, 3C, 5H, 6C, 2S], [3D], [], [2C, 5S, 9H, 5D, 7D, 5C], [7H]]
    expect: {scores: {left: [0, 0, 0, 84, 0, 0, 86]}}
    steps:
      - do: play 4S center
        expect:
          took:
            - []
            - []
            - []
            - []
            - []
            - [AH, AD, 3S, 3C, 5H, 6C, 2S, 3D, 2C, 5S, 9H, 5D, 7D, 5C, 4S, 7H]
            - [10S, 9S, 8S, 7S, 10H, 8H, 10C, 9C, 8C, 7C, 10D, 9D]

  - id: three-seats-last-queen-ties-the-center
    why: >-
      The last card is a Queen, who buries the center. Seat 2 wins both sides, but that breaks no
      tie, so each seat takes back its own cards from the center. At the end, the left is 2 for seat
      1 and 9 for seat 2, so seat 2 wins it. The center is 0 for all, so it is tied. The right is 3
      for seat 1 and 9 for seat 2, so seat 2 wins it.
    rules: [turns, tie, queen]
    given:
      to_move: 2
      hands: [[], [], [QS]]
      up:
        left: [[], [2H], [9C]]
        center: [[8H, AC, 6S, 6D, 4H, 2C, 4D], [2D, 10C, 4S, AH, 3C], [AS, 8D, 4C, 10H]]
        right: [[], [3H], [9D]]
    steps:
      - do: play QS center
        expect:
          took:
            - [8H, AC, 6S, 6D, 4H, 2C, 4D]
            - [2D, 10C, 4S, AH, 3C]
            - [2H, 9C, AS, 8D, 4C, 10H, QS, 3H, 9D]

  - id: four-seats-last-queen-ties-the-center
    why: >-
      The last card is a Queen, who buries the center. Seat 3 wins both sides, but that breaks no
      tie, so each seat takes back its own cards from the center. At the end, the left is 2 for seat
      0 and 9 for seat 3, so seat 3 wins it. The center is 0 for all, so it is tied. The right is 3
      for seat 0 and 9 for seat 3, so seat 3 wins it.
    rules: [turns, tie, queen]
    given:
      to_move: 3
      hands: [[], [], [], [QD]]
      up:
        left: [[2C], [], [], [9S]]
        center:
          - [7S, 9C, 5D, 10H, 2D]
          - [7D, 2S, 5H, AC, 7C, 4S, 2H]
          - [7H, 8S, 4D, 6C, 8D, 6S, AH]
          - [AD, 3H, 3S, 8C]
        right: [[3C], [], [], [9H]]
    steps:
      - do: play QD center
        expect:
          took:
            - [7S, 9C, 5D, 10H, 2D]
            - [7D, 2S, 5H, AC, 7C, 4S, 2H]
            - [7H, 8S, 4D, 6C, 8D, 6S, AH]
            - [2C, 9S, AD, 3H, 3S, 8C, QD, 3C, 9H]

  - id: five-seats-last-queen-ties-the-center
    why: >-
      The last card is a Queen, who buries the center. Seat 4 wins both sides, but that breaks no
      tie, so each seat takes back its own cards from the center. At the end, the left is 2 for seat
      3 and 9 for seat 4, so seat 4 wins it. The center is 0 for all, so it is tied. The right is 3
      for seat 3 and 9 for seat 4, so seat 4 wins it.
    rules: [turns, tie, queen]
    given:
      out: [0]
      to_move: 4
      hands: [[], [], [], [], [QH]]
      up:
        left: [[], [], [], [2S], [9D]]
        center:
          - []
          - [6D, 2C, 3H, 6S, 10S, 8C, 6H]
          - [AS, 9H, 7D, AC, 4H, 2D, 5C]
          - [6C, 8D, 7S, 5H, 7C]
          - [AH, 4S, 3C, AD]
        right: [[], [], [], [3S], [9C]]
    steps:
      - do: play QH center
        expect:
          took:
            - []
            - [6D, 2C, 3H, 6S, 10S, 8C, 6H]
            - [AS, 9H, 7D, AC, 4H, 2D, 5C]
            - [6C, 8D, 7S, 5H, 7C]
            - [2S, 9D, AH, 4S, 3C, AD, QH, 3S, 9C]

  - id: six-seats-last-queen-ties-the-center
    why: >-
      The last card is a Queen, who buries the center. Seat 5 wins both sides, but that breaks no
      tie, so each seat takes back its own cards from the center. At the end, the left is 2 for seat
      3 and 9 for seat 5, so seat 5 wins it. The center is 0 for all, so it is tied. The right is 3
      for seat 3 and 9 for seat 5, so seat 5 wins it.
    rules: [turns, tie, queen]
    given:
      out: [0, 1]
      to_move: 5
      hands: [[], [], [], [], [], [QC]]
      up:
        left: [[], [], [], [2D], [], [9H]]
        center:
          - []
          - []
          - [10H, 4S, AD, 6C, 5C, 6S, 4D]
          - [5S, 4H, 5D, 9C, 7C]
          - [6D, 8C, 8S, 3H, AS, AH, 8D]
          - [AC, 2S, 8H, 7D]
        right: [[], [], [], [3D], [], [9S]]
    steps:
      - do: play QC center
        expect:
          took:
            - []
            - []
            - [10H, 4S, AD, 6C, 5C, 6S, 4D]
            - [5S, 4H, 5D, 9C, 7C]
            - [6D, 8C, 8S, 3H, AS, AH, 8D]
            - [2D, 9H, AC, 2S, 8H, 7D, QC, 3D, 9S]

  - id: seven-seats-last-queen-ties-the-center
    why: >-
      The last card is a Queen, who buries the center. Seat 6 wins both sides, but that breaks no
      tie, so each seat takes back its own cards from the center. At the end, the left is 2 for seat
      1 and 9 for seat 6, so seat 6 wins it. The center is 0 for all, so it is tied. The right is 3
      for seat 1 and 9 for seat 6, so seat 6 wins it.
    rules: [turns, tie, queen]
    given:
      out: [2, 4, 5]
      to_move: 6
      hands: [[], [], [], [], [], [], [QS]]
      up:
        left: [[], [2H], [], [], [], [], [9C]]
        center:
          - [10C, 7S, 8D, AH, 4H, 5D, 7C]
          - [6H, 8C, AD, 10S, 9S]
          - []
          - [3S, 2D, 2C, 5H, 5S, AC, 10D]
          - []
          - []
          - [AS, 4D, 8H, 6C]
        right: [[], [3H], [], [], [], [], [9D]]
    steps:
      - do: play QS center
        expect:
          took:
            - [10C, 7S, 8D, AH, 4H, 5D, 7C]
            - [6H, 8C, AD, 10S, 9S]
            - []
            - [3S, 2D, 2C, 5H, 5S, AC, 10D]
            - []
            - []
            - [2H, 9C, AS, 4D, 8H, 6C, QS, 3H, 9D]

  - id: three-seats-last-king-ties-the-right
    why: >-
      The last card is a King, who takes 9S and leaves the right level. Seat 2's lone Jack scores
      nothing, and does not win it the left. Seat 2 ends with exactly seven cards, and stays in. At
      the end, the left is 0 for all, so it is tied. The center is 8 + 1 + 8 + 2 × 2 + 4 + 7 × 2 + 2
      × 2 = 43 for seat 0, 5 + 10 + 10 + 3 = 28 for seat 1 and 4 + 6 + 10 = 20 for seat 2, so seat 0
      wins it. The right is 7 for seat 1 and 7 for seat 2, so it is tied.
    rules: [turns, tie, king, defeat]
    given:
      to_move: 2
      hands: [[], [], [KD]]
      up:
        left: [[], [], [JS]]
        center: [[8S, AC, 8D, 2H, 4H, 7S, 2D], [5S, 10C, 10D, 3H], [4D, 6C, 10H]]
        right: [[], [7H, 9S], [7D]]
      down: {left: [[], [5H], [KC]]}
      reserves: [[], [], [7C, 4C, 3S]]
      spare_to: [0, 1]
    steps:
      - do: play KD right 9S
        expect:
          took:
            - [8S, AC, 8D, 2H, 4H, 7S, 2D, 5S, 10C, 10D, 3H, 4D, 6C, 10H]
            - [5H, 7H, 9S]
            - [JS, KC, 7D, KD]
          out: []
          phase: shuffle

  - id: four-seats-last-king-ties-the-right
    why: >-
      The last card is a King, who takes 9D and leaves the right level. Seat 3's lone Jack scores
      nothing, and does not win it the left. Seat 3 ends with exactly seven cards, and stays in. At
      the end, the left is 0 for all, so it is tied. The center is 8 + 3 + 5 + 3 + 2 × 2 + 2 × 2 + 1
      × 2 = 29 for seat 0, 4 + 10 + 2 + 8 = 24 for seat 1, 6 + 7 + 10 + 9 × 2 + 3 × 2 + 10 + 5 × 2 =
      67 for seat 2 and 6 + 10 + 1 = 17 for seat 3, so seat 2 wins it. The right is 7 for seat 1 and
      7 for seat 3, so it is tied.
    rules: [turns, tie, king, defeat]
    given:
      to_move: 3
      hands: [[], [], [], [KH]]
      up:
        left: [[], [], [], [JD]]
        center:
          - [8S, 3C, 5H, 3D, 2H, 2S, AC]
          - [4S, 10D, 2C, 8H]
          - [6C, 7D, 10S, 9H, 3S, 10H, 5D]
          - [6S, 10C, AH]
        right: [[], [7C, 9D], [], [7H]]
      down: {left: [[], [5C], [], [KS]]}
      reserves: [[], [], [], [9C, 8C, JS]]
      spare_to: [0, 1, 2]
    steps:
      - do: play KH right 9D
        expect:
          took:
            - []
            - [5C, 7C, 9D]
            - [8S, 3C, 5H, 3D, 2H, 2S, AC, 4S, 10D, 2C, 8H, 6C, 7D, 10S, 9H, 3S, 10H, 5D, 6S, 10C, AH]
            - [JD, KS, 7H, KH]
          out: []
          phase: shuffle

  - id: five-seats-last-king-ties-the-right
    why: >-
      The last card is a King, who takes 9H and leaves the right level. Seat 4's lone Jack scores
      nothing, and does not win it the left. Seat 4 ends with exactly seven cards, and stays in. At
      the end, the left is 0 for all, so it is tied. The center is 4 × 2 + 4 + 8 + 9 + 8 + 2 × 2 + 3
      × 2 = 47 for seat 0, 1 × 2 + 5 × 2 + 3 + 5 + 8 + 2 + 1 × 2 = 32 for seat 2, 2 + 5 + 6 + 6 = 19
      for seat 3 and 1 + 10 + 10 = 21 for seat 4, so seat 0 wins it. The right is 7 for seat 3 and 7
      for seat 4, so it is tied.
    rules: [turns, tie, king, defeat]
    given:
      out: [1]
      to_move: 4
      hands: [[], [], [], [], [KC]]
      up:
        left: [[], [], [], [], [JH]]
        center:
          - [4D, 4H, 8S, 9C, 8D, 2S, 3H]
          - []
          - [AD, 5H, 3S, 5C, 8H, 2D, AS]
          - [2H, 5D, 6C, 6S]
          - [AC, 10H, 10S]
        right: [[], [], [], [7S, 9H], [7C]]
      down: {left: [[], [], [], [5S], [KD]]}
      reserves: [[], [], [], [], [QC, AH, 6D]]
      spare_to: [0, 2, 3]
    steps:
      - do: play KC right 9H
        expect:
          took:
            - [4D, 4H, 8S, 9C, 8D, 2S, 3H, AD, 5H, 3S, 5C, 8H, 2D, AS, 2H, 5D, 6C, 6S, AC, 10H, 10S]
            - []
            - []
            - [5S, 7S, 9H]
            - [JH, KD, 7C, KC]
          out: [1]
          phase: shuffle

  - id: six-seats-last-king-ties-the-right
    why: >-
      The last card is a King, who takes 9C and leaves the right level. Seat 5's lone Jack scores
      nothing, and does not win it the left. Seat 5 ends with exactly seven cards, and stays in. At
      the end, the left is 0 for all, so it is tied. The center is 9 + 8 + 10 + 5 = 32 for seat 0, 7
      × 2 + 4 × 2 + 2 + 10 + 2 × 2 + 9 + 8 = 55 for seat 2, 6 + 6 + 4 + 4 + 3 × 2 + 1 × 2 + 2 × 2 =
      32 for seat 4 and 5 + 9 + 1 = 15 for seat 5, so seat 2 wins it. The right is 7 for seat 0 and
      7 for seat 5, so it is tied.
    rules: [turns, tie, king, defeat]
    given:
      out: [1, 3]
      to_move: 5
      hands: [[], [], [], [], [], [KS]]
      up:
        left: [[], [], [], [], [], [JC]]
        center:
          - [9S, 8H, 10D, 5C]
          - []
          - [7H, 4C, 2D, 10S, 2S, 9H, 8C]
          - []
          - [6C, 6S, 4H, 4D, 3S, AD, 2C]
          - [5S, 9D, AH]
        right: [[7D, 9C], [], [], [], [], [7S]]
      down: {left: [[5D], [], [], [], [], [KH]]}
      reserves: [[], [], [], [], [], [6H, 6D, JH]]
      spare_to: [0, 2, 4]
    steps:
      - do: play KS right 9C
        expect:
          took:
            - [5D, 7D, 9C]
            - []
            - [9S, 8H, 10D, 5C, 7H, 4C, 2D, 10S, 2S, 9H, 8C, 6C, 6S, 4H, 4D, 3S, AD, 2C, 5S, 9D, AH]
            - []
            - []
            - [JC, KH, 7S, KS]
          out: [1, 3]
          phase: shuffle

  - id: seven-seats-last-king-ties-the-right
    why: >-
      The last card is a King, who takes 9S and leaves the right level. Seat 6's lone Jack scores
      nothing, and does not win it the left. Seat 6 ends with exactly seven cards, and stays in. At
      the end, the left is 0 for all, so it is tied. The center is 10 + 8 + 6 × 2 + 4 × 2 + 6 × 2 +
      9 + 10 = 69 for seat 0, 4 + 10 + 5 + 1 × 2 + 3 × 2 + 4 + 3 × 2 = 37 for seat 2, 7 + 2 + 8 + 2
      = 19 for seat 3 and 9 + 3 + 9 = 21 for seat 6, so seat 0 wins it. The right is 7 for seat 3
      and 7 for seat 6, so it is tied.
    rules: [turns, tie, king, defeat]
    given:
      out: [1, 4, 5]
      to_move: 6
      hands: [[], [], [], [], [], [], [KD]]
      up:
        left: [[], [], [], [], [], [], [JS]]
        center:
          - [10S, 8H, 6C, 4D, 6H, 9C, 10D]
          - []
          - [4S, 10H, 5D, AC, 3D, 4C, 3H]
          - [7C, 2D, 8S, 2H]
          - []
          - []
          - [9D, 3C, 9H]
        right: [[], [], [], [7H, 9S], [], [], [7D]]
      down: {left: [[], [], [], [5H], [], [], [KC]]}
      reserves: [[], [], [], [], [], [], [AH, 4H, 6S]]
      spare_to: [0, 2, 3]
    steps:
      - do: play KD right 9S
        expect:
          took:
            - [10S, 8H, 6C, 4D, 6H, 9C, 10D, 4S, 10H, 5D, AC, 3D, 4C, 3H, 7C, 2D, 8S, 2H, 9D, 3C, 9H]
            - []
            - []
            - [5H, 7H, 9S]
            - []
            - []
            - [JS, KC, 7D, KD]
          out: [1, 4, 5]
          phase: shuffle

  - id: three-seats-spent-king-is-loot-for-a-third-seat
    why: Seat 0's King fell with seat 1's 10. Seat 2 wins left by 7 to 3, and takes them both.
    rules: [capture, face-down]
    given:
      hands: [[], [], [7H]]
      up: {left: [[3S], [], []]}
      down: {left: [[KS], [10D], []]}
    steps: [{do: play 7H left, expect: {took: [[], [], [3S, KS, 10D, 7H]]}}]

  - id: four-seats-spent-king-is-loot-for-his-victims-seat
    why: Seat 1 lost a 9 to the King, but wins left by 6 to 2 and takes him.
    rules: [capture, face-down]
    given:
      hands: [[], [], [], [2C]]
      up: {left: [[], [6H], [], []]}
      down: {left: [[], [9S], [KD], []]}
    steps: [{do: play 2C left, expect: {took: [[], [6H, 9S, KD, 2C], [], []]}}]

  - id: five-seats-last-king-is-loot-at-once
    why: The last card is a King, who destroys the 10 and so hands left, and himself, to the 5.
    rules: [capture, king]
    given:
      hands: [[], [], [], [], [KH]]
      up: {left: [[5C], [], [10S], [4D], []]}
    steps: [{do: play KH left 10S, expect: {took: [[5C, 10S, 4D, KH], [], [], [], []]}}]

  - id: six-seats-two-spent-kings-are-loot
    why: Two seats spent a King each in left. Seat 5 wins it by 8 to 4, and takes both with their victims.
    rules: [capture, face-down]
    given:
      hands: [[], [], [], [], [], [8D]]
      up: {left: [[], [], [], [], [4S], []]}
      down: {left: [[KC], [9H], [KS], [7C], [], []]}
    steps: [{do: play 8D left, expect: {took: [[], [], [], [], [], [4S, 8D, KC, 9H, KS, 7C]]}}]

  - id: seven-seats-king-under-a-queen-is-loot
    why: A Queen buried seat 3's King in left. Seat 0 wins there by 9 to 1, and takes both faces.
    rules: [capture, face-down]
    given:
      hands: [[], [], [], [], [], [], [AC]]
      up: {left: [[9D], [], [], [], [], [], []]}
      down: {left: [[], [], [], [KH], [], [QS], []]}
    steps: [{do: play AC left, expect: {took: [[9D, AC, KH, QS], [], [], [], [], [], []]}}]
