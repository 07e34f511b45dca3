# What the examples of ../rules.md claim. A `why` quotes the example, under its rule, that it stands
# for. The rulebook marks an example wherever the reader's options make one of its claims false.
game: flanga
scenarios:
  - id: values
    why: come to 1 + 10 + 6
    rules: [values]
    given: {up: {center: [[AS, 10H, 6C], [2D]]}}
    expect: {scores: {center: [17, 2]}}

  - id: bid
    why: After seat 0's
    rules: [bid]
    given: {phase: bid, hands: [[8S, 2H], [6D, 3C]]}
    steps:
      - {do: bid 8S, expect: {bids: [8S, null]}}
      - {do: bid 6D, expect: {bids: [null, null], scores: {center: [8, 6]}}}

  - why: under `suit_first`
    rules: [lead]
    given: {phase: bid, hands: [[JS, 2H], [KH, 3C]]}
    steps: [bid JS, bid KH]
    cases:
      - {id: lead-by-suit, rulings: {face_bids: suit_first}, expect: {to_move: 0}}
      - {id: lead-by-rank, rulings: {face_bids: rank_first}, expect: {to_move: 1}}

  - why: Three seats bid
    rules: [bid-effects]
    given: {phase: bid, hands: [[9H, 2H], [KS, 3C], [KD, 4C]]}
    steps: [bid 9H, bid KS, bid KD]
    cases:
      - id: kings-together
        rulings: {bid_effects: together}
        expect: {to_move: 0, down: {center: [[9H], [KS], [KD]]}}
      - {id: kings-in-order, rulings: {bid_effects: in_order}, expect: {to_move: 0}}
      - id: kings-inert
        rulings: {bid_effects: inert}
        expect: {to_move: 0, up: {center: [[9H], [KS], [KD]]}}

  - why: Two seats bid
    rules: [bid-effects]
    given: {phase: bid, hands: [[KS, 2H], [JC, 3C]]}
    steps: [bid KS, bid JC]
    cases:
      - {id: jack-hit, rulings: {bid_effects: all_land}, expect: {down: {center: [[KS], [JC]]}}}

  - id: queen
    why: all three cards are face down
    rules: [queen]
    given: {hands: [[QH, 3S], [2C, 5D]], up: {left: [[4S], [10D]]}}
    steps:
      - {do: play QH left, expect: {down: {left: [[4S, QH], [10D]]}}}
      - {do: play 2C left, expect: {scores: {left: [0, 2]}}}

  - why: is illegal.
    rules: [king]
    given: {hands: [[KH], [2C]], up: {right: [[3S], [8D, JC]]}}
    steps: [illegal: play KH right 3S]
    cases:
      - {id: king-takes-the-eight, steps: [play KH right 8D]}
      - {id: king-takes-the-jack, steps: [play KH right JC]}

  - why: Under `freely`
    rules: [king]
    given: {hands: [[KH], [2C]], up: {right: [[], [8D]]}}
    cases:
      - {id: king-must, rulings: {king_declines: never}, steps: [illegal: play KH right]}
      - {id: king-may, rulings: {king_declines: freely}, steps: [play KH right]}

  - why: the one legal action
    rules: [lone-king]
    given: {hands: [[KS], [2C]], up: {center: [[], [5D]]}}
    cases:
      - {id: lone-illegal, rulings: {lone_king: illegal}, expect: {legal: [play KS center 5D]}}
      - {id: lone-down, rulings: {lone_king: face_down}, steps: [play KS left]}
      - {id: lone-up, rulings: {lone_king: face_up}, steps: [play KS right]}

  - id: face-down
    why: come to 17
    rules: [face-down]
    given: {hands: [[KH], [2C]], up: {center: [[3D], [9S, 4S]]}}
    expect: {scores: {center: [3, 17]}}
    steps: [{do: play KH center 9S, expect: {scores: {center: [3, 4]}}}]

  - why: The clubs from ace to 5
    rules: [suit-doubling]
    given: {up: {center: [[2H, 9H, 10H], [AC, 2C, 3C, 4C, 5C]]}}
    cases:
      - {id: all-but-one, rulings: {long_suit: all_but_highest}, expect: {scores: {center: [32, 25]}}}
      - {id: three-lowest, rulings: {long_suit: three_lowest}, expect: {scores: {center: [32, 21]}}}

  - why: so it is no candidate
    rules: [jack]
    given: {up: {center: [[JC, 3S, 8S, 6H], [5D]]}}
    cases:
      - {id: jack-own, rulings: {jack_target: own}, expect: {scores: {center: [26, 5]}}}
      - {id: jack-any, rulings: {jack_target: any}, expect: {scores: {center: [20, 10]}}}

  - why: under `weaker_suit`
    rules: [jack]
    rulings: {jack_target: any}
    given: {up: {center: [[JC, 5S], [5H]]}}
    cases:
      - {id: jack-weaker, rulings: {jack_tie: weaker_suit}, expect: {scores: {center: [5, 10]}}}
      - {id: jack-his, rulings: {jack_tie: his_seat}, expect: {scores: {center: [10, 5]}}}

  - why: under `next_lowest`
    rules: [jack-pair]
    given: {up: {center: [[JS, JD, 3H, 7C], [10S]]}}
    cases:
      - {id: pair-next, rulings: {more_jacks: next_lowest}, expect: {scores: {center: [20, 10]}}}
      - {id: pair-once, rulings: {more_jacks: once}, expect: {scores: {center: [13, 10]}}}
      - {id: pair-again, rulings: {more_jacks: redouble}, expect: {scores: {center: [19, 10]}}}

  - id: flank
    why: The two hearts make no suit
    rules: [flank]
    given: {up: {left: [[6H], []], center: [[4H], [9C]]}}
    expect: {scores: {left: [6, 0], center: [10, 9], right: [0, 0]}}

  - why: and flanks with it
    rules: [flank]
    given: {up: {left: [[6H], []]}}
    cases:
      - {id: home-counts, rulings: {flank_home: counts}, expect: {scores: {left: [6, 0]}}}
      - {id: home-leaves, rulings: {flank_home: leaves}, expect: {scores: {left: [0, 0]}}}

  - why: under `no_flank`
    rules: [flank]
    given: {up: {left: [[10H], []], center: [[], [9C]]}}
    cases:
      - {id: entry-wins, rulings: {flank_entry: wins}, expect: {scores: {center: [10, 9]}}}
      - {id: entry-none, rulings: {flank_entry: no_flank}, expect: {scores: {center: [0, 9]}}}
      - {id: entry-vain, rulings: {flank_entry: cannot_win}, expect: {scores: {center: [10, 9]}}}

  - why: The only card in any zone
    rules: [center-flank]
    given: {up: {center: [[], [7D]]}}
    cases:
      - id: center-both
        rulings: {center_flank: both}
        expect: {scores: {left: [0, 7], center: [0, 7], right: [0, 7]}}
      - id: center-none
        rulings: {center_flank: none}
        expect: {scores: {left: [0, 0], center: [0, 7], right: [0, 0]}}

  - why: under `suited`
    rules: [flank-value]
    given: {up: {right: [[3D, 8D, JS], []]}}
    cases:
      - {id: plain, rulings: {flank_value: plain}, expect: {scores: {center: [11, 0], right: [22, 0]}}}
      - {id: suited, rulings: {flank_value: suited}, expect: {scores: {center: [14, 0]}}}
      - {id: highest, rulings: {flank_value: highest}, expect: {scores: {center: [8, 0]}}}
      - {id: doubled, rulings: {flank_value: doubled}, expect: {scores: {center: [22, 0]}}}
      - {id: lone, rulings: {flank_value: lone}, expect: {scores: {center: [0, 0]}}}

  - why: and 17 under `outgoing`
    rules: [jack-block]
    given: {up: {left: [[9S], []], center: [[8H], [JD, 2C]]}}
    cases:
      - {id: block-in, rulings: {jack_block: incoming}, expect: {scores: {center: [8, 4]}}}
      - {id: block-out, rulings: {jack_block: outgoing}, expect: {scores: {center: [17, 4]}}}

  - why: although seat 1 has
    rules: [jack-block]
    rulings: {presence: numbers}
    given: {up: {left: [[9S], [JD]]}}
    cases:
      - {id: beside-in, rulings: {jack_block: incoming}, expect: {scores: {center: [9, 0]}}}
      - {id: beside-out, rulings: {jack_block: outgoing}, expect: {scores: {center: [0, 0]}}}

  - id: total
    why: 4 + 7 + 3 + 5
    rules: [total]
    given: {up: {left: [[3H], []], center: [[2S, 7S], [10D]], right: [[5C], []]}}
    expect: {scores: {center: [19, 10]}}

  - id: capture
    why: by 10 to 9
    rules: [capture]
    given: {hands: [[], [9D]], up: {left: [[8S], []], center: [[2H], []]}, down: {center: [[], [QC]]}}
    steps:
      - do: play 9D center
        expect: {final_scores: {center: [10, 9]}, took: [[8S, 2H, 9D, QC], []]}

  - why: wins each of those zones by 9 to 3
    rules: [flank-return]
    rulings: {center_flank: both}
    given: {hands: [[], [9D]], up: {left: [[3S], []]}}
    steps: [{do: play 9D center, expect: {final_scores: {left: [3, 9], center: [3, 9]}}}]
    cases:
      - {id: safe, rulings: {flank_return: safe}, expect: {took: [[3S], [9D]]}}
      - {id: if-beaten, rulings: {flank_return: if_beaten}, expect: {took: [[3S], [9D]]}}
      - {id: unopposed, rulings: {flank_return: unopposed}, expect: {took: [[3S], [9D]]}}
      - {id: taken, rulings: {flank_return: taken}, expect: {took: [[], [3S, 9D]]}}

  - id: lost-by-winning
    why: by 11 to 9
    rules: [flank-return]
    rulings: {flank_return: if_beaten}
    given: {hands: [[], [9D]], up: {left: [[3S], []], right: [[8C], []]}}
    steps:
      - do: play 9D center
        expect: {final_scores: {center: [11, 9]}, took: [[9D], [3S, 8C]]}

  - why: would be blocked
    rules: [flank-return]
    given: {hands: [[], [9D]], up: {left: [[3S], []], center: [[], [JH]], right: [[8C], []]}}
    steps: [play 9D center]
    cases:
      - {id: blocked-lost, rulings: {flank_return: safe}, expect: {took: [[], [3S, 8C, 9D, JH]]}}
      - {id: blocked-saved, rulings: {flank_return: unopposed}, expect: {took: [[3S, 8C], [9D, JH]]}}
