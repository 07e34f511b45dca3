# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: batang
scenarios:
  - rules: [next-round]
    rulings: {match: last_standing}
    given:
      to_move: 2
      deck: [G13]
      penny: E13
      stashes: [[], [], [N7], []]
      abacuses: [[G1, G3, G5, G7], [G9, E1, E3, E5], [N1, E7, G11], [N3, N5, E11, E13]]
    cases:
      - id: start-passes-to-the-next-seat
        why: >-
          Seat 0 began the round, seat 2 ends it, and seat 3 goes out with -24. Seat 1 begins the
          next one, once it is shuffled.
        rulings: {starter: rotate}
        steps:
          - do: abacus G13
            expect: {phase: shuffle, to_move: null, starter: 1}
          - illegal: abacus G1
          - do: shuffle N9
            expect: {to_move: 1, starter: 1}
      - id: seat-zero-begins-again
        why: >-
          Seat 3 goes out with -24. Seat 0 is still in, so it begins the next round as it began this
          one.
        rulings: {starter: lowest}
        steps:
          - do: abacus G13
            expect: {phase: shuffle, to_move: null, starter: 0}
          - illegal: abacus G1
          - do: shuffle N9
            expect: {to_move: 0, starter: 0}

  - rules: [next-round]
    rulings: {match: last_standing}
    given:
      to_move: 2
      deck: [G11]
      penny: E7
      abacuses: [[G1, G3, G5, G7], [E1, E3, E5, E7], [G9, E9, G13]]
    steps: [abacus G11]
    cases:
      - id: rotation-skips-the-seat-just-out
        why: Seat 1 would be next to begin, but it has just gone out with -16, so seat 2 begins.
        rulings: {starter: rotate}
        expect: {phase: shuffle, starter: 2}
      - id: seat-after-the-loser-does-not-begin
        why: >-
          Seat 1 goes out with -16. Seat 0 is still the lowest seat in, so it begins, and not seat
          2.
        rulings: {starter: lowest}
        expect: {phase: shuffle, starter: 0}
      - id: seat-after-the-loser-begins
        why: Seat 1 goes out with -16, so seat 2 begins.
        rulings: {starter: after_loser}
        expect: {phase: shuffle, starter: 2}

  - id: starter-that-goes-out-hands-on
    why: Seat 0 began the round and goes out with -16. Seat 1 is both the next seat and the lowest left, so it begins under every option.
    rules: [next-round]
    rulings: {match: last_standing}
    given:
      to_move: 2
      deck: [G11]
      penny: G7
      abacuses: [[E1, E3, E5, E7], [G1, G3, G5, G7], [G9, E9, G13]]
    steps:
      - do: abacus G11
        expect: {phase: shuffle, starter: 1}

  - id: new-starter-is-past-every-seat-out
    why: Seats 0 and 2 were out, and the starter, seat 1, follows with -16. Seat 3 begins under every option.
    rules: [next-round]
    rulings: {match: last_standing}
    given:
      to_move: 4
      starter: 1
      out: [2, 0]
      deck: [G11]
      penny: G7
      abacuses: [[], [E1, E3, E5, E7], [], [G1, G3, G5, G7], [G9, E9, G13]]
    steps:
      - do: abacus G11
        expect: {phase: shuffle, starter: 3}

  - id: rotation-goes-on-from-a-starter-that-is-out
    why: Seat 2 began the round and goes out with -16. The count still runs from its seat, so seat 3 begins and not seat 0.
    rules: [next-round]
    rulings: {starter: rotate, match: last_standing}
    given:
      to_move: 1
      starter: 2
      deck: [G13]
      penny: G7
      abacuses: [[G1, G3, G5, G7], [N1, N3, G11], [E1, E3, E5, E7], [N5, N7, G9, E9]]
    steps:
      - do: abacus G13
        expect: {phase: shuffle, starter: 3}

  - id: rotation-wraps-past-a-seat-that-is-out
    why: Seat 3 began the round, seat 0 was out, and seat 2 follows with -8. The start wraps round to seat 1.
    rules: [next-round]
    rulings: {starter: rotate, match: last_standing}
    given:
      to_move: 2
      starter: 3
      out: [0]
      deck: [G9]
      penny: G7
      abacuses: [[], [G1, G3, G5, G7], [E3, E5, E9], [G11, G13, E1, E7]]
    steps:
      - do: abacus G9
        expect: {phase: shuffle, starter: 1}

  - id: start-comes-back-to-seat-zero
    why: Seat 1 began a round that is tied at 8, so the start wraps round to seat 0.
    rules: [next-round, tie]
    rulings: {full_tie: nobody, starter: rotate}
    given:
      starter: 1
      deck: [G11]
      penny: E1
      abacuses: [[G7, E3, E7], [G1, G3, G5, E1]]
    steps:
      - do: abacus G11
        expect: {phase: shuffle, starter: 0}

  - rules: [next-round, tie]
    rulings: {full_tie: nobody, match: last_standing}
    given:
      to_move: 2
      out: [0]
      deck: [E7]
      penny: G5
      abacuses: [[], [G1, E1, G3, G5], [G7, G11, E3]]
    steps: [abacus E7]
    cases:
      - id: lowest-seat-still-in-keeps-the-start
        why: Seat 0 is out and the other two tie at 8, so seat 1 begins again.
        rulings: {starter: lowest}
        expect: {phase: shuffle, starter: 1}
      - id: start-passes-between-the-last-two
        why: Seat 0 is out and the other two tie at 8, so the start passes from seat 1 to seat 2.
        rulings: {starter: rotate}
        expect: {phase: shuffle, starter: 2}
      - id: earlier-loser-does-not-set-the-start
        why: >-
          The last two tie at 8. Seat 0 went out in an earlier round and does not count, so the
          start passes from seat 1 to seat 2.
        rulings: {starter: after_loser}
        expect: {phase: shuffle, starter: 2}

  - id: start-wraps-from-the-third-seat
    why: Seat 2 began the round and finishes first. Of 16, -27 and 24, seat 1 goes out, and the start wraps round to seat 0.
    rules: [next-round, done, elimination]
    rulings: {starter: rotate, match: last_standing}
    given:
      starter: 2
      to_move: 2
      deck: [G11, G7, N3]
      penny: E5
      abacuses: [[G1, G3, G5], [E1, E3, E5], [G9, E9, G13]]
    steps:
      - abacus G11
      - abacus G7
      - do: abacus N3
        expect: {phase: shuffle, out: [1], starter: 0}
      - do: shuffle E1
        expect: {to_move: 0}

  - id: start-wraps-from-the-fourth-seat
    why: Seat 3 began the round and seat 2 ends it. Of 16, -81, 2 and -27, seat 1 goes out, and the start wraps round to seat 0.
    rules: [next-round, done, elimination]
    rulings: {starter: rotate, match: last_standing}
    given:
      starter: 3
      to_move: 3
      deck: [E13, G7, N9, G11]
      penny: E9
      abacuses: [[G1, G3, G5], [E1, E3, E5], [N1, N5, E9], [G9, E11, N7]]
    steps:
      - abacus E13
      - abacus G7
      - abacus N9
      - do: abacus G11
        expect: {phase: shuffle, out: [1], starter: 0}

  - rules: [next-round, tie]
    rulings: {tie: all, match: last_standing}
    given:
      to_move: 3
      deck: [G13]
      penny: G9
      abacuses: [[N1, G5, G7, G9], [E1, E3, E5, E7], [G1, G3, E9, E11], [N3, N5, G11]]
    steps:
      - do: abacus G13
        expect: {phase: shuffle, out: [1, 2]}
    cases:
      - id: rotation-skips-two-seats-just-out
        why: >-
          Seats 1 and 2 go out together at -16, so the start passes over both, from seat 0 to seat
          3.
        rulings: {starter: rotate}
        expect: {starter: 3}
      - id: seat-zero-begins-after-two-go-out
        why: Seats 1 and 2 go out together at -16, and seat 0, the lowest still in, begins again.
        rulings: {starter: lowest}
        expect: {starter: 0}
      - id: seat-after-two-losers-begins
        why: Seats 1 and 2 go out together at -16, and seat 3 comes after the higher of them.
        rulings: {starter: after_loser}
        expect: {starter: 3}

  - id: start-wraps-past-a-gap-after-a-void-round
    why: Seat 4 began the void round. The start wraps round the table, passes seat 0, which is out, and reaches seat 1.
    rules: [next-round, empty-deck]
    rulings: {empty_deck: redeal, match: last_standing, starter: rotate}
    given:
      out: [0]
      starter: 4
      to_move: 2
      deck: [N3]
      penny: G13
      stashes: [[], [], [N7, N9, N11], [E11, E13, N13], [E1, E3, N5]]
      abacuses: [[], [G1, G3, G5, G7], [G11, E7], [G13, E9], [G9, E5, N1]]
    steps:
      - do: abacus N3
        expect:
          phase: shuffle
          out: [0]
          starter: 1

  - why: The filling leaves 3, 16, 84 and -20, and seat 3 goes out.
    rules: [next-round, empty-deck]
    rulings: {empty_deck: fill, match: last_standing}
    given:
      to_move: 2
      deck: [N3]
      penny: G13
      stashes: [[E1, E3, N5], [], [N7, N9, N11], [E11, E13, N13]]
      abacuses: [[G9, E5, N1], [G1, G3, G5, G7], [G11, E7], [G13, E9]]
    steps:
      - abacus N3 N7
      - fill E11 E13
      - do: fill E1
        expect: {phase: shuffle, out: [3]}
    cases:
      - id: lowest-seat-starts-again-after-a-filling
        why: Seat 0 is still the lowest, and begins again.
        rulings: {starter: lowest}
        expect: {starter: 0}
      - id: start-moves-one-seat-after-a-filling
        why: The start passes from seat 0 to seat 1.
        rulings: {starter: rotate}
        expect: {starter: 1}
      - id: start-wraps-past-the-loser-of-a-filling
        why: The seat after seat 3 is seat 0.
        rulings: {starter: after_loser}
        expect: {starter: 0}

  - id: start-goes-to-the-seat-between-two-gaps
    why: Of -16, 16 and 33, the starter goes out. Seat 1 is both the next seat and the lowest, though seat 2 beyond it is out.
    rules: [next-round]
    rulings: {match: last_standing}
    given:
      out: [2]
      to_move: 3
      deck: [N3]
      penny: G11
      abacuses: [[E1, E3, E5, E7], [G1, G3, G5, G7], [], [G9, G11, E9]]
    steps:
      - do: abacus N3
        expect:
          phase: shuffle
          out: [0, 2]
          starter: 1

  - why: Of 16, -16 and 33, seat 2 goes out.
    rules: [next-round]
    rulings: {match: last_standing}
    given:
      out: [1]
      to_move: 3
      deck: [N3]
      penny: G11
      abacuses: [[G1, G3, G5, G7], [], [E1, E3, E5, E7], [G9, G11, E9]]
    steps:
      - do: abacus N3
        expect: {phase: shuffle, out: [1, 2]}
    cases:
      - id: start-passes-an-old-loser-and-a-new-one
        why: The start passes over seats 1 and 2 to seat 3.
        rulings: {starter: rotate}
        expect: {starter: 3}
      - id: start-stays-before-an-old-loser-and-a-new-one
        why: Seat 0 is still the lowest, and begins again.
        rulings: {starter: lowest}
        expect: {starter: 0}

  # Witnesses of `starter` in rounds that end with every seat tied. Only these show it at two seats,
  # or under `match: one_round`.
  - rules: [next-round]
    rulings: {full_tie: nobody}
    given:
      to_move: 2
      deck: [G13]
      penny: E9
      abacuses: [[G1, G5, E1, E3], [G7, G9, E5, E9], [N1, N3, E11]]
    steps:
      - do: abacus G13
        expect: {phase: shuffle, out: []}
    cases:
      - id: start-rotates
        why: >-
          All three seats score 2, so nobody goes out, and the start passes from seat 0 to seat 1.
        rulings: {starter: rotate}
        expect: {starter: 1}
      - id: start-stays-with-seat-zero
        why: All three seats score 2, so nobody goes out, and seat 0 begins again.
        rulings: {starter: lowest}
        expect: {starter: 0}
      - id: start-rotates-for-want-of-a-loser
        why: >-
          All three seats score 2, so nobody goes out, and the start passes from seat 0 to seat 1.
        rulings: {starter: after_loser}
        expect: {starter: 1}

  - rules: [next-round]
    rulings: {full_tie: nobody}
    given:
      to_move: 1
      deck: [G9]
      penny: E3
      abacuses: [[G1, G5, E1, E3], [G7, E5, E9]]
    steps:
      - do: abacus G9
        expect: {phase: shuffle, out: []}
    cases:
      - id: rival-begins-the-replay
        why: Both seats score 2, so the round is played again, and this time seat 1 draws first.
        rulings: {starter: rotate}
        expect: {starter: 1}
      - id: same-seat-begins-the-replay
        why: Both seats score 2, so the round is played again, and seat 0 draws first once more.
        rulings: {starter: lowest}
        expect: {starter: 0}
      - id: rival-begins-for-want-of-a-loser
        why: Both seats score 2. With no loser to follow, the start passes to seat 1.
        rulings: {starter: after_loser}
        expect: {starter: 1}

  - why: Seat 1 is the last of four to finish, and all score 2.
    rules: [next-round]
    rulings: {full_tie: nobody}
    given:
      to_move: 1
      deck: [G7]
      penny: E13
      stashes: [[], [N1], [], []]
      abacuses: [[N3, N5, G3, E1], [N7, N9, E5], [N11, N13, G11, E9], [G13, G9, E7, E13]]
    steps:
      - do: abacus G7
        expect: {phase: shuffle, out: []}
    cases:
      - id: start-rotates-whoever-finishes
        why: The start passes to it from seat 0, and not on to seat 2.
        rulings: {starter: rotate}
        expect: {starter: 1}
      - id: start-stays-whoever-finishes
        why: Seat 0 begins again all the same.
        rulings: {starter: lowest}
        expect: {starter: 0}

  - rules: [next-round]
    rulings: {full_tie: nobody}
    given:
      to_move: 4
      deck: [E13]
      penny: E9
      abacuses: [[N1, N3, G1, E1], [N5, N7, G3, E3], [N9, N11, G5, E5], [G7, E7, G9, E9], [G11, E11, G13]]
    steps:
      - do: abacus E13
        expect: {phase: shuffle, out: []}
    cases:
      - id: start-rotates-by-one-of-five
        why: >-
          All five seats score 0. The start moves one seat forward, to seat 1, and not back to seat
          4.
        rulings: {starter: rotate}
        expect: {starter: 1}
      - id: start-stays-with-the-first-of-five
        why: >-
          All five seats score 0, so all are still in, and the lowest of them, seat 0, begins again.
        rulings: {starter: lowest}
        expect: {starter: 0}

  # Witnesses of `starter` in rounds with one loser, by seat count.
  - why: Of 16, 26 and -18 under a Good penny, seat 2 goes out.
    rules: [next-round]
    rulings: {match: last_standing}
    given:
      to_move: 2
      deck: [G3]
      penny: G11
      abacuses: [[G1, G5, G13, E3], [G7, G9, E1, G11], [E5, E7, E9]]
    steps:
      - do: abacus G3
        expect: {out: [2]}
    cases:
      - id: start-moves-on-though-the-last-of-three-lost
        why: The start passes from seat 0 to seat 1.
        rulings: {starter: rotate}
        expect: {starter: 1}
      - id: start-stays-though-the-last-of-three-lost
        why: Seat 0 is still the lowest.
        rulings: {starter: lowest}
        expect: {starter: 0}
      - id: start-wraps-past-the-last-of-three
        why: The seat after seat 2 is seat 0.
        rulings: {starter: after_loser}
        expect: {starter: 0}

  - why: Of 16, -16, 60 and 0 under an Evil penny, seat 2 goes out.
    rules: [next-round]
    rulings: {match: last_standing}
    given:
      to_move: 3
      deck: [E13]
      penny: E7
      abacuses: [[G1, G3, G5, G7], [E1, E3, E5, E7], [G9, G11, N3, N1], [N5, N7, G13]]
    steps:
      - do: abacus E13
        expect: {out: [2]}
    cases:
      - id: start-moves-on-though-the-third-of-four-lost
        why: The start passes from seat 0 to seat 1.
        rulings: {starter: rotate}
        expect: {starter: 1}
      - id: start-stays-though-the-third-of-four-lost
        why: Seat 0 is still the lowest.
        rulings: {starter: lowest}
        expect: {starter: 0}
      - id: start-follows-the-third-of-four
        why: Seat 3 comes after it.
        rulings: {starter: after_loser}
        expect: {starter: 3}

  - why: Of 12, 140, 117, -40 and 79 under a Good penny, seat 3 goes out.
    rules: [next-round]
    rulings: {match: last_standing}
    given:
      to_move: 4
      deck: [G13]
      penny: E13
      abacuses: [[G1, G3, N1, N3], [G5, E1, N5, N7], [G7, G9, E3, N9], [E7, E9, E11, E13], [G11, E5, N11]]
    steps:
      - do: abacus G13
        expect: {out: [3]}
    cases:
      - id: start-moves-on-though-the-fourth-of-five-lost
        why: The start passes from seat 0 to seat 1.
        rulings: {starter: rotate}
        expect: {starter: 1}
      - id: start-stays-though-the-fourth-of-five-lost
        why: Seat 0 is still the lowest.
        rulings: {starter: lowest}
        expect: {starter: 0}
      - id: start-follows-the-fourth-of-five
        why: Seat 4 comes after it.
        rulings: {starter: after_loser}
        expect: {starter: 4}

  # The edges of `starter: after_loser`.
  - id: start-follows-the-highest-numbered-loser
    why: >-
      Seat 3 began the round. Seats 0 and 3 share the lowest score, -16, against 32, 13 and 0. The
      higher number counts, though seat 0 came later in turn, so seat 4 begins and not seat 1.
    rules: [next-round, tie]
    rulings: {starter: after_loser, match: last_standing, tie: all}
    given:
      starter: 3
      to_move: 2
      deck: [G13]
      penny: G11
      abacuses: [[E1, E3, E5, E7], [G5, G7, G9, G11], [N1, N3, N5], [E9, E11, G1, G3], [N7, N9, N11, N13]]
    steps:
      - do: abacus G13
        expect: {out: [0, 3], starter: 4}

  - id: start-follows-the-new-loser-and-not-the-old
    why: >-
      Seat 4 went out earlier, and seat 0 began after it. Of 16, -16, 24 and 0, seat 1 goes out, so
      seat 2 begins. The earlier loser, though higher, does not count.
    rules: [next-round]
    rulings: {starter: after_loser, match: last_standing}
    given:
      to_move: 3
      out: [4]
      deck: [N7]
      penny: G11
      abacuses: [[G1, G3, G5, G7], [E1, E3, E5, E7], [G9, E9, G13, G11], [N1, N3, N5], []]
    steps:
      - do: abacus N7
        expect: {out: [1, 4], starter: 2}

  - id: start-after-the-loser-passes-a-seat-that-is-out
    why: >-
      Seat 0 went out earlier, and seat 1 began after it. Of 16, 24 and -48, seat 3 goes out. The
      start wraps, passes seat 0, and is with seat 1 again.
    rules: [next-round]
    rulings: {starter: after_loser, match: last_standing}
    given:
      to_move: 3
      out: [0]
      deck: [N1]
      penny: G11
      abacuses: [[], [G1, G3, G5, G7], [G9, E9, G13, G11], [E3, E13, N3]]
    steps:
      - do: abacus N1
        expect: {out: [0, 3], starter: 1}

  - id: start-follows-the-one-tied-seat-that-went-out
    why: >-
      Seats 1 and 3 share the highest score, 16, against -15 and -20, but only seat 1 goes out. Seat
      2 comes after it; the seat that was spared does not count.
    rules: [next-round, tie]
    rulings: {starter: after_loser, match: last_standing, tie: first}
    given:
      to_move: 3
      deck: [E13]
      penny: E11
      abacuses: [[E3, E5, E7, N1], [G1, G5, G11, E1], [N3, N5, E9, E11], [G7, G9, G13]]
    steps:
      - do: abacus E13
        expect: {out: [1], starter: 2}
