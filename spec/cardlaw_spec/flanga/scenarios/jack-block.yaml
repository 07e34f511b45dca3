# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - rules: [jack-block, flank, jack]
    given:
      up: {left: [[7S], []], center: [[5H], [JD, 2C]]}
    cases:
      - id: rival-jack-blocks-a-flank-into-his-zone
        why: Seat 1's Jack keeps the 7 out of the center. It still counts on the left.
        rulings: {jack_block: incoming}
        expect: {scores: {left: [7, 0], center: [5, 4]}}
      - id: rival-jack-lets-a-flank-into-his-zone
        why: Seat 1's Jack in the center does not stop the 7 from coming in, for 5 + 7 = 12.
        rulings: {flank_home: counts, jack_block: outgoing}
        expect: {scores: {left: [7, 0], center: [12, 4]}}

  - rules: [jack-block, flank, jack]
    given:
      up: {left: [[], [7S]], center: [[2C, JD], [5H]], right: [[], [9D]]}
    cases:
      - id: one-jack-blocks-both-flanks
        why: Seat 0's one Jack keeps out both of seat 1's flanks.
        rulings: {jack_block: incoming}
        expect: {scores: {left: [0, 7], center: [4, 5], right: [0, 9]}}
      - id: both-flanks-pass-a-jack
        why: Both of seat 1's flanks come in past the Jack, for 5 + 7 + 9 = 21.
        rulings: {flank_home: counts, jack_block: outgoing}
        expect: {scores: {left: [0, 7], center: [4, 21], right: [0, 9]}}

  - id: own-jack-does-not-block
    why: Seat 1's own Jack in the center lets its flank in, for 3 × 2 + 8 = 14.
    rules: [jack-block, flank, jack]
    given:
      up: {center: [[5H], [JD, 3C]], right: [[], [8S]]}
    expect:
      scores: {center: [5, 14]}

  - rules: [jack-block, flank, jack]
    given:
      up: {left: [[7S], []], center: [[JD, 2C], [5H]], right: [[], [9D]]}
    cases:
      - id: jack-blocks-the-rival-and-admits-his-seat
        why: >-
          Of two flanks into the center, only that of the Jack's seat arrives, for 2 × 2 + 7 against
          5.
        rulings: {jack_block: incoming}
        expect: {scores: {center: [11, 5]}}
      - id: jack-admits-both-seats-flanks
        why: Both flanks arrive, for 2 × 2 + 7 against 5 + 9.
        rulings: {jack_block: outgoing}
        expect: {scores: {center: [11, 14]}}

  - rules: [jack-block, flank]
    given:
      up: {left: [[7S], []], center: [[JH], [JD]], right: [[], [9C]]}
    cases:
      - id: own-jack-does-not-lift-a-block
        why: Each seat has a Jack in the center, and each is blocked by the other's.
        rulings: {jack_block: incoming}
        expect: {scores: {left: [7, 0], center: [0, 0], right: [0, 9]}}
      - id: two-rival-jacks-stop-no-flank
        why: Both flanks arrive in a center that holds only the two Jacks, and neither is doubled.
        rulings: {flank_home: counts, jack_block: outgoing}
        expect: {scores: {left: [7, 0], center: [7, 9], right: [0, 9]}}

  - id: jack-in-another-zone-blocks-nothing
    why: Seat 1's Jack lies on the right, so the flank from the left arrives, for 2 + 7 = 9.
    rules: [jack-block, flank]
    given:
      up: {left: [[7S], []], center: [[2H], [3C]], right: [[], [JD]]}
    expect:
      scores: {center: [9, 3]}

  - rules: [jack-block, flank, jack]
    given:
      hands: [[JD, 4S], [6H, 8D]]
      up: {left: [[], [7S]], center: [[2C], [5H]]}
    expect: {scores: {center: [2, 12]}}
    steps: [play JD center]
    cases:
      - id: jack-in-hand-blocks-only-once-played
        why: >-
          The flank counts while the Jack is in hand (5 + 7), and stops when he is played, though it
          was there first.
        rulings: {jack_block: incoming}
        expect: {scores: {center: [4, 5]}}
      - id: jack-played-later-leaves-a-flank-standing
        why: Playing the Jack doubles seat 0's 2, and leaves seat 1 its 5 + 7.
        rulings: {jack_block: outgoing}
        expect: {scores: {center: [4, 12]}}

  - id: king-lifts-a-block
    why: When the King turns the Jack down, the flank comes in, for 5 + 7 against 2.
    rules: [jack-block, flank, king]
    rulings: {jack_block: incoming}
    given:
      hands: [[KH, 4S], [6H, 8D]]
      up: {center: [[5H], [JD, 2C]], right: [[7S], []]}
    expect:
      scores: {center: [5, 4]}
    steps:
      - do: play KH center JD
        expect:
          scores: {center: [12, 2]}

  - rules: [jack-block, flank, jack]
    given:
      up: {left: [[7S], [], []], center: [[5H], [6D], [JD, 2C]], right: [[], [9C], []]}
    cases:
      - id: third-seats-jack-blocks-both-others
        why: Seat 2's Jack keeps out seat 0's flank and seat 1's alike.
        rulings: {jack_block: incoming}
        expect: {scores: {center: [5, 6, 4]}}
      - id: third-seats-jack-blocks-neither-other
        why: Both flanks come in past seat 2's Jack, for 5 + 7 and 6 + 9.
        rulings: {jack_block: outgoing}
        expect: {scores: {center: [12, 15, 4]}}

  - rules: [jack-block, center-flank, jack]
    rulings: {center_flank: both}
    given:
      up: {left: [[5H], [JD, 2C]], center: [[7S], []], right: [[4D], [6H]]}
    cases:
      - id: jack-on-the-left-blocks-only-the-left
        why: The center's 7 is kept out of the left, and still reaches the right, for 4 + 7.
        rulings: {jack_block: incoming}
        expect: {scores: {left: [5, 4], right: [11, 6]}}
      - id: center-flanks-past-a-jack-on-the-left
        why: The center's 7 reaches both sides, for 5 + 7 and 4 + 7.
        rulings: {jack_block: outgoing}
        expect: {scores: {left: [12, 4], right: [11, 6]}}

  - rules: [jack-block, center-flank, jack, capture]
    rulings: {center_flank: both}
    given:
      hands: [[JD], []]
      up: {left: [[5H], [2C]], center: [[], [7S]], right: [[3H], [4C]]}
    steps: [play JD right]
    cases:
      - id: jack-on-the-right-saves-only-the-right
        why: >-
          Seat 0's Jack keeps the center's 7 out of the right, which it wins by 6 to 4. It loses the
          left by 5 to 2 + 7.
        rulings: {jack_block: incoming}
        expect: {took: [[JD, 3H, 4C], [5H, 2C, 7S]]}
      - id: jack-on-the-right-saves-neither-side
        why: >-
          The center's 7 wins both sides for seat 1, the left by 2 + 7 to 5 and the right by 4 + 7
          to 6.
        rulings: {jack_block: outgoing}
        expect: {took: [[], [JD, 3H, 4C, 5H, 2C, 7S]]}

  - rules: [jack-block, flank, jack, capture]
    given:
      hands: [[], [JD]]
      up: {left: [[9S], []], center: [[4H], [3C]]}
    steps: [play JD center]
    cases:
      - id: last-jack-saves-the-center
        why: The last card shuts out the 9, so seat 1 wins the center by 3 × 2 to 4.
        rulings: {jack_block: incoming}
        expect: {took: [[9S], [4H, 3C, JD]]}
      - id: last-jack-cannot-save-the-center
        why: The 9 still flanks in, so seat 0 wins the center by 4 + 9 to 3 × 2.
        rulings: {jack_block: outgoing}
        expect: {took: [[9S, 4H, 3C, JD], []]}

  - id: flank-joins-its-own-jack-to-win
    why: Seat 0's Jack does not block its own flank, and 2 × 2 + 6 beats 9.
    rules: [jack-block, flank, jack, capture]
    given:
      hands: [[JD], []]
      up: {center: [[2H], [9C]], right: [[6S], []]}
    steps:
      - do: play JD center
        expect:
          took: [[JD, 2H, 9C, 6S], []]

  - id: jack-stops-a-flank-out-of-his-zone
    why: >-
      The Jack makes seat 1 present, which ends seat 0's flank from his zone whichever way he
      blocks. Seat 0 takes him, but loses the center by 2 to 3.
    rules: [jack-block, flank, capture]
    rulings: {presence: face_up}
    given:
      hands: [[], [JD]]
      up: {center: [[2H], [3C]], right: [[9S], []]}
    steps:
      - do: play JD right
        expect:
          took: [[9S, JD], [2H, 3C]]

  - rules: [jack-block, flank, jack, capture]
    given:
      hands: [[], [], [JD]]
      up: {left: [[9S], [], []], center: [[5H], [7D], [2C]]}
    steps: [play JD center]
    cases:
      - id: third-seats-jack-decides-between-the-others
        why: Seat 2's Jack shuts out seat 0's 9, so seat 1 wins the center by 7 to 5 and 2 × 2.
        rulings: {jack_block: incoming}
        expect: {took: [[9S], [5H, 7D, 2C, JD], []]}
      - id: flank-wins-past-a-third-seats-jack
        why: Seat 0's 9 flanks in past seat 2's Jack, and wins the center by 5 + 9 to 7 and 2 × 2.
        rulings: {jack_block: outgoing}
        expect: {took: [[9S, 5H, 7D, 2C, JD], [], []]}

  - rules: [jack-block, flank, tie]
    given:
      hands: [[JH], []]
      up: {left: [[9S], []], center: [[], [JD]]}
    steps: [play JH center]
    cases:
      - id: answering-jack-does-not-reopen-the-center
        why: >-
          Seat 0's own Jack does not undo the rival's block. The 9 stays out, and the center is tied
          at 0.
        rulings: {jack_block: incoming}
        expect: {took: [[9S, JH], [JD]]}
      - id: flank-wins-a-center-of-jacks
        why: The 9 flanks in past the rival's Jack, and takes both Jacks.
        rules: [jack-block, flank, capture]
        rulings: {jack_block: outgoing}
        expect: {took: [[9S, JH, JD], []]}

  - id: face-up-queen-and-king-block-nothing
    why: Only a Jack blocks. Each seat flanks into a center where the other's inert bid lies face up.
    rules: [jack-block, flank, bid-effects]
    rulings: {bid_effects: inert}
    given:
      phase: bid
      hands: [[KS, 7D, 2C], [QH, 6C, 3D]]
    steps:
      - bid KS
      - bid QH
      - play 7D left
      - do: play 6C right
        expect:
          scores: {center: [7, 6]}

  - id: own-jack-lets-a-late-seat-in
    why: The only Jack in center belongs to seat 4, so that seat's own 6 flanks in from left.
    rules: [jack-block, flank]
    given:
      up: {left: [[], [], [], [], [6D]], center: [[], [], [], [], [JS]]}
    expect:
      scores: {center: [0, 0, 0, 0, 6]}

  - rules: [jack-block, flank, jack]
    given:
      up:
        left: [[], [], [], [6D], [], [], []]
        center: [[10H], [], [], [], [], [], [2S, 4H, 7C, 9D, JS]]
    cases:
      - id: jack-laid-last-by-the-last-seat-blocks
        why: >-
          The Jack is the fifth card of seat 6 in center, and keeps out the 6 of seat 3. Seat 6 has
          2 × 2 + 4 + 7 + 9 = 24.
        rulings: {jack_block: incoming}
        expect: {scores: {center: [10, 0, 0, 0, 0, 0, 24]}}
      - id: jack-laid-last-by-the-last-seat-lets-a-flank-in
        why: >-
          The Jack of seat 6 only doubles its 2, for 2 × 2 + 4 + 7 + 9 = 24. The 6 of seat 3 flanks
          in from left.
        rulings: {flank_entry: wins, jack_block: outgoing}
        expect: {scores: {center: [10, 0, 0, 6, 0, 0, 24]}}

  - rules: [jack-block, bid-effects, jack]
    given:
      phase: bid
      hands: [[JH, 3C, 2S], [9S, 8D, 4H]]
    steps: [bid JH, bid 9S, play 8D left, play 3C center]
    cases:
      - id: bid-jack-blocks-a-flank
        why: >-
          A Jack that was bid blocks like any other. The 8 stays out of center, which stands at 3 ×
          2 against 9.
        rulings: {jack_block: incoming}
        expect: {scores: {center: [6, 9]}}
      - id: bid-jack-lets-a-flank-in
        why: >-
          A Jack that was bid blocks no more than any other, so center stands at 3 × 2 against 9 +
          8.
        rulings: {jack_block: outgoing}
        expect: {scores: {center: [6, 17]}}

  - rules: [jack-block, flank, jack]
    given:
      up: {left: [[JS, 7D], []], center: [[5H], [JD, 2C]]}
    cases:
      - id: flankers-own-jack-forces-no-way-in
        why: >-
          The Jack beside the 7 doubles it on the left, but does not get it past the rival Jack in
          center.
        rulings: {jack_block: incoming}
        expect: {scores: {left: [14, 0], center: [5, 4]}}
      - id: flank-goes-from-one-jack-to-another
        why: Neither the Jack beside the 7 nor the rival Jack in center stops it, for 5 + 7 = 12.
        rulings: {flank_home: counts, flank_value: plain, jack_block: outgoing}
        expect: {scores: {left: [14, 0], center: [12, 4]}}

  - id: second-jack-keeps-up-the-block
    why: Two Jacks keep the 7 out of center, and so does the one that the King leaves. That one still doubles the 6 played next.
    rules: [jack-block, king, jack]
    rulings: {flank_home: counts, jack_block: incoming}
    given: &two-jacks-and-a-king
      hands: [[KH, 4S], [6H, 8D]]
      up: {left: [[7S], []], center: [[], [JD, JC]]}
      down: {center: [[5H, 2D], [KS]]}
    expect:
      scores: {center: [0, 0]}
    steps:
      - do: play KH center JC
        expect:
          scores: {center: [0, 0]}
      - do: play 6H center
        expect:
          scores: {center: [0, 12]}

  - id: two-jacks-block-no-more-than-one
    why: The 7 flanks into center past two Jacks, and past the one that the King leaves. That one still doubles the 6 played next.
    rules: [jack-block, king, jack]
    rulings: {flank_home: counts, jack_block: outgoing}
    given: *two-jacks-and-a-king
    expect:
      scores: {center: [7, 0]}
    steps:
      - play KH center JC
      - do: play 6H center
        expect:
          scores: {center: [7, 12]}

  - id: queen-lifts-a-block
    why: The Queen turns the Jack down. The 7 then flanks into center, and the 6 played after her is not doubled.
    rules: [jack-block, queen, face-down]
    rulings: {flank_home: counts}
    given:
      hands: [[QH, 4S], [6H, 8D]]
      up: {center: [[5H], [JD, 2C]], right: [[7S], []]}
    steps:
      - do: play QH center
        expect:
          scores: {center: [7, 0]}
      - do: play 6H center
        expect:
          scores: {center: [7, 6]}

  - id: own-jack-on-a-side-admits-the-center
    why: The Jack on the left is seat 0's own, so its 6 flanks in from center, for 3 × 2 + 6 = 12.
    rules: [jack-block, center-flank, jack]
    rulings: {center_flank: both}
    given:
      up: {left: [[JS, 3H], [8C]], center: [[6D], []]}
    expect:
      scores: {left: [12, 8]}

  - id: face-down-jack-on-a-side-admits-the-center
    why: Seat 1's Jack on the right is face down, so the 6 flanks in from center, for 2 + 6 = 8.
    rules: [face-down, jack-block, center-flank]
    rulings: {center_flank: both}
    given:
      up: {center: [[6D], []], right: [[2H], [4C]]}
      down: {right: [[KS], [JC]]}
    expect:
      scores: {right: [8, 4]}

  - why: Seat 1's Jack is no number card, so seat 0 holds the left with its 7.
    rules: [jack-block, flank]
    rulings: {presence: numbers, jack_target: own}
    given:
      up:
        left: [[7S], [JD]]
        center: [[2H], [3C]]
    cases:
      - id: flank-out-from-beside-a-jack-incoming
        why: He does not stop a flank out of his zone, 2 + 7 = 9.
        rulings: {jack_block: incoming}
        expect: {scores: {center: [9, 3]}}
      - id: flank-out-from-beside-a-jack-outgoing
        why: He keeps the 7 from flanking.
        rulings: {jack_block: outgoing}
        expect: {scores: {center: [2, 3]}}

  - why: Seat 1 bid a Jack, so seat 0 holds the center with its 6. Both sides are contested.
    rules: [jack-block, center-flank]
    rulings: {presence: numbers, jack_target: own, center_flank: both}
    given:
      up:
        left: [[2D], [4C]]
        center: [[6S], [JH]]
        right: [[3H], [8D]]
    cases:
      - id: jack-in-a-held-center-incoming
        why: The 6 reaches both, 2 + 6 = 8 and 3 + 6 = 9.
        rulings: {jack_block: incoming}
        expect: {scores: {left: [8, 4], right: [9, 8]}}
      - id: jack-in-a-held-center-outgoing
        why: He stops both flanks.
        rulings: {jack_block: outgoing}
        expect: {scores: {left: [2, 4], right: [3, 8]}}

  - id: own-jack-stops-no-flank-out
    why: >-
      The Jack on the left is seat 0's own, and the rival's is in the center, so the 5 flanks, 4 + 5
      = 9. The rival's Jack doubles its 2.
    rules: [jack-block, flank]
    rulings: {presence: numbers, jack_block: outgoing, flank_value: plain}
    given:
      up:
        left: [[JS, 5D], []]
        center: [[4H], [JC, 2C]]
    expect: {scores: {center: [9, 4]}}

  # Witnesses of `jack_block`, by seat count. One card flanks towards a rival's Jack in the center.
  # The Jack has no candidate, or the lowest is his own seat's, so `jack_target` plays no part.
  - why: Each seat holds a side, and seat 1 has a Jack in the center.
    rules: [jack-block, flank]
    given:
      up:
        left: [[7S], []]
        center: [[], [JD]]
        right: [[], [4D]]
      down: {center: [[KH], [5C]]}
    cases:
      - id: flank-towards-a-jack-incoming
        why: He stops seat 0's 7, and not seat 1's 4.
        rulings: {jack_block: incoming}
        expect: {scores: {center: [0, 4]}}
      - id: flank-towards-a-jack-outgoing
        why: He stops neither the 7 nor the 4.
        rulings: {jack_block: outgoing}
        expect: {scores: {center: [7, 4]}}

  - why: Seats 0 and 1 each hold a side, and seat 2's Jack doubles its 3 in the center.
    rules: [jack-block, flank, jack]
    given:
      up:
        left: [[6S], [], []]
        center: [[8H], [5D], [JH, 3C]]
        right: [[], [9D], []]
    cases:
      - id: three-seats-third-seats-jack-between-two-flanks-incoming
        why: The one Jack stops both flanks.
        rulings: {jack_block: incoming}
        expect: {scores: {center: [8, 5, 6]}}
      - id: three-seats-third-seats-jack-between-two-flanks-outgoing
        why: Both flanks arrive, 8 + 6 = 14 and 5 + 9 = 14.
        rulings: {jack_block: outgoing}
        expect: {scores: {center: [14, 14, 6]}}

  - why: Seats 1 and 3 each hold a side and have a Jack in the center.
    rules: [jack-block, flank]
    given:
      up:
        left: [[], [5H], [], []]
        center: [[], [JS], [], [JC]]
        right: [[], [], [], [8D]]
      down: {center: [[QD], [2S], [9C], [6H]]}
    cases:
      - id: four-seats-two-flankers-with-a-jack-each-incoming
        why: Each is stopped by the other's Jack, in spite of its own.
        rulings: {jack_block: incoming}
        expect: {scores: {left: [0, 5, 0, 0], center: [0, 0, 0, 0], right: [0, 0, 0, 8]}}
      - id: four-seats-two-flankers-with-a-jack-each-outgoing
        why: The 5 and the 8 both arrive.
        rulings: {flank_home: counts, jack_block: outgoing}
        expect: {scores: {left: [0, 5, 0, 0], center: [0, 5, 0, 8], right: [0, 0, 0, 8]}}

  - why: Seat 4 holds both sides, and seat 0's Jack doubles its ace in the center.
    rules: [jack-block, flank, jack]
    given:
      up:
        left: [[], [], [], [], [2S]]
        center: [[JD, AC], [4H], [6S], [7D], [3D]]
        right: [[], [], [], [], [10H]]
    cases:
      - id: five-seats-both-sides-flank-towards-a-jack-incoming
        why: Seat 4 is stopped from both sides and keeps its 3.
        rulings: {jack_block: incoming}
        expect: {scores: {center: [2, 4, 6, 7, 3]}}
      - id: five-seats-both-sides-flank-towards-a-jack-outgoing
        why: Seat 4 arrives from both, 3 + 2 + 10 = 15.
        rulings: {jack_block: outgoing}
        expect: {scores: {center: [2, 4, 6, 7, 15]}}

  - why: >-
      Seat 0 already flanks into the center, 4 + 8 = 12, when seat 5 plays a Jack there to double
      its 2.
    rules: [jack-block, flank, jack]
    given:
      to_move: 5
      hands: [[2C], [3C], [4C], [5C], [7C], [JC, 8C]]
      up:
        left: [[8S], [], [], [], [], []]
        center: [[4H], [5D], [6C], [7S], [9H], [2D]]
    expect: {scores: {center: [12, 5, 6, 7, 9, 2]}}
    steps: [play JC center]
    cases:
      - id: six-seats-jack-played-into-a-flank-incoming
        why: The flank is cut off, and seat 0 falls to 4.
        rulings: {jack_block: incoming}
        expect: {scores: {center: [4, 5, 6, 7, 9, 4]}}
      - id: six-seats-jack-played-into-a-flank-outgoing
        why: Seat 0 keeps its 12.
        rulings: {jack_block: outgoing}
        expect: {scores: {center: [12, 5, 6, 7, 9, 4]}}

  - why: >-
      Seat 2 flanks to its own Jack, 2 x 2 + 4 = 8, while seat 6, whose Jack is face down, holds the
      right.
    rules: [jack-block, flank, jack, face-down]
    given:
      up:
        left: [[], [], [4D], [], [], [], []]
        center: [[3S], [5C], [JS, 2H], [6D], [7H], [8S], []]
        right: [[], [], [], [], [], [], [9C]]
      down: {center: [[], [], [], [KH], [], [], [JD]]}
    cases:
      - id: seven-seats-flank-towards-one-live-jack-of-two-incoming
        why: The face-up Jack stops seat 6's 9, and the other stops nothing.
        rulings: {jack_block: incoming}
        expect: {scores: {center: [3, 5, 8, 6, 7, 8, 0]}}
      - id: seven-seats-flank-towards-one-live-jack-of-two-outgoing
        why: Seat 6's 9 arrives too.
        rules: [jack-block, flank, jack]
        rulings: {jack_block: outgoing}
        expect: {scores: {center: [3, 5, 8, 6, 7, 8, 9]}}

  # From here on, every seat still in has a face-up card in the zone that is compared, and no two
  # share a suit there. So neither `flank_rivals` nor `suit_scope` arises.
  - why: Seat 3 holds the left with a 6, and seat 0's Jack doubles its 2 in the center.
    rules: [jack-block, flank, jack]
    given:
      up:
        left: [[], [], [], [6H]]
        center: [[JC, 2S], [5D], [9H], [4C]]
    cases:
      - id: four-seats-flank-towards-a-distant-seats-jack-incoming
        why: Seat 3 keeps its 4.
        rulings: {jack_block: incoming}
        expect: {scores: {center: [4, 5, 9, 4]}}
      - id: four-seats-flank-towards-a-distant-seats-jack-outgoing
        why: Seat 3 reaches 4 + 6 = 10.
        rulings: {jack_block: outgoing}
        expect: {scores: {center: [4, 5, 9, 10]}}

  - why: Seats 0 and 4 each hold a side, and seat 2's Jack doubles its ace in the center.
    rules: [jack-block, flank, jack]
    given:
      out: [3]
      up:
        left: [[8D], [], [], [], []]
        center: [[4S], [6D], [JH, AH], [], [7C]]
        right: [[], [], [], [], [3S]]
    cases:
      - id: five-seats-jack-between-the-first-and-last-seats-incoming
        why: He stops both.
        rulings: {jack_block: incoming}
        expect: {scores: {center: [4, 6, 2, 0, 7]}}
      - id: five-seats-jack-between-the-first-and-last-seats-outgoing
        why: They reach 4 + 8 = 12 and 7 + 3 = 10.
        rulings: {jack_block: outgoing}
        expect: {scores: {center: [12, 6, 2, 0, 10]}}

  - why: Seat 5 flanks from the left to its own Jack, 2 × 3 + 5 = 11, and seat 0 holds the right.
    rules: [jack-block, flank, jack]
    given:
      out: [1, 2]
      up:
        left: [[], [], [], [], [], [5H]]
        center: [[6C], [], [], [8H], [10D], [JS, 3S]]
        right: [[9S], [], [], [], [], []]
    cases:
      - id: six-seats-jack-admits-his-own-seats-flank-incoming
        why: Seat 0 keeps its 6.
        rulings: {jack_block: incoming}
        expect: {scores: {center: [6, 0, 0, 8, 10, 11]}}
      - id: six-seats-jack-admits-his-own-seats-flank-outgoing
        why: Seat 0 reaches 6 + 9 = 15.
        rulings: {jack_block: outgoing}
        expect: {scores: {center: [15, 0, 0, 8, 10, 11]}}

  - why: >-
      Seat 6 holds both sides, and has 8 + 8 = 16 in the center. Its King took seat 2's Jack, but
      not seat 1's.
    rules: [jack-block, flank, jack]
    given:
      out: [0, 3, 4, 5]
      up:
        left: [[], [], [], [], [], [], [2D]]
        center: [[], [JD, 3H], [5S], [], [], [], [4C, 8C]]
        right: [[], [], [], [], [], [], [10S]]
      down: {center: [[], [], [JH], [], [], [], [KS]]}
    cases:
      - id: seven-seats-king-took-one-of-two-blocking-jacks-incoming
        why: The Jack that is left stops both flanks.
        rulings: {jack_block: incoming}
        expect: {scores: {center: [0, 6, 5, 0, 0, 0, 16]}}
      - id: seven-seats-king-took-one-of-two-blocking-jacks-outgoing
        why: Seat 6 reaches 16 + 2 + 10 = 28.
        rulings: {jack_block: outgoing}
        expect: {scores: {center: [0, 6, 5, 0, 0, 0, 28]}}
