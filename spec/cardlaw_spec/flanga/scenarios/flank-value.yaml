# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - id: every-number-card-flanks-at-its-value
    why: All three cards flank, for 2 + (1 + 10 + 9) = 22 in the center.
    rules: [flank-value, flank]
    rulings: {flank_value: plain}
    given: &three-suits
      up: {left: [[AS, 10D, 9C], []], center: [[2H], [3D]]}
    expect:
      scores: {left: [20, 0], center: [22, 3]}

  - id: cards-of-different-suits-flank-undoubled
    why: All three cards flank and no suit doubles any of them, for 2 + (1 + 10 + 9) = 22 in the center.
    rules: [flank-value, flank]
    rulings: {flank_value: suited}
    given: *three-suits
    expect:
      scores: {left: [20, 0], center: [22, 3]}

  - id: only-the-ten-flanks
    why: The 10 is higher than the 9 and the ace, and flanks alone, for 2 + 10 = 12. All three count on the left.
    rules: [flank-value, flank]
    rulings: {flank_value: highest}
    given: *three-suits
    expect:
      scores: {left: [20, 0], center: [12, 3]}

  - id: suit-doubling-stays-at-home
    why: The clubs make 10 + 12 + 8 = 30 on the right, but flank as 5 + 6 + 8 = 19.
    rules: [flank-value, flank, suit-doubling]
    rulings: {flank_value: plain}
    given: &three-clubs
      up: {center: [[2H], [3D]], right: [[], [6C, 8C, 5C]]}
    expect:
      scores: {center: [2, 22], right: [0, 30]}

  - id: suit-doubling-travels-with-the-flank
    why: The clubs make 10 + 12 + 8 = 30 on the right, and flank with all 30.
    rules: [flank-value, flank, suit-doubling]
    rulings: {flank_value: suited}
    given: *three-clubs
    expect:
      scores: {center: [2, 33], right: [0, 30]}

  - id: highest-flanker-is-chosen-by-plain-value
    why: The 8 flanks, though the doubled 5 and 6 each count for more on the right.
    rules: [flank-value, flank, suit-doubling]
    rulings: {flank_value: highest}
    given: *three-clubs
    expect:
      scores: {center: [2, 11], right: [0, 30]}

  - id: jacks-doubling-does-not-travel
    why: The Jack makes the 6 count 12 on the left, but it flanks as 6, and the Jack adds nothing.
    rules: [flank-value, flank, jack]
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

  - id: neither-doubling-travels
    why: Suit and Jack make 6 + 14 = 20 on the left. The flank is 3 + 7 = 10.
    rules: [flank-value, flank, suit-doubling, jack]
    rulings: {flank_value: plain}
    given: &pair-and-jack
      up: {left: [[], [3H, JS, 7H]], center: [[4D], [2C]]}
    expect:
      scores: {left: [0, 20], center: [4, 12]}

  - id: suits-doubling-travels-without-the-jacks
    why: Suit and Jack make 6 + 14 = 20 on the left. The flank is 6 + 7 = 13.
    rules: [flank-value, flank, suit-doubling, jack]
    rulings: {flank_value: suited}
    given: *pair-and-jack
    expect:
      scores: {left: [0, 20], center: [4, 15]}

  - id: highest-flanks-without-the-jacks-doubling
    why: Suit and Jack make 6 + 14 = 20 on the left. The flank is the 7 at its value.
    rules: [flank-value, flank, suit-doubling, jack]
    rulings: {flank_value: highest}
    given: *pair-and-jack
    expect:
      scores: {left: [0, 20], center: [4, 9]}

  - id: each-side-sends-all-its-cards
    why: The left sends 5 + 5 and the right 3 + 8, for 2 + 10 + 11 = 23.
    rules: [flank-value, flank]
    rulings: {flank_value: plain}
    given: &both-sides
      up: {left: [[5S, 5D], []], center: [[2H], [4C]], right: [[3S, 8D], []]}
    expect:
      scores: {center: [23, 4]}

  - id: two-flanks-make-no-suit-together
    why: Cards pair only within their own zone, so the sides send 5 + 5 and 3 + 8, for 2 + 10 + 11 = 23.
    rules: [flank-value, flank, suit-doubling]
    rulings: {flank_value: suited}
    given: *both-sides
    expect:
      scores: {center: [23, 4]}

  - id: each-side-sends-one-highest-card
    why: The left sends one of its equal fives and the right its 8, for 2 + 5 + 8 = 15.
    rules: [flank-value, flank]
    rulings: {flank_value: highest}
    given: *both-sides
    expect:
      scores: {center: [15, 4]}

  - id: long-suit-flanks-with-four-doubled
    why: The spades flank as they count at home, (1 + 2 + 3 + 5) × 2 + 7 = 29.
    rules: [flank-value, flank, suit-doubling]
    rulings: {flank_value: suited, long_suit: all_but_highest}
    given: &long-spades
      up: {left: [[5S, AS, 7S, 3S, 2S], []], center: [[2H], [4C]]}
    expect:
      scores: {left: [29, 0], center: [31, 4]}

  - id: long-suit-flanks-with-three-doubled
    why: The spades flank as they count at home, (1 + 2 + 3) × 2 + 5 + 7 = 24.
    rules: [flank-value, flank, suit-doubling]
    rulings: {flank_value: suited, long_suit: three_lowest}
    given: *long-spades
    expect:
      scores: {left: [24, 0], center: [26, 4]}

  - id: center-flanks-at-plain-values
    why: The pair makes 8 + 6 = 14 in the center, and sends 4 + 6 = 10 to each side.
    rules: [flank-value, center-flank, suit-doubling]
    rulings: {flank_value: plain, center_flank: both}
    given: &pair-in-the-center
      up: {center: [[6D, 4D], []]}
    expect:
      scores: {left: [10, 0], center: [14, 0], right: [10, 0]}

  - id: center-flanks-with-its-suit-doubling
    why: The pair makes 8 + 6 = 14 in the center, and sends 14 to each side.
    rules: [flank-value, center-flank, suit-doubling]
    rulings: {flank_value: suited, center_flank: both}
    given: *pair-in-the-center
    expect:
      scores: {left: [14, 0], center: [14, 0], right: [14, 0]}

  - id: center-sends-its-highest-card-both-ways
    why: The pair makes 8 + 6 = 14 in the center, and the same 6 flanks into each side.
    rules: [flank-value, center-flank, suit-doubling]
    rulings: {flank_value: highest, center_flank: both}
    given: *pair-in-the-center
    expect:
      scores: {left: [6, 0], center: [14, 0], right: [6, 0]}

  - id: plain-flank-ties-the-center
    why: The spades flank as 3 + 5, and 2 + 8 is exactly level with the 10.
    rules: [flank-value, flank, tie]
    rulings: {flank_value: plain}
    given: &pair-against-ten
      hands: [[], [10D]]
      up: {left: [[5S, 3S], []], center: [[2H], []]}
    steps:
      - do: play 10D center
        expect:
          took: [[5S, 3S, 2H], [10D]]

  - id: suited-flank-wins-the-center
    why: The spades flank as 6 + 5, and 2 + 11 beats the 10.
    rules: [flank-value, flank, suit-doubling, capture]
    rulings: {flank_value: suited}
    given: *pair-against-ten
    steps:
      - do: play 10D center
        expect:
          took: [[5S, 3S, 2H, 10D], []]

  - id: highest-flank-loses-the-center
    why: Only the 5 flanks, and 2 + 5 loses to the 10.
    rules: [flank-value, flank, capture]
    rulings: {flank_value: highest}
    given: *pair-against-ten
    steps:
      - do: play 10D center
        expect:
          took: [[5S, 3S], [2H, 10D]]

  - id: jacks-doubling-does-not-win-next-door
    why: The 5 flanks undoubled, so 2 + 5 loses the center to 8.
    rules: [flank-value, flank, jack, capture]
    given:
      hands: [[8S], []]
      up: {center: [[], [2D]], right: [[], [JH, 5C]]}
    steps:
      - do: play 8S center
        expect:
          took: [[8S, 2D], [JH, 5C]]

  - id: whole-hand-flanks
    why: All six cards flank, for 2 + (5 + 6 + 7 + 8 + 9 + 10) = 47 in the center.
    rules: [flank-value, flank]
    rulings: {flank_value: plain}
    given: &six-on-the-left
      hands: [[], [2C]]
      up: {left: [[8H, 5D, 7C, 6S, 10S, 9D], []], center: [[2H], [3D]]}
    expect:
      scores: {center: [47, 3]}

  - id: whole-hand-flanks-with-two-pairs
    why: All six cards flank, the 5 and the 6 doubled, for 2 + (10 + 12 + 7 + 8 + 9 + 10) = 58 in the center.
    rules: [flank-value, flank, suit-doubling]
    rulings: {flank_value: suited}
    given: *six-on-the-left
    expect:
      scores: {center: [58, 3]}

  - id: one-card-of-a-whole-hand-flanks
    why: Of six cards only the 10 flanks, for 2 + 10 = 12 in the center.
    rules: [flank-value, flank]
    rulings: {flank_value: highest}
    given: *six-on-the-left
    expect:
      scores: {center: [12, 3]}

  - id: jacks-doubling-stays-in-the-center
    why: The Jack makes the 6 count 12 in the center, but it flanks into each side as 6.
    rules: [flank-value, center-flank, jack]
    rulings: {center_flank: both}
    given:
      up: {center: [[], [JD, 6C]]}
    expect:
      scores: {left: [0, 6], center: [0, 12], right: [0, 6]}

  - id: jack-makes-no-suit-with-a-flanker
    why: The Jack and the 4 are both diamonds but make no suit, so on any reading the flank is 4, for 2 + 4 = 6.
    rules: [flank-value, suit-doubling, jack]
    given:
      up: {left: [[JD, 4D], []], center: [[2H], [3C]]}
    expect:
      scores: {left: [8, 0], center: [6, 3]}

  - id: buried-card-makes-no-suit-with-a-flanker
    why: The face-down 9 makes no suit with the 4, so on any reading the flank is 4, for 2 + 4 = 6.
    rules: [flank-value, face-down, suit-doubling]
    given:
      up: {left: [[4D], []], center: [[2H], [3C]]}
      down: {left: [[9D, QS], []]}
    expect:
      scores: {left: [4, 0], center: [6, 3]}

  - id: two-jacks-add-nothing-to-a-flank
    why: However the two Jacks combine on the left, the 4 flanks as 4, for 2 + 4 = 6.
    rules: [flank-value, jack-pair]
    given:
      up: {left: [[JS, 4D, JH], []], center: [[2H], [3C]]}
    expect:
      scores: {center: [6, 3]}
