// The page: drawn afresh from `state` after every change, and wired to the controls.

// The keys stay under the finger, and the focus on its control, though what is above them grows.
// As far as that allows, the seat that the keys are for is brought into sight.
function draw() {
  const focused = document.activeElement;
  const wasInPad = byId("pad").contains(focused);
  const top = byId("pad-body").getBoundingClientRect().top;
  drawAll(judged());
  if (wasInPad) {
    byId("felt")
      .querySelector(".to-move, [aria-pressed=true]")
      ?.scrollIntoView({ block: "nearest" });
    scrollBy(0, byId("pad-body").getBoundingClientRect().top - top);
  }
  if (focused.isConnected) return;
  const twin = [...document.querySelectorAll("[data-key]")].filter(
    (each) => each.dataset.key === focused.dataset.key,
  );
  const inPad = wasInPad
    ? byId("pad-body").querySelectorAll(".choices button, .keys [tabindex='0']")
    : [];
  for (const control of [...twin, ...inPad, byId("verdict")]) {
    control.focus({ preventScroll: true });
    if (document.activeElement === control) return;
  }
}

function drawAll({ answer, alternatives }) {
  const { table } = answer;
  const isEmpty = cardsOf(table).length === 0;
  const notices = table.isByMoves ? [] : game.notices(answer);
  const verdict = element("div", {}, drawVerdict(answer, notices, alternatives));
  // A screen reader says the verdict whenever it is replaced.
  if (verdict.textContent !== byId("verdict").textContent) filled(byId("verdict"), verdict);
  filled(
    byId("felt"),
    drawFelt(answer, state.place, (place) => set({ place, isFaceDown: false })),
  );
  filled(
    byId("notices"),
    notices.map((notice) => drawNotice(notice, change)),
  );
  filled(byId("working"), drawWorking(answer));
  filled(byId("moves"), drawMoves(answer));
  filled(byId("alternatives"), !isEmpty && drawAlternatives(alternatives, tryOption));
  byId("help").hidden = !isEmpty;
  drawControls(table);
  if (table.isByMoves) drawPadForMoves(answer);
  else drawPadForCards(table);
}

function drawControls({ isByMoves, seats, settings, moves }) {
  const mode = isByMoves ? "moves" : "table";
  for (const [name, value] of Object.entries({ mode, seats, ...settings })) {
    byId("setup").elements[name].value = value;
  }
  for (const [name, values] of Object.entries(game.settings(seats))) {
    for (const option of byId("setup").elements[name].options ?? []) {
      option.hidden = option.disabled = !values.includes(option.value);
    }
  }
  for (const each of document.querySelectorAll("[data-mode]"))
    each.hidden = each.dataset.mode !== mode;
  byId("typed").placeholder = game.typedLike[mode];
  const canUndo = state.earlier.length + state.draft.length > 0 || (isByMoves && moves.length > 0);
  byId("undo").setAttribute("aria-disabled", !canUndo);
  byId("shared").hidden = true;

  const departures = optionNames(houseDepartures());
  filled(
    byId("in-force"),
    departures.length > 0 ? ["House rules: ", departures] : "Under the default rulings.",
  );
  filled(byId("tried"), optionNames(state.trying));
  byId("trying").hidden = Object.keys(state.trying).length === 0;
}

const chooseSuit = (suit) => set({ suit });

function drawPadForCards(table) {
  const { place, isFaceDown } = state;
  const [up, down] = [false, true].map((isDown) => pileOf(table, place.name, place.seat, isDown));
  const laid = cardsOf(table);
  const keyState = (card) => ({
    "aria-pressed": (isFaceDown ? down : up).includes(card),
    "data-used": laid.includes(card) ? "" : null,
  });
  const turn = () => set({ isFaceDown: !isFaceDown });
  const side = { class: "side", "aria-pressed": isFaceDown };
  setPrompt(`Seat ${place.seat}, ${place.name}`);
  filled(byId("laid"), drawLaid(up, down, takeOff));
  filled(
    byId("pad-body"),
    element(
      "div.deck-keys",
      {},
      drawKeys(state, keyState, press, chooseSuit),
      game.hasFaceDown && button("side", turn, side, "Lay face down"),
    ),
  );
}

function drawPadForMoves({ position, ending }) {
  const over = { prompt: `The ${game.roundName} is played out`, choices: [] };
  const { prompt, choices } = ending ? over : game.ask(state.draft, position);
  const played = playedCards();
  const keyState = (card) =>
    played.includes(card) ? { "aria-disabled": true, "data-used": "" } : {};
  setPrompt(prompt);
  filled(byId("laid"));
  filled(
    byId("pad-body"),
    choices && !ending && drawChoices(choices, extendDraft),
    !ending &&
      element(
        `div.deck-keys.${choices ? "covered" : ""}`,
        {},
        drawKeys(state, keyState, press, chooseSuit),
      ),
  );
}

function setPrompt(text) {
  const prompt = element("span", {}, withCards(text));
  if (prompt.textContent !== byId("prompt").textContent) filled(byId("prompt"), prompt);
}

function start() {
  byId("setup").addEventListener("change", ({ target: { name, value } }) => {
    const { table } = state;
    if (name === "mode") change({ ...table, isByMoves: value === "moves" });
    else if (name === "seats") chooseSeats(Number(value));
    else change({ ...table, settings: { ...table.settings, [name]: value } });
  });
  byId("typing").addEventListener("submit", (event) => {
    event.preventDefault();
    const field = byId("typed");
    if (field.value.trim() && attempt(() => enterTyped(field.value))) field.value = "";
  });
  const clear = () => change({ ...state.table, piles: {}, moves: [] });
  const clicks = { undo, clear, share, adopt, "stop-trying": stopTrying, example: showExample };
  for (const [id, click] of Object.entries(clicks)) byId(id).addEventListener("click", click);
  document.addEventListener("house", () => set({ draft: [] }));
  addEventListener("hashchange", readAddress);
  byId("judge").hidden = false;
  readAddress();
}

// Without a page, as under Node, the answers can still be asked for.
globalThis.judge = { readLink, linkTo, answerTo, alternativesTo, game };
if (globalThis.document) start();
