# yaml-language-server: $schema=../../../schemas/scenario-file.schema.json
game: batang
scenarios:
  - id: only-the-forced-seat-unloads
    why: Seat 0 unloads from a full stash. Seat 1 has one card stashed and may not move it, wherever the drawn card goes.
    rules: [unload]
    rulings: {unloading: full_stash}
    given: &three-seats
      deck: [N1, N3, N5]
      penny: E11
      stashes: [[G1, G3, G5], [G7], [E7]]
      abacuses: [[], [G9, G11], [E9, E11]]
    steps:
      - abacus N1 G1
      - illegal: stash N3 G7
      - illegal: abacus N3 G7
      - illegal: abacus N5 E7

  - id: every-seat-unloads-after-the-abacus
    why: Seats 1 and 2 have one card stashed each. It may follow the drawn card to the abacus, but not be moved after stashing.
    rules: [unload]
    rulings: {unloading: any_abacus}
    given: *three-seats
    steps:
      - abacus N1 G1
      - illegal: stash N3 G7
      - abacus N3 G7
      - do: abacus N5 E7
        expect:
          abacuses: [[N1, G1], [G9, G11, N3, G7], [E9, E11, N5, E7]]

  - id: every-seat-unloads-either-way
    why: Seat 1 moves its stashed card after stashing the N3, which ends its turn, and seat 2 moves its own after the abacus.
    rules: [unload]
    rulings: {unloading: any_turn}
    given: *three-seats
    steps:
      - abacus N1 G1
      - stash N3 G7
      - illegal: abacus N3 G7
      - do: abacus N5 E7
        expect:
          abacuses: [[N1, G1], [G9, G11, G7], [E9, E11, N5, E7]]

  - id: rival-may-not-answer-an-unloading
    why: Seat 0 unloads from a full stash, which gives its rival, with two cards stashed, no right to do the same.
    rules: [unload]
    rulings: {unloading: full_stash}
    given: &two-seats
      deck: [N1, N3, N5]
      penny: E5
      stashes: [[G1, G3, G5], [E1, E3]]
      abacuses: [[], [E5]]
    steps:
      - abacus N1 G1
      - illegal: stash N3 E1
      - illegal: abacus N3 E1
      - illegal: abacus N5 G3

  - id: rivals-unload-turn-about
    why: The two seats unload on three turns running, each time after laying the drawn card on the abacus.
    rules: [unload]
    rulings: {unloading: any_abacus}
    given: *two-seats
    steps:
      - abacus N1 G1
      - illegal: stash N3 E1
      - abacus N3 E1
      - do: abacus N5 G3
        expect:
          abacuses: [[N1, G1, N5, G3], [E5, N3, E1]]

  - id: rival-unloads-after-stashing
    why: Seat 1 stashes a third card and moves another, which ends its turn. Seat 0 then unloads for the second time.
    rules: [unload]
    rulings: {unloading: any_turn}
    given: *two-seats
    steps:
      - abacus N1 G1
      - stash N3 E1
      - illegal: abacus N3 E1
      - do: abacus N5 G3
        expect:
          abacuses: [[N1, G1, N5, G3], [E5, E1]]

  - id: pair-of-stashed-cards-is-stuck
    why: Seat 1 unloads from a full stash. Seat 2 cannot empty its stash of two, whichever way it lays the drawn card.
    rules: [unload]
    rulings: {unloading: full_stash}
    given: &four-seats
      to_move: 1
      deck: [N1, N3, N5]
      penny: G13
      stashes: [[], [G1, G3, G5], [E1, E3], [E7, E9]]
      abacuses: [[G7, G9, G11, G13], [], [E5], [E11]]
    steps:
      - abacus N1 G1
      - illegal: stash N3 E1 E3
      - illegal: abacus N3 E1 E3
      - illegal: abacus N5 E7 E9

  - id: pair-of-stashed-cards-follows-the-draw
    why: Seats 2 and 3 each empty a stash of two behind the drawn card, which they cannot do while stashing it.
    rules: [unload]
    rulings: {unloading: any_abacus}
    given: *four-seats
    steps:
      - abacus N1 G1
      - illegal: stash N3 E1 E3
      - abacus N3 E1 E3
      - do: abacus N5 E7 E9
        expect:
          stashes: [[], [G3, G5], [], []]

  - id: pair-of-stashed-cards-is-traded-for-the-draw
    why: Seat 2 keeps the drawn card and moves both of the others, which ends its turn. Seat 3 empties its stash behind the drawn card.
    rules: [unload]
    rulings: {unloading: any_turn}
    given: *four-seats
    steps:
      - abacus N1 G1
      - stash N3 E1 E3
      - illegal: abacus N3 E1 E3
      - do: abacus N5 E7 E9
        expect:
          stashes: [[], [G3, G5], [N3], []]

  - id: fifth-seat-cannot-unload-early
    why: On its second turn seat 4 has a single card stashed and an empty abacus, and it may not unload.
    rules: [unload]
    rulings: {unloading: full_stash}
    given: &five-seats
      to_move: 4
      deck: [N1, N3]
      penny: E7
      stashes: [[G1], [], [], [], [G13]]
      abacuses: [[G3], [G5, G7], [E1, E3], [E5, E7], []]
    steps:
      - illegal: stash N1 G13
      - illegal: abacus N1 G13
      - illegal: abacus N3 G1

  - id: fifth-seat-unloads-early
    why: As early as its second turn, seat 4 may unload behind the drawn card. So may seat 0 after it.
    rules: [unload]
    rulings: {unloading: any_abacus}
    given: *five-seats
    steps:
      - illegal: stash N1 G13
      - abacus N1 G13
      - do: abacus N3 G1
        expect:
          abacuses: [[G3, N3, G1], [G5, G7], [E1, E3], [E5, E7], [N1, G13]]

  - id: fifth-seat-opens-its-abacus-from-the-stash
    why: Seat 4 stashes the drawn card and starts its abacus with the older one, which ends its turn. Seat 0 unloads behind its own draw.
    rules: [unload]
    rulings: {unloading: any_turn}
    given: *five-seats
    steps:
      - stash N1 G13
      - illegal: abacus N1 G13
      - do: abacus N3 G1
        expect:
          abacuses: [[G3, N3, G1], [G5, G7], [E1, E3], [E5, E7], [G13]]
