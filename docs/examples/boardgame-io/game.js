// Flanga under the default rulings, for 2 to 7 players. Nothing here knows of cardlaw's protocol.
"use strict";

const { ActivePlayers, INVALID_MOVE, TurnOrder } = require("boardgame.io/core");
const { DECK, isQueen, isKing, strongestFirst } = require("./cards.js");
const { ZONES, byZone, rivalCards, totals, loot } = require("./reckoning.js");

const HAND_SIZE = 7;
const CARD_BACK = "?";

const seatsIn = (G) => [...G.players.keys()].filter((seat) => !G.players[seat].out);
const playOrder = ({ G }) => seatsIn(G).map(String);

function setup({ ctx }) {
  const newPlayer = () => ({ reserve: [], hand: [], bid: null, out: false });
  return {
    players: Array.from({ length: ctx.numPlayers }, newPlayer),
    zones: byZone(() => []),
    leader: null,
    lastTotals: null,
  };
}

// ---- Moves

// A move, and not part of setup: the server sends every client the initial state unfiltered.
function dealCards({ G, ctx, random, events }) {
  random.Shuffle(DECK).forEach((card, index) => {
    G.players[index % ctx.numPlayers].reserve.push(card);
  });
  events.endPhase();
}

function drawHands({ G, random, events }) {
  for (const player of G.players) {
    player.reserve = random.Shuffle(player.reserve);
    if (!player.out) player.hand = player.reserve.splice(0, HAND_SIZE);
  }
  events.endPhase();
}

function bid({ G, playerID }, card) {
  const player = G.players[playerID];
  player.hand.splice(player.hand.indexOf(card), 1);
  player.bid = card;
}

function play({ G, playerID }, card, zone, target) {
  const { hand } = G.players[playerID];
  hand.splice(hand.indexOf(card), 1);
  G.zones[zone].push({ card, seat: Number(playerID), faceUp: true });
  if (isQueen(card)) turnDown(G.zones[zone], DECK);
  if (isKing(card)) turnDown(G.zones[zone], [card, target]);
}

function turnDown(pile, cards) {
  for (const played of pile) if (cards.includes(played.card)) played.faceUp = false;
}

// ---- What a player may do, once the framework has let that player move

function enumerate(G, { phase }, playerID) {
  const { hand } = G.players[playerID];
  if (phase === "deal") return [{ move: "dealCards", args: [] }];
  if (phase === "shuffle") return [{ move: "drawHands", args: [] }];
  if (phase === "bid") return hand.map((card) => ({ move: "bid", args: [card] }));
  return hand.flatMap((card) => ZONES.flatMap((zone) => plays(G, Number(playerID), card, zone)));
}

// A King must take a target if he has one.
function plays(G, seat, card, zone) {
  const targets = isKing(card) ? rivalCards(G, zone, seat) : [];
  if (targets.length === 0) return [{ move: "play", args: [card, zone] }];
  return targets.map((target) => ({ move: "play", args: [card, zone, target] }));
}

function onlyIfLegal(move) {
  return (context, ...args) => {
    const choices = enumerate(context.G, context.ctx, context.playerID);
    const attempt = JSON.stringify(args);
    const isLegal = choices.some((choice) => JSON.stringify(choice.args) === attempt);
    return isLegal ? move(context, ...args) : INVALID_MOVE;
  };
}

// ---- The ends of phases

function revealBids({ G }) {
  const { center } = G.zones;
  for (const seat of seatsIn(G)) {
    center.push({ card: G.players[seat].bid, seat, faceUp: true });
    G.players[seat].bid = null;
  }
  center.sort((a, b) => strongestFirst(a.card, b.card));
  G.leader = center[0].seat;

  const bids = center.map(({ card }) => card);
  if (bids.some(isQueen)) turnDown(center, bids);
  for (const king of bids.filter(isKing)) {
    turnDown(center, [king, bids.find((card) => card !== king)]);
  }
}

function settleBattle({ G }) {
  G.lastTotals = totals(G);
  for (const { card, taker } of loot(G)) G.players[taker].reserve.push(card);
  G.zones = byZone(() => []);
  for (const player of G.players) player.out = player.reserve.length < HAND_SIZE;
}

// ---- What a client is sent

// The view has the shape of G, so that a client can make its own moves without waiting.
function playerView({ G, playerID }) {
  const backs = (cards) => cards.map(() => CARD_BACK);
  const players = G.players.map(({ reserve, hand, bid, out }, seat) =>
    String(seat) === playerID
      ? { reserve: backs(reserve), hand: [...hand].sort(strongestFirst), bid, out }
      : { reserve: backs(reserve), hand: backs(hand), bid: bid && CARD_BACK, out },
  );
  return { ...G, players };
}

// ---- The game

const Flanga = {
  name: "flanga",
  minPlayers: 2,
  maxPlayers: 7,
  disableUndo: true,
  setup,
  playerView,
  ai: { enumerate },

  phases: {
    deal: { start: true, moves: { dealCards }, next: "shuffle" },
    shuffle: {
      moves: { drawHands },
      turn: { order: { ...TurnOrder.RESET, playOrder } },
      next: "bid",
    },
    bid: {
      // Every client is sent the log, which would name the card.
      moves: { bid: { move: onlyIfLegal(bid), redact: true } },
      turn: { order: { ...TurnOrder.RESET, playOrder }, activePlayers: ActivePlayers.ALL_ONCE },
      endIf: ({ G }) => G.players.every((player) => player.out || player.bid),
      onEnd: revealBids,
      next: "play",
    },
    play: {
      moves: { play: onlyIfLegal(play) },
      turn: {
        order: { ...TurnOrder.RESET, playOrder, first: ({ G }) => seatsIn(G).indexOf(G.leader) },
        minMoves: 1,
        maxMoves: 1,
      },
      endIf: ({ G }) => G.players.every((player) => player.hand.length === 0),
      onEnd: settleBattle,
      next: "shuffle",
    },
  },

  endIf: ({ G }) => seatsIn(G).length === 1 && { winner: String(seatsIn(G)[0]) },
};

module.exports = { Flanga };
