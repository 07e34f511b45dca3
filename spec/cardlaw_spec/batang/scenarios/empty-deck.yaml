# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: batang
scenarios:
  - id: one-card-left-is-not-empty
    why: The twentieth card leaves one in the deck, so play goes on and seat 0 must draw it.
    rules: [empty-deck]
    given:
      to_move: 3
      deck: [N11, N13]
      penny: E7
      stashes: [[G1, E3, N5], [G3, E5], [G5, E7, N3], [G7, E9]]
      abacuses: [[G9, E1], [G11, N1, E11], [G13, N7], [N9, E13]]
    steps:
      - do: abacus N11
        expect: {phase: play, to_move: 0, deck: [N13]}
      - illegal: fill G1 E3

  - id: three-seats-can-use-every-card
    why: The last card fills the last abacus, so the empty deck changes nothing. Of 16, -16 and 24, the lowest goes out.
    rules: [done, empty-deck]
    given:
      to_move: 2
      deck: [G13]
      penny: E7
      stashes: [[N1, N3, N5], [N7, N9, N11], [N13, E11, E13]]
      abacuses: [[G1, G3, G5, G7], [E1, E3, E5, E7], [G9, G11, E9]]
    steps:
      - do: abacus G13
        expect: {to_move: null, out: [1]}

  - id: last-card-and-unloading-finish-the-round
    why: Seat 1 draws the last card and unloads to finish, so no seat is short and the round counts. Its -32 is the lowest and goes out.
    rules: [done, empty-deck, unload]
    given:
      to_move: 1
      deck: [G1]
      penny: E7
      stashes: [[], [E13, N13, E11], [], [], []]
      abacuses: [[N1, G3, G5, G7], [E9], [N3, N5, G9, G11], [N7, N9, N11, G13], [E1, E3, E5, E7]]
    steps:
      - do: abacus G1 E11 E13
        expect: {to_move: null, out: [1]}

  - rules: [empty-deck]
    given:
      deck: [N13]
      penny: E9
      stashes: [[G1, E3, N5], [G3, E5], [N3, G5, E7], [G7, E9]]
      abacuses: [[G9, E1], [G11, N1, E11], [G13, N7], [N9, E13, N11]]
    cases:
      - id: seats-fill-in-turn
        why: >-
          Filling begins with the seat after the one that drew the last card, and ends with that
          one. Of 101, 3, 252 and -136, the Evil penny puts seat 2 out.
        rulings: {fill_order: next_seat, empty_deck: fill}
        steps:
          - do: abacus N13
            expect: {phase: fill, to_move: 1, deck: [], legal: [fill G3, fill E5]}
          - do: fill G3
            expect:
              phase: fill
              to_move: 2
              legal: [fill G5 E7, fill G5 N3, fill E7 G5, fill E7 N3, fill N3 G5, fill N3 E7]
          - do: fill E7 N3
            expect: {to_move: 3}
          - do: fill G7
            expect:
              phase: fill
              to_move: 0
              stashes: [[G1, E3, N5], [E5], [G5], [E9]]
              abacuses: [[G9, E1, N13], [G11, N1, E11, G3], [G13, N7, E7, N3], [N9, E13, N11, G7]]
              legal: [fill G1, fill E3, fill N5]
          - do: fill E3
            expect: {to_move: null, out: [2]}
      - id: drawer-fills-before-the-others
        why: >-
          Seat 0 drew the last card and fills first, so seat 3 is last. Of 101, 3, 252 and -136, the
          Evil penny puts seat 2 out.
        rulings: {fill_order: drawer, empty_deck: fill}
        steps:
          - do: abacus N13
            expect: {phase: fill, to_move: 0, legal: [fill G1, fill E3, fill N5]}
          - illegal: fill G3
          - do: fill E3
            expect: {to_move: 1}
          - do: fill G3
            expect: {to_move: 2}
          - do: fill E7 N3
            expect: {to_move: 3}
          - do: fill G7
            expect: {to_move: null, out: [2]}
      - id: short-abacuses-score-as-they-stand
        why: >-
          No abacus is full, and no stashed card is added. With the last card the scores are 104, 0,
          91 and -143, and the Evil penny puts seat 0 out.
        rulings: {empty_deck: score}
        steps:
          - do: abacus N13
            expect: {to_move: null, out: [0], legal: []}
          - illegal: fill G3
      - id: void-round-clears-the-table
        why: >-
          The deck runs out with every seat short. Nobody goes out, the cards and the penny are
          taken up, and a new shuffle is due.
        rules: [empty-deck, match]
        rulings: {empty_deck: redeal}
        steps:
          - do: abacus N13
            expect:
              phase: shuffle
              to_move: null
              out: []
              penny: null
              stashes: [[], [], [], []]
              abacuses: [[], [], [], []]
          - illegal: fill G3
          - do: shuffle N1
            expect: {phase: play}

  - rules: [empty-deck, penny]
    given:
      to_move: 2
      deck: [E13]
      penny: G13
      stashes: [[], [], [N7], [], [G13, E11]]
      abacuses: [[G1, G3, E1, N1], [G5, E3, N3, G7], [G9, E5, N5], [N9, G11, E7, N11], [E9, N13]]
    cases:
      - id: filling-skips-done-seats
        why: >-
          Only seats 4 and 2 are short, and seat 2 may fill with the card that it has just stashed.
          That card bears the penny, so seat 3 goes out with the highest score, 44.
        rulings: {fill_order: next_seat, empty_deck: fill}
        steps:
          - do: stash E13
            expect:
              phase: fill
              to_move: 4
              penny: E13
              legal: [fill G13 E11, fill E11 G13]
          - do: fill E11 G13
            expect: {phase: fill, to_move: 2, legal: [fill N7, fill E13]}
          - do: fill E13
            expect: {to_move: null, out: [3]}
      - id: drawer-fills-at-once-with-the-card-it-stashed
        why: >-
          Seat 2 stashes the last card and fills with it straight away, and seat 4 follows. Of 3,
          13, 7, 44 and -115, the Evil penny puts seat 3 out.
        rulings: {fill_order: drawer, empty_deck: fill}
        steps:
          - do: stash E13
            expect: {phase: fill, to_move: 2, legal: [fill N7, fill E13]}
          - do: fill E13
            expect: {phase: fill, to_move: 4}
          - do: fill E11 G13
            expect: {to_move: null, out: [3]}
      - id: last-card-stashed-still-moves-the-penny
        why: >-
          The last card is stashed and turns the penny Evil. Full and short abacuses rank together,
          and of 3, 13, 20, 44 and -117 the 44 goes out.
        rulings: {empty_deck: score}
        steps: [stash E13]
        expect: {to_move: null, out: [3]}
      - id: stashing-the-last-card-voids-the-round
        why: >-
          The last card is stashed with two seats short. The round is void for the three that are
          done as well.
        rules: [empty-deck]
        rulings: {empty_deck: redeal}
        steps: [stash E13]
        expect: {phase: shuffle, out: []}

  - rules: [empty-deck]
    given:
      to_move: 3
      deck: [N13]
      penny: E13
      stashes: [[], [], [], [E9, N7], []]
      abacuses: [[G1, G3, G5, E1], [G7, E3, N3, G9], [N1, G11, E5, N5], [G13, E7], [N9, N11, E11, E13]]
    cases:
      - id: only-short-seat-fills-at-once
        why: >-
          Seat 3 draws the last card and is the only seat short, so it moves again. In the order
          named it scores 6 × 7 - 9 = 33, which tops the 30 of seat 2 and goes out.
        rulings: {empty_deck: fill}
        steps:
          - do: stash N13
            expect: {phase: fill, to_move: 3}
          - do: fill N7 E9
            expect: {to_move: null, out: [3]}
      - id: only-short-seat-is-not-punished
        why: >-
          Seat 3 is the only seat short and simply scores its 6. Of 8, 21, 30, 6 and -24, the Evil
          penny puts seat 2 out.
        rulings: {empty_deck: score}
        steps: [stash N13]
        expect: {to_move: null, out: [2]}
      - id: one-short-seat-voids-the-round
        why: >-
          Four of the five seats are done, but the one that drew the last card is not, and that is
          enough to void the round.
        rulings: {empty_deck: redeal}
        steps: [stash N13]
        expect: {phase: shuffle, out: []}
      - id: void-round-moves-the-start
        why: >-
          The deck runs out and the round is void, but the start still passes from seat 0 to seat 1.
        rules: [next-round, empty-deck]
        rulings: {starter: rotate, empty_deck: redeal}
        steps: [abacus N13]
        expect: {phase: shuffle, starter: 1}
      - id: void-round-leaves-seat-zero-the-start
        why: >-
          The deck runs out and the round is void. Every seat is still in, so seat 0 begins again.
        rules: [next-round, empty-deck]
        rulings: {starter: lowest, empty_deck: redeal}
        steps: [abacus N13]
        expect: {phase: shuffle, starter: 0}
      - id: void-round-has-no-loser-to-follow
        why: The round is void and nobody goes out, so the start passes from seat 0 to seat 1.
        rules: [next-round, empty-deck]
        rulings: {starter: after_loser, empty_deck: redeal}
        steps: [abacus N13]
        expect: {phase: shuffle, starter: 1}

  - rules: [empty-deck, unload]
    given:
      to_move: 2
      deck: [N13]
      penny: G7
      stashes: [[], [G13, E5, N5], [E7, N7, E9], [E13]]
      abacuses: [[G1, G3, E1, G5], [E3, N3, G7], [G9, N1], [N9, E11, G11, N11]]
    cases:
      - id: done-seats-with-stashes-do-not-fill
        why: >-
          Seat 2 finishes on the last card. Only seat 1 fills, though seats 2 and 3 have stashes
          too, and it climbs from -2 to 11, so seat 3 goes out with 0.
        rules: [empty-deck, done, unload]
        rulings: {empty_deck: fill}
        steps:
          - do: abacus N13 E7
            expect: {phase: fill, to_move: 1}
          - do: fill G13
            expect: {to_move: null, out: [3]}
      - id: short-seat-can-go-out
        why: >-
          Seat 2 finishes on the last card. Seat 1 is left at -2 with its G13 still stashed, and
          goes out below 8, 110 and 0.
        rulings: {empty_deck: score}
        steps: [abacus N13 E7]
        expect: {to_move: null, out: [1]}
      - id: finishing-on-the-last-card-is-not-enough
        why: Seat 2 finishes on the last card, but seat 1 is one card short, so the round is void.
        rulings: {empty_deck: redeal}
        steps: [abacus N13 E7]
        expect: {phase: shuffle, out: []}

  - rules: [empty-deck]
    rulings: {match: last_standing}
    given:
      out: [1]
      deck: [N13]
      penny: G13
      stashes: [[E1, E3, N1], [], [E5, E7], [E11], [N9, N11, G13]]
      abacuses: [[G3, N3], [], [G5, N5, E9], [G7, N7, E13, G1], [G9, G11]]
    cases:
      - id: filling-skips-a-seat-that-is-out
        why: >-
          Seat 1 is out, so filling begins at seat 2 and does not wait for seat 1. Of 116, 9, 37 and
          297, seat 2 goes out.
        rulings: {fill_order: next_seat, empty_deck: fill}
        steps:
          - do: abacus N13
            expect: {phase: fill, to_move: 2}
          - fill E7
          - do: fill G13 N9
            expect: {phase: fill, to_move: 0}
          - do: fill E1
            expect: {phase: shuffle, out: [1, 2]}
      - id: filling-from-the-drawer-skips-a-seat-that-is-out
        why: >-
          Seat 0 fills first. Seat 1 is out and seat 3 is done, so seats 2 and 4 follow. Of 116, 9,
          37 and 297, seat 2 goes out.
        rulings: {fill_order: drawer, empty_deck: fill}
        steps:
          - do: abacus N13
            expect: {phase: fill, to_move: 0}
          - do: fill E1
            expect: {to_move: 2}
          - do: fill E7
            expect: {to_move: 4}
          - do: fill G13 N9
            expect: {phase: shuffle, out: [1, 2]}
      - id: seat-that-is-out-is-not-a-short-seat
        why: >-
          The short abacuses are ranked, but not the empty one of seat 1, which is out. Of 117, 16,
          37 and 20, seat 2 goes out.
        rules: [empty-deck, elimination]
        rulings: {empty_deck: score}
        steps: [abacus N13]
        expect: {phase: shuffle, out: [1, 2]}
      - id: void-round-brings-nobody-back
        why: Only this round is void. Seat 1 went out in an earlier one and stays out.
        rulings: {empty_deck: redeal}
        steps: [abacus N13]
        expect: {phase: shuffle, out: [1]}

  - id: filling-wraps-past-seat-zero-that-is-out
    why: Seat 4 draws the last card and is short itself, but fills last. Seat 0 is out, so seat 1 begins.
    rules: [empty-deck]
    rulings: {fill_order: next_seat, empty_deck: fill, match: last_standing}
    given:
      to_move: 4
      out: [0]
      deck: [N13]
      penny: E9
      stashes: [[], [G1, E3, N5], [G3, E5], [N3, G5, E7], [G7, E9]]
      abacuses: [[], [G9, E1], [G11, N1, E11], [G13, N7], [N9, E13, N11]]
    steps:
      - do: stash N13
        expect: {phase: fill, to_move: 1}
      - do: fill G1 E3
        expect: {phase: fill, to_move: 2}

  - id: filling-goes-on-from-the-seat-that-filled
    why: Seat 2 draws the last card, so seat 3 fills first. Seat 4 is out, so seats 0, 1 and 2 follow.
    rules: [empty-deck]
    rulings: {fill_order: next_seat, empty_deck: fill, match: last_standing}
    given:
      to_move: 2
      out: [4]
      deck: [N13]
      penny: E9
      stashes: [[G1, E3, N5], [G3, E5], [N3, G5, E7], [G7, E9], []]
      abacuses: [[G9, E1], [G11, N1, E11], [G13, N7], [N9, E13, N11], []]
    steps:
      - do: abacus N13
        expect: {phase: fill, to_move: 3}
      - do: fill G7
        expect: {phase: fill, to_move: 0}
      - do: fill N5 G1
        expect: {phase: fill, to_move: 1}
      - do: fill E5
        expect: {phase: fill, to_move: 2}

  - id: fill-takes-just-what-fits
    why: Seat 2 has two places and three stashed cards, so it must move two. None, one and all three are refused.
    rules: [empty-deck]
    rulings: {empty_deck: fill}
    given: &filling
      phase: fill
      to_move: 2
      penny: E9
      stashes: [[G1, E3, N5], [E5], [E7, N3, G5], [G7, E9]]
      abacuses: [[G9, E1, N13], [G11, N1, E11, G3], [G13, N7], [N9, E13, N11]]
    steps:
      - illegal: fill
      - illegal: fill G5
      - illegal: fill G5 E7 N3
      - do: fill N3 E7
        expect:
          to_move: 3
          stashes: [[G1, E3, N5], [E5], [G5], [G7, E9]]
          abacuses: [[G9, E1, N13], [G11, N1, E11, G3], [G13, N7, N3, E7], [N9, E13, N11]]

  - id: fill-only-from-own-stash
    why: Seat 2 cannot fill with a rival's cards, with a card from its own abacus, or with one card twice.
    rules: [empty-deck]
    rulings: {empty_deck: fill}
    given: *filling
    steps:
      - illegal: fill G7 E9
      - illegal: fill G5 E5
      - illegal: fill G5 G13
      - illegal: fill G5 G5
      - fill G5 E7

  - id: only-fill-while-filling
    why: With the deck empty there is nothing to draw and the round is not yet over, so the other three verbs are refused, even with the cards of a good fill.
    rules: [empty-deck]
    rulings: {empty_deck: fill}
    given: *filling
    steps:
      - illegal: abacus G5
      - illegal: abacus G5 E7
      - illegal: stash G5
      - illegal: stash G5 E7 N3
      - illegal: shuffle G1 G3 G5 G7 G9 G11 G13 E1 E3 E5 E7 E9 E11 E13 N1 N3 N5 N7 N9 N11 N13
      - illegal: stash G5 E7
      - illegal: shuffle G5 E7
      - fill G5 E7

  - id: fill-with-the-whole-stash
    why: Seat 1 needs all three cards and chooses only their order, for (5 - 3) × 3 + 7 = 13. Seat 2 has no choice at all, but still takes its action.
    rules: [empty-deck]
    rulings: {empty_deck: fill}
    given:
      phase: fill
      to_move: 1
      penny: E13
      stashes: [[N13], [N3, G7, E3], [E7], [], [E13, N11]]
      abacuses: [[G1, E1, G3, N1], [G5], [G9, E5, N5], [G11, N7, E9, E11], [G13, N9]]
    expect:
      legal: [fill G7 E3 N3, fill G7 N3 E3, fill E3 G7 N3, fill E3 N3 G7, fill N3 G7 E3, fill N3 E3 G7]
    steps:
      - illegal: fill E3 N3
      - do: fill E3 N3 G7
        expect: {phase: fill, to_move: 2, scores: [3, 13, 20, 57, 117], legal: [fill E7]}
      - do: fill E7
        expect: {phase: fill, to_move: 4}

  - id: empty-abacus-keeps-no-card-back
    why: Seat 4 has room for all three of its stashed cards and more, so it may not move just one or two.
    rules: [empty-deck]
    rulings: {empty_deck: fill}
    given:
      phase: fill
      to_move: 4
      penny: E13
      stashes: [[N13], [N3], [], [], [E13, N11, G13]]
      abacuses: [[G1, E1, G3, N1], [G5, E3, G7, N9], [G9, E5, N5, E7], [G11, N7, E9, E11], []]
    steps:
      - illegal: fill G13
      - illegal: fill G13 N11

  - id: filling-pays-no-heed-to-the-starter
    why: Seat 2 began the round and draws the last card, so seats 3, 0, 1 and 2 fill. Of 6, 3, 1176 and -136, seat 2 goes out, and seat 3 begins next.
    rules: [empty-deck, next-round]
    rulings: {fill_order: next_seat, empty_deck: fill, starter: rotate, match: last_standing}
    given:
      starter: 2
      to_move: 2
      deck: [N13]
      penny: E9
      stashes: [[G1, E3, N5], [G3, E5], [N3, G5, E7], [G7, E9]]
      abacuses: [[G9, E1], [G11, N1, E11], [G13, N7], [N9, E13, N11]]
    steps:
      - do: abacus N13
        expect: {phase: fill, to_move: 3, starter: 2}
      - do: fill G7
        expect: {to_move: 0}
      - do: fill G1 E3
        expect: {to_move: 1}
      - fill G3
      - do: fill E7
        expect: {phase: shuffle, out: [2], starter: 3}

  - rules: [tie, empty-deck, match]
    rulings: {empty_deck: fill}
    given:
      to_move: 3
      deck: [G9]
      penny: E13
      stashes: [[E7], [E9], [E11], [G7, E13]]
      abacuses: [[N1, N3, G3, E1], [N5, N7, G5, E3], [G1, G11, G13, N13], [N9, N11, E5]]
    cases:
      - id: fourth-seat-fills-alone-under-a-new-penny
        why: >-
          Only seat 3 is short. It stashes the last card, which turns the penny Good, and fills with
          an Evil one. Its -18 is the lowest and goes out.
        rules: [empty-deck, penny]
        steps:
          - do: stash G9
            expect:
              phase: fill
              to_move: 3
              penny: G9
              legal: [fill G7, fill G9, fill E13]
          - do: fill E13
            expect: {to_move: null, out: [3]}
      - id: tie-after-filling-ends-the-game
        why: >-
          Seat 3 fills to 2, the lowest score, which seats 0 and 1 share. All three go out, and seat
          2 has won.
        rulings: {tie: all}
        steps: [stash G9, fill G7]
        expect: {phase: over, to_move: null, out: [0, 1, 3]}
      - id: tie-after-filling-clears-the-table
        why: >-
          Seat 3 fills to 2, the lowest score, which seats 0 and 1 share. All stay in, and the
          stashes go back to the deck too.
        rulings: {tie: nobody}
        steps: [stash G9, fill G7]
        expect: {phase: shuffle, out: [], penny: null, stashes: [[], [], [], []]}

  - id: four-seats-finish-on-the-last-card
    why: The last card fills the last abacus, so the round counts and nobody fills. Of 2, 2, 325 and -16, the Evil penny puts seat 2 out.
    rules: [done, empty-deck]
    given:
      to_move: 3
      deck: [E11]
      penny: G9
      stashes: [[E7], [E9], [G7], [G9, E13]]
      abacuses: [[N1, N3, G3, E1], [N5, N7, G5, E3], [G1, G11, G13, N13], [N9, N11, E5]]
    steps:
      - do: abacus E11
        expect: {to_move: null, out: [2]}

  - rules: [empty-deck, tie, next-round]
    rulings: {empty_deck: score, starter: rotate}
    given:
      starter: 1
      to_move: 2
      deck: [N3]
      penny: G13
      stashes: [[], [E1, E3, N5], [N7, N9, N11], [E11, E13, N13]]
      abacuses: [[G1, G3, G5, G7], [G9, E5, N1], [G11, E7], [G13, E9]]
    steps:
      - do: abacus N3
        expect: {phase: shuffle, starter: 2}
    cases:
      - id: short-abacuses-tie-and-the-start-moves-on
        why: >-
          Of 16, 4, 12 and 4, both 4s go out. The start passes on from seat 1, which began, and not
          from seat 2, which drew last.
        rulings: {tie: all, match: last_standing}
        expect: {out: [1, 3]}
      - id: short-abacuses-tie-and-are-spared
        why: >-
          Of 16, 4, 12 and 4, the lowest is shared, so nobody goes out. The start passes on from
          seat 1.
        rulings: {tie: nobody}
        expect: {out: []}

  - id: empty-deck-can-end-the-game
    why: The deck runs out with scores of 16, 4, 4 and 4. Three seats go out at once, and the game is over.
    rules: [empty-deck, match, tie]
    rulings: {empty_deck: score, tie: all}
    given:
      to_move: 2
      deck: [N11]
      penny: G13
      stashes: [[], [E1, E3, N5], [N7, N9], [E11, E13, N13]]
      abacuses: [[G1, G3, G5, G7], [G9, E5, N1], [N3, G11, E7], [G13, E9]]
    steps:
      - do: stash N11
        expect:
          phase: over
          out: [1, 2, 3]

  - id: filling-goes-right-round-a-table-with-a-gap
    why: The search passes three done seats and one that is out, and returns to seat 4. It fills for -1, so the -16 of seat 2 is the lowest.
    rules: [empty-deck]
    rulings: {empty_deck: fill, match: last_standing}
    given:
      out: [1]
      to_move: 4
      deck: [N3]
      penny: G11
      stashes: [[N7, N9], [], [N11], [N13], [E11, E13]]
      abacuses: [[G1, G3, G5, G7], [], [E1, E3, E5, E7], [N1, N5, G9, G11], [G13, E9]]
    steps:
      - do: abacus N3
        expect:
          phase: fill
          to_move: 4
      - do: fill E13
        expect:
          out: [1, 2]

  - id: filling-wraps-to-seat-zero-at-a-full-table
    why: Seat 2 began the round and stays its starter. After seat 3 the filling goes on with seat 0, and not with the starter.
    rules: [empty-deck]
    rulings: {fill_order: next_seat, empty_deck: fill, starter: rotate}
    given:
      starter: 2
      to_move: 2
      deck: [N3]
      penny: G13
      stashes: [[E1, E3, E5], [E7, E11, E13], [N5, N7, N9], [N11, N13, G9]]
      abacuses: [[G1, G3], [G13, E9], [G5, G7], [G11, N1]]
    steps:
      - do: abacus N3
        expect:
          phase: fill
          to_move: 3
          starter: 2
      - do: fill G9 N11
        expect:
          to_move: 0
          starter: 2

  # Witnesses of `empty_deck`, by seat count.
  - rules: [empty-deck]
    given:
      deck: [N13]
      penny: G13
      stashes: [[N1, N3], [N5, N7, E3], [N9, G9], [E5, N11]]
      abacuses: [[G1, G3, E1], [G5, G7], [E9, E11, E13], [G11, E7, G13]]
    steps: [stash N13]
    cases:
      - id: empty-deck-starts-the-filling
        why: Seat 0 stashes the last card with all four seats short, so seat 1 is the first to fill.
        rulings: {fill_order: next_seat, empty_deck: fill}
        expect: {phase: fill, to_move: 1, out: []}
      - id: empty-deck-has-the-drawer-fill
        why: >-
          Seat 0 stashes the last card with all four seats short, and is also the first to fill.
        rulings: {fill_order: drawer, empty_deck: fill}
        expect: {phase: fill, to_move: 0, out: []}
      - id: empty-deck-ends-the-round
        why: >-
          Seat 0 stashes the last card with all four seats short. Of 3, 12, -33 and 17, the Good
          penny puts seat 2 out.
        rulings: {empty_deck: score}
        expect: {to_move: null, out: [2]}
      - id: empty-deck-voids-the-round
        why: >-
          Seat 0 stashes the last card with all four seats short, so the round is played again with
          nobody out.
        rulings: {empty_deck: redeal}
        expect: {phase: shuffle, to_move: null, out: []}

  - rules: [empty-deck]
    given:
      to_move: 2
      deck: [N1]
      penny: E13
      stashes: [[], [], [N7], [N9, N11], []]
      abacuses: [[G1, G3, E1, N3], [G5, E3, N5, E7], [G9, G11, G13], [G7, E5], [N13, E9, E11, E13]]
    steps: [abacus N1]
    cases:
      - id: one-seat-of-five-is-left-to-fill
        why: Seat 2 finishes with the last card, which leaves only seat 3 short, so seat 3 fills.
        rulings: {empty_deck: fill}
        expect: {phase: fill, to_move: 3, out: []}
      - id: one-seat-of-five-is-scored-short
        why: >-
          Seat 2 finishes with the last card, and the round ends without waiting for seat 3. Of 9,
          3, 33, 2 and -33, the Evil penny puts seat 2 out.
        rulings: {empty_deck: score}
        expect: {to_move: null, out: [2]}
      - id: one-seat-of-five-spoils-the-round
        why: >-
          Seat 2 finishes with the last card, but seat 3 is still short, so all five play the round
          again.
        rulings: {empty_deck: redeal}
        expect: {phase: shuffle, to_move: null, out: []}

  - why: Seat 3 stashes the last card, and is the only seat short.
    rules: [empty-deck]
    given:
      to_move: 3
      deck: [G7]
      penny: E11
      stashes: [[N7], [N9], [N13], [N11, E11]]
      abacuses: [[G1, G3, N3, E1], [G5, E3, N5, G9], [E5, E7, N1, E9], [G11, G13, E13]]
    steps:
      - stash G7
    cases:
      - id: one-seat-of-four-is-left-to-fill
        why: Seat 3 moves again, to fill.
        rulings: {empty_deck: fill}
        expect: {to_move: 3, out: []}
      - id: one-seat-of-four-is-scored-short
        why: Of 11, 19, -21 and 11, the Good penny puts seat 2 out.
        rulings: {empty_deck: score}
        expect: {to_move: null, out: [2]}
      - id: one-seat-of-four-spoils-the-round
        why: The round ends with nobody out.
        rulings: {empty_deck: redeal}
        expect: {to_move: null, out: []}

  - why: Seat 4 stashes the last card, and is the only seat short.
    rules: [empty-deck]
    given:
      to_move: 4
      deck: [E13]
      penny: G13
      stashes: [[], [], [], [], [N13]]
      abacuses: [[G1, G3, N1, N3], [G5, E1, N5, N7], [G7, G9, E3, N9], [E7, E9, E11, G13], [G11, E5, N11]]
    steps:
      - stash E13
    cases:
      - id: fifth-seat-is-left-to-fill
        why: Seat 3 moves again, to fill.
        rulings: {empty_deck: fill}
        expect: {to_move: 4, out: []}
      - id: fifth-seat-is-scored-short
        why: Of 12, 140, 117, -14 and 66, the Evil penny puts seat 1 out.
        rulings: {empty_deck: score}
        expect: {to_move: null, out: [1]}
      - id: fifth-seat-spoils-the-round
        why: The round ends with nobody out.
        rulings: {empty_deck: redeal}
        expect: {to_move: null, out: []}

  # A witness of `fill_order` at five seats, and its edge.
  - why: Seat 1 stashes the last card. It is short, and so is seat 3.
    rules: [empty-deck]
    rulings: {empty_deck: fill}
    given:
      to_move: 1
      deck: [N13]
      penny: E9
      stashes: [[], [N5], [], [E11, E13], []]
      abacuses: [[G1, G3, N1, N3], [G5, N7, E1], [G7, G9, E3, N9], [E7, G13], [G11, E5, N11, E9]]
    steps:
      - stash N13
    cases:
      - id: filling-passes-to-the-fourth-of-five
        why: Seat 2 is done, so seat 3 fills first.
        rulings: {fill_order: next_seat}
        expect: {to_move: 3}
      - id: second-of-five-draws-and-fills
        why: Seat 1 fills first.
        rulings: {fill_order: drawer}
        expect: {to_move: 1}

  - id: drawer-that-is-done-does-not-fill
    why: >-
      Seat 0 finishes with the last card, so it has nothing to fill, and the filling begins with
      seat 1.
    rules: [empty-deck, done]
    rulings: {fill_order: drawer, empty_deck: fill}
    given:
      deck: [N13]
      penny: G13
      stashes: [[N1, N3], [N5, N7, E3], [N9, G9], [E5, N11]]
      abacuses: [[G1, G3, E1], [G5, G7], [E9, E11, E13], [G11, E7, G13]]
    steps:
      - do: abacus N13
        expect: {phase: fill, to_move: 1}
