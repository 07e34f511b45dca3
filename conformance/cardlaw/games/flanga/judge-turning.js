// Which cards lie face down on a table that is laid out, and what the judge must ask to know it.
// The answer `turned.QS` lists all that the face turned, itself included. It is NONE if it did not act.

const NONE = "none";
const answerKey = (card) => `turned.${card}`;
const isTurner = (card) => isQueen(card) || isKing(card);

function laidIn(table, zone) {
  const inZone = places(table.seats).filter(([name]) => name === zone);
  return inZone.flatMap(([, seat, isDown]) =>
    pileOf(table, zone, seat, isDown).map((card) => ({ card, seat, isDown })),
  );
}

function mayStayUp(card, zone, { bid_effects, lone_king }) {
  return (
    (zone === "center" && bid_effects === "inert") || (isKing(card) && lone_king === "face_up")
  );
}

// Gives the zone's `cards`, each with whether it `isDown` by now, and the `questions` that are open.
// Queens come first, since whatever was played before one of them no longer matters.
function turning(table, zone, rulings) {
  const cards = laidIn(table, zone);
  const faces = [isQueen, isKing].flatMap((isRank) => cards.filter(({ card }) => isRank(card)));
  const laidDown = faces.filter(({ isDown }) => isDown);
  const swept = [];
  const questions = [];
  for (const face of faces) {
    if (swept.includes(face.card)) continue;
    const answer = table.answers[answerKey(face.card)];
    const canStayUp = !face.isDown && mayStayUp(face.card, zone, rulings);
    const reach = cards.filter((each) =>
      isQueen(face.card) ? each !== face : each.seat !== face.seat,
    );
    const upInReach = reach.filter(({ isDown }) => !isDown);
    if (answer === NONE && canStayUp) continue;
    if (laidDown.includes(face) && !answer && upInReach.length < reach.length) continue;
    const isAnswered = answer && answer !== NONE;
    if (!isAnswered && (upInReach.length > 0 || canStayUp)) {
      questions.push({ ...face, zone, canStayUp, reach: upInReach.map(({ card }) => card) });
      continue;
    }
    const turned = isAnswered ? answer.split(".") : [face.card];
    for (const each of cards) each.isDown ||= turned.includes(each.card);
    if (isQueen(face.card)) swept.push(...turned);
  }
  return { cards, questions };
}

// The first open question as a verdict, or null if there is none.
function turningQuestion(table, rulings, ticked) {
  const [open] = ZONES.flatMap((zone) => turning(table, zone, rulings).questions);
  if (!open) return null;
  const { card, zone, reach, canStayUp } = open;
  const answered = (label, answer) => ({
    label,
    table: answering(table, { [answerKey(card)]: answer }),
  });
  const turns = (label, others) => answered(label, [card, ...others].join("."));
  const idle = canStayUp ? [answered(`${card} did nothing, and stayed face up`, NONE)] : [];
  const question = { kind: "question", hidesTotals: true, hidesWinners: true };
  if (isKing(card)) {
    const choices = [
      ...reach.map((each) => turns(each, [each])),
      turns("None of these", []),
      ...idle,
    ];
    return { ...question, headline: `Which card did ${card} hit in ${zone}?`, choices };
  }
  const chosen = reach.filter((each) => ticked.includes(each));
  return {
    ...question,
    headline: `What did ${card} turn face down?`,
    lines: [`Tick each card that was in ${zone} when she acted, then tap Done.`],
    cards: reach,
    choices: [
      turns(chosen.length > 0 ? "Done" : "Done: none", chosen),
      ...(reach.length > 0 ? [turns("All", reach)] : []),
      ...idle,
    ],
  };
}

const answersAbout = (table, zone) =>
  laidIn({ ...table, seats: MOST_SEATS }, zone).map(({ card }) => answerKey(card));

function told(table) {
  const sentence = (key) => {
    const card = key.split(".")[1];
    const others = table.answers[key].split(".").filter((each) => each !== card);
    if (others[0] === NONE) return `${card} did nothing`;
    return `${card} ${isQueen(card) ? "turned" : "hit"} ${others.join(" ") || "no other card"}`;
  };
  return (table.isByMoves ? [] : ZONES).flatMap((zone) => {
    const keys = answersAbout(table, zone).filter((key) => key in table.answers);
    return keys.length > 0 ? { text: `In ${zone}, ${listed(keys.map(sentence))}`, keys } : [];
  });
}

function isAnswer(key, value) {
  const [name, card] = key.split(".");
  const isOfFace = name === "turned" && isCard(card) && isTurner(card);
  return isOfFace && (value === NONE || value.split(".").every(isCard));
}

// ---- What no battle could leave

// Whether some order of play leaves the zone's cards on the sides that they show.
function canArise(table, zone, rulings) {
  const { cards } = turning(table, zone, rulings);
  const piles = upTo(table.seats).map((seat) => cards.filter((each) => each.seat === seat));
  if (zone !== "center" || piles.some(({ length }) => length === 0)) {
    const notIdle = cards.filter(({ card, isDown }) => isDown || !isTurner(card));
    return canEnd(notIdle, [], [], rulings);
  }
  const withBids = (bids) =>
    bids.length < table.seats
      ? piles[bids.length].some((bid) => withBids([...bids, bid]))
      : canEnd(cards, bids, turnedByBids(bids, rulings), rulings);
  return withBids([]);
}

function turnedByBids(bids, rulings) {
  if (!bids.some(({ card }) => isTurner(card))) return [];
  const moves = bids.map(({ card, seat }) => ({ seat, words: ["bid", card] }));
  const { position } = followed({ ...emptyTable(bids.length), isByMoves: true, moves }, rulings);
  return bids.filter(({ card }) => lying(position, "down").includes(card));
}

// Whether play can lead to these `cards`, once some are `laid` and some of those are `turned`.
// Any card can be laid just before the Queen or King that turns it, or else last of all.
function canEnd(cards, laid, turned, rulings) {
  const isDown = (each) => each.isDown;
  if (!turned.every(isDown)) return false;
  const toCome = (isRank) => cards.filter((each) => isRank(each.card) && !laid.includes(each));
  const [queens, kings] = [toCome(isQueen), toCome(isKing)];
  if (queens.length > 0) return [...laid, ...queens].every(isDown);
  const toTurn = cards.filter(isDown).length - turned.length;
  if (toTurn > 2 * kings.length) return false;
  if (kings.length === 0) return true;

  return kings.some((king) => {
    const after = (...hit) => canEnd(cards, [...laid, king, ...hit], [...turned, ...hit], rulings);
    const isTarget = (each) => each.seat !== king.seat && ![...turned, ...kings].includes(each);
    if (cards.filter(isTarget).some((target) => after(king, target))) return true;
    const mayMiss = rulings.king_declines === "freely" || !laid.some(isTarget);
    return mayMiss && (rulings.lone_king === "face_up" ? after() : after(king));
  });
}
