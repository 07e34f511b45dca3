// Cards are strings: G(ood), E(vil) or N(eutral) plus a value, like 'G13'. Drawing is automatic.
// Actions: {type:'PLACE', player, to:'stash'|'abacus'}, {type:'UNSTASH', player, card},
// {type:'END_TURN', player}. Illegal actions leave the state unchanged.
const { randomInt, shuffle } = require('./random');

const DECK = ['G', 'E', 'N'].flatMap((suit) => [1, 3, 5, 7, 9, 11, 13].map((n) => suit + n));
const STASH = 3;
const ABACUS = 4;
const MAX_TIES = 3;

const alive = (s) => s.players.flatMap((p, i) => (p.out ? [] : [i]));
const collecting = (p) => !p.out && p.abacus.length < ABACUS;

const score = (cards) => cards.reduce((total, card) => {
  const n = Number(card.slice(1));
  return card[0] === 'G' ? total + n : card[0] === 'E' ? total - n : total * n;
}, 0);

function nextSeat(s, from, test) {
  for (let step = 1; step <= s.players.length; step++) {
    const i = (from + step) % s.players.length;
    if (test(s.players[i])) return i;
  }
  return null;
}

function init(playerCount = 3, seed = 1) {
  if (!Number.isInteger(playerCount) || playerCount < 2 || playerCount > 5) {
    throw new RangeError('Batang takes 2 to 5 players');
  }
  const s = {
    seed, round: 0, ties: 0, drawn: null, lastRound: null, winners: [],
    players: Array.from({ length: playerCount }, () => ({ stash: [], abacus: [], out: false })),
  };
  startRound(s, randomInt(s, playerCount));
  return s;
}

function startRound(s, starter) {
  Object.assign(s, { starter, round: s.round + 1, deck: shuffle(s, DECK), discards: [], coin: null });
  for (const p of s.players) Object.assign(p, { stash: [], abacus: [] });
  startTurn(s, starter);
}

function startTurn(s, seat) {
  s.turn = seat;
  if (!s.deck.length) s.deck = shuffle(s, s.discards.splice(0));
  s.drawn = s.deck.shift() ?? null;
  s.phase = s.drawn ? 'place' : 'mustUnstash';
  if (s.drawn && s.drawn[0] !== 'N') s.coin = s.drawn;
}

function endTurn(s) {
  const canDraw = s.deck.length + s.discards.length > 0;
  const next = nextSeat(s, s.turn, (p) => collecting(p) && (canDraw || p.stash.length > 0));
  if (next === null) endRound(s);
  else startTurn(s, next);
}

function endRound(s) {
  const scores = s.players.map((p) => (p.out ? null : score(p.abacus)));
  const live = alive(s).map((i) => scores[i]);
  const worst = s.coin[0] === 'G' ? Math.min(...live) : Math.max(...live);
  const losers = alive(s).filter((i) => scores[i] === worst);
  let eliminated = null;
  if (losers.length === 1) eliminated = losers[0];
  else if (++s.ties >= MAX_TIES) eliminated = losers[randomInt(s, losers.length)];
  if (eliminated !== null) {
    s.players[eliminated].out = true;
    s.ties = 0;
  }
  s.lastRound = { scores, coin: s.coin, eliminated, abacuses: s.players.map((p) => [...p.abacus]) };
  if (alive(s).length === 1) Object.assign(s, { phase: 'over', turn: null, winners: alive(s) });
  else startRound(s, nextSeat(s, s.starter, (p) => !p.out));
}

function legalActions(s) {
  if (s.phase === 'over') return [];
  const player = s.turn;
  const { stash } = s.players[player];
  if (s.phase === 'place') {
    return (stash.length < STASH ? ['abacus', 'stash'] : ['abacus']).map((to) => ({ type: 'PLACE', player, to }));
  }
  const moves = stash.map((card) => ({ type: 'UNSTASH', player, card }));
  return s.phase === 'mustUnstash' ? moves : [...moves, { type: 'END_TURN', player }];
}

function reducer(state = init(), action) {
  if (!legalActions(state).some((a) => Object.keys(a).every((k) => a[k] === action?.[k]))) return state;
  const s = structuredClone(state);
  const p = s.players[action.player];
  switch (action.type) {
    case 'PLACE':
      p[action.to].push(s.drawn);
      s.drawn = null;
      break;
    case 'UNSTASH':
      p.stash = p.stash.filter((c) => c !== action.card);
      p.abacus.push(action.card);
      break;
  }
  if (!collecting(p)) s.discards.push(...p.stash.splice(0));
  if (action.type === 'END_TURN' || !p.stash.length) endTurn(s);
  else s.phase = 'unstash';
  return s;
}

// What may be sent to any browser.
const view = ({ seed, deck, ...rest }) => ({ ...rest, deckSize: deck.length });

module.exports = { init, reducer, legalActions, view, score };
