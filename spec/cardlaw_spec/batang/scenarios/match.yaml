# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: batang
scenarios:
  - id: two-seat-game-ends-with-one-out
    why: Seat 1 goes out with -8 against 16. One seat is left, so the game is over under either option and nothing more is accepted.
    rules: [match]
    given:
      to_move: 1
      deck: [G9]
      penny: G7
      abacuses: [[G1, G3, G5, G7], [E3, E5, E9]]
    steps:
      - do: abacus G9
        expect: {phase: over, to_move: null, out: [1], legal: []}
      - illegal: abacus G11
      - illegal: shuffle G1 G3 G5 G7 G9 G11 G13 E1 E3 E5 E7 E9 E11 E13 N1 N3 N5 N7 N9 N11 N13

  - id: nothing-is-legal-once-over
    why: A game that is loaded already over stays over, and refuses each of the four verbs.
    rules: [match, round]
    players: 3
    given: {phase: over, out: [2, 0]}
    expect: {phase: over, to_move: null, out: [0, 2], legal: []}
    steps:
      - illegal: stash G1
      - illegal: abacus G1
      - illegal: fill G1
      - illegal: shuffle G1 G3 G5 G7 G9 G11 G13 E1 E3 E5 E7 E9 E11 E13 N1 N3 N5 N7 N9 N11 N13

  - rules: [match]
    given:
      deck: [G7]
      penny: E9
      stashes: [[N3, N1], [N5], [N7]]
      abacuses: [[G1, G3, G5], [E1, E3, E5, E7], [G9, G11, G13, E9]]
    cases:
      - id: table-is-cleared-for-the-next-round
        why: >-
          Seat 1 goes out with -16. Every card, its own and the stashed ones too, returns to the
          deck, and the penny is lifted.
        rulings: {match: last_standing}
        steps: [abacus G7]
        expect:
          phase: shuffle
          to_move: null
          out: [1]
          penny: null
          stashes: [[], [], []]
          abacuses: [[], [], []]
          scores: [0, 0, 0]
          legal: []
      - id: first-seat-out-ends-the-game
        why: >-
          Seat 1 goes out with -16, and the game is over with two winners. No further round can be
          shuffled.
        rulings: {match: one_round}
        steps:
          - do: abacus G7
            expect: {phase: over, to_move: null, out: [1], legal: []}
          - illegal: shuffle G1 G3 G5 G7 G9 G11 G13 E1 E3 E5 E7 E9 E11 E13 N1 N3 N5 N7 N9 N11 N13

  - id: last-seat-standing-wins
    why: Seats 0 and 2 are out, and seat 1 follows with -16 against 24. That leaves seat 3 alone, and the game is over.
    rules: [match]
    rulings: {match: last_standing}
    given:
      to_move: 3
      out: [2, 0]
      deck: [G11]
      penny: E7
      abacuses: [[], [E1, E3, E5, E7], [], [G1, G3, G9]]
    steps:
      - do: abacus G11
        expect: {phase: over, to_move: null, out: [0, 1, 2], legal: []}

  - id: two-seats-left-play-on
    why: Seat 2 is the third of five to go out, with -16. Two seats are left, so there is another round.
    rules: [match]
    rulings: {match: last_standing}
    given:
      to_move: 3
      out: [4, 1]
      deck: [G11]
      penny: E7
      abacuses: [[G1, G3, G5, G7], [], [E1, E3, E5, E7], [G9, E9, G13], []]
    steps:
      - do: abacus G11
        expect: {phase: shuffle, to_move: null, out: [1, 2, 4]}

  - rules: [match, tie]
    given:
      to_move: 3
      deck: [G13]
      penny: G9
      abacuses: [[E1, E3, E5, E7], [G1, G3, E9, E11], [N1, G5, G7, G9], [N3, N5, G11]]
    steps: [abacus G13]
    cases:
      - id: two-out-at-once-and-two-play-on
        why: >-
          Seats 0 and 1 tie for lowest at -16 and go out together. Two of the four are left, so the
          game goes on.
        rulings: {match: last_standing, tie: all}
        expect: {phase: shuffle, out: [0, 1]}
      - id: two-out-at-once-end-the-game
        why: >-
          Seats 0 and 1 tie for lowest at -16 and go out together, which ends the game just as one
          seat would.
        rulings: {match: one_round, tie: all}
        expect: {phase: over, out: [0, 1]}
      - id: one-round-game-needs-a-loser
        why: >-
          Seats 0 and 1 tie for lowest at -16 and both stay. With nobody out, even a game of one
          round is played again.
        rulings: {match: one_round, tie: nobody}
        expect: {phase: shuffle, out: [], penny: null, abacuses: [[], [], [], []]}
      - id: round-without-a-loser-is-cleared-too
        why: >-
          Seats 0 and 1 tie for lowest at -16 and both stay. The table is cleared as after any other
          round.
        rulings: {match: last_standing, tie: nobody}
        expect: {phase: shuffle, out: [], penny: null, abacuses: [[], [], [], []]}

  - id: new-round-starts-from-nothing
    why: After a tie at 8, no card, score or penny is carried over, and seats that were done draw again.
    rules: [match, tie, round]
    rulings: {full_tie: nobody}
    given:
      deck: [G5]
      penny: G11
      stashes: [[N1], []]
      abacuses: [[G1, G3, E1], [G7, E3, E7, G11]]
    steps:
      - abacus G5
      - shuffle N1 N3
      - abacus N1
      - do: abacus N3
        expect:
          phase: play
          penny: null
          stashes: [[], []]
          scores: [0, 0]

  # Witnesses of `match`, by seat count.
  - rules: [match]
    given:
      to_move: 2
      deck: [G9]
      penny: G13
      abacuses: [[G1, G3, G5, G7], [E1, E3, G11, G13], [E5, E7, E9]]
    steps: [abacus G9]
    cases:
      - id: two-of-three-play-on
        why: Seat 2 goes out with the lowest score, -12, and the other two play another round.
        rulings: {match: last_standing}
        expect: {phase: shuffle, out: [2]}
      - id: two-of-three-win
        why: Seat 2 goes out with the lowest score, -12, and the other two have won.
        rulings: {match: one_round}
        expect: {phase: over, out: [2]}

  - rules: [match]
    given:
      to_move: 3
      deck: [E13]
      penny: E9
      abacuses: [[G7, G9, G11, G13], [E1, E3, E5, E7], [G1, G3, N1, E9], [G5, N3, E11]]
    steps: [abacus E13]
    cases:
      - id: three-play-on-without-the-starter
        why: >-
          Seat 0, which began the game, goes out with the highest score, 40, and the other three
          play another round.
        rulings: {match: last_standing}
        expect: {phase: shuffle, out: [0]}
      - id: three-win-against-the-starter
        why: >-
          Seat 0, which began the game, goes out with the highest score, 40, and the other three
          have won.
        rulings: {match: one_round}
        expect: {phase: over, out: [0]}

  - why: Twenty cards fill five abacuses with one to spare.
    rules: [match]
    given:
      to_move: 4
      deck: [G13]
      penny: E13
      abacuses: [[G1, G3, N1, N3], [G5, E1, N5, N7], [G7, G9, E3, N9], [E7, E9, E11, E13], [G11, E5, N11]]
    steps: [abacus G13]
    cases:
      - id: four-of-five-play-on
        why: Seat 3 goes out with the lowest score, -40, and four seats play another round.
        rulings: {match: last_standing}
        expect: {phase: shuffle, out: [3]}
      - id: four-of-five-win
        why: Seat 3 goes out with the lowest score, -40, and four seats have won.
        rulings: {match: one_round}
        expect: {phase: over, out: [3]}
