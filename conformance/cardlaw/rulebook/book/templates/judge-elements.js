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
function button(key, deed, attributes, ...children) {
  const click = () => act(deed);
  return element("button", { type: "button", "data-key": key, click, ...attributes }, children);
}

const choiceButton = ({ label, deed }) => button(label, deed, {}, worded(label));
const cite = (rule) =>
  element("a.cite", { href: `rule-${rule}.html`, "aria-label": `rule: ${rule}` }, "(rule)");
const labelOf = (card) => game.label?.(card) ?? BOOK.cards[card].label;

function chip(card) {
  const { ink, spoken } = BOOK.cards[card];
  return element(`span.chip.${ink}`, { role: "img", "aria-label": spoken }, labelOf(card));
}

// The pieces of a text, with each seat as its player's name and each card as `show` makes it.
function pieces(text, show) {
  return text.split(/([Ss]eat \d|\w+)/).map((part) => {
    if (/^seat \d$/i.test(part)) return nameOf(state.table, Number(part.at(-1)));
    return isCard(part) ? show(part) : part;
  });
}

const worded = (text) => pieces(text, chip);
const written = (text) => pieces(text, labelOf).join("");
const spoken = (text) => pieces(text, (card) => BOOK.cards[card].spoken).join("");

// A sentence about the table, with the rule behind it.
const line = (tag, { text, rule }) => element(tag, {}, worded(text), rule && [" ", cite(rule)]);
