// Asks the judge of a written book, with no page: `node judge_answers.js SCRIPT... < links.json`.
// The scripts run as a browser runs them, in one global scope and with no `module`.
"use strict";

const { readFileSync } = require("node:fs");
const { runInThisContext } = require("node:vm");

for (const file of process.argv.slice(2)) runInThisContext(readFileSync(file, "utf8"), file);
const { readLink, linkTo, answerTo, alternativesTo, game } = globalThis.judge;

function ask({ link, rulings }) {
  const { table } = readLink(link);
  const answer = answerTo(table, rulings);
  return {
    ...answer,
    reread: readLink(linkTo(table, {})).table,
    // Asked for only so that a fault in the wording shows.
    words: [game.verdict(answer), game.working(answer), game.notices(answer)],
    alternatives: alternativesTo(answer),
  };
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(ask)));
