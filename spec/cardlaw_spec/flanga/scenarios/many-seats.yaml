# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
#
# An opening and a last round for each table of three to seven seats. With the witnesses, they
# check every rule on an engine that takes only one seat count.
game: flanga
scenarios:
  - id: three-seats-odd-card-goes-to-seat-zero
    why: >-
      52 cards make reserves of 18, 17 and 17. Seat 1 then leads with an ace, whose 1 beats two
      Jacks worth 0.
    rules: [deal, reshuffle, draw, bid, lead, values]
    players: 3
    rulings: {odd_cards: dealt}
    steps:
      - do: deal JS AC JD
        expect:
          phase: shuffle
          reserves:
            - [JS, AS, 4S, 7S, 10S, AD, 4D, 7D, 10D, AH, 4H, 7H, 10H, KH, 4C, 7C, 10C, KC]
            - [AC, 2S, 5S, 8S, QS, 2D, 5D, 8D, QD, 2H, 5H, 8H, JH, 2C, 5C, 8C, JC]
            - [JD, 3S, 6S, 9S, KS, 3D, 6D, 9D, KD, 3H, 6H, 9H, QH, 3C, 6C, 9C, QC]
      - do: shuffle QC KC JC AC JD JS
        expect:
          phase: bid
          to_move: 0
          out: []
          hands:
            - [KC, JS, AS, 4S, 7S, 10S, AD]
            - [JC, AC, 2S, 5S, 8S, QS, 2D]
            - [QC, JD, 3S, 6S, 9S, KS, 3D]
          reserves:
            - [4D, 7D, 10D, AH, 4H, 7H, 10H, KH, 4C, 7C, 10C]
            - [5D, 8D, QD, 2H, 5H, 8H, JH, 2C, 5C, 8C]
            - [6D, 9D, KD, 3H, 6H, 9H, QH, 3C, 6C, 9C]
      - bid JS
      - do: bid AC
        expect:
          phase: bid
          to_move: 2
          bids: [JS, AC, null]
      - do: bid JD
        expect:
          phase: play
          to_move: 1
          bids: [null, null, null]
          up: {center: [[JS], [AC], [JD]]}

  - id: three-seats-ties-save-one-seat-and-not-another
    why: >-
      A Queen ties the left at 0, and a King lets the right tie at 7, so only the center is won.
      Seat 0 gets back to 4 + 3 = 7 cards and stays in, while seat 1 is out with 3 + 3 = 6.
    rules: [tie, defeat, capture, queen, king, face-down, total, turns]
    given:
      to_move: 1
      hands: [[4C], [QH], [KS]]
      reserves: [[2S, 3S, 4S, 5S], [AD, 3D, 4D], []]
      spare_to: [2]
      up:
        left: [[9S], [2D], [6H]]
        center: [[8D], [5C], [9H]]
        right: [[3H], [10D], [7C]]
    steps:
      - do: play QH left
        expect:
          to_move: 2
          down: {left: [[9S], [2D, QH], [6H]]}
      - do: play KS right 10D
        expect:
          to_move: 0
          scores:
            left: [0, 0, 0]
            center: [8, 5, 9]
            right: [3, 0, 7]
      - do: play 4C right
        expect:
          phase: shuffle
          out: [1]
          took:
            - [9S, 3H, 4C]
            - [2D, QH, 10D]
            - [6H, 7C, KS, 8D, 5C, 9H]

  - id: four-seats-all-bid-a-seven
    why: >-
      The deal gives 13 cards and one 7 to each seat. All four bid it, so the values are equal and
      seat 2 leads with the spade.
    rules: [lead, deal, reshuffle, draw, bid, values]
    players: 4
    steps:
      - do: deal 7H 7C 7S 7D
        expect:
          phase: shuffle
          reserves:
            - [7H, AS, 5S, 10S, AD, 5D, 10D, AH, 5H, 10H, AC, 5C, 10C]
            - [7C, 2S, 6S, JS, 2D, 6D, JD, 2H, 6H, JH, 2C, 6C, JC]
            - [7S, 3S, 8S, QS, 3D, 8D, QD, 3H, 8H, QH, 3C, 8C, QC]
            - [7D, 4S, 9S, KS, 4D, 9D, KD, 4H, 9H, KH, 4C, 9C, KC]
      - do: shuffle KC QC JC 10C 7D 7S 7C 7H
        expect:
          phase: bid
          to_move: 0
          out: []
          hands:
            - [10C, 7H, AS, 5S, 10S, AD, 5D]
            - [JC, 7C, 2S, 6S, JS, 2D, 6D]
            - [QC, 7S, 3S, 8S, QS, 3D, 8D]
            - [KC, 7D, 4S, 9S, KS, 4D, 9D]
          reserves:
            - [10D, AH, 5H, 10H, AC, 5C]
            - [JD, 2H, 6H, JH, 2C, 6C]
            - [QD, 3H, 8H, QH, 3C, 8C]
            - [KD, 4H, 9H, KH, 4C, 9C]
      - bid 7H
      - bid 7C
      - do: bid 7S
        expect:
          phase: bid
          to_move: 3
          bids: [7H, 7C, 7S, null]
      - do: bid 7D
        expect:
          phase: play
          to_move: 2
          bids: [null, null, null, null]
          up: {center: [[7H], [7C], [7S], [7D]]}

  - id: four-seats-three-fall-in-one-battle
    why: >-
      A Queen ties the left at 0, and a King takes the 10 that would have won the center. Seat 3
      wins it with 8 and the right with 6 + 9 = 15, which leaves its rivals 6, 4 and 6 cards and
      ends the game.
    rules: [defeat, capture, tie, queen, king, face-down, total, turns]
    given:
      hands: [[QS], [KD], [5H], [9C]]
      reserves: [[AS, 2S, 5S, 7S], [AD, 2D, 3D], [3H, 4H, 6H, 7H, 8H], []]
      spare_to: [3]
      up:
        left: [[7D], [6S], [2C], [AH]]
        center: [[3S], [4D], [10H], [8C]]
        right: [[2H], [3C], [4S], [6D]]
    steps:
      - play QS left
      - play KD center 10H
      - do: play 5H center
        expect:
          to_move: 3
          scores:
            left: [0, 0, 0, 0]
            center: [3, 4, 5, 8]
            right: [2, 3, 4, 6]
      - do: play 9C right
        expect:
          phase: over
          to_move: null
          out: [0, 1, 2]
          took:
            - [7D, QS]
            - [6S]
            - [2C]
            - [AH, 3S, 4D, KD, 10H, 5H, 8C, 2H, 3C, 4S, 6D, 9C]

  - id: five-seats-last-bidder-leads
    why: >-
      From reserves of 11, 11, 10, 10 and 10, the seats bid from seat 0 up, and seat 1's 9 is
      refused until its turn. The last bid is a 10, which beats every 9, so seat 4 leads.
    rules: [bid, deal, reshuffle, draw, lead, values]
    players: 5
    rulings: {odd_cards: dealt}
    steps:
      - do: deal 9S 9D 9H 9C 10C
        expect:
          phase: shuffle
          reserves:
            - [9S, AS, 6S, QS, 4D, 10D, 2H, 7H, KH, 5C, QC]
            - [9D, 2S, 7S, KS, 5D, JD, 3H, 8H, AC, 6C, KC]
            - [9H, 3S, 8S, AD, 6D, QD, 4H, 10H, 2C, 7C]
            - [9C, 4S, 10S, 2D, 7D, KD, 5H, JH, 3C, 8C]
            - [10C, 5S, JS, 3D, 8D, AH, 6H, QH, 4C, JC]
      - do: shuffle JC KC 7C QC 8C 10C 9C 9H 9D 9S
        expect:
          phase: bid
          to_move: 0
          out: []
          hands:
            - [QC, 9S, AS, 6S, QS, 4D, 10D]
            - [KC, 9D, 2S, 7S, KS, 5D, JD]
            - [7C, 9H, 3S, 8S, AD, 6D, QD]
            - [8C, 9C, 4S, 10S, 2D, 7D, KD]
            - [JC, 10C, 5S, JS, 3D, 8D, AH]
          reserves:
            - [2H, 7H, KH, 5C]
            - [3H, 8H, AC, 6C]
            - [4H, 10H, 2C]
            - [5H, JH, 3C]
            - [6H, QH, 4C]
      - illegal: bid 9D
      - bid 9S
      - bid 9D
      - bid 9H
      - do: bid 9C
        expect:
          phase: bid
          to_move: 4
          bids: [9S, 9D, 9H, 9C, null]
      - do: bid 10C
        expect:
          phase: play
          to_move: 4
          bids: [null, null, null, null, null]
          up: {center: [[9S], [9D], [9H], [9C], [10C]]}

  - id: five-seats-last-round-skips-an-empty-chair
    why: >-
      Seat 2 is already out, so the turn skips it and the battle ends without it. A King ties the
      left at 6 and a Queen the center at 0, seat 4 wins the right with 10, and seat 1 is left with
      6 cards and is out.
    rules: [turns, capture, tie, defeat, queen, king, face-down, total]
    given:
      to_move: 1
      out: [2]
      hands: [[2S], [AD], [], [KC], [QD]]
      reserves: [[], [AH, 3H, 4H, 5H], [JS, JH], [], []]
      spare_to: [0, 3, 4]
      up:
        left: [[6H], [6C], [], [2H], [9D]]
        center: [[10S], [9H], [], [8D], [7C]]
        right: [[3D], [4S], [], [5S], [10C]]
    steps:
      - do: play AD right
        expect:
          to_move: 3
      - do: play KC left 9D
        expect:
          to_move: 4
          down: {left: [[], [], [], [KC], [9D]]}
      - do: play QD center
        expect:
          to_move: 0
          scores:
            left: [6, 6, 0, 2, 0]
            center: [0, 0, 0, 0, 0]
            right: [3, 5, 0, 5, 10]
      - do: play 2S right
        expect:
          phase: shuffle
          out: [1, 2]
          took:
            - [6H, 10S]
            - [6C, 9H]
            - []
            - [2H, KC, 8D]
            - [9D, 7C, QD, 3D, 2S, 4S, AD, 5S, 10C]

  - id: six-seats-shuffle-lifts-the-last-cards-dealt
    why: >-
      The deal makes four reserves of 9 and two of 8. The shuffle lifts the last card of each to the
      top, so it is drawn, and seat 0 bids its 10 and leads.
    rules: [reshuffle, deal, draw, bid, lead, values]
    players: 6
    rulings: {odd_cards: dealt}
    steps:
      - do: deal AS
        expect:
          phase: shuffle
          reserves:
            - [AS, 7S, KS, 6D, QD, 5H, JH, 4C, 10C]
            - [2S, 8S, AD, 7D, KD, 6H, QH, 5C, JC]
            - [3S, 9S, 2D, 8D, AH, 7H, KH, 6C, QC]
            - [4S, 10S, 3D, 9D, 2H, 8H, AC, 7C, KC]
            - [5S, JS, 4D, 10D, 3H, 9H, 2C, 8C]
            - [6S, QS, 5D, JD, 4H, 10H, 3C, 9C]
      - do: shuffle KC QC JC 10C 9C 8C
        expect:
          phase: bid
          to_move: 0
          out: []
          hands:
            - [10C, AS, 7S, KS, 6D, QD, 5H]
            - [JC, 2S, 8S, AD, 7D, KD, 6H]
            - [QC, 3S, 9S, 2D, 8D, AH, 7H]
            - [KC, 4S, 10S, 3D, 9D, 2H, 8H]
            - [8C, 5S, JS, 4D, 10D, 3H, 9H]
            - [9C, 6S, QS, 5D, JD, 4H, 10H]
          reserves:
            - [JH, 4C]
            - [QH, 5C]
            - [KH, 6C]
            - [AC, 7C]
            - [2C]
            - [3C]
      - illegal: bid JH
      - bid 10C
      - bid JC
      - bid 3S
      - bid 4S
      - do: bid 8C
        expect:
          phase: bid
          to_move: 5
          bids: [10C, JC, 3S, 4S, 8C, null]
      - do: bid 9C
        expect:
          phase: play
          to_move: 0
          bids: [null, null, null, null, null, null]
          up: {center: [[10C], [JC], [3S], [4S], [8C], [9C]]}

  - id: six-seats-two-kings-make-a-three-way-tie
    why: >-
      Two Kings take the 10 and the 9, so three 7s tie the center and all six seats take back their
      cards there. The reserves held 6, 6, 6, 6, 5 and 5, so seat 4 stays in with its 5 and its
      King, and only seat 5 is out.
    rules: [tie, king, queen, face-down, total, capture, defeat, turns]
    given:
      to_move: 5
      hands: [[KH], [QC], [3S], [4H], [KD], [2D]]
      up:
        left: [[8S], [], [6D], [], [AC], []]
        center: [[7S], [7D], [10C], [7H], [5C], [9S]]
        right: [[], [9D], [], [5H], [], [6C]]
    steps:
      - do: play 2D left
        expect:
          to_move: 0
      - play KH center 10C
      - play QC right
      - play 3S right
      - do: play 4H right
        expect:
          to_move: 4
          scores:
            left: [8, 0, 6, 0, 1, 2]
            center: [7, 7, 0, 7, 5, 9]
            right: [0, 0, 3, 4, 0, 0]
      - do: play KD center 9S
        expect:
          phase: shuffle
          out: [5]
          took:
            - [7S, KH, 8S, 6D, AC, 2D]
            - [7D]
            - [10C]
            - [7H, 9D, 5H, 6C, QC, 3S, 4H]
            - [5C, KD]
            - [9S]

  - id: seven-seats-four-draw-their-whole-reserve
    why: >-
      The deal makes three reserves of 8 and four of 7, so the draw leaves four seats with no
      reserve. They are still in and bid, and seat 5 leads with the 8.
    rules: [draw, deal, reshuffle, bid, lead, values]
    players: 7
    rulings: {odd_cards: dealt}
    steps:
      - do: deal 2H 3D AC 6S JH 8C 7S
        expect:
          phase: shuffle
          reserves:
            - [2H, AS, 10S, 5D, QD, 7H, 3C, JC]
            - [3D, 2S, JS, 6D, KD, 8H, 4C, QC]
            - [AC, 3S, QS, 7D, AH, 9H, 5C, KC]
            - [6S, 4S, KS, 8D, 3H, 10H, 6C]
            - [JH, 5S, AD, 9D, 4H, QH, 7C]
            - [8C, 8S, 2D, 10D, 5H, KH, 9C]
            - [7S, 9S, 4D, JD, 6H, 2C, 10C]
      - do: shuffle KC QC JC AC 3D 2H
        expect:
          phase: bid
          to_move: 0
          out: []
          hands:
            - [JC, 2H, AS, 10S, 5D, QD, 7H]
            - [QC, 3D, 2S, JS, 6D, KD, 8H]
            - [KC, AC, 3S, QS, 7D, AH, 9H]
            - [4S, 6S, KS, 8D, 3H, 10H, 6C]
            - [5S, AD, 9D, 4H, JH, QH, 7C]
            - [8S, 2D, 10D, 5H, KH, 8C, 9C]
            - [7S, 9S, 4D, JD, 6H, 2C, 10C]
          reserves:
            - [3C]
            - [4C]
            - [5C]
            - []
            - []
            - []
            - []
      - bid 2H
      - bid 3D
      - bid AC
      - bid 6S
      - bid JH
      - do: bid 8C
        expect:
          phase: bid
          to_move: 6
          bids: [2H, 3D, AC, 6S, JH, 8C, null]
      - do: bid 7S
        expect:
          phase: play
          to_move: 5
          bids: [null, null, null, null, null, null, null]
          up: {center: [[2H], [3D], [AC], [6S], [JH], [8C], [7S]]}

  - id: seven-seats-last-queen-ties-all-seven
    why: >-
      The last card is a Queen, who ties all seven seats at 0 in the center, while seats 0 and 6 win
      the sides with 12 and 10. The reserves held 5, 5, 5, 4, 4, 4 and 4, so her return keeps seat 1
      in, and four seats are out.
    rules: [queen, tie, capture, defeat, king, face-down, total, turns]
    given:
      to_move: 2
      hands: [[3D], [QS], [2C], [AH], [KH], [6S], [4C]]
      up:
        left: [[9C], [], [4D], [], [7S], [], []]
        center: [[5S], [9H], [8C], [10D], [2H], [7D], [3S]]
        right: [[], [5D], [], [8H], [], [10S], [6H]]
    steps:
      - play 2C left
      - play AH left
      - play KH right 10S
      - play 6S right
      - do: play 4C right
        expect:
          to_move: 0
      - do: play 3D left
        expect:
          to_move: 1
          scores:
            left: [12, 0, 6, 1, 7, 0, 0]
            center: [5, 9, 8, 10, 2, 7, 3]
            right: [0, 5, 0, 8, 0, 6, 10]
      - do: play QS center
        expect:
          phase: shuffle
          out: [2, 3, 4, 5]
          took:
            - [5S, 9C, 4D, 7S, 2C, AH, 3D]
            - [9H, QS]
            - [8C]
            - [10D]
            - [2H]
            - [7D]
            - [3S, 5D, 8H, 10S, 6H, KH, 6S, 4C]

  - rules: [jack-block, flank]
    given:
      up: {left: [[7S], [], []], center: [[], [JD], [JC]]}
      down: {center: [[5H], [KS], []]}
    cases:
      - id: jacks-of-two-rivals-both-block
        why: >-
          Two rivals each have a Jack in the center. They do not cancel out, and the 7 stays
          outside.
        rulings: {jack_block: incoming}
        expect: {scores: {center: [0, 0, 0]}}
      - id: jacks-of-two-rivals-let-a-flank-in
        why: Two rivals each have a Jack in the center, and the 7 flanks in past both.
        rulings: {jack_block: outgoing}
        expect: {scores: {center: [7, 0, 0]}}

  - rules: [jack-block, flank]
    given:
      out: [0]
      up: {center: [[], [], [JC]], right: [[], [7S], []]}
      down: {center: [[], [5H], [KS]]}
    cases:
      - id: last-seats-jack-blocks-with-a-seat-out
        why: Two seats are left, and the Jack of seat 2 keeps seat 1's 7 out of the center.
        rulings: {jack_block: incoming}
        expect: {scores: {center: [0, 0, 0]}}
      - id: last-seats-jack-lets-a-flank-in-with-a-seat-out
        why: Two seats are left, and seat 1's 7 flanks in past the Jack of seat 2.
        rulings: {jack_block: outgoing}
        expect: {scores: {center: [0, 7, 0]}}

  - id: last-seats-jack-doubles-with-a-seat-out
    why: Two seats are left, and the Jack of seat 2 doubles its 4, the lowest card in the zone.
    rules: [jack]
    given:
      out: [1]
      up: {center: [[9S], [], [JC, 4D]]}
    expect:
      scores: {center: [9, 0, 8]}

  - rules: [flank-return, center-flank]
    rulings: {center_flank: both}
    given:
      out: [0]
      hands: [[], [9D], []]
      up: {left: [[], [], [4S]]}
    steps: [play 9D center]
    cases:
      - id: flanker-finds-its-way-home-with-a-seat-out
        why: >-
          Seat 1 wins the left by 9 to 4. The flanking 4 returns to seat 2, the second of the seats
          still in.
        rulings: {flank_return: safe}
        expect: {took: [[], [9D], [4S]]}
      - id: flanker-is-taken-with-a-seat-out
        why: >-
          Seat 1, the first of the seats still in, wins the left by 9 to 4 and takes the flanking 4.
        rulings: {flank_entry: wins, flank_home: counts, flank_return: taken}
        expect: {took: [[], [4S, 9D], []]}

  - rules: [flank]
    given:
      out: [0]
      up: {left: [[], [6H], []], center: [[], [2S], [9C]]}
      down: {left: [[], [], [QS]]}
    cases:
      - id: last-seats-buried-card-is-present-with-a-seat-out
        why: >-
          Two seats are left, and the face-down Queen of seat 2 keeps seat 1 from holding the left.
        rulings: {presence: any_card}
        expect: {scores: {center: [0, 2, 9]}}
      - id: last-seats-buried-card-is-absent-with-a-seat-out
        why: >-
          Two seats are left, and seat 1 holds the left despite the face-down Queen of seat 2, for 2
          + 6 = 8.
        rules: [flank, face-down]
        rulings: {presence: face_up}
        expect: {scores: {center: [0, 8, 9]}}

  - id: last-seats-buried-card-is-loot-with-a-seat-out
    why: Two seats are left. Seat 1 wins the center by 9 to 2, and takes the face-down 8 of seat 2 with the rest.
    rules: [capture, face-down]
    given:
      out: [0]
      hands: [[], [9D], []]
      up: {center: [[], [], [2C]]}
      down: {center: [[], [KS], [8H]]}
    steps:
      - do: play 9D center
        expect:
          took: [[], [9D, KS, 2C, 8H], []]

  - id: last-seats-suit-doubles-with-a-seat-out
    why: Two seats are left, and the diamonds of seat 2 come to 3 × 2 + 4 = 10.
    rules: [suit-doubling]
    given:
      out: [1]
      up: {center: [[9S], [], [4D, 3D]]}
    expect:
      scores: {center: [9, 0, 10]}

  - id: king-knows-his-own-seat-with-a-seat-out
    why: Seat 1 is the first of the seats still in. Its King may take the 9 of seat 2, but not its own 5.
    rules: [king]
    given:
      out: [0]
      hands: [[], [KH], [3D]]
      up: {center: [[], [5S], [9D]]}
    steps:
      - illegal: play KH center 5S
      - do: play KH center 9D
        expect:
          down: {center: [[], [KH], [9D]]}
