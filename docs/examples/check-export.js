// Checks an engine against an exported suite, by the rules of spec/cardlaw_spec/export.md alone:
//
//   node check-export.js suite.json COMMAND [ARGUMENT...]
//
// In your own test framework, keep `firstFault` and call your engine where this calls `ask`.
"use strict";

const { spawnSync } = require("node:child_process");
const { readFileSync } = require("node:fs");

// ---- Comparing

const valueAt = (root, pointer) =>
  pointer.split("/").slice(1).reduce((value, key) => value?.[key], root);

function sorted(value) {
  if (!Array.isArray(value)) return value;
  return value.some(Array.isArray) ? value.map(sorted) : [...value].sort();
}

const text = (value, anyOrder) => JSON.stringify(anyOrder ? sorted(value) : value);

function checkFault({ at, test, value, any_order }, report, before) {
  const [now, then] = [valueAt(report, at), valueAt(before, at)];
  if (now === undefined) return `${at} is missing`;
  const actual = test === "gained" ? now.filter((card) => !then.includes(card)) : now;
  const [got, due] = [actual, test === "unchanged" ? then : value].map((v) => text(v, any_order));
  return got === due ? null : `${at} (${test}): expected ${due}, got ${got}`;
}

function reportFault(expected, report, before, game, omitsLegal) {
  if ((report.rejected ?? false) !== expected.rejected) {
    return `the action must be ${expected.rejected ? "rejected" : "accepted"}`;
  }
  for (const check of expected.checks) {
    const fault = !(omitsLegal && check.at === "/legal") && checkFault(check, report, before);
    if (fault) return fault;
  }
  const cards = game.cards_at.map((at) => valueAt(report, at)).flat(Infinity);
  const held = text(cards.filter((card) => card !== null), true);
  if (expected.whole_deck && held !== text(game.deck, true)) return "cards are lost or doubled";
  if (!omitsLegal && new Set(report.legal).size !== report.legal?.length) {
    return "/legal is missing, or has an action twice";
  }
  return null;
}

function firstFault({ request, expect }, answer, game, omitsLegal) {
  const reports = answer?.reports;
  if (reports?.length !== expect.length) return `no usable answer: ${answer?.error ?? "reports"}`;
  for (const [step, expected] of expect.entries()) {
    const before = step === 0 ? request : reports[step - 1];
    const fault = reportFault(expected, reports[step], before, game, omitsLegal);
    if (fault) return `step ${step}: ${fault}`;
  }
  return null;
}

// ---- Choosing the scenarios, and asking the engine

function applies({ request, players, rulings, only_legal }, suite, hello) {
  const offer = hello.games[request.game];
  if (!offer?.players.includes(players) || (only_legal && omitsLegal(offer))) return false;
  const defaults = suite.games[request.game].defaults;
  const played = (name) =>
    name in suite.pinned ? [suite.pinned[name]] : (offer.rulings?.[name] ?? [defaults[name]]);
  return Object.entries(rulings).every(([name, option]) => played(name).includes(option));
}

const omitsLegal = (offer) => offer.omits?.includes("legal") ?? false;

function ask([program, ...words], requests) {
  const input = requests.map((request) => `${JSON.stringify(request)}\n`).join("");
  const stdio = ["pipe", "pipe", "inherit"];
  const done = spawnSync(program, words, { input, stdio, maxBuffer: 2 ** 29, timeout: 120_000 });
  if (done.error) throw done.error;
  const lines = done.stdout.toString().split("\n");
  const answers = lines.filter((line) => line.startsWith("{")).map((line) => JSON.parse(line));
  return new Map(answers.map((answer) => [answer.id, answer]));
}

function main(path, ...command) {
  if (!command.length) throw new Error("usage: node check-export.js suite.json COMMAND...");
  const suite = JSON.parse(readFileSync(path, "utf8"));
  if (suite.format !== 1) throw new Error(`${path} is not an export of format 1`);
  const hello = ask(command, [{ id: 0, op: "hello", protocol: 1 }]).get(0);
  if (!hello?.games) throw new Error("the engine did not answer hello");
  const chosen = suite.scenarios.filter((scenario) => applies(scenario, suite, hello));
  if (!chosen.length) throw new Error("no scenario applies to this engine");

  const answers = ask(command, chosen.map((scenario) => scenario.request));
  const lost = suite.scenarios.filter((each) => each.required && !applies(each, suite, hello));
  for (const { id } of lost) console.log(`FAIL ${id}: the engine no longer offers it`);
  let failed = 0;
  for (const scenario of chosen) {
    const { id, game } = scenario.request;
    const omits = omitsLegal(hello.games[game]);
    const fault = firstFault(scenario, answers.get(id), suite.games[game], omits);
    if (fault) console.log(`FAIL ${scenario.id}: ${fault}`);
    if (fault) failed += 1;
  }
  const skipped = suite.scenarios.length - chosen.length;
  console.log(`${chosen.length - failed} passed, ${failed} failed, ${skipped} skipped`);
  return failed || lost.length ? 1 : 0;
}

try {
  process.exitCode = main(...process.argv.slice(2));
} catch (error) {
  console.error(`error: ${error.message}`);
  process.exitCode = 2;
}
