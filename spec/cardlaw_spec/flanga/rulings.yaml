# Where Flanga's source is silent or can be read in more than one way. The default option comes
# first, and rules.md has the exact wording of each. ../own.md explains `strained`, and the
# keys from `arises` on. Players read those before it, so there a seat is called a player.

odd_cards:
  rule: deal
  question: What becomes of the odd cards when 52 do not divide among the players?
  source: >-
    It deals the deck in halves with no remainder (bez ostatka), which three, five, six or seven
    players cannot do evenly.
  options:
    dealt: They are dealt too, so the first players get one more.
    set_aside: They are set aside for the whole game.
  default: dealt
  why: >-
    With no remainder is most simply read as no card left undealt. `set_aside` keeps the shares
    equal, as halves are, but sits badly with those words.
  arises: A deal to a number of seats that does not divide 52.
  decides: The reserves.
  bounds: >-
    No card is dealt twice, each seat gets at least an even share, and none gets two more than
    another.

loot_mixing:
  rule: reshuffle
  question: Is the whole reserve shuffled before a battle?
  source: >-
    It has the loot mixed into the reserve (umešaju), which need not disturb the order of the cards
    that are there.
  options:
    whole_reserve: Yes, all of it.
  default: whole_reserve
  why: Nobody has seen the order of a reserve, so players could not tell the two apart.
  arises: Never in a request, since the action `shuffle` names the order.
  decides: Nothing that an engine reports.
  bounds: An adapter arranges each reserve as `shuffle` names it.

bid_timing:
  rule: bid
  question: Is the lead decided once a battle, or before every exchange of cards?
  source: It repeats the bid in every turn (potez), and then has the rest of the hand played openly.
  options:
    each_battle: Once, by the bids that open the battle.
  default: each_battle
  why: >-
    The source has the rest of the hand played face up, to the last card, which leaves no card for a
    second bid.
  arises: A play in mid-battle leaves all the seats still in with hands of one size.
  decides: >-
    `phase` and `to_move`.
  bounds: Play or bidding goes on, with a seat that is still in. In play, each seat then has a turn.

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
  why: >-
    The source gives the faces their 0 in the middle of its account of the bid, so any two are
    level, and the suit is the only tie-break that it knows. `rank_first` is closer to its word for
    what must be equal, which is rank and not value.
  arises: Every bid is a face, and they are not all of one rank.
  decides: >-
    `to_move`.
  bounds: Of two bids of one rank, the weaker suit does not lead.

bid_effects:
  rule: bid-effects
  question: Does a Queen or King act when it is bid?
  source: >-
    It counts the revealed bids as played cards, and does not say how a Queen or King acts among
    cards that are shown at the same moment.
  options:
    together: Yes, and all the bids act at the same moment.
    in_order: Yes, one after another, the strongest bid first.
    inert: No, it lies face up and does nothing.
    all_land: Yes, all the bids land and then act, the strongest first.
  default: together
  strained: {inert: F8}
  why: >-
    A bid is a played card, so it has its power; and bids are revealed at once, so none comes first.
    `inert` sits badly with the text, which treats the bids as played and excepts no face.
  arises: A Queen or a King is bid.
  decides: Which bids lie face down.
  bounds: >-
    Every bid lies in `center`, under its seat. Unless a Queen turns down, no more other cards do
    than Kings.

play_order:
  rule: turns
  question: In which order do three or more players follow the leader?
  source: It allows more than two players, and gives rules for two.
  options:
    by_seat: Round the table.
  default: by_seat
  why: Play goes round the table in most card games, and nobody need remember who bid what.
  arises: After a play, two or more seats have the largest hand, and three or more are still in.
  decides: >-
    `to_move`.
  bounds: No seat plays again before every other has.

king_reach:
  rule: king
  question: May a King name a card that is face down already?
  source: It has him destroy an opposing card in his zone, and does not say that it must be face up.
  options:
    face_up: No, only a face-up one.
  default: face_up
  why: To destroy a card is to turn it over, which cannot be done twice.
  arises: A King is in hand, and another seat has a face-down card in a zone.
  decides: Whether he may name that card, and whether he must.
  bounds: He names no card of his own seat, or of another zone.

king_declines:
  rule: king
  question: May a King who has a target leave it alone?
  source: >-
    It lets the player choose the card (po izboru), and does not say whether none may be chosen.
  options:
    never: No, he must take one.
    freely: Yes, and he is then played as if he had none.
  default: never
  why: >-
    The source says that he destroys a card, and not that he may. `freely` stretches a choice of
    which card into a choice of whether.
  arises: A King is in hand, and has a target in a zone.
  decides: Whether he may be played there without one.
  bounds: Each target may still be named.
  no_variants: [never]

lone_king:
  rule: lone-king
  question: What happens to a King played where he has no target?
  source: It describes only a King who finds an opposing card to destroy.
  options:
    face_down: He turns face down alone.
    face_up: He stays face up and does nothing.
    illegal: The play is forbidden, unless there is no other.
  default: face_down
  strained: {illegal: F11}
  why: >-
    The source lets a card go to any zone, and the King that it describes ends face down. `illegal`
    sits badly with that free choice of zone.
  arises: A King is in hand, and has no target in a zone.
  decides: Whether he may be played there, and whether he then lies face down.
  bounds: He names no card, and turns no other.

long_suit:
  rule: suit-doubling
  question: Which cards are doubled in a suit of five or more?
  source: It spells out suits of two, three and four cards, and goes no further.
  options:
    all_but_highest: All except the highest.
    three_lowest: Only the three lowest.
  default: all_but_highest
  why: >-
    The three cases given follow one pattern, and nothing suggests that the last is meant as a cap.
  arises: A seat has five or more number cards of one suit face up in a zone.
  decides: Its total there.
  bounds: The three lowest count twice, and the highest is not doubled by its suit.
  no_variants: [all_but_highest, three_lowest]

suit_scope:
  rule: suit-doubling
  question: Do the cards of different players make a suit together?
  source: It speaks of two number cards of one suit, and not of whose they are.
  options:
    by_seat: No, each player's cards are counted apart.
  default: by_seat
  why: The doubling changes a sum, and each sum is made of one player's cards.
  arises: Two seats have face-up number cards of one suit in a zone.
  decides: The total of each seat that has a lower one.
  bounds: No card is doubled twice by its suit, nor is the highest of the suit at all.

jack_target:
  rule: jack
  question: Whose cards may a Jack double?
  source: It locates the doubled card by zone (u toj zoni) and names no owner.
  options:
    own: Only those of whoever played him.
    any: Anyone's, so he may help an opponent.
  default: own
  why: >-
    Each player has a total, and where the source means an opponent's card, as with the King, it
    says so. `any` is the more literal reading, since the source names the zone and no owner.
  arises: >-
    Another seat has an undoubled card as low as any that a Jack would double for his own seat, or
    he has none to double.
  decides: The totals in his zone.
  bounds: >-
    Jacks double each seat's candidates from the lowest up, and no more of them than there are
    Jacks.
  no_variants: [own]

jack_tie:
  rule: jack
  question: Which card does a Jack double when two players have the lowest value?
  source: It speaks of the lowest card in the zone as if there were only one.
  options:
    weaker_suit: The one of the weaker suit.
    his_seat: That of whoever played him, and otherwise the one of the weaker suit.
  default: weaker_suit
  why: The order of suits is the only tie-break that the source knows.
  arises: >-
    Under `jack_target: any`, two seats have candidates of a value that the Jacks reach.
  decides: The totals in his zone.
  bounds: >-
    Jacks double each seat's candidates from the lowest up, and no more of them than there are
    Jacks.

jack_timing:
  rule: jack
  question: Does a Jack double a card that is laid after him?
  source: >-
    It says that the Queen acts at the moment she is played, and gives the Jack no such moment.
  options:
    at_reckoning: Yes, he acts on the zone as it stands when it is added up.
  default: at_reckoning
  why: He passes over cards that their suit has doubled, and that is known only at the end.
  arises: >-
    A zone's face-up cards have changed while a Jack lay there. A Jack in a loaded position counts
    as laid last.
  decides: The totals in his zone.
  bounds: No more cards are doubled than there are Jacks.

more_jacks:
  rule: jack-pair
  question: What do several Jacks do when they could double the same card?
  source: It speaks of one Jack only, who passes over cards that their suit has doubled.
  options:
    next_lowest: Each doubles a different card, from the lowest up.
    once: Between them they double the lowest card once.
    redouble: Each doubles the same lowest card again.
  default: next_lowest
  why: >-
    Every Jack keeps his power, and the one case that the source gives has him avoid doubling a card
    twice. `redouble` goes against that case, and `once` leaves a Jack with no effect.
  arises: Two or more Jacks share a candidate.
  decides: The totals in their zone.
  bounds: The lowest candidate is doubled, and other candidates only from the lowest up.
  no_variants: [next_lowest, once]

presence:
  rule: flank
  question: Which cards make a player present in a zone, and so stop a rival's flank?
  source: >-
    It makes flanking depend on who has a card in a zone, without saying whether a
    face, or a card that has been turned over, is one.
  options:
    face_up: Any face-up card.
    any_card: Any card, face up or face down.
    numbers: Only a face-up number card.
  default: face_up
  why: >-
    The source has a Queen cancel cards, and denies a King and his victim any bearing on the result;
    stopping a flank would be one. `any_card` sits badly with the second of these. `numbers` sits
    badly with the condition for a flank, which speaks of a card and not of a number card.
  arises: >-
    A seat has number cards in a zone where the other seats have only faces or face-down cards.
  decides: Whether it flanks from there.
  bounds: A flank adds what any other would.

flank_timing:
  rule: flank
  question: When is it judged whether a card flanks?
  source: >-
    It has a card flank when its owner has one in the zone and the opponent has none, and does not
    say at which moment.
  options:
    at_reckoning: When the zones are added up, as they then stand.
  default: at_reckoning
  why: >-
    Every first card in a zone is unopposed for a moment, and the source treats a flank as part of
    the sum.
  arises: >-
    A seat has number cards in a zone that it holds, or held, and the holder has changed. A loaded
    position has no past.
  decides: Which of those cards flank.
  bounds: A flank adds only the points of the seat's own cards in that zone.

flank_rivals:
  rule: flank
  question: With three or more players, how many rivals must be absent for a flank?
  source: It allows more than two players, and gives rules for two.
  options:
    all: All of them.
  default: all
  why: A flank is the reward for a zone that nobody contests.
  arises: >-
    Three or more seats are still in, and a seat has number cards in a zone with one rival present
    and another absent.
  decides: Whether it flanks from there.
  bounds: A flank adds what any other would.

flank_chain:
  rule: flank
  question: Are points that flank into the center passed on to the far side?
  source: >-
    It has a card act on the neighbouring zone, and does not say whether that counts as being there.
  options:
    stops: No, they stay where they arrive.
  default: stops
  why: The source says that a flanking card is only added to the sum.
  arises: A seat flanks from a side into `center`, where no other seat is present.
  decides: Its total on the far side.
  bounds: No more is passed on than arrived.

flank_entry:
  rule: flank
  question: What can a flank do in a zone where its player has no card?
  source: >-
    It adds a flanking card to the sum next door, and does not foresee that there may be no card
    there to add it to.
  options:
    wins: It counts, and can win the zone.
    no_flank: Nothing; it does not enter.
    cannot_win: It counts, but only a player with a card there can win the zone.
  default: wins
  why: >-
    The source gives a zone to whoever is stronger, and asks of a flank only that the card be
    unopposed where it lies. The other options each add a condition that it lacks.
  arises: A seat flanks into a zone where it has no face-up number card.
  decides: Whether the points count there, and who wins that zone.
  bounds: The zone goes to the highest total with or without those points.
  no_variants: [wins]

flank_home:
  rule: flank
  question: Does a flanking card still count in its own zone?
  source: >-
    It has the card act on the neighbouring zone, and does not say whether it goes on counting in
    its own.
  options:
    counts: Yes, it counts in both.
    leaves: No, it counts only where it flanks.
  default: counts
  strained: {leaves: F12}
  why: >-
    The source has the card act from (iz) its own zone (F28), so it stays there, and it adds up all
    of a player's cards in each zone (F12). `leaves` sits badly with that sum.
  arises: A seat's cards flank.
  decides: Its total in their own zone.
  bounds: They count there in full, or without what they add next door, or not at all.
  no_variants: [counts]

center_flank:
  rule: center-flank
  question: Where does a player who is alone in the center flank?
  source: It speaks of a neighbouring zone in the singular, though the center has two.
  options:
    both: Into both sides, with the full points in each.
    none: Nowhere.
  default: both
  why: >-
    The source's condition for a flank holds in any zone, and each side is a neighbour of the
    center, so it applies to both. Where a player has a choice, as with the King, the source says
    so, and it never divides a card's points. The singular fits the usual case, a flank from a side,
    since the bids start both players in the center. `none` sits badly with the text, as it needs an
    exception that is not there.
  arises: A seat holds `center` with a number card.
  decides: Its totals at the sides.
  bounds: Each side gets the points of all its flanking cards, of some, of none, or half of them.
  no_variants: [both, none]

flank_value:
  rule: flank-value
  question: Which of a player's cards flank, and for how many points?
  source: >-
    It describes one flanking card, which adds its points and makes no suit. Several cards in the
    held zone are not discussed.
  options:
    plain: All the number cards, at their plain values.
    suited: All the number cards, with the suit doubling of their own zone.
    highest: Only the highest number card, at its plain value.
    lone: A number card that is the player's only one there, at its plain value.
    doubled: All the number cards, with all the doubling of their own zone, a Jack's too.
  default: plain
  strained: {suited: F26, doubled: F27}
  why: >-
    Each card meets the source's condition by itself, and the source keeps suits and the powers of
    faces out of flanking. `highest` and `lone` lean on its singular alone. `suited` sits badly with
    what it says of suits, and `doubled` with what it says of faces too, unless both are said only
    of the zone flanked into.
  arises: A seat holds a zone with a number card and another face-up card.
  decides: The points that it flanks with.
  bounds: >-
    All its number cards flank, or one, or none, each at its plain value or with the doubling of its
    own zone.

jack_block:
  rule: jack-block
  question: Which flanks does a Jack stop?
  source: >-
    It has him prevent opposing cards from flanking, with a phrase (u svojoj zoni) that may mean
    where the points arrive or where the cards lie.
  options:
    incoming: Other players' flanks into his zone.
    outgoing: Only other players' flanks out of his zone.
  default: incoming
  why: >-
    The source gives the block as a power of the Jack's own. A flank out of his zone needs his owner
    to have no card there, so any card stops it, and under `outgoing` his power adds nothing. The
    source also has a flanking card act on the zone next door, so that is where a flank takes place
    and can be stopped. `outgoing` fits the order of the words, but has a point only if it takes
    a number card to stop a flank.
  arises: >-
    A seat holds a zone with a number card, and another seat has a face-up Jack there or next door.
  decides: Whether it flanks past that Jack.
  bounds: A flank adds what any other would.
  no_variants: [incoming, outgoing]

third_seat:
  rule: tie
  question: Who gets the cards of a player who trails in a zone where others tie?
  source: It allows more than two players, and gives rules for two.
  options:
    returned: That player takes them back.
  default: returned
  why: Nobody has won the zone, and in a tie the source has everyone take back their own.
  arises: A battle ends with a tie in a zone where a seat that is not tied has cards.
  decides: Who takes that seat's cards.
  bounds: Each tied seat takes back its own, and no card is lost.

flank_return:
  rule: flank-return
  question: Who gets flanking cards when their own zone is lost to points flanked in?
  source: >-
    It gives a flanking card back to its owner when the opponent wins the zone flanked into. Losing
    the zone where the card lies is not discussed.
  options:
    safe: They go back to their owner.
    taken: The zone's winner takes them with the rest.
    if_beaten: They go back only if another player won a zone that they flanked into.
    unopposed: They go back to their owner, even if a Jack blocked their flank.
  default: safe
  strained: {taken: F28}
  why: >-
    The only fate that the source gives a flanking card is to return to its owner's reserve.
    `if_beaten` is the literal text, though a player may then lose a card by winning next door.
    `taken` sits badly with the text: an opponent who wins both zones gets the very card that the
    source sends home. `unopposed` saves cards that never flanked, which the source gives to the
    zone's winner.
  arises: A battle ends in which a seat loses a zone where it alone has face-up number cards.
  decides: Who takes that seat's cards from the zone.
  bounds: Each goes to the winner or back to that seat.

leftovers:
  rule: defeat
  question: With three or more players, what becomes of a beaten player's last cards?
  source: It allows more than two players, and gives rules for two.
  options:
    kept: That player keeps them, out of play.
  default: kept
  why: The source moves cards between players only as loot.
  arises: A seat with cards is beaten, in a game for three or more.
  decides: Where those cards go.
  bounds: No other card moves.

ending:
  rule: defeat
  question: With three or more players, does play go on after one is beaten?
  source: >-
    It plays until someone (neko) runs out of cards and has lost, which settles a game for two only.
  options:
    last_standing: Yes, until one player is left.
  default: last_standing
  why: >-
    The source says that the player has lost, and names no winner among the rest. Its words would also
    bear ending the game at the first defeat.
  arises: A seat is beaten, and two or more are still in.
  decides: >-
    `phase` and `out`.
  bounds: The beaten seat is out, and another is not.
