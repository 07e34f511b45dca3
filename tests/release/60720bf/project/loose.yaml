# True under the defaults, but it does not name `tie`. `lint --fix` adds that.
game: batang
scenarios:
  - id: own-unnamed
    why: Two seats share the lowest score.
    rules: [tie]
    given: {to_move: 2, deck: [G11], penny: G3, abacuses: [[E1, E3, E5, E7], [E9, E11, G1, G3], [G5, G7, G9]]}
    steps:
      - {do: abacus G11, expect: {out: [0, 1]}}
