// Flanga, in the order of flanga/rules.md. "Rule x" in a comment names that page's heading x.
// A position is the protocol's own JSON, and an action changes it in place.
// It runs under Node for engine.js, and in a browser for the book's table judge.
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

// One rule at work. With `points`, it is a term of that seat's total in that zone.
const event = (rule, seat, zone, cards, points = null) => ({ rule, seat, zone, cards, points });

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
  position.to_move = laterSeatIn(position) ?? seatsIn(position)[0];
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

// Rule jack: an event for each Jack in a zone, given its face-up cards by seat.
function jackEvents(piles, zone, rulings) {
  const events = [];
  for (const reach of rulings.jack_target === "own" ? piles.map((pile) => [pile]) : [piles]) {
    if (!reach.some((pile) => pile.some(isJack))) continue;
    const candidates = jackCandidates(reach, rulings);
    for (const [earlier, jack] of joined(reach).filter(isJack).entries()) {
      const rule = earlier === 0 ? "jack" : "jack-pair";
      const { card, points } = jackDoubling(candidates, earlier, rulings);
      if (card) events.push(event(rule, ownerOf(card, piles), zone, [jack, card], points));
      else events.push(event(rule, null, zone, [jack]));
    }
  }
  return events;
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

// Rule jack-pair: the card that a Jack doubles after `earlier` others, and what that adds.
function jackDoubling(candidates, earlier, { more_jacks }) {
  const card = candidates[more_jacks === "next_lowest" ? earlier : 0];
  if (!card || (more_jacks === "once" && earlier > 0)) return {};
  return { card, points: valueOf(card) * (more_jacks === "redouble" ? 2 ** earlier : 1) };
}

// Rule flank.
function isPresent(position, seat, zone, { presence }) {
  if (presence === "numbers") return position.up[zone][seat].some(isNumber);
  if (presence === "any_card") return hasCard(position, seat, zone);
  return position.up[zone][seat].length > 0;
}

// Rule flank: the flank out of a zone, or null if no card there can flank. `into` may be empty.
function flankFrom(position, zone, rulings) {
  const present = allSeats(position).filter((seat) => isPresent(position, seat, zone, rulings));
  if (present.length !== 1) return null;
  const [seat] = present;
  const sides = flankable(zone, rulings);
  const into = sides
    .filter((next) => rulings.flank_entry !== "no_flank" || hasCard(position, seat, next))
    .filter((next) => blockingJacks(position, seat, zone, next, rulings).length === 0);
  const cards = flankingCards(position.up[zone][seat], rulings);
  return cards.length > 0 ? { seat, zone, sides, into, cards } : null;
}

// Rule flank: what comes of the flank out of a zone. `home` is the arithmetic of that zone.
function flankEvents(position, zone, home, rulings) {
  const flank = flankFrom(position, zone, rulings);
  if (!flank) return [];
  const { seat, sides, into, cards } = flank;
  const points = flankValue(cards, home, rulings);
  const events = into.map((next) => event("flank", seat, next, cards, points));
  if (rulings.flank_home === "leaves" && into.length > 0) {
    events.push(event("flank", seat, zone, [], -worth(cards, home)));
  }
  for (const next of sides) {
    const jacks = blockingJacks(position, seat, zone, next, rulings);
    if (jacks.length > 0) events.push(event("jack-block", seat, next, jacks));
  }
  return events;
}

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

// Rule flank-value: what the flanking cards add next door.
function flankValue(cards, home, { flank_value }) {
  if (flank_value === "doubled") return worth(cards, home);
  if (flank_value !== "suited") return sum(cards, valueOf);
  return worth(cards, home.filter(({ rule }) => rule === "values" || rule === "suit-doubling"));
}

// What these cards count for in some terms, each of which names its number card last.
function worth(cards, terms) {
  return sum(terms, (term) => (cards.includes(term.cards.at(-1)) ? term.points : 0));
}

// Rule jack-block.
function blockingJacks(position, seat, from, into, { jack_block }) {
  const piles = position.up[jack_block === "incoming" ? into : from];
  return joined(piles.filter((_, other) => other !== seat)).filter(isJack);
}

// Rule total: what the cards of a zone count for where they lie.
function homeEvents({ up, down }, zone, rulings) {
  const events = [];
  up[zone].forEach((pile, seat) => {
    for (const card of pile) {
      events.push(event("values", seat, zone, [card], valueOf(card)));
      if (!isSuitDoubled(card, pile, rulings)) continue;
      events.push(event("suit-doubling", seat, zone, [card], valueOf(card)));
    }
    const hidden = down[zone][seat];
    if (hidden.length > 0) events.push(event("face-down", seat, zone, [...hidden], 0));
  });
  return events.concat(jackEvents(up[zone], zone, rulings));
}

// Rule total: the arithmetic of all three zones.
function reckoning(position, rulings) {
  const events = [];
  for (const zone of ZONES) {
    const home = homeEvents(position, zone, rulings);
    if (home.length > 0) events.push(...home, ...flankEvents(position, zone, home, rulings));
  }
  return events;
}

// Rule total: by zone, then by seat.
function scores(position, rulings) {
  const totals = {};
  for (const zone of ZONES) totals[zone] = position.reserves.map(() => 0);
  for (const { seat, zone, points } of reckoning(position, rulings)) {
    if (points) totals[zone][seat] += points;
  }
  return totals;
}

// Rule capture: who takes what if the battle ends now. Each event's cards go to its seat.
function outcome(position, rulings) {
  const totals = scores(position, rulings);
  const winners = {};
  for (const zone of ZONES) winners[zone] = winnerOf(position, zone, totals[zone], rulings);
  return ZONES.flatMap((zone) => shares(position, zone, winners, rulings));
}

// Rules capture, tie and flank-return, in one zone.
function shares(position, zone, winners, rulings) {
  const piles = position.up[zone].map((pile, seat) => pile.concat(position.down[zone][seat]));
  const winner = winners[zone];
  if (winner === null) {
    return piles.flatMap((pile, seat) => (pile.length > 0 ? event("tie", seat, zone, pile) : []));
  }
  const flank = flankFrom(position, zone, rulings);
  if (!flank || flank.seat === winner || !isSaved(flank, winners, rulings)) {
    return [event("capture", winner, zone, joined(piles))];
  }
  const loot = joined(piles).filter((card) => !flank.cards.includes(card));
  const saved = event("flank-return", flank.seat, zone, flank.cards);
  return [event("capture", winner, zone, loot), saved];
}

// Rule capture. Every zone is judged before any card moves.
function settle(position, rulings) {
  for (const { seat, cards } of outcome(position, rulings)) position.reserves[seat].push(...cards);
  for (const zone of ZONES) {
    for (const pile of [...position.up[zone], ...position.down[zone]]) pile.length = 0;
  }
  defeat(position);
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

function apply(position, words, rulings) {
  if (move(position, words, rulings)) settle(position, rulings);
}

// An action, short of settling the battle. It gives whether the battle is played out.
function move(position, [verb, ...words], rulings) {
  if (verb === "deal") deal(position, words, rulings);
  else if (verb === "shuffle") reshuffle(position, words);
  else if (verb === "bid") bid(position, words[0], rulings);
  else playCard(position, words, rulings);
  return verb === "play" && position.hands.every((hand) => hand.length === 0);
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

// ---- What the table judge calls, along with reckoning(), outcome(), move() and settle()

// The rule that forbids a move, and why; or null. legal() decides, and this only explains.
function refusal(position, words, rulings) {
  if (legal(position, rulings).includes(words.join(" "))) return null;
  const { phase, to_move: seat } = position;
  const [verb, card, zone, target, ...rest] = words;
  const by = (rule, reason) => ({ rule, reason });
  const rule = { shuffle: "reshuffle", play: "turns", over: "defeat" }[phase] ?? phase;

  if (seat === null) return by(rule, "no battle is under way");
  if (verb !== phase) return by(rule, `seat ${seat} must ${phase} a card now`);
  if (!position.hands[seat].includes(card)) return by(rule, "a move names a card in hand");
  if (verb === "bid") return by(rule, "each player bids first, and a bid is just a card");
  if (!ZONES.includes(zone) || !isKing(card) || rest.length > 0) {
    return by(rule, "a play names a card, a zone and, only for a King, a target");
  }
  if (target) return by("king", `${target} is not a face-up card of another player in ${zone}`);
  const targets = kingTargets(position, zone).join(" or ");
  if (targets) return by("king", `the King must take a target in ${zone}: ${targets}`);
  return by("lone-king", `${zone} has no target, and seat ${seat} has another play`);
}

const flanga = {
  ...{ PLAYERS, PHASES, RULINGS, DECK, ZONES, HAND_SIZE },
  ...{ seatCount, cardsIn, cardsSetAside, legal, apply, scores, view },
  ...{ reckoning, outcome, move, settle, refusal },
};
if (typeof module === "object") module.exports = flanga;
else globalThis.flanga = flanga;
