// Flanga, in the order of flanga/rules.md. "Rule x" in a comment names that page's heading x.
// A position is the protocol's own JSON, and an action changes it in place.
"use strict";

const PLAYERS = [2, 3, 4, 5, 6, 7];
const PHASES = ["deal", "shuffle", "bid", "play", "over"];
// Each ruling's default comes first.
const RULINGS = {
  odd_cards: ["dealt", "set_aside"],
  loot_mixing: ["whole_reserve"],
  bid_timing: ["each_battle"],
  face_bids: ["suit_first", "rank_first"],
  bid_effects: ["together", "in_order", "inert", "all_land"],
  play_order: ["by_seat"],
  king_reach: ["face_up"],
  king_declines: ["never", "freely"],
  lone_king: ["face_down", "face_up", "illegal"],
  long_suit: ["all_but_highest", "three_lowest"],
  suit_scope: ["by_seat"],
  jack_target: ["own", "any"],
  jack_tie: ["weaker_suit", "his_seat"],
  jack_timing: ["at_reckoning"],
  more_jacks: ["next_lowest", "once", "redouble"],
  presence: ["face_up", "any_card", "numbers"],
  flank_timing: ["at_reckoning"],
  flank_rivals: ["all"],
  flank_chain: ["stops"],
  flank_entry: ["wins", "no_flank", "cannot_win"],
  flank_home: ["counts", "leaves"],
  center_flank: ["both", "none"],
  flank_value: ["plain", "suited", "highest", "lone", "doubled"],
  jack_block: ["incoming", "outgoing"],
  third_seat: ["returned"],
  flank_return: ["safe", "taken", "if_beaten", "unopposed"],
  leftovers: ["kept"],
  ending: ["last_standing"],
};

// ---- Cards and position

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUITS = ["S", "D", "H", "C"]; // strongest first
const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));
const ZONES = ["left", "center", "right"];
const NEIGHBOURS = { left: ["center"], center: ["left", "right"], right: ["center"] };
const HAND_SIZE = 7;

const RANK = new Map(DECK.map((card) => [card, RANKS.indexOf(card.slice(0, -1)) + 1]));
const rankOf = (card) => RANK.get(card); // 1 for an ace, up to 13 for a King
const suitOf = (card) => card[card.length - 1];
const isJack = (card) => card[0] === "J";
const isQueen = (card) => card[0] === "Q";
const isKing = (card) => card[0] === "K";

// Comparisons for sort(), weakest first.
const byRank = (a, b) => rankOf(a) - rankOf(b);
const bySuit = (a, b) => SUITS.indexOf(suitOf(b)) - SUITS.indexOf(suitOf(a));
const byValue = (a, b) => valueOf(a) - valueOf(b) || bySuit(a, b);

const sum = (cards, worth) => cards.reduce((total, card) => total + worth(card), 0);
const joined = (piles) => [].concat(...piles); // as piles.flat(), which is far slower
const ownerOf = (card, piles) => piles.findIndex((pile) => pile.includes(card));
const remove = (card, pile) => pile.splice(pile.indexOf(card), 1);

const seatCount = (position) => position.reserves?.length;
const allSeats = (position) => position.reserves.map((_, seat) => seat);
const seatsIn = (position) => allSeats(position).filter((seat) => !position.out.includes(seat));
const laterSeatIn = (position) => seatsIn(position).find((seat) => seat > position.to_move);
const hasCard = ({ up, down }, seat, zone) => up[zone][seat].length + down[zone][seat].length > 0;

// Every card of a position, or null if its lists have the wrong shape.
function cardsIn({ reserves, hands, bids, up, down }) {
  const isBySeat = (list) => Array.isArray(list) && list.length === reserves.length;
  const lists = [reserves, hands, ...ZONES.flatMap((zone) => [up?.[zone], down?.[zone]])];
  const fits = lists.every((list) => isBySeat(list) && list.every(Array.isArray)) && isBySeat(bids);
  return fits ? joined(lists.map(joined)).concat(bids.filter((card) => card !== null)) : null;
}

// ---- Rules

// Rule values.
const isNumber = (card) => rankOf(card) <= 10;
const valueOf = (card) => (isNumber(card) ? rankOf(card) : 0);

// Rule deal.
function deal(position, cards, rulings) {
  const dealt = cards.slice(0, cards.length - cardsSetAside(position, rulings));
  dealt.forEach((card, index) => position.reserves[index % seatCount(position)].push(card));
  position.phase = "shuffle";
}

// Rule deal: how many cards are not dealt.
function cardsSetAside(position, { odd_cards }) {
  return odd_cards === "set_aside" ? DECK.length % seatCount(position) : 0;
}

// Rule draw.
function draw(position) {
  const seats = seatsIn(position);
  for (const seat of seats) position.hands[seat] = position.reserves[seat].splice(0, HAND_SIZE);
  position.phase = "bid";
  position.to_move = seats[0];
}

// Rule bid.
function bid(position, card, rulings) {
  remove(card, position.hands[position.to_move]);
  position.bids[position.to_move] = card;
  const next = laterSeatIn(position);
  if (next === undefined) revealBids(position, rulings);
  else position.to_move = next;
}

// Rule bid.
function legalBids(position) {
  return position.hands[position.to_move].map((card) => `bid ${card}`);
}

// Rule bid.
function revealBids(position, rulings) {
  const bids = strongestFirst(position.bids.filter((card) => card !== null), rulings);
  for (const card of bids) position.up.center[position.bids.indexOf(card)].push(card);
  position.phase = "play";
  position.to_move = position.bids.indexOf(bids[0]);
  position.bids.fill(null);
  if (rulings.bid_effects === "together") turnDown(position, "center", hitTogether(bids));
  if (rulings.bid_effects === "in_order") turnDown(position, "center", hitInOrder(bids, rulings));
  if (rulings.bid_effects === "all_land") turnDown(position, "center", hitAllLand(bids, rulings));
}

// Rule lead.
function strongestFirst(bids, { face_bids }) {
  const byStrength = (a, b) => {
    if (isNumber(a) || isNumber(b)) return byValue(a, b);
    return face_bids === "suit_first" ? bySuit(a, b) || byRank(a, b) : byRank(a, b) || bySuit(a, b);
  };
  return bids.sort(byStrength).reverse();
}

// Rule bid-effects: which of the bids, given strongest first, turn face down under `together`.
function hitTogether(bids) {
  if (bids.some(isQueen)) return bids;
  return bids.filter(isKing).flatMap((king) => [king, bids.find((card) => card !== king)]);
}

// Rule bid-effects: the same under `in_order`.
function hitInOrder(bids, { lone_king }) {
  let faceUp = [];
  for (const card of bids) {
    if (isQueen(card)) faceUp = [];
    else if (isKing(card) && faceUp.length > 0) faceUp.shift();
    else if (!isKing(card) || lone_king === "face_up") faceUp.push(card);
  }
  return bids.filter((card) => !faceUp.includes(card));
}

// Rule bid-effects: the same under `all_land`.
function hitAllLand(bids, { lone_king }) {
  const faceUp = new Set(bids);
  for (const card of bids) {
    if (!faceUp.has(card)) continue;
    if (isQueen(card)) faceUp.clear();
    if (!isKing(card)) continue;
    const target = bids.find((other) => other !== card && faceUp.has(other));
    if (target) faceUp.delete(target);
    if (target || lone_king !== "face_up") faceUp.delete(card);
  }
  return bids.filter((card) => !faceUp.has(card));
}

// Rule turns.
function playCard(position, [card, zone, target], rulings) {
  remove(card, position.hands[position.to_move]);
  position.up[zone][position.to_move].push(card);
  if (isQueen(card)) playQueen(position, zone);
  if (isKing(card)) playKing(position, card, zone, target, rulings);

  if (position.hands.some((hand) => hand.length > 0)) {
    position.to_move = laterSeatIn(position) ?? seatsIn(position)[0];
  } else {
    capture(position, rulings);
    defeat(position);
  }
}

// Rule turns.
function legalPlays(position, rulings) {
  const actions = [];
  for (const card of position.hands[position.to_move]) {
    for (const zone of ZONES) {
      const action = `play ${card} ${zone}`;
      if (isKing(card)) actions.push(...legalKingPlays(position, action, zone, rulings));
      else actions.push(action);
    }
  }
  return actions;
}

// Rule queen.
function playQueen(position, zone) {
  turnDown(position, zone, joined(position.up[zone]));
}

// Rule king, and rule lone-king if he names no target.
function playKing(position, king, zone, target, { lone_king }) {
  if (target) turnDown(position, zone, [king, target]);
  else if (lone_king !== "face_up") turnDown(position, zone, [king]);
}

// Rule king.
function kingTargets(position, zone) {
  return joined(position.up[zone].filter((_, seat) => seat !== position.to_move));
}

// Rule king.
function legalKingPlays(position, action, zone, rulings) {
  const targets = kingTargets(position, zone);
  if (targets.length === 0) return allowsLoneKing(position, rulings) ? [action] : [];
  const aimed = targets.map((target) => `${action} ${target}`);
  return rulings.king_declines === "freely" ? [action, ...aimed] : aimed;
}

// Rule lone-king.
function allowsLoneKing(position, { lone_king }) {
  if (lone_king !== "illegal") return true;
  const hasOnlyKings = position.hands[position.to_move].every(isKing);
  return hasOnlyKings && ZONES.every((zone) => kingTargets(position, zone).length === 0);
}

// Rule face-down. A card may be named twice, as when two Kings hit it.
function turnDown({ up, down }, zone, cards) {
  for (const card of new Set(cards)) {
    const seat = ownerOf(card, up[zone]);
    remove(card, up[zone][seat]);
    down[zone][seat].push(card);
  }
}

// Rule suit-doubling: whether `card` counts twice in `pile`, one seat's face-up cards in a zone.
function isSuitDoubled(card, pile, { long_suit }) {
  if (!isNumber(card)) return false;
  let lower = 0;
  let higher = 0;
  for (const other of pile) {
    if (other === card || suitOf(other) !== suitOf(card) || !isNumber(other)) continue;
    if (rankOf(other) < rankOf(card)) lower++;
    else higher++;
  }
  return higher > 0 && (long_suit === "all_but_highest" || lower < 3);
}

// Rule suit-doubling.
function suitedValue(card, pile, rulings) {
  return valueOf(card) * (isSuitDoubled(card, pile, rulings) ? 2 : 1);
}

// Rule jack: what Jacks multiply a seat's card by, given a zone's face-up cards by seat.
function jackFactor(card, piles, seat, rulings) {
  const reach = rulings.jack_target === "own" ? [piles[seat]] : piles;
  const jacks = sum(reach, (pile) => sum(pile, isJack));
  if (jacks === 0) return 1;

  const { count, factor } = combineJacks(jacks, rulings);
  return jackCandidates(reach, rulings).slice(0, count).includes(card) ? factor : 1;
}

// Rule jack: the candidates in these piles, lowest first.
function jackCandidates(piles, rulings) {
  const candidatesIn = (pile) =>
    pile.filter((card) => isNumber(card) && !isSuitDoubled(card, pile, rulings));
  const isFavoured = (card) =>
    rulings.jack_tie === "his_seat" && piles[ownerOf(card, piles)].some(isJack);
  const lowestFirst = (a, b) => byRank(a, b) || isFavoured(b) - isFavoured(a) || bySuit(a, b);
  return joined(piles.map(candidatesIn)).sort(lowestFirst);
}

// Rule jack-pair: how many of the lowest candidates are multiplied, and by what.
function combineJacks(jacks, { more_jacks }) {
  if (more_jacks === "next_lowest") return { count: jacks, factor: 2 };
  return { count: 1, factor: more_jacks === "once" ? 2 : 2 ** jacks };
}

// Rule flank.
function isPresent(position, seat, zone, { presence }) {
  if (presence === "numbers") return position.up[zone][seat].some(isNumber);
  if (presence === "any_card") return hasCard(position, seat, zone);
  return position.up[zone][seat].length > 0;
}

// Rule flank: the flank out of a zone, or null if nobody holds it. `into` may be empty.
function flankFrom(position, zone, rulings) {
  const present = allSeats(position).filter((seat) => isPresent(position, seat, zone, rulings));
  if (present.length !== 1) return null;
  const [seat] = present;
  const into = flankable(zone, rulings)
    .filter((next) => rulings.flank_entry !== "no_flank" || hasCard(position, seat, next))
    .filter((next) => !isBlocked(position, seat, zone, next, rulings));
  const cards = flankingCards(position.up[zone][seat], rulings);
  return { seat, zone, into, cards };
}

const flanks = (position, rulings) =>
  ZONES.map((zone) => flankFrom(position, zone, rulings)).filter((flank) => flank !== null);

// Rule center-flank.
function flankable(zone, { center_flank }) {
  return zone === "center" && center_flank === "none" ? [] : NEIGHBOURS[zone];
}

// Rule flank-value.
function flankingCards(pile, { flank_value }) {
  const numbers = pile.filter(isNumber);
  if (flank_value === "highest") return numbers.sort(byValue).slice(-1);
  return flank_value === "lone" && numbers.length > 1 ? [] : numbers;
}

// Rule flank-value: what a seat's flanking card adds next door.
function flankValue(card, piles, seat, rulings) {
  if (rulings.flank_value === "doubled") return homeValue(card, piles, seat, rulings);
  return rulings.flank_value === "suited" ? suitedValue(card, piles[seat], rulings) : valueOf(card);
}

// Rule jack-block.
function isBlocked(position, seat, from, into, { jack_block }) {
  const piles = position.up[jack_block === "incoming" ? into : from];
  return piles.some((pile, other) => other !== seat && pile.some(isJack));
}

// Rule total: what a seat's card counts for where it lies, given that zone's face-up cards by seat.
function homeValue(card, piles, seat, rulings) {
  return suitedValue(card, piles[seat], rulings) * jackFactor(card, piles, seat, rulings);
}

// Rule total: by zone, then by seat.
function scores(position, rulings) {
  const totals = {};
  for (const zone of ZONES) {
    totals[zone] = position.up[zone].map((pile, seat, piles) =>
      sum(pile, (card) => homeValue(card, piles, seat, rulings)),
    );
  }
  for (const { seat, zone, into, cards } of flanks(position, rulings)) {
    const points = (worth) => sum(cards, (card) => worth(card, position.up[zone], seat, rulings));
    for (const next of into) totals[next][seat] += points(flankValue);
    if (rulings.flank_home === "leaves" && into.length > 0) totals[zone][seat] -= points(homeValue);
  }
  return totals;
}

// Rule capture. Every zone is judged before any card moves.
function capture(position, rulings) {
  const totals = scores(position, rulings);
  const winners = {};
  for (const zone of ZONES) winners[zone] = winnerOf(position, zone, totals[zone], rulings);
  const saved = flanks(position, rulings)
    .filter((flank) => isSaved(flank, winners, rulings))
    .flatMap((flank) => flank.cards);

  for (const zone of ZONES) {
    for (const seat of allSeats(position)) {
      const cards = [...position.up[zone][seat].splice(0), ...position.down[zone][seat].splice(0)];
      for (const card of cards) {
        const taker = saved.includes(card) ? seat : (winners[zone] ?? seat);
        position.reserves[taker].push(card);
      }
    }
  }
}

// Rule tie: the one seat with the highest total, of those that may win the zone, or null.
function winnerOf(position, zone, totals, { flank_entry }) {
  const mayWin = (seat) => flank_entry !== "cannot_win" || hasCard(position, seat, zone);
  const rivals = allSeats(position).filter(mayWin);
  const highest = Math.max(...rivals.map((seat) => totals[seat]));
  const best = rivals.filter((seat) => totals[seat] === highest);
  return best.length === 1 ? best[0] : null;
}

// Rule flank-return: whether a flank's cards go home, whoever wins the zone where they lie.
function isSaved({ seat, into }, winners, { flank_return }) {
  if (flank_return === "safe") return into.length > 0;
  if (flank_return === "if_beaten") return into.some((zone) => (winners[zone] ?? seat) !== seat);
  return flank_return === "unopposed";
}

// Rule defeat.
function defeat(position) {
  position.out = allSeats(position).filter((seat) => position.reserves[seat].length < HAND_SIZE);
  position.phase = seatsIn(position).length === 1 ? "over" : "shuffle";
  position.to_move = null;
}

// Rule reshuffle.
function reshuffle(position, cards) {
  const reorder = (reserve) => cards.filter((card) => reserve.includes(card));
  position.reserves = position.reserves.map(reorder);
  draw(position);
}

// ---- What engine.js calls, along with scores()

function legal(position, rulings) {
  if (position.phase === "bid") return legalBids(position);
  if (position.phase === "play") return legalPlays(position, rulings);
  return [];
}

function apply(position, [verb, ...words], rulings) {
  if (verb === "deal") deal(position, words, rulings);
  else if (verb === "shuffle") reshuffle(position, words);
  else if (verb === "bid") bid(position, words[0], rulings);
  else playCard(position, words, rulings);
}

// A seat sees its own hand and bid, and the zones, where every card was played face up.
function view({ phase, to_move, out, reserves, hands, bids, up, down }, seat) {
  const seats = reserves.map((reserve, other) => ({
    reserve_size: reserve.length,
    hand_size: hands[other].length,
    has_bid: bids[other] !== null,
  }));
  return { phase, to_move, out, hand: hands[seat], bid: bids[seat], seats, up, down };
}

module.exports = {
  PLAYERS,
  PHASES,
  RULINGS,
  DECK,
  seatCount,
  cardsIn,
  cardsSetAside,
  legal,
  apply,
  scores,
  view,
};
