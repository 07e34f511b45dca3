// Batang for the book's table judge: its tables, its moves and its words. `rules` decides all else.

const { ABACUS_SIZE, STASH_SIZE, SCORED, VOID } = rules;
const SIGNS = { G: "+", E: "−", N: "×" };
// Only the suit of the penny's card counts, so a table that is laid out puts it on any of that suit.
const PENNIES = { good: "G1", evil: "E1" };
const label = (card) => SIGNS[card[0]] + card.slice(1);
const isGood = (card) => card[0] === "G";

// ---- Positions

const knowsStarter = ({ answers, seats }) => Number(answers.starter) < seats;

// Until the starter is known, the first seat stands in. The verdict asks wherever that matters.
function position(table) {
  const { seats, isByMoves, answers } = table;
  const starter = knowsStarter(table) ? Number(answers.starter) : 0;
  return {
    phase: "play",
    to_move: starter,
    starter,
    out: [],
    penny: isByMoves ? null : (PENNIES[answers.penny] ?? null),
    deck: [...(isByMoves ? cardsOf(table) : []), ...cardsBut(cardsOf(table))],
    stashes: upTo(seats).map(() => []),
    abacuses: upTo(seats).map((seat) => (isByMoves ? [] : pileOf(table, "abacus", seat))),
  };
}

const countsOf = (table) => upTo(table.seats).map((seat) => pileOf(table, "abacus", seat).length);

// Whether the round may have ended with short abacuses, and the rest of the deck in the stashes.
function mayHaveRunOut(table, { empty_deck }) {
  const fits = cardsLaid(table).length + table.seats * STASH_SIZE >= rules.DECK.length;
  return empty_deck !== "fill" && fits && !Object.values(table.piles).flat().includes(GAP);
}

function endingOf(table, rulings) {
  if (countsOf(table).every((count) => count === ABACUS_SIZE)) return SCORED;
  if (table.answers.deck !== "empty" || !mayHaveRunOut(table, rulings)) return null;
  return rulings.empty_deck === "score" ? SCORED : VOID;
}

// ---- Entering a move

// What the rules forbid is offered too, so that it is refused with its rule.
function ask(draft, { phase, to_move: seat, stashes, abacuses }) {
  const unmoved = (cards) =>
    cards
      .filter((card) => !draft.slice(phase === "fill" ? 0 : 2).includes(card))
      .map((card) => ({ label: card, draft: [...draft, card] }));
  if (phase === "fill") {
    const choices = unmoved(stashes[seat]);
    const hasRoom = abacuses[seat].length + draft.length < ABACUS_SIZE;
    const prompt = `Seat ${seat} fills with ${draft.length > 0 ? `${draft.join(" ")} and ` : ""}which card?`;
    return hasRoom && choices.length > 0 ? { prompt, choices } : null;
  }
  const [card, verb, ...moved] = draft;
  if (!card) return { prompt: `Seat ${seat} draws which card?` };
  if (!verb) {
    const verbs = ["stash", "abacus"];
    const plain = verbs.map((each) => ({
      label: capital(each),
      draft: [card, each],
      isLast: true,
    }));
    const more = verbs.map((each) => ({
      label: `${capital(each)}, then unload…`,
      draft: [card, each],
    }));
    return {
      prompt: `Seat ${seat} puts ${card} where?`,
      choices: [...plain, ...(stashes[seat].length > 0 ? more : [])],
    };
  }
  const choices = unmoved([...stashes[seat], ...(verb === "stash" ? [card] : [])]);
  const prompt = `Seat ${seat} unloads ${moved.length > 0 ? `${moved.join(" ")} and ` : ""}which card?`;
  return choices.length > 0
    ? { prompt, choices: [...choices, { label: "No more", draft, isLast: true }] }
    : null;
}

// Once the deck is empty, cards reach an abacus only by a fill.
const action = ([verb, ...cards], { phase }) => [
  phase === "fill" && verb === "abacus" ? "fill" : verb,
  ...cards,
];

function typedAnswers({ penny, first }) {
  const answers = first ? { starter: first } : {};
  if (penny === undefined) return answers;
  const card = SPELLINGS.get(penny);
  const suit = Object.keys(PENNIES).find(
    (word) => word === penny || PENNIES[word][0] === card?.[0],
  );
  demand(suit, `the penny lies on a Good or Evil card, not on ${quoted(penny)}`);
  return { ...answers, penny: suit };
}

function deed([verb, card, ...more]) {
  if (verb === "fill") return `fills the abacus with ${[card, ...more].join(" ")}`;
  return `draws ${card} to the ${verb}${more.length > 0 ? `, and unloads ${more.join(" ")}` : ""}`;
}

function remarks(before, after) {
  const turns = after.penny && after.penny[0] !== before.penny?.[0];
  const runsOut = before.deck.length > 0 && after.deck.length === 0;
  return [
    turns && { text: `The penny is now ${pennyOf(after)}`, rule: "penny" },
    runsOut && { text: "The deck is empty", rule: "empty-deck" },
  ].filter(Boolean);
}

// ---- The answer in words

const pennyOf = ({ penny }) => (isGood(penny) ? "Good" : "Evil");
const hasScores = ({ position }) => position.abacuses.some((abacus) => abacus.length > 0);
const supposing = ({ table, rulings }, answers) => answerTo(answering(table, answers), rulings);
const lacksPenny = ({ table, ending }) =>
  !table.isByMoves && !table.answers.penny && ending !== VOID;

// The answer for each suit that the penny might lie on.
const eitherWay = (answer) =>
  lacksPenny(answer) ? Object.keys(PENNIES).map((penny) => supposing(answer, { penny })) : [answer];

// Whether a tie is broken by counting from a starter who is not known.
function hangsOnStarter({ table, outcome, ending }) {
  return (
    !knowsStarter(table) &&
    ending !== VOID &&
    outcome.worst.length > 1 &&
    outcome.losers.length === 1
  );
}

function losersOf(answer) {
  const isOpen = answer.ending === VOID || !hasScores(answer) || hangsOnStarter(answer);
  return isOpen ? [] : answer.outcome.losers;
}

function whoGoesOut(answer) {
  if (hangsOnStarter(answer))
    return `${listed(seatNames(answer.outcome.worst), "disjunction")} goes out, by who started`;
  const losers = losersOf(answer);
  return losers.length > 0 ? seatsDo(losers, "goes out", "go out") : "nobody goes out";
}

// "seat 0 goes out, with −11 against 3 and 45".
function result(answer) {
  const { totals, outcome, ending } = answer;
  if (ending === VOID || outcome.worst.length === 0) return whoGoesOut(answer);
  const losing = totals[outcome.worst[0]];
  const others = totals.filter((total) => total !== losing);
  others.sort((a, b) => Math.abs(a - losing) - Math.abs(b - losing));
  const against = others.length > 0 ? ` against ${listed(others.map(figure))}` : "";
  return `${whoGoesOut(answer)}, ${outcome.worst.length > 1 ? "in a tie at" : "with"} ${figure(losing)}${against}`;
}

function whyOut({ position, ending }) {
  if (ending === VOID)
    return { text: "The deck has run out, so the round is void", rule: "empty-deck" };
  if (!position.penny)
    return { text: "No Good or Evil card has been drawn, so there is no penny", rule: "penny" };
  const extreme = isGood(position.penny) ? "lowest" : "highest";
  return {
    text: `The penny is ${pennyOf(position)}, so the ${extreme} score loses`,
    rule: "elimination",
  };
}

const isOver = ({ next }) => next?.phase === "over";

// What follows the round, if it has ended.
function sequel(answer) {
  const { table, next } = answer;
  if (!next) return { text: "The round goes on" };
  if (hangsOnStarter(answer))
    return { text: isOver(answer) ? "The game is over" : "The others play on", rule: "match" };
  const left = upTo(table.seats).filter((seat) => !next.out.includes(seat));
  if (!isOver(answer))
    return { text: capital(seatsDo(left, "plays on", "play on")), rule: "match" };
  const text =
    left.length > 0 ? seatsDo(left, "wins the game", "win the game") : "nobody wins the game";
  return { text: capital(text), rule: "match" };
}

function nextMove(answer) {
  const { table, position, next } = answer;
  if (!next) return { text: `Seat ${position.to_move} is to move`, rule: "turn" };
  if (isOver(answer)) return { text: "There is no next round", rule: "match" };
  if (!knowsStarter(table)) return { text: "Another round follows", rule: "next-round" };
  return { text: `Seat ${next.starter} starts the next round`, rule: "next-round" };
}

function afterRound({ table, next }) {
  const starter = next.starter - next.out.filter((seat) => seat < next.starter).length;
  return { out: next.out, answers: knowsStarter(table) ? { starter: String(starter) } : {} };
}

function verdict(answer) {
  const { table, ending } = answer;
  if (table.isByMoves && !knowsStarter(table)) return starterQuestion(table, "Who draws first?");
  if (!hasScores(answer) && !ending) {
    const hint = "Tap the cards of each, the oldest first. Good is +, Evil − and Neutral ×.";
    return table.isByMoves
      ? invitation("No abacus has a card yet", "Enter each card as it was drawn.")
      : invitation("Lay out the abacuses", hint);
  }
  if (!ending) return unfinished(answer);
  if (lacksPenny(answer)) return pennyQuestion(answer);
  if (hangsOnStarter(answer))
    return starterQuestion(table, "Who started this round? That breaks the tie.");
  const won = isOver(answer) ? `. ${sequel(answer).text}` : "";
  return {
    kind: "final",
    headline: capital(result(answer)) + won,
    lines: [`${whyOut(answer).text}.`],
  };
}

function unfinished(answer) {
  const { table, position, rulings } = answer;
  const counts = position.abacuses.map(({ length }) => length);
  const standing = lacksPenny(answer)
    ? "Once all are laid, the judge asks about the penny."
    : `If it ended now: ${result(answer)}.`;
  const ranOut = { label: "The deck ran out here", table: answering(table, { deck: "empty" }) };
  const mayRunOut = mayHaveRunOut(table, rulings);
  const seats = counts.indexOf(0);
  const fewer = { label: `Only ${seats} play`, table: { ...table, seats } };
  const mayBeFewer = seats > 1 && counts.every((n, seat) => n === (seat < seats ? ABACUS_SIZE : 0));
  return {
    kind: "unfinished",
    headline: shortfall(counts, ABACUS_SIZE),
    lines: [standing],
    choices: table.isByMoves ? [] : [mayBeFewer && fewer, mayRunOut && ranOut].filter(Boolean),
  };
}

function pennyQuestion(answer) {
  const choice = (way) => ({
    label: `If ${pennyOf(way.position)}, ${result(way)}`,
    table: way.table,
  });
  const ways = eitherWay(answer);
  return { kind: "question", headline: "Is the penny on Good or Evil?", choices: ways.map(choice) };
}

// Who made each move follows from who made the first.
function starterQuestion(table, headline) {
  const fresh = { ...table, moves: unseated(table.moves) };
  const choice = (seat) => ({
    label: `Seat ${seat}`,
    table: answering(fresh, { starter: String(seat) }),
  });
  return {
    kind: "question",
    headline,
    choices: upTo(table.seats).map(choice),
    hidesWinners: table.isByMoves,
  };
}

// The penny may lie on a card in a stash, so no change to an abacus rules out either suit. It is
// forgotten only when the table is laid afresh.
const answersAbout = (table) => (cardsLaid(table).length > 0 ? ["deck"] : ["deck", "penny"]);

function told(table) {
  const { penny, deck, starter } = table.answers;
  const isLaid = !table.isByMoves;
  return [
    isLaid && penny && { text: `The penny is ${capital(penny)}`, keys: ["penny"] },
    isLaid && deck && { text: "The deck ran out", keys: ["deck"] },
    knowsStarter(table) && { text: `Seat ${starter} starts this round`, keys: ["starter"] },
  ].filter(Boolean);
}

function isAnswer(key, value) {
  const allowed = {
    penny: Object.keys(PENNIES),
    deck: ["empty"],
    starter: upTo(MOST_SEATS).map(String),
  };
  return Object.hasOwn(allowed, key) && allowed[key].includes(value);
}

function working(answer) {
  const { table, terms, totals, outcome, ending, next } = answer;
  if (!hasScores(answer)) return [];
  const sums = upTo(table.seats).map((seat) => {
    let score = 0;
    const step = ({ rule, cards: [card], points }) => {
      const before = score;
      score += points;
      return { text: `${figure(before)} ${card}`, rule, figure: `= ${figure(score)}` };
    };
    const own = terms.filter((term) => term.seat === seat).map(step);
    return { seat, total: totals[seat], isMarked: losersOf(answer).includes(seat), terms: own };
  });
  if (lacksPenny(answer)) {
    const results = eitherWay(answer).map((way) => ({
      text: `If the penny is ${pennyOf(way.position)}, ${whoGoesOut(way)}`,
      rule: "elimination",
    }));
    return [{ results, sums }];
  }
  const isTie = outcome.worst.length > 1 && ending !== VOID;
  const tie = isTie ? "that score is tied, and " : "";
  const out = {
    text: capital(tie + whoGoesOut(answer)),
    rule: isTie ? "tie" : whyOut(answer).rule,
  };
  const after = next ? [sequel(answer), ...(isOver(answer) ? [] : [nextMove(answer)])] : [];
  return [{ results: [whyOut(answer), out, ...after], sums }];
}

// Without the penny, each fact is given both ways.
function facts(answer) {
  const fact = (weight, textOf) => {
    const texts = eitherWay(answer).map(textOf);
    const [good, evil = good] = texts;
    return { weight, text: good === evil ? good : `Good penny: ${good}. Evil penny: ${evil}` };
  };
  return [
    fact(RESULT, (way) => capital(whoGoesOut(way))),
    fact(RESULT, (way) => sequel(way).text),
    fact(DETAIL, (way) => `The round is ${way.ending === VOID ? "void" : "not void"}`),
    fact(DETAIL, (way) => nextMove(way).text),
  ];
}

function seatAt(answer, seat) {
  const { table, position, totals } = answer;
  const token = table.isByMoves ? position.penny : null;
  const isMarked = losersOf(answer).includes(seat);
  const up = table.isByMoves
    ? position.abacuses[seat]
    : (table.piles[pileId("abacus", seat)] ?? []);
  return {
    note: isMarked && answer.ending && "out",
    scoring: [{ name: "abacus", up, total: totals[seat], isMarked, token }],
    held: table.isByMoves ? [{ name: "stash", up: position.stashes[seat], token }] : [],
  };
}

const game = {
  roundName: "round",
  usualSeats: 3,
  piles: ["abacus"],
  firstPile: "abacus",
  pileSize: ABACUS_SIZE,
  isOrdered: true,
  hasFaceDown: false,
  markMeans: "goes out",
  token: "penny",
  typedLike: { table: "+5 -9 x3 +1", moves: "+5 stash, -9 abacus" },
  examples: {
    table: "abacus.0=G5.E9.N3.G1&abacus.1=G7.G3.E1.N5&abacus.2=N7.G13.E11.E13&seats=3",
    moves:
      "moves=0.abacus.G5_1.stash.E9_2.abacus.G7_0.abacus.N3_1.abacus.E1_2.stash.G11&starter=0&seats=3",
  },
  placeName: ({ seat }) => `seat ${seat}’s abacus`,
  rephrase: (text) => text.replace(/\b(good|evil|neutral) +(?=\d)/g, (suit) => suit[0]),
  typedPile: () => "abacuses",
  usualVerb: () => "abacus",
  seatsShown: () => 0,
  suits: () =>
    Object.keys(SIGNS).map((suit) => ({ cards: rules.DECK.filter((card) => card[0] === suit) })),
  cardOf: ([verb, card]) => (verb === "fill" ? null : card),
  seat: seatAt,
  ...{ label, position, endingOf, ask, action, deed, remarks, verdict, working, facts },
  ...{ typedAnswers, isAnswer, answersAbout, told, isOver, afterRound },
};
