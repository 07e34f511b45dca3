# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - id: game-starts-before-the-deal
    why: At the start no seat has a card or a move, and the deal is chance, so it is not listed as legal.
    rules: [deal]
    expect:
      phase: deal
      to_move: null
      out: []
      reserves: [[], []]
      hands: [[], []]
      bids: [null, null]
      legal: []
      scores: {left: [0, 0], center: [0, 0], right: [0, 0]}

  - id: deal-alternates-from-seat-zero
    why: Cards go out one at a time, the first to seat 0, not in two halves. Each seat gets 26.
    rules: [deal]
    steps:
      - do: deal AS 2S 3S 4S
        expect:
          reserves:
            - [AS, 3S, 5S, 7S, 9S, JS, KS, 2D, 4D, 6D, 8D, 10D, QD, AH, 3H, 5H, 7H, 9H, JH, KH, 2C, 4C, 6C, 8C, 10C, QC]
            - [2S, 4S, 6S, 8S, 10S, QS, AD, 3D, 5D, 7D, 9D, JD, KD, 2H, 4H, 6H, 8H, 10H, QH, AC, 3C, 5C, 7C, 9C, JC, KC]

  - id: deal-follows-the-order-named
    why: The action decides who gets what. With the deck named backwards, seat 0 gets the King of clubs and every second card after it.
    rules: [deal]
    steps:
      - do: >-
          deal KC QC JC 10C 9C 8C 7C 6C 5C 4C 3C 2C AC KH QH JH 10H 9H 8H 7H 6H 5H 4H 3H 2H AH
          KD QD JD 10D 9D 8D 7D 6D 5D 4D 3D 2D AD KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S AS
        expect:
          reserves:
            - [KC, JC, 9C, 7C, 5C, 3C, AC, QH, 10H, 8H, 6H, 4H, 2H, KD, JD, 9D, 7D, 5D, 3D, AD, QS, 10S, 8S, 6S, 4S, 2S]
            - [QC, 10C, 8C, 6C, 4C, 2C, KH, JH, 9H, 7H, 5H, 3H, AH, QD, 10D, 8D, 6D, 4D, 2D, KS, JS, 9S, 7S, 5S, 3S, AS]

  - id: deal-draws-no-hands
    why: The deal only fills the reserves. They must be shuffled before anyone draws or moves.
    rules: [deal]
    steps:
      - do: deal 10H QS
        expect: {phase: shuffle, to_move: null, out: [], hands: [[], []], bids: [null, null], legal: []}

  - rules: [deal]
    players: 3
    steps: [deal AS 2S 3S]
    cases:
      - id: deal-to-three-leaves-no-card-over
        why: >-
          52 = 18 + 17 + 17. The odd card, the King of clubs, goes to seat 0 and is not set aside.
        rulings: {odd_cards: dealt}
        expect:
          phase: shuffle
          reserves:
            - [AS, 4S, 7S, 10S, KS, 3D, 6D, 9D, QD, 2H, 5H, 8H, JH, AC, 4C, 7C, 10C, KC]
            - [2S, 5S, 8S, JS, AD, 4D, 7D, 10D, KD, 3H, 6H, 9H, QH, 2C, 5C, 8C, JC]
            - [3S, 6S, 9S, QS, 2D, 5D, 8D, JD, AH, 4H, 7H, 10H, KH, 3C, 6C, 9C, QC]
      - id: deal-to-three-sets-one-card-aside
        why: 52 = 3 × 17 + 1. The King of clubs comes last, and goes to nobody.
        rulings: {odd_cards: set_aside}
        expect:
          phase: shuffle
          reserves:
            - [AS, 4S, 7S, 10S, KS, 3D, 6D, 9D, QD, 2H, 5H, 8H, JH, AC, 4C, 7C, 10C]
            - [2S, 5S, 8S, JS, AD, 4D, 7D, 10D, KD, 3H, 6H, 9H, QH, 2C, 5C, 8C, JC]
            - [3S, 6S, 9S, QS, 2D, 5D, 8D, JD, AH, 4H, 7H, 10H, KH, 3C, 6C, 9C, QC]

  - id: deal-to-four-ignores-suits
    why: Four seats get 13 cards each, one at a time, so the four aces named first go to four different seats.
    rules: [deal]
    players: 4
    steps:
      - do: deal AC AH AD AS
        expect:
          phase: shuffle
          reserves:
            - [AC, 2S, 6S, 10S, 2D, 6D, 10D, 2H, 6H, 10H, 2C, 6C, 10C]
            - [AH, 3S, 7S, JS, 3D, 7D, JD, 3H, 7H, JH, 3C, 7C, JC]
            - [AD, 4S, 8S, QS, 4D, 8D, QD, 4H, 8H, QH, 4C, 8C, QC]
            - [AS, 5S, 9S, KS, 5D, 9D, KD, 5H, 9H, KH, 5C, 9C, KC]

  - rules: [deal]
    players: 5
    steps: [deal AS 2S 3S 4S 5S]
    cases:
      - id: deal-to-five-splits-the-odd-cards
        why: 52 = 5 × 10 + 2. The two odd cards go one each to seats 0 and 1.
        rulings: {odd_cards: dealt}
        expect:
          phase: shuffle
          reserves:
            - [AS, 6S, JS, 3D, 8D, KD, 5H, 10H, 2C, 7C, QC]
            - [2S, 7S, QS, 4D, 9D, AH, 6H, JH, 3C, 8C, KC]
            - [3S, 8S, KS, 5D, 10D, 2H, 7H, QH, 4C, 9C]
            - [4S, 9S, AD, 6D, JD, 3H, 8H, KH, 5C, 10C]
            - [5S, 10S, 2D, 7D, QD, 4H, 9H, AC, 6C, JC]
      - id: deal-to-five-sets-two-cards-aside
        why: 52 = 5 × 10 + 2. The Queen and King of clubs go to nobody.
        rulings: {odd_cards: set_aside}
        expect:
          phase: shuffle
          reserves:
            - [AS, 6S, JS, 3D, 8D, KD, 5H, 10H, 2C, 7C]
            - [2S, 7S, QS, 4D, 9D, AH, 6H, JH, 3C, 8C]
            - [3S, 8S, KS, 5D, 10D, 2H, 7H, QH, 4C, 9C]
            - [4S, 9S, AD, 6D, JD, 3H, 8H, KH, 5C, 10C]
            - [5S, 10S, 2D, 7D, QD, 4H, 9H, AC, 6C, JC]

  - rules: [deal]
    players: 6
    steps: [deal AS 2S 3S 4S 5S 6S]
    cases:
      - id: deal-to-six-stops-in-mid-round
        why: 52 = 6 × 8 + 4. The last round reaches seats 0 to 3, and seats 4 and 5 stay at 8.
        rulings: {odd_cards: dealt}
        expect:
          phase: shuffle
          reserves:
            - [AS, 7S, KS, 6D, QD, 5H, JH, 4C, 10C]
            - [2S, 8S, AD, 7D, KD, 6H, QH, 5C, JC]
            - [3S, 9S, 2D, 8D, AH, 7H, KH, 6C, QC]
            - [4S, 10S, 3D, 9D, 2H, 8H, AC, 7C, KC]
            - [5S, JS, 4D, 10D, 3H, 9H, 2C, 8C]
            - [6S, QS, 5D, JD, 4H, 10H, 3C, 9C]
      - id: deal-to-six-sets-four-cards-aside
        why: 52 = 6 × 8 + 4. The last round is not begun, so the clubs from the 10 up go to nobody.
        rulings: {odd_cards: set_aside}
        expect:
          phase: shuffle
          reserves:
            - [AS, 7S, KS, 6D, QD, 5H, JH, 4C]
            - [2S, 8S, AD, 7D, KD, 6H, QH, 5C]
            - [3S, 9S, 2D, 8D, AH, 7H, KH, 6C]
            - [4S, 10S, 3D, 9D, 2H, 8H, AC, 7C]
            - [5S, JS, 4D, 10D, 3H, 9H, 2C, 8C]
            - [6S, QS, 5D, JD, 4H, 10H, 3C, 9C]

  - rules: [deal]
    players: 7
    steps: [deal AS 2S 3S 4S 5S 6S 7S]
    cases:
      - id: deal-to-seven-puts-nobody-out
        why: 52 = 7 × 7 + 3. Seats 3 to 6 get just 7 cards, which is enough to play.
        rulings: {odd_cards: dealt}
        expect:
          phase: shuffle
          out: []
          reserves:
            - [AS, 8S, 2D, 9D, 3H, 10H, 4C, JC]
            - [2S, 9S, 3D, 10D, 4H, JH, 5C, QC]
            - [3S, 10S, 4D, JD, 5H, QH, 6C, KC]
            - [4S, JS, 5D, QD, 6H, KH, 7C]
            - [5S, QS, 6D, KD, 7H, AC, 8C]
            - [6S, KS, 7D, AH, 8H, 2C, 9C]
            - [7S, AD, 8D, 2H, 9H, 3C, 10C]
      - id: deal-to-seven-sets-three-cards-aside
        why: 52 = 7 × 7 + 3. The three club faces go to nobody, and 7 cards each are enough to play.
        rulings: {odd_cards: set_aside}
        expect:
          phase: shuffle
          out: []
          reserves:
            - [AS, 8S, 2D, 9D, 3H, 10H, 4C]
            - [2S, 9S, 3D, 10D, 4H, JH, 5C]
            - [3S, 10S, 4D, JD, 5H, QH, 6C]
            - [4S, JS, 5D, QD, 6H, KH, 7C]
            - [5S, QS, 6D, KD, 7H, AC, 8C]
            - [6S, KS, 7D, AH, 8H, 2C, 9C]
            - [7S, AD, 8D, 2H, 9H, 3C, 10C]

  - id: deal-must-name-the-whole-deck
    why: A deal of 51 cards is illegal, and so is one of just two hands' worth, or of none. A whole deal is still accepted afterwards.
    rules: [deal]
    steps:
      - illegal: >-
          deal AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD
          AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC
      - illegal: deal AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AD
      - illegal: deal
      - do: deal AS
        expect: {phase: shuffle}

  - id: deal-may-not-repeat-a-card
    why: The first deal has 52 cards, but the ace of spades twice and no King of clubs. The second has every card, and the ace again as a 53rd.
    rules: [deal]
    steps:
      - illegal: >-
          deal AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD
          AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC AS
      - illegal: >-
          deal AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD
          AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AS

  - id: only-a-deal-starts-the-game
    why: Before the deal there is nothing to shuffle, bid or play.
    rules: [deal]
    steps:
      - illegal: &whole-shuffle >-
          shuffle AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD
          AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC
      - illegal: bid AS
      - illegal: play AS center

  - id: cards-are-dealt-only-once
    why: Once dealt, the cards have owners. A second deal cannot stand in for the shuffle.
    rules: [deal]
    steps:
      - deal KC
      - illegal: &whole-deal >-
          deal AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD
          AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC

  - id: no-deal-during-the-bidding
    why: A deal that names every card once is still illegal in phase bid.
    rules: [deal]
    given: {phase: bid}
    steps:
      - illegal: *whole-deal

  - id: no-deal-during-a-battle
    why: A deal that names every card once is still illegal in phase play.
    rules: [deal]
    given:
      up: {center: [[5S], [9D]]}
    steps:
      - illegal: *whole-deal

  - id: draw-takes-the-top-seven
    why: Each seat draws the first seven of its cards that the shuffle names, and not the eighth. Seat 0 is then to bid.
    rules: [draw, reshuffle]
    given:
      phase: shuffle
      reserves: [[9H, 2C, 5S, KH, 7D, AS, 10D, 4C], [8C, 3D, QS, 6H, 10S, JC, 2H, 9S]]
    steps:
      - do: shuffle 9H 2C 5S KH 7D AS 10D 4C 8C 3D QS 6H 10S JC 2H 9S
        expect:
          phase: bid
          to_move: 0
          hands: [[9H, 2C, 5S, KH, 7D, AS, 10D], [8C, 3D, QS, 6H, 10S, JC, 2H]]
          bids: [null, null]
          legal: [bid 9H, bid 2C, bid 5S, bid KH, bid 7D, bid AS, bid 10D]

  - id: draw-may-empty-a-reserve
    why: Seat 1 owns just seven cards. It draws them all, wherever the shuffle names them, and is still in.
    rules: [draw]
    given:
      phase: shuffle
      reserves: [[], [KC, 9S, 4D, 8H, 2C, JD, 6H]]
      spare_to: [0]
    steps:
      - do: shuffle AS
        expect:
          phase: bid
          out: []
          hands: [[AS, 2S, 3S, 4S, 5S, 6S, 7S], [9S, 4D, JD, 6H, 8H, 2C, KC]]

  - id: draw-skips-a-seat-that-is-out
    why: Seat 1 is out and keeps its six cards in its reserve, though the shuffle names them first.
    rules: [draw, defeat]
    given:
      phase: shuffle
      out: [1]
      reserves: [[AS, 2S, 3S, 4S, 5S, 6S, 7S], [AH, 2H, 3H, 4H, 5H, 6H], [AD, 2D, 3D, 4D, 5D, 6D, 7D]]
    steps:
      - do: shuffle AH 2H 3H 4H 5H 6H AS 2S 3S 4S 5S 6S 7S AD 2D 3D 4D 5D 6D 7D
        expect:
          phase: bid
          to_move: 0
          out: [1]
          hands: [[AS, 2S, 3S, 4S, 5S, 6S, 7S], [], [AD, 2D, 3D, 4D, 5D, 6D, 7D]]

  - id: draw-hands-the-move-to-the-lowest-seat-in
    why: Seats 0 and 1 are out, so after the draw it is seat 2 that bids first.
    rules: [draw, bid, reshuffle]
    given:
      phase: shuffle
      out: [1, 0]
      reserves: [[KS, 9C], [], [AH, 2H, 3H, 4H, 5H, 6H, 7H], [AC, 2C, 3C, 4C, 5C, 6C, 7C]]
    steps:
      - do: shuffle AC 2C 3C 4C 5C 6C 7C AH 2H 3H 4H 5H 6H 7H
        expect:
          phase: bid
          to_move: 2
          hands: [[], [], [AH, 2H, 3H, 4H, 5H, 6H, 7H], [AC, 2C, 3C, 4C, 5C, 6C, 7C]]

  - id: draw-is-seven-at-a-table-of-five
    why: Hands do not shrink as the table grows. Each of five seats draws 7 and keeps the rest, in order.
    rules: [draw, reshuffle]
    players: 5
    given: {phase: shuffle}
    steps:
      - do: shuffle AS
        expect:
          hands:
            - [AS, 6S, JS, 3D, 8D, KD, 5H]
            - [2S, 7S, QS, 4D, 9D, AH, 6H]
            - [3S, 8S, KS, 5D, 10D, 2H, 7H]
            - [4S, 9S, AD, 6D, JD, 3H, 8H]
            - [5S, 10S, 2D, 7D, QD, 4H, 9H]
          reserves:
            - [10H, 2C, 7C, QC]
            - [JH, 3C, 8C, KC]
            - [QH, 4C, 9C]
            - [KH, 5C, 10C]
            - [AC, 6C, JC]

  - id: draw-at-seven-seats-leaves-three-cards
    why: Seven hands of 7 take 49 cards. Only seats 0 to 2 keep one in reserve, and the four empty reserves put nobody out.
    rules: [draw, reshuffle]
    players: 7
    given: {phase: shuffle}
    steps:
      - do: shuffle AS
        expect:
          phase: bid
          out: []
          hands:
            - [AS, 8S, 2D, 9D, 3H, 10H, 4C]
            - [2S, 9S, 3D, 10D, 4H, JH, 5C]
            - [3S, 10S, 4D, JD, 5H, QH, 6C]
            - [4S, JS, 5D, QD, 6H, KH, 7C]
            - [5S, QS, 6D, KD, 7H, AC, 8C]
            - [6S, KS, 7D, AH, 8H, 2C, 9C]
            - [7S, AD, 8D, 2H, 9H, 3C, 10C]
          reserves: [[JC], [QC], [KC], [], [], [], []]

  - id: shuffle-orders-the-whole-reserve
    why: The cards left after the draw lie as the shuffle names them, top card first. Here that is deck order backwards.
    rules: [reshuffle, draw]
    given: {phase: shuffle}
    steps:
      - do: >-
          shuffle KC QC JC 10C 9C 8C 7C 6C 5C 4C 3C 2C AC KH QH JH 10H 9H 8H 7H 6H 5H 4H 3H 2H AH
          KD QD JD 10D 9D 8D 7D 6D 5D 4D 3D 2D AD KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S AS
        expect:
          hands:
            - [QC, 10C, 8C, 6C, 4C, 2C, KH]
            - [KC, JC, 9C, 7C, 5C, 3C, AC]
          reserves:
            - [JH, 9H, 7H, 5H, 3H, AH, QD, 10D, 8D, 6D, 4D, 2D, KS, JS, 9S, 7S, 5S, 3S, AS]
            - [QH, 10H, 8H, 6H, 4H, 2H, KD, JD, 9D, 7D, 5D, 3D, AD, QS, 10S, 8S, 6S, 4S, 2S]

  - id: shuffle-forgets-the-old-order
    why: Seat 0's nine cards lay ace first. The shuffle names the 2 and the ace last of them, so those two are not drawn.
    rules: [reshuffle, draw]
    given:
      phase: shuffle
      reserves: [[AC, 2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C], []]
      spare_to: [1]
    steps:
      - do: shuffle 9C 5C 8C 3C 7C 4C 6C 2C AC
        expect:
          hands: [[9C, 5C, 8C, 3C, 7C, 4C, 6C], [AS, 2S, 3S, 4S, 5S, 6S, 7S]]

  - id: shuffle-changes-no-owner
    why: The shuffle names the seats' cards mixed together, one of seat 1's first. It is no new deal, and each seat draws only its own.
    rules: [reshuffle, draw]
    given:
      phase: shuffle
      reserves: [[KH, 2C, 10D, AS, 7H, QC, 5S], [9C, 4S, JD, 8H, AD, KC, 10S]]
    steps:
      - do: shuffle 9C 4S JD KH 8H 2C 10D AS 7H AD QC KC 10S 5S
        expect:
          hands: [[KH, 2C, 10D, AS, 7H, QC, 5S], [9C, 4S, JD, 8H, AD, KC, 10S]]

  - id: shuffle-keeps-unequal-reserves-unequal
    why: Seats 0 and 2 own 8 and 9 cards, and seat 1 the other 35. The shuffle does not even them out.
    rules: [reshuffle, draw]
    given:
      phase: shuffle
      reserves: [[AH, 2H, 3H, 4H, 5H, 6H, 7H, 8H], [], [AC, 2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C]]
      spare_to: [1]
    steps:
      - do: shuffle 8H 9C 8C 7H 7C 6H 6C 5H 5C 4H 4C 3H 3C 2H 2C AH AC
        expect:
          reserves:
            - [AH]
            - [8S, 9S, 10S, JS, QS, KS, AD, 2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, 10D, JD, QD, KD, 9H, 10H, JH, QH, KH, 10C, JC, QC, KC]
            - [2C, AC]

  - id: first-hands-come-from-the-shuffle
    why: The deal says who owns a card, and the shuffle where it lies. The clubs dealt last are shuffled to the top and drawn.
    rules: [reshuffle, deal, draw]
    steps:
      - deal AS
      - do: shuffle KC QC JC 10C 9C 8C 7C 6C 5C 4C 3C 2C AC KH
        expect:
          phase: bid
          to_move: 0
          hands: [[QC, 10C, 8C, 6C, 4C, 2C, KH], [KC, JC, 9C, 7C, 5C, 3C, AC]]

  - id: no-seat-moves-before-the-shuffle
    why: In phase shuffle nothing is listed as legal, and a card in a reserve can be neither bid nor played.
    rules: [reshuffle]
    given:
      phase: shuffle
      reserves: [[5H], [9C]]
    expect: {to_move: null, legal: []}
    steps:
      - illegal: bid 5H
      - illegal: play 5H center
      - illegal: bid 9C

  - id: shuffle-must-name-the-whole-deck
    why: A shuffle of 51 cards is illegal, and so is one of seat 0's reserve alone, or of no card. A whole shuffle is still accepted afterwards.
    rules: [reshuffle]
    given: {phase: shuffle}
    steps:
      - illegal: >-
          shuffle AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD
          AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC
      - illegal: shuffle AS 3S 5S 7S 9S JS KS 2D 4D 6D 8D 10D QD AH 3H 5H 7H 9H JH KH 2C 4C 6C 8C 10C QC
      - illegal: shuffle
      - do: shuffle AS
        expect: {phase: bid}

  - id: shuffle-may-not-repeat-a-card
    why: The first shuffle has 52 cards, but the 2 of spades twice and no King of clubs. The second has every card, and the 2 again as a 53rd.
    rules: [reshuffle]
    given: {phase: shuffle}
    steps:
      - illegal: >-
          shuffle AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD
          AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC 2S
      - illegal: >-
          shuffle AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD
          AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC 2S

  - id: shuffle-names-the-cards-of-seats-that-are-out
    why: Seat 2 is out with two cards. A shuffle of just the 50 still in play is illegal.
    rules: [reshuffle]
    given:
      phase: shuffle
      out: [2]
      reserves: [[], [], [KC, QC]]
    steps:
      - illegal: >-
          shuffle AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD
          AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC
      - do: shuffle QC KC
        expect: {phase: bid, to_move: 0, out: [2]}

  - id: no-second-shuffle-after-the-draw
    why: One shuffle brings the draw. A seat that dislikes its hand cannot have another, before the first bid or after it.
    rules: [reshuffle]
    given: {phase: shuffle}
    steps:
      - shuffle KC
      - illegal: *whole-shuffle
      - bid AS
      - illegal: *whole-shuffle

  - id: no-shuffle-during-a-battle
    why: A shuffle that names every card once is still illegal in phase play.
    rules: [reshuffle]
    given:
      up: {center: [[5S], [9D]]}
    steps:
      - illegal: *whole-shuffle

  - id: captured-cards-are-shuffled-in
    why: Seat 1 wins center 12 to 7. The cards that it captured are now its own, and it draws them when the shuffle names them first.
    rules: [reshuffle, draw, capture]
    given:
      to_move: 1
      reserves: [[AS, 2S, 3S, 4S, 6S, 7S, 8S], [AH, 4H, 5H]]
      hands: [[], [3C]]
      up: {center: [[5S, 2H], [9D]]}
    steps:
      - play 3C center
      - do: shuffle 2H 5S 9D 3C AH 4H 5H AS 2S 3S 4S 6S 7S 8S
        expect:
          phase: bid
          hands: [[AS, 2S, 3S, 4S, 6S, 7S, 8S], [2H, 5S, 9D, 3C, AH, 4H, 5H]]

  - why: The shuffle begins with the King of clubs, the last card of the deal.
    rules: [reshuffle, deal, draw]
    players: 3
    steps: [deal AS, shuffle KC]
    cases:
      - id: three-seats-shuffle-names-the-odd-card-first-dealt
        why: He tops the reserve of seat 0, and is drawn.
        rulings: {odd_cards: dealt}
        expect:
          hands:
            - [KC, AS, 4S, 7S, 10S, KS, 3D]
            - [2S, 5S, 8S, JS, AD, 4D, 7D]
            - [3S, 6S, 9S, QS, 2D, 5D, 8D]
      - id: three-seats-shuffle-names-the-odd-card-first-set-aside
        why: He is in no reserve and is passed over, so seat 0 draws down to its 6.
        rulings: {odd_cards: set_aside}
        expect:
          hands:
            - [AS, 4S, 7S, 10S, KS, 3D, 6D]
            - [2S, 5S, 8S, JS, AD, 4D, 7D]
            - [3S, 6S, 9S, QS, 2D, 5D, 8D]

  - id: cards-set-aside-are-never-drawn
    why: >-
      The three club faces were set aside. Naming them first brings none back, so the draw of 7 × 7
      empties every reserve, and seat 0 has no Jack of clubs to bid.
    rules: [reshuffle, deal, draw, bid]
    players: 7
    rulings: {odd_cards: set_aside}
    steps:
      - deal AS
      - do: shuffle JC QC KC
        expect:
          phase: bid
          reserves: [[], [], [], [], [], [], []]
      - illegal: bid JC
      - bid 4C

  - id: shuffle-must-name-the-cards-set-aside
    why: >-
      The Queen and King of clubs are in no reserve, but a shuffle of only the other 50 is refused.
    rules: [reshuffle, deal]
    players: 5
    rulings: {odd_cards: set_aside}
    steps:
      - deal AS
      - illegal: >-
          shuffle AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AH
          2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC
      - do: shuffle AS
        expect: {phase: bid}

  - id: odd-card-is-the-last-one-named
    why: >-
      With the King of clubs named first, the Queen of clubs comes 52nd. She is set aside, and he is
      dealt.
    rules: [deal]
    players: 3
    rulings: {odd_cards: set_aside}
    steps:
      - do: deal KC
        expect:
          reserves:
            - [KC, 3S, 6S, 9S, QS, 2D, 5D, 8D, JD, AH, 4H, 7H, 10H, KH, 3C, 6C, 9C]
            - [AS, 4S, 7S, 10S, KS, 3D, 6D, 9D, QD, 2H, 5H, 8H, JH, AC, 4C, 7C, 10C]
            - [2S, 5S, 8S, JS, AD, 4D, 7D, 10D, KD, 3H, 6H, 9H, QH, 2C, 5C, 8C, JC]

  - id: even-deal-sets-nothing-aside
    why: 52 = 4 × 13, so the last round is dealt in full.
    rules: [deal]
    players: 4
    rulings: {odd_cards: set_aside}
    steps:
      - do: deal AS
        expect:
          reserves:
            - [AS, 5S, 9S, KS, 4D, 8D, QD, 3H, 7H, JH, 2C, 6C, 10C]
            - [2S, 6S, 10S, AD, 5D, 9D, KD, 4H, 8H, QH, 3C, 7C, JC]
            - [3S, 7S, JS, 2D, 6D, 10D, AH, 5H, 9H, KH, 4C, 8C, QC]
            - [4S, 8S, QS, 3D, 7D, JD, 2H, 6H, 10H, AC, 5C, 9C, KC]
