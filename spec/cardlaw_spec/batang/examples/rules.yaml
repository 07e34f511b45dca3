# What the examples of ../rules.md claim. A `why` quotes the example, under its rule, that it stands
# for. The rulebook marks an example wherever the reader's options make one of its claims false.
game: batang
scenarios:
  - id: turn
    why: seat 2 moves
    rules: [turn]
    given: {penny: G7, deck: [E5, N3], abacuses: [[], [G1, G3, G5, G7], []]}
    steps: [illegal: abacus N3, {do: abacus E5, expect: {to_move: 2}}]

  - id: stash-limit
    why: is legal, and
    rules: [stash-limit]
    given: {deck: [G9], stashes: [[G1, E3, N5], []]}
    steps: [illegal: stash G9, abacus G9]

  - id: unload
    why: makes the abacus
    rules: [unload]
    given: {deck: [G9], stashes: [[G1, E3, N5], []], abacuses: [[G3], []]}
    steps:
      - illegal: abacus G9 N5 E3 G1
      - {do: abacus G9 N5 E3, expect: {abacuses: [[G3, G9, N5, E3], []], stashes: [[G1], []]}}

  - id: penny
    why: the penny is still on
    rules: [penny]
    given: {deck: [E7, N3], stashes: [[G11, G1, G3], []]}
    steps: [{do: abacus E7 G11, expect: {penny: E7}}, {do: stash N3, expect: {penny: E7}}]

  - why: every seat has yet to fill
    rules: [empty-deck]
    given:
      to_move: 2
      penny: E13
      deck: [N13]
      stashes: [[G1, N1], [N11, G13], [E1, N3], [E11, E13]]
      abacuses: [[G3, N5, E3], [G5, E5, G11], [G7, N7, E7], [G9, E9, N9]]
    steps: [stash N13]
    cases:
      - {id: next-fills, rulings: {fill_order: next_seat}, expect: {phase: fill, to_move: 3}}
      - {id: drawer-fills, rulings: {fill_order: drawer}, expect: {phase: fill, to_move: 2}}

  - id: score
    why: only 0 to multiply
    rules: [score]
    given: {abacuses: [[G5, E9, N3, G1], []]}
    expect: {scores: [-11, 0]}

  - why: Three seats score 4, 4 and 10
    rules: [tie]
    given: {penny: G7, deck: [G3], abacuses: [[G7, E3, G5, E5], [G9, E9, G11, E7], [G1, N1, N7]]}
    steps: [{do: abacus G3, expect: {final_scores: [4, 4, 10]}}]
    cases:
      - {id: tie-all, rulings: {tie: all}, expect: {out: [0, 1]}}
      - {id: tie-nobody, rulings: {tie: nobody}, expect: {out: []}}
      - {id: tie-first, rulings: {tie: first}, expect: {out: [0]}}
