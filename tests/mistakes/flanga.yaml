# Mistakes to plant in tests/release/engine/flanga.js. planting.py explains the keys.
#
# Each has one label, given by a model from the source and the mistake's description:
#   contradicts: F7        It breaks that statement of the game's source.md.
#   contradicts: protocol  It breaks the protocol or loses cards, whatever the reading.
#   departs: RULING        It only departs from a default or a listed option: a reader of the source
#                          could fairly have meant it, or the source says nothing there.
#   departs: convention    It touches only our notation or conventions, and no ruling fits.

- id: ace-worth-eleven
  rules: [values]
  mistake: An ace is worth 11.
  contradicts: F24
  replace: '(isNumber(card) ? rankOf(card) : 0)'
  with: '(card[0] === "A" ? 11 : isNumber(card) ? rankOf(card) : 0)'

- id: ten-read-as-one
  rules: [values]
  mistake: A card's value is read from its first character, so a ten is worth 1.
  contradicts: F12
  replace: '(isNumber(card) ? rankOf(card) : 0)'
  with: '(card[0] === "1" ? 1 : isNumber(card) ? rankOf(card) : 0)'

- id: idle-king-scores
  rules: [values]
  mistake: A King that lies face up scores 13.
  contradicts: F9
  rulings: {lone_king: face_up}
  replace: return valueOf(card) * (isSuitDoubled
  with: 'return (isKing(card) ? 13 : valueOf(card)) * (isSuitDoubled'

- id: ten-valued-by-last-digit
  rules:
  - values
  mistake: The value is read from the character before the suit, so a ten is worth 0.
  contradicts: F12
  replace: '(isNumber(card) ? rankOf(card) : 0)'
  with: '(isNumber(card) ? rankOf(card) % 10 : 0)'

- id: deal-in-blocks
  rules: [deal]
  mistake: The deck is cut into one block for each seat, not dealt singly.
  contradicts: F2
  replace: index % seatCount(position)
  with: Math.floor((index * seatCount(position)) / 52)

- id: deal-remainder-to-seat-zero
  rules: [deal]
  mistake: The cards left after the last full round of the deal all go to seat 0.
  contradicts: F2
  replace: index % seatCount(position)
  with: 'index < 52 - (52 % seatCount(position)) ? index % seatCount(position) : 0'

- id: deal-from-bottom
  rules: [deal]
  mistake: The deal starts from the last card named.
  departs: convention
  replace: cards.forEach((card, index)
  with: cards.reverse().forEach((card, index)

- id: deal-counts-cards-only
  rules: [deal]
  mistake: A deal of 52 cards is accepted even if it names one twice.
  contradicts: protocol
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position) => listed || (verb === "deal" && position.phase === "deal" && words.length === 52),'

- id: deal-in-packets-of-seven
  rules:
  - deal
  mistake: The deal goes round in packets of seven cards, not singly.
  contradicts: F2
  replace: position.reserves[index % seatCount(position)]
  with: position.reserves[Math.floor(index / HAND_SIZE) % seatCount(position)]

- id: odd-cards-all-to-seat-zero
  rules:
  - deal
  mistake: Whole rounds are dealt properly, and all the cards left over go to seat 0.
  contradicts: F2
  replace: position.reserves[index % seatCount(position)]
  with: 'position.reserves[index >= 52 - (52 % seatCount(position)) ? 0 : index % seatCount(position)]'

- id: empty-deal-accepted
  rules: [deal, reshuffle]
  mistake: A `deal` or `shuffle` that names no card is accepted.
  contradicts: protocol
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position) => listed || (words.length === 0 && verb === position.phase && ["deal", "shuffle"].includes(verb)),'

- id: draw-from-bottom
  rules: [draw]
  mistake: Hands are drawn from the bottom of the reserve.
  contradicts: F4
  replace: .splice(0, HAND_SIZE)
  with: .splice(-HAND_SIZE)

- id: out-seat-draws
  rules: [draw]
  mistake: A seat that is out draws what is left of its reserve.
  contradicts: F30
  replace: for (const seat of seats) position.hands
  with: for (const seat of allSeats(position)) position.hands

- id: seat-zero-always-bids-first
  rules: [draw]
  mistake: Seat 0 is first to bid even when it is out.
  contradicts: F30
  replace: position.to_move = seats[0];
  with: position.to_move = 0;

- id: draw-keeps-last-card
  rules: [draw]
  mistake: A seat with exactly seven cards draws only six.
  contradicts: F4
  replace: .splice(0, HAND_SIZE)
  with: .splice(0, Math.min(HAND_SIZE, position.reserves[seat].length - 1))

- id: draw-pops-the-end
  rules:
  - draw
  mistake: The hand is drawn from the bottom of the reserve.
  contradicts: F4
  replace: position.hands[seat] = position.reserves[seat].splice(0, HAND_SIZE);
  with: position.hands[seat] = position.reserves[seat].splice(-HAND_SIZE);

- id: first-bidder-zero-or-one
  rules:
  - draw
  mistake: After the draw seat 0 is to move, or seat 1 if seat 0 is out, even when seat 1 is out too.
  contradicts: F30
  replace: position.to_move = seats[0];
  with: 'position.to_move = position.out.includes(0) ? 1 : 0;'

- id: bids-stop-at-out-seat
  rules: [bid]
  mistake: The bids are revealed as soon as the next seat is one that is out.
  contradicts: F5
  replace:
    - if (next === undefined) revealBids
    - bids.find((card) => card !== king)]
  with:
    - if (next !== position.to_move + 1) revealBids
    - bids.find((card) => card !== king) ?? king]

- id: bids-not-cleared
  rules: [bid]
  mistake: The bids stay in `bids` after the reveal.
  contradicts: protocol
  replace: position.bids.fill(null);
  with: // The bids are left as they are.

- id: faces-not-listed-as-bids
  rules: [bid]
  mistake: '`legal` leaves out bids of faces, though they are accepted.'
  contradicts: protocol
  replace:
    - .map((card) => `bid ${card}`)
    - module.exports = {
  with:
    - .filter(isNumber).map((card) => `bid ${card}`)
    - 'module.exports = { accepts: (listed, [verb, ...words], position) => listed || (verb === "bid" && position.phase === "bid" && words.length === 1 && position.hands[position.to_move].includes(words[0])),'

- id: bid-ignores-surplus-word
  rules: [bid]
  mistake: A bid followed by a surplus word is accepted.
  departs: convention
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position, rulings) => listed || (verb === "bid" && legal(position, rulings).includes(`bid ${words[0]}`)),'

- id: bids-land-by-count
  rules: [bid]
  mistake: Revealed bids go to seats 0, 1 and so on, without regard to seats that are out.
  contradicts: F8
  replace: position.up.center[position.bids.indexOf(card)]
  with: position.up.center[position.bids.filter(Boolean).indexOf(card)]

- id: bidding-stops-at-a-gap
  rules:
  - bid
  mistake: Once two bids are in, meeting a seat that is out ends the bidding, though later seats have yet to bid.
  contradicts: F5
  replace: const next = laterSeatIn(position);
  with: "const gap = position.out.includes(position.to_move + 1) && position.bids.filter(Boolean).length > 1;\n  const next = gap ? undefined : laterSeatIn(position);"

- id: faces-bid-only-when-forced
  rules:
  - bid
  mistake: A face may be bid only from a hand with no number card.
  contradicts: F5
  replace: return position.hands[position.to_move].map((card) => `bid ${card}`);
  with: "const hand = position.hands[position.to_move];\n  return (hand.some(isNumber) ? hand.filter(isNumber) : hand).map((card) => `bid ${card}`);"

- id: bid-sorts-reserve
  rules: [bid]
  mistake: A bid leaves the bidder's reserve in deck order.
  departs: convention
  replace: position.bids[position.to_move] = card;
  with: |-
    position.bids[position.to_move] = card;
      position.reserves[position.to_move].sort((a, b) => DECK.indexOf(a) - DECK.indexOf(b));

- id: lead-hearts-over-diamonds
  rules: [lead]
  mistake: Between number bids of equal value, hearts beat diamonds.
  contradicts: F10
  replace: if (isNumber(a) || isNumber(b)) return byValue(a, b);
  with: if (isNumber(a) || isNumber(b)) return valueOf(a) - valueOf(b) || "CDHS".indexOf(suitOf(a)) - "CDHS".indexOf(suitOf(b));

- id: lead-tie-to-lower-seat
  rules: [lead]
  mistake: Between number bids of equal value, the lower seat leads.
  contradicts: F10
  replace:
    - if (isNumber(a) || isNumber(b)) return byValue(a, b);
    - bids.sort(byStrength).reverse()
  with:
    - if (isNumber(a) || isNumber(b)) return valueOf(a) - valueOf(b);
    - bids.sort((a, b) => byStrength(b, a))

- id: lead-ace-as-face
  rules: [lead]
  mistake: An ace that is bid ranks among the faces, so a face can beat it.
  contradicts: F24
  replace: if (isNumber(a) || isNumber(b)) return
  with: if (valueOf(a) > 1 || valueOf(b) > 1) return

- id: lead-faces-by-letter
  rules: [lead]
  mistake: Faces of one suit are ranked as text, so the Queen beats the King.
  departs: face_bids
  replace: 'bySuit(a, b) || byRank(a, b) :'
  with: 'bySuit(a, b) || a.localeCompare(b) :'

- id: lead-rank-first-ignores-suit
  rules: [lead]
  mistake: Between faces of one rank, the later seat leads whatever the suits.
  contradicts: F10
  rulings: {face_bids: rank_first}
  replace: ': byRank(a, b) || bySuit(a, b);'
  with: ': byRank(a, b);'

- id: packed-bid-key-overlaps
  rules:
  - lead
  mistake: Bids are packed into one integer whose range for faces overlaps that of aces and twos, so a strong face can beat them.
  contradicts: F6
  replace: if (isNumber(a) || isNumber(b)) return byValue(a, b);
  with: "const key = (c) => isNumber(c) ? valueOf(c) * 4 + 3 - SUITS.indexOf(suitOf(c)) : (3 - SUITS.indexOf(suitOf(c))) * 3 + rankOf(c) - 11;\n    if (isNumber(a) || isNumber(b)) return key(a) - key(b) || byValue(a, b);"

- id: equal-faces-lead-by-seat
  rules:
  - lead
  mistake: Of two face bids of one rank, the lower seat's is the stronger, whatever the suits.
  contradicts: F10
  rulings:
    face_bids: rank_first
  replace:
  - ': byRank(a, b) || bySuit(a, b);'
  - '  const byStrength = (a, b) => {'
  with:
  - ': byRank(a, b) || seated.indexOf(b) - seated.indexOf(a);'
  - "  const seated = [...bids];\n  const byStrength = (a, b) => {"

- id: rank-first-diamonds-over-spades
  rules: [lead]
  mistake: Under `rank_first`, faces of one rank put diamonds over spades.
  contradicts: F10
  rulings: {face_bids: rank_first}
  replace: byRank(a, b) || bySuit(a, b);
  with: byRank(a, b) || "DSHC".indexOf(suitOf(b)) - "DSHC".indexOf(suitOf(a));

- id: lead-after-effects
  rules: [bid-effects]
  mistake: The lead goes to the strongest bid that is still face up, if there is one.
  contradicts: F6
  replace: hitInOrder(bids, rulings));
  with: hitInOrder(bids, rulings)); const showing = bids.find((card) => ownerOf(card, position.up.center) >= 0); if (showing) position.to_move = ownerOf(showing, position.up.center);

- id: bid-kings-take-separate-targets
  rules: [bid-effects]
  mistake: Two Kings that are bid hit different cards, not both the strongest.
  departs: bid_effects
  replace: (king) => [king, bids.find((card) => card !== king)]
  with: (king, index) => [king, bids.filter((card) => card !== king)[index] ?? king]

- id: bid-king-hits-all
  rules: [bid-effects]
  mistake: A King that is bid turns down every other bid, as a Queen does.
  contradicts: F21
  replace: if (bids.some(isQueen))
  with: if (bids.some(isQueen) || bids.some(isKing))

- id: strongest-bid-king-hits-himself
  rules: [bid-effects]
  mistake: A King that is the strongest bid takes himself as target, and spares the others.
  departs: bid_effects
  replace: bids.find((card) => card !== king)]
  with: bids[0]]

- id: in-order-king-hits-latest
  rules: [bid-effects]
  mistake: A King that is bid hits the latest earlier bid, not the strongest.
  departs: bid_effects
  rulings: {bid_effects: in_order}
  replace: faceUp.shift()
  with: faceUp.pop()

- id: in-order-queen-hits-later-bids
  rules: [bid-effects]
  mistake: A Queen that is bid also turns down the bids that enter after her.
  departs: bid_effects
  rulings: {bid_effects: in_order}
  replace: if (isQueen(card)) faceUp = [];
  with: if (isQueen(card)) return bids;

- id: in-order-lone-king-always-down
  rules: [bid-effects]
  mistake: 'A King that is bid with no target turns down even under `lone_king: face_up`.'
  departs: lone_king
  rulings: {bid_effects: in_order, lone_king: face_up}
  replace: '!isKing(card) || lone_king === "face_up"'
  with: '!isKing(card)'

- id: bid-kings-never-hit-kings
  rules:
  - bid-effects
  mistake: A bid King passes over other Kings when he looks for the strongest bid, and so may hit a weaker Jack.
  departs: bid_effects
  replace: return bids.filter(isKing).flatMap((king) => [king, bids.find((card) => card !== king)]);
  with: return bids.filter(isKing).flatMap((king) => [king, bids.find((card) => !isKing(card)) ?? king]);

- id: bid-king-tested-before-queen
  rules:
  - bid-effects
  mistake: Kings are tested first and the Queen in an else branch, so a bid Queen does not act when a King is bid too.
  departs: bid_effects
  replace: if (bids.some(isQueen)) return bids;
  with: if (!bids.some(isKing) && bids.some(isQueen)) return bids;

- id: bid-queen-stays-up
  rules:
  - bid-effects
  mistake: A bid Queen turns the other bids face down but stays face up herself.
  contradicts: F19
  replace: if (bids.some(isQueen)) return bids;
  with: if (bids.some(isQueen)) return bids.filter((card) => card !== bids.find(isQueen));

- id: two-bid-queens-cancel
  rules: [bid-effects]
  mistake: A second Queen among the bids turns them all face up again.
  departs: bid_effects
  replace: if (bids.some(isQueen)) return bids;
  with: if (bids.filter(isQueen).length % 2) return bids;

- id: bid-king-cancels-bid-queen
  rules: [bid-effects]
  mistake: A King and a Queen that are the only bids cancel out, and both stay face up.
  departs: bid_effects
  replace: if (bids.some(isQueen)) return bids;
  with: 'if (bids.some(isQueen)) return bids.length === 2 && bids.some(isKing) ? [] : bids;'

- id: bid-jack-does-not-block
  rules: [bid-effects, jack-block]
  mistake: A Jack that was bid blocks no flank.
  contradicts: F8
  replace:
  - position.bids.fill(null);
  - return position.up[zone].some((pile, other) => other !== seat && pile.some(isJack));
  with:
  - |-
    position.bids.fill(null);
      position[Symbol.for("bids")] = bids;
  - return position.up[zone].some((pile, other) => other !== seat && pile.some((card) => isJack(card) && !(position[Symbol.for("bids")] ??= []).includes(card)));

- id: in-order-king-idle-after-queen
  rules: [bid-effects]
  mistake: Under `in_order`, a King after a Queen hits nothing.
  departs: bid_effects
  rulings: {bid_effects: in_order}
  replace: else if (isKing(card) && faceUp.length > 0) faceUp.shift();
  with: else if (isKing(card) && faceUp.length > 0 && !bids.slice(0, bids.indexOf(card)).some(isQueen)) faceUp.shift();

- id: turn-wraps-to-seat-zero
  rules: [turns]
  mistake: After the last seat the turn goes to seat 0, even when it is out.
  contradicts: F30
  replace: ?? seatsIn(position)[0]
  with: ?? 0

- id: turn-skips-one-out-seat
  rules: [turns]
  mistake: The turn passes over only one seat that is out, not two in a row.
  contradicts: F30
  replace: laterSeatIn(position) ?? seatsIn(position)[0]
  with: '(position.to_move + (position.out.includes((position.to_move + 1) % seatCount(position)) ? 2 : 1)) % seatCount(position)'

- id: battle-ends-with-last-seat
  rules: [turns]
  mistake: The battle is settled when the highest seat empties its hand, whoever led.
  contradicts: F11
  replace: position.hands.some((hand) => hand.length > 0)
  with: position.hands[seatsIn(position).at(-1)].length > 0

- id: last-queen-does-not-act
  rules: [turns]
  mistake: A Queen played as the last card of a battle does not act.
  contradicts: F19
  replace: if (isQueen(card)) playQueen
  with: if (isQueen(card) && joined(position.hands).length > 0) playQueen

- id: last-king-does-not-act
  rules: [turns]
  mistake: A King played as the last card of a battle does not act.
  contradicts: F21
  replace: if (isKing(card)) playKing
  with: if (isKing(card) && joined(position.hands).length > 0) playKing

- id: zone-holds-five
  rules: [turns]
  mistake: A seat may have no more than five face-up cards in a zone.
  contradicts: F11
  replace: else actions.push(action);
  with: else if (position.up[zone][position.to_move].length < 5) actions.push(action);

- id: turn-skips-one-seat-only
  rules:
  - turns
  mistake: The turn steps over one seat that is out, but lands on the second of two in a row.
  contradicts: F30
  replace: position.to_move = laterSeatIn(position) ?? seatsIn(position)[0];
  with: "const step = (seat) => (seat + 1) % seatCount(position);\n    const next = step(position.to_move);\n    position.to_move = position.out.includes(next) ? step(next) : next;"

- id: zone-holds-fourteen
  rules:
  - turns
  mistake: A zone is an array sized for two hands, and takes no card once it has fourteen.
  contradicts: F11
  replace: '      const action = `play ${card} ${zone}`;'
  with: "      if (joined(position.up[zone]).length + joined(position.down[zone]).length >= 14) continue;\n      const action = `play ${card} ${zone}`;"

- id: play-runs-backwards
  rules:
  - turns
  mistake: Turns go down the seat numbers, not up.
  departs: play_order
  replace: position.to_move = laterSeatIn(position) ?? seatsIn(position)[0];
  with: position.to_move = seatsIn(position).findLast((seat) => seat < position.to_move) ?? seatsIn(position).at(-1);

- id: play-reverses-reserve
  rules: [turns]
  mistake: A play turns the player's reserve upside down.
  departs: convention
  replace: position.up[zone][position.to_move].push(card);
  with: |-
    position.up[zone][position.to_move].push(card);
      position.reserves[position.to_move].reverse();

- id: queen-spares-own-cards
  rules: [queen]
  mistake: A Queen leaves her own seat's other cards face up.
  contradicts: F19
  replace: turnDown(position, zone, joined(position.up[zone]));
  with: turnDown(position, zone, [position.up[zone][position.to_move].at(-1), ...kingTargets(position, zone)]);

- id: queen-spares-jacks
  rules: [queen]
  mistake: A Queen leaves Jacks face up.
  contradicts: F19
  replace: zone, joined(position.up[zone]));
  with: zone, joined(position.up[zone]).filter((card) => !isJack(card)));

- id: lone-queen-stays-up
  rules: [queen]
  mistake: A Queen played to a zone with no face-up card stays face up.
  contradicts: F19
  replace: turnDown(position, zone, joined(position.up[zone]));
  with: if (joined(position.up[zone]).length > 1) turnDown(position, zone, joined(position.up[zone]));

- id: queen-overwrites-down-pile
  rules: [queen]
  mistake: A Queen replaces the zone's face-down piles, so cards already there vanish.
  contradicts: protocol
  replace: turnDown(position, zone, joined(position.up[zone]));
  with: position.down[zone] = position.up[zone].map((pile) => pile.splice(0));

- id: queen-hits-one-opponent
  rules: [queen]
  mistake: A Queen turns down the cards of her own seat and the next seat only.
  contradicts: F19
  replace: zone, joined(position.up[zone]));
  with: zone, joined([position.to_move, laterSeatIn(position) ?? seatsIn(position)[0]].map((seat) => position.up[zone][seat])));

- id: queen-leaves-other-royals
  rules:
  - queen
  mistake: A Queen passes over any King or Queen lying face up in her zone, as having been resolved already.
  contradicts: F19
  rulings:
    bid_effects: inert
  replace: turnDown(position, zone, joined(position.up[zone]));
  with: "const queen = position.up[zone][position.to_move].at(-1);\n  turnDown(position, zone, joined(position.up[zone]).filter((card) => card === queen || rankOf(card) < 12));"

- id: queen-loops-over-seats-in-count
  rules:
  - queen
  mistake: A Queen's loop runs up to the number of seats still in, so she misses the highest seats once one is out.
  contradicts: F19
  replace: turnDown(position, zone, joined(position.up[zone]));
  with: turnDown(position, zone, joined(position.up[zone].slice(0, seatsIn(position).length)));

- id: queen-turns-flankers-too
  rules: [queen]
  mistake: A Queen also turns down the cards that flank into her zone.
  contradicts: F19
  replace: turnDown(position, zone, joined(position.up[zone]));
  with: |-
    turnDown(position, zone, joined(position.up[zone]));
      for (const next of NEIGHBOURS[zone]) if (holderOf(position, next, {}) !== null) turnDown(position, next, joined(position.up[next]));

- id: flank-dies-with-a-queen
  rules: [queen, flank]
  mistake: Once a Queen is played in a zone, no flank counts there for the rest of the battle.
  contradicts: F19
  replace:
  - turnDown(position, zone, joined(position.up[zone]));
  - '!isBlocked(position, seat, next, rulings)'
  with:
  - |-
    turnDown(position, zone, joined(position.up[zone]));
      (position[Symbol.for("shut")] ??= []).push(zone);
  - '!isBlocked(position, seat, next, rulings) && !((position[Symbol.for("shut")] ??= []).includes(next) && joined(position.down[next]).some(isQueen))'

- id: inert-king-escapes-a-queen
  rules: [queen, bid-effects]
  mistake: A Queen spares a King who lies face up.
  contradicts: F19
  rulings: {bid_effects: inert}
  replace: turnDown(position, zone, joined(position.up[zone]));
  with: turnDown(position, zone, joined(position.up[zone]).filter((card) => !isKing(card) || (isQueen(card) && card === position.up[zone][position.to_move].at(-1))));

- id: king-cannot-hit-faces
  rules: [king]
  mistake: A King can target only number cards.
  contradicts: F21
  replace: seat !== position.to_move));
  with: seat !== position.to_move)).filter(isNumber);

- id: king-may-decline
  rules: [king]
  mistake: A King is accepted without a target where there is one, though `legal` is right.
  contradicts: protocol
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position, rulings) => listed || (verb === "play" && words.length === 2 && legal(position, rulings).some((action) => action.startsWith(`play ${words.join(" ")} `))),'

- id: king-accepts-own-target
  rules: [king]
  mistake: A King is accepted with his own seat's card as target, though `legal` is right.
  contradicts: F21
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position) => listed || (verb === "play" && position.phase === "play" && words.length === 3 && isKing(words[0]) && position.hands[position.to_move].includes(words[0]) && position.up[words[1]]?.[position.to_move].includes(words[2])),'

- id: king-takes-target-over
  rules: [king]
  mistake: A King's target lies face down under the King's seat.
  contradicts: F14
  replace: if (target) turnDown(position, zone, [king, target]);
  with: if (target) { remove(target, position.up[zone][ownerOf(target, position.up[zone])]); position.down[zone][position.to_move].push(target); turnDown(position, zone, [king]); }

- id: bad-target-costs-the-king
  rules: [king]
  mistake: A King with a wrong target is rejected, but has already left the hand.
  contradicts: protocol
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position) => { const hand = position.hands[position.to_move] ?? []; if (!listed && verb === "play" && position.phase === "play" && words.length === 3 && isKing(words[0]) && hand.includes(words[0])) remove(words[0], hand); return listed; },'

- id: number-card-takes-target
  rules: [king]
  mistake: A surplus target after a card that is not a King is ignored, and the play accepted.
  departs: convention
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position, rulings) => listed || (verb === "play" && words.length === 3 && !isKing(words[0]) && legal(position, rulings).includes(`play ${words[0]} ${words[1]}`)),'

- id: king-sees-first-opponent-only
  rules: [king]
  mistake: A King's targets come only from the first other seat with face-up cards in the zone.
  contradicts: F21
  replace: joined(position.up[zone].filter((_, seat) => seat !== position.to_move))
  with: position.up[zone].find((pile, seat) => seat !== position.to_move && pile.length > 0) ?? []

- id: king-must-take-the-highest
  rules:
  - king
  mistake: A King may target only each opponent's highest card in the zone.
  contradicts: F21
  replace: return joined(position.up[zone].filter((_, seat) => seat !== position.to_move));
  with: return joined(position.up[zone].filter((_, seat) => seat !== position.to_move).map((pile) => [...pile].sort(byValue).slice(-1)));

- id: king-sees-first-occupied-pile
  rules:
  - king
  mistake: The search for targets stops at the first opponent with a face-up card in the zone.
  contradicts: F21
  replace: return joined(position.up[zone].filter((_, seat) => seat !== position.to_move));
  with: return [...(position.up[zone].find((pile, seat) => seat !== position.to_move && pile.length > 0) ?? [])];

- id: king-target-checked-in-any-zone
  rules:
  - king
  mistake: A King's target is accepted if an opponent has it face up in any zone, and is turned down where it lies.
  contradicts: F21
  replace:
  - if (target) turnDown(position, zone, [king, target]);
  - 'module.exports = { '
  with:
  - "if (target) {\n    turnDown(position, zone, [king]);\n    turnDown(position, ZONES.find((z) => ownerOf(target, position.up[z]) >= 0), [target]);\n  }"
  - 'const accepts = (listed, words, position, rulings) => listed || (position.phase === "play" && words[0] === "play" && words.length === 4 && isKing(words[1]) && position.hands[position.to_move].includes(words[1]) && ZONES.includes(words[2]) && kingTargets(position, words[2]).length > 0 && ZONES.some((z) => kingTargets(position, z).includes(words[3])));

    module.exports = { accepts, '

- id: equal-targets-listed-once
  rules: [king]
  mistake: Of two targets of one rank, `legal` has only the first.
  contradicts: protocol
  replace:
  - targets.map((target) =>
  - module.exports = {
  with:
  - targets.filter((target, index) => targets.findIndex((other) => rankOf(other) === rankOf(target)) === index).map((target) =>
  - 'module.exports = { accepts: (listed, [verb, ...words], position) => listed || (verb === "play" && position.phase === "play" && words.length === 3 && isKing(words[0]) && position.hands[position.to_move].includes(words[0]) && ZONES.includes(words[1]) && kingTargets(position, words[1]).includes(words[2])),'

- id: king-sees-four-targets
  rules: [king]
  mistake: A King can take only one of the first four cards of a seat.
  contradicts: F21
  replace: return joined(position.up[zone].filter((_, seat) => seat !== position.to_move));
  with: return joined(position.up[zone].filter((_, seat) => seat !== position.to_move).map((pile) => pile.slice(0, 4)));

- id: king-takes-idle-king-down
  rules: [king, lone-king]
  mistake: A King who strikes turns his seat's idle King down too.
  departs: lone_king
  rulings: {lone_king: face_up}
  replace: if (target) turnDown(position, zone, [king, target]);
  with: if (target) turnDown(position, zone, [...position.up[zone][position.to_move].filter(isKing), target]);

- id: inert-queen-may-be-declined
  rules: [king, bid-effects]
  mistake: A King may go alone where his only target is a bid Queen.
  departs: king_declines
  rulings: {bid_effects: inert}
  replace: if (targets.length > 0) return targets.map((target) => `${action} ${target}`);
  with: 'if (targets.length > 0) return targets.map((target) => `${action} ${target}`).concat(targets.every(isQueen) ? [action] : []);'

- id: own-target-with-a-seat-out
  rules: [king]
  mistake: A King's own seat is told by its place among the seats still in.
  contradicts: F21
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position, rulings) => listed || (verb === "play" && position.phase === "play" && position.out.some((seat) => seat < position.to_move) && words.length === 3 && isKing(words[0]) && position.up[words[1]]?.[position.to_move].includes(words[2])),'

- id: lone-king-needs-no-own-cards
  rules: [lone-king]
  mistake: A King cannot be played to a zone where only his own seat has face-up cards.
  departs: lone_king
  replace: return allowsLoneKing(position, rulings) ?
  with: return allowsLoneKing(position, rulings) && position.up[zone][position.to_move].length === 0 ?

- id: lone-king-acts-as-queen
  rules: [lone-king]
  mistake: A King with no target turns his own seat's cards in the zone down with him.
  contradicts: F21
  replace: turnDown(position, zone, [king]);
  with: playQueen(position, zone);

- id: forced-king-only-as-last-card
  rules: [lone-king]
  mistake: The exception for a hand of Kings applies only to a hand of one card.
  departs: lone_king
  rulings: {lone_king: illegal}
  replace: position.hands[position.to_move].every(isKing)
  with: position.hands[position.to_move].length === 1

- id: forced-king-ignores-other-zones
  rules: [lone-king]
  mistake: A hand of Kings may play to an empty zone even when another zone has a target.
  departs: lone_king
  rulings: {lone_king: illegal}
  replace: ' && ZONES.every((zone) => kingTargets(position, zone).length === 0)'
  with: ' && ZONES.some((zone) => kingTargets(position, zone).length === 0)'

- id: forced-king-stays-up
  rules: [lone-king]
  mistake: A King played under the exception stays face up.
  departs: lone_king
  rulings: {lone_king: illegal}
  replace: else if (lone_king !== "face_up")
  with: else if (lone_king === "face_down")

- id: lone-king-up-only-in-empty-zone
  rules:
  - lone-king
  mistake: A King without a target stays face up only if his own seat has no other face-up card there either.
  departs: lone_king
  rulings:
    lone_king: face_up
  replace: else if (lone_king !== "face_up") turnDown
  with: else if (lone_king !== "face_up" || joined(position.up[zone]).length > 1) turnDown

- id: lone-king-takes-own-card
  rules:
  - lone-king
  mistake: A King with no opposing target turns down his own seat's lowest face-up card along with himself.
  contradicts: F21
  replace: turnDown(position, zone, [king]);
  with: turnDown(position, zone, [king, ...position.up[zone][position.to_move].filter((card) => card !== king).sort(byValue).slice(0, 1)]);

- id: lone-king-unlisted-by-own-cards
  rules: [lone-king]
  mistake: A lone King is accepted beside his own seat's cards, but not listed there.
  contradicts: protocol
  replace:
  - 'return allowsLoneKing(position, rulings) ? [action] : [];'
  - module.exports = {
  with:
  - 'return allowsLoneKing(position, rulings) && position.up[zone][position.to_move].length === 0 ? [action] : [];'
  - 'module.exports = { accepts: (listed, [verb, ...words], position) => listed || (verb === "play" && position.phase === "play" && words.length === 2 && position.hands[position.to_move].includes(words[0]) && ZONES.includes(words[1]) && kingTargets(position, words[1]).length === 0),'

- id: lone-king-may-name-himself
  rules: [lone-king, king]
  mistake: A King with no target is accepted with himself as the target.
  departs: convention
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position) => listed || (words.length === 3 && words[2] === words[0] && isKing(words[0]) && legal(position, { lone_king: "face_down" }).includes(`${verb} ${words[0]} ${words[1]}`)),'

- id: forced-king-with-jacks
  rules: [lone-king]
  mistake: A hand of Kings and Jacks counts as a hand of Kings.
  departs: lone_king
  rulings: {lone_king: illegal}
  replace: const hasOnlyKings = position.hands[position.to_move].every(isKing);
  with: const hasOnlyKings = position.hands[position.to_move].every((card) => isKing(card) || isJack(card));

- id: forced-king-of-two-at-most
  rules: [lone-king]
  mistake: Three Kings are not forced.
  departs: lone_king
  rulings: {lone_king: illegal}
  replace: const hasOnlyKings = position.hands[position.to_move].every(isKing);
  with: const hasOnlyKings = position.hands[position.to_move].every((card, index) => isKing(card) && index < 2);

- id: forced-king-seats-in-count
  rules: [lone-king]
  mistake: The exception overlooks targets of seats past the number still in.
  departs: lone_king
  rulings: {lone_king: illegal}
  replace: ZONES.every((zone) => kingTargets(position, zone).length === 0)
  with: ZONES.every((zone) => kingTargets(position, zone).filter((card) => ownerOf(card, position.up[zone]) < seatsIn(position).length).length === 0)

- id: last-card-king-always-free
  rules: [lone-king]
  mistake: The battle's last card may be a lone King.
  departs: lone_king
  rulings: {lone_king: illegal}
  replace: if (lone_king !== "illegal") return true;
  with: if (joined(position.hands).length === 1) return true;

- id: down-card-joins-suit
  rules: [face-down]
  mistake: A face-down card still makes its seat's lower cards of that suit count twice.
  contradicts: F20
  replace: "suitedValue(card, pile, rulings));\n      return suited"
  with: "suitedValue(card, pile.concat(position.down[zone][seat]), rulings));\n      return suited"

- id: down-jack-blocks
  rules: [face-down]
  mistake: A face-down Jack still blocks flanks.
  contradicts: F22
  replace: other !== seat && pile.some(isJack)
  with: other !== seat && pile.concat(position.down[zone][other]).some(isJack)

- id: down-jack-doubles
  rules: [face-down]
  mistake: A face-down Jack still doubles.
  contradicts: F20
  replace: suited + jackBonus(piles, seat
  with: suited + jackBonus(piles.map((up, owner) => up.concat(position.down[zone][owner].filter(isJack))), seat

- id: down-cards-flank
  rules: [face-down]
  mistake: The holder's face-down number cards flank along with its face-up ones.
  contradicts: F20
  replace: flankValue(position.up[zone][seat], rulings)
  with: flankValue(position.up[zone][seat].concat(position.down[zone][seat]), rulings)

- id: buried-jack-blocks-beside-live-card
  rules:
  - face-down
  mistake: The block looks through all the cards of each opponent present in the zone, so a face-down Jack blocks if his seat has a face-up card there.
  contradicts: F22
  replace: return position.up[zone].some((pile, other) => other !== seat && pile.some(isJack));
  with: return position.up[zone].some((pile, other) => other !== seat && pile.length > 0 && [...pile, ...position.down[zone][other]].some(isJack));

- id: buried-card-still-heads-suit
  rules:
  - face-down
  mistake: A face-down card scores nothing but still belongs to its suit, so lower cards stay doubled.
  contradicts: F20
  replace: const suited = sum(pile, (card) => suitedValue(card, pile, rulings));
  with: const suited = sum(pile, (card) => suitedValue(card, [...pile, ...position.down[zone][seat]], rulings));

- id: buried-cards-flank-when-present
  rules:
  - face-down
  mistake: Where face-down cards make a seat present, their values flank as well.
  contradicts: F20
  rulings:
    presence: any_card
  replace: flankValue(position.up[zone][seat], rulings);
  with: 'flankValue(position.up[zone][seat].concat(rulings.presence === "any_card" ? position.down[zone][seat] : []), rulings);'

- id: card-stays-down-next-battle
  rules: [face-down, capture]
  mistake: A card that was face down in one battle arrives face down in a later one.
  contradicts: F11
  replace:
  - const saved = savedFlankers(position, rulings);
  - position.up[zone][position.to_move].push(card);
  with:
  - |-
    const saved = savedFlankers(position, rulings);
      for (const zone of ZONES) (position[Symbol.for("down")] ??= []).push(...joined(position.down[zone]).filter(isNumber));
  - '((position[Symbol.for("down")] ??= []).includes(card) ? position.down : position.up)[zone][position.to_move].push(card);'

- id: ten-sorted-as-text
  rules: [suit-doubling]
  mistake: The cards of a suit are sorted as text, so a ten is low and an ace is high.
  contradicts: F15
  replace: if (rankOf(other) < rankOf(card)) lower++;
  with: if (other < card) lower++;

- id: face-joins-suit
  rules: [suit-doubling]
  mistake: A face counts as the highest card of its suit, so the highest number card is doubled.
  contradicts: F18
  replace: ' || !isNumber(other)) continue;'
  with: ) continue;

- id: only-lowest-of-suit-doubled
  rules: [suit-doubling]
  mistake: Only the lowest card of a suit counts twice.
  contradicts: F15
  replace: return higher > 0 && (
  with: return higher > 0 && lower === 0 && (

- id: suit-by-colour
  rules: [suit-doubling]
  mistake: Cards of one colour count as one suit.
  contradicts: F15
  replace:
    - suitOf(other) !== suitOf(card)
    - else higher++;
  with:
    - '"DH".includes(suitOf(other)) !== "DH".includes(suitOf(card))'
    - else if (rankOf(other) > rankOf(card)) higher++;

- id: only-first-suit-doubled
  rules: [suit-doubling]
  mistake: When a seat has groups in two suits in a zone, only the stronger suit is doubled.
  contradicts: F15
  replace: let lower = 0;
  with: if (SUITS.find((suit) => pile.filter((other) => isNumber(other) && suitOf(other) === suit).length > 1) !== suitOf(card)) return false; let lower = 0;

- id: three-below-highest
  rules: [suit-doubling]
  mistake: In a long suit the three cards below the highest count twice, not the three lowest.
  contradicts: F15
  rulings: {long_suit: three_lowest}
  replace: '|| lower < 3)'
  with: '|| higher <= 3)'

- id: whole-suit-doubles
  rules:
  - suit-doubling
  mistake: Every card of a suit group counts twice, the highest included.
  contradicts: F15
  replace: return higher > 0 && (long_suit === "all_but_highest" || lower < 3);
  with: return higher + lower > 0 && (long_suit === "all_but_highest" || lower < 3);

- id: long-suit-spares-top-two
  rules:
  - suit-doubling
  mistake: In a group of five or more all but the two highest count twice, which is wrong from six cards up.
  departs: long_suit
  rulings:
    long_suit: three_lowest
  replace: return higher > 0 && (long_suit === "all_but_highest" || lower < 3);
  with: return higher > 0 && (long_suit === "all_but_highest" || lower + higher < 4 || higher > 1);

- id: only-one-suit-doubles
  rules:
  - suit-doubling
  mistake: The scan stops at the first suit with a group, so a second group in the zone is not doubled.
  contradicts: F15
  replace: return higher > 0 && (long_suit === "all_but_highest" || lower < 3);
  with: "const first = SUITS.find((suit) => pile.filter((c) => isNumber(c) && suitOf(c) === suit).length > 1);\n  if (first !== suitOf(card)) return false;\n  return higher > 0 && (long_suit === \"all_but_highest\" || lower < 3);"

- id: inert-king-joins-suit
  rules: [suit-doubling, bid-effects]
  mistake: A King who lies face up heads a suit.
  contradicts: F15
  rulings: {bid_effects: inert}
  replace: '|| !isNumber(other)) continue;'
  with: '|| !(isNumber(other) || isKing(other))) continue;'

- id: inert-queen-joins-suit
  rules: [suit-doubling, bid-effects]
  mistake: A Queen who lies face up heads a suit.
  contradicts: F15
  rulings: {bid_effects: inert}
  replace: '|| !isNumber(other)) continue;'
  with: '|| !(isNumber(other) || isQueen(other))) continue;'

- id: three-lowest-counts-faces
  rules: [suit-doubling]
  mistake: A face takes one of the three doubled places.
  contradicts: F18
  rulings: {long_suit: three_lowest}
  replace: return higher > 0 && (long_suit === "all_but_highest" || lower < 3);
  with: 'return higher > 0 && (long_suit === "all_but_highest" || lower + (lower + higher > 3 ? pile.filter((other) => !isNumber(other) && suitOf(other) === suitOf(card)).length : 0) < 3);'

- id: suits-loop-over-seats-in-count
  rules: [suit-doubling]
  mistake: Suits double only for seats below the number still in.
  contradicts: F15
  replace: sum(pile, (card) => suitedValue(card, pile, rulings));
  with: 'sum(pile, (card) => (seat < seatsIn(position).length ? suitedValue(card, pile, rulings) : valueOf(card)));'

- id: jack-redoubles-suited-card
  rules: [jack]
  mistake: A Jack takes the lowest number card even if its suit has doubled it already.
  contradicts: F16
  replace: isNumber(card) && !isSuitDoubled(card, pile, rulings)
  with: isNumber(card)

- id: jack-skips-whole-suit
  rules: [jack]
  mistake: The highest card of a suit group is no candidate for a Jack.
  contradicts: F16
  replace: '!isSuitDoubled(card, pile, rulings));'
  with: '!pile.some((other) => other !== card && isNumber(other) && suitOf(other) === suitOf(card)));'

- id: jack-picks-by-text
  rules: [jack]
  mistake: A Jack's candidates are sorted as text, so a ten is lowest and an ace highest.
  contradicts: F16
  replace: joined(reach.map(candidatesIn)).sort(byValue)
  with: joined(reach.map(candidatesIn)).sort()

- id: jack-tie-to-lower-seat
  rules: [jack]
  mistake: Between candidates of equal value, a Jack doubles that of the lower seat.
  departs: jack_tie
  rulings: {jack_target: any}
  replace: joined(reach.map(candidatesIn)).sort(byValue)
  with: joined(reach.map(candidatesIn)).sort(byRank)

- id: jack-sees-suits-across-seats
  rules: [jack]
  mistake: A Jack's candidates are found as if all seats' cards formed suits together.
  contradicts: F16
  rulings: {jack_target: any}
  replace: joined(reach.map(candidatesIn))
  with: candidatesIn(joined(reach))

- id: jack-only-earlier-cards
  rules: [jack]
  mistake: A Jack doubles only a card that comes before him in his seat's pile.
  departs: jack_timing
  replace: pile.filter((card) => isNumber(card) &&
  with: pile.filter((card, index) => index < pile.findLastIndex(isJack) && isNumber(card) &&

- id: jack-doubles-highest
  rules:
  - jack
  mistake: A Jack doubles the highest candidate.
  contradicts: F16
  replace: const candidates = joined(reach.map(candidatesIn)).sort(byValue);
  with: const candidates = joined(reach.map(candidatesIn)).sort(byValue).reverse();

- id: jack-prefers-unsuited-cards
  rules:
  - jack
  mistake: The top card of a suit group is a Jack's candidate only when the seat has no card outside a group.
  contradicts: F16
  replace: pile.filter((card) => isNumber(card) && !isSuitDoubled(card, pile, rulings));
  with: "{\n      const all = pile.filter((card) => isNumber(card) && !isSuitDoubled(card, pile, rulings));\n      const loose = all.filter((card) => !pile.some((c) => c !== card && isNumber(c) && suitOf(c) === suitOf(card)));\n      return loose.length > 0 ? loose : all;\n    };"

- id: jack-equal-values-by-seat
  rules:
  - jack
  mistake: Between candidates of equal value a stable sort picks the lower seat's, not the weaker suit.
  departs: jack_tie
  rulings:
    jack_target: any
  replace: const candidates = joined(reach.map(candidatesIn)).sort(byValue);
  with: const candidates = joined(reach.map(candidatesIn)).sort(byRank);

- id: jack-minimum-starts-at-ten
  rules:
  - jack
  mistake: The search for the lowest candidate starts from 10 with a strict comparison, so a ten is never doubled.
  contradicts: F16
  replace: const candidates = joined(reach.map(candidatesIn)).sort(byValue);
  with: const candidates = joined(reach.map(candidatesIn)).filter((card) => valueOf(card) < 10).sort(byValue);

- id: king-stops-both-jacks
  rules: [jack, face-down]
  mistake: A seat's Jacks double nothing in a zone once a King has taken one of them.
  contradicts: F16
  replace:
  - if (target) turnDown(position, zone, [king, target]);
  - jackBonus(piles, seat, rulings);
  with:
  - |-
    if (target && isJack(target)) (position[Symbol.for("hit")] ??= []).push(target);
      if (target) turnDown(position, zone, [king, target]);
  - '(position.down[zone][seat].some((card) => (position[Symbol.for("hit")] ??= []).includes(card)) ? 0 : jackBonus(piles, seat, rulings));'

- id: jack-idle-beside-two-pairs
  rules: [jack]
  mistake: With two suits doubled, a Jack doubles nothing.
  contradicts: F16
  replace: if (jacks === 0) return 0;
  with: if (jacks === 0 || new Set(piles[seat].filter((card) => isSuitDoubled(card, piles[seat], rulings)).map(suitOf)).size > 1) return 0;

- id: inert-king-doubles
  rules: [jack, bid-effects]
  mistake: A King who lies face up doubles like a Jack.
  contradicts: F12
  rulings: {bid_effects: inert}
  replace: sum(pile, isJack)
  with: sum(pile, (card) => isJack(card) || isKing(card))

- id: inert-king-is-a-candidate
  rules: [jack, bid-effects]
  mistake: A Jack wastes his doubling on a King who lies face up.
  departs: bid_effects
  rulings: {bid_effects: inert}
  replace: isNumber(card) && !isSuitDoubled
  with: (isNumber(card) || isKing(card)) && !isSuitDoubled

- id: inert-queen-doubles
  rules: [jack, bid-effects]
  mistake: A Queen who lies face up doubles like a Jack.
  contradicts: F12
  rulings: {bid_effects: inert}
  replace: sum(pile, isJack)
  with: sum(pile, (card) => isJack(card) || isQueen(card))

- id: inert-queen-is-a-candidate
  rules: [jack, bid-effects]
  mistake: A Jack wastes his doubling on a Queen who lies face up.
  departs: bid_effects
  rulings: {bid_effects: inert}
  replace: isNumber(card) && !isSuitDoubled
  with: (isNumber(card) || isQueen(card)) && !isSuitDoubled

- id: idle-king-is-a-candidate
  rules: [jack, lone-king]
  mistake: A Jack wastes his doubling on a King who lies face up.
  departs: lone_king
  rulings: {lone_king: face_up}
  replace: isNumber(card) && !isSuitDoubled
  with: (isNumber(card) || isKing(card)) && !isSuitDoubled

- id: jacks-loop-over-seats-in-count
  rules: [jack]
  mistake: Jacks double only for seats below the number still in.
  contradicts: F16
  replace: jackBonus(piles, seat, rulings);
  with: '(seat < seatsIn(position).length ? jackBonus(piles, seat, rulings) : 0);'

- id: any-jack-seats-in-count
  rules: [jack]
  mistake: Under `any`, Jacks overlook seats past the number still in.
  contradicts: F16
  rulings: {jack_target: any}
  replace: jackBonus(piles, seat, rulings);
  with: 'jackBonus(piles.map((each, at) => (at < seatsIn(position).length ? each : [])), seat, rulings);'

- id: third-jack-ignored
  rules: [jack-pair]
  mistake: No more than two Jacks double.
  departs: more_jacks
  replace: 'count: jacks, factor: 2'
  with: 'count: Math.min(jacks, 2), factor: 2'

- id: spare-jack-starts-again
  rules: [jack-pair]
  mistake: A Jack left over when the candidates run out starts again from the lowest.
  departs: more_jacks
  replace: candidates.slice(0, count)
  with: candidates.concat(candidates).slice(0, count)

- id: redouble-is-linear
  rules: [jack-pair]
  mistake: Three Jacks multiply the lowest candidate by 6, not 8.
  departs: more_jacks
  rulings: {more_jacks: redouble}
  replace: 2 ** jacks
  with: 2 * jacks

- id: opposing-jacks-count-once
  rules: [jack-pair]
  mistake: 'Jacks of different seats do not combine: only the seat with the most counts.'
  departs: more_jacks
  rulings: {jack_target: any}
  replace: sum(reach, (pile) => sum(pile, isJack))
  with: Math.max(...reach.map((pile) => sum(pile, isJack)))

- id: second-jack-skips-equal-value
  rules:
  - jack-pair
  mistake: Each further Jack looks for a strictly higher value, and so passes over a candidate equal to the last one doubled.
  contradicts: F16
  replace: candidates.slice(0, count)
  with: candidates.filter((card, i) => i === 0 || valueOf(card) > valueOf(candidates[i - 1])).slice(0, count)

- id: spare-jacks-start-again
  rules:
  - jack-pair
  mistake: Jacks left over when the candidates run out start again from the lowest and add its value once more.
  departs: more_jacks
  replace: candidates.slice(0, count)
  with: '(candidates.length > 0 ? Array.from({ length: count }, (_, i) => candidates[i % candidates.length]) : [])'

- id: face-is-not-presence
  rules: [flank]
  mistake: A seat with only faces in a zone is not present there.
  departs: presence
  replace: position.up[zone][seat].length > 0 ||
  with: position.up[zone][seat].some(isNumber) ||

- id: flank-needs-a-card-there
  rules: [flank]
  mistake: A seat flanks only into zones where it has a face-up card.
  departs: flank_entry
  replace: '!isBlocked(position, seat, next, rulings));'
  with: position.up[next][seat].length > 0 && !isBlocked(position, seat, next, rulings));

- id: flank-reaches-far-side
  rules: [flank]
  mistake: A flank from `left` also reaches `right`.
  contradicts: F25
  replace: 'left: ["center"],'
  with: 'left: ["center", "right"],'

- id: flank-when-one-seat-absent
  rules: [flank]
  mistake: With three or more seats, the first seat present holds a zone if any seat is absent.
  departs: flank_rivals
  replace: present.length === 1 ?
  with: present.length > 0 && present.length < seatsIn(position).length ?

- id: third-seat-not-present
  rules: [flank]
  mistake: Seats above 1 are forgotten when checking that seat 0 or 1 is alone in a zone.
  departs: flank_rivals
  replace: 'return present.length === 1 ? present[0] : null;'
  with: 'return present.length === 1 || (present[0] < 2 && present[1] > 1) ? present[0] : null;'

- id: down-presence-only-for-sides
  rules: [flank]
  mistake: Face-down cards make a seat present at the sides but not in `center`.
  departs: presence
  rulings: {presence: any_card}
  replace: presence === "any_card" &&
  with: presence === "any_card" && zone !== "center" &&

- id: sides-flank-each-other
  rules:
  - flank
  mistake: The zones form a ring, so each side also flanks into the other.
  contradicts: F25
  replace: 'left: ["center"], center: ["left", "right"], right: ["center"]'
  with: 'left: ["center", "right"], center: ["left", "right"], right: ["center", "left"]'

- id: holder-toggles-on-third-seat
  rules:
  - flank
  mistake: The holder is set by one present seat and cleared by the next, so a third present seat holds the zone.
  contradicts: F25
  replace: 'return present.length === 1 ? present[0] : null;'
  with: 'return present.reduce((holder, seat) => (holder === null ? seat : null), null);'

- id: flank-passed-on-through-center
  rules:
  - flank
  mistake: Zones are handled left to right, and a seat that holds both left and center passes its left points on to right.
  departs: flank_chain
  replace: if (flank) for (const next of flank.into) totals[next][flank.seat] += flank.points;
  with: "if (flank) for (const next of flank.into) totals[next][flank.seat] += flank.points;\n    const before = zone === \"center\" && flankFrom(position, \"left\", rulings);\n    if (flank && before && before.seat === flank.seat && flank.into.includes(\"right\")) totals.right[flank.seat] += before.points;"

- id: inert-king-is-not-present
  rules: [flank, bid-effects]
  mistake: A King who lies face up does not make a seat present.
  departs: presence
  rulings: {bid_effects: inert}
  replace: position.up[zone][seat].length > 0 ||
  with: position.up[zone][seat].some((card) => !isKing(card)) ||

- id: inert-queen-is-not-present
  rules: [flank, bid-effects]
  mistake: A Queen who lies face up does not make a seat present.
  departs: presence
  rulings: {bid_effects: inert}
  replace: position.up[zone][seat].length > 0 ||
  with: position.up[zone][seat].some((card) => !isQueen(card)) ||

- id: buried-presence-seats-in-count
  rules: [flank]
  mistake: Under `any_card`, face-down cards are overlooked for seats past the number still in.
  departs: presence
  rulings: {presence: any_card}
  replace: (presence === "any_card" && position.down[zone][seat].length > 0);
  with: (presence === "any_card" && seat < seatsIn(position).length && position.down[zone][seat].length > 0);

- id: buried-jack-is-not-presence
  rules: [flank]
  mistake: A face-down Jack does not make a seat present.
  departs: presence
  rulings: {presence: any_card}
  replace: (presence === "any_card" && position.down[zone][seat].length > 0);
  with: (presence === "any_card" && position.down[zone][seat].some((card) => !isJack(card)));

- id: center-flanks-left-only
  rules: [center-flank]
  mistake: A seat that holds `center` flanks into `left` alone.
  departs: center_flank
  replace: 'center: ["left", "right"]'
  with: 'center: ["left"]'

- id: center-points-split
  rules: [center-flank]
  mistake: The points from `center` are shared between the two sides.
  departs: center_flank
  replace: += flank.points
  with: += Math.floor(flank.points / flank.into.length)

- id: center-skips-held-side
  rules: [center-flank]
  mistake: A flank from `center` does not enter a side that another seat holds.
  departs: center_flank
  replace: '!isBlocked(position, seat, next, rulings));'
  with: (zone !== "center" || [null, seat].includes(holderOf(position, next, rulings))) && !isBlocked(position, seat, next, rulings));

- id: center-holder-never-flanks
  rules: [center-flank]
  mistake: A seat that holds `center` does not flank from the sides either.
  contradicts: F25
  rulings: {center_flank: none}
  replace: if (seat === null) return null;
  with: if (seat === null || (rulings.center_flank === "none" && holderOf(position, "center", rulings) === seat)) return null;

- id: center-flank-is-halved
  rules:
  - center-flank
  mistake: Points from center are split between the two sides.
  departs: center_flank
  replace: if (flank) for (const next of flank.into) totals[next][flank.seat] += flank.points;
  with: 'if (flank) for (const next of flank.into) totals[next][flank.seat] += zone === "center" ? Math.floor(flank.points / 2) : flank.points;'

- id: center-skips-own-held-side
  rules:
  - center-flank
  mistake: A seat that holds center does not flank into a side that it holds as well.
  departs: center_flank
  replace: const into = flankable(zone, rulings).filter((next) => !isBlocked(position, seat, next, rulings));
  with: const into = flankable(zone, rulings).filter((next) => !isBlocked(position, seat, next, rulings)).filter((next) => zone !== "center" || holderOf(position, next, rulings) !== seat);

- id: flank-carries-jack-bonus
  rules: [flank-value]
  mistake: What a Jack doubles is also doubled in the flank.
  departs: flank_value
  replace: return { seat, into, cards, points };
  with: 'return { seat, into, cards, points: points + jackBonus(position.up[zone], seat, rulings) };'

- id: highest-flanker-by-text
  rules: [flank-value]
  mistake: The highest flanking card is found by sorting text, so an ace is high and a ten low.
  departs: flank_value
  rulings: {flank_value: highest}
  replace: numbers.sort(byValue)
  with: numbers.sort()

- id: highest-flanker-weaker-suit
  rules: [flank-value]
  mistake: Of two highest cards of equal value, the one of the weaker suit flanks.
  departs: flank_value
  rulings: {flank_value: highest}
  replace: numbers.sort(byValue)
  with: numbers.sort((a, b) => byRank(a, b) || bySuit(b, a))

- id: suited-flank-ignores-long-suit
  rules: [flank-value]
  mistake: A suited flank doubles all but the highest even under `three_lowest`.
  departs: long_suit
  rulings: {flank_value: suited, long_suit: three_lowest}
  replace: const suited = (card) => suitedValue(card, pile, rulings);
  with: 'const suited = (card) => suitedValue(card, pile, { long_suit: "all_but_highest" });'

- id: flank-includes-jack-bonus
  rules:
  - flank-value
  mistake: What a Jack doubles in the held zone is doubled in the flank too.
  departs: flank_value
  replace: 'return { cards, points: sum('
  with: 'return { cards, points: jackBonus([pile], 0, rulings) + sum('

- id: flank-values-in-a-set
  rules:
  - flank-value
  mistake: Flanking values are gathered in a set, so two cards of one value add it once.
  contradicts: F25
  replace: 'points: sum(cards, '
  with: 'points: sum(cards.filter((card, i) => cards.findIndex((c) => rankOf(c) === rankOf(card)) === i), '

- id: three-cards-flank-at-most
  rules: [flank-value]
  mistake: No more than three cards flank from a zone.
  contradicts: F25
  replace: const numbers = pile.filter(isNumber);
  with: const numbers = pile.filter(isNumber).slice(0, 3);

- id: flank-capped
  rules: [flank-value]
  mistake: A flank adds no more than 31 points.
  contradicts: F26
  replace: += flank.points;
  with: += Math.min(flank.points, 31);

- id: center-flank-carries-jack
  rules: [flank-value, center-flank]
  mistake: A flank from the center includes what a Jack doubles there.
  departs: flank_value
  replace: return { seat, into, cards, points };
  with: 'return { seat, into, cards, points: points + (zone === "center" ? jackBonus(position.up[zone], seat, rulings) : 0) };'

- id: inert-king-flanks-by-rank
  rules: [flank-value, bid-effects]
  mistake: A King who lies face up adds to a flank.
  contradicts: F9
  rulings: {bid_effects: inert}
  replace: 'return { cards, points: sum('
  with: 'return { cards, points: sum(pile.filter(isKing), rankOf) + sum('

- id: inert-queen-flanks-by-rank
  rules: [flank-value, bid-effects]
  mistake: A Queen who lies face up adds to a flank.
  contradicts: F9
  rulings: {bid_effects: inert}
  replace: 'return { cards, points: sum('
  with: 'return { cards, points: sum(pile.filter(isQueen), rankOf) + sum('

- id: idle-king-flanks-by-rank
  rules: [flank-value, lone-king]
  mistake: A King who lies face up adds to a flank.
  contradicts: F9
  rulings: {lone_king: face_up}
  replace: 'return { cards, points: sum('
  with: 'return { cards, points: sum(pile.filter(isKing), rankOf) + sum('

- id: suited-flank-face-heads-suit
  rules: [flank-value, suit-doubling]
  mistake: In a flank, a Jack heads his suit.
  contradicts: F18
  rulings: {flank_value: suited}
  replace: const suited = (card) => suitedValue(card, pile, rulings);
  with: 'const suited = (card) => (pile.some((other) => !isNumber(other) && suitOf(other) === suitOf(card)) ? 2 * valueOf(card) : suitedValue(card, pile, rulings));'

- id: suited-flank-with-buried-cards
  rules: [flank-value, face-down]
  mistake: Face-down cards join the suits of a flank.
  contradicts: F20
  rulings: {flank_value: suited}
  replace: const { cards, points } = flankValue(position.up[zone][seat], rulings);
  with: |-
    const { cards } = flankValue(position.up[zone][seat], rulings);
      const points = sum(cards, (card) => suitedValue(card, position.up[zone][seat].concat(position.down[zone][seat]), rulings));

- id: once-flank-carries-second-jack
  rules: [flank-value, jack-pair]
  mistake: A flank carries the doubling of two Jacks.
  departs: flank_value
  rulings: {more_jacks: once}
  replace: 'return { cards, points: sum('
  with: 'return { cards, points: (sum(pile, isJack) > 1 ? jackBonus([pile], 0, rulings) : 0) + sum('

- id: redouble-flank-carries-second-jack
  rules: [flank-value, jack-pair]
  mistake: A flank carries the doubling of two Jacks.
  departs: flank_value
  rulings: {more_jacks: redouble}
  replace: 'return { cards, points: sum('
  with: 'return { cards, points: (sum(pile, isJack) > 1 ? jackBonus([pile], 0, rulings) : 0) + sum('

- id: own-jack-blocks
  rules: [jack-block]
  mistake: A Jack blocks his own seat's flanks too.
  contradicts: F17
  replace: other !== seat && pile.some(isJack)
  with: pile.some(isJack)

- id: one-block-stops-both-sides
  rules: [jack-block]
  mistake: A Jack on one side stops the flank from `center` into both.
  departs: center_flank
  replace: if (into.length === 0) return null;
  with: if (into.length === 0 || into.length < flankable(zone, rulings).length) return null;

- id: own-jack-cancels-block
  rules: [jack-block]
  mistake: A seat's own Jack in a zone cancels an opposing Jack's block.
  contradicts: F17
  replace: if (jack_block === "outgoing") return false;
  with: if (jack_block === "outgoing" || position.up[zone][seat].some(isJack)) return false;

- id: jack-blocks-only-in-center
  rules: [jack-block]
  mistake: A Jack at a side does not block the flank from `center`.
  contradicts: F17
  replace: if (jack_block === "outgoing") return false;
  with: if (jack_block === "outgoing" || zone !== "center") return false;

- id: own-jack-lifts-the-block
  rules:
  - jack-block
  mistake: A seat with a Jack of its own in a zone is never blocked there, even by another seat's Jack.
  contradicts: F17
  replace: return position.up[zone].some((pile, other) => other !== seat && pile.some(isJack));
  with: "if (position.up[zone][seat].some(isJack)) return false;\n  return position.up[zone].some((pile, other) => other !== seat && pile.some(isJack));"

- id: block-breaks-the-loop
  rules:
  - jack-block
  mistake: A blocked neighbour ends the loop, so a Jack in left also stops center's flank into right.
  departs: center_flank
  replace: const into = flankable(zone, rulings).filter((next) => !isBlocked(position, seat, next, rulings));
  with: "const into = [];\n  for (const next of flankable(zone, rulings)) {\n    if (isBlocked(position, seat, next, rulings)) break;\n    into.push(next);\n  }"

- id: jack-blocks-everyone
  rules:
  - jack-block
  mistake: A Jack keeps his own seat's flanks out too.
  contradicts: F17
  replace: return position.up[zone].some((pile, other) => other !== seat && pile.some(isJack));
  with: return position.up[zone].some((pile) => pile.some(isJack));

- id: block-outlasts-a-queen
  rules: [jack-block, queen, face-down]
  mistake: A Jack that a Queen turns down goes on blocking.
  contradicts: F19
  replace:
  - turnDown(position, zone, joined(position.up[zone]));
  - return position.up[zone].some((pile, other) => other !== seat && pile.some(isJack));
  with:
  - |-
    (position[Symbol.for("blocks")] ??= []).push(...position.up[zone].flatMap((pile, seat) => (pile.some(isJack) ? [zone + seat] : [])));
      turnDown(position, zone, joined(position.up[zone]));
  - return position.up[zone].some((pile, other) => other !== seat && (pile.some(isJack) || (position.down[zone][other].some(isJack) && (position[Symbol.for("blocks")] ??= []).includes(zone + other))));

- id: two-jacks-do-not-block
  rules: [jack-block]
  mistake: A seat blocks only with exactly one Jack.
  contradicts: F17
  replace: return position.up[zone].some((pile, other) => other !== seat && pile.some(isJack));
  with: return position.up[zone].some((pile, other) => other !== seat && pile.filter(isJack).length === 1);

- id: one-fallen-jack-lifts-block
  rules: [jack-block]
  mistake: A seat's block ends when one of its Jacks is face down, though another is face up.
  contradicts: F17
  replace: return position.up[zone].some((pile, other) => other !== seat && pile.some(isJack));
  with: return position.up[zone].some((pile, other) => other !== seat && pile.some(isJack) && !position.down[zone][other].some(isJack));

- id: block-lasts-into-next-battle
  rules: [jack-block, capture]
  mistake: The blocks of one battle still stand in the next.
  contradicts: F17
  replace:
  - const saved = savedFlankers(position, rulings);
  - return position.up[zone].some((pile, other) => other !== seat && pile.some(isJack));
  with:
  - |-
    const saved = savedFlankers(position, rulings);
      position[Symbol.for("blocks")] = ZONES.flatMap((zone) => position.up[zone].flatMap((pile, seat) => (pile.some(isJack) ? [zone + seat] : [])));
  - return position.up[zone].some((pile, other) => other !== seat && (pile.some(isJack) || (position[Symbol.for("blocks")] ??= []).includes(zone + other)));

- id: own-jack-blocks-on-a-side
  rules: [jack-block]
  mistake: A seat's own Jack on a side keeps out its flank from the center.
  contradicts: F17
  replace: return position.up[zone].some((pile, other) => other !== seat && pile.some(isJack));
  with: return position.up[zone].some((pile, other) => (other !== seat || zone !== "center") && pile.some(isJack));

- id: fallen-jack-blocks-on-a-side
  rules: [jack-block, face-down]
  mistake: On a side, a face-down Jack still blocks.
  contradicts: F22
  replace: return position.up[zone].some((pile, other) => other !== seat && pile.some(isJack));
  with: return position.up[zone].some((pile, other) => other !== seat && (pile.some(isJack) || (zone !== "center" && position.down[zone][other].some(isJack))));

- id: flankers-jack-beats-block
  rules: [jack-block]
  mistake: A flank passes a Jack if the flanking seat has a Jack in the zone that it holds.
  contradicts: F17
  replace: '!isBlocked(position, seat, next, rulings)'
  with: position.up[zone][seat].some(isJack) || !isBlocked(position, seat, next, rulings)

- id: idle-king-blocks
  rules: [jack-block, lone-king]
  mistake: A King who lies face up blocks flanks like a Jack.
  contradicts: F25
  rulings: {lone_king: face_up}
  replace: other !== seat && pile.some(isJack)
  with: other !== seat && pile.some((card) => isJack(card) || isKing(card))

- id: two-rival-jacks-cancel
  rules: [jack-block]
  mistake: Jacks of two rivals do not block.
  contradicts: F17
  replace: return position.up[zone].some((pile, other) => other !== seat && pile.some(isJack));
  with: return position.up[zone].filter((pile, other) => other !== seat && pile.some(isJack)).length === 1;

- id: block-loops-over-seats-in-count
  rules: [jack-block]
  mistake: The search for a blocking Jack stops at the number of seats still in.
  contradicts: F17
  replace: return position.up[zone].some((pile, other) => other !== seat && pile.some(isJack));
  with: return position.up[zone].some((pile, other) => other !== seat && other < seatsIn(position).length && pile.some(isJack));

- id: outgoing-buried-jack-holds-in
  rules: [jack-block, face-down]
  mistake: A rival's face-down Jack stops a flank out of his zone.
  departs: presence
  rulings: {jack_block: outgoing}
  replace: if (into.length === 0) return null;
  with: if (into.length === 0 || position.down[zone].some((pile, other) => other !== seat && pile.some(isJack))) return null;

- id: two-flanks-do-not-add
  rules: [total]
  mistake: A seat that holds both sides gets only the flank from `left` in `center`.
  contradicts: F25
  replace: if (flank) for (const next
  with: if (flank && !(zone === "right" && flankFrom(position, "left", rulings)?.seat === flank.seat)) for (const next

- id: seat-zero-flank-is-falsy
  rules: [total]
  mistake: Flanks from `center` are left out of seat 0's totals.
  departs: center_flank
  replace: if (flank) for (const next
  with: if (flank && (flank.seat || zone !== "center")) for (const next

- id: flank-replaces-total
  rules: [total]
  mistake: A seat's total is the greater of its own cards and a flank, not their sum.
  contradicts: F26
  replace: totals[next][flank.seat] += flank.points
  with: totals[next][flank.seat] = Math.max(totals[next][flank.seat], flank.points)

- id: second-flank-overwrites-first
  rules:
  - total
  mistake: Incoming points are assigned, not added, so a seat holding both sides gets only right's in center.
  contradicts: F25
  replace:
  - '  const totals = {};'
  - if (flank) for (const next of flank.into) totals[next][flank.seat] += flank.points;
  with:
  - "  const totals = {};\n  const incoming = {};"
  - "if (flank) for (const next of flank.into) {\n      totals[next][flank.seat] += flank.points - (incoming[next + flank.seat] ?? 0);\n      incoming[next + flank.seat] = flank.points;\n    }"

- id: total-is-own-or-flank
  rules:
  - total
  mistake: A total is the greater of the seat's own points and a flank's, not their sum.
  contradicts: F26
  replace: if (flank) for (const next of flank.into) totals[next][flank.seat] += flank.points;
  with: if (flank) for (const next of flank.into) totals[next][flank.seat] = Math.max(totals[next][flank.seat], flank.points);

- id: total-capped
  rules: [total]
  mistake: A total stops at 63.
  contradicts: F12
  replace: '  return totals;'
  with: |2-
      for (const zone of ZONES) totals[zone] = totals[zone].map((total) => Math.min(total, 63));
      return totals;

- id: zones-settled-one-by-one
  rules: [capture]
  mistake: Each zone is judged after the one before it has been cleared.
  contradicts: F25
  replace: winnerOf(totals[zone])
  with: winnerOf(scores(position, rulings)[zone])

- id: winner-needs-a-card
  rules: [capture]
  mistake: A seat that wins a zone by flanking points alone takes nothing.
  departs: flank_entry
  replace:
    - winner === null || saved
    - const winner = winnerOf(totals[zone]);
  with:
    - winner === null || !present[winner] || saved
    - const winner = winnerOf(totals[zone]); const present = position.up[zone].map((pile, seat) => pile.length + position.down[zone][seat].length > 0);

- id: down-cards-are-not-loot
  rules: [capture]
  mistake: Face-down cards go back to their own seats.
  contradicts: F20
  replace: const saved = savedFlankers(position, rulings);
  with: const saved = savedFlankers(position, rulings).concat(ZONES.flatMap((zone) => joined(position.down[zone])));

- id: totals-compared-as-text
  rules: [capture]
  mistake: Totals are sorted as text, so 9 beats 10.
  contradicts: F13
  replace: Math.max(...totals)
  with: '[...totals].sort().at(-1)'

- id: zones-judged-as-cleared
  rules:
  - capture
  mistake: Each zone is totalled only after those before it have been cleared.
  contradicts: F25
  replace: const winner = winnerOf(totals[zone]);
  with: const winner = winnerOf(scores(position, rulings)[zone]);

- id: winner-needs-a-card-there
  rules:
  - capture
  mistake: A seat whose total is the highest but which has no card in the zone, up or down, wins nothing, and the cards go home.
  departs: flank_entry
  replace: const winner = winnerOf(totals[zone]);
  with: "const best = winnerOf(totals[zone]);\n    const winner = best !== null && position.up[zone][best].length + position.down[zone][best].length > 0 ? best : null;"

- id: buried-cards-go-home
  rules:
  - capture
  mistake: Face-down cards return to their owners rather than go to the winner.
  contradicts: F20
  replace: '      const cards = [...position.up[zone][seat].splice(0)'
  with: "      saved.push(...position.down[zone][seat]);\n      const cards = [...position.up[zone][seat].splice(0)"

- id: settled-total-capped
  rules: [capture]
  mistake: When a zone is settled, totals above 63 count as 63.
  contradicts: F13
  replace: winnerOf(totals[zone]);
  with: winnerOf(totals[zone].map((total) => Math.min(total, 63)));

- id: inert-king-goes-home
  rules: [capture, bid-effects]
  mistake: A King who lies face up is not loot.
  contradicts: F13
  rulings: {bid_effects: inert}
  replace: const saved = savedFlankers(position, rulings);
  with: const saved = savedFlankers(position, rulings).concat(ZONES.flatMap((zone) => joined(position.up[zone]).filter(isKing)));

- id: inert-queen-goes-home
  rules: [capture, bid-effects]
  mistake: A Queen who lies face up is not loot.
  contradicts: F13
  rulings: {bid_effects: inert}
  replace: const saved = savedFlankers(position, rulings);
  with: const saved = savedFlankers(position, rulings).concat(ZONES.flatMap((zone) => joined(position.up[zone]).filter(isQueen)));

- id: idle-king-goes-home
  rules: [capture, lone-king]
  mistake: A King who lies face up is not loot.
  contradicts: F13
  rulings: {lone_king: face_up}
  replace: const saved = savedFlankers(position, rulings);
  with: const saved = savedFlankers(position, rulings).concat(ZONES.flatMap((zone) => joined(position.up[zone]).filter(isKing)));

- id: buried-loot-loops-over-seats-in-count
  rules: [capture]
  mistake: Face-down cards of seats past the number still in are not loot.
  contradicts: F20
  replace: ['const taker = winner === null || saved.includes(card) ? seat : winner;', 'const cards = [...position.up']
  with:
  - 'const taker = winner === null || (!(seat < seatsIn(position).length) && !up.includes(card)) || saved.includes(card) ? seat : winner;'
  - |-
    const up = [...position.up[zone][seat]];
          const cards = [...position.up

- id: tie-to-lower-seat
  rules: [tie]
  mistake: A tie above 0 is won by the lower seat.
  contradicts: F14
  replace: seat === totals.lastIndexOf(highest) ?
  with: highest > 0 || seat === totals.lastIndexOf(highest) ?

- id: any-tie-voids-zone
  rules: [tie]
  mistake: A tie above 0 for a lower place also leaves the zone without a winner.
  contradicts: F13
  replace: seat === totals.lastIndexOf(highest) ?
  with: totals.every((total, index) => total === 0 || totals.indexOf(total) === index) && seat === totals.lastIndexOf(highest) ?

- id: untied-seat-loses-cards
  rules: [tie]
  mistake: In a tie, the cards of seats with lower totals go to the first tied seat.
  departs: third_seat
  replace: 'saved.includes(card) ? seat : winner;'
  with: 'saved.includes(card) ? (winner === null && totals[zone][seat] < Math.max(...totals[zone]) ? totals[zone].indexOf(Math.max(...totals[zone])) : seat) : winner;'

- id: holder-wins-at-zero
  rules: [tie]
  mistake: A seat that holds a zone wins it even when every total is 0.
  contradicts: F14
  replace: winnerOf(totals[zone])
  with: 'winnerOf(totals[zone]) ?? (Math.max(...totals[zone]) === 0 ? holderOf(position, zone, rulings) : null)'

- id: tie-flag-never-reset
  rules:
  - tie
  mistake: A tie between earlier seats with points is remembered even when a later seat beats both.
  contradicts: F13
  replace: 'return seat === totals.lastIndexOf(highest) ? seat : null;'
  with: "const tied = totals.some((total, i) => i > 0 && total > 0 && total === Math.max(...totals.slice(0, i)));\n  return !tied && seat === totals.lastIndexOf(highest) ? seat : null;"

- id: scoreless-zone-to-only-owner
  rules:
  - tie
  mistake: A zone tied at 0 goes to the seat that alone has a face-up card there.
  contradicts: F14
  replace: const winner = winnerOf(totals[zone]);
  with: 'const winner = winnerOf(totals[zone]) ?? (Math.max(...totals[zone]) === 0 ? holderOf(position, zone, rulings) : null);'

- id: tie-goes-to-last-mover
  rules:
  - tie
  mistake: A tie for the highest total goes to the seat that played the last card, if it is among those tied.
  contradicts: F14
  replace: const winner = winnerOf(totals[zone]);
  with: 'const winner = totals[zone][position.to_move] === Math.max(...totals[zone]) ? position.to_move : winnerOf(totals[zone]);'

- id: tie-returns-to-first-owner
  rules: [tie]
  mistake: A tie returns a captured card to the seat that it was captured from.
  contradicts: F14
  replace: 'const taker = winner === null || saved.includes(card) ? seat : winner;'
  with: |-
    const first = ((position[Symbol.for("owners")] ??= {})[card] ??= seat);
            const taker = winner === null ? first : saved.includes(card) ? seat : winner;

- id: both-sides-break-center-tie
  rules: [tie]
  mistake: A center that is tied goes to the seat that won both sides.
  contradicts: F14
  replace: winnerOf(totals[zone]);
  with: 'winnerOf(totals[zone]) ?? (zone === "center" && winnerOf(totals.left) === winnerOf(totals.right) ? winnerOf(totals.left) : null);'

- id: blocked-flankers-saved
  rules: [flank-return]
  mistake: A holder's number cards are saved even if they were blocked everywhere.
  departs: flank_return
  replace: flankFrom(position, zone, rulings)?.cards
  with: 'flankFrom(position, zone, { ...rulings, jack_block: "outgoing" })?.cards'

- id: faces-saved-with-flankers
  rules: [flank-return]
  mistake: A holder's face-up faces are saved along with its flanking cards.
  departs: flank_return
  rulings: {jack_block: outgoing}
  replace: return { seat, into, cards, points };
  with: 'return { seat, into, cards: cards.concat(position.up[zone][seat].filter((card) => !isNumber(card))), points };'

- id: center-flankers-not-saved
  rules: [flank-return]
  mistake: Only cards that flank from a side are saved.
  departs: flank_return
  replace: return ZONES.flatMap((zone) => flankFrom
  with: return ["left", "right"].flatMap((zone) => flankFrom

- id: all-numbers-saved-under-highest
  rules: [flank-return]
  mistake: All the holder's number cards are saved, though only the highest flanked.
  departs: flank_return
  rulings: {flank_value: highest}
  replace: 'return { cards, points: sum'
  with: 'return { cards: numbers, points: sum'

- id: unflanked-center-saved
  rules: [flank-return]
  mistake: Cards that hold `center` are saved, though they did not flank.
  departs: flank_return
  rulings: {center_flank: none}
  replace: flankFrom(position, zone, rulings)?.cards
  with: 'flankFrom(position, zone, { ...rulings, center_flank: "both" })?.cards'

- id: flanker-saves-its-faces
  rules:
  - flank-return
  mistake: The whole face-up pile of a flanking seat is saved, its Jacks included.
  departs: flank_return
  rulings:
    jack_block: outgoing
  replace: return ZONES.flatMap((zone) => flankFrom(position, zone, rulings)?.cards ?? []);
  with: "return ZONES.flatMap((zone) => {\n    const flank = flankFrom(position, zone, rulings);\n    return flank ? [...flank.cards, ...position.up[zone][flank.seat].filter((card) => !isNumber(card))] : [];\n  });"

- id: half-blocked-flank-not-saved
  rules:
  - flank-return
  mistake: Cards in center are saved only if their flank reached both sides.
  departs: flank_return
  replace: return ZONES.flatMap((zone) => flankFrom(position, zone, rulings)?.cards ?? []);
  with: "return ZONES.flatMap((zone) => {\n    const flank = flankFrom(position, zone, rulings);\n    return flank && flank.into.length === NEIGHBOURS[zone].length ? flank.cards : [];\n  });"

- id: flanker-stays-safe
  rules: [flank-return]
  mistake: A card that flanked in one battle cannot be captured in a later one.
  contradicts: F13
  replace: const saved = savedFlankers(position, rulings);
  with: |-
    const saved = (position[Symbol.for("saved")] ??= []);
      saved.push(...savedFlankers(position, rulings));

- id: lost-center-saves-one-card
  rules: [flank-return]
  mistake: Only one flanking card returns from a lost center.
  departs: flank_return
  replace: flankFrom(position, zone, rulings)?.cards ?? []
  with: 'flankFrom(position, zone, rulings)?.cards.slice(0, zone === "center" ? 1 : 7) ?? []'

- id: one-lost-zone-saved
  rules: [flank-return]
  mistake: Flanking cards return from only the first zone that has any to lose.
  departs: flank_return
  replace: return ZONES.flatMap((zone) => flankFrom(position, zone, rulings)?.cards ?? []);
  with: |-
    const totals = scores(position, rulings);
      const flanks = ZONES.map((zone) => [zone, flankFrom(position, zone, rulings)]);
      return flanks.find(([zone, flank]) => flank && winnerOf(totals[zone]) !== flank.seat)?.[1].cards ?? [];

- id: inert-king-is-saved
  rules: [flank-return, bid-effects]
  mistake: A King who lies face up returns with the flanking cards.
  departs: flank_return
  rulings: {bid_effects: inert}
  replace: const numbers = pile.filter(isNumber);
  with: const numbers = pile.filter((card) => isNumber(card) || isKing(card));

- id: inert-queen-is-saved
  rules: [flank-return, bid-effects]
  mistake: A Queen who lies face up returns with the flanking cards.
  departs: flank_return
  rulings: {bid_effects: inert}
  replace: const numbers = pile.filter(isNumber);
  with: const numbers = pile.filter((card) => isNumber(card) || isQueen(card));

- id: idle-king-is-saved
  rules: [flank-return, lone-king]
  mistake: A King who lies face up returns with the flanking cards.
  departs: flank_return
  rulings: {lone_king: face_up}
  replace: const numbers = pile.filter(isNumber);
  with: const numbers = pile.filter((card) => isNumber(card) || isKing(card));

- id: saved-as-face-up-under-any-card
  rules: [flank-return, flank]
  mistake: 'Under `presence: any_card`, the cards that return are those that would flank under `face_up`.'
  departs: flank_return
  rulings: {presence: any_card}
  replace: return ZONES.flatMap((zone) => flankFrom(position, zone, rulings)?.cards ?? []);
  with: 'return ZONES.flatMap((zone) => flankFrom(position, zone, { ...rulings, presence: "face_up" })?.cards ?? []);'

- id: saved-to-survivor-index
  rules: [flank-return]
  mistake: A saved flanking card goes to its seat's place among the seats still in.
  contradicts: F28
  replace: 'const taker = winner === null || saved.includes(card) ? seat : winner;'
  with: 'const taker = winner === null ? seat : saved.includes(card) && winner !== seat ? seatsIn(position).indexOf(seat) : winner;'

- id: seven-cards-is-out
  rules: [defeat]
  mistake: A seat with exactly seven cards is out.
  contradicts: F30
  replace: .length < HAND_SIZE
  with: .length <= HAND_SIZE

- id: six-cards-stays-in
  rules: [defeat]
  mistake: A seat with six cards stays in.
  contradicts: F30
  replace: .length < HAND_SIZE
  with: .length < HAND_SIZE - 1

- id: one-defeat-a-battle
  rules: [defeat]
  mistake: Only one seat goes out in a battle, however many are short of cards.
  contradicts: F30
  replace: position.out = allSeats(position).filter((seat) => position.reserves[seat].length < HAND_SIZE);
  with: position.out.push(...seatsIn(position).filter((seat) => position.reserves[seat].length < HAND_SIZE).slice(0, 1));

- id: out-seat-listed-again
  rules: [defeat]
  mistake: A seat that was already out is added to `out` again after each battle.
  contradicts: protocol
  replace:
    - position.out = allSeats
    - .length < HAND_SIZE);
  with:
    - position.out = position.out.concat(allSeats
    - .length < HAND_SIZE));

- id: first-defeat-ends-game
  rules: [defeat]
  mistake: The game is over as soon as any seat is out.
  departs: ending
  replace: seatsIn(position).length === 1 ?
  with: position.out.length > 0 ?

- id: out-only-with-no-cards-to-spare
  rules:
  - defeat
  mistake: A seat with exactly seven cards is out.
  contradicts: F30
  replace: position.out = allSeats(position).filter((seat) => position.reserves[seat].length < HAND_SIZE);
  with: position.out = allSeats(position).filter((seat) => position.reserves[seat].length <= HAND_SIZE);

- id: empty-reserve-is-falsy
  rules:
  - defeat
  mistake: A seat left with no cards at all is passed over by the defeat check.
  contradicts: F30
  replace: position.out = allSeats(position).filter((seat) => position.reserves[seat].length < HAND_SIZE);
  with: position.out.push(...seatsIn(position).filter((seat) => position.reserves[seat].length && position.reserves[seat].length < HAND_SIZE));

- id: shuffle-without-out-seats
  rules: [reshuffle]
  mistake: A shuffle that leaves out the cards of seats that are out is accepted.
  departs: convention
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position) => listed || (verb === "shuffle" && position.phase === "shuffle" && new Set(words).size === words.length && seatsIn(position).every((seat) => position.reserves[seat].every((card) => words.includes(card)))),'

- id: shuffle-drops-out-reserves
  rules: [reshuffle]
  mistake: A shuffle empties the reserves of seats that are out.
  contradicts: protocol
  replace: position.reserves.map(reorder)
  with: 'position.reserves.map((reserve, seat) => (position.out.includes(seat) ? [] : reorder(reserve)))'

- id: shuffle-orders-hand-only
  rules: [reshuffle]
  mistake: A shuffle picks the right seven cards to draw, but leaves the rest in their old order.
  departs: loot_mixing
  replace: cards.filter((card) => reserve.includes(card));
  with: '[...new Set([...cards.filter((card) => reserve.includes(card)).slice(0, HAND_SIZE), ...reserve])];'

- id: shuffle-after-game-over
  rules: [reshuffle]
  mistake: A shuffle is accepted when the game is over.
  contradicts: F30
  replace:
    - module.exports = {
    - bids.find((card) => card !== king)]
  with:
    - 'module.exports = { accepts: (listed, [verb, ...words], position) => listed || (verb === "shuffle" && position.phase === "over" && words.length === 52 && new Set(words).size === 52),'
    - bids.find((card) => card !== king) ?? king]

- id: shuffle-redeals-by-size
  rules:
  - reshuffle
  mistake: A shuffle cuts the named deck into reserves of the old sizes, so cards change owners.
  contradicts: F29
  replace: const reorder = (reserve) => cards.filter((card) => reserve.includes(card));
  with: const reorder = (reserve) => cards.splice(0, reserve.length);

- id: shuffle-needs-live-cards-only
  rules:
  - reshuffle
  mistake: A shuffle that leaves out the cards of seats that are out is accepted.
  departs: convention
  replace:
  - position.reserves.map(reorder);
  - 'module.exports = { '
  with:
  - 'position.reserves.map((reserve, seat) => (position.out.includes(seat) ? reserve : reorder(reserve)));'
  - 'const accepts = (listed, words, position, rulings) => listed || (words[0] === "shuffle" && position.phase === "shuffle" && new Set(words).size === words.length && seatsIn(position).every((seat) => position.reserves[seat].every((card) => words.includes(card))));

    module.exports = { accepts, '

- id: shuffle-during-second-bid
  rules: [reshuffle]
  mistake: A shuffle is accepted while a bid is sealed.
  contradicts: protocol
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position) => listed || (verb === "shuffle" && words.length === 52 && position.phase === "bid" && position.to_move > 0),'

- id: deal-in-pairs-for-two
  rules: [deal]
  mistake: With two seats the cards are dealt two at a time instead of singly.
  contradicts: F2
  replace: position.reserves[index % seatCount(position)]
  with: 'position.reserves[(seatCount(position) === 2 ? index >> 1 : index) % seatCount(position)]'

- id: draw-never-empties-reserve
  rules: [draw]
  mistake: A seat with exactly seven cards draws only six.
  contradicts: F4
  replace: splice(0, HAND_SIZE)
  with: splice(0, Math.min(HAND_SIZE, position.reserves[seat].length - 1))

- id: six-card-hands-at-seven-seats
  rules: [draw]
  mistake: While seven seats are in, hands have six cards.
  contradicts: F4
  replace: splice(0, HAND_SIZE)
  with: 'splice(0, seats.length === 7 ? 6 : HAND_SIZE)'

- id: jack-bid-stays-face-down
  rules: [bid, bid-effects]
  mistake: A Jack that is bid, with no Queen or King among the bids, is never turned up and lies face down in the center.
  contradicts: F8
  replace: for (const card of bids) position.up.center[position.bids.indexOf(card)].push(card);
  with: 'for (const card of bids) (isJack(card) && !bids.some((b) => isQueen(b) || isKing(b)) ? position.down : position.up).center[position.bids.indexOf(card)].push(card);'

- id: ace-bid-level-with-faces
  rules: [lead, values]
  mistake: An ace that is bid against a face counts as 0, so the suit decides between them.
  contradicts: F24
  replace: if (isNumber(a) || isNumber(b)) return byValue(a, b);
  with: if ([a, b].some((card) => isNumber(card) && rankOf(card) > 1)) return byValue(a, b);

- id: equal-faces-hearts-over-diamonds
  rules: [lead]
  mistake: Between two face bids of one rank, hearts beat diamonds.
  contradicts: F10
  replace: '    return face_bids === "suit_first" ?'
  with: "    if (rankOf(a) === rankOf(b)) return \"SHDC\".indexOf(suitOf(b)) - \"SHDC\".indexOf(suitOf(a));\n    return face_bids === \"suit_first\" ?"

- id: leader-index-ignores-out-seats
  rules: [lead]
  mistake: The leader is found by its place among the bids made, so with a lower seat out the lead can go to another seat still in.
  contradicts: F6
  replace: position.to_move = position.bids.indexOf(bids[0]);
  with: "const place = position.bids.filter((card) => card !== null).indexOf(bids[0]);\n  position.to_move = seatsIn(position).find((seat) => seat >= place);"

- id: side-zone-holds-five
  rules: [turns]
  mistake: A seat with five face-up cards in a side zone may lay no more there.
  contradicts: F11
  replace: '      const action = `play ${card} ${zone}`;'
  with: "      if (zone !== \"center\" && position.up[zone][position.to_move].length >= 5) continue;\n      const action = `play ${card} ${zone}`;"

- id: battle-ends-without-fifth-hand
  rules: [turns]
  mistake: Only the first four hands are checked for cards, so a battle can be settled while a later seat has a card to play.
  contradicts: F11
  replace: position.hands.some((hand) => hand.length > 0)
  with: position.hands.slice(0, 4).some((hand) => hand.length > 0)

- id: queen-spares-own-jack
  rules: [queen]
  mistake: A Queen leaves her own seat's Jacks face up.
  contradicts: F19
  replace: turnDown(position, zone, joined(position.up[zone]));
  with: turnDown(position, zone, joined(position.up[zone]).filter((card) => !(isJack(card) && position.up[zone][position.to_move].includes(card))));

- id: second-queen-turns-only-herself
  rules: [queen]
  mistake: A Queen played where a Queen already lies face down turns only herself.
  contradicts: F19
  replace: turnDown(position, zone, joined(position.up[zone]));
  with: "const spent = joined(position.down[zone]).some(isQueen);\n  turnDown(position, zone, spent ? position.up[zone][position.to_move].slice(-1) : joined(position.up[zone]));"

- id: last-card-queen-does-nothing
  rules: [queen, turns]
  mistake: A Queen played as the very last card of a battle does not act.
  contradicts: F19
  replace: if (isQueen(card)) playQueen(position, zone);
  with: if (isQueen(card) && position.hands.some((hand) => hand.length)) playQueen(position, zone);

- id: king-target-matched-by-rank
  rules: [king]
  mistake: A King destroys the first opposing card of the rank named, whichever suit was chosen.
  contradicts: F21
  replace: if (target) turnDown(position, zone, [king, target]);
  with: if (target) turnDown(position, zone, [king, kingTargets(position, zone).find((card) => rankOf(card) === rankOf(target))]);

- id: king-stays-up-after-jack
  rules: [king]
  mistake: A King who destroys a Jack stays face up.
  contradicts: F22
  replace: turnDown(position, zone, [king, target]);
  with: 'turnDown(position, zone, isJack(target) ? [target] : [king, target]);'

- id: king-may-hit-own-at-three-seats
  rules: [king]
  mistake: With three seats, a King in a zone with a target may also name his own seat's cards.
  contradicts: F21
  replace: if (targets.length > 0) return targets.map(
  with: "if (targets.length > 0 && seatCount(position) === 3) targets.push(...position.up[zone][position.to_move]);\n  if (targets.length > 0) return targets.map("

- id: face-down-jack-still-blocks
  rules: [face-down, jack-block]
  mistake: A Jack that has been turned face down still blocks flanks into his zone.
  contradicts: F22
  replace: other !== seat && pile.some(isJack)
  with: other !== seat && pile.concat(position.down[zone][other]).some(isJack)

- id: face-down-ten-makes-suit
  rules: [face-down, suit-doubling]
  mistake: A face-down 10 still makes a suit with its seat's face-up cards.
  contradicts: F22
  replace: const suited = sum(pile, (card) => suitedValue(card, pile, rulings));
  with: "const tens = position.down[zone][seat].filter((card) => rankOf(card) === 10);\n      const suited = sum(pile, (card) => suitedValue(card, pile.concat(tens), rulings));"

- id: suit-of-four-doubles-two
  rules: [suit-doubling]
  mistake: In a suit of exactly four cards only the two lowest are doubled.
  contradicts: F15
  replace: return higher > 0 && (
  with: "if (lower === 2 && higher === 1) return false;\n  return higher > 0 && ("

- id: ace-high-in-suit
  rules: [suit-doubling, values]
  mistake: The ace is taken for the highest card of its suit, so it is not doubled and the true highest is.
  contradicts: F15
  replace: if (rankOf(other) < rankOf(card)) lower++;
  with: if ((rankOf(other) + 11) % 13 < (rankOf(card) + 11) % 13) lower++;

- id: club-jack-makes-suit
  rules: [suit-doubling]
  mistake: The Jack of clubs makes a suit with the clubs beside him.
  contradicts: F18
  replace: '|| !isNumber(other)) continue;'
  with: '|| !(isNumber(other) || other === "JC")) continue;'

- id: jack-sorts-ten-as-text
  rules: [jack]
  mistake: A Jack takes a 10 for lower than 2 to 9, as in a sort of text.
  contradicts: F16
  replace: joined(reach.map(candidatesIn)).sort(byValue);
  with: joined(reach.map(candidatesIn)).sort((a, b) => String(valueOf(a)).localeCompare(String(valueOf(b))) || bySuit(a, b));

- id: jack-skips-top-of-long-suit
  rules: [jack]
  mistake: A Jack passes over the undoubled highest card of a suit of three or more.
  contradicts: F16
  replace: isNumber(card) && !isSuitDoubled(card, pile, rulings));
  with: isNumber(card) && !isSuitDoubled(card, pile, rulings) && pile.filter((other) => isNumber(other) && suitOf(other) === suitOf(card)).length < 3);

- id: three-jacks-double-nothing
  rules: [jack-pair, jack]
  mistake: Only one or two Jacks are provided for, and three or more double nothing.
  contradicts: F16
  replace: if (jacks === 0) return 0;
  with: if (jacks !== 1 && jacks !== 2) return 0;

- id: own-jack-blocks-flank-from-right
  rules: [jack-block, flank]
  mistake: A seat's own Jack in the center keeps out its flank from the right zone.
  contradicts: F25
  replace: '!isBlocked(position, seat, next, rulings));'
  with: '!isBlocked(position, seat, next, rulings) && !(zone === "right" && position.up[next][seat].some(isJack)));'

- id: flanker-makes-suit-next-door
  rules: [flank, total]
  mistake: A lone flanking card is doubled if its seat has a higher card of its suit in the zone that it flanks into.
  contradicts: F26
  replace: totals[next][flank.seat] += flank.points;
  with: 'totals[next][flank.seat] += flank.cards.length === 1 ? suitedValue(flank.cards[0], position.up[next][flank.seat], rulings) : flank.points;'

- id: flanking-jack-adds-one
  rules: [flank-value, values]
  mistake: A Jack in a held zone adds one point to the flank.
  contradicts: F18
  replace: 'suited : valueOf) };'
  with: 'suited : valueOf) + sum(pile, isJack) };'

- id: right-reaches-left-at-three-seats
  rules: [flank]
  mistake: With three seats, a flank from the right also reaches the left, which is not its neighbour.
  contradicts: F25
  replace: '  if (into.length === 0) return null;'
  with: "  if (zone === \"right\" && seatCount(position) === 3) into.push(\"left\");\n  if (into.length === 0) return null;"

- id: beaten-flanker-from-right-is-loot
  rules: [flank-return, capture]
  mistake: Cards that flank from the right go to an opponent who wins the center.
  contradicts: F28
  replace: 'const taker = winner === null || saved.includes(card) ? seat : winner;'
  with: "const lost = zone === \"right\" && saved.includes(card) ? winnerOf(totals.center) : null;\n        const taker = lost ?? (winner === null || saved.includes(card) ? seat : winner);"

- id: spent-king-goes-home-at-left
  rules: [capture, face-down]
  mistake: A face-down King in the left zone goes back to his seat instead of to the zone's winner.
  contradicts: F23
  replace: 'winner === null || saved.includes(card) ? seat : winner;'
  with: 'winner === null || saved.includes(card) || (zone === "left" && isKing(card)) ? seat : winner;'

- id: winner-by-text-order
  rules: [capture]
  mistake: Totals are compared as text, so 9 beats 10.
  contradicts: F13
  replace: const highest = Math.max(...totals);
  with: const highest = [...totals].sort().pop();

- id: tie-of-distant-seats-missed
  rules: [tie]
  mistake: A tie is noticed only between seats next in number, and otherwise the lower seat takes the zone.
  contradicts: F14
  replace: 'return seat === totals.lastIndexOf(highest) ? seat : null;'
  with: 'return totals[seat + 1] === highest ? null : seat;'

- id: tied-face-down-cards-to-last-mover
  rules: [tie]
  mistake: In a zone tied above zero, the face-down cards all go to the seat that played last.
  contradicts: F14
  replace: '      const cards = [...position.up[zone][seat].splice(0),'
  with: "      if (winner === null && Math.max(...totals[zone]) > 0) position.reserves[position.to_move].push(...position.down[zone][seat].splice(0));\n      const cards = [...position.up[zone][seat].splice(0),"

- id: exactly-seven-loses-at-four-seats
  rules: [defeat]
  mistake: With four seats, a seat left with exactly seven cards is out.
  contradicts: F30
  replace: position.reserves[seat].length < HAND_SIZE
  with: 'position.reserves[seat].length < HAND_SIZE + (seatCount(position) === 4 ? 1 : 0)'
