# Stock positions, with their lines of play at depth 1, 2 and so on. ../perft.md explains them.

- id: opening
  why: From a fresh deck, stashes fill up and the first unloading comes.
  given:
    deck: [G7, E3, N5, G1, E11, N13, G9, E5, N3, G13]
  counts: [2, 4, 8, 16, 32, 64, 240, 900, 2886]

- id: full-stashes
  why: Every order of unloading is a line of its own, and a seat that is done is passed over.
  given:
    penny: E3
    deck: [N5, G11, E7, N1, G3]
    stashes: [[G1, E3, N7], [G5, E9, N11]]
    abacuses: [[], [G13]]
  counts: [16, 160, 340, 544, 544, 256, 64, 0]

- id: three-seats
  why: The seats finish one by one, until the last moves again and again.
  given:
    to_move: 1
    penny: G9
    deck: [E1, N3, G5, E13]
    stashes: [[N9], [G9, E5, N13], [G3, E7]]
    abacuses: [[G7, N5, E11], [G11], [N7, E9, G1]]
  counts: [10, 20, 40, 64, 62, 44, 18, 4, 0]

- id: seat-out
  why: The turn passes over a seat that is out, and wraps round.
  given:
    to_move: 3
    starter: 2
    out: [0]
    penny: E5
    stashes: [[], [G3, N3], [], [E5, N9, G13]]
    abacuses: [[], [E7, G7], [G11, N5, E1], [N11]]
  counts: [10, 20, 40, 112, 204, 228, 176, 108, 44, 8, 0]

- id: deck-runs-out
  why: Four seats draw the last cards, and fill their abacuses from their stashes.
  given:
    penny: G1
    stashes: [[G1, E1], [G3, E3, N3], [G5, E5, N5], [G7, E7]]
    abacuses: [[N1, G9], [E9, N9], [G11, E11], [N7, N11]]
  counts: [2, 8, 32, 64, 256, 336, 144, 0]

- id: five-seats-fill
  why: Each seat fills in an order of its choice. One is done, and one has no stash.
  given:
    phase: fill
    to_move: 3
    penny: E13
    stashes: [[G1, E1, N1], [G3], [], [G5, E5, N5], [G7, E7, N7]]
    abacuses: [[E3], [N3, G9, E9, N9], [G11, E11, N11], [G13], [E13, N13]]
  counts: [6, 36, 216, 0]
