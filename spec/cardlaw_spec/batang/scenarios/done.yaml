# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: batang
scenarios:
  - id: done-seat-is-skipped
    why: Seat 0 lays its fourth card. The round goes on without it, so the turn passes from seat 2 to seat 1.
    rules: [done]
    given:
      deck: [N1, N3, N5]
      penny: E5
      abacuses: [[G1, G3, G5], [G7, G9, G11], [E1, E3, E5]]
    steps:
      - do: abacus N1
        expect: {phase: play, to_move: 1, out: []}
      - stash N3
      - do: stash N5
        expect: {phase: play, to_move: 1}

  - id: stashed-cards-do-not-make-done
    why: Seat 0 holds six cards, but only three are on its abacus, so it still gets its turn.
    rules: [done]
    given:
      to_move: 1
      deck: [N7]
      penny: G5
      stashes: [[N1, N3, N5], [E1, E3, E5]]
      abacuses: [[G1, G3, G5], [E7, E9]]
    steps:
      - do: abacus N7
        expect: {phase: play, to_move: 0}

  - id: last-seat-plays-on-alone
    why: The other seats are done, so seat 1 takes turn after turn until its own abacus is full.
    rules: [done, turn]
    given:
      to_move: 1
      deck: [N5, N7]
      penny: E7
      stashes: [[], [N1, N3], []]
      abacuses: [[G1, G3, G5, G7], [G9, G11], [E1, E3, E5, E7]]
    steps:
      - do: stash N5
        expect: {phase: play, to_move: 1}
      - do: abacus N7
        expect:
          phase: play
          to_move: 1
          abacuses: [[G1, G3, G5, G7], [G9, G11, N7], [E1, E3, E5, E7]]

  - id: turn-passes-several-done-seats
    why: Seats 3, 4 and 0 are done, so after seat 2 the turn wraps round to seat 1. The last seat finishing does not end the round.
    rules: [done, turn]
    given:
      to_move: 2
      deck: [N7, N9, N11]
      penny: E13
      stashes: [[], [N1], [], [], []]
      abacuses: [[G1, G3, G5, G7], [G9, G11, G13], [E1, E3, E5], [E7, E9, E11], [N3, N5, E13]]
    steps:
      - stash N7
      - abacus N9
      - do: abacus N11
        expect: {phase: play, to_move: 1}

  - id: done-by-unloading
    why: Seat 1 fills its abacus in one action and is done like any other, so the turn later passes from seat 0 to seat 2.
    rules: [done, unload]
    given:
      to_move: 1
      deck: [N7, N9, N11, N13]
      penny: G7
      stashes: [[G1], [N1, N3, N5], [E1], [E7]]
      abacuses: [[G3, G5, G7], [], [E3, E5], [E9, E11]]
    steps:
      - abacus N7 N1 N3 N5
      - abacus N9
      - abacus N11
      - do: stash N13
        expect: {phase: play, to_move: 2}

  - id: done-seat-keeps-its-stash
    why: Seat 0 is done with two cards still stashed. They stay there, add nothing to its 1 + 3 + 5 + 7 = 16, and earn it no turn.
    rules: [done]
    given:
      deck: [G7, N1]
      penny: E9
      stashes: [[G13, N3], [E1, E3]]
      abacuses: [[G1, G3, G5], [E5, E7, E9]]
    steps:
      - abacus G7
      - do: stash N1
        expect:
          to_move: 1
          stashes: [[G13, N3], [E1, E3, N1]]
          scores: [16, -21]

  - id: round-ends-when-all-are-done
    why: Seat 2 is the last to fill its abacus, and the round ends in that same action with cards still in the deck.
    rules: [done]
    given:
      to_move: 2
      deck: [G11]
      penny: E7
      abacuses: [[G1, G3, G5, G7], [E1, E3, E5, E7], [G9, E9, G13]]
    steps:
      - do: abacus G11
        expect: {to_move: null, legal: []}
      - illegal: abacus E11

  - id: unloading-can-end-the-round
    why: The last seat fills its abacus from its stash, and the round ends although a stashed card is left.
    rules: [done, unload]
    given:
      deck: [G9]
      penny: E13
      stashes: [[G3, N1, G5], [], [], []]
      abacuses: [[G1], [E1, E3, E5, E7], [G7, G11, G13, E9], [N3, N5, E11, E13]]
    steps:
      - do: abacus G9 G5 G3
        expect: {to_move: null, legal: []}

  - id: round-does-not-wait-for-seats-that-are-out
    why: Seat 1 is out and will never have four cards. The round ends when the three seats still in are done.
    rules: [done]
    rulings: {match: last_standing}
    given:
      to_move: 3
      out: [1]
      deck: [G11]
      penny: E7
      abacuses: [[G1, G3, G5, G7], [], [E1, E3, E5, E7], [G9, E9, G13]]
    steps:
      - do: abacus G11
        expect: {phase: shuffle, to_move: null}

  - id: round-goes-on-after-the-second-seat-is-done
    why: Seat 1 began the round and finishes first, so seat 0 has the last card. It goes out with -27 against 24.
    rules: [done, elimination]
    rulings: {starter: rotate}
    given:
      starter: 1
      to_move: 1
      deck: [G11, N3]
      penny: E5
      abacuses: [[E1, E3, E5], [G9, E9, G13]]
    steps:
      - do: abacus G11
        expect: {phase: play, to_move: 0}
      - do: abacus N3
        expect: {phase: over, out: [0]}

  - id: unloading-after-stashing-ends-the-round
    why: Seat 2 stashes its card and unloads it, which leaves every seat done. Of 16, -16 and 51, the Evil penny picks the highest.
    rules: [done, unload]
    rulings: {unloading: any_turn}
    given:
      to_move: 2
      deck: [E9]
      penny: G11
      abacuses: [[G1, G3, G5, G7], [E1, E3, E5, E7], [G9, G11, N3]]
    steps:
      - do: stash E9 E9
        expect:
          to_move: null
          out: [2]
