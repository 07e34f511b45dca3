# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - id: queen-turns-her-whole-zone
    why: Every card in center turns face down, those of her own seat and the Queen too. Each stays under the seat that played it.
    rules: [queen]
    given:
      hands: [[QH, 2C], [3D, 4S]]
      up: {center: [[5S, 8D], [10C, AH]]}
    steps:
      - do: play QH center
        expect:
          phase: play
          to_move: 1
          hands: [[2C], [3D, 4S]]
          up: {center: [[], []]}
          down: {center: [[5S, 8D, QH], [10C, AH]]}
          took: [[], []]

  - id: queen-in-center-spares-the-sides
    why: A Queen does not reach the neighbouring zones.
    rules: [queen]
    given:
      hands: [[QS], [3D]]
      up: {left: [[2C], [7H]], center: [[5S], [9D]], right: [[8D], [4S]]}
    steps:
      - do: play QS center
        expect:
          up: {left: [[2C], [7H]], center: [[], []], right: [[8D], [4S]]}
          down: {left: [[], []], center: [[5S, QS], [9D]], right: [[], []]}

  - id: queen-on-the-left-spares-the-rest
    why: Seat 1 plays a Queen to left. She lies under seat 1, and center and right are untouched.
    rules: [queen]
    given:
      to_move: 1
      hands: [[3D], [QD]]
      up: {left: [[2C], [7H]], center: [[5S], [9D]], right: [[8D], [4S]]}
    steps:
      - do: play QD left
        expect:
          to_move: 0
          up: {left: [[], []], center: [[5S], [9D]], right: [[8D], [4S]]}
          down: {left: [[2C], [7H, QD]], center: [[], []], right: [[], []]}

  - id: queen-falls-alone-in-an-empty-zone
    why: A Queen may go where there is nothing to turn, and still turns herself face down.
    rules: [queen]
    given:
      hands: [[QC, 2C], [3D, 4S]]
      up: {center: [[5S], [9D]]}
    steps:
      - do: play QC right
        expect:
          up: {center: [[5S], [9D]], right: [[], []]}
          down: {right: [[QC], []]}

  - id: queen-turns-her-own-side-with-no-rival-there
    why: Only her own seat has cards in right, and she turns them all the same.
    rules: [queen]
    given:
      hands: [[QH], [3D]]
      up: {center: [[5S], [9D, 4S, 6C]], right: [[10H, 2C], []]}
    steps:
      - do: play QH right
        expect:
          up: {right: [[], []]}
          down: {right: [[10H, 2C, QH], []]}

  - id: queen-turns-jacks-too
    why: Faces have no shelter from a Queen. The Jacks of both seats turn face down.
    rules: [queen]
    given:
      hands: [[QH], [3D]]
      up: {center: [[5S], [9D]], left: [[JC], [JS]]}
    steps:
      - do: play QH left
        expect:
          up: {left: [[], []]}
          down: {left: [[JC, QH], [JS]]}

  - id: queen-spares-later-cards
    why: A Queen acts once. The cards that both seats play to her zone afterwards stay face up.
    rules: [queen]
    given:
      hands: [[QH, 2C, 7S], [3D, 4S, 8C]]
      up: {center: [[5S], [9D]]}
    steps:
      - play QH center
      - play 3D center
      - do: play 2C center
        expect:
          up: {center: [[2C], [3D]]}
          down: {center: [[5S, QH], [9D]]}

  - id: spent-queen-closes-no-zone
    why: The position arrives with a Queen face down in center. The zone is still open, and she does not act again.
    rules: [queen]
    given:
      hands: [[7S], [3D]]
      up: {center: [[2C], []]}
      down: {center: [[5S], [9D, QH]]}
    expect:
      up: {center: [[2C], []]}
      legal: [play 7S left, play 7S center, play 7S right]
    steps:
      - do: play 7S center
        expect:
          up: {center: [[2C, 7S], []]}
          down: {center: [[5S], [9D, QH]]}

  - id: second-queen-turns-nothing-back
    why: The second Queen turns the cards played since the first. Those already face down stay so.
    rules: [queen]
    given:
      hands: [[QH, 2C, 7S], [3D, QS, 8C]]
      up: {center: [[5S], [9D]]}
    steps:
      - play QH center
      - play 3D center
      - play 2C center
      - do: play QS center
        expect:
          up: {center: [[], []]}
          down: {center: [[5S, QH, 2C], [9D, 3D, QS]]}

  - id: queen-takes-no-target
    why: A Queen cannot be aimed at one card. The refused play turns nothing over.
    rules: [queen, king]
    given:
      hands: [[QH, 2C], [3D, 4S]]
      up: {center: [[5S], [9D]]}
    steps:
      - illegal: play QH center 9D
      - do: play 2C center
        expect:
          up: {center: [[5S, 2C], [9D]]}
          down: {center: [[], []]}

  - id: queen-not-in-hand-turns-nothing
    why: Seat 0 cannot play the Queen that seat 1 holds, and the try leaves center face up.
    rules: [queen, turns]
    given:
      hands: [[7S, 2C], [QH, 4S]]
      up: {center: [[5S], [9D]]}
    steps:
      - illegal: play QH center

  - id: queen-resets-the-totals
    why: Center falls from 5 against 9 to nothing. Later cards count from there, and the 2 of spades makes no suit with the face-down 5.
    rules: [queen, face-down]
    given:
      hands: [[QH, 2S, 7C], [3C, 4H, 8C]]
      up: {center: [[5S], [9D]]}
    steps:
      - do: play QH center
        expect:
          scores: {center: [0, 0]}
      - play 3C center
      - do: play 2S center
        expect:
          scores: {center: [2, 3]}

  - id: queen-ends-a-flank
    why: The 6 of seat 1 holds left and adds 6 to its 9 in center. The Queen turns it down, and the flanking points go with it.
    rules: [queen, flank]
    given:
      hands: [[QH], [3C]]
      up: {left: [[], [6H]], center: [[5S, 2C], [9D]]}
    expect:
      scores: {center: [7, 15]}
    steps:
      - do: play QH left
        expect:
          scores: {left: [0, 0], center: [7, 9]}

  - id: last-card-queen-acts-before-the-count
    why: Seat 0 was winning center 18 to 3. The last card is a Queen, which makes it 0 to 0, so each seat takes back its own.
    rules: [queen, turns, tie]
    given:
      to_move: 1
      hands: [[], [QD]]
      up: {center: [[10S, 8H], [3C]]}
    steps:
      - do: play QD center
        expect:
          phase: shuffle
          took: [[10S, 8H], [3C, QD]]
          down: {center: [[], []]}

  - id: queen-leaves-her-zone-to-the-next-card
    why: After the Queen, an ace is the only card face up in center. It wins 1 to 0, and takes the Queen too.
    rules: [queen, capture]
    rulings: {flank_home: counts}
    given:
      hands: [[QC], [AH]]
      up: {center: [[5S], [9D]]}
    steps:
      - play QC center
      - do: play AH center
        expect:
          took: [[], [5S, QC, 9D, AH]]

  - id: queen-turns-the-cards-of-every-seat
    why: With three seats the Queen reaches both rivals, not just the next one.
    rules: [queen]
    given:
      to_move: 1
      hands: [[2C], [QS], [3D]]
      up: {center: [[5S], [9D], [7H]]}
    steps:
      - do: play QS center
        expect:
          up: {center: [[], [], []]}
          down: {center: [[5S], [9D, QS], [7H]]}

  - id: queen-splits-a-round-in-two
    why: Four seats play to left in one round. The card before the Queen turns face down, and the one after her does not.
    rules: [queen]
    given:
      hands: [[8S, 2C], [QD, 3D], [6H, 4S], [10C, AH]]
      up: {center: [[9S], [5D], [7H], [3C]]}
    steps:
      - play 8S left
      - play QD left
      - play 6H left
      - do: play 10C left
        expect:
          up: {left: [[], [], [6H], [10C]]}
          down: {left: [[8S], [QD], [], []]}

  - id: queen-reaches-past-seats-that-are-out
    why: Seats 1 and 3 are out. The cards of the seats beyond them turn too, and stay under their own seats.
    rules: [queen]
    given:
      to_move: 2
      out: [1, 3]
      hands: [[2C], [], [QH], [], [3D]]
      up: {center: [[5S], [], [9D], [], [7H]]}
    steps:
      - do: play QH center
        expect:
          up: {center: [[], [], [], [], []]}
          down: {center: [[5S], [], [9D, QH], [], [7H]]}

  - id: three-queens-clear-three-zones
    why: Three of six seats play a Queen in turn, each to another zone. Each acts, and no card is left face up.
    rules: [queen]
    given:
      hands: [[QS], [QD], [QC], [2C], [3D], [4S]]
      up:
        left: [[], [6H], [], [8C], [], [AD]]
        center: [[9S], [5D], [7H], [3C], [2H], [6S]]
        right: [[10D], [], [4H], [], [7C], []]
    steps:
      - play QS left
      - play QD right
      - do: play QC center
        expect:
          down:
            left: [[QS], [6H], [], [8C], [], [AD]]
            center: [[9S], [5D], [7H, QC], [3C], [2H], [6S]]
            right: [[10D], [QD], [4H], [], [7C], []]

  - id: queen-of-the-last-seat-reaches-the-first
    why: Seat 6 plays the Queen, and the bids of all seven seats turn face down. No seat loses its turn to her.
    rules: [queen]
    given:
      to_move: 6
      hands: [[2C], [3D], [4S], [6H], [8C], [AD], [QH]]
      up: {center: [[5S], [7D], [2H], [3C], [9S], [4D], [10H]]}
    steps:
      - do: play QH center
        expect:
          to_move: 0
          up: {center: [[], [], [], [], [], [], []]}
          down: {center: [[5S], [7D], [2H], [3C], [9S], [4D], [10H, QH]]}

  - id: queen-turns-all-seven-cards-of-a-seat
    why: Seat 2 has put its bid and its whole hand in center, and the Queen leaves none of them face up.
    rules: [queen]
    given:
      hands: [[QH], [2C], []]
      up: {center: [[7S], [4D], [3D, 9S, 5H, 10C, 8D, AH, 6C]]}
    steps:
      - do: play QH center
        expect:
          up: {center: [[], [], []]}
          down: {center: [[7S, QH], [4D], [AH, 3D, 5H, 6C, 8D, 9S, 10C]]}

  - id: queen-spares-the-cards-that-flank-in
    why: The 6 and the 4 flank into center but do not lie there. The Queen leaves them face up, and their points are all that center has left.
    rules: [queen, flank]
    rulings: {flank_home: counts}
    given:
      hands: [[QS], [3D]]
      up: {left: [[6H], []], center: [[5S], [9D]], right: [[], [4C]]}
    steps:
      - do: play QS center
        expect:
          up: {left: [[6H], []], center: [[], []], right: [[], [4C]]}
          scores: {left: [6, 0], center: [6, 4], right: [0, 4]}
