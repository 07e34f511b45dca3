# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: batang
scenarios:
  - id: waiting-seat-draws-nothing
    why: Seat 1 may put the top card neither in a stash nor on an abacus. Then the two change places.
    rules: [out-of-turn]
    given: {deck: [G7, E3]}
    steps:
      - illegal: stash G7 by 1
      - illegal: abacus G7 by 1
      - {do: stash G7 by 0, expect: {stashes: [[G7], []], to_move: 1}}
      - illegal: stash E3 by 0
      - illegal: abacus E3 by 0
      - {do: abacus E3 by 1, expect: {abacuses: [[], [E3]]}}

  - id: waiting-seat-unloads-neither-stash
    why: Both stashes are full, and seat 0 may unload neither its own nor that of the seat to move.
    rules: [out-of-turn, unload]
    given: {to_move: 1, penny: G1, deck: [N7], stashes: [[G1, E3, N5], [G9, E11, N13]]}
    steps:
      - illegal: abacus N7 by 0
      - illegal: abacus N7 G1 by 0
      - illegal: abacus N7 G9 E11 by 0
      - {do: abacus N7 G9 by 1, expect: {abacuses: [[], [N7, G9]]}}

  - id: done-seat-does-not-draw-the-last-card
    why: Seat 0 is done. It cannot choose for seat 1 where the card goes that would end the round.
    rules: [out-of-turn, done]
    given: {penny: G7, deck: [E7], abacuses: [[G1, G3, G5, G7], [E1, E3, E5]]}
    steps:
      - illegal: abacus E7 by 0
      - illegal: stash E7 by 0
      - {do: abacus E7 by 1, expect: {out: [0]}}

  - id: starter-is-the-only-one-to-start
    why: Seat 2 of three begins the round, and neither the seat before it nor the one after may.
    rules: [out-of-turn, round]
    rulings: {starter: rotate}
    given: {phase: shuffle, starter: 2}
    players: 3
    steps:
      - illegal: stash G1 by 2
      - shuffle N3 G7
      - illegal: stash N3 by 0
      - illegal: abacus N3 by 1
      - {do: stash N3 by 2, expect: {to_move: 0}}
      - illegal: abacus G7 by 2
      - illegal: stash G7 by 1

  - id: seats-that-are-out-or-done-are-passed
    why: Of four seats, one is out and one is done, and neither may take the turn that passes them.
    rules: [out-of-turn, turn]
    rulings: {match: last_standing}
    given: {out: [1], penny: G7, deck: [N3, E9], abacuses: [[], [], [G1, G3, G5, G7], []]}
    steps:
      - {do: abacus N3 by 0, expect: {to_move: 3}}
      - illegal: abacus E9 by 1
      - illegal: stash E9 by 1
      - illegal: stash E9 by 2
      - illegal: abacus E9 by 0
      - {do: abacus E9 by 3, expect: {to_move: 0}}

  - id: fills-come-in-turn
    why: The deck is empty. Seats fill one at a time, and none moves another's cards.
    rules: [out-of-turn, empty-deck]
    rulings: {empty_deck: fill}
    given:
      phase: fill
      to_move: 1
      penny: G1
      stashes: [[G1, G3], [G5, G7], [G9, G11], [G13]]
      abacuses: [[E1, E3, E5], [E7, E9, E11], [E13, N1, N3, N5], [N7, N9, N11, N13]]
    steps:
      - illegal: fill G1 by 0
      - illegal: fill G5 by 0
      - illegal: fill G5 by 2
      - illegal: fill G13 by 3
      - {do: fill G5 by 1, expect: {to_move: 0}}
      - illegal: fill G3 by 1

  - id: last-card-of-the-deck-is-not-up-for-grabs
    why: One card is left, and the seats that still have room must leave it to seat 1.
    rules: [out-of-turn]
    given:
      to_move: 1
      penny: G1
      deck: [N13]
      stashes: [[G1, G3], [G5, G7], [G9, G11], [G13, E1]]
      abacuses: [[E3, E5, E7], [E9, E11, E13], [N1, N3, N5], [N7, N9, N11]]
    steps:
      - illegal: abacus N13 by 0
      - illegal: stash N13 by 2
      - illegal: abacus N13 by 3
      - abacus N13 by 1

  - id: each-of-five-waits-for-each-other
    why: The turn goes once round a full table, and each time no other seat may draw.
    rules: [out-of-turn]
    given: {deck: [G11, E5, N3, G1, E13], stashes: [[], [], [], [], []]}
    steps:
      - illegal: abacus G11 by 1
      - illegal: stash G11 by 2
      - illegal: abacus G11 by 3
      - illegal: stash G11 by 4
      - abacus G11 by 0
      - illegal: abacus E5 by 0
      - illegal: abacus E5 by 2
      - illegal: stash E5 by 3
      - illegal: abacus E5 by 4
      - stash E5 by 1
      - illegal: stash N3 by 0
      - illegal: abacus N3 by 1
      - illegal: abacus N3 by 3
      - illegal: stash N3 by 4
      - abacus N3 by 2
      - illegal: abacus G1 by 0
      - illegal: stash G1 by 1
      - illegal: abacus G1 by 2
      - illegal: abacus G1 by 4
      - stash G1 by 3
      - illegal: stash E13 by 0
      - illegal: abacus E13 by 1
      - illegal: stash E13 by 2
      - illegal: abacus E13 by 3
      - abacus E13 by 4
