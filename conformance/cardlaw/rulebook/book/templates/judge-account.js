// The answer in words: the verdict, then what lies behind it, then the rulings that bear on it.

const WEIGHTS = [
  "These change who wins or takes what",
  "These change what may be played",
  "These change only a total, or how play goes on",
];
const AS_THEY_LIE =
  "The cards are taken as they lie. Rules about how they got there show only under “Enter moves”.";

function drawVerdict({ kind, headline, rule, lines = [] }) {
  const text = kind === "question" ? headline : `${headline}.`;
  const items = lines.map((each) => line("li", { text: each }));
  const children = [line("p.headline", { text, rule }), element("ul.lines", {}, items)];
  return element(`div.is-${kind}`, {}, children);
}

// What can be done about the verdict: to answer it, to go on from it, or to see what would change it.
function drawReplies({ kind, cards = [], choices = [] }, answer, alternatives) {
  const ticker = (card) => {
    const attributes = { "aria-pressed": state.ticked.includes(card) };
    return button(`tick ${card}`, () => tick(card), attributes, chip(card));
  };
  const reply = ({ label, table }) => choiceButton({ label, deed: () => change(table) });
  const sequel = game.isOver(answer)
    ? { label: "New game", deed: newGame }
    : { label: `Next ${game.roundName}`, deed: nextRound };
  const weighty = alternatives.filter(
    ({ weight }) => weight === (answer.refusal ? LEGALITY : RESULT),
  );
  const count = rulingsOf(weighty).length;
  const hasReasons = ["final", "unfinished"].includes(kind) && game.working(answer).length > 0;
  return [
    cards.map(ticker),
    choices.map(reply),
    kind === "final" && choiceButton(sequel),
    hasReasons && jumpLink("working", "Why?"),
    count > 0 && jumpLink("alternatives", `${counted(count, "house rule")} could change this.`),
  ];
}

// Following the link itself would put the table out of the address.
function jumpLink(id, text) {
  const click = (event) => {
    event.preventDefault();
    byId(id).focus({ preventScroll: true });
    byId(id).scrollIntoView();
  };
  return element("a", { href: `#${id}`, click }, text);
}

// What the judge has been told, so that any of it can be put right.
function drawTold({ table, rulings }) {
  const item = ({ text, keys }) => {
    const forget = () => change(forgetting(table, keys));
    const attributes = { "aria-label": spoken(`Change: ${text}`) };
    const control = button(text, forget, attributes, "Change");
    return element("p.buttons", {}, line("span", { text: `${text}.` }), control);
  };
  return game.told(table, rulings).map(item);
}

function drawWorking(answer, { kind }) {
  const parts = game.working(answer);
  if (parts.length === 0) return [];
  const item = (result) => line("li", result);
  const part = ({ title, results, sums }) =>
    element(
      "section.part",
      {},
      title && element("h3", {}, title),
      element("ul.results", {}, results.map(item)),
      element("div.reckonings", {}, sums.map(drawSum)),
    );
  const title = kind === "unfinished" ? "If it ended now" : "The arithmetic";
  return [element("h2", {}, title), parts.map(part)];
}

function drawSum({ seat, total, isMarked, terms }) {
  const row = (head, number) => element("tr", {}, head, element("td", {}, number));
  const term = (each) => row(line("td", each), each.figure);
  const name = element("th", { scope: "col" }, nameOf(state.table, seat));
  return element(
    `table.${isMarked ? "marked" : ""}`,
    {},
    element("thead", {}, element("tr", {}, name, element("th", { scope: "col" }, figure(total)))),
    element("tbody", {}, terms.map(term)),
  );
}

function drawMoves({ table, rulings, refusal }) {
  if (!table.isByMoves || table.moves.length === 0) return [];
  const remarks = [];
  let before = game.position(table);
  followed(table, rulings, (after, move) => {
    remarks.push(game.remarks(before, after, move.words));
    before = structuredClone(after);
  });
  if (refusal) remarks.push([{ text: capital(refusal.reason), rule: refusal.rule }]);
  const item = ({ seat, words }, index) => {
    const text = `${seat === null ? "Someone" : `Seat ${seat}`} ${game.deed(words)}`;
    const choose = () => edit(index);
    const attributes = { "aria-pressed": state.editing?.index === index };
    return element(
      `li.${index >= refusal?.index ? "unplayed" : ""}`,
      {},
      button(`move ${index}`, choose, attributes, worded(text)),
      remarks[index]?.map((each) => line("small", each)),
    );
  };
  return [
    element("h2", {}, "The moves"),
    element("p.aside", {}, "Tap a move to change it."),
    element("ol", {}, table.moves.map(item)),
  ];
}

const questionLink = (ruling) =>
  element("a", { href: `ruling-${ruling}.html` }, BOOK.questions[ruling]);

function drawAlternatives(alternatives) {
  const group = (title, weight) => {
    const own = alternatives.filter((each) => each.weight === weight);
    const question = (ruling) => {
      const options = own.filter((each) => each.ruling === ruling).map(drawOption);
      return element("article.alternative", {}, questionLink(ruling), options);
    };
    return own.length > 0 && [element("h3", {}, title), rulingsOf(own).map(question)];
  };
  return [
    element("h2", {}, "Under other house rules"),
    alternatives.length === 0 && element("p", {}, "No single house rule changes this."),
    WEIGHTS.map(group),
    !state.table.isByMoves && element("p.aside", {}, AS_THEY_LIE),
  ];
}

const rulingsOf = (alternatives) => [...new Set(alternatives.map(({ ruling }) => ruling))];

function drawOption({ ruling, option, changes }) {
  const meaning = BOOK.options[ruling][option];
  const standing = ({ text }) => line("small", { text: `Now: ${text}.` });
  const item = ({ brief, text, instead }) =>
    element("li", {}, instead && standing(instead), worded(`With this rule: ${brief ?? text}.`));
  const tryIt = () => set({ trying: { ...state.trying, [ruling]: option }, draft: [] });
  const control = button(meaning, tryIt, { "aria-label": `Try it: ${meaning}` }, "Try it");
  return element(
    "section",
    { "data-option": `${ruling}=${option}` },
    element("p", {}, meaning),
    element("ul", {}, changes.map(item)),
    element("p.buttons", {}, control),
  );
}

// Each ruling that is not at its default, or is being tried.
function drawInForce(rulings, tried) {
  const isTold = (ruling) => ruling in tried || rulings[ruling] !== rules.RULINGS[ruling][0];
  const item = (ruling) =>
    element("li", {}, ruling in tried && element("b", {}, "Trying: "), [
      questionLink(ruling),
      " ",
      BOOK.options[ruling][rulings[ruling]],
    ]);
  const items = Object.keys(rulings).filter(isTold).map(item);
  if (items.length === 0) return element("p", {}, "Judged by the usual rules.");
  return [element("p", {}, "Judged by these house rules:"), element("ul", {}, items)];
}
