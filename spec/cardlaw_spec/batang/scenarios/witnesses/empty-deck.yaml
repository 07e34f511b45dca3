# yaml-language-server: $schema=../../../schemas/scenario-file.schema.json
game: batang
scenarios:
  - id: empty-deck-starts-the-filling
    why: Seat 0 stashes the last card with all four seats short, so seat 1 is the first to fill.
    rules: [empty-deck]
    rulings: {empty_deck: fill}
    given: &four-seats
      deck: [N13]
      penny: G13
      stashes: [[N1, N3], [N5, N7, E3], [N9, G9], [E5, N11]]
      abacuses: [[G1, G3, E1], [G5, G7], [E9, E11, E13], [G11, E7, G13]]
    steps:
      - do: stash N13
        expect: {phase: fill, to_move: 1, out: []}

  - id: empty-deck-ends-the-round
    why: Seat 0 stashes the last card with all four seats short. Of 3, 12, -33 and 17, the Good penny puts seat 2 out.
    rules: [empty-deck]
    rulings: {empty_deck: score}
    given: *four-seats
    steps:
      - do: stash N13
        expect: {to_move: null, out: [2]}

  - id: empty-deck-voids-the-round
    why: Seat 0 stashes the last card with all four seats short, so the round is played again with nobody out.
    rules: [empty-deck]
    rulings: {empty_deck: redeal}
    given: *four-seats
    steps:
      - do: stash N13
        expect: {phase: shuffle, to_move: null, out: []}

  - id: one-seat-of-five-is-left-to-fill
    why: Seat 2 finishes with the last card, which leaves only seat 3 short, so seat 3 fills.
    rules: [empty-deck]
    rulings: {empty_deck: fill}
    given: &five-seats
      to_move: 2
      deck: [N1]
      penny: E13
      stashes: [[], [], [N7], [N9, N11], []]
      abacuses: [[G1, G3, E1, N3], [G5, E3, N5, E7], [G9, G11, G13], [G7, E5], [N13, E9, E11, E13]]
    steps:
      - do: abacus N1
        expect: {phase: fill, to_move: 3, out: []}

  - id: one-seat-of-five-is-scored-short
    why: Seat 2 finishes with the last card, and the round ends without waiting for seat 3. Of 9, 3, 33, 2 and -33, the Evil penny puts seat 2 out.
    rules: [empty-deck]
    rulings: {empty_deck: score}
    given: *five-seats
    steps:
      - do: abacus N1
        expect: {to_move: null, out: [2]}

  - id: one-seat-of-five-spoils-the-round
    why: Seat 2 finishes with the last card, but seat 3 is still short, so all five play the round again.
    rules: [empty-deck]
    rulings: {empty_deck: redeal}
    given: *five-seats
    steps:
      - do: abacus N1
        expect: {phase: shuffle, to_move: null, out: []}
