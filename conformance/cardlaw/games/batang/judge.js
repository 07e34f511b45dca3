// Batang for the book's table judge: its tables, its moves and its words. `rules` decides all else.

const { ABACUS_SIZE, SCORED, VOID } = rules;
// The ways to type each suit's sign. The first is the one shown.
const SIGNS = { G: "+", E: "−-–", N: "×x*" };
const label = (card) => SIGNS[card[0]][0] + card.slice(1);
const isGood = (card) => card[0] === "G";

// ---- Positions

// Only the suit of the penny's card counts, so a table that is laid out puts it on any of that suit.
function position(table) {
  const { seats, isByMoves, settings } = table;
  const starter = Number(settings.starter);
  return {
    phase: "play",
    to_move: starter,
    starter,
    out: [],
    penny: isByMoves ? null : { good: "G1", evil: "E1" }[settings.penny],
    deck: [...(isByMoves ? cardsOf(table) : []), ...cardsBut(cardsOf(table))],
    stashes: upTo(seats).map(() => []),
    abacuses: upTo(seats).map((seat) => (isByMoves ? [] : pileOf(table, "abacus", seat))),
  };
}

const endingOf = ({ abacuses }) =>
  abacuses.every(({ length }) => length === ABACUS_SIZE) ? SCORED : null;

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

// The verb may come before the card or after it.
function action(draft, { phase }) {
  const verb = draft.find((word) => game.verbs.includes(word));
  demand(verb || phase === "fill", "say whether the card goes to the stash or the abacus");
  return [verb ?? "fill", ...draft.filter((word) => word !== verb)];
}

function deed([verb, card, ...more]) {
  if (verb === "fill") return `fills its abacus with ${[card, ...more].join(" ")}`;
  return `draws ${card} to its ${verb}${more.length > 0 ? `, and unloads ${more.join(" ")}` : ""}`;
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
const losersOf = (answer) =>
  answer.ending === VOID || !hasScores(answer) ? [] : answer.outcome.losers;

function whoGoesOut(answer) {
  const losers = losersOf(answer);
  return losers.length > 0 ? seatsDo(losers, "goes out", "go out") : "nobody goes out";
}

function whyOut({ position, outcome, totals, ending }) {
  if (ending === VOID)
    return { text: "The deck has run out, so the round is void", rule: "empty-deck" };
  if (!position.penny)
    return { text: "No Good or Evil card has been drawn, so there is no penny", rule: "penny" };
  const [extreme, losing] = [
    isGood(position.penny) ? "lowest" : "highest",
    figure(totals[outcome.worst[0]]),
  ];
  return {
    text: `The penny is ${pennyOf(position)}, so the ${extreme} score loses: ${losing}`,
    rule: "elimination",
  };
}

// What follows the round, if it has ended.
function sequel({ table, next }) {
  if (!next) return { text: "The round goes on" };
  const left = upTo(table.seats).filter((seat) => !next.out.includes(seat));
  if (next.phase !== "over")
    return { text: capital(seatsDo(left, "plays on", "play on")), rule: "match" };
  const text =
    left.length > 0 ? seatsDo(left, "wins the game", "win the game") : "nobody wins the game";
  return { text: capital(text), rule: "match" };
}

function nextMove({ position, next }) {
  if (!next) return { text: `Seat ${position.to_move} is to move`, rule: "turn" };
  if (next.phase === "over") return { text: "There is no next round", rule: "match" };
  return { text: `Seat ${next.starter} starts the next round`, rule: "next-round" };
}

function verdict(answer) {
  const { table, ending, next } = answer;
  if (!hasScores(answer)) {
    if (table.isByMoves)
      return { headline: "No abacus has a card yet", subline: "Enter each card as it was drawn" };
    return { headline: "Lay out the abacuses", subline: "Tap the cards of each, the oldest first" };
  }
  const result = capital(`${ending ? "" : "so far, "}${whoGoesOut(answer)}`);
  const headline = next?.phase === "over" ? `${result}. ${sequel(answer).text}` : result;
  return { headline, subline: whyOut(answer).text };
}

function working(answer) {
  const { table, terms, totals, outcome, ending, next } = answer;
  if (!hasScores(answer)) return [];
  const sums = upTo(table.seats).map((seat) => {
    let score = 0;
    const worded = ({ rule, cards: [card], points }) => {
      const before = score;
      score += points;
      return { text: `${figure(before)} ${card}`, rule, figure: `= ${figure(score)}` };
    };
    const own = terms.filter((term) => term.seat === seat).map(worded);
    return { seat, total: totals[seat], isMarked: losersOf(answer).includes(seat), terms: own };
  });
  const isTie = outcome.worst.length > 1 && ending !== VOID;
  const tie = isTie ? "that score is tied, and " : "";
  const out = {
    text: capital(tie + whoGoesOut(answer)),
    rule: isTie ? "tie" : whyOut(answer).rule,
  };
  const after = next ? [sequel(answer), ...(next.phase === "over" ? [] : [nextMove(answer)])] : [];
  return [{ results: [whyOut(answer), out, ...after], sums }];
}

const facts = (answer) => [
  { weight: RESULT, text: capital(whoGoesOut(answer)) },
  { weight: RESULT, text: sequel(answer).text },
  { weight: DETAIL, text: `The round is ${answer.ending === VOID ? "void" : "not void"}` },
  { weight: DETAIL, text: nextMove(answer).text },
];

function seatAt(answer, seat) {
  const { table, position, totals } = answer;
  const token = table.isByMoves ? position.penny : null;
  const isMarked = losersOf(answer).includes(seat);
  return {
    note: isMarked && answer.ending ? "out" : seat === position.starter && "starter",
    scoring: [
      { name: "abacus", up: position.abacuses[seat], total: totals[seat], isMarked, token },
    ],
    held: table.isByMoves ? [{ name: "stash", up: position.stashes[seat], token }] : [],
  };
}

const game = {
  roundName: "round",
  usualSeats: 3,
  piles: ["abacus"],
  firstPile: "abacus",
  pileSize: ABACUS_SIZE,
  hasFaceDown: false,
  markMeans: "goes out",
  token: "penny",
  verbs: ["stash", "abacus", "fill"],
  spellings: Object.fromEntries(
    rules.DECK.flatMap((card) => [...SIGNS[card[0]]].map((sign) => [sign + card.slice(1), card])),
  ),
  typedLike: { table: "+5 -9 x3 +1", moves: "+5 stash, -9 abacus" },
  examples: {
    table:
      "abacus.0=G5.E9.N3.G1&abacus.1=G7.G3.E1.N5&abacus.2=N7.G13.E11.E13&penny=good&starter=0&seats=3",
    moves:
      "moves=0.abacus.G5_1.stash.E9_2.abacus.G7_0.abacus.N3_1.abacus.E1_2.stash.G11&penny=good&starter=0&seats=3",
  },
  settings: (seats) => ({ penny: ["good", "evil"], starter: upTo(seats).map(String) }),
  suits: () =>
    Object.keys(SIGNS).map((suit) => ({ cards: rules.DECK.filter((card) => card[0] === suit) })),
  cardOf: ([verb, card]) => (verb === "fill" ? null : card),
  notices: () => [],
  seat: seatAt,
  ...{ label, position, endingOf, ask, action, deed, remarks, verdict, working, facts },
};
