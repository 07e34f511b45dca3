# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: batang
scenarios:
  - id: first-good-card-takes-the-penny
    why: There is no penny on the table while only Neutral cards have been drawn. The first Good card brings it.
    rules: [penny]
    players: 3
    given:
      deck: [N5, N3, G7]
    steps:
      - do: abacus N5
        expect: {penny: null}
      - do: stash N3
        expect: {penny: null}
      - do: abacus G7
        expect: {penny: G7}

  - id: stashed-card-takes-the-penny
    why: The penny moves onto an Evil or a Good card that is stashed, just as if it had gone on the abacus.
    rules: [penny]
    players: 2
    given:
      deck: [E5, G3]
    steps:
      - do: stash E5
        expect: {penny: E5}
      - do: stash G3
        expect: {penny: G3}

  - id: penny-follows-every-draw
    why: The penny goes to each new Good or Evil card, of the same suit or the other, higher or lower, at whichever seat.
    rules: [penny]
    players: 5
    given:
      deck: [G9, G1, E1, E13, G5]
    steps:
      - do: abacus G9
        expect: {penny: G9}
      - do: abacus G1
        expect: {penny: G1}
      - do: abacus E1
        expect: {penny: E1}
      - do: abacus E13
        expect: {penny: E13}
      - do: abacus G5
        expect: {penny: G5}

  - id: neutral-card-leaves-the-penny
    why: A Neutral card neither takes the penny nor clears it, whether it is stashed or laid on top of the card that bears it.
    rules: [penny]
    given:
      to_move: 3
      deck: [N9, N13]
      penny: E3
      abacuses: [[E3], [N1], [N5], []]
    steps:
      - do: stash N9
        expect: {penny: E3}
      - do: abacus N13
        expect: {penny: E3}

  - id: fourth-card-takes-the-penny
    why: The card that finishes an abacus takes the penny, and keeps it while the others play on.
    rules: [penny]
    given:
      deck: [E9, N7]
      penny: G11
      abacuses: [[N1, N3, N5], [G1, G3, G5], [G7, G9, G11]]
    steps:
      - do: abacus E9
        expect: {penny: E9}
      - do: stash N7
        expect: {penny: E9}

  - id: unloaded-cards-leave-the-penny
    why: The drawn card is Neutral, and the Good and Evil cards that follow it were not drawn, so the penny stays on the E5.
    rules: [penny, unload]
    given:
      deck: [N7]
      penny: E5
      stashes: [[G9, N1, E11], [G1], [E1]]
      abacuses: [[], [G3, G5], [E3, E5]]
    steps:
      - do: abacus N7 E11 G9
        expect: {penny: E5}

  - id: penny-on-the-drawn-not-the-last-laid
    why: The forced G7 takes the penny, and the E11 unloaded after it does not.
    rules: [penny, unload]
    given:
      deck: [G7]
      penny: E5
      stashes: [[N3, E11, N1], [E1], [N5], [N9]]
      abacuses: [[], [G1, G3], [E3, G5], [N7, E5]]
    steps:
      - do: abacus G7 E11
        expect: {penny: G7}

  - id: penny-rides-on-an-unloaded-card
    why: The G9 bears the penny in the stash and still bears it on the abacus, even with the E3 laid after it.
    rules: [penny, unload]
    given:
      deck: [N7]
      penny: G9
      stashes: [[E3, N1, G9], []]
      abacuses: [[], [G1, E1, N3]]
    steps:
      - do: abacus N7 G9 E3
        expect: {penny: G9}

  - id: refused-card-takes-no-penny
    why: An action that is refused draws nothing, so the penny stays on the E5 until the G7 is really laid.
    rules: [penny]
    given:
      to_move: 1
      deck: [G7]
      penny: E5
      abacuses: [[E5], [], []]
    steps:
      - illegal: abacus G7 N1
      - illegal: stash G9
      - do: abacus G7
        expect: {penny: G7}

  - id: penny-stays-on-the-card-stashed
    why: The drawn E7 takes the penny into the stash, although the card that reaches the abacus is the G3.
    rules: [penny, unload]
    rulings: {unloading: any_turn}
    given:
      deck: [E7]
      penny: G5
      stashes: [[G3], [G5], [N1]]
    steps:
      - do: stash E7 G3
        expect: {penny: E7}

  - id: filling-leaves-the-penny
    why: Nothing is drawn while the seats fill, so the penny stays on the E13 as Good and Evil cards leave the stashes.
    rules: [penny, empty-deck]
    rulings: {empty_deck: fill}
    given:
      phase: fill
      to_move: 1
      penny: E13
      stashes: [[N13], [N3, E3, G7], [E7], [], [E13, N11]]
      abacuses: [[G1, E1, G3, N1], [G5], [G9, E5, N5], [G11, N7, E9, E11], [G13, N9]]
    steps:
      - do: fill N3 E3 G7
        expect: {penny: E13}
      - do: fill E7
        expect: {penny: E13}

  - why: >-
      The one stashed card follows the drawn card onto an empty abacus. It loses the penny to that
      card, and does not win it back.
    rules: [penny, unload]
    given:
      deck: [E7]
      penny: G5
      stashes: [[G5], [N3]]
    steps:
      - do: abacus E7 G5
        expect: {penny: E7, abacuses: [[E7, G5], []]}
    cases:
      - {id: free-unloading-leaves-the-penny-any-abacus, rulings: {unloading: any_abacus}}
      - {id: free-unloading-leaves-the-penny-any-turn, rulings: {unloading: any_turn}}

  - id: penny-follows-a-card-through-the-stash
    why: The drawn card is stashed and unloaded in one action. It takes the penny all the same.
    rules: [penny, unload]
    rulings: {unloading: any_turn}
    given:
      deck: [E7]
      penny: G5
      abacuses: [[G5], [N3]]
    expect:
      legal: [abacus E7, stash E7, stash E7 E7]
    steps:
      - do: stash E7 E7
        expect:
          penny: E7
          stashes: [[], []]
          abacuses: [[G5, E7], [N3]]
