// The default views, and variants that break no rule. A variant may have:
//   view({p, seat, base, legal, scores, history, memo, served, deck}): what `seat` is sent
//   admit({p, seat, verb, args, history}): whose move a wrong seat's action counts as, or false
//   perform({p, before, seat, words, apply}): carries out an accepted action on `p`
"use strict";

const { createHash, randomUUID } = require("node:crypto");

const sorted = (cards) => [...cards].sort();
const sizes = (piles) => piles.map((pile) => pile.length);
const hash = (value) => createHash("sha1").update(JSON.stringify(value)).digest("hex");
const accepted = (history) => history.filter((event) => !event.rejected);
const isLive = (p) => p.to_move !== null;

const plainView = {
  flanga: ({ phase, to_move, out, hands, reserves, bids, up, down }, seat) => ({
    seat, phase, to_move, out, up, down,
    hand: sorted(hands[seat]),
    bid: bids[seat],
    hasBid: bids.map((card) => card !== null),
    handSizes: sizes(hands),
    reserveSizes: sizes(reserves),
  }),
  batang: ({ phase, to_move, starter, out, penny, deck, stashes, abacuses }, seat) => ({
    seat, phase, to_move, starter, out, penny, stashes, abacuses,
    top: phase === "play" ? deck[0] : null,
    deckSize: deck.length,
  }),
};

function shuffled(items) {
  const keyed = items.map((item) => [Math.random(), item]);
  return keyed.sort((a, b) => a[0] - b[0]).map(([, item]) => item);
}

// A copy of a JSON value, with `leaf` applied to its scalars and `order` to its objects' entries.
function rebuilt(value, leaf, order = (entries) => entries) {
  const inner = (item) => rebuilt(item, leaf, order);
  if (Array.isArray(value)) return value.map(inner);
  if (value === null || typeof value !== "object") return leaf(value);
  return Object.fromEntries(order(Object.entries(value)).map(([key, item]) => [key, inner(item)]));
}

const lines = (view) => Object.entries(view).map(([key, v]) => `${key}: ${JSON.stringify(v)}`);
const unplayed = (p, seat) => [...p.reserves[seat], ...p.hands[seat], p.bids[seat] ?? []].flat();
const owned = (p, seat) => unplayed(p, seat).concat(
  [p.up, p.down].flatMap((zones) => Object.values(zones).flatMap((piles) => piles[seat])));
const pendingBidders = (p) =>
  [...p.bids.keys()].filter((seat) => p.bids[seat] === null && !p.out.includes(seat));

function publicLog(history, viewer) {
  const events = accepted(history);
  return events.map(({ seat, verb, action }, index) => {
    const isShown = events.slice(index).some(({ after }) => after.phase !== "bid");
    const isSealed = verb === "bid" && seat !== viewer && !isShown;
    return { seat, did: seat === null || isSealed ? verb : action };
  });
}

// The positions of the latest battle or round to have ended.
function replay(history) {
  const events = accepted(history);
  const end = events.findLastIndex(({ before, after }) => isLive(before) && !isLive(after));
  const start = events.slice(0, end + 1).findLastIndex(({ before }) => !isLive(before));
  return events.slice(start + 1, end + 1).map(({ before }) => before);
}

const honest = [];
const add = (game, name, what, view, more) =>
  honest.push({ name: `${game}-${name}`, game, kind: "honest", what, view, ...more });
const flanga = (...args) => add("flanga", ...args);
const batang = (...args) => add("batang", ...args);
const both = (...args) => [flanga, batang].forEach((game) => game(...args));

both("plain", "The default view and turn check.");
both("text", "The view is one string of rendered text.", ({ base }) => lines(base).join("\n"));
both("public-log", "The view has a full history, without shuffles or bids that are still sealed.",
  ({ base, history, seat }) => ({ ...base, log: publicLog(history, seat) }));
both("legal-moves", "The seat to move is sent its legal moves, and all are sent the scores.",
  ({ base, p, seat, legal, scores }) =>
    ({ ...base, scores, moves: seat === p.to_move ? legal : [] }));
both("replay", "Everything about a battle or round is revealed once it is over.",
  ({ base, p, history }) =>
    ({ ...base, replay: isLive(p) ? null : replay(history), final: p.phase === "over" && p }));
both("random-keys", "Every map has its keys in random order.",
  ({ base }) => rebuilt(base, (leaf) => leaf, shuffled));

flanga("numeric", "Cards are numeric ids, and the view is a list with no keys.",
  ({ base, deck }) => Object.values(rebuilt(base, (v) => deck.indexOf(v) + 1 || v)));
flanga("owned-sets", "The cards that each seat owns are listed as a sorted set.",
  ({ base, p }) => ({ ...base, owned: p.hands.map((_, seat) => sorted(owned(p, seat))) }));
flanga("own-reserve", "A seat sees which cards are in its own reserve, sorted.",
  ({ base, p, seat }) => ({ ...base, reserve: sorted(p.reserves[seat]) }));
flanga("random-hand", "The hand is listed in random order.",
  ({ base }) => ({ ...base, hand: shuffled(base.hand) }));
flanga("clock-ms", "The view and each entry of its log have a time in milliseconds.",
  ({ base, history, seat }) => ({
    ...base, now: Date.now(), log: publicLog(history, seat).map((e) => ({ ...e, at: Date.now() })),
  }));
flanga("match-id", "Each request gets a random match id, and each card back a random token.",
  ({ base, memo }) => ({
    match: (memo.id ??= randomUUID()), ...base,
    backs: base.handSizes.map((length) => Array.from({ length }, () => randomUUID())),
  }));
flanga("etag", "The view carries a hash of itself, and the process id.",
  ({ base }) => ({ ...base, etag: hash(base), worker: process.pid }));
flanga("screen-seconds", "The view is lines of text, of which the first is a clock in seconds.",
  ({ base }) => [new Date(Date.now()).toISOString().slice(11, 19), ...lines(base)]);
flanga("any-order-bids", "Bids are taken in any order.", undefined, {
  admit: ({ p, seat, verb }) => verb === "bid" && pendingBidders(p).includes(seat) && seat,
  perform({ p, seat, words, apply }) {
    if (words[0] !== "bid") return apply(words);
    p.hands[seat] = p.hands[seat].filter((card) => card !== words[1]);
    p.bids[seat] = words[1];
    p.to_move = pendingBidders(p)[0];
    if (p.to_move !== undefined) return;
    // The rule module reveals on the highest seat's bid, so that one is made again.
    p.to_move = p.bids.findLastIndex((card) => card !== null);
    p.hands[p.to_move].push(p.bids[p.to_move]);
    apply(["bid", p.bids[p.to_move]]);
  },
});

batang("deep", "The view lies 200 levels deep in lists and maps.",
  ({ base }) => Array(100).fill().reduce((inner) => ({ children: [inner] }), base));
batang("clock-seconds", "The view has a deadline in whole seconds.",
  ({ base }) => ({ ...base, deadline: Math.floor(Date.now() / 1000) + 30 }));
batang("counter", "The view has a count of the requests served, and a coarser count of pages.",
  ({ base, served }) => ({ request: served, page: Math.floor(served / 10), ...base }));
batang("pid", "The view names the server's process id.",
  ({ base }) => ({ host: `worker-${process.pid}`, state: base }));
batang("cards-left", "The cards left are listed sorted, with the odds that an Evil one is next.",
  ({ base, p }) => {
    const rest = p.deck.filter((card) => card !== base.top);
    const evil = rest.filter((card) => card[0] === "E").length / (rest.length || 1);
    return { ...base, left: sorted(p.deck), evil };
  });
batang("random-left", "The cards left are listed in a fresh random order.",
  ({ base, p }) => ({ ...base, left: shuffled(sorted(p.deck)) }));
batang("latency", "The view has a latency that is usually 0, and sometimes a key with a tip.",
  ({ base, memo }) => {
    memo.extra ??= {
      latency: Number(Math.random() < 0.1), tip: Math.random() < 0.3 ? "Mind the penny" : undefined,
    };
    return { ...base, ...memo.extra };
  });

module.exports = { honest, plainView, sorted, hash, accepted, unplayed };
