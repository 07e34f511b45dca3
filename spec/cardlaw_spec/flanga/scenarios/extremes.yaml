# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
# The positions that reach the extremes of ../real-play.md.
game: flanga
scenarios:
  - id: most-actions-for-two
    why: >-
      Each of four Kings has 4 targets in center, and may go alone to either side. That makes 4 × (4
      + 2) = 24 actions.
    rules: [king, lone-king]
    rulings: {king_declines: never, lone_king: face_down}
    given: &kings-for-two
      hands: [[KS, KD, KH, KC], [8S, 9S, 10S]]
      up:
        center: [[AS, 2S, 3S], [4S, 5S, 6S, 7S]]
    expect: &actions-for-two
      legal:
        [play KS center 4S, play KS center 5S, play KS center 6S, play KS center 7S,
         play KD center 4S, play KD center 5S, play KD center 6S, play KD center 7S,
         play KH center 4S, play KH center 5S, play KH center 6S, play KH center 7S,
         play KC center 4S, play KC center 5S, play KC center 6S, play KC center 7S, play KS left,
         play KS right, play KD left, play KD right, play KH left, play KH right, play KC left,
         play KC right]

  - id: most-actions-for-two-with-kings-that-stay-up
    why: >-
      A lone King who stays face up may be played just as freely, so there are 24 actions again.
    rules: [king, lone-king]
    rulings: {king_declines: never, lone_king: face_up}
    given: *kings-for-two
    expect: *actions-for-two

  - why: >-
      Four Kings have 4 targets each, and some lie in every zone.
    rules: [king]
    given:
      hands: [[KS, KD, KH, KC], [8S, 9S, 10S]]
      up:
        left: [[], [7S]]
        center: [[AS, 2S, 3S], [4S, 5S]]
        right: [[], [6S]]
    cases:
      - id: most-actions-for-two-with-kings-that-may-decline
        why: Each may also go alone to any zone, which makes 4 × (4 + 3) = 28 actions.
        rulings: {king_declines: freely}
        expect:
          legal:
            [play KS left 7S, play KS center 4S, play KS center 5S, play KS right 6S,
             play KD left 7S, play KD center 4S, play KD center 5S, play KD right 6S,
             play KH left 7S, play KH center 4S, play KH center 5S, play KH right 6S,
             play KC left 7S, play KC center 4S, play KC center 5S, play KC right 6S, play KS left,
             play KS center, play KS right, play KD left, play KD center, play KD right,
             play KH left, play KH center, play KH right, play KC left, play KC center,
             play KC right]

  - id: most-actions-for-three
    why: >-
      Each of four Kings has 8 targets in center, and may go alone to either side. That makes 4 × (8
      + 2) = 40 actions.
    rules: [king, lone-king]
    rulings: {king_declines: never, lone_king: face_down}
    given:
      hands: [[KS, KD, KH, KC], [2D, 3D, 4D], [5D, 6D, 7D]]
      up:
        center: [[AS, 2S, 3S], [4S, 5S, 6S, 7S], [8S, 9S, 10S, AD]]
    expect:
      legal:
        [play KS center 4S, play KS center 5S, play KS center 6S, play KS center 7S,
         play KS center 8S, play KS center 9S, play KS center 10S, play KS center AD,
         play KD center 4S, play KD center 5S, play KD center 6S, play KD center 7S,
         play KD center 8S, play KD center 9S, play KD center 10S, play KD center AD,
         play KH center 4S, play KH center 5S, play KH center 6S, play KH center 7S,
         play KH center 8S, play KH center 9S, play KH center 10S, play KH center AD,
         play KC center 4S, play KC center 5S, play KC center 6S, play KC center 7S,
         play KC center 8S, play KC center 9S, play KC center 10S, play KC center AD, play KS left,
         play KS right, play KD left, play KD right, play KH left, play KH right, play KC left,
         play KC right]

  - id: most-actions-for-four
    why: >-
      Each of four Kings has 12 targets in center, and may go alone to either side. That makes 4 ×
      (12 + 2) = 56 actions.
    rules: [king, lone-king]
    rulings: {king_declines: never, lone_king: face_down}
    given:
      hands: [[KS, KD, KH, KC], [6D, 7D, 8D], [9D, 10D, AH], [2H, 3H, 4H]]
      up:
        center: [[AS, 2S, 3S], [4S, 5S, 6S, 7S], [8S, 9S, 10S, AD], [2D, 3D, 4D, 5D]]
    expect:
      legal:
        [play KS center 4S, play KS center 5S, play KS center 6S, play KS center 7S,
         play KS center 8S, play KS center 9S, play KS center 10S, play KS center AD,
         play KS center 2D, play KS center 3D, play KS center 4D, play KS center 5D,
         play KD center 4S, play KD center 5S, play KD center 6S, play KD center 7S,
         play KD center 8S, play KD center 9S, play KD center 10S, play KD center AD,
         play KD center 2D, play KD center 3D, play KD center 4D, play KD center 5D,
         play KH center 4S, play KH center 5S, play KH center 6S, play KH center 7S,
         play KH center 8S, play KH center 9S, play KH center 10S, play KH center AD,
         play KH center 2D, play KH center 3D, play KH center 4D, play KH center 5D,
         play KC center 4S, play KC center 5S, play KC center 6S, play KC center 7S,
         play KC center 8S, play KC center 9S, play KC center 10S, play KC center AD,
         play KC center 2D, play KC center 3D, play KC center 4D, play KC center 5D, play KS left,
         play KS right, play KD left, play KD right, play KH left, play KH right, play KC left,
         play KC right]

  - id: most-actions-for-five
    why: >-
      Each of four Kings has 16 targets in center, and may go alone to either side. That makes 4 ×
      (16 + 2) = 72 actions.
    rules: [king, lone-king]
    rulings: {king_declines: never, lone_king: face_down}
    given:
      hands: [[KS, KD, KH, KC], [10D, AH, 2H], [3H, 4H, 5H], [6H, 7H, 8H], [9H, 10H, AC]]
      up:
        center:
          [[AS, 2S, 3S], [4S, 5S, 6S, 7S], [8S, 9S, 10S, AD], [2D, 3D, 4D, 5D], [6D, 7D, 8D, 9D]]
    expect:
      legal:
        [play KS center 4S, play KS center 5S, play KS center 6S, play KS center 7S,
         play KS center 8S, play KS center 9S, play KS center 10S, play KS center AD,
         play KS center 2D, play KS center 3D, play KS center 4D, play KS center 5D,
         play KS center 6D, play KS center 7D, play KS center 8D, play KS center 9D,
         play KD center 4S, play KD center 5S, play KD center 6S, play KD center 7S,
         play KD center 8S, play KD center 9S, play KD center 10S, play KD center AD,
         play KD center 2D, play KD center 3D, play KD center 4D, play KD center 5D,
         play KD center 6D, play KD center 7D, play KD center 8D, play KD center 9D,
         play KH center 4S, play KH center 5S, play KH center 6S, play KH center 7S,
         play KH center 8S, play KH center 9S, play KH center 10S, play KH center AD,
         play KH center 2D, play KH center 3D, play KH center 4D, play KH center 5D,
         play KH center 6D, play KH center 7D, play KH center 8D, play KH center 9D,
         play KC center 4S, play KC center 5S, play KC center 6S, play KC center 7S,
         play KC center 8S, play KC center 9S, play KC center 10S, play KC center AD,
         play KC center 2D, play KC center 3D, play KC center 4D, play KC center 5D,
         play KC center 6D, play KC center 7D, play KC center 8D, play KC center 9D, play KS left,
         play KS right, play KD left, play KD right, play KH left, play KH right, play KC left,
         play KC right]

  - id: most-actions-for-six
    why: >-
      Each of four Kings has 20 targets in center, and may go alone to either side. That makes 4 ×
      (20 + 2) = 88 actions.
    rules: [king, lone-king]
    rulings: {king_declines: never, lone_king: face_down}
    given:
      hands:
        [[KS, KD, KH, KC], [4H, 5H, 6H], [7H, 8H, 9H], [10H, AC, 2C], [3C, 4C, 5C], [6C, 7C, 8C]]
      up:
        center:
          [[AS, 2S, 3S], [4S, 5S, 6S, 7S], [8S, 9S, 10S, AD], [2D, 3D, 4D, 5D], [6D, 7D, 8D, 9D],
           [10D, AH, 2H, 3H]]
    expect:
      legal:
        [play KS center 4S, play KS center 5S, play KS center 6S, play KS center 7S,
         play KS center 8S, play KS center 9S, play KS center 10S, play KS center AD,
         play KS center 2D, play KS center 3D, play KS center 4D, play KS center 5D,
         play KS center 6D, play KS center 7D, play KS center 8D, play KS center 9D,
         play KS center 10D, play KS center AH, play KS center 2H, play KS center 3H,
         play KD center 4S, play KD center 5S, play KD center 6S, play KD center 7S,
         play KD center 8S, play KD center 9S, play KD center 10S, play KD center AD,
         play KD center 2D, play KD center 3D, play KD center 4D, play KD center 5D,
         play KD center 6D, play KD center 7D, play KD center 8D, play KD center 9D,
         play KD center 10D, play KD center AH, play KD center 2H, play KD center 3H,
         play KH center 4S, play KH center 5S, play KH center 6S, play KH center 7S,
         play KH center 8S, play KH center 9S, play KH center 10S, play KH center AD,
         play KH center 2D, play KH center 3D, play KH center 4D, play KH center 5D,
         play KH center 6D, play KH center 7D, play KH center 8D, play KH center 9D,
         play KH center 10D, play KH center AH, play KH center 2H, play KH center 3H,
         play KC center 4S, play KC center 5S, play KC center 6S, play KC center 7S,
         play KC center 8S, play KC center 9S, play KC center 10S, play KC center AD,
         play KC center 2D, play KC center 3D, play KC center 4D, play KC center 5D,
         play KC center 6D, play KC center 7D, play KC center 8D, play KC center 9D,
         play KC center 10D, play KC center AH, play KC center 2H, play KC center 3H, play KS left,
         play KS right, play KD left, play KD right, play KH left, play KH right, play KC left,
         play KC right]

  - id: most-actions-for-seven
    why: >-
      Each of four Kings has 24 targets in center, and may go alone to either side. That makes 4 ×
      (24 + 2) = 104 actions.
    rules: [king, lone-king]
    rulings: {king_declines: never, lone_king: face_down}
    given: &kings-for-seven
      hands:
        [[KS, KD, KH, KC], [8H, 9H, 10H], [AC, 2C, 3C], [4C, 5C, 6C], [7C, 8C, 9C], [10C, JS, JD],
         [JH, JC, QS]]
      up:
        center:
          [[AS, 2S, 3S], [4S, 5S, 6S, 7S], [8S, 9S, 10S, AD], [2D, 3D, 4D, 5D], [6D, 7D, 8D, 9D],
           [10D, AH, 2H, 3H], [4H, 5H, 6H, 7H]]
    expect: &actions-for-seven
      legal:
        [play KS center 4S, play KS center 5S, play KS center 6S, play KS center 7S,
         play KS center 8S, play KS center 9S, play KS center 10S, play KS center AD,
         play KS center 2D, play KS center 3D, play KS center 4D, play KS center 5D,
         play KS center 6D, play KS center 7D, play KS center 8D, play KS center 9D,
         play KS center 10D, play KS center AH, play KS center 2H, play KS center 3H,
         play KS center 4H, play KS center 5H, play KS center 6H, play KS center 7H,
         play KD center 4S, play KD center 5S, play KD center 6S, play KD center 7S,
         play KD center 8S, play KD center 9S, play KD center 10S, play KD center AD,
         play KD center 2D, play KD center 3D, play KD center 4D, play KD center 5D,
         play KD center 6D, play KD center 7D, play KD center 8D, play KD center 9D,
         play KD center 10D, play KD center AH, play KD center 2H, play KD center 3H,
         play KD center 4H, play KD center 5H, play KD center 6H, play KD center 7H,
         play KH center 4S, play KH center 5S, play KH center 6S, play KH center 7S,
         play KH center 8S, play KH center 9S, play KH center 10S, play KH center AD,
         play KH center 2D, play KH center 3D, play KH center 4D, play KH center 5D,
         play KH center 6D, play KH center 7D, play KH center 8D, play KH center 9D,
         play KH center 10D, play KH center AH, play KH center 2H, play KH center 3H,
         play KH center 4H, play KH center 5H, play KH center 6H, play KH center 7H,
         play KC center 4S, play KC center 5S, play KC center 6S, play KC center 7S,
         play KC center 8S, play KC center 9S, play KC center 10S, play KC center AD,
         play KC center 2D, play KC center 3D, play KC center 4D, play KC center 5D,
         play KC center 6D, play KC center 7D, play KC center 8D, play KC center 9D,
         play KC center 10D, play KC center AH, play KC center 2H, play KC center 3H,
         play KC center 4H, play KC center 5H, play KC center 6H, play KC center 7H, play KS left,
         play KS right, play KD left, play KD right, play KH left, play KH right, play KC left,
         play KC right]

  - id: most-actions-for-seven-with-kings-that-stay-up
    why: >-
      A lone King who stays face up may be played just as freely, so there are 104 actions again.
    rules: [king, lone-king]
    rulings: {king_declines: never, lone_king: face_up}
    given: *kings-for-seven
    expect: *actions-for-seven

  - why: >-
      Four Kings have 24 targets each, and some lie in every zone.
    rules: [king]
    given:
      hands:
        [[KS, KD, KH, KC], [8H, 9H, 10H], [AC, 2C, 3C], [4C, 5C, 6C], [7C, 8C, 9C], [10C, JS, JD],
         [JH, JC, QS]]
      up:
        left: [[], [7S], [], [], [], [], []]
        center:
          [[AS, 2S, 3S], [4S, 5S], [8S, 9S, 10S, AD], [2D, 3D, 4D, 5D], [6D, 7D, 8D, 9D],
           [10D, AH, 2H, 3H], [4H, 5H, 6H, 7H]]
        right: [[], [6S], [], [], [], [], []]
    cases:
      - id: most-actions-for-seven-with-kings-that-may-decline
        why: Each may also go alone to any zone, which makes 4 × (24 + 3) = 108 actions.
        rulings: {king_declines: freely}
        expect:
          legal:
            [play KS left 7S, play KS center 4S, play KS center 5S, play KS center 8S,
             play KS center 9S, play KS center 10S, play KS center AD, play KS center 2D,
             play KS center 3D, play KS center 4D, play KS center 5D, play KS center 6D,
             play KS center 7D, play KS center 8D, play KS center 9D, play KS center 10D,
             play KS center AH, play KS center 2H, play KS center 3H, play KS center 4H,
             play KS center 5H, play KS center 6H, play KS center 7H, play KS right 6S,
             play KD left 7S, play KD center 4S, play KD center 5S, play KD center 8S,
             play KD center 9S, play KD center 10S, play KD center AD, play KD center 2D,
             play KD center 3D, play KD center 4D, play KD center 5D, play KD center 6D,
             play KD center 7D, play KD center 8D, play KD center 9D, play KD center 10D,
             play KD center AH, play KD center 2H, play KD center 3H, play KD center 4H,
             play KD center 5H, play KD center 6H, play KD center 7H, play KD right 6S,
             play KH left 7S, play KH center 4S, play KH center 5S, play KH center 8S,
             play KH center 9S, play KH center 10S, play KH center AD, play KH center 2D,
             play KH center 3D, play KH center 4D, play KH center 5D, play KH center 6D,
             play KH center 7D, play KH center 8D, play KH center 9D, play KH center 10D,
             play KH center AH, play KH center 2H, play KH center 3H, play KH center 4H,
             play KH center 5H, play KH center 6H, play KH center 7H, play KH right 6S,
             play KC left 7S, play KC center 4S, play KC center 5S, play KC center 8S,
             play KC center 9S, play KC center 10S, play KC center AD, play KC center 2D,
             play KC center 3D, play KC center 4D, play KC center 5D, play KC center 6D,
             play KC center 7D, play KC center 8D, play KC center 9D, play KC center 10D,
             play KC center AH, play KC center 2H, play KC center 3H, play KC center 4H,
             play KC center 5H, play KC center 6H, play KC center 7H, play KC right 6S,
             play KS left, play KS center, play KS right, play KD left, play KD center,
             play KD right, play KH left, play KH center, play KH right, play KC left,
             play KC center, play KC right]
      - id: most-actions-for-seven-with-no-lone-king
        why: Each must take one, which makes 4 × 24 = 96 actions.
        rulings: {king_declines: never}
        expect:
          legal:
            [play KS left 7S, play KS center 4S, play KS center 5S, play KS center 8S,
             play KS center 9S, play KS center 10S, play KS center AD, play KS center 2D,
             play KS center 3D, play KS center 4D, play KS center 5D, play KS center 6D,
             play KS center 7D, play KS center 8D, play KS center 9D, play KS center 10D,
             play KS center AH, play KS center 2H, play KS center 3H, play KS center 4H,
             play KS center 5H, play KS center 6H, play KS center 7H, play KS right 6S,
             play KD left 7S, play KD center 4S, play KD center 5S, play KD center 8S,
             play KD center 9S, play KD center 10S, play KD center AD, play KD center 2D,
             play KD center 3D, play KD center 4D, play KD center 5D, play KD center 6D,
             play KD center 7D, play KD center 8D, play KD center 9D, play KD center 10D,
             play KD center AH, play KD center 2H, play KD center 3H, play KD center 4H,
             play KD center 5H, play KD center 6H, play KD center 7H, play KD right 6S,
             play KH left 7S, play KH center 4S, play KH center 5S, play KH center 8S,
             play KH center 9S, play KH center 10S, play KH center AD, play KH center 2D,
             play KH center 3D, play KH center 4D, play KH center 5D, play KH center 6D,
             play KH center 7D, play KH center 8D, play KH center 9D, play KH center 10D,
             play KH center AH, play KH center 2H, play KH center 3H, play KH center 4H,
             play KH center 5H, play KH center 6H, play KH center 7H, play KH right 6S,
             play KC left 7S, play KC center 4S, play KC center 5S, play KC center 8S,
             play KC center 9S, play KC center 10S, play KC center AD, play KC center 2D,
             play KC center 3D, play KC center 4D, play KC center 5D, play KC center 6D,
             play KC center 7D, play KC center 8D, play KC center 9D, play KC center 10D,
             play KC center AH, play KC center 2H, play KC center 3H, play KC center 4H,
             play KC center 5H, play KC center 6H, play KC center 7H, play KC right 6S]

  - id: highest-total-for-two
    why: >-
      The last of seven cards makes suits of four and three, for 10 + 2 × (9 + 8 + 7) + 10 + 2 × (9
      + 8) = 102.
    rules: [suit-doubling, total]
    given:
      hands: [[8D], [2H]]
      up:
        center: [[10S, 9S, 8S, 7S, 10D, 9D], [2C]]
    steps:
      - do: play 8D center
        expect:
          scores: {center: [102, 2]}

  - id: highest-total-for-three
    why: >-
      The last of seven cards makes suits of four and three, for 10 + 2 × (9 + 8 + 7) + 10 + 2 × (9
      + 8) = 102.
    rules: [suit-doubling, total]
    given:
      hands: [[8D], [2H], [3H]]
      up:
        center: [[10S, 9S, 8S, 7S, 10D, 9D], [2C], [3C]]
    steps:
      - do: play 8D center
        expect:
          scores: {center: [102, 2, 3]}

  - id: highest-total-for-four
    why: >-
      The last of seven cards makes suits of four and three, for 10 + 2 × (9 + 8 + 7) + 10 + 2 × (9
      + 8) = 102.
    rules: [suit-doubling, total]
    given:
      hands: [[8D], [2H], [3H], [4H]]
      up:
        center: [[10S, 9S, 8S, 7S, 10D, 9D], [2C], [3C], [4C]]
    steps:
      - do: play 8D center
        expect:
          scores: {center: [102, 2, 3, 4]}

  - id: highest-total-for-five
    why: >-
      The last of seven cards makes suits of four and three, for 10 + 2 × (9 + 8 + 7) + 10 + 2 × (9
      + 8) = 102.
    rules: [suit-doubling, total]
    given:
      hands: [[8D], [2H], [3H], [4H], [5H]]
      up:
        center: [[10S, 9S, 8S, 7S, 10D, 9D], [2C], [3C], [4C], [5C]]
    steps:
      - do: play 8D center
        expect:
          scores: {center: [102, 2, 3, 4, 5]}

  - id: highest-total-for-six
    why: >-
      The last of seven cards makes suits of four and three, for 10 + 2 × (9 + 8 + 7) + 10 + 2 × (9
      + 8) = 102.
    rules: [suit-doubling, total]
    given:
      hands: [[8D], [2H], [3H], [4H], [5H], [6H]]
      up:
        center: [[10S, 9S, 8S, 7S, 10D, 9D], [2C], [3C], [4C], [5C], [6C]]
    steps:
      - do: play 8D center
        expect:
          scores: {center: [102, 2, 3, 4, 5, 6]}

  - id: highest-total-for-seven
    why: >-
      The last of seven cards makes suits of four and three, for 10 + 2 × (9 + 8 + 7) + 10 + 2 × (9
      + 8) = 102.
    rules: [suit-doubling, total]
    given:
      hands: [[8D], [2H], [3H], [4H], [5H], [6H], [7H]]
      up:
        center: [[10S, 9S, 8S, 7S, 10D, 9D], [2C], [3C], [4C], [5C], [6C], [7C]]
    steps:
      - do: play 8D center
        expect:
          scores: {center: [102, 2, 3, 4, 5, 6, 7]}

  - id: highest-total-with-a-rivals-jacks
    why: >-
      Each suit doubles its 9, and the rival's four Jacks double the four 10s. That makes
      2 × (4 × 10 + 3 × 9) = 134.
    rules: [jack-pair, jack]
    rulings: {jack_target: any, more_jacks: next_lowest, flank_home: counts}
    given:
      to_move: 1
      hands: [[], [2C]]
      up: {center: [[10S, 9S, 10D, 9D, 10H, 9H, 10C], [JS, JD, JH, JC]]}
    expect:
      scores: {center: [134, 0]}

  - id: highest-total-with-jacks-that-redouble
    why: Four Jacks make 160 of the 10, and its suit doubles the 9 and the 8, for 160 + 34 = 194.
    rules: [jack-pair, jack]
    rulings: {jack_target: own, more_jacks: redouble}
    given:
      to_move: 1
      hands: [[], [2C]]
      up: {center: [[10S, 9S, 8S, JS, JD, JH, JC], [3C]]}
    expect:
      scores: {center: [194, 3]}

  - id: highest-total-with-a-rivals-jacks-that-redouble
    why: Seven cards come to 102, and the rival's four Jacks make 160 of a 10, for 102 + 150 = 252.
    rules: [jack-pair, jack]
    rulings: {jack_target: any, more_jacks: redouble, flank_home: counts}
    given:
      to_move: 1
      hands: [[], [2C]]
      up: {center: [[10S, 9S, 8S, 7S, 10D, 9D, 8D], [JS, JD, JH, JC]]}
    expect:
      scores: {center: [252, 0]}

  - id: fullest-piles-for-two
    why: >-
      All 14 cards of the battle go to center. A Queen leaves all but the last face down, so that
      card wins them, and seat 0 has the whole deck.
    rules: [capture, queen, defeat]
    rulings: {flank_home: counts}
    given:
      to_move: 1
      spare_to: [0]
      hands: [[10C], [QS]]
      up:
        center: [[AS, 2S, 3S, 4S, 5S, 6S], [7S, 8S, 9S, 10S, AD, 2D]]
    steps:
      - do: play QS center
        expect:
          down:
            center: [[AS, 2S, 3S, 4S, 5S, 6S], [7S, 8S, 9S, 10S, AD, 2D, QS]]
      - do: play 10C center
        expect:
          phase: over
          out: [1]
          took:
            - [AS, 2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, 10S, AD, 2D, QS, 10C]
            - []

  - id: fullest-piles-for-three
    why: >-
      All 21 cards of the battle go to center. A Queen leaves all but the last face down, so that
      card wins them, and seat 0 has the whole deck.
    rules: [capture, queen, defeat]
    rulings: {flank_home: counts}
    given:
      to_move: 2
      spare_to: [0]
      hands: [[10C], [], [QS]]
      up:
        center: [[AS, 2S, 3S, 4S, 5S, 6S], [7S, 8S, 9S, 10S, AD, 2D, 3D], [4D, 5D, 6D, 7D, 8D, 9D]]
    steps:
      - do: play QS center
        expect:
          down:
            center:
              [[AS, 2S, 3S, 4S, 5S, 6S], [7S, 8S, 9S, 10S, AD, 2D, 3D],
               [4D, 5D, 6D, 7D, 8D, 9D, QS]]
      - do: play 10C center
        expect:
          phase: over
          out: [1, 2]
          took:
            - [AS, 2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, 10S, AD, 2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, QS, 10C]
            - []
            - []

  - id: fullest-piles-for-four
    why: >-
      All 28 cards of the battle go to center. A Queen leaves all but the last face down, so that
      card wins them, and seat 0 has the whole deck.
    rules: [capture, queen, defeat]
    rulings: {flank_home: counts}
    given:
      to_move: 3
      spare_to: [0]
      hands: [[10C], [], [], [QS]]
      up:
        center:
          [[AS, 2S, 3S, 4S, 5S, 6S], [7S, 8S, 9S, 10S, AD, 2D, 3D], [4D, 5D, 6D, 7D, 8D, 9D, 10D],
           [AH, 2H, 3H, 4H, 5H, 6H]]
    steps:
      - do: play QS center
        expect:
          down:
            center:
              [[AS, 2S, 3S, 4S, 5S, 6S], [7S, 8S, 9S, 10S, AD, 2D, 3D],
               [4D, 5D, 6D, 7D, 8D, 9D, 10D], [AH, 2H, 3H, 4H, 5H, 6H, QS]]
      - do: play 10C center
        expect:
          phase: over
          out: [1, 2, 3]
          took:
            - [AS, 2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, 10S, AD, 2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, 10D, AH,
               2H, 3H, 4H, 5H, 6H, QS, 10C]
            - []
            - []
            - []

  - id: fullest-piles-for-five
    why: >-
      All 35 cards of the battle go to center. A Queen leaves all but the last face down, so that
      card wins them, and seat 0 has the whole deck.
    rules: [capture, queen, defeat]
    rulings: {flank_home: counts}
    given:
      to_move: 4
      spare_to: [0]
      hands: [[10C], [], [], [], [QS]]
      up:
        center:
          [[AS, 2S, 3S, 4S, 5S, 6S], [7S, 8S, 9S, 10S, AD, 2D, 3D], [4D, 5D, 6D, 7D, 8D, 9D, 10D],
           [AH, 2H, 3H, 4H, 5H, 6H, 7H], [8H, 9H, 10H, AC, 2C, 3C]]
    steps:
      - do: play QS center
        expect:
          down:
            center:
              [[AS, 2S, 3S, 4S, 5S, 6S], [7S, 8S, 9S, 10S, AD, 2D, 3D],
               [4D, 5D, 6D, 7D, 8D, 9D, 10D], [AH, 2H, 3H, 4H, 5H, 6H, 7H],
               [8H, 9H, 10H, AC, 2C, 3C, QS]]
      - do: play 10C center
        expect:
          phase: over
          out: [1, 2, 3, 4]
          took:
            - [AS, 2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, 10S, AD, 2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, 10D, AH,
               2H, 3H, 4H, 5H, 6H, 7H, 8H, 9H, 10H, AC, 2C, 3C, QS, 10C]
            - []
            - []
            - []
            - []

  - id: fullest-piles-for-six
    why: >-
      All 42 cards of the battle go to center. A Queen leaves all but the last face down, so that
      card wins them, and seat 0 has the whole deck.
    rules: [capture, queen, defeat]
    rulings: {flank_home: counts}
    given:
      to_move: 5
      spare_to: [0]
      hands: [[10C], [], [], [], [], [QS]]
      up:
        center:
          [[AS, 2S, 3S, 4S, 5S, 6S], [7S, 8S, 9S, 10S, AD, 2D, 3D], [4D, 5D, 6D, 7D, 8D, 9D, 10D],
           [AH, 2H, 3H, 4H, 5H, 6H, 7H], [8H, 9H, 10H, AC, 2C, 3C, 4C], [5C, 6C, 7C, 8C, 9C, JS]]
    steps:
      - do: play QS center
        expect:
          down:
            center:
              [[AS, 2S, 3S, 4S, 5S, 6S], [7S, 8S, 9S, 10S, AD, 2D, 3D],
               [4D, 5D, 6D, 7D, 8D, 9D, 10D], [AH, 2H, 3H, 4H, 5H, 6H, 7H],
               [8H, 9H, 10H, AC, 2C, 3C, 4C], [5C, 6C, 7C, 8C, 9C, JS, QS]]
      - do: play 10C center
        expect:
          phase: over
          out: [1, 2, 3, 4, 5]
          took:
            - [AS, 2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, 10S, AD, 2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, 10D, AH,
               2H, 3H, 4H, 5H, 6H, 7H, 8H, 9H, 10H, AC, 2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, JS, QS, 10C]
            - []
            - []
            - []
            - []
            - []

  - id: fullest-piles-for-seven
    why: >-
      All 49 cards of the battle go to center. A Queen leaves all but the last face down, so that
      card wins them, and seat 0 has the whole deck.
    rules: [capture, queen, defeat]
    rulings: {flank_home: counts}
    given:
      to_move: 6
      spare_to: [0]
      hands: [[10C], [], [], [], [], [], [QS]]
      down:
        center:
          [[AS, 2S, 3S, 4S, 5S, 6S], [7S, 8S, 9S, 10S, AD, 2D, 3D], [4D, 5D, 6D, 7D, 8D, 9D, 10D],
           [AH, 2H, 3H, 4H, 5H, 6H, 7H], [8H, 9H, 10H, AC, 2C, 3C, 4C],
           [5C, 6C, 7C, 8C, 9C, JS, JD], [JH, JC, KS, KD, KH, QD]]
    steps:
      - do: play QS center
        expect:
          down:
            center:
              [[AS, 2S, 3S, 4S, 5S, 6S], [7S, 8S, 9S, 10S, AD, 2D, 3D],
               [4D, 5D, 6D, 7D, 8D, 9D, 10D], [AH, 2H, 3H, 4H, 5H, 6H, 7H],
               [8H, 9H, 10H, AC, 2C, 3C, 4C], [5C, 6C, 7C, 8C, 9C, JS, JD],
               [JH, JC, KS, KD, KH, QD, QS]]
      - do: play 10C center
        expect:
          phase: over
          out: [1, 2, 3, 4, 5, 6]
          took:
            - [AS, 2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, 10S, AD, 2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, 10D, AH,
               2H, 3H, 4H, 5H, 6H, 7H, 8H, 9H, 10H, AC, 2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, JS, JD, JH,
               JC, KS, KD, KH, QD, QS, 10C]
            - []
            - []
            - []
            - []
            - []
            - []
