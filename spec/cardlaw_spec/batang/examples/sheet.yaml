# The examples of ../sheet.yaml. The reference works each out under the reader's options, so a `why`
# must be true under all of them. The events of `rules` are told, and the sums with `score`.
game: batang
scenarios:
  - id: a-stashed-card-follows
    why: With two cards in the stash, seat 0 draws G9, and wants to follow it with N5 on the abacus.
    rules: [unload, penny]
    given: {penny: E7, deck: [G9], stashes: [[G1, N5], []], abacuses: [[G3], [G11, E7]]}
    steps: [abacus G9 N5]

  - id: a-round-ends
    why: Seat 2 draws G1, which completes the last abacus.
    rules: [score, elimination, match, next-round]
    given:
      penny: E7
      deck: [G1]
      abacuses: [[G3, N5, E7, G9], [N7, G13, E1, E3], [G5, E9, N3]]
    steps: [abacus G1]

  - id: two-players-tie
    why: Two players share the lowest score.
    rules: [elimination, tie]
    given:
      penny: G7
      deck: [N5]
      abacuses: [[G1, G3, G5, G7], [G11, E3, G9, E1], [G13, E5, N3]]
    steps: [abacus N5]

  - id: everyone-ties
    why: Both players have the same score.
    rules: [elimination, tie]
    given: {penny: G7, deck: [E1], abacuses: [[G1, G3, G5, G7], [G11, E3, G9]]}
    steps: [abacus E1]

  - id: the-last-card-is-drawn
    why: Seat 1 draws N13, the last card, and stashes it.
    rules: [empty-deck, elimination]
    given:
      to_move: 1
      penny: E13
      deck: [N13]
      stashes: [[G1, N1], [N11], [E1, N3, G13], [E11]]
      abacuses: [[G3, N5, E3], [G5, E5, G11], [G7, N7, E7], [G9, E9, N9, E13]]
    steps: [stash N13]
