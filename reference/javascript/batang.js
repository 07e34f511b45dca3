// Batang, in the order of batang/rules.md. "Rule x" in a comment names that page's heading x.
// A position is the protocol's own JSON, and an action changes it in place.
// It runs under Node for engine.js, and in a browser for the book's table judge.
"use strict";

const PLAYERS = [2, 3, 4, 5];
const PHASES = ["shuffle", "play", "fill", "over"];
const RULINGS = {
  unloading: ["full_stash", "any_abacus", "any_turn"],
  fifth_card: ["illegal"],
  empty_deck: ["fill", "score", "redeal"],
  fill_order: ["next_seat", "drawer"],
  tie: ["all", "nobody", "first"],
  full_tie: ["nobody", "first", "all"],
  match: ["last_standing", "one_round"],
  starter: ["rotate", "lowest", "after_loser"],
};

// ---- Cards and position

const [GOOD, EVIL, NEUTRAL] = "GEN";
const DECK = [GOOD, EVIL, NEUTRAL].flatMap((suit) => [1, 3, 5, 7, 9, 11, 13].map((n) => suit + n));
const STASH_SIZE = 3;
const ABACUS_SIZE = 4;

const suitOf = (card) => card[0];
const valueOf = (card) => Number(card.slice(1));

const seatCount = (position) => position.stashes?.length;

function seatsIn({ stashes, out }) {
  return stashes.map((_, seat) => seat).filter((seat) => !out.includes(seat));
}

// The seats still in, once round the table, with `seat` itself last.
function seatsAfter(position, seat) {
  const seats = seatsIn(position);
  return seats.filter((other) => other > seat).concat(seats.filter((other) => other <= seat));
}

// The same, with `seat` itself first.
const seatsFrom = (position, seat) => seatsAfter(position, seat - 1);

// Every card of a position, or null if its lists have the wrong shape.
function cardsIn({ deck, stashes, abacuses }) {
  const isBySeat = (piles, limit) =>
    Array.isArray(piles) &&
    piles.length === stashes.length &&
    piles.every((pile) => Array.isArray(pile) && pile.length <= limit);
  const fits = isBySeat(stashes, STASH_SIZE) && isBySeat(abacuses, ABACUS_SIZE);
  return fits && Array.isArray(deck) ? deck.concat(stashes.flat(), abacuses.flat()) : null;
}

// ---- Rules

// A move that ends the round gives one of these, and leaves the cards for settle() to gather.
const [SCORED, VOID] = ["scored", "void"];

// Rule round.
function beginRound(position, cards) {
  position.deck = cards;
  position.phase = "play";
  position.to_move = position.starter;
}

// Rule turn.
function takeTurn(position, verb, unloaded, rulings) {
  const card = position.deck.shift();
  const piles = verb === "stash" ? position.stashes : position.abacuses;
  piles[position.to_move].push(card);
  movePenny(position, card);
  unload(position, unloaded);

  const next = seatsAfter(position, position.to_move).find((seat) => !isDone(position, seat));
  if (next === undefined) return SCORED;
  if (position.deck.length === 0) return runOut(position, rulings);
  position.to_move = next;
}

// Rule stash-limit, and rule unload for the cards that may follow the one drawn.
function legalTurns(position, { unloading }) {
  const card = position.deck[0];
  const stash = position.stashes[position.to_move];
  const room = roomOf(position, position.to_move);
  const isFull = stash.length === STASH_SIZE;

  const afterAbacus = isFull || unloading !== "full_stash" ? stash : [];
  const afterStash = unloading === "any_turn" ? [...stash, card] : [];
  const actions = withUnloads(`abacus ${card}`, afterAbacus, 0, room - 1);
  return isFull ? actions : actions.concat(withUnloads(`stash ${card}`, afterStash, 0, room));
}

// Rule unload: `action`, followed by each ordered choice of `fewest` to `most` of the cards.
function withUnloads(action, cards, fewest, most) {
  const actions = fewest <= 0 ? [action] : [];
  if (most <= 0) return actions;
  for (const card of cards) {
    const rest = cards.filter((other) => other !== card);
    actions.push(...withUnloads(`${action} ${card}`, rest, fewest - 1, most - 1));
  }
  return actions;
}

// Rule unload.
function unload({ stashes, abacuses, to_move: seat }, cards) {
  stashes[seat] = stashes[seat].filter((card) => !cards.includes(card));
  abacuses[seat].push(...cards);
}

// Rule done.
const roomOf = (position, seat) => ABACUS_SIZE - position.abacuses[seat].length;
const isDone = (position, seat) => roomOf(position, seat) === 0;

// Rule penny.
function movePenny(position, drawn) {
  if (suitOf(drawn) !== NEUTRAL) position.penny = drawn;
}

// Rule empty-deck.
function runOut(position, rulings) {
  const goRound = rulings.fill_order === "drawer" ? seatsFrom : seatsAfter;
  if (rulings.empty_deck === "fill") return callToFill(position, goRound);
  return rulings.empty_deck === "score" ? SCORED : VOID;
}

// Rule empty-deck. A seat that has filled is done or has an empty stash, so none is called twice.
function callToFill(position, goRound) {
  const canFill = (seat) => !isDone(position, seat) && position.stashes[seat].length > 0;
  const next = goRound(position, position.to_move).find(canFill);
  if (next === undefined) return SCORED;
  position.phase = "fill";
  position.to_move = next;
}

// Rule empty-deck.
function legalFills(position) {
  const stash = position.stashes[position.to_move];
  const count = Math.min(stash.length, roomOf(position, position.to_move));
  return withUnloads("fill", stash, count, count);
}

// Rule empty-deck.
function fill(position, cards) {
  unload(position, cards);
  return callToFill(position, seatsAfter);
}

// Rule score.
function count(score, card) {
  if (suitOf(card) === GOOD) return score + valueOf(card);
  return suitOf(card) === EVIL ? score - valueOf(card) : score * valueOf(card);
}

const scoreOf = (abacus) => abacus.reduce(count, 0);

// Rule score: the arithmetic. A term's `points` are what its card adds to the score so far.
function reckoning({ abacuses }) {
  return abacuses.flatMap((abacus, seat) =>
    abacus.map((card, index) => {
      const before = scoreOf(abacus.slice(0, index));
      const points = count(before, card) - before;
      return { rule: "score", seat, zone: null, cards: [card], points };
    }),
  );
}

// Rule elimination: the seats with the losing score, and those that go out if the round ends now.
function outcome(position, rulings) {
  if (position.penny === null) return { worst: [], losers: [] };
  const seats = seatsFrom(position, position.starter);
  const scores = seats.map((seat) => scoreOf(position.abacuses[seat]));
  const losing = suitOf(position.penny) === GOOD ? Math.min(...scores) : Math.max(...scores);
  const worst = seats.filter((_, index) => scores[index] === losing);
  return { worst, losers: breakTie(worst, seats, rulings) };
}

// Rule tie: which of the `worst` go out. They are listed from the starter.
function breakTie(worst, seats, { tie, full_tie }) {
  const option = worst.length === seats.length ? full_tie : tie;
  if (worst.length === 1 || option === "all") return worst;
  return option === "first" ? [worst[0]] : [];
}

// Rule match.
function settle(position, rulings, ending) {
  const losers = ending === VOID ? [] : outcome(position, rulings).losers;
  position.out.push(...losers);
  position.deck = [...DECK];
  position.stashes = position.stashes.map(() => []);
  position.abacuses = position.abacuses.map(() => []);
  position.penny = null;
  position.to_move = null;

  const isOver =
    rulings.match === "one_round" ? position.out.length > 0 : seatsIn(position).length < 2;
  if (isOver) position.phase = "over";
  else prepareNextRound(position, losers, rulings);
}

// Rule next-round.
function prepareNextRound(position, losers, { starter }) {
  const followsLoser = starter === "after_loser" && losers.length > 0;
  const previous = followsLoser ? Math.max(...losers) : position.starter;
  const seats = starter === "lowest" ? seatsIn(position) : seatsAfter(position, previous);
  position.phase = "shuffle";
  position.starter = seats[0];
}

// ---- What engine.js calls

function legal(position, rulings) {
  if (position.phase === "play") return legalTurns(position, rulings);
  if (position.phase === "fill") return legalFills(position);
  return [];
}

function apply(position, words, rulings) {
  const ending = move(position, words, rulings);
  if (ending) settle(position, rulings, ending);
}

// An action, short of settling the round. It gives how the round ends, if it does.
function move(position, [verb, ...cards], rulings) {
  if (verb === "shuffle") return beginRound(position, cards);
  if (verb === "fill") return fill(position, cards);
  return takeTurn(position, verb, cards.slice(1), rulings);
}

const scores = (position) => position.abacuses.map(scoreOf);

// The same for every seat: all but the deck, of which only the card being drawn shows.
function view({ phase, to_move, starter, out, penny, deck, stashes, abacuses }) {
  const drawn = phase === "play" ? deck[0] : null;
  return { phase, to_move, starter, out, penny, drawn, deck_size: deck.length, stashes, abacuses };
}

// ---- What the table judge calls, along with reckoning(), outcome(), move() and settle()

// The rule that forbids a move, and why; or null. legal() decides, and this only explains.
function refusal(position, words, rulings) {
  const actions = legal(position, rulings);
  if (actions.includes(words.join(" "))) return null;
  const { phase, to_move: seat } = position;
  const [verb, card] = words;
  const by = (rule, reason) => ({ rule, reason });

  if (seat === null) return by(phase === "over" ? "match" : "round", "no round is under way");
  if (phase === "fill") {
    return by("empty-deck", `seat ${seat} must fill the abacus from the stash, as far as it goes`);
  }
  if (verb !== "stash" && verb !== "abacus") {
    return by("turn", `seat ${seat} must draw a card to the stash or the abacus`);
  }
  if (card !== position.deck[0]) return by("turn", "a turn names the card drawn");
  if (!actions.includes(`${verb} ${card}`)) return by("stash-limit", "the stash is full");
  const room = roomOf(position, seat) - (verb === "abacus" ? 1 : 0);
  if (words.length - 2 > room) return by("unload", `an abacus takes only ${ABACUS_SIZE} cards`);
  const mayUnload = actions.some((action) => action.startsWith(`${verb} ${card} `));
  if (mayUnload) return by("unload", "only the player's own stashed cards may follow, once each");
  return by("unload", `seat ${seat} may not unload on this turn`);
}

const batang = {
  ...{ PLAYERS, PHASES, RULINGS, DECK, ABACUS_SIZE, STASH_SIZE, SCORED, VOID },
  ...{ seatCount, cardsIn, legal, apply, scores, view },
  ...{ reckoning, outcome, move, settle, refusal },
};
if (typeof module === "object") module.exports = batang;
else globalThis.batang = batang;
