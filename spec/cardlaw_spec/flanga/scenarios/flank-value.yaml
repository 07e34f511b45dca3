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
      - id: three-cards-are-too-many-to-flank
        why: Only a lone number card flanks, so the center stays 2 against 3.
        rulings: {flank_value: lone}
        expect: {scores: {left: [20, 0], center: [2, 3]}}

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
      - id: both-doublings-travel
        why: The flank is all 20.
        rulings: {flank_value: doubled}
        expect: {scores: {left: [0, 20], center: [4, 22]}}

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
      - id: center-sends-neither-of-two-cards
        why: The pair makes 8 + 6 = 14 in the center, and neither card flanks.
        rulings: {flank_value: lone}
        expect: {scores: {left: [0, 0], center: [14, 0], right: [0, 0]}}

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
    why: The Jack and the 4 are both diamonds but make no suit. The flank is 4, for 2 + 4 = 6.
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

  - id: second-card-ends-a-lone-flank
    why: The 7 flanks, 2 + 7 = 9, until its own seat lays a 4 beside it.
    rules: [flank-value, flank]
    rulings: {flank_value: lone}
    given:
      hands: [[4C, 5C], [6D, 8D]]
      up:
        left: [[7S], []]
        center: [[2H], [3D]]
    expect: {scores: {center: [9, 3]}}
    steps:
      - do: play 4C left
        expect: {scores: {center: [2, 3]}}

  - id: buried-card-leaves-a-flanker-lone
    why: The 9 is face down, so the 4 is the only number card that counts, and flanks, 2 + 4 = 6.
    rules: [flank-value, face-down]
    rulings: {flank_value: lone}
    given:
      up:
        left: [[4D], []]
        center: [[2H], [3C]]
      down: {left: [[9S, QS], []]}
    expect: {scores: {center: [6, 3]}}

  - why: Seat 0 has a 2 in the center, and holds the left with two Jacks, a 3 and a 5.
    rules: [flank-value, jack-pair]
    rulings: {flank_value: doubled}
    given:
      up:
        left: [[JS, 3D, JH, 5C], []]
        center: [[2H], [9C]]
    cases:
      - id: two-jacks-doublings-flank-next-lowest
        why: The center reaches 2 + 6 + 10 = 18.
        rulings: {more_jacks: next_lowest}
        expect: {scores: {center: [18, 9]}}
      - id: two-jacks-doublings-flank-once
        why: The center reaches 2 + 6 + 5 = 13.
        rulings: {more_jacks: once}
        expect: {scores: {center: [13, 9]}}
      - id: two-jacks-doublings-flank-redouble
        why: The center reaches 2 + 12 + 5 = 19.
        rulings: {more_jacks: redouble}
        expect: {scores: {center: [19, 9]}}

  - why: Seat 1 holds the right with a 6, beside seat 0's Jack.
    rules: [flank-value, jack, flank]
    rulings: {flank_value: doubled, presence: numbers, jack_block: incoming}
    given:
      up:
        center: [[9S], [4D]]
        right: [[JC], [6H]]
    cases:
      - id: rival-jacks-doubling-flanks-own
        why: The 6 is not doubled, 4 + 6 = 10.
        rulings: {jack_target: own}
        expect: {scores: {center: [9, 10]}}
      - id: rival-jacks-doubling-flanks-any
        why: The Jack doubles it, and that travels, 4 + 12 = 16.
        rulings: {jack_target: any}
        expect: {scores: {center: [9, 16]}}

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
      - id: three-seats-three-diamonds-flank-doubled
        why: With no Jack, only the suit doubles, 3 + 16 + 10 = 29.
        rulings: {flank_value: doubled}
        expect: {scores: {center: [4, 7, 29]}}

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

  # From here on, every seat still in has a face-up card in the zone that is compared, and no two
  # share a suit there. So neither `flank_rivals` nor `suit_scope` arises.
  - why: Seat 0 has a 2 in the center, and holds the left with a Jack and two diamonds.
    rules: [flank-value, flank]
    given:
      up:
        left: [[JS, 3D, 8D], []]
        center: [[2H], [9C]]
    cases:
      - id: pair-and-jack-flank-plain
        why: The center reaches 2 + 3 + 8 = 13.
        rulings: {flank_value: plain}
        expect: {scores: {center: [13, 9]}}
      - id: pair-and-jack-flank-suited
        why: The center reaches 2 + 6 + 8 = 16.
        rulings: {flank_value: suited}
        expect: {scores: {center: [16, 9]}}
      - id: pair-and-jack-flank-highest
        why: The center reaches 2 + 8 = 10.
        rulings: {flank_value: highest}
        expect: {scores: {center: [10, 9]}}
      - id: pair-and-jack-flank-lone
        why: With two number cards, neither flanks.
        rulings: {flank_value: lone}
        expect: {scores: {center: [2, 9]}}
      - id: pair-and-jack-flank-doubled
        why: The Jack doubles the 8, 2 + 6 + 16 = 24.
        rulings: {flank_value: doubled}
        expect: {scores: {center: [24, 9]}}

  - why: Seat 1 has a 4 in the center, and holds the right with two clubs, a 5 and a Jack.
    rules: [flank-value, flank]
    given:
      up:
        center: [[7S], [4D], [10H]]
        right: [[], [JH, 2C, 9C, 5S], []]
    cases:
      - id: three-seats-jack-doubles-the-odd-flanker-plain
        why: It reaches 4 + 2 + 9 + 5 = 20.
        rulings: {flank_value: plain}
        expect: {scores: {center: [7, 20, 10]}}
      - id: three-seats-jack-doubles-the-odd-flanker-suited
        why: It reaches 4 + 4 + 9 + 5 = 22.
        rulings: {flank_value: suited}
        expect: {scores: {center: [7, 22, 10]}}
      - id: three-seats-jack-doubles-the-odd-flanker-highest
        why: It reaches 4 + 9 = 13.
        rulings: {flank_value: highest}
        expect: {scores: {center: [7, 13, 10]}}
      - id: three-seats-jack-doubles-the-odd-flanker-lone
        why: With three number cards, none flanks.
        rulings: {flank_value: lone}
        expect: {scores: {center: [7, 4, 10]}}
      - id: three-seats-jack-doubles-the-odd-flanker-doubled
        why: The Jack doubles the 5, 4 + 4 + 9 + 10 = 27.
        rulings: {flank_value: doubled}
        expect: {scores: {center: [7, 27, 10]}}

  - why: Seat 0 holds the left with a 6 and a Jack, and seat 3 the right with two spades.
    rules: [flank-value, flank]
    given:
      up:
        left: [[JD, 6H], [], [], []]
        center: [[AS], [8D], [9H], [3C]]
        right: [[], [], [], [4S, 7S]]
    cases:
      - id: four-seats-jack-on-one-side-and-a-pair-on-the-other-plain
        why: They reach 1 + 6 = 7 and 3 + 4 + 7 = 14.
        rulings: {flank_value: plain}
        expect: {scores: {center: [7, 8, 9, 14]}}
      - id: four-seats-jack-on-one-side-and-a-pair-on-the-other-suited
        why: They reach 7 and 3 + 8 + 7 = 18.
        rulings: {flank_value: suited}
        expect: {scores: {center: [7, 8, 9, 18]}}
      - id: four-seats-jack-on-one-side-and-a-pair-on-the-other-highest
        why: They reach 7 and 3 + 7 = 10.
        rulings: {flank_value: highest}
        expect: {scores: {center: [7, 8, 9, 10]}}
      - id: four-seats-jack-on-one-side-and-a-pair-on-the-other-lone
        why: The Jack is no number card, so the 6 flanks, and the spades do not.
        rulings: {flank_value: lone}
        expect: {scores: {center: [7, 8, 9, 3]}}
      - id: four-seats-jack-on-one-side-and-a-pair-on-the-other-doubled
        why: They reach 1 + 12 = 13 and 3 + 8 + 7 = 18.
        rulings: {flank_value: doubled}
        expect: {scores: {center: [13, 8, 9, 18]}}

  - why: >-
      Seat 2 has a 6 in the center, and holds the left with a Jack and the ace, 2 and 10 of hearts.
    rules: [flank-value, flank]
    given:
      out: [1]
      up:
        left: [[], [], [JC, AH, 2H, 10H], [], []]
        center: [[5S], [], [6C], [7D], [8H]]
    cases:
      - id: five-seats-three-hearts-and-a-jack-flank-plain
        why: It reaches 6 + 13 = 19.
        rulings: {flank_value: plain}
        expect: {scores: {center: [5, 0, 19, 7, 8]}}
      - id: five-seats-three-hearts-and-a-jack-flank-suited
        why: It reaches 6 + 2 + 4 + 10 = 22.
        rules: [flank-value, flank, suit-doubling]
        rulings: {flank_value: suited}
        expect: {scores: {center: [5, 0, 22, 7, 8]}}
      - id: five-seats-three-hearts-and-a-jack-flank-highest
        why: It reaches 6 + 10 = 16.
        rulings: {flank_value: highest}
        expect: {scores: {center: [5, 0, 16, 7, 8]}}
      - id: five-seats-three-hearts-and-a-jack-flank-lone
        why: None of the three flanks.
        rulings: {flank_value: lone}
        expect: {scores: {center: [5, 0, 6, 7, 8]}}
      - id: five-seats-three-hearts-and-a-jack-flank-doubled
        why: Every card is doubled, 6 + 26 = 32.
        rulings: {flank_value: doubled}
        expect: {scores: {center: [5, 0, 32, 7, 8]}}

  - why: Seat 5 has a 4 in the center, a 5 and a Jack on the left, and two diamonds on the right.
    rules: [flank-value, flank]
    given:
      out: [0, 4]
      up:
        left: [[], [], [], [], [], [JS, 5C]]
        center: [[], [9S], [10D], [7H], [], [4C]]
        right: [[], [], [], [], [], [2D, 3D]]
    cases:
      - id: six-seats-one-seat-flanks-with-a-jack-and-a-pair-plain
        why: It reaches 4 + 5 + 5 = 14.
        rulings: {flank_value: plain}
        expect: {scores: {center: [0, 9, 10, 7, 0, 14]}}
      - id: six-seats-one-seat-flanks-with-a-jack-and-a-pair-suited
        why: It reaches 4 + 5 + 7 = 16.
        rulings: {flank_value: suited}
        expect: {scores: {center: [0, 9, 10, 7, 0, 16]}}
      - id: six-seats-one-seat-flanks-with-a-jack-and-a-pair-highest
        why: It reaches 4 + 5 + 3 = 12.
        rulings: {flank_value: highest}
        expect: {scores: {center: [0, 9, 10, 7, 0, 12]}}
      - id: six-seats-one-seat-flanks-with-a-jack-and-a-pair-lone
        why: Each side is judged apart, and only the 5 flanks, 4 + 5 = 9.
        rulings: {flank_value: lone}
        expect: {scores: {center: [0, 9, 10, 7, 0, 9]}}
      - id: six-seats-one-seat-flanks-with-a-jack-and-a-pair-doubled
        why: It reaches 4 + 10 + 7 = 21.
        rulings: {flank_value: doubled}
        expect: {scores: {center: [0, 9, 10, 7, 0, 21]}}

  - why: >-
      Seat 4 has a 2 in the center, and holds the right with a Jack and the 6 and 9 of spades, above
      its face-down 10.
    rules: [flank-value, flank]
    given:
      out: [1, 3, 5]
      up:
        center: [[8C], [], [3H], [], [2S], [], [7D]]
        right: [[], [], [], [], [JD, 6S, 9S], [], []]
      down: {right: [[], [], [], [], [10S, QH], [], []]}
    cases:
      - id: seven-seats-pair-and-jack-flank-over-a-buried-spade-plain
        why: The center reaches 2 + 6 + 9 = 17.
        rulings: {flank_value: plain}
        expect: {scores: {center: [8, 0, 3, 0, 17, 0, 7]}}
      - id: seven-seats-pair-and-jack-flank-over-a-buried-spade-suited
        why: The center reaches 2 + 12 + 9 = 23.
        rulings: {flank_value: suited}
        expect: {scores: {center: [8, 0, 3, 0, 23, 0, 7]}}
      - id: seven-seats-pair-and-jack-flank-over-a-buried-spade-highest
        why: The center reaches 2 + 9 = 11.
        rulings: {flank_value: highest}
        expect: {scores: {center: [8, 0, 3, 0, 11, 0, 7]}}
      - id: seven-seats-pair-and-jack-flank-over-a-buried-spade-lone
        why: Neither spade flanks.
        rulings: {flank_value: lone}
        expect: {scores: {center: [8, 0, 3, 0, 2, 0, 7]}}
      - id: seven-seats-pair-and-jack-flank-over-a-buried-spade-doubled
        why: The Jack doubles the 9, 2 + 12 + 18 = 32.
        rulings: {flank_value: doubled}
        expect: {scores: {center: [8, 0, 3, 0, 32, 0, 7]}}

  - why: Seat 0 holds the left with a 3, and with a 7 of the Jack's suit, which makes no pair with him.
    rules: [flank-value, suit-doubling]
    given:
      hands: [[2D], [4D]]
      up: {left: [[3C, 7H, JH], []], center: [[AS], [9D]]}
    cases:
      - id: jacks-suit-in-a-flank-suited
        why: No suit doubles either card, so the center is 1 + 3 + 7 = 11.
        rulings: {flank_value: suited}
        expect: {scores: {center: [11, 9]}}
      - id: jacks-suit-in-a-flank-doubled
        why: The Jack doubles the lowest card and not the 7, so the center is 1 + 3 × 2 + 7 = 14.
        rulings: {flank_value: doubled}
        expect: {scores: {center: [14, 9]}}
