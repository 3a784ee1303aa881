// The card table: one hand after another against the computer. Each seat has its own hand and
// totals for each seed, so a hand in progress waits while the other seat is played.

const MOST_MOVES = 64;
const perfectPlay = [0, 1].map((player) => bestResponse(player, equilibrium));
const capitalised = (text) => text[0].toUpperCase() + text.slice(1);
const seedInAddress = () => new URLSearchParams(location.hash.slice(1)).get("seed");
const newSitting = () => ({ dealt: 0, hand: null, won: [0] });
const sittingName = () => `sitting ${JSON.stringify([seat, seed])}`;
const sittings = {};
let seat = recalled("sessionStorage", "seat") ?? 0;
let seed = null;
let sitting = null;
let hand = null;

// With a seed, a seat's n-th deal is the same whatever was played before it.
const dice = (stream, skipped) => (seed === null ? Math.random : seededRandom(numberOf(seed) + stream + seat * 5e8, skipped));

function sitDown() {
  seed = seedInAddress();
  sitting = sittings[sittingName()] ??= recalled("sessionStorage", sittingName()) ?? newSitting();
  hand = sitting.hand && new Hand(...sitting.hand);
  byId("seat").elements[seat].checked = true;
  for (const label of document.querySelectorAll(".seat")) label.textContent = `player ${seat + 1}`;
  show();
}

function actionName(infoset, action) {
  const cost = infoset.costs[action];
  const name = infoset.actions[action];
  if (name === "raise") return `raise by ${amount(cost / 2)}`;
  return cost && !/\d/.test(name) ? `${name} ${amount(cost)}` : name;
}

function moveSentence({ infoset, action }) {
  const at = game.infosets[infoset];
  const words = actionName(at, action);
  return at.player === seat ? `You ${words}.` : `The computer ${words.replace(/^\w+/, "$&s")}.`;
}

function showCard(id, owner, card, faceUp) {
  const shown = card === null ? "no card" : faceUp ? card : "";
  const kind = card === null ? "none" : !faceUp ? "down" : card.length > 3 ? "word" : "";
  Object.assign(byId(id), { textContent: shown, className: `card ${kind}` });
  byId(id).setAttribute("aria-label", `${owner} card: ${shown || "face down"}`);
}

function button(label, key, onPress, kind = "") {
  const hint = key ? [element("kbd", { "aria-hidden": "true" }, key)] : [];
  const made = element("button", { type: "button", class: kind, "aria-keyshortcuts": key }, label, ...hint);
  // The second half of a double click would land on the next decision.
  made.addEventListener("click", (event) => event.detail > 1 || onPress());
  return made;
}

function choiceButtons() {
  if (!hand) return [button("Deal", "D", deal)];
  if (!hand.turn) return [button("Deal again", "D", deal), button("What were my choices worth?", "W", review, "quiet")];
  const initials = hand.turn.actions.map((name) => name[0].toUpperCase());
  const keys = new Set(initials).size === initials.length ? initials : initials.map((_, k) => (k < 9 ? `${k + 1}` : ""));
  return keys.map((key, action) => button(capitalised(actionName(hand.turn, action)), key, () => choose(action)));
}

function statusSentence() {
  if (!hand) return `You are player ${seat + 1}.`;
  if (hand.turn) return "Your turn.";
  const payoff = hand.payoffs[seat];
  const result = payoff === 0 ? "You break even." : `You ${payoff > 0 ? "win" : "lose"} ${amount(Math.abs(payoff))}.`;
  const rake = game.isRaked ? ` The rake is ${amount(-sum(hand.payoffs))}.` : "";
  return `${hand.isTied ? "It is a tie, so the pot is split. " : ""}${result}${rake}`;
}

function show(newMoves = []) {
  const over = Boolean(hand?.payoffs);
  const cards = hand ? hand.cards : game.deals[0][1];
  showCard("your-card", "Your", cards[seat], Boolean(hand) || game.faceUp[seat]);
  showCard("their-card", "The computer's", cards[1 - seat], over || game.faceUp[1 - seat]);
  byId("pot").textContent = amount(hand ? hand.pot : 0);
  byId("history").replaceChildren(...(hand?.moves ?? []).map((move) => element("li", {}, moveSentence(move))));
  byId("status").textContent = statusSentence();
  const card = over ? byId("their-card") : byId("your-card");
  const spoken = hand ? [...newMoves.map(moveSentence), `${card.getAttribute("aria-label")}. Pot ${amount(hand.pot)}.`] : [];
  byId("announcer").textContent = [...spoken, statusSentence()].join(" ");

  const hadFocus = byId("actions").contains(document.activeElement);
  byId("actions").replaceChildren(...choiceButtons());
  if (hadFocus) byId("actions").firstChild.focus({ preventScroll: true });
  byId("review").hidden = true;

  const won = sitting.won;
  const expected = won.map((_, hands) => hands * game.values[seat]);
  byId("hands").textContent = won.length - 1;
  byId("total").textContent = signed(won.at(-1), 2);
  byId("expected").textContent = signed(expected.at(-1), 2);
  drawWinnings(won, expected);

  sitting.hand = hand?.toJSON() ?? null;
  remember("sessionStorage", sittingName(), sitting);
  remember("sessionStorage", "seat", seat);
}

function carryOn(movesSeen) {
  hand.letComputerPlay(seat, dice(1e9, sitting.dealt * MOST_MOVES + hand.moves.length));
  if (hand.payoffs) sitting.won.push(sitting.won.at(-1) + hand.payoffs[seat]);
  show(hand.moves.slice(movesSeen));
}

function deal() {
  hand = Hand.dealt(dice(0, sitting.dealt++));
  carryOn(0);
}

function choose(action) {
  hand.play(action);
  carryOn(hand.moves.length - 1);
}

function review() {
  let lost = 0;
  const parts = hand.moves
    .filter(({ infoset }) => game.infosets[infoset].player === seat)
    .flatMap(({ infoset, action }) => {
      const at = game.infosets[infoset];
      const values = perfectPlay[seat].actionValues(infoset);
      lost += Math.max(...values) - values[action];
      const lines = values.map((value, k) => `${actionName(at, k)}: ${signed(value, 3)}${k === action ? " (your choice)" : ""}`);
      return [element("h3", {}, capitalised(at.situation)), element("ul", {}, ...lines.map((line) => element("li", {}, line)))];
    });
  const played = lost < 1e-9 ? "You gave nothing away, so the result was down to the cards and the computer's dice." : `Your choices cost ${lost.toFixed(3)} on average, however this hand turned out.`;
  const unknown = game.hasNoSecret[1 - seat] ? "the computer's calling and folding" : "the cards that the computer could hold, and its play";
  const method = `Each figure is the average over ${unknown}, with your best play from there on.`;
  byId("review").replaceChildren(...parts, element("p", { class: lost < 1e-9 ? "pass" : "fail" }, played), element("p", { class: "soft" }, method));
  byId("review").hidden = false;
  byId("announcer").textContent = byId("review").innerText;
  byId("review").scrollIntoView({ block: "nearest" });
}

byId("seat").addEventListener("change", (event) => {
  seat = Number(event.target.value);
  sitDown();
});

byId("reset").addEventListener("click", () => {
  sittings[sittingName()] = newSitting();
  sitDown();
});

document.addEventListener("keydown", (event) => {
  if (event.repeat && byId("actions").contains(event.target) && event.key === "Enter") event.preventDefault();
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.closest("#lab")) return;
  const pressed = [...byId("actions").children].find((one) => one.getAttribute("aria-keyshortcuts") === event.key.toUpperCase());
  pressed?.click();
});

for (const moment of ["hashchange", "pageshow"]) window.addEventListener(moment, sitDown);
sitDown();
