# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - id: higher-bid-leads
    why: The 8 of seat 1 beats the 5 of seat 0, so seat 1 plays first.
    rules: [lead]
    given:
      phase: bid
      hands: [[2C, 5H], [8H, 3H]]
    steps:
      - bid 5H
      - do: bid 8H
        expect: {phase: play, to_move: 1}

  - id: lead-goes-by-value-before-suit
    why: The 7 of clubs beats the 6 of spades. Suits matter only between equal values.
    rules: [lead]
    given:
      phase: bid
      hands: [[2C, 7C], [6S, 3H]]
    steps:
      - bid 7C
      - do: bid 6S
        expect: {phase: play, to_move: 0}

  - id: bid-of-ten-beats-nine
    why: 10 is more than 9, though as text it sorts first.
    rules: [lead]
    given:
      phase: bid
      hands: [[2C, 9S], [10C, 3H]]
    steps:
      - bid 9S
      - do: bid 10C
        expect: {phase: play, to_move: 1}

  - id: bid-of-ace-loses-to-two
    why: An ace is worth 1, the weakest of the number cards.
    rules: [lead, values]
    given:
      phase: bid
      hands: [[2C, AS], [2H, 3H]]
    steps:
      - bid AS
      - do: bid 2H
        expect: {phase: play, to_move: 1}

  - id: bid-of-ace-beats-a-jack
    why: An ace is worth 1 and a Jack 0, so the ace leads whatever the suits.
    rules: [lead, values]
    given:
      phase: bid
      hands: [[2C, JS], [AC, 3H]]
    steps:
      - bid JS
      - do: bid AC
        expect: {phase: play, to_move: 1}

  - id: bid-of-ace-beats-a-queen
    why: A Queen is worth 0, so even the ace of clubs leads against her.
    rules: [lead, values]
    given:
      phase: bid
      hands: [[2C, QS], [AC, 3H]]
    steps:
      - bid QS
      - do: bid AC
        expect: {phase: play, to_move: 1}

  - id: bid-of-ace-beats-a-king
    why: A King is worth 0, so even the ace of clubs leads against him.
    rules: [lead, values]
    given:
      phase: bid
      hands: [[2C, KS], [AC, 3H]]
    steps:
      - bid KS
      - do: bid AC
        expect: {phase: play, to_move: 1}

  - id: bid-of-spades-beats-diamonds
    why: Between two 6s the spade leads, although it was bid second.
    rules: [lead]
    given:
      phase: bid
      hands: [[2C, 6D], [6S, 3H]]
    steps:
      - bid 6D
      - do: bid 6S
        expect: {phase: play, to_move: 1}

  - id: bid-of-diamonds-beats-hearts
    why: Between two 8s the diamond leads. This is not the order of bridge.
    rules: [lead]
    given:
      phase: bid
      hands: [[2C, 8H], [8D, 3H]]
    steps:
      - bid 8H
      - do: bid 8D
        expect: {phase: play, to_move: 1}

  - id: bid-of-hearts-beats-clubs
    why: Between two 5s the heart leads. Clubs are the weakest suit.
    rules: [lead]
    given:
      phase: bid
      hands: [[2C, 5C], [5H, 3H]]
    steps:
      - bid 5C
      - do: bid 5H
        expect: {phase: play, to_move: 1}

  - id: bid-of-spades-beats-hearts
    why: Between two 10s the spade leads. The suit is the last letter, even of a card with three.
    rules: [lead]
    given:
      phase: bid
      hands: [[2C, 10S], [10H, 3H]]
    steps:
      - bid 10S
      - do: bid 10H
        expect: {phase: play, to_move: 0}

  - id: bid-of-diamonds-beats-clubs
    why: Between two aces the diamond leads. The later bid does not win a tie of values.
    rules: [lead]
    given:
      phase: bid
      hands: [[2C, AD], [AC, 3H]]
    steps:
      - bid AD
      - do: bid AC
        expect: {phase: play, to_move: 0}

  - id: bid-of-spades-beats-clubs
    why: Between two 9s the spade leads. The order of suits does not wrap round, and colour is no part of it.
    rules: [lead]
    given:
      phase: bid
      hands: [[2C, 9S], [9C, 3H]]
    steps:
      - bid 9S
      - do: bid 9C
        expect: {phase: play, to_move: 0}

  - id: earlier-spade-keeps-the-lead
    why: Seat 0 bids the 7 of spades, and the 7 of diamonds bid after it does not take the lead away.
    rules: [lead]
    given:
      phase: bid
      hands: [[2C, 7S], [7D, 3H]]
    steps:
      - bid 7S
      - do: bid 7D
        expect: {phase: play, to_move: 0}

  - id: earlier-diamond-keeps-the-lead
    why: The two red suits are not equal. The 9 of diamonds leads against a 9 of hearts bid after it.
    rules: [lead]
    given:
      phase: bid
      hands: [[2C, 9D], [9H, 3H]]
    steps:
      - bid 9D
      - do: bid 9H
        expect: {phase: play, to_move: 0}

  - id: earlier-heart-keeps-the-lead
    why: The two weakest suits are not equal. The 6 of hearts leads against a 6 of clubs bid after it.
    rules: [lead]
    given:
      phase: bid
      hands: [[2C, 6H], [6C, 3H]]
    steps:
      - bid 6H
      - do: bid 6C
        expect: {phase: play, to_move: 0}

  - id: equal-faces-lead-by-suit
    why: Between two Jacks the diamond beats the heart, however faces are ranked.
    rules: [lead]
    given:
      phase: bid
      hands: [[2C, JH], [JD, 3H]]
    steps:
      - bid JH
      - do: bid JD
        expect: {phase: play, to_move: 1}

  - id: king-outbids-queen-of-his-suit
    why: Within a suit a King beats a Queen, however faces are ranked.
    rules: [lead]
    given:
      phase: bid
      hands: [[2C, QH], [KH, 3H]]
    steps:
      - bid QH
      - do: bid KH
        expect: {phase: play, to_move: 1}

  - id: queen-outbids-jack-of-her-suit
    why: Within a suit a Queen beats a Jack, however faces are ranked.
    rules: [lead]
    given:
      phase: bid
      hands: [[2C, JC], [QC, 3H]]
    steps:
      - bid JC
      - do: bid QC
        expect: {phase: play, to_move: 1}

  - id: king-outbids-jack-of-his-suit
    why: Within a suit a King beats a Jack, and keeps the lead when the Jack is bid after him.
    rules: [lead]
    given:
      phase: bid
      hands: [[2C, KD], [JD, 3H]]
    steps:
      - bid KD
      - do: bid JD
        expect: {phase: play, to_move: 0}

  - rules: [lead]
    given:
      phase: bid
      hands: [[2C, QD], [KH, 3H]]
    steps: [bid QD, bid KH]
    cases:
      - id: diamond-queen-outbids-heart-king
        why: With suit first, diamonds beat hearts among faces too, so the Queen leads.
        rulings: {face_bids: suit_first}
        expect: {phase: play, to_move: 0}
      - id: heart-king-outbids-diamond-queen
        why: >-
          With rank first, a King beats a Queen of a stronger suit, though Q follows K in the
          alphabet.
        rulings: {face_bids: rank_first}
        expect: {phase: play, to_move: 1}

  - rules: [lead]
    given:
      phase: bid
      hands: [[2C, QC], [JH, 3H]]
    steps: [bid QC, bid JH]
    cases:
      - id: heart-jack-outbids-club-queen
        why: With suit first, hearts beat clubs among faces too, so the Jack leads.
        rulings: {face_bids: suit_first}
        expect: {phase: play, to_move: 1}
      - id: club-queen-outbids-heart-jack
        why: With rank first, a Queen beats a Jack of a stronger suit.
        rulings: {face_bids: rank_first}
        expect: {phase: play, to_move: 0}

  - rules: [lead]
    given:
      phase: bid
      hands: [[2C, KD], [QS, 3H]]
    steps: [bid KD, bid QS]
    cases:
      - id: spade-queen-outbids-diamond-king
        why: With suit first, spades beat diamonds among faces too, so the Queen leads.
        rulings: {face_bids: suit_first}
        expect: {phase: play, to_move: 1}
      - id: diamond-king-outbids-spade-queen
        why: With rank first, the best Queen still loses to a King.
        rulings: {face_bids: rank_first}
        expect: {phase: play, to_move: 0}

  - rules: [lead]
    given:
      phase: bid
      hands: [[2C, JS], [KH, 3H], [4D, QS], [KD, 2S]]
    steps: [bid JS, bid KH, bid QS, bid KD]
    cases:
      - id: four-faces-lead-by-suit-then-rank
        why: With suit first, the two spades are best, and of those the Queen beats the Jack.
        rulings: {face_bids: suit_first}
        expect: {phase: play, to_move: 2}
      - id: four-faces-lead-by-rank-then-suit
        why: With rank first, the two Kings are best, and of those the diamond beats the heart.
        rulings: {face_bids: rank_first}
        expect: {phase: play, to_move: 3}

  - id: strongest-of-three-bids-leads
    why: The 9 of the middle seat leads. The last bid beats the first, but that is not enough.
    rules: [lead, bid]
    given:
      phase: bid
      hands: [[2C, 5S], [9C, 3H], [4D, 7D]]
    steps:
      - bid 5S
      - bid 9C
      - do: bid 7D
        expect: {phase: play, to_move: 1}

  - id: lead-suit-counts-only-among-the-highest
    why: Two 8s tie for the highest value, and the heart beats the club. The spade on a 7 does not come into it.
    rules: [lead]
    given:
      phase: bid
      hands: [[2C, 7S], [8C, 3H], [4D, 8H]]
    steps:
      - bid 7S
      - bid 8C
      - do: bid 8H
        expect: {phase: play, to_move: 2}

  - id: four-equal-bids-lead-by-suit
    why: All four 7s are bid. The spade leads, from neither the first seat nor the last.
    rules: [lead, bid]
    given:
      phase: bid
      hands: [[2C, 7H], [7S, 3H], [4D, 7C], [7D, 2S]]
    steps:
      - bid 7H
      - bid 7S
      - bid 7C
      - do: bid 7D
        expect: {phase: play, to_move: 1}

  - id: leader-keeps-its-seat-number
    why: Seats 0 and 2 are out. The 10 is the second bid made, but it belongs to seat 3, and seat 3 leads.
    rules: [lead]
    given:
      phase: bid
      out: [0, 2]
      hands: [[], [6S, 3H], [], [10H, 2S], [3C, 8D]]
    steps:
      - bid 6S
      - bid 10H
      - do: bid 8D
        expect: {phase: play, to_move: 3}

  - id: one-number-card-outbids-five-faces
    why: Every face is worth 0, so the lone ace leads a table of six.
    rules: [lead, values]
    given:
      phase: bid
      hands: [[2C, KS], [QS, 3H], [4D, JS], [KD, 2S], [3C, AH], [JC, 4H]]
    steps:
      - bid KS
      - bid QS
      - bid JS
      - bid KD
      - bid AH
      - do: bid JC
        expect: {phase: play, to_move: 4}

  - id: lead-is-judged-against-every-bid
    why: Seven bids rise and fall. The 10 of seat 0 is never beaten, though later bids beat their neighbours.
    rules: [lead, bid]
    given:
      phase: bid
      hands: [[2C, 10D], [5S, 3H], [4D, 9S], [6C, 2S], [3C, 10H], [7H, 4H], [2D, 8S]]
    steps:
      - bid 10D
      - bid 5S
      - bid 9S
      - bid 6C
      - bid 10H
      - bid 7H
      - do: bid 8S
        expect: {phase: play, to_move: 0}

  - id: bid-hit-by-a-king-still-leads
    why: The 9 leads even if the King turns it face down. The lead does not pass to the 5.
    rules: [lead, bid-effects]
    given:
      phase: bid
      hands: [[2C, 5S], [KH, 3H], [4D, 9C]]
    steps:
      - bid 5S
      - bid KH
      - do: bid 9C
        expect: {phase: play, to_move: 2}

  - id: bid-hit-by-a-queen-still-leads
    why: The 8 leads even if the Queen turns every bid face down.
    rules: [lead, bid-effects]
    given:
      phase: bid
      hands: [[2C, QS], [8C, 3H], [4D, 6D]]
    steps:
      - bid QS
      - bid 8C
      - do: bid 6D
        expect: {phase: play, to_move: 1}

  - id: seventh-bid-can-lead
    why: All seven bids are numbers, and the last one sealed, the 10, is the highest.
    rules: [lead]
    given:
      phase: bid
      hands: [[2H], [3H], [4H], [5H], [6H], [8H], [10C, 9H]]
      bids: [9S, 2D, 7H, 4C, 8D, 3S, null]
    steps:
      - do: bid 10C
        expect: {phase: play, to_move: 6}

  - id: spade-jack-leads-over-diamond-jack
    why: The ranks are level, so on either reading the suits decide, and spades beat diamonds.
    rules: [lead]
    given:
      phase: bid
      hands: [[JD, 2C], [3H, JS]]
    steps:
      - bid JD
      - do: bid JS
        expect:
          phase: play
          to_move: 1

  # Witnesses of `face_bids`, by seat count. Every bid is a face, since any number card would lead.
  # Only the leader is compared, which `bid_effects` does not change.
  - why: A Jack of spades is bid against a Queen of hearts.
    rules: [lead]
    given:
      phase: bid
      to_move: 1
      hands: [[2C], [QH, 4C]]
      bids: [JS, null]
    steps: [bid QH]
    cases:
      - id: spade-jack-against-heart-queen-suit-first
        why: Spades beat hearts, so seat 0 leads.
        rulings: {face_bids: suit_first}
        expect: {phase: play, to_move: 0}
      - id: spade-jack-against-heart-queen-rank-first
        why: A Queen beats a Jack, so seat 1 leads.
        rulings: {face_bids: rank_first}
        expect: {phase: play, to_move: 1}

  - why: A Queen, a Jack and a King are bid, each in another suit.
    rules: [lead]
    given:
      phase: bid
      to_move: 2
      hands: [[2C], [4C], [KH, 6C]]
      bids: [QC, JD, null]
    steps: [bid KH]
    cases:
      - id: three-seats-one-face-of-each-rank-suit-first
        why: Diamonds are the strongest suit there, so seat 1 leads with the Jack.
        rulings: {face_bids: suit_first}
        expect: {phase: play, to_move: 1}
      - id: three-seats-one-face-of-each-rank-rank-first
        why: The King leads, from seat 2.
        rulings: {face_bids: rank_first}
        expect: {phase: play, to_move: 2}

  - why: Two spades and two Kings are bid, so the first comparison leaves a pair.
    rules: [lead]
    given:
      phase: bid
      to_move: 3
      hands: [[2C], [4C], [6C], [KH, 7C]]
      bids: [JS, KC, QS, null]
    steps: [bid KH]
    cases:
      - id: four-seats-two-spades-against-two-kings-suit-first
        why: Of the spades the Queen beats the Jack, and seat 2 leads.
        rulings: {face_bids: suit_first}
        expect: {phase: play, to_move: 2}
      - id: four-seats-two-spades-against-two-kings-rank-first
        why: Of the Kings the heart beats the club, and seat 3 leads.
        rulings: {face_bids: rank_first}
        expect: {phase: play, to_move: 3}

  - why: Five faces are bid, with no spade and no King among them.
    rules: [lead]
    given:
      phase: bid
      to_move: 4
      hands: [[2C], [4C], [6C], [7C], [JC, 10C]]
      bids: [JH, QH, QC, JD, null]
    steps: [bid JC]
    cases:
      - id: five-seats-faces-without-spade-or-king-suit-first
        why: The only diamond leads, from seat 3.
        rulings: {face_bids: suit_first}
        expect: {phase: play, to_move: 3}
      - id: five-seats-faces-without-spade-or-king-rank-first
        why: The stronger Queen is the heart, so seat 1 leads.
        rulings: {face_bids: rank_first}
        expect: {phase: play, to_move: 1}

  - why: Seats 0 and 3 are out, and their missing bids do not rank with the four faces.
    rules: [lead]
    given:
      phase: bid
      to_move: 5
      out: [0, 3]
      hands: [[], [2C], [4C], [], [6C], [JC, 7C]]
      bids: [null, KC, JH, null, QC, null]
    steps: [bid JC]
    cases:
      - id: six-seats-face-bids-round-empty-chairs-suit-first
        why: The one heart beats three clubs, so seat 2 leads.
        rulings: {face_bids: suit_first}
        expect: {phase: play, to_move: 2}
      - id: six-seats-face-bids-round-empty-chairs-rank-first
        why: The one King leads, from seat 1.
        rulings: {face_bids: rank_first}
        expect: {phase: play, to_move: 1}

  - why: The last seat bids the Jack of spades against all the Kings and Queens of the other suits.
    rules: [lead]
    given:
      phase: bid
      to_move: 6
      hands: [[2C], [4C], [6C], [7C], [10C], [4H], [JS, 6H]]
      bids: [QD, KH, QC, KD, KC, QH, null]
    steps: [bid JS]
    cases:
      - id: seven-seats-spade-jack-against-six-higher-faces-suit-first
        why: The only spade leads, from seat 6.
        rulings: {face_bids: suit_first}
        expect: {phase: play, to_move: 6}
      - id: seven-seats-spade-jack-against-six-higher-faces-rank-first
        why: The strongest of three Kings is the diamond, so seat 3 leads.
        rulings: {face_bids: rank_first}
        expect: {phase: play, to_move: 3}

  - id: four-seats-diamond-jack-leads-heart-jack
    why: Only two Jacks are bid, since two seats are out. Diamonds are above hearts, so the later seat leads.
    rules: [lead]
    given: {phase: bid, out: [0, 2], to_move: 3, hands: [[], [2C], [], [JD, 5S]], bids: [null, JH, null, null]}
    steps: [{do: bid JD, expect: {to_move: 3}}]

  - id: six-seats-diamond-queen-leads-heart-queen
    why: The Queens are the highest faces, and diamonds the best suit, so seat 4 leads however faces rank.
    rules: [lead]
    given:
      phase: bid
      to_move: 5
      hands: [[2C], [3C], [4C], [5C], [6C], [JC, 7C]]
      bids: [QH, JH, QC, JD, QD, null]
    steps: [{do: bid JC, expect: {to_move: 4}}]

  - id: seven-seats-diamond-king-leads-heart-king
    why: No spade is bid, so the King of diamonds is the strongest of seven faces, and seat 1 leads.
    rules: [lead]
    given:
      phase: bid
      to_move: 6
      hands: [[2C], [3C], [4C], [5C], [6C], [7C], [KH, 8C]]
      bids: [JH, KD, QC, JD, QH, KC, null]
    steps: [{do: bid KH, expect: {to_move: 1}}]
