# yaml-language-server: $schema=../../../schemas/scenario-file.schema.json
#
# The witnesses of `lone_king`, one set for each seat count.
# A King is played to a zone with no target. No scores are compared, so flanking plays no part.
game: flanga
scenarios:
  - id: king-to-an-empty-side-face-down
    why: A King is played to an empty side zone. He turns face down alone.
    rules: [lone-king]
    rulings: {lone_king: face_down}
    given: &king-to-an-empty-side
      hands: [[KH, 2C], [3D, 4D]]
      up: {center: [[5S], [9D]]}
    steps:
      - do: play KH left
        expect:
          to_move: 1
          up: {left: [[], []]}
          down: {left: [[KH], []]}

  - id: king-to-an-empty-side-face-up
    why: A King is played to an empty side zone. He stays face up.
    rules: [lone-king]
    rulings: {lone_king: face_up}
    given: *king-to-an-empty-side
    steps:
      - do: play KH left
        expect:
          to_move: 1
          up: {left: [[KH], []]}
          down: {left: [[], []]}

  - id: king-to-an-empty-side-illegal
    why: A King is played to an empty side zone. With no target there, the play is illegal.
    rules: [lone-king]
    rulings: {lone_king: illegal}
    given: *king-to-an-empty-side
    steps:
      - illegal: play KH left

  - id: three-seats-king-beside-his-own-card-face-down
    why: >-
      The only card in the King's zone is his own seat's 8, which is no target. He turns face down
      and the 8 stays up.
    rules: [lone-king]
    rulings: {lone_king: face_down}
    given: &king-beside-his-own-card
      to_move: 1
      hands: [[2C], [KD, 3C], [4C, 5C]]
      up:
        center: [[6H], [7D], [9S]]
        right: [[], [8S], []]
    steps:
      - do: play KD right
        expect:
          to_move: 2
          up: {right: [[], [8S], []]}
          down: {right: [[], [KD], []]}

  - id: three-seats-king-beside-his-own-card-face-up
    why: >-
      The only card in the King's zone is his own seat's 8, which is no target. Both stay face up.
    rules: [lone-king]
    rulings: {lone_king: face_up}
    given: *king-beside-his-own-card
    steps:
      - do: play KD right
        expect:
          to_move: 2
          up: {right: [[], [8S, KD], []]}
          down: {right: [[], [], []]}

  - id: three-seats-king-beside-his-own-card-illegal
    why: >-
      The only card in the King's zone is his own seat's 8, which is no target. The play is illegal.
    rules: [lone-king]
    rulings: {lone_king: illegal}
    given: *king-beside-his-own-card
    steps:
      - illegal: play KD right

  - id: four-seats-king-among-face-down-rivals-face-down
    why: >-
      All three rivals have a card in the center, but each is face down. The King joins them face
      down.
    rules: [lone-king]
    rulings: {lone_king: face_down}
    given: &king-among-face-down-rivals
      to_move: 3
      hands: [[2C], [3C], [4C], [KS, 5C]]
      down: {center: [[QS], [7D], [4H], [9C]]}
    steps:
      - do: play KS center
        expect:
          to_move: 0
          up: {center: [[], [], [], []]}
          down: {center: [[QS], [7D], [4H], [9C, KS]]}

  - id: four-seats-king-among-face-down-rivals-face-up
    why: >-
      All three rivals have a card in the center, but each is face down. The King is the one card
      face up.
    rules: [lone-king]
    rulings: {lone_king: face_up}
    given: *king-among-face-down-rivals
    steps:
      - do: play KS center
        expect:
          to_move: 0
          up: {center: [[], [], [], [KS]]}
          down: {center: [[QS], [7D], [4H], [9C]]}

  - id: four-seats-king-among-face-down-rivals-illegal
    why: >-
      All three rivals have a card in the center, but each is face down. No zone has a target, but
      the seat could play its 5, so the King is illegal.
    rules: [lone-king]
    rulings: {lone_king: illegal}
    given: *king-among-face-down-rivals
    steps:
      - illegal: play KS center

  - id: five-seats-only-kings-and-one-far-target-face-down
    why: >-
      Seat 2 holds only Kings and plays one left, though seat 0 has a target on the right. He turns
      face down alone.
    rules: [lone-king]
    rulings: {lone_king: face_down}
    given: &only-kings-and-one-far-target
      to_move: 2
      hands: [[2C], [3C], [KS, KD], [4C, 5C], [6C, 7C]]
      up: {right: [[8H], [], [], [], []]}
      down: {center: [[9S], [QH], [3D], [6D], [10H]]}
    steps:
      - do: play KS left
        expect:
          to_move: 3
          up: {left: [[], [], [], [], []]}
          down: {left: [[], [], [KS], [], []]}

  - id: five-seats-only-kings-and-one-far-target-face-up
    why: >-
      Seat 2 holds only Kings and plays one left, though seat 0 has a target on the right. He stays
      face up.
    rules: [lone-king]
    rulings: {lone_king: face_up}
    given: *only-kings-and-one-far-target
    steps:
      - do: play KS left
        expect:
          to_move: 3
          up: {left: [[], [], [KS], [], []]}
          down: {left: [[], [], [], [], []]}

  - id: five-seats-only-kings-and-one-far-target-illegal
    why: >-
      Seat 2 holds only Kings and plays one left, though seat 0 has a target on the right. That one
      target makes the play illegal.
    rules: [lone-king]
    rulings: {lone_king: illegal}
    given: *only-kings-and-one-far-target
    steps:
      - illegal: play KS left

  - id: six-seats-lone-king-before-empty-chairs-face-down
    why: >-
      Seat 4 plays a King with no target, and the next two seats, 5 and 0, are out. He turns face
      down and seat 1 moves.
    rules: [lone-king]
    rulings: {lone_king: face_down}
    given: &lone-king-before-empty-chairs
      to_move: 4
      out: [0, 5]
      hands: [[], [2C], [3C], [4C], [KC, 5C], []]
      up: {center: [[], [6S], [7H], [8D], [9S], []]}
    steps:
      - do: play KC right
        expect:
          to_move: 1
          up: {right: [[], [], [], [], [], []]}
          down: {right: [[], [], [], [], [KC], []]}

  - id: six-seats-lone-king-before-empty-chairs-face-up
    why: >-
      Seat 4 plays a King with no target, and the next two seats, 5 and 0, are out. He stays face up
      and seat 1 moves.
    rules: [lone-king]
    rulings: {lone_king: face_up}
    given: *lone-king-before-empty-chairs
    steps:
      - do: play KC right
        expect:
          to_move: 1
          up: {right: [[], [], [], [], [KC], []]}
          down: {right: [[], [], [], [], [], []]}

  - id: six-seats-lone-king-before-empty-chairs-illegal
    why: >-
      Seat 4 plays a King with no target, and the next two seats, 5 and 0, are out. The play is
      illegal and the turn does not pass.
    rules: [lone-king]
    rulings: {lone_king: illegal}
    given: *lone-king-before-empty-chairs
    steps:
      - illegal: play KC right

  - id: seven-seats-two-kings-to-one-empty-side-face-down
    why: >-
      Seats 5 and 6 each try a King on the empty left, naming no target. The first turns face down,
      so the second is alone too.
    rules: [lone-king]
    rulings: {lone_king: face_down}
    given: &two-kings-to-one-empty-side
      to_move: 5
      hands: [[2C], [3C], [4C], [5C], [6C], [KH, 7C], [KS, 8C]]
      up: {center: [[2D], [3H], [4S], [5D], [6H], [7S], [8D]]}
    steps:
      - do: play KH left
        expect:
          down: {left: [[], [], [], [], [], [KH], []]}
      - do: play KS left
        expect:
          to_move: 0
          up: {left: [[], [], [], [], [], [], []]}
          down: {left: [[], [], [], [], [], [KH], [KS]]}

  - id: seven-seats-two-kings-to-one-empty-side-face-up
    why: >-
      Seats 5 and 6 each try a King on the empty left, naming no target. The first stays face up, so
      the second would have to take him.
    rules: [lone-king, king]
    rulings: {lone_king: face_up}
    given: *two-kings-to-one-empty-side
    steps:
      - do: play KH left
        expect:
          to_move: 6
          up: {left: [[], [], [], [], [], [KH], []]}
          down: {left: [[], [], [], [], [], [], []]}
      - illegal: play KS left

  - id: seven-seats-two-kings-to-one-empty-side-illegal
    why: >-
      Seats 5 and 6 each try a King on the empty left, naming no target. The first is refused, so
      the second is out of turn.
    rules: [lone-king]
    rulings: {lone_king: illegal}
    given: *two-kings-to-one-empty-side
    steps:
      - illegal: play KH left
      - illegal: play KS left
