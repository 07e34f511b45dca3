# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: batang
scenarios:
  - id: both-seats-tie
    why: Both seats score 8. A tie among every seat puts nobody out, and another round follows.
    rules: [tie]
    rulings: {full_tie: nobody}
    given:
      to_move: 1
      deck: [G11]
      penny: E1
      abacuses: [[G1, G3, G5, E1], [G7, E3, E7]]
    steps:
      - do: abacus G11
        expect: {phase: shuffle, out: []}

  - id: all-three-tie-for-highest
    why: All three seats score -2 under an Evil penny, so nobody goes out and another round follows.
    rules: [tie]
    rulings: {full_tie: nobody}
    given:
      to_move: 2
      deck: [E13]
      penny: E7
      abacuses: [[G1, G3, E1, E5], [G5, G9, E9, E7], [N1, N3, G11]]
    steps:
      - do: abacus E13
        expect: {phase: shuffle, out: []}

  - id: tie-at-the-safe-end-is-nothing
    why: Seats 0 and 1 share the highest score, 8, but the penny is Good. Seat 2 alone has the lowest, -20, and goes out.
    rules: [tie, elimination]
    given:
      to_move: 2
      deck: [G9]
      penny: G11
      abacuses: [[G1, G3, G5, E1], [G7, E3, E7, G11], [E5, E11, E13]]
    steps:
      - do: abacus G9
        expect: {out: [2]}

  - id: opposite-scores-do-not-tie
    why: The scores are 16, -16, 2 and 2 under an Evil penny. Neither the -16 nor the tie in the middle saves seat 0 or joins it.
    rules: [tie, elimination]
    given:
      to_move: 3
      deck: [E11]
      penny: E9
      abacuses: [[G1, G3, G5, G7], [E1, E3, E5, E7], [N1, N3, G11, E9], [N5, N7, G13]]
    steps:
      - do: abacus E11
        expect: {out: [0]}

  - why: Seats 0 and 2 share the highest score, 8, under an Evil penny.
    rules: [tie]
    given:
      to_move: 2
      deck: [E7]
      penny: E13
      abacuses: [[G1, G3, G5, E1], [G9, E5, E11, E13], [G7, G11, E3]]
    steps: [abacus E7]
    cases:
      - id: two-highest-both-go-out
        why: Both go out, which leaves seat 1 the winner.
        rulings: {tie: all}
        expect: {phase: over, out: [0, 2]}
      - id: two-highest-both-stay
        why: They stay in, and the next highest does not go in their place.
        rulings: {tie: nobody}
        expect: {phase: shuffle, out: []}
      - id: first-of-two-highest-goes-out
        why: Seat 0 began the round, so it alone goes out.
        rulings: {tie: first}
        expect: {out: [0]}

  - rules: [tie]
    given:
      to_move: 3
      deck: [G7]
      penny: E1
      abacuses: [[N1, N3, G3, E1], [N5, N7, G5, E3], [G1, G11, G13, N13], [N9, N11, E5]]
    steps: [abacus G7]
    cases:
      - id: three-of-four-go-out
        why: >-
          Seats 0, 1 and 3 share the lowest score, 2, against 325. That is not every seat, so all
          three go out.
        rulings: {tie: all}
        expect: {phase: over, out: [0, 1, 3]}
      - id: three-of-four-stay
        why: >-
          Seats 0, 1 and 3 share the lowest score, 2. A tie of three saves them just as a tie of two
          would.
        rulings: {tie: nobody}
        expect: {phase: shuffle, out: []}
      - id: first-of-three-tied-goes-out
        why: Seats 0, 1 and 3 share the lowest score, 2. Only the starter, seat 0, goes out.
        rulings: {tie: first}
        expect: {out: [0]}

  - rules: [tie]
    rulings: {match: last_standing}
    given:
      to_move: 4
      out: [2]
      deck: [G7]
      penny: G13
      abacuses: [[G1, E1, G3, E3], [N1, N3, G9, G11], [], [N5, G5, E5, G13], [N7, N9, E7]]
    steps: [abacus G7]
    cases:
      - id: tied-seats-join-those-already-out
        why: >-
          Seats 0 and 4 share the lowest score, 0, against 20 and 13. They join seat 2, and the two
          that are left play on.
        rulings: {tie: all}
        expect: {phase: shuffle, out: [0, 2, 4]}
      - id: tie-leaves-those-already-out
        why: >-
          Seats 0 and 4 share the lowest score, 0, and stay in. Seat 2 went out earlier and does not
          come back.
        rulings: {tie: nobody}
        expect: {phase: shuffle, out: [2]}
      - id: first-tied-seat-joins-those-already-out
        why: >-
          Seats 0 and 4 share the lowest score, 0. The starter, seat 0, joins seat 2, and three play
          on.
        rulings: {tie: first}
        expect: {phase: shuffle, out: [0, 2]}

  - id: every-seat-still-in-ties
    why: Only seats 1 and 2 are still in, and both score 8. That is every seat that counts, so neither goes out.
    rules: [tie]
    rulings: {full_tie: nobody, match: last_standing}
    given:
      to_move: 2
      out: [0]
      deck: [G11]
      penny: E1
      abacuses: [[], [G1, G3, G5, E1], [G7, E3, E7]]
    steps:
      - do: abacus G11
        expect: {phase: shuffle, out: [0]}

  - id: no-tie-with-a-seat-that-is-out
    why: Seat 1 has the lowest score, 0, and shares it only with seat 3, which is out. That is no tie, so seat 1 goes out.
    rules: [tie, elimination]
    rulings: {match: last_standing}
    given:
      to_move: 2
      out: [3]
      deck: [G13]
      penny: E9
      abacuses: [[G1, G3, G5, G7], [G11, E11, G9, E9], [N1, E1, E3], []]
    steps:
      - do: abacus G13
        expect: {out: [1, 3]}

  - id: two-opposite-scores-are-no-tie
    why: The scores are 16 and -16, the same but for the sign. Under an Evil penny the 16 goes out.
    rules: [tie, elimination]
    given:
      to_move: 1
      deck: [E7]
      penny: G7
      abacuses: [[G1, G3, G5, G7], [E1, E3, E5]]
    steps:
      - do: abacus E7
        expect: {phase: over, out: [0]}

  - id: both-seats-tie-at-zero-under-an-evil-penny
    why: Both seats score 0, which is the highest score as well as the lowest. Nobody goes out.
    rules: [tie]
    rulings: {full_tie: nobody}
    given:
      deck: [E3]
      penny: G9
      abacuses: [[G1, E1, G3], [N5, N7, E9, G9]]
    steps:
      - do: abacus E3
        expect: {phase: shuffle, out: []}

  - id: all-four-tie-for-highest
    why: All four seats score -2 under an Evil penny, so nobody goes out and another round follows.
    rules: [tie]
    rulings: {full_tie: nobody}
    given:
      to_move: 3
      deck: [E13]
      penny: E7
      abacuses: [[N1, N3, G1, E3], [N5, N7, G3, E5], [N9, N11, G5, E7], [G7, G13, E9]]
    steps:
      - do: abacus E13
        expect: {phase: shuffle, out: []}

  - id: losing-zero-does-not-tie-with-an-empty-chair
    why: Seat 1 scores 0 against 16. The empty abacus of seat 0, which is out, makes no tie, so seat 1 goes out.
    rules: [tie, elimination]
    rulings: {match: last_standing}
    given:
      out: [0]
      to_move: 2
      deck: [G7]
      penny: G5
      abacuses: [[], [N3, N5, N7, N9], [G1, G3, G5]]
    steps:
      - do: abacus G7
        expect:
          phase: over
          out: [0, 1]

  - why: Four seats score 0 and the fifth 169.
    rules: [tie]
    given:
      to_move: 4
      deck: [N13]
      penny: G13
      abacuses: [[N1, N3, N5, N7], [G1, G7, E3, E5], [G3, G5, E1, E7], [G9, E9, N9, N11], [G11, G13, E11]]
    steps: [abacus N13]
    cases:
      - id: four-of-five-go-out-together
        why: One seat would be left, so all four go out.
        rulings: {tie: all}
        expect: {phase: over, out: [0, 1, 2, 3]}
      - id: four-of-five-are-spared-together
        why: The lowest score is shared, so nobody goes out.
        rulings: {tie: nobody}
        expect: {phase: shuffle, out: []}

  - id: lone-loser-is-not-spared
    why: Only a tie spares a seat. Of 8, -20 and 2 under an Evil penny, seat 0 alone has the highest score, and goes out.
    rules: [tie, elimination]
    rulings: {tie: nobody}
    given:
      to_move: 2
      deck: [E9]
      penny: E13
      abacuses: [[G1, G3, G5, E1], [G9, E5, E11, E13], [N1, N3, G11]]
    steps:
      - do: abacus E9
        expect: {out: [0]}

  # Witnesses of `tie`, by seat count.
  - rules: [tie]
    given:
      to_move: 2
      deck: [G11]
      penny: G3
      abacuses: [[E1, E3, E5, E7], [E9, E11, G1, G3], [G5, G7, G9]]
    steps: [abacus G11]
    cases:
      - id: tied-seats-all-go-out
        why: Seats 0 and 1 share the lowest score, -16, under a Good penny, and both go out.
        rulings: {tie: all}
        expect: {to_move: null, out: [0, 1]}
      - id: tied-seats-all-stay
        why: Seats 0 and 1 share the lowest score, -16, under a Good penny, and neither goes out.
        rulings: {tie: nobody}
        expect: {to_move: null, out: []}
      - id: first-tied-seat-goes-out
        why: >-
          Seats 0 and 1 share the lowest score, -16, under a Good penny. Seat 0 began the round, and
          so goes out.
        rulings: {tie: first}
        expect: {to_move: null, out: [0]}

  - rules: [tie]
    given:
      to_move: 3
      deck: [E13]
      penny: E11
      abacuses: [[E3, E5, E7, N1], [G1, G5, G11, E1], [N3, N5, E9, E11], [G7, G9, G13]]
    steps: [abacus E13]
    cases:
      - id: seats-across-the-table-go-out
        why: >-
          Of four seats, 1 and 3 share the highest score, 16, under an Evil penny, and both go out.
        rulings: {tie: all}
        expect: {to_move: null, out: [1, 3]}
      - id: seats-across-the-table-stay
        why: >-
          Of four seats, 1 and 3 share the highest score, 16, under an Evil penny, and neither goes
          out.
        rulings: {tie: nobody}
        expect: {to_move: null, out: []}
      - id: nearer-seat-across-the-table-goes-out
        why: >-
          Of four seats, 1 and 3 share the highest score, 16, under an Evil penny. Going round from
          seat 0, seat 1 comes first.
        rulings: {tie: first}
        expect: {to_move: null, out: [1]}

  - rules: [tie]
    given:
      to_move: 4
      deck: [G11]
      penny: G13
      abacuses: [[G1, G3, E1, E5], [N1, N3, N5, N7], [G5, G7, E3, E11], [N9, G9, E7, G13], [N11, N13, E13]]
    steps: [abacus G11]
    cases:
      - id: three-of-five-go-out
        why: Seats 0, 2 and 4 share the lowest score, -2, under a Good penny, and all three go out.
        rulings: {tie: all}
        expect: {to_move: null, out: [0, 2, 4]}
      - id: three-of-five-stay
        why: >-
          Seats 0, 2 and 4 share the lowest score, -2, under a Good penny, and none of them goes
          out.
        rulings: {tie: nobody}
        expect: {to_move: null, out: []}
      - id: one-of-three-tied-among-five-goes-out
        why: >-
          Seats 0, 2 and 4 share the lowest score, -2, under a Good penny, and only the starter,
          seat 0, goes out.
        rulings: {tie: first}
        expect: {to_move: null, out: [0]}

  # `tie: first` counts from the starter.
  - id: tied-starter-is-the-first
    why: >-
      Seat 2 began the round, and shares the lowest score with seat 0: -1 - 3 - 5 - 7 = -16 = -9 -
      11 + 1 + 3. The count begins with the starter itself, so seat 2 goes out.
    rules: [tie]
    rulings: {tie: first, starter: rotate}
    given:
      starter: 2
      to_move: 1
      deck: [G11]
      penny: E7
      abacuses: [[E1, E3, E5, E7], [G5, G7, G9], [E9, E11, G1, G3]]
    steps:
      - do: abacus G11
        expect: {out: [2]}

  - id: first-tied-seat-is-counted-from-the-starter
    why: >-
      Seat 2 began the round. Of -15, 16, -20 and 16 under an Evil penny, seats 1 and 3 tie. Seat 3
      comes first from the starter, though seat 1 is lower and finished last.
    rules: [tie]
    rulings: {tie: first, starter: rotate}
    given:
      starter: 2
      to_move: 1
      deck: [E1]
      penny: E13
      abacuses: [[E3, E5, E7, N1], [G1, G5, G11], [N3, N5, E9, E11], [G7, G9, G13, E13]]
    steps:
      - do: abacus E1
        expect: {out: [3]}

  - id: count-for-the-first-tied-seat-wraps
    why: >-
      Seat 3 began the round, and seat 0 is out. Seats 1 and 2 tie at -16, below 32 and 13. The
      count passes seats 3, 4 and 0, and stops at seat 1.
    rules: [tie]
    rulings: {tie: first, starter: rotate, match: last_standing}
    given:
      starter: 3
      to_move: 2
      out: [0]
      deck: [G3]
      penny: E7
      abacuses: [[], [E1, E3, E5, E7], [E9, E11, G1], [G5, G7, G9, G11], [N1, N3, N5, G13]]
    steps:
      - do: abacus G3
        expect: {out: [0, 1]}

  # Witnesses of `full_tie`, by seat count.
  - why: >-
      Both seats score 6: (3 - 1) × 3 × 1 = 6 = 13 - 11 + 9 - 5.
    rules: [tie]
    given:
      to_move: 1
      deck: [E5]
      penny: G9
      abacuses: [[G3, E1, N3, N1], [G13, E11, G9]]
    steps:
      - abacus E5
    cases:
      - id: level-two-all-stay
        why: Nobody goes out, and the penny is lifted.
        rulings: {full_tie: nobody}
        expect: {to_move: null, out: [], penny: null}
      - id: level-two-lose-the-starter
        why: The starter, seat 0, goes out alone.
        rulings: {full_tie: first}
        expect: {to_move: null, out: [0]}
      - id: level-two-all-go-out
        why: Every seat goes out.
        rulings: {full_tie: all}
        expect: {to_move: null, out: [0, 1]}

  - why: >-
      All three seats score 10: (3 - 1) × 5 × 1, 13 - 11 + 1 + 7 and -3 - 7 + 9 + 11.
    rules: [tie]
    given:
      to_move: 2
      deck: [G11]
      penny: G7
      abacuses: [[G3, E1, N5, N1], [G13, E11, G1, G7], [E3, E7, G9]]
    steps:
      - abacus G11
    cases:
      - id: level-three-all-stay
        why: Nobody goes out, and the penny is lifted.
        rulings: {full_tie: nobody}
        expect: {to_move: null, out: [], penny: null}
      - id: level-three-lose-the-starter
        why: The starter, seat 0, goes out alone.
        rulings: {full_tie: first}
        expect: {to_move: null, out: [0]}
      - id: level-three-all-go-out
        why: Every seat goes out.
        rulings: {full_tie: all}
        expect: {to_move: null, out: [0, 1, 2]}

  - why: >-
      All four seats score 4. Three begin with two Neutral cards, and go on 5 - 1, 7 - 3 and 9 - 5.
      Seat 3 has 11 + 13 - 7 - 13.
    rules: [tie]
    given:
      to_move: 3
      deck: [E13]
      penny: E5
      abacuses: [[N1, N3, G5, E1], [N5, N7, G7, E3], [N9, N11, G9, E5], [G11, G13, E7]]
    steps:
      - abacus E13
    cases:
      - id: level-four-all-stay
        why: Nobody goes out, and the penny is lifted.
        rulings: {full_tie: nobody}
        expect: {to_move: null, out: [], penny: null}
      - id: level-four-lose-the-starter
        why: The starter, seat 0, goes out alone.
        rulings: {full_tie: first}
        expect: {to_move: null, out: [0]}
      - id: level-four-all-go-out
        why: Every seat goes out.
        rulings: {full_tie: all}
        expect: {to_move: null, out: [0, 1, 2, 3]}

  - why: All five seats score 0, since each Good card is met by the Evil card of its value.
    rules: [tie]
    given:
      to_move: 4
      deck: [G1]
      penny: E7
      abacuses: [[G13, E13, N1, N3], [N5, G11, E11, N7], [N9, N11, E9, G9], [G5, G7, E5, E7], [E1, G3, E3]]
    steps:
      - abacus G1
    cases:
      - id: level-five-all-stay
        why: Nobody goes out, and the penny is lifted.
        rulings: {full_tie: nobody}
        expect: {to_move: null, out: [], penny: null}
      - id: level-five-lose-the-starter
        why: The starter, seat 0, goes out alone.
        rulings: {full_tie: first}
        expect: {to_move: null, out: [0]}
      - id: level-five-all-go-out
        why: Every seat goes out.
        rulings: {full_tie: all}
        expect: {to_move: null, out: [0, 1, 2, 3, 4]}

  # The edges of `full_tie`.
  - why: >-
      Seats 0 and 2 are out. Seat 3 began the round, and ties with seat 1 at 1 + 3 + 5 - 1 = 8 = 7 -
      3 - 7 + 11.
    rules: [tie, match]
    rulings: {match: last_standing, starter: rotate}
    given:
      starter: 3
      to_move: 1
      out: [0, 2]
      deck: [G11]
      penny: E1
      abacuses: [[], [G7, E3, E7], [], [G1, G3, G5, E1]]
    steps:
      - abacus G11
    cases:
      - id: last-two-tie-and-the-starter-loses
        why: The starter goes out, and not the lower seat, so seat 1 has won.
        rulings: {full_tie: first}
        expect: {phase: over, out: [0, 2, 3]}
      - id: last-two-tie-and-nobody-wins
        why: Both go out, and the game is over with no seat in.
        rulings: {full_tie: all}
        expect: {phase: over, to_move: null, out: [0, 1, 2, 3], legal: []}

  - why: >-
      Seat 1 began the round, and all three score 2: 1 + 5 - 1 - 3, 7 + 9 - 5 - 9 and 0 - 11 + 13.
    rules: [tie, match, next-round]
    rulings: {starter: rotate}
    given:
      starter: 1
      to_move: 0
      deck: [E3]
      penny: G13
      abacuses: [[G1, G5, E1], [G7, G9, E5, E9], [N1, N3, E11, G13]]
    steps:
      - abacus E3
    cases:
      - id: two-play-on-after-a-tie-of-three
        why: Seat 1 goes out, and seat 2 begins the next round.
        rulings: {full_tie: first, match: last_standing}
        expect: {phase: shuffle, out: [1], starter: 2}
      - id: tie-of-three-ends-a-one-round-game
        why: Seat 1 goes out, and the other two have won.
        rulings: {full_tie: first, match: one_round}
        expect: {phase: over, out: [1]}
      - id: tie-of-all-is-not-spared-as-a-tie-of-some
        why: The ruling `tie` has no say, so all three go out.
        rulings: {full_tie: all, tie: nobody}
        expect: {phase: over, out: [0, 1, 2]}
      - id: tie-of-all-is-not-broken-as-a-tie-of-some
        why: The ruling `tie` has no say, so nobody goes out.
        rulings: {full_tie: nobody, tie: first}
        expect: {phase: shuffle, out: []}

  - why: >-
      Seats 1 and 2 share the lowest score, -1 - 3 - 5 - 7 = -16 = -9 - 11 + 1 + 3, against 32. That
      is not every seat, so `full_tie` has no say.
    rules: [tie]
    given:
      to_move: 2
      deck: [G3]
      penny: E7
      abacuses: [[G5, G7, G9, G11], [E1, E3, E5, E7], [E9, E11, G1]]
    steps:
      - abacus G3
    cases:
      - id: tie-of-some-is-not-ended-as-a-tie-of-all
        why: Nobody goes out.
        rulings: {full_tie: all, tie: nobody}
        expect: {out: []}
      - id: tie-of-some-is-not-broken-as-a-tie-of-all
        why: Both go out, and the starter does not.
        rulings: {full_tie: first, tie: all}
        expect: {out: [1, 2]}

  - id: five-seats-first-of-two-tied-neighbours-goes-out
    why: Seats 1 and 2 score 16, against 1, -20 and -13, and the penny is Evil. Going round from seat 0, seat 1 comes first.
    rules: [tie]
    rulings: {tie: first}
    given:
      penny: E13
      deck: [N1]
      abacuses: [[N3, G13, E5, E7], [G1, G3, G5, G7], [G11, E3, G9, E1], [N13, N5, E9, E11], [N7, N9, E13]]
    steps: [{do: abacus N1, expect: {out: [1]}}]
