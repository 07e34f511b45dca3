# Where Flanga's source can be read in more than one way. The default option comes first, and
# rules.md has the exact wording of each. `witnesses` is explained in ../scenarios.md.

face_bids:
  rule: lead
  question: Which of two faces is the stronger bid?
  source: >-
    It values every face at 0 and uses suits to separate bids of one rank (rang), but gives the
    faces no order among themselves.
  options:
    suit_first: The one of the stronger suit; within a suit, King over Queen over Jack.
    rank_first: King over Queen over Jack; within a rank, the one of the stronger suit.
  default: suit_first
  why: Any two faces are level at 0, and the suit is the only tie-break that the source knows.
  witnesses:
    - suit_first: spade-jack-against-heart-queen-suit-first
      rank_first: spade-jack-against-heart-queen-rank-first
    - suit_first: three-seats-one-face-of-each-rank-suit-first
      rank_first: three-seats-one-face-of-each-rank-rank-first
    - suit_first: four-seats-two-spades-against-two-kings-suit-first
      rank_first: four-seats-two-spades-against-two-kings-rank-first
    - suit_first: five-seats-faces-without-spade-or-king-suit-first
      rank_first: five-seats-faces-without-spade-or-king-rank-first
    - suit_first: six-seats-face-bids-round-empty-chairs-suit-first
      rank_first: six-seats-face-bids-round-empty-chairs-rank-first
    - suit_first: seven-seats-spade-jack-against-six-higher-faces-suit-first
      rank_first: seven-seats-spade-jack-against-six-higher-faces-rank-first

bid_effects:
  rule: bid-effects
  question: Does a Queen or King act when it is bid?
  source: >-
    It counts the revealed bids as played cards, yet describes the Queen and King only for cards
    played one at a time.
  options:
    together: Yes, and all the bids act at the same moment.
    in_order: Yes, one after another, the strongest bid first.
    inert: No, it lies face up and does nothing.
  default: together
  why: A bid is a played card, so it has its power; and bids are revealed at once, so none comes first.
  witnesses:
    - together: queen-bid-above-a-jack-together
      in_order: queen-bid-above-a-jack-in-order
      inert: queen-bid-above-a-jack-inert
    - together: three-seats-queen-bid-between-two-others-together
      in_order: three-seats-queen-bid-between-two-others-in-order
      inert: three-seats-queen-bid-between-two-others-inert
    - together: four-seats-two-kings-bid-against-two-numbers-together
      in_order: four-seats-two-kings-bid-against-two-numbers-in-order
      inert: four-seats-two-kings-bid-against-two-numbers-inert
    - together: five-seats-king-and-queen-both-bid-together
      in_order: five-seats-king-and-queen-both-bid-in-order
      inert: five-seats-king-and-queen-both-bid-inert
    - together: six-seats-three-kings-bid-together
      in_order: six-seats-three-kings-bid-in-order
      inert: six-seats-three-kings-bid-inert
    - together: seven-seats-kings-bid-against-equal-eights-together
      in_order: seven-seats-kings-bid-against-equal-eights-in-order
      inert: seven-seats-kings-bid-against-equal-eights-inert

lone_king:
  rule: lone-king
  question: What happens to a King played where he has no target?
  source: It describes only a King who finds an opposing card to destroy.
  options:
    face_down: He turns face down alone.
    face_up: He stays face up and does nothing.
    illegal: The play is forbidden, unless the seat has no other.
  default: face_down
  why: The source puts no limit on where a card may go, and the King that it describes ends face down.
  witnesses:
    - face_down: king-to-an-empty-side-face-down
      face_up: king-to-an-empty-side-face-up
      illegal: king-to-an-empty-side-illegal
    - face_down: three-seats-king-beside-his-own-card-face-down
      face_up: three-seats-king-beside-his-own-card-face-up
      illegal: three-seats-king-beside-his-own-card-illegal
    - face_down: four-seats-king-among-face-down-rivals-face-down
      face_up: four-seats-king-among-face-down-rivals-face-up
      illegal: four-seats-king-among-face-down-rivals-illegal
    - face_down: five-seats-only-kings-and-one-far-target-face-down
      face_up: five-seats-only-kings-and-one-far-target-face-up
      illegal: five-seats-only-kings-and-one-far-target-illegal
    - face_down: six-seats-lone-king-before-empty-chairs-face-down
      face_up: six-seats-lone-king-before-empty-chairs-face-up
      illegal: six-seats-lone-king-before-empty-chairs-illegal
    - face_down: seven-seats-two-kings-to-one-empty-side-face-down
      face_up: seven-seats-two-kings-to-one-empty-side-face-up
      illegal: seven-seats-two-kings-to-one-empty-side-illegal

long_suit:
  rule: suit-doubling
  question: Which cards are doubled in a suit of five or more?
  source: It spells out suits of two, three and four cards, and goes no further.
  options:
    all_but_highest: All except the highest.
    three_lowest: Only the three lowest.
  default: all_but_highest
  why: The three cases given follow one pattern, and nothing suggests that the last is meant as a cap.
  witnesses:
    - all_but_highest: five-spades-all-but-highest
      three_lowest: five-spades-three-lowest
    - all_but_highest: three-seats-six-hearts-from-ace-to-ten-all-but-highest
      three_lowest: three-seats-six-hearts-from-ace-to-ten-three-lowest
    - all_but_highest: four-seats-ten-diamonds-split-in-two-all-but-highest
      three_lowest: four-seats-ten-diamonds-split-in-two-three-lowest
    - all_but_highest: five-seats-five-clubs-above-lower-cards-all-but-highest
      three_lowest: five-seats-five-clubs-above-lower-cards-three-lowest
    - all_but_highest: six-seats-five-spades-on-a-side-all-but-highest
      three_lowest: six-seats-five-spades-on-a-side-three-lowest
    - all_but_highest: seven-seats-whole-hand-of-hearts-all-but-highest
      three_lowest: seven-seats-whole-hand-of-hearts-three-lowest

jack_target:
  rule: jack
  question: Whose cards may a Jack double?
  source: It locates the doubled card by zone (u toj zoni) and names no owner.
  options:
    own: Only his own seat's.
    any: Any seat's, so he may help an opponent.
  default: own
  why: >-
    Totals are made seat by seat, and where the source means an opponent's card, as with the King,
    it says so.
  witnesses:
    - own: jack-facing-a-lower-card-own
      any: jack-facing-a-lower-card-any
    - own: three-seats-jack-between-two-lower-rivals-own
      any: three-seats-jack-between-two-lower-rivals-any
    - own: four-seats-jack-among-four-fives-own
      any: four-seats-jack-among-four-fives-any
    - own: five-seats-jack-passes-over-a-rivals-pair-own
      any: five-seats-jack-passes-over-a-rivals-pair-any
    - own: six-seats-jack-passes-over-a-buried-ace-own
      any: six-seats-jack-passes-over-a-buried-ace-any
    - own: seven-seats-jack-on-each-side-own
      any: seven-seats-jack-on-each-side-any

more_jacks:
  rule: jack-pair
  question: What do several Jacks do when they share candidates?
  source: It speaks of one Jack only, who passes over cards that their suit has doubled.
  options:
    next_lowest: Each doubles a different card, from the lowest up.
    once: Between them they double the lowest card once.
    redouble: Each doubles the same lowest card again.
  default: next_lowest
  why: Every Jack keeps his power and, as in the source, no card is doubled twice.
  witnesses:
    - next_lowest: two-jacks-over-three-cards-next-lowest
      once: two-jacks-over-three-cards-once
      redouble: two-jacks-over-three-cards-redouble
    - next_lowest: three-seats-three-jacks-at-the-last-seat-next-lowest
      once: three-seats-three-jacks-at-the-last-seat-once
      redouble: three-seats-three-jacks-at-the-last-seat-redouble
    - next_lowest: four-seats-four-jacks-over-two-cards-next-lowest
      once: four-seats-four-jacks-over-two-cards-once
      redouble: four-seats-four-jacks-over-two-cards-redouble
    - next_lowest: five-seats-two-jacks-beside-a-pair-next-lowest
      once: five-seats-two-jacks-beside-a-pair-once
      redouble: five-seats-two-jacks-beside-a-pair-redouble
    - next_lowest: six-seats-two-jacks-on-each-side-next-lowest
      once: six-seats-two-jacks-on-each-side-once
      redouble: six-seats-two-jacks-on-each-side-redouble
    - next_lowest: seven-seats-two-jacks-and-a-buried-third-next-lowest
      once: seven-seats-two-jacks-and-a-buried-third-once
      redouble: seven-seats-two-jacks-and-a-buried-third-redouble

presence:
  rule: flank
  question: Does a face-down card make its seat present in a zone?
  source: >-
    It makes flanking (bočno delovanje) depend on who has a card in a zone, without saying whether
    a card that has been turned over is one.
  options:
    face_up: No, only a face-up card does.
    any_card: Yes, any card does.
  default: face_up
  why: The source denies a destroyed card any bearing on the result, and stopping a flank would be one.
  witnesses:
    - face_up: buried-queen-on-a-side-face-up
      any_card: buried-queen-on-a-side-any-card
    - face_up: three-seats-one-of-two-rivals-buried-face-up
      any_card: three-seats-one-of-two-rivals-buried-any-card
    - face_up: four-seats-own-and-rival-buried-queens-face-up
      any_card: four-seats-own-and-rival-buried-queens-any-card
    - face_up: five-seats-every-seat-buried-on-a-side-face-up
      any_card: five-seats-every-seat-buried-on-a-side-any-card
    - face_up: six-seats-both-sides-one-with-buried-rivals-face-up
      any_card: six-seats-both-sides-one-with-buried-rivals-any-card
    - face_up: seven-seats-buried-rival-and-empty-chairs-face-up
      any_card: seven-seats-buried-rival-and-empty-chairs-any-card

center_flank:
  rule: center-flank
  question: Where does a seat that holds the center flank?
  source: It speaks of a neighbouring zone in the singular, though the center has two.
  options:
    both: Into both sides, with the full points in each.
    none: Nowhere.
  default: both
  why: The source excepts no zone from flanking, and gives nobody a side to choose.
  witnesses:
    - both: center-held-by-one-card-both
      none: center-held-by-one-card-none
    - both: three-seats-center-held-beside-a-contested-side-both
      none: three-seats-center-held-beside-a-contested-side-none
    - both: four-seats-center-holder-on-both-sides-both
      none: four-seats-center-holder-on-both-sides-none
    - both: five-seats-three-zones-three-holders-both
      none: five-seats-three-zones-three-holders-none
    - both: six-seats-center-held-beside-a-buried-side-both
      none: six-seats-center-held-beside-a-buried-side-none
    - both: seven-seats-center-held-against-six-rivals-both
      none: seven-seats-center-held-against-six-rivals-none

flank_value:
  rule: flank-value
  question: Which cards of a held zone flank, and for how many points?
  source: >-
    It describes one flanking card, which adds its points and makes no suit. Several cards in the
    held zone are not discussed.
  options:
    plain: All the number cards, at their plain values.
    suited: All the number cards, with the suit doubling of their own zone.
    highest: Only the highest number card, at its plain value.
  default: plain
  why: Each card meets the source's condition by itself, and the source keeps suits out of flanking.
  witnesses:
    - plain: pair-and-odd-card-flank-plain
      suited: pair-and-odd-card-flank-suited
      highest: pair-and-odd-card-flank-highest
    - plain: three-seats-three-diamonds-flank-plain
      suited: three-seats-three-diamonds-flank-suited
      highest: three-seats-three-diamonds-flank-highest
    - plain: four-seats-rival-pairs-flank-plain
      suited: four-seats-rival-pairs-flank-suited
      highest: four-seats-rival-pairs-flank-highest
    - plain: five-seats-spades-flank-from-both-sides-plain
      suited: five-seats-spades-flank-from-both-sides-suited
      highest: five-seats-spades-flank-from-both-sides-highest
    - plain: six-seats-pair-flanks-without-its-jack-plain
      suited: six-seats-pair-flanks-without-its-jack-suited
      highest: six-seats-pair-flanks-without-its-jack-highest
    - plain: seven-seats-equal-sevens-flank-over-a-buried-ten-plain
      suited: seven-seats-equal-sevens-flank-over-a-buried-ten-suited
      highest: seven-seats-equal-sevens-flank-over-a-buried-ten-highest

jack_block:
  rule: jack-block
  question: Which flanks does a Jack stop?
  source: >-
    It has him prevent opposing cards from flanking, with a phrase (u svojoj zoni) that may mean
    where the points arrive or where the cards lie.
  options:
    incoming: Other seats' flanks into his zone.
    outgoing: Only other seats' flanks out of his zone, which his presence stops anyway.
  default: incoming
  why: Under the other reading the Jack would do nothing that any other card does not.
  witnesses:
    - incoming: flank-towards-a-jack-incoming
      outgoing: flank-towards-a-jack-outgoing
    - incoming: three-seats-third-seats-jack-between-two-flanks-incoming
      outgoing: three-seats-third-seats-jack-between-two-flanks-outgoing
    - incoming: four-seats-two-flankers-with-a-jack-each-incoming
      outgoing: four-seats-two-flankers-with-a-jack-each-outgoing
    - incoming: five-seats-both-sides-flank-towards-a-jack-incoming
      outgoing: five-seats-both-sides-flank-towards-a-jack-outgoing
    - incoming: six-seats-jack-played-into-a-flank-incoming
      outgoing: six-seats-jack-played-into-a-flank-outgoing
    - incoming: seven-seats-flank-towards-one-live-jack-of-two-incoming
      outgoing: seven-seats-flank-towards-one-live-jack-of-two-outgoing

flank_return:
  rule: flank-return
  question: Who gets flanking cards when their own zone is lost to points flanked in?
  source: >-
    It gives a flanking card back to its owner when the zone flanked into is lost. Losing the zone
    where the card lies is not discussed.
  options:
    safe: They go back to their seat.
    taken: The zone's winner takes them with the rest.
  default: safe
  why: The only fate that the source gives a flanking card is to return to its owner's reserve.
  witnesses:
    - safe: flanker-loses-its-side-safe
      taken: flanker-loses-its-side-taken
    - safe: three-seats-flanker-loses-the-center-safe
      taken: three-seats-flanker-loses-the-center-taken
    - safe: four-seats-two-flankers-lose-their-sides-safe
      taken: four-seats-two-flankers-lose-their-sides-taken
    - safe: five-seats-flanker-loses-a-side-with-loot-safe
      taken: five-seats-flanker-loses-a-side-with-loot-taken
    - safe: six-seats-chain-of-lost-zones-safe
      taken: six-seats-chain-of-lost-zones-taken
    - safe: seven-seats-flanking-card-is-the-seventh-safe
      taken: seven-seats-flanking-card-is-the-seventh-taken
