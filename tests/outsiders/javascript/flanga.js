// Cards are strings like 'AS', '10D', 'QH'. Zones: 0 left, 1 middle, 2 right.
// Actions: {type:'OPEN', player, card}, {type:'PLAY', player, card, zone},
// {type:'DESTROY', player, card}. Illegal actions leave the state unchanged.
const { shuffle } = require('./random');

const RANKS = ['J', 'Q', 'K', 'A', '2', '3', '4', '5', '6', '7', '8', '9', '10']; // weakest first
const SUITS = ['C', 'H', 'D', 'S']; // weakest first
const ZONES = [0, 1, 2];
const MIDDLE = 1;
const HAND = 7;
const MAX_BATTLES = 30;

const rank = (card) => card.slice(0, -1);
const suit = (card) => card.slice(-1);
const value = (card) => Math.max(0, RANKS.indexOf(rank(card)) - 2);
const strength = (card) => RANKS.indexOf(rank(card)) * 4 + SUITS.indexOf(suit(card));
const sum = (xs) => xs.reduce((a, b) => a + b, 0);
const alive = (s) => s.players.flatMap((p, i) => (p.out ? [] : [i]));
const victims = (zone, player) => zone.filter((e) => e.up && e.owner !== player);

function init(playerCount = 2, seed = 1) {
  if (!Number.isInteger(playerCount) || playerCount < 2 || playerCount > 7) {
    throw new RangeError('Flanga takes 2 to 7 players');
  }
  const s = {
    seed, phase: 'open', battle: 0, turn: null, order: [], zones: [[], [], []],
    effects: [], removed: [], lastBattle: null, winners: [],
    players: Array.from({ length: playerCount }, () => ({ reserve: [], hand: [], opening: null, out: false })),
  };
  const deck = shuffle(s, SUITS.flatMap((u) => RANKS.map((r) => r + u)));
  s.removed = deck.splice(0, deck.length % playerCount);
  deck.forEach((card, i) => s.players[i % playerCount].reserve.push(card));
  startBattle(s);
  return s;
}

function startBattle(s) {
  const seats = alive(s);
  const size = (i) => s.players[i].reserve.length;
  const most = Math.max(...seats.map(size));
  const leaders = seats.filter((i) => size(i) === most);
  s.turn = null;
  for (const i of seats.filter((i) => size(i) < HAND)) {
    s.players[i].out = true;
    s.removed.push(...s.players[i].reserve.splice(0));
  }
  if (alive(s).length <= 1 || s.battle >= MAX_BATTLES) {
    s.phase = 'over';
    s.winners = leaders;
    return;
  }
  for (const p of s.players) {
    p.reserve = shuffle(s, p.reserve);
    p.hand = p.reserve.splice(0, HAND);
  }
  s.battle++;
  s.phase = 'open';
}

function reveal(s) {
  const seats = alive(s);
  const powers = seats.map((i) => strength(s.players[i].opening));
  const first = powers.indexOf(Math.max(...powers));
  s.order = [...seats.slice(first), ...seats.slice(0, first)];
  for (const i of s.order) {
    lay(s, i, s.players[i].opening, MIDDLE);
    s.players[i].opening = null;
  }
}

function lay(s, owner, card, zone) {
  s.zones[zone].push({ card, owner, up: true });
  s.effects.push({ card, zone });
}

// Resolve queued cards (pausing for a king's choice), then pass the turn or score.
function advance(s) {
  while (s.effects.length) {
    const zone = s.zones[s.effects[0].zone];
    const entry = zone.find((e) => e.card === s.effects[0].card);
    if (entry.up && rank(entry.card) === 'Q') zone.forEach((e) => { e.up = false; });
    if (entry.up && rank(entry.card) === 'K') {
      entry.up = false;
      if (victims(zone, entry.owner).length) {
        s.phase = 'destroy';
        s.turn = entry.owner;
        return;
      }
    }
    s.effects.shift();
  }
  const most = Math.max(...s.players.map((p) => p.hand.length));
  if (most === 0) return endBattle(s);
  s.phase = 'play';
  s.turn = s.order.find((i) => s.players[i].hand.length === most);
}

// One player's face-up cards in one zone, with suit and jack doubling.
function points(cards) {
  const numbers = cards.filter((c) => value(c) > 0).sort((a, b) => value(a) - value(b));
  let jacks = cards.filter((c) => rank(c) === 'J').length;
  return sum(numbers.map((card, i) => {
    const bySuit = numbers.slice(i + 1).some((c) => suit(c) === suit(card));
    return value(card) * (bySuit || jacks-- > 0 ? 2 : 1);
  }));
}

// Also usable mid-battle, for a live scoreboard.
function scoreZones(s) {
  const up = s.zones.map((zone) => zone.filter((e) => e.up));
  const flankers = up.map((es) =>
    es.every((e) => e.owner === es[0].owner) ? es.filter((e) => value(e.card) > 0) : []);
  return ZONES.map((z) => {
    const incoming = ZONES.filter((n) => Math.abs(n - z) === 1)
      .flatMap((n) => flankers[n])
      .filter((f) => !up[z].some((e) => rank(e.card) === 'J' && e.owner !== f.owner));
    const of = (es, i) => es.filter((e) => e.owner === i).map((e) => e.card);
    const totals = s.players.map((_, i) => points(of(up[z], i)) + sum(of(incoming, i).map(value)));
    const rivals = [...new Set([...s.zones[z], ...incoming].map((e) => e.owner))];
    const best = rivals.filter((i) => totals[i] === Math.max(...totals));
    return { totals, winner: best.length === 1 ? best[0] : null, flankers: flankers[z].map((e) => e.card) };
  });
}

function endBattle(s) {
  const results = scoreZones(s);
  results.forEach(({ winner, flankers }, z) => {
    for (const { card, owner } of s.zones[z]) {
      s.players[winner === null || flankers.includes(card) ? owner : winner].reserve.push(card);
    }
  });
  s.lastBattle = { zones: s.zones, results };
  s.zones = [[], [], []];
  startBattle(s);
}

function legalActions(s) {
  const player = s.turn;
  switch (s.phase) {
    case 'open':
      return s.players.flatMap((p, i) =>
        p.opening ? [] : p.hand.map((card) => ({ type: 'OPEN', player: i, card })));
    case 'play':
      return s.players[player].hand.flatMap((card) => ZONES.map((zone) => ({ type: 'PLAY', player, card, zone })));
    case 'destroy':
      return victims(s.zones[s.effects[0].zone], player).map(({ card }) => ({ type: 'DESTROY', player, card }));
    default:
      return [];
  }
}

function reducer(state = init(), action) {
  if (!legalActions(state).some((a) => Object.keys(a).every((k) => a[k] === action?.[k]))) return state;
  const s = structuredClone(state);
  const p = s.players[action.player];
  switch (action.type) {
    case 'OPEN':
      p.hand = p.hand.filter((c) => c !== action.card);
      p.opening = action.card;
      if (alive(s).some((i) => !s.players[i].opening)) return s;
      reveal(s);
      break;
    case 'PLAY':
      p.hand = p.hand.filter((c) => c !== action.card);
      lay(s, action.player, action.card, action.zone);
      break;
    case 'DESTROY':
      s.zones[s.effects.shift().zone].find((e) => e.card === action.card).up = false;
      break;
  }
  advance(s);
  return s;
}

// What may be sent to one player's browser.
function view({ seed, removed, players, ...rest }, seat) {
  return {
    ...rest,
    players: players.map((p, i) => ({
      out: p.out, reserveSize: p.reserve.length, handSize: p.hand.length, hasOpened: p.opening !== null,
      ...(i === seat && { hand: p.hand, opening: p.opening }),
    })),
  };
}

module.exports = { init, reducer, legalActions, view, scoreZones, points };
