// Reads stored matches, one { initialState, log } a line, and prints them for `cardlaw audit`.
// The log has only the moves, so the framework's reducer replays them for the cards and the claims.
"use strict";

const { createInterface } = require("node:readline");
const { CreateGameReducer } = require("boardgame.io/internal");
const { Flanga } = require("./game.js");
const { totals } = require("./reckoning.js");

const reducer = CreateGameReducer({ game: Flanga });

function actionOf({ type, args, playerID }, { G: { players } }) {
  if (type === "dealCards") {
    const reserves = players.map(({ reserve }) => reserve);
    const rounds = reserves[0].map((_, round) => reserves.map((reserve) => reserve[round]));
    return { do: ["deal", ...rounds.flat().filter(Boolean)].join(" ") };
  }
  if (type === "drawHands") {
    const cards = players.flatMap(({ hand, reserve }) => [...hand, ...reserve]);
    return { do: ["shuffle", ...cards].join(" ") };
  }
  return { seat: Number(playerID), do: [type, ...args].join(" ") };
}

function claimsOf({ type }, { G, ctx }) {
  if (ctx.phase === "play") return { scores: totals(G) };
  if (type !== "play") return {};
  return {
    final_scores: G.lastTotals,
    counts: G.players.map(({ reserve }) => reserve.length),
    out: [...G.players.keys()].filter((seat) => G.players[seat].out),
  };
}

function* records({ initialState, log }) {
  yield { game: "flanga", players: initialState.ctx.numPlayers };
  let state = initialState;
  for (const { action } of log.filter(({ action }) => action.type === "MAKE_MOVE")) {
    state = reducer(state, action);
    yield { ...actionOf(action.payload, state), ...claimsOf(action.payload, state) };
  }
  yield state.ctx.gameover ? { phase: "over" } : { abandoned: true };
}

createInterface({ input: process.stdin }).on("line", (line) => {
  if (!line.trim()) return;
  for (const record of records(JSON.parse(line))) console.log(JSON.stringify(record));
});
