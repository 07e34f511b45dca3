# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - rules: [flank-value, flank]
    rulings: {flank_home: counts}
    given:
      up: {left: [[AS, 10D, 9C], []], center: [[2H], [3D]]}
    cases:
      - id: every-number-card-flanks-at-its-value
        why: All three cards flank, for 2 + (1 + 10 + 9) = 22 in the center.
        rulings: {flank_value: plain}
        expect: {scores: {left: [20, 0], center: [22, 3]}}
      - id: cards-of-different-suits-flank-undoubled
        why: >-
          All three cards flank and no suit doubles any of them, for 2 + (1 + 10 + 9) = 22 in the
          center.
        rulings: {flank_value: suited}
        expect: {scores: {left: [20, 0], center: [22, 3]}}
      - id: only-the-ten-flanks
        why: >-
          The 10 is higher than the 9 and the ace, and flanks alone, for 2 + 10 = 12. All three
          count on the left.
        rulings: {flank_value: highest}
        expect: {scores: {left: [20, 0], center: [12, 3]}}

  - rules: [flank-value, flank, suit-doubling]
    rulings: {flank_home: counts}
    given:
      up: {center: [[2H], [3D]], right: [[], [6C, 8C, 5C]]}
    cases:
      - id: suit-doubling-stays-at-home
        why: The clubs make 10 + 12 + 8 = 30 on the right, but flank as 5 + 6 + 8 = 19.
        rulings: {flank_value: plain}
        expect: {scores: {center: [2, 22], right: [0, 30]}}
      - id: suit-doubling-travels-with-the-flank
        why: The clubs make 10 + 12 + 8 = 30 on the right, and flank with all 30.
        rulings: {flank_value: suited}
        expect: {scores: {center: [2, 33], right: [0, 30]}}
      - id: highest-flanker-is-chosen-by-plain-value
        why: The 8 flanks, though the doubled 5 and 6 each count for more on the right.
        rulings: {flank_value: highest}
        expect: {scores: {center: [2, 11], right: [0, 30]}}

  - id: jacks-doubling-does-not-travel
    why: The Jack makes the 6 count 12 on the left, but it flanks as 6, and the Jack adds nothing.
    rules: [flank-value, flank, jack]
    rulings: {flank_home: counts, flank_value: plain}
    given:
      up: {left: [[JS, 6D], []], center: [[2H], [3C]]}
    expect:
      scores: {left: [12, 0], center: [8, 3]}

  - id: zone-held-by-a-jack-sends-nothing
    why: Seat 1 holds the right with a Jack alone, and a face does not flank.
    rules: [flank-value, flank]
    given:
      up: {center: [[2H], [3C]], right: [[], [JD]]}
    expect:
      scores: {center: [2, 3], right: [0, 0]}

  - why: Suit and Jack make 6 + 14 = 20 on the left.
    rules: [flank-value, flank, suit-doubling, jack]
    rulings: {flank_home: counts}
    given:
      up: {left: [[], [3H, JS, 7H]], center: [[4D], [2C]]}
    cases:
      - id: neither-doubling-travels
        why: The flank is 3 + 7 = 10.
        rulings: {flank_value: plain}
        expect: {scores: {left: [0, 20], center: [4, 12]}}
      - id: suits-doubling-travels-without-the-jacks
        why: The flank is 6 + 7 = 13.
        rulings: {flank_value: suited}
        expect: {scores: {left: [0, 20], center: [4, 15]}}
      - id: highest-flanks-without-the-jacks-doubling
        why: The flank is the 7 at its value.
        rulings: {flank_value: highest}
        expect: {scores: {left: [0, 20], center: [4, 9]}}

  - rules: [flank-value, flank]
    given:
      up: {left: [[5S, 5D], []], center: [[2H], [4C]], right: [[3S, 8D], []]}
    cases:
      - id: each-side-sends-all-its-cards
        why: The left sends 5 + 5 and the right 3 + 8, for 2 + 10 + 11 = 23.
        rulings: {flank_value: plain}
        expect: {scores: {center: [23, 4]}}
      - id: two-flanks-make-no-suit-together
        why: >-
          Cards pair only within their own zone, so the sides send 5 + 5 and 3 + 8, for 2 + 10 + 11
          = 23.
        rules: [flank-value, flank, suit-doubling]
        rulings: {flank_value: suited}
        expect: {scores: {center: [23, 4]}}
      - id: each-side-sends-one-highest-card
        why: The left sends one of its equal fives and the right its 8, for 2 + 5 + 8 = 15.
        rulings: {flank_value: highest}
        expect: {scores: {center: [15, 4]}}

  - rules: [flank-value, flank, suit-doubling]
    rulings: {flank_home: counts, flank_value: suited}
    given:
      up: {left: [[5S, AS, 7S, 3S, 2S], []], center: [[2H], [4C]]}
    cases:
      - id: long-suit-flanks-with-four-doubled
        why: The spades flank as they count at home, (1 + 2 + 3 + 5) × 2 + 7 = 29.
        rulings: {long_suit: all_but_highest}
        expect: {scores: {left: [29, 0], center: [31, 4]}}
      - id: long-suit-flanks-with-three-doubled
        why: The spades flank as they count at home, (1 + 2 + 3) × 2 + 5 + 7 = 24.
        rulings: {long_suit: three_lowest}
        expect: {scores: {left: [24, 0], center: [26, 4]}}

  - rules: [flank-value, center-flank, suit-doubling]
    rulings: {flank_entry: wins, flank_home: counts, center_flank: both}
    given:
      up: {center: [[6D, 4D], []]}
    cases:
      - id: center-flanks-at-plain-values
        why: The pair makes 8 + 6 = 14 in the center, and sends 4 + 6 = 10 to each side.
        rulings: {flank_value: plain}
        expect: {scores: {left: [10, 0], center: [14, 0], right: [10, 0]}}
      - id: center-flanks-with-its-suit-doubling
        why: The pair makes 8 + 6 = 14 in the center, and sends 14 to each side.
        rulings: {flank_value: suited}
        expect: {scores: {left: [14, 0], center: [14, 0], right: [14, 0]}}
      - id: center-sends-its-highest-card-both-ways
        why: The pair makes 8 + 6 = 14 in the center, and the same 6 flanks into each side.
        rulings: {flank_value: highest}
        expect: {scores: {left: [6, 0], center: [14, 0], right: [6, 0]}}

  - rules: [flank-value, flank, tie]
    given:
      hands: [[], [10D]]
      up: {left: [[5S, 3S], []], center: [[2H], []]}
    steps: [play 10D center]
    cases:
      - id: plain-flank-ties-the-center
        why: The spades flank as 3 + 5, and 2 + 8 is exactly level with the 10.
        rulings: {flank_value: plain}
        expect: {took: [[5S, 3S, 2H], [10D]]}
      - id: suited-flank-wins-the-center
        why: The spades flank as 6 + 5, and 2 + 11 beats the 10.
        rules: [flank-value, flank, suit-doubling, capture]
        rulings: {flank_value: suited}
        expect: {took: [[5S, 3S, 2H, 10D], []]}
      - id: highest-flank-loses-the-center
        why: Only the 5 flanks, and 2 + 5 loses to the 10.
        rules: [flank-value, flank, capture]
        rulings: {flank_value: highest}
        expect: {took: [[5S, 3S], [2H, 10D]]}

  - id: jacks-doubling-does-not-win-next-door
    why: The 5 flanks undoubled, so 2 + 5 loses the center to 8.
    rules: [flank-value, flank, jack, capture]
    rulings: {flank_value: plain}
    given:
      hands: [[8S], []]
      up: {center: [[], [2D]], right: [[], [JH, 5C]]}
    steps:
      - do: play 8S center
        expect:
          took: [[8S, 2D], [JH, 5C]]

  - rules: [flank-value, flank]
    given:
      hands: [[], [2C]]
      up: {left: [[8H, 5D, 7C, 6S, 10S, 9D], []], center: [[2H], [3D]]}
    cases:
      - id: whole-hand-flanks
        why: All six cards flank, for 2 + (5 + 6 + 7 + 8 + 9 + 10) = 47 in the center.
        rulings: {flank_value: plain}
        expect: {scores: {center: [47, 3]}}
      - id: whole-hand-flanks-with-two-pairs
        why: >-
          All six cards flank, the 5 and the 6 doubled, for 2 + (10 + 12 + 7 + 8 + 9 + 10) = 58 in
          the center.
        rules: [flank-value, flank, suit-doubling]
        rulings: {flank_value: suited}
        expect: {scores: {center: [58, 3]}}
      - id: one-card-of-a-whole-hand-flanks
        why: Of six cards only the 10 flanks, for 2 + 10 = 12 in the center.
        rulings: {flank_value: highest}
        expect: {scores: {center: [12, 3]}}

  - id: jacks-doubling-stays-in-the-center
    why: The Jack makes the 6 count 12 in the center, but it flanks into each side as 6.
    rules: [flank-value, center-flank, jack]
    rulings: {flank_entry: wins, flank_home: counts, flank_value: plain, center_flank: both}
    given:
      up: {center: [[], [JD, 6C]]}
    expect:
      scores: {left: [0, 6], center: [0, 12], right: [0, 6]}

  - id: jack-makes-no-suit-with-a-flanker
    why: The Jack and the 4 are both diamonds but make no suit, so on any reading the flank is 4, for 2 + 4 = 6.
    rules: [flank-value, suit-doubling, jack]
    rulings: {flank_home: counts, flank_value: plain}
    given:
      up: {left: [[JD, 4D], []], center: [[2H], [3C]]}
    expect:
      scores: {left: [8, 0], center: [6, 3]}

  - id: buried-card-makes-no-suit-with-a-flanker
    why: The face-down 9 makes no suit with the 4, so on any reading the flank is 4, for 2 + 4 = 6.
    rules: [flank-value, face-down, suit-doubling]
    rulings: {flank_home: counts}
    given:
      up: {left: [[4D], []], center: [[2H], [3C]]}
      down: {left: [[9D, QS], []]}
    expect:
      scores: {left: [4, 0], center: [6, 3]}

  - id: two-jacks-add-nothing-to-a-flank
    why: However the two Jacks combine on the left, the 4 flanks as 4, for 2 + 4 = 6.
    rules: [flank-value, jack-pair]
    rulings: {flank_value: plain}
    given:
      up: {left: [[JS, 4D, JH], []], center: [[2H], [3C]]}
    expect:
      scores: {center: [6, 3]}

  # Witnesses of `flank_value`, by seat count. Cards that share a suit flank from a side where no
  # rival has a card, into a center with no Jack.
  - why: Seat 0 has a 5 in the center, and holds the left with two spades and a heart.
    rules: [flank-value, flank]
    given:
      up:
        left: [[9S, 4S, 2H], []]
        center: [[5D], [8C]]
    cases:
      - id: pair-and-odd-card-flank-plain
        why: They flank at their values, 5 + 9 + 4 + 2 = 20.
        rulings: {flank_value: plain}
        expect: {scores: {center: [20, 8]}}
      - id: pair-and-odd-card-flank-suited
        why: The lower spade counts twice, 5 + 9 + 8 + 2 = 24.
        rules: [flank-value, flank, suit-doubling]
        rulings: {flank_value: suited}
        expect: {scores: {center: [24, 8]}}
      - id: pair-and-odd-card-flank-highest
        why: Only the 9 flanks, 5 + 9 = 14.
        rulings: {flank_value: highest}
        expect: {scores: {center: [14, 8]}}

  - why: The last seat has a 3 in the center, and holds the right with the 2, 10 and 6 of diamonds.
    rules: [flank-value, flank]
    given:
      up:
        center: [[4S], [7H], [3C]]
        right: [[], [], [2D, 10D, 6D]]
    cases:
      - id: three-seats-three-diamonds-flank-plain
        why: They flank at their values, 3 + 18 = 21.
        rulings: {flank_value: plain}
        expect: {scores: {center: [4, 7, 21]}}
      - id: three-seats-three-diamonds-flank-suited
        why: The 2 and the 6 count twice, 3 + 16 + 10 = 29.
        rules: [flank-value, flank, suit-doubling]
        rulings: {flank_value: suited}
        expect: {scores: {center: [4, 7, 29]}}
      - id: three-seats-three-diamonds-flank-highest
        why: Only the 10 flanks, 3 + 10 = 13.
        rulings: {flank_value: highest}
        expect: {scores: {center: [4, 7, 13]}}

  - why: Seat 1 flanks from the left with a pair, and seat 3 from the right with another.
    rules: [flank-value, flank]
    given:
      up:
        left: [[], [3H, 8H], [], []]
        center: [[2S], [4D], [9S], [7D]]
        right: [[], [], [], [6C, 5C]]
    cases:
      - id: four-seats-rival-pairs-flank-plain
        why: They reach 4 + 11 = 15 and 7 + 11 = 18.
        rulings: {flank_value: plain}
        expect: {scores: {center: [2, 15, 9, 18]}}
      - id: four-seats-rival-pairs-flank-suited
        why: They reach 4 + 14 = 18 and 7 + 16 = 23.
        rules: [flank-value, flank, suit-doubling]
        rulings: {flank_value: suited}
        expect: {scores: {center: [2, 18, 9, 23]}}
      - id: four-seats-rival-pairs-flank-highest
        why: They reach 4 + 8 = 12 and 7 + 6 = 13.
        rulings: {flank_value: highest}
        expect: {scores: {center: [2, 12, 9, 13]}}

  - why: Seat 4 has an ace in the center and two spades on each side, and each side is valued apart.
    rules: [flank-value, flank]
    given:
      up:
        left: [[], [], [], [], [2S, 7S]]
        center: [[4H], [5D], [6C], [8H], [AD]]
        right: [[], [], [], [], [9S, 3S]]
    cases:
      - id: five-seats-spades-flank-from-both-sides-plain
        why: It reaches 1 + 9 + 12 = 22.
        rulings: {flank_value: plain}
        expect: {scores: {center: [4, 5, 6, 8, 22]}}
      - id: five-seats-spades-flank-from-both-sides-suited
        why: It reaches 1 + 11 + 15 = 27.
        rules: [flank-value, flank, suit-doubling]
        rulings: {flank_value: suited}
        expect: {scores: {center: [4, 5, 6, 8, 27]}}
      - id: five-seats-spades-flank-from-both-sides-highest
        why: It reaches 1 + 7 + 9 = 17.
        rulings: {flank_value: highest}
        expect: {scores: {center: [4, 5, 6, 8, 17]}}

  - why: >-
      Seat 3 has a 7 in the center and holds the left, where a Jack's doubling of its 3 stays
      behind.
    rules: [flank-value, flank]
    given:
      up:
        left: [[], [], [], [JD, 4C, 10C, 3H], [], []]
        center: [[2S], [5D], [6H], [7S], [8D], [9H]]
    cases:
      - id: six-seats-pair-flanks-without-its-jack-plain
        why: It reaches 7 + 10 + 4 + 3 = 24.
        rulings: {flank_value: plain}
        expect: {scores: {center: [2, 5, 6, 24, 8, 9]}}
      - id: six-seats-pair-flanks-without-its-jack-suited
        why: The suit's doubling travels, 7 + 10 + 8 + 3 = 28.
        rules: [flank-value, flank, suit-doubling]
        rulings: {flank_value: suited}
        expect: {scores: {center: [2, 5, 6, 28, 8, 9]}}
      - id: six-seats-pair-flanks-without-its-jack-highest
        why: Only the 10 flanks, 7 + 10 = 17.
        rulings: {flank_value: highest}
        expect: {scores: {center: [2, 5, 6, 17, 8, 9]}}

  - why: >-
      Seat 6 has a 9 in the center, and holds the right with two 7s and a 2 above its own face-down
      10.
    rules: [flank-value, flank, face-down]
    given:
      up:
        center: [[AS], [3C], [4H], [5S], [6C], [8S], [9C]]
        right: [[], [], [], [], [], [], [7H, 2D, 7D]]
      down: {right: [[], [], [], [], [], [], [10S, QC]]}
    cases:
      - id: seven-seats-equal-sevens-flank-over-a-buried-ten-plain
        why: It reaches 9 + 7 + 7 + 2 = 25.
        rulings: {flank_value: plain}
        expect: {scores: {center: [1, 3, 4, 5, 6, 8, 25]}}
      - id: seven-seats-equal-sevens-flank-over-a-buried-ten-suited
        why: The lower diamond counts twice, 9 + 7 + 7 + 4 = 27.
        rules: [flank-value, flank, face-down, suit-doubling]
        rulings: {flank_value: suited}
        expect: {scores: {center: [1, 3, 4, 5, 6, 8, 27]}}
      - id: seven-seats-equal-sevens-flank-over-a-buried-ten-highest
        why: Just one 7 flanks, 9 + 7 = 16.
        rulings: {flank_value: highest}
        expect: {scores: {center: [1, 3, 4, 5, 6, 8, 16]}}
