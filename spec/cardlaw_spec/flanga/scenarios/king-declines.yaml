# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - why: The King goes to the center and leaves the 9 alone.
    rules: [king, lone-king]
    rulings: {king_declines: freely}
    given:
      hands: [[KH, 2C], [3D, 4S]]
      up: {center: [[5S], [9D]]}
    steps: [play KH center]
    cases:
      - id: king-who-declines-face-down
        why: He turns face down by himself.
        rulings: {lone_king: face_down}
        expect:
          up: {center: [[5S], [9D]]}
          down: {center: [[KH], []]}
      - id: king-who-declines-face-up
        why: He stays face up.
        rulings: {lone_king: face_up}
        expect:
          up: {center: [[5S, KH], [9D]]}
          down: {center: [[], []]}
      - id: king-who-declines-illegal
        why: >-
          The zone has a target, so the bar on lone Kings does not apply. He turns face down by
          himself.
        rulings: {lone_king: illegal}
        expect:
          up: {center: [[5S], [9D]]}
          down: {center: [[KH], []]}

  - id: king-who-may-decline-keeps-every-target
    why: Each zone has a target, and offers one play more than it has targets.
    rules: [king]
    rulings: {king_declines: freely}
    given:
      hands: [[KH], [3D]]
      up:
        left: [[], [JC]]
        center: [[5S], [9D, 2C]]
        right: [[4H], [AS]]
    expect:
      legal:
        - play KH left
        - play KH left JC
        - play KH center
        - play KH center 9D
        - play KH center 2C
        - play KH right
        - play KH right AS
    steps:
      - do: play KH center 2C
        expect:
          up: {center: [[5S], [9D]]}
          down: {center: [[KH], [2C]]}

  - id: king-may-decline-where-it-is-listed
    why: What the seat is told that it may do, it may do. The King passes over the 9.
    rules: [king]
    rulings: {king_declines: freely, lone_king: face_down}
    given:
      hands: [[KC], [3D]]
      up: {left: [[4S], [9H]]}
    expect:
      legal: [play KC left, play KC left 9H, play KC center, play KC right]
    steps:
      - do: play KC left
        expect:
          up: {left: [[4S], [9H]]}

  - id: declining-opens-no-zone-without-a-target
    why: >-
      The King may decline the 9 in the center. It is still a target, so the empty sides stay closed
      to him.
    rules: [lone-king, king]
    rulings: {king_declines: freely, lone_king: illegal}
    given:
      hands: [[KS], [3D]]
      up: {center: [[5S], [9D]]}
    expect: {legal: [play KS center, play KS center 9D]}
    steps:
      - illegal: play KS left
      - play KS center

  - id: king-who-declines-is-loot
    why: The last card spares the 9, which wins the center by 9 to 5 and takes the King too.
    rules: [king, capture]
    rulings: {king_declines: freely}
    given:
      hands: [[], [KD]]
      up: {center: [[9H], [5C]]}
    steps:
      - do: play KD center
        expect: {took: [[9H, 5C, KD], []]}

  - id: king-who-declined-never-strikes-later
    why: >-
      The King stays face up beside the 8, and does nothing to it or to the 6 that follows, 8 + 6 =
      14.
    rules: [king, lone-king]
    rulings: {king_declines: freely, lone_king: face_up}
    given:
      hands: [[KC, 2C], [6H, 4S]]
      up: {center: [[5S], [8D]]}
    steps:
      - play KC center
      - do: play 6H center
        expect:
          up: {center: [[5S, KC], [8D, 6H]]}
          scores: {center: [5, 14]}

  # Witnesses of `king_declines`, by seat count. Which way up the King then lies is not compared, so
  # `lone_king` plays no part.
  - why: The King names no target in the center, where seat 1 has a 10.
    rules: [king]
    given:
      hands: [[KS, 2C], [3D, 4S]]
      up: {center: [[6H], [10D]]}
    cases:
      - id: king-spares-the-rival-bid-never
        why: The play is illegal.
        rulings: {king_declines: never}
        steps:
          - illegal: play KS center
      - id: king-spares-the-rival-bid-freely
        why: The play is legal, and he leaves the hand. The 10 still counts.
        rulings: {king_declines: freely}
        steps: [play KS center]
        expect:
          hands: [[2C], [3D, 4S]]
          scores: {center: [6, 10]}

  - why: The King names no target on the left, where both rivals have one.
    rules: [king]
    given:
      hands: [[2C], [KD, 3C], [4C, 5C]]
      up:
        left: [[8S], [], [6H]]
        center: [[7D], [9C], [2S]]
    cases:
      - id: three-seats-king-spares-two-rivals-never
        why: The play is illegal.
        rulings: {king_declines: never}
        steps:
          - illegal: play KD left
      - id: three-seats-king-spares-two-rivals-freely
        why: The play is legal, and he leaves the hand.
        rulings: {king_declines: freely}
        steps: [play KD left]
        expect: {hands: [[2C], [3C], [4C, 5C]]}

  - why: The only target on the right is a Jack, and the King does not name him.
    rules: [king]
    given:
      to_move: 3
      hands: [[2C], [3C], [4C], [KH, 5C]]
      up:
        center: [[9S], [4D], [7H], [6C]]
        right: [[], [JD], [], []]
    cases:
      - id: four-seats-king-spares-a-jack-never
        why: The play is illegal.
        rulings: {king_declines: never}
        steps:
          - illegal: play KH right
      - id: four-seats-king-spares-a-jack-freely
        why: The play is legal, and he leaves the hand.
        rulings: {king_declines: freely}
        steps: [play KH right]
        expect: {hands: [[2C], [3C], [4C], [5C]]}

  - why: The King does not name the 7, the one card face up in the center.
    rules: [king]
    given:
      hands: [[2C], [3C], [KC, 4C], [5C, 6C], [7C, 8C]]
      up: {center: [[], [7S], [], [], []]}
      down: {center: [[QD], [3H], [9D], [5S], [10H]]}
    cases:
      - id: five-seats-king-spares-the-card-after-a-queen-never
        why: The play is illegal.
        rulings: {king_declines: never}
        steps:
          - illegal: play KC center
      - id: five-seats-king-spares-the-card-after-a-queen-freely
        why: The play is legal, and he leaves the hand.
        rulings: {king_declines: freely}
        steps: [play KC center]
        expect: {hands: [[2C], [3C], [4C], [5C, 6C], [7C, 8C]]}

  - why: Seat 5 holds only Kings, and plays one to the center without naming any of four bids.
    rules: [king]
    given:
      out: [2]
      hands: [[2C], [3C], [], [4C], [5C], [KS, KH]]
      up: {center: [[8S], [2D], [], [6H], [10C], [AD]]}
    cases:
      - id: six-seats-only-kings-and-a-target-spared-never
        why: The play is illegal.
        rulings: {king_declines: never}
        steps:
          - illegal: play KS center
      - id: six-seats-only-kings-and-a-target-spared-freely
        why: The play is legal, and he leaves the hand.
        rulings: {king_declines: freely}
        steps: [play KS center]
        expect: {hands: [[2C], [3C], [], [4C], [5C], [KH]]}

  - why: The King joins his seat's 3 on the right, and does not name seat 6's 9.
    rules: [king]
    given:
      hands: [[KD], [2C], [3C], [4C], [5C], [6C], [7C]]
      up:
        center: [[4S], [5D], [6H], [8C], [10S], [2D], [AH]]
        right: [[3S], [], [], [], [], [], [9H]]
    cases:
      - id: seven-seats-king-spares-the-rival-of-his-own-card-never
        why: The play is illegal.
        rulings: {king_declines: never}
        steps:
          - illegal: play KD right
      - id: seven-seats-king-spares-the-rival-of-his-own-card-freely
        why: The play is legal, and he leaves the hand.
        rulings: {king_declines: freely}
        steps: [play KD right]
        expect: {hands: [[], [2C], [3C], [4C], [5C], [6C], [7C]]}
