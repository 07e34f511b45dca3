# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
#
# The deal, the draw and the bids at each table of three to seven seats.
# Each seat has the seven cards of a real battle. Where a position needs most of them laid, some
# seats of the larger tables are already out, but never the last seat.
game: flanga
scenarios:
  - id: three-seats-need-the-whole-deck-dealt
    why: >-
      A deal must name all 52 cards. One that gives AS to seat 0 and again to seat 2 is refused, and
      so are a deal and a shuffle that name none.
    rules: [deal, reshuffle]
    players: 3
    steps:
      - illegal: deal
      - illegal: deal AS 2S AS 4S 5S 6S 7S 8S 9S 10S JS QS KS AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC
      - do: deal KC
        expect: {phase: shuffle}
      - illegal: shuffle

  - id: three-seats-reserves-keep-their-shuffled-order
    why: >-
      Each seat draws the first seven of its cards that the shuffle names, and seat 1 has no more.
      Neither a bid nor a play disturbs the rest. 6D beats 6H by its suit, so seat 2 leads.
    rules: [reshuffle, draw, bid, lead, turns]
    given:
      phase: shuffle
      reserves:
        - [AS, 2S, 3S, 6S, 10S, JS, QS, 3D, 9D, AH, 2H, 3H, 4H, 6H, 8H, JH, QH, KH, AC, 6C, 8C, 9C]
        - [4S, AD, 2D, 4D, QD, KD, 10H]
        - [5S, 7S, 8S, 9S, KS, 5D, 6D, 7D, 8D, 10D, JD, 5H, 7H, 9H, 2C, 3C, 4C, 5C, 7C, 10C, JC, QC, KC]
    steps:
      - do: shuffle 6H QH 9C 8C 6C AC KH JH 8H 4H 3H 2H AH 9D 3D QS JS 10S 6S 3S 2S AS 4S 10H KD QD 4D 2D AD 6D KC QC JC 10C 7C 5C 4C 3C 2C 9H 7H 5H JD 10D 8D 7D 5D KS 9S 8S 7S 5S
        expect:
          hands:
            - [6H, QH, 9C, 8C, 6C, AC, KH]
            - [4S, 10H, KD, QD, 4D, 2D, AD]
            - [6D, KC, QC, JC, 10C, 7C, 5C]
          reserves:
            - [JH, 8H, 4H, 3H, 2H, AH, 9D, 3D, QS, JS, 10S, 6S, 3S, 2S, AS]
            - []
            - [4C, 3C, 2C, 9H, 7H, 5H, JD, 10D, 8D, 7D, 5D, KS, 9S, 8S, 7S, 5S]
          legal: [bid 6H, bid QH, bid 9C, bid 8C, bid 6C, bid AC, bid KH]
      - illegal: bid 6H center
      - bid 6H
      - bid 4S
      - illegal: shuffle AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC
      - do: bid 6D
        expect: {to_move: 2}
      - do: play 10C right
        expect:
          reserves:
            - [JH, 8H, 4H, 3H, 2H, AH, 9D, 3D, QS, JS, 10S, 6S, 3S, 2S, AS]
            - []
            - [4C, 3C, 2C, 9H, 7H, 5H, JD, 10D, 8D, 7D, 5D, KS, 9S, 8S, 7S, 5S]

  - id: four-seats-need-the-whole-deck-dealt
    why: >-
      A deal must name all 52 cards. One that gives AS to seat 0 and again to seat 3 is refused, and
      so are a deal and a shuffle that name none.
    rules: [deal, reshuffle]
    players: 4
    steps:
      - illegal: deal
      - illegal: deal AS 2S 3S AS 5S 6S 7S 8S 9S 10S JS QS KS AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC
      - do: deal KC
        expect: {phase: shuffle}
      - illegal: shuffle

  - id: four-seats-reserves-keep-their-shuffled-order
    why: >-
      Each seat draws the first seven of its cards that the shuffle names, and seat 1 has no more.
      Neither a bid nor a play disturbs the rest. 7D beats 7H by its suit, so seat 3 leads.
    rules: [reshuffle, draw, bid, lead, turns]
    given:
      phase: shuffle
      reserves:
        - [6S, JS, KS, 3D, 4D, 6D, 8D, 9D, JD, KD, AH, 7H, 10H, QH, 8C]
        - [3S, 9S, QS, 5D, 3H, 8H, KH]
        - [AS, 7S, 8S, 10S, AD, QD, 2H, 4H, 5H, 3C, 4C, 6C, 7C, JC, QC]
        - [2S, 4S, 5S, 2D, 7D, 10D, 6H, 9H, JH, AC, 2C, 5C, 9C, 10C, KC]
    steps:
      - do: shuffle 7H QH 8C 10H AH KD JD 9D 8D 6D 4D 3D KS JS 6S 5D KH 8H 3H QS 9S 3S 3C QC JC 7C 6C 4C 5H 4H 2H QD AD 10S 8S 7S AS 7D KC 10C 9C 5C 2C AC JH 9H 6H 10D 2D 5S 4S 2S
        expect:
          hands:
            - [7H, QH, 8C, 10H, AH, KD, JD]
            - [5D, KH, 8H, 3H, QS, 9S, 3S]
            - [3C, QC, JC, 7C, 6C, 4C, 5H]
            - [7D, KC, 10C, 9C, 5C, 2C, AC]
          reserves:
            - [9D, 8D, 6D, 4D, 3D, KS, JS, 6S]
            - []
            - [4H, 2H, QD, AD, 10S, 8S, 7S, AS]
            - [JH, 9H, 6H, 10D, 2D, 5S, 4S, 2S]
          legal: [bid 7H, bid QH, bid 8C, bid 10H, bid AH, bid KD, bid JD]
      - illegal: bid 7H center
      - bid 7H
      - bid 5D
      - bid 3C
      - illegal: shuffle AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC
      - do: bid 7D
        expect: {to_move: 3}
      - do: play 10C right
        expect:
          reserves:
            - [9D, 8D, 6D, 4D, 3D, KS, JS, 6S]
            - []
            - [4H, 2H, QD, AD, 10S, 8S, 7S, AS]
            - [JH, 9H, 6H, 10D, 2D, 5S, 4S, 2S]

  - id: five-seats-need-the-whole-deck-dealt
    why: >-
      A deal must name all 52 cards. One that gives AS to seat 0 and again to seat 4 is refused, and
      so are a deal and a shuffle that name none.
    rules: [deal, reshuffle]
    players: 5
    steps:
      - illegal: deal
      - illegal: deal AS 2S 3S 4S AS 6S 7S 8S 9S 10S JS QS KS AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC
      - do: deal KC
        expect: {phase: shuffle}
      - illegal: shuffle

  - id: five-seats-reserves-keep-their-shuffled-order
    why: >-
      Each seat draws the first seven of its cards that the shuffle names, and seat 1 has no more.
      Neither a bid nor a play disturbs the rest. 8D beats 8H by its suit, so seat 4 leads.
    rules: [reshuffle, draw, bid, lead, turns]
    given:
      phase: shuffle
      reserves:
        - [AS, 6S, 10S, QS, 6H, 8H, QH, 7C, 9C, 10C, JC]
        - [2D, 9D, KH, 2C, 4C, 5C, KC]
        - [7S, 8S, AD, 6D, 7D, JD, QD, KD, 3H, 7H, JH]
        - [2S, 3S, JS, KS, 3D, 4D, 5D, 2H, AC, 3C, QC]
        - [4S, 5S, 9S, 8D, 10D, AH, 4H, 5H, 9H, 10H, 6C, 8C]
    steps:
      - do: shuffle 8H QH JC 10C 9C 7C 6H QS 10S 6S AS 4C KC 5C 2C KH 9D 2D 7D JH 7H 3H KD QD JD 6D AD 8S 7S 3S QC 3C AC 2H 5D 4D 3D KS JS 2S 8D 8C 6C 10H 9H 5H 4H AH 10D 9S 5S 4S
        expect:
          hands:
            - [8H, QH, JC, 10C, 9C, 7C, 6H]
            - [4C, KC, 5C, 2C, KH, 9D, 2D]
            - [7D, JH, 7H, 3H, KD, QD, JD]
            - [3S, QC, 3C, AC, 2H, 5D, 4D]
            - [8D, 8C, 6C, 10H, 9H, 5H, 4H]
          reserves:
            - [QS, 10S, 6S, AS]
            - []
            - [6D, AD, 8S, 7S]
            - [3D, KS, JS, 2S]
            - [AH, 10D, 9S, 5S, 4S]
          legal: [bid 8H, bid QH, bid JC, bid 10C, bid 9C, bid 7C, bid 6H]
      - illegal: bid 8H center
      - bid 8H
      - bid 4C
      - bid 7D
      - bid 3S
      - illegal: shuffle AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC
      - do: bid 8D
        expect: {to_move: 4}
      - do: play 8C right
        expect:
          reserves:
            - [QS, 10S, 6S, AS]
            - []
            - [6D, AD, 8S, 7S]
            - [3D, KS, JS, 2S]
            - [AH, 10D, 9S, 5S, 4S]

  - id: six-seats-need-the-whole-deck-dealt
    why: >-
      A deal must name all 52 cards. One that gives AS to seat 0 and again to seat 5 is refused, and
      so are a deal and a shuffle that name none.
    rules: [deal, reshuffle]
    players: 6
    steps:
      - illegal: deal
      - illegal: deal AS 2S 3S 4S 5S AS 7S 8S 9S 10S JS QS KS AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC
      - do: deal KC
        expect: {phase: shuffle}
      - illegal: shuffle

  - id: six-seats-reserves-keep-their-shuffled-order
    why: >-
      Each seat draws the first seven of its cards that the shuffle names, and seat 1 has no more.
      Neither a bid nor a play disturbs the rest. 9D beats 9H by its suit, so seat 5 leads.
    rules: [reshuffle, draw, bid, lead, turns]
    given:
      phase: shuffle
      reserves:
        - [7S, KS, 5D, 7D, KD, 5H, 7H, 9H, QH]
        - [3S, AH, JH, 3C, 8C, 9C, KC]
        - [2S, 8S, 10S, QS, AD, 8D, 10D, 8H, 6C]
        - [4S, 2D, QD, 10H, 4C, 5C, 7C, JC]
        - [9S, 6D, JD, 2H, 3H, 4H, 2C, 10C, QC]
        - [AS, 5S, 6S, JS, 3D, 4D, 9D, 6H, KH, AC]
    steps:
      - do: shuffle 9H QH 7H 5H KD 7D 5D KS 7S AH KC 9C 8C 3C JH 3S 6C 8H 10D 8D AD QS 10S 8S 2S 2D JC 7C 5C 4C 10H QD 4S 4H QC 10C 2C 3H 2H JD 6D 9S 9D AC KH 6H 4D 3D JS 6S 5S AS
        expect:
          hands:
            - [9H, QH, 7H, 5H, KD, 7D, 5D]
            - [AH, KC, 9C, 8C, 3C, JH, 3S]
            - [6C, 8H, 10D, 8D, AD, QS, 10S]
            - [2D, JC, 7C, 5C, 4C, 10H, QD]
            - [4H, QC, 10C, 2C, 3H, 2H, JD]
            - [9D, AC, KH, 6H, 4D, 3D, JS]
          reserves: [[KS, 7S], [], [8S, 2S], [4S], [6D, 9S], [6S, 5S, AS]]
          legal: [bid 9H, bid QH, bid 7H, bid 5H, bid KD, bid 7D, bid 5D]
      - illegal: bid 9H center
      - bid 9H
      - bid AH
      - bid 6C
      - bid 2D
      - bid 4H
      - illegal: shuffle AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC
      - do: bid 9D
        expect: {to_move: 5}
      - do: play AC right
        expect: {reserves: [[KS, 7S], [], [8S, 2S], [4S], [6D, 9S], [6S, 5S, AS]]}

  - id: seven-seats-need-the-whole-deck-dealt
    why: >-
      A deal must name all 52 cards. One that gives AS to seat 0 and again to seat 6 is refused, and
      so are a deal and a shuffle that name none.
    rules: [deal, reshuffle]
    players: 7
    steps:
      - illegal: deal
      - illegal: deal AS 2S 3S 4S 5S 6S AS 8S 9S 10S JS QS KS AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC
      - do: deal KC
        expect: {phase: shuffle}
      - illegal: shuffle

  - id: seven-seats-reserves-keep-their-shuffled-order
    why: >-
      Each seat draws the first seven of its cards that the shuffle names, and seat 1 has no more.
      Neither a bid nor a play disturbs the rest. 10D beats 10H by its suit, so seat 6 leads.
    rules: [reshuffle, draw, bid, lead, turns]
    given:
      phase: shuffle
      reserves:
        - [9S, JS, 9D, 10H, QH, 4C, 6C]
        - [8S, KS, AD, AH, 7H, 5C, 10C]
        - [4S, 5S, 2D, 5D, QD, 2C, 9C]
        - [6S, QS, 3D, 4D, 7D, 8D, 2H]
        - [7S, KD, 4H, 3C, 7C, JC, KC]
        - [2S, 10S, 6D, 5H, 6H, KH, AC]
        - [AS, 3S, 10D, JD, 3H, 8H, 9H, JH, 8C, QC]
    steps:
      - do: shuffle 10H QH 6C 4C 9D JS 9S 7H 10C 5C AH AD KS 8S 2D 9C 2C QD 5D 5S 4S 6S 2H 8D 7D 4D 3D QS 3C KC JC 7C 4H KD 7S AC KH 6H 5H 6D 10S 2S 10D QC 8C JH 9H 8H 3H JD 3S AS
        expect:
          hands:
            - [10H, QH, 6C, 4C, 9D, JS, 9S]
            - [7H, 10C, 5C, AH, AD, KS, 8S]
            - [2D, 9C, 2C, QD, 5D, 5S, 4S]
            - [6S, 2H, 8D, 7D, 4D, 3D, QS]
            - [3C, KC, JC, 7C, 4H, KD, 7S]
            - [AC, KH, 6H, 5H, 6D, 10S, 2S]
            - [10D, QC, 8C, JH, 9H, 8H, 3H]
          reserves: [[], [], [], [], [], [], [JD, 3S, AS]]
          legal: [bid 10H, bid QH, bid 6C, bid 4C, bid 9D, bid JS, bid 9S]
      - illegal: bid 10H center
      - bid 10H
      - bid 7H
      - bid 2D
      - bid 6S
      - bid 3C
      - bid AC
      - illegal: shuffle AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC
      - do: bid 10D
        expect: {to_move: 6}
      - do: play 8C right
        expect: {reserves: [[], [], [], [], [], [], [JD, 3S, AS]]}

  - id: three-seats-strongest-bid-king-hits-the-next
    why: >-
      Every bid is a face, and KS is the strongest. He hits JS, the next by suit, and any other King
      hits him.
    rules: [bid-effects, lead]
    rulings: {bid_effects: together}
    given:
      phase: shuffle
      reserves: [[JD], [JS], [KS]]
    steps:
      - shuffle JD JS KS
      - bid JD
      - bid JS
      - do: bid KS
        expect: {to_move: 2, down: {center: [[], [JS], [KS]]}}

  - id: four-seats-strongest-bid-king-hits-the-next
    why: >-
      Every bid is a face, and KS is the strongest. He hits JS, the next by suit, and any other King
      hits him.
    rules: [bid-effects, lead]
    rulings: {face_bids: suit_first, bid_effects: together}
    given:
      phase: shuffle
      reserves: [[JD], [JS], [KH], [KS]]
    steps:
      - shuffle JD JS KH KS
      - bid JD
      - bid JS
      - bid KH
      - do: bid KS
        expect: {to_move: 3, down: {center: [[], [JS], [KH], [KS]]}}

  - id: five-seats-strongest-bid-king-hits-the-next
    why: >-
      Every bid is a face, and KS is the strongest. He hits JS, the next by suit, and any other King
      hits him.
    rules: [bid-effects, lead]
    rulings: {face_bids: suit_first, bid_effects: together}
    given:
      phase: shuffle
      reserves: [[JS], [JD], [KH], [JC], [KS]]
    steps:
      - shuffle JS JD KH JC KS
      - bid JS
      - bid JD
      - bid KH
      - bid JC
      - do: bid KS
        expect: {to_move: 4, down: {center: [[JS], [], [KH], [], [KS]]}}

  - id: six-seats-strongest-bid-king-hits-the-next
    why: >-
      Every bid is a face, and KS is the strongest. He hits JS, the next by suit, and any other King
      hits him.
    rules: [bid-effects, lead]
    rulings: {face_bids: suit_first, bid_effects: together}
    given:
      phase: shuffle
      reserves: [[JD], [KH], [JS], [JC], [KC], [KS]]
    steps:
      - shuffle JD KH JS JC KC KS
      - bid JD
      - bid KH
      - bid JS
      - bid JC
      - bid KC
      - do: bid KS
        expect: {to_move: 5, down: {center: [[], [KH], [JS], [], [KC], [KS]]}}

  - id: seven-seats-strongest-bid-king-hits-the-next
    why: >-
      Every bid is a face, and KS is the strongest. He hits JS, the next by suit, and any other King
      hits him.
    rules: [bid-effects, lead]
    rulings: {face_bids: suit_first, bid_effects: together}
    given:
      phase: shuffle
      reserves: [[JD], [KH], [JS], [JC], [KC], [JH], [KS]]
    steps:
      - shuffle JD KH JS JC KC JH KS
      - bid JD
      - bid KH
      - bid JS
      - bid JC
      - bid KC
      - bid JH
      - do: bid KS
        expect: {to_move: 6, down: {center: [[], [KH], [JS], [], [KC], [], [KS]]}}

  - id: three-seats-king-of-spades-leads-the-faces
    why: >-
      KS beats QS by rank and KD by suit, so seat 2 leads. All the bids then turn down, however many
      Queens there are.
    rules: [lead, bid-effects]
    rulings: {bid_effects: together}
    given:
      phase: shuffle
      reserves: [[QS], [KD], [KS]]
    steps:
      - shuffle QS KD KS
      - bid QS
      - bid KD
      - do: bid KS
        expect: {to_move: 2, down: {center: [[QS], [KD], [KS]]}}

  - id: four-seats-king-of-spades-leads-the-faces
    why: >-
      KS beats QS by rank and KD by suit, so seat 3 leads. All the bids then turn down, however many
      Queens there are.
    rules: [lead, bid-effects]
    rulings: {bid_effects: together}
    given:
      phase: shuffle
      reserves: [[KD], [QS], [QC], [KS]]
    steps:
      - shuffle KD QS QC KS
      - bid KD
      - bid QS
      - bid QC
      - do: bid KS
        expect: {to_move: 3, down: {center: [[KD], [QS], [QC], [KS]]}}

  - id: five-seats-king-of-spades-leads-the-faces
    why: >-
      KS beats QS by rank and KD by suit, so seat 4 leads. All the bids then turn down, however many
      Queens there are.
    rules: [lead, bid-effects]
    rulings: {bid_effects: together}
    given:
      phase: shuffle
      reserves: [[KD], [QS], [QC], [JH], [KS]]
    steps:
      - shuffle KD QS QC JH KS
      - bid KD
      - bid QS
      - bid QC
      - bid JH
      - do: bid KS
        expect: {to_move: 4, down: {center: [[KD], [QS], [QC], [JH], [KS]]}}

  - id: six-seats-king-of-spades-leads-the-faces
    why: >-
      KS beats QS by rank and KD by suit, so seat 5 leads. All the bids then turn down, however many
      Queens there are.
    rules: [lead, bid-effects]
    rulings: {bid_effects: together}
    given:
      phase: shuffle
      reserves: [[KD], [QS], [QC], [JH], [JD], [KS]]
    steps:
      - shuffle KD QS QC JH JD KS
      - bid KD
      - bid QS
      - bid QC
      - bid JH
      - bid JD
      - do: bid KS
        expect: {to_move: 5, down: {center: [[KD], [QS], [QC], [JH], [JD], [KS]]}}

  - id: seven-seats-king-of-spades-leads-the-faces
    why: >-
      KS beats QS by rank and KD by suit, so seat 6 leads. All the bids then turn down, however many
      Queens there are.
    rules: [lead, bid-effects]
    rulings: {bid_effects: together}
    given:
      phase: shuffle
      reserves: [[QS], [KD], [QC], [JH], [JD], [KC], [KS]]
    steps:
      - shuffle QS KD QC JH JD KC KS
      - bid QS
      - bid KD
      - bid QC
      - bid JH
      - bid JD
      - bid KC
      - do: bid KS
        expect: {to_move: 6, down: {center: [[QS], [KD], [QC], [JH], [JD], [KC], [KS]]}}

  - id: three-seats-ace-leads-and-a-bid-jack-blocks
    why: >-
      AS is worth 1 and beats every Jack and any other ace, so seat 2 leads. Its 9H holds the left,
      but the Jacks that were bid keep the flank out. After 9H, the center is 1 for seat 2.
    rules: [lead, jack-block, bid-effects]
    rulings: {jack_target: own, flank_home: counts, jack_block: incoming}
    given:
      phase: shuffle
      reserves: [[JD, QS], [JS, 8H], [AS, 9H]]
    steps:
      - shuffle JD JS AS 9H
      - bid JD
      - bid JS
      - do: bid AS
        expect: {to_move: 2}
      - do: play 9H left
        expect: {scores: {center: [0, 0, 1]}}

  - id: four-seats-ace-leads-and-a-bid-jack-blocks
    why: >-
      AS is worth 1 and beats every Jack and any other ace, so seat 3 leads. Its 9H holds the left,
      but the Jacks that were bid keep the flank out. After 9H, the center is 1 for seat 3.
    rules: [lead, jack-block, bid-effects]
    rulings: {jack_target: own, flank_home: counts, jack_block: incoming}
    given:
      phase: shuffle
      reserves: [[JD, 4D], [JH, 3S], [JS, 8C], [AS, 9H]]
    steps:
      - shuffle JD JH JS AS 9H
      - bid JD
      - bid JH
      - bid JS
      - do: bid AS
        expect: {to_move: 3}
      - do: play 9H left
        expect: {scores: {center: [0, 0, 0, 1]}}

  - id: five-seats-ace-leads-and-a-bid-jack-blocks
    why: >-
      AS is worth 1 and beats every Jack and any other ace, so seat 4 leads. Its 9H holds the left,
      but the Jacks that were bid keep the flank out. After 9H, the center is 1 for seat 4.
    rules: [lead, jack-block, bid-effects]
    rulings: {jack_target: own, jack_block: incoming}
    given:
      phase: shuffle
      reserves: [[JS, 2S], [JD, 6H], [JH, 7H], [AC, 2C], [AS, 9H]]
    steps:
      - shuffle JS JD JH AC AS 9H
      - bid JS
      - bid JD
      - bid JH
      - bid AC
      - do: bid AS
        expect: {to_move: 4}
      - do: play 9H left
        expect: {scores: {center: [0, 0, 0, 1, 1]}}

  - id: six-seats-ace-leads-and-a-bid-jack-blocks
    why: >-
      AS is worth 1 and beats every Jack and any other ace, so seat 5 leads. Its 9H holds the left,
      but the Jacks that were bid keep the flank out. After 9H, the center is 1 for seat 5.
    rules: [lead, jack-block, bid-effects]
    rulings: {jack_target: own, jack_block: incoming}
    given:
      phase: shuffle
      reserves: [[JS, 8H], [JD, 2S], [JH, AH], [AC, 10C], [JC, 9D], [AS, 9H]]
    steps:
      - shuffle JS JD JH AC JC AS 9H
      - bid JS
      - bid JD
      - bid JH
      - bid AC
      - bid JC
      - do: bid AS
        expect: {to_move: 5}
      - do: play 9H left
        expect: {scores: {center: [0, 0, 0, 1, 0, 1]}}

  - id: seven-seats-ace-leads-and-a-bid-jack-blocks
    why: >-
      AS is worth 1 and beats every Jack and any other ace, so seat 6 leads. Its 9H holds the left,
      but the Jacks that were bid keep the flank out. After 9H, the center is 1 for seat 6.
    rules: [lead, jack-block, bid-effects]
    rulings: {jack_target: own, jack_block: incoming}
    given:
      phase: shuffle
      reserves: [[JD, AD], [JH, 3D], [JS, 4H], [AC, 4S], [JC, 2D], [AH, 6D], [AS, 9H]]
    steps:
      - shuffle JD JH JS AC JC AH AS 9H
      - bid JD
      - bid JH
      - bid JS
      - bid AC
      - bid JC
      - bid AH
      - do: bid AS
        expect: {to_move: 6}
      - do: play 9H left
        expect: {scores: {center: [0, 0, 0, 1, 0, 1, 1]}}

  - id: six-seats-weaker-bids-enter-after-the-queen
    why: >-
      The Queen buries herself and the number cards, which entered before her. JC is weaker by suit
      and by rank, so he enters last and stays up.
    rules: [bid-effects]
    rulings: {bid_effects: in_order}
    given:
      phase: shuffle
      reserves: [[9H], [7D], [QD], [8D], [5C], [JC]]
    steps:
      - shuffle 9H 7D QD 8D 5C JC
      - bid 9H
      - bid 7D
      - bid QD
      - bid 8D
      - bid 5C
      - do: bid JC
        expect:
          up: {center: [[], [], [], [], [], [JC]]}
          down: {center: [[9H], [7D], [QD], [8D], [5C], []]}

  - id: seven-seats-weaker-bids-enter-after-the-queen
    why: >-
      The Queen buries herself and the number cards, which entered before her. JC is weaker by suit
      and by rank, so he enters last and stays up.
    rules: [bid-effects]
    rulings: {bid_effects: in_order}
    given:
      phase: shuffle
      reserves: [[QD], [5H], [6S], [5D], [3C], [8C], [JC]]
    steps:
      - shuffle QD 5H 6S 5D 3C 8C JC
      - bid QD
      - bid 5H
      - bid 6S
      - bid 5D
      - bid 3C
      - bid 8C
      - do: bid JC
        expect:
          up: {center: [[], [], [], [], [], [], [JC]]}
          down: {center: [[QD], [5H], [6S], [5D], [3C], [8C], []]}

  - id: three-seats-first-bid-king-stays-up
    why: >-
      KS is the strongest bid by suit and by rank, so he enters first, finds no target and stays up.
      Only Jacks follow him.
    rules: [bid-effects, lone-king]
    rulings: {bid_effects: in_order, lone_king: face_up}
    given:
      phase: shuffle
      reserves: [[JD], [JC], [KS]]
    steps:
      - shuffle JD JC KS
      - bid JD
      - bid JC
      - do: bid KS
        expect: {to_move: 2, up: {center: [[JD], [JC], [KS]]}}

  - id: four-seats-first-bid-king-stays-up
    why: >-
      KS is the strongest bid by suit and by rank, so he enters first, finds no target and stays up.
      Only Jacks follow him.
    rules: [bid-effects, lone-king]
    rulings: {bid_effects: in_order, lone_king: face_up}
    given:
      phase: shuffle
      reserves: [[JD], [JC], [JH], [KS]]
    steps:
      - shuffle JD JC JH KS
      - bid JD
      - bid JC
      - bid JH
      - do: bid KS
        expect: {to_move: 3, up: {center: [[JD], [JC], [JH], [KS]]}}

  - id: five-seats-first-bid-king-stays-up
    why: >-
      KS is the strongest bid by suit and by rank, so he enters first, finds no target and stays up.
      Only Jacks follow him.
    rules: [bid-effects, lone-king]
    rulings: {bid_effects: in_order, lone_king: face_up}
    given:
      phase: shuffle
      reserves: [[JD], [JC], [JH], [JS], [KS]]
    steps:
      - shuffle JD JC JH JS KS
      - bid JD
      - bid JC
      - bid JH
      - bid JS
      - do: bid KS
        expect: {to_move: 4, up: {center: [[JD], [JC], [JH], [JS], [KS]]}}

  - id: six-seats-first-bid-king-stays-up
    why: >-
      KS is the strongest bid by suit and by rank, so he enters first, finds no target and stays up.
      Only Jacks follow him.
    rules: [bid-effects, lone-king]
    rulings: {bid_effects: in_order, lone_king: face_up}
    given:
      phase: shuffle
      out: [4]
      reserves: [[JD], [JC], [JH], [JS], [], [KS]]
    steps:
      - shuffle JD JC JH JS KS
      - bid JD
      - bid JC
      - bid JH
      - bid JS
      - do: bid KS
        expect: {to_move: 5, up: {center: [[JD], [JC], [JH], [JS], [], [KS]]}}

  - id: seven-seats-first-bid-king-stays-up
    why: >-
      KS is the strongest bid by suit and by rank, so he enters first, finds no target and stays up.
      Only Jacks follow him.
    rules: [bid-effects, lone-king]
    rulings: {bid_effects: in_order, lone_king: face_up}
    given:
      phase: shuffle
      out: [1, 2]
      reserves: [[JD], [], [], [JC], [JH], [JS], [KS]]
    steps:
      - shuffle JD JC JH JS KS
      - bid JD
      - bid JC
      - bid JH
      - bid JS
      - do: bid KS
        expect: {to_move: 6, up: {center: [[JD], [], [], [JC], [JH], [JS], [KS]]}}

  - id: three-seats-last-two-fight-to-the-last-card
    why: >-
      The last two seats bid a King and a Queen, and both turn down. Seat 1 puts its last seven
      cards in the center and loses them all, which ends the game. No shuffle can follow. The center
      is 2 + 3 + 10 + 2 + 3 × 2 + 1 × 2 = 25 for seat 1 and 6 × 2 + 7 + 9 + 6 + 7 + 1 × 2 = 43 for
      seat 2, so seat 2 wins it.
    rules: [defeat, bid-effects, reshuffle]
    rulings: {bid_effects: together}
    given:
      phase: shuffle
      out: [0]
      reserves: [[], [QD, 2S, 3D, 10C, 2H, 3C, AH], [KS, 6D, 7S, 9H, 6C, 7D, AS]]
      spare_to: [2]
    steps:
      - shuffle QD 2S 3D 10C 2H 3C AH KS 6D 7S 9H 6C 7D AS
      - bid QD
      - do: bid KS
        expect: {down: {center: [[], [QD], [KS]]}}
      - play 6D center
      - play 2S center
      - play 7S center
      - play 3D center
      - play 9H center
      - play 10C center
      - play 6C center
      - play 2H center
      - play 7D center
      - play 3C center
      - play AS center
      - do: play AH center
        expect:
          took: [[], [], [2S, 3D, 10C, 2H, 3C, AH, QD, 6D, 7S, 9H, 6C, 7D, AS, KS]]
          out: [0, 1]
          phase: over
      - illegal: shuffle AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC

  - id: four-seats-last-two-fight-to-the-last-card
    why: >-
      The last two seats bid a King and a Queen, and both turn down. Seat 0 puts its last seven
      cards in the center and loses them all, which ends the game. No shuffle can follow. The center
      is 6 + 1 + 3 × 2 + 5 + 9 + 4 × 2 = 35 for seat 0 and 4 + 8 + 4 + 9 × 2 + 10 + 1 × 2 = 46 for
      seat 3, so seat 3 wins it.
    rules: [defeat, bid-effects, reshuffle]
    rulings: {bid_effects: together}
    given:
      phase: shuffle
      out: [1, 2]
      reserves: [[QD, 6S, AC, 3D, 5H, 9D, 4H], [], [], [KS, 4S, 8C, 4D, 9H, 10H, AS]]
      spare_to: [3]
    steps:
      - shuffle QD 6S AC 3D 5H 9D 4H KS 4S 8C 4D 9H 10H AS
      - bid QD
      - do: bid KS
        expect: {down: {center: [[QD], [], [], [KS]]}}
      - play 4S center
      - play 6S center
      - play 8C center
      - play AC center
      - play 4D center
      - play 3D center
      - play 9H center
      - play 5H center
      - play 10H center
      - play 9D center
      - play AS center
      - do: play 4H center
        expect:
          took: [[], [], [], [6S, AC, 3D, 5H, 9D, 4H, QD, 4S, 8C, 4D, 9H, 10H, AS, KS]]
          out: [0, 1, 2]
          phase: over
      - illegal: shuffle AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC

  - id: five-seats-last-two-fight-to-the-last-card
    why: >-
      The last two seats bid a King and a Queen, and both turn down. Seat 3 puts its last seven
      cards in the center and loses them all, which ends the game. No shuffle can follow. The center
      is 7 + 1 + 10 + 3 × 2 + 5 + 9 × 2 = 47 for seat 3 and 5 + 9 + 7 + 8 × 2 + 1 × 2 + 10 = 49 for
      seat 4, so seat 4 wins it.
    rules: [defeat, bid-effects, reshuffle]
    rulings: {bid_effects: together}
    given:
      phase: shuffle
      out: [0, 1, 2]
      reserves: [[], [], [], [QD, 7H, AC, 10S, 3D, 5D, 9S], [KS, 5H, 9D, 7S, 8C, AD, 10C]]
      spare_to: [4]
    steps:
      - shuffle QD 7H AC 10S 3D 5D 9S KS 5H 9D 7S 8C AD 10C
      - bid QD
      - do: bid KS
        expect: {down: {center: [[], [], [], [QD], [KS]]}}
      - play 5H center
      - play 7H center
      - play 9D center
      - play AC center
      - play 7S center
      - play 10S center
      - play 8C center
      - play 3D center
      - play AD center
      - play 5D center
      - play 10C center
      - do: play 9S center
        expect:
          took: [[], [], [], [], [7H, AC, 10S, 3D, 5D, 9S, QD, 5H, 9D, 7S, 8C, AD, 10C, KS]]
          out: [0, 1, 2, 3]
          phase: over
      - illegal: shuffle AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC

  - id: six-seats-last-two-fight-to-the-last-card
    why: >-
      The last two seats bid a King and a Queen, and both turn down. Seat 1 puts its last seven
      cards in the center and loses them all, which ends the game. No shuffle can follow. The center
      is 9 + 5 + 1 × 2 + 4 + 6 + 1 × 2 = 28 for seat 1 and 8 + 5 × 2 + 8 + 3 + 7 + 4 × 2 = 44 for
      seat 5, so seat 5 wins it.
    rules: [defeat, bid-effects, reshuffle]
    rulings: {bid_effects: together}
    given:
      phase: shuffle
      out: [0, 2, 3, 4]
      reserves: [[], [QD, 9D, 5S, AH, 4C, 6H, AS], [], [], [], [KS, 8H, 5C, 8D, 3S, 7C, 4H]]
      spare_to: [5]
    steps:
      - shuffle QD 9D 5S AH 4C 6H AS KS 8H 5C 8D 3S 7C 4H
      - bid QD
      - do: bid KS
        expect: {down: {center: [[], [QD], [], [], [], [KS]]}}
      - play 8H center
      - play 9D center
      - play 5C center
      - play 5S center
      - play 8D center
      - play AH center
      - play 3S center
      - play 4C center
      - play 7C center
      - play 6H center
      - play 4H center
      - do: play AS center
        expect:
          took: [[], [], [], [], [], [9D, 5S, AH, 4C, 6H, AS, QD, 8H, 5C, 8D, 3S, 7C, 4H, KS]]
          out: [0, 1, 2, 3, 4]
          phase: over
      - illegal: shuffle AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC

  - id: seven-seats-last-two-fight-to-the-last-card
    why: >-
      The last two seats bid a King and a Queen, and both turn down. Seat 2 puts its last seven
      cards in the center and loses them all, which ends the game. No shuffle can follow. The center
      is 2 × 2 + 3 + 6 + 7 + 9 + 2 × 2 = 33 for seat 2 and 5 × 2 + 10 + 8 × 2 + 8 + 10 + 9 = 63 for
      seat 6, so seat 6 wins it.
    rules: [defeat, bid-effects, reshuffle]
    rulings: {bid_effects: together}
    given:
      phase: shuffle
      out: [0, 1, 3, 4, 5]
      reserves: [[], [], [QD, 2S, 3H, 6D, 7C, 9S, 2D], [], [], [], [KS, 5H, 10S, 8D, 8C, 10H, 9D]]
      spare_to: [6]
    steps:
      - shuffle QD 2S 3H 6D 7C 9S 2D KS 5H 10S 8D 8C 10H 9D
      - bid QD
      - do: bid KS
        expect: {down: {center: [[], [], [QD], [], [], [], [KS]]}}
      - play 5H center
      - play 2S center
      - play 10S center
      - play 3H center
      - play 8D center
      - play 6D center
      - play 8C center
      - play 7C center
      - play 10H center
      - play 9S center
      - play 9D center
      - do: play 2D center
        expect:
          took: [[], [], [], [], [], [], [2S, 3H, 6D, 7C, 9S, 2D, QD, 5H, 10S, 8D, 8C, 10H, 9D, KS]]
          out: [0, 1, 2, 3, 4, 5]
          phase: over
      - illegal: shuffle AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC
