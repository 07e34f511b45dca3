# yaml-language-server: $schema=../../../schemas/scenario-file.schema.json
#
# The witnesses of `presence`, one set for each seat count.
# A rival has only face-down cards on one side. The other side flanks under both options, so an
# engine that never flanks fits neither. Each flank is one card, so `flank_value` plays no part.
game: flanga
scenarios:
  - id: buried-queen-on-a-side-face-up
    why: >-
      Seat 0's 7 shares the left with a face-down Queen, while seat 1 flanks from the right, 9 + 4 =
      13. Seat 0 holds the left, 5 + 7 = 12.
    rules: [flank]
    rulings: {presence: face_up}
    given: &buried-queen-on-a-side
      up:
        left: [[7S], []]
        center: [[5H], [9C]]
        right: [[], [4D]]
      down: {left: [[], [QH]]}
    expect:
      scores: {center: [12, 13]}

  - id: buried-queen-on-a-side-any-card
    why: >-
      Seat 0's 7 shares the left with a face-down Queen, while seat 1 flanks from the right, 9 + 4 =
      13. The Queen is present, so the 7 does not flank.
    rules: [flank]
    rulings: {presence: any_card}
    given: *buried-queen-on-a-side
    expect:
      scores: {center: [5, 13]}

  - id: three-seats-one-of-two-rivals-buried-face-up
    why: >-
      On the right, seat 2 has an 8, seat 0 only a spent King and seat 1 nothing. Seat 2 flanks, 4 +
      8 = 12, as seat 1 does from the left.
    rules: [flank]
    rulings: {presence: face_up}
    given: &one-of-two-rivals-buried
      up:
        left: [[], [2C], []]
        center: [[5H], [6D], [4S]]
        right: [[], [], [8H]]
      down: {right: [[KS], [], [3D]]}
    expect:
      scores: {center: [5, 8, 12]}

  - id: three-seats-one-of-two-rivals-buried-any-card
    why: >-
      On the right, seat 2 has an 8, seat 0 only a spent King and seat 1 nothing. One rival is
      enough to stop the 8, and only seat 1's 2 flanks.
    rules: [flank]
    rulings: {presence: any_card}
    given: *one-of-two-rivals-buried
    expect:
      scores: {center: [5, 8, 4]}

  - id: four-seats-own-and-rival-buried-queens-face-up
    why: >-
      Seat 1's 6 lies with its own face-down Queen, and seat 3's 9 with a rival's. Both flank, 3 + 6
      = 9 and 5 + 9 = 14.
    rules: [flank]
    rulings: {presence: face_up}
    given: &own-and-rival-buried-queens
      up:
        left: [[], [6S], [], []]
        center: [[2H], [3D], [4C], [5S]]
        right: [[], [], [], [9H]]
      down:
        left: [[], [QD], [], []]
        right: [[QC], [], [], []]
    expect:
      scores: {center: [2, 9, 4, 14]}

  - id: four-seats-own-and-rival-buried-queens-any-card
    why: >-
      Seat 1's 6 lies with its own face-down Queen, and seat 3's 9 with a rival's. Only the 6
      flanks, 3 + 6 = 9.
    rules: [flank]
    rulings: {presence: any_card}
    given: *own-and-rival-buried-queens
    expect:
      scores: {center: [2, 9, 4, 5]}

  - id: five-seats-every-seat-buried-on-a-side-face-up
    why: >-
      All five seats have a card face down on the left, where seat 4 has since played a 10. It
      flanks, 3 + 10 = 13, as seat 0's ace does from the right.
    rules: [flank]
    rulings: {presence: face_up}
    given: &every-seat-buried-on-a-side
      up:
        left: [[], [], [], [], [10D]]
        center: [[4S], [5D], [7C], [9S], [3C]]
        right: [[AH], [], [], [], []]
      down: {left: [[2S], [3H], [8D], [QS], [6C]]}
    expect:
      scores: {center: [5, 5, 7, 9, 13]}

  - id: five-seats-every-seat-buried-on-a-side-any-card
    why: >-
      All five seats have a card face down on the left, where seat 4 has since played a 10. It does
      not flank, though seat 0's ace does from the right.
    rules: [flank]
    rulings: {presence: any_card}
    given: *every-seat-buried-on-a-side
    expect:
      scores: {center: [5, 5, 7, 9, 3]}

  - id: six-seats-both-sides-one-with-buried-rivals-face-up
    why: >-
      Only seat 2 is face up on either side, but two rivals lie face down on the right. It flanks
      from both, 6 + 3 + 8 = 17.
    rules: [flank]
    rulings: {presence: face_up}
    given: &both-sides-one-with-buried-rivals
      up:
        left: [[], [], [3S], [], [], []]
        center: [[2D], [4H], [6C], [7S], [9D], [10C]]
        right: [[], [], [8H], [], [], []]
      down: {right: [[], [KC], [], [], [], [5D]]}
    expect:
      scores: {center: [2, 4, 17, 7, 9, 10]}

  - id: six-seats-both-sides-one-with-buried-rivals-any-card
    why: >-
      Only seat 2 is face up on either side, but two rivals lie face down on the right. It flanks
      from the left alone, 6 + 3 = 9.
    rules: [flank]
    rulings: {presence: any_card}
    given: *both-sides-one-with-buried-rivals
    expect:
      scores: {center: [2, 4, 9, 7, 9, 10]}

  - id: seven-seats-buried-rival-and-empty-chairs-face-up
    why: >-
      Seats 1 and 4 are out and present nowhere, so seat 3 flanks from the right, 4 + 5 = 9. Seat 6
      flanks past seat 0's face-down Queen, 8 + 9 = 17.
    rules: [flank]
    rulings: {presence: face_up}
    given: &buried-rival-and-empty-chairs
      out: [1, 4]
      up:
        left: [[], [], [], [], [], [], [9S]]
        center: [[2C], [], [3H], [4S], [], [6D], [8C]]
        right: [[], [], [], [5D], [], [], []]
      down: {left: [[QH], [], [], [], [], [], []]}
    expect:
      scores: {center: [2, 0, 3, 9, 0, 6, 17]}

  - id: seven-seats-buried-rival-and-empty-chairs-any-card
    why: >-
      Seats 1 and 4 are out and present nowhere, so seat 3 flanks from the right, 4 + 5 = 9. Seat
      0's face-down Queen keeps seat 6 from holding the left.
    rules: [flank]
    rulings: {presence: any_card}
    given: *buried-rival-and-empty-chairs
    expect:
      scores: {center: [2, 0, 3, 9, 0, 6, 8]}
