# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - id: bid-jack-lies-face-up
    why: A Jack bid turns nothing over, neither himself nor the other bid.
    rules: [bid-effects]
    given:
      phase: bid
      hands: [[2C, JH], [6S, 3H]]
    steps:
      - bid JH
      - do: bid 6S
        expect:
          up: {center: [[JH], [6S]]}
          down: {center: [[], []]}

  - id: bid-jack-doubles-a-later-card
    why: A Jack bid is an ordinary Jack. His seat's 3, the lowest card in center, counts twice, for 6 against 9 + 8.
    rules: [bid-effects, jack]
    given:
      phase: bid
      hands: [[JH, 3C, 2S], [9S, 8D, 4H]]
    steps:
      - bid JH
      - bid 9S
      - play 8D center
      - do: play 3C center
        expect:
          scores: {center: [6, 17]}

  - id: sealed-queen-waits-for-the-last-bid
    why: A Queen and a King do nothing while they are sealed. No card is on the table until the third bid is in.
    rules: [bid-effects, bid]
    given:
      phase: bid
      hands: [[QH, 2C], [KS, 3H], [7D, 4D]]
    steps:
      - bid QH
      - do: bid KS
        expect:
          phase: bid
          bids: [QH, KS, null]
          up: {center: [[], [], []]}
          down: {center: [[], [], []]}

  - rules: [bid-effects]
    given:
      phase: bid
      hands: [[2C, QH], [7S, 3H]]
    steps: [bid QH, bid 7S]
    cases:
      - id: together-queen-hits-a-later-bid
        why: The Queen is sealed first, but all bids act at once, so the 7 turns face down with her.
        rulings: {bid_effects: together}
        expect:
          up: {center: [[], []]}
          down: {center: [[QH], [7S]]}
      - id: in-order-queen-follows-a-number-card
        why: >-
          The 7 is stronger, so it is laid first though it was sealed second. The Queen then turns
          both face down.
        rulings: {bid_effects: in_order}
        expect:
          up: {center: [[], []]}
          down: {center: [[QH], [7S]]}
      - id: inert-queen-hits-no-number-card
        why: The Queen lies face up beside the 7.
        rulings: {bid_effects: inert}
        expect:
          up: {center: [[QH], [7S]]}
          down: {center: [[], []]}

  - rules: [bid-effects]
    given:
      phase: bid
      hands: [[2C, 10D], [KC, 3H]]
    steps: [bid 10D, bid KC]
    cases:
      - id: together-king-hits-the-other-bid
        why: With two seats the King has one possible target. He and the 10 turn face down.
        rulings: {bid_effects: together}
        expect:
          up: {center: [[], []]}
          down: {center: [[10D], [KC]]}
      - id: in-order-king-follows-a-number-card
        why: The 10 is laid first, and the King laid after it takes it as his target.
        rulings: {bid_effects: in_order}
        expect:
          up: {center: [[], []]}
          down: {center: [[10D], [KC]]}
      - id: inert-king-hits-no-number-card
        why: The King lies face up beside the 10.
        rulings: {bid_effects: inert}
        expect:
          up: {center: [[10D], [KC]]}
          down: {center: [[], []]}
      - id: all-land-king-hits-the-other-bid
        why: The 10 does nothing, and the King then takes it.
        rulings: {bid_effects: all_land}
        expect:
          up: {center: [[], []]}
          down: {center: [[10D], [KC]]}

  - rules: [bid-effects]
    given:
      phase: bid
      hands: [[2C, JC], [QD, 3H]]
    steps: [bid JC, bid QD]
    cases:
      - id: together-queen-hits-a-weaker-jack
        why: The Queen is the stronger bid, and still turns the Jack face down.
        rulings: {bid_effects: together}
        expect:
          up: {center: [[], []]}
          down: {center: [[JC], [QD]]}
      - id: in-order-queen-spares-a-weaker-jack
        why: >-
          The Queen is laid first and turns only herself. The Jack comes after her and stays face
          up.
        rulings: {bid_effects: in_order}
        expect:
          up: {center: [[JC], []]}
          down: {center: [[], [QD]]}
      - id: inert-queen-and-jack-both-show
        why: With no number card bid, the Queen still does nothing.
        rulings: {bid_effects: inert}
        expect:
          up: {center: [[JC], [QD]]}
          down: {center: [[], []]}

  - rules: [bid-effects, lone-king]
    given:
      phase: bid
      hands: [[2C, KS], [JH, 3H]]
    steps: [bid KS, bid JH]
    cases:
      - id: together-strongest-king-targets-the-next-bid
        why: The King is himself the strongest bid. His target is the strongest other one, the Jack.
        rules: [bid-effects]
        rulings: {bid_effects: together}
        expect:
          up: {center: [[], []]}
          down: {center: [[KS], [JH]]}
      - id: in-order-first-king-falls-alone
        why: >-
          The King is laid first, has no target, and turns face down alone. The Jack comes after
          him.
        rulings: {bid_effects: in_order, lone_king: face_down}
        expect:
          up: {center: [[], [JH]]}
          down: {center: [[KS], []]}
      - id: in-order-first-king-stays-up
        why: >-
          The King is laid first, has no target, and stays face up. He does not act on the Jack laid
          after him.
        rulings: {bid_effects: in_order, lone_king: face_up}
        expect:
          up: {center: [[KS], [JH]]}
          down: {center: [[], []]}
      - id: in-order-first-king-is-no-illegal-bid
        why: >-
          Where a lone King may not be played, he may still be bid. Laid first with no target, he
          turns face down.
        rulings: {bid_effects: in_order, lone_king: illegal}
        expect:
          up: {center: [[], [JH]]}
          down: {center: [[KS], []]}
      - id: inert-king-is-no-lone-king
        why: An inert King stays face up even as the strongest bid, whatever becomes of lone Kings.
        rules: [bid-effects]
        rulings: {bid_effects: inert}
        expect:
          up: {center: [[KS], [JH]]}
          down: {center: [[], []]}
      - id: all-land-king-reaches-a-weaker-bid
        why: The Jack has landed by the time the King acts, and is his target.
        rulings: {bid_effects: all_land}
        expect:
          up: {center: [[], []]}
          down: {center: [[KS], [JH]]}

  - rules: [bid-effects]
    given:
      phase: bid
      hands: [[2C, KH], [KD, 3H]]
    steps: [bid KH, bid KD]
    cases:
      - id: together-two-kings-hit-each-other
        why: Each King is the only target of the other, and each turns face down once.
        rulings: {bid_effects: together}
        expect:
          up: {center: [[], []]}
          down: {center: [[KH], [KD]]}
      - id: in-order-two-kings-both-fall
        why: >-
          The diamond is laid first. Either each King falls alone, or the first stays up and is the
          target of the second.
        rulings: {bid_effects: in_order}
        expect:
          up: {center: [[], []]}
          down: {center: [[KH], [KD]]}
      - id: inert-two-kings-both-show
        why: Neither King acts on the other.
        rulings: {bid_effects: inert}
        expect:
          up: {center: [[KH], [KD]]}
          down: {center: [[], []]}

  - id: together-two-queens-turn-all-once
    why: A second Queen does not undo the first. All three bids lie face down.
    rules: [bid-effects]
    rulings: {bid_effects: together}
    given:
      phase: bid
      hands: [[2C, QS], [6H, 3H], [4D, QC]]
    steps:
      - bid QS
      - bid 6H
      - do: bid QC
        expect:
          up: {center: [[], [], []]}
          down: {center: [[QS], [6H], [QC]]}

  - rules: [bid-effects]
    rulings: {bid_effects: in_order}
    given:
      phase: bid
      hands: [[2C, QC], [JS, 3H], [4D, QS]]
    steps: [bid QC, bid JS, bid QS]
    cases:
      - id: in-order-second-queen-hits-the-jack-between
        why: >-
          With suit first the order is Queen of spades, Jack, Queen of clubs. The Jack escapes the
          first Queen but not the second.
        rulings: {face_bids: suit_first}
        expect:
          up: {center: [[], [], []]}
          down: {center: [[QC], [JS], [QS]]}
      - id: in-order-jack-comes-after-both-queens
        why: With rank first both Queens are laid before the Jack, so he stays face up.
        rulings: {face_bids: rank_first}
        expect:
          up: {center: [[], [JS], []]}
          down: {center: [[QC], [], [QS]]}

  - rules: [bid-effects]
    given:
      phase: bid
      hands: [[2C, KS], [9H, 3H], [4D, JC], [QD, 2S], [3C, 5C]]
    steps: [bid KS, bid 9H, bid JC, bid QD, bid 5C]
    cases:
      - id: together-queen-overrides-a-king
        why: >-
          The King alone would take just the 9. With a Queen among the bids, the 5 and the Jack turn
          face down too.
        rulings: {bid_effects: together}
        expect:
          up: {center: [[], [], [], [], []]}
          down: {center: [[KS], [9H], [JC], [QD], [5C]]}
      - id: in-order-king-then-queen-then-jack
        why: >-
          The 9 and the 5 are laid, the King takes the 9, and the Queen turns the 5. The Jack is
          last and stays face up.
        rulings: {bid_effects: in_order}
        expect:
          up: {center: [[], [], [JC], [], []]}
          down: {center: [[KS], [9H], [], [QD], [5C]]}
      - id: inert-king-and-queen-leave-all-showing
        why: With a King and a Queen among five bids, all five lie face up.
        rulings: {bid_effects: inert}
        expect:
          up: {center: [[KS], [9H], [JC], [QD], [5C]]}
          down: {center: [[], [], [], [], []]}

  - rules: [bid-effects, lone-king]
    rulings: {bid_effects: in_order, lone_king: face_up}
    given:
      phase: bid
      hands: [[2C, KH], [QS, 3H]]
    steps: [bid KH, bid QS]
    cases:
      - id: in-order-king-after-a-queen-stays-up
        why: >-
          With suit first the Queen of spades is laid before the King. She has turned herself down,
          so he has no target and stays up.
        rulings: {face_bids: suit_first}
        expect:
          up: {center: [[KH], []]}
          down: {center: [[], [QS]]}
      - id: in-order-queen-turns-a-standing-king
        why: >-
          With rank first the King is laid before the Queen. He stays up for want of a target, and
          she then turns him down.
        rulings: {face_bids: rank_first}
        expect:
          up: {center: [[], []]}
          down: {center: [[KH], [QS]]}

  - id: in-order-king-after-a-queen-falls-alone
    why: The 8 is laid, then by suit the Queen, who turns it down. The King finds nothing face up and falls alone, and the Jack after him is safe.
    rules: [bid-effects, lone-king]
    rulings: {bid_effects: in_order, face_bids: suit_first, lone_king: face_down}
    given:
      phase: bid
      hands: [[2C, KH], [QS, 3H], [4D, 8D], [JC, 2S]]
    steps:
      - bid KH
      - bid QS
      - bid 8D
      - do: bid JC
        expect:
          up: {center: [[], [], [], [JC]]}
          down: {center: [[KH], [QS], [8D], []]}

  - rules: [bid-effects]
    given:
      phase: bid
      hands: [[2C, KD], [9S, 3H], [4D, 10C]]
    steps:
      - bid KD
      - bid 9S
      - do: bid 10C
        expect:
          up: {center: [[], [9S], []]}
          down: {center: [[KD], [], [10C]]}
    cases:
      - id: together-king-takes-only-the-strongest
        why: The King takes the 10, not the 9 of the seat after him.
        rulings: {bid_effects: together}
      - id: in-order-king-takes-only-the-strongest
        why: The King takes the 10, which was laid first, and not the 9 laid just before him.
        rulings: {bid_effects: in_order}

  - rules: [bid-effects]
    given:
      phase: bid
      out: [1, 4]
      hands: [[2C, 6H], [], [4D, 6D], [KS, 2S], [], [6C, 4H]]
    steps:
      - bid 6H
      - bid 6D
      - bid KS
      - do: bid 6C
        expect:
          up: {center: [[6H], [], [], [], [], [6C]]}
          down: {center: [[], [], [6D], [KS], [], []]}
    cases:
      - id: together-king-picks-by-suit-among-equals
        why: >-
          Of three 6s the diamond is strongest, so it is the target. Seats 1 and 4 are out and have
          no bid.
        rulings: {bid_effects: together}
      - id: in-order-king-picks-by-suit-among-equals
        why: >-
          Of three 6s the diamond is laid first, and is the target. Seats 1 and 4 are out and have
          no bid.
        rulings: {bid_effects: in_order}

  - rules: [bid-effects]
    given:
      phase: bid
      hands: [[2C, KC], [5D, 3H], [4D, KS], [9H, 2S]]
    steps: [bid KC, bid 5D, bid KS, bid 9H]
    cases:
      - id: together-two-kings-share-a-target
        why: Both Kings aim at the 9, so the 5 stays face up.
        rulings: {bid_effects: together}
        expect:
          up: {center: [[], [5D], [], []]}
          down: {center: [[KC], [], [KS], [9H]]}
      - id: in-order-two-kings-take-two-targets
        why: The first King takes the 9. It is then face down, so the second takes the 5.
        rulings: {bid_effects: in_order}
        expect:
          up: {center: [[], [], [], []]}
          down: {center: [[KC], [5D], [KS], [9H]]}

  - rules: [bid-effects]
    given:
      phase: bid
      hands: [[2C, KD], [JC, 3H], [4D, KS]]
    steps:
      - bid KD
      - bid JC
      - do: bid KS
        expect:
          up: {center: [[], [JC], []]}
          down: {center: [[KD], [], [KS]]}
    cases:
      - id: together-kings-pair-off-and-spare-a-jack
        why: Each King is the strongest bid that the other can see, so the Jack stays face up.
        rulings: {bid_effects: together}
      - id: in-order-kings-fall-before-a-jack
        why: Both Kings are laid, and are face down, before the Jack arrives.
        rulings: {bid_effects: in_order}
      - id: all-land-fallen-king-spares-a-jack
        why: The spade takes the diamond, who is then face down and does nothing to the Jack.
        rulings: {bid_effects: all_land}

  - rules: [bid-effects, lead]
    rulings: {bid_effects: together}
    given:
      phase: bid
      hands: [[2C, KD], [JS, 3H], [4D, KH]]
    steps: [bid KD, bid JS, bid KH]
    cases:
      - id: together-kings-aim-at-the-best-suit
        why: With suit first the Jack of spades is the strongest bid, so both Kings take him.
        rulings: {face_bids: suit_first}
        expect:
          up: {center: [[], [], []]}
          down: {center: [[KD], [JS], [KH]]}
      - id: together-kings-aim-at-the-best-rank
        why: >-
          With rank first the Kings outrank the Jack of spades, so they take each other and he stays
          up.
        rulings: {face_bids: rank_first}
        expect:
          up: {center: [[], [JS], []]}
          down: {center: [[KD], [], [KH]]}

  - rules: [lead]
    given:
      phase: bid
      hands: [[2C, KC], [JS, 3H]]
    steps: [bid KC, bid JS]
    cases:
      - id: in-order-jack-of-a-better-suit-is-a-target
        why: With suit first the Jack of spades is laid before the King of clubs, who takes him.
        rules: [bid-effects, lead]
        rulings: {bid_effects: in_order, face_bids: suit_first}
        expect:
          up: {center: [[], []]}
          down: {center: [[KC], [JS]]}
      - id: in-order-jack-of-a-lower-rank-is-no-target
        why: With rank first the King of clubs is laid before the Jack of spades, and falls alone.
        rules: [bid-effects, lead, lone-king]
        rulings: {bid_effects: in_order, face_bids: rank_first, lone_king: face_down}
        expect:
          up: {center: [[], [JS]]}
          down: {center: [[KC], []]}
      - id: spade-jack-outbids-club-king
        why: With suit first, the lowest face of the best suit beats the highest face of the worst.
        rulings: {face_bids: suit_first}
        expect: {phase: play, to_move: 1}
      - id: club-king-outbids-spade-jack
        why: With rank first, any King beats any Jack.
        rulings: {face_bids: rank_first}
        expect: {phase: play, to_move: 0}

  - id: together-four-kings-take-one-bid
    why: All four Kings aim at the 8. The ace and the Jack stay face up.
    rules: [bid-effects]
    rulings: {bid_effects: together}
    given:
      phase: bid
      hands: [[2C, KS], [AD, 3H], [4D, KH], [8C, 2S], [3C, KD], [JS, 4H], [2D, KC]]
    steps:
      - bid KS
      - bid AD
      - bid KH
      - bid 8C
      - bid KD
      - bid JS
      - do: bid KC
        expect:
          up: {center: [[], [AD], [], [], [], [JS], []]}
          down: {center: [[KS], [], [KH], [8C], [KD], [], [KC]]}

  - id: in-order-three-kings-take-three-bids
    why: The Kings take the 8, the 5 and the ace in turn. Only the Jack, laid last, stays face up.
    rules: [bid-effects]
    rulings: {bid_effects: in_order}
    given:
      phase: bid
      hands: [[2C, KS], [AD, 3H], [4D, KH], [8C, 2S], [3C, KD], [5S, 4H], [2D, JC]]
    steps:
      - bid KS
      - bid AD
      - bid KH
      - bid 8C
      - bid KD
      - bid 5S
      - do: bid JC
        expect:
          up: {center: [[], [], [], [], [], [], [JC]]}
          down: {center: [[KS], [AD], [KH], [8C], [KD], [5S], []]}

  - rules: [bid-effects]
    given:
      phase: bid
      hands: [[7S, 5C], [QH, 3D]]
    steps: [bid 7S, bid QH, play 5C center]
    cases:
      - id: together-bid-queen-acts-only-once
        why: The Queen turns the bids face down, but not the first card played after them.
        rulings: {bid_effects: together}
        expect:
          up: {center: [[5C], []]}
          down: {center: [[7S], [QH]]}
      - id: in-order-bid-queen-acts-only-once
        why: The Queen has acted by the time the leader plays, so its card stays face up.
        rulings: {bid_effects: in_order}
        expect:
          up: {center: [[5C], []]}
          down: {center: [[7S], [QH]]}
      - id: inert-bid-queen-never-wakes
        why: A Queen lying face up does nothing when a card is played beside her.
        rulings: {bid_effects: inert}
        expect:
          up: {center: [[7S, 5C], [QH]]}
          down: {center: [[], []]}

  - rules: [bid-effects, king]
    given:
      phase: bid
      hands: [[KD, 2H], [8C, KS]]
    steps: [bid KD, bid 8C]
    cases:
      - id: inert-bid-king-is-a-target
        why: >-
          A King lying face up is a card like any other, and a King played to his zone must take
          him.
        rulings: {king_declines: never, bid_effects: inert}
        steps:
          - illegal: play KS center
          - do: play KS center KD
            expect:
              up: {center: [[], [8C]]}
              down: {center: [[KD], [KS]]}
      - id: together-bid-king-is-no-target
        why: The King bid is already face down, so a King played later cannot take him.
        rulings: {bid_effects: together}
        steps: [illegal: play KS center KD]
      - id: in-order-bid-king-is-no-target
        why: >-
          The King turned face down with the 8 as he was laid, so a King played later cannot take
          him.
        rulings: {bid_effects: in_order}
        steps: [illegal: play KS center KD]

  - id: played-queen-acts-though-bids-are-inert
    why: Only bids are inert. A Queen played from the hand turns her zone face down, the Queen bid there included.
    rules: [bid-effects, queen]
    rulings: {bid_effects: inert}
    given:
      phase: bid
      hands: [[6D, QC], [QS, 3H]]
    steps:
      - bid 6D
      - bid QS
      - do: play QC center
        expect:
          up: {center: [[], []]}
          down: {center: [[6D, QC], [QS]]}

  - rules: [bid-effects]
    given:
      phase: bid
      hands: [[2H], [3H], [4H], [5H], [6H], [8H], [10C, 9H]]
      bids: [9S, 2D, QH, 4C, 8D, 3S, null]
    steps: [bid 10C]
    cases:
      - id: weakest-of-seven-bids-turns-them-all
        why: The Queen is the weakest of seven bids, and still turns every one of them face down.
        rulings: {bid_effects: together}
        expect:
          up: {center: [[], [], [], [], [], [], []]}
          down: {center: [[9S], [2D], [QH], [4C], [8D], [3S], [10C]]}
      - id: queen-laid-seventh-turns-the-six-before-her
        why: >-
          The six numbers are laid first, so the Queen finds them all in center and turns them face
          down with herself.
        rulings: {bid_effects: in_order}
        expect:
          up: {center: [[], [], [], [], [], [], []]}
          down: {center: [[9S], [2D], [QH], [4C], [8D], [3S], [10C]]}
      - id: seven-bids-stay-up-beside-an-inert-queen
        why: The Queen does nothing, so all seven bids lie face up, each under its own seat.
        rulings: {bid_effects: inert}
        expect:
          up: {center: [[9S], [2D], [QH], [4C], [8D], [3S], [10C]]}
          down: {center: [[], [], [], [], [], [], []]}

  - rules: [bid-effects]
    given:
      phase: bid
      hands: [[2C, QH], [QS, 3H]]
    steps: [bid QH, bid QS]
    cases:
      - id: together-queen-against-queen
        why: The only two bids are Queens. They do not cancel out, and both turn face down.
        rulings: {bid_effects: together}
        expect:
          up: {center: [[], []]}
          down: {center: [[QH], [QS]]}
      - id: in-order-queen-against-queen
        why: >-
          Each Queen turns herself face down as she is laid, and the second does not turn the first
          back.
        rulings: {bid_effects: in_order}
        expect:
          up: {center: [[], []]}
          down: {center: [[QH], [QS]]}
      - id: inert-queen-against-queen
        why: Neither Queen acts, on herself or on the other.
        rulings: {bid_effects: inert}
        expect:
          up: {center: [[QH], [QS]]}
          down: {center: [[], []]}

  - id: together-king-does-not-stop-a-queen
    why: The King is the stronger bid and has only the Queen to aim at. She acts all the same, and both turn face down.
    rules: [bid-effects]
    rulings: {bid_effects: together}
    given:
      phase: bid
      hands: [[2C, KS], [QD, 3H]]
    steps:
      - bid KS
      - do: bid QD
        expect:
          up: {center: [[], []]}
          down: {center: [[KS], [QD]]}

  - rules: [bid-effects, lead]
    rulings: {bid_effects: in_order}
    given:
      phase: bid
      hands: [[KH, 2C], [QS, 3C], [JD, 4C]]
    steps: [bid KH, bid QS, bid JD]
    cases:
      - id: in-order-king-hits-a-bid-that-followed-the-queen
        why: >-
          By suit the Queen enters first, then the Jack, who stays face up until the King enters and
          hits him.
        rulings: {face_bids: suit_first}
        expect:
          up: {center: [[], [], []]}
          down: {center: [[KH], [QS], [JD]]}
      - id: in-order-jack-enters-after-king-and-queen
        why: >-
          By rank the King enters first and the Queen next. Both are face down before the Jack
          enters, and he stays face up.
        rulings: {face_bids: rank_first}
        expect:
          up: {center: [[], [], [JD]]}
          down: {center: [[KH], [QS], []]}

  - id: inert-bids-neither-double-nor-head-a-suit
    why: The King and Queen that were bid lie face up beside cards of their suits. The 4 and the 6 still count once.
    rules: [bid-effects, suit-doubling, values]
    rulings: {bid_effects: inert}
    given:
      up: {center: [[KS, 4S], [6D, QD]]}
    expect:
      scores: {center: [4, 6]}

  - id: jacks-pass-over-inert-bids
    why: A King or Queen that was bid is no candidate, so the Jacks double the 4 and the 6.
    rules: [jack, bid-effects]
    rulings: {bid_effects: inert, jack_target: own}
    given:
      up: {center: [[KS, JH, 4D], [QD, JC, 6H]]}
    expect:
      scores: {center: [8, 12]}

  - id: jack-passes-over-every-seats-inert-bid
    why: Neither the King nor the Queen that was bid is a candidate, so the Jack doubles the rival's 6.
    rules: [jack, bid-effects]
    rulings: {bid_effects: inert, jack_target: any}
    given:
      up: {center: [[KS, JH, 9D], [QD, 6H]]}
    expect:
      scores: {center: [9, 12]}

  - id: inert-bids-keep-their-seats-present
    why: First the King that was bid keeps seat 1 from holding the center, and then the Queen keeps seat 0 from it. Neither the 5 nor the 7 flanks.
    rules: [flank, bid-effects, king]
    rulings: {presence: face_up, flank_home: counts, bid_effects: inert}
    given:
      hands: [[KH, 7S], [2C, 3D]]
      up: {center: [[KS], [QD, 5H]]}
    expect:
      scores: {left: [0, 0], right: [0, 0]}
    steps:
      - play KH center 5H
      - play 2C left
      - do: play 7S center
        expect:
          scores: {left: [0, 2], center: [7, 2], right: [0, 0]}

  - id: queen-buries-an-inert-king
    why: The King that was bid lies face up, and a Queen turns him down like any other card.
    rules: [queen, bid-effects]
    rulings: {bid_effects: inert}
    given:
      hands: [[2C], [QH, 3D]]
      up: {center: [[KS], [6D]]}
    steps:
      - do: play QH center
        expect:
          up: {center: [[], []]}
          down: {center: [[KS], [6D, QH]]}

  - id: king-cannot-decline-an-inert-queen
    why: The Queen that was bid is the only target in the center, and a King played there must name her.
    rules: [king, bid-effects]
    rulings: {king_declines: never, bid_effects: inert}
    given:
      hands: [[KH], [3D]]
      up: {center: [[5S], [QD]]}
    steps:
      - illegal: play KH center
      - do: play KH center QD
        expect:
          up: {center: [[5S], []]}
          down: {center: [[KH], [QD]]}

  - why: The spade takes the 9, which leaves the diamond no other bid face up.
    rules: [bid-effects, lone-king]
    rulings: {bid_effects: all_land}
    given:
      phase: bid
      hands: [[2C], [3C], [KD, 4C]]
      bids: [9H, KS, null]
    steps: [bid KD]
    cases:
      - id: three-seats-last-king-to-act-finds-no-target-face-down
        why: He turns face down alone.
        rulings: {lone_king: face_down}
        expect:
          up: {center: [[], [], []]}
          down: {center: [[9H], [KS], [KD]]}
      - id: three-seats-last-king-to-act-finds-no-target-face-up
        why: He stays face up.
        rulings: {lone_king: face_up}
        expect:
          up: {center: [[], [], [KD]]}
          down: {center: [[9H], [KS], []]}
      - id: three-seats-last-king-to-act-finds-no-target-illegal
        why: The bid is legal all the same, and he turns face down alone.
        rulings: {lone_king: illegal}
        expect:
          up: {center: [[], [], []]}
          down: {center: [[9H], [KS], [KD]]}

  - why: The Queen of spades, the King of hearts and the Jack of clubs have landed.
    rules: [bid-effects, lead]
    rulings: {bid_effects: all_land}
    given:
      phase: bid
      hands: [[2C], [3C], [JC, 4C]]
      bids: [QS, KH, null]
    steps: [bid JC]
    cases:
      - id: three-seats-first-face-to-act-silences-the-other-suit-first
        why: The Queen acts first and turns all three.
        rulings: {face_bids: suit_first}
        expect:
          up: {center: [[], [], []]}
          down: {center: [[QS], [KH], [JC]]}
      - id: three-seats-first-face-to-act-silences-the-other-rank-first
        why: The King acts first and takes the Queen, so the Jack stays face up.
        rulings: {face_bids: rank_first}
        expect:
          up: {center: [[], [], [JC]]}
          down: {center: [[QS], [KH], []]}

  - id: all-land-third-king-acts-after-the-second-falls
    why: >-
      The spade takes the diamond, who then does nothing. The heart takes the Jack of hearts, and
      the Jack of clubs stays face up.
    rules: [bid-effects]
    rulings: {bid_effects: all_land}
    given:
      phase: bid
      hands: [[2C], [3C], [4C], [5C], [KS, 6C]]
      bids: [KH, JC, KD, JH, null]
    steps:
      - do: bid KS
        expect:
          up: {center: [[], [JC], [], [], []]}
          down: {center: [[KH], [], [KD], [JH], [KS]]}

  # Witnesses of `bid_effects`, by seat count. The bids that act rank the same under both options of
  # `face_bids`, and no King is left alone face up, so `lone_king` plays no part.
  - why: A Queen is bid against a weaker Jack.
    rules: [bid-effects]
    given:
      phase: bid
      to_move: 1
      hands: [[2C], [JH, 4C]]
      bids: [QS, null]
    steps: [bid JH]
    cases:
      - id: queen-bid-above-a-jack-together
        why: She turns both bids face down.
        rulings: {bid_effects: together}
        expect:
          up: {center: [[], []]}
          down: {center: [[QS], [JH]]}
      - id: queen-bid-above-a-jack-in-order
        why: She is laid first and turns only herself, so the Jack stays face up.
        rulings: {bid_effects: in_order}
        expect:
          up: {center: [[], [JH]]}
          down: {center: [[QS], []]}
      - id: queen-bid-above-a-jack-inert
        why: She does nothing, and both lie face up.
        rulings: {bid_effects: inert}
        expect:
          up: {center: [[QS], [JH]]}
          down: {center: [[], []]}
      - id: queen-bid-above-a-jack-all-land
        why: The Jack has landed before she acts, so she turns both face down.
        rulings: {bid_effects: all_land}
        expect:
          up: {center: [[], []]}
          down: {center: [[QS], [JH]]}

  - why: The Queen's bid is weaker than the 8 and stronger than the Jack.
    rules: [bid-effects]
    given:
      phase: bid
      to_move: 2
      hands: [[2C], [4C], [QH, 6C]]
      bids: [JC, 8D, null]
    steps: [bid QH]
    cases:
      - id: three-seats-queen-bid-between-two-others-together
        why: She turns all three face down.
        rulings: {bid_effects: together}
        expect:
          up: {center: [[], [], []]}
          down: {center: [[JC], [8D], [QH]]}
      - id: three-seats-queen-bid-between-two-others-in-order
        why: She turns the 8 laid before her, and not the Jack laid after.
        rulings: {bid_effects: in_order}
        expect:
          up: {center: [[JC], [], []]}
          down: {center: [[], [8D], [QH]]}
      - id: three-seats-queen-bid-between-two-others-inert
        why: All three lie face up.
        rulings: {bid_effects: inert}
        expect:
          up: {center: [[JC], [8D], [QH]]}
          down: {center: [[], [], []]}
      - id: three-seats-queen-bid-between-two-others-all-land
        why: The Jack has landed too, so she turns all three.
        rulings: {bid_effects: all_land}
        expect:
          up: {center: [[], [], []]}
          down: {center: [[JC], [8D], [QH]]}

  - why: Two Kings are bid against a 9 and a 5.
    rules: [bid-effects]
    given:
      phase: bid
      to_move: 3
      hands: [[2C], [4C], [6C], [9C, 7C]]
      bids: [KS, 5D, KH, null]
    steps: [bid 9C]
    cases:
      - id: four-seats-two-kings-bid-against-two-numbers-together
        why: Both target the 9, so the 5 stays face up.
        rulings: {bid_effects: together}
        expect:
          up: {center: [[], [5D], [], []]}
          down: {center: [[KS], [], [KH], [9C]]}
      - id: four-seats-two-kings-bid-against-two-numbers-in-order
        why: The first King takes the 9, which leaves the 5 to the second.
        rulings: {bid_effects: in_order}
        expect:
          up: {center: [[], [], [], []]}
          down: {center: [[KS], [5D], [KH], [9C]]}
      - id: four-seats-two-kings-bid-against-two-numbers-inert
        why: Neither takes a target, and all four lie face up.
        rulings: {bid_effects: inert}
        expect:
          up: {center: [[KS], [5D], [KH], [9C]]}
          down: {center: [[], [], [], []]}
      - id: four-seats-two-kings-bid-against-two-numbers-all-land
        why: The spade takes the 9, and the heart then takes the 5.
        rulings: {bid_effects: all_land}
        expect:
          up: {center: [[], [], [], []]}
          down: {center: [[KS], [5D], [KH], [9C]]}

  - why: With seat 2 out, the bids are a 6, a King, a Queen and a Jack, in that order of strength.
    rules: [bid-effects]
    given:
      phase: bid
      to_move: 4
      out: [2]
      hands: [[2C], [4C], [], [6C], [KD, 7C]]
      bids: [JC, QH, null, 6S, null]
    steps: [bid KD]
    cases:
      - id: five-seats-king-and-queen-both-bid-together
        why: The Queen turns them all, so the King's target does not matter.
        rulings: {bid_effects: together}
        expect:
          up: {center: [[], [], [], [], []]}
          down: {center: [[JC], [QH], [], [6S], [KD]]}
      - id: five-seats-king-and-queen-both-bid-in-order
        why: The King takes the 6, the Queen turns herself, and the Jack stays face up.
        rulings: {bid_effects: in_order}
        expect:
          up: {center: [[JC], [], [], [], []]}
          down: {center: [[], [QH], [], [6S], [KD]]}
      - id: five-seats-king-and-queen-both-bid-inert
        why: All four lie face up.
        rulings: {bid_effects: inert}
        expect:
          up: {center: [[JC], [QH], [], [6S], [KD]]}
          down: {center: [[], [], [], [], []]}
      - id: five-seats-king-and-queen-both-bid-all-land
        why: The King takes the 6, and the Queen then turns herself and the Jack.
        rulings: {bid_effects: all_land}
        expect:
          up: {center: [[], [], [], [], []]}
          down: {center: [[JC], [QH], [], [6S], [KD]]}

  - why: Three Kings are bid against a 10, a 7 and a 2.
    rules: [bid-effects]
    given:
      phase: bid
      to_move: 5
      hands: [[2C], [4C], [6C], [7C], [10C], [7D, 4H]]
      bids: [KC, 10H, KS, 2S, KD, null]
    steps: [bid 7D]
    cases:
      - id: six-seats-three-kings-bid-together
        why: All three share the 10 as their target.
        rulings: {bid_effects: together}
        expect:
          up: {center: [[], [], [], [2S], [], [7D]]}
          down: {center: [[KC], [10H], [KS], [], [KD], []]}
      - id: six-seats-three-kings-bid-in-order
        why: Each takes the strongest bid left, down to the 2.
        rulings: {bid_effects: in_order}
        expect:
          up: {center: [[], [], [], [], [], []]}
          down: {center: [[KC], [10H], [KS], [2S], [KD], [7D]]}
      - id: six-seats-three-kings-bid-inert
        why: All six lie face up.
        rulings: {bid_effects: inert}
        expect:
          up: {center: [[KC], [10H], [KS], [2S], [KD], [7D]]}
          down: {center: [[], [], [], [], [], []]}
      - id: six-seats-three-kings-bid-all-land
        why: They take the 10, the 7 and the 2 in turn.
        rulings: {bid_effects: all_land}
        expect:
          up: {center: [[], [], [], [], [], []]}
          down: {center: [[KC], [10H], [KS], [2S], [KD], [7D]]}

  - why: Two Kings are bid, and the strongest bids are three 8s.
    rules: [bid-effects]
    given:
      phase: bid
      to_move: 6
      hands: [[2C], [4C], [6C], [7C], [10C], [4H], [3C, 6H]]
      bids: [8H, KD, 8S, JC, 8D, KH, null]
    steps: [bid 3C]
    cases:
      - id: seven-seats-kings-bid-against-equal-eights-together
        why: Both Kings target the spade.
        rulings: {bid_effects: together}
        expect:
          up: {center: [[8H], [], [], [JC], [8D], [], [3C]]}
          down: {center: [[], [KD], [8S], [], [], [KH], []]}
      - id: seven-seats-kings-bid-against-equal-eights-in-order
        why: One King takes the spade and the other the diamond.
        rulings: {bid_effects: in_order}
        expect:
          up: {center: [[8H], [], [], [JC], [], [], [3C]]}
          down: {center: [[], [KD], [8S], [], [8D], [KH], []]}
      - id: seven-seats-kings-bid-against-equal-eights-inert
        why: All seven lie face up.
        rulings: {bid_effects: inert}
        expect:
          up: {center: [[8H], [KD], [8S], [JC], [8D], [KH], [3C]]}
          down: {center: [[], [], [], [], [], [], []]}
      - id: seven-seats-kings-bid-against-equal-eights-all-land
        why: The first King takes the spade, which leaves the diamond as the strongest.
        rulings: {bid_effects: all_land}
        expect:
          up: {center: [[8H], [], [], [JC], [], [], [3C]]}
          down: {center: [[], [KD], [8S], [], [8D], [KH], []]}

  - why: The King is the strongest bid, then the Queen, then the Jack.
    rules: [bid-effects]
    given:
      phase: bid
      hands: [[2C], [4C], [KS, 6C]]
      bids: [JH, QD, null]
    steps: [bid KS]
    cases:
      - id: three-seats-king-bid-above-a-queen-and-a-jack-together
        why: The Queen turns all three.
        rulings: {bid_effects: together}
        expect:
          up: {center: [[], [], []]}
          down: {center: [[JH], [QD], [KS]]}
      - id: three-seats-king-bid-above-a-queen-and-a-jack-in-order
        why: The King and Queen are face down before the Jack enters.
        rulings: {bid_effects: in_order}
        expect:
          up: {center: [[JH], [], []]}
          down: {center: [[], [QD], [KS]]}
      - id: three-seats-king-bid-above-a-queen-and-a-jack-all-land
        why: The King takes the Queen before she can act, which saves the Jack.
        rulings: {bid_effects: all_land}
        expect:
          up: {center: [[JH], [], []]}
          down: {center: [[], [QD], [KS]]}

  - why: The bids rank 10, 4, Queen, Jack.
    rules: [bid-effects]
    given:
      phase: bid
      hands: [[2C], [3C], [5C], [4D, 6C]]
      bids: [JH, 10C, QS, null]
    steps: [bid 4D]
    cases:
      - id: four-seats-queen-bid-below-two-numbers-in-order
        why: The Jack enters after the Queen, and stays face up.
        rulings: {bid_effects: in_order}
        expect:
          up: {center: [[JH], [], [], []]}
          down: {center: [[], [10C], [QS], [4D]]}
      - id: four-seats-queen-bid-below-two-numbers-all-land
        why: The Queen turns the weaker bid as well as the stronger ones.
        rulings: {bid_effects: all_land}
        expect:
          up: {center: [[], [], [], []]}
          down: {center: [[JH], [10C], [QS], [4D]]}

  - why: Two Kings are bid against a 10 and two 6s.
    rules: [bid-effects]
    given:
      phase: bid
      hands: [[2C], [3C], [4C], [5C], [6H, 7C]]
      bids: [KC, 6C, 10S, KD, null]
    steps: [bid 6H]
    cases:
      - id: five-seats-second-king-chooses-between-sixes-together
        why: Both take the 10.
        rulings: {bid_effects: together}
        expect:
          up: {center: [[], [6C], [], [], [6H]]}
          down: {center: [[KC], [], [10S], [KD], []]}
      - id: five-seats-second-king-chooses-between-sixes-all-land
        why: The diamond takes the 10, and the club takes the stronger 6, the heart.
        rulings: {bid_effects: all_land}
        expect:
          up: {center: [[], [6C], [], [], []]}
          down: {center: [[KC], [], [10S], [KD], [6H]]}

  - why: The bids rank 9, 3, King, Queen of diamonds, Queen of hearts, Jack.
    rules: [bid-effects]
    given:
      phase: bid
      hands: [[2C], [4C], [5C], [6C], [7C], [QD, 8C]]
      bids: [QH, 3C, JC, KS, 9D, null]
    steps: [bid QD]
    cases:
      - id: six-seats-king-and-two-queens-bid-in-order
        why: >-
          The King takes the 9 and the first Queen the 3. The Jack enters last, and stays face up.
        rulings: {bid_effects: in_order}
        expect:
          up: {center: [[], [], [JC], [], [], []]}
          down: {center: [[QH], [3C], [], [KS], [9D], [QD]]}
      - id: six-seats-king-and-two-queens-bid-all-land
        why: The King takes the 9, and the first Queen turns all the rest.
        rulings: {bid_effects: all_land}
        expect:
          up: {center: [[], [], [], [], [], []]}
          down: {center: [[QH], [3C], [JC], [KS], [9D], [QD]]}

  - why: With seat 3 out, the bids rank 5, ace, Queen and three Jacks.
    rules: [bid-effects]
    given:
      phase: bid
      out: [3]
      hands: [[2C], [3C], [4C], [], [6C], [7C], [JS, 8C]]
      bids: [JD, AH, QS, null, JH, 5C, null]
    steps: [bid JS]
    cases:
      - id: seven-seats-queen-bid-above-three-jacks-in-order
        why: She turns the two numbers, and the Jacks enter after her.
        rulings: {bid_effects: in_order}
        expect:
          up: {center: [[JD], [], [], [], [JH], [], [JS]]}
          down: {center: [[], [AH], [QS], [], [], [5C], []]}
      - id: seven-seats-queen-bid-above-three-jacks-all-land
        why: She turns all six.
        rulings: {bid_effects: all_land}
        expect:
          up: {center: [[], [], [], [], [], [], []]}
          down: {center: [[JD], [AH], [QS], [], [JH], [5C], [JS]]}

  - id: landed-kings-act-by-strength-and-not-by-seat
    why: >-
      KS acts first and hits the 9, then KD hits the Jack, and KC is left with no target. In seat
      order KC would hit the 9 and KS would hit KD, and the Jack would be spared.
    rules: [bid-effects]
    rulings: {bid_effects: all_land, face_bids: suit_first, lone_king: face_down}
    given:
      phase: bid
      hands: [[2C], [3C], [4C], [5C], [JH, 6C]]
      bids: [9D, KC, KS, KD, null]
    steps:
      - do: bid JH
        expect:
          up: {center: [[], [], [], [], []]}
          down: {center: [[9D], [KC], [KS], [KD], [JH]]}

  - id: second-landed-king-has-one-bid-left-to-hit
    why: The King of spades hits the 6. The 5 is still face up, so the King of hearts is not alone, and falls with it.
    rules: [bid-effects]
    rulings: {bid_effects: all_land, lone_king: face_up}
    given: {phase: bid, to_move: 3, hands: [[2C], [3C], [4C], [6H, 7C]], bids: [KS, 5S, KH, null]}
    steps: [{do: bid 6H, expect: {down: {center: [[KS], [5S], [KH], [6H]]}}}]
