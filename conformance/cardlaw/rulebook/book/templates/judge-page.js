// The page: drawn afresh from `state` after every change, and wired to the controls.

function act(deed) {
  const isDone = attempt(deed);
  byId("spoilt").hidden = true;
  keep();
  draw();
  return isDone;
}

// Most taps, as on a suit or a pile, change neither the table nor the rulings.
let latest = {};
function judged() {
  const rulings = rulingsInForce();
  const answer = answerTo(state.table, rulings);
  const verdict = verdictOn(answer, state.ticked);
  const isExplained = verdict.kind !== "empty" && !verdict.hidesWinners;
  const key = linkTo({ ...state.table, names: [] }, rulings);
  if (key !== latest.key) latest = { key, alternatives: isExplained ? alternativesTo(answer) : [] };
  return { answer, verdict, isExplained, alternatives: latest.alternatives };
}

// The keys stay under the finger, and the focus on its control, though what is above them grows.
// As far as that allows, the seat that the keys are for is brought into sight.
function draw() {
  const focused = document.activeElement;
  const [wasInPad, wasInMoves] = ["pad", "moves"].map((id) => byId(id).contains(focused));
  const wasReply = byId("replies").contains(focused);
  const bottom = () => byId("pad-body").getBoundingClientRect().bottom;
  const bottomBefore = bottom();
  drawAll(judged());
  document.documentElement.style.setProperty("--bench-height", `${byId("bench").offsetHeight}px`);
  if (wasInPad) {
    const seat = byId("felt").querySelector(".to-move, [aria-pressed=true]");
    seat?.scrollIntoView({ block: "nearest" });
    scrollBy(0, bottom() - bottomBefore);
  }
  if (wasInMoves) byId("pad").scrollIntoView({ block: "nearest" });
  if (focused === byId("typed")) focused.scrollIntoView({ block: "nearest" });
  if (focused.isConnected) return;

  const all = (selector) => [...document.querySelectorAll(selector)];
  const twins = all("[data-key]").filter((each) => each.dataset.key === focused.dataset.key);
  const heirs = [
    ...(wasInMoves ? [] : twins),
    ...(wasInPad || wasInMoves ? all("#pad .choices button, #pad .keys [tabindex='0']") : []),
    ...(wasReply ? all("#replies button") : []),
    byId("verdict"),
  ];
  for (const control of heirs) {
    control.focus({ preventScroll: true });
    if (document.activeElement === control) return;
  }
}

// A screen reader says some parts whenever they are replaced, so those change only with their words.
function announce(id, ...children) {
  const fresh = element("div", {}, children);
  if (fresh.textContent !== byId(id).textContent) filled(byId(id), ...fresh.childNodes);
}

function drawAll({ answer, verdict, isExplained, alternatives }) {
  announce("verdict", drawVerdict(verdict));
  filled(byId("replies"), drawReplies(verdict, answer, alternatives));
  filled(byId("felt"), drawFelt(answer, verdict));
  filled(byId("told"), drawTold(answer));
  filled(byId("moves"), drawMoves(answer));
  filled(byId("working"), isExplained && !answer.refusal && drawWorking(answer, verdict));
  filled(byId("alternatives"), isExplained && drawAlternatives(alternatives));
  byId("help").hidden = cardsOf(state.table).length > 0;

  const { prompt, beside, body } = state.table.isByMoves ? padForMoves() : padForCards();
  const { text = "", choices = [] } = state.message ?? {};
  announce("prompt", worded(prompt));
  filled(byId("message"), text && [line("span", { text }), choices.map(choiceButton)]);
  filled(byId("laid"), beside);
  filled(byId("pad-body"), body);
  drawControls();
}

function drawControls() {
  const { table, earlier, draft, editing } = state;
  const mode = table.isByMoves ? "moves" : "table";
  const { elements } = byId("setup");
  elements.mode.value = mode;
  elements.seats.value = table.seats;
  filled(byId("player-count"), `${table.seats} players`);
  for (const [seat, field] of [...elements.player].entries()) {
    if (field.value !== (table.names[seat] ?? "")) field.value = table.names[seat] ?? "";
    field.hidden = elements.drop[seat].hidden = seat >= table.seats;
  }
  for (const help of document.querySelectorAll("[data-mode]"))
    help.hidden = help.dataset.mode !== mode;
  byId("typed").placeholder = game.typedLike[mode];
  byId("undo").setAttribute("aria-disabled", earlier.length + draft.length === 0 && !editing);
  byId("shared").hidden = true;

  const tried = without(state.trying, (ruling, option) => house.options()[ruling] === option);
  const count = Object.keys(tried).length;
  filled(byId("in-force"), drawInForce(rulingsInForce(), tried));
  filled(byId("tried"), jumpLink("in-force", `Trying ${counted(count, "other rule")}`));
  byId("trying").hidden = count === 0;
}

// ---- The controls that are always there

function stopTrying() {
  set({ trying: {}, draft: [] });
  byId("verdict").focus({ preventScroll: true });
}

function adopt() {
  for (const [ruling, option] of Object.entries(state.trying)) house.choose(ruling, option);
  stopTrying();
}

// The second tap of a double tap must not fall on whatever the first has put under the finger.
let lastTap = {};
function ignoreSecondTap(event) {
  const isByKeyboard = event.detail === 0;
  if (isByKeyboard || !event.target.closest("button:not(#undo)")) return;
  const { timeStamp, clientX: x, clientY: y } = event;
  const isSoon = event.detail > 1 || timeStamp - lastTap.timeStamp < 350;
  if (isSoon && Math.hypot(x - lastTap.x, y - lastTap.y) < 12) event.stopPropagation();
  else lastTap = { timeStamp, x, y };
}

function submitTyped(event) {
  event.preventDefault();
  const field = byId("typed");
  const [link] = field.value.match(LINK_END) ?? [];
  if (link) location.assign(link);
  if (link || (field.value.trim() && act(() => enterTyped(field.value)))) field.value = "";
}

function wireSetup(form) {
  let naming = null;
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && target.name === "player")
      form.elements.player[Number(target.dataset.seat) + 1]?.focus();
  });
  form.addEventListener("focusout", () => (naming = null));
  form.addEventListener("input", ({ target }) => {
    const { name, value, dataset } = target;
    if (name === "mode") act(() => chooseMode(value === "moves"));
    else if (name === "seats") act(() => chooseSeats(Number(value)));
    else act(() => rename(Number(dataset.seat), value, naming !== target));
    naming = target;
  });
  for (const drop of form.elements.drop) {
    drop.addEventListener("click", () => act(() => dropSeat(Number(drop.value))));
  }
}

function start() {
  const deeds = { undo, clear, adopt, "stop-trying": stopTrying, example: showExample };
  for (const [id, deed] of Object.entries(deeds))
    byId(id).addEventListener("click", () => act(deed));
  byId("share").addEventListener("click", () => share(() => location.href));
  byId("share-text").addEventListener("click", () => share(asText));
  byId("share").hidden = location.protocol === "file:"; // A path on this device is no use to others.
  byId("typing").addEventListener("submit", submitTyped);
  byId("judge").addEventListener("click", ignoreSecondTap, true);
  wireSetup(byId("setup"));
  document.addEventListener("house", draw);
  addEventListener("hashchange", readAddress);
  byId("judge").hidden = false;
  recall();
  readAddress();
}

if (globalThis.document) start();
