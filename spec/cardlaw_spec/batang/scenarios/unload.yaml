# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: batang
scenarios:
  - id: unload-one-card-after-the-drawn
    why: The forced N7 is laid first and the chosen N3 after it. The other two cards stay stashed, and the turn passes once.
    rules: [unload]
    given: &full-stash
      deck: [N7]
      penny: E5
      stashes: [[N5, N3, N1], [G1], [E1]]
      abacuses: [[], [G3, G5], [E3, E5]]
    steps:
      - do: abacus N7 N3
        expect:
          to_move: 1
          stashes: [[N1, N5], [G1], [E1]]
          abacuses: [[N7, N3], [G3, G5], [E3, E5]]

  - id: unload-only-own-stashed-cards
    why: A rival's stashed card, a card from the deck or an abacus, and the drawn card itself cannot be unloaded. One bad card spoils the whole action.
    rules: [unload]
    given: *full-stash
    steps:
      - illegal: abacus N7 G1
      - illegal: abacus N7 G7
      - illegal: abacus N7 G3
      - illegal: abacus N7 N7
      - illegal: abacus N7 N3 E1
      - illegal: abacus N7 N3 N3
      - do: abacus N7 N3 N5
        expect:
          stashes: [[N1], [G1], [E1]]
          abacuses: [[N7, N3, N5], [G3, G5], [E3, E5]]

  - id: every-way-to-unload-three
    why: With a full stash and an empty abacus the seat may add none, one, two or all three cards in any order, 1 + 3 + 6 + 6 = 16 actions.
    rules: [unload, stash-limit]
    given: *full-stash
    expect:
      legal: [
        abacus N7,
        abacus N7 N1, abacus N7 N3, abacus N7 N5,
        abacus N7 N1 N3, abacus N7 N1 N5, abacus N7 N3 N1,
        abacus N7 N3 N5, abacus N7 N5 N1, abacus N7 N5 N3,
        abacus N7 N1 N3 N5, abacus N7 N1 N5 N3, abacus N7 N3 N1 N5,
        abacus N7 N3 N5 N1, abacus N7 N5 N1 N3, abacus N7 N5 N3 N1,
      ]

  - id: unload-in-the-order-named
    why: The whole stash may be unloaded, and the cards land in the order named, not in the order of the stash or of the deck.
    rules: [unload]
    given:
      to_move: 1
      deck: [N7]
      penny: G5
      stashes: [[G1], [G9, E3, N1]]
      abacuses: [[G3, N3, G5], []]
    steps:
      - do: abacus N7 E3 G9 N1
        expect:
          to_move: 0
          stashes: [[G1], []]
          abacuses: [[G3, N3, G5], [N7, E3, G9, N1]]

  - id: unload-stops-at-four
    why: With one card on the abacus, the drawn card leaves room for two more but not three. The card already there cannot be moved again.
    rules: [unload]
    given:
      deck: [N7]
      penny: E13
      stashes: [[N1, N5, N3], [G1], [E1], [E9]]
      abacuses: [[N9], [G3, G5, G7], [E3, E5, E7], [G9, E11, E13]]
    steps:
      - illegal: abacus N7 N1 N3 N5
      - illegal: abacus N7 N9
      - do: abacus N7 N5 N1
        expect:
          stashes: [[N3], [G1], [E1], [E9]]
          abacuses: [[N9, N7, N5, N1], [G3, G5, G7], [E3, E5, E7], [G9, E11, E13]]

  - id: every-way-to-unload-two-of-three
    why: One card and the drawn one leave two places, so no action unloads all three. That makes 1 + 3 + 6 = 10 actions.
    rules: [unload]
    given:
      deck: [N7]
      stashes: [[N1, N3, N5], []]
      abacuses: [[N9], [N11, N13]]
    expect:
      legal: [abacus N7, abacus N7 N1, abacus N7 N3, abacus N7 N5,
              abacus N7 N1 N3, abacus N7 N1 N5, abacus N7 N3 N1, abacus N7 N3 N5, abacus N7 N5 N1, abacus N7 N5 N3]

  - id: room-to-unload-one
    why: Two cards and the drawn one leave a single place, which any one stashed card may take.
    rules: [unload]
    given:
      deck: [N7]
      penny: E9
      stashes: [[N3, N1, N5], [E1, E3]]
      abacuses: [[G1, G3], [E5, E7, E9]]
    expect:
      legal: [abacus N7, abacus N7 N1, abacus N7 N3, abacus N7 N5]
    steps:
      - illegal: abacus N7 N1 N3
      - do: abacus N7 N5
        expect:
          abacuses: [[G1, G3, N7, N5], [E5, E7, E9]]

  - id: last-seat-unloads-by-its-own-stash
    why: Seat 4 alone has a full stash, and its own abacus leaves room for one card after the drawn one. What the other seats hold does not count.
    rules: [unload, stash-limit]
    given:
      to_move: 4
      deck: [N7]
      penny: E11
      stashes: [[G1], [G3, E1], [], [E3, G5], [N5, N1, N3]]
      abacuses: [[G7, E5, G13], [G9], [E7, G11, E9], [E11], [N9, N11]]
    expect:
      legal: [abacus N7, abacus N7 N1, abacus N7 N3, abacus N7 N5]
    steps:
      - illegal: stash N7
      - do: abacus N7 N3
        expect:
          stashes: [[G1], [G3, E1], [], [E3, G5], [N1, N5]]
          abacuses: [[G7, E5, G13], [G9], [E7, G11, E9], [E11], [N9, N11, N7, N3]]

  - id: no-room-to-unload
    why: The drawn card takes the fourth place itself, so nothing may follow it.
    rules: [unload]
    given:
      deck: [N7]
      penny: E11
      stashes: [[N1, N3, N5], [E1, E3, E5], []]
      abacuses: [[G1, G3, G5], [E7, E9, E11], [G7, G9, G11, G13]]
    steps:
      - illegal: abacus N7 N1
      - do: abacus N7
        expect:
          abacuses: [[G1, G3, G5, N7], [E7, E9, E11], [G7, G9, G11, G13]]

  - id: unload-tells-like-cards-apart
    why: Seat 3 moves its G1. The G11, whose name begins the same way, and the E1, of the same value, stay stashed.
    rules: [unload]
    given:
      to_move: 3
      deck: [N7]
      penny: E13
      stashes: [[G3], [E3], [N1], [G11, E1, G1], [N3]]
      abacuses: [[G5, G7, G9], [E5, E7, E9], [G13, E11, E13], [], [N5, N9]]
    steps:
      - illegal: abacus N7 G13
      - illegal: abacus N7 N1
      - do: abacus N7 G1
        expect:
          stashes: [[G3], [E3], [N1], [G11, E1], [N3]]
          abacuses: [[G5, G7, G9], [E5, E7, E9], [G13, E11, E13], [N7, G1], [N5, N9]]

  - rules: [unload, turn]
    players: 4
    given: &empty-stash
      deck: [N7]
    expect: {legal: [stash N7, abacus N7]}
    steps:
      - illegal: stash N7 N7
      - illegal: abacus N7 N7
      - do: abacus N7
        expect: {legal: [stash G1, abacus G1]}
    cases:
      - id: empty-stash-two-actions-full-stash
        why: >-
          With nothing stashed the drawn card goes to the stash or to the abacus, and that is all.
        rulings: {unloading: full_stash}
      - id: empty-stash-two-actions-any-abacus
        why: >-
          Unloading needs a card stashed on an earlier turn, so an empty stash leaves just two
          actions.
        rulings: {unloading: any_abacus}

  - id: card-just-stashed-may-be-unloaded
    why: The drawn card may be stashed and moved on at once, which is a third action. It cannot be laid on the abacus twice.
    rules: [unload, turn]
    rulings: {unloading: any_turn}
    players: 4
    given: *empty-stash
    expect:
      legal: [stash N7, stash N7 N7, abacus N7]
    steps:
      - illegal: abacus N7 N7
      - illegal: stash N7 N7 N7
      - do: stash N7 N7
        expect:
          to_move: 1
          stashes: [[], [], [], []]
          abacuses: [[N7], [], [], []]

  - id: two-stashed-cards-stay-put
    why: Two stashed cards force nothing, so they cannot be unloaded. Stashing a third does not allow it either, to this seat or the next.
    rules: [unload]
    rulings: {unloading: full_stash}
    given: &two-stashed
      deck: [N7]
      penny: E3
      stashes: [[N3, N1], [], []]
      abacuses: [[], [G1, G3], [E1, E3]]
    expect:
      legal: [stash N7, abacus N7]
    steps:
      - illegal: abacus N7 N1
      - illegal: abacus N7 N1 N3
      - illegal: stash N7 N1
      - illegal: stash N7 N1 N7 N3
      - do: stash N7
        expect: {to_move: 1, legal: [stash G5, abacus G5]}

  - id: two-stashed-cards-follow-to-the-abacus
    why: Either or both stashed cards may follow the drawn card to the abacus. Stashing it allows no unloading, though the stash is then full.
    rules: [unload]
    rulings: {unloading: any_abacus}
    given: *two-stashed
    expect:
      legal: [stash N7, abacus N7, abacus N7 N1, abacus N7 N3, abacus N7 N1 N3, abacus N7 N3 N1]
    steps:
      - illegal: stash N7 N1
      - do: abacus N7 N1 N3
        expect:
          stashes: [[], [], []]
          abacuses: [[N7, N1, N3], [G1, G3], [E1, E3]]

  - id: drawn-card-unloaded-between-two
    why: Stashing the N7 first lets it land anywhere among the cards moved. There are 16 ways to go on from the stash and 5 from the abacus.
    rules: [unload]
    rulings: {unloading: any_turn}
    given: *two-stashed
    expect:
      legal: [
        stash N7,
        stash N7 N1, stash N7 N3, stash N7 N7,
        stash N7 N1 N3, stash N7 N1 N7, stash N7 N3 N1,
        stash N7 N3 N7, stash N7 N7 N1, stash N7 N7 N3,
        stash N7 N1 N3 N7, stash N7 N1 N7 N3, stash N7 N3 N1 N7,
        stash N7 N3 N7 N1, stash N7 N7 N1 N3, stash N7 N7 N3 N1,
        abacus N7, abacus N7 N1, abacus N7 N3, abacus N7 N1 N3, abacus N7 N3 N1,
      ]
    steps:
      - illegal: stash N7 G1
      - illegal: stash N7 N1 N1
      - do: stash N7 N3 N7 N1
        expect:
          stashes: [[], [], []]
          abacuses: [[N3, N7, N1], [G1, G3], [E1, E3]]

  - rules: [unload]
    given: &one-place-left
      deck: [N7]
      penny: E7
      stashes: [[N1], [E1, E3, E5]]
      abacuses: [[G1, G3, G5], [E7]]
    expect: {legal: [stash N7, abacus N7]}
    steps:
      - illegal: stash N7 N1
      - illegal: abacus N7 N1
    cases:
      - id: last-place-is-not-for-the-stash
        why: >-
          A stash that is not full cannot be unloaded even to finish the abacus, and a rival's full
          stash makes no difference.
        rulings: {unloading: full_stash}
      - id: last-place-goes-to-the-drawn-card
        why: >-
          A stashed card may only follow the drawn one, and the drawn one would take the last place.
        rulings: {unloading: any_abacus}

  - id: stashing-leaves-the-last-place-free
    why: A card that is stashed takes no place on the abacus, so one card, but not two, may still be unloaded.
    rules: [unload]
    rulings: {unloading: any_turn}
    given: *one-place-left
    expect:
      legal: [stash N7, stash N7 N1, stash N7 N7, abacus N7]
    steps:
      - illegal: abacus N7 N1
      - illegal: stash N7 N1 N7
      - do: stash N7 N1
        expect:
          stashes: [[N7], [E1, E3, E5]]
          abacuses: [[G1, G3, G5, N1], [E7]]

  - rules: [unload]
    given:
      deck: [N7, E7, N9]
      penny: E5
      stashes: [[N1, N3, N5], [E1]]
      abacuses: [[], [E3, E5]]
    cases:
      - id: right-to-unload-lapses
        why: >-
          Seat 0 unloads from a full stash. On its next turn the stash holds two, so it may not
          unload again.
        rulings: {unloading: full_stash}
        steps:
          - do: abacus N7 N1
            expect: {legal: [stash E7, abacus E7]}
          - do: abacus E7
            expect: {legal: [stash N9, abacus N9]}
          - illegal: abacus N9 N3
          - abacus N9
      - id: unload-two-turns-running
        why: >-
          Seat 0 unloads again from the two cards that it kept, though there is room for only one of
          them.
        rulings: {unloading: any_abacus}
        steps:
          - abacus N7 N1
          - abacus E7
          - illegal: abacus N9 N3 N5
          - do: abacus N9 N3
            expect: {stashes: [[N5], [E1]], abacuses: [[N7, N1, N9, N3], [E3, E5, E7]]}
      - id: unload-again-after-stashing
        why: >-
          Having unloaded once, seat 0 stashes its next card and moves both of the cards that it
          kept. All three would make five.
        rulings: {unloading: any_turn}
        steps:
          - abacus N7 N1
          - abacus E7
          - illegal: stash N9 N5 N3 N9
          - do: stash N9 N5 N3
            expect: {stashes: [[N9], [E1]], abacuses: [[N7, N1, N5, N3], [E3, E5, E7]]}

  - id: second-seat-unloads-one-of-three-threes
    why: Seat 1 has room for one of its threes, and each is an action. A try at two is refused and draws nothing, and then the N3 it names is the one that moves.
    rules: [unload]
    given:
      to_move: 1
      deck: [E9]
      penny: G7
      stashes: [[N1, N7, N9], [G3, E3, N3]]
      abacuses: [[G1, G5, G7], [E1, N5]]
    expect:
      legal: [abacus E9, abacus E9 G3, abacus E9 E3, abacus E9 N3]
    steps:
      - illegal: abacus E9 G3 E3
      - do: abacus E9 N3
        expect:
          stashes: [[N1, N7, N9], [G3, E3]]
          abacuses: [[G1, G5, G7], [E1, N5, E9, N3]]

  - id: third-seat-unloads-the-shorter-name
    why: Seat 2 has room for one stashed card. It cannot name a rival's N1, and naming its G1 leaves the G11 and the E1 stashed.
    rules: [unload]
    given:
      to_move: 2
      deck: [G9]
      penny: E7
      stashes: [[N1, N7, N9], [N11, N13, E13], [G11, E1, G1]]
      abacuses: [[G3, G5, G7], [E3, E5, E7], [N3, N5]]
    expect:
      legal: [abacus G9, abacus G9 G1, abacus G9 G11, abacus G9 E1]
    steps:
      - illegal: abacus G9 N1
      - do: abacus G9 G1
        expect:
          stashes: [[N1, N7, N9], [N11, N13, E13], [G11, E1]]
          abacuses: [[G3, G5, G7], [E3, E5, E7], [N3, N5, G9, G1]]

  - id: fourth-seat-unloads-two-of-three
    why: Seat 3 has room for two stashed cards, in 1 + 3 + 6 = 10 actions. It cannot move one twice, and the N13 stays when it moves the E13.
    rules: [unload]
    given:
      to_move: 3
      deck: [G9]
      penny: E7
      stashes: [[N1, N7], [N9, N11], [G1, G11], [N13, E13, E1]]
      abacuses: [[G3, G5, G7], [N3, N5, G13], [E3, E5, E7], [E9]]
    expect:
      legal: [abacus G9, abacus G9 E1, abacus G9 E13, abacus G9 N13, abacus G9 E1 E13, abacus G9 E1 N13,
              abacus G9 E13 E1, abacus G9 E13 N13, abacus G9 N13 E1, abacus G9 N13 E13]
    steps:
      - illegal: abacus G9 E1 E1
      - do: abacus G9 E1 E13
        expect:
          stashes: [[N1, N7], [N9, N11], [G1, G11], [N13]]
          abacuses: [[G3, G5, G7], [N3, N5, G13], [E3, E5, E7], [E9, G9, E1, E13]]

  - why: >-
      The deck's last card allows unloading like any other, and seat 3 finishes. Of 16, -16, 20 and
      -1, the lowest goes out.
    rules: [unload, done, empty-deck]
    given:
      to_move: 3
      deck: [N3]
      penny: G11
      stashes: [[N7, N9], [N11], [N13], [E11, E13]]
      abacuses: [[G1, G3, G5, G7], [E1, E3, E5, E7], [N1, N5, G9, G11], [G13, E9]]
    steps:
      - do: abacus N3 E13
        expect: {to_move: null, out: [1]}
    cases:
      - {id: free-unloading-follows-the-last-card-any-abacus, rulings: {unloading: any_abacus}}
      - {id: free-unloading-follows-the-last-card-any-turn, rulings: {unloading: any_turn}}

  - id: two-stashed-cards-follow-in-the-order-named
    why: Each seat unloads a stash of two in an order of its own choice, for -7 × 3 + 5 = -16 and (9 - 1) × 7 = 56.
    rules: [unload]
    rulings: {unloading: any_turn}
    given:
      deck: [E7, G9]
      penny: G5
      stashes: [[G5, N3], [N7, E1]]
    steps:
      - abacus E7 N3 G5
      - do: abacus G9 E1 N7
        expect:
          abacuses: [[E7, N3, G5], [G9, E1, N7]]
          scores: [-16, 56]

  # Witnesses of `unloading`, by seat count.
  - rules: [unload]
    given:
      deck: [N1, N3, N5]
      penny: E11
      stashes: [[G1, G3, G5], [G7], [E7]]
      abacuses: [[], [G9, G11], [E9, E11]]
    steps: [abacus N1 G1]
    cases:
      - id: only-the-forced-seat-unloads
        why: >-
          Seat 0 unloads from a full stash. Seat 1 has one card stashed and may not move it,
          wherever the drawn card goes.
        rulings: {unloading: full_stash}
        steps:
          - illegal: stash N3 G7
          - illegal: abacus N3 G7
          - illegal: abacus N5 E7
      - id: every-seat-unloads-after-the-abacus
        why: >-
          Seats 1 and 2 have one card stashed each. It may follow the drawn card to the abacus, but
          not be moved after stashing.
        rulings: {unloading: any_abacus}
        steps:
          - illegal: stash N3 G7
          - abacus N3 G7
          - do: abacus N5 E7
            expect: {abacuses: [[N1, G1], [G9, G11, N3, G7], [E9, E11, N5, E7]]}
      - id: every-seat-unloads-either-way
        why: >-
          Seat 1 moves its stashed card after stashing the N3, which ends the turn, and seat 2 moves
          its own after the abacus.
        rulings: {unloading: any_turn}
        steps:
          - stash N3 G7
          - illegal: abacus N3 G7
          - do: abacus N5 E7
            expect: {abacuses: [[N1, G1], [G9, G11, G7], [E9, E11, N5, E7]]}

  - rules: [unload]
    given:
      deck: [N1, N3, N5]
      penny: E5
      stashes: [[G1, G3, G5], [E1, E3]]
      abacuses: [[], [E5]]
    steps: [abacus N1 G1]
    cases:
      - id: rival-may-not-answer-an-unloading
        why: >-
          Seat 0 unloads from a full stash, which gives seat 1, with two cards stashed, no right
          to do the same.
        rulings: {unloading: full_stash}
        steps:
          - illegal: stash N3 E1
          - illegal: abacus N3 E1
          - illegal: abacus N5 G3
      - id: rivals-unload-turn-about
        why: >-
          The two seats unload on three turns running, each time after laying the drawn card on the
          abacus.
        rulings: {unloading: any_abacus}
        steps:
          - illegal: stash N3 E1
          - abacus N3 E1
          - do: abacus N5 G3
            expect: {abacuses: [[N1, G1, N5, G3], [E5, N3, E1]]}
      - id: rival-unloads-after-stashing
        why: >-
          Seat 1 stashes a third card and moves another, which ends the turn. Seat 0 then unloads
          for the second time.
        rulings: {unloading: any_turn}
        steps:
          - stash N3 E1
          - illegal: abacus N3 E1
          - do: abacus N5 G3
            expect: {abacuses: [[N1, G1, N5, G3], [E5, E1]]}

  - rules: [unload]
    given:
      to_move: 1
      deck: [N1, N3, N5]
      penny: G13
      stashes: [[], [G1, G3, G5], [E1, E3], [E7, E9]]
      abacuses: [[G7, G9, G11, G13], [], [E5], [E11]]
    steps: [abacus N1 G1]
    cases:
      - id: pair-of-stashed-cards-is-stuck
        why: >-
          Seat 1 unloads from a full stash. Seat 2 cannot empty its stash of two, whichever way it
          lays the drawn card.
        rulings: {unloading: full_stash}
        steps:
          - illegal: stash N3 E1 E3
          - illegal: abacus N3 E1 E3
          - illegal: abacus N5 E7 E9
      - id: pair-of-stashed-cards-follows-the-draw
        why: >-
          Seats 2 and 3 each empty a stash of two behind the drawn card, which they cannot do while
          stashing it.
        rulings: {unloading: any_abacus}
        steps:
          - illegal: stash N3 E1 E3
          - abacus N3 E1 E3
          - do: abacus N5 E7 E9
            expect: {stashes: [[], [G3, G5], [], []]}
      - id: pair-of-stashed-cards-is-traded-for-the-draw
        why: >-
          Seat 2 keeps the drawn card and moves both of the others, which ends the turn. Seat 3
          empties its stash behind the drawn card.
        rulings: {unloading: any_turn}
        steps:
          - stash N3 E1 E3
          - illegal: abacus N3 E1 E3
          - do: abacus N5 E7 E9
            expect: {stashes: [[], [G3, G5], [N3], []]}

  - rules: [unload]
    given:
      to_move: 4
      deck: [N1, N3]
      penny: E7
      stashes: [[G1], [], [], [], [G13]]
      abacuses: [[G3], [G5, G7], [E1, E3], [E5, E7], []]
    cases:
      - id: fifth-seat-cannot-unload-early
        why: >-
          On its second turn seat 4 has a single card stashed and an empty abacus, and it may not
          unload.
        rulings: {unloading: full_stash}
        steps:
          - illegal: stash N1 G13
          - illegal: abacus N1 G13
          - illegal: abacus N3 G1
      - id: fifth-seat-unloads-early
        why: >-
          As early as its second turn, seat 4 may unload behind the drawn card. So may seat 0 after
          it.
        rulings: {unloading: any_abacus}
        steps:
          - illegal: stash N1 G13
          - abacus N1 G13
          - do: abacus N3 G1
            expect: {abacuses: [[G3, N3, G1], [G5, G7], [E1, E3], [E5, E7], [N1, G13]]}
      - id: fifth-seat-opens-its-abacus-from-the-stash
        why: >-
          Seat 4 stashes the drawn card and starts its abacus with the older one, which ends its
          turn. Seat 0 unloads behind its own draw.
        rulings: {unloading: any_turn}
        steps:
          - stash N1 G13
          - illegal: abacus N1 G13
          - do: abacus N3 G1
            expect: {abacuses: [[G3, N3, G1], [G5, G7], [E1, E3], [E5, E7], [G13]]}
