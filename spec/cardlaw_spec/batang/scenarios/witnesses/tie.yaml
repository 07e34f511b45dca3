# yaml-language-server: $schema=../../../schemas/scenario-file.schema.json
game: batang
scenarios:
  - id: tied-seats-all-go-out
    why: Seats 0 and 1 share the lowest score, -16, under a Good penny, and both go out.
    rules: [tie]
    rulings: {tie: all}
    given: &three-seats
      to_move: 2
      deck: [G11]
      penny: G3
      abacuses: [[E1, E3, E5, E7], [E9, E11, G1, G3], [G5, G7, G9]]
    steps:
      - do: abacus G11
        expect: {to_move: null, out: [0, 1]}

  - id: tied-seats-all-stay
    why: Seats 0 and 1 share the lowest score, -16, under a Good penny, and neither goes out.
    rules: [tie]
    rulings: {tie: nobody}
    given: *three-seats
    steps:
      - do: abacus G11
        expect: {to_move: null, out: []}

  - id: seats-across-the-table-go-out
    why: Of four seats, 1 and 3 share the highest score, 16, under an Evil penny, and both go out.
    rules: [tie]
    rulings: {tie: all}
    given: &four-seats
      to_move: 3
      deck: [E13]
      penny: E11
      abacuses: [[E3, E5, E7, N1], [G1, G5, G11, E1], [N3, N5, E9, E11], [G7, G9, G13]]
    steps:
      - do: abacus E13
        expect: {to_move: null, out: [1, 3]}

  - id: seats-across-the-table-stay
    why: Of four seats, 1 and 3 share the highest score, 16, under an Evil penny, and neither goes out.
    rules: [tie]
    rulings: {tie: nobody}
    given: *four-seats
    steps:
      - do: abacus E13
        expect: {to_move: null, out: []}

  - id: three-of-five-go-out
    why: Seats 0, 2 and 4 share the lowest score, -2, under a Good penny, and all three go out.
    rules: [tie]
    rulings: {tie: all}
    given: &five-seats
      to_move: 4
      deck: [G11]
      penny: G13
      abacuses: [[G1, G3, E1, E5], [N1, N3, N5, N7], [G5, G7, E3, E11], [N9, G9, E7, G13], [N11, N13, E13]]
    steps:
      - do: abacus G11
        expect: {to_move: null, out: [0, 2, 4]}

  - id: three-of-five-stay
    why: Seats 0, 2 and 4 share the lowest score, -2, under a Good penny, and none of them goes out.
    rules: [tie]
    rulings: {tie: nobody}
    given: *five-seats
    steps:
      - do: abacus G11
        expect: {to_move: null, out: []}
