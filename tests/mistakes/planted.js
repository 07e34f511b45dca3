// Runs the frozen engine beside this file with one game only, as settings.json describes it.
"use strict";

const { readFileSync } = require("node:fs");
const { setFlagsFromString } = require("node:v8");
const { compileFunction } = require("node:vm");
const { name, preferred, declares } = require("./settings.json");
const game = require(`./${name}.js`);

// In so short a life, the optimising compiler doubles the processor time.
setFlagsFromString("--no-opt");

const offered = {};
const fixed = {};
for (const [ruling, options] of Object.entries(game.RULINGS)) {
  fixed[ruling] = preferred[ruling] ?? options[0];
  offered[ruling] = [...new Set([fixed[ruling], ...options])];
}
const played = (rulings) => (declares ? rulings : fixed);

// engine.js accepts an action if `legal.includes` it. A game that exports `accepts` decides that
// itself, given whether the action is listed, its words, the position and the rulings.
function legal(position, rulings) {
  const actions = game.legal(position, rulings);
  if (!game.accepts) return actions;
  const includes = (action) =>
    game.accepts(actions.includes(action), action.split(" "), position, rulings);
  return { includes, toJSON: () => actions };
}

// engine.js exports nothing, and reads no request until this file has finished.
const source = readFileSync(require.resolve("./engine.js"), "utf8");
const games = compileFunction(`${source}\nreturn GAMES;`, ["require"])(require);
games.clear();
games.set(name, {
  ...game,
  // The second has no rulings to check a request against, and leaves no key in `hello`.
  RULINGS: declares ? offered : Object.create({ toJSON: () => undefined }),
  legal: (position, rulings) => legal(position, played(rulings)),
  apply: (position, words, rulings) => game.apply(position, words, played(rulings)),
  scores: (position, rulings) => game.scores(position, played(rulings)),
});
