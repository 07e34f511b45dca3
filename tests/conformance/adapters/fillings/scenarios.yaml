# As much of Batang as the fillings in this folder play.
game: batang
scenarios:
  - id: stash-and-then-refuse
    why: An action changes lists in place, and one that names the wrong card is refused.
    rules: [turn]
    given: {deck: [N1, N3]}
    expect: {legal: [stash N1, abacus N1], stashes: [[], []]}
    steps:
      - {do: stash N1, expect: {stashes: [[N1], []], to_move: 1}}
      - illegal: stash N5

  - id: nobody-to-move
    why: An empty list is sent as one, and a missing seat as null.
    rules: [round]
    expect: {legal: [], out: [], to_move: null, scores: [0, 0]}
