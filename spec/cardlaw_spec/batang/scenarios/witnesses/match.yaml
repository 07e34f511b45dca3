# yaml-language-server: $schema=../../../schemas/scenario-file.schema.json
game: batang
scenarios:
  - id: two-of-three-play-on
    why: Seat 2 goes out with the lowest score, -12, and the other two play another round.
    rules: [match]
    rulings: {match: last_standing}
    given: &three-seats
      to_move: 2
      deck: [G9]
      penny: G13
      abacuses: [[G1, G3, G5, G7], [E1, E3, G11, G13], [E5, E7, E9]]
    steps:
      - do: abacus G9
        expect: {phase: shuffle, out: [2]}

  - id: two-of-three-win
    why: Seat 2 goes out with the lowest score, -12, and the other two have won.
    rules: [match]
    rulings: {match: one_round}
    given: *three-seats
    steps:
      - do: abacus G9
        expect: {phase: over, out: [2]}

  - id: three-play-on-without-the-starter
    why: Seat 0, which began the game, goes out with the highest score, 40, and the other three play another round.
    rules: [match]
    rulings: {match: last_standing}
    given: &four-seats
      to_move: 3
      deck: [E13]
      penny: E9
      abacuses: [[G7, G9, G11, G13], [E1, E3, E5, E7], [G1, G3, N1, E9], [G5, N3, E11]]
    steps:
      - do: abacus E13
        expect: {phase: shuffle, out: [0]}

  - id: three-win-against-the-starter
    why: Seat 0, which began the game, goes out with the highest score, 40, and the other three have won.
    rules: [match]
    rulings: {match: one_round}
    given: *four-seats
    steps:
      - do: abacus E13
        expect: {phase: over, out: [0]}

  - id: four-of-five-play-on
    why: Twenty cards fill five abacuses with one to spare. Seat 3 goes out with the lowest score, -40, and four seats play another round.
    rules: [match]
    rulings: {match: last_standing}
    given: &five-seats
      to_move: 4
      deck: [G13]
      penny: E13
      abacuses: [[G1, G3, N1, N3], [G5, E1, N5, N7], [G7, G9, E3, N9], [E7, E9, E11, E13], [G11, E5, N11]]
    steps:
      - do: abacus G13
        expect: {phase: shuffle, out: [3]}

  - id: four-of-five-win
    why: Twenty cards fill five abacuses with one to spare. Seat 3 goes out with the lowest score, -40, and four seats have won.
    rules: [match]
    rulings: {match: one_round}
    given: *five-seats
    steps:
      - do: abacus G13
        expect: {phase: over, out: [3]}
