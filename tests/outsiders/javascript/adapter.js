// cardlaw adapter: translates only. The engine's files are loaded unchanged, with a stacked
// shuffle, and with wrappers that note what the protocol needs at points the engine runs past.
const fs = require('fs');
const random = require('./random');

let stack; // what the engine's shuffle does just now
function open(file, hooks) {
  const module = {};
  new Function('require', 'module', `${fs.readFileSync(`${__dirname}/${file}`, 'utf8')}\n${hooks}`)(
    () => ({ ...random, shuffle: (s, cards) => stack(s, cards) }), module);
  return module.exports;
}
const F = open('flanga.js', `
  const real = startBattle; // note whose cards these were, before a loser's leave the game
  startBattle = (s) => { s.owned = s.players.map((p, i) => (p.out ? s.owned[i] : [...p.reserve])); real(s); };
  Object.assign(module.exports, { startBattle, DECK: SUITS.flatMap((u) => RANKS.map((r) => r + u)) });`);
const B = open('batang.js', `
  const turn = startTurn, round = startRound;
  startTurn = (s, seat) => { s.coinBefore = s.coin; s.turns = (s.turns ?? 0) + 1; turn(s, seat); };
  startRound = (s, seat) => { round(s, seat); s.waiting = true; };
  Object.assign(module.exports, { startTurn, startRound, DECK });`);

const asIs = (s, cards) => [...cards];
const inOrder = (order) => (s, cards) => order.filter((c) => cards.includes(c));
const whole = (cards, deck) => cards.length === deck.length && deck.every((c) => cards.includes(c));
const outSeats = (s) => s.players.flatMap((p, i) => ((s.phase === 'over' ? !s.winners.includes(i) : p.out) ? [i] : []));

// ---- Flanga. apply() gives the next state, or null if the engine refused.
const ZONES = ['left', 'center', 'right'];
const byZone = (f) => Object.fromEntries(ZONES.map((name, z) => [name, f(z)]));
class Pause { constructor(s) { this.s = s; } }
const pause = (s) => { throw new Pause(s); };
function untilShuffle(f) {
  try { return f(); } catch (e) {
    if (!(e instanceof Pause)) throw e;
    return Object.assign(e.s, { phase: 'shuffle' });
  }
}
function fCall(s, action) {
  stack = pause;
  const next = untilShuffle(() => F.reducer(s, action));
  return next === s ? null : next;
}
const fMover = (s) => F.legalActions(s)[0]?.player ?? null; // bids are taken in seat order

const flanga = {
  load(p) {
    const n = p.hands.length;
    stack = asIs;
    const s = F.init(n);
    const isOut = (i) => p.out.includes(i);
    const seats = p.hands.map((_, k) => ((p.to_move ?? 0) + k) % n).filter((i) => !isOut(i));
    // The past: the leader is the first seat that has already played in this go-round.
    const lead = Math.max(0, seats.findIndex((i) => p.hands[i].length < p.hands[seats[0]].length));
    return Object.assign(s, {
      phase: p.phase === 'bid' ? 'open' : p.phase,
      battle: ['bid', 'play'].includes(p.phase) ? 1 : 0,
      turn: p.phase === 'play' ? p.to_move : null,
      order: [...seats.slice(lead), ...seats.slice(0, lead)],
      winners: p.phase === 'over' ? seats : [],
      owned: p.reserves, removed: p.out.flatMap((i) => p.reserves[i]),
      players: p.hands.map((hand, i) => ({ hand, reserve: isOut(i) ? [] : [...p.reserves[i]], opening: p.bids[i], out: isOut(i) })),
      zones: ZONES.map((z) => ['down', 'up'].flatMap((side) =>
        p[side][z].flatMap((cards, owner) => cards.map((card) => ({ card, owner, up: side === 'up' }))))),
    });
  },
  dump(s) {
    const side = (up) => byZone((z) => s.players.map((_, i) => s.zones[z].filter((e) => e.owner === i && e.up === up).map((e) => e.card)));
    return {
      phase: s.phase === 'open' ? 'bid' : s.phase, to_move: fMover(s), out: outSeats(s),
      reserves: s.players.map((p, i) => (p.out ? s.owned[i].filter((c) => s.removed.includes(c)) : p.reserve)),
      hands: s.players.map((p) => p.hand), bids: s.players.map((p) => p.opening), up: side(true), down: side(false),
    };
  },
  scores(s) { const r = F.scoreZones(s); return byZone((z) => r[z].totals); },
  legal: (s) => F.legalActions(s).filter((a) => a.player === fMover(s)).flatMap((a) => {
    if (a.type === 'OPEN') return [`bid ${a.card}`];
    const text = `play ${a.card} ${ZONES[a.zone]}`;
    const next = fCall(s, a);
    return next.phase === 'destroy' ? F.legalActions(next).map((d) => `${text} ${d.card}`) : [text];
  }),
  apply(s, [verb, ...w]) {
    const player = fMover(s);
    if (verb === 'deal' || verb === 'shuffle') {
      if (s.phase !== verb || !whole(w, F.DECK)) return null;
      if (verb === 'deal') {
        stack = () => { stack = pause; return [...w]; };
        return untilShuffle(() => F.init(s.players.length));
      }
      stack = inOrder(w);
      F.startBattle(s);
      return s;
    }
    if (verb === 'bid' && w.length === 1) {
      let t = fCall(s, { type: 'OPEN', player, card: w[0] });
      // CHOICE: the protocol has no action for a bid King's victim. Take the first one offered.
      while (t?.phase === 'destroy') t = fCall(t, F.legalActions(t)[0]);
      return t;
    }
    if (verb !== 'play' || w.length > 3) return null;
    let t = fCall(s, { type: 'PLAY', player, card: w[0], zone: ZONES.indexOf(w[1]) });
    if (t && w.length === 3) t = fCall(t, { type: 'DESTROY', player, card: w[2] });
    return t?.phase === 'destroy' ? null : t;
  },
};

// ---- Batang
function bCall(s, action) {
  stack = asIs; // CHOICE: the protocol has no action for reshuffling discards. They keep their order.
  const next = B.reducer(s, action);
  if (next === s) return null;
  for (const c of s.players[s.turn].stash) next.from[c] = s.turn; // discards are shown in the stash they left
  return next;
}
const bActive = (s) => !s.waiting && s.phase !== 'over';
function bLines(s, turns, words) {
  if (s.turns !== turns || s.phase === 'over') return [words.join(' ')];
  return B.legalActions(s).flatMap((a) => {
    if (a.type === 'END_TURN') return [words.join(' ')];
    return bLines(bCall(s, a), turns, a.type === 'PLACE' ? [a.to, s.drawn] : [...words, a.card]);
  });
}

const batang = {
  load(p) {
    stack = asIs;
    const s = B.init(p.stashes.length);
    Object.assign(s, {
      seed: 1, starter: p.starter, deck: [...p.deck], discards: [], drawn: null, from: {},
      coin: p.penny, coinBefore: p.penny, turn: p.to_move, waiting: p.phase === 'shuffle',
      players: p.stashes.map((stash, i) => ({ stash: [...stash], abacus: p.abacuses[i], out: p.out.includes(i) })),
    });
    s.players.forEach((q, i) => {
      if (q.abacus.length === 4) for (const c of q.stash.splice(0)) { s.discards.push(c); s.from[c] = i; }
    });
    if (p.phase === 'play') B.startTurn(s, p.to_move);
    if (p.phase === 'fill') s.phase = 'mustUnstash';
    if (p.phase === 'over') Object.assign(s, { phase: 'over', winners: s.players.flatMap((q, i) => (q.out ? [] : [i])) });
    return s;
  },
  dump: (s) => ({
    phase: s.waiting ? 'shuffle' : { place: 'play', mustUnstash: 'fill', over: 'over' }[s.phase],
    to_move: bActive(s) ? s.turn : null, starter: s.starter, out: outSeats(s), penny: s.coinBefore,
    deck: s.drawn ? [s.drawn, ...s.deck] : s.deck, // the report is due before the automatic draw
    stashes: s.players.map((p, i) => [...p.stash, ...s.discards.filter((c) => s.from[c] === i)]),
    abacuses: s.players.map((p) => p.abacus),
  }),
  scores: (s) => s.players.map((p) => B.score(p.abacus)),
  legal: (s) => (bActive(s) ? bLines(s, s.turns, ['fill']) : []),
  apply(s, [verb, ...w]) {
    if (verb === 'shuffle') {
      if (!s.waiting || !whole(w, B.DECK)) return null;
      stack = inOrder(w);
      B.startRound(s, s.starter);
      return Object.assign(s, { waiting: false });
    }
    if (!bActive(s)) return null;
    const player = s.turn;
    const mine = (t) => t.turns === s.turns && t.phase !== 'over';
    let t = s;
    if (verb !== 'fill') t = w.shift() === s.drawn ? bCall(s, { type: 'PLACE', player, to: verb }) : null;
    for (const card of w) t = t && mine(t) ? bCall(t, { type: 'UNSTASH', player, card }) : null;
    return t && mine(t) ? bCall(t, { type: 'END_TURN', player }) : t;
  },
};

function answer(q) {
  if (q.op === 'hello') return { name: 'e2', games: { flanga: { players: [2, 3, 4, 5, 6, 7] }, batang: { players: [2, 3, 4, 5] } } };
  const g = { flanga, batang }[q.game];
  let s = g.load(q.position);
  const report = (rejected) => structuredClone({ position: g.dump(s), legal: g.legal(s), scores: g.scores(s), rejected });
  return { reports: [report(false), ...q.actions.map((text) => {
    const next = g.apply(s, text.split(' '));
    s = next ?? s;
    return report(!next);
  })] };
}

require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  if (!line.trim()) return;
  let id = null;
  try {
    const q = JSON.parse(line);
    id = q.id;
    console.log(JSON.stringify({ id, ...answer(q) }));
  } catch (e) {
    console.log(JSON.stringify({ id, error: String(e.stack) }));
  }
});
