// Making elements. Text is only ever set as text.

// An attribute that is a function listens, and one that is null or undefined is left out.
function element(tag, attributes, ...children) {
  const [name, ...classes] = tag.split(".");
  const made = document.createElement(name);
  if (classes.length > 0) made.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(key, value);
    else if (value !== null && value !== undefined) made.setAttribute(key, value);
  }
  return filled(made, children);
}

function filled(parent, ...children) {
  parent.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return parent;
}

const byId = (id) => document.getElementById(id);

// `key` is how the focus finds the button again once the page is redrawn.
const button = (key, click, attributes, ...children) =>
  element("button", { type: "button", "data-key": key, click, ...attributes }, children);

const cite = (rule) => element("a.cite", { href: `rule-${rule}.html` }, rule);

const labelOf = (card) => game.label?.(card) ?? BOOK.cards[card].label;
const spoken = (text) =>
  text.replace(/\w+/g, (word) => (isCard(word) ? BOOK.cards[word].spoken : word));

function chip(card) {
  const { ink, spoken } = BOOK.cards[card];
  return element(`span.chip.${ink}`, { role: "img", "aria-label": spoken }, labelOf(card));
}

const withCards = (text) => text.split(/(\w+)/).map((part) => (isCard(part) ? chip(part) : part));

const withCode = (text) =>
  text.split("`").map((part, index) => (index % 2 === 1 ? element("code", {}, part) : part));

// A sentence about the table, with the rule behind it.
const line = (tag, { text, rule }) => element(tag, {}, withCards(text), rule && [" ", cite(rule)]);
