// Keeping the table, in the address and in the browser's storage, and passing it on.

const STORAGE_KEY = `cardlaw-judge-${BOOK.game}`;
const STEPS_KEPT = 60;
// The end of a link to the judge: the house rules, and the table.
const LINK_END = /(\?[\w=&]*)?#\S*seats=\d/;

function keep() {
  history.replaceState(history.state, "", `#${linkTo(state.table, state.trying)}`);
  const steps = [...state.earlier, state].slice(-STEPS_KEPT);
  const stored = steps.map(({ table, place }) => ({ link: linkTo(table), place }));
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(stored));
  } catch {
    // Where a browser stores nothing, the address still has the table.
  }
}

function recall() {
  try {
    const stored = JSON.parse(localStorage.getItem(STORAGE_KEY));
    const earlier = stored.map(({ link, place }) => ({ table: readLink(link).table, place }));
    set({ ...earlier.pop(), earlier });
  } catch {
    // Nothing that can be read was stored, so the table starts empty.
  }
}

// A link's table is laid over the reader's own, which Undo brings back.
function readAddress() {
  const fragment = location.hash.slice(1);
  if (!fragment || byId(fragment)) return act(() => {}); // No link, or the one that skips to the text.
  const open = ({ table, trying }) => {
    const isBlank = state.earlier.length === 0 && linkTo(state.table) === linkTo(emptyTable());
    set({ trying });
    if (linkTo(table) !== linkTo(state.table)) begin(table);
    if (isBlank) set({ earlier: [] });
  };
  const isRead = attempt(() => open(readLink(fragment)));
  byId("spoilt").hidden = isRead;
  if (isRead) keep();
  else {
    filled(byId("spoilt-by"), worded(state.message.text));
    attempt(() => open({ table: emptyTable(), trying: {} }));
  }
  draw();
}

// The table for people to read, and then for any copy of the judge.
function asText() {
  const { answer, verdict } = judged();
  const pile = ({ name, up, down = [] }) =>
    `${name} ${[...up, ...down.map((card) => `(${card})`)].join(" ") || "empty"}`;
  const seat = (number) => {
    const { scoring, held = [] } = game.seat(answer, number);
    return `Seat ${number}: ${[...scoring, ...held].map(pile).join("; ")}`;
  };
  const said = [verdict.headline, ...(verdict.lines ?? []), ...upTo(answer.table.seats).map(seat)];
  const how = `To open it, paste this into the judge of ${capital(BOOK.game)}:`;
  return [...said.map(written), how, location.search + location.hash].join("\n");
}

async function share(textOf) {
  act(() => {});
  const field = byId("link");
  field.value = textOf();
  byId("shared").hidden = false;
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    filled(byId("copied"), "Copied.");
  } catch {
    filled(byId("copied"), "Copy it from here.");
  }
}
