# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - id: losing-the-flanked-zone-costs-no-flanking-card
    why: Seat 0's flank is not enough, and it loses the center by 2 + 4 to 10. It loses the 2 but keeps the 4.
    rules: [flank-return, flank, capture]
    given:
      hands: [[], [10D]]
      up: {left: [[4S], []], center: [[2H], []]}
    steps:
      - do: play 10D center
        expect:
          took: [[4S], [2H, 10D]]

  - id: outflanked-flankers-both-keep-their-cards
    why: Seat 1 wins the center by 10 to 2 + 4 and 3 + 5. Neither flanking card goes with it.
    rules: [flank-return, flank, capture]
    given:
      hands: [[], [], [5C]]
      up: {left: [[4S], [], []], center: [[2H], [10D], [3S]]}
    steps:
      - do: play 5C right
        expect:
          took: [[4S], [2H, 10D, 3S], [5C]]

  - rules: [flank-return, center-flank, flank]
    rulings: {center_flank: both}
    given:
      hands: [[], [9D]]
      up: {left: [[4S], []]}
    steps: [play 9D center]
    cases:
      - id: flanker-escapes-from-a-lost-side
        why: >-
          Seat 1's 9 flanks out of the center and wins the left. Seat 0's 4 had flanked too, so it
          goes home.
        rulings: {flank_return: safe}
        expect: {took: [[4S], [9D]]}
      - id: flanker-is-taken-with-a-lost-side
        why: Seat 1's 9 flanks out of the center and wins the left, and the 4 with it.
        rulings: {flank_entry: wins, flank_home: counts, flank_return: taken}
        expect: {took: [[], [4S, 9D]]}

  - rules: [flank-return, center-flank, flank]
    given:
      hands: [[9S], []]
      up: {center: [[], [4D]]}
    steps: [play 9S right]
    cases:
      - id: flanker-escapes-from-a-lost-center
        why: >-
          Seat 0's 9 flanks in from the right and wins the center. Seat 1's 4 had flanked out of it,
          so it goes home.
        rulings: {flank_return: safe, center_flank: both}
        expect: {took: [[9S], [4D]]}
      - id: flanker-is-taken-with-a-lost-center
        why: Seat 0's 9 flanks in from the right and wins the center, and the 4 with it.
        rulings: {flank_entry: wins, flank_home: counts, flank_return: taken, center_flank: both}
        expect: {took: [[9S, 4D], []]}
      - id: center-that-cannot-flank-saves-nothing
        why: Seat 1 holds the center, but its 4 flanks nowhere, so it falls to the 9 from the right.
        rulings: {flank_entry: wins, flank_return: safe, center_flank: none}
        expect: {took: [[9S, 4D], []]}

  - rules: [flank-return, center-flank, flank-value]
    rulings: {flank_entry: wins, center_flank: both, jack_block: outgoing}
    given:
      hands: [[9S], []]
      up: {right: [[], [JH, 2C]]}
      down: {right: [[], [8D, QD]]}
    steps: [play 9S center]
    cases:
      - id: faces-and-face-down-cards-do-not-escape
        why: >-
          The right falls by 2 × 2 to 9. Only the 2 flanked and goes home; the Jack and the
          face-down cards go to the winner.
        rulings: {flank_return: safe}
        expect: {took: [[9S, JH, 8D, QD], [2C]]}
      - id: lost-zone-goes-whole-with-its-jack
        why: The right falls by 2 × 2 to 9, and the winner takes the flanking 2 along with the rest.
        rules: [flank-return, center-flank]
        rulings: {flank_home: counts, flank_return: taken}
        expect: {took: [[9S, JH, 8D, QD, 2C], []]}

  - rules: [flank-return, center-flank, face-down]
    rulings: {flank_entry: wins, center_flank: both}
    given:
      hands: [[9S], []]
      up: {left: [[], [3C]]}
      down: {left: [[], [QD, 8D]]}
    steps: [play 9S center]
    cases:
      - id: winner-takes-the-face-down-cards-left-behind
        why: >-
          The left falls by 3 to 9. The 3 flanked and goes home, but its seat's face-down cards did
          not.
        rulings: {flank_return: safe}
        expect: {took: [[9S, QD, 8D], [3C]]}
      - id: winner-takes-flanker-and-face-down-cards
        why: The left falls by 3 to 9, and every card in it goes to the winner.
        rulings: {flank_home: counts, flank_return: taken}
        expect: {took: [[9S, QD, 8D, 3C], []]}

  - rules: [flank-return, flank-value, center-flank]
    rulings: {center_flank: both}
    given:
      hands: [[], [10D]]
      up: {left: [[2S, AH, 3S], []]}
    steps: [play 10D center]
    cases:
      - id: all-plain-flankers-escape
        why: The left falls by 2 × 2 + 3 + 1 to 10. All three cards flanked, and all go home.
        rulings: {flank_return: safe, flank_value: plain}
        expect: {took: [[2S, AH, 3S], [10D]]}
      - id: all-suited-flankers-escape
        why: The left falls by 8 to 10. All three cards flanked, doubled or not, and all go home.
        rulings: {flank_return: safe, flank_value: suited}
        expect: {took: [[2S, AH, 3S], [10D]]}
      - id: only-the-highest-flanker-escapes
        why: The left falls by 8 to 10. Only the 3 flanked, so the winner takes the 2 and the ace.
        rulings: {flank_entry: wins, flank_return: safe, flank_value: highest}
        expect: {took: [[3S], [10D, 2S, AH]]}
      - id: no-flanker-escapes-however-many
        why: >-
          The left falls by 8 to 10, and the winner takes all three cards, whichever of them
          flanked.
        rulings: {flank_entry: wins, flank_home: counts, flank_return: taken}
        expect: {took: [[], [10D, 2S, AH, 3S]]}

  - id: spade-flanks-before-an-equal-red-card
    why: The 10 wins all three zones. Of two equal cards the spade is the one that flanked, before the diamond and before the heart.
    rules: [flank-value, flank-return]
    rulings: {flank_entry: wins, flank_return: safe, center_flank: both, flank_value: highest}
    given:
      hands: [[], [10C]]
      up: {left: [[3D, 3S], []], right: [[4S, 4H], []]}
    steps:
      - do: play 10C center
        expect:
          took: [[3S, 4S], [10C, 3D, 4H]]

  - id: club-never-flanks-before-its-equal
    why: The 10 wins all three zones. The heart and the spade flanked and go home, and the equal clubs are taken.
    rules: [flank-value, flank-return]
    rulings: {flank_entry: wins, flank_return: safe, center_flank: both, flank_value: highest}
    given:
      hands: [[10D], []]
      up: {left: [[], [3C, 3H]], right: [[], [4S, 4C]]}
    steps:
      - do: play 10D center
        expect:
          took: [[10D, 3C, 4C], [3H, 4S]]

  - id: diamond-flanks-before-an-equal-heart-or-club
    why: The 10 wins all three zones. The diamonds flanked and go home, and the equal heart and club are taken.
    rules: [flank-value, flank-return]
    rulings: {flank_entry: wins, flank_return: safe, center_flank: both, flank_value: highest}
    given:
      hands: [[], [10S]]
      up: {left: [[3H, 3D], []], right: [[4D, 4C], []]}
    steps:
      - do: play 10S center
        expect:
          took: [[3D, 4D], [10S, 3H, 4C]]

  - rules: [flank-return, jack-block, center-flank]
    rulings: {center_flank: both}
    given:
      hands: [[], [JH]]
      up: {left: [[4S], []], center: [[], [9D]]}
    steps: [play JH center]
    cases:
      - id: blocked-card-does-not-escape
        why: Seat 1's Jack blocks the 4, so it never flanked. It falls with the left to the 9.
        rulings: {flank_entry: wins, flank_return: safe, jack_block: incoming}
        expect: {took: [[], [4S, 9D, JH]]}
      - id: card-that-flanked-past-a-jack-escapes
        why: The Jack does not block the 4, so it flanked, and goes home when the 9 wins the left.
        rulings: {flank_home: counts, flank_return: safe, jack_block: outgoing}
        expect: {took: [[4S], [9D, JH]]}
      - id: card-that-flanked-past-a-jack-is-taken
        why: The 4 flanked past the Jack, but still falls with the left to the 9.
        rulings: {flank_entry: wins, flank_home: counts, flank_return: taken, jack_block: outgoing}
        expect: {took: [[], [4S, 9D, JH]]}
      - id: blocked-card-escapes-unopposed
        why: >-
          The Jack blocks the 4, and the 9 wins the left. Seat 0 held it, so the 4 goes home all the
          same.
        rulings: {flank_entry: wins, flank_return: unopposed, jack_block: incoming}
        expect: {took: [[4S], [9D, JH]]}
      - id: blocked-card-is-beaten-nowhere
        why: Seat 1 wins the center, but the 4 never flanked into it, so it falls with the left.
        rulings: {flank_entry: wins, flank_return: if_beaten, jack_block: incoming}
        expect: {took: [[], [4S, 9D, JH]]}

  - rules: [flank-return, jack-block, center-flank]
    rulings: {jack_block: incoming, center_flank: both}
    given:
      hands: [[], [JH]]
      up: {left: [[], [9D]], center: [[4S], []]}
    steps: [play JH left]
    cases:
      - id: one-open-side-is-enough-to-escape
        why: >-
          The center falls by 4 to 9. The Jack blocks the left, but the 4 flanked into the right, so
          it goes home.
        rulings: {flank_return: safe}
        expect: {took: [[4S], [9D, JH]]}
      - id: open-side-saves-no-taken-flanker
        why: The center falls by 4 to 9, and the 4 is taken though it flanked into the right.
        rulings: {flank_entry: wins, flank_return: taken}
        expect: {took: [[], [4S, 9D, JH]]}
      - id: side-that-was-blocked-beats-no-flanker
        why: >-
          The center falls by 4 to 9. Seat 1 wins the left, but the 4 flanked only into the right,
          and won it, so it is taken.
        rulings: {flank_entry: wins, flank_return: if_beaten}
        expect: {took: [[], [4S, 9D, JH]]}

  - id: open-left-is-enough-to-escape
    why: >-
      The center falls by 3 to 8. The Jack blocks the right, but the 3 flanked into the left, so it
      goes home.
    rules: [flank-return, jack-block, center-flank]
    rulings: {jack_block: incoming, flank_return: safe, center_flank: both}
    given:
      hands: [[JC], []]
      up: {center: [[], [3D]], right: [[8H], []]}
    steps:
      - do: play JC right
        expect:
          took: [[8H, JC], [3D]]

  - rules: [flank-return, jack-block, center-flank]
    rulings: {flank_entry: wins}
    given:
      hands: [[], [JC]]
      up: {left: [[], [9D, JH]], center: [[4S], []]}
    steps: [play JC right]
    cases:
      - id: center-blocked-on-both-sides-does-not-escape
        why: >-
          A Jack on each side keeps the 4 from flanking at all, so it falls with the center to the
          9.
        rulings: {flank_return: safe, jack_block: incoming}
        expect: {took: [[], [4S, 9D, JH, JC]]}
      - id: center-between-two-jacks-escapes
        why: >-
          The 4 flanks past both Jacks. It wins the right, where the lone Jack totals 0, and goes
          home when the center falls.
        rulings: {flank_home: counts, flank_return: safe, center_flank: both, jack_block: outgoing}
        expect: {took: [[4S, JC], [9D, JH]]}
      - id: center-between-two-jacks-is-taken
        why: >-
          The 4 flanks past both Jacks and wins the right, but is itself taken when the center
          falls.
        rulings: {flank_home: counts, flank_return: taken, center_flank: both, jack_block: outgoing}
        expect: {took: [[JC], [4S, 9D, JH]]}
      - id: center-blocked-on-both-sides-escapes-unopposed
        why: >-
          The 4 reaches neither side, and the center falls to the 9. Seat 0 held it, so the 4 goes
          home.
        rulings: {flank_return: unopposed, jack_block: incoming}
        expect: {took: [[4S], [9D, JH, JC]]}

  - rules: [flank-return, center-flank, capture]
    rulings: {flank_entry: wins, center_flank: both}
    given:
      hands: [[], [], [9C]]
      up: {center: [[], [6D], []], right: [[3S], [], [2H]]}
    steps: [play 9C left]
    cases:
      - id: escaping-flanker-keeps-the-zone-it-won
        why: >-
          Seat 1's 6 wins the right by flanking, 6 to 3 and 2. It goes home as well when seat 2's 9
          takes the center.
        rulings: {flank_return: safe}
        expect: {took: [[], [6D, 3S, 2H], [9C]]}
      - id: taken-flanker-still-wins-its-flank
        why: >-
          Seat 2's 9 takes the center and the 6 in it. The totals were fixed first, so that 6 still
          wins the right for seat 1.
        rulings: {flank_home: counts, flank_return: taken}
        expect: {took: [[], [3S, 2H], [9C, 6D]]}

  - id: held-zone-tied-by-a-flank-is-not-lost
    why: The two fives are level wherever they meet, so no zone is lost, and the face-down cards go home too.
    rules: [flank-return, tie, flank]
    rulings: {flank_home: counts}
    given:
      hands: [[], [5D]]
      up: {left: [[5S], []]}
      down: {left: [[QH, 8C], []]}
    steps:
      - do: play 5D center
        expect:
          took: [[5S, QH, 8C], [5D]]

  - rules: [flank-return, center-flank]
    given:
      hands: [[], [], [], [8H], []]
      up: {left: [[], [], [], [10S, 9D], []], center: [[], [], [], [], [AD, 2S, AH, AS, AC]]}
      down: {center: [[2D], [3S], [4S], [5S], [QH]]}
    steps: [play 8H left]
    cases:
      - id: five-flanking-cards-all-go-home
        why: >-
          Seat 4 flanks from center with five cards, and loses it 7 to 27 to the flank of seat 3. It
          keeps all five, and seat 3 takes the five that lie face down.
        rulings: {flank_entry: wins, flank_return: safe, center_flank: both, flank_value: plain, presence: face_up}
        expect:
          took: [[], [], [], [8H, 9D, 10S, 2D, 3S, 4S, 5S, QH], [AS, AD, AH, AC, 2S]]
      - id: five-flanking-cards-are-all-taken
        why: >-
          Seat 4 loses center to the flank of seat 3, and with it all five of its face-up cards and
          its Queen.
        rules: [flank-return]
        rulings: {flank_home: counts, flank_value: plain, flank_return: taken}
        expect:
          took: [[], [], [], [8H, 9D, 10S, 2D, 3S, 4S, 5S, QH, AS, AD, AH, AC, 2S], []]

  - rules: [flank-return, center-flank]
    rulings: {flank_entry: wins}
    given:
      hands: [[], [9D], [], [], [], [], []]
      up: {center: [[], [], [], [], [], [], [2S]]}
      down: {center: [[KC], [], [], [5H], [], [], []]}
    steps: [play 9D right]
    cases:
      - id: seventh-seat-gets-its-flanking-card-back
        why: >-
          Seat 6 flanks from center with its 2, and loses center to the flank of seat 1. The 2 goes
          back, and seat 1 takes the face-down King and 5.
        rulings: {flank_return: safe, center_flank: both, presence: face_up}
        expect: {took: [[], [9D, KC, 5H], [], [], [], [], [2S]]}
      - id: seventh-seat-loses-its-flanking-card
        why: >-
          Seat 6 loses center 2 to 9 to the flank of seat 1, which takes the 2 along with the
          face-down cards.
        rules: [flank-return]
        rulings: {flank_home: counts, flank_return: taken}
        expect: {took: [[], [9D, KC, 5H, 2S], [], [], [], [], []]}

  - rules: [flank-return, center-flank]
    given:
      hands: [[9S], []]
      up: {center: [[], [4D, 2C, AH]]}
      down: {center: [[5S], [KD]]}
    steps: [play 9S right]
    cases:
      - id: every-flanker-escapes-from-a-lost-center
        why: >-
          The center falls by 4 + 2 + 1 to 9. All three cards flanked and go home, and the winner
          takes the two that lie face down.
        rulings: {flank_entry: wins, flank_return: safe, center_flank: both, flank_value: plain, presence: face_up}
        expect: {took: [[9S, 5S, KD], [4D, 2C, AH]]}
      - id: lost-center-goes-with-every-flanker
        why: The center falls by 4 + 2 + 1 to 9, and the winner takes all five cards in it.
        rules: [flank-return]
        rulings: {flank_home: counts, flank_return: taken}
        expect: {took: [[9S, 5S, KD, 4D, 2C, AH], []]}

  - rules: [flank-return, center-flank]
    rulings: {center_flank: both}
    given:
      hands: [[], [10C]]
      up: {left: [[3S], []], right: [[4D], []]}
    steps: [play 10C center]
    cases:
      - id: flankers-escape-from-both-sides
        why: >-
          The 10 wins the center against 3 + 4, and both sides too. The 3 and the 4 each flanked, so
          both go home.
        rulings: {flank_return: safe}
        expect: {took: [[3S, 4D], [10C]]}
      - id: flankers-are-taken-on-both-sides
        why: The 10 wins the center against 3 + 4, and both sides with the cards in them.
        rulings: {flank_entry: wins, flank_home: counts, flank_return: taken}
        expect: {took: [[], [10C, 3S, 4D]]}

  - rules: [flank-return, bid-effects, flank-value]
    rulings: {flank_entry: wins, bid_effects: inert, presence: face_up, center_flank: both}
    given:
      hands: [[], [9D]]
      up: {center: [[KS, 3H], []]}
      down: {center: [[KD], [5C]]}
    expect: {scores: {left: [3, 0]}}
    steps: [play 9D left]
    cases:
      - id: inert-king-stays-behind-when-the-flanker-escapes
        why: >-
          The center falls by 3 to 9. Only the 3 flanked and goes home; the King that was bid adds
          nothing and is loot.
        rulings: {flank_return: safe}
        expect: {took: [[3H], [KS, KD, 5C, 9D]]}
      - id: inert-king-is-taken-with-the-flanker
        why: >-
          The center falls by 3 to 9, and the winner takes the King that was bid along with the
          flanking 3.
        rulings: {flank_home: counts, flank_return: taken}
        expect: {took: [[], [3H, KS, KD, 5C, 9D]]}

  - why: Seat 0 wins the center by 3 + 4 to 6 and loses both sides.
    rules: [flank-return, bid-effects, flank-value]
    rulings: {flank_entry: wins, bid_effects: inert, presence: face_up, center_flank: both}
    given:
      hands: [[4S], []]
      up: {left: [[3C], []], center: [[], [QD, 6H]]}
      down: {center: [[8C], [KH]]}
    expect: {scores: {right: [0, 6]}}
    steps: [play 4S right]
    cases:
      - id: inert-queen-is-the-loot-of-two-flanks
        why: The three flankers go home, but the Queen that was bid does not.
        rulings: {flank_return: safe}
        expect: {took: [[3C, 4S, QD, 8C, KH], [6H]]}
      - id: inert-queen-and-three-flankers-change-hands
        why: Every zone goes whole, with the Queen that was bid.
        rulings: {flank_return: taken}
        expect: {took: [[6H, QD, 8C, KH], [3C, 4S]]}

  - rules: [flank-return, lone-king, flank-value]
    rulings: {flank_entry: wins, lone_king: face_up, center_flank: both}
    given:
      hands: [[], [9D]]
      up: {left: [[KS, 3H], []]}
    expect: {scores: {center: [3, 0]}}
    steps: [play 9D center]
    cases:
      - id: idle-king-stays-behind-when-the-flanker-escapes
        why: >-
          The left falls by 3 to 9. Only the 3 flanked and goes home; the face-up King adds nothing
          and is loot.
        rulings: {flank_return: safe}
        expect: {took: [[3H], [KS, 9D]]}
      - id: idle-king-is-taken-with-the-flanker
        why: >-
          The left falls by 3 to 9, and the winner takes the face-up King along with the flanking 3.
        rulings: {flank_home: counts, flank_return: taken}
        expect: {took: [[], [3H, KS, 9D]]}

  - rules: [flank-return, flank]
    given:
      hands: [[], [9D]]
      up: {center: [[3S], []]}
      down: {center: [[KS], [5D]]}
    steps: [play 9D left]
    cases:
      - id: buried-rival-keeps-a-card-from-escaping
        why: >-
          Seat 1's face-down 5 makes it present in the center, so the 3 never flanks. It is lost
          with the zone, by 3 to 9.
        rulings: {presence: any_card}
        expect: {took: [[], [3S, KS, 5D, 9D]]}
      - id: card-escapes-past-a-buried-rival
        why: >-
          Seat 1's face-down 5 does not make it present, so the 3 flanks, and goes home when the
          center falls by 3 to 9.
        rulings: {flank_entry: wins, presence: face_up, center_flank: both, flank_return: safe}
        expect: {took: [[3S], [KS, 5D, 9D]]}
      - id: opposed-card-does-not-escape
        why: >-
          Seat 1's face-down 5 makes it present, so seat 0 does not hold the center, and the 3 is
          lost with it.
        rulings: {presence: any_card, flank_return: unopposed}
        expect: {took: [[], [3S, KS, 5D, 9D]]}

  - why: The center falls by 2 × 2 + 3 to 9.
    rules: [flank-return, flank-value, center-flank]
    rulings: {center_flank: both, flank_return: safe}
    given:
      hands: [[9S], []]
      up: {center: [[], [2D, 3D]]}
    steps: [play 9S right]
    cases:
      - id: suited-pair-escapes-from-a-lost-center
        why: The doubled 2 flanked as well as the 3, and both go home.
        rulings: {flank_value: suited}
        expect: {took: [[9S], [2D, 3D]]}
      - id: top-of-a-pair-escapes-from-a-lost-center
        why: Only the 3 flanked, so the 2 is lost.
        rulings: {flank_entry: wins, flank_value: highest}
        expect: {took: [[9S, 2D], [3D]]}

  - why: >-
      Seat 0's 2 and 5 tie the center with seat 1's 7, which wins both sides. The face-down cards go
      back to their seats.
    rules: [flank-return, tie]
    rulings: {flank_entry: wins, flank_home: counts, center_flank: both, presence: face_up}
    given:
      hands: [[], [7D]]
      up:
        left: [[2S], []]
        right: [[5H], []]
      down: {center: [[QC], [3C]]}
    steps: [play 7D center]
    cases:
      - id: flankers-tie-the-center-safe
        why: Both flanked, and go home.
        rulings: {flank_return: safe}
        expect: {took: [[2S, 5H, QC], [7D, 3C]]}
      - id: flankers-tie-the-center-if-beaten
        why: A tie is no defeat, so both are taken.
        rulings: {flank_return: if_beaten}
        expect: {took: [[QC], [7D, 3C, 2S, 5H]]}
      - id: flankers-tie-the-center-unopposed
        why: Both lay in held zones, and go home.
        rulings: {flank_return: unopposed}
        expect: {took: [[2S, 5H, QC], [7D, 3C]]}

  - why: Seat 1's Jack blocks seat 0's ace and 3, and its 9 wins the left by 9 to 4.
    rules: [flank-return, flank-value, jack-block]
    rulings:
      flank_entry: wins
      flank_home: counts
      center_flank: both
      presence: face_up
      jack_block: incoming
      flank_return: unopposed
    given:
      hands: [[], [9D]]
      up:
        left: [[AS, 3H], []]
        center: [[], [JH]]
      down: {center: [[QC], [5C]]}
    steps: [play 9D center]
    cases:
      - id: which-blocked-cards-are-saved-plain
        why: Both would have flanked, and go home.
        rulings: {flank_value: plain}
        expect: {took: [[AS, 3H], [9D, JH, QC, 5C]]}
      - id: which-blocked-cards-are-saved-highest
        why: Only the 3 would have flanked, so the ace is taken.
        rulings: {flank_value: highest}
        expect: {took: [[3H], [9D, JH, QC, 5C, AS]]}
      - id: which-blocked-cards-are-saved-lone
        why: Neither would have flanked, so both are taken.
        rulings: {flank_value: lone}
        expect: {took: [[], [9D, JH, QC, 5C, AS, 3H]]}

  - why: >-
      Seat 1 holds the center with a 3, but has no card on either side, so it does not flank. Seat
      0's 8 wins the center from the right.
    rules: [flank-return, flank]
    rulings: {presence: face_up, flank_entry: no_flank}
    given:
      hands: [[8S], []]
      up: {center: [[], [3D]]}
      down: {center: [[7H], [KC]]}
    steps: [play 8S right]
    cases:
      - id: card-kept-out-of-both-sides-safe
        why: The 3 reached no zone, and is taken.
        rulings: {flank_return: safe}
        expect: {took: [[8S, 3D, 7H, KC], []]}
      - id: card-kept-out-of-both-sides-if-beaten
        why: The 3 was beaten nowhere, and is taken.
        rulings: {flank_return: if_beaten}
        expect: {took: [[8S, 3D, 7H, KC], []]}
      - id: card-kept-out-of-both-sides-unopposed
        why: The 3 goes home.
        rulings: {flank_return: unopposed}
        expect: {took: [[8S, 7H, KC], [3D]]}

  - why: >-
      Each seat has face-down cards wherever it flanks. Seat 0's 2 and 8 win the center by 10 to 5,
      and the 8 wins the right. Seat 1's 5 wins the left.
    rules: [flank-return, flank, face-down]
    rulings: {center_flank: both, presence: face_up, flank_entry: no_flank, flank_home: counts}
    given:
      hands: [[], [5D]]
      up:
        left: [[2S], []]
        right: [[8H], []]
      down: {left: [[], [QD]], center: [[QS], [7C]], right: [[], [QH]]}
    steps: [play 5D center]
    cases:
      - id: face-down-cards-admit-every-flank-safe
        why: All three flankers go home.
        rulings: {flank_return: safe}
        expect: {took: [[2S, 8H, QS, 7C, QH], [5D, QD]]}
      - id: face-down-cards-admit-every-flank-taken
        why: The 2 and the 5 change hands.
        rulings: {flank_return: taken}
        expect: {took: [[8H, QS, 7C, QH, 5D], [2S, QD]]}
      - id: face-down-cards-admit-every-flank-if-beaten
        why: The 2 won where it flanked, and is taken. The 5 was beaten on the right, and goes home.
        rulings: {flank_return: if_beaten}
        expect: {took: [[8H, QS, 7C, QH], [5D, 2S, QD]]}
      - id: face-down-cards-admit-every-flank-unopposed
        why: All three lay in held zones, and go home.
        rulings: {flank_return: unopposed}
        expect: {took: [[2S, 8H, QS, 7C, QH], [5D, QD]]}

  - why: >-
      Seat 0's 3 and seat 1's 6 count only next door, so each wins the other's zone against 0. Seat
      0 wins the right by 9 to 2 + 6.
    rules: [flank-return, flank]
    rulings: {center_flank: both, flank_entry: wins, flank_home: leaves}
    given:
      hands: [[], [6D]]
      up:
        left: [[3S], []]
        right: [[9H], [2C]]
    steps: [play 6D center]
    cases:
      - id: flankers-lose-the-zones-they-left-safe
        why: Both flankers go home.
        rulings: {flank_return: safe}
        expect: {took: [[3S, 9H, 2C], [6D]]}
      - id: flankers-lose-the-zones-they-left-taken
        why: The flankers change hands.
        rulings: {flank_return: taken}
        expect: {took: [[6D, 9H, 2C], [3S]]}
      - id: flankers-lose-the-zones-they-left-if-beaten
        why: The 3 won where it flanked, and is taken. The 6 was beaten on the right, and goes home.
        rulings: {flank_return: if_beaten}
        expect: {took: [[9H, 2C], [3S, 6D]]}

  # Witnesses of `flank_return`, by seat count. A seat loses the zone that it flanked from. One of
  # the two seats holds the center, so `center_flank` always plays a part.
  - why: Seat 0's 3 flanks from the left, and loses the left to a 9 that flanks from the center.
    rules: [flank-return, center-flank, flank, capture]
    rulings: {center_flank: both}
    given:
      hands: [[], [9D]]
      up: {left: [[3S], []]}
    steps: [play 9D center]
    cases:
      - id: flanker-loses-its-side-safe
        why: The 3 goes back to seat 0.
        rulings: {flank_return: safe}
        expect: {took: [[3S], [9D]]}
      - id: flanker-loses-its-side-taken
        why: Seat 1 takes the 3.
        rulings: {flank_entry: wins, flank_home: counts, flank_return: taken}
        expect: {took: [[], [3S, 9D]]}
      - id: flanker-loses-its-side-if-beaten
        why: Seat 1 won the center too, by 9 to 3, so the 3 goes back.
        rulings: {flank_entry: wins, flank_home: counts, flank_return: if_beaten}
        expect: {took: [[3S], [9D]]}

  - why: >-
      Seat 1's 4 flanks from the center and loses it to seat 2's 9, while seat 0 wins the left with
      6.
    rules: [flank-return, center-flank, flank, capture]
    rulings: {center_flank: both}
    given:
      hands: [[], [], [9S]]
      up:
        left: [[6D], [], [2C]]
        center: [[], [4H], []]
    steps: [play 9S right]
    cases:
      - id: three-seats-flanker-loses-the-center-safe
        why: The 4 goes back to seat 1.
        rulings: {flank_return: safe}
        expect: {took: [[6D, 2C], [4H], [9S]]}
      - id: three-seats-flanker-loses-the-center-taken
        why: The 4 goes to seat 2, the center's winner.
        rulings: {flank_entry: wins, flank_home: counts, flank_return: taken}
        expect: {took: [[6D, 2C], [], [9S, 4H]]}
      - id: three-seats-flanker-loses-the-center-if-beaten
        why: Other seats won both sides, so the 4 goes back.
        rulings: {flank_entry: wins, flank_home: counts, flank_return: if_beaten}
        expect: {took: [[6D, 2C], [4H], [9S]]}

  - why: Seats 0 and 2 each flank from a side, and seat 3's 10 wins all three zones from the center.
    rules: [flank-return, center-flank, flank, capture]
    rulings: {center_flank: both}
    given:
      hands: [[], [], [], [10H]]
      up:
        left: [[2S], [], [], []]
        right: [[], [], [5D], []]
    steps: [play 10H center]
    cases:
      - id: four-seats-two-flankers-lose-their-sides-safe
        why: Each flanking card goes back to its own seat.
        rulings: {flank_return: safe}
        expect: {took: [[2S], [], [5D], [10H]]}
      - id: four-seats-two-flankers-lose-their-sides-taken
        why: Seat 3 takes both flanking cards.
        rulings: {flank_entry: wins, flank_home: counts, flank_return: taken}
        expect: {took: [[], [], [], [2S, 5D, 10H]]}
      - id: four-seats-two-flankers-lose-their-sides-if-beaten
        why: Both were beaten in the center, so both go back.
        rulings: {flank_entry: wins, flank_home: counts, flank_return: if_beaten}
        expect: {took: [[2S], [], [5D], [10H]]}

  - why: Seat 1's 3 flanks from above two of its face-down cards, and seat 4's 7 wins that side.
    rules: [flank-return, center-flank, flank, capture]
    rulings: {flank_entry: wins, center_flank: both}
    given:
      hands: [[], [], [], [], [7H]]
      up: {left: [[], [3C], [], [], []]}
      down: {left: [[], [8S, QD], [], [], []]}
    steps: [play 7H center]
    cases:
      - id: five-seats-flanker-loses-a-side-with-loot-safe
        why: Only the 3 goes back, since face-down cards do not flank.
        rulings: {flank_return: safe}
        expect: {took: [[], [3C], [], [], [7H, 8S, QD]]}
      - id: five-seats-flanker-loses-a-side-with-loot-taken
        why: Seat 4 takes all three.
        rulings: {flank_home: counts, flank_return: taken}
        expect: {took: [[], [], [], [], [7H, 3C, 8S, QD]]}
      - id: five-seats-flanker-loses-a-side-with-loot-if-beaten
        why: The 3 was beaten in the center by 7 to 3, so it goes back, alone.
        rulings: {flank_home: counts, flank_return: if_beaten}
        expect: {took: [[], [3C], [], [], [7H, 8S, QD]]}

  - why: Seat 5's 10 wins the center from seat 2's 6, which wins the right from seat 0's 2.
    rules: [flank-return, center-flank, flank, capture]
    rulings: {center_flank: both}
    given:
      hands: [[], [], [], [], [], [10S]]
      up:
        center: [[], [], [6D], [], [], []]
        right: [[2H], [], [], [], [], []]
    steps: [play 10S left]
    cases:
      - id: six-seats-chain-of-lost-zones-safe
        why: All three cards flanked, so each goes home.
        rulings: {flank_return: safe}
        expect: {took: [[2H], [], [6D], [], [], [10S]]}
      - id: six-seats-chain-of-lost-zones-taken
        why: Seat 5 takes the 6, and seat 2 the 2.
        rulings: {flank_entry: wins, flank_home: counts, flank_return: taken}
        expect: {took: [[], [], [2H], [], [], [10S, 6D]]}
      - id: six-seats-chain-of-lost-zones-if-beaten
        why: >-
          The 6 was beaten on the left, though it won the right. The 2 was beaten in the center.
          Both go home.
        rulings: {flank_entry: wins, flank_home: counts, flank_return: if_beaten}
        expect: {took: [[2H], [], [6D], [], [], [10S]]}

  - why: Seat 3 has six cards in reserve, and its flanking 4 loses the right to seat 6's 9.
    rules: [flank-return, center-flank, flank, capture, defeat]
    rulings: {center_flank: both}
    given:
      hands: [[], [], [], [], [], [], [9D]]
      reserves: [[], [], [], [2H, 3H, 5H, 6H, 7H, 8H], [], [], []]
      spare_to: [0, 1, 2, 4, 5, 6]
      up: {right: [[], [], [], [4C], [], [], []]}
    steps: [play 9D center]
    cases:
      - id: seven-seats-flanking-card-is-the-seventh-safe
        why: The 4 comes back and keeps it in.
        rulings: {flank_return: safe}
        expect: {took: [[], [], [], [4C], [], [], [9D]], out: []}
      - id: seven-seats-flanking-card-is-the-seventh-taken
        why: The 4 is taken, and it is out.
        rulings: {flank_entry: wins, flank_home: counts, flank_return: taken}
        expect: {took: [[], [], [], [], [], [], [4C, 9D]], out: [3]}
      - id: seven-seats-flanking-card-is-the-seventh-if-beaten
        why: The 4 was beaten in the center, so it comes back and keeps it in.
        rulings: {flank_entry: wins, flank_home: counts, flank_return: if_beaten}
        expect:
          took: [[], [], [], [4C], [], [], [9D]]
          out: []

  # From here on, one seat holds both sides and wins the center, which parts `if_beaten` from
  # `safe`. Under `center_flank: none` the card in the center reaches no zone, which parts
  # `unopposed`.
  - why: Seat 0's 3 and 9 win the center by 12 to 6.
    rules: [flank-return, center-flank, flank, capture]
    rulings: {flank_entry: wins, flank_home: counts}
    given:
      hands: [[], [6D]]
      up:
        left: [[3S], []]
        right: [[9H], []]
    steps: [play 6D center]
    cases:
      - id: weak-and-strong-flankers-around-a-six-safe
        why: The 6 wins the left, but every card flanked and goes home.
        rulings: {center_flank: both, flank_return: safe}
        expect: {took: [[3S, 9H], [6D]]}
      - id: weak-and-strong-flankers-around-a-six-taken
        why: The 6 wins the left and takes the 3, and is taken itself.
        rulings: {center_flank: both, flank_return: taken}
        expect: {took: [[9H, 6D], [3S]]}
      - id: weak-and-strong-flankers-around-a-six-if-beaten
        why: >-
          The 3 won where it flanked, so it is taken with the left. The 6 was beaten on the right,
          and goes home.
        rulings: {center_flank: both, flank_return: if_beaten}
        expect: {took: [[9H], [3S, 6D]]}
      - id: weak-and-strong-flankers-around-a-six-unopposed
        why: Every face-up card lay in a zone that its owner held, and goes home.
        rulings: {center_flank: both, flank_return: unopposed}
        expect: {took: [[3S, 9H], [6D]]}
      - id: weak-and-strong-flankers-around-a-six-no-center-flank-safe
        why: The 6 in the center does not flank, so it wins no side and is taken.
        rulings: {center_flank: none, flank_return: safe}
        expect: {took: [[3S, 9H, 6D], []]}
      - id: weak-and-strong-flankers-around-a-six-no-center-flank-unopposed
        why: The 6 in the center does not flank, but goes home all the same.
        rulings: {center_flank: none, flank_return: unopposed}
        expect: {took: [[3S, 9H], [6D]]}

  - why: Seat 2's 10 and 2 win the center by 12 to 5, with seat 0's face-down cards in it.
    rules: [flank-return, center-flank, flank, capture]
    rulings: {flank_entry: wins, flank_home: counts}
    given:
      hands: [[], [], [2C]]
      up:
        left: [[], [], [10S]]
        center: [[5H], [], []]
      down: {center: [[8D, QD], [], []]}
    steps: [play 2C right]
    cases:
      - id: three-seats-flankers-around-a-center-with-loot-safe
        why: The 5 wins the right, but all three flankers go home.
        rulings: {center_flank: both, flank_return: safe}
        expect: {took: [[5H], [], [10S, 2C, 8D, QD]]}
      - id: three-seats-flankers-around-a-center-with-loot-taken
        why: The 5 wins the right and takes the 2, and is taken itself.
        rulings: {center_flank: both, flank_return: taken}
        expect: {took: [[2C], [], [10S, 5H, 8D, QD]]}
      - id: three-seats-flankers-around-a-center-with-loot-if-beaten
        why: >-
          The 2 won where it flanked, so it is taken with the right. The 5 was beaten on the left,
          and goes home.
        rulings: {center_flank: both, flank_return: if_beaten}
        expect: {took: [[5H, 2C], [], [10S, 8D, QD]]}
      - id: three-seats-flankers-around-a-center-with-loot-unopposed
        why: Every face-up card lay in a zone that its owner held, and goes home.
        rulings: {center_flank: both, flank_return: unopposed}
        expect: {took: [[5H], [], [10S, 2C, 8D, QD]]}
      - id: three-seats-flankers-around-a-center-with-loot-no-center-flank-safe
        why: The 5 in the center does not flank, so it wins no side and is taken.
        rulings: {center_flank: none, flank_return: safe}
        expect: {took: [[], [], [10S, 2C, 5H, 8D, QD]]}
      - id: three-seats-flankers-around-a-center-with-loot-no-center-flank-unopposed
        why: The 5 in the center does not flank, but goes home all the same.
        rulings: {center_flank: none, flank_return: unopposed}
        expect: {took: [[5H], [], [10S, 2C, 8D, QD]]}

  - why: Seat 1's 4 and 5 win the center by 9 to 7.
    rules: [flank-return, center-flank, flank, capture]
    rulings: {flank_entry: wins, flank_home: counts}
    given:
      hands: [[], [], [], [7C]]
      up:
        left: [[], [4D], [], []]
        right: [[], [5S], [], []]
    steps: [play 7C center]
    cases:
      - id: four-seats-two-weak-flankers-take-the-center-safe
        why: The 7 wins both sides, but every card goes home.
        rulings: {center_flank: both, flank_return: safe}
        expect: {took: [[], [4D, 5S], [], [7C]]}
      - id: four-seats-two-weak-flankers-take-the-center-taken
        why: The 7 wins both sides, so every card changes hands.
        rulings: {center_flank: both, flank_return: taken}
        expect: {took: [[], [7C], [], [4D, 5S]]}
      - id: four-seats-two-weak-flankers-take-the-center-if-beaten
        why: Every card won where it flanked, so none is saved.
        rulings: {center_flank: both, flank_return: if_beaten}
        expect: {took: [[], [7C], [], [4D, 5S]]}
      - id: four-seats-two-weak-flankers-take-the-center-unopposed
        why: Every face-up card lay in a zone that its owner held, and goes home.
        rulings: {center_flank: both, flank_return: unopposed}
        expect: {took: [[], [4D, 5S], [], [7C]]}
      - id: four-seats-two-weak-flankers-take-the-center-no-center-flank-safe
        why: The 7 in the center does not flank, so it wins no side and is taken.
        rulings: {center_flank: none, flank_return: safe}
        expect: {took: [[], [4D, 5S, 7C], [], []]}
      - id: four-seats-two-weak-flankers-take-the-center-no-center-flank-unopposed
        why: The 7 in the center does not flank, but goes home all the same.
        rulings: {center_flank: none, flank_return: unopposed}
        expect: {took: [[], [4D, 5S], [], [7C]]}

  - why: Seat 4's ace and 8 win the center by 9 to 8.
    rules: [flank-return, center-flank, flank, capture]
    rulings: {flank_entry: wins, flank_home: counts}
    given:
      hands: [[], [], [], [], [8S]]
      up:
        left: [[], [], [], [], [AH]]
        center: [[], [], [8D], [], []]
    steps: [play 8S right]
    cases:
      - id: five-seats-center-wins-one-side-and-ties-the-other-safe
        why: Seat 2's 8 wins the left and ties the right, and every card goes home.
        rulings: {center_flank: both, flank_return: safe}
        expect: {took: [[], [], [8D], [], [AH, 8S]]}
      - id: five-seats-center-wins-one-side-and-ties-the-other-taken
        why: Seat 2's 8 takes the ace and ties the right, and is taken itself.
        rulings: {center_flank: both, flank_return: taken}
        expect: {took: [[], [], [AH], [], [8S, 8D]]}
      - id: five-seats-center-wins-one-side-and-ties-the-other-if-beaten
        why: >-
          Seat 2's 8 wins the left and ties the right, so neither it nor the ace was beaten, and
          both are taken.
        rulings: {center_flank: both, flank_return: if_beaten}
        expect: {took: [[], [], [AH], [], [8S, 8D]]}
      - id: five-seats-center-wins-one-side-and-ties-the-other-unopposed
        why: Every face-up card lay in a zone that its owner held, and goes home.
        rulings: {center_flank: both, flank_return: unopposed}
        expect: {took: [[], [], [8D], [], [AH, 8S]]}
      - id: five-seats-center-wins-one-side-and-ties-the-other-no-center-flank-safe
        why: The 8 in the center does not flank, so it wins no side and is taken.
        rulings: {center_flank: none, flank_return: safe}
        expect: {took: [[], [], [], [], [AH, 8S, 8D]]}
      - id: five-seats-center-wins-one-side-and-ties-the-other-no-center-flank-unopposed
        why: The 8 in the center does not flank, but goes home all the same.
        rulings: {center_flank: none, flank_return: unopposed}
        expect: {took: [[], [], [8D], [], [AH, 8S]]}

  - why: Seat 0's two 6s win the center by 12 to 10. One lies above its seat's face-down cards.
    rules: [flank-return, center-flank, flank, capture]
    rulings: {flank_entry: wins, flank_home: counts}
    given:
      out: [2]
      hands: [[6C], [], [], [], [], []]
      up:
        center: [[], [], [], [], [], [10D]]
        right: [[6H], [], [], [], [], []]
      down: {right: [[9S, QS], [], [], [], [], []]}
    steps: [play 6C left]
    cases:
      - id: six-seats-two-weak-flankers-leave-loot-behind-safe
        why: The 10 wins both sides, and takes only the face-down cards.
        rulings: {center_flank: both, flank_return: safe}
        expect: {took: [[6C, 6H], [], [], [], [], [10D, 9S, QS]]}
      - id: six-seats-two-weak-flankers-leave-loot-behind-taken
        why: The 10 takes both sides whole, and is taken itself.
        rulings: {center_flank: both, flank_return: taken}
        expect: {took: [[10D], [], [], [], [], [6C, 6H, 9S, QS]]}
      - id: six-seats-two-weak-flankers-leave-loot-behind-if-beaten
        why: Every flanker won where it flanked, so none is saved.
        rulings: {center_flank: both, flank_return: if_beaten}
        expect: {took: [[10D], [], [], [], [], [6C, 6H, 9S, QS]]}
      - id: six-seats-two-weak-flankers-leave-loot-behind-unopposed
        why: Every face-up card lay in a zone that its owner held, and goes home.
        rulings: {center_flank: both, flank_return: unopposed}
        expect: {took: [[6C, 6H], [], [], [], [], [10D, 9S, QS]]}
      - id: six-seats-two-weak-flankers-leave-loot-behind-no-center-flank-safe
        why: The 10 in the center does not flank, so it wins no side and is taken.
        rulings: {center_flank: none, flank_return: safe}
        expect: {took: [[6C, 6H, 9S, QS, 10D], [], [], [], [], []]}
      - id: six-seats-two-weak-flankers-leave-loot-behind-no-center-flank-unopposed
        why: The 10 in the center does not flank, but goes home all the same.
        rulings: {center_flank: none, flank_return: unopposed}
        expect: {took: [[6C, 6H, 9S, QS], [], [], [], [], [10D]]}

  - why: Seat 3's ace and 4 win the center by 5 to 2. The ace lies above its seat's face-down Queen.
    rules: [flank-return, center-flank, flank, capture]
    rulings: {flank_entry: wins, flank_home: counts}
    given:
      out: [1, 5]
      hands: [[], [], [], [], [], [], [2H]]
      up:
        left: [[], [], [], [4C], [], [], []]
        right: [[], [], [], [AD], [], [], []]
      down: {right: [[], [], [], [QH], [], [], []]}
    steps: [play 2H center]
    cases:
      - id: seven-seats-ace-is-lost-with-its-loot-safe
        why: The 2 wins the right, and takes only the Queen.
        rulings: {center_flank: both, flank_return: safe}
        expect: {took: [[], [], [], [4C, AD], [], [], [2H, QH]]}
      - id: seven-seats-ace-is-lost-with-its-loot-taken
        why: The 2 takes the right whole, and is taken itself.
        rulings: {center_flank: both, flank_return: taken}
        expect: {took: [[], [], [], [4C, 2H], [], [], [AD, QH]]}
      - id: seven-seats-ace-is-lost-with-its-loot-if-beaten
        why: >-
          The ace won where it flanked, so it is taken with the right. The 2 was beaten on the left,
          and goes home.
        rulings: {center_flank: both, flank_return: if_beaten}
        expect: {took: [[], [], [], [4C], [], [], [2H, AD, QH]]}
      - id: seven-seats-ace-is-lost-with-its-loot-unopposed
        why: Every face-up card lay in a zone that its owner held, and goes home.
        rulings: {center_flank: both, flank_return: unopposed}
        expect: {took: [[], [], [], [4C, AD], [], [], [2H, QH]]}
      - id: seven-seats-ace-is-lost-with-its-loot-no-center-flank-safe
        why: The 2 in the center does not flank, so it wins no side and is taken.
        rulings: {center_flank: none, flank_return: safe}
        expect: {took: [[], [], [], [4C, AD, QH, 2H], [], [], []]}
      - id: seven-seats-ace-is-lost-with-its-loot-no-center-flank-unopposed
        why: The 2 in the center does not flank, but goes home all the same.
        rulings: {center_flank: none, flank_return: unopposed}
        expect: {took: [[], [], [], [4C, AD, QH], [], [], [2H]]}

  # From here on, a Jack blocks the cards of a held zone, which parts `unopposed` from `safe` under
  # `center_flank: both`.
  - why: Seat 1's Jack blocks a 2 and a 5, and its 8 wins both sides.
    rules: [flank-return, jack-block, center-flank]
    rulings: {center_flank: both, flank_entry: wins, jack_block: incoming}
    given:
      hands: [[], [JS], []]
      up:
        left: [[2C], [], []]
        center: [[], [8D], []]
        right: [[], [], [5H]]
    steps: [play JS center]
    cases:
      - id: three-seats-one-jack-blocks-two-losers-safe
        why: Neither flanked, so both are taken.
        rulings: {flank_return: safe}
        expect: {took: [[], [JS, 8D, 2C, 5H], []]}
      - id: three-seats-one-jack-blocks-two-losers-unopposed
        why: Each goes back to its seat.
        rulings: {flank_return: unopposed}
        expect: {took: [[2C], [JS, 8D], [5H]]}

  - why: Seat 3's 3 is blocked on both sides, and seat 0's 7 wins the center.
    rules: [flank-return, jack-block, center-flank]
    rulings: {center_flank: both, flank_entry: wins, jack_block: incoming}
    given:
      hands: [[], [JC], [], []]
      up:
        left: [[JS, 7D], [], [], []]
        center: [[], [], [], [3H]]
    steps: [play JC right]
    cases:
      - id: four-seats-center-between-the-jacks-of-two-rivals-safe
        why: The 3 did not flank, and is taken.
        rulings: {flank_return: safe}
        expect: {took: [[JS, 7D, 3H], [JC], [], []]}
      - id: four-seats-center-between-the-jacks-of-two-rivals-unopposed
        why: The 3 goes back to seat 3.
        rulings: {flank_return: unopposed}
        expect: {took: [[JS, 7D], [JC], [], [3H]]}

  - why: >-
      Seat 4's Jack blocks both of seat 2's sides. Its 4 beats the ace on the left, and not the 10
      on the right.
    rules: [flank-return, jack-block, center-flank]
    rulings: {center_flank: both, flank_entry: wins, jack_block: incoming}
    given:
      hands: [[], [], [], [], [4C]]
      up:
        left: [[], [], [AS], [], []]
        center: [[], [], [], [], [JH]]
        right: [[], [], [10D], [], []]
    steps: [play 4C center]
    cases:
      - id: five-seats-blocked-card-beside-a-side-that-holds-safe
        why: The ace is taken.
        rulings: {flank_return: safe}
        expect: {took: [[], [], [10D], [], [JH, 4C, AS]]}
      - id: five-seats-blocked-card-beside-a-side-that-holds-unopposed
        why: The ace goes home.
        rulings: {flank_return: unopposed}
        expect: {took: [[], [], [10D, AS], [], [JH, 4C]]}

  - why: Seat 5's Jack blocks seat 1's 4, and its 9 wins the right.
    rules: [flank-return, jack-block, center-flank]
    rulings: {center_flank: both, flank_entry: wins, jack_block: incoming}
    given:
      hands: [[], [4S], [], [], [], []]
      up: {center: [[], [], [], [], [], [JC, 9H]]}
      down: {right: [[], [7C, QD], [], [], [], []]}
    steps: [play 4S right]
    cases:
      - id: six-seats-blocked-card-above-loot-safe
        why: Seat 5 takes the whole zone.
        rulings: {flank_return: safe}
        expect: {took: [[], [], [], [], [], [JC, 9H, 4S, 7C, QD]]}
      - id: six-seats-blocked-card-above-loot-unopposed
        why: The 4 goes home, without the face-down cards.
        rulings: {flank_return: unopposed}
        expect: {took: [[], [4S], [], [], [], [JC, 9H, 7C, QD]]}

  - why: Seat 2 has six cards in reserve. Seat 0's Jack blocks its 4, and seat 0's 6 wins the left.
    rules: [flank-return, jack-block, center-flank]
    rulings: {center_flank: both, flank_entry: wins, jack_block: incoming}
    given:
      hands: [[JS], [], [], [], [], [], []]
      reserves: [[], [], [2H, 3H, 5H, 6H, 7H, 8H], [], [], [], []]
      spare_to: [0, 1, 3, 4, 5, 6]
      up:
        left: [[], [], [4C], [], [], [], []]
        center: [[6D], [], [], [], [], [], []]
    steps: [play JS center]
    cases:
      - id: seven-seats-blocked-card-is-the-seventh-safe
        why: The 4 is taken, and seat 2 is out.
        rulings: {flank_return: safe}
        expect:
          took: [[JS, 6D, 4C], [], [], [], [], [], []]
          out: [2]
      - id: seven-seats-blocked-card-is-the-seventh-unopposed
        why: The 4 comes back and keeps it in.
        rulings: {flank_return: unopposed}
        expect:
          took: [[JS, 6D], [], [4C], [], [], [], []]
          out: []
