// The answer in words: the verdict, then what lies behind it, then the rulings that bear on it.

const WEIGHTS = [
  "These change who wins or takes what",
  "These change what may be played",
  "These change only a total, or how play goes on",
];

function drawVerdict(answer, notices, alternatives) {
  const { refusal } = answer;
  const { headline, subline } = game.verdict(answer);
  const weighty = alternatives.filter(({ weight }) => weight === (refusal ? LEGALITY : RESULT));
  const rulings = rulingsOf(weighty).length;
  const more = notices.length > 2 ? ["there is more to check"] : [];
  const caveat = `But ${listed([...notices.slice(0, 2).map(({ short }) => short), ...more])}.`;
  const jump = (tag, id, text) => element(tag, { href: `#${id}`, click: jumpTo }, withCards(text));
  return [
    refusal
      ? element(
          "p.headline.illegal",
          {},
          withCards(`${refusalText(refusal)}. `),
          cite(refusal.rule),
        )
      : element("p.headline", {}, withCards(`${headline}.`)),
    element(
      "p.subline",
      {},
      !refusal && subline && withCards(`${subline}. `),
      notices.length > 0 && [jump("a.caveat", "notices", caveat), " "],
      rulings > 0 && jump("a", "alternatives", `${counted(rulings, "ruling")} could change this.`),
    ),
  ];
}

// Following the link itself would put the table out of the address.
function jumpTo(event) {
  event.preventDefault();
  const target = byId(event.currentTarget.hash.slice(1));
  target.focus({ preventScroll: true });
  target.scrollIntoView();
}

// A notice's `remedies` are tables that its author may have meant.
function drawNotice(notice, change) {
  const remedy = ({ label, table }) => button(label, () => change(table), {}, withCards(label));
  return element(
    "div.notice",
    {},
    line("p", notice),
    element("p.buttons", {}, notice.remedies?.map(remedy)),
  );
}

function drawWorking(answer) {
  const parts = game.working(answer);
  if (parts.length === 0) return [];
  const part = ({ title, results, sums }) =>
    element(
      "section.part",
      {},
      title && element("h3", {}, title),
      element(
        "ul.results",
        {},
        results.map((result) => line("li", result)),
      ),
      element("div.reckonings", {}, sums.map(drawSum)),
    );
  return [element("h2", {}, "The arithmetic"), parts.map(part)];
}

function drawSum({ seat, total, isMarked, terms }) {
  const row = (head, number) => element("tr", {}, head, element("td", {}, number));
  const term = (each) => row(line("td", each), each.figure);
  const name = element("th", { scope: "col" }, `Seat ${seat}`);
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
  answerTo(table, rulings, (after, move) => {
    remarks.push(game.remarks(before, after, move.words));
    before = structuredClone(after);
  });
  const item = ({ seat, words }, index) => {
    const text = withCards(`Seat ${seat} ${game.deed(words)}`);
    if (index in remarks)
      return element(
        "li",
        {},
        text,
        remarks[index].map((each) => line("small", each)),
      );
    const why =
      index === refusal.index ? { text: capital(refusal.reason), rule: refusal.rule } : null;
    return element("li.unplayed", {}, element("s", {}, text), why && line("small", why));
  };
  return [element("h2", {}, "The moves"), element("ol", {}, table.moves.map(item))];
}

function drawAlternatives(alternatives, tryOption) {
  const group = (title, weight) => {
    const own = alternatives.filter((each) => each.weight === weight);
    const question = (ruling) =>
      element(
        "article.alternative",
        {},
        element("a", { href: `ruling-${ruling}.html` }, withCode(BOOK.questions[ruling])),
        own.filter((each) => each.ruling === ruling).map((each) => drawOption(each, tryOption)),
      );
    return own.length > 0 && [element("h3", {}, title), rulingsOf(own).map(question)];
  };
  return [
    element("h2", {}, "Under other rulings"),
    alternatives.length === 0 &&
      element("p", {}, "No other option of any one ruling changes this."),
    WEIGHTS.map(group),
  ];
}

const rulingsOf = (alternatives) => [...new Set(alternatives.map(({ ruling }) => ruling))];

function drawOption({ ruling, option, changes }, tryOption) {
  const name = `${ruling}: ${option}`;
  const standing = ({ brief, text }) => line("small", { text: `Now: ${brief ?? text}.` });
  const change = ({ text, instead }) =>
    element("li", {}, withCards(`${text}. `), instead && standing(instead));
  return element(
    "section",
    { "data-option": `${ruling}=${option}` },
    element("p", {}, withCode(BOOK.options[ruling][option])),
    element("ul", {}, changes.map(change)),
    element(
      "p.buttons",
      {},
      button(name, () => tryOption(ruling, option), { "aria-label": `Try it: ${name}` }, "Try it"),
      element("code", {}, name),
    ),
  );
}

const optionNames = (options) =>
  Object.entries(options).map(([ruling, option]) => [
    element("a", { href: `ruling-${ruling}.html` }, element("code", {}, `${ruling}: ${option}`)),
    " ",
  ]);
