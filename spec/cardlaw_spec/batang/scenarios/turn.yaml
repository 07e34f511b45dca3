# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: batang
scenarios:
  - id: stash-the-drawn-card
    why: The top card goes into the mover's stash, the rest of the deck keeps its order, and the turn passes.
    rules: [turn]
    players: 3
    given:
      deck: [N5, E9, G3]
    steps:
      - do: stash N5
        expect:
          phase: play
          to_move: 1
          deck: [E9, G3, G1, G5, G7, G9, G11, G13, E1, E3, E5, E7, E11, E13, N1, N3, N7, N9, N11, N13]
          stashes: [[N5], [], []]
          abacuses: [[], [], []]

  - id: drawn-card-goes-at-the-end
    why: The N3 goes after the cards that are already on the mover's own abacus, whatever their values.
    rules: [turn]
    given:
      to_move: 1
      deck: [N3]
      penny: G5
      abacuses: [[N9, E1, G5], [N11, N1], [G7, E3]]
    steps:
      - do: abacus N3
        expect:
          to_move: 2
          stashes: [[], [], []]
          abacuses: [[N9, E1, G5], [N11, N1, N3], [G7, E3]]

  - id: only-the-top-card-is-drawn
    why: The top card is G1. The second card, the bottom card, the same value in another suit and G11 are all refused, and none of the tries uses up the draw.
    rules: [turn]
    players: 3
    given:
      deck: [G1, N7]
    steps:
      - illegal: stash N7
      - illegal: abacus N7
      - illegal: abacus N13
      - illegal: stash E1
      - illegal: abacus G11
      - do: abacus G1
        expect:
          to_move: 1
          abacuses: [[G1], [], []]

  - id: turn-must-lay-the-drawn-card
    why: A seat cannot pass by naming no card, nor lay a stashed card in place of the drawn one or ahead of it.
    rules: [turn]
    given:
      deck: [N7]
      stashes: [[N3], [N5]]
    steps:
      - illegal: stash
      - illegal: abacus
      - illegal: abacus N3
      - illegal: stash N3
      - illegal: abacus N3 N7
      - do: stash N7
        expect:
          to_move: 1
          stashes: [[N3, N7], [N5]]

  - id: no-fill-on-a-turn
    why: While the deck has cards a seat must draw. It cannot fill instead, even with just the cards that its abacus lacks.
    rules: [turn]
    given:
      deck: [N7]
      penny: E5
      stashes: [[N3], [N5], [N9]]
      abacuses: [[G1, G3, G5], [G7, G9, G11], [E1, E3, E5]]
    steps:
      - illegal: fill N3
      - illegal: fill N7
      - illegal: fill

  - id: two-seats-alternate
    why: Two seats take turns about, each drawing the next card and laying it on its own side.
    rules: [turn]
    players: 2
    given:
      deck: [N1, N3, N5, N7]
    steps:
      - do: abacus N1
        expect: {to_move: 1}
      - do: stash N3
        expect: {to_move: 0}
      - do: stash N5
        expect: {to_move: 1}
      - do: abacus N7
        expect:
          to_move: 0
          stashes: [[N5], [N3]]
          abacuses: [[N1], [N7]]

  - id: turn-goes-round-four-seats
    why: The turn climbs through the seats and wraps from seat 3 to seat 0. The starter does not move with it.
    rules: [turn]
    players: 4
    given:
      deck: [N13, N11, N9, N7]
    steps:
      - do: stash N13
        expect: {to_move: 1, starter: 0}
      - do: abacus N11
        expect: {to_move: 2}
      - do: abacus N9
        expect: {to_move: 3}
      - do: stash N7
        expect:
          to_move: 0
          starter: 0
          stashes: [[N13], [], [], [N7]]
          abacuses: [[], [N11], [N9], []]

  - id: fifth-seat-takes-its-turn
    why: With five seats the turn goes from seat 3 to seat 4, and only then back to seat 0.
    rules: [turn]
    given:
      to_move: 3
      deck: [N7, N9]
      abacuses: [[N1], [N3], [N5], [], []]
    steps:
      - do: abacus N7
        expect: {to_move: 4}
      - do: stash N9
        expect:
          to_move: 0
          stashes: [[], [], [], [], [N9]]
          abacuses: [[N1], [N3], [N5], [N7], []]

  - id: turn-skips-a-seat-that-is-out
    why: Seat 1 is out. Its empty abacus earns it no turn, so seats 0 and 2 alternate.
    rules: [turn]
    rulings: {match: last_standing}
    players: 3
    given:
      out: [1]
      deck: [N1, N3]
    steps:
      - do: abacus N1
        expect: {to_move: 2}
      - do: abacus N3
        expect:
          to_move: 0
          abacuses: [[N1], [], [N3]]

  - id: turn-wraps-past-seats-that-are-out
    why: Seats 3 and 0 are out, so the turn passes from seat 2 over both of them to seat 1.
    rules: [turn]
    rulings: {match: last_standing}
    given:
      to_move: 2
      out: [3, 0]
      deck: [N5]
      stashes: [[], [N1], [], []]
    steps:
      - do: stash N5
        expect:
          to_move: 1
          stashes: [[], [N1], [N5], []]

  - id: turn-skips-out-and-done-alike
    why: After seat 0 come a seat that is out, one that is done and another that is out, so seat 4 moves.
    rules: [turn, done]
    rulings: {match: last_standing}
    given:
      out: [1, 3]
      deck: [N5]
      penny: E7
      stashes: [[N1], [], [], [], [N3]]
      abacuses: [[G1, G3, G5], [], [G7, G9, G11, G13], [], [E3, E5, E7]]
    steps:
      - do: stash N5
        expect: {phase: play, to_move: 4}

  - id: the-start-of-a-name-is-not-the-card
    why: The top card is E13. E1 begins with the same letters, but is another card.
    rules: [turn]
    players: 3
    given:
      deck: [E13]
    steps:
      - illegal: stash E1
      - illegal: abacus E1

  - id: turn-wraps-to-seat-zero-not-to-the-starter
    why: Seat 1 began the round. After seat 2 comes seat 0, and only then seat 1 again.
    rules: [turn]
    rulings: {starter: rotate}
    given:
      starter: 1
      to_move: 2
      penny: G5
      deck: [N3, E7]
      stashes: [[], [G5], []]
    steps:
      - do: abacus N3
        expect: {to_move: 0, starter: 1}
      - do: abacus E7
        expect: {to_move: 1, starter: 1}

  - id: second-seat-starts-and-the-first-follows
    why: Of two seats, seat 1 begins this round, and the turn still goes back and forth.
    rules: [turn, round]
    rulings: {starter: rotate}
    given: {phase: shuffle, starter: 1}
    steps:
      - do: shuffle G9 E1
        expect: {to_move: 1}
      - do: abacus G9
        expect: {to_move: 0, abacuses: [[], [G9]]}
      - do: stash E1
        expect: {to_move: 1, stashes: [[E1], []]}

  - id: turn-passes-two-seats-below-the-starter
    why: Seat 2 of four began the round. After seat 3 come seats 0 and 1, and only then seat 2 again.
    rules: [turn]
    rulings: {starter: rotate}
    given:
      starter: 2
      to_move: 3
      penny: G5
      deck: [N3, E7, G1]
      abacuses: [[], [], [G5], []]
    steps:
      - do: stash N3
        expect: {to_move: 0, starter: 2}
      - do: abacus E7
        expect: {to_move: 1}
      - do: stash G1
        expect: {to_move: 2, starter: 2}
