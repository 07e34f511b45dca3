# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - rules: [jack-pair, jack]
    given:
      up: {center: [[8S, JS, 5C, JD, 3H], [10D]]}
    cases:
      - id: second-jack-doubles-the-next-lowest
        why: Two Jacks double the 3 and the 5, for 6 + 10 + 8 = 24.
        rulings: {more_jacks: next_lowest}
        expect: {scores: {center: [24, 10]}}
      - id: second-jack-adds-nothing
        why: Two Jacks double the 3 once, for 6 + 5 + 8 = 19.
        rulings: {more_jacks: once}
        expect: {scores: {center: [19, 10]}}
      - id: second-jack-doubles-the-lowest-again
        why: Two Jacks make the 3 count four times, for 12 + 5 + 8 = 25.
        rulings: {more_jacks: redouble}
        expect: {scores: {center: [25, 10]}}

  - rules: [jack-pair, jack]
    rulings: {flank_home: counts}
    given:
      up: {left: [[], [JS, 5H, JD]]}
    cases:
      - id: second-jack-runs-out-of-candidates
        why: The first Jack doubles the only number card, and the second has none to double.
        rulings: {more_jacks: next_lowest}
        expect: {scores: {left: [0, 10]}}
      - id: two-jacks-double-an-only-card-once
        why: The only number card counts twice, however many Jacks lie with it.
        rulings: {more_jacks: once}
        expect: {scores: {left: [0, 10]}}
      - id: two-jacks-redouble-an-only-card
        why: The second Jack needs no second card, and the 5 counts four times.
        rulings: {more_jacks: redouble}
        expect: {scores: {left: [0, 20]}}

  - rules: [jack-pair, jack]
    given:
      hands: [[2S], []]
      up: {center: [[10C], [9S, JS, 3C, JD, 7H, JH, 5D]]}
    cases:
      - id: three-jacks-double-three-cards
        why: Three Jacks double all but the 9, for (3 + 5 + 7) × 2 + 9 = 39.
        rulings: {more_jacks: next_lowest}
        expect: {scores: {center: [10, 39]}}
      - id: three-jacks-double-one-card-once
        why: Three Jacks double the 3 once, for 6 + 5 + 7 + 9 = 27.
        rulings: {more_jacks: once}
        expect: {scores: {center: [10, 27]}}
      - id: three-jacks-make-eight-times
        why: Three doublings make the 3 count eight times, not four or six, for 24 + 5 + 7 + 9 = 45.
        rulings: {more_jacks: redouble}
        expect: {scores: {center: [10, 45]}}

  - rules: [jack-pair, jack]
    rulings: {flank_home: counts}
    given:
      up: {right: [[JS, JD, 10H, JH, JC, 3S], []]}
    cases:
      - id: four-jacks-double-each-card-once
        why: >-
          Four Jacks have two candidates and do not start round again, so the total is (3 + 10) × 2
          = 26.
        rulings: {more_jacks: next_lowest}
        expect: {scores: {right: [26, 0]}}
      - id: four-jacks-act-as-one
        why: Four Jacks double the 3 once, for 6 + 10 = 16.
        rulings: {more_jacks: once}
        expect: {scores: {right: [16, 0]}}
      - id: four-jacks-make-sixteen-times
        why: The Jacks stay with the 3 even when it has outgrown the 10, for 3 × 16 + 10 = 58.
        rulings: {more_jacks: redouble}
        expect: {scores: {right: [58, 0]}}

  - rules: [jack-pair, jack]
    given:
      up: {center: [[4H, JS, 7S, 4C, JD], [9D]]}
    cases:
      - id: two-jacks-double-both-equal-cards
        why: >-
          The next lowest card may have the same value. Both fours are doubled, for 8 + 8 + 7 = 23.
        rulings: {more_jacks: next_lowest}
        expect: {scores: {center: [23, 9]}}
      - id: two-jacks-double-one-of-two-equal-cards
        why: Just one of the fours is doubled, for 8 + 4 + 7 = 19.
        rulings: {more_jacks: once}
        expect: {scores: {center: [19, 9]}}
      - id: two-jacks-redouble-one-of-two-equal-cards
        why: Both Jacks take the same 4, for 16 + 4 + 7 = 27.
        rulings: {more_jacks: redouble}
        expect: {scores: {center: [27, 9]}}

  - rules: [jack-pair, jack, suit-doubling]
    given:
      up: {center: [[JS, 3H, JD, 6H, 2C], [10S]]}
    cases:
      - id: second-jack-skips-a-suit-doubled-card
        why: The suit doubles the 3, so the Jacks take the 2 and the 6, for 4 + 6 + 12 = 22.
        rulings: {more_jacks: next_lowest}
        expect: {scores: {center: [22, 10]}}
      - id: two-jacks-and-a-suit-double-two-cards
        why: The suit doubles the 3 and the Jacks the 2, for 4 + 6 + 6 = 16.
        rulings: {more_jacks: once}
        expect: {scores: {center: [16, 10]}}
      - id: redoubling-leaves-a-suit-doubled-card-alone
        why: The suit doubles the 3, and the Jacks make the 2 count four times, for 8 + 6 + 6 = 20.
        rulings: {more_jacks: redouble}
        expect: {scores: {center: [20, 10]}}

  - rules: [jack-pair, jack]
    given:
      up: {center: [[JS, 2H, 3C], [JD, 5C, 8S]]}
    cases:
      - id: rival-jacks-each-serve-their-seat
        why: >-
          Jacks of different seats share no candidates. They make 2 × 2 + 3 = 7 and 5 × 2 + 8 = 18.
        rulings: {jack_target: own}
        expect: {scores: {center: [7, 18]}}
      - id: rival-jacks-double-the-zones-two-lowest
        why: The two lowest cards are both seat 0's, which makes 4 + 6 = 10 against 5 + 8.
        rulings: {jack_target: any, more_jacks: next_lowest}
        expect: {scores: {center: [10, 13]}}
      - id: rival-jacks-double-the-zones-lowest-once
        why: The two seats' Jacks together double the 2, for 4 + 3 = 7 against 5 + 8.
        rulings: {jack_target: any, more_jacks: once}
        expect: {scores: {center: [7, 13]}}
      - id: rival-jacks-redouble-the-zones-lowest
        why: Both seats' Jacks double the 2, for 8 + 3 = 11 against 5 + 8.
        rulings: {jack_target: any, more_jacks: redouble}
        expect: {scores: {center: [11, 13]}}

  - rules: [jack-pair, jack]
    rulings: {more_jacks: next_lowest}
    given:
      up: {center: [[JS, JD, 2H, 9C], [5S]]}
    cases:
      - id: second-jack-keeps-to-his-seat
        why: The Jacks double their seat's 2 and 9, for 22, and pass over the rival's 5.
        rulings: {jack_target: own}
        expect: {scores: {center: [22, 5]}}
      - id: second-jack-crosses-to-a-rival
        why: The first Jack doubles his seat's 2, for 4 + 9 = 13, and the second the rival's 5.
        rulings: {jack_target: any}
        expect: {scores: {center: [13, 10]}}

  - id: jacks-in-different-zones-are-no-pair
    why: Each Jack doubles the lowest card of his own zone once. Left is 4 + 5 and center is 6 + 7.
    rules: [jack-pair, jack]
    given:
      up: {left: [[JS, 2H, 5C], [9D]], center: [[JD, 3C, 7H], [10S]]}
    expect:
      scores: {left: [9, 9], center: [13, 10]}

  - rules: [jack-pair, jack, capture]
    given:
      hands: [[JD], []]
      up: {center: [[JS, 3H, 5C], [9S, 7D]]}
    steps: [play JD center]
    cases:
      - id: two-jacks-on-two-cards-tie-a-zone
        why: The second Jack makes 6 + 10 = 16, exactly level with 9 + 7.
        rules: [jack-pair, jack, tie]
        rulings: {more_jacks: next_lowest}
        expect: {took: [[JS, JD, 3H, 5C], [9S, 7D]]}
      - id: idle-second-jack-loses-a-zone
        why: The second Jack leaves the total at 6 + 5 = 11, which loses to 16.
        rulings: {more_jacks: once}
        expect: {took: [[], [JS, JD, 3H, 5C, 9S, 7D]]}
      - id: redoubling-jack-wins-a-zone
        why: The second Jack makes 12 + 5 = 17, which beats 16.
        rulings: {more_jacks: redouble}
        expect: {took: [[JS, JD, 3H, 5C, 9S, 7D], []]}

  - rules: [jack-pair, jack, tie]
    rulings: {more_jacks: next_lowest}
    given:
      hands: [[JC], []]
      up: {center: [[JS, JD, JH, 2H, 3S, 5D], [10S, 10H]]}
    steps: [play JC center]
    cases:
      - id: fourth-jack-is-idle-at-settlement
        why: >-
          Three Jacks make (2 + 3 + 5) × 2 = 20 and the fourth has no candidate, so the zone is
          level with two tens.
        rulings: {jack_target: own}
        expect: {took: [[JS, JD, JH, JC, 2H, 3S, 5D], [10S, 10H]]}
      - id: fourth-jack-hands-a-rival-the-zone
        why: >-
          Three Jacks make (2 + 3 + 5) × 2 = 20. The fourth doubles one of the rival's tens, and 30
          wins.
        rules: [jack-pair, jack, capture]
        rulings: {jack_target: any}
        expect: {took: [[], [JS, JD, JH, JC, 2H, 3S, 5D, 10S, 10H]]}

  - id: four-jacks-double-once-at-settlement
    why: Four Jacks make 2 × 2 + 3 + 5 = 12, exactly level with 8 + 4.
    rules: [jack-pair, jack, tie]
    rulings: {more_jacks: once}
    given:
      hands: [[JC], []]
      up: {center: [[JS, JD, JH, 2H, 3S, 5D], [8S, 4C]]}
    steps:
      - do: play JC center
        expect:
          took: [[JS, JD, JH, JC, 2H, 3S, 5D], [8S, 4C]]

  - id: four-jacks-redouble-at-settlement
    why: Four Jacks make the ace count 16 times, exactly level with 9 + 7.
    rules: [jack-pair, jack, tie]
    rulings: {more_jacks: redouble}
    given:
      hands: [[JC], []]
      up: {center: [[JS, JD, JH, AH], [9S, 7C]]}
    steps:
      - do: play JC center
        expect:
          took: [[JS, JD, JH, JC, AH], [9S, 7C]]

  - rules: [jack-pair, jack, capture]
    given:
      hands: [[], [JD]]
      up: {center: [[JS, 2H, 3C], [5C, 4S]]}
    steps: [play JD center]
    cases:
      - id: answering-jack-wins-for-his-seat
        why: Each Jack doubles his own seat's lowest card, so seat 1 wins by 4 × 2 + 5 to 2 × 2 + 3.
        rulings: {jack_target: own}
        expect: {took: [[], [JS, 2H, 3C, 5C, 4S, JD]]}
      - id: answering-jack-doubles-a-rivals-second-card
        why: Seat 1's Jack doubles seat 0's 3, so seat 0 wins by 4 + 6 to 9.
        rulings: {jack_target: any, more_jacks: next_lowest}
        expect: {took: [[JS, 2H, 3C, 5C, 4S, JD], []]}
      - id: answering-jack-changes-nothing
        why: The 2 is doubled already, so seat 1's Jack does nothing, and it wins by 9 to 4 + 3.
        rulings: {jack_target: any, more_jacks: once}
        expect: {took: [[], [JS, 2H, 3C, 5C, 4S, JD]]}
      - id: answering-jack-redoubles-a-rivals-card
        why: Seat 1's Jack doubles seat 0's 2 again, so seat 0 wins by 8 + 3 to 9.
        rulings: {jack_target: any, more_jacks: redouble}
        expect: {took: [[JS, 2H, 3C, 5C, 4S, JD], []]}

  # Witnesses of `more_jacks`, by seat count. The Jacks of a zone belong to one seat, which also has
  # the lowest candidates, so `jack_target` plays no part.
  - why: Two Jacks stand with a 3, a 5 and an 8.
    rules: [jack-pair, jack]
    given:
      up: {center: [[JS, 5C, JH, 3D, 8S], [9H]]}
    cases:
      - id: two-jacks-over-three-cards-next-lowest
        why: They double the 3 and the 5, 6 + 10 + 8 = 24.
        rulings: {more_jacks: next_lowest}
        expect: {scores: {center: [24, 9]}}
      - id: two-jacks-over-three-cards-once
        why: Together they double the 3, 6 + 5 + 8 = 19.
        rulings: {more_jacks: once}
        expect: {scores: {center: [19, 9]}}
      - id: two-jacks-over-three-cards-redouble
        why: Each doubles the 3, 12 + 5 + 8 = 25.
        rulings: {more_jacks: redouble}
        expect: {scores: {center: [25, 9]}}

  - why: The last seat has three Jacks with a 2, a 4 and a 7.
    rules: [jack-pair, jack]
    given:
      up: {center: [[9S], [10D], [JS, 7C, JD, 2H, JC, 4S]]}
    cases:
      - id: three-seats-three-jacks-at-the-last-seat-next-lowest
        why: All three cards are doubled, 4 + 8 + 14 = 26.
        rulings: {more_jacks: next_lowest}
        expect: {scores: {center: [9, 10, 26]}}
      - id: three-seats-three-jacks-at-the-last-seat-once
        why: Only the 2 is doubled, 4 + 4 + 7 = 15.
        rulings: {more_jacks: once}
        expect: {scores: {center: [9, 10, 15]}}
      - id: three-seats-three-jacks-at-the-last-seat-redouble
        why: The 2 counts eight times, 16 + 4 + 7 = 27.
        rulings: {more_jacks: redouble}
        expect: {scores: {center: [9, 10, 27]}}

  - why: Seat 1 has all four Jacks, and its 3 and 5 are the only candidates at the table.
    rules: [jack-pair, jack]
    rulings: {flank_home: counts}
    given:
      up: {center: [[], [JS, JD, 5D, JH, JC, 3S], [], []]}
      down: {center: [[8H], [], [QC], [10S]]}
    cases:
      - id: four-seats-four-jacks-over-two-cards-next-lowest
        why: Two Jacks are idle, 6 + 10 = 16.
        rulings: {more_jacks: next_lowest}
        expect: {scores: {center: [0, 16, 0, 0]}}
      - id: four-seats-four-jacks-over-two-cards-once
        why: Only the 3 is doubled, 6 + 5 = 11.
        rulings: {more_jacks: once}
        expect: {scores: {center: [0, 11, 0, 0]}}
      - id: four-seats-four-jacks-over-two-cards-redouble
        why: The 3 counts sixteen times, 48 + 5 = 53.
        rulings: {more_jacks: redouble}
        expect: {scores: {center: [0, 53, 0, 0]}}

  - why: Seat 3's 2 is doubled by its suit, which leaves its 4 and 6 to two Jacks.
    rules: [jack-pair, jack, suit-doubling]
    given:
      up: {center: [[7H], [8D], [9C], [JD, 6S, 2S, JC, 4H], [10D]]}
    cases:
      - id: five-seats-two-jacks-beside-a-pair-next-lowest
        why: They double both, 4 + 8 + 12 = 24.
        rulings: {more_jacks: next_lowest}
        expect: {scores: {center: [7, 8, 9, 24, 10]}}
      - id: five-seats-two-jacks-beside-a-pair-once
        why: Together they double the 4, 4 + 8 + 6 = 18.
        rulings: {more_jacks: once}
        expect: {scores: {center: [7, 8, 9, 18, 10]}}
      - id: five-seats-two-jacks-beside-a-pair-redouble
        why: Each doubles the 4, 4 + 16 + 6 = 26.
        rulings: {more_jacks: redouble}
        expect: {scores: {center: [7, 8, 9, 26, 10]}}

  - why: Seat 0 has two Jacks on the left and seat 5 two on the right, and each pair acts apart.
    rules: [jack-pair, jack]
    given:
      up:
        left: [[JS, JH, 2D, 5C], [], [], [8H], [], []]
        center: [[6S], [7D], [10C], [AH], [6D], [7C]]
        right: [[], [], [9S], [], [], [4S, JD, 3H, JC]]
    cases:
      - id: six-seats-two-jacks-on-each-side-next-lowest
        why: They make 4 + 10 = 14 and 6 + 8 = 14.
        rulings: {more_jacks: next_lowest}
        expect: {scores: {left: [14, 0, 0, 8, 0, 0], right: [0, 0, 9, 0, 0, 14]}}
      - id: six-seats-two-jacks-on-each-side-once
        why: They make 4 + 5 = 9 and 6 + 4 = 10.
        rulings: {more_jacks: once}
        expect: {scores: {left: [9, 0, 0, 8, 0, 0], right: [0, 0, 9, 0, 0, 10]}}
      - id: six-seats-two-jacks-on-each-side-redouble
        why: They make 8 + 5 = 13 and 12 + 4 = 16.
        rulings: {more_jacks: redouble}
        expect: {scores: {left: [13, 0, 0, 8, 0, 0], right: [0, 0, 9, 0, 0, 16]}}

  - why: A King has taken one of seat 6's three Jacks, and two stand with an ace and a 4.
    rules: [jack-pair, jack, face-down]
    given:
      up: {center: [[5H], [6C], [7S], [8D], [9H], [10C], [JH, 4D, JC, AS]]}
      down: {center: [[], [], [KD], [], [], [], [JS]]}
    cases:
      - id: seven-seats-two-jacks-and-a-buried-third-next-lowest
        why: They double both, 2 + 8 = 10.
        rulings: {more_jacks: next_lowest}
        expect: {scores: {center: [5, 6, 7, 8, 9, 10, 10]}}
      - id: seven-seats-two-jacks-and-a-buried-third-once
        why: Together they double the ace, 2 + 4 = 6.
        rulings: {more_jacks: once}
        expect: {scores: {center: [5, 6, 7, 8, 9, 10, 6]}}
      - id: seven-seats-two-jacks-and-a-buried-third-redouble
        why: The ace counts four times, 4 + 4 = 8.
        rulings: {more_jacks: redouble}
        expect: {scores: {center: [5, 6, 7, 8, 9, 10, 8]}}

  # From here on, every seat still in has a face-up card in the zone that is compared, and no two
  # share a suit there. So neither `flank_rivals` nor `suit_scope` arises.
  - why: Seat 0 has two Jacks, a 2 and a 6.
    rules: [jack-pair, jack]
    given:
      up: {center: [[JS, 2H, JD, 6C], [9S], [7D]]}
    cases:
      - id: three-seats-two-jacks-with-the-two-lowest-cards-next-lowest
        why: They double both, 4 + 12 = 16.
        rulings: {more_jacks: next_lowest}
        expect: {scores: {center: [16, 9, 7]}}
      - id: three-seats-two-jacks-with-the-two-lowest-cards-once
        why: They double the 2, 4 + 6 = 10.
        rulings: {more_jacks: once}
        expect: {scores: {center: [10, 9, 7]}}
      - id: three-seats-two-jacks-with-the-two-lowest-cards-redouble
        why: The 2 counts four times, 8 + 6 = 14.
        rulings: {more_jacks: redouble}
        expect: {scores: {center: [14, 9, 7]}}

  - why: Seat 3's 2 is doubled by its suit, so the candidates are its 4 and its 5.
    rules: [jack-pair, jack]
    given:
      out: [0]
      up: {center: [[], [8S], [10C], [JH, 2D, 5D, JC, 4H]]}
    cases:
      - id: four-seats-two-jacks-reach-the-top-of-a-pair-next-lowest
        why: They double both, 4 + 8 + 10 = 22.
        rulings: {more_jacks: next_lowest}
        expect: {scores: {center: [0, 8, 10, 22]}}
      - id: four-seats-two-jacks-reach-the-top-of-a-pair-once
        why: They double the 4, 4 + 8 + 5 = 17.
        rulings: {more_jacks: once}
        expect: {scores: {center: [0, 8, 10, 17]}}
      - id: four-seats-two-jacks-reach-the-top-of-a-pair-redouble
        why: The 4 counts four times, 4 + 16 + 5 = 25.
        rulings: {more_jacks: redouble}
        expect: {scores: {center: [0, 8, 10, 25]}}

  - why: Seat 0 has three Jacks, an ace, a 3 and a 6.
    rules: [jack-pair, jack]
    given:
      out: [1, 2, 4]
      up: {center: [[6D, JS, AH, JD, 3S, JC], [], [], [9C], []]}
    cases:
      - id: five-seats-three-jacks-against-the-last-rival-next-lowest
        why: They double all three, 2 + 6 + 12 = 20.
        rulings: {more_jacks: next_lowest}
        expect: {scores: {center: [20, 0, 0, 9, 0]}}
      - id: five-seats-three-jacks-against-the-last-rival-once
        why: They double the ace, 2 + 3 + 6 = 11.
        rulings: {more_jacks: once}
        expect: {scores: {center: [11, 0, 0, 9, 0]}}
      - id: five-seats-three-jacks-against-the-last-rival-redouble
        why: The ace counts eight times, 8 + 3 + 6 = 17.
        rulings: {more_jacks: redouble}
        expect: {scores: {center: [17, 0, 0, 9, 0]}}

  - why: >-
      On the right, seat 1's 2 is doubled by its suit, 4 + 7 = 11, so seat 4's 3 and 4 are the
      lowest candidates.
    rules: [jack-pair, jack]
    given:
      out: [2, 3, 5]
      up:
        center: [[9S], [5H], [], [], [8C], []]
        right: [[6H], [7D, 2D], [], [], [JD, 3C, JH, 4S], []]
    cases:
      - id: six-seats-two-jacks-beside-a-rivals-doubled-two-next-lowest
        why: They double both, 6 + 8 = 14.
        rulings: {more_jacks: next_lowest}
        expect: {scores: {right: [6, 11, 0, 0, 14, 0]}}
      - id: six-seats-two-jacks-beside-a-rivals-doubled-two-once
        why: They double the 3, 6 + 4 = 10.
        rulings: {more_jacks: once}
        expect: {scores: {right: [6, 11, 0, 0, 10, 0]}}
      - id: six-seats-two-jacks-beside-a-rivals-doubled-two-redouble
        why: The 3 counts four times, 12 + 4 = 16.
        rulings: {more_jacks: redouble}
        expect: {scores: {right: [6, 11, 0, 0, 16, 0]}}

  - why: A King has taken seat 6's ace, which leaves its two Jacks a 2 and a 7.
    rules: [jack-pair, jack]
    given:
      out: [0, 1, 3, 4]
      up: {center: [[], [], [8D], [], [], [10C], [JS, 2S, JC, 7H]]}
      down: {center: [[], [], [KH], [], [], [], [AD]]}
    cases:
      - id: seven-seats-two-jacks-after-their-ace-is-taken-next-lowest
        why: They double both, 4 + 14 = 18.
        rulings: {more_jacks: next_lowest}
        expect: {scores: {center: [0, 0, 8, 0, 0, 10, 18]}}
      - id: seven-seats-two-jacks-after-their-ace-is-taken-once
        why: They double the 2, 4 + 7 = 11.
        rulings: {more_jacks: once}
        expect: {scores: {center: [0, 0, 8, 0, 0, 10, 11]}}
      - id: seven-seats-two-jacks-after-their-ace-is-taken-redouble
        why: The 2 counts four times, 8 + 7 = 15.
        rulings: {more_jacks: redouble}
        expect: {scores: {center: [0, 0, 8, 0, 0, 10, 15]}}

  - id: jack-outlives-his-fellow
    why: >-
      The King destroys one Jack, and the other still doubles a 4: 4 × 2 + 4 = 12. The two are equal,
      so it does not matter which was his.
    rules: [jack, king]
    rulings: {jack_target: own}
    given:
      hands: [[KD, 2S], [7C]]
      up: {right: [[10D], [4H, 4S, JC, JH]]}
    steps:
      - do: play KD right JH
        expect: {scores: {right: [10, 12]}}
