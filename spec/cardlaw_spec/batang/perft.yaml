# Stock positions, with their lines of play at depth 1, 2 and so on. ../perft.md explains them.

- id: opening
  why: From a fresh deck, stashes fill up and the first unloading comes.
  given:
    deck: [G7, E3, N5, G1, E11, N13, G9, E5, N3, G13]
  counts: [2, 4, 8, 16, 32, 64, 240, 900, 2886]

- id: full-stashes
  why: Every order of unloading is a line of its own, and a seat that is done is passed over.
  given:
    starter: 1
    penny: E3
    deck: [N5, G11, E7, N1, G3]
    stashes: [[G1, E3, N7], [G5, E9, N11]]
    abacuses: [[], [G13]]
  counts: [16, 160, 340, 544, 544, 256, 64, 0]

- id: three-seats
  why: The seats finish one by one, until the last moves again and again.
  given:
    starter: 2
    penny: G9
    deck: [E1, N3, G5, E13]
    stashes: [[N9], [G9, E5, N13], [G3, E7]]
    abacuses: [[G7, N5, E11], [G11], [N7, E9, G1]]
  counts: [2, 20, 40, 66, 72, 44, 18, 4, 0]

- id: seat-out
  why: The turn passes over a seat that is out, and wraps round.
  given:
    to_move: 3
    starter: 3
    out: [0]
    penny: E5
    stashes: [[], [G3, N3], [E9], [E5, N9, G13]]
    abacuses: [[], [E7, G7], [G11, N5, E1], [N11]]
  counts: [10, 20, 40, 112, 204, 204, 116, 44, 8, 0]

- id: deck-runs-out
  why: Four seats draw the last cards, and fill their abacuses from their stashes.
  given:
    to_move: 3
    starter: 1
    penny: G1
    stashes: [[G1, E1], [G3, E3, N3], [G5, E5, N5], [G7, E7]]
    abacuses: [[N1, G9], [E9, N9], [G11, E11], [N7, N11]]
  counts: [2, 4, 16, 96, 384, 1536, 1152, 0]

- id: five-seats-fill
  why: Each seat fills in an order of its choice. One is done, and one has no choice.
  given:
    phase: fill
    to_move: 3
    starter: 4
    penny: E13
    stashes: [[G1, E1, N1], [], [G3], [G5, E5, N5], [G7, E7, N7]]
    abacuses: [[E3], [N3, G9, E9, N9], [G11, E11, N11], [G13], [E13, N13]]
  counts: [6, 36, 216, 216, 0]

- id: most-actions
  why: Five full stashes and empty abacuses give each seat in turn the 16 actions that are the most.
  given:
    penny: G5
    deck: [G13, E13]
    stashes: [[N13, N11, N9], [G1, E1, N1], [G3, E3, N3], [G7, E7, N7], [G5, E5, N5]]
  counts: [16, 256]
