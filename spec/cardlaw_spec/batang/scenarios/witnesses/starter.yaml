# yaml-language-server: $schema=../../../schemas/scenario-file.schema.json
game: batang
scenarios:
  # These rounds end with every seat tied: only then does another round follow
  # however the rulings `tie` and `match` are read.
  - id: start-rotates
    why: All three seats score 2, so nobody goes out, and the start passes from seat 0 to seat 1.
    rules: [next-round]
    rulings: {starter: rotate}
    given: &three-seats
      to_move: 2
      deck: [G13]
      penny: E9
      abacuses: [[G1, G5, E1, E3], [G7, G9, E5, E9], [N1, N3, E11]]
    steps:
      - do: abacus G13
        expect: {phase: shuffle, out: [], starter: 1}

  - id: start-stays-with-seat-zero
    why: All three seats score 2, so nobody goes out, and seat 0 begins again.
    rules: [next-round]
    rulings: {starter: lowest}
    given: *three-seats
    steps:
      - do: abacus G13
        expect: {phase: shuffle, out: [], starter: 0}

  - id: rival-begins-the-replay
    why: Both seats score 2, so the round is played again, and this time seat 1 draws first.
    rules: [next-round]
    rulings: {starter: rotate}
    given: &two-seats
      to_move: 1
      deck: [G9]
      penny: E3
      abacuses: [[G1, G5, E1, E3], [G7, E5, E9]]
    steps:
      - do: abacus G9
        expect: {phase: shuffle, out: [], starter: 1}

  - id: same-seat-begins-the-replay
    why: Both seats score 2, so the round is played again, and seat 0 draws first once more.
    rules: [next-round]
    rulings: {starter: lowest}
    given: *two-seats
    steps:
      - do: abacus G9
        expect: {phase: shuffle, out: [], starter: 0}

  - id: start-rotates-whoever-finishes
    why: Seat 1 is the last of four to finish, and all score 2. The start passes to it from seat 0, and not on to seat 2.
    rules: [next-round]
    rulings: {starter: rotate}
    given: &four-seats
      to_move: 1
      deck: [G7]
      penny: E13
      stashes: [[], [N1], [], []]
      abacuses: [[N3, N5, G3, E1], [N7, N9, E5], [N11, N13, G11, E9], [G13, G9, E7, E13]]
    steps:
      - do: abacus G7
        expect: {phase: shuffle, out: [], starter: 1}

  - id: start-stays-whoever-finishes
    why: Seat 1 is the last of four to finish, and all score 2. Seat 0 begins again all the same.
    rules: [next-round]
    rulings: {starter: lowest}
    given: *four-seats
    steps:
      - do: abacus G7
        expect: {phase: shuffle, out: [], starter: 0}

  - id: start-rotates-by-one-of-five
    why: All five seats score 0. The start moves one seat forward, to seat 1, and not back to seat 4.
    rules: [next-round]
    rulings: {starter: rotate}
    given: &five-seats
      to_move: 4
      deck: [E13]
      penny: E9
      abacuses: [[N1, N3, G1, E1], [N5, N7, G3, E3], [N9, N11, G5, E5], [G7, E7, G9, E9], [G11, E11, G13]]
    steps:
      - do: abacus E13
        expect: {phase: shuffle, out: [], starter: 1}

  - id: start-stays-with-the-first-of-five
    why: All five seats score 0, so all are still in, and the lowest of them, seat 0, begins again.
    rules: [next-round]
    rulings: {starter: lowest}
    given: *five-seats
    steps:
      - do: abacus E13
        expect: {phase: shuffle, out: [], starter: 0}
