# yaml-language-server: $schema=../../../schemas/scenario-file.schema.json
#
# The witnesses of `flank_return`, one set for each seat count.
# A seat loses the zone that it flanked from. That takes a flank out of the center, so the question
# arises only under `center_flank: both`.
game: flanga
scenarios:
  - id: flanker-loses-its-side-safe
    why: >-
      Seat 0's 3 flanks from the left, and loses the left to a 9 that flanks from the center. The 3
      goes back to seat 0.
    rules: [flank-return, center-flank, flank, capture]
    rulings: {flank_return: safe, center_flank: both}
    given: &flanker-loses-its-side
      hands: [[], [9D]]
      up: {left: [[3S], []]}
    steps:
      - do: play 9D center
        expect:
          took: [[3S], [9D]]

  - id: flanker-loses-its-side-taken
    why: >-
      Seat 0's 3 flanks from the left, and loses the left to a 9 that flanks from the center. Seat 1
      takes the 3.
    rules: [flank-return, center-flank, flank, capture]
    rulings: {flank_return: taken, center_flank: both}
    given: *flanker-loses-its-side
    steps:
      - do: play 9D center
        expect:
          took: [[], [3S, 9D]]

  - id: three-seats-flanker-loses-the-center-safe
    why: >-
      Seat 1's 4 flanks from the center and loses it to seat 2's 9, while seat 0 wins the left with
      6. The 4 goes back to seat 1.
    rules: [flank-return, center-flank, flank, capture]
    rulings: {flank_return: safe, center_flank: both}
    given: &flanker-loses-the-center
      hands: [[], [], [9S]]
      up:
        left: [[6D], [], [2C]]
        center: [[], [4H], []]
    steps:
      - do: play 9S right
        expect:
          took: [[6D, 2C], [4H], [9S]]

  - id: three-seats-flanker-loses-the-center-taken
    why: >-
      Seat 1's 4 flanks from the center and loses it to seat 2's 9, while seat 0 wins the left with
      6. The 4 goes to seat 2, the center's winner.
    rules: [flank-return, center-flank, flank, capture]
    rulings: {flank_return: taken, center_flank: both}
    given: *flanker-loses-the-center
    steps:
      - do: play 9S right
        expect:
          took: [[6D, 2C], [], [9S, 4H]]

  - id: four-seats-two-flankers-lose-their-sides-safe
    why: >-
      Seats 0 and 2 each flank from a side, and seat 3's 10 wins all three zones from the center.
      Each flanking card goes back to its own seat.
    rules: [flank-return, center-flank, flank, capture]
    rulings: {flank_return: safe, center_flank: both}
    given: &two-flankers-lose-their-sides
      hands: [[], [], [], [10H]]
      up:
        left: [[2S], [], [], []]
        right: [[], [], [5D], []]
    steps:
      - do: play 10H center
        expect:
          took: [[2S], [], [5D], [10H]]

  - id: four-seats-two-flankers-lose-their-sides-taken
    why: >-
      Seats 0 and 2 each flank from a side, and seat 3's 10 wins all three zones from the center.
      Seat 3 takes both flanking cards.
    rules: [flank-return, center-flank, flank, capture]
    rulings: {flank_return: taken, center_flank: both}
    given: *two-flankers-lose-their-sides
    steps:
      - do: play 10H center
        expect:
          took: [[], [], [], [2S, 5D, 10H]]

  - id: five-seats-flanker-loses-a-side-with-loot-safe
    why: >-
      Seat 1's 3 flanks from above two of its face-down cards, and seat 4's 7 wins that side. Only
      the 3 goes back, since face-down cards do not flank.
    rules: [flank-return, center-flank, flank, capture]
    rulings: {flank_return: safe, center_flank: both}
    given: &flanker-loses-a-side-with-loot
      hands: [[], [], [], [], [7H]]
      up: {left: [[], [3C], [], [], []]}
      down: {left: [[], [8S, QD], [], [], []]}
    steps:
      - do: play 7H center
        expect:
          took: [[], [3C], [], [], [7H, 8S, QD]]

  - id: five-seats-flanker-loses-a-side-with-loot-taken
    why: >-
      Seat 1's 3 flanks from above two of its face-down cards, and seat 4's 7 wins that side. Seat 4
      takes all three.
    rules: [flank-return, center-flank, flank, capture]
    rulings: {flank_return: taken, center_flank: both}
    given: *flanker-loses-a-side-with-loot
    steps:
      - do: play 7H center
        expect:
          took: [[], [], [], [], [7H, 3C, 8S, QD]]

  - id: six-seats-chain-of-lost-zones-safe
    why: >-
      Seat 5's 10 wins the center from seat 2's 6, which wins the right from seat 0's 2. All three
      cards flanked, so each goes home.
    rules: [flank-return, center-flank, flank, capture]
    rulings: {flank_return: safe, center_flank: both}
    given: &chain-of-lost-zones
      hands: [[], [], [], [], [], [10S]]
      up:
        center: [[], [], [6D], [], [], []]
        right: [[2H], [], [], [], [], []]
    steps:
      - do: play 10S left
        expect:
          took: [[2H], [], [6D], [], [], [10S]]

  - id: six-seats-chain-of-lost-zones-taken
    why: >-
      Seat 5's 10 wins the center from seat 2's 6, which wins the right from seat 0's 2. Seat 5
      takes the 6, and seat 2 the 2.
    rules: [flank-return, center-flank, flank, capture]
    rulings: {flank_return: taken, center_flank: both}
    given: *chain-of-lost-zones
    steps:
      - do: play 10S left
        expect:
          took: [[], [], [2H], [], [], [10S, 6D]]

  - id: seven-seats-flanking-card-is-the-seventh-safe
    why: >-
      Seat 3 has six cards in reserve, and its flanking 4 loses the right to seat 6's 9. The 4 comes
      back and keeps it in.
    rules: [flank-return, center-flank, flank, capture, defeat]
    rulings: {flank_return: safe, center_flank: both}
    given: &flanking-card-is-the-seventh
      hands: [[], [], [], [], [], [], [9D]]
      reserves: [[], [], [], [2H, 3H, 5H, 6H, 7H, 8H], [], [], []]
      spare_to: [0, 1, 2, 4, 5, 6]
      up: {right: [[], [], [], [4C], [], [], []]}
    steps:
      - do: play 9D center
        expect:
          took: [[], [], [], [4C], [], [], [9D]]
          out: []

  - id: seven-seats-flanking-card-is-the-seventh-taken
    why: >-
      Seat 3 has six cards in reserve, and its flanking 4 loses the right to seat 6's 9. The 4 is
      taken, and it is out.
    rules: [flank-return, center-flank, flank, capture, defeat]
    rulings: {flank_return: taken, center_flank: both}
    given: *flanking-card-is-the-seventh
    steps:
      - do: play 9D center
        expect:
          took: [[], [], [], [], [], [], [4C, 9D]]
          out: [3]
