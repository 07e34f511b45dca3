game: flanga
scenarios:
  - id: game-1-seat-0-of-2
    why: A game against the bot, from seat 0 with seed 1.
    rules: [deal, draw, bid, lead, bid-effects, turns, reshuffle]
    rulings: {face_bids: suit_first, bid_effects: together, lone_king: face_down, long_suit: all_but_highest, jack_target: own, more_jacks: next_lowest, presence: face_up, center_flank: both, flank_value: plain, jack_block: incoming, flank_return: safe}
    players: 2
    expect:
      phase: deal
    steps:
      - deal 2H 3D 7H 4D 4S 9S 5C 7S 7C 8H 8D KH JS 6D AD 3C 3H AS 7D 9D QD 4H QH 6C 9C 4C QC JC 6H 10S 5H AC JH 5D 10C KS 2S QS 2C JD KC 8S 10D 6S 3S 9H 2D 8C KD 5S AH 10H
      - shuffle 9S 10S JD 7C 7S 2H 2D KH JS QS 7D 2C 2S QH JC 6S 5D AH 5C JH QD 8H 5S 5H 10H QC 6H 4S 4H AC 3C 7H 6D 9C 8D 4D KD 3D 8C 4C KC 9H AD AS 9D 3H KS 6C 10D 10C 8S 3S
      - bid 2S
      - bid QS
      - play JS left
      - play JC right
      - play 2D left
      - do: play JD center
        expect:
          phase: play
          to_move: 0
          scores: {left: [4, 0], center: [0, 0], right: [0, 0]}
