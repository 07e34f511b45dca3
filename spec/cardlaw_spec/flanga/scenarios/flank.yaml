# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - id: held-left-flanks-into-the-center
    why: Seat 0 is alone on the left. Its 7 counts there and adds to its 2 in the center, and stays where it lies.
    rules: [flank]
    rulings: {flank_home: counts}
    given:
      up: {left: [[7S], []], center: [[2H], [3D]]}
    expect:
      scores: {left: [7, 0], center: [9, 3], right: [0, 0]}

  - id: held-right-flanks-into-the-center
    why: Seat 1 is alone on the right, so its center total is 3 + 6 = 9.
    rules: [flank]
    rulings: {flank_home: counts}
    given:
      up: {center: [[2H], [3D]], right: [[], [6C]]}
    expect:
      scores: {left: [0, 0], center: [2, 9], right: [0, 6]}

  - id: two-seats-flank-from-opposite-sides
    why: Both flanks arrive in full and neither cancels the other. The center stands at 2 + 5 against 3 + 8.
    rules: [flank]
    rulings: {flank_home: counts}
    given:
      up: {left: [[], [8S]], center: [[2H], [3D]], right: [[5C], []]}
    expect:
      scores: {left: [0, 8], center: [7, 11], right: [5, 0]}

  - id: flanks-from-both-sides-add-up
    why: Seat 0 holds both sides, so its center total is 2 + 7 + 4 = 13.
    rules: [total, flank]
    rulings: {flank_home: counts}
    given:
      up: {left: [[7S], []], center: [[2H], [3D]], right: [[4C], []]}
    expect:
      scores: {left: [7, 0], center: [13, 3], right: [4, 0]}

  - id: flank-needs-no-card-where-it-arrives
    why: Seat 1 has no card in the center, yet its 6 counts there.
    rules: [flank]
    rulings: {flank_entry: wins, flank_home: counts}
    given:
      up: {left: [[], [6C]], center: [[4H], []]}
    expect:
      scores: {center: [4, 6]}

  - id: flanking-points-do-not-hold-the-center
    why: Points flanked into an empty center give no presence there, and go no further to the right.
    rules: [flank]
    rulings: {flank_entry: wins, flank_home: counts}
    given:
      up: {left: [[7S], []]}
    expect:
      scores: {left: [7, 0], center: [7, 0], right: [0, 0]}

  - id: left-and-right-are-not-neighbours
    why: The flank from the right reaches the center, but not the contested left.
    rules: [flank]
    rulings: {flank_home: counts}
    given:
      up: {left: [[4D], [5H]], center: [[2H], [3D]], right: [[9S], []]}
    expect:
      scores: {left: [4, 5], center: [11, 3], right: [9, 0]}

  - id: contested-zone-does-not-flank
    why: Leading a zone is not holding it. A rival ace is enough to stop a flank, on either side.
    rules: [flank]
    given:
      up: {left: [[10S], [AD]], center: [[2H], [3D]], right: [[AC], [9H]]}
    expect:
      scores: {left: [10, 1], center: [2, 3], right: [1, 9]}

  - id: rival-jack-alone-is-presence
    why: >-
      A Jack is worth nothing, but he is a face-up card and makes his seat present, so the 7 does
      not flank.
    rules: [flank]
    rulings: {presence: face_up}
    given:
      up: {left: [[7S], [JD]], center: [[2H], [3C]]}
    expect:
      scores: {center: [2, 3]}

  - id: flanking-card-makes-no-suit-where-it-arrives
    why: Three spades in three zones make no suit in the center, which stands at 6 + 4 + 9 = 19.
    rules: [flank, suit-doubling]
    rulings: {flank_home: counts}
    given:
      up: {left: [[4S], []], center: [[6S], [3D]], right: [[9S], []]}
    expect:
      scores: {left: [4, 0], center: [19, 3], right: [9, 0]}

  - id: jack-does-not-double-arriving-points
    why: The Jack in the center doubles the 5 and not the lower 2 that flanks in, for 10 + 2 = 12.
    rules: [flank, jack, jack-block]
    given:
      up: {left: [[2S], []], center: [[JH, 5D], [8C]]}
    expect:
      scores: {center: [12, 8]}

  - id: flank-starts-and-ends-with-play
    why: The 7 flanks as soon as it lies alone on the left, and stops as soon as a rival card joins it.
    rules: [flank]
    rulings: {flank_home: counts}
    given:
      hands: [[7S, 4C], [5H, 6D]]
      up: {center: [[2H], [3D]]}
    steps:
      - do: play 7S left
        expect:
          up: {left: [[7S], []], center: [[2H], [3D]]}
          scores: {left: [7, 0], center: [9, 3]}
      - do: play 5H left
        expect:
          scores: {left: [7, 5], center: [2, 3]}

  - id: any-other-seat-stops-a-flank
    why: A zone is held only if every other seat is absent. Seat 2 contests the left with seat 0 and the right with seat 1.
    rules: [flank]
    given:
      up: {left: [[7S], [], [4C]], center: [[2H], [3D], [5S]], right: [[], [9H], [6D]]}
    expect:
      scores: {left: [7, 0, 4], center: [2, 3, 5], right: [0, 9, 6]}

  - id: two-of-three-seats-flank-into-the-center
    why: Seat 2 flanks from the left and seat 1 from the right, each to its own total only.
    rules: [flank]
    rulings: {flank_home: counts}
    given:
      up: {left: [[], [], [8C]], center: [[2H], [3D], [5S]], right: [[], [7H], []]}
    expect:
      scores: {left: [0, 0, 8], center: [2, 10, 13], right: [0, 7, 0]}

  - id: seat-that-is-out-does-not-disturb-a-flank
    why: Seat 1 is out. Seat 2 holds the right, and its 6 goes to its own place in the center's totals.
    rules: [flank]
    rulings: {flank_home: counts}
    given:
      out: [1]
      reserves: [[], [9C, 10C], []]
      up: {center: [[2H], [], [3D]], right: [[], [], [6S]]}
    expect:
      scores: {left: [0, 0, 0], center: [2, 0, 9], right: [0, 0, 6]}

  - id: flank-wins-the-center-by-one
    why: The center falls to 2 + 7 against 8, and the 7 wins its own zone too.
    rules: [flank, capture]
    given:
      hands: [[], [8D]]
      up: {left: [[7S], []], center: [[2H], []]}
    steps:
      - do: play 8D center
        expect:
          took: [[7S, 2H, 8D], []]

  - id: flank-falls-short-by-one
    why: The flank counts once, so 3 + 6 loses the center to 10. Seat 1 still wins the right.
    rules: [flank, capture]
    given:
      hands: [[10S], []]
      up: {center: [[], [3D]], right: [[], [6C]]}
    steps:
      - do: play 10S center
        expect:
          took: [[10S, 3D], [6C]]

  - id: last-card-opens-a-flank
    why: The last card holds the right, and flanks in time to win the center by 3 + 6 to 8.
    rules: [flank, capture]
    given:
      hands: [[], [6C]]
      up: {center: [[8H], [3D]]}
    steps:
      - do: play 6C right
        expect:
          took: [[], [8H, 3D, 6C]]

  - id: last-card-breaks-a-flank
    why: The ace loses the left but stops the flank, so seat 1 wins the center by 3 to 2.
    rules: [flank, capture]
    given:
      hands: [[], [AC]]
      up: {left: [[9S], []], center: [[2H], [3D]]}
    steps:
      - do: play AC left
        expect:
          took: [[9S, AC], [2H, 3D]]

  - id: flank-does-not-win-the-far-side
    why: The 9 on the left wins the center for seat 0, but the right falls to seat 1 by 5 to 4.
    rules: [flank, capture]
    given:
      hands: [[], [5C]]
      up: {left: [[9S], []], center: [[2H], [3D]], right: [[4D], []]}
    steps:
      - do: play 5C right
        expect:
          took: [[9S, 2H, 3D], [4D, 5C]]

  - id: both-flanks-are-needed-to-win
    why: Only with both flanks does seat 1 win the center, by 2 + 4 + 5 to 10.
    rules: [flank, total, capture]
    given:
      hands: [[], [5C]]
      up: {left: [[], [4S]], center: [[10H], [2D]]}
    steps:
      - do: play 5C right
        expect:
          took: [[], [4S, 10H, 2D, 5C]]

  - id: stronger-of-two-flanks-wins-among-three
    why: Seat 0 has the best card in the center, but 8 loses to seat 1's 3 + 6, and that to seat 2's 2 + 9.
    rules: [flank, capture]
    given:
      hands: [[], [], [9C]]
      up: {left: [[], [6S], []], center: [[8H], [3D], [2S]]}
    steps:
      - do: play 9C right
        expect:
          took: [[], [6S], [8H, 3D, 2S, 9C]]

  - rules: [flank, face-down]
    given:
      up: {left: [[7S], []], center: [[2H], [3D]]}
      down: {left: [[KH], [9D]]}
    cases:
      - id: face-down-rival-does-not-stop-a-flank
        why: >-
          Seat 1's only card on the left is face down, so seat 0 holds it and has 2 + 7 in the
          center.
        rulings: {flank_home: counts, presence: face_up}
        expect: {scores: {left: [7, 0], center: [9, 3]}}
      - id: face-down-rival-stops-a-flank
        why: Seat 1's face-down 9 keeps it present on the left, so the 7 does not flank.
        rulings: {presence: any_card}
        expect: {scores: {left: [7, 0], center: [2, 3]}}
      - id: face-down-number-is-no-presence
        why: Seat 1's 9 is a number card, but face down, so seat 0 has 2 + 7 in the center.
        rulings: {presence: numbers, flank_home: counts}
        expect: {scores: {left: [7, 0], center: [9, 3]}}

  - rules: [flank, king, capture]
    given:
      hands: [[], [KS]]
      up: {center: [[8H], [3D]], right: [[10D], [6C]]}
    steps: [play KS right 10D]
    cases:
      - id: king-clears-a-zone-for-a-flank
        why: >-
          The King turns down the only rival card on the right. The 6 then flanks, and wins the
          center by 3 + 6 to 8.
        rulings: {flank_home: counts, presence: face_up}
        expect: {took: [[], [8H, 3D, 10D, 6C, KS]]}
      - id: king-cannot-clear-a-zone-for-a-flank
        why: >-
          The King's target is still present on the right, so seat 1 wins that zone but loses the
          center by 3 to 8.
        rulings: {presence: any_card}
        expect: {took: [[8H, 3D], [10D, 6C, KS]]}
      - id: king-takes-the-last-rival-number
        why: >-
          The King turns down the only rival number card on the right, and the 6 wins the center by
          3 + 6 to 8.
        rulings: {presence: numbers, flank_home: counts}
        expect: {took: [[], [8H, 3D, 10D, 6C, KS]]}

  - rules: [flank, queen]
    given:
      hands: [[QH, 4C], [5C, 6D]]
      up: {left: [[], [9S]], center: [[2H], [3D]]}
    steps:
      - do: play QH left
        expect: {scores: {left: [0, 0], center: [2, 3]}}
      - play 5C left
    cases:
      - id: card-after-a-queen-holds-the-zone
        why: >-
          The Queen ends seat 1's flank and leaves nobody present. Its next card holds the left
          again, for 3 + 5 in the center.
        rulings: {flank_home: counts, presence: face_up}
        expect: {scores: {left: [0, 5], center: [2, 8]}}
      - id: queen-guards-her-zone-for-the-battle
        why: >-
          The Queen ends seat 1's flank and stays present though face down, so its next card there
          does not flank.
        rulings: {presence: any_card}
        expect: {scores: {left: [0, 5], center: [2, 3]}}

  - rules: [flank, face-down]
    given:
      up: {center: [[2H], [3D], [4C]], right: [[7S], [], []]}
      down: {right: [[], [], [QD]]}
    cases:
      - id: third-seats-face-down-card-does-not-stop-a-flank
        why: Seat 2 has only a face-down Queen on the right, so seat 0 flanks, for 2 + 7 = 9.
        rulings: {flank_home: counts, presence: face_up}
        expect: {scores: {center: [9, 3, 4], right: [7, 0, 0]}}
      - id: third-seats-face-down-card-stops-a-flank
        why: >-
          Seat 1 is absent from the right, but seat 2's face-down Queen is enough to stop the flank.
        rulings: {presence: any_card}
        expect: {scores: {center: [2, 3, 4], right: [7, 0, 0]}}

  - rules: [flank, face-down, capture]
    given:
      hands: [[], [7S], []]
      up: {center: [[8H], [3D], [4C]]}
      down: {left: [[], [], [QD]]}
    steps: [play 7S left]
    cases:
      - id: flank-over-a-third-seats-loot-wins-the-center
        why: >-
          Seat 2's card on the left is face down, so seat 1's 7 flanks and wins the center by 3 + 7
          to 8 and 4.
        rulings: {flank_home: counts, presence: face_up}
        expect: {took: [[], [7S, QD, 8H, 3D, 4C], []]}
      - id: third-seats-loot-saves-the-center
        why: >-
          Seat 2's face-down card on the left stops seat 1's flank, so seat 0's 8 wins the center.
        rulings: {presence: any_card}
        expect: {took: [[8H, 3D, 4C], [7S, QD], []]}

  - rules: [flank]
    rulings: {flank_entry: wins}
    given:
      up: {left: [[], [], [], [6D], [], [], []], right: [[], [], [], [], [8H], [], []]}
      down: {left: [[], [], [], [], [], [], [QS]], right: [[], [], [], [], [QD], [], []]}
    cases:
      - id: whose-face-down-card-it-is-decides-among-seven
        why: >-
          The Queen of seat 6 keeps seat 3 from holding left. The Queen on the right is seat 4's
          own, so its 8 flanks.
        rulings: {presence: any_card}
        expect: {scores: {center: [0, 0, 0, 0, 8, 0, 0]}}
      - id: no-face-down-card-counts-among-seven
        why: >-
          Neither a rival's Queen nor its own keeps a seat from holding a side, so seat 3 flanks 6
          and seat 4 flanks 8.
        rulings: {presence: face_up}
        expect: {scores: {center: [0, 0, 0, 6, 8, 0, 0]}}

  - rules: [flank]
    given:
      up: {left: [[6H], []], center: [[2S], [9C]]}
      down: {left: [[KS], [JC]]}
    cases:
      - id: buried-jack-keeps-his-seat-present
        why: >-
          Seat 1's only card on the left is a face-down Jack, and that is enough to stop the 6 from
          flanking.
        rulings: {presence: any_card}
        expect: {scores: {center: [2, 9]}}
      - id: buried-jack-holds-no-flank-in
        why: >-
          Seat 1's face-down Jack neither makes it present nor blocks, so the 6 flanks out, for 2 +
          6 = 8.
        rules: [flank, face-down, jack-block]
        rulings: {presence: face_up}
        expect: {scores: {center: [8, 9]}}

  - id: number-card-joins-a-jack-and-ends-a-flank
    why: >-
      Seat 1's Jack leaves seat 0 holding the right, 2 + 8 = 10. The ace that joins him makes seat 1
      present.
    rules: [flank, jack-block]
    rulings: {presence: numbers, jack_block: incoming, jack_target: own}
    given:
      hands: [[4C], [AD, 5C]]
      up:
        center: [[2H], [3D]]
        right: [[8S], [JH]]
    expect: {scores: {center: [10, 3]}}
    steps:
      - do: play AD right
        expect: {scores: {center: [2, 3]}}

  - id: inert-queen-leaves-the-center-held
    why: >-
      The Queen that was bid is no number card, so the 5 holds the center and flanks into both
      sides.
    rules: [flank, bid-effects, center-flank]
    rulings: {presence: numbers, bid_effects: inert, center_flank: both, flank_entry: wins}
    given:
      phase: bid
      hands: [[QS, 2C], [5D, 4H]]
    steps:
      - bid QS
      - do: bid 5D
        expect: {scores: {left: [0, 5], right: [0, 5]}}

  - why: Seat 1's 9 shares the left with a Jack, who doubles nothing.
    rules: [flank, jack-block]
    rulings: {jack_block: incoming, jack_target: own}
    given:
      up:
        left: [[JH], [9C]]
        center: [[10S], [4D]]
    cases:
      - id: jack-alone-against-one-card-face-up
        why: The Jack makes seat 0 present, so the 9 does not flank.
        rulings: {presence: face_up}
        expect: {scores: {center: [10, 4]}}
      - id: jack-alone-against-one-card-numbers
        why: Seat 1 holds the left, 4 + 9 = 13.
        rulings: {presence: numbers}
        expect: {scores: {center: [10, 13]}}

  # Witnesses of `presence`, by seat count. A rival has only face-down cards on one side. The other
  # side flanks under each option, so an engine that never flanks fits none. Each flank is one
  # card, so `flank_value` plays no part.
  - why: >-
      Seat 0's 7 shares the left with a face-down Queen, while seat 1 flanks from the right, 9 + 4 =
      13.
    rules: [flank]
    given:
      up:
        left: [[7S], []]
        center: [[5H], [9C]]
        right: [[], [4D]]
      down: {left: [[], [QH]]}
    cases:
      - id: buried-queen-on-a-side-face-up
        why: Seat 0 holds the left, 5 + 7 = 12.
        rulings: {presence: face_up}
        expect: {scores: {center: [12, 13]}}
      - id: buried-queen-on-a-side-any-card
        why: The Queen is present, so the 7 does not flank.
        rulings: {presence: any_card}
        expect: {scores: {center: [5, 13]}}

  - why: On the right, seat 2 has an 8, seat 0 only a spent King and seat 1 nothing.
    rules: [flank]
    given:
      up:
        left: [[], [2C], []]
        center: [[5H], [6D], [4S]]
        right: [[], [], [8H]]
      down: {right: [[KS], [], [3D]]}
    cases:
      - id: three-seats-one-of-two-rivals-buried-face-up
        why: Seat 2 flanks, 4 + 8 = 12, as seat 1 does from the left.
        rulings: {presence: face_up}
        expect: {scores: {center: [5, 8, 12]}}
      - id: three-seats-one-of-two-rivals-buried-any-card
        why: One rival is enough to stop the 8, and only seat 1's 2 flanks.
        rulings: {presence: any_card}
        expect: {scores: {center: [5, 8, 4]}}

  - why: Seat 1's 6 lies with its own face-down Queen, and seat 3's 9 with a rival's.
    rules: [flank]
    given:
      up:
        left: [[], [6S], [], []]
        center: [[2H], [3D], [4C], [5S]]
        right: [[], [], [], [9H]]
      down:
        left: [[], [QD], [], []]
        right: [[QC], [], [], []]
    cases:
      - id: four-seats-own-and-rival-buried-queens-face-up
        why: Both flank, 3 + 6 = 9 and 5 + 9 = 14.
        rulings: {presence: face_up}
        expect: {scores: {center: [2, 9, 4, 14]}}
      - id: four-seats-own-and-rival-buried-queens-any-card
        why: Only the 6 flanks, 3 + 6 = 9.
        rulings: {presence: any_card}
        expect: {scores: {center: [2, 9, 4, 5]}}

  - why: All five seats have a card face down on the left, where seat 4 has since played a 10.
    rules: [flank]
    given:
      up:
        left: [[], [], [], [], [10D]]
        center: [[4S], [5D], [7C], [9S], [3C]]
        right: [[AH], [], [], [], []]
      down: {left: [[2S], [3H], [8D], [QS], [6C]]}
    cases:
      - id: five-seats-every-seat-buried-on-a-side-face-up
        why: It flanks, 3 + 10 = 13, as seat 0's ace does from the right.
        rulings: {presence: face_up}
        expect: {scores: {center: [5, 5, 7, 9, 13]}}
      - id: five-seats-every-seat-buried-on-a-side-any-card
        why: It does not flank, though seat 0's ace does from the right.
        rulings: {presence: any_card}
        expect: {scores: {center: [5, 5, 7, 9, 3]}}

  - why: Only seat 2 is face up on either side, but two rivals lie face down on the right.
    rules: [flank]
    given:
      up:
        left: [[], [], [3S], [], [], []]
        center: [[2D], [4H], [6C], [7S], [9D], [10C]]
        right: [[], [], [8H], [], [], []]
      down: {right: [[], [KC], [], [], [], [5D]]}
    cases:
      - id: six-seats-both-sides-one-with-buried-rivals-face-up
        why: It flanks from both, 6 + 3 + 8 = 17.
        rulings: {presence: face_up}
        expect: {scores: {center: [2, 4, 17, 7, 9, 10]}}
      - id: six-seats-both-sides-one-with-buried-rivals-any-card
        why: It flanks from the left alone, 6 + 3 = 9.
        rulings: {presence: any_card}
        expect: {scores: {center: [2, 4, 9, 7, 9, 10]}}

  - why: Seats 1 and 4 are out and present nowhere, so seat 3 flanks from the right, 4 + 5 = 9.
    rules: [flank]
    given:
      out: [1, 4]
      up:
        left: [[], [], [], [], [], [], [9S]]
        center: [[2C], [], [3H], [4S], [], [6D], [8C]]
        right: [[], [], [], [5D], [], [], []]
      down: {left: [[QH], [], [], [], [], [], []]}
    cases:
      - id: seven-seats-buried-rival-and-empty-chairs-face-up
        why: Seat 6 flanks past seat 0's face-down Queen, 8 + 9 = 17.
        rulings: {presence: face_up}
        expect: {scores: {center: [2, 0, 3, 9, 0, 6, 17]}}
      - id: seven-seats-buried-rival-and-empty-chairs-any-card
        why: Seat 0's face-down Queen keeps seat 6 from holding the left.
        rulings: {presence: any_card}
        expect: {scores: {center: [2, 0, 3, 9, 0, 6, 8]}}

  # From here on, one side has a rival face down, and on the other every rival has only Jacks, which
  # parts `numbers` too.
  - why: Seat 0's 6 lies with a face-down Queen, and seat 1's 8 with a Jack.
    rules: [flank]
    rulings: {jack_block: incoming, flank_value: plain}
    given:
      up:
        left: [[6S], []]
        center: [[3H], [5D]]
        right: [[JH], [8C]]
      down: {left: [[], [QD]]}
    cases:
      - id: queen-on-one-side-and-jack-on-the-other-face-up
        why: Only the 6 flanks, 3 + 6 = 9.
        rulings: {presence: face_up}
        expect: {scores: {center: [9, 5]}}
      - id: queen-on-one-side-and-jack-on-the-other-any-card
        why: Neither flanks.
        rulings: {presence: any_card}
        expect: {scores: {center: [3, 5]}}
      - id: queen-on-one-side-and-jack-on-the-other-numbers
        why: The 8 flanks too, 5 + 8 = 13.
        rulings: {presence: numbers}
        expect: {scores: {center: [9, 13]}}

  - why: Seat 1's 9 lies between two Jacks, and seat 2's 4 with a spent King.
    rules: [flank]
    rulings: {jack_block: incoming, flank_value: plain}
    given:
      up:
        left: [[JS], [9H], [JC]]
        center: [[7S], [2D], [6C]]
        right: [[], [], [4D]]
      down: {right: [[KH], [], [2S]]}
    cases:
      - id: three-seats-card-between-two-rival-jacks-face-up
        why: Only the 4 flanks, 6 + 4 = 10.
        rulings: {presence: face_up}
        expect: {scores: {center: [7, 2, 10]}}
      - id: three-seats-card-between-two-rival-jacks-any-card
        why: Neither flanks.
        rulings: {presence: any_card}
        expect: {scores: {center: [7, 2, 6]}}
      - id: three-seats-card-between-two-rival-jacks-numbers
        why: The 9 flanks too, 2 + 9 = 11.
        rulings: {presence: numbers}
        expect: {scores: {center: [7, 11, 10]}}

  - why: Seat 3 has a 5 among three Jacks, and a 10 beside a face-down Queen.
    rules: [flank]
    rulings: {jack_block: incoming, flank_value: plain}
    given:
      up:
        left: [[JS], [JD], [JH], [5S]]
        center: [[4S], [8D], [6H], [AC]]
        right: [[], [], [], [10H]]
      down: {right: [[], [QC], [], []]}
    cases:
      - id: four-seats-one-seat-against-faces-on-both-sides-face-up
        why: Only the 10 flanks, 1 + 10 = 11.
        rulings: {presence: face_up}
        expect: {scores: {center: [4, 8, 6, 11]}}
      - id: four-seats-one-seat-against-faces-on-both-sides-any-card
        why: Neither flanks.
        rulings: {presence: any_card}
        expect: {scores: {center: [4, 8, 6, 1]}}
      - id: four-seats-one-seat-against-faces-on-both-sides-numbers
        why: Both flank, 1 + 5 + 10 = 16.
        rulings: {presence: numbers}
        expect: {scores: {center: [4, 8, 6, 16]}}

  - why: Seat 1's 7 lies with two Jacks of seat 4, whose 3 lies with a face-down 9.
    rules: [flank]
    rulings: {jack_block: incoming, flank_value: plain}
    given:
      out: [0, 2, 3]
      up:
        left: [[], [7D], [], [], [JS, JC]]
        center: [[], [2C], [], [], [8S]]
        right: [[], [], [], [], [3H]]
      down: {right: [[], [9S], [], [], [QH]]}
    cases:
      - id: five-seats-two-jacks-of-the-last-rival-face-up
        why: Only the 3 flanks, 8 + 3 = 11.
        rulings: {presence: face_up}
        expect: {scores: {center: [0, 2, 0, 0, 11]}}
      - id: five-seats-two-jacks-of-the-last-rival-any-card
        why: Neither flanks.
        rulings: {presence: any_card}
        expect: {scores: {center: [0, 2, 0, 0, 8]}}
      - id: five-seats-two-jacks-of-the-last-rival-numbers
        why: The 7 flanks too, 2 + 7 = 9.
        rulings: {presence: numbers}
        expect: {scores: {center: [0, 9, 0, 0, 11]}}

  - why: Seat 0's 2 and 6 lie with two Jacks, and seat 2's 10 with a King and his victim.
    rules: [flank]
    rulings: {jack_block: incoming, flank_value: plain}
    given:
      out: [1, 3, 5]
      up:
        left: [[], [], [10C], [], [], []]
        center: [[9C], [], [3S], [], [7D], []]
        right: [[2H, 6S], [], [JD], [], [JH], []]
      down: {left: [[5D], [], [], [], [KS], []]}
    cases:
      - id: six-seats-two-cards-among-rival-jacks-face-up
        why: Only the 10 flanks, 3 + 10 = 13.
        rulings: {presence: face_up}
        expect: {scores: {center: [9, 0, 13, 0, 7, 0]}}
      - id: six-seats-two-cards-among-rival-jacks-any-card
        why: Nothing flanks.
        rulings: {presence: any_card}
        expect: {scores: {center: [9, 0, 3, 0, 7, 0]}}
      - id: six-seats-two-cards-among-rival-jacks-numbers
        why: Seat 0 flanks too, 9 + 2 + 6 = 17.
        rulings: {presence: numbers}
        expect: {scores: {center: [17, 0, 13, 0, 7, 0]}}

  - why: Seat 6's 4 lies with a Jack of each seat, and seat 3's ace with a Jack that its King took.
    rules: [flank]
    rulings: {jack_block: incoming, flank_value: plain}
    given:
      out: [0, 1, 2, 4, 5]
      up:
        left: [[], [], [], [JS], [], [], [JC, 4H]]
        center: [[], [], [], [10S], [], [], [5D]]
        right: [[], [], [], [AD], [], [], []]
      down: {right: [[], [], [], [KC], [], [], [JH]]}
    cases:
      - id: seven-seats-live-jack-and-buried-jack-face-up
        why: Only the ace flanks, 10 + 1 = 11.
        rulings: {presence: face_up}
        expect: {scores: {center: [0, 0, 0, 11, 0, 0, 5]}}
      - id: seven-seats-live-jack-and-buried-jack-any-card
        why: Neither flanks.
        rulings: {presence: any_card}
        expect: {scores: {center: [0, 0, 0, 10, 0, 0, 5]}}
      - id: seven-seats-live-jack-and-buried-jack-numbers
        why: The 4 flanks too, 5 + 4 = 9.
        rulings: {presence: numbers}
        expect: {scores: {center: [0, 0, 0, 11, 0, 0, 9]}}

  - id: flank-enters-a-zone-rebuilt-after-a-queen
    why: >-
      A Queen cancels only what came before her. Both seats return to the center, and the 6 on the
      left is added there as usual: 3 + 6 = 9 against 8.
    rules: [flank, queen]
    given:
      hands: [[QH, 3D, 2C], [8S, 4H, 5D]]
      to_move: 0
      up: {left: [[6C], []], center: [[7H], [9D]]}
    steps:
      - play QH center
      - play 8S center
      - do: play 3D center
        expect: {scores: {center: [9, 8]}}
