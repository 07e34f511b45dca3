// Ways to use a judge without its page. judge_cases.py runs this within the scope of its script.

const fresh = structuredClone(state);
const defaults = Object.entries(rules.RULINGS).map(([name, [first]]) => [name, first]);
globalThis.house = { options: () => Object.fromEntries(defaults) };

const reset = (trying = {}) => set({ ...structuredClone(fresh), trying });
const answerNow = () => answerTo(state.table, rulingsInForce());
const verdictNow = () => verdictOn(answerNow(), state.ticked);
const tap = (cards) => cards.split(" ").forEach((card) => attempt(() => press(card)));
const type = (text) => attempt(() => enterTyped(text));
const at = (name, seat, isDown = false) => set({ place: { name, seat, isDown } });

function choose(label) {
  const offered = [...(state.message?.choices ?? []), ...(verdictNow().choices ?? [])];
  const { deed, table } = offered.find((choice) => choice.label.startsWith(label));
  attempt(deed ?? (() => change(table)));
}

function everythingAbout({ link, rulings, wantsAlternatives }) {
  const { table } = readLink(link);
  const answer = answerTo(table, rulings);
  return {
    ...answer,
    reread: readLink(linkTo(table)).table,
    // Asked for only so that a fault in the wording shows.
    words: [verdictOn(answer), game.working(answer), game.told(table)],
    alternatives: wantsAlternatives ? alternativesTo(answer) : [],
  };
}

function afterSteps(steps) {
  reset();
  eval(steps);
  const link = linkTo(state.table);
  const reread = linkTo(readLink(link).table);
  return {
    link,
    reread,
    place: idOf(state.place),
    message: state.message?.text,
    verdict: verdictNow(),
  };
}

function typedTable(text) {
  try {
    return readTable(plainly(text), game.typedPile(game.firstPile));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { refused: error.message };
  }
}

const typedMove = ({ text, phase }) =>
  game.action(readMoves(plainly(text))[0], { phase }).join(" ");

// Enters a whole round, and answers each question as one who saw it played. Gives each verdict.
function asWitness({ rulings, seats, taps, typed, truth }) {
  reset(rulings);
  chooseSeats(seats);
  if (typed) type(typed);
  for (const [name, seat, isDown, card] of taps ?? []) {
    at(name, seat, isDown);
    tap(card);
  }
  const verdicts = [verdictNow()];
  while (verdicts.at(-1).choices?.length > 0 && verdicts.length < 20) {
    choose(trueReply(verdicts.at(-1), truth));
    verdicts.push(verdictNow());
  }
  return { verdicts, totals: answerNow().totals };
}

function trueReply({ headline, cards, choices }, { turned, penny, starter }) {
  if (headline.includes("penny")) return `If ${penny}`;
  if (headline.startsWith("Who")) return `Seat ${starter}`;
  if (headline.startsWith("Unfinished")) return "The deck ran out";
  const face = headline.split(" ").find(isCard);
  const idle = choices.find(({ label }) => label.includes("did nothing"));
  if (!turned[face]) return idle?.label ?? (cards ? "Done: none" : "None");
  if (!cards) return choices.find(({ label }) => turned[face].includes(label))?.label ?? "None";
  set({ ticked: cards.filter((card) => turned[face].includes(card)) });
  return "Done";
}
