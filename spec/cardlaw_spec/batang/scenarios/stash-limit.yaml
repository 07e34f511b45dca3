# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: batang
scenarios:
  - id: full-stash-forces-the-abacus
    why: Seat 0 has three cards stashed, so the N7 must go on its abacus. The stash stays as it was.
    rules: [stash-limit]
    given:
      deck: [N7]
      penny: E5
      stashes: [[N5, N1, N3], [], []]
      abacuses: [[], [G1, G3, G5], [E1, E3, E5]]
    steps:
      - illegal: stash N7
      - do: abacus N7
        expect:
          to_move: 1
          stashes: [[N1, N3, N5], [], []]
          abacuses: [[N7], [G1, G3, G5], [E1, E3, E5]]

  - id: stash-takes-a-third-card
    why: Each seat may stash a third card, and is refused a fourth on its next turn.
    rules: [stash-limit]
    given:
      deck: [N9, N11, G3, E3]
      stashes: [[N3, N1], [N7, N5]]
    steps:
      - stash N9
      - do: stash N11
        expect:
          stashes: [[N1, N3, N9], [N5, N7, N11]]
      - illegal: stash G3
      - abacus G3
      - illegal: stash E3
      - abacus E3

  - id: limit-is-each-seats-own
    why: The full stashes of seats 0 and 3 do not stop seat 2 from stashing, and the room in the others does not help seat 3.
    rules: [stash-limit]
    given:
      to_move: 2
      deck: [N7, N9]
      penny: G11
      stashes: [[G1, G3, G5], [], [N1], [E5, E1, E3]]
      abacuses: [[G7], [E7, E9, E11, G11], [N3, N5], []]
    steps:
      - do: stash N7
        expect:
          stashes: [[G1, G3, G5], [], [N1, N7], [E1, E3, E5]]
      - illegal: stash N9
      - abacus N9

  - id: limit-counts-only-the-stash
    why: Seat 0 holds five cards, but only two are stashed, so it may stash again though its abacus has three.
    rules: [stash-limit]
    given:
      deck: [N7]
      penny: E9
      stashes: [[N1, N3], [E1, E3, E5]]
      abacuses: [[G1, G3, G5], [E7, E9]]
    steps:
      - do: stash N7
        expect:
          stashes: [[N1, N3, N7], [E1, E3, E5]]
          abacuses: [[G1, G3, G5], [E7, E9]]

  - id: full-stash-cannot-swap
    why: A seat with a full stash cannot stash the drawn card by making room in the same action, however unloading is read.
    rules: [stash-limit, unload]
    given:
      to_move: 4
      deck: [N7]
      penny: E13
      stashes: [[G1], [G9], [E1], [E9], [N3, N5, N1]]
      abacuses: [[G3, G5, G7], [G11, G13, N9], [E3, E5, E7], [E11, N11, E13], []]
    steps:
      - illegal: stash N7 N1
      - illegal: stash N7 N7
      - illegal: stash N7 N1 N3 N5
      - illegal: stash N7
      - abacus N7

  - id: limit-holds-turn-after-turn
    why: Laying a forced card frees no room, so the next card is forced too. With one place left there is just one action.
    rules: [stash-limit]
    given:
      deck: [N7, N9, N11]
      penny: E9
      stashes: [[G5, G1, G3], [E1, E3, E5]]
      abacuses: [[G7, G9], [E7, E9]]
    steps:
      - illegal: stash N7
      - abacus N7
      - do: abacus N9
        expect: {to_move: 0, legal: [abacus N11]}
      - illegal: stash N11

  - id: unloading-frees-the-stash
    why: Seat 0 unloads one of its three stashed cards, so on its next turn it may stash again.
    rules: [stash-limit, unload]
    given:
      deck: [N7, G7, E7, N9]
      penny: E5
      stashes: [[N1, N3, N5], [G1], [E1]]
      abacuses: [[], [G3, G5], [E3, E5]]
    steps:
      - abacus N7 N3
      - abacus G7
      - abacus E7
      - do: stash N9
        expect:
          stashes: [[N1, N5, N9], [G1], [E1]]

  - id: limit-holds-for-a-seat-playing-alone
    why: Seat 0 is done, and seat 1 draws every card from here on. It still may not stash a fourth.
    rules: [stash-limit]
    given:
      to_move: 1
      deck: [N5, G9]
      penny: G7
      stashes: [[], [N1, N3]]
      abacuses: [[G1, G3, G5, G7], [E1]]
    steps:
      - stash N5
      - illegal: stash G9
      - abacus G9

  - id: limit-holds-for-the-last-card
    why: Seat 2 is the only seat not done, and draws the last card of the deck. With three stashed, it must still lay it on its abacus.
    rules: [stash-limit]
    given:
      to_move: 2
      deck: [E13]
      penny: E7
      stashes: [[N1, N3, N5], [N7, N9, N11], [N13, E11, G13]]
      abacuses: [[G1, G3, G5, G7], [E1, E3, E5, E7], [G9, G11, E9]]
    expect:
      legal: [abacus E13]
    steps:
      - illegal: stash E13

  - id: no-fourth-card-to-fill-with
    why: The other three are done, and seat 3 draws the last card. It may not stash it as a fourth, to have more choice when it fills.
    rules: [stash-limit]
    given:
      to_move: 3
      deck: [G9]
      penny: E13
      stashes: [[E7], [E9], [E11], [G7, E13, E5]]
      abacuses: [[N1, N3, G3, E1], [N5, N7, G5, E3], [G1, G11, G13, N13], [N9, N11]]
    steps:
      - illegal: stash G9
      - abacus G9
