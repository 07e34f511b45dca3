// cardlaw's protocol for game.js: `node adapter.js`. It only translates. The framework and the
// game decide who may move, what is legal and what each seat sees.
"use strict";

const { createInterface } = require("node:readline");
const { ProcessGameConfig } = require("boardgame.io/internal");
const { DECK } = require("./cards.js");
const { Flanga } = require("./game.js");
const { Match } = require("./match.js");
const { byZone, totals } = require("./reckoning.js");

const HELLO = {
  name: "flanga-on-boardgame-io",
  games: { flanga: { players: [2, 3, 4, 5, 6, 7], offers: ["seats", "views"] } },
};
const CHANCE_MOVES = new Map([
  ["deal", "dealCards"],
  ["shuffle", "drawHands"],
]);

// The runner supplies chance, so a plugin makes `random.Shuffle` follow the order that it names.
let deckOrder;
const Shuffle = (cards) => deckOrder.filter((card) => cards.includes(card));
const stackedDeck = {
  name: "stacked-deck",
  fnWrap: (move) => (context, ...args) => move({ ...context, random: { Shuffle } }, ...args),
};
// Clients are sent the seed, and the default one is the time, which would make equal views differ.
const game = ProcessGameConfig({ ...Flanga, seed: "unused", plugins: [stackedDeck] });

async function load({ phase, to_move, out, reserves, hands, bids, up, down }) {
  const played = (piles, faceUp) =>
    piles.flatMap((cards, seat) => cards.map((card) => ({ card, seat, faceUp })));
  const match = new Match(game, reserves.length);
  const G = {
    ...match.state.G,
    players: reserves.map((reserve, seat) => ({
      reserve,
      hand: hands[seat].concat(bids[seat] ?? []),
      bid: null,
      out: out.includes(seat),
    })),
    zones: byZone((zone) => [...played(up[zone], true), ...played(down[zone], false)]),
    leader: phase === "play" ? to_move : null,
  };
  // The framework starts the phase and takes the sealed bids, so it alone knows who is active.
  const ctx = { ...match.state.ctx, phase: phase === "over" ? null : phase };
  match.state = game.flow.init({ ...match.state, G, ctx });
  for (const [seat, card] of bids.entries()) {
    if (card) await match.attempt(String(seat), "bid", [card]);
  }
  await match.connectClients();
  return match;
}

// Bids come in any order, but the protocol names the lowest seat that has yet to bid.
function toMove({ G, ctx }) {
  if (ctx.phase === "bid") return G.players.findIndex(({ out, bid }) => !out && !bid);
  return ctx.phase === "play" ? Number(ctx.currentPlayer) : null;
}

function positionOf({ G, ctx }) {
  const seats = [...G.players.keys()];
  const pile = (zone, seat, faceUp) =>
    G.zones[zone]
      .filter((played) => played.seat === seat && played.faceUp === faceUp)
      .map(({ card }) => card);
  return {
    phase: ctx.gameover ? "over" : ctx.phase,
    to_move: toMove({ G, ctx }),
    out: seats.filter((seat) => G.players[seat].out),
    reserves: G.players.map(({ reserve }) => reserve),
    hands: G.players.map(({ hand }) => hand),
    bids: G.players.map(({ bid }) => bid),
    up: byZone((zone) => seats.map((seat) => pile(zone, seat, true))),
    down: byZone((zone) => seats.map((seat) => pile(zone, seat, false))),
  };
}

function legalActions({ G, ctx }) {
  const seat = toMove({ G, ctx });
  const choices = seat === null ? [] : game.ai.enumerate(G, ctx, String(seat));
  return choices.map(({ move, args }) => [move, ...args].join(" "));
}

function attempt(match, seat, action) {
  const [verb, ...words] = action.split(" ");
  if (seat !== null) return match.attempt(String(seat), verb, words);

  // Chance has no outcome but an order of the whole deck.
  const isWholeDeck = words.length === DECK.length && DECK.every((card) => words.includes(card));
  if (!CHANCE_MOVES.has(verb) || !isWholeDeck) return false;
  deckOrder = words;
  return match.attempt(match.state.ctx.currentPlayer, CHANCE_MOVES.get(verb));
}

async function play({ position, actions, seats, views }) {
  const match = await load(position);
  const report = (rejected) => ({
    position: positionOf(match.state),
    legal: legalActions(match.state),
    scores: totals(match.state.G),
    rejected,
    // The framework changes parts of a state in place, so a view is copied as a socket would.
    views: views ? JSON.parse(JSON.stringify(match.views)) : undefined,
  });

  const reports = [report(false)];
  for (const [index, action] of actions.entries()) {
    const seat = seats ? seats[index] : toMove(match.state);
    reports.push(report(!(await attempt(match, seat, action))));
  }
  return { reports };
}

async function answer(line) {
  let id = null;
  try {
    const request = JSON.parse(line);
    id = request.id;
    if (request.op === "hello") return { id, ...HELLO };
    if (request.op === "play" && request.game === "flanga") return { id, ...(await play(request)) };
    return { id, error: "this engine answers hello, and plays flanga" };
  } catch (error) {
    return { id, error: error.message };
  }
}

async function main() {
  for await (const line of createInterface({ input: process.stdin })) {
    if (line.trim()) console.log(JSON.stringify(await answer(line)));
  }
}

main();
