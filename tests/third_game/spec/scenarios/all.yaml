game: snatch
scenarios:
  - id: shuffle-starts-play
    why: Seat 0 moves first.
    rules: [shuffle]
    steps:
      - illegal: take
      - do: shuffle X4
        expect: {to_move: 0, legal: [take, give]}

  - id: take-then-give
    why: Seat 0 takes the 4, and seat 1 gives it the 5.
    rules: [turn]
    given: {deck: [X4, X5]}
    steps:
      - take
      - do: give
        expect: {piles: [[X4, X5], []], to_move: 0}

  - id: cards-add-up
    why: 2 + 3 = 5.
    rules: [score]
    given: {piles: [[X2, X3], [X6]]}
    expect: {scores: [5, 6]}

  - why: Seat 0 has the ace.
    rules: [score]
    given: {piles: [[X1], [X6]]}
    cases:
      - {id: low-ace, rulings: {ace: low}, expect: {scores: [1, 6]}}
      - {id: high-ace, rulings: {ace: high}, expect: {scores: [7, 6]}}

  - id: last-card-ends-it
    why: Seat 0 has 15, and seat 1 at most 12.
    rules: [end]
    given: {piles: [[X4, X5], [X1, X2, X3]]}
    steps:
      - do: take
        expect: {phase: over, out: [1]}
