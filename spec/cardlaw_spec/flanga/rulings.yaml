# Where Flanga's source can be read in more than one way. The default option comes first, and
# rules.md has the exact wording of each.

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

long_suit:
  rule: suit-doubling
  question: Which cards are doubled in a suit of five or more?
  source: It spells out suits of two, three and four cards, and goes no further.
  options:
    all_but_highest: All except the highest.
    three_lowest: Only the three lowest.
  default: all_but_highest
  why: The three cases given follow one pattern, and nothing suggests that the last is meant as a cap.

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

center_flank:
  rule: center-flank
  question: Where does a seat that holds the center flank?
  source: It speaks of a neighbouring zone in the singular, though the center has two.
  options:
    both: Into both sides, with the full points in each.
    none: Nowhere.
  default: both
  why: The source excepts no zone from flanking, and gives nobody a side to choose.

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
