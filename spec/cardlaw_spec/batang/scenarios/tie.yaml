# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: batang
scenarios:
  - id: both-seats-tie
    why: Both seats score 8. A tie among every seat puts nobody out under either reading, and another round follows.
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
