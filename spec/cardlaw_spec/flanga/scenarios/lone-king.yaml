# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - rules: [lone-king]
    rulings: {king_declines: never}
    given: &target-in-center
      hands: [[KH, 2C], [3D, 4S]]
      up: {center: [[5S], [9D]]}
    expect:
      legal: [play KH left, play KH center 9D, play KH right, play 2C left, play 2C center, play 2C right]
    steps:
      - do: play KH left
        expect: {to_move: 1, hands: [[2C], [3D, 4S]]}
    cases:
      - id: lone-king-falls-in-an-empty-zone
        why: >-
          The King may pass up the target in center and go to the empty left, where he turns face
          down alone.
        rulings: {lone_king: face_down}
        expect:
          up: {left: [[], []], center: [[5S], [9D]]}
          down: {left: [[KH], []], center: [[], []]}
      - id: lone-king-stands-in-an-empty-zone
        why: >-
          The King may pass up the target in center and go to the empty left, where he stays face
          up.
        rulings: {lone_king: face_up}
        expect:
          up: {left: [[KH], []], center: [[5S], [9D]]}
          down: {left: [[], []], center: [[], []]}

  - id: lone-king-is-barred-from-an-empty-zone
    why: Neither side has a target, so the King's one play is to take the 9.
    rules: [lone-king]
    rulings: {king_declines: never, lone_king: illegal}
    given: *target-in-center
    expect:
      legal: [play KH center 9D, play 2C left, play 2C center, play 2C right]
    steps:
      - illegal: play KH left
      - illegal: play KH right
      - play KH center 9D

  - id: lone-king-falls-beside-his-own-cards
    why: Neither the cards of his own seat nor the King himself are targets. He turns face down alone, and the 8 stays up.
    rules: [lone-king]
    rulings: {king_declines: never, lone_king: face_down}
    given: &own-card-on-the-right
      to_move: 1
      hands: [[3D, 4S], [2C, KS]]
      up: {center: [[5S, 6H], [9D]], right: [[], [8C]]}
    expect:
      legal: [play KS left, play KS center 5S, play KS center 6H, play KS right, play 2C left, play 2C center, play 2C right]
    steps:
      - illegal: play KS right KS
      - do: play KS right
        expect:
          up: {right: [[], [8C]]}
          down: {right: [[], [KS]]}

  - rules: [lone-king]
    given: *own-card-on-the-right
    cases:
      - id: lone-king-stands-beside-his-own-cards
        why: >-
          The cards of his own seat are no targets. The King joins the 8 face up, and adds nothing
          to its 8 points.
        rulings: {flank_home: counts, lone_king: face_up}
        steps: [play KS right]
        expect:
          up: {right: [[], [8C, KS]]}
          down: {right: [[], []]}
          scores: {right: [0, 8]}
      - id: lone-king-is-barred-from-his-own-cards
        why: >-
          Right is not empty, but it holds only a card of the King's own seat, so he may not go
          there.
        rulings: {lone_king: illegal}
        steps: [illegal: play KS right]

  - rules: [lone-king]
    given:
      hands: [[KD, 2C], [3D, 4S]]
      up: {center: [[5S, 6H], [9D]]}
      down: {left: [[7C], [10H, QS]]}
    cases:
      - id: lone-king-falls-among-face-down-cards
        why: >-
          The rival cards on the left are face down, so the King has no target there and joins them.
        rulings: {lone_king: face_down}
        steps: [play KD left]
        expect:
          up: {left: [[], []]}
          down: {left: [[7C, KD], [10H, QS]]}
      - id: lone-king-stands-among-face-down-cards
        why: >-
          The rival cards on the left are face down, so the King has no target there and stays face
          up.
        rulings: {lone_king: face_up}
        steps: [play KD left]
        expect:
          up: {left: [[KD], []]}
          down: {left: [[7C], [10H, QS]]}
      - id: lone-king-is-barred-from-face-down-cards
        why: >-
          The rival cards on the left are face down, so the King may not go there, with a target
          named or without.
        rulings: {lone_king: illegal}
        steps:
          - illegal: play KD left
          - illegal: play KD left 10H

  - id: only-kings-and-no-target-opens-every-zone
    why: The seat holds only Kings and no zone has a target. Under every reading either King may go to any zone.
    rules: [lone-king]
    given:
      hands: [[KH, KC], [3D, 4S]]
      down: {center: [[5S, 7H], [9D, QS]]}
    expect:
      legal: [play KH left, play KH center, play KH right, play KC left, play KC center, play KC right]
    steps:
      - do: play KC center
        expect: {to_move: 1, hands: [[KH], [3D, 4S]]}

  - rules: [lone-king]
    given:
      to_move: 1
      hands: [[3D], [KS]]
      up: {center: [[], [9D]]}
      down: {center: [[5S, 7H], [KC]], left: [[QD], []]}
    steps: [play KS center]
    cases:
      - id: forced-lone-king-falls
        why: >-
          Seat 1 holds just a King, and the only face-up card is its own. He goes where it likes and
          turns face down.
        rulings: {lone_king: face_down}
        expect:
          up: {center: [[], [9D]]}
          down: {center: [[5S, 7H], [KC, KS]]}
      - id: forced-lone-king-stands
        why: >-
          Seat 1 holds just a King, and the only face-up card is its own. Having no choice does not
          turn him face down.
        rulings: {lone_king: face_up}
        expect:
          up: {center: [[], [9D, KS]]}
          down: {center: [[5S, 7H], [KC]]}
      - id: forced-lone-king-is-allowed-and-falls
        why: >-
          Seat 1 holds just a King, and its own face-up 9 is no target. The bar is lifted, and he
          turns face down alone.
        rulings: {lone_king: illegal}
        expect:
          up: {center: [[], [9D]]}
          down: {center: [[5S, 7H], [KC, KS]]}

  - why: A hand of Kings need not take the one target on the table.
    rules: [lone-king]
    given: &kings-and-one-target
      hands: [[KH, KD], [3D, 4S]]
      up: {right: [[], [JC]]}
      down: {center: [[5S, QS], [9D]]}
    steps: [play KD center]
    cases:
      - id: only-kings-may-still-fall-alone
        why: A King may fall alone in center.
        rulings: {lone_king: face_down}
        expect:
          up: {center: [[], []], right: [[], [JC]]}
          down: {center: [[5S, QS, KD], [9D]]}
      - id: only-kings-may-still-stand-alone
        why: A King may stand in center.
        rulings: {lone_king: face_up}
        expect: {up: {center: [[KD], []], right: [[], [JC]]}}

  - id: only-kings-must-take-the-one-target
    why: Holding only Kings is not enough to lift the bar. The Jack on the right is a target, so a King must take him.
    rules: [lone-king]
    rulings: {king_declines: never, lone_king: illegal}
    given: *kings-and-one-target
    expect:
      legal: [play KH right JC, play KD right JC]
    steps:
      - illegal: play KD center
      - illegal: play KH left
      - play KD right JC

  - why: No zone has a target.
    rules: [lone-king]
    given: &king-and-queen-with-no-target
      hands: [[KH, QC], [3D, 4S]]
      down: {center: [[5S, QS], [9D, 7C]]}
    cases:
      - id: lone-king-may-fall-before-another-card
        why: The seat may spend its King now and keep the Queen.
        rulings: {lone_king: face_down}
        steps: [play KH right]
        expect: {down: {right: [[KH], []]}}
      - id: lone-king-may-stand-before-another-card
        why: The seat may stand its King now and keep the Queen, who later turns him face down.
        rules: [lone-king, queen]
        rulings: {lone_king: face_up}
        steps:
          - do: play KH right
            expect: {up: {right: [[KH], []]}}
          - play 3D left
          - do: play QC right
            expect:
              up: {right: [[], []]}
              down: {right: [[KH, QC], []]}

  - id: lone-king-waits-while-another-card-can-go
    why: Having no target anywhere is not enough to lift the bar. The seat also holds a Queen, and must play her.
    rules: [lone-king]
    rulings: {lone_king: illegal}
    given: *king-and-queen-with-no-target
    expect:
      legal: [play QC left, play QC center, play QC right]
    steps:
      - illegal: play KH left
      - illegal: play KH center
      - illegal: play KH right

  - id: bar-on-a-lone-king-lifts-with-the-last-other-card
    why: The King is barred while the 2 is in hand. A turn later he is all that is left, there is still no target, and he may go.
    rules: [lone-king]
    rulings: {lone_king: illegal}
    given:
      hands: [[2C, KH], [QD, 4S]]
      down: {center: [[5S, QS], [9D, 7C]]}
    steps:
      - illegal: play KH left
      - play 2C center
      - play QD right
      - do: play KH left
        expect:
          down: {left: [[KH], []]}

  - rules: [lone-king]
    given: *target-in-center
    steps: [play KH right]
    cases:
      - id: fallen-lone-king-ambushes-nobody
        why: >-
          A lone King does not wait for a target. The rival card played to his zone afterwards stays
          face up.
        rulings: {lone_king: face_down}
        steps: [play 3D right]
        expect:
          up: {right: [[], [3D]]}
          down: {right: [[KH], []]}
      - id: standing-lone-king-ambushes-nobody
        why: >-
          A King left face up does nothing when a rival card arrives, and cannot be played a second
          time to take it.
        rulings: {lone_king: face_up}
        steps:
          - do: play 3D right
            expect:
              up: {right: [[KH], [3D]]}
              down: {right: [[], []]}
          - illegal: play KH right 3D

  - rules: [lone-king, king]
    given:
      hands: [[KH, 2C], [KS, 4S]]
      up: {center: [[5S], [9D]]}
    steps: [play KH left]
    cases:
      - id: fallen-lone-king-is-no-target
        why: >-
          The first King is face down, so the rival King who follows him to the left is alone too.
        rulings: {lone_king: face_down}
        steps:
          - illegal: play KS left KH
          - do: play KS left
            expect: {down: {left: [[KH], [KS]]}}
      - id: standing-lone-king-is-a-target
        why: The first King is face up, so the rival King who follows him to the left must take him.
        rulings: {king_declines: never, lone_king: face_up}
        steps:
          - illegal: play KS left
          - do: play KS left KH
            expect:
              up: {left: [[], []]}
              down: {left: [[KH], [KS]]}

  - rules: [lone-king, flank]
    given: *target-in-center
    steps: [play KH left, play 3D left]
    cases:
      - id: standing-lone-king-keeps-a-zone-from-being-held
        why: >-
          A face-up King is present, so the 3 played beside him does not hold left, and center stays
          5 against 9.
        rulings: {presence: face_up, lone_king: face_up}
        expect: {scores: {left: [0, 3], center: [5, 9]}}
      - id: fallen-lone-king-lets-a-zone-be-held
        why: A face-down King is not present, so the 3 holds left and flanks into center, for 9 + 3.
        rulings: {flank_home: counts, lone_king: face_down, presence: face_up}
        expect: {scores: {left: [0, 3], center: [5, 12]}}
      - id: fallen-lone-king-is-still-present
        why: >-
          Where face-down cards are present, the fallen King keeps the 3 from holding left, and
          center stays 5 against 9.
        rulings: {lone_king: face_down, presence: any_card}
        expect: {scores: {left: [0, 3], center: [5, 9]}}
      - id: standing-lone-king-is-no-number-card
        why: A face-up King is not present, so the 3 holds left and flanks into center, for 9 + 3.
        rulings: {lone_king: face_up, presence: numbers}
        expect: {scores: {center: [5, 12]}}

  - id: lone-king-may-be-the-last-card
    why: The last card is a King with no target anywhere. Face up or down he is worth 0, so center is tied and each seat takes back its own.
    rules: [lone-king, turns, tie]
    given:
      to_move: 1
      hands: [[], [KD]]
      down: {center: [[5S, 7H, QS], [9D, 2C]]}
    steps:
      - do: play KD center
        expect:
          phase: shuffle
          took: [[5S, 7H, QS], [9D, 2C, KD]]

  - id: third-seat-keeps-a-king-from-being-alone
    why: The next seat has nothing face up, but seat 2 has. Its 7 is a target, so the King cannot go to center alone.
    rules: [lone-king, king]
    rulings: {king_declines: never}
    given: &third-seat-shows-a-card
      hands: [[KH], [3D], [4S]]
      up: {center: [[], [], [7H]]}
      down: {center: [[5S, 2C], [9D, QS], [6C]]}
    steps:
      - illegal: play KH center
      - play KH center 7H

  - id: third-seat-keeps-the-bar-on-a-lone-king
    why: The seat holds only a King, but the 7 of seat 2 is a target, so the empty zones stay closed.
    rules: [lone-king]
    rulings: {king_declines: never, lone_king: illegal}
    given: *third-seat-shows-a-card
    expect:
      legal: [play KH center 7H]
    steps:
      - illegal: play KH left

  - rules: [lone-king]
    given:
      hands: [[KS], [KD], [KH], [KC]]
      down: {center: [[5S], [9D], [7H], [QC]]}
    steps: [play KS left, play KD center, play KH right]
    cases:
      - id: four-lone-kings-in-one-round
        why: >-
          Each of four seats holds only a King, with no card face up. The first three go to three
          zones, none of which has a target.
        rulings: {lone_king: face_down}
        expect:
          down: {left: [[KS], [], [], []], center: [[5S], [9D, KD], [7H], [QC]], right: [[], [], [KH], []]}
          legal: [play KC left, play KC center, play KC right]
      - id: three-standing-kings-leave-the-fourth-no-lone-play
        why: Three Kings stand in three zones, so the fourth has a target wherever he goes.
        rules: [lone-king, king]
        rulings: {king_declines: never, lone_king: face_up}
        expect:
          up: {left: [[KS], [], [], []], center: [[], [KD], [], []], right: [[], [], [KH], []]}
          legal: [play KC left KS, play KC center KD, play KC right KH]
      - id: forced-lone-kings-make-no-target-for-the-next
        why: >-
          Each forced King turns face down, so the next seat has no target either, and the bar stays
          lifted.
        rulings: {lone_king: illegal}
        expect:
          down: {left: [[KS], [], [], []], center: [[5S], [9D, KD], [7H], [QC]], right: [[], [], [KH], []]}
          legal: [play KC left, play KC center, play KC right]

  - id: seats-that-are-out-give-a-lone-king-no-target
    why: The cards of seats 1 and 3 are out of the game, and all others are face down, so the King of seat 2 may go anywhere.
    rules: [lone-king]
    given:
      to_move: 2
      out: [3, 1]
      reserves: [[], [10S, 6C], [], [8D], []]
      hands: [[2C], [], [KH], [], [3D]]
      down: {center: [[5S], [], [9D], [], [QC]]}
    expect:
      legal: [play KH left, play KH center, play KH right]
    steps:
      - do: play KH right
        expect: {to_move: 4, hands: [[2C], [], [], [], [3D]]}

  - id: one-queen-leaves-a-king-alone-among-six
    why: The King of seat 5 would have had five targets. The Queen played just before him turns them all down, and he goes without one.
    rules: [lone-king, queen]
    given:
      to_move: 4
      hands: [[2C], [3D], [4S], [6H], [QS], [KD]]
      up: {center: [[9S], [5D], [7H], [3C], [10H], [8D]]}
    steps:
      - do: play QS center
        expect:
          legal: [play KD left, play KD center, play KD right]
      - do: play KD center
        expect: {to_move: 0, hands: [[2C], [3D], [4S], [6H], [], []]}

  - id: king-is-alone-when-only-his-own-seat-shows
    why: Of seven seats, only the King's own has a card face up. He needs no target, and that card stays up.
    rules: [lone-king]
    given:
      to_move: 6
      hands: [[2C], [3D], [4S], [6H], [8C], [AD], [KH]]
      up: {left: [[], [], [], [], [], [], [6D]]}
      down: {center: [[5S], [7D], [2H], [3C], [9S], [4D, QS], [10H]]}
    steps:
      - illegal: play KH left 6D
      - do: play KH right
        expect:
          to_move: 0
          up: {left: [[], [], [], [], [], [], [6D]]}

  - id: exception-is-judged-by-the-movers-own-cards
    why: Seat 4 holds only a King, and the one face-up card is its own. He may go alone, whatever the other seats hold.
    rules: [lone-king]
    rulings: {lone_king: illegal}
    given:
      to_move: 4
      hands: [[2C], [3C], [4C], [5C], [KH]]
      up: {center: [[], [], [], [], [9S]]}
      down: {center: [[QS], [2D], [3D], [4D], [5D]]}
    expect:
      legal: [play KH left, play KH center, play KH right]
    steps:
      - do: play KH left
        expect:
          down: {left: [[], [], [], [], [KH]]}

  - id: target-on-the-left-ends-the-exception
    why: Seat 0 holds only a King, but left has a target, so he may not go alone to center or to right.
    rules: [lone-king]
    rulings: {king_declines: never, lone_king: illegal}
    given:
      hands: [[KH], [3D]]
      up: {left: [[], [9D]]}
      down: {center: [[QS], [5C]]}
    expect:
      legal: [play KH left 9D]
    steps:
      - illegal: play KH center
      - illegal: play KH right
      - play KH left 9D

  - id: idle-king-blocks-no-flank
    why: A King who lies face up is no Jack. The 7 flanks past him, for 5 + 7 = 12.
    rules: [lone-king, jack-block, flank]
    rulings: {lone_king: face_up}
    given:
      up: {left: [[7S], []], center: [[5H], [KD, 2C]]}
      down: {center: [[QS], [9C]]}
    expect:
      scores: {center: [12, 2]}

  - id: jack-passes-over-an-idle-king
    why: The face-up King has the lowest value but is no candidate, so the Jack doubles the 4.
    rules: [jack, lone-king]
    rulings: {lone_king: face_up}
    given:
      up: {left: [[KS, JH, 4D], [6H]]}
    expect:
      scores: {left: [8, 6]}

  - id: idle-king-outlasts-his-brothers-blow
    why: The second King could lie idle in the center or beside his own 4. He takes the 6 instead, and the first King stays face up.
    rules: [lone-king, king]
    rulings: {king_declines: never, lone_king: face_up}
    given:
      hands: [[KH], [3D]]
      up: {left: [[KS], [6D]], right: [[4C], []]}
    expect:
      legal: [play KH left 6D, play KH center, play KH right]
    steps:
      - do: play KH left 6D
        expect:
          up: {left: [[KS], []]}
          down: {left: [[KH], [6D]]}

  - id: jack-in-hand-ends-the-exception
    why: No zone has a target, but seat 0 holds a Jack as well as its King, and must play the Jack.
    rules: [lone-king]
    rulings: {lone_king: illegal}
    given:
      hands: [[KH, JS], [3D, 4D]]
      down: {center: [[QS], [5C]]}
    expect:
      legal: [play JS left, play JS center, play JS right]
    steps:
      - illegal: play KH left

  - id: three-kings-are-nothing-but-kings
    why: Seat 0 holds three Kings and no zone has a target, so any of them may go alone.
    rules: [lone-king]
    rulings: {lone_king: illegal}
    given:
      hands: [[KH, KS, KD], [3D, 4D, 6C]]
      down: {center: [[QS], [5C]]}
    steps:
      - do: play KS right
        expect:
          hands: [[KH, KD], [3D, 4D, 6C]]
          down: {right: [[KS], []]}

  - id: last-seats-target-ends-the-exception-with-a-seat-out
    why: Two seats are left, and the only target belongs to seat 2. The King must take it.
    rules: [lone-king]
    rulings: {king_declines: never, lone_king: illegal}
    given:
      out: [0]
      hands: [[], [KH], [3D]]
      up: {left: [[], [], [9D]]}
      down: {center: [[], [QS], [5C]]}
    expect:
      legal: [play KH left 9D]
    steps:
      - illegal: play KH right

  - id: last-card-of-a-battle-is-no-exception
    why: The King is the last card of the battle, but the center has a target, so he may not go alone.
    rules: [lone-king]
    rulings: {king_declines: never, lone_king: illegal}
    given:
      hands: [[], [KH]]
      up: {center: [[5S], [9D]]}
    expect:
      legal: [play KH center 5S]
    steps:
      - illegal: play KH left

  # Witnesses of `lone_king`, by seat count. A King is played to a zone with no target. No scores
  # are compared, so flanking plays no part.
  - why: A King is played to an empty side zone.
    rules: [lone-king]
    given:
      hands: [[KH, 2C], [3D, 4D]]
      up: {center: [[5S], [9D]]}
    cases:
      - id: king-to-an-empty-side-face-down
        why: He turns face down alone.
        rulings: {lone_king: face_down}
        steps: [play KH left]
        expect:
          to_move: 1
          up: {left: [[], []]}
          down: {left: [[KH], []]}
      - id: king-to-an-empty-side-face-up
        why: He stays face up.
        rulings: {lone_king: face_up}
        steps: [play KH left]
        expect:
          to_move: 1
          up: {left: [[KH], []]}
          down: {left: [[], []]}
      - id: king-to-an-empty-side-illegal
        why: With no target there, the play is illegal.
        rulings: {lone_king: illegal}
        steps: [illegal: play KH left]

  - why: The only card in the King's zone is his own seat's 8, which is no target.
    rules: [lone-king]
    given:
      to_move: 1
      hands: [[2C], [KD, 3C], [4C, 5C]]
      up:
        center: [[6H], [7D], [9S]]
        right: [[], [8S], []]
    cases:
      - id: three-seats-king-beside-his-own-card-face-down
        why: He turns face down and the 8 stays up.
        rulings: {lone_king: face_down}
        steps: [play KD right]
        expect:
          to_move: 2
          up: {right: [[], [8S], []]}
          down: {right: [[], [KD], []]}
      - id: three-seats-king-beside-his-own-card-face-up
        why: Both stay face up.
        rulings: {lone_king: face_up}
        steps: [play KD right]
        expect:
          to_move: 2
          up: {right: [[], [8S, KD], []]}
          down: {right: [[], [], []]}
      - id: three-seats-king-beside-his-own-card-illegal
        why: The play is illegal.
        rulings: {lone_king: illegal}
        steps: [illegal: play KD right]

  - why: All three rivals have a card in the center, but each is face down.
    rules: [lone-king]
    given:
      to_move: 3
      hands: [[2C], [3C], [4C], [KS, 5C]]
      down: {center: [[QS], [7D], [4H], [9C]]}
    cases:
      - id: four-seats-king-among-face-down-rivals-face-down
        why: The King joins them face down.
        rulings: {lone_king: face_down}
        steps: [play KS center]
        expect:
          to_move: 0
          up: {center: [[], [], [], []]}
          down: {center: [[QS], [7D], [4H], [9C, KS]]}
      - id: four-seats-king-among-face-down-rivals-face-up
        why: The King is the one card face up.
        rulings: {lone_king: face_up}
        steps: [play KS center]
        expect:
          to_move: 0
          up: {center: [[], [], [], [KS]]}
          down: {center: [[QS], [7D], [4H], [9C]]}
      - id: four-seats-king-among-face-down-rivals-illegal
        why: No zone has a target, but the seat could play its 5, so the King is illegal.
        rulings: {lone_king: illegal}
        steps: [illegal: play KS center]

  - why: Seat 2 holds only Kings and plays one left, though seat 0 has a target on the right.
    rules: [lone-king]
    given:
      to_move: 2
      hands: [[2C], [3C], [KS, KD], [4C, 5C], [6C, 7C]]
      up: {right: [[8H], [], [], [], []]}
      down: {center: [[9S], [QH], [3D], [6D], [10H]]}
    cases:
      - id: five-seats-only-kings-and-one-far-target-face-down
        why: He turns face down alone.
        rulings: {lone_king: face_down}
        steps: [play KS left]
        expect:
          to_move: 3
          up: {left: [[], [], [], [], []]}
          down: {left: [[], [], [KS], [], []]}
      - id: five-seats-only-kings-and-one-far-target-face-up
        why: He stays face up.
        rulings: {lone_king: face_up}
        steps: [play KS left]
        expect:
          to_move: 3
          up: {left: [[], [], [KS], [], []]}
          down: {left: [[], [], [], [], []]}
      - id: five-seats-only-kings-and-one-far-target-illegal
        why: That one target makes the play illegal.
        rulings: {lone_king: illegal}
        steps: [illegal: play KS left]

  - why: Seat 4 plays a King with no target, and the next two seats, 5 and 0, are out.
    rules: [lone-king]
    given:
      to_move: 4
      out: [0, 5]
      hands: [[], [2C], [3C], [4C], [KC, 5C], []]
      up: {center: [[], [6S], [7H], [8D], [9S], []]}
    cases:
      - id: six-seats-lone-king-before-empty-chairs-face-down
        why: He turns face down and seat 1 moves.
        rulings: {lone_king: face_down}
        steps: [play KC right]
        expect:
          to_move: 1
          up: {right: [[], [], [], [], [], []]}
          down: {right: [[], [], [], [], [KC], []]}
      - id: six-seats-lone-king-before-empty-chairs-face-up
        why: He stays face up and seat 1 moves.
        rulings: {lone_king: face_up}
        steps: [play KC right]
        expect:
          to_move: 1
          up: {right: [[], [], [], [], [KC], []]}
          down: {right: [[], [], [], [], [], []]}
      - id: six-seats-lone-king-before-empty-chairs-illegal
        why: The play is illegal and the turn does not pass.
        rulings: {lone_king: illegal}
        steps: [illegal: play KC right]

  - why: Seats 5 and 6 each try a King on the empty left, naming no target.
    rules: [lone-king]
    given:
      to_move: 5
      hands: [[2C], [3C], [4C], [5C], [6C], [KH, 7C], [KS, 8C]]
      up: {center: [[2D], [3H], [4S], [5D], [6H], [7S], [8D]]}
    cases:
      - id: seven-seats-two-kings-to-one-empty-side-face-down
        why: The first turns face down, so the second is alone too.
        rulings: {lone_king: face_down}
        steps:
          - do: play KH left
            expect: {down: {left: [[], [], [], [], [], [KH], []]}}
          - do: play KS left
            expect:
              to_move: 0
              up: {left: [[], [], [], [], [], [], []]}
              down: {left: [[], [], [], [], [], [KH], [KS]]}
      - id: seven-seats-two-kings-to-one-empty-side-face-up
        why: The first stays face up, so the second would have to take him.
        rules: [lone-king, king]
        rulings: {king_declines: never, lone_king: face_up}
        steps:
          - do: play KH left
            expect:
              to_move: 6
              up: {left: [[], [], [], [], [], [KH], []]}
              down: {left: [[], [], [], [], [], [], []]}
          - illegal: play KS left
      - id: seven-seats-two-kings-to-one-empty-side-illegal
        why: The first is refused, so the second is out of turn.
        rulings: {lone_king: illegal}
        steps:
          - illegal: play KH left
          - illegal: play KS left

  - why: The left and the center have targets, and the King goes to the right.
    rules: [lone-king]
    given:
      hands: [[2C], [KH, 3C], [4C, 5C], [6C, 7C]]
      up:
        left: [[8D], [], [], []]
        center: [[5S], [9D], [7H], [10C]]
    cases:
      - id: four-seats-king-to-the-side-that-nobody-entered-face-down
        why: He turns face down alone.
        rulings: {lone_king: face_down}
        steps: [play KH right]
        expect:
          up: {right: [[], [], [], []]}
          down: {right: [[], [KH], [], []]}
      - id: four-seats-king-to-the-side-that-nobody-entered-face-up
        why: He stays face up.
        rulings: {lone_king: face_up}
        steps: [play KH right]
        expect:
          up: {right: [[], [KH], [], []]}
          down: {right: [[], [], [], []]}
      - id: four-seats-king-to-the-side-that-nobody-entered-illegal
        why: The play is illegal.
        rulings: {lone_king: illegal}
        steps:
          - illegal: play KH right

  - why: The left has only his own seat's face-down Queen and 4.
    rules: [lone-king]
    given:
      hands: [[2C], [3C], [4C], [KS, 5C], [6C, 7C]]
      up: {center: [[5S], [9D], [7H], [10C], [2D]]}
      down: {left: [[], [], [], [4H, QD], []]}
    cases:
      - id: five-seats-king-joins-his-own-queen-face-down
        why: He turns face down alone.
        rulings: {lone_king: face_down}
        steps: [play KS left]
        expect:
          up: {left: [[], [], [], [], []]}
          down: {left: [[], [], [], [4H, QD, KS], []]}
      - id: five-seats-king-joins-his-own-queen-face-up
        why: He stays face up.
        rulings: {lone_king: face_up}
        steps: [play KS left]
        expect:
          up: {left: [[], [], [], [KS], []]}
          down: {left: [[], [], [], [4H, QD], []]}
      - id: five-seats-king-joins-his-own-queen-illegal
        why: The play is illegal.
        rulings: {lone_king: illegal}
        steps:
          - illegal: play KS left

  - why: The only card on the right is his own seat's Jack, who is no target.
    rules: [lone-king]
    given:
      out: [1]
      hands: [[2C], [], [3C], [4C], [5C], [KD, 6C]]
      up:
        center: [[5S], [], [9D], [7H], [10C], [2D]]
        right: [[], [], [], [], [], [JS]]
    cases:
      - id: six-seats-king-joins-his-own-jack-face-down
        why: He turns face down alone.
        rulings: {lone_king: face_down}
        steps: [play KD right]
        expect:
          up: {right: [[], [], [], [], [], [JS]]}
          down: {right: [[], [], [], [], [], [KD]]}
      - id: six-seats-king-joins-his-own-jack-face-up
        why: He stays face up.
        rulings: {lone_king: face_up}
        steps: [play KD right]
        expect:
          up: {right: [[], [], [], [], [], [JS, KD]]}
          down: {right: [[], [], [], [], [], []]}
      - id: six-seats-king-joins-his-own-jack-illegal
        why: The play is illegal.
        rulings: {lone_king: illegal}
        steps:
          - illegal: play KD right

  - why: Seat 0 has only a King left, and plays him to the empty left.
    rules: [lone-king]
    given:
      hands: [[KC], [2C], [3C], [4C], [5C], [6C], [7C]]
      up: {center: [[5S], [9D], [7H], [10C], [2D], [8S], [3H]]}
    cases:
      - id: seven-seats-last-card-in-hand-is-a-lone-king-face-down
        why: He turns face down alone.
        rulings: {lone_king: face_down}
        steps: [play KC left]
        expect:
          up: {left: [[], [], [], [], [], [], []]}
          down: {left: [[KC], [], [], [], [], [], []]}
      - id: seven-seats-last-card-in-hand-is-a-lone-king-face-up
        why: He stays face up.
        rulings: {lone_king: face_up}
        steps: [play KC left]
        expect:
          up: {left: [[KC], [], [], [], [], [], []]}
          down: {left: [[], [], [], [], [], [], []]}
      - id: seven-seats-last-card-in-hand-is-a-lone-king-illegal
        why: The center has targets, so the exception does not apply.
        rulings: {lone_king: illegal}
        steps:
          - illegal: play KC left
