# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - id: jack-doubles-the-lowest-card
    why: Of 7, 3 and 5 the Jack doubles only the 3, for 7 + 6 + 5 = 18.
    rules: [jack]
    given:
      up: {center: [[7H, JS, 3D, 5C], [9S]]}
    expect:
      scores: {center: [18, 9]}

  - id: jack-doubles-an-only-card
    why: A seat's one number card is its lowest, though it is also its highest. Each side zone has a Jack, and the center has none.
    rules: [jack]
    given:
      up: {left: [[8C], [4H, JD]], center: [[2S], [3D]], right: [[JC, 6D], [9H]]}
    expect:
      scores: {left: [8, 8], center: [2, 3], right: [12, 9]}

  - id: jack-takes-a-nine-before-a-ten
    why: The 9 is lower than the 10, though not as text, so the total is 18 + 10 = 28.
    rules: [jack]
    given:
      up: {center: [[10S, JH, 9D], [10C]]}
    expect:
      scores: {center: [28, 10]}

  - id: jack-takes-an-ace-before-a-two
    why: The ace is a number card and the lowest of all, so the total is 1 × 2 + 2 = 4.
    rules: [jack, values]
    given:
      up: {center: [[6S], [2D, AC, JH]]}
    expect:
      scores: {center: [6, 4]}

  - id: jack-doubles-one-of-two-equal-cards
    why: Only one of the two fours is doubled, for 8 + 4 = 12.
    rules: [jack]
    given:
      up: {center: [[4H, JS, 4C], [9D]]}
    expect:
      scores: {center: [12, 9]}

  - id: jack-doubles-only-in-his-zone
    why: The Jack doubles the 6 beside him, not his seat's lower cards in the other zones.
    rules: [jack]
    given:
      up: {left: [[2H], [4S]], center: [[JS, 6D], [9C]], right: [[3C], [5H]]}
    expect:
      scores: {left: [2, 4], center: [12, 9], right: [3, 5]}

  - id: jack-without-a-candidate-doubles-nothing
    why: No number card lies in the Jack's zone, and he does not look for one elsewhere.
    rules: [jack]
    given:
      up: {left: [[JH], []], center: [[4S], [5D]]}
    expect:
      scores: {left: [0, 0], center: [4, 5], right: [0, 0]}

  - id: jack-doubles-as-soon-as-he-is-played
    why: The Jack doubles a card that was there before him, for 3 × 2 + 7 = 13.
    rules: [jack]
    given:
      hands: [[JS, 2C], [4D, 5H]]
      up: {center: [[7H, 3D], [9C]]}
    steps:
      - do: play JS center
        expect:
          up: {center: [[7H, 3D, JS], [9C]]}
          scores: {center: [13, 9]}

  - id: jack-moves-to-a-lower-card-played-later
    why: The Jack doubles the 6 until the 2 arrives. Then the 6 counts once again, for 2 × 2 + 6 = 10.
    rules: [jack]
    given:
      hands: [[2C, 8S], [4D, 5H]]
      up: {center: [[JS, 6H], [9D]]}
    expect:
      scores: {center: [12, 9]}
    steps:
      - do: play 2C center
        expect:
          scores: {center: [10, 9]}

  - id: jack-passes-over-a-card-its-suit-doubles
    why: The 2 is doubled by its suit, so the Jack takes the 5 of clubs, for 4 + 8 + 10 = 22.
    rules: [jack, suit-doubling]
    given:
      up: {center: [[2H, 8H, 5C, JS], [9D]]}
    expect:
      scores: {center: [22, 9]}

  - id: jack-doubles-the-highest-of-a-suit
    why: The highest heart is a candidate, and is lower than the club. The total is (2 + 3 + 5) × 2 + 7 = 27.
    rules: [jack, suit-doubling]
    given:
      up: {center: [[9D], [3H, 7C, JS, 5H, 2H]]}
    expect:
      scores: {center: [9, 27]}

  - id: jack-moves-off-a-card-that-gains-a-pair
    why: The Jack doubles the 3 (6 + 5 = 11). When the 8 of hearts doubles it instead, he moves to the 5, for 6 + 8 + 10 = 24.
    rules: [jack, suit-doubling]
    given:
      hands: [[8H, 2S], [4D, 6S]]
      up: {center: [[JS, 3H, 5C], [9D]]}
    expect:
      scores: {center: [11, 9]}
    steps:
      - do: play 8H center
        expect:
          scores: {center: [24, 9]}

  - id: jack-takes-the-card-whose-equal-is-doubled
    why: The 4 of clubs is doubled by its suit, but the 4 of diamonds is still a candidate. The total is 8 + 7 + 8 = 23.
    rules: [jack, suit-doubling]
    given:
      up: {center: [[4C, 7C, 4D, JS], [9H]]}
    expect:
      scores: {center: [23, 9]}

  - rules: [jack, suit-doubling]
    given:
      up: {center: [[6H, AH, JS, 8H, 3H, 2H], [9D]]}
    cases:
      - id: jack-takes-the-highest-of-a-long-suit
        why: Only the 8 is left undoubled, so the Jack takes it, for (1 + 2 + 3 + 6 + 8) × 2 = 40.
        rulings: {long_suit: all_but_highest}
        expect: {scores: {center: [40, 9]}}
      - id: jack-takes-the-fourth-of-a-long-suit
        why: >-
          The 6 and the 8 are left undoubled and the Jack takes the 6, for (1 + 2 + 3 + 6) × 2 + 8 =
          32.
        rulings: {long_suit: three_lowest}
        expect: {scores: {center: [32, 9]}}

  - rules: [jack]
    given:
      up: {right: [[2S, 9H], [JD, 7C]]}
    cases:
      - id: jack-ignores-a-rivals-lower-card
        why: Seat 1's Jack doubles seat 1's 7, though seat 0 has a 2.
        rulings: {jack_target: own}
        expect: {scores: {right: [11, 14]}}
      - id: jack-helps-a-rivals-lower-card
        why: Seat 1's Jack doubles seat 0's 2, for 4 + 9 = 13, and seat 1's 7 counts once.
        rulings: {jack_target: any}
        expect: {scores: {right: [13, 7]}}

  - rules: [jack]
    rulings: {flank_home: counts}
    given:
      up: {center: [[JH], [5S, 8D]]}
    cases:
      - id: jack-with-no-card-of-his-own-is-idle
        why: The Jack's seat has no number card in the zone, so nothing is doubled.
        rulings: {jack_target: own}
        expect: {scores: {center: [0, 13]}}
      - id: jack-with-no-card-of-his-own-helps-a-rival
        why: The only candidates are seat 1's, and the 5 is doubled, for 10 + 8 = 18.
        rulings: {jack_target: any}
        expect: {scores: {center: [0, 18]}}

  - rules: [jack]
    given:
      up: {left: [[JS, 4C], [4S]], center: [[JD, 5D], [5C]], right: [[6H], [6C, JH]]}
    cases:
      - id: jack-prefers-clubs-to-every-suit
        why: >-
          Between equal values the club is lower than the spade, the diamond and the heart,
          whichever seat has it or the Jack.
        rulings: {jack_tie: weaker_suit, jack_target: any}
        expect: {scores: {left: [8, 4], center: [5, 10], right: [6, 12]}}
      - id: jack-keeps-to-his-seat-beside-an-equal-club
        why: Each Jack doubles his own seat's card, whichever seat has the club.
        rulings: {jack_target: own}
        expect: {scores: {left: [8, 4], center: [10, 5], right: [6, 12]}}
      - id: jack-prefers-his-seat-to-a-club
        why: >-
          Between equal values each Jack doubles his own seat's card, so the diamond in the center
          goes before the club.
        rulings: {jack_target: any, jack_tie: his_seat}
        expect: {scores: {left: [8, 4], center: [10, 5], right: [6, 12]}}

  - rules: [jack]
    given:
      up: {left: [[4H], [4D, JC]], center: [[JD, 5S], [5H]], right: [[6D], [JH, 6S]]}
    cases:
      - id: jack-prefers-hearts-to-diamonds-to-spades
        why: >-
          Between equal values the heart is lower than the diamond and the spade, and the diamond is
          lower than the spade.
        rulings: {jack_tie: weaker_suit, jack_target: any}
        expect: {scores: {left: [8, 4], center: [5, 10], right: [12, 6]}}
      - id: jack-keeps-to-his-seat-beside-a-weaker-suit
        why: >-
          Each Jack doubles his own seat's card, though the rival's equal card is of a weaker suit.
        rulings: {jack_target: own}
        expect: {scores: {left: [4, 8], center: [10, 5], right: [6, 12]}}

  - rules: [jack, suit-doubling]
    given:
      up: {center: [[JS, 6D], [2D, 4D]]}
    cases:
      - id: jack-passes-over-a-rivals-suit-doubled-card
        why: >-
          Seat 1's 2 is doubled by its suit, so the Jack takes its 4, for 4 + 8 = 12. Seat 0's
          higher diamond does not pair with that 4.
        rulings: {jack_target: any}
        expect: {scores: {center: [6, 12]}}
      - id: jack-leaves-a-rivals-pair-alone
        why: The Jack doubles his seat's 6, and seat 1's pair makes 2 × 2 + 4 = 8.
        rulings: {jack_target: own}
        expect: {scores: {center: [12, 8]}}

  - rules: [jack]
    given:
      up: {center: [[5S], [3D], [JC, 8H]]}
    cases:
      - id: third-seats-jack-doubles-his-own-card
        why: Seat 2's Jack doubles its 8 and neither of the lower cards.
        rulings: {jack_target: own}
        expect: {scores: {center: [5, 3, 16]}}
      - id: third-seats-jack-searches-every-seat
        why: >-
          Seat 2's Jack doubles the lowest card in the zone, which is seat 1's 3 and not the next
          seat's 5.
        rulings: {jack_target: any}
        expect: {scores: {center: [5, 6, 8]}}

  - id: jack-wins-a-zone-as-the-last-card
    why: The Jack acts before the zone is settled, and 4 × 2 beats 7.
    rules: [jack, capture]
    given:
      hands: [[], [JD]]
      up: {center: [[7S], [4H]]}
    steps:
      - do: play JD center
        expect:
          took: [[], [7S, 4H, JD]]

  - id: jack-doubles-only-the-lowest-at-settlement
    why: The Jack makes 2 × 2 + 5 = 9, which loses to 10. Doubling the 5 would have won.
    rules: [jack, capture]
    given:
      hands: [[], [10D]]
      up: {left: [[5H, JS, 2C], []]}
    steps:
      - do: play 10D left
        expect:
          took: [[], [5H, JS, 2C, 10D]]

  - id: jack-and-suit-together-win-by-one
    why: The suit doubles the 2 and the Jack the 5, so 14 beats 13. Doubling the 2 again would only tie.
    rules: [jack, suit-doubling, capture]
    given:
      hands: [[2H], []]
      up: {right: [[JS, 5H], [6D, 7C]]}
    steps:
      - do: play 2H right
        expect:
          took: [[JS, 5H, 2H, 6D, 7C], []]

  - rules: [jack, capture]
    given:
      hands: [[JS], []]
      up: {center: [[5H], [4D]]}
    steps: [play JS center]
    cases:
      - id: jack-wins-the-zone-for-his-seat
        why: The Jack doubles his seat's 5, and 10 beats 4.
        rulings: {jack_target: own}
        expect: {took: [[JS, 5H, 4D], []]}
      - id: jack-wins-the-zone-for-a-rival
        why: The Jack doubles the rival's 4, and 8 beats 5.
        rulings: {jack_target: any}
        expect: {took: [[], [JS, 5H, 4D]]}

  - id: jack-spent-on-an-ace-loses-a-zone
    why: The ace played last draws the Jack away from the 4, and 1 × 2 + 4 loses to 7.
    rules: [jack, values, capture]
    given:
      hands: [[AH], []]
      up: {center: [[JS, 4C], [7D]]}
    steps:
      - do: play AH center
        expect:
          took: [[], [JS, 4C, AH, 7D]]

  - id: third-seats-jack-wins-a-zone
    why: Seat 2's Jack doubles its 4, and 8 beats both 7 and 6.
    rules: [jack, capture]
    given:
      hands: [[], [], [JC]]
      up: {center: [[7S], [6D], [4H]]}
    steps:
      - do: play JC center
        expect:
          took: [[], [], [7S, 6D, 4H, JC]]

  - rules: [jack, capture]
    given:
      hands: [[], [JC]]
      up: {left: [[4S, JD], [4C]], center: [[5H], [5D]]}
    steps: [play JC center]
    cases:
      - id: weaker-suit-wins-a-level-zone-with-a-jack
        why: >-
          The cards are equal in each zone, so the Jack doubles the club on the left and the heart
          in the center. Each wins the zone for his rival.
        rulings: {jack_tie: weaker_suit, jack_target: any}
        expect: {took: [[5H, 5D, JC], [4S, JD, 4C]]}
      - id: jacks-seat-wins-a-level-zone
        why: >-
          The cards are equal in each zone, so the seat with the Jack wins it, whatever the suits.
        rulings: {jack_target: own}
        expect: {took: [[4S, JD, 4C], [5H, 5D, JC]]}
      - id: favoured-seat-wins-a-level-zone
        why: >-
          The cards are equal in each zone, so each Jack doubles his own seat's, and wins by 8 to 4
          and 10 to 5.
        rulings: {jack_target: any, jack_tie: his_seat}
        expect: {took: [[4S, JD, 4C], [5H, 5D, JC]]}

  - id: jack-chooses-between-the-tops-of-two-pairs
    why: The suits double the 2 and the 3, which leaves the 8 and the 6. The Jack takes the 6, for 4 + 8 + 6 + 12 = 30.
    rules: [jack, suit-doubling]
    given:
      up: {center: [[2S, 8S, JC, 3H, 6H], [9D]]}
    expect:
      scores: {center: [30, 9]}

  # Witnesses of `jack_target`, by seat count. A rival has a lower candidate than the Jack's own
  # seat. No zone has two Jacks, and none is held.
  - why: The Jack's seat has a 7 and a 9, and its rival a 3.
    rules: [jack]
    given:
      up: {center: [[JS, 9C, 7H], [3D]]}
    cases:
      - id: jack-facing-a-lower-card-own
        why: He doubles the 7, 14 + 9 = 23.
        rulings: {jack_target: own}
        expect: {scores: {center: [23, 3]}}
      - id: jack-facing-a-lower-card-any
        why: He doubles the rival's 3 to 6.
        rulings: {jack_target: any}
        expect: {scores: {center: [16, 6]}}

  - why: The Jack's seat has a 9, the next seat a 6 and the seat before a 4.
    rules: [jack]
    given:
      up: {center: [[4D], [JH, 9C], [6S]]}
    cases:
      - id: three-seats-jack-between-two-lower-rivals-own
        why: He doubles the 9 to 18.
        rulings: {jack_target: own}
        expect: {scores: {center: [4, 18, 6]}}
      - id: three-seats-jack-between-two-lower-rivals-any
        why: He doubles only the 4, the lowest of all.
        rulings: {jack_target: any}
        expect: {scores: {center: [8, 9, 6]}}

  - why: Every seat has a 5, and the Jack's seat has the spade.
    rules: [jack]
    given:
      up: {center: [[5D], [5C], [5H], [JD, 5S]]}
    cases:
      - id: four-seats-jack-among-four-fives-own
        why: He doubles the spade.
        rulings: {jack_target: own}
        expect: {scores: {center: [5, 5, 5, 10]}}
      - id: four-seats-jack-among-four-fives-any
        why: He doubles seat 1's club, the weakest suit.
        rulings: {jack_tie: weaker_suit, jack_target: any}
        expect: {scores: {center: [5, 10, 5, 5]}}
      - id: four-seats-jack-among-four-fives-his-seat
        why: He may double any of the four, and favours the spade of his own seat.
        rulings: {jack_target: any, jack_tie: his_seat}
        expect: {scores: {center: [5, 5, 5, 10]}}

  - why: Seat 1's 2 is doubled by its suit, 2 x 2 + 9 = 13, so it is no candidate.
    rules: [jack, suit-doubling]
    given:
      up: {center: [[8S], [2H, 9H], [JC, 10D], [7C], [6D]]}
    cases:
      - id: five-seats-jack-passes-over-a-rivals-pair-own
        why: The Jack doubles his own 10.
        rulings: {jack_target: own}
        expect: {scores: {center: [8, 13, 20, 7, 6]}}
      - id: five-seats-jack-passes-over-a-rivals-pair-any
        why: The Jack doubles seat 4's 6.
        rulings: {jack_target: any}
        expect: {scores: {center: [8, 13, 10, 7, 12]}}

  - why: Seat 1's ace is face down, so it is no candidate.
    rules: [jack, face-down]
    given:
      up: {center: [[JS, 8D], [], [7H], [9S], [10C], [3C]]}
      down: {center: [[], [AH], [], [KD], [], []]}
    cases:
      - id: six-seats-jack-passes-over-a-buried-ace-own
        why: The Jack doubles his own 8.
        rulings: {jack_target: own}
        expect: {scores: {center: [16, 0, 7, 9, 10, 3]}}
      - id: six-seats-jack-passes-over-a-buried-ace-any
        why: The Jack doubles the last seat's 3.
        rulings: {jack_target: any}
        expect: {scores: {center: [8, 0, 7, 9, 10, 6]}}

  - why: Each side has a Jack, and neither reaches the ace in the center.
    rules: [jack]
    given:
      up:
        left: [[], [], [2D], [], [], [], [JH, 6S]]
        center: [[3S], [AC], [5H], [7D], [8C], [10S], [3H]]
        right: [[JC, 9D], [], [], [], [4H], [], []]
    cases:
      - id: seven-seats-jack-on-each-side-own
        why: They double their own 6 and 9.
        rulings: {jack_target: own}
        expect: {scores: {left: [0, 0, 2, 0, 0, 0, 12], right: [18, 0, 0, 0, 4, 0, 0]}}
      - id: seven-seats-jack-on-each-side-any
        why: They double seat 2's 2 and seat 4's 4.
        rulings: {jack_target: any}
        expect: {scores: {left: [0, 0, 4, 0, 0, 0, 6], right: [9, 0, 0, 0, 8, 0, 0]}}

  # From here on, every seat still in has a face-up card in the zone that is compared, and no two
  # share a suit there. So neither `flank_rivals` nor `suit_scope` arises.
  - why: Seat 2's 3 is doubled by its suit, 6 + 9 = 15, so the lowest candidate is seat 3's 5.
    rules: [jack]
    given:
      up: {center: [[6S], [JC, 8D], [3H, 9H], [5C]]}
    cases:
      - id: four-seats-jack-looks-past-a-doubled-three-own
        why: He doubles his own 8.
        rulings: {jack_target: own}
        expect: {scores: {center: [6, 16, 15, 5]}}
      - id: four-seats-jack-looks-past-a-doubled-three-any
        why: He doubles the 5.
        rulings: {jack_target: any}
        expect: {scores: {center: [6, 8, 15, 10]}}

  - why: Seat 2 has only the Jack that it bid.
    rules: [jack]
    given:
      up: {center: [[7S], [4D], [JS], [9H], [6C]]}
    cases:
      - id: five-seats-jack-bid-against-four-numbers-own
        why: He has no candidate.
        rulings: {jack_target: own}
        expect: {scores: {center: [7, 4, 0, 9, 6]}}
      - id: five-seats-jack-bid-against-four-numbers-any
        why: He doubles seat 1's 4.
        rulings: {jack_target: any}
        expect: {scores: {center: [7, 8, 0, 9, 6]}}

  - why: A King has taken seat 3's ace, which leaves its 7 as the lowest card.
    rules: [jack]
    given:
      out: [1, 4]
      up: {center: [[JD, 10S], [], [8D], [7H], [], [9C]]}
      down: {center: [[], [], [], [AH], [], [KS]]}
    cases:
      - id: six-seats-jack-finds-what-a-king-left-own
        why: The Jack doubles his own 10.
        rulings: {jack_target: own}
        expect: {scores: {center: [20, 0, 8, 7, 0, 9]}}
      - id: six-seats-jack-finds-what-a-king-left-any
        why: The Jack doubles the 7.
        rulings: {jack_target: any}
        expect: {scores: {center: [10, 0, 8, 14, 0, 9]}}

  - why: On the left, the Jack's seat has the lowest card, a 4, but its suit has doubled it.
    rules: [jack]
    given:
      out: [0, 2, 3, 5]
      up:
        left: [[], [JH, 4S, 7S], [], [], [5D], [], [6C]]
        center: [[], [2D], [], [], [9H], [], [10C]]
    cases:
      - id: seven-seats-jack-with-a-pair-on-a-side-own
        why: He doubles his own 7, 8 + 14 = 22.
        rulings: {jack_target: own}
        expect: {scores: {left: [0, 22, 0, 0, 5, 0, 6]}}
      - id: seven-seats-jack-with-a-pair-on-a-side-any
        why: He doubles seat 4's 5, and his own seat has 8 + 7 = 15.
        rulings: {jack_target: any}
        expect: {scores: {left: [0, 15, 0, 0, 10, 0, 6]}}

  - id: rivals-higher-heart-hides-no-card-from-a-jack
    why: >-
      The 2 and the 9 of hearts belong to two seats, so their suit has doubled neither, and the 2 is
      the lowest candidate: 2 × 2 + 5 = 9.
    rules: [jack, suit-doubling]
    given:
      hands: [[3D], [4D]]
      up: {center: [[2H, 5C, JS], [9H]]}
    expect: {scores: {center: [9, 9]}}
