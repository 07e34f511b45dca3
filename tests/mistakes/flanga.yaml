# Mistakes to plant in flanga.js of the JavaScript example. planting.py explains the keys.

- id: ace-worth-eleven
  rules: [values]
  mistake: An ace is worth 11.
  replace: '(isNumber(card) ? rankOf(card) : 0)'
  with: '(card[0] === "A" ? 11 : isNumber(card) ? rankOf(card) : 0)'

- id: ten-read-as-one
  rules: [values]
  mistake: A card's value is read from its first character, so a ten is worth 1.
  replace: '(isNumber(card) ? rankOf(card) : 0)'
  with: '(card[0] === "1" ? 1 : isNumber(card) ? rankOf(card) : 0)'

- id: idle-king-scores
  rules: [values]
  mistake: A King that lies face up scores 13.
  rulings: {lone_king: face_up}
  replace: return valueOf(card) * (isSuitDoubled
  with: 'return (isKing(card) ? 13 : valueOf(card)) * (isSuitDoubled'

- id: deal-in-blocks
  rules: [deal]
  mistake: The deck is cut into one block for each seat, not dealt singly.
  replace: index % seatCount(position)
  with: Math.floor((index * seatCount(position)) / 52)

- id: deal-remainder-to-seat-zero
  rules: [deal]
  mistake: The cards left after the last full round of the deal all go to seat 0.
  replace: index % seatCount(position)
  with: 'index < 52 - (52 % seatCount(position)) ? index % seatCount(position) : 0'

- id: deal-from-bottom
  rules: [deal]
  mistake: The deal starts from the last card named.
  replace: cards.forEach((card, index)
  with: cards.reverse().forEach((card, index)

- id: deal-counts-cards-only
  rules: [deal]
  mistake: A deal of 52 cards is accepted even if it names one twice.
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position) => listed || (verb === "deal" && position.phase === "deal" && words.length === 52),'

- id: draw-from-bottom
  rules: [draw]
  mistake: Hands are drawn from the bottom of the reserve.
  replace: .splice(0, HAND_SIZE)
  with: .splice(-HAND_SIZE)

- id: out-seat-draws
  rules: [draw]
  mistake: A seat that is out draws what is left of its reserve.
  replace: for (const seat of seats) position.hands
  with: for (const seat of allSeats(position)) position.hands

- id: seat-zero-always-bids-first
  rules: [draw]
  mistake: Seat 0 is first to bid even when it is out.
  replace: position.to_move = seats[0];
  with: position.to_move = 0;

- id: draw-keeps-last-card
  rules: [draw]
  mistake: A seat with exactly seven cards draws only six.
  replace: .splice(0, HAND_SIZE)
  with: .splice(0, Math.min(HAND_SIZE, position.reserves[seat].length - 1))

- id: bids-stop-at-out-seat
  rules: [bid]
  mistake: The bids are revealed as soon as the next seat is one that is out.
  replace:
    - if (next === undefined) revealBids
    - bids.find((card) => card !== king)]
  with:
    - if (next !== position.to_move + 1) revealBids
    - bids.find((card) => card !== king) ?? king]

- id: bids-not-cleared
  rules: [bid]
  mistake: The bids stay in `bids` after the reveal.
  replace: position.bids.fill(null);
  with: // The bids are left as they are.

- id: faces-not-listed-as-bids
  rules: [bid]
  mistake: '`legal` leaves out bids of faces, though they are accepted.'
  replace:
    - .map((card) => `bid ${card}`)
    - module.exports = {
  with:
    - .filter(isNumber).map((card) => `bid ${card}`)
    - 'module.exports = { accepts: (listed, [verb, ...words], position) => listed || (verb === "bid" && position.phase === "bid" && words.length === 1 && position.hands[position.to_move].includes(words[0])),'

- id: bid-ignores-surplus-word
  rules: [bid]
  mistake: A bid followed by a surplus word is accepted.
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position, rulings) => listed || (verb === "bid" && legal(position, rulings).includes(`bid ${words[0]}`)),'

- id: bids-land-by-count
  rules: [bid]
  mistake: Revealed bids go to seats 0, 1 and so on, without regard to seats that are out.
  replace: position.up.center[position.bids.indexOf(card)]
  with: position.up.center[position.bids.filter(Boolean).indexOf(card)]

- id: lead-hearts-over-diamonds
  rules: [lead]
  mistake: Between number bids of equal value, hearts beat diamonds.
  replace: if (isNumber(a) || isNumber(b)) return byValue(a, b);
  with: if (isNumber(a) || isNumber(b)) return valueOf(a) - valueOf(b) || "CDHS".indexOf(suitOf(a)) - "CDHS".indexOf(suitOf(b));

- id: lead-tie-to-lower-seat
  rules: [lead]
  mistake: Between number bids of equal value, the lower seat leads.
  replace:
    - if (isNumber(a) || isNumber(b)) return byValue(a, b);
    - bids.sort(byStrength).reverse()
  with:
    - if (isNumber(a) || isNumber(b)) return valueOf(a) - valueOf(b);
    - bids.sort((a, b) => byStrength(b, a))

- id: lead-ace-as-face
  rules: [lead]
  mistake: An ace that is bid ranks among the faces, so a face can beat it.
  replace: if (isNumber(a) || isNumber(b)) return
  with: if (valueOf(a) > 1 || valueOf(b) > 1) return

- id: lead-faces-by-letter
  rules: [lead]
  mistake: Faces of one suit are ranked as text, so the Queen beats the King.
  replace: 'bySuit(a, b) || byRank(a, b) :'
  with: 'bySuit(a, b) || a.localeCompare(b) :'

- id: lead-rank-first-ignores-suit
  rules: [lead]
  mistake: Between faces of one rank, the later seat leads whatever the suits.
  rulings: {face_bids: rank_first}
  replace: ': byRank(a, b) || bySuit(a, b);'
  with: ': byRank(a, b);'

- id: lead-after-effects
  rules: [bid-effects]
  mistake: The lead goes to the strongest bid that is still face up, if there is one.
  replace: hitInOrder(bids, rulings));
  with: hitInOrder(bids, rulings)); const showing = bids.find((card) => ownerOf(card, position.up.center) >= 0); if (showing) position.to_move = ownerOf(showing, position.up.center);

- id: bid-kings-take-separate-targets
  rules: [bid-effects]
  mistake: Two Kings that are bid hit different cards, not both the strongest.
  replace: (king) => [king, bids.find((card) => card !== king)]
  with: (king, index) => [king, bids.filter((card) => card !== king)[index] ?? king]

- id: bid-king-hits-all
  rules: [bid-effects]
  mistake: A King that is bid turns down every other bid, as a Queen does.
  replace: if (bids.some(isQueen))
  with: if (bids.some(isQueen) || bids.some(isKing))

- id: strongest-bid-king-hits-himself
  rules: [bid-effects]
  mistake: A King that is the strongest bid takes himself as target, and spares the others.
  replace: bids.find((card) => card !== king)]
  with: bids[0]]

- id: in-order-king-hits-latest
  rules: [bid-effects]
  mistake: A King that is bid hits the latest earlier bid, not the strongest.
  rulings: {bid_effects: in_order}
  replace: faceUp.shift()
  with: faceUp.pop()

- id: in-order-queen-hits-later-bids
  rules: [bid-effects]
  mistake: A Queen that is bid also turns down the bids that enter after her.
  rulings: {bid_effects: in_order}
  replace: if (isQueen(card)) faceUp = [];
  with: if (isQueen(card)) return bids;

- id: in-order-lone-king-always-down
  rules: [bid-effects]
  mistake: 'A King that is bid with no target turns down even under `lone_king: face_up`.'
  rulings: {bid_effects: in_order, lone_king: face_up}
  replace: '!isKing(card) || lone_king === "face_up"'
  with: '!isKing(card)'

- id: turn-wraps-to-seat-zero
  rules: [turns]
  mistake: After the last seat the turn goes to seat 0, even when it is out.
  replace: ?? seatsIn(position)[0]
  with: ?? 0

- id: turn-skips-one-out-seat
  rules: [turns]
  mistake: The turn passes over only one seat that is out, not two in a row.
  replace: laterSeatIn(position) ?? seatsIn(position)[0]
  with: '(position.to_move + (position.out.includes((position.to_move + 1) % seatCount(position)) ? 2 : 1)) % seatCount(position)'

- id: battle-ends-with-last-seat
  rules: [turns]
  mistake: The battle is settled when the highest seat empties its hand, whoever led.
  replace: position.hands.some((hand) => hand.length > 0)
  with: position.hands[seatsIn(position).at(-1)].length > 0

- id: last-queen-does-not-act
  rules: [turns]
  mistake: A Queen played as the last card of a battle does not act.
  replace: if (isQueen(card)) playQueen
  with: if (isQueen(card) && joined(position.hands).length > 0) playQueen

- id: last-king-does-not-act
  rules: [turns]
  mistake: A King played as the last card of a battle does not act.
  replace: if (isKing(card)) playKing
  with: if (isKing(card) && joined(position.hands).length > 0) playKing

- id: zone-holds-five
  rules: [turns]
  mistake: A seat may have no more than five face-up cards in a zone.
  replace: else actions.push(action);
  with: else if (position.up[zone][position.to_move].length < 5) actions.push(action);

- id: queen-spares-own-cards
  rules: [queen]
  mistake: A Queen leaves her own seat's other cards face up.
  replace: turnDown(position, zone, joined(position.up[zone]));
  with: turnDown(position, zone, [position.up[zone][position.to_move].at(-1), ...kingTargets(position, zone)]);

- id: queen-spares-jacks
  rules: [queen]
  mistake: A Queen leaves Jacks face up.
  replace: zone, joined(position.up[zone]));
  with: zone, joined(position.up[zone]).filter((card) => !isJack(card)));

- id: lone-queen-stays-up
  rules: [queen]
  mistake: A Queen played to a zone with no face-up card stays face up.
  replace: turnDown(position, zone, joined(position.up[zone]));
  with: if (joined(position.up[zone]).length > 1) turnDown(position, zone, joined(position.up[zone]));

- id: queen-overwrites-down-pile
  rules: [queen]
  mistake: A Queen replaces the zone's face-down piles, so cards already there vanish.
  replace: turnDown(position, zone, joined(position.up[zone]));
  with: position.down[zone] = position.up[zone].map((pile) => pile.splice(0));

- id: queen-hits-one-opponent
  rules: [queen]
  mistake: A Queen turns down the cards of her own seat and the next seat only.
  replace: zone, joined(position.up[zone]));
  with: zone, joined([position.to_move, laterSeatIn(position) ?? seatsIn(position)[0]].map((seat) => position.up[zone][seat])));

- id: king-cannot-hit-faces
  rules: [king]
  mistake: A King can target only number cards.
  replace: seat !== position.to_move));
  with: seat !== position.to_move)).filter(isNumber);

- id: king-may-decline
  rules: [king]
  mistake: A King is accepted without a target where there is one, though `legal` is right.
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position, rulings) => listed || (verb === "play" && words.length === 2 && legal(position, rulings).some((action) => action.startsWith(`play ${words.join(" ")} `))),'

- id: king-accepts-own-target
  rules: [king]
  mistake: A King is accepted with his own seat's card as target, though `legal` is right.
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position) => listed || (verb === "play" && position.phase === "play" && words.length === 3 && isKing(words[0]) && position.hands[position.to_move].includes(words[0]) && position.up[words[1]]?.[position.to_move].includes(words[2])),'

- id: king-takes-target-over
  rules: [king]
  mistake: A King's target lies face down under the King's seat.
  replace: if (target) turnDown(position, zone, [king, target]);
  with: if (target) { remove(target, position.up[zone][ownerOf(target, position.up[zone])]); position.down[zone][position.to_move].push(target); turnDown(position, zone, [king]); }

- id: bad-target-costs-the-king
  rules: [king]
  mistake: A King with a wrong target is rejected, but has already left the hand.
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position) => { const hand = position.hands[position.to_move] ?? []; if (!listed && verb === "play" && position.phase === "play" && words.length === 3 && isKing(words[0]) && hand.includes(words[0])) remove(words[0], hand); return listed; },'

- id: number-card-takes-target
  rules: [king]
  mistake: A surplus target after a card that is not a King is ignored, and the play accepted.
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position, rulings) => listed || (verb === "play" && words.length === 3 && !isKing(words[0]) && legal(position, rulings).includes(`play ${words[0]} ${words[1]}`)),'

- id: king-sees-first-opponent-only
  rules: [king]
  mistake: A King's targets come only from the first other seat with face-up cards in the zone.
  replace: joined(position.up[zone].filter((_, seat) => seat !== position.to_move))
  with: position.up[zone].find((pile, seat) => seat !== position.to_move && pile.length > 0) ?? []

- id: lone-king-needs-no-own-cards
  rules: [lone-king]
  mistake: A King cannot be played to a zone where only his own seat has face-up cards.
  replace: return allowsLoneKing(position, rulings) ?
  with: return allowsLoneKing(position, rulings) && position.up[zone][position.to_move].length === 0 ?

- id: lone-king-acts-as-queen
  rules: [lone-king]
  mistake: A King with no target turns his own seat's cards in the zone down with him.
  replace: turnDown(position, zone, [king]);
  with: playQueen(position, zone);

- id: forced-king-only-as-last-card
  rules: [lone-king]
  mistake: The exception for a hand of Kings applies only to a hand of one card.
  rulings: {lone_king: illegal}
  replace: position.hands[position.to_move].every(isKing)
  with: position.hands[position.to_move].length === 1

- id: forced-king-ignores-other-zones
  rules: [lone-king]
  mistake: A hand of Kings may play to an empty zone even when another zone has a target.
  rulings: {lone_king: illegal}
  replace: ' && ZONES.every((zone) => kingTargets(position, zone).length === 0)'
  with: ' && ZONES.some((zone) => kingTargets(position, zone).length === 0)'

- id: forced-king-stays-up
  rules: [lone-king]
  mistake: A King played under the exception stays face up.
  rulings: {lone_king: illegal}
  replace: else if (lone_king !== "face_up")
  with: else if (lone_king === "face_down")

- id: down-card-joins-suit
  rules: [face-down]
  mistake: A face-down card still makes its seat's lower cards of that suit count twice.
  replace: "suitedValue(card, pile, rulings));\n      return suited"
  with: "suitedValue(card, pile.concat(position.down[zone][seat]), rulings));\n      return suited"

- id: down-jack-blocks
  rules: [face-down]
  mistake: A face-down Jack still blocks flanks.
  replace: other !== seat && pile.some(isJack)
  with: other !== seat && pile.concat(position.down[zone][other]).some(isJack)

- id: down-jack-doubles
  rules: [face-down]
  mistake: A face-down Jack still doubles.
  replace: suited + jackBonus(piles, seat
  with: suited + jackBonus(piles.map((up, owner) => up.concat(position.down[zone][owner].filter(isJack))), seat

- id: down-cards-flank
  rules: [face-down]
  mistake: The holder's face-down number cards flank along with its face-up ones.
  replace: flankValue(position.up[zone][seat], rulings)
  with: flankValue(position.up[zone][seat].concat(position.down[zone][seat]), rulings)

- id: ten-sorted-as-text
  rules: [suit-doubling]
  mistake: The cards of a suit are sorted as text, so a ten is low and an ace is high.
  replace: if (rankOf(other) < rankOf(card)) lower++;
  with: if (other < card) lower++;

- id: face-joins-suit
  rules: [suit-doubling]
  mistake: A face counts as the highest card of its suit, so the highest number card is doubled.
  replace: ' || !isNumber(other)) continue;'
  with: ) continue;

- id: only-lowest-of-suit-doubled
  rules: [suit-doubling]
  mistake: Only the lowest card of a suit counts twice.
  replace: return higher > 0 && (
  with: return higher > 0 && lower === 0 && (

- id: suit-by-colour
  rules: [suit-doubling]
  mistake: Cards of one colour count as one suit.
  replace:
    - suitOf(other) !== suitOf(card)
    - else higher++;
  with:
    - '"DH".includes(suitOf(other)) !== "DH".includes(suitOf(card))'
    - else if (rankOf(other) > rankOf(card)) higher++;

- id: only-first-suit-doubled
  rules: [suit-doubling]
  mistake: When a seat has groups in two suits in a zone, only the stronger suit is doubled.
  replace: let lower = 0;
  with: if (SUITS.find((suit) => pile.filter((other) => isNumber(other) && suitOf(other) === suit).length > 1) !== suitOf(card)) return false; let lower = 0;

- id: three-below-highest
  rules: [suit-doubling]
  mistake: In a long suit the three cards below the highest count twice, not the three lowest.
  rulings: {long_suit: three_lowest}
  replace: '|| lower < 3)'
  with: '|| higher <= 3)'

- id: jack-redoubles-suited-card
  rules: [jack]
  mistake: A Jack takes the lowest number card even if its suit has doubled it already.
  replace: isNumber(card) && !isSuitDoubled(card, pile, rulings)
  with: isNumber(card)

- id: jack-skips-whole-suit
  rules: [jack]
  mistake: The highest card of a suit group is no candidate for a Jack.
  replace: '!isSuitDoubled(card, pile, rulings));'
  with: '!pile.some((other) => other !== card && isNumber(other) && suitOf(other) === suitOf(card)));'

- id: jack-picks-by-text
  rules: [jack]
  mistake: A Jack's candidates are sorted as text, so a ten is lowest and an ace highest.
  replace: joined(reach.map(candidatesIn)).sort(byValue)
  with: joined(reach.map(candidatesIn)).sort()

- id: jack-tie-to-lower-seat
  rules: [jack]
  mistake: Between candidates of equal value, a Jack doubles that of the lower seat.
  rulings: {jack_target: any}
  replace: joined(reach.map(candidatesIn)).sort(byValue)
  with: joined(reach.map(candidatesIn)).sort(byRank)

- id: jack-sees-suits-across-seats
  rules: [jack]
  mistake: A Jack's candidates are found as if all seats' cards formed suits together.
  rulings: {jack_target: any}
  replace: joined(reach.map(candidatesIn))
  with: candidatesIn(joined(reach))

- id: jack-only-earlier-cards
  rules: [jack]
  mistake: A Jack doubles only a card that comes before him in his seat's pile.
  replace: pile.filter((card) => isNumber(card) &&
  with: pile.filter((card, index) => index < pile.findLastIndex(isJack) && isNumber(card) &&

- id: third-jack-ignored
  rules: [jack-pair]
  mistake: No more than two Jacks double.
  replace: 'count: jacks, factor: 2'
  with: 'count: Math.min(jacks, 2), factor: 2'

- id: spare-jack-starts-again
  rules: [jack-pair]
  mistake: A Jack left over when the candidates run out starts again from the lowest.
  replace: candidates.slice(0, count)
  with: candidates.concat(candidates).slice(0, count)

- id: redouble-is-linear
  rules: [jack-pair]
  mistake: Three Jacks multiply the lowest candidate by 6, not 8.
  rulings: {more_jacks: redouble}
  replace: 2 ** jacks
  with: 2 * jacks

- id: opposing-jacks-count-once
  rules: [jack-pair]
  mistake: 'Jacks of different seats do not combine: only the seat with the most counts.'
  rulings: {jack_target: any}
  replace: sum(reach, (pile) => sum(pile, isJack))
  with: Math.max(...reach.map((pile) => sum(pile, isJack)))

- id: face-is-not-presence
  rules: [flank]
  mistake: A seat with only faces in a zone is not present there.
  replace: position.up[zone][seat].length > 0 ||
  with: position.up[zone][seat].some(isNumber) ||

- id: flank-needs-a-card-there
  rules: [flank]
  mistake: A seat flanks only into zones where it has a face-up card.
  replace: '!isBlocked(position, seat, next, rulings));'
  with: position.up[next][seat].length > 0 && !isBlocked(position, seat, next, rulings));

- id: flank-reaches-far-side
  rules: [flank]
  mistake: A flank from `left` also reaches `right`.
  replace: 'left: ["center"],'
  with: 'left: ["center", "right"],'

- id: flank-when-one-seat-absent
  rules: [flank]
  mistake: With three or more seats, the first seat present holds a zone if any seat is absent.
  replace: present.length === 1 ?
  with: present.length > 0 && present.length < seatsIn(position).length ?

- id: third-seat-not-present
  rules: [flank]
  mistake: Seats above 1 are forgotten when checking that seat 0 or 1 is alone in a zone.
  replace: 'return present.length === 1 ? present[0] : null;'
  with: 'return present.length === 1 || (present[0] < 2 && present[1] > 1) ? present[0] : null;'

- id: down-presence-only-for-sides
  rules: [flank]
  mistake: Face-down cards make a seat present at the sides but not in `center`.
  rulings: {presence: any_card}
  replace: presence === "any_card" &&
  with: presence === "any_card" && zone !== "center" &&

- id: center-flanks-left-only
  rules: [center-flank]
  mistake: A seat that holds `center` flanks into `left` alone.
  replace: 'center: ["left", "right"]'
  with: 'center: ["left"]'

- id: center-points-split
  rules: [center-flank]
  mistake: The points from `center` are shared between the two sides.
  replace: += flank.points
  with: += Math.floor(flank.points / flank.into.length)

- id: center-skips-held-side
  rules: [center-flank]
  mistake: A flank from `center` does not enter a side that another seat holds.
  replace: '!isBlocked(position, seat, next, rulings));'
  with: (zone !== "center" || [null, seat].includes(holderOf(position, next, rulings))) && !isBlocked(position, seat, next, rulings));

- id: center-holder-never-flanks
  rules: [center-flank]
  mistake: A seat that holds `center` does not flank from the sides either.
  rulings: {center_flank: none}
  replace: if (seat === null) return null;
  with: if (seat === null || (rulings.center_flank === "none" && holderOf(position, "center", rulings) === seat)) return null;

- id: flank-carries-jack-bonus
  rules: [flank-value]
  mistake: What a Jack doubles is also doubled in the flank.
  replace: return { seat, into, cards, points };
  with: 'return { seat, into, cards, points: points + jackBonus(position.up[zone], seat, rulings) };'

- id: highest-flanker-by-text
  rules: [flank-value]
  mistake: The highest flanking card is found by sorting text, so an ace is high and a ten low.
  rulings: {flank_value: highest}
  replace: numbers.sort(byValue)
  with: numbers.sort()

- id: highest-flanker-weaker-suit
  rules: [flank-value]
  mistake: Of two highest cards of equal value, the one of the weaker suit flanks.
  rulings: {flank_value: highest}
  replace: numbers.sort(byValue)
  with: numbers.sort((a, b) => byRank(a, b) || bySuit(b, a))

- id: suited-flank-ignores-long-suit
  rules: [flank-value]
  mistake: A suited flank doubles all but the highest even under `three_lowest`.
  rulings: {flank_value: suited, long_suit: three_lowest}
  replace: const suited = (card) => suitedValue(card, pile, rulings);
  with: 'const suited = (card) => suitedValue(card, pile, { long_suit: "all_but_highest" });'

- id: own-jack-blocks
  rules: [jack-block]
  mistake: A Jack blocks his own seat's flanks too.
  replace: other !== seat && pile.some(isJack)
  with: pile.some(isJack)

- id: one-block-stops-both-sides
  rules: [jack-block]
  mistake: A Jack on one side stops the flank from `center` into both.
  replace: if (into.length === 0) return null;
  with: if (into.length === 0 || into.length < flankable(zone, rulings).length) return null;

- id: own-jack-cancels-block
  rules: [jack-block]
  mistake: A seat's own Jack in a zone cancels an opposing Jack's block.
  replace: if (jack_block === "outgoing") return false;
  with: if (jack_block === "outgoing" || position.up[zone][seat].some(isJack)) return false;

- id: jack-blocks-only-in-center
  rules: [jack-block]
  mistake: A Jack at a side does not block the flank from `center`.
  replace: if (jack_block === "outgoing") return false;
  with: if (jack_block === "outgoing" || zone !== "center") return false;

- id: two-flanks-do-not-add
  rules: [total]
  mistake: A seat that holds both sides gets only the flank from `left` in `center`.
  replace: if (flank) for (const next
  with: if (flank && !(zone === "right" && flankFrom(position, "left", rulings)?.seat === flank.seat)) for (const next

- id: seat-zero-flank-is-falsy
  rules: [total]
  mistake: Flanks from `center` are left out of seat 0's totals.
  replace: if (flank) for (const next
  with: if (flank && (flank.seat || zone !== "center")) for (const next

- id: flank-replaces-total
  rules: [total]
  mistake: A seat's total is the greater of its own cards and a flank, not their sum.
  replace: totals[next][flank.seat] += flank.points
  with: totals[next][flank.seat] = Math.max(totals[next][flank.seat], flank.points)

- id: zones-settled-one-by-one
  rules: [capture]
  mistake: Each zone is judged after the one before it has been cleared.
  replace: winnerOf(totals[zone])
  with: winnerOf(scores(position, rulings)[zone])

- id: winner-needs-a-card
  rules: [capture]
  mistake: A seat that wins a zone by flanking points alone takes nothing.
  replace:
    - winner === null || saved
    - const winner = winnerOf(totals[zone]);
  with:
    - winner === null || !present[winner] || saved
    - const winner = winnerOf(totals[zone]); const present = position.up[zone].map((pile, seat) => pile.length + position.down[zone][seat].length > 0);

- id: down-cards-are-not-loot
  rules: [capture]
  mistake: Face-down cards go back to their own seats.
  replace: const saved = savedFlankers(position, rulings);
  with: const saved = savedFlankers(position, rulings).concat(ZONES.flatMap((zone) => joined(position.down[zone])));

- id: totals-compared-as-text
  rules: [capture]
  mistake: Totals are sorted as text, so 9 beats 10.
  replace: Math.max(...totals)
  with: '[...totals].sort().at(-1)'

- id: tie-to-lower-seat
  rules: [tie]
  mistake: A tie above 0 is won by the lower seat.
  replace: seat === totals.lastIndexOf(highest) ?
  with: highest > 0 || seat === totals.lastIndexOf(highest) ?

- id: any-tie-voids-zone
  rules: [tie]
  mistake: A tie above 0 for a lower place also leaves the zone without a winner.
  replace: seat === totals.lastIndexOf(highest) ?
  with: totals.every((total, index) => total === 0 || totals.indexOf(total) === index) && seat === totals.lastIndexOf(highest) ?

- id: untied-seat-loses-cards
  rules: [tie]
  mistake: In a tie, the cards of seats with lower totals go to the first tied seat.
  replace: 'saved.includes(card) ? seat : winner;'
  with: 'saved.includes(card) ? (winner === null && totals[zone][seat] < Math.max(...totals[zone]) ? totals[zone].indexOf(Math.max(...totals[zone])) : seat) : winner;'

- id: holder-wins-at-zero
  rules: [tie]
  mistake: A seat that holds a zone wins it even when every total is 0.
  replace: winnerOf(totals[zone])
  with: 'winnerOf(totals[zone]) ?? (Math.max(...totals[zone]) === 0 ? holderOf(position, zone, rulings) : null)'

- id: blocked-flankers-saved
  rules: [flank-return]
  mistake: A holder's number cards are saved even if they were blocked everywhere.
  replace: flankFrom(position, zone, rulings)?.cards
  with: 'flankFrom(position, zone, { ...rulings, jack_block: "outgoing" })?.cards'

- id: faces-saved-with-flankers
  rules: [flank-return]
  mistake: A holder's face-up faces are saved along with its flanking cards.
  rulings: {jack_block: outgoing}
  replace: return { seat, into, cards, points };
  with: 'return { seat, into, cards: cards.concat(position.up[zone][seat].filter((card) => !isNumber(card))), points };'

- id: center-flankers-not-saved
  rules: [flank-return]
  mistake: Only cards that flank from a side are saved.
  replace: return ZONES.flatMap((zone) => flankFrom
  with: return ["left", "right"].flatMap((zone) => flankFrom

- id: all-numbers-saved-under-highest
  rules: [flank-return]
  mistake: All the holder's number cards are saved, though only the highest flanked.
  rulings: {flank_value: highest}
  replace: 'return { cards, points: sum'
  with: 'return { cards: numbers, points: sum'

- id: unflanked-center-saved
  rules: [flank-return]
  mistake: Cards that hold `center` are saved, though they did not flank.
  rulings: {center_flank: none}
  replace: flankFrom(position, zone, rulings)?.cards
  with: 'flankFrom(position, zone, { ...rulings, center_flank: "both" })?.cards'

- id: seven-cards-is-out
  rules: [defeat]
  mistake: A seat with exactly seven cards is out.
  replace: .length < HAND_SIZE
  with: .length <= HAND_SIZE

- id: six-cards-stays-in
  rules: [defeat]
  mistake: A seat with six cards stays in.
  replace: .length < HAND_SIZE
  with: .length < HAND_SIZE - 1

- id: one-defeat-a-battle
  rules: [defeat]
  mistake: Only one seat goes out in a battle, however many are short of cards.
  replace: position.out = allSeats(position).filter((seat) => position.reserves[seat].length < HAND_SIZE);
  with: position.out.push(...seatsIn(position).filter((seat) => position.reserves[seat].length < HAND_SIZE).slice(0, 1));

- id: out-seat-listed-again
  rules: [defeat]
  mistake: A seat that was already out is added to `out` again after each battle.
  replace:
    - position.out = allSeats
    - .length < HAND_SIZE);
  with:
    - position.out = position.out.concat(allSeats
    - .length < HAND_SIZE));

- id: first-defeat-ends-game
  rules: [defeat]
  mistake: The game is over as soon as any seat is out.
  replace: seatsIn(position).length === 1 ?
  with: position.out.length > 0 ?

- id: shuffle-without-out-seats
  rules: [reshuffle]
  mistake: A shuffle that leaves out the cards of seats that are out is accepted.
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position) => listed || (verb === "shuffle" && position.phase === "shuffle" && new Set(words).size === words.length && seatsIn(position).every((seat) => position.reserves[seat].every((card) => words.includes(card)))),'

- id: shuffle-drops-out-reserves
  rules: [reshuffle]
  mistake: A shuffle empties the reserves of seats that are out.
  replace: position.reserves.map(reorder)
  with: 'position.reserves.map((reserve, seat) => (position.out.includes(seat) ? [] : reorder(reserve)))'

- id: shuffle-orders-hand-only
  rules: [reshuffle]
  mistake: A shuffle picks the right seven cards to draw, but leaves the rest in their old order.
  replace: cards.filter((card) => reserve.includes(card));
  with: '[...new Set([...cards.filter((card) => reserve.includes(card)).slice(0, HAND_SIZE), ...reserve])];'

- id: shuffle-after-game-over
  rules: [reshuffle]
  mistake: A shuffle is accepted when the game is over.
  replace:
    - module.exports = {
    - bids.find((card) => card !== king)]
  with:
    - 'module.exports = { accepts: (listed, [verb, ...words], position) => listed || (verb === "shuffle" && position.phase === "over" && words.length === 52 && new Set(words).size === 52),'
    - bids.find((card) => card !== king) ?? king]
