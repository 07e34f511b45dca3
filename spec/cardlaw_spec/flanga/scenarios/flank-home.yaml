# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - why: Seat 0 holds the left with a Jack, a 3 and an 8 of one suit, worth 6 + 16 = 22.
    rules: [flank, flank-value]
    rulings: {flank_home: leaves}
    given:
      up:
        left: [[JS, 3D, 8D], []]
        center: [[2H], [9C]]
    cases:
      - id: which-cards-leave-plain
        why: Both leave with their doublings, though only 3 + 8 arrive.
        rulings: {flank_value: plain}
        expect: {scores: {left: [0, 0], center: [13, 9]}}
      - id: which-cards-leave-highest
        why: The 8 leaves. The 3 is still doubled by its suit, and the Jack does not move on to it.
        rulings: {flank_value: highest}
        expect: {scores: {left: [6, 0], center: [10, 9]}}
      - id: which-cards-leave-lone
        why: Neither flanks, so neither leaves.
        rulings: {flank_value: lone}
        expect: {scores: {left: [22, 0], center: [2, 9]}}
      - id: which-cards-leave-doubled
        why: All 22 move to the center.
        rulings: {flank_value: doubled}
        expect: {scores: {left: [0, 0], center: [24, 9]}}

  - why: Seat 0 holds the left with a 7, and seat 1's Jack doubles its 2 in the center.
    rules: [flank, jack-block]
    rulings: {flank_home: leaves}
    given:
      up:
        left: [[7S], []]
        center: [[5H], [JD, 2C]]
    cases:
      - id: card-leaves-only-if-it-arrives-incoming
        why: The 7 is blocked, so it counts at home.
        rulings: {jack_block: incoming}
        expect: {scores: {left: [7, 0], center: [5, 4]}}
      - id: card-leaves-only-if-it-arrives-outgoing
        why: The 7 leaves, 5 + 7 = 12.
        rulings: {jack_block: outgoing}
        expect: {scores: {left: [0, 0], center: [12, 4]}}

  - id: card-that-left-counts-again-when-opposed
    why: The 7 counts only in the center, 2 + 7 = 9, until a rival card ends its flank.
    rules: [flank]
    rulings: {flank_home: leaves}
    given:
      hands: [[4C], [5H, 6D]]
      up:
        left: [[7S], []]
        center: [[2H], [3D]]
    expect: {scores: {left: [0, 0], center: [9, 3]}}
    steps:
      - do: play 5H left
        expect: {scores: {left: [7, 5], center: [2, 3]}}

  - id: center-leaves-once-for-two-sides
    why: >-
      Seat 0's 6 flanks into both sides, 2 + 6 = 8 and 3 + 6 = 9. The center falls to 0, and no
      lower.
    rules: [flank, center-flank]
    rulings: {flank_home: leaves, center_flank: both, presence: face_up}
    given:
      up:
        left: [[2D], [4C]]
        center: [[6S], []]
        right: [[3H], [8D]]
      down: {center: [[KH], [9C]]}
    expect: {scores: {left: [8, 4], center: [0, 0], right: [9, 8]}}

  - why: >-
      Seat 0's 7 holds the left above seat 1's face-down cards, and wins the center by 2 + 7 to 8.
    rules: [flank, capture, tie]
    rulings: {presence: face_up}
    given:
      hands: [[7S], []]
      up: {center: [[2H], [8D]]}
      down: {left: [[], [QC, 5H]]}
    steps: [play 7S left]
    cases:
      - id: flanker-and-the-loot-beneath-it-counts
        why: It wins the left too, by 7 to 0.
        rulings: {flank_home: counts}
        expect: {took: [[7S, 2H, 8D, QC, 5H], []]}
      - id: flanker-and-the-loot-beneath-it-leaves
        why: The left is tied at 0, so seat 1 keeps its cards there.
        rulings: {flank_home: leaves}
        expect: {took: [[7S, 2H, 8D], [QC, 5H]]}

  - id: cards-that-leave-still-hold-their-zones
    why: >-
      Seat 0's 7 and 2 flank into each other's zones, and each counts only there. The 2 also reaches
      the contested right, 4 + 2 = 6.
    rules: [flank, center-flank]
    rulings: {flank_home: leaves, center_flank: both, presence: face_up}
    given:
      up:
        left: [[7S], []]
        center: [[2H], []]
        right: [[4D], [5C]]
      down: {center: [[KS], [9D]]}
    expect: {scores: {left: [2, 0], center: [7, 0], right: [6, 5]}}

  # Witnesses of `flank_home`, by seat count. One number card flanks from a side into a center where
  # every seat is present, and only the sides are compared.
  - why: Seat 1 holds the right with an 8.
    rules: [flank]
    given:
      up:
        center: [[6S], [4D]]
        right: [[], [8H]]
    cases:
      - id: one-flanker-at-home-counts
        why: It counts there too.
        rulings: {flank_home: counts}
        expect: {scores: {right: [0, 8]}}
      - id: one-flanker-at-home-leaves
        why: It counts only in the center.
        rulings: {flank_home: leaves}
        expect: {scores: {right: [0, 0]}}

  - why: Seat 0 holds the right with a 4, and every seat is on the left.
    rules: [flank]
    given:
      up:
        left: [[6D], [2H], [8C]]
        center: [[9H], [3C], [7S]]
        right: [[4S], [], []]
    cases:
      - id: three-seats-one-side-held-and-one-contested-counts
        why: Every card counts where it lies.
        rulings: {flank_home: counts}
        expect: {scores: {left: [6, 2, 8], right: [4, 0, 0]}}
      - id: three-seats-one-side-held-and-one-contested-leaves
        why: The 4 leaves, and the contested cards stay.
        rulings: {flank_home: leaves}
        expect: {scores: {left: [6, 2, 8], right: [0, 0, 0]}}

  - why: Seat 2 holds the left with a 5 and a Jack.
    rules: [flank]
    given:
      up:
        left: [[], [], [JS, 5D]]
        center: [[9H], [3C], [7S]]
    cases:
      - id: three-seats-flanker-doubled-at-home-counts
        why: The 5 counts twice there.
        rulings: {flank_home: counts}
        expect: {scores: {left: [0, 0, 10]}}
      - id: three-seats-flanker-doubled-at-home-leaves
        why: The 5 leaves, and its doubling with it.
        rulings: {flank_home: leaves}
        expect: {scores: {left: [0, 0, 0]}}

  - why: Seat 0 holds the left with a 10, and seat 2 the right with an ace.
    rules: [flank]
    given:
      up:
        left: [[10C], [], [], []]
        center: [[2S], [6D], [8H], [5C]]
        right: [[], [], [AD], []]
    cases:
      - id: four-seats-two-rival-flankers-at-home-counts
        why: Each counts at home.
        rulings: {flank_home: counts}
        expect: {scores: {left: [10, 0, 0, 0], right: [0, 0, 1, 0]}}
      - id: four-seats-two-rival-flankers-at-home-leaves
        why: Both sides stand at 0.
        rulings: {flank_home: leaves}
        expect: {scores: {left: [0, 0, 0, 0], right: [0, 0, 0, 0]}}

  - why: >-
      Seat 3 holds the right with a 9, above its own face-down cards. The left is contested by all.
    rules: [flank]
    given:
      out: [1]
      up:
        left: [[4S], [], [7D], [2H], [6C]]
        center: [[3D], [], [5S], [8C], [10H]]
        right: [[], [], [], [9S], []]
      down: {right: [[], [], [], [6H, QD], []]}
    cases:
      - id: five-seats-held-side-and-full-side-counts
        why: The 9 counts on the right.
        rulings: {flank_home: counts}
        expect: {scores: {left: [4, 0, 7, 2, 6], right: [0, 0, 0, 9, 0]}}
      - id: five-seats-held-side-and-full-side-leaves
        why: Only the 9 leaves.
        rulings: {flank_home: leaves}
        expect: {scores: {left: [4, 0, 7, 2, 6], right: [0, 0, 0, 0, 0]}}

  - why: Seat 4 is the first to play to the left.
    rules: [flank]
    given:
      hands: [[2C], [3C], [4C], [5C], [9D, 6C], [7C, 8C]]
      up: {center: [[2S], [4H], [6D], [8S], [10H], [3D]]}
    steps: [play 9D left]
    cases:
      - id: six-seats-flanker-just-played-counts
        why: Its 9 counts there.
        rulings: {flank_home: counts}
        expect: {scores: {left: [0, 0, 0, 0, 9, 0]}}
      - id: six-seats-flanker-just-played-leaves
        why: Its 9 leaves at once.
        rulings: {flank_home: leaves}
        expect: {scores: {left: [0, 0, 0, 0, 0, 0]}}

  - why: Seat 6 holds the left with a 3, and the right with a 7.
    rules: [flank]
    given:
      up:
        left: [[], [], [], [], [], [], [3H]]
        center: [[2S], [4D], [5H], [6C], [8S], [9D], [10C]]
        right: [[], [], [], [], [], [], [7H]]
    cases:
      - id: seven-seats-one-seat-at-home-on-both-sides-counts
        why: Each counts at home.
        rulings: {flank_home: counts}
        expect: {scores: {left: [0, 0, 0, 0, 0, 0, 3], right: [0, 0, 0, 0, 0, 0, 7]}}
      - id: seven-seats-one-seat-at-home-on-both-sides-leaves
        why: Both leave.
        rulings: {flank_home: leaves}
        expect: {scores: {left: [0, 0, 0, 0, 0, 0, 0], right: [0, 0, 0, 0, 0, 0, 0]}}
