# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
#
# Kings and Queens at each table of three to seven seats.
# Each seat has the seven cards of a real battle. Where a position needs most of them laid, some
# seats of the larger tables are already out, but never the last seat.
game: flanga
scenarios:
  - id: three-seats-queen-buries-a-jack-and-lets-a-flank-in
    why: >-
      Seat 1's Jack keeps 9S from flanking into the center. The Queen buries him with the rest,
      beside the King and the bid that were down already. 9S is not in her zone, so it stays up and
      flanks, even past a new card of seat 1. A Queen in the empty right turns only herself. As
      loaded, the center is 7 + 3 + 5 = 15 for seat 0, 3 × 2 = 6 for seat 1 and 10 for seat 2. After
      QC, the center is 0 for seat 1 and 9 for seat 2. After 3H, the center is 3 for seat 1.
    rules: [queen, face-down, jack-block, flank]
    rulings: {jack_block: incoming}
    given:
      to_move: 2
      hands: [[3C, 6S, 8C, 9D], [3H, 5C, QH, 5S], [QC, QD, 2D, 6D]]
      up: {left: [[], [], [9S]], center: [[7D, 3S, 5H], [3D, JC], [10D]]}
      down: {center: [[], [KD], [10H]]}
    expect: {scores: {center: [15, 6, 10]}}
    steps:
      - do: play QC center
        expect:
          scores: {center: [0, 0, 9]}
          up: {left: [[], [], [9S]]}
          down: {center: [[7D, 3S, 5H], [KD, 3D, JC], [10H, 10D, QC]]}
      - play 3C center
      - do: play 3H center
        expect: {scores: {center: [3, 3, 9]}}
      - do: play QD right
        expect: {down: {right: [[], [], [QD]]}}

  - id: four-seats-queen-buries-a-jack-and-lets-a-flank-in
    why: >-
      Seat 0's Jack keeps 9D from flanking into the center. The Queen buries him with the rest,
      beside the King and the bid that were down already. 9D is not in her zone, so it stays up and
      flanks, even past a new card of seat 0. A Queen in the empty right turns only herself. As
      loaded, the center is 3 × 2 = 6 for seat 0, 1 + 2 + 2 = 5 for seat 1, 4 + 8 + 1 = 13 for seat
      2 and 6 for seat 3. After QS, the center is 0 for seat 0 and 9 for seat 3. After 3C, the
      center is 3 for seat 0.
    rules: [queen, face-down, jack-block, flank]
    rulings: {jack_target: own, flank_home: counts, jack_block: incoming}
    given:
      to_move: 3
      hands: [[3C, AS, 10D, 3H], [10C, 6C, 2C, 10S], [4C, 8S, 9C, 5H], [QS, QH, JC, 8C]]
      up: {left: [[], [], [], [9D]], center: [[3D, JS], [AC, 2S, 2D], [4S, 8H, AD], [6H]]}
      down: {center: [[KH], [], [], [6D]]}
    expect: {scores: {center: [6, 5, 13, 6]}}
    steps:
      - do: play QS center
        expect:
          scores: {center: [0, 0, 0, 9]}
          up: {left: [[], [], [], [9D]]}
          down: {center: [[KH, 3D, JS], [AC, 2S, 2D], [4S, 8H, AD], [6D, 6H, QS]]}
      - do: play 3C center
        expect: {scores: {center: [3, 0, 0, 9]}}
      - play 10C center
      - play 4C center
      - do: play QH right
        expect: {down: {right: [[], [], [], [QH]]}}

  - id: five-seats-queen-buries-a-jack-and-lets-a-flank-in
    why: >-
      Seat 0's Jack keeps 9H from flanking into the center. The Queen buries him with the rest,
      beside the King and the bid that were down already. 9H is not in her zone, so it stays up and
      flanks, even past a new card of seat 0. A Queen in the empty right turns only herself. As
      loaded, the center is 7 × 2 = 14 for seat 0, 6 + 5 + 7 = 18 for seat 1, 10 + 8 + 8 + 1 = 27
      for seat 2, 3 + 2 + 5 + 8 = 18 for seat 3 and 5 for seat 4. After QD, the center is 0 for seat
      0 and 9 for seat 4. After 3S, the center is 3 for seat 0.
    rules: [queen, face-down, jack-block, flank]
    rulings: {jack_target: own, flank_home: counts, jack_block: incoming}
    given:
      to_move: 4
      hands: [[3S, AC, 6C, 3H], [9C, 6S, 9D, 9S], [2H, 5S, JC], [4D, QS, 3D], [QD, QC, AH, JH]]
      up:
        left: [[], [], [], [], [9H]]
        center: [[7S, JD], [6D, 5C, 7H], [10S, 8H, 8C, AD], [3C, 2D, 5H, 8S], [5D]]
      down: {center: [[KC], [], [], [], [4S]]}
    expect: {scores: {center: [14, 18, 27, 18, 5]}}
    steps:
      - do: play QD center
        expect:
          scores: {center: [0, 0, 0, 0, 9]}
          up: {left: [[], [], [], [], [9H]]}
          down:
            center: [[KC, 7S, JD], [6D, 5C, 7H], [10S, 8H, 8C, AD], [3C, 2D, 5H, 8S], [4S, 5D, QD]]
      - do: play 3S center
        expect: {scores: {center: [3, 0, 0, 0, 9]}}
      - play 9C center
      - play 2H center
      - play 4D center
      - do: play QC right
        expect: {down: {right: [[], [], [], [], [QC]]}}

  - id: six-seats-queen-buries-a-jack-and-lets-a-flank-in
    why: >-
      Seat 1's Jack keeps 9C from flanking into the center. The Queen buries him with the rest,
      beside the King and the bid that were down already. 9C is not in her zone, so it stays up and
      flanks, even past a new card of seat 1. A Queen in the empty right turns only herself. As
      loaded, the center is 9 + 7 + 7 = 23 for seat 0, 8 × 2 = 16 for seat 1, 10 + 10 + 6 = 26 for
      seat 2, 7 + 2 + 4 = 13 for seat 3, 10 + 6 + 8 + 9 = 33 for seat 4 and 8 for seat 5. After QH,
      the center is 0 for seat 1 and 9 for seat 5. After 3D, the center is 3 for seat 1.
    rules: [queen, face-down, jack-block, flank]
    rulings: {jack_target: own, jack_block: incoming}
    given:
      to_move: 5
      hands:
        - [3H, 8C, AC, AH]
        - [3D, JC, QC, 4H]
        - [5S, 10D, 3C, 2H]
        - [5D, 5H, JS, 4S]
        - [AS, 2D, 2C]
        - [QH, QS, 6S, 6H]
      up:
        left: [[], [], [], [], [], [9C]]
        center: [[9S, 7C, 7D], [8D, JH], [10H, 10C, 6D], [7H, 2S, 4D], [10S, 6C, 8H, 9D], [8S]]
      down: {center: [[], [KS], [], [], [], [AD]]}
    expect: {scores: {center: [23, 16, 26, 13, 33, 8]}}
    steps:
      - do: play QH center
        expect:
          scores: {center: [0, 0, 0, 0, 0, 9]}
          up: {left: [[], [], [], [], [], [9C]]}
          down:
            center:
              - [9S, 7C, 7D]
              - [KS, 8D, JH]
              - [10H, 10C, 6D]
              - [7H, 2S, 4D]
              - [10S, 6C, 8H, 9D]
              - [AD, 8S, QH]
      - play 3H center
      - do: play 3D center
        expect: {scores: {center: [3, 3, 0, 0, 0, 9]}}
      - play 5S center
      - play 5D center
      - play AS center
      - do: play QS right
        expect: {down: {right: [[], [], [], [], [], [QS]]}}

  - id: seven-seats-queen-buries-a-jack-and-lets-a-flank-in
    why: >-
      Seat 1's Jack keeps 9S from flanking into the center. The Queen buries him with the rest,
      beside the King and the bid that were down already. 9S is not in her zone, so it stays up and
      flanks, even past a new card of seat 1. A Queen in the empty right turns only herself. As
      loaded, the center is 7 × 2 = 14 for seat 1, 3 + 5 + 4 = 12 for seat 2, 10 + 3 + 2 + 6 = 21
      for seat 3, 2 + 7 + 3 + 8 = 20 for seat 4, 5 + 5 + 6 + 8 = 24 for seat 5 and 7 for seat 6.
      After QC, the center is 0 for seat 1 and 9 for seat 6. After 3H, the center is 3 for seat 1.
    rules: [queen, face-down, jack-block, flank]
    rulings: {jack_target: own, flank_home: counts, jack_block: incoming}
    given:
      out: [0]
      to_move: 6
      hands:
        - []
        - [3H, AD, 4S, 5S]
        - [4D, 10S, 8H, AS]
        - [8D, QS, 7C]
        - [AC, 2S, 9D]
        - [6C, QH, 6H]
        - [QC, QD, 9H, JH]
      up:
        left: [[], [], [], [], [], [], [9S]]
        center:
          - []
          - [7D, JC]
          - [3D, 5C, 4H]
          - [10H, 3S, 2C, 6D]
          - [2D, 7H, 3C, 8S]
          - [5D, 5H, 6S, 8C]
          - [7S]
      down: {center: [[], [KD], [], [], [], [], [10C]]}
    expect: {scores: {center: [0, 14, 12, 21, 20, 24, 7]}}
    steps:
      - do: play QC center
        expect:
          scores: {center: [0, 0, 0, 0, 0, 0, 9]}
          up: {left: [[], [], [], [], [], [], [9S]]}
          down:
            center:
              - []
              - [KD, 7D, JC]
              - [3D, 5C, 4H]
              - [10H, 3S, 2C, 6D]
              - [2D, 7H, 3C, 8S]
              - [5D, 5H, 6S, 8C]
              - [10C, 7S, QC]
      - do: play 3H center
        expect: {scores: {center: [0, 3, 0, 0, 0, 0, 9]}}
      - play 4D center
      - play 8D center
      - play AC center
      - play 6C center
      - do: play QD right
        expect: {down: {right: [[], [], [], [], [], [], [QD]]}}

  - id: three-seats-king-names-only-a-rival-in-his-zone
    why: >-
      Seat 2's King must name a rival's face-up card in his zone, and may name either 7. No other
      card takes a target. In the right he has none, so he turns down alone and spares his own
      seat's cards.
    rules: [king, lone-king]
    rulings: {king_declines: never, lone_king: face_down}
    given:
      to_move: 2
      hands: [[JC], [2S], [KC, 4S]]
      up:
        left: [[7D, 7H, JS, 2C], [], [3H]]
        center: [[9C, 2H], [4D, 8S, 9H, 5C, 3C, AS], [4C, 7S]]
        right: [[], [], [6C, 8D]]
    expect:
      legal:
        [play KC left 7D, play KC left 7H, play KC left JS, play KC left 2C, play KC center 9C,
         play KC center 2H, play KC center 4D, play KC center 8S, play KC center 9H,
         play KC center 5C, play KC center 3C, play KC center AS, play KC right, play 4S left,
         play 4S center, play 4S right]
    steps:
      - illegal: play KC left
      - illegal: play KC left 3H
      - illegal: play KC center 7D
      - illegal: play 4S left 7D
      - illegal: play KC right KC
      - illegal: play KC right 6C
      - do: play KC right
        expect: {up: {right: [[], [], [6C, 8D]]}, down: {right: [[], [], [KC]]}}

  - id: four-seats-king-names-only-a-rival-in-his-zone
    why: >-
      Seat 3's King must name a rival's face-up card in his zone, and may name either 7. No other
      card takes a target. In the right he has none, so he turns down alone and spares his own
      seat's cards.
    rules: [king, lone-king]
    rulings: {king_declines: never, lone_king: face_down}
    given:
      to_move: 3
      hands: [[2D], [JH], [JC], [KS, 4D]]
      up:
        left: [[], [7H, 7C, JD, 2S], [], [3C]]
        center: [[10H, 5S, 4C, 6D, AS, 8D], [AD, 5C], [6C, 5D, 2H, 10S, 9D, 5H], [7S, 9H]]
        right: [[], [], [], [6S, 8H]]
    expect:
      legal:
        [play KS left 7H, play KS left 7C, play KS left JD, play KS left 2S, play KS center 10H,
         play KS center 5S, play KS center 4C, play KS center 6D, play KS center AS,
         play KS center 8D, play KS center AD, play KS center 5C, play KS center 6C,
         play KS center 5D, play KS center 2H, play KS center 10S, play KS center 9D,
         play KS center 5H, play KS right, play 4D left, play 4D center, play 4D right]
    steps:
      - illegal: play KS left
      - illegal: play KS left 3C
      - illegal: play KS center 7H
      - illegal: play 4D left 7H
      - illegal: play KS right KS
      - illegal: play KS right 6S
      - do: play KS right
        expect: {up: {right: [[], [], [], [6S, 8H]]}, down: {right: [[], [], [], [KS]]}}

  - id: five-seats-king-names-only-a-rival-in-his-zone
    why: >-
      Seat 4's King must name a rival's face-up card in his zone, and may name either 7. No other
      card takes a target. In the right he has none, so he turns down alone and spares his own
      seat's cards.
    rules: [king, lone-king]
    rulings: {king_declines: never, lone_king: face_down}
    given:
      out: [1]
      to_move: 4
      hands: [[9C, 5H], [], [2H, 9S], [QH], [KD, 4H]]
      up:
        left: [[], [], [], [7C, 7S, JH, 2D], [3S]]
        center: [[AS, 9H, 10C, 5D, 8H], [], [3H, 3C, 9D, 10S, 5S], [4C, 6H], [AH, AD]]
        right: [[], [], [], [], [6D, 8C]]
    expect:
      legal:
        [play KD left 7C, play KD left 7S, play KD left JH, play KD left 2D, play KD center AS,
         play KD center 9H, play KD center 10C, play KD center 5D, play KD center 8H,
         play KD center 3H, play KD center 3C, play KD center 9D, play KD center 10S,
         play KD center 5S, play KD center 4C, play KD center 6H, play KD right, play 4H left,
         play 4H center, play 4H right]
    steps:
      - illegal: play KD left
      - illegal: play KD left 3S
      - illegal: play KD center 7C
      - illegal: play 4H left 7C
      - illegal: play KD right KD
      - illegal: play KD right 6D
      - do: play KD right
        expect: {up: {right: [[], [], [], [], [6D, 8C]]}, down: {right: [[], [], [], [], [KD]]}}

  - id: six-seats-king-names-only-a-rival-in-his-zone
    why: >-
      Seat 5's King must name a rival's face-up card in his zone, and may name either 7. No other
      card takes a target. In the right he has none, so he turns down alone and spares his own
      seat's cards.
    rules: [king, lone-king]
    rulings: {king_declines: never, lone_king: face_down}
    given:
      out: [2, 4]
      to_move: 5
      hands: [[8D], [7C], [], [QC], [], [KH, 4C]]
      up:
        left: [[], [7S, 7D, JC, 2H], [], [], [], [3D]]
        center: [[9D, 3C, 5H, 2S, AS, 5D], [6D, 6C], [], [6S, 7H, 4D, 8C, AH, 5C], [], [2D, 8H]]
        right: [[], [], [], [], [], [6H, 8S]]
    expect:
      legal:
        [play KH left 7S, play KH left 7D, play KH left JC, play KH left 2H, play KH center 9D,
         play KH center 3C, play KH center 5H, play KH center 2S, play KH center AS,
         play KH center 5D, play KH center 6D, play KH center 6C, play KH center 6S,
         play KH center 7H, play KH center 4D, play KH center 8C, play KH center AH,
         play KH center 5C, play KH right, play 4C left, play 4C center, play 4C right]
    steps:
      - illegal: play KH left
      - illegal: play KH left 3D
      - illegal: play KH center 7S
      - illegal: play 4C left 7S
      - illegal: play KH right KH
      - illegal: play KH right 6H
      - do: play KH right
        expect:
          up: {right: [[], [], [], [], [], [6H, 8S]]}
          down: {right: [[], [], [], [], [], [KH]]}

  - id: seven-seats-king-names-only-a-rival-in-his-zone
    why: >-
      Seat 6's King must name a rival's face-up card in his zone, and may name either 7. No other
      card takes a target. In the right he has none, so he turns down alone and spares his own
      seat's cards.
    rules: [king, lone-king]
    rulings: {king_declines: never, lone_king: face_down}
    given:
      out: [2, 3, 4]
      to_move: 6
      hands: [[QD], [QH], [], [], [], [7C], [KC, 4S]]
      up:
        left: [[], [7D, 7H, JS, 2C], [], [], [], [], [3H]]
        center:
          - [10S, AH, 3C, 9D, 8C, 8S]
          - [2D, 3S]
          - []
          - []
          - []
          - [6S, 8H, 6D, 5C, 4H, AS]
          - [10C, 5S]
        right: [[], [], [], [], [], [], [6C, 8D]]
    expect:
      legal:
        [play KC left 7D, play KC left 7H, play KC left JS, play KC left 2C, play KC center 10S,
         play KC center AH, play KC center 3C, play KC center 9D, play KC center 8C,
         play KC center 8S, play KC center 2D, play KC center 3S, play KC center 6S,
         play KC center 8H, play KC center 6D, play KC center 5C, play KC center 4H,
         play KC center AS, play KC right, play 4S left, play 4S center, play 4S right]
    steps:
      - illegal: play KC left
      - illegal: play KC left 3H
      - illegal: play KC center 7D
      - illegal: play 4S left 7D
      - illegal: play KC right KC
      - illegal: play KC right 6C
      - do: play KC right
        expect:
          up: {right: [[], [], [], [], [], [], [6C, 8D]]}
          down: {right: [[], [], [], [], [], [], [KC]]}

  - id: three-seats-idle-king-does-nothing
    why: >-
      Seat 2's KD has no target and stays up in the left. He scores nothing, adds nothing to the
      flank, and leaves the Jack to double 6S. Seat 1's idle King in the center blocks nothing. KD
      stays up when KC takes 3H beside him. After KD, the left is 6 × 2 = 12 for seat 2. After KS,
      the center is 6 for seat 2.
    rules: [lone-king, values, jack, flank-value, king]
    rulings: {flank_home: counts, flank_value: plain, lone_king: face_up}
    given:
      to_move: 2
      hands: [[4H, 6C, 10S, 5C], [KS, 3H, 5H, 8D], [KD, 7H, KC, 9C]]
      up: {left: [[], [], [6S, JC]], right: [[7S, 2D], [4S], []]}
      down: {center: [[AH], [AD, QC], [3S]]}
    steps:
      - do: play KD left
        expect: {up: {left: [[], [], [6S, JC, KD]]}, scores: {left: [0, 0, 12]}}
      - play 4H right
      - do: play KS center
        expect: {up: {center: [[], [KS], []]}, scores: {center: [0, 0, 6]}}
      - play 7H right
      - play 6C right
      - play 3H left
      - do: play KC left 3H
        expect: {up: {left: [[], [], [6S, JC, KD]]}}

  - id: four-seats-idle-king-does-nothing
    why: >-
      Seat 3's KH has no target and stays up in the left. He scores nothing, adds nothing to the
      flank, and leaves the Jack to double 6D. Seat 2's idle King in the center blocks nothing. KH
      stays up when KS takes 3C beside him. After KH, the left is 6 × 2 = 12 for seat 3. After KD,
      the center is 6 for seat 3.
    rules: [lone-king, values, jack, flank-value, king]
    rulings: {flank_home: counts, flank_value: plain, lone_king: face_up}
    given:
      to_move: 3
      hands: [[10H, 9C, 5H, 5C], [10D, 3D, 8D], [KD, 3C, 2C], [KH, 2S, KS, 4C]]
      up: {left: [[], [], [], [6D, JS]], right: [[2D, 4S], [9H, AS, 6C], [4D, 10C], []]}
      down: {center: [[5D], [7D], [AD, QS], [7H]]}
    steps:
      - do: play KH left
        expect: {up: {left: [[], [], [], [6D, JS, KH]]}, scores: {left: [0, 0, 0, 12]}}
      - play 10H right
      - play 10D right
      - do: play KD center
        expect: {up: {center: [[], [], [KD], []]}, scores: {center: [0, 0, 0, 6]}}
      - play 2S right
      - play 9C right
      - play 3D right
      - play 3C left
      - do: play KS left 3C
        expect: {up: {left: [[], [], [], [6D, JS, KH]]}}

  - id: five-seats-idle-king-does-nothing
    why: >-
      Seat 4's KC has no target and stays up in the left. He scores nothing, adds nothing to the
      flank, and leaves the Jack to double 6H. Seat 1's idle King in the center blocks nothing. KC
      stays up when KD takes 3S beside him. After KC, the left is 6 × 2 = 12 for seat 4. After KH,
      the center is 6 for seat 4.
    rules: [lone-king, values, jack, flank-value, king]
    rulings: {flank_home: counts, flank_value: plain, lone_king: face_up}
    given:
      to_move: 4
      hands: [[AS, 9C, JH, 8S], [KH, 3S, QS, 4C], [3H, 4H, 2C], [8C, AC, QH], [KC, 7D, KD, 2H]]
      up:
        left: [[], [], [], [], [6H, JD]]
        right: [[7H, 8D], [6D], [10S, 10D, 7C], [4S, 5D, 5H], []]
      down: {center: [[AH], [AD, QD], [6S], [3C], [2D]]}
    steps:
      - do: play KC left
        expect: {up: {left: [[], [], [], [], [6H, JD, KC]]}, scores: {left: [0, 0, 0, 0, 12]}}
      - play AS right
      - do: play KH center
        expect: {up: {center: [[], [KH], [], [], []]}, scores: {center: [0, 0, 0, 0, 6]}}
      - play 3H right
      - play 8C right
      - play 7D right
      - play 9C right
      - play 3S left
      - play 4H right
      - play AC right
      - do: play KD left 3S
        expect: {up: {left: [[], [], [], [], [6H, JD, KC]]}}

  - id: six-seats-idle-king-does-nothing
    why: >-
      Seat 5's KS has no target and stays up in the left. He scores nothing, adds nothing to the
      flank, and leaves the Jack to double 6C. Seat 4's idle King in the center blocks nothing. KS
      stays up when KH takes 3D beside him. After KS, the left is 6 × 2 = 12 for seat 5. After KC,
      the center is 6 for seat 5.
    rules: [lone-king, values, jack, flank-value, king]
    rulings: {flank_home: counts, flank_value: plain, lone_king: face_up}
    given:
      out: [3]
      to_move: 5
      hands: [[2H, 3S, 4D, AH], [3H, 4C, 9H], [4H, 2S, 6D], [], [KC, 3D, 9C], [KS, 8C, KH, 5H]]
      up:
        left: [[], [], [], [], [], [6C, JH]]
        right: [[2C, 8D], [5C, AD, AS], [10D, 7S, AC], [], [10C, 9D], []]
      down: {center: [[7H], [10H], [5S], [], [8S, QH], [2D]]}
    steps:
      - do: play KS left
        expect:
          up: {left: [[], [], [], [], [], [6C, JH, KS]]}
          scores: {left: [0, 0, 0, 0, 0, 12]}
      - play 2H right
      - play 3H right
      - play 4H right
      - do: play KC center
        expect: {up: {center: [[], [], [], [], [KC], []]}, scores: {center: [0, 0, 0, 0, 0, 6]}}
      - play 8C right
      - play 3S right
      - play 4C right
      - play 2S right
      - play 3D left
      - do: play KH left 3D
        expect: {up: {left: [[], [], [], [], [], [6C, JH, KS]]}}

  - id: seven-seats-idle-king-does-nothing
    why: >-
      Seat 6's KD has no target and stays up in the left. He scores nothing, adds nothing to the
      flank, and leaves the Jack to double 6S. Seat 5's idle King in the center blocks nothing. KD
      stays up when KC takes 3H beside him. After KD, the left is 6 × 2 = 12 for seat 6. After KS,
      the center is 6 for seat 6.
    rules: [lone-king, values, jack, flank-value, king]
    rulings: {flank_home: counts, flank_value: plain, lone_king: face_up}
    given:
      out: [2, 4]
      to_move: 6
      hands:
        - [5C, 5H, JH, 3S]
        - [4D, 6H, 2D, QH]
        - []
        - [3D, 9D, 4C]
        - []
        - [KS, 3H, 10S]
        - [KD, 4H, KC, 7C]
      up:
        left: [[], [], [], [], [], [], [6S, JC]]
        right: [[AS, 7D], [10C, 4S], [], [5S, 2C, 10H], [], [6D, 9H], []]
      down: {center: [[AD], [AC], [], [8S], [], [7H, QC], [8C]]}
    steps:
      - do: play KD left
        expect:
          up: {left: [[], [], [], [], [], [], [6S, JC, KD]]}
          scores: {left: [0, 0, 0, 0, 0, 0, 12]}
      - play 5C right
      - play 4D right
      - play 3D right
      - do: play KS center
        expect:
          up: {center: [[], [], [], [], [], [KS], []]}
          scores: {center: [0, 0, 0, 0, 0, 0, 6]}
      - play 4H right
      - play 5H right
      - play 6H right
      - play 9D right
      - play 3H left
      - do: play KC left 3H
        expect: {up: {left: [[], [], [], [], [], [], [6S, JC, KD]]}}

  - id: three-seats-king-goes-alone-only-when-forced
    why: >-
      After the first Queen, seat 2 has no target but still holds a Jack, so no King may go alone.
      After the second it has three Kings and nothing else, so one may, and turns down. From then on
      there is a target in the center, which binds even the battle's last card. At the end, the left
      is 8 + 2 = 10 for seat 1, so seat 1 wins it. The center is 8 + 2 = 10 for seat 1, so seat 1
      wins it.
    rules: [lone-king]
    rulings: {presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, lone_king: illegal}
    given:
      to_move: 2
      hands: [[4D, 2H, 6D], [QD, 8D, 2C], [JS, KC, KS, KD]]
      down: {center: [[10S, 6C, 7H, 5D], [3D, 7S, 9H, QC], [2D, 10H, 7C]]}
    steps:
      - illegal: play KC left
      - play JS center
      - play 4D center
      - play QD center
      - do: play KC left
        expect: {down: {left: [[], [], [KC]]}}
      - play 2H center
      - play 8D center
      - illegal: play KS right
      - play KS center 2H
      - play 6D center
      - play 2C center
      - illegal: play KD right
      - do: play KD center 6D
        expect:
          took:
            - []
            - [KC, 10S, 6C, 7H, 5D, 4D, 2H, 6D, 8D, 2C, 3D, 7S, 9H, QC, QD, 2D, 10H, 7C, JS, KS, KD]
            - []

  - id: four-seats-king-goes-alone-only-when-forced
    why: >-
      After the first Queen, seat 3 has no target but still holds a Jack, so no King may go alone.
      After the second it has three Kings and nothing else, so one may, and turns down. From then on
      there is a target in the center, which binds even the battle's last card. At the end, the left
      is 0 for all, so it is tied. The center is 9 + 6 = 15 for seat 1 and 8 + 7 = 15 for seat 2, so
      it is tied.
    rules: [lone-king]
    rulings: {lone_king: illegal}
    given:
      to_move: 3
      hands: [[9H, 2D, 4H], [2H, 9C, 6D], [QH, 8H, 7C], [JD, KS, KD, KH]]
      down: {center: [[10C, 4D, 7H, 8S], [5S, 5H, 6C, 5D], [AD, 10S, 4C, QS], [3C, 6H, 9S]]}
    steps:
      - illegal: play KS left
      - play JD center
      - play 9H center
      - play 2H center
      - play QH center
      - do: play KS left
        expect: {down: {left: [[], [], [], [KS]]}}
      - play 2D center
      - play 9C center
      - play 8H center
      - illegal: play KD right
      - play KD center 2D
      - play 4H center
      - play 6D center
      - play 7C center
      - illegal: play KH right
      - do: play KH center 4H
        expect:
          took:
            - [10C, 4D, 7H, 8S, 9H, 2D, 4H]
            - [9C, 6D, 5S, 5H, 6C, 5D, 2H]
            - [8H, 7C, AD, 10S, 4C, QS, QH]
            - [KS, 3C, 6H, 9S, JD, KD, KH]

  - id: five-seats-king-goes-alone-only-when-forced
    why: >-
      After the first Queen, seat 4 has no target but still holds a Jack, so no King may go alone.
      After the second it has three Kings and nothing else, so one may, and turns down. From then on
      there is a target in the center, which binds even the battle's last card. At the end, the left
      is 0 for all, so it is tied. The center is 6 + 4 = 10 for seat 1 and 8 + 3 = 11 for seat 3, so
      seat 3 wins it.
    rules: [lone-king]
    rulings: {lone_king: illegal}
    given:
      out: [2]
      to_move: 4
      hands: [[3C, 4C, 10C], [5D, 6H, 4D], [], [QC, 8D, 3H], [JH, KD, KH, KC]]
      down: {center: [[8S, 6C, 2H, 6D], [4H, 5S, AD, 8C], [], [2D, AC, 4S, QD], [2C, 10S, 3D]]}
    steps:
      - illegal: play KD left
      - play JH center
      - play 3C center
      - play 5D center
      - play QC center
      - do: play KD left
        expect: {down: {left: [[], [], [], [], [KD]]}}
      - play 4C center
      - play 6H center
      - play 8D center
      - illegal: play KH right
      - play KH center 4C
      - play 10C center
      - play 4D center
      - play 3H center
      - illegal: play KC right
      - do: play KC center 10C
        expect:
          took:
            - []
            - []
            - []
            - [8S, 6C, 2H, 6D, 3C, 4C, 10C, 6H, 4D, 4H, 5S, AD, 8C, 5D, 8D, 3H, 2D, AC, 4S, QD, QC, 2C, 10S, 3D, JH, KH, KC]
            - [KD]

  - id: six-seats-king-goes-alone-only-when-forced
    why: >-
      After the first Queen, seat 5 has no target but still holds a Jack, so no King may go alone.
      After the second it has three Kings and nothing else, so one may, and turns down. From then on
      there is a target in the center, which binds even the battle's last card. At the end, the left
      is 0 for all, so it is tied. The center is 3 + 4 = 7 for seat 3 and 2 + 5 = 7 for seat 4, so
      it is tied.
    rules: [lone-king]
    rulings: {lone_king: illegal}
    given:
      out: [0, 1]
      to_move: 5
      hands: [[], [], [10C, 6C, 8S], [3D, 3H, 4D], [QS, 2H, 5S], [JC, KH, KC, KS]]
      down: {center: [[], [], [6H, 9D, 8C, 7S], [4S, 9C, 4H, 2D], [AH, 8D, 2S, QH], [AD, 9S, 9H]]}
    steps:
      - illegal: play KH left
      - play JC center
      - play 10C center
      - play 3D center
      - play QS center
      - do: play KH left
        expect: {down: {left: [[], [], [], [], [], [KH]]}}
      - play 6C center
      - play 3H center
      - play 2H center
      - illegal: play KC right
      - play KC center 6C
      - play 8S center
      - play 4D center
      - play 5S center
      - illegal: play KS right
      - do: play KS center 8S
        expect:
          took:
            - []
            - []
            - [6H, 9D, 8C, 7S, 10C, 6C, 8S]
            - [3H, 4D, 4S, 9C, 4H, 2D, 3D]
            - [2H, 5S, AH, 8D, 2S, QH, QS]
            - [KH, AD, 9S, 9H, JC, KC, KS]

  - id: seven-seats-king-goes-alone-only-when-forced
    why: >-
      After the first Queen, seat 6 has no target but still holds a Jack, so no King may go alone.
      After the second it has three Kings and nothing else, so one may, and turns down. From then on
      there is a target in the center, which binds even the battle's last card. At the end, the left
      is 0 for all, so it is tied. The center is 10 + 1 = 11 for seat 3 and 10 + 6 = 16 for seat 5,
      so seat 5 wins it.
    rules: [lone-king]
    rulings: {lone_king: illegal}
    given:
      out: [1, 2, 4]
      to_move: 6
      hands: [[8S, 2D, 3S], [], [], [7D, 10C, AD], [], [QD, 10H, 6D], [JS, KC, KS, KD]]
      down:
        center: [[9D, AH, 6S, 9C], [], [], [4D, 5H, 9S, 6C], [], [4C, 8D, 4H, QC], [2S, 8H, 8C]]
    steps:
      - illegal: play KC left
      - play JS center
      - play 8S center
      - play 7D center
      - play QD center
      - do: play KC left
        expect: {down: {left: [[], [], [], [], [], [], [KC]]}}
      - play 2D center
      - play 10C center
      - play 10H center
      - illegal: play KS right
      - play KS center 2D
      - play 3S center
      - play AD center
      - play 6D center
      - illegal: play KD right
      - do: play KD center 3S
        expect:
          took:
            - []
            - []
            - []
            - []
            - []
            - [9D, AH, 6S, 9C, 8S, 2D, 3S, 10C, AD, 4D, 5H, 9S, 6C, 7D, 10H, 6D, 4C, 8D, 4H, QC, QD, 2S, 8H, 8C, JS, KS, KD]
            - [KC]

  - id: three-seats-inert-bids-join-no-suit-and-double-nothing
    why: >-
      The bids KD and QC lie face up. Neither doubles 6D or 5C, by suit or otherwise, and the Jacks
      pass over them to those cards. A Queen that is played buries both. As loaded, the center is 5
      for seat 1 and 6 for seat 2. After JH, the center is 5 × 2 = 10 for seat 1 and 6 × 2 = 12 for
      seat 2.
    rules: [bid-effects, suit-doubling, jack, queen]
    rulings: {more_jacks: next_lowest, bid_effects: inert}
    given:
      to_move: 2
      hands: [[8C, 3S, 8S, QH], [JH, 4D, 3C, 9S], [JS, QS, 9C, 10C, 10S]]
      up: {center: [[7D], [QC, 5C], [KD, 6D]], right: [[5D, 2H], [AD], []]}
    expect: {scores: {center: [7, 5, 6]}}
    steps:
      - play JS center
      - play 8C right
      - do: play JH center
        expect: {scores: {center: [7, 10, 12]}}
      - do: play QS center
        expect: {up: {center: [[], [], []]}}

  - id: four-seats-inert-bids-join-no-suit-and-double-nothing
    why: >-
      The bids KH and QS lie face up. Neither doubles 6H or 5S, by suit or otherwise, and the Jacks
      pass over them to those cards. A Queen that is played buries both. As loaded, the center is 5
      for seat 2 and 6 for seat 3. After JC, the center is 5 × 2 = 10 for seat 2 and 6 × 2 = 12 for
      seat 3.
    rules: [bid-effects, suit-doubling, jack, queen]
    rulings: {jack_target: own, bid_effects: inert}
    given:
      to_move: 3
      hands: [[2D, 4C, AH, 2C], [9H, 9S, 2H, 6D], [JC, AS, QH, 8S], [JD, QD, JS, 10D, 7D]]
      up: {center: [[7S], [AC], [QS, 5S], [KH, 6H]], right: [[4S, 5C], [2S, 3C], [AD], []]}
    expect: {scores: {center: [7, 1, 5, 6]}}
    steps:
      - play JD center
      - play 2D right
      - play 9H right
      - do: play JC center
        expect: {scores: {center: [7, 1, 10, 12]}}
      - do: play QD center
        expect: {up: {center: [[], [], [], []]}}

  - id: five-seats-inert-bids-join-no-suit-and-double-nothing
    why: >-
      The bids KC and QD lie face up. Neither doubles 6C or 5D, by suit or otherwise, and the Jacks
      pass over them to those cards. A Queen that is played buries both. As loaded, the center is 5
      for seat 3 and 6 for seat 4. After JS, the center is 5 × 2 = 10 for seat 3 and 6 × 2 = 12 for
      seat 4.
    rules: [bid-effects, suit-doubling, jack, queen]
    rulings: {jack_target: own, bid_effects: inert}
    given:
      to_move: 4
      hands:
        - [7S, 4S, 7H, 6D, 4H]
        - [2D, 10S, 8C, 3C]
        - [9D, 6S, 9H, 4C]
        - [JS, AH, AC, 8S]
        - [JH, QH, 3D, 5H, QS]
      up:
        center: [[AS], [10D], [2H], [QD, 5D], [KC, 6C]]
        right: [[AD], [2S, 8H], [3H, 9C], [8D], []]
    expect: {scores: {center: [1, 10, 2, 5, 6]}}
    steps:
      - play JH center
      - play 7S right
      - play 2D right
      - play 9D right
      - do: play JS center
        expect: {scores: {center: [1, 10, 2, 10, 12]}}
      - do: play QH center
        expect: {up: {center: [[], [], [], [], []]}}

  - id: six-seats-inert-bids-join-no-suit-and-double-nothing
    why: >-
      The bids KS and QH lie face up. Neither doubles 6S or 5H, by suit or otherwise, and the Jacks
      pass over them to those cards. A Queen that is played buries both. As loaded, the center is 5
      for seat 4 and 6 for seat 5. After JD, the center is 5 × 2 = 10 for seat 4 and 6 × 2 = 12 for
      seat 5.
    rules: [bid-effects, suit-doubling, jack, queen]
    rulings: {jack_target: own, bid_effects: inert}
    given:
      to_move: 5
      hands:
        - [4S, QD, 7D, 7C, 5C]
        - [6D, 4H, 2H, AD]
        - [3H, 3D, 10S, 7H]
        - [8D, JH, 10D, 10C]
        - [JD, 4C, 6C, 9C]
        - [JC, QC, 9H, 5S, 10H]
      up:
        center: [[3S], [9D], [2C], [2S], [QH, 5H], [KS, 6S]]
        right: [[AH], [AS, 3C], [2D, 9S], [8C, 8S], [4D], []]
    expect: {scores: {center: [3, 9, 2, 2, 5, 6]}}
    steps:
      - play JC center
      - play 4S right
      - play 6D right
      - play 3H right
      - play 8D right
      - do: play JD center
        expect: {scores: {center: [3, 9, 2, 2, 10, 12]}}
      - do: play QC center
        expect: {up: {center: [[], [], [], [], [], []]}}

  - id: seven-seats-inert-bids-join-no-suit-and-double-nothing
    why: >-
      The bids KD and QC lie face up. Neither doubles 6D or 5C, by suit or otherwise, and the Jacks
      pass over them to those cards. A Queen that is played buries both. As loaded, the center is 5
      for seat 5 and 6 for seat 6. After JH, the center is 5 × 2 = 10 for seat 5 and 6 × 2 = 12 for
      seat 6.
    rules: [bid-effects, suit-doubling, jack, queen]
    rulings: {jack_target: own, bid_effects: inert}
    given:
      to_move: 6
      hands:
        - [9C, 5H, AH, 2S, 4D]
        - [9H, 3H, JC, 10C, 6C]
        - [7D, 8S, 10H, 4S]
        - [4H, 8D, 2H, QD]
        - [6S, QH, 10S, 7C]
        - [JH, 2C, 2D, 8C]
        - [JS, QS, JD, 5D, 3S]
      up:
        center: [[4C], [6H], [9S], [7S], [3C], [QC, 5C], [KD, 6D]]
        right: [[8H], [10D], [7H, 5S], [AS, 3D], [9D, AC], [AD], []]
    expect: {scores: {center: [4, 6, 9, 7, 3, 5, 6]}}
    steps:
      - play JS center
      - play 9C right
      - play 9H right
      - play 7D right
      - play 4H right
      - play 6S right
      - do: play JH center
        expect: {scores: {center: [4, 6, 9, 7, 3, 10, 12]}}
      - do: play QS center
        expect: {up: {center: [[], [], [], [], [], [], []]}}

  - id: three-seats-inert-king-neither-flanks-nor-escapes
    why: >-
      Seat 1's bid Queen lies face up, so 4D cannot flank from the center, and a King played there
      must name that bid. Then 4D flanks, and KD adds nothing. When the center is lost, 4D goes home
      and KD is loot. As loaded, the left is 9 + 8 = 17 for seat 1. After KS, the left is 4 for seat
      2. At the end, the left is 9 + 8 = 17 for seat 1 and 4 for seat 2, so seat 1 wins it. The
      center is 9 + 8 = 17 for seat 1 and 4 for seat 2, so seat 1 wins it. The right is 2 + 6 + 2 ×
      2 + 8 + 7 × 2 + 5 = 39 for seat 0, 6 + 3 + 5 + 1 = 15 for seat 1 and 2 + 1 + 3 + 4 = 10 for
      seat 2, so seat 0 wins it.
    rules: [bid-effects, flank, flank-value, flank-return, king]
    rulings: {king_declines: never, presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, flank_return: safe, bid_effects: inert}
    given:
      to_move: 2
      hands: [[5S], [AD], [KS, 3S]]
      up:
        left: [[], [9S, 8H], []]
        center: [[], [QC], [KD, 4D]]
        right: [[2H, 6D, 2S, 8C, 7C], [6S, 3C, 5H], [2D, AC]]
      down: {center: [[4C], [], [KH]]}
    expect: {scores: {left: [0, 17, 0]}}
    steps:
      - illegal: play KS center
      - do: play KS center QC
        expect: {scores: {left: [0, 17, 4]}}
      - play 5S right
      - play AD right
      - do: play 3S right
        expect:
          took:
            - [2H, 6D, 2S, 8C, 7C, 5S, 6S, 3C, 5H, AD, 2D, AC, 3S]
            - [9S, 8H, 4C, QC, KD, KH, KS]
            - [4D]

  - id: four-seats-inert-king-neither-flanks-nor-escapes
    why: >-
      Seat 2's bid Queen lies face up, so 4H cannot flank from the center, and a King played there
      must name that bid. Then 4H flanks, and KH adds nothing. When the center is lost, 4H goes home
      and KH is loot. As loaded, the left is 9 + 8 = 17 for seat 2. After KD, the left is 4 for seat
      3. At the end, the left is 9 + 8 = 17 for seat 2 and 4 for seat 3, so seat 2 wins it. The
      center is 9 + 8 = 17 for seat 2 and 4 for seat 3, so seat 2 wins it. The right is 4 × 2 + 2 +
      2 + 1 + 1 × 2 + 7 = 22 for seat 1, 9 + 2 + 5 + 5 = 21 for seat 2 and 10 + 9 + 6 + 4 = 29 for
      seat 3, so seat 3 wins it.
    rules: [bid-effects, flank, flank-value, flank-return, king]
    rulings: {king_declines: never, presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, flank_return: safe, bid_effects: inert}
    given:
      out: [0]
      to_move: 3
      hands: [[], [7S], [5H], [KD, 6D]]
      up:
        left: [[], [], [9D, 8C], []]
        center: [[], [], [QS], [KH, 4H]]
        right: [[], [4S, 2H, 2D, AC, AH], [9C, 2S, 5D], [10S, 9H]]
      down: {center: [[], [5C], [], [KC]]}
    expect: {scores: {left: [0, 0, 17, 0]}}
    steps:
      - illegal: play KD center
      - do: play KD center QS
        expect: {scores: {left: [0, 0, 17, 4]}}
      - play 7S right
      - play 5H right
      - do: play 6D right
        expect:
          took:
            - []
            - []
            - [9D, 8C, 5C, QS, KH, KC, KD]
            - [4H, 4S, 2H, 2D, AC, AH, 7S, 9C, 2S, 5D, 5H, 10S, 9H, 6D]

  - id: five-seats-inert-king-neither-flanks-nor-escapes
    why: >-
      Seat 3's bid Queen lies face up, so 4C cannot flank from the center, and a King played there
      must name that bid. Then 4C flanks, and KC adds nothing. When the center is lost, 4C goes home
      and KC is loot. As loaded, the left is 9 + 8 = 17 for seat 3. After KH, the left is 4 for seat
      4. At the end, the left is 9 + 8 = 17 for seat 3 and 4 for seat 4, so seat 3 wins it. The
      center is 9 + 8 = 17 for seat 3 and 4 for seat 4, so seat 3 wins it. The right is 4 + 7 + 8 +
      8 + 4 × 2 + 6 × 2 = 47 for seat 0, 10 + 9 + 6 + 2 = 27 for seat 3 and 2 + 7 + 8 + 4 = 21 for
      seat 4, so seat 0 wins it.
    rules: [bid-effects, flank, flank-value, flank-return, king]
    rulings: {king_declines: never, presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, flank_return: safe, bid_effects: inert}
    given:
      out: [1, 2]
      to_move: 4
      hands: [[6C], [], [], [2C], [KH, 8D]]
      up:
        left: [[], [], [], [9H, 8S], []]
        center: [[], [], [], [QD], [KC, 4C]]
        right: [[4D, 7S, 8H, 8C, 4H], [], [], [10H, 9D, 6S], [2S, 7H]]
      down: {center: [[AS], [], [], [], [KS]]}
    expect: {scores: {left: [0, 0, 0, 17, 0]}}
    steps:
      - illegal: play KH center
      - do: play KH center QD
        expect: {scores: {left: [0, 0, 0, 17, 4]}}
      - play 6C right
      - play 2C right
      - do: play 8D right
        expect:
          took:
            - [4D, 7S, 8H, 8C, 4H, 6C, 10H, 9D, 6S, 2C, 2S, 7H, 8D]
            - []
            - []
            - [9H, 8S, AS, QD, KC, KS, KH]
            - [4C]

  - id: six-seats-inert-king-neither-flanks-nor-escapes
    why: >-
      Seat 3's bid Queen lies face up, so 4S cannot flank from the center, and a King played there
      must name that bid. Then 4S flanks, and KS adds nothing. When the center is lost, 4S goes home
      and KS is loot. As loaded, the left is 9 + 8 = 17 for seat 3. After KC, the left is 4 for seat
      5. At the end, the left is 9 + 8 = 17 for seat 3 and 4 for seat 5, so seat 3 wins it. The
      center is 9 + 8 = 17 for seat 3 and 4 for seat 5, so seat 3 wins it. The right is 5 + 1 + 5 ×
      2 + 5 × 2 + 10 + 7 = 43 for seat 1, 7 + 1 + 4 + 6 = 18 for seat 3 and 8 + 2 + 3 + 4 = 17 for
      seat 5, so seat 1 wins it.
    rules: [bid-effects, flank, flank-value, flank-return, king]
    rulings: {king_declines: never, presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, flank_return: safe, bid_effects: inert}
    given:
      out: [0, 2, 4]
      to_move: 5
      hands: [[], [7H], [], [6H], [], [KC, 3D]]
      up:
        left: [[], [], [], [9C, 8D], [], []]
        center: [[], [], [], [QH], [], [KS, 4S]]
        right: [[], [5C, AD, 5H, 5S, 10S], [], [7S, AC, 4D], [], [8S, 2C]]
      down: {center: [[], [10C], [], [], [], [KD]]}
    expect: {scores: {left: [0, 0, 0, 17, 0, 0]}}
    steps:
      - illegal: play KC center
      - do: play KC center QH
        expect: {scores: {left: [0, 0, 0, 17, 0, 4]}}
      - play 7H right
      - play 6H right
      - do: play 3D right
        expect:
          took:
            - []
            - [5C, AD, 5H, 5S, 10S, 7H, 7S, AC, 4D, 6H, 8S, 2C, 3D]
            - []
            - [9C, 8D, 10C, QH, KS, KD, KC]
            - []
            - [4S]

  - id: seven-seats-inert-king-neither-flanks-nor-escapes
    why: >-
      Seat 4's bid Queen lies face up, so 4D cannot flank from the center, and a King played there
      must name that bid. Then 4D flanks, and KD adds nothing. When the center is lost, 4D goes home
      and KD is loot. As loaded, the left is 9 + 8 = 17 for seat 4. After KS, the left is 4 for seat
      6. At the end, the left is 9 + 8 = 17 for seat 4 and 4 for seat 6, so seat 4 wins it. The
      center is 9 + 8 = 17 for seat 4 and 4 for seat 6, so seat 4 wins it. The right is 1 + 8 + 10 +
      7 + 2 × 2 + 3 × 2 = 36 for seat 0, 1 + 8 + 6 + 6 = 21 for seat 4 and 1 + 6 + 9 + 4 = 20 for
      seat 6, so seat 0 wins it.
    rules: [bid-effects, flank, flank-value, flank-return, king]
    rulings: {king_declines: never, presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, flank_return: safe, bid_effects: inert}
    given:
      out: [1, 2, 3, 5]
      to_move: 6
      hands: [[3C], [], [], [], [6D], [], [KS, 9D]]
      up:
        left: [[], [], [], [], [9S, 8H], [], []]
        center: [[], [], [], [], [QC], [], [KD, 4D]]
        right: [[AD, 8C, 10H, 7S, 2H], [], [], [], [AH, 8S, 6C], [], [AC, 6S]]
      down: {center: [[3D], [], [], [], [], [], [KH]]}
    expect: {scores: {left: [0, 0, 0, 0, 17, 0, 0]}}
    steps:
      - illegal: play KS center
      - do: play KS center QC
        expect: {scores: {left: [0, 0, 0, 0, 17, 0, 4]}}
      - play 3C right
      - play 6D right
      - do: play 9D right
        expect:
          took:
            - [AD, 8C, 10H, 7S, 2H, 3C, AH, 8S, 6C, 6D, AC, 6S, 9D]
            - []
            - []
            - []
            - [9S, 8H, 3D, QC, KD, KH, KS]
            - []
            - [4D]

  - id: three-seats-inert-queen-neither-flanks-nor-escapes
    why: >-
      Seat 1's bid King lies face up, so 4D cannot flank from the center, and a King played there
      must name that bid. Then 4D flanks, and QD adds nothing. When the center is lost, 4D goes home
      and QD is loot. As loaded, the left is 9 + 8 = 17 for seat 1. After KS, the left is 4 for seat
      2. At the end, the left is 9 + 8 = 17 for seat 1 and 4 for seat 2, so seat 1 wins it. The
      center is 9 + 8 = 17 for seat 1 and 4 for seat 2, so seat 1 wins it. The right is 10 + 5 + 6 +
      6 + 1 × 2 + 2 × 2 = 33 for seat 0, 2 + 6 + 9 + 5 = 22 for seat 1 and 5 + 4 + 10 + 4 = 23 for
      seat 2, so seat 0 wins it.
    rules: [bid-effects, flank, flank-value, flank-return, king]
    rulings: {king_declines: never, presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, flank_return: safe, bid_effects: inert}
    given:
      to_move: 2
      hands: [[2C], [5S], [KS, 10S]]
      up:
        left: [[], [9S, 8H], []]
        center: [[], [KC], [QD, 4D]]
        right: [[10D, 5C, 6S, 6H, AS], [2H, 6C, 9D], [5D, 4H]]
      down: {center: [[7D], [], [KH]]}
    expect: {scores: {left: [0, 17, 0]}}
    steps:
      - illegal: play KS center
      - do: play KS center KC
        expect: {scores: {left: [0, 17, 4]}}
      - play 2C right
      - play 5S right
      - do: play 10S right
        expect:
          took:
            - [10D, 5C, 6S, 6H, AS, 2C, 2H, 6C, 9D, 5S, 5D, 4H, 10S]
            - [9S, 8H, 7D, KC, QD, KH, KS]
            - [4D]

  - id: four-seats-inert-queen-neither-flanks-nor-escapes
    why: >-
      Seat 2's bid King lies face up, so 4H cannot flank from the center, and a King played there
      must name that bid. Then 4H flanks, and QH adds nothing. When the center is lost, 4H goes home
      and QH is loot. As loaded, the left is 9 + 8 = 17 for seat 2. After KD, the left is 4 for seat
      3. At the end, the left is 9 + 8 = 17 for seat 2 and 4 for seat 3, so seat 2 wins it. The
      center is 9 + 8 = 17 for seat 2 and 4 for seat 3, so seat 2 wins it. The right is 4 + 6 + 3 ×
      2 + 3 × 2 + 9 + 5 = 36 for seat 0, 1 + 8 + 1 + 2 = 12 for seat 2 and 7 + 9 + 2 + 4 = 22 for
      seat 3, so seat 0 wins it.
    rules: [bid-effects, flank, flank-value, flank-return, king]
    rulings: {king_declines: never, presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, flank_return: safe, bid_effects: inert}
    given:
      out: [1]
      to_move: 3
      hands: [[5C], [], [2H], [KD, 2S]]
      up:
        left: [[], [], [9D, 8C], []]
        center: [[], [], [KS], [QH, 4H]]
        right: [[4S, 6D, 3C, 3H, 9H], [], [AC, 8S, AD], [7H, 9C]]
      down: {center: [[4C], [], [], [KC]]}
    expect: {scores: {left: [0, 0, 17, 0]}}
    steps:
      - illegal: play KD center
      - do: play KD center KS
        expect: {scores: {left: [0, 0, 17, 4]}}
      - play 5C right
      - play 2H right
      - do: play 2S right
        expect:
          took:
            - [4S, 6D, 3C, 3H, 9H, 5C, AC, 8S, AD, 2H, 7H, 9C, 2S]
            - []
            - [9D, 8C, 4C, KS, QH, KC, KD]
            - [4H]

  - id: five-seats-inert-queen-neither-flanks-nor-escapes
    why: >-
      Seat 2's bid King lies face up, so 4C cannot flank from the center, and a King played there
      must name that bid. Then 4C flanks, and QC adds nothing. When the center is lost, 4C goes home
      and QC is loot. As loaded, the left is 9 + 8 = 17 for seat 2. After KH, the left is 4 for seat
      4. At the end, the left is 9 + 8 = 17 for seat 2 and 4 for seat 4, so seat 2 wins it. The
      center is 9 + 8 = 17 for seat 2 and 4 for seat 4, so seat 2 wins it. The right is 7 + 7 + 10 +
      5 + 1 × 2 + 5 × 2 = 41 for seat 1, 9 + 10 + 1 + 3 = 23 for seat 2 and 5 + 6 + 4 + 4 = 19 for
      seat 4, so seat 1 wins it.
    rules: [bid-effects, flank, flank-value, flank-return, king]
    rulings: {king_declines: never, presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, flank_return: safe, bid_effects: inert}
    given:
      out: [0, 3]
      to_move: 4
      hands: [[], [5S], [3D], [], [KH, 4H]]
      up:
        left: [[], [], [9H, 8S], [], []]
        center: [[], [], [KD], [], [QC, 4C]]
        right: [[], [7C, 7D, 10S, 5H, AH], [9S, 10H, AC], [], [5C, 6S]]
      down: {center: [[], [7H], [], [], [KS]]}
    expect: {scores: {left: [0, 0, 17, 0, 0]}}
    steps:
      - illegal: play KH center
      - do: play KH center KD
        expect: {scores: {left: [0, 0, 17, 0, 4]}}
      - play 5S right
      - play 3D right
      - do: play 4H right
        expect:
          took:
            - []
            - [7C, 7D, 10S, 5H, AH, 5S, 9S, 10H, AC, 3D, 5C, 6S, 4H]
            - [9H, 8S, 7H, KD, QC, KS, KH]
            - []
            - [4C]

  - id: six-seats-inert-queen-neither-flanks-nor-escapes
    why: >-
      Seat 4's bid King lies face up, so 4S cannot flank from the center, and a King played there
      must name that bid. Then 4S flanks, and QS adds nothing. When the center is lost, 4S goes home
      and QS is loot. As loaded, the left is 9 + 8 = 17 for seat 4. After KC, the left is 4 for seat
      5. At the end, the left is 9 + 8 = 17 for seat 4 and 4 for seat 5, so seat 4 wins it. The
      center is 9 + 8 = 17 for seat 4 and 4 for seat 5, so seat 4 wins it. The right is 1 + 5 × 2 +
      4 + 4 × 2 + 6 + 7 = 36 for seat 0, 1 + 10 + 10 + 7 = 28 for seat 4 and 3 + 9 + 4 + 4 = 20 for
      seat 5, so seat 0 wins it.
    rules: [bid-effects, flank, flank-value, flank-return, king]
    rulings: {king_declines: never, presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, flank_return: safe, bid_effects: inert}
    given:
      out: [1, 2, 3]
      to_move: 5
      hands: [[7C], [], [], [], [7D], [KC, 4C]]
      up:
        left: [[], [], [], [], [9C, 8D], []]
        center: [[], [], [], [], [KH], [QS, 4S]]
        right: [[AS, 5C, 4H, 4D, 6D], [], [], [], [AH, 10S, 10C], [3H, 9D]]
      down: {center: [[8S], [], [], [], [], [KD]]}
    expect: {scores: {left: [0, 0, 0, 0, 17, 0]}}
    steps:
      - illegal: play KC center
      - do: play KC center KH
        expect: {scores: {left: [0, 0, 0, 0, 17, 4]}}
      - play 7C right
      - play 7D right
      - do: play 4C right
        expect:
          took:
            - [AS, 5C, 4H, 4D, 6D, 7C, AH, 10S, 10C, 7D, 3H, 9D, 4C]
            - []
            - []
            - []
            - [9C, 8D, 8S, KH, QS, KD, KC]
            - [4S]

  - id: seven-seats-inert-queen-neither-flanks-nor-escapes
    why: >-
      Seat 5's bid King lies face up, so 4D cannot flank from the center, and a King played there
      must name that bid. Then 4D flanks, and QD adds nothing. When the center is lost, 4D goes home
      and QD is loot. As loaded, the left is 9 + 8 = 17 for seat 5. After KS, the left is 4 for seat
      6. At the end, the left is 9 + 8 = 17 for seat 5 and 4 for seat 6, so seat 5 wins it. The
      center is 9 + 8 = 17 for seat 5 and 4 for seat 6, so seat 5 wins it. The right is 7 + 6 × 2 +
      9 + 7 + 8 + 5 × 2 = 53 for seat 2, 1 + 1 + 5 + 3 = 10 for seat 5 and 1 + 10 + 10 + 4 = 25 for
      seat 6, so seat 2 wins it.
    rules: [bid-effects, flank, flank-value, flank-return, king]
    rulings: {king_declines: never, presence: face_up, flank_entry: wins, flank_home: counts, center_flank: both, flank_value: plain, flank_return: safe, bid_effects: inert}
    given:
      out: [0, 1, 3, 4]
      to_move: 6
      hands: [[], [], [5S], [], [], [3C], [KS, 10D]]
      up:
        left: [[], [], [], [], [], [9S, 8H], []]
        center: [[], [], [], [], [], [KC], [QD, 4D]]
        right: [[], [], [7S, 6C, 9D, 7H, 8C], [], [], [AS, AD, 5H], [AC, 10H]]
      down: {center: [[], [], [7D], [], [], [], [KH]]}
    expect: {scores: {left: [0, 0, 0, 0, 0, 17, 0]}}
    steps:
      - illegal: play KS center
      - do: play KS center KC
        expect: {scores: {left: [0, 0, 0, 0, 0, 17, 4]}}
      - play 5S right
      - play 3C right
      - do: play 10D right
        expect:
          took:
            - []
            - []
            - [7S, 6C, 9D, 7H, 8C, 5S, AS, AD, 5H, 3C, AC, 10H, 10D]
            - []
            - []
            - [9S, 8H, 7D, KC, QD, KH, KS]
            - [4D]

  - id: three-seats-king-falls-with-one-of-two-jacks
    why: The King names the second of two Jacks and falls with it. Then a second Queen in right turns her own seat's Jack too.
    rules: [king, queen]
    given:
      hands: [[KS], [QD], [2C]]
      up: {left: [[], [JH], [JC]], right: [[6S], [JD], []]}
      down: {right: [[], [], [QC]]}
    steps:
      - {do: play KS left JC, expect: {down: {left: [[KS], [], [JC]]}}}
      - {do: play QD right, expect: {down: {right: [[6S], [JD, QD], [QC]]}}}

  - id: four-seats-second-queen-then-a-king-among-jacks
    why: A Queen turns her own seat's Jack, though she is the center's second. The King then names one of two Jacks, and falls with it.
    rules: [queen, king]
    given:
      hands: [[QH], [KC], [2C], [3C]]
      up: {center: [[JS], [], [], [8D]], right: [[], [], [JD], [JH]]}
      down: {center: [[], [QS], [5H], []]}
    steps:
      - {do: play QH center, expect: {down: {center: [[JS, QH], [QS], [5H], [8D]]}}}
      - {do: play KC right JH, expect: {down: {right: [[], [KC], [], [JH]]}}}

  - id: five-seats-king-chooses-between-the-jacks-of-one-seat
    why: Seat 4 has two Jacks in center, and only the one named falls with the King. A seat's second Queen in left turns its Jack.
    rules: [king, queen]
    given:
      hands: [[KH], [QC], [2C], [3C], [4C]]
      up: {left: [[], [JS], [], [9H], []], center: [[], [], [], [], [JD, JC]]}
      down: {left: [[], [QD], [], [], []]}
    steps:
      - {do: play KH center JC, expect: {down: {center: [[KH], [], [], [], [JC]]}}}
      - {do: play QC left, expect: {down: {left: [[], [QD, JS, QC], [], [9H], []]}}}

  - id: six-seats-queen-buries-what-a-king-left
    why: The King falls with one of three Jacks. The Queen, though not the zone's first, then turns the other two, her own seat's included.
    rules: [king, queen]
    given:
      hands: [[KD], [QS], [2C], [3C], [4C], [5C]]
      up: {center: [[], [JS], [], [JH], [], [JC]]}
      down: {center: [[], [], [QH], [], [7D], []]}
    steps:
      - {do: play KD center JH, expect: {down: {center: [[KD], [], [QH], [JH], [7D], []]}}}
      - {do: play QS center, expect: {down: {center: [[KD], [JS, QS], [QH], [JH], [7D], [JC]]}}}

  - id: seven-seats-second-queen-and-a-king-at-the-far-end
    why: Seat 5's Queen is the second in left, and turns its Jack and a rival's 3. The last seat's King falls with the later of two Jacks.
    rules: [queen, king]
    given:
      to_move: 5
      hands: [[2C], [3C], [4C], [5C], [6C], [QD, 7C], [KS, 8C]]
      up: {left: [[3H], [], [], [], [], [JD], []], right: [[], [JS], [], [JH], [], [], []]}
      down: {left: [[], [], [QC], [], [], [], []]}
    steps:
      - {do: play QD left, expect: {down: {left: [[3H], [], [QC], [], [], [JD, QD], []]}}}
      - {do: play KS right JH, expect: {down: {right: [[], [], [], [JH], [], [], [KS]]}}}
