# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - id: card-is-played-face-up
    why: The card moves from the hand to the zone named, under its own seat. Nothing is drawn, and the next seat is to move.
    rules: [turns]
    given:
      hands: [[7H, 2C], [3D, 4S]]
      up: {center: [[5S], [9D]]}
    steps:
      - do: play 7H left
        expect:
          phase: play
          to_move: 1
          hands: [[2C], [3D, 4S]]
          up: {left: [[7H], []], center: [[5S], [9D]], right: [[], []]}
          down: {left: [[], []], center: [[], []], right: [[], []]}
          took: [[], []]

  - id: zones-have-one-name-for-every-seat
    why: Seat 1 sits opposite, but its left and right are the same zones as those of seat 0.
    rules: [turns]
    given:
      hands: [[7H, 2C, 8S], [3D, 4S, 6H]]
      up: {center: [[5S], [9D]]}
    steps:
      - play 7H right
      - play 3D right
      - play 2C left
      - do: play 4S left
        expect:
          up: {left: [[2C], [4S]], center: [[5S], [9D]], right: [[7H], [3D]]}

  - id: every-card-may-go-to-every-zone
    why: Three cards and three zones make nine plays, and neither Jack nor Queen takes a target. The list then passes to the next hand.
    rules: [turns]
    given:
      hands: [[10H, QC, JS], [AD, 4S, 4C]]
      up: {center: [[5S], [9D]]}
    expect:
      legal: [play 10H left, play 10H center, play 10H right, play JS left, play JS center, play JS right,
              play QC left, play QC center, play QC right]
    steps:
      - do: play 10H center
        expect:
          legal: [play AD left, play AD center, play AD right, play 4S left, play 4S center, play 4S right,
                  play 4C left, play 4C center, play 4C right]

  - id: play-takes-only-the-card-named
    why: Seat 0 holds three 10s and another diamond. Just the 10 of diamonds leaves the hand.
    rules: [turns]
    given:
      hands: [[10S, AD, 10D, 10C], [2H, 3H, 4S, 6C]]
      up: {center: [[5S], [9D]]}
    steps:
      - do: play 10D center
        expect:
          hands: [[10S, AD, 10C], [2H, 3H, 4S, 6C]]
          up: {center: [[5S, 10D], [9D]]}

  - id: played-jack-stays-face-up
    why: Unlike the other faces, a Jack turns no card over when he is played.
    rules: [turns]
    given:
      hands: [[JH, 2C], [3D, 4S]]
      up: {center: [[5S], [9D]]}
    steps:
      - do: play JH center
        expect:
          to_move: 1
          up: {center: [[5S, JH], [9D]]}
          down: {center: [[], []]}

  - id: rival-jack-bars-no-play
    why: A Jack may stop flanking points, but never a card. Seat 0 may play into his zone.
    rules: [jack-block, turns]
    given:
      hands: [[7H], [3D]]
      up: {center: [[5S, 2C], [9D]], right: [[], [JS]]}
    expect:
      legal: [play 7H left, play 7H center, play 7H right]
    steps:
      - do: play 7H right
        expect:
          up: {right: [[7H], [JS]]}

  - id: zone-has-room-for-a-whole-hand
    why: Nothing makes a seat spread its cards. Seat 0 puts its seventh card into center beside the other six.
    rules: [turns]
    given:
      hands: [[7H], [3D]]
      up: {center: [[5S, 2C, 8D, AH, 4S, 6C], [9D, 10S, 2H, 7C, 4D, 3S]]}
    steps:
      - do: play 7H center
        expect:
          up: {center: [[5S, 2C, 8D, AH, 4S, 6C, 7H], [9D, 10S, 2H, 7C, 4D, 3S]]}

  - id: turns-alternate-whoever-plays-higher
    why: A round is no trick. Seat 1 plays the higher card, and seat 0 is still next; seat 1 need not follow its suit or its zone.
    rules: [turns]
    given:
      hands: [[2H, 3C, 4C], [10S, 8H, 6D]]
      up: {center: [[9D], [5S]]}
    steps:
      - play 2H left
      - do: play 10S right
        expect: {to_move: 0}
      - do: play 3C right
        expect: {to_move: 1}

  - id: no-playing-out-of-turn
    why: Seat 1 may not play in the turn of seat 0, nor seat 0 twice running. Neither try costs a turn.
    rules: [turns]
    given:
      hands: [[7H, 2C], [3D, 4S]]
      up: {center: [[5S], [9D]]}
    steps:
      - illegal: play 3D left
      - play 7H left
      - illegal: play 2C left
      - do: play 3D left
        expect:
          to_move: 0
          hands: [[2C], [4S]]
          up: {left: [[7H], [3D]]}

  - id: no-playing-from-the-reserve
    why: The 7 of spades tops seat 0's reserve, but the 7 in its hand is the heart.
    rules: [turns]
    given:
      reserves: [[7S], []]
      hands: [[7H, 2C], [3D, 4S]]
      up: {center: [[5S], [9D]]}
    steps:
      - illegal: play 7S left

  - id: played-card-cannot-be-moved
    why: A card on the table stays where it is, face up or face down.
    rules: [turns]
    given:
      hands: [[7H], [3D]]
      up: {center: [[5S], [9D]]}
      down: {left: [[8C], [QH]]}
    steps:
      - illegal: play 5S left
      - illegal: play 5S center
      - illegal: play 8C right

  - id: number-card-takes-no-target
    why: Only a King names a target. The same play is accepted without the card too many.
    rules: [king, turns]
    given:
      hands: [[10H, 2C], [3D, 4S]]
      up: {center: [[5S], [9D]]}
    steps:
      - illegal: play 10H center 9D
      - illegal: play 10H left 2C
      - do: play 10H center
        expect:
          up: {center: [[5S, 10H], [9D]]}

  - id: jack-takes-no-target
    why: A Jack neither attacks a card nor chooses the one that he doubles.
    rules: [king, turns]
    given:
      hands: [[JH, 2C], [3D, 4S]]
      up: {center: [[5S], [9D]]}
    steps:
      - illegal: play JH center 9D
      - illegal: play JH center 5S

  - id: play-names-just-one-zone
    why: There is no default zone, and a card cannot go to two.
    rules: [turns]
    given:
      hands: [[7H, 2C], [3D, 4S]]
      up: {center: [[5S], [9D]]}
    steps:
      - illegal: play 7H
      - illegal: play 7H left right

  - id: battle-waits-for-the-last-hand
    why: The hand of seat 0 is empty, but seat 1 still holds a card, so nothing is settled.
    rules: [turns]
    given:
      hands: [[7H], [3D]]
      up: {center: [[5S], [9D]]}
    steps:
      - do: play 7H center
        expect:
          phase: play
          to_move: 1
          hands: [[], [3D]]
          up: {center: [[5S, 7H], [9D]]}
          took: [[], []]
          legal: [play 3D left, play 3D center, play 3D right]

  - id: battle-led-by-seat-one-ends-with-seat-zero
    why: The battle ends when every hand is empty, not when that of the highest seat is. Seat 0 has the last card.
    rules: [turns]
    given:
      to_move: 1
      hands: [[7H], [3C]]
      up: {center: [[2S], [9D]]}
    steps:
      - do: play 3C center
        expect: {phase: play, to_move: 0, hands: [[7H], []]}
      - do: play 7H center
        expect: {phase: shuffle, to_move: null, hands: [[], []]}

  - id: last-card-counts-and-settles-at-once
    why: The last card lifts seat 1 from 5 to 8 in center, against 7. The same action settles the battle and clears the table.
    rules: [turns, capture]
    given:
      to_move: 1
      hands: [[], [3C]]
      up: {center: [[4S, 3H], [5D]]}
    steps:
      - do: play 3C center
        expect:
          phase: shuffle
          to_move: null
          up: {left: [[], []], center: [[], []], right: [[], []]}
          took: [[], [4S, 3H, 5D, 3C]]
          scores: {left: [0, 0], center: [0, 0], right: [0, 0]}
          legal: []

  - id: refused-last-card-settles-nothing
    why: An illegal try at the last play leaves the battle open. The right play then ends it.
    rules: [turns]
    given:
      to_move: 1
      hands: [[], [3C]]
      up: {center: [[4S, 2H], [9D]]}
    steps:
      - illegal: play 3C center 4S
      - do: play 3C center
        expect: {phase: shuffle}
      - illegal: play 3C center

  - id: battle-has-six-rounds
    why: After the bids each seat plays its six cards, the leader first in every round. The twelfth play ends the battle.
    rules: [turns, lead]
    given:
      phase: bid
      hands: [[2S, 3D, 4H, 5C, 6S, 7D, 8H], [9C, 10D, AH, 2C, 3S, 4D, 5H]]
    steps:
      - bid 2S
      - bid 9C
      - play 10D left
      - play 3D left
      - play AH right
      - play 4H right
      - play 2C left
      - do: play 5C left
        expect: {phase: play, to_move: 1, hands: [[6S, 7D, 8H], [3S, 4D, 5H]]}
      - play 3S right
      - play 6S right
      - play 4D center
      - play 7D center
      - do: play 5H center
        expect: {phase: play, to_move: 0}
      - do: play 8H center
        expect: {phase: shuffle, to_move: null, hands: [[], []]}

  - id: turns-go-up-and-wrap-round
    why: From seat 1 the turn goes to seat 2, then round to seat 0, then back to seat 1.
    rules: [turns]
    given:
      to_move: 1
      hands: [[7H, 2C], [3D, 4S], [8C, 6H]]
      up: {center: [[5S], [9D], [2H]]}
    steps:
      - do: play 3D left
        expect: {to_move: 2}
      - do: play 8C left
        expect: {to_move: 0}
      - do: play 7H left
        expect:
          to_move: 1
          up: {left: [[7H], [3D], [8C]]}

  - id: turns-follow-the-seats-not-the-bids
    why: Seat 2 leads with the 10. Seat 3 is next with the weakest bid, before the 9 of seat 1.
    rules: [turns, lead]
    given:
      phase: bid
      hands: [[2C], [3D], [8C], [AS, 4H]]
      bids: [5S, 9D, 10H, null]
    steps:
      - bid AS
      - do: play 8C center
        expect: {to_move: 3}
      - do: play 4H center
        expect: {to_move: 0}
      - do: play 2C center
        expect: {phase: play, to_move: 1}

  - id: turn-skips-a-seat-that-is-out
    why: Seat 1 is out, so seat 2 follows seat 0. The empty hand of seat 1 does not end the battle.
    rules: [turns]
    given:
      out: [1]
      reserves: [[], [10S, 3D], []]
      hands: [[7H, 2C], [], [8C, 6H]]
      up: {center: [[5S], [], [2H]]}
    steps:
      - do: play 7H left
        expect: {phase: play, to_move: 2}
      - illegal: play 10S left
      - do: play 8C left
        expect:
          to_move: 0
          up: {left: [[7H], [], [8C]]}

  - id: turn-wraps-past-seats-that-are-out
    why: Seats 4 and 0 are out, so the turn goes from seat 3 round to seat 1.
    rules: [turns]
    given:
      to_move: 3
      out: [4, 0]
      reserves: [[10S], [], [], [], [JD, 3C]]
      hands: [[], [7H, 2C], [3D, 4S], [8C, 6H], []]
      up: {center: [[], [5S], [2H], [9D], []]}
    steps:
      - do: play 8C right
        expect: {to_move: 1}

  - id: two-seats-left-of-six-alternate
    why: Only seats 1 and 5 are still in. They take turns across the gaps, and the battle ends when their two hands are empty.
    rules: [turns]
    given:
      to_move: 5
      out: [0, 2, 3, 4]
      hands: [[], [7H, 2C], [], [], [], [8C, 6H]]
      up: {center: [[], [5S], [], [], [], [9D]]}
    steps:
      - do: play 8C center
        expect: {to_move: 1}
      - do: play 7H center
        expect: {to_move: 5}
      - play 6H center
      - do: play 2C center
        expect: {phase: shuffle, to_move: null}

  - id: last-round-reaches-all-seven-seats
    why: Seat 4 led, and seats 4 and 5 have played out. The battle goes on past seat 6 and round to the seats that still hold a card.
    rules: [turns]
    given:
      to_move: 6
      hands: [[2C], [3D], [4S], [6H], [], [], [8C]]
      up: {center: [[5S], [7D], [2H], [3C], [10S, AH], [4D, 6C], [9H]]}
    steps:
      - do: play 8C center
        expect: {phase: play, to_move: 0}
      - play 2C center
      - play 3D center
      - do: play 4S center
        expect: {phase: play, to_move: 3, hands: [[], [], [], [6H], [], [], []]}

  - id: a-zone-has-no-limit
    why: Three seats play every card to the center. The twentieth is as legal as the first.
    rules: [turns]
    given:
      to_move: 1
      hands: [[], [9H], [10C]]
      up: {center: [[AS, 2D, 3H, 4C, 5S, 6D, 7H], [2S, 3D, 4H, 5C, 6S, 7D], [3S, 4D, 5H, 6C, 7S, 8D]]}
    steps:
      - do: play 9H center
        expect:
          up: {center: [[AS, 2D, 3H, 4C, 5S, 6D, 7H], [2S, 3D, 4H, 5C, 6S, 7D, 9H], [3S, 4D, 5H, 6C, 7S, 8D]]}
          legal: [play 10C left, play 10C center, play 10C right]

  - id: every-play-of-a-whole-hand
    why: After the bids the leader has six cards, and each may go to any of the three zones, which makes 18 plays.
    rules: [turns]
    given:
      hands: [[7C, QD, 2S, 10H, JS, AD], [3C, 5D, 6H, 8S, 8C, 9H]]
      up: {center: [[9S], [4H]]}
    expect:
      legal: [play AD left, play AD center, play AD right, play 2S left, play 2S center, play 2S right,
              play 7C left, play 7C center, play 7C right, play 10H left, play 10H center, play 10H right,
              play JS left, play JS center, play JS right, play QD left, play QD center, play QD right]

  - id: a-card-is-not-a-zone
    why: The word after the card played is its zone. A rival's card cannot stand there, even if the zone follows it.
    rules: [turns, king]
    given:
      hands: [[KH, 5S], [3D, 4D]]
      up: {center: [[2C], [9D]]}
    steps:
      - illegal: play 5S 9D
      - illegal: play KH 9D
      - illegal: play KH 9D center
      - play KH center 9D

  - id: reserves-lie-untouched-through-a-battle
    why: Neither a bid nor a play draws from a reserve or changes its order.
    rules: [turns, bid]
    given:
      phase: bid
      hands: [[9C, 4H, 2S], [5D, 7S, 3C]]
      reserves: &untouched
        - [7H, 6H, 3D, KS, AD, KD, 5S, 10C, 9S, QS, 8C, QH, 9D, 10D, QD, 3S, 8S, 4S, 2C, 8H, JC, 2H, 3H]
        - [10S, 7C, JD, JH, KC, 10H, 5H, 8D, AC, 2D, 4D, 7D, 6C, AS, 6S, QC, 9H, 5C, AH, JS, KH, 4C, 6D]
    steps:
      - bid 9C
      - do: bid 5D
        expect: {reserves: *untouched}
      - play 4H left
      - do: play 7S right
        expect: {reserves: *untouched}
