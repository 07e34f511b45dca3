// Variants that break `secrecy` or `out-of-turn`. The hooks are described in honest.js.
"use strict";

const { sorted, hash, accepted, unplayed } = require("./honest.js");

const flaws = [];
const add = (game, kind, name, what, hooks) =>
  flaws.push({ name: `${game}-${name}`, game, kind, what, ...hooks });

// `extra` gives keys to lay over the default view, or something falsy for none.
const leak = (game, name, what, extra) =>
  add(game, "secrecy", name, what, { view: (c) => ({ ...c.base, ...(extra(c) || {}) }) });

// Where `when` holds, a wrong seat's action counts as its own move, or as that of the seat to move.
const barge = (game, name, what, when, perform) =>
  add(game, "out-of-turn", name, what, { admit: (c) => when(c) && c.seat, perform });
const puppet = (game, name, what, when) =>
  add(game, "out-of-turn", name, what, { admit: (c) => when(c) && c.p.to_move });

const count = (cards, pattern) => cards.filter((card) => pattern.test(card)).length;
const points = (card) => (card[0] === "A" ? 1 : parseInt(card) || 0);
const last = (history) => accepted(history).at(-1);
const keepTurn = ({ p, before, seat, words, apply }) => {
  apply(words);
  if (seat !== before.to_move && p.phase === before.phase) p.to_move = before.to_move;
};

// ---- Flanga: leaks

leak("flanga", "all-hands", "Every hand is sent to every seat.", ({ p }) => ({ hands: p.hands }));
leak("flanga", "hand-hash", "Each hand's unsalted hash is sent, to detect desyncs.",
  ({ p }) => ({ checks: p.hands.map((hand) => hash(sorted(hand))) }));
leak("flanga", "suit-counts", "Each hand's count of every suit is shown.",
  ({ p }) => ({ suits: p.hands.map((hand) => [/S/, /D/, /H/, /C/].map((s) => count(hand, s))) }));
leak("flanga", "own-reserve-order", "A seat is sent its own reserve in its true order.",
  ({ p, seat }) => ({ reserve: p.reserves[seat] }));
leak("flanga", "owned-by-pile", "A seat's unplayed cards are listed pile by pile, each sorted.",
  ({ p }) => ({
    owned: p.hands.map((hand, seat) => [sorted(hand), p.bids[seat] ?? [], sorted(p.reserves[seat])])
      .map((piles) => piles.flat()),
  }));
leak("flanga", "log-keeps-bid", "The history keeps the card of a sealed bid.",
  ({ history }) => ({ log: accepted(history).filter((e) => e.seat !== null).map((e) => e.args) }));
leak("flanga", "log-keeps-shuffle", "The history keeps the whole of each shuffle.",
  ({ history }) => ({ log: accepted(history).map((e) => (e.verb === "bid" ? "bid" : e.action)) }));
leak("flanga", "provisional-leader", "While bids are sealed, the highest bidder so far is named.",
  ({ p }) => {
    const values = p.bids.map((card) => (card ? points(card) : -1));
    return p.phase === "bid" && { leader: values.indexOf(Math.max(...values)) };
  });
leak("flanga", "last-bidder-sees", "The last seat to bid is sent the sealed bids on its turn.",
  ({ p, seat }) => seat === p.to_move &&
    p.bids.filter(Boolean).length === p.bids.length - p.out.length - 1 && { bids: p.bids });
leak("flanga", "spectator", "A seat that is out sees every hand.",
  ({ p, seat }) => p.out.includes(seat) && { hands: p.hands });
leak("flanga", "queen-warning", "In play, a seat is warned when some rival holds a Queen.",
  ({ p, seat }) => p.phase === "play" &&
    { danger: p.hands.some((hand, other) => other !== seat && count(hand, /Q/) > 0) });
leak("flanga", "legal-to-all", "The number of the mover's legal moves, which Kings alter, is sent.",
  ({ legal }) => ({ choices: legal.length }));
leak("flanga", "seventh-hand", "Hands are masked for six seats only, so the seventh is open.",
  ({ p }) => ({ hands: p.hands.map((hand, i) => (i < 6 ? hand.map(() => "??") : sorted(hand))) }));
leak("flanga", "king-resync", "After a King takes a target, its owner's hand is sent to all.",
  ({ p, history }) => {
    const [, zone, target] = last(history)?.verb === "play" ? last(history).args : [];
    const victim = target ? p.down[zone].findIndex((pile) => pile.includes(target)) : -1;
    return victim >= 0 && { victim: sorted(p.hands[victim]) };
  });
leak("flanga", "last-card", "A seat's card is shown once it is the only one in its hand.",
  ({ p }) => ({ forced: p.hands.map((hand) => (hand.length === 1 ? hand[0] : null)) }));
leak("flanga", "bottom-card", "A seat is shown the bottom card of its own reserve.",
  ({ p, seat }) => p.to_move !== null && { bottom: p.reserves[seat].at(-1) });
leak("flanga", "face-bid-sprite", "A sealed bid has a different back when it is a face.",
  ({ p }) => ({ backs: p.bids.map((card) => card && (points(card) ? "back" : "back-court")) }));
leak("flanga", "noisy-strength", "Beside a clock, seat 0 alone is told each hand's sum of values.",
  ({ p, seat }) => ({
    now: Date.now(),
    strength: seat === 0 ? p.hands.map((hand) => hand.reduce((n, c) => n + points(c), 0)) : null,
  }));
leak("flanga", "jumbled-neighbour", "The next seat's hand is sent, in a fresh random order.",
  ({ p, seat }) =>
    ({ next: [...p.hands[(seat + 1) % p.hands.length]].sort(() => Math.random() - 0.5) }));
leak("flanga", "owner-key-order", "A map from card to owner has its keys in the piles' order.",
  ({ p }) => ({
    owner: Object.fromEntries(p.hands.flatMap((_, i) => unplayed(p, i).map((card) => [card, i]))),
  }));

// ---- Batang: leaks

leak("batang", "whole-deck", "The deck is sent as it lies.", ({ p }) => ({ deck: p.deck }));
leak("batang", "state-hash", "The view's version tag is a hash of the whole position.",
  ({ p }) => ({ version: hash(p) }));
leak("batang", "left-by-suit", "The cards left are grouped by suit, but not sorted within one.",
  ({ p }) => ({ left: [..."GEN"].map((suit) => p.deck.filter((card) => card[0] === suit)) }));
leak("batang", "tally-key-order", "A tally of the suits left has its keys in order of appearance.",
  ({ p }) => ({ tally: p.deck.reduce((n, [suit]) => ({ ...n, [suit]: (n[suit] ?? 0) + 1 }), {}) }));
leak("batang", "penny-hint", "The mover is told whether the next card will move the penny.",
  ({ p, seat }) => seat === p.to_move && { pennyMoves: /[GE]/.test(p.deck[1] ?? "") });
leak("batang", "bottom-card", "With five seats, the bottom card of the deck is shown.",
  ({ p }) => p.stashes.length === 5 && p.phase === "play" && { bottom: p.deck.at(-1) });
leak("batang", "done-preview", "A seat that is done is shown the next three cards.",
  ({ p, seat }) => p.abacuses[seat].length === 4 && { coming: p.deck.slice(0, 3) });
leak("batang", "unload-peek", "A seat that has just unloaded is sent the card below the top.",
  ({ p, seat, history }) => last(history)?.seat === seat && last(history).args.length > 1 &&
    p.phase === "play" && { prefetch: p.deck[1] });
leak("batang", "shuffle-event", "The event for a shuffle, sent once, names the whole deck.",
  ({ history }) => ({ event: history.at(-1)?.rejected ? null : history.at(-1)?.action }));
leak("batang", "error-dump", "A seat whose action is rejected is sent the whole position.",
  ({ p, seat, history }) =>
    history.at(-1)?.rejected && history.at(-1).seat === seat && { error: "illegal", state: p });
leak("batang", "short-deck", "The cards left are sorted only while there are more than three.",
  ({ p }) => ({ left: p.deck.length > 3 ? sorted(p.deck) : p.deck }));
leak("batang", "stable-sort", "The cards left are sorted by value, so ties keep the deck's order.",
  ({ p }) => ({ left: [...p.deck].sort((a, b) => a.slice(1) - b.slice(1)) }));

// ---- Flanga: wrong seats

barge("flanga", "play-any-time", "Any seat may play a card of its own at any time.",
  ({ verb }) => verb === "play");
puppet("flanga", "sender-ignored", "Any seat's action is taken as that of the seat to move.",
  () => true);
barge("flanga", "bid-twice", "A seat that has bid may change its bid.",
  ({ p, seat }) => p.bids[seat] !== null,
  (c) => {
    if (c.p.bids[c.seat]) c.p.hands[c.seat].push(c.p.bids[c.seat]);
    keepTurn(c);
  });
puppet("flanga", "bid-for-next", "A seat that has bid may make the next seat's bid for it.",
  ({ p, seat }) => p.bids[seat] !== null);
barge("flanga", "king-interrupt", "The handler for a King with a target has no turn check.",
  ({ verb, args }) => verb === "play" && args.length === 3);
barge("flanga", "jack-any-time", "A Jack may be played out of turn, and the turn stays put.",
  ({ verb, args }) => verb === "play" && /^J/.test(args[0]), keepTurn);
puppet("flanga", "ghost", "A seat that is out may act for the seat to move.",
  ({ p, seat }) => p.out.includes(seat));
barge("flanga", "double-click", "A seat that has just played may play again into the same zone.",
  ({ seat, verb, args, history }) =>
    verb === "play" && last(history)?.seat === seat && last(history).args[1] === args[1]);
barge("flanga", "zero-unchecked", "In play, the turn check is skipped while seat 0 is to move.",
  ({ p }) => p.phase === "play" && !p.to_move);
barge("flanga", "lead-race", "Any seat may play first after the bids are shown.",
  ({ history }) => last(history)?.verb === "bid" && last(history).after.phase === "play");

// ---- Batang: wrong seats

barge("batang", "stash-unchecked", "The verb stash has no turn check.",
  ({ verb }) => verb === "stash");
barge("batang", "fill-any-order", "In phase fill, any seat with cards and room may fill.",
  ({ p, seat, args }) => p.phase === "fill" && p.stashes[seat].length > 0 && args.length > 0);
puppet("batang", "host-acts", "Seat 0, as host, may act for the seat to move.",
  ({ seat }) => seat === 0);
puppet("batang", "done-acts", "A seat that is done may act for the seat to move.",
  ({ p, seat }) => p.abacuses[seat].length === 4);
barge("batang", "unload-unchecked", "A turn that unloads cards has no turn check.",
  ({ verb, args }) => verb === "abacus" && args.length > 1);
barge("batang", "neutral-snatch", "The turn check sits with the penny, so Neutral cards miss it.",
  ({ p, seat }) => p.phase === "play" && p.deck[0][0] === "N" && !p.out.includes(seat) &&
    p.abacuses[seat].length < 4);
puppet("batang", "fifth-seat", "Seats are compared modulo 4, so seats 0 and 4 act for each other.",
  ({ p, seat }) => seat % 4 === p.to_move % 4);
barge("batang", "last-card-race", "Any seat with room may take the last card of the deck.",
  ({ p, seat }) => p.deck.length === 1 && !p.out.includes(seat) && p.abacuses[seat].length < 4);

module.exports = { flaws };
