// `node play-matches.js [MATCHES] [PLAYERS]` plays at random, and prints each match on one line as
// the store keeps it: { initialState, log }.
"use strict";

const { RandomBot } = require("boardgame.io/ai");
const { Flanga } = require("./game.js");
const { Match } = require("./match.js");

const MOVE_LIMIT = 1000; // A game of Flanga need not end.

async function playMatch(seed, numPlayers) {
  const match = new Match({ ...Flanga, seed: `cards ${seed}` }, numPlayers);
  const bot = new RandomBot({ enumerate: Flanga.ai.enumerate, seed: `bot ${seed}` });
  for (let moves = 0; moves < MOVE_LIMIT && !match.state.ctx.gameover; moves++) {
    const { activePlayers, currentPlayer } = match.state.ctx;
    const playerID = activePlayers ? bot.random(Object.keys(activePlayers)) : currentPlayer;
    const { action } = await bot.play(match.state, playerID);
    await match.attempt(playerID, action.payload.type, action.payload.args);
  }
  return match.record;
}

async function main(matches = 10, numPlayers = 2) {
  const isSeatCount = numPlayers >= Flanga.minPlayers && numPlayers <= Flanga.maxPlayers;
  if (![matches, numPlayers].every(Number.isInteger) || !isSeatCount) {
    console.error("usage: node play-matches.js [MATCHES] [PLAYERS, from 2 to 7]");
    process.exit(2);
  }
  for (let seed = 1; seed <= matches; seed++) {
    console.log(JSON.stringify(await playMatch(seed, numPlayers)));
  }
}

main(...process.argv.slice(2).map(Number));
