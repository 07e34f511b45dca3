# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - why: >-
      Seat 2 holds the center with a 9, and has no card on the left, where its rivals have 6 and 4.
    rules: [flank, capture]
    rulings: {center_flank: both, presence: face_up, flank_home: counts}
    given:
      hands: [[], [], [9S]]
      up: {left: [[6H], [4D], []]}
      down: {center: [[5C], [QD], [3H]]}
    steps: [play 9S center]
    cases:
      - id: three-seats-flank-into-a-side-that-two-rivals-contest-wins
        why: It wins the left by 9 to 6.
        rulings: {flank_entry: wins}
        expect: {took: [[], [], [9S, 6H, 4D, 5C, QD, 3H]]}
      - id: three-seats-flank-into-a-side-that-two-rivals-contest-no-flank
        why: The 9 does not enter, and the 6 wins the left.
        rulings: {flank_entry: no_flank}
        expect: {took: [[6H, 4D], [], [9S, 5C, QD, 3H]]}
      - id: three-seats-flank-into-a-side-that-two-rivals-contest-cannot-win
        why: Seat 2 is passed over, and the 6 wins the left.
        rulings: {flank_entry: cannot_win}
        expect: {took: [[6H, 4D], [], [9S, 5C, QD, 3H]]}

  - id: seat-passed-over-leaves-a-tie
    why: >-
      Seat 0 has the highest total on the right, 10, but no card there. The two 7s tie, and go home.
    rules: [tie, flank]
    rulings: {center_flank: both, presence: face_up, flank_entry: cannot_win, flank_home: counts}
    given:
      hands: [[10S], [], []]
      up: {right: [[], [7D], [7C]]}
      down: {center: [[QH], [2D], [4C]]}
    steps:
      - do: play 10S center
        expect: {took: [[10S, QH, 2D, 4C], [7D], [7C]]}

  - id: lone-seat-with-no-points-takes-its-zone
    why: >-
      Every total on the left is 0, and only seat 0 has a card there. It wins the zone, which gives
      it no more than its own Queen. Seat 1 wins the center by 9 to 4.
    rules: [capture]
    rulings: {flank_entry: cannot_win}
    given:
      hands: [[QS], []]
      up: {center: [[4H], [9D]]}
    steps:
      - do: play QS left
        expect: {took: [[QS], [4H, 9D]]}

  - id: seat-passed-over-makes-no-tie
    why: >-
      Seat 0's flank of 6 equals seat 1's 6 on the left. Seat 0 has no card there, so seat 1 wins
      and takes seat 2's 3.
    rules: [capture, tie, flank]
    rulings: {center_flank: both, presence: face_up, flank_entry: cannot_win, flank_home: counts}
    given:
      hands: [[6S], [], []]
      up: {left: [[], [6D], [3C]]}
      down: {center: [[QH], [2D], [4C]]}
    steps:
      - do: play 6S center
        expect: {took: [[6S, QH, 2D, 4C], [6D, 3C], []]}

  - why: >-
      Seat 0 holds the center with an 8. It has a face-down Queen on the left, and nothing on the
      right.
    rules: [flank, face-down]
    rulings: {center_flank: both, presence: face_up}
    given:
      up: {center: [[8S], []]}
      down: {left: [[QD], [5H]], center: [[KS], [2C]]}
    cases:
      - id: face-down-card-admits-a-flank-no-flank
        why: The 8 enters only the left.
        rulings: {flank_entry: no_flank}
        expect: {scores: {left: [8, 0], right: [0, 0]}}
      - id: face-down-card-admits-a-flank-cannot-win
        why: The 8 counts on both sides.
        rulings: {flank_entry: cannot_win}
        expect: {scores: {left: [8, 0], right: [8, 0]}}

  - why: >-
      Seat 0 holds the center with a 4, and has no card on either side. Seat 1's 9 flanks in from
      the left, and wins the center.
    rules: [flank-return, flank]
    rulings: {center_flank: both, presence: face_up, flank_return: safe}
    given:
      hands: [[], [9D]]
      up: {center: [[4S], []]}
      down: {center: [[KH], [6C]]}
    steps: [play 9D left]
    cases:
      - id: card-with-nowhere-to-go-no-flank
        why: The 4 reached no zone, so it is taken.
        rulings: {flank_entry: no_flank}
        expect: {took: [[], [9D, 4S, KH, 6C]]}
      - id: card-with-nowhere-to-go-cannot-win
        why: The 4 flanked, though it could win nothing, so it goes home.
        rulings: {flank_entry: cannot_win}
        expect: {took: [[4S], [9D, KH, 6C]]}

  - id: card-that-enters-no-zone-does-not-leave
    why: >-
      Seat 1 holds the center, but has no card on either side. Its 6 does not flank, so it counts at
      home.
    rules: [flank, center-flank]
    rulings: {center_flank: both, presence: face_up, flank_entry: no_flank, flank_home: leaves}
    given:
      up: {center: [[], [6D]]}
      down: {center: [[9H], [KC]]}
    expect: {scores: {left: [0, 0], center: [0, 6], right: [0, 0]}}

  # Witnesses of `flank_entry`, by seat count. The center flanks into a side that has only one
  # rival's face-down cards. The totals part `no_flank` from the others, and the loot parts `wins`.
  # No rival has a card in the center, so `presence` plays no part.
  - why: Seat 0's 7 holds the center, and seat 1's Queen then buries seat 1's 5 on the left.
    rules: [flank, capture]
    rulings: {center_flank: both}
    given:
      hands: [[7S], [QD]]
      up: {left: [[], [5H]]}
    cases:
      - id: flank-towards-a-buried-side-wins
        why: The 7 counts at the sides, and wins the left.
        rulings: {flank_entry: wins}
        steps:
          - do: play 7S center
            expect: {scores: {right: [7, 0]}}
          - play QD left
        expect: {took: [[7S, 5H, QD], []]}
      - id: flank-towards-a-buried-side-no-flank
        why: The flank enters no side where seat 0 has no card, so seat 1 loses nothing.
        rulings: {flank_entry: no_flank}
        steps:
          - do: play 7S center
            expect: {scores: {right: [0, 0]}}
          - play QD left
        expect: {took: [[7S], [5H, QD]]}
      - id: flank-towards-a-buried-side-cannot-win
        why: >-
          The points count, but win no side where seat 0 has no card, so seat 1 loses nothing.
        rulings: {flank_entry: cannot_win}
        steps:
          - do: play 7S center
            expect: {scores: {right: [7, 0]}}
          - play QD left
        expect: {took: [[7S], [5H, QD]]}

  - why: Seat 2's 6 holds the center, and each rival plays a Queen to a side.
    rules: [flank, capture]
    rulings: {center_flank: both}
    given:
      hands: [[QS], [QH], []]
      up:
        left: [[9C], [], []]
        center: [[], [], [6D]]
    cases:
      - id: three-seats-flank-towards-two-queens-wins
        why: The 6 wins both sides.
        rulings: {flank_entry: wins}
        steps:
          - do: play QS left
            expect: {scores: {left: [0, 0, 6]}}
          - play QH right
        expect: {took: [[], [], [6D, 9C, QS, QH]]}
      - id: three-seats-flank-towards-two-queens-no-flank
        why: The flank enters no side where its seat has no card, so each rival keeps its cards.
        rulings: {flank_entry: no_flank}
        steps:
          - do: play QS left
            expect: {scores: {left: [0, 0, 0]}}
          - play QH right
        expect: {took: [[9C, QS], [QH], [6D]]}
      - id: three-seats-flank-towards-two-queens-cannot-win
        why: >-
          The points count, but win no side where their seat has no card, so each rival keeps its
          cards.
        rulings: {flank_entry: cannot_win}
        steps:
          - do: play QS left
            expect: {scores: {left: [0, 0, 6]}}
          - play QH right
        expect: {took: [[9C, QS], [QH], [6D]]}

  - why: Seat 1's 4 holds the center. Its spent King lies on the left, which it wins on any reading.
    rules: [flank, capture]
    rulings: {center_flank: both}
    given:
      hands: [[], [], [QC], [QD]]
      up: {center: [[], [4H], [], []]}
      down: {left: [[], [KS], [], [8D]]}
    cases:
      - id: four-seats-flank-with-a-card-on-one-side-only-wins
        why: The 4 wins the right too.
        rulings: {flank_entry: wins}
        steps:
          - do: play QC right
            expect: {scores: {right: [0, 4, 0, 0]}}
          - play QD left
        expect: {took: [[], [4H, KS, 8D, QD, QC], [], []]}
      - id: four-seats-flank-with-a-card-on-one-side-only-no-flank
        why: The flank enters no side where its seat has no card, so seat 2 keeps its Queen.
        rulings: {flank_entry: no_flank}
        steps:
          - do: play QC right
            expect: {scores: {right: [0, 0, 0, 0]}}
          - play QD left
        expect: {took: [[], [4H, KS, 8D, QD], [QC], []]}
      - id: four-seats-flank-with-a-card-on-one-side-only-cannot-win
        why: >-
          The points count, but win no side where their seat has no card, so seat 2 keeps its Queen.
        rulings: {flank_entry: cannot_win}
        steps:
          - do: play QC right
            expect: {scores: {right: [0, 4, 0, 0]}}
          - play QD left
        expect: {took: [[], [4H, KS, 8D, QD], [QC], []]}

  - why: >-
      Seat 4's 10 holds the center. It has no card on either side until its Queen, played last, wins
      it the right.
    rules: [flank, capture]
    rulings: {center_flank: both}
    given:
      out: [1]
      hands: [[], [], [], [QS], [QH]]
      up:
        center: [[], [], [], [], [10C]]
        right: [[], [], [], [2D], []]
      down: {left: [[6S, QD], [], [], [], []]}
    cases:
      - id: five-seats-last-card-opens-a-side-wins
        why: The 10 wins the left too.
        rulings: {flank_entry: wins}
        steps:
          - do: play QS right
            expect: {scores: {right: [0, 0, 0, 0, 10]}}
          - play QH right
        expect: {took: [[], [], [], [], [10C, 2D, QS, QH, 6S, QD]]}
      - id: five-seats-last-card-opens-a-side-no-flank
        why: The flank enters no side where its seat has no card, so seat 0 keeps its cards.
        rulings: {flank_entry: no_flank}
        steps:
          - do: play QS right
            expect: {scores: {right: [0, 0, 0, 0, 0]}}
          - play QH right
        expect: {took: [[6S, QD], [], [], [], [10C, 2D, QS, QH]]}
      - id: five-seats-last-card-opens-a-side-cannot-win
        why: >-
          The points count, but win no side where their seat has no card, so seat 0 keeps its cards.
        rulings: {flank_entry: cannot_win}
        steps:
          - do: play QS right
            expect: {scores: {right: [0, 0, 0, 0, 10]}}
          - play QH right
        expect: {took: [[6S, QD], [], [], [], [10C, 2D, QS, QH]]}

  - why: Seat 0's ace holds the center, and seat 1's Queen then buries its two 10s on the right.
    rules: [flank, capture]
    rulings: {center_flank: both}
    given:
      out: [3]
      hands: [[AS], [QC], [], [], [], []]
      up: {right: [[], [10D, 10H], [], [], [], []]}
      down: {left: [[], [], [], [], [], [7C, QH]]}
    cases:
      - id: six-seats-ace-flanks-towards-buried-tens-wins
        why: A total of 1 wins both sides.
        rulings: {flank_entry: wins}
        steps:
          - do: play AS center
            expect: {scores: {left: [1, 0, 0, 0, 0, 0]}}
          - play QC right
        expect: {took: [[AS, 10D, 10H, QC, 7C, QH], [], [], [], [], []]}
      - id: six-seats-ace-flanks-towards-buried-tens-no-flank
        why: The flank enters no side where its seat has no card, so seats 1 and 5 keep their cards.
        rulings: {flank_entry: no_flank}
        steps:
          - do: play AS center
            expect: {scores: {left: [0, 0, 0, 0, 0, 0]}}
          - play QC right
        expect: {took: [[AS], [10D, 10H, QC], [], [], [], [7C, QH]]}
      - id: six-seats-ace-flanks-towards-buried-tens-cannot-win
        why: >-
          The points count, but win no side where their seat has no card, so seats 1 and 5 keep
          their cards.
        rulings: {flank_entry: cannot_win}
        steps:
          - do: play AS center
            expect: {scores: {left: [1, 0, 0, 0, 0, 0]}}
          - play QC right
        expect: {took: [[AS], [10D, 10H, QC], [], [], [], [7C, QH]]}

  - why: >-
      Seat 6's 8 holds the center. Seat 1 plays a Queen to the left, and seat 5's Jack is face down
      on the right.
    rules: [flank, capture]
    rulings: {center_flank: both}
    given:
      to_move: 6
      out: [0, 2, 4]
      hands: [[], [QS], [], [], [], [], [8H]]
      down: {right: [[], [], [], [], [], [JD, QC], []]}
    cases:
      - id: seven-seats-flank-towards-a-buried-jack-wins
        why: The Jack blocks nothing, and the 8 wins both sides.
        rulings: {flank_entry: wins}
        steps:
          - do: play 8H center
            expect: {scores: {right: [0, 0, 0, 0, 0, 0, 8]}}
          - play QS left
        expect: {took: [[], [], [], [], [], [], [8H, QS, JD, QC]]}
      - id: seven-seats-flank-towards-a-buried-jack-no-flank
        why: The flank enters no side where its seat has no card, so seats 1 and 5 keep their cards.
        rulings: {flank_entry: no_flank}
        steps:
          - do: play 8H center
            expect: {scores: {right: [0, 0, 0, 0, 0, 0, 0]}}
          - play QS left
        expect: {took: [[], [QS], [], [], [], [JD, QC], [8H]]}
      - id: seven-seats-flank-towards-a-buried-jack-cannot-win
        why: >-
          The points count, but win no side where their seat has no card, so seats 1 and 5 keep
          their cards.
        rulings: {flank_entry: cannot_win}
        steps:
          - do: play 8H center
            expect: {scores: {right: [0, 0, 0, 0, 0, 0, 8]}}
          - play QS left
        expect: {took: [[], [QS], [], [], [], [JD, QC], [8H]]}
